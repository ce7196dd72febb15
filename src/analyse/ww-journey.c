#include "analyse/ww-journey.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "analyse/ww-inspect-structures.h"
#include "geometry/ww-polygon.h"
#include "model/ww-leg-days.h"

#define ROUTE_TOLERANCE 0.7f /* cells; a route zigzags from one to the next */

static double
round_to_halves (double days)
{
  return days > 0 ? MAX (rint (2 * days) / 2, 0.5) : 0;
}

static double
round_days (double days)
{
  return days >= 3 ? rint (days) : round_to_halves (days);
}

static WwLeg
measure_leg (const WwPoint *points, int count, double scale, double pace)
{
  WwLeg leg = { .from = points[0], .to = points[count - 1], .middle = points[0] };
  double length = 0, along = 0;

  for (int i = 1; i < count; i++)
    length += ww_point_distance (points[i - 1], points[i]);
  for (int i = 1; i < count && along < length / 2; i++) {
    float piece = ww_point_distance (points[i - 1], points[i]);

    leg.middle = ww_point_lerp (points[i - 1], points[i],
                                (float) (length / 2 - along) / ww_max (piece, 1e-9f));
    leg.heading = ww_point_direction (points[i - 1], points[i]);
    along += piece;
  }
  leg.distance = length * scale;
  leg.days = round_days (leg.distance / pace);
  return leg;
}

GArray *
ww_shape_list_legs (const WwMap *map, const WwShape *shape)
{
  g_return_val_if_fail (map != NULL && shape != NULL, NULL);

  g_autoptr (GArray) line = ww_shape_trace (shape);
  const WwPoint *points = (const WwPoint *) line->data;
  GArray *legs = g_array_new (FALSE, FALSE, sizeof (WwLeg));
  g_autoptr (GArray) given = shape->days != NULL ? ww_parse_days (shape->days, NULL) : NULL;

  for (int start = 0, end = 1; end < (int) line->len; end++) {
    if (end + 1 < (int) line->len && !ww_shape_has_stop (shape, points[end]))
      continue;

    WwLeg leg = measure_leg (points + start, end - start + 1, map->info->scale, shape->pace);

    if (given != NULL && legs->len < given->len)
      leg.days = round_to_halves (g_array_index (given, double, legs->len));
    if (leg.distance > 0)
      g_array_append_val (legs, leg);
    start = end;
  }
  return legs;
}

char *
ww_journey_format_days (const WwMap *map, const WwShape *journey)
{
  g_autoptr (GArray) legs = ww_shape_list_legs (map, journey);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < legs->len; i++)
    ww_append_days (text, g_array_index (legs, WwLeg, i).days);
  return g_string_free (text, FALSE);
}

/* One pace is wrong for a route that is partly by ship, or partly over mountains. */
static void
keep_days (WwShape *journey, const WwMap *map, const WwRoute *route)
{
  g_autofree char *paced = ww_journey_format_days (map, journey);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < route->legs->len; i++)
    if (g_array_index (route->legs, double, i) > 0)
      ww_append_days (found, round_days (g_array_index (route->legs, double, i)));
  if (found->len > 0 && !g_str_equal (paced, found->str))
    ww_set_text (&journey->days, found->str);
}

static double
sum_distances (const GArray *legs)
{
  double distance = 0;

  for (guint i = 0; i < legs->len; i++)
    distance += g_array_index (legs, WwLeg, i).distance;
  return distance;
}

void
ww_journey_follow_route (WwShape *journey, const WwMap *map, const WwRoute *route,
                         const WwPoint *stops, int n_stops)
{
  g_return_if_fail (journey != NULL && map != NULL && route != NULL && n_stops >= 2);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  float tolerance = terrain != NULL ? ROUTE_TOLERANCE * terrain->mesh->spacing : 1;
  const WwPoint *way = (const WwPoint *) route->points->data;
  g_autoptr (GArray) points =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwPoint)), way, 1);
  g_autofree WwPoint *reached = g_new (WwPoint, n_stops);

  for (int i = 1, start = 0; i < n_stops; i++) {
    int end = i + 1 < n_stops ? ww_route_find_stop (route, start, stops[i])
                              : (int) route->points->len - 1;
    g_autoptr (GArray) leg = ww_line_simplify (way + start, end - start + 1, tolerance);

    g_array_append_vals (points, &g_array_index (leg, WwPoint, 1), leg->len - 1);
    reached[i] = way[end];
    start = end;
  }
  journey->smooth = TRUE;
  ww_shape_set_points (journey, (const WwPoint *) points->data, (int) points->len);
  ww_shape_hug_line (journey, way, (int) route->points->len, tolerance);
  for (int i = 1; i + 1 < n_stops; i++)
    ww_shape_set_stop (journey, reached[i], TRUE);

  g_autoptr (GArray) legs = ww_shape_list_legs (map, journey);
  const WwField *pace = ww_schema_find (&ww_shape_schema, "pace");

  if (route->days_on_foot > 0)
    journey->pace =
        CLAMP (ww_round_to (sum_distances (legs) / route->days_on_foot, 10), pace->min, pace->max);
  keep_days (journey, map, route);
}

char *
ww_format_days (double days)
{
  gulong whole = (gulong) MIN (days, G_MAXINT);

  if (days == (double) whole)
    return g_strdup_printf (ngettext ("%lu day", "%lu days", whole), whole);
  return whole == 0 ? g_strdup (_ ("½ day")) : g_strdup_printf (_ ("%lu½ days"), whole);
}

const WwLocation *
ww_find_stop_location (const WwMap *map, WwPoint stop)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (ww_point_distance (ww_location_point (location), stop) < WW_NEAR_STOP)
      return location;
  }
  return NULL;
}

static void
add_leg (GArray *facts, const WwMap *map, const WwLeg *leg)
{
  g_autofree char *days = ww_format_days (leg->days);
  g_autofree char *distance =
      ww_units_format (map->view->units, WW_QUANTITY_DISTANCE, leg->distance);
  const WwLocation *place = ww_find_stop_location (map, leg->to);

  if (place != NULL && place->entity.name != NULL)
    /* Translators: as in “3 days to Highwater, 90 km”. */
    ww_facts_add (facts, _ ("Leg"), _ ("%s to %s, %s"), days, place->entity.name, distance);
  else
    ww_facts_add (facts, _ ("Leg"), "%s, %s", days, distance);
}

void
ww_shape_describe (GArray *facts, const WwMap *map, const WwShape *shape)
{
  g_return_if_fail (facts != NULL && map != NULL && shape != NULL);

  if (ww_shape_is_structure (shape)) {
    ww_structure_describe (facts, map, shape);
    return;
  }

  g_autoptr (GArray) legs = ww_shape_list_legs (map, shape);
  double days = 0;

  for (guint i = 0; i < legs->len; i++)
    days += g_array_index (legs, WwLeg, i).days;
  ww_facts_add_measure (facts, _ ("Length"), map, WW_QUANTITY_DISTANCE, sum_distances (legs));
  if (shape->kind == WW_SHAPE_JOURNEY && legs->len > 0) {
    g_autofree char *total = ww_format_days (days);

    ww_facts_add (facts, _ ("Time"), "%s", total);
    for (guint i = 0; legs->len > 1 && i < legs->len; i++)
      add_leg (facts, map, &g_array_index (legs, WwLeg, i));
  } else if (shape->closed && legs->len > 0) {
    g_autoptr (GArray) ring = ww_shape_trace (shape);

    ww_facts_add_measure (facts, _ ("Area"), map, WW_QUANTITY_AREA,
                          fabs (ww_polygon_area ((const WwPoint *) ring->data, (int) ring->len)) *
                              map->info->scale * map->info->scale);
  }
}

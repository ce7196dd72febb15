#include "analyse/ww-cell-route.h"

#include <glib/gi18n.h>

#include "analyse/ww-cell-travel.h"
#include "base/ww-error.h"
#include "model/ww-cell-survey.h"
#include "simulate/ww-travel.h"

#define SAME_WAY 1.2f /* cells of the terrain, within which a way has come back to itself */

gboolean
ww_map_travels_by_cell (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  return ww_map_get_terrain (map) != NULL &&
         (ww_view_shows (map->view, WW_LAYER_HEX_CRAWL) ||
          (map->grid->snap && ww_view_shows (map->view, WW_LAYER_GRID)));
}

/* An array of WwPartyStep, whose first is the cell of the first stop and takes no time. The days of
 * each leg are added to @legs. */
static GArray *
find_steps (const WwCellTravel *travel, const WwMap *map, const WwPoint *stops, int n_stops,
            gboolean boats, GArray *legs, GError **error)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (WwPartyStep));
  WwGridCell cell;

  for (int i = 0; i < n_stops; i++) {
    if (!ww_grid_find (ww_cell_travel_get_grid (travel), stops[i], &cell)) {
      g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("There is no way: point %d is off the map"),
                   i + 1);
      return NULL;
    }
    if (i == 0) {
      g_array_append_vals (steps, &(WwPartyStep){ .number = cell.number, .road = WW_NONE }, 1);
      continue;
    }

    g_autoptr (GArray) leg = ww_cell_travel_find (
        travel, map->party, g_array_index (steps, WwPartyStep, steps->len - 1).number, cell.number,
        boats);

    if (leg == NULL) {
      g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                   boats || map->fog->opaque
                       ? _ ("No way is known between points %d and %d")
                       : _ ("No way over land joins points %d and %d, and ships are not allowed"),
                   i, i + 1);
      return NULL;
    }
    g_array_append_vals (steps, leg->data, leg->len);

    double days = 0;

    for (guint k = 0; k < leg->len; k++)
      days += g_array_index (leg, WwPartyStep, k).days;
    g_array_append_val (legs, days);
  }
  return g_steal_pointer (&steps);
}

/* The natural way through the same cells, which lies on the roads as they wind; or NULL. */
static WwRoute *
follow_ground (const WwMap *map, const WwGrid *grid, const GArray *steps, WwPoint start,
               WwPoint end)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree guint8 *roads = ww_travel_find_roads (map);
  g_autofree WwPoint *on_road = ww_find_road_points (map);
  g_autofree WwPoint *points = g_new (WwPoint, steps->len + 1);
  int count = 0;
  WwGridCell cell;

  points[count++] = start;
  for (guint i = 1; i + 1 < steps->len; i++) {
    const WwPartyStep *step = &g_array_index (steps, WwPartyStep, i);
    gboolean by_road = step[0].road != WW_NONE || step[1].road != WW_NONE;

    ww_grid_get_cell (grid, step->number, &cell);
    points[count++] =
        ww_find_land_in_cell (terrain, &cell, cell.centre, by_road ? on_road : terrain->mesh->sites,
                              by_road ? roads : NULL);
  }
  points[count++] = end;
  return ww_route_find (map, points, count, FALSE, NULL);
}

/* A way through a point in each cell goes out to some of them and back again. This copies it to
 * @route without those spurs. It still turns round at a stop. */
static void
copy_without_spurs (WwRoute *route, const WwRoute *natural, const WwMap *map, const WwPoint *stops,
                    int n_stops)
{
  const WwPoint *points = (const WwPoint *) natural->points->data;
  int count = (int) natural->points->len;
  float near = SAME_WAY * ww_map_get_terrain (map)->mesh->spacing;

  g_array_append_val (g_array_set_size (route->points, 0), points[0]);
  for (int stop = 1, i = 0; stop < n_stops; stop++) {
    int end = stop + 1 < n_stops ? ww_route_find_stop (natural, i, stops[stop]) : count - 1;

    while (i < end) {
      int next = end;

      while (next > i + 1 && ww_point_distance (points[i], points[next]) > near)
        next--;
      i = next;
      g_array_append_val (route->points, points[i]);
    }
  }
  g_array_set_size (route->at_sea, route->points->len - 1);
  memset (route->at_sea->data, FALSE, route->at_sea->len);
}

static void
add_step (WwRoute *route, const WwGrid *grid, const WwPartyStep *step)
{
  guint8 by_ship = step->km > 0 && ww_cell_terrain_is_water (step->terrain);
  WwGridCell cell;

  ww_grid_get_cell (grid, step->number, &cell);
  if (route->points->len > 0)
    g_array_append_val (route->at_sea, by_ship);
  g_array_append_val (route->points, cell.centre);
  route->distance += step->km;
  route->distance_at_sea += by_ship ? step->km : 0;
  route->days_on_foot += step->days;
  route->days_by_ship += by_ship ? step->days : 0;
}

WwRoute *
ww_cell_route_find (const WwMap *map, const WwPoint *stops, int n_stops, gboolean boats,
                    GError **error)
{
  g_return_val_if_fail (map != NULL && n_stops >= 2, NULL);

  g_autoptr (WwCellTravel) travel = ww_cell_travel_new (map, error);
  g_autoptr (WwRoute) route = ww_route_new ();
  g_autoptr (GArray) steps =
      travel != NULL ? find_steps (travel, map, stops, n_stops, boats, route->legs, error) : NULL;

  if (steps == NULL)
    return NULL;

  const WwGrid *grid = ww_cell_travel_get_grid (travel);

  for (guint i = 0; i < MAX (steps->len, 2); i++)
    add_step (route, grid, &g_array_index (steps, WwPartyStep, MIN (i, steps->len - 1)));
  route->n_cells = (int) steps->len - 1;
  route->is_by_cell = TRUE;
  if (route->distance_at_sea > 0 || ww_view_shows (map->view, WW_LAYER_HEX_CRAWL))
    return g_steal_pointer (&route);

  g_autoptr (WwRoute) natural = follow_ground (map, grid, steps, stops[0], stops[n_stops - 1]);

  if (natural != NULL)
    copy_without_spurs (route, natural, map, stops, n_stops);
  return g_steal_pointer (&route);
}

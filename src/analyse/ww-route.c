#include "analyse/ww-route.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "base/ww-error.h"
#include "geometry/ww-search.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-travel.h"

#define BORDER_COST 12.f   /* km, on the default map */
#define BOARDING_COST 15.f /* likewise, to tile scene or to leave a ship */
#define SHIP_RATE ((float) (WW_FOOT_SPEED / WW_SHIP_SPEED))

typedef struct {
  const WwMap *map;
  const WwTerrain *terrain;
  guint8 *roads;   /* by cell */
  guint8 *harbors; /* by cell; all FALSE without ships */
} Journey;

static gboolean
is_by_ship (const Journey *journey, int from, int to)
{
  return ww_terrain_is_sea (journey->terrain, from) || ww_terrain_is_sea (journey->terrain, to);
}

static float
step_cost (int from, const WwSide *side, int owner, gpointer data)
{
  const Journey *journey = data;
  const WwTerrain *terrain = journey->terrain;
  int to = side->cell;
  float km = ww_reference_km (terrain->mesh);

  if (!ww_terrain_is_known (terrain, to))
    return WW_IMPASSABLE;
  if (ww_terrain_is_sea (terrain, from) && ww_terrain_is_sea (terrain, to))
    return SHIP_RATE * side->distance;
  if (is_by_ship (journey, from, to))
    return journey->harbors[from] || journey->harbors[to]
               ? SHIP_RATE * side->distance + BOARDING_COST / km
               : WW_IMPASSABLE;

  float cost = ww_travel_step (journey->map, from, side);

  if (cost == WW_IMPASSABLE)
    return cost;
  /* A road bridges rivers and takes most of the toil out of rough ground. */
  if (journey->roads[from] && journey->roads[to])
    cost = WW_ROAD_DISCOUNT * side->distance * sqrtf (ww_travel_rate (terrain, to));
  return cost + (terrain->cells.nation[from] != terrain->cells.nation[to] ? BORDER_COST / km : 0);
}

static void
mark_harbors (const Journey *journey)
{
  for (int row = 0; row < ww_table_count (journey->map->locations); row++) {
    const WwLocation *location = ww_table_at (journey->map->locations, row);
    int cell = ww_mesh_find_cell (journey->terrain->mesh, ww_location_point (location));

    if (!ww_location_has_harbor (location) || location->unplaced)
      continue;
    /* A port that was put down near the shore, on either side, still counts. */
    journey->harbors[cell] = ww_terrain_is_land (journey->terrain, cell);
    if (!journey->harbors[cell] || ww_terrain_find_sea_beside (journey->terrain, cell) == WW_NONE)
      WW_FOR_EACH_SIDE (side, journey->terrain->mesh, cell)
        journey->harbors[side->cell] |= ww_terrain_is_land (journey->terrain, side->cell);
  }
}

/* An imported world has no ports, so there ships put in wherever the land meets the sea. */
static void
find_harbors (const Journey *journey)
{
  int count = journey->terrain->mesh->n_cells;

  mark_harbors (journey);
  if (journey->map->info->origin == WW_ORIGIN_IMPORTED &&
      memchr (journey->harbors, TRUE, count) == NULL)
    for (int cell = 0; cell < count; cell++)
      journey->harbors[cell] = ww_terrain_is_land (journey->terrain, cell);
}

static gboolean
check_stops (const WwMap *map, const WwPoint *stops, int n_stops, gboolean ships, GError **error)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  if (terrain == NULL)
    return ww_fail (error, WW_ERROR_FAILED, _ ("There is no way: the map has no terrain"));
  for (int i = 0; i < n_stops; i++) {
    int cell = ww_mesh_find_cell (terrain->mesh, stops[i]);

    if (!ww_rect_contains (ww_map_get_bounds (map), stops[i]))
      return ww_fail (error, WW_ERROR_FAILED, _ ("There is no way: point %d is off the map"),
                      i + 1);
    if (!ww_terrain_is_known (terrain, cell))
      return ww_fail (error, WW_ERROR_FAILED, _ ("There is no way: point %d is unexplored"), i + 1);
    if (ww_terrain_is_lake (terrain, cell))
      return ww_fail (error, WW_ERROR_FAILED, _ ("There is no way: point %d is in a lake"), i + 1);
    if (ww_terrain_is_sea (terrain, cell) && !ships)
      return ww_fail (error, WW_ERROR_FAILED,
                      _ ("There is no way: point %d is at sea, and ships are not allowed"), i + 1);
  }
  return TRUE;
}

static void
enter_nation (WwRoute *route, int nation)
{
  for (guint i = 0; i < route->nations->len; i++)
    if (g_array_index (route->nations, int, i) == nation)
      return;
  if (nation != WW_NONE)
    g_array_append_val (route->nations, nation);
}

static void
add_leg (WwRoute *route, const Journey *journey, const WwSearch *search, const GArray *path,
         WwPoint end)
{
  const int *cells = (const int *) path->data;
  const WwPoint *sites = journey->terrain->mesh->sites;
  double scale = journey->map->info->scale;
  int last = (int) path->len - 1;

  enter_nation (route, ww_map_get_owner (journey->map, WW_TABLE_NATIONS, cells[0]));
  for (int i = MIN (1, last); i <= last; i++) {
    int from = cells[MAX (i - 1, 0)], to = cells[i];
    WwPoint previous = g_array_index (route->points, WwPoint, route->points->len - 1);
    /* The path is smoothed, because it would otherwise zigzag from site to site. */
    WwPoint next =
        i == last ? end
                  : ww_point_lerp (sites[to],
                                   ww_point_lerp (sites[from], sites[cells[i + 1]], 0.5f), 0.45f);
    guint8 by_ship = (guint8) is_by_ship (journey, from, to);
    double km = ww_point_distance (previous, next) * scale;
    double toil = last > 0 ? (search->cost[to] - search->cost[from]) * scale
                           : km * (by_ship ? SHIP_RATE : ww_travel_rate (journey->terrain, to));

    g_array_append_val (route->points, next);
    g_array_append_val (route->at_sea, by_ship);
    enter_nation (route, ww_map_get_owner (journey->map, WW_TABLE_NATIONS, to));
    route->distance += km;
    route->distance_at_sea += by_ship ? km : 0;
    route->days_by_ship += by_ship ? toil / WW_FOOT_SPEED : 0;
    route->days_on_foot += toil / WW_FOOT_SPEED;
    route->days_mounted += toil / (by_ship ? WW_FOOT_SPEED : WW_MOUNTED_SPEED);
  }
}

WwRoute *
ww_route_find (const WwMap *map, const WwPoint *stops, int n_stops, gboolean ships, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (!check_stops (map, stops, n_stops, ships, error))
    return NULL;

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  g_autoptr (WwRoute) route = g_new0 (WwRoute, 1);
  g_autofree guint8 *roads = ww_travel_find_roads (map);
  g_autofree guint8 *harbors = g_new0 (guint8, terrain->mesh->n_cells);
  Journey journey = { .map = map, .terrain = terrain, .roads = roads, .harbors = harbors };

  route->points = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwPoint)), stops, 1);
  route->at_sea = g_array_new (FALSE, FALSE, sizeof (guint8));
  route->nations = g_array_new (FALSE, FALSE, sizeof (int));
  if (ships)
    find_harbors (&journey);

  for (int i = 1; i < n_stops; i++) {
    g_autoptr (GArray) path = NULL;

    ww_search_reset (search);
    ww_search_add_source (search, ww_mesh_find_cell (terrain->mesh, stops[i - 1]), 0, 0);
    path = ww_search_find_path (search, ww_mesh_find_cell (terrain->mesh, stops[i]),
                                ships ? SHIP_RATE : WW_ROAD_DISCOUNT, step_cost, &journey);
    if (path == NULL && map->fog->opaque)
      g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("No way is known between points %d and %d"),
                   i, i + 1);
    else if (path == NULL && ships)
      g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                   _ ("There is no way: no harbours join points %d and %d"), i, i + 1);
    else if (path == NULL)
      g_set_error (
          error, WW_ERROR, WW_ERROR_FAILED,
          _ ("There is no way: water lies between points %d and %d, and ships are not allowed"), i,
          i + 1);
    if (path == NULL)
      return NULL;
    add_leg (route, &journey, search, path, stops[i]);
  }
  return g_steal_pointer (&route);
}

void
ww_route_free (WwRoute *route)
{
  g_array_unref (route->points);
  g_array_unref (route->at_sea);
  g_array_unref (route->nations);
  g_free (route);
}

GArray *
ww_route_describe (const WwMap *map, const WwRoute *route)
{
  g_return_val_if_fail (map != NULL, NULL);

  GArray *facts = ww_facts_new ();
  g_autoptr (GString) nations = g_string_new (NULL);
  g_autofree char *at_sea =
      ww_units_format (map->view->units, WW_QUANTITY_DISTANCE, route->distance_at_sea);

  ww_facts_add_measure (facts, _ ("Distance"), map, WW_QUANTITY_DISTANCE, route->distance);
  if (route->distance_at_sea < route->distance) {
    ww_facts_add (facts, _ ("On Foot"), _ ("%'.1f days"), route->days_on_foot);
    ww_facts_add (facts, _ ("Mounted"), _ ("%'.1f days"), route->days_mounted);
  }
  if (route->distance_at_sea > 0)
    ww_facts_add (facts,
                  route->distance_at_sea < route->distance ? _ ("Of That, by Ship") : _ ("By Ship"),
                  _ ("%'.1f days, %s"), route->days_by_ship, at_sea);

  for (guint i = 0; i < route->nations->len; i++) {
    g_autofree char *name =
        ww_map_describe_entity (map, WW_TABLE_NATIONS, g_array_index (route->nations, int, i));

    g_string_append_printf (nations, i == 0 ? "%s" : ", %s", name);
  }
  if (nations->len > 0)
    ww_facts_add (facts, _ ("Nations"), "%s", nations->str);
  return facts;
}

#include "analyse/ww-route.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "base/ww-error.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "linework/ww-courses.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-travel.h"

#define BORDER_COST 12.f   /* km, on the default map */
#define BOARDING_COST 15.f /* likewise, to board or to leave a ship */
#define HARBOR_REACH 50.f  /* likewise, from a port to the water */
#define SHIP_RATE ((float) (WW_FOOT_SPEED / WW_SHIP_SPEED))

typedef struct {
  const WwMap *map;
  const WwTerrain *terrain;
  guint8 *roads;    /* by cell */
  WwPoint *on_road; /* for each cell that has a road, a point of that as it is drawn */
  guint8 *harbors;  /* by cell; all FALSE without ships */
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

/* The land by the sea that is nearest to @p, or WW_NONE if that is out of reach. */
static int
find_shore (const WwTerrain *terrain, WwPoint p)
{
  float least = HARBOR_REACH / ww_reference_km (terrain->mesh);
  g_autoptr (GArray) near = ww_mesh_find_cells (terrain->mesh, ww_rect_around (p, least));
  int shore = WW_NONE;

  for (guint i = 0; i < near->len; i++) {
    int cell = g_array_index (near, int, i);

    if (ww_point_distance (p, terrain->mesh->sites[cell]) < least &&
        ww_terrain_is_land (terrain, cell) &&
        ww_terrain_find_sea_beside (terrain, cell) != WW_NONE) {
      least = ww_point_distance (p, terrain->mesh->sites[cell]);
      shore = cell;
    }
  }
  return shore;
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
    if (journey->harbors[cell] && ww_terrain_find_sea_beside (journey->terrain, cell) != WW_NONE)
      continue;
    WW_FOR_EACH_SIDE (side, journey->terrain->mesh, cell)
      journey->harbors[side->cell] |= ww_terrain_is_land (journey->terrain, side->cell);

    int shore = location->entity.authored
                    ? find_shore (journey->terrain, ww_location_point (location))
                    : WW_NONE;

    if (shore != WW_NONE)
      journey->harbors[shore] = TRUE;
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

WwPoint *
ww_find_road_points (const WwMap *map)
{
  g_return_val_if_fail (map != NULL && ww_map_get_terrain (map) != NULL, NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  WwPoint *points = g_memdup2 (mesh->sites, mesh->n_cells * sizeof *points);
  g_autofree guint8 *is_moved = g_new0 (guint8, mesh->n_cells);
  g_autoptr (GArray) roads = ww_trace_roads (map);
  WwVisibleArea all = { .rect = ww_map_get_bounds (map), .pixel = mesh->spacing / 4 };

  for (guint i = 0; i < roads->len; i++) {
    const WwCourse *road = &g_array_index (roads, WwCourse, i);
    g_autoptr (WwPath) path = ww_path_new ();

    if (road->rank != WW_ROAD_SEA_LANE)
      ww_curve_add_line (road->curve, &all, 0, 0, path);
    if (path->points->len == 0)
      continue;

    g_autoptr (GArray) line = ww_line_resample ((const WwPoint *) path->points->data,
                                                (int) path->points->len, mesh->spacing / 4);

    for (guint k = 0; k < line->len; k++) {
      WwPoint p = g_array_index (line, WwPoint, k);
      /* A road bends, and so it may pass beside a cell that counts as having it. */
      g_autoptr (GArray) near = ww_mesh_find_cells (mesh, ww_rect_around (p, 2 * mesh->spacing));

      for (guint at = 0; at < near->len; at++) {
        int cell = g_array_index (near, int, at);

        if (!is_moved[cell] || ww_point_distance (p, mesh->sites[cell]) <
                                   ww_point_distance (points[cell], mesh->sites[cell]))
          points[cell] = p;
        is_moved[cell] = TRUE;
      }
    }
  }
  return points;
}

/* Off the roads the path is smoothed, because it would otherwise zigzag from site to site. */
static WwPoint
find_point (const Journey *journey, int from, int cell, int to)
{
  const WwPoint *sites = journey->terrain->mesh->sites;

  if (journey->roads[cell])
    return journey->on_road[cell];
  return ww_point_lerp (sites[cell], ww_point_lerp (sites[from], sites[to], 0.5f), 0.45f);
}

static void
add_leg (WwRoute *route, const Journey *journey, const WwSearch *search, const GArray *path,
         WwPoint end)
{
  const int *cells = (const int *) path->data;
  double scale = journey->map->info->scale, days_before = route->days_on_foot;
  int last = (int) path->len - 1;

  enter_nation (route, ww_map_get_owner (journey->map, WW_TABLE_NATIONS, cells[0]));
  for (int i = MIN (1, last); i <= last; i++) {
    int from = cells[MAX (i - 1, 0)], to = cells[i];
    WwPoint previous = g_array_index (route->points, WwPoint, route->points->len - 1);
    WwPoint next = i == last ? end : find_point (journey, from, to, cells[i + 1]);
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
  g_array_append_vals (route->legs, &(double){ route->days_on_foot - days_before }, 1);
}

static int
count_cells (const WwMap *map, const WwRoute *route)
{
  g_autoptr (WwGrid) grid =
      ww_view_shows (map->view, WW_LAYER_GRID) ? ww_map_create_grid (map, NULL) : NULL;

  if (grid == NULL)
    return 0;

  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) points = ww_line_resample (
      (const WwPoint *) route->points->data, (int) route->points->len, (float) map->grid->size / 2);
  WwGridCell cell;

  for (guint i = 0; i < points->len; i++)
    if (ww_grid_find (grid, g_array_index (points, WwPoint, i), &cell))
      g_hash_table_add (numbers, GINT_TO_POINTER (cell.number));
  return MAX ((int) g_hash_table_size (numbers) - 1, 0);
}

WwRoute *
ww_route_new (void)
{
  WwRoute *route = g_new0 (WwRoute, 1);

  route->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  route->at_sea = g_array_new (FALSE, FALSE, sizeof (guint8));
  route->nations = g_array_new (FALSE, FALSE, sizeof (int));
  route->legs = g_array_new (FALSE, FALSE, sizeof (double));
  return route;
}

WwRoute *
ww_route_find (const WwMap *map, const WwPoint *stops, int n_stops, gboolean ships, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (!check_stops (map, stops, n_stops, ships, error))
    return NULL;

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  g_autoptr (WwRoute) route = ww_route_new ();
  g_autofree guint8 *roads = ww_travel_find_roads (map);
  g_autofree WwPoint *on_road = ww_find_road_points (map);
  g_autofree guint8 *harbors = g_new0 (guint8, terrain->mesh->n_cells);
  Journey journey = {
    .map = map, .terrain = terrain, .roads = roads, .on_road = on_road, .harbors = harbors
  };

  g_array_append_val (route->points, stops[0]);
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
                   _ ("There is no way: no harbours join points %d and %d. Each shore needs a "
                      "port, or a place with Harbour on, right by the sea"),
                   i, i + 1);
    else if (path == NULL)
      g_set_error (
          error, WW_ERROR, WW_ERROR_FAILED,
          _ ("There is no way: water lies between points %d and %d, and ships are not allowed"), i,
          i + 1);
    if (path == NULL)
      return NULL;
    add_leg (route, &journey, search, path, stops[i]);
  }
  route->n_cells = count_cells (map, route);
  return g_steal_pointer (&route);
}

int
ww_route_find_stop (const WwRoute *route, int start, WwPoint stop)
{
  const WwPoint *points = (const WwPoint *) route->points->data;
  int nearest = start;

  for (int i = start + 1; i < (int) route->points->len; i++)
    if (ww_point_distance_squared (points[i], stop) <
        ww_point_distance_squared (points[nearest], stop))
      nearest = i;
  return nearest;
}

void
ww_route_free (WwRoute *route)
{
  g_array_unref (route->points);
  g_array_unref (route->at_sea);
  g_array_unref (route->nations);
  g_array_unref (route->legs);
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
  if (route->n_cells > 0)
    ww_facts_add (facts, _ ("Cells"), "%'d", route->n_cells);
  if (route->is_by_cell) {
    ww_facts_add (facts, _ ("At the Party’s Pace"), _ ("%'.1f days"), route->days_on_foot);
  } else if (route->distance_at_sea < route->distance) {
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

/* Neighbouring places are joined by the cheapest way, and ways that exist are cheaper still, so
 * roads merge into a network instead of running side by side. Only what is new is recorded. */
#include "generate/ww-roads.h"

#include "geometry/ww-search.h"
#include "simulate/ww-travel.h"

/* The search may think a little too well of the direct line: it is several times quicker so. */
#define HASTE 1.1f
#define SHORE_RATE 2.5f /* ships keep off the shore */
#define OPEN_SEA_RATE 1.1f

typedef struct {
  int cell;
  int piece; /* the landmass, or the sea that a harbour opens on */
} Stop;

typedef struct {
  WwMap *map;
  const WwTerrain *terrain;
  WwSearch *search;
  WwRoadKind kind;
  int goal;
  guint8 *built;    /* by cell */
  guint8 *settled;  /* by cell */
  WwPoint *through; /* by built cell: where the way passes */
} Building;

static float
road_cost (int from, const WwSide *side, int owner, gpointer data)
{
  const Building *job = data;

  if (job->built[from] && job->built[side->cell] && ww_terrain_is_land (job->terrain, side->cell))
    return WW_ROAD_DISCOUNT * side->distance;
  return ww_travel_step (job->map, from, side);
}

static float
lane_cost (int from, const WwSide *side, int owner, gpointer data)
{
  const Building *job = data;
  const WwTerrain *terrain = job->terrain;

  if (!ww_terrain_is_sea (terrain, side->cell))
    return side->cell == job->goal && ww_terrain_is_sea (terrain, from) ? side->distance
                                                                        : WW_IMPASSABLE;
  if (job->built[side->cell])
    return 0.8f * side->distance;
  WW_FOR_EACH_SIDE (beyond, terrain->mesh, side->cell)
    if (!ww_terrain_is_sea (terrain, beyond->cell))
      return SHORE_RATE * side->distance;
  return side->distance *
         (terrain->cells.zone[side->cell] == WW_ZONE_INTERNATIONAL ? 1 : OPEN_SEA_RATE);
}

/* Eases the zigzag from site to site, as far as the way stays on its own element. */
static void
straighten (const Building *job, const int *cells, int count)
{
  gboolean at_sea = job->kind == WW_ROAD_SEA_LANE;

  for (int pass = 0; pass < (at_sea ? 14 : 2); pass++) {
    for (int i = 1; i + 1 < count; i++) {
      WwPoint between =
          ww_point_lerp (job->through[cells[i - 1]], job->through[cells[i + 1]], 0.5f);
      WwPoint eased = ww_point_lerp (job->through[cells[i]], between, 0.5f);

      if (!job->settled[cells[i]] &&
          ww_terrain_is_land (job->terrain, ww_mesh_find_cell (job->terrain->mesh, eased)) !=
              at_sea)
        job->through[cells[i]] =
            (WwPoint){ rintf (eased.x * 100) / 100, rintf (eased.y * 100) / 100 };
    }
  }
}

static void
record_stretch (const Building *job, const int *cells, int count)
{
  WwRoad *road = ww_map_add_entity (job->map, WW_TABLE_ROADS);

  if (road == NULL)
    return;
  WwPoint *points = g_new (WwPoint, count);

  straighten (job, cells, count);
  for (int i = 0; i < count; i++)
    points[i] = job->through[cells[i]];
  road->kind = job->kind;
  road->points = g_bytes_new_take (points, count * sizeof *points);
}

static void
join (Building *job, int from, int to)
{
  g_autoptr (GArray) path = NULL;

  job->goal = to;
  ww_search_reset (job->search);
  ww_search_add_source (job->search, from, 0, 0);
  path = ww_search_find_path (job->search, to, HASTE,
                              job->kind == WW_ROAD_SEA_LANE ? lane_cost : road_cost, job);
  if (path == NULL)
    return;

  const int *cells = (const int *) path->data;
  int count = (int) path->len;

  for (int start = 0, end = 1; end < count; end++) {
    if (!job->built[cells[end]] && end + 1 < count)
      continue;
    if (end > start + 1 || !job->built[cells[start]] || !job->built[cells[end]])
      record_stretch (job, cells + start, end - start + 1);
    start = end;
  }
  for (int i = 0; i < count; i++)
    job->built[cells[i]] = TRUE;
}

/* Joins each pair of stops that has no third nearer to both: the relative neighbourhood graph,
 * which connects them all, with few detours and no clutter. */
static void
join_neighbors (Building *job, const GArray *array)
{
  const Stop *stops = (const Stop *) array->data;
  const WwPoint *sites = job->terrain->mesh->sites;

  for (guint a = 0; a < array->len; a++) {
    for (guint b = 0; b < a; b++) {
      float apart = ww_point_distance_squared (sites[stops[a].cell], sites[stops[b].cell]);
      gboolean direct = stops[a].piece == stops[b].piece && apart > 0;

      for (guint c = 0; direct && c < array->len; c++)
        direct = stops[c].piece != stops[a].piece ||
                 ww_point_distance_squared (sites[stops[c].cell], sites[stops[a].cell]) >= apart ||
                 ww_point_distance_squared (sites[stops[c].cell], sites[stops[b].cell]) >= apart;
      if (direct)
        join (job, stops[a].cell, stops[b].cell);
    }
  }
}

static void
build (Building *job, WwRoadKind kind, const WwPieces *pieces)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));

  for (int i = 0; i < ww_table_count (job->map->locations); i++) {
    const WwLocation *location = ww_table_at (job->map->locations, i);
    int cell = ww_mesh_find_cell (job->terrain->mesh, ww_location_point (location));
    int beside = kind == WW_ROAD_SEA_LANE ? ww_terrain_find_sea_beside (job->terrain, cell) : cell;
    gboolean wanted =
        kind == WW_ROAD_SEA_LANE
            ? ww_location_has_harbor (location)
            : location->kind <= (kind == WW_ROAD_HIGHWAY ? WW_LOCATION_PORT : WW_LOCATION_VILLAGE);

    job->settled[cell] = TRUE;
    if (wanted && beside != WW_NONE && ww_terrain_is_land (job->terrain, cell)) {
      Stop stop = { cell, pieces->of_cell[beside] };

      g_array_append_val (stops, stop);
    }
  }
  job->kind = kind;
  join_neighbors (job, stops);
}

/* New roads join those that were kept, and do not run beside them. */
static void
take_in_kept (const Building *job)
{
  for (int row = 0; row < ww_table_count (job->map->roads); row++) {
    gsize size;
    const WwPoint *points =
        g_bytes_get_data (((const WwRoad *) ww_table_at (job->map->roads, row))->points, &size);

    for (gsize i = 0; i < size / sizeof *points; i++) {
      int cell = ww_mesh_find_cell (job->terrain->mesh, points[i]);

      job->built[cell] = TRUE;
      job->through[cell] = points[i];
    }
  }
}

void
ww_generate_roads (WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  g_autoptr (WwPieces) pieces = NULL;
  g_autofree guint8 *built = g_new0 (guint8, mesh->n_cells);
  g_autofree guint8 *settled = g_new0 (guint8, mesh->n_cells);
  g_autofree WwPoint *through = g_memdup2 (mesh->sites, mesh->n_cells * sizeof *through);
  g_autofree int *element = g_new (int, mesh->n_cells);
  Building job = { .map = map,
                   .terrain = terrain,
                   .search = search,
                   .built = built,
                   .settled = settled,
                   .through = through };

  for (int cell = 0; cell < mesh->n_cells; cell++)
    element[cell] =
        ww_terrain_is_lake (terrain, cell) ? WW_NONE : ww_terrain_is_land (terrain, cell);
  pieces = ww_pieces_find (mesh, element);

  take_in_kept (&job);
  for (WwRoadKind kind = 0; kind < WW_N_ROAD_KINDS; kind++)
    build (&job, kind, pieces);
}

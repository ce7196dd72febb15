/* Neighbouring places are joined by the cheapest way, and ways that exist are cheaper still, so
 * roads merge into a network instead of running side by side. Only what is new is recorded. */
#include "generate/people/ww-roads.h"

#include "base/ww-noise.h"
#include "geometry/ww-neighborhood.h"
#include "geometry/ww-search.h"
#include "simulate/ww-travel.h"

/* The search overrates the direct line a little, which makes it several times quicker. */
#define HASTE 1.1f
#define LANE_BEND 11.f     /* cells */
#define WINDING 0.55f      /* added rate, on average */
#define SHORE_RATE 2.5f    /* ships keep off the shore */
#define CLAIMED_RATE 1.1f  /* in territorial waters */
#define LANE_DISCOUNT 0.8f /* on a sea lane that is there already */

typedef struct {
  int cell;
  int piece;       /* the landmass, or the sea that a harbour opens on */
  gboolean served; /* a way that was kept leads here already */
} Stop;

typedef struct {
  WwMap *map;
  const WwTerrain *terrain;
  WwSearch *search;
  WwRoadKind kind;
  int goal;
  guint8 *built;   /* by cell */
  guint8 *settled; /* by cell */
  guint8 *kept;    /* by cell: a bit for each kind of road that the map had there or next to it */
  int first_new;   /* the row of the first location that is new */
  const float *sea_rates; /* by cell */
  WwPoint *through;       /* by built cell: where the way passes */
} Building;

static float
road_cost (int from, const WwSide *side, int owner, gpointer data)
{
  const Building *ctx = data;

  if (ctx->built[from] && ctx->built[side->cell] && ww_terrain_is_land (ctx->terrain, side->cell))
    return WW_ROAD_DISCOUNT * side->distance;
  if (!ctx->map->detail->is_local)
    return ww_travel_step (ctx->map, from, side);

  /* A lane goes round fields and puddles that are too small for the map to show. */
  WwPoint site = ctx->terrain->mesh->sites[side->cell];
  float scale = 1 / (LANE_BEND * ctx->terrain->mesh->spacing);

  return ww_travel_step (ctx->map, from, side) +
         WINDING * side->distance * ww_square (1 + ww_noise (0, site.x * scale, site.y * scale));
}

/* For each cell, the cost of a map unit of new sea lane; 0 where there is no sea. */
static float *
rate_seas (const WwTerrain *terrain)
{
  const WwMesh *mesh = terrain->mesh;
  float *rates = g_new0 (float, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ww_terrain_is_sea (terrain, cell))
      rates[cell] =
          terrain->cells.maritime_zone[cell] == WW_MARITIME_ZONE_INTERNATIONAL ? 1 : CLAIMED_RATE;
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (rates[cell] == 0)
      WW_FOR_EACH_SIDE (side, mesh, cell)
        if (rates[side->cell] > 0)
          rates[side->cell] = SHORE_RATE;
  return rates;
}

static float
lane_cost (int from, const WwSide *side, int owner, gpointer data)
{
  const Building *ctx = data;
  float rate = ctx->sea_rates[side->cell];

  if (rate == 0)
    return side->cell == ctx->goal && ctx->sea_rates[from] > 0 ? side->distance : WW_IMPASSABLE;
  return side->distance * (ctx->built[side->cell] ? LANE_DISCOUNT : rate);
}

void
ww_ease_way (const WwTerrain *terrain, WwRoadKind kind, WwPoint *points, int count,
             const guint8 *fixed)
{
  g_return_if_fail (terrain != NULL && points != NULL);

  gboolean at_sea = kind == WW_ROAD_SEA_LANE;

  for (int pass = 0; pass < (at_sea ? 14 : 2); pass++) {
    for (int i = 1; i + 1 < count; i++) {
      WwPoint eased =
          ww_point_lerp (points[i], ww_point_lerp (points[i - 1], points[i + 1], 0.5f), 0.5f);

      if ((fixed == NULL || !fixed[i]) &&
          ww_terrain_is_land (terrain, ww_mesh_find_cell (terrain->mesh, eased)) != at_sea)
        points[i] = (WwPoint){ rintf (eased.x * 100) / 100, rintf (eased.y * 100) / 100 };
    }
  }
}

static void
record_stretch (const Building *ctx, const int *cells, int count)
{
  WwRoad *road = ww_map_add_entity (ctx->map, WW_TABLE_ROADS);

  if (road == NULL)
    return;
  WwPoint *points = g_new (WwPoint, count);
  g_autofree guint8 *fixed = g_new (guint8, count);

  for (int i = 0; i < count; i++) {
    points[i] = ctx->through[cells[i]];
    fixed[i] = ctx->settled[cells[i]];
  }
  ww_ease_way (ctx->terrain, ctx->kind, points, count, fixed);
  for (int i = 0; i < count; i++)
    ctx->through[cells[i]] = points[i];
  road->kind = ctx->kind;
  road->points = g_bytes_new_take (points, count * sizeof *points);
}

static void
join (Building *ctx, int from, int to)
{
  g_autoptr (GArray) path = NULL;

  ctx->goal = to;
  ww_search_reset (ctx->search);
  ww_search_add_source (ctx->search, from, 0, 0);
  path = ww_search_find_path (ctx->search, to, HASTE,
                              ctx->kind == WW_ROAD_SEA_LANE ? lane_cost : road_cost, ctx);
  if (path == NULL)
    return;

  const int *cells = (const int *) path->data;
  int count = (int) path->len;

  for (int start = 0, end = 1; end < count; end++) {
    if (!ctx->built[cells[end]] && end + 1 < count)
      continue;
    if (end > start + 1 || !ctx->built[cells[start]] || !ctx->built[cells[end]])
      record_stretch (ctx, cells + start, end - start + 1);
    start = end;
  }
  for (int i = 0; i < count; i++)
    ctx->built[cells[i]] = TRUE;
}

static int
compare_pieces (gconstpointer a, gconstpointer b, gpointer stops)
{
  return ((const Stop *) stops)[*(const int *) a].piece -
         ((const Stop *) stops)[*(const int *) b].piece;
}

/* Adds to @pairs the neighbours among those stops whose indices are the @count @members. */
static void
pair_up (const WwMesh *mesh, const Stop *stops, const int *members, int count, GArray *pairs)
{
  g_autofree WwPoint *points = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    points[i] = mesh->sites[stops[members[i]].cell];

  g_autoptr (GArray) found = ww_find_relative_neighbors (points, count, mesh->width, mesh->height);

  for (guint i = 0; i < found->len; i++) {
    WwPair pair = g_array_index (found, WwPair, i);

    pair = (WwPair){ .later = members[pair.later], .earlier = members[pair.earlier] };
    g_array_append_val (pairs, pair);
  }
}

/* Joins the neighbouring stops of each piece, the more important first. */
static void
join_neighbors (Building *ctx, const GArray *array)
{
  const Stop *stops = (const Stop *) array->data;
  int count = (int) array->len;
  g_autofree int *order = g_new (int, count);
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (WwPair));

  for (int i = 0; i < count; i++)
    order[i] = i;
  g_qsort_with_data (order, count, sizeof *order, compare_pieces, (gpointer) stops);
  for (int first = 0, end = 1; first < count; first = end++) {
    while (end < count && stops[order[end]].piece == stops[order[first]].piece)
      end++;
    pair_up (ctx->terrain->mesh, stops, order + first, end - first, pairs);
  }
  g_array_sort (pairs, ww_pair_compare);
  for (guint i = 0; i < pairs->len; i++) {
    WwPair pair = g_array_index (pairs, WwPair, i);

    if (!stops[pair.later].served || !stops[pair.earlier].served)
      join (ctx, stops[pair.later].cell, stops[pair.earlier].cell);
  }
}

/* Sea lanes serve harbours, and any road serves the rest. */
static gboolean
is_served (const Building *ctx, int row, int cell)
{
  guint8 lanes = 1 << WW_ROAD_SEA_LANE;

  return row < ctx->first_new &&
         (ctx->kept[cell] & (ctx->kind == WW_ROAD_SEA_LANE ? lanes : ~lanes)) != 0;
}

static void
build (Building *ctx, WwRoadKind kind, const WwPieces *pieces)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  g_autofree guint8 *listed = g_new0 (guint8, ctx->terrain->mesh->n_cells);

  int first_minor = ctx->map->detail->is_local ? WW_LOCATION_VILLAGE : WW_LOCATION_TOWN;

  ctx->kind = kind;
  for (int i = 0; i < ww_table_count (ctx->map->locations); i++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, i);
    int cell = ww_mesh_find_cell (ctx->terrain->mesh, ww_location_point (location));
    int beside = kind == WW_ROAD_SEA_LANE ? ww_terrain_find_sea_beside (ctx->terrain, cell) : cell;
    gboolean wanted =
        kind == WW_ROAD_SEA_LANE
            ? ww_location_has_harbor (location)
            : location->kind < (kind == WW_ROAD_HIGHWAY ? first_minor : WW_LOCATION_PLACE);

    ctx->settled[cell] = TRUE;
    if (wanted && beside != WW_NONE && ww_terrain_is_land (ctx->terrain, cell) && !listed[cell]) {
      Stop stop = { .cell = cell,
                    .piece = pieces->of_cell[beside],
                    .served = is_served (ctx, i, cell) };

      listed[cell] = TRUE;
      g_array_append_val (stops, stop);
    }
  }
  join_neighbors (ctx, stops);
}

/* New roads join those that were kept, and do not run beside them. */
static void
take_in_kept (const Building *ctx)
{
  for (int row = 0; row < ww_table_count (ctx->map->roads); row++) {
    const WwRoad *road = ww_table_at (ctx->map->roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int i = 0; i < count; i++) {
      int cell = ww_mesh_find_cell (ctx->terrain->mesh, points[i]);

      ctx->built[cell] = TRUE;
      ctx->through[cell] = points[i];
      ctx->kept[cell] |= 1 << road->kind;
      WW_FOR_EACH_SIDE (side, ctx->terrain->mesh, cell)
        ctx->kept[side->cell] |= 1 << road->kind;
    }
  }
}

void
ww_generate_roads (WwMap *map, int first_new)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  g_autoptr (WwPieces) pieces = NULL;
  g_autofree guint8 *built = g_new0 (guint8, mesh->n_cells);
  g_autofree guint8 *settled = g_new0 (guint8, mesh->n_cells);
  g_autofree guint8 *kept = g_new0 (guint8, mesh->n_cells);
  g_autofree WwPoint *through = g_memdup2 (mesh->sites, mesh->n_cells * sizeof *through);
  g_autofree int *element = g_new (int, mesh->n_cells);
  g_autofree float *sea_rates = rate_seas (terrain);
  Building ctx = { .map = map,
                   .terrain = terrain,
                   .search = search,
                   .built = built,
                   .settled = settled,
                   .kept = kept,
                   .first_new = first_new,
                   .sea_rates = sea_rates,
                   .through = through };

  for (int cell = 0; cell < mesh->n_cells; cell++)
    element[cell] =
        ww_terrain_is_lake (terrain, cell) ? WW_NONE : ww_terrain_is_land (terrain, cell);
  pieces = ww_pieces_find (mesh, element);

  take_in_kept (&ctx);
  for (WwRoadKind kind = 0; kind < WW_N_ROAD_KINDS; kind++)
    build (&ctx, kind, pieces);
}

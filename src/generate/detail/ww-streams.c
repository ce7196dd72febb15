#include "generate/detail/ww-streams.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "generate/detail/ww-channel-ends.h"
#include "generate/people/ww-sites.h"
#include "geometry/ww-search.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-rivers.h"

#define LEAST_FALL 4e-7f       /* elevation; a few steps of a float */
#define N_TARNS 7              /* on a map that is all land and suits them */
#define TARN_SPACING 260.f     /* km, at the reference scale */
#define LARGEST_TARN 0.001f    /* of the map's area */
#define SMALLEST_TARN 0.00012f /* likewise */
#define TARN_DEPTH 0.003f      /* elevation */

static float
cost_in_lake (int from, const WwSide *side, int owner, gpointer data)
{
  const WwTerrain *terrain = data;

  /* Lakes still have the level of their surface here. */
  return ww_terrain_is_lake (terrain, side->cell) &&
                 terrain->cells.elevation[side->cell] == terrain->cells.elevation[from]
             ? side->distance
             : WW_IMPASSABLE;
}

static void
drain_lakes (const WwTerrain *terrain, int *downstream)
{
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (ww_terrain_is_lake (terrain, cell) && downstream[cell] != WW_NONE)
      ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search, WW_IMPASSABLE, cost_in_lake, (gpointer) terrain);
  for (int i = 0; i < search->n_reached; i++)
    if (search->previous[search->reached[i]] != WW_NONE)
      downstream[search->reached[i]] = search->previous[search->reached[i]];
}

/* An imported river may flow back into the lake that it came from. A circle is cut in the water. */
static void
cut_circles (const WwTerrain *terrain, int *downstream)
{
  g_autoptr (GArray) circles = ww_find_circles (terrain->mesh, downstream);

  for (guint i = 0; i < circles->len; i++) {
    int first = g_array_index (circles, int, i), cut = first;

    for (int next = downstream[first]; next != first; next = downstream[next])
      if (!ww_terrain_is_land (terrain, next))
        cut = next;
    downstream[cut] = WW_NONE;
  }
}

/* Calls @func for each cell that drains, after it has been called for the one below. */
static void
walk_upstream (const WwTerrain *terrain, void (*func) (const WwTerrain *, int, float *),
               float *values)
{
  const int *downstream = terrain->cells.downstream;
  g_autofree guint8 *done = g_new0 (guint8, terrain->mesh->n_cells);
  g_autofree int *way = g_new (int, terrain->mesh->n_cells);

  for (int start = 0; start < terrain->mesh->n_cells; start++) {
    int length = 0;

    for (int cell = start; downstream[cell] != WW_NONE && !done[cell]; cell = downstream[cell]) {
      done[cell] = TRUE;
      way[length++] = cell;
    }
    while (length > 0)
      func (terrain, way[--length], values);
  }
}

static void
keep_above (const WwTerrain *terrain, int cell, float *elevation)
{
  if (ww_terrain_is_land (terrain, cell))
    elevation[cell] = ww_min (
        ww_max (elevation[cell], elevation[terrain->cells.downstream[cell]] + LEAST_FALL), 1);
}

void
ww_enlarge_drainage (const WwEnlargement *enlargement, const float *channels)
{
  g_return_if_fail (enlargement != NULL && channels != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (enlargement->map);
  const WwMesh *mesh = terrain->mesh;
  float *elevation = ww_map_edit_column (enlargement->map, WW_COLUMN_ELEVATION);
  int *downstream = ww_map_edit_column (enlargement->map, WW_COLUMN_DOWNSTREAM);
  g_autofree guint8 *open = g_new (guint8, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    open[cell] = ww_terrain_is_land (terrain, cell) && channels[cell] == 0;

  g_autoptr (WwFlood) flood = ww_flood_new (mesh, elevation, open, enlargement->seed);

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i];

    elevation[cell] = ww_min (flood->level[cell], 1);
    downstream[cell] = ww_flood_steepest (flood, mesh, cell);
    /* Water that has reached the bank of a channel does not run on beside it. */
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (channels[side->cell] > 0 &&
          (downstream[cell] == WW_NONE || channels[downstream[cell]] < channels[side->cell]))
        downstream[cell] = side->cell;
  }
  drain_lakes (terrain, downstream);
  cut_circles (terrain, downstream);
  walk_upstream (terrain, keep_above, elevation);
}

static void
keep_smaller (const WwTerrain *terrain, int cell, float *flow)
{
  int below = terrain->cells.downstream[cell];

  if (ww_terrain_is_land (terrain, below))
    flow[cell] = ww_min (flow[cell], flow[below]);
}

/* A channel has the flow that it has on the parent. No other stream is large enough to show where
 * it leaves the map, as the next detail could not know of it. */
void
ww_enlarge_flow (const WwEnlargement *enlargement, const float *channels)
{
  g_return_if_fail (enlargement != NULL && channels != NULL);

  WwMap *map = enlargement->map;
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autofree guint8 *all = ww_mesh_mark_all (mesh);
  float *flow = ww_map_edit_column (map, WW_COLUMN_FLOW);
  float unseen = 0.9f * (float) map->thresholds->river_flow /
                 ww_square (ww_max ((float) map->settings->streams, 1));
  gboolean is_closed = enlargement->kind != WW_ENLARGEMENT_REGION;

  ww_accumulate_flow (map, all);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (channels[cell] > 0)
      flow[cell] = channels[cell];
    else if (is_closed && mesh->on_frame[cell] && ww_terrain_is_land (terrain, cell))
      flow[cell] = ww_min (flow[cell], unseen);
  }
  walk_upstream (terrain, keep_smaller, flow);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (channels[cell] > 0)
      flow[cell] = channels[cell];
}

/* Tarns lie at the heads of streams: high in the hills, or on cold and level ground. */
static float
score_tarn (const WwEnlargement *ctx, const float *hills, int cell)
{
  const WwCells *cells = &ww_map_get_terrain (ctx->map)->cells;
  float size = cells->flow[cell] / (float) ctx->map->thresholds->river_flow;
  int below = cells->downstream[cell];
  WwPoint p = ctx->places[cell];

  if (size < 0.7f || size > 3 || cells->river[cell] != WW_NONE || below == WW_NONE ||
      ww_landform_is_water (cells->landform[cell]) || ww_landform_is_water (cells->landform[below]))
    return 0;
  return (0.35f + 0.65f * ww_smoothstep (100, 600, hills[cell] / ctx->proportion) +
          0.4f * ww_smoothstep (9, 2, cells->temperature[cell])) *
             ww_hash_unit (ctx->seed, cell) *
             (1.2f + ww_noise (ctx->seed + 300, p.x / 9, p.y / 9)) -
         0.45f;
}

/* Floods the lowest ground that drains to @outlet, up to @area. */
static void
flood_tarn (const WwEnlargement *ctx, int outlet, float area)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  const WwMesh *mesh = ctx->mesh;
  guint8 *landform = ww_map_edit_column (ctx->map, WW_COLUMN_LANDFORM);
  float *elevation = ww_map_edit_column (ctx->map, WW_COLUMN_ELEVATION);
  float level = elevation[outlet];
  g_auto (WwHeap) rim = { 0 };

  for (int cell = outlet; area > 0;) {
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      int above = side->cell;
      gboolean is_clear = !mesh->on_frame[above] && terrain->cells.river[above] == WW_NONE &&
                          ww_terrain_is_land (terrain, above) &&
                          ww_terrain_find_sea_beside (terrain, above) == WW_NONE;

      if (is_clear && terrain->cells.downstream[above] == cell)
        ww_heap_push (&rim,
                      sqrtf (ww_max (elevation[above] - level, 0) + 1e-4f) *
                          ww_point_distance (mesh->sites[above], mesh->sites[outlet]),
                      above);
    }
    if (!ww_heap_pop (&rim, NULL, &cell))
      return;
    area -= mesh->areas[cell];
    landform[cell] = WW_LANDFORM_LAKE;
    elevation[cell] = ww_max (level - TARN_DEPTH, 0);
  }
}

/* Keeps tarns away from the parent's places and roads. */
static void
clear_places (const WwEnlargement *ctx, float *score)
{
  g_autoptr (WwSearch) search = ww_search_new (ctx->mesh);

  for (int row = 0; row < ww_table_count (ctx->parent->locations); row++) {
    WwPoint p = ww_location_point (ww_table_at (ctx->parent->locations, row));

    if (ww_rect_contains (ctx->area, p))
      ww_search_add_source (search, ww_mesh_find_cell (ctx->mesh, ww_enlarge_point (ctx, p)), 0, 0);
  }
  for (int row = 0; row < ww_table_count (ctx->parent->roads); row++) {
    int count;
    const WwPoint *points = ww_road_get_points (ww_table_at (ctx->parent->roads, row), &count);

    for (int i = 0; i < count; i++)
      if (ww_rect_contains (ctx->area, points[i]))
        ww_search_add_source (
            search, ww_mesh_find_cell (ctx->mesh, ww_enlarge_point (ctx, points[i])), 0, 0);
  }
  ww_search_spread (search, 2.5f * sqrtf (LARGEST_TARN * ctx->mesh->width * ctx->mesh->height),
                    NULL, NULL);
  for (int i = 0; i < search->n_reached; i++)
    score[search->reached[i]] = 0;
}

static void
add_tarns (const WwEnlargement *ctx, const float *hills)
{
  const WwMesh *mesh = ctx->mesh;
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  g_autofree float *score = g_new (float, mesh->n_cells);
  g_autoptr (GArray) outlets = g_array_new (FALSE, FALSE, sizeof (int));
  float land = 0;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    score[cell] = score_tarn (ctx, hills, cell);
    land += (float) ww_terrain_is_land (terrain, cell) / (float) mesh->n_cells;
  }
  clear_places (ctx, score);
  ww_choose_sites (mesh, score, (int) (N_TARNS * land * (float) ctx->map->settings->lakes + 0.5f),
                   TARN_SPACING, FALSE, outlets);
  for (guint i = 0; i < outlets->len; i++) {
    int outlet = g_array_index (outlets, int, i);
    float size = ww_square (ww_hash_unit (ctx->seed + 1, outlet));

    flood_tarn (ctx, outlet,
                ww_lerp (SMALLEST_TARN, LARGEST_TARN, size) * mesh->width * mesh->height);
  }
  ((WwThresholds *) ww_map_edit_part (ctx->map, WW_PART_THRESHOLDS))->lake_area =
      SMALLEST_TARN * mesh->width * mesh->height;
}

void
ww_enlarge_waters (const WwEnlargement *enlargement, const float *hills)
{
  g_return_if_fail (enlargement != NULL && hills != NULL);

  /* The next map takes its shores from the source, and would lose them. */
  if (enlargement->kind != WW_ENLARGEMENT_STEP)
    add_tarns (enlargement, hills);

  /* Rivers are amended as if the land had been dry before. That keeps all of the parent's rivers,
   * and adds every stream that has enough flow. */
  g_autoptr (WwMap) dry = ww_map_freeze (enlargement->map);
  g_autofree guint8 *all = ww_mesh_mark_all (enlargement->mesh);

  memset (ww_map_edit_column (dry, WW_COLUMN_FLOW), 0, enlargement->mesh->n_cells * sizeof (float));
  ww_rivers_amend (enlargement->map, all, ww_map_get_terrain (dry));
}

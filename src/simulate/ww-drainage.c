#include "simulate/ww-drainage.h"

#include "base/ww-parallel.h"
#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "simulate/ww-climate.h"

#define N_LAKES 12
#define LEAST_LAKE 500.f    /* km² */
#define DESERT_RUNOFF 0.02f /* of the usual, where the user has painted desert */
#define MM_KM2_TO_M3S 3.17e-5f

/* The level at which water reaches @cell, which is not open: the sea's, a closed lake's, or the
 * ground's. */
static float
get_surface (const WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  int outlet = cell;

  while (ww_terrain_is_lake (terrain, outlet) && cells->downstream[outlet] != WW_NONE)
    outlet = cells->downstream[outlet];

  float surface = ww_max (cells->elevation[cell], cells->elevation[outlet]);

  return ww_terrain_is_sea (terrain, outlet) ? ww_max (surface, (float) map->thresholds->sea_level)
                                             : surface;
}

static WwFlood *
flood_surface (const WwMap *map, const guint8 *open)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree float *surface = g_new (float, terrain->mesh->n_cells);

  WW_FOR_EACH_MARKED (cell, terrain->mesh, open) {
    surface[cell] = terrain->cells.elevation[cell];
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (!open[side->cell])
        surface[side->cell] = get_surface (map, side->cell);
  }
  return ww_flood_new (terrain->mesh, surface, open, ww_map_noise_seed (map, "flats"));
}

/* Carries an outlet on beyond the open cells, along the course that the water already takes. */
static void
carve_onward (const WwMap *map, float *elevation, int cell, float limit)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const int *downstream = terrain->cells.downstream;
  int end = cell;

  while (ww_terrain_is_land (terrain, end) && downstream[end] != WW_NONE)
    end = downstream[end];

  float floor = ww_terrain_is_land (terrain, end) && terrain->mesh->on_frame[end]
                    ? 0
                    : get_surface (map, end);

  for (; cell != WW_NONE && ww_terrain_is_land (terrain, cell) &&
         elevation[cell] > ww_max (limit, floor);
       cell = downstream[cell]) {
    elevation[cell] = ww_max (limit, floor);
    limit -= WW_OUTLET_FALL;
  }
}

/* Lowers the way out of every hollow that would drown painted land. TRUE if there was one. */
static gboolean
carve_outlets (WwMap *map, const guint8 *open, const WwFlood *flood)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  /* By open cell: the level that water must not stand above, or 0 if it may. */
  g_autofree float *limits = g_new (float, terrain->mesh->n_cells);
  gboolean carved = FALSE;

  WW_FOR_EACH_MARKED (cell, terrain->mesh, open)
    limits[cell] = 0;
  for (int i = flood->count - 1; i >= 0; i--) {
    int cell = flood->order[i], spill = flood->spill[cell];

    if (limits[cell] > 0)
      elevation[cell] = ww_min (elevation[cell], limits[cell]);
    if (ww_terrain_is_painted_land (terrain, cell) &&
        flood->level[cell] - elevation[cell] >
            (ww_terrain_has_drawn_river (terrain, cell) ? 0 : WW_SILT_DEPTH))
      limits[cell] = elevation[cell];
    if (limits[cell] == 0 || spill == WW_NONE)
      continue;

    float limit = ww_max (limits[cell] - WW_OUTLET_FALL, (float) map->thresholds->sea_level);

    carved = TRUE;
    if (!open[spill])
      carve_onward (map, elevation, spill, limit);
    else if (flood->level[spill] > limit)
      limits[spill] = limits[spill] > 0 ? ww_min (limits[spill], limit) : limit;
  }
  return carved;
}

static WwFlood *
flood_land (WwMap *map, const guint8 *open)
{
  WwFlood *flood = flood_surface (map, open);

  if (carve_outlets (map, open, flood)) {
    ww_flood_free (flood);
    flood = flood_surface (map, open);
  }
  return flood;
}

static WwPieces *
find_hollows (const WwTerrain *terrain, const WwFlood *flood)
{
  g_autofree int *labels = ww_mesh_new_labels (terrain->mesh);

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i];

    if (flood->level[cell] - terrain->cells.elevation[cell] > WW_LAKE_DEPTH &&
        !ww_terrain_is_painted_land (terrain, cell) &&
        ww_terrain_find_sea_beside (terrain, cell) == WW_NONE)
      labels[cell] = 0;
  }
  return ww_pieces_find (terrain->mesh, labels);
}

static void
choose_lake_area (WwMap *map, const WwPieces *hollows)
{
  WwThresholds *thresholds = ww_map_edit_part (map, WW_PART_THRESHOLDS);
  g_auto (WwHeap) largest = { 0 };
  float key = 0;
  int hollow;

  for (hollow = 0; hollow < hollows->count; hollow++)
    ww_heap_push (&largest, -hollows->pieces[hollow].area, hollow);
  for (int rank = 0; rank < N_LAKES; rank++)
    if (!ww_heap_pop (&largest, &key, &hollow))
      key = 0;
  thresholds->lake_area =
      ww_max (-key, LEAST_LAKE / ww_square (ww_reference_km (ww_map_get_terrain (map)->mesh)));
}

float
ww_get_least_lake (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, 0);

  float plenty = (float) map->settings->lakes;

  return plenty > 0.01f ? (float) map->thresholds->lake_area / ww_square (plenty) : G_MAXFLOAT;
}

static void
fill_hollows (WwMap *map, const WwFlood *flood, const WwPieces *hollows)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);
  g_autofree guint8 *was_lake = g_new0 (guint8, hollows->count + 1);
  float least = ww_get_least_lake (map);

  /* A lake that a stroke makes smaller does not silt up for that. */
  for (int i = 0; i < flood->count; i++)
    if (landform[flood->order[i]] == WW_LANDFORM_LAKE &&
        hollows->of_cell[flood->order[i]] != WW_NONE)
      was_lake[hollows->of_cell[flood->order[i]]] = TRUE;

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i], hollow = hollows->of_cell[cell];

    if (terrain->cells.painted_landform[cell] == WW_LANDFORM_LAKE ||
        (hollow != WW_NONE && (was_lake[hollow] || hollows->pieces[hollow].area >= least))) {
      landform[cell] = WW_LANDFORM_LAKE;
    } else {
      elevation[cell] = ww_min (flood->level[cell], 1);
      if (landform[cell] == WW_LANDFORM_LAKE)
        landform[cell] = WW_LANDFORM_PLAIN;
    }
  }
}

void
ww_fill_hollows (WwMap *map, const WwFlood *flood)
{
  g_return_if_fail (map != NULL && flood != NULL);

  g_autoptr (WwPieces) hollows = find_hollows (ww_map_get_terrain (map), flood);

  fill_hollows (map, flood, hollows);
}

static gboolean
is_unchanged (const WwTerrain *now, const WwTerrain *before, int cell)
{
  return now->cells.elevation[cell] == before->cells.elevation[cell] &&
         ww_terrain_is_land (now, cell) == ww_terrain_is_land (before, cell);
}

static gboolean
falls_to (const WwMesh *mesh, const WwFlood *flood, int cell, int below)
{
  return below != WW_NONE && ww_mesh_are_neighbors (mesh, cell, below) &&
         flood->level[below] < flood->level[cell];
}

static gboolean
keeps_course (const WwTerrain *now, const WwTerrain *before, const WwFlood *flood, int cell)
{
  if (!is_unchanged (now, before, cell) ||
      !falls_to (now->mesh, flood, cell, before->cells.downstream[cell]))
    return FALSE;
  WW_FOR_EACH_SIDE (side, now->mesh, cell)
    if (!is_unchanged (now, before, side->cell))
      return FALSE;
  return TRUE;
}

typedef struct {
  const WwTerrain *terrain, *before;
  const WwFlood *flood;
  const guint8 *open;
  int *downstream;
} Draining;

static void
choose_courses (int begin, int end, gpointer data)
{
  const Draining *ctx = data;
  const WwTerrain *terrain = ctx->terrain;

  WW_FOR_EACH_MARKED_IN (cell, ctx->open, begin, end) {
    if (falls_to (terrain->mesh, ctx->flood, cell, terrain->cells.channel[cell]))
      ctx->downstream[cell] = terrain->cells.channel[cell];
    else if (ctx->before != NULL && keeps_course (terrain, ctx->before, ctx->flood, cell))
      ctx->downstream[cell] = ctx->before->cells.downstream[cell];
    else
      ctx->downstream[cell] = ww_flood_steepest (ctx->flood, terrain->mesh, cell);
  }
}

void
ww_drain (WwMap *map, const guint8 *open, const WwTerrain *before)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (WwFlood) flood = flood_land (map, open);
  g_autoptr (WwPieces) hollows = find_hollows (terrain, flood);
  int *downstream = ww_map_edit_column (map, WW_COLUMN_DOWNSTREAM);

  if (before == NULL)
    choose_lake_area (map, hollows);
  fill_hollows (map, flood, hollows);
  ww_parallel_for (terrain->mesh->n_cells, 8192, choose_courses,
                   &(Draining){ terrain, before, flood, open, downstream });
}

void
ww_carve_channels (WwMap *map, const guint8 *marked)
{
  g_return_if_fail (map != NULL && marked != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const int *channel = terrain->cells.channel;
  g_autoptr (GArray) drawn = ww_column_compare (WW_COLUMN_CHANNEL, channel,
                                                terrain->baseline.channel, terrain->mesh->n_cells);

  for (guint i = 0; i < drawn->len; i++) {
    int cell = g_array_index (drawn, int, i);

    if (channel[cell] == WW_NONE || (!marked[cell] && !marked[channel[cell]]))
      continue;
    for (int next; (next = channel[cell]) != WW_NONE; cell = next) {
      float limit = ww_max (terrain->cells.elevation[cell] - WW_OUTLET_FALL,
                            (float) map->thresholds->sea_level);

      if (!ww_terrain_is_land (terrain, cell) || !ww_terrain_is_land (terrain, next) ||
          terrain->cells.elevation[next] <= limit)
        break;
      ((float *) ww_map_edit_column (map, WW_COLUMN_ELEVATION))[next] = limit;
    }
  }
}

/* Marks what drains through the @length cells in @queue from neighbour to neighbour, and whole
 * lakes. */
static void
spread_upstream (const WwTerrain *terrain, guint8 *marked, int *queue, int length)
{
  const int *downstream = terrain->cells.downstream;

  for (int i = 0; i < length; i++) {
    int cell = queue[i];
    gboolean is_lake = ww_terrain_is_lake (terrain, cell);

    WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
      int below = downstream[side->cell];

      if (!marked[side->cell] && (below == cell || (is_lake && below != WW_NONE &&
                                                    ww_terrain_is_lake (terrain, side->cell)))) {
        marked[side->cell] = TRUE;
        queue[length++] = side->cell;
      }
    }
  }
}

void
ww_mark_upstream (const WwTerrain *terrain, guint8 *marked)
{
  const int *downstream = terrain->cells.downstream;
  g_autofree int *queue = g_new (int, terrain->mesh->n_cells);
  int length = 0;

  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked)
    queue[length++] = cell;
  while (length > 0) {
    spread_upstream (terrain, marked, queue, length);
    length = 0;
    /* Imported worlds have cells that drain to one that is no neighbour. */
    WW_FOR_EACH_LABELLED (cell, terrain->mesh, downstream)
    if (marked[downstream[cell]] && !marked[cell])
      marked[queue[length++] = cell] = TRUE;
  }
}

void
ww_mark_downstream (const WwTerrain *terrain, guint8 *marked)
{
  const int *downstream = terrain->cells.downstream;

  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked)
    for (int below = downstream[cell]; below != WW_NONE && !marked[below];
         below = downstream[below])
      marked[below] = TRUE;
}

/* The share that runs off follows a curve of Budyko's kind: next to none where the air could take
 * far more than falls, and nearly all where it is the other way round. */
float
ww_runoff (const WwMap *map, int cell)
{
  const WwTerrain *terrain = map->ground.terrain;
  float rain = terrain->cells.precipitation[cell];
  float share = rain / (rain + ww_evaporation (terrain->cells.temperature[cell]));

  if (ww_biome_is_desert (terrain->cells.painted_biome[cell]))
    share *= DESERT_RUNOFF;
  return rain * share * terrain->mesh->areas[cell] * ww_square ((float) map->info->scale) *
         MM_KM2_TO_M3S;
}

/* The greatest size that the drawn river at @cell is given from there down. */
static float
find_full_size (const WwTerrain *terrain, int cell)
{
  int river = terrain->cells.river[cell];
  float full = 0;

  for (; cell != WW_NONE && terrain->cells.river[cell] == river &&
         ww_terrain_has_drawn_river (terrain, cell);
       cell = terrain->cells.downstream[cell])
    full = ww_max (full, terrain->cells.river_size[cell]);
  return full;
}

/* A drawn river reaches its full size sooner if it takes in a large tributary, but grows no more.
 */
static void
hold_drawn_size (const WwMap *map, int cell, float *flow)
{
  const WwTerrain *terrain = map->ground.terrain;
  float unit = (float) map->thresholds->river_flow;

  if (ww_terrain_has_drawn_river (terrain, cell) && ww_terrain_is_land (terrain, cell))
    flow[cell] = ww_clamp (flow[cell], terrain->cells.river_size[cell] * unit,
                           find_full_size (terrain, cell) * unit);
}

/* Sums the runoff of @map into the marked cells of @flow. */
static void
sum_runoff (const WwMap *map, const guint8 *marked, float *flow)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const int *downstream = terrain->cells.downstream;
  g_autofree int *feeders_left = g_new0 (int, terrain->mesh->n_cells);

  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked) {
    flow[cell] = ww_terrain_is_sea (terrain, cell)
                     ? 0
                     : ww_runoff (map, cell) / (float) map->thresholds->flow_unit +
                           terrain->cells.spring[cell] * (float) map->thresholds->river_flow;
    if (downstream[cell] != WW_NONE)
      feeders_left[downstream[cell]]++;
  }
  WW_FOR_EACH_LABELLED (cell, terrain->mesh, downstream)
  if (marked[downstream[cell]] && !marked[cell] && !ww_terrain_is_sea (terrain, downstream[cell]))
    flow[downstream[cell]] += flow[cell];

  WW_FOR_EACH_MARKED (start, terrain->mesh, marked) {
    for (int cell = start; feeders_left[cell] == 0; cell = downstream[cell]) {
      int below = downstream[cell];

      feeders_left[cell] = -1;
      hold_drawn_size (map, cell, flow);
      if (below == WW_NONE || !marked[below])
        break;
      feeders_left[below]--;
      if (!ww_terrain_is_sea (terrain, below))
        flow[below] += flow[cell];
    }
  }
}

void
ww_accumulate_flow (WwMap *map, const guint8 *marked)
{
  g_return_if_fail (map != NULL);

  sum_runoff (map, marked, ww_map_edit_column (map, WW_COLUMN_FLOW));
}

typedef struct {
  const WwMap *maps[2];
  float *flows[2];
  const guint8 *all;
} Gauging;

static void
gauge (int begin, int end, gpointer data)
{
  const Gauging *ctx = data;

  for (int i = begin; i < end; i++)
    sum_runoff (ctx->maps[i], ctx->all, ctx->flows[i]);
}

void
ww_shift_flow (WwMap *map, const WwMap *before)
{
  g_return_if_fail (map != NULL && before != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float *flow = ww_map_edit_column (map, WW_COLUMN_FLOW);
  g_autofree guint8 *all = ww_mesh_mark_all (mesh);
  g_autofree float *now = g_new (float, mesh->n_cells), *then = g_new (float, mesh->n_cells);

  ww_parallel_for (2, 1, gauge,
                   &(Gauging){ .maps = { map, before }, .flows = { now, then }, .all = all });
  /* A loss is applied as a share, because the simulation may lose more water than the cell ever
   * had. */
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (now[cell] < then[cell])
      flow[cell] *= now[cell] / then[cell];
    else
      flow[cell] += now[cell] - then[cell];
    hold_drawn_size (map, cell, flow);
  }
}

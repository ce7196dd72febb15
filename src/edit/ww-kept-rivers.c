#include "edit/ww-kept-rivers.h"

#include "base/ww-noise.h"
#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-rivers.h"

#define TRESPASS 30.f /* times the usual cost, for a step on ground that has not changed */
#define WINDING 6.f   /* cells of the mesh, from one bend to the next */
#define CLIMB 150.f   /* steps that a rise of the whole range of elevation counts as */

float
ww_measure_river_step (const WwMap *map, guint32 seed, int from, const WwSide *side)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwPoint p = terrain->mesh->sites[side->cell];
  float scale = 1 / (WINDING * terrain->mesh->spacing);
  float rise = terrain->cells.elevation[side->cell] - terrain->cells.elevation[from];

  return side->distance * ww_exp (1.5f * ww_noise (seed, p.x * scale, p.y * scale)) +
         (ww_terrain_is_land (terrain, from) ? CLIMB * terrain->mesh->spacing * ww_max (rise, 0)
                                             : 0);
}

static gboolean
drains_through (const WwTerrain *terrain, int from, int cell)
{
  while (from != WW_NONE && from != cell)
    from = terrain->cells.downstream[from];
  return from == cell;
}

void
ww_link_course (WwMap *map, int cell, int below)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  int end = below;

  ww_map_set_cell (map, WW_COLUMN_DOWNSTREAM, cell, below);
  if (!drains_through (terrain, below, cell))
    return;
  while (end != cell && !ww_terrain_is_lake (terrain, end))
    end = terrain->cells.downstream[end];
  ww_map_set_cell (map, WW_COLUMN_DOWNSTREAM, end, WW_NONE);
}

void
ww_carve_course (WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwCells *cells = &terrain->cells;

  for (int below;
       (below = cells->downstream[cell]) != WW_NONE && ww_terrain_is_land (terrain, cell) &&
       cells->elevation[below] > cells->elevation[cell];
       cell = below)
    ww_map_set_cell (map, WW_COLUMN_ELEVATION, below, cells->elevation[cell]);
}

static void
drown (WwMap *map, int cell)
{
  ww_rivers_release_cell (map, cell);
  ww_map_set_cell (map, WW_COLUMN_RIVER, cell, WW_NONE);
  if (!ww_terrain_is_sea (ww_map_get_terrain (map), cell))
    return;
  ww_map_set_cell (map, WW_COLUMN_DOWNSTREAM, cell, WW_NONE);
  ww_map_set_cell (map, WW_COLUMN_FLOW, cell, 0);
}

static void
drain_new_land (WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int lowest = cell;

  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (terrain->cells.elevation[side->cell] < terrain->cells.elevation[lowest])
      lowest = side->cell;
  ww_link_course (map, cell, lowest);
}

typedef struct {
  const WwMap *map;
  const guint8 *changed;
  int head;
  guint32 seed;
} Outfall;

static gboolean
is_outfall (const Outfall *ctx, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);

  if (ww_terrain_is_land (terrain, cell) && terrain->cells.river[cell] == WW_NONE)
    return terrain->mesh->on_frame[cell];
  return !drains_through (terrain, cell, ctx->head);
}

static float
cost_to_outfall (int from, const WwSide *side, int owner, gpointer data)
{
  const Outfall *ctx = data;
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);

  if (from != ctx->head && (!ww_terrain_is_land (terrain, from) ||
                            terrain->cells.river[from] != WW_NONE || terrain->mesh->on_frame[from]))
    return WW_IMPASSABLE;
  return ww_measure_river_step (ctx->map, ctx->seed, from, side) *
         (from == ctx->head || ctx->changed[from] ? 1 : TRESPASS);
}

/* The cheapest of the ends that @search has reached, or WW_NONE. */
static int
find_outfall (const Outfall *ctx, const WwSearch *search)
{
  int end = WW_NONE;

  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i];

    if (cell != ctx->head && (end == WW_NONE || search->cost[cell] < search->cost[end]) &&
        is_outfall (ctx, cell))
      end = cell;
  }
  return end;
}

/* The search is widened bit by bit, as the water is nearly always close by. */
static void
lead_on (WwMap *map, WwSearch *search, const guint8 *changed, int head)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  Outfall ctx = { map, changed, head, ww_map_noise_seed (map, "brush") };
  int end = WW_NONE;

  for (int steps = 32; end == WW_NONE && steps < 32 * terrain->mesh->n_cells; steps *= 4) {
    ww_search_reset (search);
    ww_search_add_source (search, head, 0, 0);
    ww_search_spread (search, (float) steps * terrain->mesh->spacing, cost_to_outfall, &ctx);
    end = find_outfall (&ctx, search);
  }
  if (end != WW_NONE && ww_terrain_is_land (terrain, end) && cells->river[end] == WW_NONE)
    ww_map_set_cell (map, WW_COLUMN_DOWNSTREAM, end, WW_NONE);
  for (int cell = end; cell != WW_NONE && cell != head; cell = search->previous[cell]) {
    if (ww_terrain_is_land (terrain, cell) && cells->river[cell] == WW_NONE) {
      ww_map_set_cell (map, WW_COLUMN_RIVER, cell, cells->river[head]);
      ww_map_set_cell (map, WW_COLUMN_FLOW, cell, cells->flow[head]);
    }
    ww_link_course (map, search->previous[cell], cell);
  }
}

/* The river at @cell runs downhill for as long as its course is new or on changed ground. */
static void
grade (WwMap *map, const WwTerrain *before, const guint8 *changed, int cell)
{
  const WwCells *cells = &ww_map_get_terrain (map)->cells;
  int below = cells->downstream[cell];

  if (cells->river[cell] != WW_NONE && below != WW_NONE &&
      (changed[cell] || changed[below] || below != before->cells.downstream[cell] ||
       before->cells.river[cell] == WW_NONE))
    ww_carve_course (map, cell);
}

void
ww_mend_rivers (WwMap *map, const WwMap *before, const guint8 *changed)
{
  g_return_if_fail (map != NULL && before != NULL && changed != NULL);

  const WwTerrain *now = ww_map_edit_terrain (map), *then = ww_map_get_terrain (before);
  g_autoptr (WwSearch) search = ww_search_new (now->mesh);
  g_autoptr (GArray) stranded = g_array_new (FALSE, FALSE, sizeof (int));
  int count = now->mesh->n_cells;

  for (int cell = 0; cell < count; cell++)
    if (changed[cell] && !ww_terrain_is_land (now, cell))
      drown (map, cell);
  for (int cell = 0; cell < count; cell++)
    if (changed[cell] && ww_terrain_is_land (now, cell) && !ww_terrain_is_land (then, cell) &&
        now->cells.downstream[cell] == WW_NONE)
      drain_new_land (map, cell);
  for (int cell = 0; cell < count; cell++) {
    int below = now->cells.downstream[cell];

    if (now->cells.river[cell] != WW_NONE && below != WW_NONE && changed[below] &&
        !ww_terrain_is_land (then, below) && ww_terrain_is_land (now, below) &&
        now->cells.river[below] == WW_NONE) {
      ww_map_set_cell (map, WW_COLUMN_DOWNSTREAM, cell, WW_NONE);
      g_array_append_val (stranded, cell);
    }
  }
  for (guint i = 0; i < stranded->len; i++)
    lead_on (map, search, changed, g_array_index (stranded, int, i));
  for (int cell = 0; cell < count; cell++)
    grade (map, then, changed, cell);
}

void
ww_restore_rivers (WwMap *map, const guint8 *marked)
{
  g_return_if_fail (map != NULL && marked != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);

  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked) {
    ww_rivers_release_cell (map, cell);
    ww_map_set_cell (map, WW_COLUMN_DOWNSTREAM, cell, WW_NONE);
    ww_map_set_cell (map, WW_COLUMN_RIVER, cell, terrain->baseline.river[cell]);
    ww_map_set_cell (map, WW_COLUMN_FLOW, cell, terrain->baseline.flow[cell]);
  }
  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked)
    ww_link_course (map, cell, terrain->baseline.downstream[cell]);
}

/* Imported terrain has dry hollows, lakes on slopes and rivers that run uphill, all of which a
 * flood would put right. So the ground near the edit is flooded twice, as it was and as it is, and
 * water moves only by the difference. */
#include "simulate/ww-diversion.h"

#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-rerouting.h"

#define ROUNDING 3e-7f /* elevation; a few steps of a float near 1 */

typedef struct {
  WwMap *map;
  const WwTerrain *now, *then;
  const WwMesh *mesh;
  guint8 *near;       /* the edited cells that are or were land or lake, and their neighbours */
  guint8 *upstream;   /* all that drained through those */
  guint8 *open;       /* the part of that which is near enough to the edit */
  guint8 *flooded;    /* the part of that where the water's level may change */
  float *surface;     /* of the ground or the water, before the edit */
  float *water;       /* likewise, after it */
  WwFlood *old_flood; /* what the simulation makes of the ground before the edit */
  WwFlood *flood;     /* and after it */
} Diversion;

static void
diversion_clear (Diversion *ctx)
{
  g_free (ctx->near);
  g_free (ctx->upstream);
  g_free (ctx->open);
  g_free (ctx->flooded);
  g_free (ctx->surface);
  g_free (ctx->water);
  g_clear_pointer (&ctx->old_flood, ww_flood_free);
  g_clear_pointer (&ctx->flood, ww_flood_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Diversion, diversion_clear)

/* Returns FALSE if only the sea floor was edited, which moves no water. */
static gboolean
find_reach (Diversion *ctx, const guint8 *edited)
{
  const WwMesh *mesh = ctx->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  WwRect bounds = WW_RECT_EMPTY;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!edited[cell] ||
        (ww_terrain_is_sea (ctx->now, cell) && ww_terrain_is_sea (ctx->then, cell)))
      continue;
    ww_search_add_source (search, cell, 0, 0);
    bounds = ww_rect_include (bounds, mesh->sites[cell]);
    ctx->near[cell] = TRUE;
    WW_FOR_EACH_SIDE (side, mesh, cell)
      ctx->near[side->cell] = TRUE;
  }
  if (search->n_reached == 0)
    return FALSE;

  ww_search_spread (search, ww_length (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0), NULL, NULL);
  ctx->upstream = g_memdup2 (ctx->near, mesh->n_cells);
  ww_mark_upstream (ctx->then, ctx->upstream);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    ctx->open[cell] = ctx->upstream[cell] && (ctx->near[cell] || search->owner[cell] != WW_NONE);
  return TRUE;
}

/* Whether the edit has put the ground at @cell back as it was imported. */
static gboolean
is_restored (const Diversion *ctx, int cell)
{
  return ww_terrain_is_original (ctx->now, cell) && !ww_terrain_is_original (ctx->then, cell);
}

/* Whether @cell was lake, and the edit has neither painted it over nor lifted it out. */
static gboolean
stays_submerged (const Diversion *ctx, int cell)
{
  return ww_terrain_is_lake (ctx->then, cell) && ww_terrain_is_lake (ctx->now, cell) &&
         ctx->now->cells.elevation[cell] <=
             ww_max (ctx->surface[cell] - WW_LAKE_DEPTH,
                     ctx->then->cells.elevation[cell] + WW_LAKE_DEPTH);
}

/* Whether water was imported as ending at @cell, and nothing has happened to change that. */
static gboolean
is_sink (const Diversion *ctx, int cell)
{
  if (ctx->then->cells.downstream[cell] != WW_NONE)
    return FALSE;
  return stays_submerged (ctx, cell) || (ww_terrain_is_original (ctx->now, cell) &&
                                         ctx->now->baseline.downstream[cell] == WW_NONE);
}

typedef struct {
  float lowest_shore;
  gboolean is_fixed; /* it goes on beyond the open cells or into the sea, so it keeps its level */
} Lake;

static Lake *
survey_lakes (const Diversion *ctx, const WwPieces *pieces)
{
  Lake *lakes = g_new0 (Lake, pieces->count + 1);

  for (int i = 0; i < pieces->count; i++)
    lakes[i].lowest_shore = 1;
  for (int cell = 0; cell < ctx->mesh->n_cells; cell++) {
    if (pieces->of_cell[cell] == WW_NONE)
      continue;

    Lake *lake = &lakes[pieces->of_cell[cell]];

    lake->is_fixed |= !ctx->open[cell] || ww_terrain_find_sea_beside (ctx->then, cell) != WW_NONE;
    WW_FOR_EACH_SIDE (side, ctx->mesh, cell)
      if (pieces->of_cell[side->cell] == WW_NONE)
        lake->lowest_shore = ww_min (lake->lowest_shore, ctx->then->cells.elevation[side->cell]);
  }
  return lakes;
}

/* Finds where water stood before the edit, and where it may now rise or fall. */
static void
survey_water (const Diversion *ctx)
{
  g_autofree int *labels = g_new (int, ctx->mesh->n_cells);

  for (int cell = 0; cell < ctx->mesh->n_cells; cell++)
    labels[cell] = ww_terrain_is_lake (ctx->then, cell) ? 0 : WW_NONE;

  g_autoptr (WwPieces) pieces = ww_pieces_find (ctx->mesh, labels);
  g_autofree Lake *lakes = survey_lakes (ctx, pieces);

  for (int cell = 0; cell < ctx->mesh->n_cells; cell++) {
    int lake = pieces->of_cell[cell];

    ctx->surface[cell] = ctx->then->cells.elevation[cell];
    if (lake != WW_NONE)
      ctx->surface[cell] = ww_max (ctx->surface[cell], lakes[lake].lowest_shore);
    else if (ww_terrain_is_sea (ctx->then, cell))
      ctx->surface[cell] = ww_max (ctx->surface[cell], (float) ctx->map->thresholds->sea_level);

    ctx->flooded[cell] = ctx->open[cell] && !is_sink (ctx, cell) &&
                         !(stays_submerged (ctx, cell) && lakes[lake].is_fixed) &&
                         !(ww_terrain_is_lake (ctx->now, cell) && is_restored (ctx, cell));
  }
}

/* This flood has a level for every cell. */
static WwFlood *
flood_terrain (const Diversion *ctx, const WwTerrain *terrain)
{
  float *ground = g_memdup2 (terrain->cells.elevation, ctx->mesh->n_cells * sizeof *ground);
  g_autofree guint8 *flooded = g_memdup2 (ctx->flooded, ctx->mesh->n_cells);

  for (int cell = 0; cell < ctx->mesh->n_cells; cell++) {
    if (ww_terrain_is_sea (terrain, cell)) {
      flooded[cell] = FALSE;
      ground[cell] = ww_max (ground[cell], (float) ctx->map->thresholds->sea_level);
    } else if (!flooded[cell] && stays_submerged (ctx, cell)) {
      ground[cell] = ctx->surface[cell];
    }
  }

  WwFlood *flood = ww_flood_new (ctx->mesh, ground, flooded, ww_map_noise_seed (ctx->map, "flats"));

  for (int i = 0; i < flood->count; i++)
    ground[flood->order[i]] = flood->level[flood->order[i]];
  g_free (flood->level);
  flood->level = ground;
  return flood;
}

/* How much deeper the simulation would make the water at @cell than it is known to be. */
static float
measure_excess (const Diversion *ctx, int cell)
{
  if (is_restored (ctx, cell))
    return ctx->flood->level[cell] - ctx->now->cells.elevation[cell];
  return ww_min (ctx->flood->level[cell], ctx->old_flood->level[cell]) - ctx->surface[cell];
}

/* Whether the edit has opened a lower way out of the lake at @cell. */
static gboolean
is_drained (const Diversion *ctx, int cell)
{
  return ctx->flood->level[cell] <
         ww_min (ctx->old_flood->level[cell], ctx->surface[cell]) - WW_LAKE_DEPTH;
}

/* Floods the ground as it is now. From each pond it then subtracts the depth that the simulation
 * overestimated before the edit. */
static void
find_water (Diversion *ctx)
{
  const float *elevation = ctx->now->cells.elevation;
  g_autofree int *labels = ww_mesh_new_labels (ctx->mesh);

  g_clear_pointer (&ctx->flood, ww_flood_free);
  ctx->flood = flood_terrain (ctx, ctx->now);

  const WwFlood *flood = ctx->flood;

  for (int i = 0; i < flood->count; i++)
    if (flood->level[flood->order[i]] > elevation[flood->order[i]])
      labels[flood->order[i]] = 0;

  g_autoptr (WwPieces) ponds = ww_pieces_find (ctx->mesh, labels);
  g_autofree float *excess = g_new0 (float, ponds->count + 1);

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i], pond = ponds->of_cell[cell];

    if (pond != WW_NONE)
      excess[pond] = ww_max (excess[pond], measure_excess (ctx, cell));
  }

  memcpy (ctx->water, flood->level, ctx->mesh->n_cells * sizeof *ctx->water);
  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i], pond = ponds->of_cell[cell];

    if (pond != WW_NONE && flood->level[cell] - excess[pond] > elevation[cell] + ROUNDING)
      ctx->water[cell] -= excess[pond];
    else
      ctx->water[cell] = elevation[cell];
    if (stays_submerged (ctx, cell) && !is_drained (ctx, cell))
      ctx->water[cell] = ww_max (ctx->water[cell], ctx->surface[cell]);
  }
}

/* Whether the step from @cell to @below now climbs where it did not, or much more than it did. */
static gboolean
is_obstructed (const Diversion *ctx, int cell, int below)
{
  float climb = ctx->surface[below] - ctx->surface[cell];

  return ctx->water[below] - ctx->water[cell] > (climb >= 0 ? climb + WW_LAKE_DEPTH : ROUNDING);
}

static gboolean
keeps_course (const Diversion *ctx, int cell)
{
  int below = ctx->then->cells.downstream[cell];

  if (below == WW_NONE || is_obstructed (ctx, cell, below))
    return FALSE;
  return ctx->then->cells.river[cell] != WW_NONE || stays_submerged (ctx, cell) ||
         !ctx->near[cell] ||
         ww_flood_steepest (ctx->flood, ctx->mesh, cell) ==
             ww_flood_steepest (ctx->old_flood, ctx->mesh, cell);
}

/* Whether paint was erased at or beside @cell, so that it can have its imported course back. */
static gboolean
regains_course (const Diversion *ctx, int cell)
{
  int below = ctx->now->baseline.downstream[cell];
  gboolean restored = is_restored (ctx, cell);

  WW_FOR_EACH_SIDE (side, ctx->mesh, cell)
    restored |= is_restored (ctx, side->cell);
  return restored && ww_terrain_is_original (ctx->now, cell) &&
         (below == WW_NONE || ww_terrain_is_original (ctx->now, below));
}

static void
find_courses (const Diversion *ctx)
{
  int *downstream = ww_map_edit_column (ctx->map, WW_COLUMN_DOWNSTREAM);
  g_autofree guint8 *grip = g_new0 (guint8, ctx->mesh->n_cells);

  for (int cell = 0; cell < ctx->mesh->n_cells; cell++) {
    if (!ctx->upstream[cell])
      continue;
    downstream[cell] = ctx->then->cells.downstream[cell];
    if (ww_terrain_is_sea (ctx->now, cell)) {
      downstream[cell] = WW_NONE;
    } else if (ctx->open[cell] && ctx->now->cells.channel[cell] != WW_NONE) {
      downstream[cell] = ctx->now->cells.channel[cell];
      grip[cell] = WW_COURSE_HELD;
    } else if (!ctx->open[cell] || is_sink (ctx, cell)) {
      grip[cell] = WW_COURSE_FIXED;
    } else if (regains_course (ctx, cell)) {
      downstream[cell] = ctx->now->baseline.downstream[cell];
      grip[cell] = WW_COURSE_HELD;
    } else {
      grip[cell] = keeps_course (ctx, cell) ? WW_COURSE_HELD : WW_COURSE_LOOSE;
    }
  }
  ww_reroute (ctx->mesh, ctx->flood->level, grip, downstream);
}

/* Lowers the course below @from until water runs off at @level. Returns whether it had to. */
static gboolean
cut_course (const Diversion *ctx, int from, float level, gboolean beyond_reach)
{
  const int *downstream = ctx->now->cells.downstream;
  float *elevation = ww_map_edit_column (ctx->map, WW_COLUMN_ELEVATION);
  float lowest = (float) ctx->map->thresholds->sea_level;
  gboolean cut = FALSE;
  int end = from;

  while (end != WW_NONE && (ctx->flooded[end] || ww_terrain_is_land (ctx->now, end)))
    end = downstream[end];
  if (end != WW_NONE)
    lowest = ww_max (lowest, ctx->water[end]);

  for (int cell = downstream[from]; cell != end && (beyond_reach || ctx->open[cell]);
       cell = downstream[cell]) {
    level = ww_max (level - WW_OUTLET_FALL, lowest);
    if (ctx->water[cell] <= level || ww_terrain_is_sea (ctx->now, cell))
      break;
    ctx->water[cell] = level;
    elevation[cell] = ww_min (elevation[cell], level);
    cut = TRUE;
  }
  return cut;
}

/* Cuts a way out for painted land that would drown, and for water that used to run downhill and is
 * now held back by more than its lake may rise. Returns whether there was any. */
static gboolean
cut_outlets (const Diversion *ctx)
{
  gboolean cut = FALSE;

  for (int i = 0; i < ctx->flood->count; i++) {
    int cell = ctx->flood->order[i], below = ctx->now->cells.downstream[cell];
    int was_below = ctx->then->cells.downstream[cell];
    float ground = ctx->now->cells.elevation[cell];

    if (ww_terrain_is_painted_land (ctx->now, cell) && ctx->water[cell] - ground > WW_SILT_DEPTH)
      cut |= cut_course (ctx, cell, ground, TRUE);
    else if (below != WW_NONE && was_below != WW_NONE && !regains_course (ctx, cell) &&
             ctx->surface[was_below] < ctx->surface[cell] && ctx->water[below] > ctx->water[cell])
      cut |= cut_course (ctx, cell, ctx->water[cell], FALSE);
  }
  return cut;
}

static void
settle_water (const Diversion *ctx)
{
  const WwFlood *flood = ctx->flood;

  /* An imported lake need not have any depth. */
  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i];

    if (stays_submerged (ctx, cell) && !is_drained (ctx, cell))
      ctx->water[cell] =
          ww_max (ctx->water[cell], ctx->now->cells.elevation[cell] + 2 * WW_LAKE_DEPTH);
  }
  ww_fill_hollows (ctx->map,
                   &(WwFlood){ .level = ctx->water, .order = flood->order, .count = flood->count });
}

static gboolean
climbs (const WwCells *cells, int cell, int below)
{
  return cells->downstream[cell] == below && !ww_landform_is_water (cells->landform[cell]) &&
         cells->elevation[below] > cells->elevation[cell];
}

/* A step may run uphill only if it did so before the edit, or is just as it was imported. */
static gboolean
climbs_anew (const Diversion *ctx, int cell)
{
  int below = ctx->now->cells.downstream[cell];

  if (below == WW_NONE || !climbs (&ctx->now->cells, cell, below) ||
      climbs (&ctx->then->cells, cell, below))
    return FALSE;
  return !climbs (&ctx->now->baseline, cell, below) || !ww_terrain_is_original (ctx->now, cell) ||
         !ww_terrain_is_original (ctx->now, below);
}

/* Water that has found a new way out of a dry hollow wears that way down. */
static void
wear_down_climbs (const Diversion *ctx)
{
  float *elevation = ww_map_edit_column (ctx->map, WW_COLUMN_ELEVATION);
  const int *downstream = ctx->now->cells.downstream;

  for (int start = 0; start < ctx->mesh->n_cells; start++)
    for (int cell = start; climbs_anew (ctx, cell); cell = downstream[cell])
      elevation[downstream[cell]] = elevation[cell];
}

void
ww_divert_water (WwMap *map, const WwTerrain *before, const guint8 *edited)
{
  g_return_if_fail (map != NULL && before != NULL && edited != NULL);
  g_return_if_fail (ww_map_get_terrain (map)->mesh == before->mesh);

  int count = before->mesh->n_cells;
  g_auto (Diversion) ctx = { .map = map,
                             .now = ww_map_edit_terrain (map),
                             .then = before,
                             .mesh = before->mesh,
                             .near = g_new0 (guint8, count),
                             .open = g_new (guint8, count),
                             .flooded = g_new (guint8, count),
                             .surface = g_new0 (float, count),
                             .water = g_new (float, count) };

  if (!find_reach (&ctx, edited))
    return;
  survey_water (&ctx);
  ctx.old_flood = flood_terrain (&ctx, before);
  find_water (&ctx);
  find_courses (&ctx);
  if (cut_outlets (&ctx)) {
    find_water (&ctx);
    find_courses (&ctx);
  }
  settle_water (&ctx);
  wear_down_climbs (&ctx);
}

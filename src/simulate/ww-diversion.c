/* Imported terrain has dry hollows, lakes on slopes and rivers that run uphill, all of which a
 * flood would put right. So the ground near the edit is flooded twice, as it was and as it is, and
 * water moves only by the difference. */
#include "simulate/ww-diversion.h"

#include "geometry/ww-search.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-rerouting.h"
#include "simulate/ww-survey.h"

#define ROUNDING 3e-7f /* elevation; a few steps of a float near 1 */

typedef struct {
  WwMap *map;
  const WwTerrain *now, *then;
  const WwMesh *mesh;
  guint8 *near;       /* the edited cells that are or were land or lake, and their neighbours */
  guint8 *upstream;   /* all that drained through those */
  guint8 *open;       /* the part of that which is within the edit's reach */
  guint8 *flooded;    /* the part of that where the water's level may change */
  float *surface;     /* of the ground or the water, before the edit */
  float *water;       /* likewise, after it */
  WwFlood *old_flood; /* what the model makes of the ground before the edit */
  WwFlood *flood;     /* and after it */
} Diversion;

static void
diversion_clear (Diversion *job)
{
  g_free (job->near);
  g_free (job->upstream);
  g_free (job->open);
  g_free (job->flooded);
  g_free (job->surface);
  g_free (job->water);
  g_clear_pointer (&job->old_flood, ww_flood_free);
  g_clear_pointer (&job->flood, ww_flood_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Diversion, diversion_clear)

/* Returns FALSE if only the sea floor was edited, which moves no water. */
static gboolean
find_reach (Diversion *job, const guint8 *edited)
{
  const WwMesh *mesh = job->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  WwRect bounds = WW_RECT_EMPTY;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!edited[cell] ||
        (ww_terrain_is_sea (job->now, cell) && ww_terrain_is_sea (job->then, cell)))
      continue;
    ww_search_add_source (search, cell, 0, 0);
    bounds = ww_rect_include (bounds, mesh->sites[cell]);
    job->near[cell] = TRUE;
    WW_FOR_EACH_SIDE (side, mesh, cell)
      job->near[side->cell] = TRUE;
  }
  if (search->n_reached == 0)
    return FALSE;

  ww_search_spread (search, ww_length (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0), NULL, NULL);
  job->upstream = g_memdup2 (job->near, mesh->n_cells);
  ww_mark_upstream (job->then, job->upstream);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    job->open[cell] = job->upstream[cell] && (job->near[cell] || search->owner[cell] != WW_NONE);
  return TRUE;
}

/* Whether the edit has put the ground at @cell back as it was imported. */
static gboolean
is_restored (const Diversion *job, int cell)
{
  return ww_terrain_is_original (job->now, cell) && !ww_terrain_is_original (job->then, cell);
}

/* Whether @cell was lake, and the edit has neither painted it over nor lifted it out. */
static gboolean
stays_submerged (const Diversion *job, int cell)
{
  return ww_terrain_is_lake (job->then, cell) && ww_terrain_is_lake (job->now, cell) &&
         job->now->cells.elevation[cell] <=
             ww_max (job->surface[cell] - WW_LAKE_DEPTH,
                     job->then->cells.elevation[cell] + WW_LAKE_DEPTH);
}

/* Whether water was imported as ending at @cell, and nothing has happened to change that. */
static gboolean
is_sink (const Diversion *job, int cell)
{
  if (job->then->cells.downstream[cell] != WW_NONE)
    return FALSE;
  return stays_submerged (job, cell) || (ww_terrain_is_original (job->now, cell) &&
                                         job->now->baseline.downstream[cell] == WW_NONE);
}

typedef struct {
  float lowest_shore;
  gboolean is_fixed; /* it goes on beyond the edit's reach or into the sea, so it keeps its level */
} Lake;

static Lake *
survey_lakes (const Diversion *job, const WwPieces *pieces)
{
  Lake *lakes = g_new0 (Lake, pieces->count + 1);

  for (int i = 0; i < pieces->count; i++)
    lakes[i].lowest_shore = 1;
  for (int cell = 0; cell < job->mesh->n_cells; cell++) {
    if (pieces->of_cell[cell] == WW_NONE)
      continue;

    Lake *lake = &lakes[pieces->of_cell[cell]];

    lake->is_fixed |= !job->open[cell] || ww_terrain_find_sea_beside (job->then, cell) != WW_NONE;
    WW_FOR_EACH_SIDE (side, job->mesh, cell)
      if (pieces->of_cell[side->cell] == WW_NONE)
        lake->lowest_shore = ww_min (lake->lowest_shore, job->then->cells.elevation[side->cell]);
  }
  return lakes;
}

/* Finds where water stood before the edit, and where it may now rise or fall. */
static void
survey_water (const Diversion *job)
{
  g_autofree int *labels = g_new (int, job->mesh->n_cells);

  for (int cell = 0; cell < job->mesh->n_cells; cell++)
    labels[cell] = ww_terrain_is_lake (job->then, cell) ? 0 : WW_NONE;

  g_autoptr (WwPieces) pieces = ww_pieces_find (job->mesh, labels);
  g_autofree Lake *lakes = survey_lakes (job, pieces);

  for (int cell = 0; cell < job->mesh->n_cells; cell++) {
    int lake = pieces->of_cell[cell];

    job->surface[cell] = job->then->cells.elevation[cell];
    if (lake != WW_NONE)
      job->surface[cell] = ww_max (job->surface[cell], lakes[lake].lowest_shore);
    else if (ww_terrain_is_sea (job->then, cell))
      job->surface[cell] = ww_max (job->surface[cell], (float) job->map->thresholds->sea_level);

    job->flooded[cell] = job->open[cell] && !is_sink (job, cell) &&
                         !(stays_submerged (job, cell) && lakes[lake].is_fixed) &&
                         !(ww_terrain_is_lake (job->now, cell) && is_restored (job, cell));
  }
}

static WwFlood *
flood_terrain (const Diversion *job, const WwTerrain *terrain)
{
  g_autofree float *ground =
      g_memdup2 (terrain->cells.elevation, job->mesh->n_cells * sizeof *ground);
  g_autofree guint8 *flooded = g_memdup2 (job->flooded, job->mesh->n_cells);

  for (int cell = 0; cell < job->mesh->n_cells; cell++) {
    if (ww_terrain_is_sea (terrain, cell)) {
      flooded[cell] = FALSE;
      ground[cell] = ww_max (ground[cell], (float) job->map->thresholds->sea_level);
    } else if (!flooded[cell] && stays_submerged (job, cell)) {
      ground[cell] = job->surface[cell];
    }
  }
  return ww_flood_new (job->mesh, ground, flooded, ww_map_noise_seed (job->map, "flats"));
}

/* How much deeper the model would have the water at @cell than it is known to be. */
static float
measure_excess (const Diversion *job, int cell)
{
  if (is_restored (job, cell))
    return job->flood->level[cell] - job->now->cells.elevation[cell];
  return ww_min (job->flood->level[cell], job->old_flood->level[cell]) - job->surface[cell];
}

/* Whether the edit has opened a lower way out of the lake at @cell. */
static gboolean
is_drained (const Diversion *job, int cell)
{
  return job->flood->level[cell] <
         ww_min (job->old_flood->level[cell], job->surface[cell]) - WW_LAKE_DEPTH;
}

/* Floods the ground as it is now, and takes off each pond what the model had too much of before. */
static void
find_water (Diversion *job)
{
  const float *elevation = job->now->cells.elevation;
  g_autofree int *labels = ww_mesh_new_labels (job->mesh);

  g_clear_pointer (&job->flood, ww_flood_free);
  job->flood = flood_terrain (job, job->now);

  const WwFlood *flood = job->flood;

  for (int i = 0; i < flood->count; i++)
    if (flood->level[flood->order[i]] > elevation[flood->order[i]])
      labels[flood->order[i]] = 0;

  g_autoptr (WwPieces) ponds = ww_pieces_find (job->mesh, labels);
  g_autofree float *excess = g_new0 (float, ponds->count + 1);

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i], pond = ponds->of_cell[cell];

    if (pond != WW_NONE)
      excess[pond] = ww_max (excess[pond], measure_excess (job, cell));
  }

  memcpy (job->water, flood->level, job->mesh->n_cells * sizeof *job->water);
  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i], pond = ponds->of_cell[cell];

    if (pond != WW_NONE && flood->level[cell] - excess[pond] > elevation[cell] + ROUNDING)
      job->water[cell] -= excess[pond];
    else
      job->water[cell] = elevation[cell];
    if (stays_submerged (job, cell) && !is_drained (job, cell))
      job->water[cell] = ww_max (job->water[cell], job->surface[cell]);
  }
}

/* Whether the step from @cell to @below now climbs where it did not, or much more than it did. */
static gboolean
is_obstructed (const Diversion *job, int cell, int below)
{
  float climb = job->surface[below] - job->surface[cell];

  return job->water[below] - job->water[cell] > (climb >= 0 ? climb + WW_LAKE_DEPTH : ROUNDING);
}

static gboolean
keeps_course (const Diversion *job, int cell)
{
  int below = job->then->cells.downstream[cell];

  if (below == WW_NONE || is_obstructed (job, cell, below))
    return FALSE;
  return job->then->cells.river[cell] != WW_NONE || stays_submerged (job, cell) ||
         !job->near[cell] ||
         ww_flood_steepest (job->flood, job->mesh, cell) ==
             ww_flood_steepest (job->old_flood, job->mesh, cell);
}

/* Whether paint was erased at or beside @cell, so that it can have its imported course back. */
static gboolean
regains_course (const Diversion *job, int cell)
{
  int below = job->now->baseline.downstream[cell];
  gboolean restored = is_restored (job, cell);

  WW_FOR_EACH_SIDE (side, job->mesh, cell)
    restored |= is_restored (job, side->cell);
  return restored && ww_terrain_is_original (job->now, cell) &&
         (below == WW_NONE || ww_terrain_is_original (job->now, below));
}

static void
find_courses (const Diversion *job)
{
  int *downstream = ww_map_edit_column (job->map, WW_COLUMN_DOWNSTREAM);
  g_autofree guint8 *grip = g_new0 (guint8, job->mesh->n_cells);

  for (int cell = 0; cell < job->mesh->n_cells; cell++) {
    if (!job->upstream[cell])
      continue;
    downstream[cell] = job->then->cells.downstream[cell];
    if (ww_terrain_is_sea (job->now, cell)) {
      downstream[cell] = WW_NONE;
    } else if (!job->open[cell] || is_sink (job, cell)) {
      grip[cell] = WW_COURSE_FIXED;
    } else if (regains_course (job, cell)) {
      downstream[cell] = job->now->baseline.downstream[cell];
      grip[cell] = WW_COURSE_HELD;
    } else {
      grip[cell] = keeps_course (job, cell) ? WW_COURSE_HELD : WW_COURSE_LOOSE;
    }
  }
  ww_reroute (job->mesh, job->flood->level, grip, downstream);
}

/* Lowers the course below @from until water runs off at @level. Returns whether it had to. */
static gboolean
cut_course (const Diversion *job, int from, float level, gboolean beyond_reach)
{
  const int *downstream = job->now->cells.downstream;
  float *elevation = ww_map_edit_column (job->map, WW_COLUMN_ELEVATION);
  float lowest = (float) job->map->thresholds->sea_level;
  gboolean cut = FALSE;
  int end = from;

  while (end != WW_NONE && (job->flooded[end] || ww_terrain_is_land (job->now, end)))
    end = downstream[end];
  if (end != WW_NONE)
    lowest = ww_max (lowest, job->water[end]);

  for (int cell = downstream[from]; cell != end && (beyond_reach || job->open[cell]);
       cell = downstream[cell]) {
    level = ww_max (level - WW_OUTLET_FALL, lowest);
    if (job->water[cell] <= level || ww_terrain_is_sea (job->now, cell))
      break;
    job->water[cell] = level;
    elevation[cell] = ww_min (elevation[cell], level);
    cut = TRUE;
  }
  return cut;
}

/* Cuts a way out for painted land that would drown, and for water that used to run downhill and is
 * now held back by more than its lake may rise. Returns whether there was any. */
static gboolean
cut_outlets (const Diversion *job)
{
  gboolean cut = FALSE;

  for (int i = 0; i < job->flood->count; i++) {
    int cell = job->flood->order[i], below = job->now->cells.downstream[cell];
    int was_below = job->then->cells.downstream[cell];
    float ground = job->now->cells.elevation[cell];

    if (ww_terrain_is_painted_land (job->now, cell) && job->water[cell] - ground > WW_SILT_DEPTH)
      cut |= cut_course (job, cell, ground, TRUE);
    else if (below != WW_NONE && was_below != WW_NONE && !regains_course (job, cell) &&
             job->surface[was_below] < job->surface[cell] && job->water[below] > job->water[cell])
      cut |= cut_course (job, cell, job->water[cell], FALSE);
  }
  return cut;
}

static void
settle_water (const Diversion *job)
{
  const WwFlood *flood = job->flood;

  /* An imported lake need not have any depth. */
  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i];

    if (stays_submerged (job, cell) && !is_drained (job, cell))
      job->water[cell] =
          ww_max (job->water[cell], job->now->cells.elevation[cell] + 2 * WW_LAKE_DEPTH);
  }
  ww_fill_hollows (job->map,
                   &(WwFlood){ .level = job->water, .order = flood->order, .count = flood->count });
}

static gboolean
climbs (const WwCells *cells, int cell, int below)
{
  return cells->downstream[cell] == below && !ww_landform_is_water (cells->landform[cell]) &&
         cells->elevation[below] > cells->elevation[cell];
}

/* A step may run uphill only if it did so before the edit, or is just as it was imported. */
static gboolean
climbs_anew (const Diversion *job, int cell)
{
  int below = job->now->cells.downstream[cell];

  if (below == WW_NONE || !climbs (&job->now->cells, cell, below) ||
      climbs (&job->then->cells, cell, below))
    return FALSE;
  return !climbs (&job->now->baseline, cell, below) || !ww_terrain_is_original (job->now, cell) ||
         !ww_terrain_is_original (job->now, below);
}

/* Water that has found a new way out of a dry hollow wears that way down. */
static void
wear_down_climbs (const Diversion *job)
{
  float *elevation = ww_map_edit_column (job->map, WW_COLUMN_ELEVATION);
  const int *downstream = job->now->cells.downstream;

  for (int start = 0; start < job->mesh->n_cells; start++)
    for (int cell = start; climbs_anew (job, cell); cell = downstream[cell])
      elevation[downstream[cell]] = elevation[cell];
}

void
ww_divert_water (WwMap *map, const WwTerrain *before, const guint8 *edited)
{
  g_return_if_fail (map != NULL && before != NULL && edited != NULL);
  g_return_if_fail (ww_map_get_terrain (map)->mesh == before->mesh);

  int count = before->mesh->n_cells;
  g_auto (Diversion) job = { .map = map,
                             .now = ww_map_edit_terrain (map),
                             .then = before,
                             .mesh = before->mesh,
                             .near = g_new0 (guint8, count),
                             .open = g_new (guint8, count),
                             .flooded = g_new (guint8, count),
                             .surface = g_new (float, count),
                             .water = g_new (float, count) };

  if (!find_reach (&job, edited))
    return;
  survey_water (&job);
  job.old_flood = flood_terrain (&job, before);
  find_water (&job);
  find_courses (&job);
  if (cut_outlets (&job)) {
    find_water (&job);
    find_courses (&job);
  }
  settle_water (&job);
  wear_down_climbs (&job);
}

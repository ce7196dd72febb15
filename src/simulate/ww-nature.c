/* Edits stay local because climate and classes change by the difference between the simulation's
 * results after and before the edit. They are not set to the new results. That also suits imported
 * worlds, whose own climate the simulation would not reproduce. */
#include "simulate/ww-nature.h"

#include "base/ww-parallel.h"
#include "geometry/ww-marks.h"
#include "simulate/ww-classify.h"
#include "simulate/ww-diversion.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-features.h"
#include "simulate/ww-rivers.h"
#include "simulate/ww-stages.h"
#include "simulate/ww-weather-change.h"

typedef struct {
  WwMap *map;
  const WwMap *before;
  const WwTerrain *now, *then;
  int n_cells;
  gboolean imported; /* its shores and rivers are facts, which the simulation would not reproduce */
  guint8 *edited;    /* the ground here is not what it was */
  guint8 *changed;   /* the ground or the weather is not */
  guint8 *rewatered; /* what the user has said about the water here is not */
  WwCoarseTerrain *coarse_now, *coarse_then;
  const guint8 *near;  /* the edited cells and their neighbours */
  const guint8 *moved; /* the shore has moved here; NULL if it has nowhere */
} Change;

static void
change_clear (Change *change)
{
  g_free (change->edited);
  g_free (change->changed);
  g_free (change->rewatered);
  g_clear_pointer (&change->coarse_now, ww_coarse_terrain_free);
  g_clear_pointer (&change->coarse_then, ww_coarse_terrain_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, change_clear)

static gboolean
mark_differences (const Change *change, WwColumn column, guint8 *marked)
{
  return ww_terrain_mark_differences (change->now, change->then, column, marked);
}

static gboolean
mark_edited (const Change *change)
{
  gboolean any = mark_differences (change, WW_COLUMN_ELEVATION, change->edited);

  any |= mark_differences (change, WW_COLUMN_LANDFORM, change->edited);
  any |= mark_differences (change, WW_COLUMN_PAINTED_LANDFORM, change->edited);
  any |= mark_differences (change, WW_COLUMN_SPRING, change->edited);
  any |= mark_differences (change, WW_COLUMN_CHANNEL, change->edited);
  return any;
}

static gboolean
mark_rewatered (const Change *change)
{
  const guint8 *now = change->now->cells.painted_biome, *then = change->then->cells.painted_biome;
  g_autoptr (GArray) painted =
      ww_column_compare (WW_COLUMN_PAINTED_BIOME, now, then, change->n_cells);
  gboolean any = mark_differences (change, WW_COLUMN_RIVER_SIZE, change->rewatered);

  for (guint i = 0; i < painted->len; i++) {
    int cell = g_array_index (painted, int, i);

    if (ww_biome_is_desert (now[cell]) != ww_biome_is_desert (then[cell]))
      any = change->rewatered[cell] = TRUE;
  }
  return any;
}

static void
drown_drawn_rivers (const Change *change)
{
  WW_FOR_EACH_MARKED (cell, change->now->mesh, change->edited)
    if (ww_terrain_has_drawn_river (change->now, cell) && !ww_terrain_is_land (change->now, cell))
      ww_rivers_release_cell (change->map, cell);
}

static Change
change_begin (WwMap *map, const WwMap *before)
{
  const WwTerrain *now = ww_map_edit_terrain (map);
  const WwTerrain *then = ww_map_get_terrain (before);
  int count = now->mesh->n_cells;

  g_assert (then != NULL && then->mesh == now->mesh);
  return (Change){ .map = map,
                   .before = before,
                   .now = now,
                   .then = then,
                   .n_cells = count,
                   .imported = map->info->origin == WW_ORIGIN_IMPORTED,
                   .edited = g_new0 (guint8, count),
                   .changed = g_new0 (guint8, count),
                   .rewatered = g_new0 (guint8, count) };
}

/* A copy of @marked with their neighbours added. */
static guint8 *
widen (const WwMesh *mesh, const guint8 *marked)
{
  guint8 *wider = g_memdup2 (marked, mesh->n_cells);

  WW_FOR_EACH_MARKED (cell, mesh, marked)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      wider[side->cell] = TRUE;
  return wider;
}

/* Whether the sea at @sea runs into its neighbour @cell. */
static gboolean
is_exposed (const Change *change, int sea, int cell)
{
  const WwTerrain *now = change->now;
  float elevation = now->cells.elevation[cell];
  gboolean is_new_sea = !ww_terrain_is_sea (change->then, sea);

  if (ww_terrain_is_sea (now, cell) || now->cells.painted_landform[cell] != WW_UNPAINTED ||
      elevation >= (float) change->map->thresholds->sea_level)
    return FALSE;
  if (!change->imported)
    return change->edited[cell] || is_new_sea;
  /* Imported land and lakes may have lain below the sea all along, so they have to be lowered. */
  if (ww_terrain_is_original (now, cell))
    return FALSE;
  return elevation < change->then->cells.elevation[cell] ||
         (is_new_sea && elevation < now->baseline.elevation[cell]);
}

/* Unpainted sea floor that was raised dries, and the sea runs into what now lies open to it. */
static void
move_coast (const Change *change)
{
  const WwTerrain *now = change->now;
  guint8 *landform = ww_map_edit_column (change->map, WW_COLUMN_LANDFORM);
  float sea_level = (float) change->map->thresholds->sea_level;
  const float *elevation = now->cells.elevation;
  g_autoptr (GArray) shore = g_array_new (FALSE, FALSE, sizeof (int));

  WW_FOR_EACH_MARKED (cell, change->now->mesh, change->edited) {
    if (now->cells.painted_landform[cell] != WW_UNPAINTED)
      continue;
    if (ww_terrain_is_sea (now, cell) && elevation[cell] >= sea_level &&
        elevation[cell] > change->then->cells.elevation[cell] &&
        ww_terrain_is_sea (change->then, cell) && !ww_terrain_is_original (now, cell))
      landform[cell] = WW_LANDFORM_COAST;
  }

  g_autofree guint8 *near = widen (now->mesh, change->edited);

  WW_FOR_EACH_MARKED (cell, change->now->mesh, near)
    if (ww_terrain_is_sea (now, cell))
      g_array_append_val (shore, cell);

  for (guint i = 0; i < shore->len; i++) {
    int sea = g_array_index (shore, int, i);

    WW_FOR_EACH_SIDE (side, now->mesh, sea) {
      int cell = side->cell;

      if (is_exposed (change, sea, cell)) {
        landform[cell] = WW_LANDFORM_MARINE_SHALLOW;
        change->edited[cell] = TRUE;
        g_array_append_val (shore, cell);
      }
    }
  }
}

static void
drain_again (const Change *change)
{
  const WwTerrain *now = change->now;
  g_autofree guint8 *open = widen (now->mesh, change->edited);
  int *downstream = ww_map_edit_column (change->map, WW_COLUMN_DOWNSTREAM);

  ww_mark_upstream (change->then, open);
  WW_FOR_EACH_MARKED (cell, change->now->mesh, open) {
    if (ww_terrain_is_sea (now, cell)) {
      open[cell] = FALSE;
      downstream[cell] = WW_NONE;
    }
  }
  ww_drain (change->map, open, change->then);
}

static void
change_weather (Change *change, gboolean far)
{
  ww_weather_follow (change->map, change->before, change->edited, far, change->changed,
                     &change->coarse_now, &change->coarse_then);
}

typedef struct {
  const Change *change;
  const guint8 *near;
  guint8 *found; /* by cell that is near */
} Classing;

static void
classify_landforms (int begin, int end, gpointer data)
{
  const Classing *ctx = data;
  const Change *change = ctx->change;
  WwClassifier now = ww_classifier (change->map, change->coarse_now);
  WwClassifier then = ww_classifier (change->before, change->coarse_then);
  const guint8 *landform = change->now->cells.landform;

  WW_FOR_EACH_MARKED_IN (cell, ctx->near, begin, end) {
    ctx->found[cell] = landform[cell];
    if (change->now->cells.painted_landform[cell] != WW_UNPAINTED)
      continue;

    float volcanism = change->now->baseline.landform[cell] == WW_LANDFORM_VOLCANIC_FIELD ? 1 : 0;
    WwLandform found = ww_classify_landform (&now, cell, volcanism);

    if (found != landform[cell] && (landform[cell] != change->then->cells.landform[cell] ||
                                    found != ww_classify_landform (&then, cell, volcanism)))
      ctx->found[cell] = (guint8) found;
  }
}

static void
reclassify_biomes (int begin, int end, gpointer data)
{
  const Change *change = data;
  const WwCells *cells = &change->now->cells;
  WwClassifier now = ww_classifier (change->map, change->coarse_now);
  WwClassifier then = ww_classifier (change->before, change->coarse_then);
  guint8 *biome = (guint8 *) cells->biome;

  WW_FOR_EACH_MARKED_IN (cell, change->changed, begin, end) {
    WwBiome found = ww_classify_biome (&now, cell);
    gboolean painted =
        cells->painted_biome[cell] != WW_UNPAINTED && ww_terrain_is_land (change->now, cell);
    /* Fields stay fields for as long as the land will bear them. */
    gboolean farmed =
        biome[cell] == WW_BIOME_PLAIN &&
        ww_biomes[found].habitability * ww_landforms[cells->landform[cell]].habitability >= 0.3f;

    if (painted)
      biome[cell] = cells->painted_biome[cell];
    else if (!farmed && found != biome[cell] &&
             (cells->landform[cell] != change->then->cells.landform[cell] ||
              found != ww_classify_biome (&then, cell)))
      biome[cell] = (guint8) found;
  }
}

static void
reclassify (const Change *change, const guint8 *near)
{
  guint8 *landform = ww_map_edit_column (change->map, WW_COLUMN_LANDFORM);
  g_autofree guint8 *found = g_new (guint8, change->n_cells);

  ww_parallel_for (change->n_cells, 4096, classify_landforms, &(Classing){ change, near, found });
  WW_FOR_EACH_MARKED (cell, change->now->mesh, near)
    landform[cell] = found[cell];
  ww_map_edit_column (change->map, WW_COLUMN_BIOME);
  ww_parallel_for (change->n_cells, 4096, reclassify_biomes, (gpointer) change);
}

/* The weather makes an imported river wider or narrower, but only the ground moves or dries it. */
static void
reroute_rivers (WwMap *map, gpointer data)
{
  const Change *change = data;
  g_autofree guint8 *marked =
      g_memdup2 (change->imported ? change->edited : change->changed, change->n_cells);

  WW_FOR_EACH_MARKED (cell, change->now->mesh, change->rewatered)
    marked[cell] = TRUE;
  mark_differences (change, WW_COLUMN_DOWNSTREAM, marked);
  ww_mark_downstream (change->then, marked);
  ww_mark_downstream (change->now, marked);
  if (change->imported) {
    ww_shift_flow (map, change->before);
    ww_rivers_amend (map, marked, change->then);
  } else {
    ww_accumulate_flow (map, marked);
    ww_rivers_trace (map, marked, change->then);
  }
}

/* Marks the cells that have changed between sea, lake and land. */
static gboolean
mark_shores_moved (const Change *change, guint8 *marked)
{
  gboolean any = FALSE;

  WW_FOR_EACH_MARKED (cell, change->now->mesh, change->edited) {
    marked[cell] =
        ww_terrain_is_land (change->now, cell) != ww_terrain_is_land (change->then, cell) ||
        ww_terrain_is_sea (change->now, cell) != ww_terrain_is_sea (change->then, cell);
    any |= marked[cell];
  }
  return any;
}

static void
update_features (WwMap *map, gpointer data)
{
  const Change *change = data;

  ww_features_update_ranges (map, change->near);
  if (change->moved != NULL) {
    g_autofree guint8 *shore = widen (change->now->mesh, change->moved);

    ww_features_update_bodies (map, shore);
  }
}

static void
update_zones (WwMap *map, gpointer data)
{
  const Change *change = data;

  if (change->moved != NULL)
    ww_features_update_maritime_zones (map, change->moved);
}

void
ww_nature_follow (WwMap *map, const WwMap *before)
{
  g_return_if_fail (map != NULL);

  g_auto (Change) change = change_begin (map, before);
  gboolean is_rewatered = mark_rewatered (&change);

  if (!mark_edited (&change)) {
    if (is_rewatered)
      reroute_rivers (map, &change);
    return;
  }
  move_coast (&change);
  drown_drawn_rivers (&change);
  ww_carve_channels (map, change.edited);
  mark_differences (&change, WW_COLUMN_ELEVATION, change.edited);
  if (change.imported)
    ww_divert_water (map, change.then, change.edited);
  else
    drain_again (&change);
  mark_edited (&change);
  change_weather (&change, TRUE);

  g_autofree guint8 *near = widen (change.now->mesh, change.edited);
  g_autofree guint8 *moved = g_new0 (guint8, change.n_cells);

  reclassify (&change, near);
  change.near = near;
  change.moved = mark_shores_moved (&change, moved) ? moved : NULL;

  const WwStage stages[] = { { update_features, &change },
                             { reroute_rivers, &change },
                             { update_zones, &change } };

  ww_run_stages (map, stages, G_N_ELEMENTS (stages));
}

/* Whether water can no longer leave @cell the way that it did. */
static gboolean
is_blocked (const Change *change, int cell)
{
  const float *now = change->now->cells.elevation, *then = change->then->cells.elevation;
  int below = change->now->cells.downstream[cell];

  if (below == WW_NONE || !ww_terrain_is_land (change->now, cell))
    return FALSE;
  /* An imported river may have run uphill all along. */
  return now[below] - now[cell] > ww_max (then[below] - then[cell], 0);
}

static WwMaritimeZone
get_new_zone (const WwTerrain *terrain, int cell)
{
  if (ww_terrain_is_land (terrain, cell))
    return WW_MARITIME_ZONE_LAND;
  if (ww_terrain_is_lake (terrain, cell))
    return WW_MARITIME_ZONE_INTERNAL;
  return WW_MARITIME_ZONE_TERRITORIAL;
}

void
ww_nature_hold (WwMap *map, const WwMap *before)
{
  g_return_if_fail (map != NULL);

  g_auto (Change) change = change_begin (map, before);

  if (!mark_edited (&change))
    return;

  g_autofree guint8 *moved = g_new0 (guint8, change.n_cells);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);
  int *downstream = ww_map_edit_column (map, WW_COLUMN_DOWNSTREAM);
  int *river = ww_map_edit_column (map, WW_COLUMN_RIVER);
  int *body = ww_map_edit_column (map, WW_COLUMN_BODY);
  int *range = ww_map_edit_column (map, WW_COLUMN_RANGE);
  guint8 *zone = ww_map_edit_column (map, WW_COLUMN_MARITIME_ZONE);
  float *flow = ww_map_edit_column (map, WW_COLUMN_FLOW);
  const float *elevation = change.now->cells.elevation, *was = change.then->cells.elevation;
  float sea_level = (float) map->thresholds->sea_level;

  WW_FOR_EACH_MARKED (cell, change.now->mesh, change.edited)
    if (change.now->cells.painted_landform[cell] == WW_UNPAINTED &&
        landform[cell] == change.then->cells.landform[cell] &&
        (elevation[cell] < sea_level) != (was[cell] < sea_level))
      landform[cell] = elevation[cell] < sea_level ? WW_LANDFORM_MARINE_SHALLOW : WW_LANDFORM_COAST;

  drown_drawn_rivers (&change);
  change_weather (&change, FALSE);
  reclassify (&change, change.edited);
  mark_shores_moved (&change, moved);

  WW_FOR_EACH_MARKED (cell, change.now->mesh, change.edited) {
    if (moved[cell] || is_blocked (&change, cell))
      downstream[cell] = river[cell] = WW_NONE;
    if (landform[cell] != change.then->cells.landform[cell] &&
        landform[cell] != WW_LANDFORM_MOUNTAIN)
      range[cell] = WW_NONE;
    if (moved[cell]) {
      body[cell] = WW_NONE;
      flow[cell] = 0;
      zone[cell] = get_new_zone (change.now, cell);
    }
  }
}

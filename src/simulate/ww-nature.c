/* Edits stay local because climate and classes change by the difference between the simulation's
 * results after and before the edit. They are not set to the new results. That also suits imported
 * worlds, whose own climate the simulation would not reproduce. */
#include "simulate/ww-nature.h"

#include "base/ww-parallel.h"
#include "geometry/ww-marks.h"
#include "simulate/ww-classify.h"
#include "simulate/ww-climate.h"
#include "simulate/ww-diversion.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-features.h"
#include "simulate/ww-rivers.h"

/* An edit's weather is felt in full up to the first distance from it, and not beyond the second. */
#define WEATHER_FULL_RADIUS 350.f /* km */
#define WEATHER_RADIUS 700.f      /* km */

/* Smaller changes are dropped, or every stroke would touch half the map. */
#define LEAST_WARMING 0.15f /* °C */
#define LEAST_RAIN 0.02f    /* of the rain before */
#define LEAST_SHADOW 0.01f
#define CALM 0.7f /* of those, between samples; the rest is a margin for the interpolation */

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
  WwBelts *belts;
  WwClimate *climate_now, *climate_then;
  WwRect extent;      /* of the edit's weather */
  WwRaster *distance; /* km from the edit */
  WwRaster *stir;     /* the change of the weather, as a multiple of the least that counts */
} Change;

static void
change_clear (Change *change)
{
  g_free (change->edited);
  g_free (change->changed);
  g_free (change->rewatered);
  g_free (change->distance);
  g_free (change->stir);
  g_clear_pointer (&change->coarse_now, ww_coarse_terrain_free);
  g_clear_pointer (&change->coarse_then, ww_coarse_terrain_free);
  g_clear_pointer (&change->belts, ww_belts_free);
  g_clear_pointer (&change->climate_now, ww_climate_free);
  g_clear_pointer (&change->climate_then, ww_climate_free);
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

static int
find_sample (float at, float step, int count)
{
  return (int) ww_clamp (at / step, 0, (float) count - 1);
}

/* Computes a chamfer distance, in two sweeps over the area that the edit affects. */
static WwRaster *
measure_distance (const Change *change)
{
  WwRaster *raster = ww_raster_new_like (change->coarse_now->height);
  WwRect extent = ww_rect_grow (change->extent, raster->step);
  int columns = raster->columns, rows = raster->rows;
  int left = find_sample (extent.x0, raster->step, columns),
      top = find_sample (extent.y0, raster->step, rows);
  int right = find_sample (extent.x1, raster->step, columns),
      bottom = find_sample (extent.y1, raster->step, rows);
  float step = raster->step * change->coarse_now->km, *values = raster->values;

  for (int i = 0; i < ww_raster_count (raster); i++)
    values[i] = WEATHER_RADIUS;
  WW_FOR_EACH_MARKED (cell, change->now->mesh, change->edited) {
    const WwPoint *site = &change->now->mesh->sites[cell];

    values[find_sample (site->y, raster->step, rows) * columns +
           find_sample (site->x, raster->step, columns)] = 0;
  }
  for (int way = 1; way >= -1; way -= 2) {
    int first = way > 0 ? top * columns + left : bottom * columns + right;

    for (int row = 0; row <= bottom - top; row++) {
      for (int column = 0; column <= right - left; column++) {
        int i = first + way * (row * columns + column);
        float least = values[i];

        for (int aside = -1; row > 0 && aside <= 1; aside++)
          if (column + aside >= 0 && column + aside <= right - left)
            least = ww_min (least, values[i + way * (aside - columns)] +
                                       (aside != 0 ? (float) G_SQRT2 : 1) * step);
        values[i] = column > 0 ? ww_min (least, values[i - way] + step) : least;
      }
    }
  }
  return raster;
}

static float
get_weather_weight (float distance)
{
  return ww_smoothstep (WEATHER_RADIUS, WEATHER_FULL_RADIUS, distance);
}

/* Most of the area within reach feels nothing, and its cells need not be looked at one by one. */
static WwRaster *
measure_stir (const Change *change)
{
  WwRaster *stir = ww_raster_new_like (change->distance);

  for (int i = 0; i < ww_raster_count (stir); i++) {
    if (change->distance->values[i] >= WEATHER_RADIUS)
      continue;

    WwWeather now = ww_climate_get_sample (change->climate_now, i),
              then = ww_climate_get_sample (change->climate_then, i);

    stir->values[i] = get_weather_weight (change->distance->values[i]) *
                      ww_max (fabsf (now.precipitation - then.precipitation) /
                                  (then.precipitation + 1) / LEAST_RAIN,
                              ww_max (fabsf (now.temperature - then.temperature) / LEAST_WARMING,
                                      fabsf (now.rain_shadow - then.rain_shadow) / LEAST_SHADOW));
  }
  return stir;
}

static void
shift_weather (int begin, int end, gpointer data)
{
  const Change *change = data;
  float *temperature = (float *) change->now->cells.temperature;
  float *precipitation = (float *) change->now->cells.precipitation;
  float *rain_shadow = (float *) change->now->cells.rain_shadow;

  for (int cell = begin; cell < end; cell++) {
    WwPoint site = change->now->mesh->sites[cell];

    if (!change->edited[cell] &&
        (change->stir == NULL || !ww_rect_contains (change->extent, site) ||
         ww_raster_sample (change->stir, site) < CALM))
      continue;

    float weight =
        change->edited[cell] ? 1 : get_weather_weight (ww_raster_sample (change->distance, site));
    WwWeather now = ww_climate_at (change->climate_now, change->map, cell);
    WwWeather then = ww_climate_at (change->climate_then, change->before, cell);
    float warming = weight * (now.temperature - then.temperature);
    float wetting = weight * (now.precipitation - then.precipitation) / (then.precipitation + 1);
    float shading = weight * (now.rain_shadow - then.rain_shadow);

    if (!change->edited[cell] && fabsf (warming) < LEAST_WARMING && fabsf (wetting) < LEAST_RAIN &&
        fabsf (shading) < LEAST_SHADOW)
      continue;
    temperature[cell] = ww_clamp (temperature[cell] + warming, -200, 200);
    precipitation[cell] = ww_clamp (precipitation[cell] + wetting * (precipitation[cell] + 1), 0,
                                    (float) ww_columns[WW_COLUMN_PRECIPITATION].max);
    rain_shadow[cell] = ww_saturate (rain_shadow[cell] + shading);
    change->changed[cell] = TRUE;
  }
}

static void
simulate_climates (int begin, int end, gpointer data)
{
  Change *change = data;
  const WwMap *map = begin == 0 ? change->map : change->before;
  WwCoarseTerrain *coarse = ww_coarse_terrain_new (map);

  *(begin == 0 ? &change->coarse_now : &change->coarse_then) = coarse;
  *(begin == 0 ? &change->climate_now : &change->climate_then) =
      ww_climate_new (map, coarse, change->belts);
}

static void
change_weather (Change *change, gboolean far)
{
  const WwMesh *mesh = change->now->mesh;

  change->extent = WW_RECT_EMPTY;
  WW_FOR_EACH_MARKED (cell, change->now->mesh, change->edited)
    change->extent = ww_rect_include (change->extent, mesh->sites[cell]);
  change->extent = ww_rect_grow (change->extent, far ? WEATHER_RADIUS / ww_reference_km (mesh) : 0);
  change->belts = ww_belts_new (change->map, change->extent);
  ww_parallel_for (2, 1, simulate_climates, change);
  if (far) {
    change->distance = measure_distance (change);
    change->stir = measure_stir (change);
  }
  ww_map_edit_column (change->map, WW_COLUMN_TEMPERATURE);
  ww_map_edit_column (change->map, WW_COLUMN_PRECIPITATION);
  ww_map_edit_column (change->map, WW_COLUMN_RAIN_SHADOW);
  ww_parallel_for (change->n_cells, 4096, shift_weather, change);
}

static void
reclassify_landforms (const Change *change, const guint8 *near)
{
  WwClassifier now = ww_classifier (change->map, change->coarse_now);
  WwClassifier then = ww_classifier (change->before, change->coarse_then);
  guint8 *landform = ww_map_edit_column (change->map, WW_COLUMN_LANDFORM);

  WW_FOR_EACH_MARKED (cell, change->now->mesh, near) {
    if (change->now->cells.painted_landform[cell] != WW_UNPAINTED)
      continue;

    float volcanism = change->now->baseline.landform[cell] == WW_LANDFORM_VOLCANIC_FIELD ? 1 : 0;
    WwLandform found = ww_classify_landform (&now, cell, volcanism);

    if (found != ww_classify_landform (&then, cell, volcanism) ||
        landform[cell] != change->then->cells.landform[cell])
      landform[cell] = (guint8) found;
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
    else if (!farmed && (cells->landform[cell] != change->then->cells.landform[cell] ||
                         found != ww_classify_biome (&then, cell)))
      biome[cell] = (guint8) found;
  }
}

static void
reclassify (const Change *change, const guint8 *near)
{
  reclassify_landforms (change, near);
  ww_map_edit_column (change->map, WW_COLUMN_BIOME);
  ww_parallel_for (change->n_cells, 4096, reclassify_biomes, (gpointer) change);
}

/* The weather makes an imported river wider or narrower, but only the ground moves or dries it. */
static void
reroute_rivers (const Change *change)
{
  g_autofree guint8 *marked =
      g_memdup2 (change->imported ? change->edited : change->changed, change->n_cells);

  WW_FOR_EACH_MARKED (cell, change->now->mesh, change->rewatered)
    marked[cell] = TRUE;
  mark_differences (change, WW_COLUMN_DOWNSTREAM, marked);
  ww_mark_downstream (change->then, marked);
  ww_mark_downstream (change->now, marked);
  if (change->imported) {
    ww_shift_flow (change->map, change->before);
    ww_rivers_amend (change->map, marked, change->then);
  } else {
    ww_accumulate_flow (change->map, marked);
    ww_rivers_trace (change->map, marked, change->then);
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

void
ww_nature_follow (WwMap *map, const WwMap *before)
{
  g_return_if_fail (map != NULL);

  g_auto (Change) change = change_begin (map, before);
  gboolean is_rewatered = mark_rewatered (&change);

  if (!mark_edited (&change)) {
    if (is_rewatered)
      reroute_rivers (&change);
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
  reroute_rivers (&change);
  ww_features_update_ranges (map, near);
  if (mark_shores_moved (&change, moved)) {
    g_autofree guint8 *shore = widen (change.now->mesh, moved);

    ww_features_update_bodies (map, shore);
    ww_features_update_maritime_zones (map, moved);
  }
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

#include "simulate/ww-weather-change.h"

#include "base/ww-parallel.h"
#include "geometry/ww-marks.h"
#include "simulate/ww-climate.h"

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
  const WwTerrain *now;
  const guint8 *edited;
  guint8 *changed;
  WwCoarseTerrain *coarse_now, *coarse_then;
  WwBelts *belts;
  WwClimate *climate_now, *climate_then;
  WwRect extent;      /* of the edit's weather */
  WwRaster *distance; /* km from the edit; NULL unless its weather reaches beyond it */
  WwRaster *stir; /* the change of the weather, as a multiple of the least that counts; likewise */
} Change;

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

void
ww_weather_follow (WwMap *map, const WwMap *before, const guint8 *edited, gboolean far,
                   guint8 *changed, WwCoarseTerrain **coarse_now, WwCoarseTerrain **coarse_then)
{
  g_return_if_fail (map != NULL && before != NULL);

  const WwMesh *mesh = ww_map_edit_terrain (map)->mesh;
  Change change = { .map = map,
                    .before = before,
                    .now = ww_map_get_terrain (map),
                    .edited = edited,
                    .changed = changed,
                    .extent = WW_RECT_EMPTY };

  WW_FOR_EACH_MARKED (cell, mesh, edited)
    change.extent = ww_rect_include (change.extent, mesh->sites[cell]);
  change.extent = ww_rect_grow (change.extent, far ? WEATHER_RADIUS / ww_reference_km (mesh) : 0);
  change.belts = ww_belts_new (map, change.extent);
  ww_parallel_for (2, 1, simulate_climates, &change);
  if (far) {
    change.distance = measure_distance (&change);
    change.stir = measure_stir (&change);
  }
  ww_map_edit_column (map, WW_COLUMN_TEMPERATURE);
  ww_map_edit_column (map, WW_COLUMN_PRECIPITATION);
  ww_map_edit_column (map, WW_COLUMN_RAIN_SHADOW);
  ww_parallel_for (mesh->n_cells, 4096, shift_weather, &change);

  *coarse_now = change.coarse_now;
  *coarse_then = change.coarse_then;
  g_free (change.distance);
  g_free (change.stir);
  ww_belts_free (change.belts);
  ww_climate_free (change.climate_now);
  ww_climate_free (change.climate_then);
}

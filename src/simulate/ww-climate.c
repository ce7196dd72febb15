/* Air is marched across the map from each of four sides. It takes up water at sea, loses it by
 * the kilometre over land and by the metre when it has to climb, and stays high for a while
 * behind a range. The wind belts decide how much each of the four counts at a place. */
#include "simulate/ww-climate.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "base/ww-quad.h"

#define EQUATOR_TEMPERATURE 27.5f /* °C */
#define POLE_TEMPERATURE (-26.f)  /* °C */
#define MEAN_TEMPERATURE 12.f     /* °C, which contrast and continents push away from */
#define CONTINENTALITY 0.25f      /* added contrast, far from the sea */
#define INLAND_RADIUS 400         /* km */

#define BELT_WANDER 9.f        /* degrees by which the belts stray from their latitudes */
#define BELT_WAVELENGTH 1100.f /* km */
#define CROSS_WIND_SHARE 0.1f  /* of each of the two winds that blow along the meridians */
#define POLEWARD_DRIFT 0.4f    /* of the westerlies; the easterlies drift the other way */

#define SEA_RECHARGE 260.f   /* km over which sea air makes up most of its shortfall */
#define LAND_DRYING 2400.f   /* km over which it loses most of its water */
#define CLIMB_DRYING 3200.f  /* m of climb that do the same */
#define SHADOW_LENGTH 240.f  /* km */
#define SHADOW_HEIGHT 1400.f /* m of barrier that cast a full shadow */
#define UPSLOPE_RAIN 0.11f   /* more rain for each m/km of climb */
#define MIXING 0.2f          /* between neighbouring streams of air, at each step */

/* Around what is asked for, as the rain is blurred and then interpolated. */
#define SPARE_SAMPLES 4

typedef enum {
  EASTWARD,
  WESTWARD,
  DOWNWARD,
  UPWARD,
  N_WINDS
} Wind;

typedef struct {
  int index;      /* in a raster */
  float westerly; /* their share of the wind */
  float patches;  /* of wetter and cooler weather, -1 to 1 */
  float monsoon;
  float warmth;  /* °C above the mean */
  float rising;  /* mm of rain from saturated air, which is most at the equator */
  float sinking; /* 1 in the subtropics, where little falls */
  float polar;   /* the share of the rain that the cold leaves */
} Belt;

struct WwBelts {
  const WwMap *map; /* while they are worked out */
  WwRaster *grid;
  Belt *samples;
  int count;
};

struct WwClimate {
  WwRaster *temperature; /* at sea level */
  WwRaster *precipitation;
  WwRaster *rain_shadow;
};

/* Of four streams side by side. */
typedef struct {
  WwQuad humidity; /* 0 to 1 */
  WwQuad altitude; /* m */
} Air;

typedef struct {
  const WwMap *map;
  const WwCoarseTerrain *coarse;
  WwRaster *rain[N_WINDS];
  WwRaster *shadow[N_WINDS];
  WwRaster *inland;
  const WwBelts *belts;
  WwClimate *climate;
} Simulation;

static float
latitude_at (const WwMap *map, float y)
{
  return ww_lerp ((float) map->settings->latitude_north, (float) map->settings->latitude_south,
                  y / (float) map->info->height);
}

/* 1 among the westerlies; 0 among the trades and the polar easterlies. */
static float
westerly_share (float latitude)
{
  return ww_smoothstep (23, 36, fabsf (latitude)) * ww_smoothstep (70, 58, fabsf (latitude));
}

/* Which way along y the nearer pole lies; it fades out at the equator. */
static float
poleward (const WwMap *map, float latitude)
{
  float north = map->settings->latitude_north >= map->settings->latitude_south ? -1 : 1;

  return north * ww_clamp (latitude / 6, -1, 1);
}

static float
wandering_latitude (const WwMap *map, guint32 seed, float km, WwPoint p)
{
  float scale = km / BELT_WAVELENGTH;

  return latitude_at (map, p.y) +
         BELT_WANDER * ww_noise_fbm (seed, p.x * scale, p.y * scale, 2, 0.45f);
}

WwPoint
ww_climate_wind (const WwMap *map, WwPoint p)
{
  float km = ww_reference_km (ww_map_get_terrain (map)->mesh);
  float latitude = wandering_latitude (map, ww_map_noise_seed (map, "belts"), km, p);
  float eastward = 2 * westerly_share (latitude) - 1;

  return (WwPoint){ eastward, eastward * POLEWARD_DRIFT * poleward (map, latitude) };
}

/* Each stream takes some from the one upwind, and some from both beside it. */
static inline WwQuad
mix_streams (const float *streams, WwQuad drift)
{
  WwQuad low = *(const WwQuad *) (streams - 1), high = *(const WwQuad *) (streams + 1);
  WwQuad upwind = (WwQuad) (((WwIntQuad) low & (drift > 0)) | ((WwIntQuad) high & (drift <= 0)));

  return ww_quad_lerp (ww_quad_mix (*(const WwQuad *) streams, upwind, ww_quad_max (drift, -drift)),
                       ww_quad_lerp (low, high, 0.5f), MIXING);
}

/* Carries @air one step onto @count samples of ground, from @index on and @stride apart. */
static inline Air
cross (const Simulation *sim, Wind wind, gsize index, gsize stride, int count, Air air)
{
  float km = sim->coarse->height->step * sim->coarse->km;
  WwQuad height = ww_quad_get (sim->coarse->height->values + index, stride, count),
         land = ww_quad_get (sim->coarse->land->values + index, stride, count);
  WwQuad climb = ww_quad_max (height - air.altitude, ww_quad_all (0));

  air.altitude =
      height + ww_quad_max (air.altitude - height, ww_quad_all (0)) / (1 + km / SHADOW_LENGTH);
  air.humidity += (1 - land) * (1 - air.humidity) * ww_min (km / SEA_RECHARGE, 1);

  WwQuad shadow = ww_quad_clamp ((air.altitude - height) / SHADOW_HEIGHT, 0, 1);

  ww_quad_put (shadow, sim->shadow[wind]->values + index, stride, count);
  ww_quad_put (air.humidity * (1 + ww_quad_min (UPSLOPE_RAIN * climb / km, ww_quad_all (4))) *
                   (1 - 0.8f * shadow),
               sim->rain[wind]->values + index, stride, count);
  air.humidity /= 1 + land * km / LAND_DRYING + climb / CLIMB_DRYING;
  return air;
}

static void
blow (int wind, int end, gpointer data)
{
  const Simulation *sim = data;
  const WwRaster *ground = sim->coarse->height;
  gboolean zonal = wind == EASTWARD || wind == WESTWARD, back = wind == WESTWARD || wind == UPWARD;
  int steps = zonal ? ground->columns : ground->rows,
      lanes = zonal ? ground->rows : ground->columns;
  gsize room = ww_quads_round (lanes) + 2, stride = zonal ? ground->columns : 1;
  /* Humidity and altitude, before and after a step, each with a stream more on either side. */
  g_autofree float *streams = g_new0 (float, 4 * room), *drift = g_new0 (float, room);

  for (int lane = 0; lane < lanes; lane++) {
    streams[1 + lane] = 1;
    if (zonal)
      drift[lane] = (back ? -POLEWARD_DRIFT : POLEWARD_DRIFT) *
                    poleward (sim->map, latitude_at (sim->map, (float) lane * ground->step));
  }
  for (int step = 0; step < steps; step++) {
    float *before = streams + 1 + (step % 2 ? 2 * room : 0),
          *after = streams + 1 + (step % 2 ? 0 : 2 * room);
    gsize first = (gsize) (back ? steps - 1 - step : step) * (zonal ? 1 : ground->columns);

    for (float *field = before; field <= before + room; field += room) {
      field[-1] = field[0];
      field[lanes] = field[lanes - 1];
    }
    for (int lane = 0; lane < lanes; lane += 4) {
      WwQuad aside = *(const WwQuad *) (drift + lane);
      Air air = cross (
          sim, wind, first + lane * stride, stride, lanes - lane,
          (Air){ mix_streams (before + lane, aside), mix_streams (before + room + lane, aside) });

      *(WwQuad *) (after + lane) = air.humidity;
      *(WwQuad *) (after + room + lane) = air.altitude;
    }
  }
}

static void
find_belts (int begin, int end, gpointer data)
{
  const WwBelts *belts = data;
  const WwMap *map = belts->map;
  guint32 wander = ww_map_noise_seed (map, "belts"), showers = ww_map_noise_seed (map, "showers");
  float km = ww_reference_km (ww_map_get_terrain (map)->mesh);

  for (Belt *belt = belts->samples + begin; belt < belts->samples + end; belt++) {
    WwPoint p = ww_raster_position (belts->grid, belt->index);
    float latitude = ww_min (fabsf (wandering_latitude (map, wander, km, p)), 90);

    belt->westerly = westerly_share (latitude);
    belt->patches = ww_noise_fbm (showers, p.x * km / 520, p.y * km / 520, 3, 0.55f);
    belt->monsoon =
        ww_smoothstep (-0.15f, 0.5f, ww_noise (~showers, p.x * km / 1500, p.y * km / 1500));
    belt->warmth =
        ww_lerp (POLE_TEMPERATURE, EQUATOR_TEMPERATURE, ww_cos (latitude * (WW_TAU / 360))) -
        MEAN_TEMPERATURE;
    belt->rising = 1450 + 1500 * ww_bell (latitude, 0, 12);
    belt->sinking = ww_bell (latitude, 25, 7.5f);
    belt->polar = 1 - 0.72f * ww_smoothstep (48, 80, latitude);
  }
}

WwBelts *
ww_belts_new (const WwMap *map, WwRect within)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwBelts *belts = g_new0 (WwBelts, 1);

  belts->map = map;
  belts->grid = ww_raster_new (ww_map_get_terrain (map)->mesh);
  belts->samples = g_new (Belt, ww_raster_count (belts->grid));
  within = ww_rect_grow (within, SPARE_SAMPLES * belts->grid->step);
  for (int i = 0; i < ww_raster_count (belts->grid); i++)
    if (ww_rect_contains (within, ww_raster_position (belts->grid, i)))
      belts->samples[belts->count++].index = i;
  ww_parallel_for (belts->count, 1024, find_belts, belts);
  return belts;
}

void
ww_belts_free (WwBelts *belts)
{
  g_free (belts->grid);
  g_free (belts->samples);
  g_free (belts);
}

/* Sinking air gives little, unless the trades bring it straight off the sea or a monsoon breaks
 * the belt. */
static float
belt_rain (const Belt *belt, float trade_humidity)
{
  float sinking = belt->sinking * (1 - 0.75f * ww_max (ww_smoothstep (0.68f, 0.98f, trade_humidity),
                                                       belt->monsoon));

  return belt->rising * (1 - 0.82f * sinking) * belt->polar;
}

static float
blend_winds (WwRaster *const *fields, int index, float westerly)
{
  return (1 - 2 * CROSS_WIND_SHARE) *
             ww_lerp (fields[WESTWARD]->values[index], fields[EASTWARD]->values[index], westerly) +
         CROSS_WIND_SHARE * (fields[DOWNWARD]->values[index] + fields[UPWARD]->values[index]);
}

static void
combine (int begin, int end, gpointer data)
{
  const Simulation *sim = data;
  const WwSettings *settings = sim->map->settings;

  for (const Belt *belt = sim->belts->samples + begin; belt < sim->belts->samples + end; belt++) {
    int i = belt->index;
    float rain = blend_winds (sim->rain, i, belt->westerly) *
                 belt_rain (belt, sim->rain[WESTWARD]->values[i]) * (1 + 0.55f * belt->patches);

    sim->climate->temperature->values[i] = MEAN_TEMPERATURE + (float) settings->temperature_offset +
                                           belt->warmth * (float) settings->temperature_contrast *
                                               (1 + CONTINENTALITY * sim->inland->values[i]) -
                                           2 * belt->patches;
    sim->climate->precipitation->values[i] = ww_max (
        rain * (float) settings->precipitation_scale + (float) settings->precipitation_offset, 0);
    sim->climate->rain_shadow->values[i] = blend_winds (sim->shadow, i, belt->westerly);
  }
}

WwClimate *
ww_climate_new (const WwMap *map, const WwCoarseTerrain *coarse, const WwBelts *belts)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwClimate *climate = g_new (WwClimate, 1);
  g_autoptr (WwRaster) inland = ww_raster_copy (coarse->land);
  Simulation sim = {
    .map = map, .coarse = coarse, .inland = inland, .belts = belts, .climate = climate
  };

  climate->temperature = ww_raster_new_like (inland);
  climate->precipitation = ww_raster_new_like (inland);
  climate->rain_shadow = ww_raster_new_like (inland);
  for (Wind wind = 0; wind < N_WINDS; wind++) {
    sim.rain[wind] = ww_raster_new_like (inland);
    sim.shadow[wind] = ww_raster_new_like (inland);
  }

  ww_raster_blur (inland, ww_coarse_terrain_blur_radius (coarse, INLAND_RADIUS));
  ww_parallel_for (N_WINDS, 1, blow, &sim);
  ww_parallel_for (belts->count, 4096, combine, &sim);
  ww_raster_blur (climate->precipitation, 1);

  for (Wind wind = 0; wind < N_WINDS; wind++) {
    g_free (sim.rain[wind]);
    g_free (sim.shadow[wind]);
  }
  return climate;
}

void
ww_climate_free (WwClimate *climate)
{
  g_free (climate->temperature);
  g_free (climate->precipitation);
  g_free (climate->rain_shadow);
  g_free (climate);
}

WwWeather
ww_climate_get_sample (const WwClimate *climate, int index)
{
  return (WwWeather){ .temperature = climate->temperature->values[index],
                      .precipitation = climate->precipitation->values[index],
                      .rain_shadow = climate->rain_shadow->values[index] };
}

WwWeather
ww_climate_at (const WwClimate *climate, const WwMap *map, int cell)
{
  const WwTerrain *terrain = map->ground.terrain;
  WwPoint site = terrain->mesh->sites[cell];
  float height = ww_terrain_is_sea (terrain, cell)
                     ? 0
                     : ww_elevation_to_metres (terrain->cells.elevation[cell],
                                               (float) map->thresholds->sea_level);

  return (WwWeather){
    .temperature =
        ww_raster_sample (climate->temperature, site) - WW_LAPSE_RATE * ww_max (height, 0),
    .precipitation = ww_max (ww_raster_sample (climate->precipitation, site), 0),
    .rain_shadow = ww_saturate (ww_raster_sample (climate->rain_shadow, site)),
  };
}

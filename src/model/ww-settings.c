#include "model/ww-settings.h"

#include <glib/gi18n.h>

#include "geometry/ww-mesh.h"

static const WwChoice presets[] = {
  [WW_PRESET_BALANCED] = { "balanced", N_ ("Balanced") },
  [WW_PRESET_RANGES] = { "ranges", N_ ("Ranges") },
  [WW_PRESET_RIFTED] = { "rifted", N_ ("Rifted") },
  [WW_PRESET_ARCHIPELAGO] = { "archipelago", N_ ("Archipelago") },
  [WW_PRESET_VOLCANIC] = { "volcanic", N_ ("Volcanic") },
  [WW_PRESET_CONTINENTAL] = { "continental", N_ ("Continental") },
};

const WwChoices ww_preset_choices = WW_CHOICES (presets);

#define SETTING(member, kind, text, stage)                                                         \
  WW_FIELD (WwSettings, member, kind), .label = (text), .tag = WW_STAGE_##stage
#define RANGE(start, low, high, by) .initial = (start), .min = (low), .max = (high), .step = (by)

static const WwField fields[] = {
  { SETTING (seed, TEXT, N_ ("Seed"), LAND) },
  { SETTING (preset, CHOICE, N_ ("Kind of Land"), LAND), .choices = &ww_preset_choices },
  { SETTING (cells, INT, N_ ("Terrain Detail"), LAND), RANGE (100000, 1000, WW_MAX_CELLS, 10000) },
  { SETTING (width, INT, N_ ("Width"), LAND), RANGE (1600, 100, 20000, 100) },
  { SETTING (height, INT, N_ ("Height"), LAND), RANGE (1000, 100, 20000, 100) },
  { SETTING (sea_level, REAL, N_ ("Sea Level"), LAND), RANGE (0.5, 0.1, 0.9, 0.01) },
  { SETTING (scale, REAL, N_ ("Kilometres per Unit"), CLIMATE), RANGE (2, 0.01, 100, 0.25),
    .in_km = TRUE },
  { SETTING (latitude_north, REAL, N_ ("Latitude at Top"), CLIMATE), RANGE (70, -90, 90, 5),
    .is_public = TRUE },
  { SETTING (latitude_south, REAL, N_ ("Latitude at Bottom"), CLIMATE), RANGE (0, -90, 90, 5),
    .is_public = TRUE },
  { SETTING (temperature_offset, REAL, N_ ("Temperature Offset (°C)"), CLIMATE),
    RANGE (0, -30, 30, 0.5) },
  { SETTING (temperature_contrast, REAL, N_ ("Temperature Contrast"), CLIMATE),
    RANGE (1, 0, 3, 0.05) },
  { SETTING (precipitation_scale, REAL, N_ ("Precipitation Scale"), CLIMATE),
    RANGE (1, 0, 4, 0.05) },
  { SETTING (precipitation_offset, REAL, N_ ("Precipitation Offset (mm)"), CLIMATE),
    RANGE (0, -2000, 2000, 50) },
  { SETTING (human_impact, REAL, N_ ("Human Impact"), POPULATION), RANGE (0.5, 0, 1, 0.05) },
  { SETTING (nations, INT, N_ ("Nations"), NATIONS), RANGE (12, 1, 100, 1) },
  { SETTING (settlements, INT, N_ ("Settlements"), NATIONS), RANGE (-1, 0, 5000, 1),
    .sparse = TRUE },
  { SETTING (streams, REAL, N_ ("Streams"), STREAMS), RANGE (1, 0, 2, 0.1), .sparse = TRUE,
    .slides = TRUE },
  { SETTING (lakes, REAL, N_ ("Lakes"), LAKES), RANGE (1, 0, 2, 0.1), .sparse = TRUE,
    .slides = TRUE },
};

const WwSchema ww_settings_schema = WW_SCHEMA (WwSettings, fields);

const char *
ww_settings_get_seed (const WwSettings *settings)
{
  return settings->seed != NULL ? settings->seed : "";
}

WwStages
ww_settings_compare (const WwSettings *a, const WwSettings *b)
{
  WwStages stages = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (!ww_field_equal (&fields[i], a, b))
      stages |= fields[i].tag;
  return stages;
}

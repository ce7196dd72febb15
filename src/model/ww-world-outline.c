#include "model/ww-world-outline.h"

#include <glib/gi18n.h>

#include "base/ww-math.h"

/* The scale is kept to this many parts of a km, so that a distance in miles reads back as typed. */
#define SCALE_PARTS 1e8

/* All have about the same area, in map units. */
static const struct {
  WwChoice choice;
  int width, height;
} shapes[] = {
  [WW_WORLD_SHAPE_WIDE] = { { "wide", N_ ("Wide") }, 1600, 1000 },
  [WW_WORLD_SHAPE_SQUARE] = { { "square", N_ ("Square") }, 1250, 1250 },
  [WW_WORLD_SHAPE_TALL] = { { "tall", N_ ("Tall") }, 1000, 1500 },
  [WW_WORLD_SHAPE_PANORAMA] = { { "panorama", N_ ("Panorama") }, 2000, 800 },
  [WW_WORLD_SHAPE_CUSTOM] = { { "custom", N_ ("Custom") }, 0, 0 },
};

/* The settings that the figures of a climate are for, in their order. */
static const char *const climate_keys[] = {
  "latitude_north",       "latitude_south",      "temperature_offset",
  "temperature_contrast", "precipitation_scale", "precipitation_offset",
};

static const struct {
  WwChoice choice;
  double figures[G_N_ELEMENTS (climate_keys)];
} climates[] = {
  [WW_CLIMATE_WORLD] = { { "world", N_ ("Whole World") }, { 70, 0, 0, 1, 1, 0 } },
  [WW_CLIMATE_ARCTIC] = { { "arctic", N_ ("Arctic") }, { 71, 56, 1.5, 1, 1, 50 } },
  [WW_CLIMATE_TEMPERATE] = { { "temperate", N_ ("Temperate") }, { 52, 45, 2, 1, 1, 150 } },
  [WW_CLIMATE_MEDITERRANEAN] = { { "mediterranean", N_ ("Mediterranean") },
                                 { 43, 35, 1, 1, 0.7, 100 } },
  [WW_CLIMATE_DESERT] = { { "desert", N_ ("Desert") }, { 33, 20, 2, 1, 0.42, 0 } },
  [WW_CLIMATE_TROPICAL] = { { "tropical", N_ ("Tropical") }, { 15, -10, 0, 1, 1.1, 200 } },
  [WW_CLIMATE_CUSTOM] = { { "custom", N_ ("Custom") }, { 0 } },
};

const WwChoices ww_climate_choices = { climates, sizeof climates[0], WW_CLIMATE_CUSTOM };

static const WwField fields[] = {
  { WW_FIELD (WwWorldOutline, across, REAL), .label = N_ ("Size Across"), .min = 1, .max = 2e6,
    .step = 100, .in_km = TRUE },
  { WW_FIELD (WwWorldOutline, shape, CHOICE), .label = N_ ("Shape"),
    .choices = &(const WwChoices) WW_CHOICES (shapes) },
  { WW_FIELD (WwWorldOutline, climate, CHOICE), .label = N_ ("Climate"),
    .choices = &(const WwChoices) WW_CHOICES (climates) },
};

const WwSchema ww_world_outline_schema = WW_SCHEMA (WwWorldOutline, fields);

static WwWorldShape
find_shape (const WwSettings *settings)
{
  for (WwWorldShape shape = 0; shape < WW_WORLD_SHAPE_CUSTOM; shape++)
    if (settings->width == shapes[shape].width && settings->height == shapes[shape].height)
      return shape;
  return WW_WORLD_SHAPE_CUSTOM;
}

static gboolean
has_climate (const WwSettings *settings, WwClimateKind climate)
{
  for (gsize i = 0; i < G_N_ELEMENTS (climate_keys); i++)
    if (ww_field_get_number (ww_schema_find (&ww_settings_schema, climate_keys[i]), settings) !=
        climates[climate].figures[i])
      return FALSE;
  return TRUE;
}

WwWorldOutline *
ww_settings_dup_outline (const WwSettings *settings)
{
  g_return_val_if_fail (settings != NULL, NULL);

  WwWorldOutline *outline = ww_record_new (&ww_world_outline_schema);

  outline->across = settings->width * settings->scale;
  outline->shape = find_shape (settings);
  while (outline->climate < WW_CLIMATE_CUSTOM && !has_climate (settings, outline->climate))
    outline->climate++;
  return outline;
}

void
ww_settings_set_climate (WwSettings *settings, WwClimateKind climate)
{
  g_return_if_fail (settings != NULL && climate < WW_CLIMATE_CUSTOM);

  for (gsize i = 0; i < G_N_ELEMENTS (climate_keys); i++)
    ww_field_set_number (ww_schema_find (&ww_settings_schema, climate_keys[i]), settings,
                         climates[climate].figures[i]);
}

void
ww_settings_set_outline (WwSettings *settings, const WwWorldOutline *outline)
{
  g_return_if_fail (settings != NULL && outline != NULL);

  const WwField *scale = ww_schema_find (&ww_settings_schema, "scale");

  if (outline->shape != WW_WORLD_SHAPE_CUSTOM) {
    settings->width = shapes[outline->shape].width;
    settings->height = shapes[outline->shape].height;
  }
  if (outline->climate != WW_CLIMATE_CUSTOM)
    ww_settings_set_climate (settings, outline->climate);
  if (outline->across != settings->width * settings->scale)
    settings->scale = CLAMP (ww_round_to (outline->across / settings->width, SCALE_PARTS),
                             scale->min, scale->max);
}

WwSettings *
ww_settings_dup_for_drawing (const WwSettings *settings)
{
  g_return_val_if_fail (settings != NULL, NULL);

  WwSettings *copy = ww_record_copy (settings);

  if (has_climate (settings, WW_CLIMATE_WORLD))
    ww_settings_set_climate (copy, WW_CLIMATE_TEMPERATE);
  return copy;
}

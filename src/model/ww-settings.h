/* What a world is generated from. */
#pragma once

#include "model/ww-record.h"

typedef enum {
  WW_PRESET_BALANCED,
  WW_PRESET_RANGES,
  WW_PRESET_RIFTED,
  WW_PRESET_ARCHIPELAGO,
  WW_PRESET_VOLCANIC,
  WW_PRESET_CONTINENTAL,
  WW_N_PRESETS,
} WwPreset;

/* The tag of each field: what has to be made anew when it changes. */
typedef enum {
  WW_STAGE_LAND = 1 << 0, /* everything */
  WW_STAGE_CLIMATE = 1 << 1,
  WW_STAGE_POPULATION = 1 << 2,
  WW_STAGE_NATIONS = 1 << 3,
  WW_STAGE_STREAMS = 1 << 4,
  WW_STAGE_LAKES = 1 << 5,
} WwStages;

typedef struct {
  WwRecord record;
  char *seed;
  int preset; /* WwPreset */
  int cells;
  int width, height; /* map units */
  double scale;      /* km to a map unit */
  double sea_level;
  double latitude_north, latitude_south; /* degrees at the top and bottom edges */
  double temperature_offset;             /* °C */
  double temperature_contrast;
  double precipitation_scale;
  double precipitation_offset; /* mm a year */
  double human_impact;
  int nations;
  int settlements;       /* or -1, for as many as the land suits */
  double streams, lakes; /* how many nature adds: 0 for none, and 1 for the usual number */
} WwSettings;

extern const WwSchema ww_settings_schema;
extern const WwChoices ww_preset_choices;

/* The seed, which is "" if there is none. */
const char *ww_settings_get_seed (const WwSettings *settings);
/* The stages whose settings differ. */
WwStages ww_settings_compare (const WwSettings *a, const WwSettings *b);

WW_DEFINE_RECORD_CLEANUP (WwSettings)

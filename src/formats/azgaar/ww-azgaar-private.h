/* What the two readers hand to the code that builds the map.
 *
 * That program has two meshes. Its grid covers the map, and has the heights and the climate. Its
 * pack is the grid without the open sea and with more cells along the shores; it has all the rest,
 * and is what every record means by a cell. */
#pragma once

#include "formats/azgaar/ww-azgaar.h"

#define WW_AZGAAR_LOWEST_LAND 20
#define WW_AZGAAR_NEWEST 154 /* the minor version of the last release that was seen */

typedef enum {
  WW_AZGAAR_HEIGHT, /* 0 to 100 */
  WW_AZGAAR_TEMPERATURE,
  WW_AZGAAR_PRECIPITATION, /* 100 mm */
  WW_AZGAAR_BIOME,         /* this and the rest are the pack's alone */
  WW_AZGAAR_FLUX,
  WW_AZGAAR_POPULATION, /* points */
  WW_AZGAAR_RIVER,      /* in these five, 0 is none */
  WW_AZGAAR_CULTURE,
  WW_AZGAAR_STATE,
  WW_AZGAAR_PROVINCE,
  WW_AZGAAR_RELIGION,
  WW_AZGAAR_N_VALUES,
} WwAzgaarValue;

#define WW_AZGAAR_N_GRID_VALUES WW_AZGAAR_BIOME

typedef struct {
  const char *key; /* in the JSON */
  int record;      /* in a save */
  gboolean is_optional;
  double min, max;
} WwAzgaarValueInfo;

typedef struct {
  WwPoint site;
  int parent; /* of a pack cell: its cell of the grid, or WW_NONE */
  float values[WW_AZGAAR_N_VALUES];
} WwAzgaarCell;

/* Something that the file has, and our map has no place for. */
typedef struct {
  char *key;
  int count;
} WwAzgaarLoss;

typedef struct {
  WwJson info, settings, coordinates, notes;
  WwJson name_bases, grid_overlay;
  WwJson lists;        /* an object with the states, burgs, rivers and so on */
  GArray *pack, *grid; /* of WwAzgaarCell; the grid is empty in early exports */
  gboolean is_save;
  gboolean shows_grid, shows_zones;
  GArray *losses; /* of WwAzgaarLoss */
  WwJob *job;
} WwAzgaar;

extern const WwAzgaarValueInfo ww_azgaar_values[WW_AZGAAR_N_VALUES];

static inline int
ww_azgaar_get (const WwAzgaar *source, int pack_cell, WwAzgaarValue value)
{
  return (int) g_array_index (source->pack, WwAzgaarCell, pack_cell).values[value];
}

/* A setting that must be above zero. */
double ww_azgaar_get_setting (const WwAzgaar *source, const char *key, double max, double fallback);
/* The entry of a list, which is nothing if it is a placeholder or was removed. */
WwJson ww_azgaar_entry (const WwJson *list, int index);
/* A member that may be missing. */
const char *ww_azgaar_get_text (const WwJson *object, const char *key);
/* The 147 of 1.147.0. It is negative before release 1.0, and G_MAXINT from release 2 on. */
int ww_azgaar_parse_version (const char *version);

/* A save has no pack, but what it takes to make it again: the grid's lattice, and for each of its
 * cells the distance to the shore and the feature. */
void ww_azgaar_rebuild_pack (WwAzgaar *source, const WwJson *json, const float *shore,
                             const float *features);
/* Fails with the file's error, if it has one. */
WwSnapshot *ww_azgaar_build (const WwAzgaar *source, GError **error);

/* The steps of ww_azgaar_build(). */
void ww_azgaar_lay_terrain (const WwAzgaar *source, WwMap *map);
void ww_azgaar_lay_rivers (const WwAzgaar *source, WwMap *map);
void ww_azgaar_lay_grid (const WwAzgaar *source, WwMap *map);
void ww_azgaar_add_people (const WwAzgaar *source, WwMap *map);

/* Early releases keep the grid, routes, markers, added labels and zones only in a save's SVG. This
 * gives @file those that it lacks, in the form that later releases have, and notes in @source which
 * layers are showing. */
void ww_azgaar_trace_drawing (WwAzgaar *source, WwJsonFile *file, const char *drawing);

GArray *ww_azgaar_losses_new (void);
void ww_azgaar_lose (const WwAzgaar *source, const char *key, int count);
/* Adds what the lists have that no step reads, and warns of it all. */
void ww_azgaar_report_losses (const WwAzgaar *source);

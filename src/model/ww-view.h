/* How a map is shown: its layers and its overlay grid. Saved with the map. */
#pragma once

#include "geometry/ww-grid.h"
#include "model/ww-record.h"

typedef enum {
  WW_LAYER_BIOME,
  WW_LAYER_LANDFORM,
  WW_LAYER_RELIEF,
  WW_LAYER_RIVERS,
  WW_LAYER_TEMPERATURE,
  WW_LAYER_PRECIPITATION,
  WW_LAYER_RAIN_SHADOW,
  WW_LAYER_WIND,
  WW_LAYER_NATION_FILL,
  WW_LAYER_NATION_BORDERS,
  WW_LAYER_PROVINCE_BORDERS,
  WW_LAYER_MARITIME_ZONES,
  WW_LAYER_ETHNIC_FILL,
  WW_LAYER_ETHNIC_BORDERS,
  WW_LAYER_ETHNIC_LABELS,
  WW_LAYER_POPULATION,
  WW_LAYER_ECONOMY,
  WW_LAYER_LABELS,
  WW_LAYER_LOCATIONS,
  WW_LAYER_ROADS,
  WW_LAYER_GRID,
  WW_LAYER_CELLS,
  WW_N_LAYERS,
} WwLayer;

#define WW_LAYER_BIT(layer) (1 << (layer))

typedef struct {
  WwChoice choice;
  const char *heading; /* of the group that begins with this layer, or NULL */
  int rivals;          /* the bits of the layers that it would hide */
} WwLayerInfo;

typedef struct {
  WwRecord record;
  int layers; /* a bit for each WwLayer */
} WwView;

typedef struct {
  WwRecord record;
  int type;           /* WwTilingKind */
  double size;        /* map units */
  int numbers;        /* WwNumbering */
  double number_size; /* map units */
  WwColor number_color;
} WwGridSettings;

extern const WwLayerInfo ww_layers[WW_N_LAYERS];
extern const WwChoices ww_layer_choices;
extern const WwSchema ww_view_schema, ww_grid_schema;

static inline gboolean
ww_view_shows (const WwView *view, WwLayer layer)
{
  return (view->layers & WW_LAYER_BIT (layer)) != 0;
}

/* Showing a layer hides its rivals. */
void ww_view_set_layer (WwView *view, WwLayer layer, gboolean shown);

WW_DEFINE_RECORD_CLEANUP (WwView)
WW_DEFINE_RECORD_CLEANUP (WwGridSettings)

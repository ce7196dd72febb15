/* How a map is shown: its layers and its overlay grid. Saved with the map. */
#pragma once

#include "geometry/ww-grid.h"
#include "model/ww-record.h"
#include "model/ww-units.h"

typedef enum {
  WW_LAYER_BIOME,
  WW_LAYER_LANDFORM,
  WW_LAYER_RELIEF,
  WW_LAYER_RIVERS,
  WW_LAYER_RIVER_GLOW,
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
  WW_LAYER_WALKABILITY, /* all before it need terrain */
  WW_LAYER_ENCOUNTERS,
  WW_LAYER_REACHABILITY,
  WW_LAYER_CHUNK_TINT,
  WW_LAYER_LABELS, /* those four need tiles */
  WW_LAYER_LOCATIONS,
  WW_LAYER_ROADS,
  WW_LAYER_REGIONS,
  WW_LAYER_FOG,
  WW_LAYER_GRID,
  WW_LAYER_HEX_CRAWL,
  WW_LAYER_CELLS,
  WW_LAYER_PICTURE,
  WW_LAYER_TITLE,
  WW_LAYER_LEGEND,
  WW_LAYER_SCALE_BAR,
  WW_LAYER_COMPASS,
  WW_N_LAYERS,
} WwLayer;

/* A bit for each WwLayer. */
typedef guint64 WwLayers;

#define WW_LAYER(name) WW_BIT (WW_LAYER_##name)
#define WW_TILE_LAYERS                                                                             \
  (WW_LAYER (WALKABILITY) | WW_LAYER (ENCOUNTERS) | WW_LAYER (REACHABILITY) | WW_LAYER (CHUNK_TINT))
#define WW_DECORATION_LAYERS                                                                       \
  (WW_LAYER (TITLE) | WW_LAYER (LEGEND) | WW_LAYER (SCALE_BAR) | WW_LAYER (COMPASS))

typedef enum {
  WW_STYLE_ATLAS,
  WW_STYLE_POLITICAL,
  WW_STYLE_PARCHMENT,
  WW_N_STYLES,
} WwStyleKind;

typedef struct {
  WwChoice choice;
  const char *heading; /* of the group that begins with this layer, or NULL */
  WwLayers rivals;     /* the bits of the layers that it would hide */
} WwLayerInfo;

typedef struct {
  WwRecord record;
  int style; /* WwStyleKind */
  WwLayers layers;
  int units; /* WwUnits */
} WwView;

typedef struct {
  WwRecord record;
  int type;    /* WwTilingKind */
  double size; /* map units */
  int unit;    /* WwLengthUnit: what the user gives the size in */
  double offset_x, offset_y;
  WwColor line_color; /* or WW_COLOR_AUTO, for the style's */
  double line_width;  /* points */
  double line_opacity;
  int numbers;        /* WwNumbering */
  double number_size; /* map units; or points, if they do not scale */
  gboolean numbers_scale;
  WwColor number_color; /* or WW_COLOR_AUTO */
  gboolean halo;
} WwGridSettings;

extern const WwLayerInfo ww_layers[WW_N_LAYERS];
extern const WwChoices ww_layer_choices, ww_style_choices;
extern const WwSchema ww_view_schema, ww_grid_schema;

static inline gboolean
ww_view_shows (const WwView *view, WwLayer layer)
{
  return (view->layers & WW_BIT (layer)) != 0;
}

/* Showing a layer hides its rivals. */
void ww_view_set_layer (WwView *view, WwLayer layer, gboolean shown);
/* Also shows the layers that make the style what it is, and hides those that would cover them. */
void ww_view_set_style (WwView *view, WwStyleKind style);

WW_DEFINE_RECORD_CLEANUP (WwView)
WW_DEFINE_RECORD_CLEANUP (WwGridSettings)

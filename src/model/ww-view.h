/* How a map is shown: its style, its layers and its grid. These are saved with the map. */
#pragma once

#include "geometry/ww-grid.h"
#include "model/ww-record.h"
#include "model/ww-units.h"

#define WW_TILE_LAYERS                                                                             \
  (WW_LAYER (WALKABILITY) | WW_LAYER (ENCOUNTERS) | WW_LAYER (REACHABILITY) | WW_LAYER (CHUNK_TINT))
#define WW_DECORATION_LAYERS                                                                       \
  (WW_LAYER (TITLE) | WW_LAYER (LEGEND) | WW_LAYER (SCALE_BAR) | WW_LAYER (COMPASS))

typedef enum {
  WW_STYLE_ATLAS,
  WW_STYLE_POLITICAL,
  WW_STYLE_PARCHMENT,
  WW_STYLE_INK,
  WW_STYLE_WATERCOLOUR,
  WW_N_STYLES,
} WwStyleKind;

typedef struct {
  WwChoice choice;
  const char *heading; /* of the group that begins with this layer, or NULL */
  WwLayers rivals;     /* the layers that it turns off, because it would hide them */
  WwCapabilities needs;
  gboolean is_tint; /* It colours all the land, and so it is a rival of every other tint. */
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
  gboolean whole_cells; /* as in WwGridPlan */
  gboolean snap;        /* Tools work on whole cells, while the grid shows. */
} WwGridSettings;

extern const WwLayerInfo ww_layers[WW_N_LAYERS];
extern const WwChoices ww_layer_choices, ww_style_choices;
extern const WwSchema ww_view_schema, ww_grid_schema;

/* WW_N_LAYERS stands for no layer, and never shows. */
static inline gboolean
ww_view_shows (const WwView *view, WwLayer layer)
{
  return layer < WW_N_LAYERS && (view->layers & WW_BIT (layer)) != 0;
}

/* As its lines, or as the hex-crawl look. */
static inline gboolean
ww_view_shows_grid (const WwView *view)
{
  return ww_view_shows (view, WW_LAYER_GRID) || ww_view_shows (view, WW_LAYER_HEX_CRAWL);
}

/* Showing a layer hides its rivals. */
void ww_view_set_layer (WwView *view, WwLayer layer, gboolean shown);
/* Also shows the layers that make the style what it is, and hides those that would cover them. */
void ww_view_set_style (WwView *view, WwStyleKind style);

WW_DEFINE_RECORD_CLEANUP (WwView)
WW_DEFINE_RECORD_CLEANUP (WwGridSettings)

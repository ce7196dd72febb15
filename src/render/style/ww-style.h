/* How a map looks. Each style is a row of data. */
#pragma once

#include "model/ww-entity-class.h"
#include "model/ww-map.h"
#include "model/ww-style-settings.h"
#include "render/paint/ww-painter.h"

typedef struct {
  WwInk ink;
  float width; /* points */
  float dash, gap;
} WwPen;

typedef enum {
  WW_TEXT_PLAIN,
  WW_TEXT_NATION,
  WW_TEXT_CULTURE,
  WW_TEXT_SEA,
  WW_TEXT_WATER,
  WW_TEXT_RANGE,
  WW_N_TEXT_ROLES,
} WwTextRole;

/* How the ground under the lines is coloured. */
typedef enum {
  WW_MEDIUM_SHADED,
  WW_MEDIUM_WASHES,
} WwMedium;

/* Multiples of the usual. */
typedef struct {
  float size, density;
} WwSymbolScale;

#define WW_N_CROPS 4

/* The colours of a town. */
typedef struct {
  WwColor land, yard, street;
  WwColor roof, slate; /* of a house, and of a building that stands out */
  WwColor grass, tree;
  WwColor crops[WW_N_CROPS];
} WwPlanColors;

typedef struct {
  gboolean is_vector;   /* The ground is bare paper, so all of the picture is lines and fills. */
  gboolean is_two_tone; /* There is only opaque black and white. */
  WwMedium medium;
  WwColor paper; /* land with no layer on it, and blank ground */
  WwColor shallows, shelf, deeps, lake, surf;
  WwColor rock, snow;
  WwColor biomes[WW_N_BIOMES]; /* as they show; ww_style_init() works out those that are 0 */
  WwColor sunlight, shadow;    /* what lit and shaded slopes tend towards */
  WwColor backdrop;            /* around the map */
  float wash;                  /* how much of a biome's colour shows; at 1, rock and snow do too */
  float relief, sea_relief;    /* strength of the shading */
  float grain;                 /* how stained and rough the paper is */
  float tint_within, tint_at_border; /* opacities */
  gboolean has_symbols;              /* relief and biomes are drawn as symbols */
  float damage_margin; /* points beyond a change, at most, where the picture changes too */

  WwSymbolScale mountains, trees;
  WwColor foliage, hillside; /* within the symbols of trees and of mountains */
  float shortest_stream;     /* points on a whole map; a brook that is shorter is left out */
  int n_ripples;
  float ripple_spacing; /* a multiple of the usual */

  WwInk territory;
  WwPen river; /* its width is the smallest river's, on a whole map */
  WwPen river_glow, ripples;
  WwPen coast, nation_glow, territory_border;
  WwPen borders[WW_N_AREA_LOOKS];
  WwPen roads[WW_N_ROAD_KINDS];
  WwPen contour, index_contour;
  WwPen cells, wind;
  WwColor grid_line, grid_number; /* unless the user chooses others */
  WwPlanColors plan;

  struct {
    WwInk ink, halo;
  } text[WW_N_TEXT_ROLES];
  WwColor ink, accent; /* of symbols and decorations */
  WwInk plate;         /* behind the title and the legend, and within symbols */
} WwStyle;

extern const WwStyle ww_styles[WW_N_STYLES];

/* The built-in style of @map, with the user's changes. */
void ww_style_init (WwStyle *style, const WwMap *map);
/* Whether a field of WwStyleSettings has any effect on @style. */
gboolean ww_style_heeds (const WwStyle *style, const WwField *field);
/* New settings that hold what @style has for each field that may be automatic. */
WwStyleSettings *ww_style_describe (const WwStyle *style);
/* Whether ww_style_init() gives the same for both. */
gboolean ww_maps_share_style (const WwMap *a, const WwMap *b);

/* Hand-drawn signs for what the land is like. Each stands on its origin and is about 1 wide. */
#pragma once

#include "model/ww-classes.h"
#include "render/paint/ww-drawing.h"
#include "render/style/ww-style.h"

#define WW_N_SYMBOL_VARIANTS 12
#define WW_N_SYMBOL_BANDS 6

typedef enum {
  WW_SYMBOL_NONE,
  WW_SYMBOL_MOUNTAIN,
  WW_SYMBOL_VOLCANO,
  WW_SYMBOL_HILL,
  WW_SYMBOL_MESA,
  WW_SYMBOL_BROADLEAF,
  WW_SYMBOL_CONIFER,
  WW_SYMBOL_PALM,
  WW_SYMBOL_ACACIA,
  WW_SYMBOL_MARSH,
  WW_SYMBOL_GRASS,
  WW_SYMBOL_DUNE,
  /* Only the hex-crawl look has these. */
  WW_SYMBOL_FIELD,
  WW_SYMBOL_BUSH,
  WW_SYMBOL_HEATHER,
  WW_SYMBOL_STONES,
  WW_SYMBOL_CREVASSE,
  WW_SYMBOL_WAVE,
  WW_N_SYMBOL_KINDS,
} WwTerrainSymbolKind;

typedef struct {
  WwDrawing *drawing;
  WwRect bands[WW_N_SYMBOL_BANDS]; /* together they cover it; some may be empty */
} WwTerrainSymbol;

/* What stands for a landform or a biome. */
typedef struct {
  WwTerrainSymbolKind kind; /* perhaps WW_SYMBOL_NONE */
  float chance;             /* that a spot gets one */
  float size;               /* in points, on a whole map */
} WwSymbolCover;

extern const WwSymbolCover ww_landform_symbols[WW_N_LANDFORMS];
extern const WwSymbolCover ww_biome_symbols[WW_N_BIOMES];

/* An array of WwTerrainSymbol, with all the variants of one kind after another. */
GArray *ww_terrain_symbols_create (const WwStyle *style);

/* The drawings of the built-in symbols, in any colours. */
#pragma once

#include "render/paint/ww-drawing.h"

/* Below this side, in points, a symbol should be drawn small. */
#define WW_SYMBOL_SMALL_SIZE 22.f

/* Every drawing is complete in ink and paper alone, so the other four may all equal the paper. */
typedef struct {
  WwColor ink;
  WwColor paper;  /* walls, sails and whatever else is lit */
  WwColor shade;  /* sides turned from the light, timber and rock */
  WwColor accent; /* roofs, flags and fire */
  WwColor water;
  WwColor leaf; /* plants and monsters */
} WwSymbolColors;

/* Draws a row of ww_symbols to fit a square of side 1 that is centred on the origin. With
 * @is_small, it has no hatching and heavier lines. Any thread may call it. The caller frees the
 * drawing, and should keep it, because each call reads the symbol's file. */
WwDrawing *ww_symbol_art_draw (int symbol, const WwSymbolColors *colors, gboolean is_small);

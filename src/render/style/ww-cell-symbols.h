/* How the hex-crawl look shows each terrain: a colour, and a group of symbols. */
#pragma once

#include "model/ww-cell-survey.h"
#include "render/style/ww-symbol-set.h"

#define WW_MOST_CELL_SYMBOLS 8

/* Lengths are shares of the cell's width, from its middle. */
typedef struct {
  const WwDrawing *drawing;
  WwPoint foot;
  float size;
} WwCellSymbol;

WwColor ww_cell_get_color (const WwStyle *style, const WwMap *map, WwCellLand land);
/* Fills @symbols from the back to the front, and returns how many there are. The drawings belong to
 * @set, and @seed chooses among them. */
int ww_cell_list_symbols (WwSymbolSet *set, WwCellLand land, guint32 seed,
                          WwCellSymbol symbols[WW_MOST_CELL_SYMBOLS]);
/* A small one for either side of a place, which has the middle of the cell. The left one tells of
 * the ground, and the right one of what grows on it. FALSE if there is none. */
gboolean ww_cell_get_side_symbol (WwSymbolSet *set, WwCellLand land, gboolean is_right,
                                  WwCellSymbol *symbol);

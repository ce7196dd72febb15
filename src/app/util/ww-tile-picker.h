/* Tiles in rows, of which the user picks one. Only those in sight are drawn, so there may be
 * thousands. The signal "picked" gives the value of one. */
#pragma once

#include <adwaita.h>

#include "model/ww-rules.h"

#define WW_TYPE_TILE_PICKER (ww_tile_picker_get_type ())
G_DECLARE_FINAL_TYPE (WwTilePicker, ww_tile_picker, WW, TILE_PICKER, AdwBin)

/* Shows @values, an array of int, as a layer above the terrain would hold them under @rules. They
 * keep to rows of @columns, unless that is 0 or too many. */
void ww_tile_picker_show (WwTilePicker *self, const WwRules *rules, const GArray *values,
                          int columns);
/* The same for all squares of the user's sheet. */
void ww_tile_picker_show_sheet (WwTilePicker *self, const WwRules *rules);
/* Marks the tile with @value, or none, without a signal. */
void ww_tile_picker_select (WwTilePicker *self, int value);

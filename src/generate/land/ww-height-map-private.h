/* The steps of ww_height_map_new(). */
#pragma once

#include "base/ww-exif.h"
#include "generate/land/ww-height-map.h"

#define WW_LEAST_HEIGHT_STEP (0.5f / G_MAXUINT16)

/* All zero, for a picture of that size. Each value stands for @factor × @factor of its pixels. */
WwHeightMap *ww_height_map_begin (int width, int height, int *factor);

/* These set the likely shore if the data say where it is, and else leave it NAN. */
WwHeightMap *ww_height_map_read_tiff (GBytes *bytes, GError **error);
WwHeightMap *ww_height_map_read_terrain_rgb (GBytes *bytes, GError **error);
/* Takes @heights. */
WwHeightMap *ww_height_map_turn (WwHeightMap *heights, WwTurn turn);

/* From the values alone. The lowest and the highest must be known. */
float ww_height_map_guess_shore (const WwHeightMap *heights);

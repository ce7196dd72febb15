/* The tints of nations and ethnic groups. Those of a map need terrain. */
#pragma once

#include "model/ww-map.h"

/* Neighbours' tints are kept at least this far apart. */
#define WW_LEAST_CONTRAST 10.f
/* A legend lists the areas of a kind if there are no more than this. */
#define WW_MOST_IN_LEGEND 24

/* The CIELAB distance between two colours for whoever finds them most alike: a reader with full
 * colour vision, or with protanopia, deuteranopia or tritanopia. */
float ww_color_contrast (WwColor a, WwColor b);

/* The tint of a square of a chart, which is unlike those of the squares around it. */
WwColor ww_tint_square (int column, int row, int turn);

/* Gives each area with an id from @first_id on a soft tint, unlike those of its neighbours. */
void ww_color_areas (WwMap *map, WwTableKind kind, int first_id);

/* Returns the colour to draw each row of the table in, for the caller to free. That is the area's
 * own colour, unless an edit has put it beside an area of much the same one, or a legend would list
 * its tint twice. A colour that the user chose changes only if an earlier neighbour has exactly the
 * same. */
WwColor *ww_show_area_colors (const WwMap *map, WwTableKind kind);
/* For the slices of a chart: makes each colour lighter or darker if it is much like an earlier one.
 */
void ww_separate_colors (WwColor *colors, int count);

/* Pictures for virtual tabletops, which lay a grid of their own over them. */
#pragma once

#include "export/pictures/ww-layout.h"

#define WW_SAFE_TEXTURE_SIDE 8192 /* pixels, which every player's browser can show */
#define WW_FEWEST_CELL_PIXELS 20

/* A copy of @map as such a picture shows it. NULL, with an error, if its grid is not one that they
 * have. */
WwMap *ww_tabletop_prepare (const WwMap *map, const WwExportOptions *options, GError **error);
/* As much of @area as begins with a whole cell in its corner, for a map that was prepared. */
WwViewport ww_tabletop_frame (const WwMap *map, const WwExportOptions *options, WwRect area);
/* What to enter there, a line for each setting. The caller frees it. */
char *ww_tabletop_describe (const WwLayout *layout, const WwExportOptions *options);
/* The most pixels to a cell with which @area of @map stays within that side. */
int ww_tabletop_fit_pixels (const WwMap *map, WwRect area);
/* A warning if the picture does not, or NULL. The caller frees it. */
char *ww_tabletop_describe_excess (const WwLayout *layout);

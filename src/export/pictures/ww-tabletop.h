/* Pictures for virtual tabletops, which lay a grid of their own over them. */
#pragma once

#include "export/pictures/ww-layout.h"

/* A copy of @map as such a picture shows it. NULL, with an error, if its grid is not one that they
 * have. */
WwMap *ww_tabletop_prepare (const WwMap *map, const WwExportOptions *options, GError **error);
/* As much of @area as begins with a whole cell in its corner, for a map that was prepared. */
WwViewport ww_tabletop_frame (const WwMap *map, const WwExportOptions *options, WwRect area);
/* What to enter there, a line for each setting. The caller frees it. */
char *ww_tabletop_describe (const WwLayout *layout, const WwExportOptions *options);

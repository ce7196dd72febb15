/* The map as a block of land, seen from above its south-east corner.
 *
 * Places in that picture are in map units too, from its top left. It never changes once made, and
 * any thread may read it. */
#pragma once

#include "model/ww-map.h"
#include "render/style/ww-style.h"

typedef struct WwIsometric WwIsometric;

WwIsometric *ww_isometric_new (const WwMap *map);
WwIsometric *ww_isometric_ref (const WwIsometric *block);
void ww_isometric_unref (WwIsometric *block);

WwRect ww_isometric_get_bounds (const WwIsometric *block);
/* Where in the picture the ground at @p is. */
WwPoint ww_isometric_project (const WwIsometric *block, WwPoint p);
/* Likewise for a vector along level ground. */
WwPoint ww_isometric_turn (WwPoint way);
/* The place on the map that shows at @seen. FALSE if none does. */
gboolean ww_isometric_unproject (const WwIsometric *block, WwPoint seen, WwPoint *p);
/* Whether higher ground stands in front of @p. */
gboolean ww_isometric_hides (const WwIsometric *block, WwPoint p);

/* Draws a viewport of the flat map on an image. */
typedef void (*WwFlatFunc) (gconstpointer data, const WwViewport *viewport,
                            cairo_surface_t *surface);

/* Draws a viewport of the picture on the image @surface, draped with what @func draws. */
void ww_isometric_draw (const WwIsometric *block, const WwStyle *style, const WwViewport *viewport,
                        WwFlatFunc func, gconstpointer data, cairo_surface_t *surface);

/* The one renderer, for the canvas and every export. Any thread may call it. */
#pragma once

#include "render/ww-labels.h"

/* The side of the pieces in which large pictures are best drawn. */
#define WW_TILE_SIDE 256

/* Draws the viewport on the RGB24 image @surface. @labels may be NULL, to leave them out. */
void ww_render (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
                cairo_surface_t *surface);
/* As ww_render(), in tiles on several threads, into @pixels, which has no gaps between rows. */
void ww_render_pixels (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
                       guint32 *pixels);

/* The whole of @map, @width pixels wide. Lines and text grow with the picture, but less than it
 * does, so that a larger one shows more. */
WwViewport ww_viewport_for_width (const WwMap *map, int width);

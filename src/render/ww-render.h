/* The one renderer, for the canvas and every export. Any thread may call it. */
#pragma once

#include "render/labels/ww-labels.h"
#include "render/layers/ww-lines.h"

/* The side of the pieces in which large pictures are best drawn. */
#define WW_BLOCK_SIDE 256

/* Draws the viewport on the RGB24 image @surface. @labels may be NULL, to leave them out. */
void ww_render (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
                cairo_surface_t *surface);
/* The ground alone, of a flat scene. */
void ww_render_ground (const WwScene *scene, const WwViewport *viewport, cairo_surface_t *surface);
/* Draws what lies above the ground, apart from the labels. Only the lines in @layers are drawn. */
void ww_render_lines (const WwScene *scene, WwLayers layers, WwPainter *painter);

/* Whether the ground is nothing but the style's paper, so that an export needs no picture of it. */
gboolean ww_scene_is_vector (const WwScene *scene);
/* Whether, besides, everything is black or white. */
gboolean ww_scene_is_two_tone (const WwScene *scene);
/* A painter that draws with @painter in black and white, or NULL if the scene has colours. */
WwPainter *ww_scene_new_two_tone_painter (const WwScene *scene, WwPainter *painter);

/* Draws one block. Several threads call it at once. */
typedef void (*WwBlockFunc) (const WwViewport *viewport, cairo_surface_t *surface,
                             gconstpointer data);

/* Draws @viewport in blocks on several threads, into @pixels, which has no gaps between rows. */
void ww_render_blocks (const WwViewport *viewport, WwBlockFunc func, gconstpointer data,
                       guint32 *pixels);
/* Calls ww_render_blocks() with ww_render(). */
void ww_render_pixels (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
                       guint32 *pixels);

/* A picture of @area, @width pixels wide. Lines and text grow with the picture, but less than it
 * does, so that a larger one shows more. */
WwViewport ww_viewport_for_width (WwRect area, int width);

/* Pictures that were drawn with cairo, for GTK to show. */
#pragma once

#include "model/ww-map.h"
#include <gtk/gtk.h>

/* Hands over the pixels of an ARGB32 image surface, which it takes. Any thread may call it. */
GdkTexture *ww_texture_take_surface (cairo_surface_t *surface);
/* Premultiplied ARGB, with each pixel made @factor times as large. Any thread may call it. */
GdkTexture *ww_texture_enlarge (const guint32 *source, int width, int height, int factor);
/* As gtk_snapshot_append_texture() for such a texture, in a snapshot of @widget. */
void ww_texture_snapshot (GdkTexture *texture, const graphene_rect_t *bounds, GtkWidget *widget,
                          GtkSnapshot *snapshot);
/* Clips to that size, and fills it with grey checks, on which both light and dark art shows. */
void ww_draw_checks (cairo_t *cr, double width, double height);
/* Fits a tile of premultiplied ARGB into a square of such checks, @side pixels across. */
GdkTexture *ww_texture_for_tile (const guint32 *pixels, int width, int height, int side);
/* A preview of the whole of @map, as large as fits in that many widget units. @density is the
 * screen's scale factor. Any thread may call it. */
GdkTexture *ww_texture_for_map (const WwMap *map, int width, int height, int density);

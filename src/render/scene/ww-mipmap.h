/* A map's picture, ready to be drawn at any zoom. Counted by reference; any thread may draw it. */
#pragma once

#include "model/ww-picture.h"
#include "render/paint/ww-painter.h"

typedef struct WwMipmap WwMipmap;

/* NULL if @data is damaged. */
WwMipmap *ww_mipmap_new (GBytes *data);
WwMipmap *ww_mipmap_ref (const WwMipmap *mipmap);
void ww_mipmap_unref (WwMipmap *mipmap);

/* Blends it into the opaque image @surface. */
void ww_mipmap_draw (const WwMipmap *mipmap, const WwPicture *picture, const WwViewport *viewport,
                     cairo_surface_t *surface);

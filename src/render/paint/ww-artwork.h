/* A PNG, JPEG or SVG file of the user's own, ready to be drawn. It fits a square of side 1 around
 * the origin. Counted by reference; any thread may draw it. No address in an SVG file is ever
 * fetched. */
#pragma once

#include <cairo.h>

#include "base/ww-text.h"
#include "geometry/ww-point.h"

#define WW_NO_TINT 0xffffff

typedef struct WwArtwork WwArtwork;

/* Its colours are multiplied by @tint. NULL, with an error that
 * says why, if the file is damaged or too large, or if it cannot be drawn. */
WwArtwork *ww_artwork_new (GBytes *file, WwColor tint, GError **error);
WwArtwork *ww_artwork_ref (const WwArtwork *artwork);
void ww_artwork_unref (WwArtwork *artwork);

WwRect ww_artwork_get_bounds (const WwArtwork *artwork);
/* A "data:" address that shows it, for an SVG file or a web page. The caller frees it. */
char *ww_artwork_to_uri (const WwArtwork *artwork);
/* Draws it in the user space of @cr. Unless the target is an image, an SVG file stays vectors. */
void ww_artwork_draw (const WwArtwork *artwork, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwArtwork, ww_artwork_unref)

/* Looks an SVG file over before librsvg is given it. */
#pragma once

#include <glib.h>

#define WW_MAX_SVG_MIB 4

/* FALSE, with an error that says where, if it is too large or no SVG, if an element uses itself, or
 * if its references multiply beyond reason. */
gboolean ww_svg_check (GBytes *file, GError **error);

#pragma once

#include "render/scene/ww-scene.h"

/* Draws the opaque part of the picture, with all its shading and blending, on the RGB24 image
 * @surface. @land is the land in the viewport; it is not used without terrain. */
void ww_ground_draw (const WwScene *scene, const WwViewport *viewport, const WwPath *land,
                     cairo_surface_t *surface);
/* Whether that is plain paper, apart from the user's picture. Lines then show all else. */
gboolean ww_ground_is_bare (const WwScene *scene);

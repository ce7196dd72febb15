#pragma once

#include "render/scene/ww-scene.h"

/* A picture of @rect with no labels, @width by @height pixels, as an opaque ARGB32 surface. More
 * of the map fills it out. With an @id other than WW_NONE, all but that area of @kind is faded. */
cairo_surface_t *ww_render_thumbnail (const WwScene *scene, WwRect rect, int width, int height,
                                      double density, WwTableKind kind, int id);

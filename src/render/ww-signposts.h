/* The names of the 3D view. Laid on the ground they would be stretched over its slopes, so each
 * stands upright on its place, and shows while that is in sight and there is room. Any thread may
 * make them, and then one thread at a time may use them. */
#pragma once

#include "geometry/ww-raster.h"
#include "render/labels/ww-labels.h"

typedef struct WwSignposts WwSignposts;

/* How the mesh is seen. Its units are those of WwMesh3d. */
typedef struct {
  float camera[16]; /* to clip space, as OpenGL takes it */
  float eye[3];
  float exaggeration;
  float width, height; /* of the picture, in points */
} WwPerspective;

/* A label that shows. */
typedef struct {
  const WwLabel *label; /* in points, around its anchor at the origin */
  int index;
  WwPoint at; /* of that anchor in the picture */
  WwRect box;
} WwSighting;

WwSignposts *ww_signposts_new (const WwScene *scene, const WwRaster *heights);
void ww_signposts_free (WwSignposts *posts);

/* An array of WwSighting, none of which overlaps another. */
GArray *ww_signposts_find_in_sight (const WwSignposts *posts, const WwPerspective *perspective);
/* The user space of @cr is in points, and has @density pixels to each. */
void ww_signposts_draw (WwSignposts *posts, const WwPerspective *perspective, double density,
                        cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSignposts, ww_signposts_free)

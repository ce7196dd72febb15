/* Draws a WwMesh3d with OpenGL. The context that it was made in must be current for every call. */
#pragma once

#include <gtk/gtk.h>

#include "render/ww-mesh-3d.h"

typedef struct {
  float turn, tilt; /* radians: around the upright, and above the horizon */
  float distance;   /* in the mesh's units, as is the target */
  WwPoint target;
  float exaggeration;
} WwOrbit;

/* For a picture of that size. This needs no current context. */
WwPerspective ww_orbit_get_perspective (const WwOrbit *orbit, float width, float height);

typedef struct WwView3dGl WwView3dGl;

WwView3dGl *ww_view_3d_gl_new (GdkGLContext *context, GError **error);
void ww_view_3d_gl_free (WwView3dGl *gl);

/* In pixels. */
int ww_view_3d_gl_get_largest_side (const WwView3dGl *gl);
void ww_view_3d_gl_upload (WwView3dGl *gl, const WwMesh3d *mesh);
/* Only the backdrop is drawn until the next upload. This needs no current context. */
void ww_view_3d_gl_hide (WwView3dGl *gl);
/* Into the framebuffer that is bound, which is @aspect times as wide as it is high. */
void ww_view_3d_gl_draw (const WwView3dGl *gl, const WwOrbit *orbit, float aspect);
/* Into a picture. NULL if the driver cannot make one so large. */
GdkTexture *ww_view_3d_gl_capture (const WwView3dGl *gl, const WwOrbit *orbit, int width,
                                   int height);

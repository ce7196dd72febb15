/* Draws a WwModel with OpenGL. The context that it was made in must be current for every call. */
#pragma once

#include <gtk/gtk.h>

#include "render/ww-model.h"

typedef struct {
  float turn, tilt; /* radians: around the upright, and above the horizon */
  float distance;   /* in the model's units, as is the target */
  WwPoint target;
  float exaggeration;
} WwOrbit;

typedef struct WwModelGl WwModelGl;

WwModelGl *ww_model_gl_new (GdkGLContext *context, GError **error);
void ww_model_gl_free (WwModelGl *gl);

/* In pixels. */
int ww_model_gl_get_largest_side (const WwModelGl *gl);
void ww_model_gl_upload (WwModelGl *gl, const WwModel *model);
/* Only the backdrop is drawn until the next upload. This needs no current context. */
void ww_model_gl_hide (WwModelGl *gl);
/* Into the framebuffer that is bound, which is @aspect times as wide as it is high. */
void ww_model_gl_draw (const WwModelGl *gl, const WwOrbit *orbit, float aspect);
/* Into a picture. NULL if the driver cannot make one so large. */
GdkTexture *ww_model_gl_capture (const WwModelGl *gl, const WwOrbit *orbit, int width, int height);

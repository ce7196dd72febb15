/* The size of a round brush: a slider, and its width in real units. */
#pragma once

#include <gtk/gtk.h>

#include "app/session/ww-session.h"

#define WW_TYPE_BRUSH_SIZE (ww_brush_size_get_type ())
G_DECLARE_FINAL_TYPE (WwBrushSize, ww_brush_size, WW, BRUSH_SIZE, GtkBox)

/* Has its units follow the session's map. @radius is the size to begin with, in map units. */
void ww_brush_size_attach (WwBrushSize *self, WwSession *session, double radius);
/* In map units. */
GtkAdjustment *ww_brush_size_get_radius (WwBrushSize *self);

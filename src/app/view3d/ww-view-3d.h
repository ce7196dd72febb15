/* A session's map in 3D, to turn and look at. It follows the session while it is showing. */
#pragma once

#include <adwaita.h>

#include "app/session/ww-viewer.h"

#define WW_TYPE_VIEW_3D (ww_view_3d_get_type ())
G_DECLARE_FINAL_TYPE (WwView3d, ww_view_3d, WW, VIEW_3D, AdwBin)

void ww_view_3d_set_viewer (WwView3d *self, WwViewer *viewer);
void ww_view_3d_zoom_by (WwView3d *self, double factor);
void ww_view_3d_fit (WwView3d *self);

/* A session's map in 3D, to turn and look at. It follows the session while it is showing. */
#pragma once

#include <adwaita.h>

#include "app/ww-session.h"

#define WW_TYPE_MODEL_VIEW (ww_model_view_get_type ())
G_DECLARE_FINAL_TYPE (WwModelView, ww_model_view, WW, MODEL_VIEW, AdwBin)

void ww_model_view_set_session (WwModelView *self, WwSession *session);
void ww_model_view_zoom_by (WwModelView *self, double factor);
void ww_model_view_fit (WwModelView *self);

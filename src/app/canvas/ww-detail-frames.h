/* The frames of a map's detail maps, which the canvas lays over it. */
#pragma once

#include "app/canvas/ww-canvas.h"

void ww_canvas_draw_detail_frames (WwCanvas *self, GtkSnapshot *snapshot);
/* The detail map whose frame, or its tab, is showing at @p, or NULL. */
const WwMap *ww_canvas_pick_detail (WwCanvas *self, WwPoint p);
/* Draws one frame around @area, with @text on a tab. */
void ww_canvas_draw_frame (WwCanvas *self, GtkSnapshot *snapshot, WwRect area, const char *text);

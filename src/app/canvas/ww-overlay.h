/* Drawing above the map, in map coordinates, for tools and the selection. */

#pragma once

#include <gtk/gtk.h>

#include "app/canvas/ww-camera.h"
#include "render/paint/ww-painter.h"

/* A painter for what lies within @extent, or NULL if that is out of view. */
WwPainter *ww_overlay_begin_painting (const WwCamera *camera, GtkSnapshot *snapshot, WwRect extent);
/* Draws @path @width widget units wide, with a dark rim if @rimmed. */
void ww_overlay_draw_path (const WwCamera *camera, GtkSnapshot *snapshot, const WwPath *path,
                           WwInk ink, float width, gboolean rimmed);

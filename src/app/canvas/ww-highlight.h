/* The outline of what is selected. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/ww-camera.h"
#include "app/session/ww-viewer.h"
#include "render/scene/ww-scene.h"

/* The radius of the smallest ring around a location, in widget units. */
#define WW_LEAST_RING 11.f

void ww_highlight_selection (WwViewer *viewer, const WwScene *scene, const WwCamera *camera,
                             GtkSnapshot *snapshot);

/* The column from which the outline of @ref is traced, or WW_N_COLUMNS. */
WwColumn ww_highlight_get_column (const WwMap *map, WwEntityRef ref);
/* Whether the outlines of @column have yet to be traced. That takes too long for a frame, so such
 * an outline is left out until a worker has called the second function. */
gboolean ww_highlight_needs_tracing (const WwScene *scene, WwColumn column);
void ww_highlight_trace (const WwScene *scene, WwColumn column);

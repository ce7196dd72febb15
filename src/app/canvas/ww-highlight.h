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

/* Whether an outline in @table needs borders that have not been traced. That takes too long for a
 * frame, so the outline is left out until a worker has called the second function. */
gboolean ww_highlight_needs_tracing (const WwScene *scene, WwTableKind table);
void ww_highlight_trace (const WwScene *scene, WwTableKind table);

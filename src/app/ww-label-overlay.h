/* The labels and the furniture, as small pictures above the blocks. Each keeps its size and stays
 * on its place while the view moves, until a worker has placed them for the new zoom. For the main
 * thread. */
#pragma once

#include "app/ww-camera.h"
#include "render/ww-labels.h"

typedef struct WwLabelOverlay WwLabelOverlay;

/* Has @widget redrawn whenever new labels arrive. */
WwLabelOverlay *ww_label_overlay_new (GtkWidget *widget);
void ww_label_overlay_free (WwLabelOverlay *overlay);

/* Shows nothing until the next labels arrive. */
void ww_label_overlay_clear (WwLabelOverlay *overlay);
/* Asks for the labels of @scene that @goal shows. The location @selected is never thinned out. */
void ww_label_overlay_request (WwLabelOverlay *overlay, const WwScene *scene, int selected,
                               const WwCamera *goal);
void ww_label_overlay_snapshot (const WwLabelOverlay *overlay, const WwCamera *camera,
                                GtkSnapshot *snapshot);
gboolean ww_label_overlay_is_ready (const WwLabelOverlay *overlay);
/* The label that is showing at @p, or NULL. It is valid until the main loop runs again. */
const WwLabel *ww_label_overlay_pick (const WwLabelOverlay *overlay, const WwCamera *camera,
                                      WwPoint p);

/* The labels and the decorations, as small pictures above the blocks. Each keeps its size and stays
 * on its place while the view moves, until a worker has placed them for the new zoom. For the main
 * thread. */
#pragma once

#include "app/canvas/ww-camera.h"
#include "render/labels/ww-labels.h"

typedef struct WwLabelSprites WwLabelSprites;

/* Has @widget redrawn whenever new labels arrive. */
WwLabelSprites *ww_label_sprites_new (GtkWidget *widget);
void ww_label_sprites_free (WwLabelSprites *sprites);

/* Shows nothing until the next labels arrive. */
void ww_label_sprites_clear (WwLabelSprites *sprites);
/* Asks for the labels of @scene that @goal shows. The location @selected is never thinned out. */
void ww_label_sprites_request (WwLabelSprites *sprites, const WwScene *scene, int selected,
                               const WwCamera *goal);
void ww_label_sprites_snapshot (const WwLabelSprites *sprites, const WwCamera *camera,
                                GtkSnapshot *snapshot);
gboolean ww_label_sprites_is_ready (const WwLabelSprites *sprites);
/* The label that is showing at @p, or NULL. It is valid until the main loop runs again. */
const WwLabel *ww_label_sprites_pick (const WwLabelSprites *sprites, const WwCamera *camera,
                                      WwPoint p);
/* The symbol or the name of an entity, or NULL if it has neither among them. It is valid as long.
 */
const WwLabel *ww_label_sprites_find (const WwLabelSprites *sprites, WwTableKind table, int id);
/* The layer of the title, legend, scale bar or compass at @p; or WW_N_LAYERS. */
WwLayer ww_label_sprites_pick_decoration (const WwLabelSprites *sprites, const WwCamera *camera,
                                          WwPoint p);

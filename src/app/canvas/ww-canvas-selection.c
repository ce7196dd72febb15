/* The outline of the selection is kept for as long as the view stands still. GTK then knows that it
 * has not changed, and does not draw all that lies under it again with every frame. */
#include "app/canvas/ww-canvas-private.h"
#include "app/canvas/ww-highlight.h"

void
ww_canvas_drop_selection_picture (WwCanvas *self)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  g_clear_pointer (&self->selection.picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_same_view (const WwCamera *a, const WwCamera *b)
{
  return a->zoom == b->zoom && a->x == b->x && a->y == b->y && a->width == b->width &&
         a->height == b->height && a->density == b->density;
}

/* Returns NULL if none of the selection is in view. */
static GskRenderNode *
take_picture (WwCanvas *self)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  ww_highlight_selection (self->viewer, self->labelled, &self->camera, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

void
ww_canvas_draw_selection (WwCanvas *self, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (!is_same_view (&self->selection.camera, &self->camera))
    g_clear_pointer (&self->selection.picture, gsk_render_node_unref);
  self->selection.camera = self->camera;
  if (self->scene->projection != WW_PROJECTION_FLAT || !ww_viewer_has_selection (self->viewer))
    return;
  if (self->selection.picture == NULL)
    self->selection.picture = take_picture (self);
  if (self->selection.picture != NULL)
    gtk_snapshot_append_node (snapshot, self->selection.picture);
}

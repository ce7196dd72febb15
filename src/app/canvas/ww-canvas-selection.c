/* The outline of the selection is kept for as long as the view stands still. GTK then knows that it
 * has not changed, and does not draw all that lies under it again with every frame. */
#include "app/canvas/ww-canvas-private.h"
#include "app/canvas/ww-highlight.h"
#include "app/util/ww-task.h"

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

WwColumn
ww_canvas_find_untraced_column (WwCanvas *self, const WwMap *map, const WwScene *scene)
{
  WW_FOR_EACH_REF (ref, ww_viewer_get_selection_set (self->viewer)) {
    WwColumn column = ww_highlight_get_column (map, *ref);

    if (scene != NULL ? ww_highlight_needs_tracing (scene, column) : column != WW_N_COLUMNS)
      return column;
  }
  return WW_N_COLUMNS;
}

typedef struct {
  WwCanvas *self;
  WwScene *scene;
  WwColumn column;
} Tracing;

static void
trace_outline (gpointer data, WwJob *job, GError **error)
{
  const Tracing *tracing = data;

  ww_highlight_trace (tracing->scene, tracing->column);
}

static void
outline_traced (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Tracing *tracing = data;
  g_autoptr (WwCanvas) self = tracing->self;

  self->tracing = FALSE;
  ww_canvas_drop_selection_picture (self);
  ww_scene_unref (tracing->scene);
}

void
ww_canvas_request_outline (WwCanvas *self)
{
  static const WwTask task = { .work = trace_outline, .done = outline_traced };

  WwColumn column = ww_canvas_find_untraced_column (self, self->labelled->map, self->labelled);

  if (self->tracing || column == WW_N_COLUMNS)
    return;

  Tracing tracing = { .self = g_object_ref (self),
                      .scene = ww_scene_ref (self->labelled),
                      .column = column };

  self->tracing = TRUE;
  ww_task_start (&task, g_memdup2 (&tracing, sizeof tracing), NULL);
}

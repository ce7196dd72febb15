#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ww-highlight.h"
#include "app/canvas/ww-sheet-view-private.h"
#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "export/ww-export.h"

#define SUPERSAMPLING 2 /* Lines that are right on paper are too fine for a screen's pixels. */
#define PIECE_INSET 7.f /* points, from the room that a piece keeps free to its outline */

typedef struct {
  WwSheetView *self;
  WwMap *map;
  WwLayout *previous; /* or NULL */
  int width;          /* pixels */
  WwLayout *layout;
  GdkTexture *texture;
} Request;

G_DEFINE_FINAL_TYPE (WwSheetView, ww_sheet_view, GTK_TYPE_WIDGET)

static const WwExportOptions usual_options = { .format = WW_EXPORT_PNG };
static const GdkRGBA accent = { 0.21f, 0.52f, 0.89f, 1 };

/* Where a sheet of that shape lies in the widget. */
static WwRect
fit_sheet (WwSheetView *self, double width, double height)
{
  float across = (float) gtk_widget_get_width (GTK_WIDGET (self)),
        down = (float) gtk_widget_get_height (GTK_WIDGET (self));
  double scale = MIN (ww_max (across - 2 * WW_SHEET_SURROUND, 32) / width,
                      ww_max (down - 2 * WW_SHEET_SURROUND, 32) / height);
  WwPoint size = { (float) rint (width * scale), (float) rint (height * scale) },
          corner = { floorf ((across - size.x) / 2), floorf ((down - size.y) / 2) };

  return (WwRect){ corner.x, corner.y, corner.x + size.x, corner.y + size.y };
}

WwRect
ww_sheet_view_locate (WwSheetView *self, const WwLayout *layout, WwRect rect)
{
  WwRect from = layout->page->sheet,
         to = fit_sheet (self, layout->page->width, layout->page->height);
  WwPoint scale = { (to.x1 - to.x0) / (from.x1 - from.x0), (to.y1 - to.y0) / (from.y1 - from.y0) };

  return (WwRect){ to.x0 + (rect.x0 - from.x0) * scale.x, to.y0 + (rect.y0 - from.y0) * scale.y,
                   to.x0 + (rect.x1 - from.x0) * scale.x, to.y0 + (rect.y1 - from.y0) * scale.y };
}

const WwDecoration *
ww_sheet_find_piece (const WwLayout *layout, int kind)
{
  for (int i = 0; layout != NULL && i < layout->labels->decorations->count; i++)
    if ((int) layout->labels->decorations->pieces[i].layer == WW_LAYER_TITLE + kind)
      return &layout->labels->decorations->pieces[i];
  return NULL;
}

WwRect
ww_sheet_view_locate_piece (WwSheetView *self, int kind)
{
  const WwDecoration *piece = ww_sheet_find_piece (self->layout, kind);

  if (piece == NULL)
    return WW_RECT_EMPTY;

  const WwPageRoom *room = &self->layout->page->room;

  return ww_sheet_view_locate (self, self->layout,
                               ww_rect_grow (ww_decoration_place (piece, room->inner, room->zoom),
                                             -PIECE_INSET * piece->size / room->zoom));
}

int
ww_sheet_view_get_focused (WwSheetView *self)
{
  for (int kind = 0; kind < WW_N_PIECES; kind++)
    if (gtk_widget_is_focus (self->handles[kind]))
      return kind;
  return WW_NONE;
}

/* The page is laid out as for an export, and only then made small. */
static void
draw_page (gpointer data, WwJob *job, GError **error)
{
  Request *request = data;
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (request->map),
                         shown = ww_export_choose_fog (alone, &usual_options);
  const WwLayout *layout = request->layout = ww_export_lay_out (
      shown, &usual_options, request->previous != NULL ? request->previous->scene : NULL, error);

  if (layout == NULL || !ww_job_advance (job, 0, N_ ("Drawing"), error))
    return;

  WwViewport small = ww_page_plan_get_viewport (layout->page, request->width * WW_MM_PER_INCH /
                                                                  layout->page->width);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, small.width, small.height);

  ww_render_blocks (&small, ww_layout_draw, layout, ww_surface_row (surface, 0));
  cairo_surface_mark_dirty (surface);
  request->texture = ww_texture_take_surface (surface);
}

static void
drop_picture (WwSheetView *self)
{
  g_clear_pointer (&self->layout, ww_layout_unref);
  g_clear_object (&self->texture);
  g_clear_pointer (&self->problem, g_free);
}

static void
update_handles (WwSheetView *self)
{
  for (int kind = 0; kind < WW_N_PIECES; kind++) {
    gboolean shown = self->editable && ww_sheet_find_piece (self->layout, kind) != NULL;

    if (!shown && gtk_widget_is_focus (self->handles[kind]))
      gtk_widget_grab_focus (GTK_WIDGET (self));
    gtk_widget_set_visible (self->handles[kind], shown);
  }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
page_drawn (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Request *request = data;
  g_autoptr (WwSheetView) self = request->self;
  g_autoptr (GCancellable) cancellable = g_steal_pointer (&self->running);

  if (!g_cancellable_is_cancelled (cancellable)) {
    drop_picture (self);
    self->layout = g_steal_pointer (&request->layout);
    self->texture = g_steal_pointer (&request->texture);
    self->problem = error != NULL ? g_strdup (error->message)
                                  : ww_layout_describe_omission (self->layout, &usual_options);
    update_handles (self);
    g_signal_emit_by_name (self, "drawn");
  }
  ww_map_unref (request->map);
  g_clear_pointer (&request->previous, ww_layout_unref);
  g_clear_pointer (&request->layout, ww_layout_unref);
  g_clear_object (&request->texture);
  if (self->is_stale)
    ww_sheet_view_redraw (self);
}

void
ww_sheet_view_redraw (WwSheetView *self)
{
  static const WwTask work = { .work = draw_page, .done = page_drawn };
  double width, height;

  self->is_stale = self->map != NULL;
  if (self->running != NULL || self->map == NULL || gtk_widget_get_width (GTK_WIDGET (self)) == 0)
    return;
  ww_page_setup_get_size (self->map->page, &width, &height);

  double bleed = 2 * self->map->page->bleed;
  WwRect sheet = fit_sheet (self, width + bleed, height + bleed);
  int factor = MAX (gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                    self->trial != NULL ? 1 : SUPERSAMPLING);
  Request request = { .self = g_object_ref (self),
                      .map = ww_map_copy (self->map),
                      .previous = self->layout != NULL ? ww_layout_ref (self->layout) : NULL,
                      .width = MAX (factor * (int) (sheet.x1 - sheet.x0), 1) };

  if (self->trial != NULL)
    ww_map_set_part (request.map, WW_PART_PAGE, self->trial);
  self->is_stale = FALSE;
  self->drawn_width = gtk_widget_get_width (GTK_WIDGET (self));
  self->drawn_height = gtk_widget_get_height (GTK_WIDGET (self));
  self->running = g_cancellable_new ();
  ww_task_start (&work, g_memdup2 (&request, sizeof request), self->running);
}

void
ww_sheet_view_set_viewer (WwSheetView *self, WwViewer *viewer)
{
  g_return_if_fail (WW_IS_SHEET_VIEW (self) && WW_IS_VIEWER (viewer) && self->viewer == NULL);

  self->viewer = g_object_ref (viewer);
  g_signal_connect_object (viewer, "selected", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
ww_sheet_view_show (WwSheetView *self, const WwMap *map, gboolean editable)
{
  g_return_if_fail (WW_IS_SHEET_VIEW (self) && map != NULL && ww_map_has_page (map));

  if (map == self->map && editable == self->editable)
    return;
  ww_sheet_view_end_drag (self);
  g_clear_pointer (&self->map, ww_map_unref);
  self->map = ww_map_ref (map);
  self->editable = editable;
  ww_sheet_view_redraw (self);
}

void
ww_sheet_view_clear (WwSheetView *self)
{
  g_return_if_fail (WW_IS_SHEET_VIEW (self));

  ww_sheet_view_end_drag (self);
  g_cancellable_cancel (self->running);
  g_clear_pointer (&self->map, ww_map_unref);
  self->is_stale = FALSE;
  drop_picture (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const WwLayout *
ww_sheet_view_get_layout (WwSheetView *self)
{
  g_return_val_if_fail (WW_IS_SHEET_VIEW (self), NULL);

  return self->layout;
}

const char *
ww_sheet_view_get_problem (WwSheetView *self)
{
  g_return_val_if_fail (WW_IS_SHEET_VIEW (self), NULL);

  return self->problem;
}

gboolean
ww_sheet_view_is_busy (WwSheetView *self)
{
  g_return_val_if_fail (WW_IS_SHEET_VIEW (self), FALSE);

  return self->running != NULL || self->is_stale;
}

static graphene_rect_t
to_bounds (WwRect rect)
{
  return GRAPHENE_RECT_INIT (rintf (rect.x0), rintf (rect.y0), rintf (rect.x1) - rintf (rect.x0),
                             rintf (rect.y1) - rintf (rect.y0));
}

static void
add_fill (GtkSnapshot *snapshot, WwRect rect, GdkRGBA color)
{
  graphene_rect_t bounds = to_bounds (rect);

  gtk_snapshot_append_color (snapshot, &color, &bounds);
}

/* It lies within @rect. */
static void
add_outline (GtkSnapshot *snapshot, WwRect rect, float width, GdkRGBA color)
{
  gtk_snapshot_append_border (snapshot, &(GskRoundedRect){ .bounds = to_bounds (rect) },
                              (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

/* The bleed is red, as in programs for page layout, and the margins and the gutter are blue. */
static void
add_guides (WwSheetView *self, GtkSnapshot *snapshot)
{
  const WwPagePlan *plan = self->layout->page;
  WwRect sheet = ww_sheet_view_locate (self, self->layout, plan->sheet),
         trim = ww_sheet_view_locate (self, self->layout, plan->trim),
         margins = ww_rect_grow (ww_sheet_view_locate (self, self->layout, plan->margins), 1);
  GdkRGBA guide = { accent.red, accent.green, accent.blue, 0.45f };

  if (plan->trim.x0 > plan->sheet.x0) {
    add_outline (snapshot, sheet, rintf (trim.x0) - sheet.x0,
                 (GdkRGBA){ 0.88f, 0.11f, 0.14f, 0.16f });
    add_outline (snapshot, ww_rect_grow (trim, 1), 1, (GdkRGBA){ 0.88f, 0.11f, 0.14f, 0.7f });
  }
  add_fill (snapshot, (WwRect){ margins.x0, trim.y0, margins.x0 + 1, trim.y1 }, guide);
  add_fill (snapshot, (WwRect){ margins.x1 - 1, trim.y0, margins.x1, trim.y1 }, guide);
  add_fill (snapshot, (WwRect){ trim.x0, margins.y0, trim.x1, margins.y0 + 1 }, guide);
  add_fill (snapshot, (WwRect){ trim.x0, margins.y1 - 1, trim.x1, margins.y1 }, guide);
  if (!ww_rect_is_empty (plan->room.gutter)) {
    WwRect gutter = ww_sheet_view_locate (self, self->layout, plan->room.gutter);
    float fold = ww_rect_centre (gutter).x;

    add_fill (snapshot, (WwRect){ fold - 0.5f, sheet.y0, fold + 0.5f, sheet.y1 }, guide);
    guide.alpha = 0.14f;
    add_fill (snapshot, (WwRect){ gutter.x0, sheet.y0, gutter.x1, sheet.y1 }, guide);
  }
}

/* A thing with a name or a symbol gets a box around that, and any other its own outline. */
static void
add_selection (WwSheetView *self, GtkSnapshot *snapshot)
{
  const WwLayout *layout = self->layout;
  WwEntityRef selected = ww_viewer_get_selection (self->viewer);
  const WwLabel *label =
      selected.id != WW_NONE ? ww_labels_find (layout->labels, selected.table, selected.id) : NULL;
  WwRect map = ww_sheet_view_locate (self, layout, layout->scene->bounds);
  graphene_rect_t frame = to_bounds (ww_sheet_view_locate (self, layout, layout->page->room.inner));
  WwCamera camera = { .zoom = (map.x1 - map.x0) / layout->scene->bounds.x1,
                      .x = map.x0,
                      .y = map.y0,
                      .width = gtk_widget_get_width (GTK_WIDGET (self)),
                      .height = gtk_widget_get_height (GTK_WIDGET (self)),
                      .density = gtk_widget_get_scale_factor (GTK_WIDGET (self)) };

  gtk_snapshot_push_clip (snapshot, &frame);
  if (label != NULL)
    add_outline (snapshot, ww_sheet_view_locate (self, layout, label->bounds), 1, accent);
  else
    ww_highlight_selection (self->viewer, layout->scene, &camera, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
add_handles (WwSheetView *self, GtkSnapshot *snapshot)
{
  if (self->name != NULL)
    add_outline (snapshot, self->outline, 2, accent);
  for (int kind = 0; self->editable && kind < WW_N_PIECES; kind++) {
    WwRect box = kind == self->dragged ? self->outline : ww_sheet_view_locate_piece (self, kind);
    gboolean focused = kind == ww_sheet_view_get_focused (self);

    if (ww_rect_is_empty (box) || (!focused && kind != self->hovered))
      continue;
    add_outline (snapshot, box, focused ? 2 : 1, accent);
    for (int corner = 0; corner < 4; corner++) {
      WwRect knob = ww_rect_around (
          (WwPoint){ corner & 1 ? box.x1 : box.x0, corner & 2 ? box.y1 : box.y0 }, WW_SHEET_KNOB);

      add_fill (snapshot, knob, (GdkRGBA){ 1, 1, 1, 1 });
      add_outline (snapshot, knob, 1, accent);
    }
  }
}

static void
ww_sheet_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WwSheetView *self = WW_SHEET_VIEW (widget);

  if (self->layout == NULL || self->texture == NULL)
    return;

  graphene_rect_t bounds =
      to_bounds (ww_sheet_view_locate (self, self->layout, self->layout->page->sheet));

  gtk_snapshot_append_outset_shadow (snapshot, &(GskRoundedRect){ .bounds = bounds },
                                     &(GdkRGBA){ 0, 0, 0, 0.35f }, 0, 2, 1, 8);
  gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
  add_guides (self, snapshot);
  add_selection (self, snapshot);
  add_handles (self, snapshot);
}

static void
ww_sheet_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WwSheetView *self = WW_SHEET_VIEW (widget);

  for (int kind = 0; kind < WW_N_PIECES; kind++) {
    WwRect box = ww_sheet_view_locate_piece (self, kind);

    if (ww_rect_is_empty (box))
      box = (WwRect){ 0, 0, 0, 0 };
    gtk_widget_size_allocate (self->handles[kind],
                              &(GtkAllocation){ (int) box.x0, (int) box.y0, (int) (box.x1 - box.x0),
                                                (int) (box.y1 - box.y0) },
                              -1);
  }
  if (self->is_stale || width != self->drawn_width || height != self->drawn_height)
    ww_sheet_view_redraw (self);
}

/* A running task holds a reference to the widget, so it is cancelled here and not on dispose. */
static void
ww_sheet_view_unmap (GtkWidget *widget)
{
  ww_sheet_view_clear (WW_SHEET_VIEW (widget));
  GTK_WIDGET_CLASS (ww_sheet_view_parent_class)->unmap (widget);
}

static void
ww_sheet_view_dispose (GObject *object)
{
  WwSheetView *self = WW_SHEET_VIEW (object);

  ww_sheet_view_clear (self);
  for (int kind = 0; kind < WW_N_PIECES; kind++)
    g_clear_pointer (&self->handles[kind], gtk_widget_unparent);
  g_clear_object (&self->viewer);
  G_OBJECT_CLASS (ww_sheet_view_parent_class)->dispose (object);
}

static void
ww_sheet_view_class_init (WwSheetViewClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ww_sheet_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = ww_sheet_view_snapshot;
  GTK_WIDGET_CLASS (klass)->size_allocate = ww_sheet_view_size_allocate;
  GTK_WIDGET_CLASS (klass)->unmap = ww_sheet_view_unmap;
  g_signal_new ("edited", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                G_TYPE_POINTER, G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("label-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("dismissed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  g_signal_new ("drawn", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ww_sheet_view_init (WwSheetView *self)
{
  const char *names[WW_N_PIECES] = { _ ("Title on the Page"), _ ("Legend on the Page"),
                                     _ ("Scale Bar on the Page"), _ ("Compass on the Page") };

  self->hovered = self->dragged = WW_NONE;
  for (int kind = 0; kind < WW_N_PIECES; kind++) {
    self->handles[kind] = g_object_new (GTK_TYPE_DRAWING_AREA, "focusable", TRUE, "can-target",
                                        FALSE, "visible", FALSE, NULL);
    ww_widget_set_name (self->handles[kind], names[kind]);
    gtk_widget_set_parent (self->handles[kind], GTK_WIDGET (self));
    g_signal_connect_swapped (self->handles[kind], "state-flags-changed",
                              G_CALLBACK (gtk_widget_queue_draw), self);
  }
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  ww_sheet_view_init_input (self);
}

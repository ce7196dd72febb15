/* Moving and sizing the map and the pieces of a page, moving its names, and selecting. */
#include <glib/gi18n.h>

#include "app/canvas/ww-sheet-view-private.h"

#include "analyse/ww-probe.h"

#define KNOB_REACH (2 * WW_SHEET_KNOB)
#define LEAST_DRAG 3.f /* widget units */
#define PICK_REACH 5.f /* likewise */
#define KEY_STEP 1.f   /* mm on the page */
#define LONG_KEY_STEP 10.f
#define WHEEL_STEP 1.08
#define KEY_GROWTH 0.235 /* power of the window's step of zoom, which is too coarse for a page */

static gboolean
can_edit (WwSheetView *self)
{
  return self->editable && self->map != NULL && self->layout != NULL;
}

/* Takes @page. */
static void
commit (WwSheetView *self, WwPageSetup *page, const char *name, const char *gesture)
{
  g_autoptr (WwPageSetup) taken = page;

  g_signal_emit_by_name (self, "edited", taken, name, gesture);
}

/* Keys and the wheel may be ahead of the picture, so these go by the page where it says. */
static WwRect
get_part (const WwPageSetup *page, const WwLayout *layout)
{
  WwRect inner = layout->page->room.inner;
  WwPoint centre = { (float) page->centre_x, (float) page->centre_y };
  float half = (float) page->span / 2, aspect = (inner.x1 - inner.x0) / (inner.y1 - inner.y0);

  if (page->fit != WW_FIT_CHOSEN || half == 0)
    return inner;
  return (WwRect){ centre.x - half * aspect, centre.y - half, centre.x + half * aspect,
                   centre.y + half };
}

/* Makes the map @factor times as large around @fixed, from 0 to 1 across the frame, and moves it by
 * @shift, as a share of the frame. */
static WwPageSetup *
change_part (const WwPageSetup *old, const WwLayout *layout, WwPoint shift, float factor,
             WwPoint fixed)
{
  WwPageSetup *page = ww_record_copy (old);
  const WwPageRoom *room = &layout->page->room;
  WwRect part = get_part (page, layout), map = layout->scene->bounds;
  WwPoint size = { part.x1 - part.x0, part.y1 - part.y0 };
  float zoom = room->zoom * (room->inner.x1 - room->inner.x0) / size.x,
        share = zoom / ww_page_limit_zoom (layout->scene, zoom * factor);
  WwPoint centre = {
    ww_clamp (part.x0 + size.x * (ww_lerp (fixed.x, 0.5f, share) - shift.x), map.x0, map.x1),
    ww_clamp (part.y0 + size.y * (ww_lerp (fixed.y, 0.5f, share) - shift.y), map.y0, map.y1)
  };

  ww_page_setup_choose_part (page, centre, share * size.y);
  return page;
}

/* Holds the pieces where they are, so that moving one thing does not have them arranged anew. */
static WwPageSetup *
hold_pieces (WwPageSetup *page, const WwLayout *layout)
{
  WwRect inner = layout->page->room.inner;

  for (int kind = 0; kind < WW_N_PIECES; kind++) {
    const WwDecoration *piece = ww_sheet_find_piece (layout, kind);
    WwPiecePlace *place = &page->pieces[kind];

    if (piece != NULL && place->x < 0) {
      place->x = ww_round_to ((piece->centre.x - inner.x0) / (inner.x1 - inner.x0), 1e4);
      place->y = ww_round_to ((piece->centre.y - inner.y0) / (inner.y1 - inner.y0), 1e4);
    }
  }
  return page;
}

/* Makes a piece @factor times as large, and moves it by @shift, as a share of the frame. */
static WwPageSetup *
change_piece (const WwPageSetup *old, const WwLayout *layout, int kind, WwPoint shift, float factor)
{
  WwPageSetup *page = hold_pieces (ww_record_copy (old), layout);
  WwPiecePlace *place = &page->pieces[kind];
  const WwDecoration *piece = ww_sheet_find_piece (layout, kind);
  const WwPageRoom *room = &layout->page->room;
  WwPoint size = { room->inner.x1 - room->inner.x0, room->inner.y1 - room->inner.y0 };
  double half_width = MIN (piece->width / room->zoom / size.x / 2, 0.5),
         half_height = MIN (piece->height / room->zoom / size.y / 2, 0.5);

  place->x = ww_round_to (CLAMP (place->x + shift.x, half_width, 1 - half_width), 1e4);
  place->y = ww_round_to (CLAMP (place->y + shift.y, half_height, 1 - half_height), 1e4);
  if (factor == 1)
    return page;
  /* The frame, or the smallest text, may have kept it from the size that was asked for. */
  if (layout->scene->map->page->pieces[kind].size == place->size)
    place->size = piece->size / ww_page_pieces_get_usual_size (room, piece->layer);
  place->size =
      ww_round_to (CLAMP (place->size * factor, WW_SMALLEST_PIECE, WW_LARGEST_PIECE), 1000);
  return page;
}

/* The page with its map and its pieces held where they are, so that a name that is moved does not
 * have them arranged anew under the pointer. */
static WwPageSetup *
hold_still (const WwPageSetup *old, const WwLayout *layout)
{
  return hold_pieces (change_part (old, layout, (WwPoint){ 0, 0 }, 1, (WwPoint){ 0.5f, 0.5f }),
                      layout);
}

/* The point of the map that is at @p in the widget, if that shows @layout. */
static WwPoint
to_map (WwSheetView *self, const WwLayout *layout, WwPoint p)
{
  WwRect sheet = layout->page->sheet, shown = ww_sheet_view_locate (self, layout, sheet);

  return (WwPoint){ ww_lerp (sheet.x0, sheet.x1, (p.x - shown.x0) / (shown.x1 - shown.x0)),
                    ww_lerp (sheet.y0, sheet.y1, (p.y - shown.y0) / (shown.y1 - shown.y0)) };
}

static const WwLabel *
pick_name (WwSheetView *self, WwPoint p)
{
  const WwLabel *label = ww_labels_pick (self->layout->labels, to_map (self, self->layout, p));

  return label != NULL && label->lettering.text != NULL ? label : NULL;
}

static WwSheetDrag
hit_test (WwSheetView *self, WwPoint p, int *kind)
{
  for (*kind = WW_N_PIECES - 1; can_edit (self) && *kind >= 0; --*kind) {
    WwRect box = ww_sheet_view_locate_piece (self, *kind);

    if (ww_rect_is_empty (box))
      continue;
    if (ww_min (fabsf (p.x - box.x0), fabsf (p.x - box.x1)) <= KNOB_REACH &&
        ww_min (fabsf (p.y - box.y0), fabsf (p.y - box.y1)) <= KNOB_REACH)
      return WW_SHEET_DRAG_CORNER;
    if (ww_rect_contains (box, p))
      return WW_SHEET_DRAG_PIECE;
  }
  *kind = WW_NONE;
  if (can_edit (self) && pick_name (self, p) != NULL)
    return WW_SHEET_DRAG_NAME;
  return can_edit (self) &&
                 ww_rect_contains (
                     ww_sheet_view_locate (self, self->layout, self->layout->page->sheet), p)
             ? WW_SHEET_DRAG_MAP
             : WW_SHEET_DRAG_NONE;
}

static void
on_motion (WwSheetView *self, double x, double y)
{
  static const char *const cursors[] = { [WW_SHEET_DRAG_NONE] = NULL,
                                         [WW_SHEET_DRAG_MAP] = "grab",
                                         [WW_SHEET_DRAG_PIECE] = "move",
                                         [WW_SHEET_DRAG_CORNER] = "nwse-resize",
                                         [WW_SHEET_DRAG_NAME] = "move" };
  int before = self->hovered;

  self->pointer = (WwPoint){ (float) x, (float) y };
  if (self->drag != WW_SHEET_DRAG_NONE)
    return;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   cursors[hit_test (self, self->pointer, &self->hovered)]);
  if (self->hovered != before)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (WwSheetView *self)
{
  self->hovered = WW_NONE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ww_sheet_view_end_drag (WwSheetView *self)
{
  self->drag = WW_SHEET_DRAG_NONE;
  self->dragged = WW_NONE;
  self->name = NULL;
  g_clear_pointer (&self->dragging, ww_layout_unref);
  g_clear_pointer (&self->trial, ww_record_unref);
}

static void
on_drag_begin (WwSheetView *self, double x, double y)
{
  ww_sheet_view_end_drag (self);

  int kind;
  WwSheetDrag drag = hit_test (self, (WwPoint){ (float) x, (float) y }, &kind);

  /* This may commit what was being typed, and that would end the drag. */
  gtk_widget_grab_focus (kind != WW_NONE ? self->handles[kind] : GTK_WIDGET (self));
  if (drag == WW_SHEET_DRAG_NONE || !can_edit (self))
    return;
  self->drag = drag;
  self->dragged = kind;
  self->dragging = ww_layout_ref (self->layout);
  if (drag == WW_SHEET_DRAG_NAME)
    self->name = pick_name (self, (WwPoint){ (float) x, (float) y });
  self->outline = self->grasped =
      self->name != NULL ? ww_sheet_view_locate (self, self->layout, self->name->bounds)
                         : ww_sheet_view_locate_piece (self, kind);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_update (WwSheetView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  WwPoint moved = { (float) dx, (float) dy };
  double x, y;

  if (self->drag == WW_SHEET_DRAG_NONE ||
      (self->trial == NULL && ww_length (moved.x, moved.y) < LEAST_DRAG))
    return;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);

  WwRect frame = ww_sheet_view_locate (self, self->dragging, self->dragging->page->room.inner),
         box = self->grasped;
  WwPoint shift = { moved.x / (frame.x1 - frame.x0), moved.y / (frame.y1 - frame.y0) };

  g_clear_pointer (&self->trial, ww_record_unref);
  if (self->drag == WW_SHEET_DRAG_MAP) {
    self->trial = change_part (self->map->page, self->dragging, shift, 1, (WwPoint){ 0.5f, 0.5f });
  } else if (self->drag != WW_SHEET_DRAG_CORNER) {
    self->trial = self->drag == WW_SHEET_DRAG_NAME
                      ? hold_still (self->map->page, self->dragging)
                      : change_piece (self->map->page, self->dragging, self->dragged, shift, 1);
    self->outline =
        (WwRect){ box.x0 + moved.x, box.y0 + moved.y, box.x1 + moved.x, box.y1 + moved.y };
  } else {
    WwPoint centre = ww_rect_centre (box), start = { (float) x, (float) y };
    float factor = ww_point_distance (centre, (WwPoint){ start.x + moved.x, start.y + moved.y }) /
                   ww_max (ww_point_distance (centre, start), 1);

    self->trial =
        change_piece (self->map->page, self->dragging, self->dragged, (WwPoint){ 0, 0 }, factor);
    self->outline =
        (WwRect){ ww_lerp (centre.x, box.x0, factor), ww_lerp (centre.y, box.y0, factor),
                  ww_lerp (centre.x, box.x1, factor), ww_lerp (centre.y, box.y1, factor) };
  }
  if (self->drag != WW_SHEET_DRAG_NAME)
    ww_sheet_view_redraw (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cancel_drag (WwSheetView *self)
{
  gboolean has_moved = self->trial != NULL;

  ww_sheet_view_end_drag (self);
  if (has_moved)
    ww_sheet_view_redraw (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The edit ends the drag, so this keeps what the signal points to. */
static void
commit_name (WwSheetView *self)
{
  g_autoptr (WwLayout) layout = ww_layout_ref (self->dragging);
  g_autoptr (WwPageSetup) page = ww_record_ref (self->trial);
  WwPoint from = to_map (self, layout, ww_rect_centre (self->grasped)),
          to = to_map (self, layout, ww_rect_centre (self->outline));

  g_signal_emit_by_name (self, "label-moved",
                         &(WwLabelMove){ .label = self->name,
                                         .zoom = layout->labels->zoom,
                                         .shift = { to.x - from.x, to.y - from.y },
                                         .page = page });
}

/* The name, symbol, line or stamp at @p in the widget. Bare ground is not picked, so a click there
 * brings the page's settings back. */
static WwEntityRef
pick (WwSheetView *self, WwPoint p)
{
  const WwLayout *layout = self->layout;
  WwPoint at = to_map (self, layout, p);
  const WwLabel *label = ww_labels_pick (layout->labels, at);
  float reach = to_map (self, layout, (WwPoint){ p.x + PICK_REACH, p.y }).x - at.x;
  WwEntityRef nothing = { WW_TABLE_LOCATIONS, WW_NONE };
  WwProbe probe;

  if (label != NULL)
    return (WwEntityRef){ label->table, label->id };
  if (!ww_rect_contains (layout->page->room.inner, at) ||
      !ww_probe (layout->scene->map, layout->scene->linework, NULL, at, reach, &probe))
    return nothing;
  /* A location may have been left off the page for lack of room. */
  if (ww_labels_find (layout->labels, WW_TABLE_LOCATIONS, probe.hits[WW_TABLE_LOCATIONS]) == NULL)
    probe.hits[WW_TABLE_LOCATIONS] = WW_NONE;

  WwTableKind topmost = ww_probe_find_topmost (&probe);

  return topmost != WW_N_TABLES ? (WwEntityRef){ topmost, probe.hits[topmost] } : nothing;
}

static void
click (WwSheetView *self, GtkGestureDrag *gesture)
{
  double x, y;

  if (self->layout == NULL || self->dragged != WW_NONE ||
      !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;

  WwEntityRef picked = pick (self, (WwPoint){ (float) x, (float) y });

  ww_viewer_select (self->viewer, picked.table, picked.id);
}

static void
on_drag_end (WwSheetView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const char *name = self->drag == WW_SHEET_DRAG_CORNER ? _ ("Resize on Page") : _ ("Move on Page");

  if (self->trial == NULL && ww_length ((float) dx, (float) dy) < LEAST_DRAG)
    click (self, gesture);
  else if (self->trial != NULL && self->name != NULL)
    commit_name (self);
  else if (self->trial != NULL)
    commit (self, ww_record_ref (self->trial), name, NULL);
  cancel_drag (self);
}

static void
resize (WwSheetView *self, int kind, double factor, WwPoint fixed)
{
  g_autofree char *gesture = g_strdup_printf ("page-size-%d", kind);
  WwPoint still = { 0, 0 };

  if (!can_edit (self) || self->drag != WW_SHEET_DRAG_NONE)
    return;
  commit (self,
          ww_sheet_find_piece (self->layout, kind) != NULL
              ? change_piece (self->map->page, self->layout, kind, still, (float) factor)
              : change_part (self->map->page, self->layout, still, (float) factor, fixed),
          _ ("Resize on Page"), gesture);
}

void
ww_sheet_view_zoom_by (WwSheetView *self, double factor)
{
  g_return_if_fail (WW_IS_SHEET_VIEW (self) && factor > 0);

  resize (self, ww_sheet_view_get_focused (self), pow (factor, KEY_GROWTH),
          (WwPoint){ 0.5f, 0.5f });
}

void
ww_sheet_view_fit (WwSheetView *self)
{
  g_return_if_fail (WW_IS_SHEET_VIEW (self));

  if (!can_edit (self))
    return;

  WwPageSetup *page = ww_record_copy (self->map->page);

  page->fit = WW_FIT_LAND;
  commit (self, page, _ ("Change Page"), NULL);
}

static gboolean
on_scroll (WwSheetView *self, double dx, double dy)
{
  if (!can_edit (self))
    return FALSE;

  WwRect frame = ww_sheet_view_locate (self, self->layout, self->layout->page->room.inner);

  resize (self, WW_NONE, pow (WHEEL_STEP, -CLAMP (dy, -3, 3)),
          (WwPoint){ ww_saturate ((self->pointer.x - frame.x0) / (frame.x1 - frame.x0)),
                     ww_saturate ((self->pointer.y - frame.y0) / (frame.y1 - frame.y0)) });
  return TRUE;
}

static void
nudge (WwSheetView *self, WwPoint mm)
{
  const WwPageRoom *room = &self->layout->page->room;
  int kind = ww_sheet_view_get_focused (self);
  float unit = (float) (WW_PAGE_POINTS / WW_MM_PER_INCH) / room->zoom;
  WwPoint shift = { mm.x * unit / (room->inner.x1 - room->inner.x0),
                    mm.y * unit / (room->inner.y1 - room->inner.y0) };
  g_autofree char *gesture = g_strdup_printf ("page-move-%d", kind);

  commit (self,
          ww_sheet_find_piece (self->layout, kind) != NULL
              ? change_piece (self->map->page, self->layout, kind, shift, 1)
              : change_part (self->map->page, self->layout, shift, 1, (WwPoint){ 0.5f, 0.5f }),
          _ ("Move on Page"), gesture);
}

static gboolean
on_key (WwSheetView *self, guint key, guint code, GdkModifierType state)
{
  int kind = ww_sheet_view_get_focused (self);
  float step = state & GDK_SHIFT_MASK ? LONG_KEY_STEP : KEY_STEP;
  WwPoint mm = { step * (float) ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                 step * (float) ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) };

  if (!can_edit (self) || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Escape && self->drag != WW_SHEET_DRAG_NONE)
    cancel_drag (self);
  else if (key == GDK_KEY_Escape && kind != WW_NONE)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (key == GDK_KEY_Delete && kind != WW_NONE)
    g_signal_emit_by_name (self, "dismissed", WW_LAYER_TITLE + kind);
  else if (mm.x != 0 || mm.y != 0)
    nudge (self, mm);
  else
    return FALSE;
  return TRUE;
}

void
ww_sheet_view_init_input (WwSheetView *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ()),
                     *motion = gtk_event_controller_motion_new (),
                     *scroll =
                         gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                     *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_drag), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

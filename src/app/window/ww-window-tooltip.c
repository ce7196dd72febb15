/* What is under the pointer. */
#include <glib/gi18n.h>

#include "app/canvas/ww-detail-frames.h"
#include "app/tools/ww-select-tool.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"

#define TOOLTIP_OFFSET 18
#define MOST_LINES 4  /* of one fact */
#define LONG_FACT 140 /* characters */

/* With a tool that works at the pointer, the tooltip moves to a far corner. */
static gboolean
is_browsing (WwWindow *self)
{
  return WW_IS_SELECT_TOOL (gtk_stack_get_visible_child (self->tools)) ||
         ww_viewer_is_for_players (self->viewer);
}

/* The details have all of each text. */
static void
shorten_facts (GArray *facts)
{
  for (guint i = 0; i < facts->len; i++) {
    char **value = &g_array_index (facts, WwFact, i).value;

    g_strdelimit (*value, "\n\r", ' ');
    if (g_utf8_strlen (*value, -1) <= LONG_FACT)
      continue;

    g_autofree char *whole = *value, *start = g_utf8_substring (whole, 0, LONG_FACT);

    *value = g_strconcat (start, "…", NULL);
  }
}

static gboolean
shows_figures (WwWindow *self)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), "figures");

  return g_variant_get_boolean (state);
}

static void
mention_detail (WwWindow *self, GArray *facts, WwPoint p)
{
  const WwMap *detail = ww_canvas_pick_detail (self->canvas, p);

  if (detail != NULL && WW_IS_SELECT_TOOL (gtk_stack_get_visible_child (self->tools)))
    ww_facts_add (facts, _ ("Double-Click For"), "%s", ww_map_get_title (detail));
}

static void
on_hovered (WwWindow *self)
{
  graphene_point_t pointer;
  WwProbe probe;
  gboolean showing =
      gtk_widget_get_mapped (GTK_WIDGET (self->canvas)) &&
      ww_canvas_get_pointer (self->canvas, &pointer) &&
      ww_canvas_probe (self->canvas,
                       ww_camera_to_map (ww_canvas_get_camera (self->canvas), pointer.x, pointer.y),
                       &probe, NULL);
  g_autoptr (GArray) facts = showing ? ww_probe_describe (ww_canvas_get_scene (self->canvas)->map,
                                                          &probe, shows_figures (self))
                                     : NULL;

  if (showing) {
    mention_detail (self, facts, probe.point);
    shorten_facts (facts);
    ww_grid_show_facts (self->tooltip, facts);
    for (guint row = 0; row < facts->len; row++)
      g_object_set (gtk_grid_get_child_at (self->tooltip, 1, (int) row), "lines", MOST_LINES,
                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self->tooltip)));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->tooltip), showing && facts->len > 0);
}

static void
change_figures (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  on_hovered (self);
  if (g_variant_get_boolean (state))
    ww_session_notify (WW_WINDOW (self)->session,
                       _ ("Tooltips now show all measurements. Press the I key to turn this off"));
}

/* The pointer, and the name or symbol that it is on. The spread-out name of a nation is too large
 * to keep clear of. */
static graphene_rect_t
find_target (WwWindow *self, graphene_point_t pointer)
{
  const WwCamera *camera = ww_canvas_get_camera (self->canvas);
  const WwLabel *label =
      ww_canvas_pick_label (self->canvas, ww_camera_to_map (camera, pointer.x, pointer.y));
  graphene_rect_t target =
      GRAPHENE_RECT_INIT (pointer.x - TOOLTIP_OFFSET, pointer.y - TOOLTIP_OFFSET,
                          2 * TOOLTIP_OFFSET, 2 * TOOLTIP_OFFSET);

  if (label != NULL && label->table == WW_TABLE_LOCATIONS) {
    graphene_point_t from = ww_camera_to_widget (camera,
                                                 (WwPoint){ label->bounds.x0, label->bounds.y0 }),
                     to = ww_camera_to_widget (camera,
                                               (WwPoint){ label->bounds.x1, label->bounds.y1 });

    graphene_rect_expand (&target, &from, &target);
    graphene_rect_expand (&target, &to, &target);
  }
  return target;
}

static void
measure_tooltip (WwWindow *self, int room, GdkRectangle *place)
{
  int least;

  gtk_widget_measure (GTK_WIDGET (self->tooltip), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                      &place->width, NULL, NULL);
  place->width = MAX (MIN (place->width, room), least);
  gtk_widget_measure (GTK_WIDGET (self->tooltip), GTK_ORIENTATION_VERTICAL, place->width, NULL,
                      &place->height, NULL, NULL);
}

/* Below the target if there is room, else above it, and else on its roomier side. It slides along
 * to stay within the view. */
static void
place_beside (WwWindow *self, graphene_point_t pointer, GdkRectangle *place)
{
  const WwCamera *camera = ww_canvas_get_camera (self->canvas);
  graphene_rect_t target = find_target (self, pointer);
  int left = (int) target.origin.x, top = (int) target.origin.y;
  int right = left + (int) ceilf (target.size.width),
      bottom = top + (int) ceilf (target.size.height);

  place->x = (int) pointer.x + TOOLTIP_OFFSET / 2;
  place->y = bottom + place->height <= camera->height ? bottom : top - place->height;
  if (place->y < 0) {
    measure_tooltip (self, MAX (left, camera->width - right), place);
    place->x = camera->width - right >= left ? right : left - place->width;
    place->y = (int) pointer.y - place->height / 2;
  }
  place->x = MAX (MIN (place->x, camera->width - place->width), 0);
  place->y = MAX (MIN (place->y, camera->height - place->height), 0);
}

static gboolean
place_tooltip (WwWindow *self, GtkWidget *child, GdkRectangle *place)
{
  const WwCamera *camera = ww_canvas_get_camera (self->canvas);
  graphene_point_t pointer;

  if (child != GTK_WIDGET (self->tooltip))
    return FALSE;
  ww_canvas_get_pointer (self->canvas, &pointer);
  measure_tooltip (self, camera->width, place);
  if (is_browsing (self)) {
    place_beside (self, pointer, place);
  } else {
    place->x = TOOLTIP_OFFSET / 2;
    place->y = pointer.x < 1.5f * (float) place->width && pointer.y > (float) camera->height / 2
                   ? TOOLTIP_OFFSET / 2
                   : camera->height - place->height - TOOLTIP_OFFSET / 2;
  }
  return TRUE;
}

void
ww_window_init_tooltip (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry action = { .name = "figures",
                                       .state = "false",
                                       .change_state = change_figures };

  g_action_map_add_action_entries (G_ACTION_MAP (self), &action, 1, self);
  g_signal_connect_object (self->canvas, "hovered", G_CALLBACK (on_hovered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_parent (GTK_WIDGET (self->tooltip)), "get-child-position",
                           G_CALLBACK (place_tooltip), self, G_CONNECT_SWAPPED);
}

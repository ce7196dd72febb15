/* What is under the pointer. */
#include "app/tools/ww-select-tool.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"

#define TOOLTIP_OFFSET 18
#define LONG_FACT 300 /* characters */

/* With a tool that works at the pointer, the tooltip moves to a far corner. */
static gboolean
is_browsing (WwWindow *self)
{
  return WW_IS_SELECT_TOOL (gtk_stack_get_visible_child (self->tools)) ||
         ww_viewer_is_for_players (self->viewer);
}

/* Leaves the first @n_whole long texts as they are. The details have all of each. */
static void
shorten_facts (GArray *facts, int n_whole)
{
  for (guint i = 0; i < facts->len; i++) {
    char **value = &g_array_index (facts, WwFact, i).value;

    if (g_utf8_strlen (*value, -1) <= LONG_FACT || n_whole-- > 0)
      continue;

    g_autofree char *whole = *value, *start = g_utf8_substring (whole, 0, LONG_FACT);

    *value = g_strconcat (start, "…", NULL);
  }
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
  g_autoptr (GArray) facts =
      showing ? ww_probe_describe (ww_canvas_get_scene (self->canvas)->map, &probe, TRUE) : NULL;

  if (showing) {
    shorten_facts (facts, is_browsing (self) ? 1 : 0);
    ww_grid_show_facts (self->tooltip, facts);
    gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self->tooltip)));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->tooltip), showing);
}

static int
beside (float at, int size, int room)
{
  int after = (int) at + TOOLTIP_OFFSET;

  return MAX (after + size <= room ? after : (int) at - TOOLTIP_OFFSET - size, 0);
}

static gboolean
place_tooltip (WwWindow *self, GtkWidget *child, GdkRectangle *place)
{
  const WwCamera *camera = ww_canvas_get_camera (self->canvas);
  graphene_point_t pointer;
  int least;

  if (child != GTK_WIDGET (self->tooltip))
    return FALSE;
  ww_canvas_get_pointer (self->canvas, &pointer);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place->width, NULL, NULL);
  place->width = MAX (
      MIN (place->width, MAX ((int) pointer.x, camera->width - (int) pointer.x) - TOOLTIP_OFFSET),
      least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  if (is_browsing (self)) {
    place->x = beside (pointer.x, place->width, camera->width);
    place->y = beside (pointer.y, place->height, camera->height);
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

  g_signal_connect_object (self->canvas, "hovered", G_CALLBACK (on_hovered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_parent (GTK_WIDGET (self->tooltip)), "get-child-position",
                           G_CALLBACK (place_tooltip), self, G_CONNECT_SWAPPED);
}

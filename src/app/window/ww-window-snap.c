/* The actions of Snap to Grid. */
#include <glib/gi18n.h>

#include "app/session/ww-session-details.h"
#include "app/tools/ww-terrain-tool.h"
#include "app/util/ww-toast.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-snapping.h"

/* The size of a detail map, in cells. With so many across, its own grid is about the same. */
#define DETAIL_COLUMNS 36.f
#define DETAIL_ROWS 24.f

static void
change_snap (GSimpleAction *action, GVariant *snaps, gpointer self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (ww_window_get_session (self));

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->snap = g_variant_get_boolean (snaps);
  ww_session_commit (ww_window_get_session (self), map, _ ("Change Grid"), "snap");
}

/* The parameter of this action and the next is a point of the map. */
static void
detail_for_grid (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  const WwMap *map = ww_session_get_map (self->session);
  WwRect bounds = ww_map_get_bounds (map);
  float width = ww_min (DETAIL_COLUMNS * (float) map->grid->size, bounds.x1),
        height = ww_min (DETAIL_ROWS * (float) map->grid->size, bounds.y1);
  double x, y;

  g_variant_get (parameter, "(dd)", &x, &y);

  float left = ww_clamp ((float) x - width / 2, 0, bounds.x1 - width),
        top = ww_clamp ((float) y - height / 2, 0, bounds.y1 - height);

  ww_window_finish_typing (self);
  ww_session_add_detail (self->session, (WwRect){ left, top, left + width, top + height }, NULL);
}

static void
offer_detail (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AdwToast *toast = adw_toast_new (_ ("The terrain is too coarse for cells this small"));

  adw_toast_set_button_label (toast, _ ("Detail This Area"));
  adw_toast_set_action_name (toast, "win.detail-for-grid");
  adw_toast_set_action_target_value (toast, parameter);
  ww_toast_show (WW_WINDOW (self)->toasts, toast);
}

void
ww_window_update_snap (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  const WwMap *map = ww_session_get_map (self->session);
  GSimpleAction *brush = ww_window_get_action (self, "brush");
  g_autoptr (GVariant) chosen = g_action_get_state (G_ACTION (brush));
  WwPaint paint;

  g_simple_action_set_state (ww_window_get_action (self, "snap"),
                             g_variant_new_boolean (map->grid->snap));
  if (ww_paint_parse (g_variant_get_string (chosen, NULL), &paint) &&
      ww_paint_adapt (&paint, ww_map_snaps_to_grid (map))) {
    g_simple_action_set_state (brush, g_variant_new_take_string (ww_paint_dup_id (paint)));
    ww_terrain_tool_set_paint (WW_TERRAIN_TOOL (gtk_stack_get_child_by_name (self->tools, "brush")),
                               paint);
  }
}

void
ww_window_init_snap (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "snap", .state = "false", .change_state = change_snap },
    { .name = "offer-detail", .activate = offer_detail, .parameter_type = "(dd)" },
    { .name = "detail-for-grid", .activate = detail_for_grid, .parameter_type = "(dd)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-brushes-page.h"
#include "app/sidebar/ww-game-page.h"
#include "app/sidebar/ww-grid-page.h"
#include "app/sidebar/ww-layers-page.h"
#include "app/sidebar/ww-maps-page.h"
#include "app/sidebar/ww-palette-page.h"
#include "app/sidebar/ww-party-page.h"
#include "app/sidebar/ww-plan-page.h"
#include "app/sidebar/ww-print-page.h"
#include "app/sidebar/ww-problems-page.h"
#include "app/sidebar/ww-world-page.h"
#include "app/tools/ww-borders-tool.h"
#include "app/tools/ww-brush-tool.h"
#include "app/tools/ww-detail-tool.h"
#include "app/tools/ww-fog-tool.h"
#include "app/tools/ww-grid-tool.h"
#include "app/tools/ww-move-tool.h"
#include "app/tools/ww-party-tool.h"
#include "app/tools/ww-place-tool.h"
#include "app/tools/ww-plan-tool.h"
#include "app/tools/ww-region-tool.h"
#include "app/tools/ww-road-tool.h"
#include "app/tools/ww-route-tool.h"
#include "app/tools/ww-ruler-tool.h"
#include "app/tools/ww-select-tool.h"
#include "app/tools/ww-shape-tool.h"
#include "app/tools/ww-stamp-tool.h"
#include "app/tools/ww-terrain-tool.h"
#include "app/tools/ww-text-tool.h"
#include "app/tools/ww-tile-tool.h"
#include "app/tools/ww-walk-tool.h"
#include "app/util/ww-rail.h"
#include "app/util/ww-shortcuts.h"
#include "app/util/ww-toast.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-breadcrumb.h"
#include "app/window/ww-page-view.h"
#include "app/window/ww-players-bar.h"
#include "app/window/ww-window-private.h"

G_DEFINE_FINAL_TYPE (WwWindow, ww_window, ADW_TYPE_APPLICATION_WINDOW)

WwWindow *
ww_window_new (GtkApplication *application)
{
  return g_object_new (WW_TYPE_WINDOW, "application", application, NULL);
}

WwSession *
ww_window_get_session (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), NULL);

  return self->session;
}

WwViewer *
ww_window_get_viewer (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), NULL);

  return self->viewer;
}

gboolean
ww_window_is_settled (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), TRUE);

  if (ww_session_is_busy (self->session) || self->is_exporting)
    return FALSE;
  if (ww_window_shows_start (self))
    return ww_start_page_is_settled (self->start);
  return ww_canvas_is_settled (self->canvas) && ww_index_page_is_settled (self->index);
}

WwCanvas *
ww_window_get_canvas (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), NULL);

  return self->canvas;
}

void
ww_window_finish_typing (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  if (!ww_window_shows_start (self))
    gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
}

void
ww_window_show_toast (WwWindow *self, AdwToast *toast)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  ww_toast_show (self->toasts, toast);
}

static void
on_notice (WwWindow *self, const char *message)
{
  ww_toast_show_text (self->toasts, message);
}

static void
on_saved (WwWindow *self)
{
  g_autofree char *title = ww_viewer_dup_title (self->viewer);

  ww_session_notify (self->session, _ ("Saved “%s”"), title);
}

static void
on_trouble (WwWindow *self, const char *heading, const char *details)
{
  ww_show_message (GTK_WINDOW (self), heading, details);
}

static void
on_progress (WwWindow *self, double fraction, const char *step)
{
  gtk_widget_set_visible (self->busy, step != NULL);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_progress_bar_set_text (self->progress, step);
}

static void
show_step (WwWindow *self, GtkWidget *button, const char *action, const char *accel,
           const char *label)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "accel", "s", accel);
  g_menu_append_item (self->history_menu, item);
  gtk_widget_set_tooltip_text (button, label);
}

static void
show_history (WwWindow *self, const WwDocument *document)
{
  const char *undo = ww_document_get_undo_name (document),
             *redo = ww_document_get_redo_name (document);
  g_autofree char *undo_label =
      undo != NULL ? g_strdup_printf (_ ("Undo “%s”"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_label =
      redo != NULL ? g_strdup_printf (_ ("Redo “%s”"), redo) : g_strdup (_ ("Redo"));

  g_menu_remove_all (self->history_menu);
  show_step (self, self->undo, "win.undo", "<Control>z", undo_label);
  show_step (self, self->redo, "win.redo", "<Control><Shift>z", redo_label);
}

static const char *
get_subtitle (WwViewer *viewer)
{
  WwSession *session = ww_viewer_get_session (viewer);
  if (ww_viewer_is_for_players (viewer))
    return _ ("Players’ View");
  if (ww_session_owns_file (session) || ww_session_is_empty (session))
    return "";
  return ww_session_get_file (session) != NULL ? _ ("Imported") : _ ("Not saved yet");
}

/* A route, a measurement or a stroke that was begun on the full map could point at a secret. */
static void
on_audience_changed (WwWindow *self)
{
  for (GtkWidget *tool = gtk_widget_get_first_child (GTK_WIDGET (self->tools)); tool != NULL;
       tool = gtk_widget_get_next_sibling (tool))
    ww_tool_cancel (WW_TOOL (tool));
}

static void
on_changed (WwWindow *self)
{
  const WwDocument *document = ww_session_get_document (self->session);
  g_autofree char *name = ww_session_is_empty (self->session) ? g_strdup (_ ("Worldwright"))
                                                              : ww_viewer_dup_title (self->viewer);
  g_autofree char *title = g_strconcat (ww_document_is_modified (document) ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, get_subtitle (self->viewer));
  show_history (self, document);
  ww_window_update_offers (self);
}

static void
ww_window_dispose (GObject *object)
{
  WwWindow *self = WW_WINDOW (object);

  if (self->session != NULL) {
    ww_canvas_set_tool (self->canvas, NULL);
    g_signal_handlers_disconnect_by_data (self->canvas, self);
    g_signal_handlers_disconnect_by_data (self->session, self);
    g_signal_handlers_disconnect_by_data (self->viewer, self);
    ww_session_end (self->session);
    g_clear_pointer (&self->context_menu, gtk_widget_unparent);
    /* GTK's own references to the actions outlive the window, and this one holds the sidebar. */
    g_action_map_remove_action (G_ACTION_MAP (self), "sidebar");
  }
  g_clear_object (&self->viewer);
  g_clear_object (&self->session);
  g_clear_object (&self->opening);
  g_clear_pointer (&self->visited, g_array_unref);
  G_OBJECT_CLASS (ww_window_parent_class)->dispose (object);
}

static void
ww_window_class_init (WwWindowClass *klass)
{
  GType used[] = {
    WW_TYPE_PAGE_VIEW,      WW_TYPE_PRINT_PAGE,   WW_TYPE_CANVAS,       WW_TYPE_SELECT_TOOL,
    WW_TYPE_TERRAIN_TOOL,   WW_TYPE_BORDERS_TOOL, WW_TYPE_MOVE_TOOL,    WW_TYPE_START_PAGE,
    WW_TYPE_BREADCRUMB,     WW_TYPE_PLACE_TOOL,   WW_TYPE_ROAD_TOOL,    WW_TYPE_ROUTE_TOOL,
    WW_TYPE_RULER_TOOL,     WW_TYPE_LAYERS_PAGE,  WW_TYPE_GRID_PAGE,    WW_TYPE_PARTY_PAGE,
    WW_TYPE_PARTY_TOOL,     WW_TYPE_INDEX_PAGE,   WW_TYPE_WORLD_PAGE,   WW_TYPE_PROBLEMS_PAGE,
    WW_TYPE_INSPECTOR_PAGE, WW_TYPE_VIEW_3D,      WW_TYPE_REGION_TOOL,  WW_TYPE_FOG_TOOL,
    WW_TYPE_GRID_TOOL,      WW_TYPE_TEXT_TOOL,    WW_TYPE_MAPS_PAGE,    WW_TYPE_BRUSHES_PAGE,
    WW_TYPE_TILE_TOOL,      WW_TYPE_WALK_TOOL,    WW_TYPE_PALETTE_PAGE, WW_TYPE_GAME_PAGE,
    WW_TYPE_PLAN_PAGE,      WW_TYPE_PLAN_TOOL,    WW_TYPE_SHAPE_TOOL,   WW_TYPE_STAMP_TOOL,
    WW_TYPE_DETAIL_TOOL
  };

  G_OBJECT_CLASS (klass)->dispose = ww_window_dispose;

  for (gsize i = 0; i < G_N_ELEMENTS (used); i++)
    g_type_ensure (used[i]);
  WW_TEMPLATE (klass, "window");
  WW_CHILD (klass, WwWindow, title);
  WW_CHILD (klass, WwWindow, undo);
  WW_CHILD (klass, WwWindow, redo);
  WW_CHILD (klass, WwWindow, history_menu);
  WW_CHILD (klass, WwWindow, toasts);
  WW_CHILD (klass, WwWindow, alarm);
  WW_CHILD (klass, WwWindow, alarm_text);
  WW_CHILD (klass, WwWindow, reload);
  WW_CHILD (klass, WwWindow, tools);
  WW_CHILD (klass, WwWindow, view_hint);
  WW_CHILD (klass, WwWindow, views);
  WW_CHILD (klass, WwWindow, canvas);
  WW_CHILD (klass, WwWindow, view_3d);
  WW_CHILD (klass, WwWindow, withheld);
  WW_CHILD (klass, WwWindow, tooltip);
  WW_CHILD (klass, WwWindow, busy);
  WW_CHILD (klass, WwWindow, progress);
  WW_CHILD (klass, WwWindow, pages);
  WW_CHILD (klass, WwWindow, inspector);
  WW_CHILD (klass, WwWindow, screens);
  WW_CHILD (klass, WwWindow, start);
  WW_CHILD (klass, WwWindow, leave_start);
  WW_CHILD (klass, WwWindow, tool_rail);
  WW_CHILD (klass, WwWindow, page_rail);
  WW_CHILD (klass, WwWindow, centre);
  WW_CHILD (klass, WwWindow, breadcrumb);
  WW_CHILD (klass, WwWindow, flap);
  WW_CHILD (klass, WwWindow, index);
  WW_CALLBACK (klass, ww_window_update_sidebar);
}

static void
ww_window_init (WwWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->session = ww_session_new ();
  ww_canvas_set_session (self->canvas, self->session);
  self->viewer = g_object_ref (ww_canvas_get_viewer (self->canvas));
  ww_view_3d_set_viewer (self->view_3d, self->viewer);

  for (GtkWidget *tool = gtk_widget_get_first_child (GTK_WIDGET (self->tools)); tool != NULL;
       tool = gtk_widget_get_next_sibling (tool))
    ww_tool_attach (WW_TOOL (tool), GTK_WIDGET (self->canvas), self->viewer);
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    ww_page_attach (WW_PAGE (page), self->canvas);
  ww_page_attach (self->breadcrumb, self->canvas);
  ww_page_attach (WW_PAGE (gtk_stack_get_child_by_name (self->views, "page")), self->canvas);
  ww_rail_fill (self->tool_rail, self->tools, "win.tool", "win.tool");
  ww_canvas_set_tool (self->canvas, WW_TOOL (gtk_stack_get_visible_child (self->tools)));

  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->viewer, "audience-changed", G_CALLBACK (on_audience_changed),
                            self);
  g_signal_connect_swapped (self->session, "progress", G_CALLBACK (on_progress), self);
  g_signal_connect_swapped (self->session, "notice", G_CALLBACK (on_notice), self);
  g_signal_connect_swapped (self->session, "saved", G_CALLBACK (on_saved), self);
  g_signal_connect_swapped (self->session, "trouble", G_CALLBACK (on_trouble), self);

  ww_window_init_files (self);
  ww_window_init_drop (self);
  ww_window_init_start (self);
  ww_window_init_tooltip (self);
  ww_window_init_recovery (self);
  ww_window_init_write_back (self);
  ww_window_init_pictures (self);
  ww_window_init_tiles (self);
  ww_window_init_edits (self);
  ww_window_init_stock (self);
  ww_window_init_details (self);
  ww_window_init_plans (self);
  ww_window_init_selection (self);
  ww_window_init_clipboard (self);
  ww_window_init_menu (self);
  ww_window_init_export (self);
  ww_window_init_navigation (self);
  ww_window_init_sidebar (self);
  ww_window_init_frame (self);
  ww_window_init_actions (self);
  gtk_box_prepend (GTK_BOX (self->centre),
                   GTK_WIDGET (ww_players_bar_new (self->canvas, G_ACTION_MAP (self))));
  ww_shortcuts_add_to_window (GTK_APPLICATION_WINDOW (self));
  on_changed (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
}

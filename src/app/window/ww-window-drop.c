/* Files that are dropped on the window are opened, or become symbols of the map. */
#include "app/tools/ww-stamp-tool.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"
#include "base/ww-files.h"
#include "formats/ww-art-files.h"

/* A folder with JSON files in it is a realm world. */
static gboolean
is_art_folder (const char *path)
{
  g_autoptr (GPtrArray) names = ww_folder_list (path);

  for (guint i = 0; i < names->len; i++)
    if (g_str_has_suffix (names->pdata[i], ".json"))
      return FALSE;
  return g_file_test (path, G_FILE_TEST_IS_DIR);
}

/* A single PNG or JPEG may be a height map or a sketch, unless the Stamps tool is in hand. */
static gboolean
are_symbols (WwWindow *self, const GPtrArray *paths)
{
  gboolean is_meant =
      paths->len > 1 || WW_IS_STAMP_TOOL (gtk_stack_get_visible_child (self->tools));

  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];

    if (!is_art_folder (path) &&
        !(ww_art_file_suits (path) && (is_meant || g_pattern_match_simple ("*.svg*", path))))
      return FALSE;
  }
  return paths->len > 0 && !ww_window_shows_start (self) &&
         !ww_viewer_is_for_players (self->viewer);
}

static gboolean
on_drop (WwWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    g_ptr_array_add (paths, ww_file_dup_path (file->data));
  if (are_symbols (self, paths)) {
    g_action_group_activate_action (G_ACTION_GROUP (self), "tool", g_variant_new_string ("stamp"));
    ww_stamp_tool_add_art (WW_STAMP_TOOL (gtk_stack_get_child_by_name (self->tools, "stamp")),
                           (const char *const *) paths->pdata);
    return TRUE;
  }
  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    ww_window_open (self, file->data);
  return TRUE;
}

void
ww_window_init_drop (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

/* What the window does with pictures of the user's own. */
#include <glib/gi18n.h>

#include "app/dialogs/ww-picture-dialog.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-picture-edits.h"
#include "formats/ww-pictures.h"

#define SNIFFED 8 /* bytes */

static WwMap *
read_picture_over_map (const WwMap *map, gpointer path, WwJob *job, GError **error)
{
  return ww_picture_open (map, path, job, error);
}

static void
lay_over (WwWindow *self, GFile *file)
{
  ww_session_run (self->session, _ ("Add Picture"), read_picture_over_map, ww_file_dup_path (file),
                  g_free);
  g_action_group_activate_action (G_ACTION_GROUP (self), "page", g_variant_new_string ("layers"));
}

static void
on_import (WwWindow *self, WwPictureImport *import)
{
  if (import->use == WW_PICTURE_OVERLAY) {
    lay_over (self, import->file);
    return;
  }

  WwWindow *window = ww_window_find_free (self);

  ww_session_create (window->session, ww_picture_import_fill, ww_picture_import_ref (import),
                     (GDestroyNotify) ww_picture_import_unref);
  ww_window_await_replacement (window);
  if (import->use == WW_PICTURE_SKETCH)
    ww_window_await_sea (window);
}

static void
ask_use (WwWindow *self, GFile *file, WwPictureUse likely)
{
  GtkWindow *dialog = ww_picture_dialog_new (GTK_WINDOW (self), self->session, file, likely);

  g_signal_connect_object (dialog, "import", G_CALLBACK (on_import), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

gboolean
ww_window_open_picture (WwWindow *self, GFile *file)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), FALSE);

  const char *path = g_file_peek_path (file);
  g_autoptr (GFileInputStream) stream = path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                            ? g_file_read (file, NULL, NULL)
                                            : NULL;
  g_autoptr (GBytes) start =
      stream != NULL ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), SNIFFED, NULL, NULL)
                     : NULL;

  if (start == NULL || !ww_picture_recognize (start))
    return FALSE;
  ask_use (self, file, ww_height_map_recognize (start) ? WW_PICTURE_HEIGHTS : WW_PICTURE_SKETCH);
  return TRUE;
}

static void
choose_picture (WwWindow *self, const char *title, WwFileFunc chosen)
{
  ww_choose_file (GTK_WIDGET (self), title, NULL, ww_session_get_file (self->session),
                  _ ("Pictures"), WW_PICTURE_PATTERNS, chosen);
}

static void
new_from_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_picture (self, _ ("Choose a Sketch, Height Map, Land Mask or Backdrop"),
                  (WwFileFunc) ww_window_open);
}

static void
add_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_picture (self, _ ("Lay a Picture over the Map"), (WwFileFunc) lay_over);
}

static void
remove_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (WW_WINDOW (self)->session);

  ww_edit_remove_picture (map);
  ww_session_commit (WW_WINDOW (self)->session, map, _ ("Remove Picture"), NULL);
}

void
ww_window_init_pictures (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "new-from-picture", .activate = new_from_picture },
    { .name = "add-picture", .activate = add_picture },
    { .name = "remove-picture", .activate = remove_picture },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

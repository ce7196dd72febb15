/* Exporting and printing. */
#include <glib/gi18n.h>

#include "app/dialogs/ww-export-dialog.h"
#include "app/dialogs/ww-export-task.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"
#include "export/common/ww-receipt.h"

static void
on_exported (WwWindow *self, GFile *file, const char *remarks)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  g_autofree char *markup = g_markup_printf_escaped (_ ("Exported “%s”"), name);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_button_label (toast, _ ("_Open"));
  adw_toast_set_action_name (toast, "win.show-export");
  adw_toast_set_action_target (toast, "s", uri);
  ww_window_show_toast (self, toast);
  if (remarks != NULL)
    ww_show_message (GTK_WINDOW (self), _ ("Exported"), remarks);
}

static void
show_export_dialog (WwWindow *self, gboolean to_print)
{
  ww_window_finish_typing (self);

  GtkWindow *dialog = ww_export_dialog_new (GTK_WINDOW (self), self->canvas, to_print);

  g_signal_connect_object (dialog, "exported", G_CALLBACK (on_exported), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
export_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_export_dialog (self, FALSE);
}

static void
print_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_export_dialog (self, TRUE);
}

static void
set_up_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_activate_action (self, "view", g_variant_new_string ("page"));
  ww_window_show_page (self, "print");
}

static void
show_export (GSimpleAction *action, GVariant *uri, gpointer self)
{
  gtk_show_uri (self, g_variant_get_string (uri, NULL), GDK_CURRENT_TIME);
}

static void
on_exported_again (gpointer window, GFile *file, const char *warnings, const GError *error)
{
  WwWindow *self = window;

  if (self->session == NULL)
    return;
  self->is_exporting = FALSE;
  ww_window_update_actions (self);
  if (error != NULL)
    ww_show_message (GTK_WINDOW (self), _ ("Could Not Export"), error->message);
  else
    on_exported (self, file, warnings);
}

/* NULL if there is none, or if its map has gone. */
static const WwExportJob *
find_last_export (WwWindow *self)
{
  const WwExportJob *last =
      self->session != NULL ? ww_session_get_last_export (self->session) : NULL;

  if (last == NULL || ww_snapshot_find (ww_session_get_snapshot (self->session), last->map) == NULL)
    return NULL;
  return last;
}

static void
repeat_export (WwWindow *self)
{
  static const WwExportCallbacks callbacks = { .done = on_exported_again };
  const WwExportJob *last = find_last_export (self);

  if (last == NULL)
    return;
  self->is_exporting = TRUE;
  ww_window_update_actions (self);
  ww_session_notify (self->session, _ ("Exporting…"));
  ww_export_task_start (self->session, last, NULL, &callbacks, self);
}

static void
ask_to_replace (WwWindow *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changed since it was exported. Exporting again replaces those "
                          "changes, and keeps the old file as a backup."),
                       name);
  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  AdwMessageDialog *question =
      ww_question_new (self, _ ("Replace the Changed File?"), body, "cancel", answers);

  g_signal_connect_object (question, "response::replace", G_CALLBACK (repeat_export), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

/* With nothing to repeat, it shows the dialog. */
static void
export_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const WwExportJob *last = find_last_export (self);
  const char *path = last != NULL ? g_file_peek_path (last->file) : NULL;
  g_autofree char *changed = path != NULL ? ww_receipt_find_changed (path) : NULL;

  ww_window_finish_typing (self);
  if (last == NULL)
    show_export_dialog (self, FALSE);
  else if (changed != NULL)
    ask_to_replace (self, changed);
  else
    repeat_export (self);
}

void
ww_window_init_export (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "export", .activate = export_map },
    { .name = "export-again", .activate = export_again },
    { .name = "page-setup", .activate = set_up_page },
    { .name = "print", .activate = print_map },
    { .name = "show-export", .activate = show_export, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

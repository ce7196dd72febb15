#include "config.h"

#include "app/ww-export-dialog.h"

#include <glib/gi18n.h>

#include "app/ww-widgets.h"
#include "app/ww-work.h"
#include "base/ww-error.h"
#include "export/ww-export.h"
#include "render/ww-render.h"

struct _WwExportDialog {
  AdwWindow parent_instance;

  GtkWidget *form;
  GtkCheckButton *png, *html;
  AdwActionRow *size;
  GtkSpinButton *width;
  GtkWidget *confirm;
  GtkProgressBar *progress;

  WwSession *session;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (WwExportDialog, ww_export_dialog, ADW_TYPE_WINDOW)

typedef struct {
  WwExportDialog *self; /* only to be used if not cancelled */
  GCancellable *cancellable;
  WwSnapshot *snapshot;
  WwExportFormat format;
  int width;
  GFile *file;
} Export;

static WwExportFormat
get_format (WwExportDialog *self)
{
  return gtk_check_button_get_active (self->png)    ? WW_EXPORT_PNG
         : gtk_check_button_get_active (self->html) ? WW_EXPORT_HTML
                                                    : WW_EXPORT_JSON;
}

static void
update (WwExportDialog *self)
{
  if (self->session == NULL)
    return;

  const WwMap *map = ww_session_get_map (self->session);
  WwViewport viewport = ww_viewport_for_width (map, gtk_spin_button_get_value_as_int (self->width));
  g_autofree char *size = g_strdup_printf (_ ("%d × %d pixels"), viewport.width, viewport.height);
  g_autoptr (GError) error = NULL;
  gboolean is_picture = get_format (self) == WW_EXPORT_PNG;

  gtk_widget_set_sensitive (self->confirm,
                            !is_picture ||
                                ww_export_check_width (map, WW_EXPORT_PNG, viewport.width, &error));
  gtk_widget_set_sensitive (GTK_WIDGET (self->size), is_picture);
  adw_action_row_set_subtitle (self->size, error != NULL ? error->message : size);
}

static void
write_file (gpointer data, WwJob *job, GError **error)
{
  const Export *export = data;
  const char *path = g_file_peek_path (export->file);

  if (path != NULL)
    ww_export (export->snapshot, export->format, export->width, path, job, error);
  else
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("The place is not on this computer"));
}

static void
show_progress (gpointer data, double fraction, const char *step)
{
  const Export *export = data;

  if (!g_cancellable_is_cancelled (export->cancellable))
    gtk_progress_bar_set_fraction (export->self->progress, fraction);
}

static void
set_running (WwExportDialog *self, gboolean running)
{
  gtk_widget_set_sensitive (self->form, !running);
  gtk_widget_set_sensitive (self->confirm, !running);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), running);
}

static void
export_done (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Export *export = data;

  if (g_cancellable_is_cancelled (export->cancellable)) {
    /* The dialog is gone. */
  } else if (error != NULL) {
    set_running (export->self, FALSE);
    ww_show_message (GTK_WINDOW (export->self), _ ("Could Not Export"), error->message);
  } else {
    g_signal_emit_by_name (export->self, "exported", export->file);
    gtk_window_close (GTK_WINDOW (export->self));
  }
  g_object_unref (export->cancellable);
  g_object_unref (export->file);
  ww_snapshot_unref (export->snapshot);
  g_application_release (g_application_get_default ());
}

static void
export_to (gpointer dialog, GFile *file)
{
  static const WwWork work = { write_file, show_progress, export_done };
  WwExportDialog *self = dialog;
  gboolean is_picture = get_format (self) == WW_EXPORT_PNG;
  WwSnapshot *snapshot =
      is_picture
          ? ww_snapshot_new (ww_session_get_map (self->session))
          : ww_snapshot_ref (ww_document_get_snapshot (ww_session_get_document (self->session)));
  Export export = { self,
                    g_object_ref (self->cancellable),
                    snapshot,
                    get_format (self),
                    is_picture ? gtk_spin_button_get_value_as_int (self->width) : 0,
                    g_object_ref (file) };

  /* Quitting must wait until a cancelled export has cleared up. */
  g_application_hold (g_application_get_default ());
  set_running (self, TRUE);
  ww_work_start (&work, g_memdup2 (&export, sizeof export), self->cancellable);
}

static void
choose_file (WwExportDialog *self)
{
  const char *extension = ww_choices_id (&ww_export_choices, get_format (self));
  g_autofree char *title = ww_session_dup_title (self->session);
  /* The file that was imported may have that very name. */
  g_autofree char *name =
      g_strconcat (title, get_format (self) == WW_EXPORT_JSON ? ".wwmap." : ".", extension, NULL);
  g_autofree char *pattern = g_strconcat ("*.", extension, NULL);

  gtk_spin_button_update (self->width);
  ww_choose_file (GTK_WINDOW (self), _ ("Export"), name, ww_session_get_file (self->session),
                  ww_choices_label (&ww_export_choices, get_format (self)), pattern, export_to);
}

GtkWindow *
ww_export_dialog_new (GtkWindow *parent, WwSession *session)
{
  WwExportDialog *self = g_object_new (WW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  gtk_spin_button_set_range (self->width, 1, WW_MAX_PICTURE_SIDE);
  gtk_spin_button_set_value (
      self->width, 2 * ww_export_default_width (ww_session_get_map (session), WW_EXPORT_PNG));
  return GTK_WINDOW (self);
}

static void
ww_export_dialog_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (WW_EXPORT_DIALOG (widget)->cancellable);
  GTK_WIDGET_CLASS (ww_export_dialog_parent_class)->unmap (widget);
}

static void
ww_export_dialog_dispose (GObject *object)
{
  g_clear_object (&WW_EXPORT_DIALOG (object)->session);
  G_OBJECT_CLASS (ww_export_dialog_parent_class)->dispose (object);
  g_clear_object (&WW_EXPORT_DIALOG (object)->cancellable);
}

static void
ww_export_dialog_class_init (WwExportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_export_dialog_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = ww_export_dialog_unmap;
  g_signal_new ("exported", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_FILE);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  WW_TEMPLATE (klass, "export-dialog");
  WW_CHILD (klass, WwExportDialog, form);
  WW_CHILD (klass, WwExportDialog, png);
  WW_CHILD (klass, WwExportDialog, html);
  WW_CHILD (klass, WwExportDialog, size);
  WW_CHILD (klass, WwExportDialog, width);
  WW_CHILD (klass, WwExportDialog, confirm);
  WW_CHILD (klass, WwExportDialog, progress);
  WW_CALLBACK (klass, update);
  WW_CALLBACK (klass, choose_file);
}

static void
ww_export_dialog_init (WwExportDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), self->confirm);
}

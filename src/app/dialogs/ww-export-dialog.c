#include "config.h"

#include "app/dialogs/ww-export-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/ww-export-defaults.h"
#include "app/dialogs/ww-export-offers.h"
#include "app/dialogs/ww-export-preview.h"
#include "app/dialogs/ww-export-task.h"
#include "app/dialogs/ww-print.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "base/ww-error.h"
#include "edit/ww-detail-fog.h"
#include "export/pictures/ww-tabletop.h"
#include "export/ww-export.h"
#include "formats/realm/ww-realm.h"

#define ALL_KEYS                                                                                   \
  "format extent player with_fog tabletop cell_pixels hide_grid hide_labels cropped isometric "    \
  "paper width dpi smooth world_file inch_cells poster with_key skip_empty tile_pixels "           \
  "tile_radius grouped"

struct _WwExportDialog {
  AdwWindow parent_instance;

  GtkWidget *form;
  WwExportPreview *preview;
  WwRecordForm *fields;
  GtkLabel *hint;
  GtkWidget *confirm, *print, *page_setup;
  GtkProgressBar *progress;

  WwExportContext context;
  WwExportOptions *options; /* those of the user's choices that apply */
  int offered[WW_N_EXPORT_FORMATS + 1];
  GCancellable *cancellable;
  char *pending_name; /* of a file that has a companion, while its folder is being chosen */
};

G_DEFINE_FINAL_TYPE (WwExportDialog, ww_export_dialog, ADW_TYPE_WINDOW)

static void
update_buttons (WwExportDialog *self)
{
  gboolean idle = gtk_widget_get_sensitive (self->form);

  gtk_widget_set_sensitive (self->confirm, idle && !ww_export_preview_has_failed (self->preview));
  gtk_widget_set_sensitive (self->print,
                            idle && ww_export_preview_get_layout (self->preview) != NULL);
}

static void
take_preset (WwExportDialog *self)
{
  g_autoptr (WwExportOptions) options = ww_record_copy (ww_record_form_get_record (self->fields));

  options->cell_pixels = ww_tabletop_get_pixels (options->tabletop);
  ww_record_form_show (self->fields, options, ALL_KEYS);
}

/* A PDF is nearly always for paper, and any other picture seldom is. */
static void
suit_paper (WwExportDialog *self)
{
  g_autoptr (WwExportOptions) options = ww_record_copy (ww_record_form_get_record (self->fields));

  if (options->format == WW_EXPORT_PDF && options->paper == WW_PAPER_NONE)
    options->paper = ww_get_usual_paper ();
  else if (self->options->format == WW_EXPORT_PDF)
    options->paper = WW_PAPER_NONE;
  ww_record_form_show (self->fields, options, ALL_KEYS);
}

/* Few people have a printer for a mat in one piece. */
static void
suit_poster (WwExportDialog *self)
{
  g_autoptr (WwExportOptions) options = ww_record_copy (ww_record_form_get_record (self->fields));

  options->poster = options->inch_cells ? (int) ww_get_usual_paper () : WW_PAPER_NONE;
  ww_record_form_show (self->fields, options, ALL_KEYS);
}

/* Pure black and white is for printers. On a screen it looks ragged. */
static void
suit_edges (WwExportDialog *self)
{
  g_autoptr (WwExportOptions) options = ww_record_copy (ww_record_form_get_record (self->fields));

  options->smooth =
      !ww_export_is_of_page (&self->context, options) && options->paper == WW_PAPER_NONE;
  ww_record_form_show (self->fields, options, ALL_KEYS);
}

static void
show_preview (WwExportDialog *self)
{
  WwSession *session = self->context.session;
  g_autoptr (WwMap) map =
      self->options->player
          ? ww_detail_inherit_fog (ww_session_get_snapshot (session), ww_session_get_map (session))
          : ww_map_ref (ww_session_get_map (session));

  ww_export_preview_show (self->preview, map, self->options, self->context.scene);
}

static void
on_edited (WwExportDialog *self, const char *key)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  if (self->context.session == NULL)
    return;
  if (g_str_equal (key, "tabletop"))
    take_preset (self);
  if (g_str_equal (key, "format"))
    suit_paper (self);
  if (g_str_equal (key, "inch_cells"))
    suit_poster (self);
  if (g_strv_contains ((const char *const[]){ "format", "extent", "paper", NULL }, key))
    suit_edges (self);
  ww_record_unref (self->options);
  self->options =
      ww_export_narrow_options (&self->context, ww_record_form_get_record (self->fields), keys);
  ww_record_form_narrow (self->fields, keys->str);
  gtk_label_set_text (self->hint, _ (ww_exporters[self->options->format].hint));
  gtk_widget_set_visible (self->print, self->options->format == WW_EXPORT_PDF);
  gtk_widget_set_visible (self->page_setup,
                          ww_export_takes_option (self->options->format, "extent"));
  show_preview (self);
}

static void
show_progress (gpointer self, double fraction)
{
  gtk_progress_bar_set_fraction (WW_EXPORT_DIALOG (self)->progress, fraction);
}

static void
set_running (WwExportDialog *self, gboolean running)
{
  gtk_widget_set_sensitive (self->form, !running);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), running);
  update_buttons (self);
}

static void
export_done (gpointer dialog, GFile *file, const char *warnings, const GError *error)
{
  WwExportDialog *self = dialog;
  const WwLayout *layout = ww_export_preview_get_layout (self->preview);

  if (error != NULL) {
    set_running (self, FALSE);
    ww_show_message (GTK_WINDOW (self), _ ("Could Not Export"), error->message);
    return;
  }

  g_autofree char *settings = layout != NULL && self->options->tabletop != WW_TABLETOP_NONE
                                  ? ww_tabletop_describe (layout, self->options)
                                  : g_strdup (ww_export_get_instructions (self->options->format));
  g_autofree char *both = warnings != NULL && settings != NULL
                              ? g_strjoin ("\n\n", warnings, settings, NULL)
                              : g_strdup (warnings);

  g_signal_emit_by_name (self, "exported", file, both != NULL ? both : settings);
  gtk_window_close (GTK_WINDOW (self));
}

static void
export_to (gpointer dialog, GFile *file)
{
  static const WwExportCallbacks callbacks = { .progress = show_progress, .done = export_done };
  WwExportDialog *self = dialog;
  WwExportJob job = { .options = self->options,
                      .file = file,
                      .map = ww_session_get_map (self->context.session)->info->id };

  set_running (self, TRUE);
  ww_export_task_start (self->context.session, &job, self->cancellable, &callbacks, self);
}

static void
export_into (gpointer dialog, GFile *folder)
{
  g_autoptr (GFile) file = g_file_get_child (folder, WW_EXPORT_DIALOG (dialog)->pending_name);

  export_to (dialog, file);
}

/* A name that ends like another format's would mislead every program that opens the file.
 * Several formats are JSON, and may be called so. */
static gboolean
check_name (WwExportDialog *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *extension = ww_exporters[self->options->format].extension;
  int named = ww_export_guess_format (name);

  if (named < 0 || ww_exporters[named].extension == NULL ||
      g_str_equal (ww_exporters[named].extension, extension) || g_str_has_suffix (name, ".json"))
    return TRUE;

  g_autofree char *message = g_strdup_printf (
      _ ("The format is “%s”, but the name ends like that of another. Choose the format that you "
         "meant, or end the name with “.%s”."),
      ww_choices_label (&ww_export_choices, self->options->format), extension);

  ww_show_message (GTK_WINDOW (self), _ ("Could Not Export"), message);
  return FALSE;
}

/* A map for Tiled has its tile sheet beside it, and a picture may have a world file. The document
 * portal allows a second file only in a folder that the user has chosen as a whole. */
static void
export_to_file (gpointer dialog, GFile *file)
{
  WwExportDialog *self = dialog;

  if (!check_name (self, file))
    return;
  if ((self->options->format != WW_EXPORT_TILED && !self->options->world_file) ||
      !ww_file_is_from_portal (file)) {
    export_to (self, file);
    return;
  }
  g_free (self->pending_name);
  self->pending_name = g_file_get_basename (file);
  ww_choose_file (GTK_WIDGET (self), _ ("Choose a Folder for Both Files"), NULL, NULL, NULL, NULL,
                  export_into);
}

static void
on_replace (WwExportDialog *self, const char *response, GObject *question)
{
  export_to (self, g_object_get_data (question, "folder"));
}

/* A file chooser asks before it replaces a file, but not before files in a folder are. */
static void
export_to_folder (gpointer self, GFile *folder)
{
  g_autofree char *existing =
      g_file_peek_path (folder) != NULL &&
              WW_EXPORT_DIALOG (self)->options->format == WW_EXPORT_REALM_TABS
          ? ww_realm_find_folder (g_file_peek_path (folder))
          : NULL;

  if (existing == NULL) {
    export_to (self, folder);
    return;
  }

  g_autofree char *name = g_filename_display_basename (g_file_peek_path (folder)),
                  *heading = g_strdup_printf (_ ("Replace the World in “%s”?"), name);
  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  AdwMessageDialog *question = ww_question_new (
      self, heading,
      WW_EXPORT_DIALOG (self)->options->player
          ? _ ("You are exporting a players’ copy. The world in the folder would lose its secrets "
               "and the places that the players do not know.")
          : _ ("If the folder holds this same world, anything that other programs have added to it "
               "is kept. If it holds a different world, that world is kept as a backup."),
      "cancel", answers);

  g_object_set_data_full (G_OBJECT (question), "folder", g_object_ref (folder), g_object_unref);
  g_signal_connect_object (question, "response::replace", G_CALLBACK (on_replace), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

/* A players' copy gets a name of its own, so that it is not saved over the file that was opened. So
 * does each map of a document. */
static char *
suggest_name (WwExportDialog *self, const char *extension)
{
  const WwExporter *exporter = &ww_exporters[self->options->format];
  const WwMap *map = ww_session_get_map (self->context.session);
  gboolean is_own = map != ww_snapshot_at (ww_session_get_snapshot (self->context.session), 0) &&
                    map->info->name != NULL &&
                    !ww_export_has_trait (self->options->format, WW_EXPORT_HOLDS_ALL_MAPS) &&
                    ww_map_get_tiles (map) == NULL;
  g_autofree char *title = is_own
                               ? g_strdelimit (g_strdup (map->info->name), G_DIR_SEPARATOR_S, '-')
                               : ww_session_dup_title (self->context.session);
  const char *ending = exporter->name_ending != NULL ? _ (exporter->name_ending) : "";

  if (exporter->usual_name != NULL && !self->options->player)
    return g_strdup (exporter->usual_name);
  return g_strconcat (title, self->options->player ? _ ("-players") : "", ending, ".", extension,
                      NULL);
}

/* NULL unless the last export was of this map, in this format and for these readers. */
static GFile *
find_last_file (WwExportDialog *self)
{
  const WwExportJob *last = ww_session_get_last_export (self->context.session);

  if (last == NULL || last->map != ww_session_get_map (self->context.session)->info->id ||
      last->options->format != self->options->format ||
      last->options->player != self->options->player)
    return NULL;
  return last->file;
}

static void
choose_file (WwExportDialog *self)
{
  ww_record_form_flush (self->fields);

  const char *extension = ww_exporters[self->options->format].extension;
  const WwExportJob *last = ww_session_get_last_export (self->context.session);
  GFile *beside = last != NULL ? last->file : ww_session_get_file (self->context.session);
  g_autofree char *name = NULL, *pattern = NULL;

  if (extension != NULL) {
    GFile *same = find_last_file (self);

    name = same != NULL ? g_file_get_basename (same) : suggest_name (self, extension);
    pattern = g_strconcat ("*.", extension, NULL);
  } else if (find_last_file (self) == NULL) {
    beside = ww_session_get_file (self->context.session);
  }
  ww_choose_file (GTK_WIDGET (self), _ ("Export"), name, beside,
                  ww_choices_label (&ww_export_choices, self->options->format), pattern,
                  extension != NULL ? export_to_file : export_to_folder);
}

static void
print (WwExportDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (WwLayout) layout = ww_layout_ref (ww_export_preview_get_layout (self->preview));
  g_autoptr (WwExportOptions) options = ww_record_ref (self->options);

  gtk_window_close (GTK_WINDOW (self));
  ww_print (parent, layout, options);
}

static void
set_up_page (WwExportDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.page-setup", NULL);
}

GtkWindow *
ww_export_dialog_new (GtkWindow *parent, WwCanvas *canvas, gboolean to_print)
{
  WwExportDialog *self = g_object_new (WW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  const WwMap *map = ww_session_get_map (ww_canvas_get_session (canvas));

  self->context.session = g_object_ref (ww_canvas_get_session (canvas));
  self->context.scene =
      ww_canvas_get_scene (canvas) != NULL ? ww_scene_ref (ww_canvas_get_scene (canvas)) : NULL;
  self->context.visible = ww_canvas_get_visible_rect (canvas);
  ww_export_list_formats (ww_session_get_snapshot (self->context.session), map, self->offered);
  ww_record_form_limit_choices (self->fields, "format", self->offered);

  g_autoptr (WwExportOptions) options =
      ww_export_suggest_options (&self->context, self->offered, to_print);

  options->player |= ww_viewer_is_for_players (ww_canvas_get_viewer (canvas));
  ww_record_form_show (self->fields, options, ALL_KEYS);
  on_edited (self, "");
  return GTK_WINDOW (self);
}

/* GTK may hold on to a dialog that closes in the middle of a click, so it gives up the document
 * here. */
static void
ww_export_dialog_unmap (GtkWidget *widget)
{
  WwExportDialog *self = WW_EXPORT_DIALOG (widget);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->context.session);
  g_clear_pointer (&self->context.scene, ww_scene_unref);
  GTK_WIDGET_CLASS (ww_export_dialog_parent_class)->unmap (widget);
}

static void
ww_export_dialog_dispose (GObject *object)
{
  WwExportDialog *self = WW_EXPORT_DIALOG (object);

  g_clear_object (&self->context.session);
  G_OBJECT_CLASS (ww_export_dialog_parent_class)->dispose (object);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->pending_name, g_free);
  g_clear_pointer (&self->context.scene, ww_scene_unref);
  g_clear_pointer (&self->options, ww_record_unref);
}

static void
ww_export_dialog_class_init (WwExportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_export_dialog_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = ww_export_dialog_unmap;
  g_signal_new ("exported", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_STRING);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  g_type_ensure (WW_TYPE_EXPORT_PREVIEW);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "export-dialog");
  WW_CHILD (klass, WwExportDialog, form);
  WW_CHILD (klass, WwExportDialog, preview);
  WW_CHILD (klass, WwExportDialog, fields);
  WW_CHILD (klass, WwExportDialog, hint);
  WW_CHILD (klass, WwExportDialog, confirm);
  WW_CHILD (klass, WwExportDialog, print);
  WW_CHILD (klass, WwExportDialog, page_setup);
  WW_CHILD (klass, WwExportDialog, progress);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, update_buttons);
  WW_CALLBACK (klass, choose_file);
  WW_CALLBACK (klass, print);
  WW_CALLBACK (klass, set_up_page);
}

static void
ww_export_dialog_init (WwExportDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), self->confirm);
}

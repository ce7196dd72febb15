#include "config.h"

#include "app/dialogs/ww-picture-dialog.h"

#include <glib/gi18n.h>

#include "app/canvas/ww-block-cache.h"
#include "app/util/ww-preferences.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "formats/ww-pictures.h"

#define PREVIEW_CELLS 16000
#define PREVIEW_WIDTH 520
#define PREVIEW_HEIGHT 325

struct _WwPictureDialog {
  AdwWindow parent_instance;

  GtkWidget *create, *terrain, *shore_row;
  GtkToggleButton *as_sketch, *as_heights, *as_backdrop, *as_overlay;
  GtkPicture *preview;
  GtkLabel *hint;
  GtkAdjustment *shore;
  GtkSwitch *inverted;
  WwRecordForm *fields;

  WwSession *session; /* NULL once disposed */
  GFile *file;
  WwHeightMap *heights; /* NULL until it is read */
  gboolean drawing, stale;
};

G_DEFINE_FINAL_TYPE (WwPictureDialog, ww_picture_dialog, ADW_TYPE_WINDOW)

typedef struct {
  WwPictureDialog *self;
  WwMap *map;
  WwPictureImport *import;
  int density;
  GdkTexture *texture;
} Preview;

static const char *const hints[] = {
  [WW_PICTURE_SKETCH] = N_ ("The picture lies over a blank sea. Trace its coasts, ranges and "
                            "rivers to make a map of it."),
  [WW_PICTURE_HEIGHTS] = N_ ("The brighter a pixel, the higher the land. Rivers, climate and "
                             "nations are generated to match."),
  [WW_PICTURE_BACKDROP] = N_ ("The picture is used as a finished map, to which you add locations "
                              "and a numbered grid. Its land cannot be painted."),
  [WW_PICTURE_OVERLAY] = N_ ("The picture lies over the open map, to be traced with the brush."),
};

static WwPictureUse
get_use (WwPictureDialog *self)
{
  if (gtk_toggle_button_get_active (self->as_sketch))
    return WW_PICTURE_SKETCH;
  if (gtk_toggle_button_get_active (self->as_heights))
    return WW_PICTURE_HEIGHTS;
  if (gtk_toggle_button_get_active (self->as_backdrop))
    return WW_PICTURE_BACKDROP;
  return WW_PICTURE_OVERLAY;
}

static WwPictureImport *
take_import (WwPictureDialog *self, gboolean is_preview)
{
  WwPictureImport import = { .file = g_object_ref (self->file),
                             .use = get_use (self),
                             .relief = { self->heights != NULL ? ww_height_map_ref (self->heights)
                                                               : NULL,
                                         (float) gtk_adjustment_get_value (self->shore),
                                         gtk_switch_get_active (self->inverted) },
                             .settings = ww_record_copy (ww_record_form_get_record (self->fields)),
                             .is_preview = is_preview };

  if (is_preview)
    import.settings->cells = MIN (import.settings->cells, PREVIEW_CELLS);
  return g_atomic_rc_box_dup (sizeof import, &import);
}

/* The first run only reads the file. */
static void
draw_preview (gpointer data, WwJob *job, GError **error)
{
  Preview *preview = data;

  if (preview->import->relief.heights == NULL) {
    preview->import->relief.heights =
        ww_height_map_open (g_file_peek_path (preview->import->file), job, error);
    return;
  }

  g_autoptr (WwMap) map = ww_picture_import_fill (preview->map, preview->import, job, error);

  if (map != NULL)
    preview->texture = ww_texture_for_map (map, PREVIEW_WIDTH, PREVIEW_HEIGHT, preview->density);
}

static void
take_heights (WwPictureDialog *self, const WwHeightMap *heights)
{
  double span = heights->highest - heights->lowest;

  self->heights = ww_height_map_ref (heights);
  self->stale = TRUE;
  gtk_adjustment_configure (self->shore, heights->likely_shore, heights->lowest, heights->highest,
                            span / 200, span / 20, 0);
  gtk_widget_set_visible (self->shore_row, !heights->is_mask);
  gtk_widget_set_sensitive (self->create, TRUE);
  gtk_widget_grab_focus (self->create);
}

static void update (WwPictureDialog *self);

static void
show_preview (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Preview *preview = data;
  g_autoptr (WwPictureDialog) self = preview->self;
  g_autoptr (GdkTexture) texture = preview->texture;

  if (self->session != NULL && error != NULL) {
    gtk_label_set_text (self->hint, error->message);
    gtk_widget_add_css_class (GTK_WIDGET (self->hint), "error");
    gtk_widget_set_sensitive (self->create, FALSE);
  } else if (self->session != NULL) {
    if (self->heights == NULL)
      take_heights (self, preview->import->relief.heights);
    gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (texture));
    self->drawing = FALSE;
    if (self->stale)
      update (self);
  }
  ww_picture_import_unref (preview->import);
  ww_map_unref (preview->map);
}

/* One preview is drawn at a time, and changes during it ask for one more. */
static void
update (WwPictureDialog *self)
{
  static const WwTask work = { .work = draw_preview, .done = show_preview };
  WwPictureUse use = get_use (self);

  gtk_widget_set_visible (self->terrain, use == WW_PICTURE_HEIGHTS);
  self->stale = self->drawing;
  if (self->drawing || self->session == NULL)
    return;
  gtk_label_set_text (self->hint,
                      use == WW_PICTURE_HEIGHTS && self->heights != NULL && self->heights->is_mask
                          ? _ ("The picture has only two colours, so it sets only the coastline. "
                               "The heights are generated from the seed.")
                          : _ (hints[use]));

  Preview preview = { .self = g_object_ref (self),
                      .map = ww_map_ref (ww_session_get_map (self->session)),
                      .import = take_import (self, TRUE),
                      .density = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                      .texture = NULL };

  self->drawing = TRUE;
  ww_task_start (&work, g_memdup2 (&preview, sizeof preview), NULL);
}

static void
create (WwPictureDialog *self)
{
  ww_record_form_flush (self->fields);

  WwPictureImport *import = take_import (self, FALSE);

  g_signal_emit_by_name (self, "import", import);
  ww_picture_import_unref (import);
  gtk_window_close (GTK_WINDOW (self));
}

GtkWindow *
ww_picture_dialog_new (GtkWindow *parent, WwSession *session, GFile *file, WwPictureUse use)
{
  WwPictureDialog *self = g_object_new (WW_TYPE_PICTURE_DIALOG, "transient-for", parent, NULL);
  g_autoptr (WwSettings) settings = ww_preferences_recall (WW_PART_SETTINGS);

  ww_record_form_show (self->fields, settings,
                       "seed cells scale latitude_north latitude_south nations");
  gtk_toggle_button_set_active (use == WW_PICTURE_HEIGHTS ? self->as_heights : self->as_sketch,
                                TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->as_overlay), !ww_session_is_empty (session));
  self->file = g_object_ref (file);
  self->session = g_object_ref (session);
  update (self);
  return GTK_WINDOW (self);
}

/* A preview that is still being drawn keeps the dialog from being disposed of. */
static void
ww_picture_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&WW_PICTURE_DIALOG (widget)->session);
  GTK_WIDGET_CLASS (ww_picture_dialog_parent_class)->unrealize (widget);
}

static void
ww_picture_dialog_finalize (GObject *object)
{
  WwPictureDialog *self = WW_PICTURE_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_object (&self->file);
  g_clear_pointer (&self->heights, ww_height_map_unref);
  G_OBJECT_CLASS (ww_picture_dialog_parent_class)->finalize (object);
}

static void
ww_picture_dialog_class_init (WwPictureDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_picture_dialog_finalize;
  GTK_WIDGET_CLASS (klass)->unrealize = ww_picture_dialog_unrealize;
  g_signal_new ("import", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "picture-dialog");
  WW_CHILD (klass, WwPictureDialog, create);
  WW_CHILD (klass, WwPictureDialog, terrain);
  WW_CHILD (klass, WwPictureDialog, shore_row);
  WW_CHILD (klass, WwPictureDialog, as_sketch);
  WW_CHILD (klass, WwPictureDialog, as_heights);
  WW_CHILD (klass, WwPictureDialog, as_backdrop);
  WW_CHILD (klass, WwPictureDialog, as_overlay);
  WW_CHILD (klass, WwPictureDialog, preview);
  WW_CHILD (klass, WwPictureDialog, hint);
  WW_CHILD (klass, WwPictureDialog, shore);
  WW_CHILD (klass, WwPictureDialog, inverted);
  WW_CHILD (klass, WwPictureDialog, fields);
  WW_CALLBACK (klass, update);
  WW_CALLBACK (klass, create);
}

static void
ww_picture_dialog_init (WwPictureDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

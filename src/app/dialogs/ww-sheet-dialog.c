#include "app/dialogs/ww-sheet-dialog.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-record-form.h"
#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "formats/tiled/ww-tiled.h"
#include "render/paint/ww-painter.h"

#define LEAST_SQUARE 14. /* widget units; of a larger sheet only the top left is shown */

struct _WwSheetDialog {
  AdwWindow parent_instance;

  GtkDrawingArea *preview;
  WwRecordForm *fields;
  GtkLabel *caption;
  GtkWidget *confirm;

  WwSession *session;
  WwRules *rules;
};

G_DEFINE_FINAL_TYPE (WwSheetDialog, ww_sheet_dialog, ADW_TYPE_WINDOW)

typedef struct {
  GWeakRef parent;
  WwSession *session;
  WwRules *rules;
  char *path; /* or NULL */
} Loading;

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const WwRules *rules = WW_SHEET_DIALOG (data)->rules;
  WwImage *image = rules->image;
  int side = rules->sheet->side;
  double scale = MAX (MIN ((double) width / image->width, (double) height / image->height),
                      LEAST_SQUARE / side);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create_for_data (
      (guchar *) image->pixels, CAIRO_FORMAT_ARGB32, image->width, image->height,
      image->width * (int) sizeof *image->pixels);

  cairo_translate (cr, floor (MAX (width - scale * image->width, 0) / 2),
                   floor (MAX (height - scale * image->height, 0) / 2));
  ww_draw_checks (cr, MIN (scale * image->width, width), MIN (scale * image->height, height));
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
  cairo_restore (cr);
  for (int square = 0; square < ww_rules_count_squares (rules); square++) {
    WwTile corner = ww_rules_locate_square (rules, square);
    double x = rint (scale * corner.x), y = rint (scale * corner.y);

    if (x < width && y < height)
      cairo_rectangle (cr, x + 0.5, y + 0.5, rint (scale * (corner.x + side)) - x,
                       rint (scale * (corner.y + side)) - y);
  }
  cairo_set_source_rgb (cr, 1, 0.1, 0.7);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
on_edited (WwSheetDialog *self)
{
  g_autoptr (GError) error = NULL;
  gboolean fits =
      ww_rules_set_sheet (self->rules, ww_record_form_get_record (self->fields), &error);
  WwTile size = ww_rules_measure_sheet (self->rules);
  g_autofree char *caption = g_strdup_printf (
      self->rules->sheet->edges != NULL ? _ ("%d × %d squares, with the edges of a terrain set")
                                        : _ ("%d × %d squares"),
      size.x, size.y);

  gtk_label_set_text (self->caption, fits ? caption : error->message);
  gtk_widget_set_sensitive (self->confirm, fits);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
confirm (WwSheetDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  ww_record_form_flush (self->fields);
  if (!gtk_widget_get_sensitive (self->confirm))
    return;
  ww_session_commit_rules (self->session, self->rules, _ ("Change Tile Sheet"));
  if (!self->rules->sheet->in_order)
    gtk_widget_activate_action (GTK_WIDGET (parent), "win.turn-to-page", "s", "palette");
  gtk_window_close (GTK_WINDOW (self));
}

static void
load (gpointer data, WwJob *job, GError **error)
{
  const Loading *loading = data;

  if (loading->path != NULL)
    ww_rules_open_sheet (loading->rules, loading->path, 0, error);
}

static void
on_loaded (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Loading *loading = data;
  g_autoptr (GtkWindow) parent = g_weak_ref_get (&loading->parent);
  g_autoptr (WwSession) session = loading->session;
  g_autoptr (WwRules) rules = loading->rules;

  g_weak_ref_clear (&loading->parent);
  g_free (loading->path);
  if (parent != NULL && error != NULL)
    ww_show_message (parent, _ ("Could Not Load the Sheet"), error->message);
  if (parent == NULL || error != NULL)
    return;

  WwSheetDialog *self = g_object_new (WW_TYPE_SHEET_DIALOG, "transient-for", parent, NULL);

  self->session = g_steal_pointer (&session);
  self->rules = g_steal_pointer (&rules);
  ww_record_form_show (self->fields, self->rules->sheet, "side margin spacing in_order");
  on_edited (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
ww_sheet_dialog_open (GtkWindow *parent, WwSession *session, GFile *file)
{
  g_return_if_fail (GTK_IS_WINDOW (parent) && WW_IS_SESSION (session));

  static const WwTask task = { .work = load, .done = on_loaded };
  const WwRules *rules = ww_snapshot_get_rules (ww_session_get_snapshot (session));

  if (rules == NULL)
    return;

  Loading *loading = g_new (Loading, 1);

  *loading = (Loading){ .session = g_object_ref (session),
                        .rules = ww_rules_copy (rules),
                        .path = file != NULL ? ww_file_dup_path (file) : NULL };
  g_weak_ref_init (&loading->parent, parent);
  ww_task_start (&task, loading, NULL);
}

static void
ww_sheet_dialog_finalize (GObject *object)
{
  g_clear_object (&WW_SHEET_DIALOG (object)->session);
  g_clear_pointer (&WW_SHEET_DIALOG (object)->rules, ww_rules_unref);
  G_OBJECT_CLASS (ww_sheet_dialog_parent_class)->finalize (object);
}

static void
ww_sheet_dialog_class_init (WwSheetDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_sheet_dialog_finalize;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  WW_TEMPLATE (klass, "sheet-dialog");
  WW_CHILD (klass, WwSheetDialog, preview);
  WW_CHILD (klass, WwSheetDialog, fields);
  WW_CHILD (klass, WwSheetDialog, caption);
  WW_CHILD (klass, WwSheetDialog, confirm);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, confirm);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
ww_sheet_dialog_init (WwSheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
}

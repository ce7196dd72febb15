#include "config.h"

#include "app/dialogs/ww-export-preview.h"

#include <glib/gi18n.h>

#include "app/canvas/ww-camera.h"
#include "app/util/ww-task.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-redact.h"
#include "export/games/ww-tile-exports.h"
#include "export/pictures/ww-pages.h"
#include "export/pictures/ww-tabletop.h"
#include "export/ww-export.h"

#define PREVIEW_SIDE 1000. /* pixels */

typedef struct {
  WwExportPreview *self;
  WwMap *map;
  WwExportOptions *options;
  WwScene *scene;
  WwLayout *layout;
  GdkTexture *texture;
  char *caption; /* for what has no layout */
} Request;

struct _WwExportPreview {
  GtkBox parent_instance;

  GtkPicture *picture;
  GtkLabel *caption, *omission;

  Request *waiting;
  GCancellable *running;
  WwLayout *layout;
  gboolean failed;
};

G_DEFINE_FINAL_TYPE (WwExportPreview, ww_export_preview, GTK_TYPE_BOX)

static void start_next (WwExportPreview *self);

static void
request_free (Request *request)
{
  ww_map_unref (request->map);
  ww_record_unref (request->options);
  g_clear_pointer (&request->scene, ww_scene_unref);
  g_clear_pointer (&request->layout, ww_layout_unref);
  g_clear_object (&request->texture);
  g_free (request->caption);
  g_free (request);
}

static void
outline_pages (const Request *request, WwPainter *painter)
{
  WwPages pages = ww_pages_plan (request->layout, request->options);
  g_autoptr (WwPath) path = ww_path_new ();

  for (int i = 0; i < pages.columns * pages.rows; i++) {
    WwViewport page = ww_pages_get_viewport (&pages, request->layout, i);

    ww_path_add_rect (path, ww_viewport_get_visible_area (&page, 0).rect);
  }
  painter->klass->stroke (painter, path, (WwInk){ 0xffffff, 0.9f },
                          (float) (2 / painter->viewport.density));
}

/* It is enlarged by a whole factor, so that its pixels stay crisp. */
static void
draw_minimap (Request *request, const WwSnapshot *shown, GError **error)
{
  g_autoptr (WwSnapshot) content =
      request->options->player ? ww_redact (shown, TRUE, error) : ww_snapshot_ref (shown);
  int count = 0;
  g_autoptr (WwImage) image =
      content != NULL
          ? ww_minimaps_draw_sample (ww_snapshot_at (content, 0), request->options, &count, error)
          : NULL;

  if (image == NULL)
    return;

  int factor = MAX ((int) PREVIEW_SIDE / MAX (image->width, image->height), 1);

  request->texture = ww_texture_enlarge (image->pixels, image->width, image->height, factor);
  request->caption = g_strdup_printf (
      ngettext ("%'d file like this, of %d × %d pixels, and an index",
                "%'d files like this, of %d × %d pixels each, and an index", count),
      count, image->width, image->height);
}

static void
draw_preview (gpointer data, WwJob *job, GError **error)
{
  Request *request = data;
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (request->map),
                         shown = ww_export_choose_fog (alone, request->options);

  if (request->options->format == WW_EXPORT_MINIMAPS && ww_map_get_tiles (request->map) != NULL) {
    draw_minimap (request, shown, error);
    return;
  }

  const WwLayout *layout = request->layout =
      ww_export_lay_out (shown, request->options, request->scene, error);

  if (layout == NULL || !ww_job_advance (job, 0, N_ ("Drawing"), error))
    return;

  WwViewport small = ww_viewport_resample (
      &layout->viewport,
      MIN (PREVIEW_SIDE / MAX (layout->viewport.width, layout->viewport.height), 1));
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, small.width, small.height);

  ww_render_blocks (&small, ww_layout_draw, layout, ww_surface_row (surface, 0));
  cairo_surface_mark_dirty (surface);
  if (request->options->poster != WW_PAPER_NONE) {
    g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, &small);

    outline_pages (request, painter);
  }
  request->texture = ww_texture_take_surface (surface);
}

static char *
describe (const WwLayout *layout, const WwExportOptions *options)
{
  WwPages pages = ww_pages_plan (layout, options);
  int width = layout->viewport.width, height = layout->viewport.height,
      count = pages.columns * pages.rows;
  double mm =
      options->format == WW_EXPORT_PDF ? pages.scale / WW_POINTS_PER_MM : 25.4 / layout->dpi;

  if (!ww_export_has_trait (options->format, WW_EXPORT_IS_PICTURE))
    return g_strdup ("");
  if (options->tabletop != WW_TABLETOP_NONE)
    return ww_tabletop_describe (layout, options);
  if (options->format == WW_EXPORT_PDF && options->with_key)
    return g_strdup_printf (ngettext ("%.0f × %.0f mm, on %d page, and then the key",
                                      "%.0f × %.0f mm, on %d pages, and then the key", count),
                            width * mm, height * mm, count);
  if (options->format == WW_EXPORT_PDF)
    return g_strdup_printf (
        ngettext ("%.0f × %.0f mm, on %d page", "%.0f × %.0f mm, on %d pages", count), width * mm,
        height * mm, count);
  if (layout->on_paper)
    return g_strdup_printf (_ ("%d × %d pixels, %.0f × %.0f mm"), width, height, width * mm,
                            height * mm);
  return g_strdup_printf (_ ("%d × %d pixels"), width, height);
}

static void
preview_drawn (gpointer data, const char *const *warnings, const GError *error)
{
  Request *request = data;
  g_autoptr (WwExportPreview) self = request->self;
  g_autoptr (GCancellable) cancellable = g_steal_pointer (&self->running);

  if (!g_cancellable_is_cancelled (cancellable)) {
    /* A format with every map does not depend on the one that is shown. */
    self->failed =
        error != NULL && !ww_export_has_trait (request->options->format, WW_EXPORT_HOLDS_ALL_MAPS);

    if (error != NULL)
      request->caption = g_strdup (self->failed ? error->message : "");
    else if (request->layout != NULL)
      request->caption = describe (request->layout, request->options);

    g_autofree char *omission =
        error == NULL && ww_export_has_trait (request->options->format, WW_EXPORT_IS_PICTURE)
            ? ww_layout_describe_omission (request->layout, request->options)
            : NULL;

    self->layout = g_steal_pointer (&request->layout);
    gtk_label_set_text (self->omission, omission);
    gtk_widget_set_visible (GTK_WIDGET (self->omission), omission != NULL);
    gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (request->texture));
    gtk_label_set_text (self->caption, request->caption);
    g_signal_emit_by_name (self, "changed");
  }
  request_free (request);
  start_next (self);
}

static void
start_next (WwExportPreview *self)
{
  static const WwTask work = { .work = draw_preview, .done = preview_drawn };

  if (self->running != NULL || self->waiting == NULL)
    return;
  self->running = g_cancellable_new ();
  self->waiting->self = g_object_ref (self);
  ww_task_start (&work, g_steal_pointer (&self->waiting), self->running);
}

static void
stop (WwExportPreview *self)
{
  g_clear_pointer (&self->waiting, request_free);
  g_clear_pointer (&self->layout, ww_layout_unref);
  g_cancellable_cancel (self->running);
}

void
ww_export_preview_show (WwExportPreview *self, const WwMap *map, const WwExportOptions *options,
                        const WwScene *scene)
{
  g_return_if_fail (WW_IS_EXPORT_PREVIEW (self));
  g_return_if_fail (map != NULL && options != NULL);

  Request request = { .self = NULL,
                      .map = ww_map_ref (map),
                      .options = ww_record_ref (options),
                      .scene = scene != NULL ? ww_scene_ref (scene) : NULL };

  stop (self);
  self->failed = FALSE;
  self->waiting = g_memdup2 (&request, sizeof request);
  start_next (self);
  g_signal_emit_by_name (self, "changed");
}

const WwLayout *
ww_export_preview_get_layout (WwExportPreview *self)
{
  g_return_val_if_fail (WW_IS_EXPORT_PREVIEW (self), NULL);

  return self->layout;
}

gboolean
ww_export_preview_has_failed (WwExportPreview *self)
{
  g_return_val_if_fail (WW_IS_EXPORT_PREVIEW (self), FALSE);

  return self->failed;
}

/* A running task holds a reference to the widget, so it is cancelled here and not on dispose. */
static void
ww_export_preview_unroot (GtkWidget *widget)
{
  stop (WW_EXPORT_PREVIEW (widget));
  GTK_WIDGET_CLASS (ww_export_preview_parent_class)->unroot (widget);
}

static void
ww_export_preview_class_init (WwExportPreviewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unroot = ww_export_preview_unroot;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  WW_TEMPLATE (klass, "export-preview");
  WW_CHILD (klass, WwExportPreview, picture);
  WW_CHILD (klass, WwExportPreview, caption);
  WW_CHILD (klass, WwExportPreview, omission);
}

static void
ww_export_preview_init (WwExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "export/pictures/ww-pages.h"

#include <glib/gi18n.h>

#include "render/paint/ww-drawing.h"

#define OVERLAP 10.         /* mm */
#define LONGEST_PAGE 14400. /* points; PDF allows no more */
#define LEAST_SHRINKING 0.92
#define QUALITY 88
#define MARK_INK ((WwInk){ 0x404040, 1 })

static int
count_pages (double length, double page, const WwPages *pages)
{
  return MAX (
      (int) ceil ((length - pages->overlap) / (page - 2 * pages->margin - pages->overlap) - 1e-3),
      1);
}

static double
span_pages (int count, double page, const WwPages *pages)
{
  return count * (page - 2 * pages->margin - pages->overlap) + pages->overlap;
}

static WwPages
plan_on (const WwLayout *layout, const WwPaper *paper, gboolean upright, double least_shrinking)
{
  WwPages pages = { .width = WW_POINTS_PER_MM * (upright ? paper->width : paper->height),
                    .height = WW_POINTS_PER_MM * (upright ? paper->height : paper->width),
                    .margin = WW_POINTS_PER_MM * WW_PAPER_MARGIN,
                    .overlap = WW_POINTS_PER_MM * OVERLAP,
                    .scale = 72 / layout->dpi };
  double width = layout->viewport.width * pages.scale,
         height = layout->viewport.height * pages.scale;

  /* A poster is made a little smaller rather than spend pages on a sliver. */
  pages.columns = count_pages (least_shrinking * width, pages.width, &pages);
  pages.rows = count_pages (least_shrinking * height, pages.height, &pages);

  double shrinking = MIN (MIN (span_pages (pages.columns, pages.width, &pages) / width,
                               span_pages (pages.rows, pages.height, &pages) / height),
                          1);

  pages.scale *= shrinking;
  width *= shrinking;
  height *= shrinking;
  pages.left = pages.columns == 1 ? (pages.width - width) / 2 : pages.margin;
  pages.top = pages.rows == 1 ? (pages.height - height) / 2 : pages.margin;
  return pages;
}

WwPages
ww_pages_plan (const WwLayout *layout, const WwExportOptions *options)
{
  const WwViewport *viewport = &layout->viewport;
  WwPaperKind kind =
      options->poster != WW_PAPER_NONE || options->inch_cells ? options->poster : options->paper;
  double least = options->inch_cells ? 1 : LEAST_SHRINKING;

  if (layout->page != NULL && options->poster == WW_PAPER_NONE)
    return (WwPages){ .width = layout->page->width * WW_POINTS_PER_MM,
                      .height = layout->page->height * WW_POINTS_PER_MM,
                      .columns = 1,
                      .rows = 1,
                      .scale = 72 / layout->dpi };
  if (kind == WW_PAPER_NONE) {
    double scale = MIN (72 / layout->dpi, LONGEST_PAGE / MAX (viewport->width, viewport->height));

    return (WwPages){ .width = viewport->width * scale,
                      .height = viewport->height * scale,
                      .columns = 1,
                      .rows = 1,
                      .scale = scale };
  }

  WwPages natural = plan_on (layout, &ww_papers[kind], viewport->height >= viewport->width, least),
          turned = plan_on (layout, &ww_papers[kind], viewport->height < viewport->width, least);

  return turned.columns * turned.rows < natural.columns * natural.rows ? turned : natural;
}

/* Where the picture's corner is on page @index. */
static void
find_corner (const WwPages *pages, int index, double *x, double *y)
{
  int column = index % pages->columns, row = index / pages->columns;

  *x = pages->left - column * (pages->width - 2 * pages->margin - pages->overlap);
  *y = pages->top - row * (pages->height - 2 * pages->margin - pages->overlap);
}

WwPoint
ww_pages_locate (const WwPages *pages, const WwLayout *layout, int index, WwPoint p)
{
  g_return_val_if_fail (pages != NULL && layout != NULL, p);

  double x, y;

  find_corner (pages, index, &x, &y);
  return (WwPoint){ (float) (x + ww_viewport_x (&layout->viewport, p) * pages->scale),
                    (float) (y + ww_viewport_y (&layout->viewport, p) * pages->scale) };
}

WwViewport
ww_pages_get_viewport (const WwPages *pages, const WwLayout *layout, int index)
{
  WwViewport viewport = layout->viewport;
  double x, y;

  find_corner (pages, index, &x, &y);

  int left = MAX ((int) floor ((pages->margin - x) / pages->scale), 0),
      top = MAX ((int) floor ((pages->margin - y) / pages->scale), 0);

  viewport.x += left;
  viewport.y += top;
  viewport.width =
      MIN (viewport.width, (int) ceil ((pages->width - pages->margin - x) / pages->scale)) - left;
  viewport.height =
      MIN (viewport.height, (int) ceil ((pages->height - pages->margin - y) / pages->scale)) - top;
  return viewport;
}

/* A PDF takes the JPEG as it is, and never looks at the pixels; any other target needs them. */
static cairo_surface_t *
create_backing (const WwBandedPicture *picture, cairo_t *cr, WwJob *job, GError **error)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, picture->viewport.width, picture->viewport.height);

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_PDF) {
    ww_render_blocks (&picture->viewport, picture->draw, picture->data, ww_surface_row (image, 0));
    cairo_surface_mark_dirty (image);
    return g_steal_pointer (&image);
  }

  GBytes *jpeg = ww_jpeg_encode (picture, QUALITY, job, error);

  if (jpeg == NULL)
    return NULL;
  cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (jpeg, NULL),
                               g_bytes_get_size (jpeg), (cairo_destroy_func_t) g_bytes_unref, jpeg);
  return g_steal_pointer (&image);
}

/* Has @cr count in the pixels of @viewport, which is of the same picture as @layout's. */
static void
enter_viewport (cairo_t *cr, const WwPages *pages, const WwLayout *layout, int index,
                const WwViewport *viewport)
{
  double x, y, scale = pages->scale * layout->viewport.scale / viewport->scale;

  find_corner (pages, index, &x, &y);
  cairo_translate (cr, x - layout->viewport.x * pages->scale + viewport->x * scale,
                   y - layout->viewport.y * pages->scale + viewport->y * scale);
  cairo_scale (cr, scale, scale);
}

/* In the margins, ticks show how far a neighbour overlaps, and each page says where it belongs. */
static void
draw_marks (const WwPages *pages, const WwLayout *layout, int index, cairo_t *cr)
{
  g_autoptr (WwPainter) painter =
      ww_cairo_painter_take (cairo_reference (cr), &(WwViewport){ .scale = 1,
                                                                  .density = 1,
                                                                  .x = 0,
                                                                  .y = 0,
                                                                  .width = (int) pages->width,
                                                                  .height = (int) pages->height });
  g_autoptr (WwPath) path = ww_path_new ();
  int place[] = { index % pages->columns, index / pages->columns },
      count[] = { pages->columns, pages->rows };
  float side[] = { (float) pages->width, (float) pages->height }, margin = (float) pages->margin;
  g_autofree char *caption = g_strdup_printf (_ ("Row %d of %d, column %d of %d"), place[1] + 1,
                                              count[1], place[0] + 1, count[0]);

  for (int axis = 0; axis < 2; axis++) {
    for (int far = 0; far < 2; far++) {
      if (place[axis] == (far ? count[axis] - 1 : 0))
        continue;
      for (int tick = 0; tick < 4; tick++) {
        float inset = margin + (tick & 1 ? (float) pages->overlap : 0),
              along = far ? side[axis] - inset : inset;
        float from = tick & 2 ? side[!axis] - 0.9f * margin : 0.5f * margin,
              to = from + 0.4f * margin;

        ww_path_add_figure (path,
                            axis == 0 ? (WwPoint[]){ { along, from }, { along, to } }
                                      : (WwPoint[]){ { from, along }, { to, along } },
                            2, FALSE);
      }
    }
  }
  painter->klass->stroke (painter, path, MARK_INK, 0.4f);
  painter->klass->draw_text (
      painter, &(WwLettering){ .text = caption,
                               .font = WW_FONT_ROMAN,
                               .size = 8,
                               .bend.centre = { side[0] / 2, side[1] - 0.72f * margin },
                               .ink = MARK_INK });
}

static void
clip_to_viewport (cairo_t *cr, const WwViewport *viewport)
{
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_clip (cr);
}

/* @cr counts in the pixels of @viewport. */
static gboolean
draw_ground (const WwLayout *layout, const WwViewport *viewport, cairo_t *cr, WwJob *job,
             GError **error)
{
  if (ww_scene_is_vector (layout->scene)) {
    g_autoptr (WwPainter) painter = ww_cairo_painter_take (cairo_reference (cr), viewport);

    ww_layout_draw_paper (layout, painter);
    return ww_job_advance (job, 0, N_ ("Drawing"), error);
  }

  WwBandedPicture backing = ww_banded_picture_of_backing (layout, viewport);
  g_autoptr (cairo_surface_t) image = create_backing (&backing, cr, job, error);
  double stretch = viewport->scale / backing.viewport.scale;

  if (image == NULL)
    return FALSE;
  cairo_save (cr);
  cairo_translate (cr, backing.viewport.x * stretch - viewport->x,
                   backing.viewport.y * stretch - viewport->y);
  cairo_scale (cr, stretch, stretch);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  return TRUE;
}

/* @cr counts in the pixels of @whole. */
static gboolean
draw_map (const WwLayout *layout, const WwViewport *whole, cairo_t *cr, WwJob *job, GError **error)
{
  WwViewport part = ww_layout_crop_to_map (layout, whole);

  if (part.width == 0 || part.height == 0)
    return TRUE;
  cairo_save (cr);
  cairo_translate (cr, part.x - whole->x, part.y - whole->y);
  clip_to_viewport (cr, &part);

  gboolean done = draw_ground (layout, &part, cr, job, error);

  if (done) {
    g_autoptr (WwPainter) painter = ww_cairo_painter_take (cairo_reference (cr), &part);

    ww_layout_draw_lines (layout, ww_lines_shown (layout->scene), painter);
    ww_layout_draw_labels (layout, WW_LAYER (LABELS) | WW_LAYER (LOCATIONS), painter);
  }
  cairo_restore (cr);
  return done;
}

gboolean
ww_pages_draw (const WwPages *pages, const WwLayout *layout, int index, cairo_t *cr, WwJob *job,
               GError **error)
{
  g_return_val_if_fail (layout != NULL, FALSE);

  WwViewport part = ww_pages_get_viewport (pages, layout, index),
             fine = ww_viewport_resample (&part, ww_layout_get_refinement (layout));

  cairo_save (cr);
  enter_viewport (cr, pages, layout, index, &fine);
  clip_to_viewport (cr, &fine);

  gboolean done = draw_map (layout, &fine, cr, job, error);
  g_autoptr (WwPainter) painter = ww_cairo_painter_take (cairo_reference (cr), &fine);

  ww_layout_draw_frame (layout, painter);
  ww_layout_draw_decorations (layout, WW_DECORATION_LAYERS, painter);
  cairo_restore (cr);
  if (pages->columns * pages->rows > 1)
    draw_marks (pages, layout, index, cr);
  return done;
}

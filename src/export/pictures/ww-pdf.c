#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/pictures/ww-pages.h"
#include "render/paint/ww-draw-log.h"

#define MOST_PAGES 1000
#define LEAST_INCH 71.9 /* points */

/* A failure is reported by the output, when it is committed. */
static cairo_status_t
write_bytes (gpointer output, const unsigned char *bytes, unsigned int size)
{
  ww_output_write (output, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
write_key (const WwBooklet *key, cairo_t *cr, WwJob *job, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  int count = ww_booklet_count_pages (key);
  double width, height;

  ww_booklet_get_size (key, &width, &height);
  cairo_pdf_surface_set_size (surface, width, height);
  for (int index = 0; index < count; index++) {
    if (!ww_job_advance (job, (double) index / count, N_ ("Writing"), error))
      return FALSE;
    ww_booklet_draw (key, index, TRUE, cr);
    cairo_show_page (cr);
  }
  cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, _ ("Map"), "page=1", 0);
  ww_booklet_add_bookmarks (key, surface);
  return TRUE;
}

gboolean
ww_pdf_write (const WwLayout *layout, const WwExportOptions *options, WwOutput *output, WwJob *job,
              GError **error)
{
  g_return_val_if_fail (layout != NULL && options != NULL, FALSE);

  WwPages pages = ww_pages_plan (layout, options);
  int count = pages.columns * pages.rows;

  if (count > MOST_PAGES)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("The poster would have %d pages; the limit is %d"),
                    count, MOST_PAGES);

  if (options->inch_cells && pages.scale * layout->dpi < LEAST_INCH)
    return ww_fail (
        error, WW_ERROR_LIMIT,
        _ ("At one inch to a cell, the map is too large for one page. Make it a poster"));

  /* The key is set before the map is drawn, and is drawn after it. */
  int n_before = options->with_key ? 1 : 0, n_parts = count + 2 * n_before;

  ww_job_begin_part (job, 0, n_parts);

  g_autoptr (WwBooklet) key =
      options->with_key ? ww_key_pages_set (layout, options, job, error) : NULL;

  if (options->with_key && key == NULL)
    return FALSE;

  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (write_bytes, output, pages.width, pages.height);
  g_autofree char *title = ww_layout_dup_title (layout);
  g_autofree char *grid = ww_describe_grid (layout->scene->map);
  cairo_t *cr = cairo_create (surface);
  gboolean done = TRUE;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Worldwright");
  /* With no date, the same map gives the same bytes. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  if (grid != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_KEYWORDS, grid);
  for (int index = 0; index < count && done; index++) {
    ww_job_begin_part (job, n_before + index, n_parts);
    done = ww_pages_draw (&pages, layout, index, cr, job, error);
    if (key != NULL)
      ww_key_pages_link_map (key, &pages, layout, index, cr);
    cairo_show_page (cr);
  }
  if (done && key != NULL) {
    ww_job_begin_part (job, n_parts - 1, n_parts);
    done = write_key (key, cr, job, error);
  }
  ww_draw_log_check (cairo_status (cr));
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  ww_draw_log_check (cairo_surface_status (surface));
  return done;
}

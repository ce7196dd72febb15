#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/pictures/ww-pages.h"
#include "render/paint/ww-draw-log.h"
#include "render/paint/ww-glyphs.h"

#define MOST_PAGES 1000

/* A failure is reported by the output, when it is committed. */
static cairo_status_t
write_bytes (gpointer output, const unsigned char *bytes, unsigned int size)
{
  ww_output_write (output, bytes, size);
  return CAIRO_STATUS_SUCCESS;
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

  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (write_bytes, output, pages.width, pages.height);
  const char *name = layout->scene->map->info->name;
  g_autofree char *plain = ww_text_for_label (name != NULL ? name : _ ("Map"), FALSE);
  g_autofree char *title = ww_glyphs_replace_invalid (plain);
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
    ww_job_begin_part (job, index, count + options->with_key);
    done = ww_pages_draw (&pages, layout, index, cr, job, error);
    cairo_show_page (cr);
  }
  if (done && options->with_key) {
    const WwPaper *paper = ww_key_pages_choose_paper (options);

    ww_job_begin_part (job, count, count + 1);
    cairo_pdf_surface_set_size (surface, paper->width * WW_POINTS_PER_MM,
                                paper->height * WW_POINTS_PER_MM);
    done = ww_key_pages_draw (layout, paper, cr, job, error);
  }
  ww_draw_log_check (cairo_status (cr));
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  ww_draw_log_check (cairo_surface_status (surface));
  return done;
}

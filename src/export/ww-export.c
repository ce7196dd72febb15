#include "export/ww-export.h"

#include <glib/gi18n.h>

#include "export/ww-html.h"
#include "export/ww-pages.h"
#include "export/ww-svg.h"
#include "formats/ww-wwmap.h"

static gboolean
write_data (const WwSnapshot *snapshot, gboolean packed, WwOutput *output, GError **error)
{
  g_autoptr (GBytes) bytes = ww_wwmap_write (snapshot, packed, error);

  if (bytes != NULL)
    ww_output_write (output, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return bytes != NULL;
}

static gboolean
write_picture (const WwMap *map, const WwExportOptions *options, WwOutput *output, WwJob *job,
               GError **error)
{
  g_autoptr (WwSheet) sheet = ww_sheet_new (map, options, NULL, error);

  if (sheet == NULL)
    return FALSE;
  if (options->format == WW_EXPORT_PDF)
    return ww_pdf_write (sheet, options, output, job, error);
  if (options->format == WW_EXPORT_SVG)
    return ww_svg_write (sheet, output, job, error);
  return ww_png_write (sheet, output, job, error);
}

static gboolean
write_format (const WwSnapshot *snapshot, const WwExportOptions *options, WwOutput *output,
              WwJob *job, GError **error)
{
  if (ww_export_is_picture (options->format))
    return write_picture (ww_snapshot_at (snapshot, 0), options, output, job, error);
  if (options->format == WW_EXPORT_HTML)
    return ww_html_write (snapshot, options->width, output, job, error);
  return write_data (snapshot, options->format == WW_EXPORT_WWMAP, output, error);
}

gboolean
ww_export (const WwSnapshot *snapshot, const WwExportOptions *options, const char *path, WwJob *job,
           GError **error)
{
  g_autoptr (WwOutput) output = ww_output_open (path, error);

  return output != NULL && write_format (snapshot, options, output, job, error) &&
         ww_job_advance (job, 1, N_ ("Writing"), error) && ww_output_commit (output, error);
}

#include "export/ww-export.h"

#include <glib/gi18n.h>

#include "edit/ww-redact.h"
#include "export/ww-html.h"
#include "export/ww-pages.h"
#include "export/ww-realm-export.h"
#include "export/ww-svg.h"
#include "formats/ww-rows.h"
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

static void
write_text (const char *text, gsize length, gpointer output)
{
  ww_output_write (output, text, length);
}

static gboolean
write_key (const WwMap *map, gboolean as_json, WwOutput *output, GError **error)
{
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (map);

  return ww_rows_write (&ww_listings[ww_choices_find (&ww_listing_choices, "grid")], alone->maps,
                        as_json, write_text, output, error);
}

static gboolean
write_format (const WwSnapshot *snapshot, const WwExportOptions *options, WwOutput *output,
              WwJob *job, GError **error)
{
  if (ww_export_is_picture (options->format))
    return write_picture (ww_snapshot_at (snapshot, 0), options, output, job, error);
  if (options->format == WW_EXPORT_HTML)
    return ww_html_write (snapshot, options->width, output, job, error);
  if (options->format == WW_EXPORT_KEY_CSV || options->format == WW_EXPORT_KEY_JSON)
    return write_key (ww_snapshot_at (snapshot, 0), options->format == WW_EXPORT_KEY_JSON, output,
                      error);
  if (options->format == WW_EXPORT_REALM_CONFIG)
    return ww_realm_export_file (snapshot, output, job, error);
  return write_data (snapshot, options->format == WW_EXPORT_WWMAP, output, error);
}

static WwSnapshot *
choose_content (const WwSnapshot *snapshot, const WwExportOptions *options, GError **error)
{
  return options->player ? ww_redact (snapshot, options->cropped, error)
                         : ww_snapshot_ref (snapshot);
}

WwSheet *
ww_export_lay_out (const WwSnapshot *snapshot, const WwExportOptions *options,
                   const WwScene *previous, GError **error)
{
  g_autoptr (WwSnapshot) shown = choose_content (snapshot, options, error);

  return shown != NULL ? ww_sheet_new (ww_snapshot_at (shown, 0), options, previous, error) : NULL;
}

gboolean
ww_export (const WwSnapshot *snapshot, const WwExportOptions *options, const char *path, WwJob *job,
           GError **error)
{
  g_autoptr (WwSnapshot) shown = choose_content (snapshot, options, error);

  if (shown == NULL)
    return FALSE;
  if (options->format == WW_EXPORT_REALM_TABS)
    return ww_realm_export_folder (shown, path, job, error);

  g_autoptr (WwOutput) output = ww_output_open (path, error);

  return output != NULL && write_format (shown, options, output, job, error) &&
         ww_job_advance (job, 1, N_ ("Writing"), error) && ww_output_commit (output, error);
}

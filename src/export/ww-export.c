#include "export/ww-export.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/ww-html.h"
#include "export/ww-picture.h"
#include "formats/ww-wwmap.h"

/* A page is made to be zoomed, so it gets more pixels; but browsers refuse very large pictures. */
#define PAGE_PIXELS (3200. * 2000.)
#define MAX_PAGE_SIDE 16384

static const WwChoice formats[] = {
  [WW_EXPORT_WWMAP] = { "wwmap", N_ ("Worldwright Map") },
  [WW_EXPORT_JSON] = { "json", N_ ("JSON Data") },
  [WW_EXPORT_PNG] = { "png", N_ ("PNG Picture") },
  [WW_EXPORT_HTML] = { "html", N_ ("Web Page") },
};

const WwChoices ww_export_choices = WW_CHOICES (formats);

int
ww_export_guess_format (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL ? ww_choices_find (&ww_export_choices, dot + 1) : -1;
}

int
ww_export_default_width (const WwMap *map, WwExportFormat format)
{
  double aspect = map->info->width / map->info->height;

  if (format == WW_EXPORT_HTML)
    return (int) MAX (1, MIN (sqrt (PAGE_PIXELS * aspect), MAX_PAGE_SIDE * MIN (aspect, 1)));
  return (int) rint (map->info->width);
}

gboolean
ww_export_check_width (const WwMap *map, WwExportFormat format, int width, GError **error)
{
  WwViewport viewport = ww_viewport_for_width (map, width);
  int limit = format == WW_EXPORT_HTML ? MAX_PAGE_SIDE : WW_MAX_PICTURE_SIDE;

  if (viewport.width > limit || viewport.height > limit)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The picture would be %d × %d pixels; the limit is %d a side"),
                    viewport.width, viewport.height, limit);
  return TRUE;
}

static gboolean
find_viewports (const WwSnapshot *snapshot, WwExportFormat format, int width, WwViewport *viewports,
                GError **error)
{
  for (int i = 0; i < (format == WW_EXPORT_HTML ? ww_snapshot_count (snapshot) : 1); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    int pixels = width > 0 ? width : ww_export_default_width (map, format);

    if (!ww_export_check_width (map, format, pixels, error))
      return FALSE;
    viewports[i] = ww_viewport_for_width (map, pixels);
  }
  return TRUE;
}

static gboolean
write_data (const WwSnapshot *snapshot, gboolean packed, WwOutput *output, GError **error)
{
  g_autoptr (GBytes) bytes = ww_wwmap_write (snapshot, packed, error);

  if (bytes != NULL)
    ww_output_write (output, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return bytes != NULL;
}

static gboolean
write_format (const WwSnapshot *snapshot, WwExportFormat format, int width, WwOutput *output,
              WwJob *job, GError **error)
{
  g_autofree WwViewport *viewports = g_new0 (WwViewport, ww_snapshot_count (snapshot));

  if (format == WW_EXPORT_WWMAP || format == WW_EXPORT_JSON)
    return write_data (snapshot, format == WW_EXPORT_WWMAP, output, error);
  if (!find_viewports (snapshot, format, width, viewports, error))
    return FALSE;
  if (format == WW_EXPORT_PNG)
    return ww_png_write (ww_snapshot_at (snapshot, 0), viewports, output, job, error);
  return ww_html_write (snapshot, viewports, output, job, error);
}

gboolean
ww_export (const WwSnapshot *snapshot, WwExportFormat format, int width, const char *path,
           WwJob *job, GError **error)
{
  g_autoptr (WwOutput) output = ww_output_open (path, error);

  return output != NULL && write_format (snapshot, format, width, output, job, error) &&
         ww_job_advance (job, 1, N_ ("Writing"), error) && ww_output_commit (output, error);
}

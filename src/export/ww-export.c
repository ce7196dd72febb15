#include "export/ww-export.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-files.h"
#include "edit/ww-redact.h"
#include "export/common/ww-replacement.h"
#include "export/games/ww-realm-export.h"
#include "export/games/ww-sprite-sheet.h"
#include "export/games/ww-tile-exports.h"
#include "export/pictures/ww-pages.h"
#include "export/pictures/ww-png-export.h"
#include "export/pictures/ww-svg.h"
#include "export/web/ww-html.h"
#include "formats/chunks/ww-chunks.h"
#include "formats/chunks/ww-explored.h"
#include "formats/ww-rows.h"
#include "formats/wwmap/ww-wwmap.h"
#include "render/paint/ww-draw-log.h"

/* Takes @bytes, which are NULL if there was an error. */
static gboolean
write_data (GBytes *bytes, WwOutput *output)
{
  g_autoptr (GBytes) taken = bytes;

  if (taken != NULL)
    ww_output_write_bytes (output, taken);
  return taken != NULL;
}

static gboolean
write_picture (const WwMap *map, const WwExportOptions *options, WwOutput *output, WwJob *job,
               GError **error)
{
  g_autoptr (WwLayout) layout = ww_layout_new (map, options, NULL, error);

  if (layout == NULL)
    return FALSE;

  g_autofree char *omission = ww_layout_describe_omission (layout, options);

  if (omission != NULL)
    ww_job_warn (job, NULL, "%s", omission);
  if (options->format == WW_EXPORT_PDF)
    return ww_pdf_write (layout, options, output, job, error);
  if (options->format == WW_EXPORT_SVG)
    return ww_svg_write (layout, output, job, error);
  return ww_png_write (layout, output, job, error);
}

static void
write_text (const char *text, gsize length, gpointer output)
{
  ww_output_write (output, text, length);
}

static gboolean
write_listing (const WwMap *map, const char *name, gboolean as_json, WwOutput *output,
               GError **error)
{
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (map);

  return ww_rows_write (&ww_listings[ww_choices_find (&ww_listing_choices, name)], alone, as_json,
                        write_text, output, error);
}

static gboolean
write_format (const WwSnapshot *snapshot, const WwExportOptions *options, WwOutput *output,
              WwJob *job, GError **error)
{
  const WwMap *first = ww_snapshot_at (snapshot, 0);

  switch (options->format) {
  case WW_EXPORT_WWMAP:
  case WW_EXPORT_JSON:
    return write_data (ww_wwmap_write (snapshot, options->format == WW_EXPORT_WWMAP, error),
                       output);
  case WW_EXPORT_HTML:
    return ww_html_write (snapshot, options->width, output, job, error);
  case WW_EXPORT_ELEVATION:
    return ww_png_write_elevation (first, options->width, output, job, error);
  case WW_EXPORT_KEY_CSV:
  case WW_EXPORT_KEY_JSON:
    return write_listing (first, "grid", options->format == WW_EXPORT_KEY_JSON, output, error);
  case WW_EXPORT_CHUNKS:
    return write_data (ww_chunks_write (snapshot, job, error), output);
  case WW_EXPORT_TILE_LIST:
    return write_listing (first, "tiles", FALSE, output, error);
  case WW_EXPORT_EXPLORED:
    return write_data (ww_explored_write (snapshot, error), output);
  case WW_EXPORT_TILE_SHEET:
    return write_data (ww_encode_tile_sheet (first->ground.rules), output);
  default:
    return write_picture (first, options, output, job, error);
  }
}

static WwSnapshot *
choose_content (const WwSnapshot *snapshot, const WwExportOptions *options, GError **error)
{
  /* An area, and the numbers of a grid, hold only for the chart at its full size. */
  gboolean in_place = options->cropped || options->with_key ||
                      options->tabletop != WW_TABLETOP_NONE ||
                      options->format == WW_EXPORT_KEY_CSV || options->format == WW_EXPORT_KEY_JSON;

  return options->player ? ww_redact (snapshot, in_place, error) : ww_snapshot_ref (snapshot);
}

WwLayout *
ww_export_lay_out (const WwSnapshot *snapshot, const WwExportOptions *options,
                   const WwScene *previous, GError **error)
{
  g_autoptr (WwSnapshot) shown = choose_content (snapshot, options, error);

  return shown != NULL ? ww_layout_new (ww_snapshot_at (shown, 0), options, previous, error) : NULL;
}

gboolean
ww_export (const WwSnapshot *snapshot, const WwExportOptions *options, const char *path, WwJob *job,
           GError **error)
{
  g_autoptr (WwSnapshot) shown = choose_content (snapshot, options, error);

  if (shown == NULL)
    return FALSE;
  if (ww_export_needs_tiles (options->format) && !ww_export_holds_all_maps (options->format) &&
      ww_map_get_tiles (ww_snapshot_at (shown, 0)) == NULL)
    return ww_fail (error, WW_ERROR_FAILED,
                    _ ("That format is for tile maps, and this map has no tiles"));
  if (options->format == WW_EXPORT_MINIMAPS)
    return ww_minimaps_export (ww_snapshot_at (shown, 0), options, path, job, error);
  if (options->format == WW_EXPORT_REALM_TABS || options->format == WW_EXPORT_REALM_CONFIG)
    return ww_realm_export (shown, options, path, job, error);

  g_autoptr (WwReplacement) replacement = ww_replacement_new (path, shown, options);

  if (options->format == WW_EXPORT_TILED)
    return ww_tiled_export (ww_snapshot_at (shown, 0), path, replacement, job, error) &&
           ww_replacement_commit (replacement, job, error);

  WwOutput *output = ww_replacement_open (replacement, path, error);
  g_autoptr (WwDrawLog) log = ww_draw_log_new ();

  return output != NULL && write_format (shown, options, output, job, error) &&
         ww_draw_log_report (log, job, error) && ww_replacement_commit (replacement, job, error);
}

/* A save that changes nothing must not cost the version before. */
static void
keep_old_version (const char *path, GBytes *fresh, WwBackupKind kind, WwJob *job)
{
  g_autoptr (GBytes) old = ww_path_map (path);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  if (old == NULL || g_bytes_equal (old, fresh))
    return;
  g_ptr_array_add (files, (gpointer) path);
  g_free (ww_backup_keep (path, files, kind, &error));
  if (error != NULL)
    ww_job_warn (job, NULL, _ ("The map is saved, but its previous version could not be kept: %s"),
                 error->message);
}

gboolean
ww_save (const WwSnapshot *snapshot, const char *path, WwBackupKind backup, WwJob *job,
         GError **error)
{
  g_return_val_if_fail (snapshot != NULL && path != NULL, FALSE);

  g_autoptr (WwOutput) output = ww_output_open (path, error);
  g_autoptr (GBytes) bytes = output != NULL ? ww_wwmap_write (snapshot, TRUE, error) : NULL;

  if (bytes == NULL)
    return FALSE;
  ww_output_write_bytes (output, bytes);
  if (!ww_output_check (output, error) || !ww_job_advance (job, 1, N_ ("Writing"), error))
    return FALSE;
  if (backup != WW_BACKUP_NONE)
    keep_old_version (path, bytes, backup, job);
  return ww_output_commit (output, error);
}

gboolean
ww_export_thumbnail (const WwSnapshot *snapshot, int side, const char *path, WwJob *job,
                     GError **error)
{
  static const WwExportOptions options = { .format = WW_EXPORT_PNG };
  g_autoptr (WwReplacement) replacement = ww_replacement_new (path, snapshot, &options);
  WwOutput *output = ww_replacement_open (replacement, path, error);
  g_autoptr (WwDrawLog) log = ww_draw_log_new ();

  if (output == NULL)
    return FALSE;
  ww_png_write_thumbnail (ww_snapshot_at (snapshot, 0), side, output);
  return ww_draw_log_report (log, job, error) && ww_replacement_commit (replacement, job, error);
}

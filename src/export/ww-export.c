#include "export/ww-export.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-files.h"
#include "edit/ww-redact.h"
#include "export/common/ww-replacement.h"
#include "export/pictures/ww-png-export.h"
#include "formats/wwmap/ww-wwmap.h"
#include "render/paint/ww-draw-log.h"

static WwSnapshot *
choose_content (const WwSnapshot *snapshot, const WwExportOptions *options, GError **error)
{
  /* An area, and the numbers of a grid, hold only for the chart at its full size. */
  const WwMap *map = ww_snapshot_at (snapshot, 0);
  gboolean in_place =
      options->cropped ||
      (ww_export_has_trait (options->format, WW_EXPORT_IS_PICTURE) &&
       ww_export_options_use_page (options, map) && map->page->fit == WW_FIT_CHOSEN) ||
      options->with_key || options->world_file || options->tabletop != WW_TABLETOP_NONE ||
      ww_export_has_trait (options->format, WW_EXPORT_LISTS_GRID);

  return options->player ? ww_redact (snapshot, in_place, error) : ww_snapshot_ref (snapshot);
}

WwSnapshot *
ww_export_choose_fog (const WwSnapshot *snapshot, const WwExportOptions *options)
{
  g_return_val_if_fail (snapshot != NULL && options != NULL, NULL);

  if (options->player || !ww_export_takes_option (options->format, "with_fog"))
    return ww_snapshot_ref (snapshot);

  WwSnapshot *chosen = ww_snapshot_copy (snapshot);

  for (int i = 0; i < ww_snapshot_count (chosen); i++)
    ww_view_set_layer (ww_map_edit_part (chosen->maps->pdata[i], WW_PART_VIEW), WW_LAYER_FOG,
                       options->with_fog);
  return chosen;
}

WwLayout *
ww_export_lay_out (const WwSnapshot *snapshot, const WwExportOptions *options,
                   const WwScene *previous, GError **error)
{
  g_return_val_if_fail (snapshot != NULL && options != NULL, NULL);

  g_autoptr (WwSnapshot) shown = choose_content (snapshot, options, error);
  const WwExporter *exporter = &ww_exporters[options->format];

  if (shown == NULL)
    return NULL;
  if (exporter->lay_out != NULL)
    return exporter->lay_out (ww_snapshot_at (shown, 0), options, previous, error);
  return ww_layout_new (ww_snapshot_at (shown, 0), options, previous, error);
}

gboolean
ww_export (const WwSnapshot *snapshot, const WwExportOptions *options, const char *path, WwJob *job,
           GError **error)
{
  g_return_val_if_fail (snapshot != NULL && options != NULL && path != NULL, FALSE);

  g_autoptr (WwSnapshot) shown = choose_content (snapshot, options, error);

  if (shown == NULL)
    return FALSE;
  if (ww_export_needs_tiles (options->format) &&
      !ww_export_has_trait (options->format, WW_EXPORT_HOLDS_ALL_MAPS) &&
      ww_map_get_tiles (ww_snapshot_at (shown, 0)) == NULL)
    return ww_fail (error, WW_ERROR_FAILED,
                    _ ("That format is for tile maps, and this map has no tiles"));
  if ((ww_exporters[options->format].needs & WW_CAPABILITY_TILE_RULES) != 0 &&
      ww_map_get_tiled (ww_snapshot_at (shown, 0)) != NULL)
    return ww_fail (error, WW_ERROR_FAILED,
                    _ ("That format is for tile worlds. A Tiled map that was not made in "
                       "Worldwright lacks the terrain types that it needs"));

  WwExportRequest request = { .exporter = &ww_exporters[options->format],
                              .snapshot = shown,
                              .map = ww_snapshot_at (shown, 0),
                              .options = options,
                              .path = path,
                              .job = job };

  if (request.exporter->write_files != NULL)
    return request.exporter->write_files (&request, error);

  g_autoptr (WwReplacement) replacement = ww_replacement_new (&request);
  WwOutput *output = ww_replacement_open (replacement, path, error);
  g_autoptr (WwDrawLog) log = ww_draw_log_new ();

  request.replacement = replacement;
  return output != NULL && request.exporter->write (&request, output, error) &&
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
  g_autoptr (GBytes) bytes = output != NULL ? ww_wwmap_write_for (snapshot, path, error) : NULL;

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
  g_return_val_if_fail (snapshot != NULL && path != NULL, FALSE);

  static const WwExportOptions options = { .format = WW_EXPORT_PNG };
  WwExportRequest request = { .exporter = &ww_exporters[WW_EXPORT_PNG],
                              .snapshot = snapshot,
                              .options = &options,
                              .path = path };
  g_autoptr (WwReplacement) replacement = ww_replacement_new (&request);
  WwOutput *output = ww_replacement_open (replacement, path, error);
  g_autoptr (WwDrawLog) log = ww_draw_log_new ();

  if (output == NULL)
    return FALSE;
  ww_png_write_thumbnail (ww_snapshot_at (snapshot, 0), side, output);
  return ww_draw_log_report (log, job, error) && ww_replacement_commit (replacement, job, error);
}

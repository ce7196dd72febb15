#include "export/ww-write-back.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-reloading.h"
#include "export/games/ww-realm-export.h"
#include "export/games/ww-tile-exports.h"
#include "export/ww-exporters.h"
#include "formats/chunks/ww-chunks.h"
#include "formats/realm/ww-realm.h"
#include "formats/ww-open.h"

typedef struct {
  WwExportFormat format;
  gboolean (*is_origin) (const WwSnapshot *opened);
  gboolean (*write) (const WwWriteBackRequest *request, GError **error);
  void (*list_losses) (const WwSnapshot *snapshot, const WwLosses *losses);
  /* NULL if the format holds a whole document. */
  WwSnapshot *(*reload) (const WwSnapshot *opened, const WwSnapshot *current);
} Format;

static gboolean
is_from_tiled (const WwSnapshot *opened)
{
  return ww_snapshot_at (opened, 0)->tile_map->file != NULL;
}

static gboolean
is_from_chunks (const WwSnapshot *opened)
{
  return ww_snapshot_find_overworld (opened) != NULL &&
         ww_snapshot_find_overworld (opened)->tile_map->imported != NULL;
}

/* A Tiled map of ours may have been a chunks file before. */
static const Format formats[] = {
  { WW_EXPORT_TILED, is_from_tiled, ww_tiled_write_back, ww_tiled_list_losses, NULL },
  { WW_EXPORT_CHUNKS, is_from_chunks, ww_chunks_write_back, ww_chunks_list_losses,
    ww_reload_tile_world },
  { WW_EXPORT_REALM_CONFIG, ww_realm_has_sources, ww_realm_write_back, ww_realm_list_losses,
    ww_reload_realms },
};

static const Format *
find_format (const WwSnapshot *opened)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].is_origin (opened))
      return &formats[i];
  return NULL;
}

gboolean
ww_can_write_back (const WwSnapshot *opened)
{
  g_return_val_if_fail (opened != NULL, FALSE);

  return find_format (opened) != NULL;
}

/* The files that are replaced go to the backups as those of any export do. The user has chosen to
 * replace them, so nothing is said of that. */
GPtrArray *
ww_write_back (const WwSnapshot *base, const WwSnapshot *snapshot, const char *path,
               WwClashRule rule, WwJob *job, GError **error)
{
  g_return_val_if_fail (base != NULL && snapshot != NULL && path != NULL, NULL);

  const Format *format = find_format (base);
  g_autofree char *source = ww_open_find_source (path);

  if (format == NULL || !g_file_test (source, G_FILE_TEST_EXISTS)) {
    g_set_error (
        error, WW_ERROR, WW_ERROR_FAILED,
        _ ("The file that this map was opened from is not there. Use Export to write it anew"));
    return NULL;
  }

  g_autoptr (GPtrArray) clashes = g_ptr_array_new_with_free_func (g_free);
  WwExportOptions options = { .format = g_file_test (source, G_FILE_TEST_IS_DIR)
                                            ? WW_EXPORT_REALM_TABS
                                            : (int) format->format };
  WwExportRequest export = { .exporter = &ww_exporters[options.format],
                             .snapshot = snapshot,
                             .options = &options,
                             .path = source };
  g_autoptr (WwReplacement) replacement = ww_replacement_new (&export);
  WwMerge merge = { .theirs_win = rule == WW_CLASH_KEEP_THEIRS, .places = clashes };
  WwWriteBackRequest request = { .path = source,
                                 .base = base,
                                 .snapshot = snapshot,
                                 .merge = &merge,
                                 .replacement = replacement,
                                 .job = job };

  if (!format->write (&request, error) || !ww_job_advance (job, 1, N_ ("Writing"), error))
    return NULL;
  if (clashes->len > 0 && rule == WW_CLASH_KEEP_OURS)
    ww_replacement_add_loss (replacement, WW_LOSS_CLASH);
  if ((clashes->len == 0 || rule != WW_CLASH_ASK) &&
      !ww_replacement_commit (replacement, NULL, error))
    return NULL;
  return g_steal_pointer (&clashes);
}

void
ww_write_back_list_losses (const WwSnapshot *base, const WwSnapshot *snapshot, GArray *problems)
{
  g_return_if_fail (base != NULL && snapshot != NULL && problems != NULL);

  if (find_format (base) != NULL)
    find_format (base)->list_losses (snapshot, &(WwLosses){ .problems = problems });
}

WwSnapshot *
ww_write_back_reload (const WwSnapshot *opened, const WwSnapshot *current)
{
  g_return_val_if_fail (opened != NULL && current != NULL, NULL);

  const Format *format = find_format (opened);

  return format != NULL && format->reload != NULL && format == find_format (current)
             ? format->reload (opened, current)
             : ww_snapshot_copy (opened);
}

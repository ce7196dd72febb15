#include "export/games/ww-realm-export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/common/ww-receipt.h"
#include "export/common/ww-replacement.h"
#include "formats/realm/ww-realm.h"
#include "formats/ww-open.h"

static char *
read_text (const char *path)
{
  g_auto (WwTextFile) file = { 0 };

  ww_text_file_read (&file, path, NULL);
  return g_steal_pointer (&file.text);
}

static gboolean
is_one_of_ours (const char *name)
{
  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++) {
    g_autofree char *ours = g_strconcat (ww_source_names[source], ".json", NULL);

    if (g_ascii_strcasecmp (name, ours) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The world's other tabs, such as its characters and quests, by name. */
static GHashTable *
read_neighbors (const char *folder)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    char *text =
        g_str_has_suffix (name, ".json") && !is_one_of_ours (name) ? read_text (path) : NULL;

    if (text != NULL)
      g_hash_table_insert (texts, g_filename_display_name (name), text);
  }
  return texts;
}

/* Merges in what other programs have changed at @paths since the world was opened or last written
 * there. Files that the world never came from are replaced whole, because they may well be older.
 * Nothing is ever taken from a players' copy. */
static WwMergeCounts
merge (const WwSnapshot *snapshot, const char *path, const WwRealmTexts *paths, WwRealmTexts *texts,
       WwReplacement *replacement)
{
  g_autofree char *origin = ww_realm_digest_sources (snapshot), *place = ww_open_find_source (path);
  g_auto (WwRealmTexts) earlier = { 0 }, theirs = { 0 };
  gboolean is_related = !ww_realm_is_from_elsewhere (snapshot, place), is_foreign = FALSE;

  for (WwSource source = 0; source < WW_N_SOURCES; source++) {
    if (paths->of[source] == NULL)
      continue;

    g_auto (WwReceipt) receipt = ww_receipt_read (paths->of[source]);

    if (!receipt.intact || !receipt.player)
      theirs.of[source] = read_text (paths->of[source]);
    if (g_strcmp0 (receipt.origin, origin) == 0) {
      earlier.of[source] = g_steal_pointer (&receipt.text);
      is_related = TRUE;
    }
    is_foreign |= !receipt.intact && theirs.of[source] != NULL &&
                  !g_str_equal (theirs.of[source], texts->of[source]);
  }
  if (is_related)
    return ww_realm_merge (snapshot, &earlier, &theirs, texts);
  if (is_foreign)
    ww_replacement_add_loss (replacement, WW_LOSS_FOREIGN);
  return (WwMergeCounts){ 0 };
}

static void
report_merge (WwMergeCounts counts, const char *path, WwJob *job)
{
  g_autofree char *name = g_filename_display_name (path);

  if (counts.kept > 0)
    ww_job_warn (job, NULL,
                 ngettext ("Another program made %d change to “%s”. It stays there, but is not "
                           "in this map",
                           "Another program made %d changes to “%s”. They stay there, but are "
                           "not in this map",
                           counts.kept),
                 counts.kept, name);
  if (counts.restored > 0)
    ww_job_warn (job, NULL,
                 ngettext ("Another program had deleted %d entry from “%s” that this map still "
                           "has, so it is there again",
                           "Another program had deleted %d entries from “%s” that this map still "
                           "has, so they are there again",
                           counts.restored),
                 counts.restored, name);
}

/* Keeps the layout of the file that is there, unless this is a players' copy. A packed file of a
 * folder gives way to a plain one. */
static gboolean
write_file (const WwExportRequest *request, WwReplacement *replacement, WwSource source,
            const char *path, const char *fresh, GError **error)
{
  g_auto (WwTextFile) file = { 0 };

  ww_text_file_read (&file, path, NULL);

  g_autofree char *text =
      ww_json_text_lay_out_in_order (fresh, request->options->player ? NULL : file.text);

  if (source != WW_SOURCE_CONFIG && g_ascii_strcasecmp (strrchr (path, '.'), ".gz") == 0) {
    *strrchr (file.path, '.') = '\0';
    file.is_packed = FALSE;
    ww_replacement_add_obsolete (replacement, path);
  }
  return ww_text_file_replace (&file, text, replacement, error);
}

/* Nothing that is in the files already goes into a players' copy. */
static gboolean
write_files (const WwExportRequest *request, const WwRealmTexts *paths, GHashTable *neighbors,
             GError **error)
{
  g_autoptr (WwReplacement) replacement = ww_replacement_new (request);
  g_autofree char *origin =
      request->options->player ? NULL : ww_realm_digest_sources (request->snapshot);
  g_auto (WwRealmTexts) unmerged = { 0 }, texts = { 0 };
  WwMergeCounts counts = { 0 };

  if (!ww_realm_write (request->snapshot, paths->of[WW_SOURCE_CONFIG] == NULL, neighbors,
                       unmerged.of, request->job, error))
    return FALSE;
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    texts.of[source] = g_strdup (unmerged.of[source]);
  if (!request->options->player)
    counts = merge (request->snapshot, request->path, paths, &texts, replacement);
  if (counts.clashes > 0)
    ww_replacement_add_loss (replacement, WW_LOSS_CLASH);
  for (WwSource source = 0; source < WW_N_SOURCES; source++) {
    if (paths->of[source] == NULL)
      continue;
    if (!write_file (request, replacement, source, paths->of[source], texts.of[source], error))
      return FALSE;
    ww_replacement_set_unmerged (replacement, origin, unmerged.of[source]);
  }
  if (!ww_replacement_commit (replacement, request->job, error))
    return FALSE;
  report_merge (counts, request->path, request->job);
  return TRUE;
}

static void
find_files (const char *folder, WwRealmTexts *paths)
{
  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++) {
    paths->of[source] = ww_realm_find_file (folder, source);
    if (paths->of[source] == NULL)
      paths->of[source] = g_strdup_printf ("%s/%s.json", folder, ww_source_names[source]);
  }
}

static gboolean
write_folder (const WwExportRequest *request, GError **error)
{
  g_autofree char *tabs = g_build_filename (request->path, "tabs", NULL);
  g_autofree char *folder = ww_realm_find_folder (request->path);
  g_auto (WwRealmTexts) paths = { 0 };

  if (folder == NULL)
    folder = g_strdup (g_file_test (tabs, G_FILE_TEST_IS_DIR) ? tabs : request->path);
  find_files (folder, &paths);

  g_autoptr (GHashTable) neighbors = read_neighbors (folder);

  if (!write_files (request, &paths, neighbors, error))
    return FALSE;
  if (request->options->player && g_hash_table_size (neighbors) > 0)
    ww_job_warn (request->job, NULL,
                 _ ("The folder has other JSON files, which are no part of the players’ copy and "
                    "may hold secrets"));
  return TRUE;
}

gboolean
ww_realm_export_file (const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_auto (WwRealmTexts) paths = { .of[WW_SOURCE_CONFIG] = g_strdup (request->path) };

  return write_files (request, &paths, NULL, error);
}

gboolean
ww_realm_export_folder (const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_autoptr (GFile) folder = g_file_new_for_path (request->path);
  gboolean is_new = !g_file_test (request->path, G_FILE_TEST_IS_DIR);

  if (is_new && !g_file_make_directory_with_parents (folder, NULL, error))
    return FALSE;
  if (write_folder (request, error))
    return TRUE;
  if (is_new)
    g_rmdir (request->path);
  return FALSE;
}

static gboolean
write_file_back (const WwWriteBackRequest *request, const char *path, const char *base,
                 const char *ours, GError **error)
{
  g_auto (WwTextFile) file = { 0 };
  g_autofree char *origin = ww_realm_digest_sources (request->snapshot);
  g_autofree char *text = ww_text_file_read (&file, path, error)
                              ? ww_text_file_merge (&file, base, ours, request->merge, error)
                              : NULL;

  if (text == NULL || g_strcmp0 (text, file.text) == 0)
    return text != NULL;
  if (!ww_text_file_replace (&file, text, request->replacement, error))
    return FALSE;
  ww_replacement_set_unmerged (request->replacement, origin, ours);
  return TRUE;
}

gboolean
ww_realm_write_back (const WwWriteBackRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  gboolean is_folder = g_file_test (request->path, G_FILE_TEST_IS_DIR);
  g_autoptr (GHashTable) neighbors = is_folder ? read_neighbors (request->path) : NULL;
  g_auto (WwRealmTexts) paths = { 0 }, base = { 0 }, ours = { 0 };

  if (is_folder)
    find_files (request->path, &paths);
  else
    paths.of[WW_SOURCE_CONFIG] = g_strdup (request->path);
  if (!ww_realm_write (request->base, is_folder, NULL, base.of, NULL, error) ||
      !ww_realm_write (request->snapshot, is_folder, neighbors, ours.of, request->job, error))
    return FALSE;
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    if (g_strcmp0 (base.of[source], ours.of[source]) != 0 &&
        !write_file_back (request, paths.of[source], base.of[source], ours.of[source], error))
      return FALSE;
  return TRUE;
}

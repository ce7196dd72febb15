#include "formats/ww-open.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-files.h"
#include "formats/azgaar/ww-azgaar.h"
#include "formats/chunks/ww-chunks.h"
#include "formats/json/ww-input.h"
#include "formats/realm/ww-realm-complete.h"
#include "formats/realm/ww-realm.h"
#include "formats/tiled/ww-tiled.h"
#include "formats/watabou/ww-watabou.h"
#include "formats/ww-fantasy-world.h"
#include "formats/ww-pictures.h"
#include "formats/wwmap/ww-wwmap.h"
#include "model/ww-source-link.h"

/* A reader takes either the bytes of a file or its parsed JSON. The first to recognise it reads it,
 * and a file is parsed as JSON only if no reader of bytes does. */
static const struct {
  const char *patterns; /* of its usual file names, with spaces between */
  gboolean (*recognize_bytes) (GBytes *bytes);
  WwSnapshot *(*read_bytes) (GBytes *bytes, WwJob *job, GError **error);
  gboolean (*recognize_json) (const WwJson *root);
  WwSnapshot *(*read_json) (const WwJson *root, WwJob *job, GError **error);
  /* A reader that needs the file's neighbours has one of these instead. Its path may be NULL. */
  WwSnapshot *(*read_bytes_at) (GBytes *bytes, const char *path, WwJob *job, GError **error);
  WwSnapshot *(*read_json_at) (const WwJson *root, const char *path, WwJob *job, GError **error);
  gboolean is_own;
} readers[] = {
  { .patterns = "*.wwmap",
    .recognize_json = ww_wwmap_recognize,
    .read_json = ww_wwmap_read,
    .is_own = TRUE },
  { .patterns = "*.map *.gz",
    .recognize_bytes = ww_azgaar_save_recognize,
    .read_bytes = ww_azgaar_save_read },
  { .patterns = "*.json",
    .recognize_json = ww_fantasy_world_recognize,
    .read_json = ww_fantasy_world_read },
  { .patterns = "*.json",
    .recognize_json = ww_azgaar_json_recognize,
    .read_json = ww_azgaar_json_read },
  { .patterns = "*.json", .recognize_json = ww_chunks_recognize, .read_json = ww_chunks_read },
  { .patterns = "*.json",
    .recognize_json = ww_watabou_city_recognize,
    .read_json = ww_watabou_city_read },
  { .patterns = "*.json",
    .recognize_json = ww_watabou_dungeon_recognize,
    .read_json = ww_watabou_dungeon_read },
  { .patterns = "*.json", .recognize_json = ww_realm_recognize, .read_json = ww_realm_read },
  { .patterns = "*.tmj", .recognize_json = ww_tiled_recognize, .read_json_at = ww_tiled_read },
  { .patterns = "*.tmx",
    .recognize_bytes = ww_tiled_recognize_xml,
    .read_bytes_at = ww_tiled_read_xml },
  { .patterns = "*.png *.jpg *.jpeg *.tif *.tiff",
    .recognize_bytes = ww_picture_recognize,
    .read_bytes = ww_picture_read },
};

char *
ww_open_join_patterns (void)
{
  GString *patterns = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    g_string_append_printf (patterns, i == 0 ? "%s" : " %s", readers[i].patterns);
  return g_string_free (patterns, FALSE);
}

static WwSnapshot *
open_json (GBytes *bytes, const char *path, gboolean *is_own, WwJob *job, GError **error)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, job, error);

  if (file == NULL)
    return NULL;

  WwJson root = ww_json_file_get_root (file);

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++) {
    if (readers[i].recognize_json != NULL && readers[i].recognize_json (&root)) {
      if (is_own != NULL)
        *is_own = readers[i].is_own;

      WwSnapshot *snapshot = readers[i].read_json != NULL
                                 ? readers[i].read_json (&root, job, error)
                                 : readers[i].read_json_at (&root, path, job, error);

      if (snapshot != NULL && readers[i].is_own)
        ww_chunks_unfold_levels (snapshot);
      return snapshot;
    }
  }
  g_set_error (
      error, WW_ERROR, WW_ERROR_UNKNOWN_FORMAT,
      _ ("It is JSON from some other program: not a Worldwright map, a Full JSON export "
         "of Azgaar’s, a town or dungeon of Watabou’s, "
         "a Fantasy World snapshot, a tile world, a Tiled map or a realm world. If it is one of a "
         "realm world’s four files, open their folder"));
  return NULL;
}

static WwSnapshot *
open_bytes (GBytes *bytes, const char *path, gboolean *is_own, WwJob *job, GError **error)
{
  if (is_own != NULL)
    *is_own = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    if (readers[i].recognize_bytes != NULL && readers[i].recognize_bytes (bytes))
      return readers[i].read_bytes != NULL ? readers[i].read_bytes (bytes, job, error)
                                           : readers[i].read_bytes_at (bytes, path, job, error);
  return open_json (bytes, path, is_own, job, error);
}

WwSnapshot *
ww_open_bytes (GBytes *bytes, gboolean *is_own, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  return open_bytes (bytes, NULL, is_own, job, error);
}

/* One of a realm world's four files stands for them all, unless it is something else. */
static WwSnapshot *
open_path (const char *path, gboolean *is_own, WwJob *job, GError **error)
{
  g_autofree char *folder = ww_realm_find_folder (path);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GError) failure = NULL;
    g_autoptr (GBytes) bytes = ww_input_read (path, folder == NULL ? job : NULL, &failure);
    WwSnapshot *snapshot =
        bytes != NULL ? open_bytes (bytes, path, is_own, folder == NULL ? job : NULL, &failure)
                      : NULL;

    if (snapshot != NULL)
      return snapshot;
    if (folder == NULL || !g_error_matches (failure, WW_ERROR, WW_ERROR_UNKNOWN_FORMAT)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  }
  *is_own = FALSE;
  if (folder != NULL)
    return ww_realm_read_folder (folder, job, error);
  g_autofree char *config = ww_realm_find_file (path, WW_SOURCE_CONFIG);
  g_autoptr (GBytes) bytes = config != NULL ? ww_input_read (config, job, error) : NULL;

  if (config == NULL)
    g_set_error (error, WW_ERROR, WW_ERROR_UNKNOWN_FORMAT,
                 _ ("The folder has no config.json, and regions.json and locations.json were not "
                    "both found in it or in its “tabs” subfolder"));
  return bytes != NULL ? ww_open_bytes (bytes, NULL, job, error) : NULL;
}

WwSnapshot *
ww_open (const char *path, gboolean *is_own, WwJob *job, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  gboolean is_ours = FALSE;
  WwSnapshot *snapshot = open_path (path, &is_ours, job, error);

  if (snapshot == NULL) {
    ww_input_blame (path, error);
  } else if (snapshot->link != NULL) {
    ww_source_link_resolve (snapshot->link, path);
  } else if (!is_ours && ww_realm_has_sources (snapshot)) {
    g_autofree char *source = ww_open_find_source (path);

    ww_realm_complete (snapshot, source);
    ww_realm_remember_origin (snapshot, source);
  }
  if (is_own != NULL)
    *is_own = is_ours;
  return snapshot;
}

WwSnapshot *
ww_open_for_editing (const char *path, gboolean *is_own, WwJob *job, GError **error)
{
  WwSnapshot *snapshot = ww_open (path, is_own, job, error);

  if (snapshot != NULL && ww_realm_has_sources (snapshot) && !ww_realm_is_complete (snapshot))
    ww_realm_complete (snapshot, path);
  return snapshot;
}

char *
ww_open_find_source (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  char *source = ww_realm_find_folder (path);

  if (source == NULL && g_file_test (path, G_FILE_TEST_IS_DIR))
    source = ww_realm_find_file (path, WW_SOURCE_CONFIG);
  return source != NULL ? source : g_strdup (path);
}

char *
ww_open_query_etag (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autofree char *source = ww_open_find_source (path);
  g_autoptr (GString) etags = g_string_new (NULL);

  if (!g_file_test (source, G_FILE_TEST_IS_DIR))
    return ww_path_query_etag (source);
  for (WwSource kind = WW_SOURCE_SETTINGS; kind < WW_N_SOURCES; kind++) {
    g_autofree char *file = ww_realm_find_file (source, kind);
    g_autofree char *etag = file != NULL ? ww_path_query_etag (file) : NULL;

    if (etag != NULL)
      g_string_append_printf (etags, "%s;", etag);
  }
  return etags->len > 0 ? g_strdup (etags->str) : NULL;
}

/* Puts a new set of mini-maps into a folder that may hold an older set, and other people's files.
 * No older mini-map stays, as it could show the players what the new set hides. */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ww-error.h"
#include "base/ww-files.h"
#include "export/common/ww-receipt.h"
#include "export/games/ww-tile-exports.h"

#define STAGING_PREFIX ".minimaps-"
#define NAME_PATTERN "(0|[1-9][0-9]{0,3})_(0|[1-9][0-9]{0,3})\\.png"

typedef struct {
  const char *staging, *folder;
  gboolean trusted;     /* the older set is ours, and nothing is lost when it is drawn anew */
  GHashTable *indexed;  /* the names of the pictures in the older index */
  GPtrArray *doomed;    /* the paths that need a backup */
  GPtrArray *leftovers; /* those of them that nothing takes the place of */
} Survey;

static gboolean
fail (const char *path, GError **error)
{
  const char *reason = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);

  return ww_fail (error, WW_ERROR_FAILED, _ ("Could not write “%s”: %s"), name, reason);
}

char *
ww_minimaps_stage (const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autofree char *staging = g_build_filename (path, STAGING_PREFIX "XXXXXX", NULL);

  if ((g_file_test (path, G_FILE_TEST_IS_DIR) || g_mkdir (path, 0777) == 0) &&
      g_mkdtemp (staging) != NULL)
    return g_steal_pointer (&staging);
  fail (path, error);
  return NULL;
}

static gboolean
has_minimap_name (const char *name)
{
  return g_regex_match_simple ("^" NAME_PATTERN "$", name, 0, 0);
}

/* The files that the index names are mini-maps, even if an editor or an optimiser has written them
 * again since. */
static GHashTable *
list_indexed (const char *index)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRegex) regex =
      g_regex_new ("\"[0-9]+,[0-9]+\": *\"(" NAME_PATTERN ")\"", G_REGEX_RAW, 0, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_file_test (index, G_FILE_TEST_IS_REGULAR) ||
      !g_file_get_contents (index, &text, NULL, NULL))
    return names;
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (names, g_match_info_fetch (match, 1));
  return names;
}

/* Ours are 8-bit RGB, with the pixels straight after the header. Editors put more in between. */
static gboolean
is_drawn_by_us (GBytes *bytes)
{
  enum {
    DEPTH_OFFSET = 24,
    SECOND_CHUNK_TYPE_OFFSET = 37
  };
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return size > SECOND_CHUNK_TYPE_OFFSET + 4 && memcmp (data, "\x89PNG", 4) == 0 &&
         memcmp (data + DEPTH_OFFSET, "\x08\x02", 2) == 0 &&
         memcmp (data + SECOND_CHUNK_TYPE_OFFSET, "IDAT", 4) == 0;
}

static gboolean
is_changed_since (const char *path, const char *other)
{
  GStatBuf status, other_status;

  return g_stat (path, &status) != 0 || g_stat (other, &other_status) != 0 ||
         status.st_mtime > other_status.st_mtime;
}

static void
survey_file (Survey *survey, const char *name)
{
  g_autofree char *path = g_build_filename (survey->folder, name, NULL),
                  *successor = g_build_filename (survey->staging, name, NULL),
                  *index = g_build_filename (survey->folder, WW_MINIMAPS_INDEX, NULL);

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return;

  g_autoptr (GBytes) fresh = ww_path_map (successor);
  g_autoptr (GBytes) old = fresh != NULL || has_minimap_name (name) ? ww_path_map (path) : NULL;

  if (fresh == NULL) {
    if (!is_drawn_by_us (old) && !g_hash_table_contains (survey->indexed, name))
      return;
    g_ptr_array_add (survey->leftovers, path);
  } else if ((old != NULL && g_bytes_equal (old, fresh)) ||
             (survey->trusted && (g_str_equal (name, WW_MINIMAPS_INDEX) ||
                                  (is_drawn_by_us (old) && !is_changed_since (path, index))))) {
    return;
  }
  g_ptr_array_add (survey->doomed, g_steal_pointer (&path));
}

static gboolean
move_up (const char *staging, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) names = ww_folder_list (staging);

  /* The index sorts after the pictures, so it comes last. */
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *from = g_build_filename (staging, names->pdata[i], NULL),
                    *to = g_build_filename (folder, names->pdata[i], NULL);

    if (g_rename (from, to) != 0)
      return fail (to, error);
  }
  return TRUE;
}

/* An export that was killed leaves its staging folder behind. */
static void
remove_stagings (const char *folder, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

    if (g_pattern_match_simple (STAGING_PREFIX "??????", names->pdata[i]))
      ww_folder_remove (path);
  }
}

gboolean
ww_minimaps_commit (const char *staging, const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (staging != NULL && request->path != NULL && request->options != NULL,
                        FALSE);

  g_autofree char *index = g_build_filename (request->path, WW_MINIMAPS_INDEX, NULL);
  g_auto (WwReceipt) last = ww_receipt_read (index);
  g_autoptr (GPtrArray) names = ww_folder_list (request->path), leftovers = g_ptr_array_new (),
                        doomed = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) indexed = list_indexed (index);
  gboolean is_ours = ww_receipt_vouches_for (&last, request->exporter->choice.id);
  Survey survey = { .staging = staging,
                    .folder = request->path,
                    .trusted = is_ours && (last.player || !request->options->player),
                    .indexed = indexed,
                    .doomed = doomed,
                    .leftovers = leftovers };
  WwLoss loss = WW_LOSS_FOREIGN;

  for (guint i = 0; i < names->len; i++)
    survey_file (&survey, names->pdata[i]);
  if (request->options->player && !survey.trusted)
    loss = WW_LOSS_SECRETS;
  else if (leftovers->len > 0)
    loss = WW_LOSS_CONTENT;
  if (!ww_keep_from_loss (request->path, doomed, loss, FALSE, request->job, error))
    return FALSE;
  for (guint i = 0; i < leftovers->len; i++)
    if (g_unlink (leftovers->pdata[i]) != 0)
      return fail (leftovers->pdata[i], error);
  if (!move_up (staging, request->path, error))
    return FALSE;
  remove_stagings (request->path, names);
  ww_receipt_write (index, &(WwReceipt){ .format = request->exporter->choice.id,
                                         .player = request->options->player });
  return TRUE;
}

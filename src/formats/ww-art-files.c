#include "formats/ww-art-files.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-files.h"
#include "formats/json/ww-input.h"
#include "render/paint/ww-artwork.h"

#define DEEPEST_FOLDER 8

typedef struct {
  char *path;
  WwAssetRole role;
  gboolean is_named; /* by the user, and not just found in a folder */
} Candidate;

static const char *const role_folders[WW_N_ASSET_ROLES] = {
  [WW_ASSET_MOUNTAIN] = "mountains",
  [WW_ASSET_HILL] = "hills",
  [WW_ASSET_TREE] = "trees",
};

/* Packs keep their papers and frames in these. */
static const char *const other_folders[] = { "textures", "background textures", "borders", "fonts",
                                             NULL };

static void
candidate_clear (gpointer candidate)
{
  g_free (((Candidate *) candidate)->path);
}

static void
search_folder (const char *folder, WwAssetRole role, int depth, GArray *found)
{
  g_autofree char *name = g_path_get_basename (folder), *lowered = g_ascii_strdown (name, -1);

  if (depth > DEEPEST_FOLDER || (depth > 0 && g_strv_contains (other_folders, lowered)))
    return;
  for (WwAssetRole each = 0; each < WW_N_ASSET_ROLES; each++)
    if (g_strcmp0 (role_folders[each], lowered) == 0)
      role = each;

  g_autoptr (GPtrArray) names = ww_folder_list (folder);

  for (guint i = 0; i < names->len && found->len <= WW_MAX_ASSETS; i++) {
    const char *entry = names->pdata[i];
    g_autofree char *path = g_build_filename (folder, entry, NULL);

    if (entry[0] == '.')
      continue;
    if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && ww_art_file_suits (entry))
      g_array_append_val (found, ((Candidate){ .path = g_steal_pointer (&path), .role = role }));
    else if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      search_folder (path, role, depth + 1, found);
  }
}

gboolean
ww_art_file_suits (const char *path)
{
  g_return_val_if_fail (path != NULL, FALSE);

  g_autofree char *name = g_filename_display_basename (path);

  return g_regex_match_simple ("\\.(png|jpe?g|svgz?)$", name, G_REGEX_CASELESS, 0);
}

/* Packs put a size or an opacity into a file's name, as in “old_oak w12.png”. */
static char *
name_after_file (const char *path)
{
  g_autofree char *file = g_filename_display_basename (path);
  g_autoptr (GRegex) extras =
      g_regex_new ("[ _](width=|height=|alpha=|[wha])\\d+(?=[ _.])|\\.\\w+$", 0, 0, NULL);
  char *name = g_regex_replace_literal (extras, file, -1, 0, "", 0, NULL);

  return g_strstrip (g_strdelimit (name, "_", ' '));
}

static gpointer
read_asset (GBytes *bytes, gpointer data, WwJob *job, GError **error)
{
  const Candidate *candidate = data;
  g_autoptr (WwArtwork) artwork = ww_artwork_new (bytes, WW_NO_TINT, error);
  g_autofree char *name = name_after_file (candidate->path);

  return artwork != NULL ? ww_asset_new (bytes, name, candidate->role) : NULL;
}

static GArray *
list_candidates (const char *const *paths)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (Candidate));

  g_array_set_clear_func (found, candidate_clear);
  for (; *paths != NULL; paths++) {
    if (g_file_test (*paths, G_FILE_TEST_IS_DIR))
      search_folder (*paths, WW_ASSET_SYMBOL, 0, found);
    else
      g_array_append_val (found, ((Candidate){ .path = g_strdup (*paths), .is_named = TRUE }));
  }
  return found;
}

GPtrArray *
ww_art_files_read (const char *const *paths, WwJob *job, GError **error)
{
  g_return_val_if_fail (paths != NULL && paths[0] != NULL, NULL);

  g_autoptr (GArray) found = list_candidates (paths);
  g_autoptr (GPtrArray) assets = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_record_unref);
  gsize size = 0;

  for (guint i = 0; i < found->len; i++) {
    Candidate *candidate = &g_array_index (found, Candidate, i);
    g_autoptr (GError) fault = NULL;

    if (!ww_check_asset_limits (found->len, size, error) ||
        !ww_job_advance (job, (double) i / found->len, N_ ("Reading pictures"), error))
      return NULL;

    WwAsset *asset = ww_input_use (candidate->path, read_asset, candidate, NULL, &fault);

    if (asset != NULL) {
      size += g_bytes_get_size (asset->data);
      g_ptr_array_add (assets, asset);
    } else if (candidate->is_named) {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    } else {
      ww_job_warn (job, NULL, "%s", fault->message);
    }
  }
  if (found->len == 0) {
    g_set_error (error, WW_ERROR, WW_ERROR_INVALID,
                 _ ("There is no PNG, JPEG or SVG picture in it"));
    ww_input_blame (paths[0], error);
    return NULL;
  }
  return g_steal_pointer (&assets);
}

#include "app/session/ww-draft.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/ww-files.h"
#include "export/ww-export.h"

#define GROUP "Draft"
#define MAP_FILE "map.wwmap"
#define ABOUT_FILE "about.ini"

static char *
get_root (void)
{
  return g_build_filename (g_get_user_data_dir (), "worldwright", "drafts", NULL);
}

static WwDraft *
draft_new (const char *name)
{
  g_autofree char *root = get_root ();

  return g_memdup2 (&(WwDraft){ .folder = g_build_filename (root, name, NULL), .lock = -1 },
                    sizeof (WwDraft));
}

WwDraft *
ww_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_new (name);
}

void
ww_draft_free (WwDraft *draft)
{
  if (draft->lock >= 0)
    close (draft->lock);
  g_free (draft->title);
  g_free (draft->uri);
  g_free (draft->etag);
  g_free (draft->folder);
  g_free (draft);
}

void
ww_draft_discard (WwDraft *draft)
{
  ww_folder_remove (draft->folder);
  ww_draft_free (draft);
}

char *
ww_draft_dup_path (const WwDraft *draft)
{
  return g_build_filename (draft->folder, MAP_FILE, NULL);
}

/* Returns FALSE if another program holds the lock. On a file system without locks it succeeds. */
static gboolean
take_lock (WwDraft *draft)
{
  if (draft->lock < 0)
    draft->lock = g_open (draft->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  return draft->lock >= 0 && (flock (draft->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

gboolean
ww_draft_write (WwDraft *draft, const WwSnapshot *snapshot, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, FALSE);

  g_autofree char *path = ww_draft_dup_path (draft),
                  *about_path = g_build_filename (draft->folder, ABOUT_FILE, NULL);
  g_autoptr (GKeyFile) about = g_key_file_new ();

  g_key_file_set_string (about, GROUP, "Title", draft->title);
  if (draft->uri != NULL)
    g_key_file_set_string (about, GROUP, "File", draft->uri);
  if (draft->etag != NULL)
    g_key_file_set_string (about, GROUP, "Stamp", draft->etag);
  g_key_file_set_boolean (about, GROUP, "Imported", draft->imported);
  g_mkdir_with_parents (draft->folder, 0700);
  take_lock (draft);
  return ww_save (snapshot, path, WW_BACKUP_NONE, NULL, error) &&
         g_key_file_save_to_file (about, about_path, error);
}

/* A draft can be recovered even if this description of it cannot be read. */
static void
read_about (WwDraft *draft)
{
  g_autofree char *path = g_build_filename (draft->folder, ABOUT_FILE, NULL);
  g_autoptr (GKeyFile) about = g_key_file_new ();

  g_key_file_load_from_file (about, path, G_KEY_FILE_NONE, NULL);
  draft->title = g_key_file_get_string (about, GROUP, "Title", NULL);
  draft->uri = g_key_file_get_string (about, GROUP, "File", NULL);
  draft->etag = g_key_file_get_string (about, GROUP, "Stamp", NULL);
  draft->imported = g_key_file_get_boolean (about, GROUP, "Imported", NULL);
}

GPtrArray *
ww_draft_find_orphans (void)
{
  g_autofree char *root = get_root ();
  g_autoptr (GDir) entries = g_dir_open (root, 0, NULL);
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_draft_free);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autoptr (WwDraft) draft = draft_new (name);
    g_autofree char *path = ww_draft_dup_path (draft);

    if (!g_uuid_string_is_valid (name) || !take_lock (draft))
      continue;
    read_about (draft);
    if (g_file_test (path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (orphans, g_steal_pointer (&draft));
    else
      ww_draft_discard (g_steal_pointer (&draft));
  }
  return orphans;
}

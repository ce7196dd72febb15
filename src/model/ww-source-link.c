#include "model/ww-source-link.h"

struct WwSourceLink {
  char *given, *path;
  GMutex lock; /* for the next two */
  WwSnapshot *base;
  char *etag;
};

WwSourceLink *
ww_source_link_new (const char *path, const WwSnapshot *base, const char *etag)
{
  g_return_val_if_fail (path != NULL && base != NULL, NULL);

  WwSourceLink *link = g_atomic_rc_box_new0 (WwSourceLink);

  link->given = g_strdup (path);
  link->path = g_strdup (path);
  link->etag = g_strdup (etag);
  g_mutex_init (&link->lock);
  ww_source_link_set_base (link, base);
  return link;
}

WwSourceLink *
ww_source_link_ref (WwSourceLink *link)
{
  return g_atomic_rc_box_acquire (link);
}

static void
link_clear (gpointer data)
{
  WwSourceLink *link = data;

  g_free (link->given);
  g_free (link->path);
  g_free (link->etag);
  ww_snapshot_unref (link->base);
  g_mutex_clear (&link->lock);
}

void
ww_source_link_unref (WwSourceLink *link)
{
  g_atomic_rc_box_release_full (link, link_clear);
}

static char *
find_folder (const char *document)
{
  g_autofree char *absolute = g_canonicalize_filename (document, NULL);

  return g_path_get_dirname (absolute);
}

void
ww_source_link_resolve (WwSourceLink *link, const char *document)
{
  g_return_if_fail (link != NULL && document != NULL);

  g_autofree char *folder = find_folder (document);

  g_free (link->path);
  link->path = g_canonicalize_filename (link->given, folder);
}

const char *
ww_source_link_get_path (const WwSourceLink *link)
{
  g_return_val_if_fail (link != NULL, NULL);

  return link->path;
}

char *
ww_source_link_dup_relative_path (const WwSourceLink *link, const char *document)
{
  g_return_val_if_fail (link != NULL && document != NULL, NULL);

  g_autofree char *folder = find_folder (document);
  g_auto (GStrv) from = g_strsplit (folder, G_DIR_SEPARATOR_S, -1),
                 to = g_strsplit (link->path, G_DIR_SEPARATOR_S, -1);
  GString *path = g_string_new (".");
  int shared = 0;

  while (from[shared] != NULL && g_strcmp0 (from[shared], to[shared]) == 0)
    shared++;
  for (int i = shared; from[i] != NULL && from[i][0] != '\0'; i++)
    g_string_append (path, G_DIR_SEPARATOR_S "..");
  for (int i = shared; to[i] != NULL; i++)
    g_string_append (g_string_append_c (path, G_DIR_SEPARATOR), to[i]);
  return g_string_free (path, FALSE);
}

WwSnapshot *
ww_source_link_dup_base (WwSourceLink *link)
{
  g_return_val_if_fail (link != NULL, NULL);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&link->lock);

  return ww_snapshot_ref (link->base);
}

/* The copy has no link, or the two would keep each other alive. */
void
ww_source_link_set_base (WwSourceLink *link, const WwSnapshot *base)
{
  g_return_if_fail (link != NULL && base != NULL);

  WwSnapshot *copy = ww_snapshot_new_like (base);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&link->lock);

  g_clear_pointer (&copy->link, ww_source_link_unref);
  for (int i = 0; i < ww_snapshot_count (base); i++)
    g_ptr_array_add (copy->maps, ww_map_ref (ww_snapshot_at (base, i)));
  g_clear_pointer (&link->base, ww_snapshot_unref);
  link->base = copy;
}

char *
ww_source_link_dup_etag (WwSourceLink *link)
{
  g_return_val_if_fail (link != NULL, NULL);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&link->lock);

  return g_strdup (link->etag);
}

void
ww_source_link_set_etag (WwSourceLink *link, const char *etag)
{
  g_return_if_fail (link != NULL);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&link->lock);

  ww_set_text (&link->etag, etag);
}

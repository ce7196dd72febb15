#include "model/ww-snapshot.h"

WwSnapshot *
ww_snapshot_new (const WwMap *first)
{
  WwSnapshot *snapshot = g_atomic_rc_box_new0 (WwSnapshot);

  snapshot->maps = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_map_unref);
  if (first != NULL)
    g_ptr_array_add (snapshot->maps, ww_map_ref (first));
  return snapshot;
}

WwSnapshot *
ww_snapshot_replace (const WwSnapshot *snapshot, const WwMap *map)
{
  WwSnapshot *copy = ww_snapshot_new (NULL);

  copy->extra = g_strdup (snapshot->extra);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *old = ww_snapshot_at (snapshot, i);

    g_ptr_array_add (copy->maps, ww_map_ref (old->info->id == map->info->id ? map : old));
  }
  return copy;
}

WwSnapshot *
ww_snapshot_ref (const WwSnapshot *snapshot)
{
  return g_atomic_rc_box_acquire ((WwSnapshot *) snapshot);
}

static void
snapshot_clear (gpointer data)
{
  WwSnapshot *snapshot = data;

  g_ptr_array_unref (snapshot->maps);
  g_free (snapshot->extra);
}

void
ww_snapshot_unref (WwSnapshot *snapshot)
{
  g_atomic_rc_box_release_full (snapshot, snapshot_clear);
}

const WwMap *
ww_snapshot_find (const WwSnapshot *snapshot, int id)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_snapshot_at (snapshot, i)->info->id == id)
      return ww_snapshot_at (snapshot, i);
  return NULL;
}

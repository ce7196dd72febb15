#include "model/ww-snapshot.h"

#include "model/ww-source-link.h"
#include "model/ww-tile-map.h"

const char *const ww_source_names[] = { "config", "settings", "realms", "regions", "locations" };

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
ww_snapshot_new_like (const WwSnapshot *snapshot)
{
  WwSnapshot *copy = ww_snapshot_new (NULL);

  copy->extra = g_strdup (snapshot->extra);
  copy->link = snapshot->link != NULL ? ww_source_link_ref (snapshot->link) : NULL;
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    if (snapshot->sources[source] != NULL)
      copy->sources[source] = g_ref_string_acquire (snapshot->sources[source]);
  return copy;
}

WwSnapshot *
ww_snapshot_copy (const WwSnapshot *snapshot)
{
  WwSnapshot *copy = ww_snapshot_new_like (snapshot);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    g_ptr_array_add (copy->maps, ww_map_copy (ww_snapshot_at (snapshot, i)));
  return copy;
}

WwSnapshot *
ww_snapshot_replace (const WwSnapshot *snapshot, const WwMap *map)
{
  WwSnapshot *copy = ww_snapshot_new_like (snapshot);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *old = ww_snapshot_at (snapshot, i);

    g_ptr_array_add (copy->maps, ww_map_ref (old->info->id == map->info->id ? map : old));
  }
  ww_snapshot_update_interiors (copy);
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
  g_clear_pointer (&snapshot->link, ww_source_link_unref);
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    g_clear_pointer (&snapshot->sources[source], g_ref_string_release);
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

int
ww_snapshot_find_free_id (const WwSnapshot *snapshot)
{
  int id = 0;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    id = MAX (id, ww_snapshot_at (snapshot, i)->info->id + 1);
  return id;
}

int *
ww_snapshot_list_parents (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  int count = ww_snapshot_count (snapshot);
  int *parents = g_new (int, count + 1);
  g_autofree int *visits = g_new0 (int, count + 1);
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);

  /* Both tables hold an index plus one, so that 0 means none. */
  for (int i = 0; i < count; i++)
    g_hash_table_insert (indices, GINT_TO_POINTER (ww_snapshot_at (snapshot, i)->info->id),
                         GINT_TO_POINTER (i + 1));
  for (int i = 0; i < count; i++)
    parents[i] = GPOINTER_TO_INT (g_hash_table_lookup (
                     indices, GINT_TO_POINTER (ww_snapshot_at (snapshot, i)->info->parent))) -
                 1;
  for (int i = 0; i < count; i++) {
    int at = i;

    for (; at != WW_NONE && visits[at] == 0; at = parents[at])
      visits[at] = i + 1;
    if (at != WW_NONE && visits[at] == i + 1)
      parents[at] = WW_NONE;
  }
  return parents;
}

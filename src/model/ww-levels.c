#include "model/ww-levels.h"

typedef struct {
  const WwMap *map;
  GPtrArray *all;
  int index;
} Level;

struct WwLevels {
  GHashTable *by_id;
};

static void
level_free (gpointer data)
{
  g_autofree Level *level = data;

  g_clear_pointer (&level->all, g_ptr_array_unref);
}

static Level *
find (const WwLevels *levels, int id)
{
  return g_hash_table_lookup (levels->by_id, GINT_TO_POINTER (id));
}

/* Where the parents go round in a circle, each stands alone. */
static Level *
find_first (const WwLevels *levels, Level *start)
{
  Level *level = start;

  for (guint steps = 0; steps < g_hash_table_size (levels->by_id); steps++) {
    Level *above = find (levels, level->map->info->parent);

    if (above == NULL || above->map->tile_map->role != level->map->tile_map->role)
      return level;
    level = above;
  }
  return start;
}

WwLevels *
ww_levels_new (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwLevels *levels = g_new (WwLevels, 1);
  g_autoptr (GPtrArray) in_order = g_ptr_array_new ();

  levels->by_id = g_hash_table_new_full (NULL, NULL, NULL, level_free);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (!ww_map_is_interior (map) || find (levels, map->info->id) != NULL)
      continue;

    Level *level = g_new (Level, 1);

    *level = (Level){ .map = map, .all = g_ptr_array_new () };
    g_ptr_array_add (level->all, (gpointer) map);
    g_ptr_array_add (in_order, level);
    g_hash_table_insert (levels->by_id, GINT_TO_POINTER (map->info->id), level);
  }
  for (guint i = 0; i < in_order->len; i++) {
    Level *level = in_order->pdata[i], *first = find_first (levels, level);

    if (first == level)
      continue;
    g_ptr_array_unref (level->all);
    level->all = g_ptr_array_ref (first->all);
    level->index = (int) first->all->len;
    g_ptr_array_add (first->all, (gpointer) level->map);
  }
  return levels;
}

void
ww_levels_free (WwLevels *levels)
{
  g_hash_table_unref (levels->by_id);
  g_free (levels);
}

const GPtrArray *
ww_levels_list (const WwLevels *levels, int id)
{
  return find (levels, id) != NULL ? find (levels, id)->all : NULL;
}

int
ww_levels_get_index (const WwLevels *levels, int id)
{
  return find (levels, id) != NULL ? find (levels, id)->index : WW_NONE;
}

const WwMap *
ww_levels_get_first (const WwLevels *levels, int id)
{
  return find (levels, id) != NULL ? find (levels, id)->all->pdata[0] : NULL;
}

char *
ww_name_level (WwRole role, int index)
{
  return g_strdup_printf ("%s %d", role == WW_ROLE_CITY ? "District" : "Floor", index + 1);
}

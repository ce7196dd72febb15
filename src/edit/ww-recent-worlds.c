#include "edit/ww-recent-worlds.h"

#include "generate/ww-regenerate.h"

/* About 200 MiB. */
#define MAX_CELLS 1000000
#define MAX_WORLDS 8

struct WwRecentWorlds {
  GPtrArray *maps; /* the newest last */
};

WwRecentWorlds *
ww_recent_worlds_new (void)
{
  WwRecentWorlds *recent = g_new (WwRecentWorlds, 1);

  recent->maps = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_map_unref);
  return recent;
}

void
ww_recent_worlds_free (WwRecentWorlds *recent)
{
  g_ptr_array_unref (recent->maps);
  g_free (recent);
}

static gboolean
has_settings (gconstpointer map, gconstpointer settings)
{
  return ww_record_equal (((const WwMap *) map)->settings, settings);
}

static void
remember (WwRecentWorlds *recent, const WwMap *map)
{
  int cells = 0;

  g_ptr_array_add (recent->maps, ww_map_ref (map));
  for (int i = (int) recent->maps->len - 1, kept = 0; i >= 0; i--, kept++) {
    cells += ((const WwMap *) g_ptr_array_index (recent->maps, i))->settings->cells;
    if (cells > MAX_CELLS || kept >= MAX_WORLDS)
      g_ptr_array_remove_index (recent->maps, i);
  }
}

WwMap *
ww_recent_worlds_regenerate (WwRecentWorlds *recent, const WwMap *map, const WwSettings *settings,
                             WwJob *job, GError **error)
{
  g_return_val_if_fail (map != NULL && settings != NULL, NULL);

  guint index;
  WwMap *result;

  if (!g_ptr_array_find_with_equal_func (recent->maps, map, (GEqualFunc) ww_map_shares_content,
                                         NULL)) {
    g_ptr_array_set_size (recent->maps, 0);
    remember (recent, map);
  }
  if (g_ptr_array_find_with_equal_func (recent->maps, settings, has_settings, &index))
    return ww_map_copy_with_presentation (g_ptr_array_index (recent->maps, index), map);

  result = ww_regenerate (map, settings, job, error);
  if (result != NULL)
    remember (recent, result);
  return result;
}

#include "generate/names/ww-learning.h"

#include "generate/names/ww-name-list.h"

void
ww_teach_names (WwMap *map, int id, const char *names)
{
  g_return_if_fail (map != NULL && ww_table_find (map->ethnics, id) != NULL);

  g_autoptr (WwNameList) list = ww_name_list_new (names, NULL);

  if (list == NULL)
    return;

  WwArea *people = ww_map_edit_entity (map, WW_TABLE_ETHNICS, id);

  people->tongue.sound = WW_SOUND_LIST;
  ww_set_text (&people->tongue.names, names);
}

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

/* From the id of a people to the names of its settlements, a line each. */
static GHashTable *
list_place_names (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  GHashTable *lists = g_hash_table_new_full (NULL, NULL, NULL, free_string);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!ww_location_is_settlement (location) || location->entity.name == NULL)
      continue;

    gpointer people = GINT_TO_POINTER (
        terrain->cells.ethnic[ww_mesh_find_cell (terrain->mesh, ww_location_point (location))]);

    if (!g_hash_table_contains (lists, people))
      g_hash_table_insert (lists, people, g_string_new (NULL));
    g_string_append_printf (g_hash_table_lookup (lists, people), "%s\n", location->entity.name);
  }
  return lists;
}

void
ww_learn_languages (WwMap *map, const WwMap *from)
{
  g_return_if_fail (map != NULL && ww_map_get_terrain (from) != NULL);

  g_autoptr (GHashTable) lists = list_place_names (from);

  for (int row = 0; row < ww_table_count (map->ethnics); row++) {
    const WwArea *people = ww_table_at (map->ethnics, row);
    const GString *names = g_hash_table_lookup (lists, GINT_TO_POINTER (people->entity.id));

    if (names != NULL && people->tongue.sound == WW_SOUND_AUTOMATIC)
      ww_teach_names (map, people->entity.id, names->str);
  }
}

#include "render/labels/ww-sparseness.h"

#include "model/ww-authorship.h"

#define FEW_NAMES 30.f
#define MANY_NAMES 60.f

/* Generated names of rivers and the like are not counted, because they only fill what room is left.
 * Layers are not looked at, so that pictures with different layers still match. */
static int
count_names (const WwMap *map)
{
  int count = ww_table_count (map->locations);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    if (kind == WW_TABLE_LOCATIONS || kind == WW_TABLE_ASSETS)
      continue;
    for (int row = 0; row < ww_table_count (map->tables[kind]) && count < (int) MANY_NAMES; row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);

      count += entity->name != NULL &&
               (kind == WW_TABLE_NATIONS || ww_entity_is_authored (kind, entity));
    }
  }
  return count;
}

float
ww_scene_find_sparseness (const WwScene *scene)
{
  g_return_val_if_fail (scene != NULL, 0);

  const WwMap *map = scene->map;
  gboolean is_played_by_cell = scene->hex_crawl != NULL || (scene->grid != NULL && map->grid->snap);

  /* The few places in a fogged players' copy may be those of a corner of a full map. */
  if (ww_map_get_terrain (map) == NULL || is_played_by_cell || map->fog->opaque)
    return 0;

  int count = count_names (map);

  return count > 0 ? ww_saturate ((MANY_NAMES - (float) count) / (MANY_NAMES - FEW_NAMES)) : 0;
}

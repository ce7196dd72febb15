#include "model/ww-authorship.h"

#include "model/ww-entity-class.h"
#include "model/ww-lore.h"

/* The generator's roads go from cell to cell. */
#define LONGEST_GENERATED_STEP 5.f /* cells */

gboolean
ww_entity_is_authored (WwTableKind kind, gconstpointer entity)
{
  const WwEntity *common = entity;

  if (common->authored || common->label_moved || common->label_hidden)
    return TRUE;
  if (kind == WW_TABLE_LOCATIONS && ww_location_is_as_stocked (entity))
    return FALSE;
  if (common->secret != NULL)
    return TRUE;
  if (ww_entity_classes[kind].looks_authored != NULL)
    return ww_entity_classes[kind].looks_authored (entity);
  return common->description != NULL;
}

gpointer
ww_map_author_entity (WwMap *map, WwTableKind kind, int id)
{
  g_return_val_if_fail (ww_table_find (map->tables[kind], id) != NULL, NULL);

  WwEntity *entity = ww_map_edit_entity (map, kind, id);

  entity->authored = TRUE;
  return entity;
}

gpointer
ww_map_author_copy (WwMap *map, WwTableKind kind, gconstpointer entity)
{
  g_return_val_if_fail (map != NULL && entity != NULL, NULL);

  if (ww_table_is_full (map->tables[kind]))
    return NULL;

  WwEntity *copy = ww_record_copy (entity);

  copy->id = map->tables[kind]->next_id;
  copy->original = WW_NONE;
  copy->authored = TRUE;
  ww_table_put (ww_map_edit_table (map, kind), copy);
  return copy;
}

gboolean
ww_entity_has_texts (const WwEntity *entity)
{
  return entity->name != NULL || entity->description != NULL || entity->secret != NULL;
}

/* The generator founds each settlement on the site of a cell. */
static gboolean
is_placed_by_hand (const WwMesh *mesh, const WwLocation *location)
{
  WwPoint site = mesh->sites[ww_mesh_find_cell (mesh, ww_location_point (location))];

  return ww_location_is_settlement (location) &&
         (location->x != ww_round_to (site.x, 1000) || location->y != ww_round_to (site.y, 1000));
}

static gboolean
is_drawn_by_hand (const WwMesh *mesh, const WwRoad *road)
{
  int count;
  const WwPoint *points = ww_road_get_points (road, &count);

  for (int i = 1; i < count; i++)
    if (ww_point_distance (points[i - 1], points[i]) > LONGEST_GENERATED_STEP * mesh->spacing)
      return TRUE;
  return road->entity.name != NULL;
}

static void
mark (WwMap *map, WwTableKind kind, int row)
{
  if (!((const WwEntity *) ww_table_at (map->tables[kind], row))->authored)
    ww_map_author_entity (map, kind, ww_table_id_at (map->tables[kind], row));
}

/* The generator gives each of its nations a province. */
static void
mark_nations (WwMap *map)
{
  g_autofree guint8 *divided = g_new0 (guint8, ww_table_count (map->nations) + 1);

  for (int row = 0; row < ww_table_count (map->provinces); row++) {
    const WwArea *province = ww_table_at (map->provinces, row);

    if (province->nation != WW_NONE)
      divided[ww_table_index (map->nations, province->nation)] = TRUE;
  }
  for (int row = 0; row < ww_table_count (map->nations); row++)
    if (!divided[row])
      mark (map, WW_TABLE_NATIONS, row);
}

void
ww_map_infer_authorship (WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  /* Another program's generator has other habits. */
  if (terrain == NULL || map->info->origin == WW_ORIGIN_IMPORTED)
    return;
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (is_placed_by_hand (terrain->mesh, ww_table_at (map->locations, row)))
      mark (map, WW_TABLE_LOCATIONS, row);
  for (int row = 0; row < ww_table_count (map->roads); row++)
    if (is_drawn_by_hand (terrain->mesh, ww_table_at (map->roads, row)))
      mark (map, WW_TABLE_ROADS, row);
  mark_nations (map);
}

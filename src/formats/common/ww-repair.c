#include "formats/common/ww-repair.h"

#include <glib/gi18n.h>

#include "base/ww-image.h"
#include "model/ww-entity-class.h"

void
ww_repair_put (WwTable *table, WwEntity *entity, const WwJson *json)
{
  if (ww_table_find (table, entity->id) != NULL)
    ww_json_complain (json, WW_REQUIRED, _ ("the id %d is used twice"), entity->id);
  if (ww_json_has_failed (json))
    ww_record_unref (entity);
  else
    ww_table_put (table, entity);
}

static WwFeatureKind
classify_body (const WwTerrain *terrain, int cell)
{
  if (ww_terrain_is_land (terrain, cell))
    return WW_FEATURE_ISLAND;
  if (ww_terrain_is_sea (terrain, cell))
    return WW_FEATURE_SEA;
  return WW_FEATURE_LAKE;
}

static void
add_missing_record (WwMap *map, WwColumn column, int id, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwTable *table = ww_map_edit_table (map, ww_column_get_table (column));
  WwEntity *entity = ww_record_new (table->schema);

  entity->id = id;
  if (column == WW_COLUMN_PROVINCE)
    ((WwArea *) entity)->nation = terrain->cells.nation[cell];
  else if (column == WW_COLUMN_RANGE)
    ((WwFeature *) entity)->kind = WW_FEATURE_RANGE;
  else if (column == WW_COLUMN_TRACT)
    ((WwFeature *) entity)->kind = WW_FEATURE_PLAIN;
  else if (column == WW_COLUMN_BODY)
    ((WwFeature *) entity)->kind = classify_body (terrain, cell);
  ww_table_put (table, entity);
}

static void
repair_column (WwMap *map, WwColumn column, const int *ids, WwJob *job)
{
  WwTableKind kind = ww_column_get_table (column);

  for (int cell = 0, known = WW_NONE; ids != NULL && cell < ww_map_get_terrain (map)->mesh->n_cells;
       cell++) {
    if (ids[cell] == WW_NONE || ids[cell] == known)
      continue;
    known = ids[cell];
    if (ww_table_find (map->tables[kind], known) == NULL && known <= WW_MAX_ID &&
        ww_table_count (map->tables[kind]) < WW_MAX_ENTITIES) {
      g_autofree char *place = g_strdup_printf ("%s %d", ww_columns[column].key, known);

      ww_job_warn (job, place,
                   _ ("cells refer to it, but it is not listed; it is added without a name"));
      add_missing_record (map, column, known, cell);
    }
  }
}

static void
repair_reference (WwMap *map, WwTableKind kind, const WwReference *reference, WwJob *job)
{
  for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[kind], row);
    int id = ww_entity_get_reference (entity, reference);

    if (id != WW_NONE && ww_table_find (map->tables[reference->table], id) == NULL) {
      g_autofree char *place =
          g_strdup_printf ("%s %d", ww_entity_classes[kind].choice.id, entity->id);

      ww_job_warn (job, place,
                   _ ("its “%s” refers to something that does not exist, and is left empty"),
                   reference->key);
      ww_entity_set_reference (ww_map_edit_entity (map, kind, entity->id), reference, WW_NONE);
    }
  }
}

void
ww_repair_map (WwMap *map, const WwJson *json, WwJob *job)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (GError) error = NULL;

  if (ww_json_has_failed (json))
    return;
  for (WwColumn column = 0; terrain != NULL && column < WW_N_COLUMNS; column++) {
    if (ww_column_get_table (column) == WW_N_TABLES)
      continue;
    repair_column (map, column, terrain->cells.all[column], job);
    if (terrain->baseline.all[column] != terrain->cells.all[column])
      repair_column (map, column, terrain->baseline.all[column], job);
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    WW_FOR_EACH_REFERENCE (reference, kind)
      repair_reference (map, kind, reference, job);

  if (map->picture->data != NULL &&
      !ww_image_measure (map->picture->data, &(int){ 0 }, &(int){ 0 }, &error))
    ww_job_warn (job, ww_parts[WW_PART_PICTURE].key, "%s", error->message);
  g_clear_error (&error);
  if (!ww_map_check_grid (map, map->grid, &error) && ww_view_shows (map->view, WW_LAYER_GRID))
    ww_job_warn (job, NULL, "%s", error->message);
  g_clear_error (&error);
  if (!ww_map_validate (map, &error))
    ww_json_complain (json, WW_REQUIRED, "%s", error->message);
}

gpointer
ww_repair_add (WwMap *map, WwTableKind kind, const WwJson *json)
{
  gpointer entity = ww_map_add_entity (map, kind);

  if (entity == NULL)
    ww_json_exceed (json, WW_MAX_ENTITIES + 1, WW_MAX_ENTITIES);
  return entity;
}

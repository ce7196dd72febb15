/* A merge of three: the map as it was made, as it is now, and as it would be made today. */
#include "edit/ww-refresh.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-commands.h"
#include "edit/ww-details.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-owners.h"
#include "edit/ww-provenance.h"
#include "edit/ww-succession.h"
#include "generate/detail/ww-detail-map.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"

#define ELBOW_ROOM 2.5f /* cells around a place of the user's, in which no new one is founded */

/* The thing as the user has it, where the generator now puts it unless the user has moved it. */
static gpointer
merge_entity (const WwMap *old, WwTableKind kind, gconstpointer mine, gconstpointer fresh)
{
  gpointer merged = ww_record_copy (mine);

  if (!ww_provenance_is_altered (old, kind, mine))
    ww_provenance_take_fields (merged, fresh);
  WW_FOR_EACH_REFERENCE (reference, kind)
    if (ww_entity_get_reference (fresh, reference) != WW_NONE)
      ww_entity_set_reference (merged, reference, ww_entity_get_reference (fresh, reference));
  return merged;
}

/* Whether an entity stays although the generator no longer makes it. */
static gboolean
outlasts_refresh (const WwMap *old, WwTableKind kind, const WwEntity *entity)
{
  if (ww_entity_classes[kind].is_natural)
    return ww_entity_is_authored (kind, entity);
  if (ww_provenance_find (old, kind, entity->id) == NULL ||
      ww_provenance_is_altered (old, kind, entity))
    return TRUE;
  /* What was deleted from the parent goes here too. */
  return entity->original == WW_NONE && ww_entity_is_authored (kind, entity);
}

/* Returns the ids of the fresh entities that the user had deleted. */
static GArray *
merge_table (WwMap *map, const WwMap *old, WwTableKind kind)
{
  const WwTable *mine = old->tables[kind];
  WwTable *table = ww_map_edit_table (map, kind);
  GArray *deleted = g_array_new (FALSE, FALSE, sizeof (int));

  for (int row = 0; row < ww_table_count (table); row++) {
    int id = ww_table_id_at (table, row);

    if (ww_table_find (mine, id) != NULL)
      ww_table_put (table,
                    merge_entity (old, kind, ww_table_find (mine, id), ww_table_at (table, row)));
    else if (id < mine->next_id)
      g_array_append_val (deleted, id);
  }
  for (int row = 0; row < ww_table_count (mine) && !ww_table_is_full (table); row++) {
    const WwEntity *entity = ww_table_at (mine, row);

    if (ww_table_find (table, entity->id) == NULL && outlasts_refresh (old, kind, entity))
      ww_table_put (table, ww_record_ref (entity));
  }
  return deleted;
}

static void
merge_tables (WwMap *map, const WwMap *old)
{
  GArray *deleted[WW_N_TABLES];

  ww_map_set_table (map, WW_TABLE_ASSETS, old->assets);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    deleted[kind] = merge_table (map, old, kind);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    ww_map_drop_dangling_references (map, kind);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    for (guint i = 0; i < deleted[kind]->len; i++)
      ww_edit_remove (map, kind, g_array_index (deleted[kind], int, i));
    g_array_unref (deleted[kind]);
  }
}

static int
find_old_cell (const WwMap *map, const WwMap *old, int cell)
{
  return ww_mesh_find_cell (ww_map_get_terrain (old)->mesh,
                            ww_map_get_terrain (map)->mesh->sites[cell]);
}

/* Returns, for each row of the old table and lastly for nobody, the cells that the user gave it. */
static GPtrArray *
list_painted_cells (const WwMap *map, const WwMap *old, WwTableKind kind)
{
  const int *owners = ww_map_get_terrain (old)->cells.all[ww_table_get_column (kind)];
  g_autofree int *made = ww_provenance_dup_owners (old, kind);
  GPtrArray *painted = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  int count = ww_table_count (old->tables[kind]);

  for (int row = 0; row <= count; row++)
    g_ptr_array_add (painted, g_array_new (FALSE, FALSE, sizeof (int)));
  for (int cell = 0; cell < ww_map_get_terrain (map)->mesh->n_cells; cell++) {
    int was = find_old_cell (map, old, cell);

    if (owners[was] != made[was])
      g_array_append_val (
          painted->pdata[owners[was] != WW_NONE ? ww_table_index (old->tables[kind], owners[was])
                                                : count],
          cell);
  }
  return painted;
}

static void
carry_borders (WwMap *map, const WwMap *old, WwTableKind kind)
{
  g_autoptr (GPtrArray) painted = list_painted_cells (map, old, kind);

  for (int row = 0; row < (int) painted->len; row++) {
    const GArray *cells = painted->pdata[row];
    int id = row < ww_table_count (old->tables[kind]) ? ww_table_id_at (old->tables[kind], row)
                                                      : WW_NONE;

    if (cells->len == 0)
      continue;
    if (id != WW_NONE && ww_table_find (map->tables[kind], id) == NULL) {
      ww_table_put (ww_map_edit_table (map, kind),
                    ww_record_ref (ww_table_at (old->tables[kind], row)));
      ww_map_drop_dangling_references (map, kind);
    }
    ww_owners_assign (map, kind, id, cells);
  }
}

/* A wood or a bay that the user outlined keeps its cells, as far as those suit it. */
static void
carry_outlines (WwMap *map, const WwMap *old)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);

  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    const int *ids = ww_map_get_terrain (old)->cells.all[column];

    for (int cell = 0;
         ww_column_get_table (column) == WW_TABLE_FEATURES && cell < terrain->mesh->n_cells;
         cell++) {
      const WwFeature *feature = ww_table_find (map->features, ids[find_old_cell (map, old, cell)]);

      if (feature != NULL && feature->outlined && feature->entity.original == WW_NONE &&
          ww_terrain_is_sea (terrain, cell) == ww_feature_classes[feature->kind].is_sea)
        ww_map_set_cell (map, column, cell, feature->entity.id);
    }
  }
}

/* A capital that the user chose here stays the capital. */
static void
keep_capitals (WwMap *map, const WwMap *old)
{
  for (int row = 0; row < ww_table_count (old->nations); row++) {
    const WwArea *nation = ww_table_at (old->nations, row);
    const WwLocation *capital = ww_table_find (map->locations, nation->capital);

    if (capital != NULL && capital->kind == WW_LOCATION_CAPITAL &&
        ww_table_find (map->nations, nation->entity.id) != NULL)
      ((WwArea *) ww_map_edit_entity (map, WW_TABLE_NATIONS, nation->entity.id))->capital =
          nation->capital;
  }
}

static gboolean
is_crowded (const WwMap *map, const WwLocation *newcomer, int first_new_id)
{
  float room = ELBOW_ROOM * ww_map_get_terrain (map)->mesh->spacing;

  for (int row = 0; ww_table_id_at (map->locations, row) < first_new_id; row++)
    if (ww_point_distance (ww_location_point (ww_table_at (map->locations, row)),
                           ww_location_point (newcomer)) < room)
      return TRUE;
  return FALSE;
}

static void
remove_crowding (WwMap *map, int first_new_id)
{
  for (int row = ww_table_count (map->locations) - 1; row >= 0; row--) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->entity.id >= first_new_id && location->entity.original == WW_NONE &&
        is_crowded (map, location, first_new_id))
      ww_edit_remove (map, WW_TABLE_LOCATIONS, location->entity.id);
  }
}

/* Only the land and what describes it are new. */
static void
keep_parts (WwMap *map, const WwMap *old)
{
  g_autoptr (WwMapInfo) fresh = ww_record_ref (map->info);

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (part != WW_PART_SETTINGS && part != WW_PART_THRESHOLDS && part != WW_PART_DETAIL)
      ww_map_set_part (map, part, old->parts[part]);

  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  info->width = fresh->width;
  info->height = fresh->height;
  info->scale = fresh->scale;
}

static WwMap *
refresh_map (const WwMap *old, const WwMap *parent, WwJob *job, GError **error)
{
  g_autoptr (WwMap) fresh =
      ww_generate_detail (parent, ww_detail_get_frame (old->detail),
                          ww_map_get_terrain (old)->mesh->n_cells, job, error);

  if (fresh == NULL)
    return NULL;

  WwMap *map = ww_terrain_is_edited (ww_map_get_terrain (old)) ? ww_edit_carry_paint (fresh, old)
                                                               : ww_map_copy (fresh);

  ww_adopt_ids (map, old);
  ww_provenance_record (map);
  ww_detail_mark_current (map, parent);
  keep_parts (map, old);
  merge_tables (map, old);
  ww_edit_adopt_assets (map, parent);
  WW_FOR_EACH_AREA_KIND (kind)
    carry_borders (map, old, kind);
  carry_outlines (map, old);
  keep_capitals (map, old);
  remove_crowding (map, old->locations->next_id);
  return map;
}

WwSnapshot *
ww_edit_refresh (const WwSnapshot *snapshot, int id, WwJob *job, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  const WwMap *old = ww_snapshot_find (snapshot, id);
  const WwMap *parent = old != NULL ? ww_detail_get_parent (snapshot, old) : NULL;

  if (parent == NULL || ww_map_get_terrain (old) == NULL) {
    g_set_error_literal (error, WW_ERROR, WW_ERROR_FAILED,
                         _ ("The map is not a detail map, so it has no parent to refresh from"));
    return NULL;
  }
  if (!ww_rect_encloses (ww_map_get_bounds (parent), ww_detail_get_frame (old->detail))) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("“%s” no longer lies wholly on its parent, so it cannot be refreshed"),
                 ww_map_get_title (old));
    return NULL;
  }

  g_autoptr (WwMap) map = refresh_map (old, parent, job, error);

  return map != NULL && ww_map_check_ids (map, error) ? ww_snapshot_replace (snapshot, map) : NULL;
}

/* A parent is listed before its detail maps. */
WwSnapshot *
ww_edit_refresh_all (const WwSnapshot *snapshot, WwJob *job, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  WwSnapshot *result = ww_snapshot_ref (snapshot);

  for (int i = 0; result != NULL && i < ww_snapshot_count (snapshot); i++) {
    if (ww_detail_is_outdated (result, ww_snapshot_at (result, i))) {
      g_autoptr (WwSnapshot) before = result;

      result = ww_edit_refresh (before, ww_snapshot_at (before, i)->info->id, job, error);
    }
  }
  return result;
}

#include "edit/ww-change.h"

#include "edit/ww-cell-changes.h"

typedef struct {
  int id;
  gconstpointer entity; /* NULL if there is to be none */
} Row;

struct WwChange {
  WwMap *whole; /* instead of all the rest, when the ground is another altogether */
  WwTiles *tiles;
  gconstpointer parts[WW_N_PARTS];
  GArray *rows[WW_N_TABLES];
  int next_ids[WW_N_TABLES];
  WwCellChanges *cells, *baseline;
  gsize size;
};

static void
row_clear (gpointer row)
{
  ww_record_unref (((Row *) row)->entity);
}

static void
compare_tables (WwChange *change, WwTableKind kind, const WwTable *before, const WwTable *after)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, row_clear);
  for (int i = 0, k = 0;
       before != after && (i < ww_table_count (before) || k < ww_table_count (after));) {
    int old_id = i < ww_table_count (before) ? ww_table_id_at (before, i) : G_MAXINT;
    int new_id = k < ww_table_count (after) ? ww_table_id_at (after, k) : G_MAXINT;
    gconstpointer old = old_id <= new_id ? ww_table_at (before, i++) : NULL;
    gconstpointer new = new_id <= old_id ? ww_table_at (after, k++) : NULL;

    if (!ww_record_equal (old, new)) {
      Row row = { MIN (old_id, new_id), old != NULL ? ww_record_ref (old) : NULL };

      g_array_append_val (rows, row);
      change->size += sizeof row + MAX (ww_record_size (old), ww_record_size (new));
    }
  }
  if (rows->len > 0 || before->next_id != after->next_id) {
    change->rows[kind] = g_steal_pointer (&rows);
    change->next_ids[kind] = before->next_id;
    change->size += sizeof (GArray);
  }
}

gsize
ww_map_estimate_size (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, 0);

  gsize size = ww_ground_estimate_size (&map->ground);

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    size += ww_record_size (map->parts[part]);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      size += ww_record_size (ww_table_at (map->tables[kind], row));
  return size;
}

static void
compare_tiles (WwChange *change, const WwTiles *before, const WwTiles *after)
{
  gsize size;

  if (!ww_rect_is_empty (ww_tiles_compare (before, after, &size))) {
    change->tiles = ww_tiles_ref (before);
    change->size += size;
  }
}

WwChange *
ww_change_new (const WwMap *before, const WwMap *after)
{
  const WwTerrain *then = ww_map_get_terrain (before), *now = ww_map_get_terrain (after);
  WwChange *change = g_new0 (WwChange, 1);

  if (!ww_ground_is_comparable (&before->ground, &after->ground)) {
    change->whole = ww_map_ref (before);
    change->size = MAX (ww_map_estimate_size (before), ww_map_estimate_size (after));
    return change;
  }

  for (WwPart part = 0; part < WW_N_PARTS; part++) {
    if (!ww_record_equal (before->parts[part], after->parts[part])) {
      change->parts[part] = ww_record_ref (before->parts[part]);
      change->size += ww_record_size (before->parts[part]);
    }
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    compare_tables (change, kind, before->tables[kind], after->tables[kind]);
  if (ww_map_get_tiles (before) != ww_map_get_tiles (after))
    compare_tiles (change, before->ground.tiles, after->ground.tiles);
  if (then != NULL && now != NULL && then != now) {
    change->cells = ww_cell_changes_new (&then->cells, &now->cells, now->mesh->n_cells);
    change->baseline = ww_cell_changes_new (&then->baseline, &now->baseline, now->mesh->n_cells);
    change->size += ww_cell_changes_get_plain_size (change->cells) +
                    ww_cell_changes_get_plain_size (change->baseline);
  }

  if (change->size == 0)
    g_clear_pointer (&change, ww_change_free);
  return change;
}

void
ww_change_free (WwChange *change)
{
  g_clear_pointer (&change->whole, ww_map_unref);
  g_clear_pointer (&change->tiles, ww_tiles_unref);
  for (WwPart part = 0; part < WW_N_PARTS; part++)
    ww_record_unref (change->parts[part]);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    g_clear_pointer (&change->rows[kind], g_array_unref);
  g_clear_pointer (&change->cells, ww_cell_changes_free);
  g_clear_pointer (&change->baseline, ww_cell_changes_free);
  g_free (change);
}

static void
swap_rows (GArray *rows, int *next_id, WwTable *table)
{
  int replaced_next_id = table->next_id;

  for (guint i = 0; i < rows->len; i++) {
    Row *row = &g_array_index (rows, Row, i);
    gconstpointer replaced = ww_table_find (table, row->id);

    if (replaced != NULL)
      ww_record_ref (replaced);
    if (row->entity != NULL)
      ww_table_put (table, row->entity);
    else
      ww_table_remove (table, row->id);
    row->entity = replaced;
  }
  table->next_id = *next_id;
  *next_id = replaced_next_id;
}

WwMap *
ww_change_swap (WwChange *change, const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwMap *result = change->whole;

  if (result != NULL) {
    change->whole = ww_map_ref (map);
    return result;
  }

  result = ww_map_copy (map);
  for (WwPart part = 0; part < WW_N_PARTS; part++) {
    if (change->parts[part] != NULL) {
      ww_map_set_part (result, part, change->parts[part]);
      ww_record_unref (change->parts[part]);
      change->parts[part] = ww_record_ref (map->parts[part]);
    }
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (change->rows[kind] != NULL)
      swap_rows (change->rows[kind], &change->next_ids[kind], ww_map_edit_table (result, kind));
  if (change->tiles != NULL) {
    ww_map_set_tiles (result, change->tiles, map->ground.rules);
    ww_tiles_unref (change->tiles);
    change->tiles = ww_tiles_ref (map->ground.tiles);
  }
  if (change->cells != NULL)
    ww_cell_changes_apply (change->cells, ww_map_edit_terrain (result));
  if (change->baseline != NULL) {
    g_autoptr (WwTerrain) unpainted = ww_terrain_copy (ww_map_get_terrain (map));

    ww_terrain_restore_baseline (unpainted);
    ww_cell_changes_apply (change->baseline, unpainted);
    ww_terrain_take_baseline (ww_map_edit_terrain (result), &unpainted->cells);
  }
  return result;
}

gsize
ww_change_size (const WwChange *change)
{
  return sizeof *change + change->size;
}

#include "edit/ww-zone-rename.h"

#include "edit/ww-commands.h"
#include "edit/ww-propagation.h"
#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-stock-tables.h"
#include "model/ww-lore.h"

static gboolean
is_for_terrain (const char *table)
{
  gboolean found = ww_random_tables_has (ww_stock_tables_get_built_in (), table);

  for (WwCellTerrain terrain = 0; !found && terrain < WW_N_CELL_TERRAINS; terrain++) {
    g_autofree char *name = ww_encounters_name_terrain_table (terrain);

    found = g_str_equal (name, table);
  }
  return found;
}

static gboolean
is_for_zone (const WwMap *map, const char *table)
{
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    g_autofree char *name = ww_encounters_name_table (shape->entity.name);

    if (shape->kind == WW_SHAPE_ZONE && g_strcmp0 (name, table) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_in_use (const WwSnapshot *snapshot, const char *table)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (is_for_zone (ww_snapshot_at (snapshot, i), table))
      return TRUE;
  return is_for_terrain (table);
}

/* Returns NULL if @text has no table @from, has a table @to, or has one that calls @from. */
static char *
rename_table (const char *text, const char *from, const char *to)
{
  g_autoptr (WwRandomTables) before = ww_stock_tables_read (text, NULL);
  int first, last;

  if (before == NULL || ww_random_tables_has (before, to) ||
      !ww_random_tables_find_lines (before, from, &first, &last))
    return NULL;

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  if (first > (int) g_strv_length (lines))
    return NULL;
  g_free (lines[first - 1]);
  lines[first - 1] = g_strconcat ("# ", to, NULL);

  g_autofree char *renamed = g_strjoinv ("\n", lines);
  g_autoptr (WwRandomTables) after = ww_stock_tables_read (renamed, NULL);

  return after != NULL && !ww_random_tables_has (after, from) ? g_steal_pointer (&renamed) : NULL;
}

WwSnapshot *
ww_edit_rename_shape (const WwSnapshot *snapshot, int map, int shape, const char *name)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (WwMap) copy = ww_map_copy (ww_snapshot_find (snapshot, map));
  g_autofree char *from = ww_encounters_name_table (ww_table_name (copy->shapes, shape)),
                  *to = ww_encounters_name_table (name);
  gboolean is_zone = ((const WwShape *) ww_table_find (copy->shapes, shape))->kind == WW_SHAPE_ZONE;

  ww_edit_rename (copy, WW_TABLE_SHAPES, shape, name);

  g_autoptr (WwSnapshot) renamed = ww_propagate (snapshot, copy);
  g_autofree char *tables =
      is_zone && from != NULL && to != NULL && !is_in_use (renamed, from) && !is_for_terrain (to)
          ? rename_table (ww_snapshot_get_tables (renamed), from, to)
          : NULL;

  return tables != NULL ? ww_snapshot_copy_with_tables (renamed, tables)
                        : g_steal_pointer (&renamed);
}

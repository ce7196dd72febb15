/* Deleting rivers. */
#include "edit/ww-delta.h"
#include "edit/ww-river-edits.h"
#include "model/ww-authorship.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-rivers.h"

/* The cells that dry up with a river: its basin, without those of the user's own waters. */
static guint8 *
mark_drying (const WwMap *map, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int count = terrain->mesh->n_cells;
  guint8 *basin = g_new (guint8, count);
  g_autofree guint8 *kept = g_new0 (guint8, count);

  for (int cell = 0; cell < count; cell++)
    basin[cell] = terrain->cells.river[cell] == id;
  ww_mark_upstream (terrain, basin);
  for (int cell = 0; cell < count; cell++) {
    int river = terrain->cells.river[cell];

    if (basin[cell] && river != id)
      kept[cell] = ww_terrain_is_lake (terrain, cell) ||
                   ww_terrain_has_drawn_river (terrain, cell) ||
                   (river != WW_NONE &&
                    ww_entity_is_authored (WW_TABLE_RIVERS, ww_table_find (map->rivers, river)));
  }
  ww_mark_upstream (terrain, kept);
  for (int cell = 0; cell < count; cell++)
    if (kept[cell] && terrain->cells.river[cell] != id)
      basin[cell] = FALSE;
  return basin;
}

int
ww_count_drying_tributaries (const WwMap *map, int id)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && id != WW_NONE, 0);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree guint8 *drying = mark_drying (map, id);
  g_autoptr (GHashTable) rivers = g_hash_table_new (NULL, NULL);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (drying[cell] && terrain->cells.river[cell] != WW_NONE && terrain->cells.river[cell] != id)
      g_hash_table_add (rivers, GINT_TO_POINTER (terrain->cells.river[cell]));
  return (int) g_hash_table_size (rivers);
}

void
ww_dry_river (WwMap *map, int id)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && id != WW_NONE);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autofree guint8 *drying = mark_drying (map, id);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (!drying[cell])
      continue;
    if (terrain->cells.river[cell] == id && terrain->cells.fork[cell] != WW_NONE)
      ww_close_branch (map, cell);
    ww_rivers_release_cell (map, cell);
    ww_map_set_cell (map, WW_COLUMN_RIVER_SIZE, cell, WW_DRY);
    if (terrain->cells.river[cell] == id)
      ww_map_set_cell (map, WW_COLUMN_RIVER, cell, WW_NONE);
  }
}

#include "analyse/ww-statistics.h"

#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

static void
sum_column (const WwMap *map, WwColumn column, WwTotals *totals)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTable *table = map->tables[ww_column_get_table (column)];
  const int *ids = terrain->cells.all[column];

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    gboolean land = ww_terrain_is_land (terrain, cell);

    if (ids[cell] == WW_NONE || (!land && !ww_column_has_baseline (column)))
      continue;

    WwTotals *total = &totals[ww_table_index (table, ids[cell])];

    total->cells++;
    total->area += terrain->mesh->areas[cell] * map->info->scale * map->info->scale;
    total->population += land ? terrain->cells.population[cell] : 0;
    total->economy += land ? terrain->cells.economy[cell] : 0;
    total->bounds = ww_rect_include (total->bounds, terrain->mesh->sites[cell]);
  }
}

WwTotals *
ww_sum_areas (const WwMap *map, WwTableKind kind)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTable *table = map->tables[kind];
  WwTotals *totals = g_new0 (WwTotals, ww_table_count (table) + 1);

  for (int row = 0; row < ww_table_count (table); row++)
    totals[row].bounds = ww_entity_get_bounds (map, kind, ww_table_at (table, row));
  for (WwColumn column = 0; ww_map_get_terrain (map) != NULL && column < WW_N_COLUMNS; column++)
    if (ww_column_get_table (column) == kind)
      sum_column (map, column, totals);
  return totals;
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  double left = ((const WwShare *) a)->share, right = ((const WwShare *) b)->share;

  return WW_COMPARE (right, left);
}

GArray *
ww_break_down_area (const WwMap *map, WwTableKind kind, int id, WwColumn column)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwChoices *choices = ww_columns[column].choices;
  const WwTable *owners = choices == NULL ? map->tables[ww_column_get_table (column)] : NULL;
  /* The first slot is for nobody. */
  int slots = 1 + (choices != NULL ? choices->count : ww_table_count (owners));
  g_autofree double *sums = g_new0 (double, slots);
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (WwShare));
  double total = 0;

  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++) {
    if (ww_map_get_owner (map, kind, cell) != id)
      continue;

    int value = (int) ww_column_get (column, terrain->cells.all[column], cell);
    /* Each cell weighs a little even with no people, so an empty area is divided by its cells. */
    double weight =
        owners != NULL ? terrain->cells.population[cell] + 1e-3 : terrain->mesh->areas[cell];

    sums[1 + (owners != NULL ? ww_table_index (owners, value) : value)] += weight;
    total += weight;
  }
  for (int slot = 0; slot < slots; slot++) {
    if (sums[slot] > 0) {
      WwShare share = { owners != NULL && slot > 0 ? ww_table_id_at (owners, slot - 1) : slot - 1,
                        sums[slot] / total };

      g_array_append_val (shares, share);
    }
  }
  g_array_sort (shares, compare_shares);
  return shares;
}

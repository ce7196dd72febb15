#include "analyse/ww-statistics.h"

WwTotals *
ww_sum_areas (const WwMap *map, WwTableKind kind)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTable *table = map->tables[kind];
  WwTotals *totals = g_new0 (WwTotals, ww_table_count (table) + 1);

  for (int row = 0; row < ww_table_count (table); row++)
    totals[row].bounds = WW_RECT_EMPTY;
  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++) {
    int row = ww_table_index (table, ww_map_get_owner (map, kind, cell));

    if (row == WW_NONE)
      continue;
    totals[row].cells++;
    totals[row].area += terrain->mesh->areas[cell] * map->info->scale * map->info->scale;
    totals[row].population += terrain->cells.population[cell];
    totals[row].economy += terrain->cells.economy[cell];
    totals[row].bounds = ww_rect_include (totals[row].bounds, terrain->mesh->sites[cell]);
  }
  return totals;
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  double left = ((const WwShare *) a)->share, right = ((const WwShare *) b)->share;

  return (left < right) - (left > right);
}

GArray *
ww_break_down_area (const WwMap *map, WwTableKind kind, int id, WwColumn column)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTable *owners =
      ww_columns[column].choices == NULL ? map->tables[ww_column_get_table (column)] : NULL;
  /* The first slot is for nobody. */
  int slots = 1 + (owners != NULL ? ww_table_count (owners) : ww_columns[column].choices->count);
  g_autofree double *sums = g_new0 (double, slots);
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (WwShare));
  double total = 0;

  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++) {
    if (ww_map_get_owner (map, kind, cell) != id)
      continue;

    int value = (int) ww_column_get (column, terrain->cells.all[column], cell);
    /* Where nobody lives yet, the land decides. */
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

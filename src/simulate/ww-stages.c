#include "simulate/ww-stages.h"

#include "base/ww-parallel.h"

typedef struct {
  const WwStage *stages;
  WwMap **copies;
} Forking;

static void
run_stage (int index, int end, gpointer data)
{
  const Forking *ctx = data;

  ctx->stages[index].run (ctx->copies[index], ctx->stages[index].data);
}

static void
merge (WwMap *map, const WwMap *base, WwMap *stage)
{
  for (WwPart part = 0; part < WW_N_PARTS; part++) {
    if (stage->parts[part] != base->parts[part]) {
      g_assert (map->parts[part] == base->parts[part]);
      ww_map_set_part (map, part, stage->parts[part]);
    }
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    if (stage->tables[kind] != base->tables[kind]) {
      g_assert (map->tables[kind] == base->tables[kind]);
      ww_map_set_table (map, kind, stage->tables[kind]);
    }
  }
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    gconstpointer before = base->ground.terrain->cells.all[column];

    if (stage->ground.terrain->cells.all[column] != before) {
      g_assert (map->ground.terrain->cells.all[column] == before);
      ww_terrain_take_column (ww_map_edit_terrain (map), column, ww_map_edit_terrain (stage));
    }
  }
}

void
ww_run_stages (WwMap *map, const WwStage *stages, int count)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwMap) base = ww_map_freeze (map);
  g_autofree WwMap **copies = g_new (WwMap *, count);

  for (int i = 0; i < count; i++)
    copies[i] = ww_map_copy (base);
  ww_parallel_for (count, 1, run_stage, &(Forking){ stages, copies });
  for (int i = 0; i < count; i++) {
    merge (map, base, copies[i]);
    ww_map_unref (copies[i]);
  }
}

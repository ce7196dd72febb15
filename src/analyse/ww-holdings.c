#include "analyse/ww-holdings.h"

#include "model/ww-lore.h"

/* The counts of the entities come first, indexed by table. These follow them. */
enum {
  MAPS = WW_N_TABLES,
  CELLS,
  PAINTED_CELLS,
  TILE_COLUMNS,
  TILE_ROWS,
  PICTURES,
  DESCRIPTIONS,
  SECRETS,
  RANDOM_TABLES,
  FOREIGN_DATA, /* what an imported file had, and we only carry along */
  N_COUNTS,
};

static int
count_painted (const WwTerrain *terrain)
{
  int n_cells = terrain->mesh->n_cells, count = 0;
  g_autofree guint8 *painted = g_malloc0 (n_cells);

  WW_FOR_EACH_NATURAL_COLUMN (column) {
    if (!ww_column_is_paint (column) && column != WW_COLUMN_ELEVATION)
      continue;

    g_autoptr (GArray) cells = ww_column_compare (column, terrain->cells.all[column],
                                                  terrain->baseline.all[column], n_cells);

    for (guint i = 0; i < cells->len; i++)
      painted[g_array_index (cells, int, i)] = TRUE;
  }
  for (int cell = 0; cell < n_cells; cell++)
    count += painted[cell];
  return count;
}

static void
count_map (const WwMap *map, gint64 counts[N_COUNTS])
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwTiles *tiles = ww_map_get_tiles (map);

  counts[MAPS]++;
  counts[PICTURES] += map->picture->data != NULL;
  counts[DESCRIPTIONS] += map->info->description != NULL;
  counts[SECRETS] += map->info->secret != NULL;
  counts[RANDOM_TABLES] += map->lore->tables != NULL;
  counts[FOREIGN_DATA] += map->tile_map->imported != NULL;
  if (terrain != NULL) {
    counts[CELLS] += terrain->mesh->n_cells;
    counts[PAINTED_CELLS] += count_painted (terrain);
  }
  if (tiles != NULL) {
    counts[TILE_COLUMNS] += tiles->columns;
    counts[TILE_ROWS] += tiles->rows;
    counts[PICTURES] += map->ground.rules->sheet->picture != NULL;
  }
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    counts[kind] += ww_table_count (map->tables[kind]);
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);

      counts[DESCRIPTIONS] += entity->description != NULL;
      counts[SECRETS] += entity->secret != NULL;
      counts[FOREIGN_DATA] += entity->record.extra != NULL;
    }
  }
}

static void
count_snapshot (const WwSnapshot *snapshot, gint64 counts[N_COUNTS])
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    count_map (ww_snapshot_at (snapshot, i), counts);
  counts[FOREIGN_DATA] += snapshot->extra != NULL;
  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    counts[FOREIGN_DATA] += snapshot->sources[source] != NULL;
}

gboolean
ww_snapshot_holds_less (const WwSnapshot *now, const WwSnapshot *before)
{
  gint64 has[N_COUNTS] = { 0 }, had[N_COUNTS] = { 0 };

  g_return_val_if_fail (now != NULL && before != NULL, TRUE);

  count_snapshot (now, has);
  count_snapshot (before, had);
  for (int i = 0; i < N_COUNTS; i++)
    if (has[i] < had[i])
      return TRUE;
  return FALSE;
}

static void
add_text (GHashTable *texts, char *text)
{
  if (text != NULL)
    g_hash_table_add (texts, text);
}

/* The set borrows its texts from @snapshot. */
static GHashTable *
gather_texts (const WwSnapshot *snapshot)
{
  GHashTable *texts = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    add_text (texts, map->settings->seed);
    add_text (texts, map->info->name);
    add_text (texts, map->info->description);
    add_text (texts, map->info->secret);
    add_text (texts, map->lore->tables);
    for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
      for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
        const WwEntity *entity = ww_table_at (map->tables[kind], row);

        add_text (texts, entity->name);
        add_text (texts, entity->description);
        add_text (texts, entity->secret);
        if (kind == WW_TABLE_LOCATIONS)
          add_text (texts, ((const WwLocation *) entity)->rumour);
      }
    }
  }
  return texts;
}

static gboolean
is_missing (gpointer text, gpointer unused, gpointer texts)
{
  return !g_hash_table_contains (texts, text);
}

gboolean
ww_snapshot_lacks_text (const WwSnapshot *now, const WwSnapshot *before)
{
  g_return_val_if_fail (now != NULL && before != NULL, TRUE);

  g_autoptr (GHashTable) has = gather_texts (now), had = gather_texts (before);

  return g_hash_table_find (had, is_missing, has) != NULL;
}

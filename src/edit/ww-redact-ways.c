/* In the hex-crawl look, a river or road takes the cells that the whole of it gives. The players
 * must see it in those same cells, so it is simplified first and cut at the fog afterwards. */
#include "edit/ww-redact-private.h"
#include "linework/ww-cell-network.h"
#include "model/ww-fog-cells.h"

typedef struct {
  const WwMap *map;
  const WwMap *kept;
  const WwGrid *grid;
  const int *river_ids;
  GArray *pieces;
} Cutting;

/* All of @map that the players would know if there were no fog. */
static WwMap *
copy_without_secrets (const WwMap *map)
{
  WwMap *open = ww_map_copy (map);
  g_autofree guint8 *dead_ends = ww_find_dead_ends (map);

  for (int row = ww_table_count (map->roads) - 1; row >= 0; row--)
    if (dead_ends[row])
      ww_table_remove (ww_map_edit_table (open, WW_TABLE_ROADS), ww_table_id_at (map->roads, row));
  for (int row = ww_table_count (map->locations) - 1; row >= 0; row--)
    if (!((const WwLocation *) ww_table_at (map->locations, row))->known)
      ww_table_remove (ww_map_edit_table (open, WW_TABLE_LOCATIONS),
                       ww_table_id_at (map->locations, row));
  return open;
}

/* A road may have become several. The id is only wanted for its name, so any of them does. */
static int
find_kept_id (const Cutting *ctx, const WwWay *way)
{
  if (way->table == WW_TABLE_RIVERS)
    return ctx->river_ids[ww_table_index (ctx->map->rivers, way->id)];

  const char *name = ww_table_name (ctx->map->roads, way->id);

  for (int row = 0; name != NULL && row < ww_table_count (ctx->kept->roads); row++)
    if (g_strcmp0 (((const WwEntity *) ww_table_at (ctx->kept->roads, row))->name, name) == 0)
      return ww_table_id_at (ctx->kept->roads, row);
  return WW_NONE;
}

static gboolean
is_known (const Cutting *ctx, const WwWay *way, int index)
{
  WwGridCell cell;

  ww_grid_get_cell (ctx->grid, g_array_index (way->numbers, int, index), &cell);
  return ww_map_get_cell_fog (ctx->map, &cell) >=
         (way->table == WW_TABLE_RIVERS ? WW_CELL_SEEN : WW_CELL_EXPLORED);
}

/* Adds the cells from @first to before @end, and the one at either end that it goes on into. */
static void
add_piece (const Cutting *ctx, const WwWay *way, int first, int end)
{
  WwWay piece = { .table = way->table,
                  .id = find_kept_id (ctx, way),
                  .rank = way->rank,
                  .is_cut_above = first > 0,
                  .is_cut_below = end < (int) way->numbers->len };

  piece.enters = way->enters && !piece.is_cut_above;
  piece.leaves = way->leaves && !piece.is_cut_below;
  if (piece.enters)
    piece.start = way->start;
  if (piece.leaves)
    piece.end = way->end;
  first -= piece.is_cut_above;
  end += piece.is_cut_below;
  piece.numbers = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)),
                                       &g_array_index (way->numbers, int, first), end - first);
  g_array_append_val (ctx->pieces, piece);
}

static void
cut_ways (const Cutting *ctx, const GArray *ways)
{
  for (guint i = 0; i < ways->len; i++) {
    const WwWay *way = &g_array_index (ways, WwWay, i);
    int count = (int) way->numbers->len;

    for (int first = 0, end = 0; first < count; first = ++end) {
      while (end < count && is_known (ctx, way, end))
        end++;
      if (end > first)
        add_piece (ctx, way, first, end);
    }
  }
}

void
ww_redact_ways (const WwMap *map, WwMap *kept, const int *river_ids)
{
  g_return_if_fail (map != NULL && kept != NULL);

  if (ww_map_get_terrain (map) == NULL || map->fog->hidden == NULL || map->fog->opaque ||
      !ww_view_shows (map->view, WW_LAYER_HEX_CRAWL))
    return;

  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);

  if (grid == NULL)
    return;

  g_autoptr (WwMap) open = copy_without_secrets (map);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (open, grid);
  g_autofree WwCellLand *lands = ww_cell_survey_read_all (survey);
  g_autoptr (GArray) ways = ww_trace_ways (open, NULL, grid, NULL, NULL);
  g_autoptr (GArray) rivers = ww_simplify_rivers (open, grid, ways, lands);
  g_autoptr (GArray) roads = ww_simplify_roads (open, grid, ways, lands);
  g_autoptr (GArray) pieces = ww_ways_new ();
  Cutting ctx = { map, kept, grid, river_ids, pieces };
  WwFog *fog = ww_map_edit_part (kept, WW_PART_FOG);

  cut_ways (&ctx, rivers);
  cut_ways (&ctx, roads);
  g_bytes_unref (fog->ways);
  fog->ways = ww_ways_pack (pieces, grid);
}

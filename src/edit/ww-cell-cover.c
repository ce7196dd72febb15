#include "edit/ww-cell-cover.h"

#include "geometry/ww-grid-sets.h"
#include "model/ww-entity-class.h"

typedef struct {
  WwCellCover *cover;
  guint8 *is_near; /* by number */
} Covering;

static void
add_neighbor (const WwGridCell *cell, gpointer data)
{
  const Covering *ctx = data;

  if (cell->number != 0 && !ctx->cover->painted[cell->number])
    ctx->is_near[cell->number] = TRUE;
}

/* Also finds the neighbours. A sliver at the map's edge goes with the cell nearest to it. */
static void
cover_sites (const Covering *ctx)
{
  WwCellCover *cover = ctx->cover;
  const WwMesh *mesh = ww_map_get_terrain (cover->map)->mesh;
  WwRect bounds = WW_RECT_EMPTY;
  WwGridCell cell;

  for (guint i = 0; i < cover->numbers->len; i++) {
    ww_grid_get_cell (cover->grid, g_array_index (cover->numbers, int, i), &cell);

    float radius = ww_point_distance (cell.centre, cell.corners[0]);

    ww_grid_visit (cover->grid, ww_rect_around (cell.centre, radius + 2 * mesh->spacing),
                   add_neighbor, (gpointer) ctx);
    bounds = ww_rect_union (bounds, ww_rect_around (cell.centre, 3 * radius));
  }

  g_autoptr (GArray) within = ww_mesh_find_cells (mesh, bounds);

  for (guint i = 0; i < within->len; i++) {
    int at = g_array_index (within, int, i);

    if (ww_grid_find (cover->grid, mesh->sites[at], &cell) && cover->painted[cell.number])
      cover->number_of[at] = cell.number;
  }
}

/* What a cell reads goes with it, wherever the site is. The painted cells have the last word. */
static void
follow_samples (WwCellCover *cover, const GArray *numbers)
{
  WwGridCell cell;

  for (guint i = 0; i < numbers->len; i++) {
    ww_grid_get_cell (cover->grid, g_array_index (numbers, int, i), &cell);

    g_autoptr (GArray) samples = ww_cell_survey_list_samples (cover->survey, &cell);

    for (guint k = 0; k < samples->len; k++)
      cover->number_of[g_array_index (samples, int, k)] =
          cover->painted[cell.number] ? cell.number : 0;
  }
}

/* The ground under a settlement goes with the settlement's cell, as it makes that cell land. */
static void
follow_settlements (WwCellCover *cover)
{
  const WwMesh *mesh = ww_map_get_terrain (cover->map)->mesh;
  WwGridCell cell;

  for (int is_painted = TRUE; is_painted >= FALSE; is_painted--) {
    for (int row = 0; row < ww_table_count (cover->map->locations); row++) {
      const WwLocation *location = ww_table_at (cover->map->locations, row);
      WwPoint p = ww_location_point (location);

      if (ww_location_is_settlement (location) && ww_grid_find (cover->grid, p, &cell) &&
          cover->painted[cell.number] == is_painted)
        cover->number_of[ww_mesh_find_cell (mesh, p)] = is_painted ? cell.number : 0;
    }
  }
}

WwCellCover *
ww_cell_cover_new (const WwMap *map, const WwGrid *grid, const GArray *numbers)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && grid != NULL && numbers != NULL, NULL);

  int count = ww_map_get_terrain (map)->mesh->n_cells;
  WwCellCover *cover = g_new (WwCellCover, 1);
  g_autofree guint8 *is_near = g_new0 (guint8, ww_grid_count (grid) + 1);
  Covering ctx = { cover, is_near };

  *cover = (WwCellCover){ .map = map,
                          .grid = grid,
                          .survey = ww_cell_survey_new (map, grid),
                          .painted = ww_grid_mark (grid, numbers),
                          .number_of = g_new0 (int, count) };
  cover->numbers = ww_grid_list_marked (grid, cover->painted);
  cover_sites (&ctx);
  cover->neighbors = ww_grid_list_marked (grid, is_near);
  follow_samples (cover, cover->neighbors);
  follow_samples (cover, cover->numbers);
  follow_settlements (cover);
  return cover;
}

void
ww_cell_cover_free (WwCellCover *cover)
{
  ww_cell_survey_free (cover->survey);
  g_array_unref (cover->numbers);
  g_array_unref (cover->neighbors);
  g_free (cover->painted);
  g_free (cover->number_of);
  g_free (cover);
}

static gboolean
reads_the_same (const WwCellSurvey *before, const WwCellSurvey *after, const WwGridCell *cell)
{
  WwCellLand then = ww_cell_survey_read (before, cell), now = ww_cell_survey_read (after, cell);

  WW_FOR_EACH_AREA_KIND (kind)
    if (ww_cell_survey_find_owner (before, cell, kind) !=
        ww_cell_survey_find_owner (after, cell, kind))
      return FALSE;
  return then.terrain == now.terrain && then.landform == now.landform && then.biome == now.biome;
}

gboolean
ww_cell_cover_give_back (WwCellCover *cover, const WwMap *trial)
{
  g_return_val_if_fail (cover != NULL && trial != NULL, FALSE);

  g_autoptr (WwCellSurvey) after = ww_cell_survey_new (trial, cover->grid);
  gboolean gave = FALSE;
  WwGridCell cell;

  for (guint i = 0; i < cover->neighbors->len; i++) {
    ww_grid_get_cell (cover->grid, g_array_index (cover->neighbors, int, i), &cell);

    g_autoptr (GArray) samples = ww_cell_survey_list_samples (cover->survey, &cell);
    gboolean is_touched = FALSE;

    for (guint k = 0; k < samples->len; k++)
      is_touched |= cover->number_of[g_array_index (samples, int, k)] != 0;
    if (!is_touched || reads_the_same (cover->survey, after, &cell))
      continue;
    for (guint k = 0; k < samples->len; k++)
      cover->number_of[g_array_index (samples, int, k)] = 0;
    gave = TRUE;
  }
  return gave;
}

#include "model/ww-cell-survey.h"

#include "base/ww-parallel.h"
#include "geometry/ww-grid-steps.h"
#include "geometry/ww-polygon.h"
#include "model/ww-entity-class.h"
#include "model/ww-point-list.h"

#define MOST_RINGS 5
#define MOST_SAMPLES (1 + WW_MAX_FACE_CORNERS * MOST_RINGS * (MOST_RINGS + 1) / 2)

struct WwCellSurvey {
  const WwMap *map;
  const WwGrid *grid;
  const WwTerrain *terrain;
  GHashTable *settled; /* from a grid cell's number to a cell of the mesh with a settlement on it */
};

/* Cells of the mesh, evenly spread over a cell of the grid. */
typedef struct {
  int cells[MOST_SAMPLES];
  int count;
} Samples;

static void
settle (const WwCellSurvey *survey, WwPoint p)
{
  WwGridCell cell;

  if (!ww_grid_find (survey->grid, p, &cell))
    return;

  int at = ww_mesh_find_cell (survey->terrain->mesh, p);

  if (ww_terrain_is_land (survey->terrain, at))
    g_hash_table_insert (survey->settled, GINT_TO_POINTER (cell.number), GINT_TO_POINTER (at));
}

WwCellSurvey *
ww_cell_survey_new (const WwMap *map, const WwGrid *grid)
{
  g_return_val_if_fail (map != NULL && grid != NULL, NULL);

  WwCellSurvey *survey = g_new (WwCellSurvey, 1);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int count;
  const WwPoint *landfalls = ww_point_list_get (map->fog->landfalls, &count);

  *survey = (WwCellSurvey){ map, grid, terrain, g_hash_table_new (NULL, NULL) };
  if (terrain == NULL)
    return survey;
  for (int i = 0; i < count; i++)
    settle (survey, landfalls[i]);
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (ww_location_is_settlement (ww_table_at (map->locations, row)))
      settle (survey, ww_location_point (ww_table_at (map->locations, row)));
  return survey;
}

void
ww_cell_survey_free (WwCellSurvey *survey)
{
  g_hash_table_unref (survey->settled);
  g_free (survey);
}

static void
take_samples (const WwCellSurvey *survey, const WwGridCell *cell, Samples *land, Samples *water)
{
  const WwTerrain *terrain = survey->terrain;
  int rings = (int) ww_clamp (
      ww_point_distance (cell->centre, cell->corners[0]) / terrain->mesh->spacing, 1, MOST_RINGS);

  for (int ring = 0; ring <= rings; ring++) {
    for (int k = 0; k < MAX (ring * cell->n_corners, 1); k++) {
      int corner = k / MAX (ring, 1);
      WwPoint rim =
          ww_point_lerp (cell->corners[corner], cell->corners[(corner + 1) % cell->n_corners],
                         (float) (k - corner * ring) / (float) MAX (ring, 1));
      WwPoint p = ww_point_lerp (cell->centre, rim, (float) ring / ((float) rings + 0.5f));
      int at = ww_mesh_find_cell (terrain->mesh, p);
      Samples *samples = ww_terrain_is_land (terrain, at) ? land : water;

      /* Off the map, the nearest fog may be that of another cell. */
      if (!ww_rect_contains (ww_map_get_bounds (survey->map), p))
        p = cell->centre;
      if (ww_terrain_is_known (terrain, at) && !ww_map_is_unexplored (survey->map, p))
        samples->cells[samples->count++] = at;
    }
  }
}

/* Those of its land or those of its water, whichever the cell counts as. */
static Samples
choose_samples (const WwCellSurvey *survey, const WwGridCell *cell)
{
  Samples land = { .count = 0 }, water = { .count = 0 };
  gpointer settled = NULL;

  if (survey->terrain == NULL)
    return land;
  take_samples (survey, cell, &land, &water);
  if (!g_hash_table_lookup_extended (survey->settled, GINT_TO_POINTER (cell->number), NULL,
                                     &settled))
    return land.count >= water.count ? land : water;
  if (land.count == 0 && water.count > 0)
    land.cells[land.count++] = GPOINTER_TO_INT (settled);
  return land;
}

/* Returns the commonest of the values, and of several such the first. */
static int
vote (const int *values, int count)
{
  int best = WW_NONE, most = 0;

  for (int i = 0; i < count && most < count - i; i++) {
    int votes = 0;

    for (int k = i; k < count && (most == 0 || values[i] != best); k++)
      votes += values[k] == values[i];
    if (votes > most) {
      most = votes;
      best = values[i];
    }
  }
  return best;
}

static int
vote_for_class (const Samples *samples, const guint8 *column)
{
  int values[MOST_SAMPLES] = { 0 };

  for (int i = 0; i < samples->count; i++)
    values[i] = column[samples->cells[i]];
  return vote (values, samples->count);
}

static int
vote_for_owner (const Samples *samples, const WwMap *map, WwTableKind table)
{
  int values[MOST_SAMPLES] = { 0 };

  for (int i = 0; i < samples->count; i++)
    values[i] = ww_map_get_owner (map, table, samples->cells[i]);
  return vote (values, samples->count);
}

WwCellLand
ww_cell_survey_read (const WwCellSurvey *survey, const WwGridCell *cell)
{
  g_return_val_if_fail (survey != NULL && cell != NULL, WW_CELL_LAND_UNKNOWN);

  Samples samples = choose_samples (survey, cell);
  float trees = 0;

  if (samples.count == 0)
    return WW_CELL_LAND_UNKNOWN;

  WwCellLand land = { .landform = vote_for_class (&samples, survey->terrain->cells.landform),
                      .biome = vote_for_class (&samples, survey->terrain->cells.biome),
                      .nation = vote_for_owner (&samples, survey->map, WW_TABLE_NATIONS) };

  for (int i = 0; i < samples.count; i++)
    trees += ww_terrain_get_tree_cover (survey->terrain, samples.cells[i]);
  land.terrain =
      ww_classify_cell_terrain (land.landform, land.biome, trees / (float) samples.count);
  return land;
}

typedef struct {
  const WwCellSurvey *survey;
  WwCellLand *lands;
} Reading;

static void
read_cells (int begin, int end, gpointer data)
{
  const Reading *reading = data;
  WwGridCell cell;

  for (int number = begin + 1; number <= end; number++) {
    ww_grid_get_cell (reading->survey->grid, number, &cell);
    reading->lands[number] = ww_cell_survey_read (reading->survey, &cell);
  }
}

WwCellLand *
ww_cell_survey_read_all (const WwCellSurvey *survey)
{
  g_return_val_if_fail (survey != NULL, NULL);

  Reading reading = { survey, g_new0 (WwCellLand, ww_grid_count (survey->grid) + 1) };

  ww_parallel_for (ww_grid_count (survey->grid), 1024, read_cells, &reading);
  return reading.lands;
}

int
ww_cell_survey_find_owner (const WwCellSurvey *survey, const WwGridCell *cell, WwTableKind table)
{
  g_return_val_if_fail (survey != NULL && cell != NULL, WW_NONE);

  Samples samples = choose_samples (survey, cell);

  return vote_for_owner (&samples, survey->map, table);
}

GArray *
ww_cell_survey_list_samples (const WwCellSurvey *survey, const WwGridCell *cell)
{
  g_return_val_if_fail (survey != NULL && survey->terrain != NULL && cell != NULL, NULL);

  Samples all = { .count = 0 };

  take_samples (survey, cell, &all, &all);
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), all.cells, all.count);
}

WwPoint
ww_find_land_in_cell (const WwTerrain *terrain, const WwGridCell *cell, WwPoint target,
                      const WwPoint *points, const guint8 *allowed)
{
  g_return_val_if_fail (terrain != NULL && cell != NULL && points != NULL, target);

  g_autoptr (GArray) near =
      ww_mesh_find_cells (terrain->mesh, ww_rect_around (target, ww_grid_cell_get_width (cell)));
  WwPoint best = target;
  float least = G_MAXFLOAT;

  for (guint i = 0; i < near->len; i++) {
    int at = g_array_index (near, int, i);
    float distance = ww_point_distance (points[at], target);

    if (ww_terrain_is_land (terrain, at) && (allowed == NULL || allowed[at]) && distance < least &&
        ww_polygon_contains (cell->corners, cell->n_corners, points[at])) {
      least = distance;
      best = points[at];
    }
  }
  return best;
}

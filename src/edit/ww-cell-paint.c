#include "edit/ww-cell-paint.h"

#include "edit/ww-cell-relief.h"
#include "edit/ww-cell-rivers.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-kept-rivers.h"
#include "edit/ww-owners.h"
#include "edit/ww-snapping.h"
#include "generate/names/ww-naming.h"
#include "geometry/ww-grid-sets.h"
#include "geometry/ww-grid-steps.h"
#include "simulate/ww-features.h"
#include "simulate/ww-tracts.h"

#define LEAST_DETAIL 9.f /* cells of the mesh to one of the grid */
/* A cell with fewer samples of land than this could not be sure to read as painted. */
#define LEAST_SHORE 4
/* A new wood, range or island needs this many cells of the grid to get a name. */
#define LEAST_NAMED 2.5f

/* What a stroke makes of the ground. Either class may be WW_NONE, to leave it as it is. */
typedef struct {
  int landform, biome;
  float tree_cover;
  gboolean any_lowland; /* Coasts and valleys will do for a plain. */
} Ground;

gboolean
ww_brush_snaps (WwBrush brush)
{
  return brush != WW_BRUSH_RAISE && brush != WW_BRUSH_LOWER && brush != WW_BRUSH_SMOOTH &&
         brush != WW_BRUSH_FLATTEN && brush != WW_BRUSH_PASS;
}

static float
get_cell_area (const WwGrid *grid)
{
  const WwGridPlan *plan = ww_grid_get_plan (grid);
  const WwTiling *tiling = ww_tiling_get (plan->kind);

  return (float) (tiling->period_x * tiling->period_y * plan->size * plan->size / tiling->n_faces);
}

gboolean
ww_grid_is_paintable (const WwGrid *grid, const WwMap *map)
{
  g_return_val_if_fail (grid != NULL && map != NULL, FALSE);

  const WwTerrain *terrain = ww_map_get_terrain (map);

  return terrain != NULL &&
         get_cell_area (grid) >= LEAST_DETAIL * ww_square (terrain->mesh->spacing);
}

/* What a fill goes by: the owner of land, for the area brush, and otherwise the terrain. */
static int
get_likeness (const WwStroke *stroke, const WwCellSurvey *survey, const WwGridCell *cell)
{
  int terrain = ww_cell_survey_read (survey, cell).terrain;

  if (stroke->brush != WW_BRUSH_AREA)
    return terrain;
  return ww_cell_terrain_is_water (terrain)
             ? G_MININT
             : ww_cell_survey_find_owner (survey, cell, stroke->table);
}

static GArray *
list_alike (const WwStroke *stroke, const WwMap *map, const WwGrid *grid)
{
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  g_autofree guint8 *seen = g_new0 (guint8, ww_grid_count (grid) + 1);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (int));
  WwGridCell cell, next;

  if (!ww_grid_find (grid, stroke->points[0], &cell))
    return numbers;

  int likeness = get_likeness (stroke, survey, &cell);

  seen[cell.number] = TRUE;
  g_array_append_val (numbers, cell.number);
  for (guint i = 0; i < numbers->len; i++) {
    ww_grid_get_cell (grid, g_array_index (numbers, int, i), &cell);
    for (int side = 0; side < cell.n_corners; side++) {
      if (!ww_grid_get_neighbor (grid, &cell, side, &next) || seen[next.number])
        continue;
      seen[next.number] = TRUE;
      if (get_likeness (stroke, survey, &next) == likeness)
        g_array_append_val (numbers, next.number);
    }
  }
  return numbers;
}

GArray *
ww_stroke_list_cells (const WwStroke *stroke, const WwMap *map, const WwGrid *grid)
{
  g_return_val_if_fail (stroke != NULL && stroke->n_points > 0 && grid != NULL, NULL);

  if (stroke->brush == WW_BRUSH_RIVER)
    return ww_grid_find_way (grid, stroke->points, stroke->n_points);
  if (stroke->shape == WW_STROKE_POLYGON)
    return ww_grid_list_within (grid, stroke->points, stroke->n_points);
  if (stroke->shape == WW_STROKE_FILL)
    return list_alike (stroke, map, grid);
  return ww_grid_list_along (grid, stroke->points, stroke->n_points);
}

static Ground
get_ground (const WwStroke *stroke)
{
  if (stroke->brush == WW_BRUSH_TERRAIN) {
    const WwCellTerrainClass *terrain = &ww_cell_terrains[stroke->value];

    return (Ground){ terrain->landform, terrain->biome, terrain->tree_cover, TRUE };
  }
  if (stroke->brush == WW_BRUSH_BIOME)
    return (Ground){ WW_NONE, stroke->value,
                     stroke->amount > 0 ? ww_saturate (stroke->amount) : WW_USUAL_TREE_COVER,
                     FALSE };
  if (stroke->brush == WW_BRUSH_LAND)
    return (Ground){ WW_LANDFORM_PLAIN, WW_NONE, 0, TRUE };
  return (Ground){ stroke->value, WW_NONE, 0, FALSE };
}

static gboolean
is_water (Ground ground)
{
  return ground.landform != WW_NONE && ww_landform_is_water (ground.landform);
}

static gboolean
is_lowland (int landform)
{
  return landform >= WW_LANDFORM_COAST && landform <= WW_LANDFORM_VALLEY;
}

static gboolean
will_do (const Ground *ground, int landform)
{
  return landform == ground->landform ||
         (ground->any_lowland && is_lowland (landform) && is_lowland (ground->landform));
}

/* How the painted cells read before the stroke, by number. */
static WwCellLand *
read_cells (const WwCellCover *cover)
{
  WwCellLand *lands = g_new0 (WwCellLand, ww_grid_count (cover->grid) + 1);
  WwGridCell cell;

  for (guint i = 0; i < cover->numbers->len; i++) {
    ww_grid_get_cell (cover->grid, g_array_index (cover->numbers, int, i), &cell);
    lands[cell.number] = ww_cell_survey_read (cover->survey, &cell);
  }
  return lands;
}

static int
count_land_samples (const WwCellCover *cover, const WwGridCell *cell)
{
  g_autoptr (GArray) samples = ww_cell_survey_list_samples (cover->survey, cell);
  int count = 0;

  for (guint i = 0; i < samples->len; i++)
    count += ww_terrain_is_land (ww_map_get_terrain (cover->map), g_array_index (samples, int, i));
  return count;
}

/* A cell of land keeps its shore and its ponds, unless the stroke also raises water beside it. */
static guint8 *
find_kept_shores (const WwCellCover *cover, const WwCellLand *lands)
{
  guint8 *kept = g_new0 (guint8, ww_grid_count (cover->grid) + 1);
  WwGridCell cell, next;

  for (guint i = 0; i < cover->numbers->len; i++) {
    ww_grid_get_cell (cover->grid, g_array_index (cover->numbers, int, i), &cell);
    kept[cell.number] = !ww_landform_is_water (lands[cell.number].landform) &&
                        count_land_samples (cover, &cell) >= LEAST_SHORE;
    for (int side = 0; side < cell.n_corners; side++)
      if (ww_grid_get_neighbor (cover->grid, &cell, side, &next) && cover->painted[next.number] &&
          ww_landform_is_water (lands[next.number].landform))
        kept[cell.number] = FALSE;
  }
  return kept;
}

/* New land that is given no biome takes that of its cell, or else is grassland. */
static void
set_biome (WwMap *map, int at, const Ground *ground, WwCellLand land)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int biome = ground->biome;

  if (!ww_terrain_is_land (terrain, at))
    biome = ww_terrain_is_sea (terrain, at) ? WW_BIOME_MARINE : WW_BIOME_FRESHWATER;
  else if (biome == WW_NONE && ww_biome_is_paintable (terrain->cells.biome[at]))
    return;
  else if (biome == WW_NONE)
    biome = ww_biome_is_paintable (land.biome) ? land.biome : WW_BIOME_GRASSLAND;
  ww_map_set_cell (map, WW_COLUMN_BIOME, at, biome);
  ww_map_set_cell (map, WW_COLUMN_PAINTED_BIOME, at,
                   ww_biome_is_paintable (biome) ? biome : WW_NONE);
  ww_map_set_cell (map, WW_COLUMN_TREE_COVER, at,
                   ww_biome_is_forest (biome) ? ground->tree_cover : 0);
}

/* A cell that has the landform already keeps its heights. */
static void
paint_ground (WwMap *map, const WwCellCover *cover, const Ground *ground)
{
  const WwTerrain *before = ww_map_get_terrain (cover->map);
  g_autofree WwCellLand *lands = read_cells (cover);
  g_autofree guint8 *keeps_shore = find_kept_shores (cover, lands);
  g_autofree guint8 *reshaped = g_new0 (guint8, before->mesh->n_cells);
  gboolean is_land = !is_water (*ground);

  for (int at = 0; at < before->mesh->n_cells; at++) {
    int number = cover->number_of[at], landform = before->cells.landform[at];

    if (number == 0 || (is_land && ww_landform_is_water (landform) &&
                        (ground->landform == WW_NONE || keeps_shore[number])))
      continue;
    if (ground->landform != WW_NONE) {
      reshaped[at] = !will_do (ground, lands[number].landform) ||
                     (!will_do (ground, landform) && (!is_land || ww_landform_is_water (landform)));
      landform = will_do (ground, landform) && !reshaped[at] ? landform : ground->landform;
      ww_map_set_cell (map, WW_COLUMN_LANDFORM, at, landform);
      ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, at, landform);
    }
    set_biome (map, at, ground, lands[number]);
  }
  if (ground->landform != WW_NONE)
    ww_shape_cell_relief (map, cover, reshaped, ground->landform);
}

static void
erase_paint (WwMap *map, const guint8 *covered)
{
  static const WwColumn columns[] = { WW_COLUMN_ELEVATION,     WW_COLUMN_LANDFORM,
                                      WW_COLUMN_BIOME,         WW_COLUMN_PAINTED_LANDFORM,
                                      WW_COLUMN_PAINTED_BIOME, WW_COLUMN_TREE_COVER };
  const WwTerrain *terrain = ww_map_edit_terrain (map);

  for (int at = 0; at < terrain->mesh->n_cells; at++)
    for (gsize i = 0; covered[at] && i < G_N_ELEMENTS (columns); i++)
      ww_map_set_cell (map, columns[i], at,
                       ww_column_get (columns[i], terrain->baseline.all[columns[i]], at));
  ww_restore_rivers (map, covered);
}

static void
assign_land (WwMap *map, const guint8 *covered, const WwStroke *stroke)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (GArray) land = g_array_new (FALSE, FALSE, sizeof (int));

  for (int at = 0; at < terrain->mesh->n_cells; at++)
    if (covered[at] && ww_terrain_is_land (terrain, at))
      g_array_append_val (land, at);
  ww_owners_assign (map, stroke->table, stroke->value, land);
}

static guint8 *
mark_covered (const WwCellCover *cover)
{
  int count = ww_map_get_terrain (cover->map)->mesh->n_cells;
  guint8 *covered = g_new0 (guint8, count);

  for (int at = 0; at < count; at++)
    covered[at] = cover->number_of[at] != 0;
  return covered;
}

static WwMap *
paint_cover (const WwStroke *stroke, const WwCellCover *cover)
{
  WwMap *map = ww_map_copy (cover->map);
  g_autofree guint8 *covered = mark_covered (cover);

  if (stroke->brush == WW_BRUSH_AREA) {
    assign_land (map, covered, stroke);
  } else if (stroke->brush == WW_BRUSH_FEATURE) {
    g_autoptr (WwFootprint) footprint = ww_footprint_new_for_cells (map, covered);

    ww_outline_feature (map, footprint, stroke->value);
  } else if (stroke->brush == WW_BRUSH_ERASE) {
    erase_paint (map, covered);
  } else {
    Ground ground = get_ground (stroke);

    ww_map_edit_terrain (map);
    paint_ground (map, cover, &ground);
  }
  ww_owners_adopt_new_land (map, cover->map);
  return map;
}

/* Nature would name a wood or a range of a single cell, and so nearly every click. */
static void
forget_small_features (WwMap *map, const WwCellCover *cover)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  for (int id = cover->map->features->next_id; id < map->features->next_id; id++) {
    const WwFeature *feature = ww_table_find (map->features, id);
    WwColumn column = ww_feature_classes[feature->kind].column;
    int *ids = ww_map_edit_column (map, column);
    float area = 0;

    for (int at = 0; at < terrain->mesh->n_cells; at++)
      area += ids[at] == id ? terrain->mesh->areas[at] : 0;
    if (feature->kind == WW_FEATURE_LAKE || area >= LEAST_NAMED * get_cell_area (cover->grid))
      continue;
    for (int at = 0; at < terrain->mesh->n_cells; at++)
      ids[at] = ids[at] == id ? WW_NONE : ids[at];
    ww_table_remove (ww_map_edit_table (map, WW_TABLE_FEATURES), id);
  }
}

static void
update_features (WwMap *map, const WwCellCover *cover, const guint8 *covered)
{
  const WwTerrain *now = ww_map_get_terrain (map), *then = ww_map_get_terrain (cover->map);
  g_autofree guint8 *shore = g_new0 (guint8, now->mesh->n_cells);
  gboolean has_moved = FALSE;

  for (int at = 0; at < now->mesh->n_cells; at++) {
    if (ww_terrain_is_land (now, at) == ww_terrain_is_land (then, at) &&
        ww_terrain_is_sea (now, at) == ww_terrain_is_sea (then, at))
      continue;
    has_moved = shore[at] = TRUE;
    WW_FOR_EACH_SIDE (side, now->mesh, at)
      shore[side->cell] = TRUE;
  }
  if (now->cells.landform != then->cells.landform)
    ww_features_update_ranges (map, covered);
  if (has_moved) {
    ww_features_update_bodies (map, shore);
    ww_features_update_maritime_zones (map, shore);
  }
  ww_tracts_follow (map, cover->map);
  forget_small_features (map, cover);
}

/* A settlement would make a cell of water read as land, so the stroke counts as well. */
static void
rescue_settlements (WwMap *map, const WwCellCover *cover, gboolean has_painted_water)
{
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, cover->grid);
  g_autofree guint8 *flooded = g_new0 (guint8, ww_grid_count (cover->grid) + 1);
  WwGridCell cell;

  for (guint i = 0; i < cover->numbers->len; i++) {
    ww_grid_get_cell (cover->grid, g_array_index (cover->numbers, int, i), &cell);
    flooded[cell.number] =
        has_painted_water || ww_cell_terrain_is_water (ww_cell_survey_read (survey, &cell).terrain);
  }
  ww_edit_move_ashore (map, cover->grid, flooded);
}

static WwMap *
paint_area (const WwStroke *stroke, const WwMap *before, const WwGrid *grid, const GArray *numbers)
{
  g_autoptr (WwCellCover) cover = ww_cell_cover_new (before, grid, numbers);
  WwMap *map = paint_cover (stroke, cover);

  while (ww_cell_cover_give_back (cover, map)) {
    ww_map_unref (map);
    map = paint_cover (stroke, cover);
  }
  if (stroke->brush == WW_BRUSH_AREA || stroke->brush == WW_BRUSH_FEATURE)
    return map;

  g_autofree guint8 *covered = mark_covered (cover);

  ww_mend_rivers (map, before, covered);
  update_features (map, cover, covered);
  rescue_settlements (map, cover,
                      stroke->brush != WW_BRUSH_ERASE && is_water (get_ground (stroke)));
  return map;
}

WwMap *
ww_paint_cells (const WwStroke *stroke, const WwMap *map, const WwGrid *grid, const GArray *numbers)
{
  g_return_val_if_fail (stroke != NULL && ww_brush_snaps (stroke->brush), NULL);
  g_return_val_if_fail (map != NULL && grid != NULL && numbers != NULL, NULL);

  WwMap *result;

  if (numbers->len == 0 || !ww_grid_is_paintable (grid, map))
    return ww_map_copy (map);
  if (stroke->brush == WW_BRUSH_RIVER) {
    result = ww_map_copy (map);
    ww_draw_river_through (result, grid, numbers, stroke->amount);
  } else {
    result = paint_area (stroke, map, grid, numbers);
  }
  ww_name_new_entities (result, map);
  return result;
}

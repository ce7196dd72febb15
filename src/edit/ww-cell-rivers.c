#include "edit/ww-cell-rivers.h"

#include "edit/ww-kept-rivers.h"
#include "edit/ww-river-edits.h"
#include "geometry/ww-grid-steps.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "model/ww-authorship.h"
#include "model/ww-cell-survey.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-feature-matching.h"

#define TRESPASS 30.f  /* times the usual cost, for a step where the river is not wanted */
#define RIM 0.12f      /* of a cell's width, which a river keeps clear of unless it crosses there */
#define VALLEY 0.4f    /* of a cell's size, to either side */
#define HEADWATER 0.1f /* of its size, that a river has at its spring */

typedef struct {
  WwMap *map;
  const WwTerrain *terrain;
  WwGridCell from, to; /* the step that is being taken */
  WwSearch *search;
  GArray *line; /* cells of the mesh, each beside the last */
  guint8 *is_in_line;
  guint32 seed;
} Drawing;

static gboolean
is_well_within (const WwGridCell *cell, WwPoint p)
{
  return ww_polygon_contains (cell->corners, cell->n_corners, p) &&
         ww_polygon_distance (cell->corners, cell->n_corners, p) >
             RIM * ww_grid_cell_get_width (cell);
}

static float
cost_of_drawing (int from, const WwSide *side, int owner, gpointer data)
{
  const Drawing *ctx = data;
  WwPoint p = ctx->terrain->mesh->sites[side->cell];
  gboolean is_clear = is_well_within (&ctx->from, p) || is_well_within (&ctx->to, p) ||
                      ww_segment_distance (ctx->from.centre, ctx->to.centre, p) <
                          RIM * ww_grid_cell_get_width (&ctx->to);
  float cost = ww_measure_river_step (ctx->map, ctx->seed, from, side);

  if (!is_clear || ctx->is_in_line[side->cell])
    cost *= TRESPASS * TRESPASS;
  return ww_terrain_is_land (ctx->terrain, side->cell) &&
                 !ww_terrain_has_drawn_river (ctx->terrain, side->cell)
             ? cost
             : TRESPASS * cost;
}

/* The higher, the more a river wants to pass @at, which is @distance from the middle of a cell. */
typedef float (*Preference) (const WwTerrain *terrain, int at, float distance);

static float
prefer_land (const WwTerrain *terrain, int at, float distance)
{
  return (ww_terrain_is_land (terrain, at) ? 1.f : 0.f) - distance;
}

static float
prefer_water (const WwTerrain *terrain, int at, float distance)
{
  return (ww_terrain_is_land (terrain, at) ? 0.f : 1.f) - distance;
}

static gboolean
stops_dry (const WwTerrain *terrain, int at)
{
  return ww_terrain_has_drawn_river (terrain, at) && terrain->cells.river[at] != WW_NONE &&
         terrain->cells.downstream[at] == WW_NONE;
}

static float
prefer_source (const WwTerrain *terrain, int at, float distance)
{
  return stops_dry (terrain, at) ? 2 : prefer_land (terrain, at, distance);
}

/* Open water comes first, and then the greatest river. */
static float
prefer_mouth (const WwTerrain *terrain, int at, float distance)
{
  if (!ww_terrain_is_land (terrain, at))
    return 4 - distance;
  if (terrain->cells.river[at] == WW_NONE)
    return -distance;
  return 2 + terrain->cells.flow[at] / (1 + terrain->cells.flow[at]) +
         (ww_terrain_has_drawn_river (terrain, at) ? 1.f : 0.f) - 0.1f * distance;
}

static int
choose_stop (const Drawing *ctx, const WwGridCell *cell, Preference prefer)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  float width = ww_grid_cell_get_width (cell), most = -G_MAXFLOAT;
  g_autoptr (GArray) near = ww_mesh_find_cells (mesh, ww_rect_around (cell->centre, width));
  int best = ww_mesh_find_cell (mesh, cell->centre);

  for (guint i = 0; i < near->len; i++) {
    int at = g_array_index (near, int, i);
    float liking =
        prefer (ctx->terrain, at, ww_point_distance (mesh->sites[at], cell->centre) / width);

    if (liking > most && !ctx->is_in_line[at] && is_well_within (cell, mesh->sites[at])) {
      most = liking;
      best = at;
    }
  }
  return best;
}

/* Where the line comes back to itself, the loop is cut out. Returns how much of the line is as it
 * was. */
static guint
extend_line (const Drawing *ctx, int to)
{
  ww_search_reset (ctx->search);
  ww_search_add_source (ctx->search, g_array_index (ctx->line, int, ctx->line->len - 1), 0, 0);

  g_autoptr (GArray) path =
      ww_search_find_path (ctx->search, to, 0.2f, cost_of_drawing, (gpointer) ctx);
  guint kept = ctx->line->len;

  for (guint i = 0; path != NULL && i < path->len; i++) {
    int at = g_array_index (path, int, i);

    while (ctx->is_in_line[at]) {
      ctx->is_in_line[g_array_index (ctx->line, int, ctx->line->len - 1)] = FALSE;
      g_array_set_size (ctx->line, ctx->line->len - 1);
    }
    kept = MIN (kept, ctx->line->len);
    ctx->is_in_line[at] = TRUE;
    g_array_append_val (ctx->line, at);
  }
  return kept;
}

static WwCellLand
read_cell (const WwCellSurvey *survey, const WwGrid *grid, int number, WwGridCell *cell)
{
  ww_grid_get_cell (grid, number, cell);
  return ww_cell_survey_read (survey, cell);
}

static gboolean
is_backwards (WwCellLand first, WwCellLand last)
{
  if (ww_landform_is_sea (first.landform) != ww_landform_is_sea (last.landform))
    return ww_landform_is_sea (first.landform);
  return last.landform == WW_LANDFORM_MOUNTAIN && first.landform != WW_LANDFORM_MOUNTAIN;
}

/* Where a bay or a pond lies between two cells of land, the river gets a strip of land to run on.
 * That is like the rest of its cell, which therefore reads as it did. */
static void
silt_up (const Drawing *ctx, const WwCellSurvey *survey, const WwGrid *grid, guint first)
{
  const int *line = (const int *) ctx->line->data;
  WwMap *map = ctx->map;
  WwGridCell cell;

  for (guint i = MAX (first, 1); i < ctx->line->len; i++) {
    if (ww_terrain_is_land (ctx->terrain, line[i]) ||
        !ww_grid_find (grid, ctx->terrain->mesh->sites[line[i]], &cell))
      continue;

    WwCellLand land = ww_cell_survey_read (survey, &cell);

    if (ww_landform_is_water (land.landform))
      continue;
    ww_map_set_cell (map, WW_COLUMN_ELEVATION, line[i],
                     MAX (ctx->terrain->cells.elevation[line[i - 1]], map->thresholds->sea_level));
    ww_map_set_cell (map, WW_COLUMN_BODY, line[i], ctx->terrain->cells.body[line[i - 1]]);
    ww_map_set_cell (map, WW_COLUMN_MARITIME_ZONE, line[i], WW_MARITIME_ZONE_LAND);
    ww_map_set_cell (map, WW_COLUMN_LANDFORM, line[i], land.landform);
    ww_map_set_cell (map, WW_COLUMN_BIOME, line[i], land.biome);
    ww_map_set_cell (map, WW_COLUMN_TREE_COVER, line[i], ww_cell_terrains[land.terrain].tree_cover);
    WW_FOR_EACH_AREA_KIND (kind)
      ww_map_set_cell (map, ww_table_get_column (kind), line[i],
                       ww_cell_survey_find_owner (survey, &cell, kind));
    WW_FOR_EACH_SIDE (side, ctx->terrain->mesh, line[i])
      if (ctx->terrain->cells.river[side->cell] != WW_NONE)
        ww_carve_course (map, side->cell);
  }
}

static void
begin_line (const Drawing *ctx, gboolean is_water)
{
  int source = choose_stop (ctx, &ctx->to, is_water ? prefer_water : prefer_source);

  ctx->is_in_line[source] = TRUE;
  g_array_append_val (ctx->line, source);
}

static void
find_line (Drawing *ctx, const WwCellSurvey *survey, const WwGrid *grid, const GArray *way)
{
  const int *numbers = (const int *) way->data;
  int last = (int) way->len - 1;
  WwCellLand start = read_cell (survey, grid, numbers[0], &ctx->from);
  gboolean backwards = is_backwards (start, read_cell (survey, grid, numbers[last], &ctx->to));
  gboolean is_water = ww_landform_is_water (
      read_cell (survey, grid, numbers[backwards ? last : 0], &ctx->to).landform);

  begin_line (ctx, is_water);
  for (int i = 1; i <= last; i++) {
    gboolean was_water = is_water;

    ctx->from = ctx->to;
    is_water = ww_landform_is_water (
        read_cell (survey, grid, numbers[backwards ? last - i : i], &ctx->to).landform);

    int stop = choose_stop (ctx, &ctx->to, is_water ? prefer_water : prefer_land);
    int mouth = i == last && !is_water ? choose_stop (ctx, &ctx->to, prefer_mouth) : stop;

    /* A river that made straight for a bay might never touch the land of its last cell. */
    guint kept = extend_line (ctx, ww_terrain_is_land (ctx->terrain, mouth) ? mouth : stop);

    if (!was_water && !is_water)
      silt_up (ctx, survey, grid, kept);
    if (i == last && !is_water && !ww_terrain_is_land (ctx->terrain, mouth))
      extend_line (ctx, mouth);
  }
}

/* The last cell of the line is left as it is if it has a river, which the new one then joins. */
static void
lay_river (const Drawing *ctx, int id, float first_size, float size)
{
  WwMap *map = ctx->map;
  const int *line = (const int *) ctx->line->data;
  int count = (int) ctx->line->len;
  int own = count - (ctx->terrain->cells.river[line[count - 1]] != WW_NONE);

  for (int i = 0; i < own; i++)
    if (ww_terrain_is_land (ctx->terrain, line[i]))
      ww_map_set_cell (map, WW_COLUMN_DOWNSTREAM, line[i], WW_NONE);
  for (int i = 0; i < own; i++) {
    float here = ww_lerp (first_size, size, ww_saturate (1.5f * (float) i / (float) count));

    if (!ww_terrain_is_land (ctx->terrain, line[i]))
      continue;
    ww_link_course (map, line[i], i + 1 < count ? line[i + 1] : WW_NONE);
    ww_map_set_cell (map, WW_COLUMN_CHANNEL, line[i], ctx->terrain->cells.downstream[line[i]]);
    ww_map_set_cell (map, WW_COLUMN_FORK, line[i], WW_NONE);
    ww_map_set_cell (map, WW_COLUMN_RIVER, line[i], id);
    ww_map_set_cell (map, WW_COLUMN_RIVER_SIZE, line[i], here);
    ww_map_set_cell (map, WW_COLUMN_FLOW, line[i], here * map->thresholds->river_flow);
  }
  for (int i = 0; i < own; i++)
    ww_carve_course (map, line[i]);
}

static float
cost_over_banks (int from, const WwSide *side, int owner, gpointer data)
{
  const WwTerrain *terrain = data;

  return ww_terrain_is_land (terrain, side->cell) && terrain->cells.river[side->cell] == WW_NONE
             ? side->distance
             : WW_IMPASSABLE;
}

/* Where the bed has been cut through rising ground, its banks sink with it. */
static void
open_valley (const Drawing *ctx, const WwTerrain *before, float width)
{
  const WwCells *cells = &ctx->terrain->cells;
  WwSearch *search = ctx->search;

  ww_search_reset (search);
  for (guint i = 0; i < ctx->line->len; i++)
    ww_search_add_source (search, g_array_index (ctx->line, int, i),
                          g_array_index (ctx->line, int, i), 0);
  ww_search_spread (search, width, cost_over_banks, (gpointer) ctx->terrain);
  for (int i = 0; i < search->n_reached; i++) {
    int at = search->reached[i], bed = search->owner[at];
    float cut = ww_min (before->cells.elevation[bed], cells->elevation[at]) - cells->elevation[bed];

    if (at != bed && cut > 0 && ww_terrain_is_land (ctx->terrain, bed))
      ww_map_set_cell (ctx->map, WW_COLUMN_ELEVATION, at,
                       cells->elevation[at] - cut * ww_saturate (1 - search->cost[at] / width));
  }
}

void
ww_draw_river_through (WwMap *map, const WwGrid *grid, const GArray *way, float size)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && grid != NULL && way != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (before, grid);
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *is_in_line = g_new0 (guint8, terrain->mesh->n_cells);
  Drawing ctx = { .map = map,
                  .terrain = terrain,
                  .search = search,
                  .line = line,
                  .is_in_line = is_in_line,
                  .seed = ww_map_noise_seed (map, "brush") };
  int n_dry = 0;

  if (way->len >= 2)
    find_line (&ctx, survey, grid, way);
  for (guint i = 0; i < line->len; i++)
    n_dry += ww_terrain_is_land (terrain, g_array_index (line, int, i));
  if (n_dry < 2)
    return;

  int source = g_array_index (line, int, 0);
  gboolean goes_on = stops_dry (terrain, source);
  int id = goes_on
               ? terrain->cells.river[source]
               : ww_add_feature (map, WW_FEATURE_RIVER, g_array_index (line, int, line->len / 2));

  if (id == WW_NONE)
    return;
  size = size > 0 ? size : ww_river_sizes[WW_USUAL_RIVER_SIZE].size;
  ww_map_author_entity (map, WW_TABLE_RIVERS, id);
  lay_river (&ctx, id, goes_on ? terrain->cells.river_size[source] : ww_max (HEADWATER * size, 1),
             size);
  open_valley (&ctx, ww_map_get_terrain (before), VALLEY * (float) ww_grid_get_plan (grid)->size);
}

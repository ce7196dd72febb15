#include "generate/detail/ww-valleys.h"

#include "linework/ww-courses.h"

#define STREAM_SHARE (1 / 230.f) /* of the map's area, that a stream drains where it begins */
#define LEAST_CATCHMENT 0.7      /* km², however small the map is */
#define USUAL_RUNOFF 0.011f      /* m³/s from a km² */
#define VALLEY_SHARE 0.63f       /* of a stream's catchment, that is enough for a dry valley */
#define MARGIN 3                 /* cells of the parent, around the area */

/* The neighbour that @cell drains to, or WW_NONE. An imported map's cells may leap. */
static int
get_below (const WwTerrain *terrain, int cell)
{
  int below = terrain->cells.downstream[cell];

  return below != WW_NONE && ww_mesh_are_neighbors (terrain->mesh, cell, below) ? below : WW_NONE;
}

/* All cells, each before the one that it drains to. */
static int *
sort_downstream (const WwTerrain *terrain, guint8 *is_fed)
{
  const int *downstream = terrain->cells.downstream;
  int count = terrain->mesh->n_cells, length = 0;
  g_autofree int *feeders = g_new0 (int, count);
  int *order = g_new0 (int, count);

  for (int cell = 0; cell < count; cell++)
    if (downstream[cell] != WW_NONE)
      feeders[downstream[cell]]++;
  for (int cell = 0; cell < count; cell++) {
    is_fed[cell] = feeders[cell] > 0;
    if (!is_fed[cell])
      order[length++] = cell;
  }
  for (int i = 0; i < length; i++)
    if (downstream[order[i]] != WW_NONE && --feeders[downstream[order[i]]] == 0)
      order[length++] = downstream[order[i]];
  return order;
}

/* A lake stands as high as its outlet, and an imported river that climbs gets a gorge. */
static float *
find_levels (const WwMap *parent, const int *order)
{
  const WwTerrain *terrain = ww_map_get_terrain (parent);
  const WwCells *cells = &terrain->cells;
  int count = terrain->mesh->n_cells;
  float *levels = g_new (float, count), sea_level = (float) parent->thresholds->sea_level;

  for (int cell = 0; cell < count; cell++)
    levels[cell] =
        ww_terrain_is_sea (terrain, cell) ? sea_level : ww_max (cells->elevation[cell], sea_level);
  for (int i = 0; i < count; i++) {
    int cell = order[i], below = cells->downstream[cell];

    if (cells->river[cell] != WW_NONE && below != WW_NONE)
      levels[below] = ww_min (levels[below], levels[cell]);
  }
  for (int i = count - 1; i >= 0; i--) {
    int cell = order[i], below = cells->downstream[cell];

    if (ww_terrain_is_lake (terrain, cell) && below != WW_NONE)
      levels[cell] = levels[below];
  }
  return levels;
}

static float *
measure_catchments (const WwTerrain *terrain, const int *order)
{
  int count = terrain->mesh->n_cells;
  float *catchments = g_memdup2 (terrain->mesh->areas, count * sizeof *catchments);

  for (int i = 0; i < count; i++)
    if (terrain->cells.downstream[order[i]] != WW_NONE)
      catchments[terrain->cells.downstream[order[i]]] += catchments[order[i]];
  return catchments;
}

static gboolean
has_valley (const WwEnlargement *ctx, const float *levels, float catchment, int cell)
{
  const WwTerrain *terrain = ctx->coarse;
  float least =
      VALLEY_SHARE * STREAM_SHARE * (ctx->area.x1 - ctx->area.x0) * (ctx->area.y1 - ctx->area.y0);

  if (!ww_terrain_is_land (terrain, cell) || terrain->cells.river_size[cell] == WW_DRY ||
      (catchment < least && terrain->cells.flow[cell] < ctx->map->thresholds->river_flow))
    return FALSE;

  int below = get_below (terrain, cell);

  return below != WW_NONE && levels[below] <= levels[cell];
}

/* Gives @copy of the parent a river in each valley near the area. The parent's own stay exactly as
 * they are, so that they are drawn the same. */
static void
add_streams (const WwEnlargement *ctx, const int *order, const float *levels, WwMap *copy)
{
  const WwMesh *mesh = ctx->coarse->mesh;
  g_autofree float *catchments = measure_catchments (ctx->coarse, order);
  g_autofree int *main_feeder = ww_mesh_new_labels (mesh);
  WwRect near = ww_rect_grow (ctx->area, MARGIN * mesh->spacing);
  int *river = ww_map_edit_column (copy, WW_COLUMN_RIVER), next_id = copy->rivers->next_id;

  for (int i = 0; i < mesh->n_cells; i++) {
    int cell = order[i], below = ctx->coarse->cells.downstream[cell];

    if (!ww_rect_contains (near, mesh->sites[cell]))
      river[cell] = WW_NONE;
    else if (river[cell] == WW_NONE && has_valley (ctx, levels, catchments[cell], cell)) {
      river[cell] = main_feeder[cell] != WW_NONE ? river[main_feeder[cell]] : next_id++;
      if (main_feeder[below] == WW_NONE || catchments[cell] > catchments[main_feeder[below]])
        main_feeder[below] = cell;
    }
  }
}

static void
choose_river_flow (const WwEnlargement *ctx)
{
  WwThresholds *thresholds = ww_map_edit_part (ctx->map, WW_PART_THRESHOLDS);
  const WwMapInfo *info = ctx->map->info;
  double km2 = info->width * info->height * info->scale * info->scale;

  thresholds->river_flow =
      CLAMP (MAX (STREAM_SHARE * km2, LEAST_CATCHMENT) * USUAL_RUNOFF / thresholds->flow_unit, 1e-9,
             thresholds->river_flow);
}

WwValleys *
ww_trace_valleys (WwEnlargement *enlargement)
{
  g_return_val_if_fail (enlargement != NULL, NULL);

  WwValleys *valleys = g_new (WwValleys, 1);
  g_autoptr (WwMap) copy = ww_map_copy (enlargement->parent);

  valleys->is_fed = g_new (guint8, enlargement->coarse->mesh->n_cells);

  g_autofree int *order = sort_downstream (enlargement->coarse, valleys->is_fed);

  choose_river_flow (enlargement);
  valleys->levels = find_levels (enlargement->parent, order);
  add_streams (enlargement, order, valleys->levels, copy);
  valleys->spacing =
      ww_max (enlargement->span, sqrtf (VALLEY_SHARE * STREAM_SHARE * enlargement->mesh->width *
                                        enlargement->mesh->height));
  valleys->courses = ww_trace_rivers (copy);
  return valleys;
}

void
ww_valleys_free (WwValleys *valleys)
{
  g_array_unref (valleys->courses);
  g_free (valleys->levels);
  g_free (valleys->is_fed);
  g_free (valleys);
}

#include "render/layers/ww-contours.h"

#include "render/ground/ww-isolines.h"

#define INDEX_EVERY 5
#define CELL_STEPS 2.5f /* samples across a cell, at most */
#define LEAST_STEP 2.2f /* points between samples */
#define BLUR 3          /* passes, which hide the mesh's triangles */
#define PIECE 4.f       /* pixels; a line is rounded until its pieces are about so long */
#define MOST_ROUNDINGS 5

/* Each serves from a detail level on. */
static const struct {
  float detail_level;
  double intervals[2]; /* by WwUnits, and in them */
} steps[] = {
  { 0, { 500, 2000 } },
  { 0.5f, { 200, 1000 } },
  { 2.5f, { 100, 500 } },
  { 6, { 50, 200 } },
};

double
ww_contours_get_interval (const WwScene *scene, float zoom)
{
  g_return_val_if_fail (scene != NULL, 0);

  WwUnits units = scene->map->view->units;
  int row = G_N_ELEMENTS (steps) - 1;

  while (row > 0 && ww_scene_get_detail_level (scene, zoom) < steps[row].detail_level)
    row--;
  return ww_units_to_metric (units, WW_QUANTITY_HEIGHT, steps[row].intervals[units]);
}

/* In metres. The sea counts as level, or its depths would pull the lines away from the shore. */
static float *
sample_heights (const WwMap *map, const WwSampleGrid *grid)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  float sea_level = (float) map->thresholds->sea_level;
  float *heights = g_new0 (float, ww_sample_grid_count (grid));
  g_autofree WwMeshSample *samples = g_new (WwMeshSample, grid->columns);

  for (int row = 0, i = 0; row < grid->rows; row++) {
    ww_mesh_sample_row (terrain->mesh, grid->left, grid->step,
                        (float) (grid->top + row) * grid->step, grid->columns, samples);
    for (int column = 0; column < grid->columns; column++, i++)
      heights[i] = ww_elevation_to_metres (
          ww_max (ww_mesh_sample_field (&samples[column], terrain->cells.elevation), sea_level),
          sea_level);
  }
  ww_sample_grid_blur (grid, heights, BLUR);
  return heights;
}

/* Chaikin's corner cutting. An open line gets a little shorter. */
static void
round_corners (WwPath *path)
{
  g_autoptr (GArray) points = g_array_copy (path->points), ends = g_array_copy (path->ends);

  ww_path_clear (path);
  for (int figure = 0, first = 0, end; figure < (int) ends->len; figure++, first = end) {
    const WwPoint *line = (const WwPoint *) points->data;

    end = g_array_index (ends, int, figure);
    for (int i = first + 1; i < end; i++) {
      ww_path_add (path, ww_point_lerp (line[i - 1], line[i], 0.25f));
      ww_path_add (path, ww_point_lerp (line[i - 1], line[i], 0.75f));
    }
    if (end - first > 2 && line[first].x == line[end - 1].x && line[first].y == line[end - 1].y)
      ww_path_add (path, ww_point_lerp (line[first], line[first + 1], 0.25f));
    ww_path_end (path);
  }
}

void
ww_contours_draw (const WwScene *scene, float weight, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  WwVisibleArea visible = ww_viewport_get_visible_area (&painter->viewport, 2);
  WwRect rect = ww_rect_intersect (visible.rect, ww_map_get_bounds (scene->map));
  float zoom = ww_viewport_zoom (&painter->viewport),
        interval = (float) ww_contours_get_interval (scene, zoom);

  if (ww_rect_is_empty (rect))
    return;

  WwSampleGrid grid = ww_sample_grid_cover (
      rect, ww_max (ww_map_get_terrain (scene->map)->mesh->spacing / CELL_STEPS, LEAST_STEP / zoom),
      BLUR + 3);
  g_autofree float *heights = sample_heights (scene->map, &grid);
  float lowest = G_MAXFLOAT, highest = 0;

  for (int i = 0; i < ww_sample_grid_count (&grid); i++) {
    lowest = ww_min (lowest, heights[i]);
    highest = ww_max (highest, heights[i]);
  }
  for (int is_index = 0; is_index < 2; is_index++) {
    const WwPen *pen = is_index ? &scene->style->index_contour : &scene->style->contour;
    g_autoptr (WwPath) path = ww_path_new ();

    for (int n = 1 + (int) (lowest / interval); (float) n * interval <= highest; n++)
      if ((n % INDEX_EVERY == 0) == is_index)
        ww_sample_grid_trace (&grid, heights, (float) n * interval, path);
    if (path->ends->len == 0)
      continue;
    for (int i = 0; i < MOST_ROUNDINGS && grid.step > PIECE * visible.pixel * (float) (1 << i); i++)
      round_corners (path);
    painter->klass->stroke (painter, path, pen->ink, pen->width * weight);
  }
}

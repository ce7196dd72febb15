#include "render/layers/ww-contours.h"

#include "render/ground/ww-isolines.h"

#define INDEX_EVERY 5
#define CELL_STEPS 2.5f /* samples across a cell, at most */
#define LEAST_STEP 2.2f /* points between samples */
#define BLUR 3          /* passes, which hide the mesh's triangles */
#define PIECE 4.f       /* pixels; a line is rounded until its pieces are about so long */
#define MOST_ROUNDINGS 5
/* Heights are written where index lines cross some upright lines. Lengths are in points. */
#define FIGURE_SPACING 230.f /* of those */
#define FIGURE_SIZE 7.5f
#define FIGURE_REACH 16.f /* from its middle */
#define FIGURE_SLANT 0.9f /* the steepest, as a tangent */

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
  g_autoptr (WwMeshRows) rows = ww_sample_grid_cross (grid, terrain->mesh);

  for (int row = 0, i = 0; row < grid->rows; row++) {
    const WwMeshSample *samples = ww_mesh_rows_get (rows, grid->top + row);

    for (int column = 0; column < grid->columns; column++, i++)
      heights[i] = ww_elevation_to_metres (
          ww_max (ww_mesh_sample_field (&samples[column], terrain->cells.elevation), sea_level),
          sea_level);
  }
  ww_sample_grid_blur (grid, heights, BLUR);
  return heights;
}

typedef struct {
  const WwScene *scene;
  WwPainter *painter;
  WwSampleGrid grid;
  const float *heights;
  float interval; /* metres */
} Contours;

/* Whether the index lines beside the one through @p are far enough away to write between. */
static gboolean
has_room (const Contours *ctx, WwPoint p)
{
  int column = ww_floor (p.x / ctx->grid.step) - ctx->grid.left,
      row = ww_floor (p.y / ctx->grid.step) - ctx->grid.top;

  if (column < 0 || row < 0 || column + 1 >= ctx->grid.columns || row + 1 >= ctx->grid.rows)
    return FALSE;

  const float *height = &ctx->heights[row * ctx->grid.columns + column];
  float rise = ww_length (height[1] - height[0], height[ctx->grid.columns] - height[0]) /
               (ctx->grid.step * ww_viewport_zoom (&ctx->painter->viewport));

  return 1.6f * FIGURE_SIZE * rise < INDEX_EVERY * ctx->interval;
}

static void
write_height (const Contours *ctx, const WwPath *lines, float metres)
{
  const WwStyle *style = ctx->scene->style;
  const WwPoint *points = (const WwPoint *) lines->points->data;
  float spacing = FIGURE_SPACING / ww_viewport_zoom (&ctx->painter->viewport);
  g_autofree char *text = g_strdup_printf (
      "%.0f", rint (ww_units_convert (ctx->scene->map->view->units, WW_QUANTITY_HEIGHT, metres)));
  WwLettering figure = { .text = text,
                         .font = WW_FONT_NUMBERS,
                         .size = ww_max (FIGURE_SIZE, ctx->scene->smallest_text),
                         .ink = style->text[WW_TEXT_RANGE].ink,
                         .halo = style->text[WW_TEXT_RANGE].halo };

  for (int line = 0, i = 0; line < (int) lines->ends->len; line++) {
    for (i++; i < g_array_index (lines->ends, int, line); i++) {
      WwPoint from = points[i - 1], to = points[i];
      float x = spacing * floorf (ww_max (from.x, to.x) / spacing);

      if (x <= ww_min (from.x, to.x) ||
          fabsf (to.y - from.y) > FIGURE_SLANT * fabsf (to.x - from.x))
        continue;
      figure.bend = (WwBend){ .centre = ww_point_lerp (from, to, (x - from.x) / (to.x - from.x)),
                              .angle = atanf ((to.y - from.y) / (to.x - from.x)) };
      if (has_room (ctx, figure.bend.centre))
        ctx->painter->klass->draw_text (ctx->painter, &figure);
    }
  }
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

static void
stroke (const Contours *ctx, WwPath *path, const WwPen *pen, float weight)
{
  float pixels = ctx->grid.step * (float) ctx->painter->viewport.scale;

  if (path->ends->len == 0)
    return;
  for (int i = 0; i < MOST_ROUNDINGS && pixels > PIECE * (float) (1 << i); i++)
    round_corners (path);
  ctx->painter->klass->stroke (ctx->painter, path, pen->ink, pen->width * weight);
}

static void
draw_levels (const Contours *ctx, float weight)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float lowest = G_MAXFLOAT, highest = 0;

  for (int i = 0; i < ww_sample_grid_count (&ctx->grid); i++) {
    lowest = ww_min (lowest, ctx->heights[i]);
    highest = ww_max (highest, ctx->heights[i]);
  }

  int first = 1 + (int) (lowest / ctx->interval), last = (int) (highest / ctx->interval);

  for (int n = first; n <= last; n++)
    if (n % INDEX_EVERY != 0)
      ww_sample_grid_trace (&ctx->grid, ctx->heights, (float) n * ctx->interval, path);
  stroke (ctx, path, &ctx->scene->style->contour, weight);
  for (int n = first; n <= last; n++) {
    if (n % INDEX_EVERY != 0)
      continue;
    ww_path_clear (path);
    ww_sample_grid_trace (&ctx->grid, ctx->heights, (float) n * ctx->interval, path);
    stroke (ctx, path, &ctx->scene->style->index_contour, weight);
    /* On ground that stands up, they would be distorted. */
    if (ctx->scene->projection == WW_PROJECTION_FLAT)
      write_height (ctx, path, (float) n * ctx->interval);
  }
}

void
ww_contours_draw (const WwScene *scene, float weight, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  float zoom = ww_viewport_zoom (&painter->viewport),
        spacing = ww_map_get_terrain (scene->map)->mesh->spacing;
  WwRect rect =
      ww_rect_intersect (ww_viewport_get_visible_area (&painter->viewport, FIGURE_REACH).rect,
                         ww_map_get_bounds (scene->map));

  if (ww_rect_is_empty (rect))
    return;

  WwSampleGrid grid =
      ww_sample_grid_cover (rect, ww_max (spacing / CELL_STEPS, LEAST_STEP / zoom), BLUR + 3);
  g_autofree float *heights = sample_heights (scene->map, &grid);

  draw_levels (&(Contours){ .scene = scene,
                            .painter = painter,
                            .grid = grid,
                            .heights = heights,
                            .interval = (float) ww_contours_get_interval (scene, zoom) },
               weight);
}

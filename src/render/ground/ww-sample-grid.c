#include "render/ground/ww-sample-grid.h"

#include "base/ww-cpu.h"

#define SPARE 3 /* samples after each row, for a quad that begins at its last */

WwSampleGrid
ww_sample_grid_cover (WwRect rect, float step, int border)
{
  int left = ww_floor (rect.x0 / step) - border, top = ww_floor (rect.y0 / step) - border;

  return (WwSampleGrid){ .left = left,
                         .top = top,
                         .columns = ww_floor (rect.x1 / step) + border + 2 - left,
                         .rows = ww_floor (rect.y1 / step) + border + 2 - top,
                         .step = step };
}

WwRect
ww_sample_grid_get_bounds (const WwSampleGrid *sample_grid)
{
  return (WwRect){ (float) sample_grid->left * sample_grid->step,
                   (float) sample_grid->top * sample_grid->step,
                   (float) (sample_grid->left + sample_grid->columns) * sample_grid->step,
                   (float) (sample_grid->top + sample_grid->rows) * sample_grid->step };
}

void
ww_sample_grid_blur (const WwSampleGrid *sample_grid, float *field, int passes)
{
  int count = ww_sample_grid_count (sample_grid), columns = sample_grid->columns;
  g_autofree float *across = g_memdup2 (field, count * sizeof *field);

  for (int pass = 0; pass < passes; pass++) {
    for (int i = 1; i < count - 1; i++)
      across[i] = 0.5f * field[i] + 0.25f * (field[i - 1] + field[i + 1]);
    for (int i = columns; i < count - columns; i++)
      field[i] = 0.5f * across[i] + 0.25f * (across[i - columns] + across[i + columns]);
  }
}

float *
ww_sample_grid_new_distances (const WwSampleGrid *sample_grid, float limit)
{
  float *distances = g_new0 (float, ww_sample_grid_count (sample_grid));

  for (int i = 0; i < ww_sample_grid_count (sample_grid); i++)
    distances[i] = limit;
  return distances;
}

static void
approach_segment (const WwSampleGrid *sample_grid, float *squares, float limit, WwPoint a,
                  WwPoint b)
{
  WwRect near = ww_rect_grow (ww_rect_include (ww_rect_around (a, 0), b), limit);
  float step = sample_grid->step;
  int left = MAX (ww_floor (near.x0 / step) + 1 - sample_grid->left, 0),
      right = MIN (ww_floor (near.x1 / step) - sample_grid->left, sample_grid->columns - 1);
  int top = MAX (ww_floor (near.y0 / step) + 1 - sample_grid->top, 0),
      bottom = MIN (ww_floor (near.y1 / step) - sample_grid->top, sample_grid->rows - 1);
  WwPoint way = { b.x - a.x, b.y - a.y };
  float per_length = 1 / ww_max (way.x * way.x + way.y * way.y, 1e-12f);

  for (int row = top; row <= bottom; row++) {
    float *line = &squares[(gsize) row * (sample_grid->columns + SPARE)];
    float y = (float) (sample_grid->top + row) * step - a.y;

    /* Going past the right end does no harm, as the distances there are true too. */
    for (int column = left; column <= right; column += 4) {
      WwQuad x = ((float) (sample_grid->left + column) + WW_QUAD_STEPS) * step - a.x,
             *least = (WwQuad *) (line + column);
      WwQuad t = ww_quad_clamp ((x * way.x + y * way.y) * per_length, 0, 1), across = x - t * way.x,
             down = y - t * way.y;

      *least = ww_quad_min (*least, across * across + down * down);
    }
  }
}

static void
approach_path (const WwSampleGrid *sample_grid, float *squares, float limit, const WwPath *path)
{
  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++)
    for (i++; i < g_array_index (path->ends, int, figure); i++)
      approach_segment (sample_grid, squares, limit, g_array_index (path->points, WwPoint, i - 1),
                        g_array_index (path->points, WwPoint, i));
}

WW_WIDE static void
approach_path_wide (const WwSampleGrid *sample_grid, float *squares, float limit,
                    const WwPath *path)
{
  approach_path (sample_grid, squares, limit, path);
}

gboolean
ww_sample_grid_lower_distances (const WwSampleGrid *sample_grid, float *distances, float limit,
                                const WwOutlines *outlines, gboolean all, float weight)
{
  WwVisibleArea visible = { ww_rect_grow (ww_sample_grid_get_bounds (sample_grid), limit / weight),
                            1.5f * sample_grid->step };
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < outlines->arcs->len; i++)
    if (all || g_array_index (outlines->arcs, WwArc, i).outer != WW_NONE)
      ww_curve_add_line (g_array_index (outlines->arcs, WwArc, i).curve, &visible, 0, 0, path);
  if (path->ends->len == 0)
    return FALSE;

  g_autofree float *squares = ww_sample_grid_new_distances (
      &(WwSampleGrid){ .columns = sample_grid->columns + SPARE, .rows = sample_grid->rows },
      G_MAXFLOAT);

  (ww_cpu_is_wide () ? approach_path_wide : approach_path) (sample_grid, squares, limit / weight,
                                                            path);
  for (int row = 0, i = 0; row < sample_grid->rows; row++)
    for (int column = 0; column < sample_grid->columns; column++, i++)
      if (squares[i + SPARE * row] < G_MAXFLOAT)
        distances[i] = ww_min (distances[i], weight * sqrtf (squares[i + SPARE * row]));
  return TRUE;
}

WwRowSampler
ww_row_sampler_new (const WwSampleGrid *sample_grid, const float *field, const WwViewport *viewport)
{
  gsize room = ww_quads_round (viewport->width);

  float *places = g_new (float, viewport->width);

  for (int x = 0; x < viewport->width; x++)
    places[x] =
        ww_viewport_to_map (viewport, x, 0).x / sample_grid->step - (float) sample_grid->left;
  return (WwRowSampler){ .values = g_new0 (float, room),
                         .sample_grid = sample_grid,
                         .field = field,
                         .viewport = viewport,
                         .rows = g_new0 (float, 2 * room),
                         .places = places,
                         .first = G_MININT };
}

static void
stretch_row (const WwRowSampler *sampler, int row, float *to)
{
  const WwSampleGrid *sample_grid = sampler->sample_grid;
  const float *from = sampler->field + (gsize) row * sample_grid->columns;
  for (int x = 0; x < sampler->viewport->width; x++) {
    float at = sampler->places[x];

    to[x] = ww_lerp (from[(int) at], from[(int) at + 1], at - (float) (int) at);
  }
}

const float *
ww_row_sampler_get_row (WwRowSampler *sampler, int y)
{
  float at = ww_viewport_to_map (sampler->viewport, 0, y).y / sampler->sample_grid->step -
             (float) sampler->sample_grid->top;
  gsize room = ww_quads_round (sampler->viewport->width);
  int row = (int) at;
  float *above = sampler->rows + row % 2 * room, *below = sampler->rows + (row + 1) % 2 * room;

  if (row != sampler->first && row != sampler->first + 1)
    stretch_row (sampler, row, above);
  if (row != sampler->first)
    stretch_row (sampler, row + 1, below);
  sampler->first = row;
  for (gsize x = 0; x < room; x += 4)
    *(WwQuad *) (sampler->values + x) =
        ww_quad_lerp (*(WwQuad *) (above + x), *(WwQuad *) (below + x), at - (float) row);
  return sampler->values;
}

void
ww_row_sampler_clear (WwRowSampler *sampler)
{
  g_free (sampler->values);
  g_free (sampler->rows);
  g_free (sampler->places);
}

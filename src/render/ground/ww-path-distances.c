#include "render/ground/ww-path-distances.h"

#define SPARE (WW_N_LANES - 1) /* samples after each row, for a vector that begins at its last */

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

    /* Going past the right end does no harm, as the distances there are beyond the limit. */
    for (int column = left; column <= right; column += WW_N_LANES) {
      WwLanes x = ((float) (sample_grid->left + column) + WW_LANE_STEPS) * step - a.x,
              *least = (WwLanes *) (line + column);
      WwLanes t = ww_lanes_clamp ((x * way.x + y * way.y) * per_length, 0, 1),
              across = x - t * way.x, down = y - t * way.y;

      *least = ww_lanes_min (*least, across * across + down * down);
    }
  }
}

void
WW_LANED (ww_lower_path_distances) (const WwSampleGrid *sample_grid, float *distances, float limit,
                                    const WwPath *path, float weight)
{
  g_autofree float *squares = ww_sample_grid_new_distances (
      &(WwSampleGrid){ .columns = sample_grid->columns + SPARE, .rows = sample_grid->rows },
      G_MAXFLOAT);

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++)
    for (i++; i < g_array_index (path->ends, int, figure); i++)
      approach_segment (sample_grid, squares, limit / weight,
                        g_array_index (path->points, WwPoint, i - 1),
                        g_array_index (path->points, WwPoint, i));
  for (int row = 0, i = 0; row < sample_grid->rows; row++)
    for (int column = 0; column < sample_grid->columns; column++, i++)
      if (squares[i + SPARE * row] < G_MAXFLOAT)
        distances[i] = ww_min (distances[i], weight * sqrtf (squares[i + SPARE * row]));
}

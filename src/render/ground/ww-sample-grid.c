#include "render/ground/ww-sample-grid.h"

#include "render/ground/ww-path-distances.h"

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

/* Blurs all but the first and last @stride samples. */
static void
blur_along (const float *from, float *to, int count, int stride)
{
  int i = stride;

  for (; i + 4 <= count - stride; i += 4)
    *(WwQuad *) (to + i) =
        0.5f * *(const WwQuad *) (from + i) +
        0.25f * (*(const WwQuad *) (from + i - stride) + *(const WwQuad *) (from + i + stride));
  for (; i < count - stride; i++)
    to[i] = 0.5f * from[i] + 0.25f * (from[i - stride] + from[i + stride]);
}

void
ww_sample_grid_blur (const WwSampleGrid *sample_grid, float *field, int passes)
{
  int count = ww_sample_grid_count (sample_grid), columns = sample_grid->columns;
  g_autofree float *across = g_memdup2 (field, count * sizeof *field);

  for (int pass = 0; pass < passes; pass++) {
    blur_along (field, across, count, 1);
    blur_along (across, field, count, columns);
  }
}

float *
ww_sample_grid_new_distances (const WwSampleGrid *sample_grid, float limit)
{
  float *distances = g_new (float, ww_quads_round (ww_sample_grid_count (sample_grid)));

  for (int i = 0; i < ww_sample_grid_count (sample_grid); i += 4)
    *(WwQuad *) (distances + i) = ww_quad_all (limit);
  return distances;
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

  WW_PICK_LANES (ww_lower_path_distances) (sample_grid, distances, limit, path, weight);
  return TRUE;
}

WwRowSampler
ww_row_sampler_new (const WwSampleGrid *sample_grid, const float *field, const WwViewport *viewport)
{
  gsize room = ww_lanes_round (viewport->width);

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
  gsize room = ww_lanes_round (sampler->viewport->width);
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

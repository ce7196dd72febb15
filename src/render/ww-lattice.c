#include "render/ww-lattice.h"

WwLattice
ww_lattice_cover (WwRect rect, float step, int border)
{
  int left = ww_floor (rect.x0 / step) - border, top = ww_floor (rect.y0 / step) - border;

  return (WwLattice){ left, top, ww_floor (rect.x1 / step) + border + 2 - left,
                      ww_floor (rect.y1 / step) + border + 2 - top, step };
}

WwRect
ww_lattice_get_bounds (const WwLattice *lattice)
{
  return (WwRect){ (float) lattice->left * lattice->step, (float) lattice->top * lattice->step,
                   (float) (lattice->left + lattice->columns) * lattice->step,
                   (float) (lattice->top + lattice->rows) * lattice->step };
}

float *
ww_lattice_new_distances (const WwLattice *lattice, float reach)
{
  float *distances = g_new0 (float, ww_lattice_count (lattice));

  for (int i = 0; i < ww_lattice_count (lattice); i++)
    distances[i] = reach;
  return distances;
}

static void
approach_segment (const WwLattice *lattice, float *squares, float reach, WwPoint a, WwPoint b)
{
  WwRect near = ww_rect_grow (ww_rect_include (ww_rect_around (a, 0), b), reach);
  float step = lattice->step;
  int left = MAX (ww_floor (near.x0 / step) + 1 - lattice->left, 0),
      right = MIN (ww_floor (near.x1 / step) - lattice->left, lattice->columns - 1);
  int top = MAX (ww_floor (near.y0 / step) + 1 - lattice->top, 0),
      bottom = MIN (ww_floor (near.y1 / step) - lattice->top, lattice->rows - 1);
  WwPoint way = { b.x - a.x, b.y - a.y };
  float per_length = 1 / ww_max (way.x * way.x + way.y * way.y, 1e-12f);

  for (int row = top; row <= bottom; row++) {
    float *line = &squares[(gsize) row * lattice->columns];
    float y = (float) (lattice->top + row) * step - a.y;

    for (int column = left; column <= right; column++) {
      float x = (float) (lattice->left + column) * step - a.x;
      float t = ww_saturate ((x * way.x + y * way.y) * per_length);

      line[column] = ww_min (line[column], ww_square (x - t * way.x) + ww_square (y - t * way.y));
    }
  }
}

gboolean
ww_lattice_approach (const WwLattice *lattice, float *distances, float reach,
                     const WwOutlines *outlines, gboolean all, float weight)
{
  WwSight sight = { ww_rect_grow (ww_lattice_get_bounds (lattice), reach / weight),
                    1.5f * lattice->step };
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < outlines->arcs->len; i++)
    if (all || g_array_index (outlines->arcs, WwArc, i).outer != WW_NONE)
      ww_curve_add_line (g_array_index (outlines->arcs, WwArc, i).curve, &sight, 0, 0, path);
  if (path->ends->len == 0)
    return FALSE;

  g_autofree float *squares = ww_lattice_new_distances (lattice, G_MAXFLOAT);

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++)
    for (i++; i < g_array_index (path->ends, int, figure); i++)
      approach_segment (lattice, squares, reach / weight,
                        g_array_index (path->points, WwPoint, i - 1),
                        g_array_index (path->points, WwPoint, i));
  for (int i = 0; i < ww_lattice_count (lattice); i++)
    distances[i] = ww_min (distances[i], weight * sqrtf (squares[i]));
  return TRUE;
}

#include "render/ww-lattice.h"

#define SPARE 3 /* samples after each row, for a quad that begins at its last */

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
    float *line = &squares[(gsize) row * (lattice->columns + SPARE)];
    float y = (float) (lattice->top + row) * step - a.y;

    /* Going past the right end does no harm, as the distances there are true too. */
    for (int column = left; column <= right; column += 4) {
      WwQuad x = ((float) (lattice->left + column) + WW_QUAD_STEPS) * step - a.x,
             *least = (WwQuad *) (line + column);
      WwQuad t = ww_quad_clamp ((x * way.x + y * way.y) * per_length, 0, 1), across = x - t * way.x,
             down = y - t * way.y;

      *least = ww_quad_min (*least, across * across + down * down);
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

  g_autofree float *squares = ww_lattice_new_distances (
      &(WwLattice){ .columns = lattice->columns + SPARE, .rows = lattice->rows }, G_MAXFLOAT);

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++)
    for (i++; i < g_array_index (path->ends, int, figure); i++)
      approach_segment (lattice, squares, reach / weight,
                        g_array_index (path->points, WwPoint, i - 1),
                        g_array_index (path->points, WwPoint, i));
  for (int row = 0, i = 0; row < lattice->rows; row++)
    for (int column = 0; column < lattice->columns; column++, i++)
      if (squares[i + SPARE * row] < G_MAXFLOAT)
        distances[i] = ww_min (distances[i], weight * sqrtf (squares[i + SPARE * row]));
  return TRUE;
}

WwScanner
ww_scanner_new (const WwLattice *lattice, const float *field, const WwViewport *viewport)
{
  gsize room = ww_quads_round (viewport->width);

  float *places = g_new (float, viewport->width);

  for (int x = 0; x < viewport->width; x++)
    places[x] = ww_viewport_to_map (viewport, x, 0).x / lattice->step - (float) lattice->left;
  return (WwScanner){ g_new0 (float, room),     lattice, field,   viewport,
                      g_new0 (float, 2 * room), places,  G_MININT };
}

static void
stretch_row (const WwScanner *scanner, int row, float *to)
{
  const WwLattice *lattice = scanner->lattice;
  const float *from = scanner->field + (gsize) row * lattice->columns;
  for (int x = 0; x < scanner->viewport->width; x++) {
    float at = scanner->places[x];

    to[x] = ww_lerp (from[(int) at], from[(int) at + 1], at - (float) (int) at);
  }
}

const float *
ww_scanner_get_row (WwScanner *scanner, int y)
{
  float at = ww_viewport_to_map (scanner->viewport, 0, y).y / scanner->lattice->step -
             (float) scanner->lattice->top;
  gsize room = ww_quads_round (scanner->viewport->width);
  int row = (int) at;
  float *above = scanner->rows + row % 2 * room, *below = scanner->rows + (row + 1) % 2 * room;

  if (row != scanner->first && row != scanner->first + 1)
    stretch_row (scanner, row, above);
  if (row != scanner->first)
    stretch_row (scanner, row + 1, below);
  scanner->first = row;
  for (gsize x = 0; x < room; x += 4)
    *(WwQuad *) (scanner->values + x) =
        ww_quad_lerp (*(WwQuad *) (above + x), *(WwQuad *) (below + x), at - (float) row);
  return scanner->values;
}

void
ww_scanner_clear (WwScanner *scanner)
{
  g_free (scanner->values);
  g_free (scanner->rows);
  g_free (scanner->places);
}

#include "geometry/ww-search.h"

#include <string.h>

#include "base/ww-parallel.h"
#include "geometry/ww-marks.h"

static void
forget (WwSearch *search, int cell)
{
  search->cost[cell] = WW_IMPASSABLE;
  search->owner[cell] = WW_NONE;
  search->previous[cell] = WW_NONE;
  search->settled[cell] = FALSE;
}

float
ww_cost_within_mask (int from, const WwSide *side, int owner, gpointer mask)
{
  return ((const guint8 *) mask)[side->cell] ? side->distance : WW_IMPASSABLE;
}

WwSearch *
ww_search_new (const WwMesh *mesh)
{
  WwSearch *search = g_new0 (WwSearch, 1);

  search->mesh = mesh;
  search->cost = ww_mesh_new_field (mesh, WW_IMPASSABLE);
  search->owner = ww_mesh_new_labels (mesh);
  search->previous = ww_mesh_new_labels (mesh);
  search->reached = g_new (int, mesh->n_cells);
  search->settled = g_new0 (guint8, mesh->n_cells);
  return search;
}

void
ww_search_free (WwSearch *search)
{
  ww_heap_clear (&search->open);
  g_free (search->cost);
  g_free (search->owner);
  g_free (search->previous);
  g_free (search->reached);
  g_free (search->settled);
  g_free (search);
}

void
ww_search_reset (WwSearch *search)
{
  for (int i = 0; i < search->n_reached; i++)
    forget (search, search->reached[i]);
  search->n_reached = 0;
  search->open.length = 0;
}

static inline void
relax (WwSearch *search, int cell, int previous, int owner, float cost, float estimate)
{
  if (search->cost[cell] == WW_IMPASSABLE)
    search->reached[search->n_reached++] = cell;
  search->cost[cell] = cost;
  search->owner[cell] = owner;
  search->previous[cell] = previous;
  ww_heap_push (&search->open, cost + estimate, cell);
}

void
ww_search_add_source (WwSearch *search, int cell, int owner, float cost)
{
  if (cost < search->cost[cell])
    relax (search, cell, WW_NONE, owner, cost, 0);
}

static void
run (WwSearch *search, int goal, float least_rate, float limit, WwCostFunc func, gpointer data)
{
  const WwMesh *mesh = search->mesh;
  int cell;

  while (ww_heap_pop (&search->open, NULL, &cell) && cell != goal) {
    if (search->settled[cell])
      continue;
    search->settled[cell] = TRUE;

    WW_FOR_EACH_SIDE (side, mesh, cell) {
      if (search->settled[side->cell])
        continue;

      int owner = search->owner[cell];
      float cost =
          search->cost[cell] + (func != NULL ? func (cell, side, owner, data) : side->distance);

      if (cost < search->cost[side->cell] && cost <= limit)
        relax (search, side->cell, cell, owner, cost,
               goal == WW_NONE
                   ? 0
                   : least_rate * ww_point_distance (mesh->sites[side->cell], mesh->sites[goal]));
    }
  }
}

void
ww_search_spread (WwSearch *search, float limit, WwCostFunc func, gpointer data)
{
  run (search, WW_NONE, 0, limit, func, data);
}

/* The path by which @cell was reached, source first. */
static GArray *
trace (const WwSearch *search, int cell)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (int));
  int length = 0;

  for (int at = cell; at != WW_NONE; at = search->previous[at])
    length++;
  g_array_set_size (path, length);
  for (int at = cell; at != WW_NONE; at = search->previous[at])
    g_array_index (path, int, --length) = at;
  return path;
}

GArray *
ww_search_find_path (WwSearch *search, int goal, float least_rate, WwCostFunc func, gpointer data)
{
  run (search, goal, least_rate, WW_IMPASSABLE, func, data);
  return search->cost[goal] < WW_IMPASSABLE ? trace (search, goal) : NULL;
}

/* Returns the lowest cell of the piece so far, as in union-find with path halving. */
static inline int
find_first (int *earlier, int cell)
{
  while (earlier[cell] != cell)
    cell = earlier[cell] = earlier[earlier[cell]];
  return cell;
}

/* Two sweeps in the order of memory, which is quicker than spreading from each piece's first cell.
 */
WwPieces *
ww_pieces_find (const WwMesh *mesh, const int *labels)
{
  WwPieces *result = g_new0 (WwPieces, 1);
  int *of_cell = result->of_cell = ww_mesh_new_labels (mesh);

  WW_FOR_EACH_LABELLED (cell, mesh, labels)
  {
    int first = cell;

    of_cell[cell] = cell;
    result->count++;
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      if ((of_cell[side->cell] == first) | (of_cell[side->cell] == WW_NONE) ||
          labels[side->cell] != labels[cell])
        continue;

      int other = find_first (of_cell, side->cell);

      result->count -= other != first;
      of_cell[MAX (first, other)] = MIN (first, other);
      first = MIN (first, other);
    }
    of_cell[cell] = first;
  }

  g_autofree double *areas = g_new0 (double, result->count + 1);
  int count = 0;

  result->pieces = g_new0 (WwPiece, result->count + 1);
  WW_FOR_EACH_LABELLED (cell, mesh, of_cell)
  {
    if (of_cell[cell] == cell)
      result->pieces[count].first_cell = cell;

    int index = of_cell[cell] = of_cell[cell] == cell ? count++ : of_cell[of_cell[cell]];

    result->pieces[index].n_cells++;
    result->pieces[index].on_frame |= mesh->on_frame[cell];
    result->pieces[index].area = (float) (areas[index] += mesh->areas[cell]);
  }
  return result;
}

void
ww_pieces_free (WwPieces *pieces)
{
  g_free (pieces->of_cell);
  g_free (pieces->pieces);
  g_free (pieces);
}

typedef struct {
  const WwMesh *mesh;
  const int *within;
  const float *from;
  float *to;
} Smoothing;

static void
smooth_cells (int begin, int end, gpointer data)
{
  const Smoothing *ctx = data;

  for (int cell = begin; cell < end; cell++) {
    float sum = ctx->from[cell], count = 1;

    if (ctx->within != NULL && ctx->within[cell] == WW_NONE)
      continue;
    WW_FOR_EACH_SIDE (side, ctx->mesh, cell) {
      if (ctx->within == NULL || ctx->within[side->cell] != WW_NONE) {
        sum += ctx->from[side->cell];
        count++;
      }
    }
    ctx->to[cell] = sum / count;
  }
}

void
ww_mesh_smooth (const WwMesh *mesh, float *field, const int *within, int passes)
{
  g_autofree float *before = g_new (float, mesh->n_cells);

  for (int pass = 0; pass < passes; pass++) {
    memcpy (before, field, mesh->n_cells * sizeof *field);
    ww_parallel_for (mesh->n_cells, 8192, smooth_cells,
                     &(Smoothing){ .mesh = mesh, .within = within, .from = before, .to = field });
  }
}

#include "geometry/ww-search.h"

#include <string.h>

#include "base/ww-parallel.h"

static void
forget (WwSearch *search, int cell)
{
  search->cost[cell] = WW_IMPASSABLE;
  search->owner[cell] = WW_NONE;
  search->previous[cell] = WW_NONE;
  search->settled[cell] = FALSE;
}

WwSearch *
ww_search_new (const WwMesh *mesh)
{
  WwSearch *search = g_new0 (WwSearch, 1);

  search->mesh = mesh;
  search->cost = g_new (float, mesh->n_cells);
  search->owner = g_new (int, mesh->n_cells);
  search->previous = g_new (int, mesh->n_cells);
  search->reached = g_new (int, mesh->n_cells);
  search->settled = g_new (guint8, mesh->n_cells);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    forget (search, cell);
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
reach (WwSearch *search, int cell, int previous, int owner, float cost, float estimate)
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
    reach (search, cell, WW_NONE, owner, cost, 0);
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
        reach (search, side->cell, cell, owner, cost,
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

GArray *
ww_search_find_path (WwSearch *search, int goal, float least_rate, WwCostFunc func, gpointer data)
{
  run (search, goal, least_rate, WW_IMPASSABLE, func, data);
  return search->cost[goal] < WW_IMPASSABLE ? ww_search_trace (search, goal) : NULL;
}

GArray *
ww_search_trace (const WwSearch *search, int cell)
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

WwPieces *
ww_pieces_find (const WwMesh *mesh, const int *labels)
{
  WwPieces *result = g_new0 (WwPieces, 1);
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (WwPiece));
  g_autofree int *queue = g_new (int, mesh->n_cells);
  int *of_cell = ww_mesh_new_labels (mesh);

  for (int first = 0; first < mesh->n_cells; first++) {
    if (labels[first] == WW_NONE || of_cell[first] != WW_NONE)
      continue;

    WwPiece piece = { .first_cell = first, .n_cells = 1 };
    double area = 0;

    queue[0] = first;
    of_cell[first] = (int) pieces->len;
    for (int i = 0; i < piece.n_cells; i++) {
      area += mesh->areas[queue[i]];
      piece.on_frame |= mesh->on_frame[queue[i]];
      WW_FOR_EACH_SIDE (side, mesh, queue[i]) {
        if (of_cell[side->cell] == WW_NONE && labels[side->cell] == labels[first]) {
          of_cell[side->cell] = (int) pieces->len;
          queue[piece.n_cells++] = side->cell;
        }
      }
    }
    piece.area = (float) area;
    g_array_append_val (pieces, piece);
  }
  result->of_cell = of_cell;
  result->count = (int) pieces->len;
  result->pieces = (WwPiece *) g_array_free (pieces, FALSE);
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
  const Smoothing *job = data;

  for (int cell = begin; cell < end; cell++) {
    float sum = job->from[cell], count = 1;

    if (job->within != NULL && job->within[cell] == WW_NONE)
      continue;
    WW_FOR_EACH_SIDE (side, job->mesh, cell) {
      if (job->within == NULL || job->within[side->cell] != WW_NONE) {
        sum += job->from[side->cell];
        count++;
      }
    }
    job->to[cell] = sum / count;
  }
}

void
ww_mesh_smooth (const WwMesh *mesh, float *field, const int *within, int passes)
{
  g_autofree float *before = g_new (float, mesh->n_cells);

  for (int pass = 0; pass < passes; pass++) {
    memcpy (before, field, mesh->n_cells * sizeof *field);
    ww_parallel_for (mesh->n_cells, 8192, smooth_cells,
                     &(Smoothing){ mesh, within, before, field });
  }
}

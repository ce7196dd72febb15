/* Searches over a mesh's cells: cheapest paths, growth from many sources, connected pieces. */
#pragma once

#include "base/ww-heap.h"
#include "geometry/ww-mesh.h"

#define WW_IMPASSABLE G_MAXFLOAT

/* The cost, above zero, of leaving @from by @side on a path that began at the source marked
 * @owner; or WW_IMPASSABLE. */
typedef float (*WwCostFunc) (int from, const WwSide *side, int owner, gpointer data);

/* The distance, within the cells that @mask marks. That is a guint8 for each cell. */
float ww_cost_within_mask (int from, const WwSide *side, int owner, gpointer mask);

/* Dijkstra's search, or A* when it has a goal. It can be used again and again, each time at a
 * cost in step with the cells that it reaches. */
typedef struct {
  const WwMesh *mesh;
  float *cost;   /* by cell; WW_IMPASSABLE where not reached */
  int *owner;    /* by cell; the mark of the cheapest source, or WW_NONE */
  int *previous; /* by cell; WW_NONE at a source */
  int *reached;  /* the cells, in the order they were first seen */
  int n_reached;

  /*< private >*/
  WwHeap open;
  guint8 *settled;
} WwSearch;

/* @mesh must outlive the search. */
WwSearch *ww_search_new (const WwMesh *mesh);
void ww_search_free (WwSearch *search);
void ww_search_reset (WwSearch *search);
void ww_search_add_source (WwSearch *search, int cell, int owner, float cost);
/* Spreads as far as costs stay within @limit. With no @func, the cost is the distance. */
void ww_search_spread (WwSearch *search, float limit, WwCostFunc func, gpointer data);
/* The cheapest path from a source to @goal as an array of cells, or NULL if there is none.
 * No step may cost less than @least_rate times its distance. */
GArray *ww_search_find_path (WwSearch *search, int goal, float least_rate, WwCostFunc func,
                             gpointer data);

typedef struct {
  int first_cell;
  int n_cells;
  float area;
  gboolean on_frame;
} WwPiece;

/* The connected pieces of cells that have the same label. */
typedef struct {
  int *of_cell; /* WW_NONE where the label is */
  WwPiece *pieces;
  int count;
} WwPieces;

WwPieces *ww_pieces_find (const WwMesh *mesh, const int *labels);
void ww_pieces_free (WwPieces *pieces);

/* Averages each cell of @field with its neighbours, @passes times. Cells where @within (if not
 * NULL) is WW_NONE neither change nor count. */
void ww_mesh_smooth (const WwMesh *mesh, float *field, const int *within, int passes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSearch, ww_search_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPieces, ww_pieces_free)

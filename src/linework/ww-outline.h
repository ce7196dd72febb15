/* The outlines of labelled areas of cells.
 *
 * An outline crosses each Delaunay edge between two labels once and stays in the triangles
 * between, so it shows no cell sides, yet every site is on its own side. Each stretch between two
 * areas is one curve, which both share exactly. Outlines never change; any thread may read them. */
#pragma once

#include "geometry/ww-mesh.h"
#include "linework/ww-curve.h"

typedef struct {
  WwCurve *curve;
  int inner, outer; /* the labels on its two sides; inner is the larger */
} WwArc;

typedef struct {
  int label;
  WwRect bounds;
  int first_link, n_links;
} WwRing;

typedef struct {
  GArray *arcs;  /* WwArc */
  GArray *rings; /* WwRing, in order of label; none for WW_NONE */

  /*< private >*/
  GArray *links;
} WwOutlines;

/* How an outline crosses from one cell to another. */
typedef struct {
  float at;        /* 0 at the inner cell's site, 1 at the outer's */
  float freedom;   /* 0 to 1: how far it may slide to smooth the line */
  float roughness; /* as in WwNode */
} WwCrossing;

typedef WwCrossing (*WwCrossingFunc) (int inner_cell, int outer_cell, gconstpointer data);

typedef struct {
  int inner, outer; /* or WW_NONE */
} WwCellPair;

/* Makes the curve of an arc from its @count nodes, each of which lies between two @cells.
 * The curve must begin and end where the nodes do. */
typedef WwCurve *(*WwArcFunc) (const WwNode *nodes, const WwCellPair *cells, int count,
                               gboolean closed, gconstpointer data);

/* Beyond the map's edge, the label is WW_NONE. @make_curve may be NULL. */
WwOutlines *ww_outlines_trace (const WwMesh *mesh, const int *labels, WwCrossingFunc func,
                               WwArcFunc make_curve, gconstpointer data);
WwOutlines *ww_outlines_ref (const WwOutlines *outlines);
void ww_outlines_unref (WwOutlines *outlines);

/* Adds the rings of @label, cut down to the window. Fill them by the non-zero rule. */
void ww_outlines_add_area (const WwOutlines *outlines, int label, const WwVisibleArea *visible,
                           WwPath *path);
gboolean ww_outlines_contain (const WwOutlines *outlines, int label, WwPoint p);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwOutlines, ww_outlines_unref)

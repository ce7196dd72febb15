/* Incremental Delaunay triangulation on a lattice of whole numbers.
 *
 * Whole coordinates make both predicates exact in 128 bits, so collinear and cocircular points
 * need no special case. Four far points enclose the rest, so there is no hull to keep either.
 *
 * Half-edge e belongs to triangle e / 3 and runs from point origin[e] to the origin of the next
 * half-edge. Triangles turn clockwise on screen. */
#pragma once

#include <glib.h>

/* Points lie between -WW_LATTICE_SIZE and 2 · WW_LATTICE_SIZE. */
#define WW_LATTICE_SIZE (1 << 26)
#define WW_N_FAR_POINTS 4

typedef struct {
  gint32 x, y;
} WwLatticePoint;

typedef struct {
  WwLatticePoint *points; /* the far points, then all others in the order given */
  int n_points;
  int *origin;
  int *twin; /* the same edge in the next triangle, or -1 between two far points */
  int n_edges;
} WwDelaunay;

static inline int
ww_edge_next (int edge)
{
  return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline int
ww_edge_previous (int edge)
{
  return edge % 3 == 0 ? edge + 2 : edge - 1;
}

/* Twice the triangle's area: positive if it turns clockwise on screen. */
static inline gint64
ww_lattice_orient (WwLatticePoint a, WwLatticePoint b, WwLatticePoint c)
{
  return (gint64) (b.x - a.x) * (c.y - a.y) - (gint64) (b.y - a.y) * (c.x - a.x);
}

/* 1, 0 or -1 as @p is inside, on or outside the circle through a clockwise triangle. */
int ww_lattice_in_circle (WwLatticePoint a, WwLatticePoint b, WwLatticePoint c, WwLatticePoint p);

void ww_delaunay_init (WwDelaunay *self);
/* A point that is already there is moved aside by a few lattice steps, within @low and @high. */
void ww_delaunay_add (WwDelaunay *self, const WwLatticePoint *points, int count, WwLatticePoint low,
                      WwLatticePoint high);
/* The triangle that holds @p, found by walking from triangle @start. */
int ww_delaunay_locate (const WwDelaunay *self, WwLatticePoint p, int start);
void ww_delaunay_clear (WwDelaunay *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwDelaunay, ww_delaunay_clear)

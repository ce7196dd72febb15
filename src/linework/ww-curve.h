/* A smooth line through nodes, with as much wiggle between them as the zoom can show.
 *
 * The wiggle is a fixed function of each node's key, so every block and zoom draws the same line.
 * A curve does not change once it is finished. */
#pragma once

#include "linework/ww-path.h"

/* The room, roughness and key describe the stretch from this node to the next. */
typedef struct {
  WwPoint at;
  float width;     /* of a ribbon */
  float room;      /* the line stays closer than this to the straight way */
  float roughness; /* its largest wiggle, as a share of its length */
  guint32 key;
  float swing;        /* the tangent of the angle by which the line crosses its own course here */
  gboolean backwards; /* The stretch is that of another curve with this key, run the other way. */
} WwNode;

typedef struct {
  int n_nodes;
  WwNode *nodes; /* a closed curve repeats its first node at the end */
  gboolean closed;
  WwRect bounds;

  /*< private >*/
  float persistence;
  float *along;
  WwRect *chunks;
} WwCurve;

/* What is being drawn. */
typedef struct {
  WwRect rect;
  float pixel; /* map units */
} WwVisibleArea;

typedef struct {
  WwPoint at;
  float width;
  float along; /* distance from the start, by the straight ways */
} WwVertex;

/* In map units. A line with no gap is solid. */
typedef struct {
  float dash, gap;
  float start; /* of the first dash, along the curve */
} WwDashPattern;

/* Copies two or more @nodes. Each finer wiggle is @persistence times the last. */
WwCurve *ww_curve_new (const WwNode *nodes, int count, gboolean closed, float persistence);
void ww_curve_free (WwCurve *curve);

/* From @p to the nearest of the straight ways between its nodes. */
float ww_curve_get_distance (const WwCurve *curve, WwPoint p);

/* Appends WwVertex to @vertices. Outside the window the line is cut short, in a way that changes
 * no fill within it. */
void ww_curve_flatten (const WwCurve *curve, const WwVisibleArea *visible, GArray *vertices);
/* Adds the parts in the window, as dashes of @dash map units with @gap between if @gap is not 0. */
void ww_curve_add_line (const WwCurve *curve, const WwVisibleArea *visible, float dash, float gap,
                        WwPath *path);
void ww_curve_add_dashes (const WwCurve *curve, const WwVisibleArea *visible, WwDashPattern pattern,
                          WwPath *path);
/* Adds the parts in the window as closed ribbons, @widening times as wide as the nodes say. */
void ww_curve_add_ribbon (const WwCurve *curve, const WwVisibleArea *visible, float widening,
                          WwPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwCurve, ww_curve_free)

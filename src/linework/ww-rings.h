/* A set of polygons that may overlap, such as the waters of a town or the floors of a dungeon, and
 * the area that they cover together. Once all are added, any thread may ask. */
#pragma once

#include "linework/ww-path.h"

/* Polygons that reach no further into each other than this, in map units, only touch. */
#define WW_RINGS_TOLERANCE 0.1f

typedef struct WwRings WwRings;

typedef void (*WwOverlapFunc) (int ring, int other, gpointer data);

WwRings *ww_rings_new (void);
void ww_rings_free (WwRings *rings);

/* Takes an array of three or more WwPoint, and turns it clockwise. Returns its index. */
int ww_rings_take (WwRings *rings, GArray *ring);
int ww_rings_count (const WwRings *rings);
const GArray *ww_rings_get (const WwRings *rings, int index);
/* The indices of those whose bounds overlap @area, as an array of int. */
GArray *ww_rings_list (const WwRings *rings, WwRect area);

/* The last that holds @p, or WW_NONE. */
int ww_rings_find (const WwRings *rings, WwPoint p);
/* Whether any holds @p, or comes within @distance of it. */
gboolean ww_rings_are_near (const WwRings *rings, WwPoint p, float distance);
/* Adds the rings that may show in @area, to be filled. */
void ww_rings_add_area (const WwRings *rings, WwRect area, WwPath *path);

/* The edges that lie inside no other ring. Where two rings only touch, their edges stay. @func,
 * which may be NULL, is told of rings that overlap. Rings that are tangled beyond all reason are
 * left unmerged. */
WwPath *ww_rings_trace_outline (const WwRings *rings, WwOverlapFunc func, gpointer data);
/* Adds the stretches of a line that are @inside the rings, or else those that are outside them. */
void ww_rings_cut_line (const WwRings *rings, const WwPoint *points, int count, gboolean inside,
                        WwPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRings, ww_rings_free)

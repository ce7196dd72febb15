/* Rivers and roads as the cells of a grid that they run through. */
#pragma once

#include "linework/ww-linework.h"

typedef struct {
  WwTableKind table;
  int id;
  float rank;      /* as in WwCourse */
  GArray *numbers; /* of the cells */
  WwPoint start, end;
  gboolean enters, leaves; /* Its start, or its end, is at the edge of the map. */
  /* The fog has cut it. It only touches the side of its first cell, or of its last. */
  gboolean is_cut_above, is_cut_below;
} WwWay;

typedef void (*WwWayFunc) (const WwWay *way, int number, gpointer data);

/* All of these return an array of WwWay, which frees their numbers with itself. */
GArray *ww_ways_new (void);
/* @linework is the map's, or NULL. @func may be NULL too. It is called for each cell that a way
 * touches, even one that it leaves again at once and so does not list. */
GArray *ww_trace_ways (const WwMap *map, WwLinework *linework, const WwGrid *grid, WwWayFunc func,
                       gpointer data);
/* Those of @table among what ww_ways_pack() gave. A way that is damaged, or that was packed for
 * another grid, is left out. */
GArray *ww_ways_unpack (GBytes *bytes, const WwGrid *grid, WwTableKind table);

GBytes *ww_ways_pack (const GArray *ways, const WwGrid *grid);

/* Straight-sided figures in map units, ready for a painter. */
#pragma once

#include "geometry/ww-point.h"

typedef struct {
  GArray *points; /* WwPoint */
  GArray *ends;   /* int: one past the last point of each figure */
} WwPath;

typedef struct {
  WwPoint centre;
  float radius;
} WwDisc;

WwPath *ww_path_new (void);
void ww_path_free (WwPath *path);
void ww_path_clear (WwPath *path);

void ww_path_add (WwPath *path, WwPoint p);
/* Ends the figure, if one has been begun. */
void ww_path_end (WwPath *path);
/* With @close, the first point is repeated, so that a stroke goes all the way round. */
void ww_path_add_figure (WwPath *path, const WwPoint *points, int count, gboolean close);
/* The outline of a line that is @breadth across. */
void ww_path_add_band (WwPath *path, const WwPoint *points, int count, float breadth);
void ww_path_add_rect (WwPath *path, WwRect rect);
void ww_path_add_circle (WwPath *path, WwPoint centre, float radius);
/* Goes on with the figure that has been begun, which ends at @from, or else begins one there. */
void ww_path_add_segment (WwPath *path, WwPoint from, WwPoint to);
/* Adds the part of a polygon that lies in @area, to be filled. */
void ww_path_add_clipped (WwPath *path, const WwPoint *corners, int count, WwRect area);

static inline int
ww_path_count_figures (const WwPath *path)
{
  return (int) path->ends->len;
}

const WwPoint *ww_path_get_figure (const WwPath *path, int index, int *count);
/* The stretches of its lines that lie in none of an array of WwDisc. */
WwPath *ww_path_copy_outside (const WwPath *path, const GArray *discs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPath, ww_path_free)

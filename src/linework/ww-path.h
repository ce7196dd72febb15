/* Straight-sided figures in map units, ready for a painter. */
#pragma once

#include "geometry/ww-point.h"

typedef struct {
  GArray *points; /* WwPoint */
  GArray *ends;   /* int: one past the last point of each figure */
} WwPath;

WwPath *ww_path_new (void);
void ww_path_free (WwPath *path);
void ww_path_clear (WwPath *path);

void ww_path_add (WwPath *path, WwPoint p);
/* Ends the figure, if one has been begun. */
void ww_path_end (WwPath *path);
/* With @close, the first point is repeated, so that a stroke goes all the way round. */
void ww_path_add_figure (WwPath *path, const WwPoint *points, int count, gboolean close);
void ww_path_add_rect (WwPath *path, WwRect rect);
void ww_path_add_circle (WwPath *path, WwPoint centre, float radius);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPath, ww_path_free)

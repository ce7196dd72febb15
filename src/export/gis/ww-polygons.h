/* Outlines as polygons with holes. */
#pragma once

#include "linework/ww-outline.h"

typedef struct {
  const WwPoint *points; /* The first is not repeated. */
  int count;
  WwRect bounds;
  double area; /* as ww_polygon_area() gives it */
  int parent;  /* the ring right around it, or WW_NONE */
  int depth;   /* even for the outside of a polygon, and odd for a hole in its parent */
} WwNestedRing;

typedef struct {
  WwPath *path;
  GArray *rings; /* WwNestedRing, the largest first */
} WwPolygons;

WwPolygons *ww_polygons_new (const WwOutlines *outlines, int label, const WwVisibleArea *visible);
void ww_polygons_free (WwPolygons *polygons);

static inline const WwNestedRing *
ww_polygons_at (const WwPolygons *polygons, guint index)
{
  return &g_array_index (polygons->rings, WwNestedRing, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPolygons, ww_polygons_free)

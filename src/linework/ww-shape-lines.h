/* The shapes of a map that are no structures, as curves, with an index of where they lie. Counted
 * by reference. */
#pragma once

#include "linework/ww-curve.h"
#include "model/ww-shape.h"
#include "model/ww-table.h"

typedef struct {
  const WwShape *shape;
  WwCurve *curve;
} WwShapeLine;

typedef struct WwShapeLines WwShapeLines;

WwShapeLines *ww_shape_lines_new (const WwTable *shapes);
WwShapeLines *ww_shape_lines_ref (WwShapeLines *lines);
void ww_shape_lines_unref (WwShapeLines *lines);

/* The WwShapeLine whose bounds overlap @area, lowest first. They belong to @lines. */
GPtrArray *ww_shape_lines_find (const WwShapeLines *lines, WwRect area);

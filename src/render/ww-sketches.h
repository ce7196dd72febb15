/* Hand-drawn signs for what the land is like. Each stands on its origin and is about 1 wide. */
#pragma once

#include "render/ww-drawing.h"
#include "render/ww-style.h"

#define WW_N_SKETCH_VARIANTS 12
#define WW_N_SKETCH_BANDS 6

typedef enum {
  WW_SKETCH_NONE,
  WW_SKETCH_MOUNTAIN,
  WW_SKETCH_VOLCANO,
  WW_SKETCH_HILL,
  WW_SKETCH_MESA,
  WW_SKETCH_BROADLEAF,
  WW_SKETCH_CONIFER,
  WW_SKETCH_PALM,
  WW_SKETCH_ACACIA,
  WW_SKETCH_MARSH,
  WW_SKETCH_GRASS,
  WW_SKETCH_DUNE,
  WW_N_SKETCH_KINDS,
} WwSketchKind;

typedef struct {
  WwDrawing *drawing;
  WwRect bands[WW_N_SKETCH_BANDS]; /* together they cover it; some may be empty */
} WwSketch;

/* It lasts for ever. Any thread may ask. */
const WwSketch *ww_sketch_get (const WwStyle *style, WwSketchKind kind, guint variant);

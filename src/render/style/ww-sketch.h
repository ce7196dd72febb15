/* What the drawings of terrain symbols are made with. The light comes from the left, so the right
 * side of everything is shaded. */
#pragma once

#include "base/ww-random.h"
#include "render/style/ww-terrain-symbols.h"

typedef struct {
  WwDrawing *drawing;
  WwPath *path; /* what is being traced */
  WwRandom random;
  const WwStyle *style;
} WwSketch;

typedef void (*WwSketchFunc) (WwSketch *sketch);

/* By kind. Where those for a pointed pen have NULL, those in line and tone serve. */
extern const WwSketchFunc ww_toned_sketches[WW_N_SYMBOL_KINDS];
extern const WwSketchFunc ww_pen_sketches[WW_N_SYMBOL_KINDS];

static inline float
ww_sketch_vary (WwSketch *sketch, float low, float high)
{
  return ww_random_range (&sketch->random, low, high);
}

/* Fills the path, and keeps it to be outlined. */
static inline void
ww_sketch_fill (WwSketch *sketch, WwColor color, float opacity)
{
  ww_path_end (sketch->path);
  ww_drawing_fill (sketch->drawing, sketch->path, (WwInk){ color, opacity });
}

/* Strokes the path with the style's ink, and clears it. */
static inline void
ww_sketch_stroke (WwSketch *sketch, float width, float opacity)
{
  ww_path_end (sketch->path);
  ww_drawing_stroke (sketch->drawing, sketch->path,
                     (WwInk){ sketch->style->ink, sketch->style->is_two_tone ? 1 : opacity },
                     width);
  ww_path_clear (sketch->path);
}

/* A line that is being drawn, freely with a drag or point by point with clicks. */
#pragma once

#include "app/canvas/ww-tool.h"
#include "model/ww-shape.h"

typedef WwPoint (*WwSnapFunc) (WwTool *tool, WwPoint p);

typedef struct {
  GArray *points; /* so far */
  GArray *stroke; /* of the press that is under way; the tool adds to it */
} WwSketch;

void ww_sketch_init (WwSketch *sketch);
void ww_sketch_clear (WwSketch *sketch);
/* Forgets what has been drawn. */
void ww_sketch_reset (WwSketch *sketch);
gboolean ww_sketch_is_empty (const WwSketch *sketch);
/* Whether the stroke is a drag, and not a click. */
gboolean ww_sketch_has_moved (const WwSketch *sketch, WwTool *tool);

/* Ends the stroke. If that ends the line too, this gives its points to @shape, starts afresh and
 * returns TRUE. @snap moves the clicks, and the ends of a drag. */
gboolean ww_sketch_release (WwSketch *sketch, WwTool *tool, WwSnapFunc snap, WwShape *shape);
/* Draws it as far as the pointer, as @shape would run, to which it gives those points. */
void ww_sketch_draw (const WwSketch *sketch, WwTool *tool, WwShape *shape, GtkSnapshot *snapshot);

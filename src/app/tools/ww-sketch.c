#include "app/tools/ww-sketch.h"

#include "app/tools/ww-tool-helpers.h"
#include "geometry/ww-polygon.h"

/* These are in widget units. */
#define SAME_POINT 7.f
#define HAND_SHAKE 2.5f

typedef enum {
  GOES_ON,
  ENDS,
  CLOSES,
} Outcome;

void
ww_sketch_init (WwSketch *sketch)
{
  *sketch = (WwSketch){ ww_points_new (), ww_points_new () };
}

void
ww_sketch_clear (WwSketch *sketch)
{
  g_clear_pointer (&sketch->points, g_array_unref);
  g_clear_pointer (&sketch->stroke, g_array_unref);
}

void
ww_sketch_reset (WwSketch *sketch)
{
  g_array_set_size (sketch->points, 0);
  g_array_set_size (sketch->stroke, 0);
}

gboolean
ww_sketch_is_empty (const WwSketch *sketch)
{
  return sketch->points->len == 0 && sketch->stroke->len == 0;
}

gboolean
ww_sketch_has_moved (const WwSketch *sketch, WwTool *tool)
{
  for (guint i = 1; i < sketch->stroke->len; i++)
    if (ww_point_distance (ww_points_at (sketch->stroke, 0), ww_points_at (sketch->stroke, i)) >
        ww_tool_measure (tool, SAME_POINT))
      return TRUE;
  return FALSE;
}

static gboolean
is_near_point (const WwSketch *sketch, WwTool *tool, guint index, WwPoint p)
{
  return index < sketch->points->len && ww_point_distance (ww_points_at (sketch->points, index),
                                                           p) < ww_tool_measure (tool, SAME_POINT);
}

/* A second click on the last point ends the line, and one on the first closes it. */
static Outcome
add_click (WwSketch *sketch, WwTool *tool, WwPoint p)
{
  if (is_near_point (sketch, tool, sketch->points->len - 1, p))
    return ENDS;
  if (sketch->points->len > 2 && is_near_point (sketch, tool, 0, p))
    return CLOSES;
  ww_points_add (sketch->points, p);
  return GOES_ON;
}

/* A drag by itself is the whole line. After clicks, it is one more stretch. */
static Outcome
add_stroke (WwSketch *sketch, WwTool *tool, WwSnapFunc snap)
{
  g_autoptr (GArray) kept =
      ww_line_simplify (WW_POINTS (sketch->stroke), ww_tool_measure (tool, HAND_SHAKE));
  WwPoint *first = (WwPoint *) kept->data, *last = first + kept->len - 1;
  gboolean is_whole = sketch->points->len == 0;

  *first = snap (tool, *first);
  *last = snap (tool, *last);

  gboolean is_loop = is_whole && kept->len > 3 &&
                     ww_point_distance (*first, *last) < 2 * ww_tool_measure (tool, SAME_POINT);

  g_array_append_vals (sketch->points, first, kept->len - is_loop);
  if (is_loop)
    return CLOSES;
  return is_whole ? ENDS : GOES_ON;
}

gboolean
ww_sketch_release (WwSketch *sketch, WwTool *tool, WwSnapFunc snap, WwShape *shape)
{
  g_return_val_if_fail (sketch->stroke->len > 0 && WW_IS_TOOL (tool) && shape != NULL, FALSE);

  gboolean is_drag = ww_sketch_has_moved (sketch, tool);
  Outcome outcome = is_drag
                        ? add_stroke (sketch, tool, snap)
                        : add_click (sketch, tool, snap (tool, ww_points_at (sketch->stroke, 0)));
  int count = 0;

  if (outcome != GOES_ON) {
    shape->closed |= outcome == CLOSES;
    ww_shape_set_points (shape, WW_POINTS (sketch->points));
    if (is_drag)
      ww_shape_hug_line (shape, WW_POINTS (sketch->stroke), ww_tool_measure (tool, 2 * HAND_SHAKE));
    ww_shape_get_points (shape, &count);
  }
  g_array_set_size (sketch->stroke, 0);
  /* More points can still be added to one that has too few. */
  if (count < ww_shape_count_least_points (shape))
    return FALSE;
  ww_sketch_reset (sketch);
  return TRUE;
}

void
ww_sketch_draw (const WwSketch *sketch, WwTool *tool, WwShape *shape, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_TOOL (tool) && shape != NULL);

  g_autoptr (GArray) points = g_array_append_vals (g_array_copy (sketch->points),
                                                   sketch->stroke->data, sketch->stroke->len);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint pointer;

  if (sketch->stroke->len == 0 && ww_tool_get_pointer (tool, &pointer))
    ww_points_add (points, pointer);
  ww_shape_set_points (shape, WW_POINTS (points));

  g_autoptr (GArray) line = ww_shape_trace (shape);

  ww_path_add_figure (path, WW_POINTS (line), FALSE);
  for (guint i = 0; i < sketch->points->len; i++)
    ww_path_add_circle (path, ww_points_at (sketch->points, i), ww_tool_measure (tool, 3));
  ww_tool_outline (tool, snapshot, path);
}

#include "linework/ww-shape-lines.h"

#include "geometry/ww-box-index.h"

#define BUCKET_SIDE 128.f /* map units */
#define ROUNDING 0.1f     /* how far a curve may stand off a piece of its trace, by its length */

struct WwShapeLines {
  WwTable *shapes;
  GArray *lines; /* WwShapeLine, lowest first */
  WwBoxIndex *index;
};

/* NULL if it has fewer than two points. */
static WwCurve *
to_curve (const WwShape *shape)
{
  g_autoptr (GArray) trace = ww_shape_trace (shape);
  const WwPoint *points = (const WwPoint *) trace->data;
  int count = (int) trace->len;

  if (count < 2)
    return NULL;

  g_autofree WwNode *nodes = g_new0 (WwNode, count);

  for (int i = 0; i < count; i++) {
    nodes[i].at = points[i];
    if (shape->smooth && i + 1 < count)
      nodes[i].room = ROUNDING * ww_point_distance (points[i], points[i + 1]);
  }
  return ww_curve_new (nodes, count, shape->closed && count > 3, 0);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const WwShape *left = ((const WwShapeLine *) a)->shape, *right = ((const WwShapeLine *) b)->shape;

  return left->order != right->order ? WW_COMPARE (left->order, right->order)
                                     : WW_COMPARE (left->entity.id, right->entity.id);
}

static void
line_clear (gpointer line)
{
  ww_curve_free (((WwShapeLine *) line)->curve);
}

WwShapeLines *
ww_shape_lines_new (const WwTable *shapes)
{
  g_return_val_if_fail (shapes != NULL, NULL);

  WwShapeLines *lines = g_atomic_rc_box_new (WwShapeLines);

  *lines = (WwShapeLines){ .shapes = ww_table_ref (shapes),
                           .lines = g_array_new (FALSE, FALSE, sizeof (WwShapeLine)),
                           .index = ww_box_index_new (BUCKET_SIDE) };
  g_array_set_clear_func (lines->lines, line_clear);
  for (int row = 0; row < ww_table_count (shapes); row++) {
    const WwShape *shape = ww_table_at (shapes, row);
    WwShapeLine line = { shape, ww_shape_is_structure (shape) ? NULL : to_curve (shape) };

    if (line.curve != NULL)
      g_array_append_val (lines->lines, line);
  }
  g_array_sort (lines->lines, compare_lines);
  for (guint i = 0; i < lines->lines->len; i++)
    ww_box_index_add (lines->index, g_array_index (lines->lines, WwShapeLine, i).curve->bounds,
                      (int) i);
  return lines;
}

WwShapeLines *
ww_shape_lines_ref (WwShapeLines *lines)
{
  return g_atomic_rc_box_acquire (lines);
}

static void
lines_clear (gpointer data)
{
  WwShapeLines *lines = data;

  ww_box_index_free (lines->index);
  g_array_unref (lines->lines);
  ww_table_unref (lines->shapes);
}

void
ww_shape_lines_unref (WwShapeLines *lines)
{
  g_atomic_rc_box_release_full (lines, lines_clear);
}

GPtrArray *
ww_shape_lines_find (const WwShapeLines *lines, WwRect area)
{
  g_return_val_if_fail (lines != NULL, NULL);

  g_autoptr (GArray) indices = ww_box_index_list (lines->index, area);
  GPtrArray *found = g_ptr_array_sized_new (indices->len);

  for (guint i = 0; i < indices->len; i++)
    g_ptr_array_add (found,
                     &g_array_index (lines->lines, WwShapeLine, g_array_index (indices, int, i)));
  return found;
}

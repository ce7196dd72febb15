#include "linework/ww-hatching.h"

/* Where the edge of a figure crosses a line of the hatching. */
typedef struct {
  int line;
  int winding;
  float along;
} Crossing;

/* In the result, x runs along the hatching and y counts its lines. */
static WwPoint
to_hatching (WwPoint p, WwPoint way, float step)
{
  return (WwPoint){ ww_vector_dot (p, way), ww_vector_cross (way, p) / step };
}

static void
add_crossings (WwPoint from, WwPoint to, float first, float last, GArray *crossings)
{
  int top = (int) ceilf (ww_clamp (ww_min (from.y, to.y), first, last)),
      bottom = (int) ceilf (ww_clamp (ww_max (from.y, to.y), first, last));

  for (int line = top; line < bottom; line++) {
    Crossing crossing = { .line = line,
                          .winding = to.y > from.y ? 1 : -1,
                          .along =
                              ww_lerp (from.x, to.x, ((float) line - from.y) / (to.y - from.y)) };

    g_array_append_val (crossings, crossing);
  }
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  const Crossing *left = a, *right = b;

  if (left->line != right->line)
    return WW_COMPARE (left->line, right->line);
  return WW_COMPARE (left->along, right->along);
}

void
ww_path_add_hatching (WwPath *lines, const WwPath *area, WwPoint way, float step, WwRect visible)
{
  g_return_if_fail (lines != NULL && area != NULL && step > 0);

  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  float middle = to_hatching (ww_rect_centre (visible), way, step).y,
        reach = ww_length (visible.x1 - visible.x0, visible.y1 - visible.y0) / (2 * step);
  int winding = 0;

  for (int figure = 0, count; figure < ww_path_count_figures (area); figure++) {
    const WwPoint *points = ww_path_get_figure (area, figure, &count);

    for (int i = 0; i < count; i++)
      add_crossings (to_hatching (points[i], way, step),
                     to_hatching (points[i + 1 < count ? i + 1 : 0], way, step), middle - reach,
                     middle + reach, crossings);
  }
  g_array_sort (crossings, compare_crossings);
  for (guint i = 0; i < crossings->len; i++) {
    const Crossing *crossing = &g_array_index (crossings, Crossing, i);
    float across = (float) crossing->line * step;
    gboolean was_outside = winding == 0;

    winding += crossing->winding;
    if (was_outside || winding == 0)
      ww_path_add (lines, (WwPoint){ crossing->along * way.x - across * way.y,
                                     crossing->along * way.y + across * way.x });
    if (winding == 0)
      ww_path_end (lines);
  }
}

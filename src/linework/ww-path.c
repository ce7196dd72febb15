#include "linework/ww-path.h"

#define CIRCLE_CORNERS 32

WwPath *
ww_path_new (void)
{
  WwPath *path = g_new (WwPath, 1);

  path->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  path->ends = g_array_new (FALSE, FALSE, sizeof (int));
  return path;
}

void
ww_path_free (WwPath *path)
{
  g_array_unref (path->points);
  g_array_unref (path->ends);
  g_free (path);
}

void
ww_path_clear (WwPath *path)
{
  g_array_set_size (path->points, 0);
  g_array_set_size (path->ends, 0);
}

void
ww_path_add (WwPath *path, WwPoint p)
{
  g_array_append_val (path->points, p);
}

void
ww_path_end (WwPath *path)
{
  int end = (int) path->points->len;

  if (end > (path->ends->len > 0 ? g_array_index (path->ends, int, path->ends->len - 1) : 0))
    g_array_append_val (path->ends, end);
}

void
ww_path_add_figure (WwPath *path, const WwPoint *points, int count, gboolean close)
{
  g_array_append_vals (path->points, points, count);
  if (close && count > 0)
    ww_path_add (path, points[0]);
  ww_path_end (path);
}

void
ww_path_add_rect (WwPath *path, WwRect rect)
{
  WwPoint corners[] = {
    { rect.x0, rect.y0 }, { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 }
  };

  ww_path_add_figure (path, corners, 4, TRUE);
}

void
ww_path_add_circle (WwPath *path, WwPoint centre, float radius)
{
  for (int i = 0; i <= CIRCLE_CORNERS; i++) {
    float angle = WW_TAU * (float) i / CIRCLE_CORNERS;

    ww_path_add (
        path, (WwPoint){ centre.x + radius * ww_cos (angle), centre.y + radius * ww_sin (angle) });
  }
  ww_path_end (path);
}

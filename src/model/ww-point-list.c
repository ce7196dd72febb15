#include "model/ww-point-list.h"

#include "model/ww-region-grid.h"

const WwPoint *
ww_point_list_get (GBytes *list, int *count)
{
  gsize size = 0;
  const WwPoint *points = list != NULL ? g_bytes_get_data (list, &size) : NULL;

  *count = (int) (size / sizeof *points);
  return points;
}

void
ww_point_list_set (GBytes **list, const WwPoint *points, int count)
{
  GBytes *old = *list;

  *list = count > 0 ? g_bytes_new (points, count * sizeof *points) : NULL;
  g_bytes_unref (old);
}

void
ww_point_list_transform (GBytes **list, WwPoint (*func) (WwPoint p, gconstpointer data),
                         gconstpointer data)
{
  int count;
  const WwPoint *old = ww_point_list_get (*list, &count);
  g_autofree WwPoint *points = g_new (WwPoint, count);

  for (int i = 0; i < count; i++) {
    WwPoint p = func (old[i], data);

    points[i] = (WwPoint){ (float) ww_limit_coordinate (p.x), (float) ww_limit_coordinate (p.y) };
  }
  ww_point_list_set (list, points, count);
}

static WwPoint
shift_point (WwPoint p, gconstpointer data)
{
  const WwPoint *shift = data;

  return (WwPoint){ p.x + shift->x, p.y + shift->y };
}

void
ww_point_list_shift (GBytes **list, WwPoint shift)
{
  ww_point_list_transform (list, shift_point, &shift);
}

#include "model/ww-zones.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"

#define BUCKETS 16 /* across the map */

typedef struct {
  const WwShape *shape;
  GArray *outline;
} Zone;

struct WwZones {
  GArray *zones;
  WwBoxIndex *boxes;
};

static void
zone_clear (gpointer zone)
{
  g_array_unref (((Zone *) zone)->outline);
}

WwZones *
ww_zones_new (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwZones *zones = g_new (WwZones, 1);

  zones->zones = g_array_new (FALSE, FALSE, sizeof (Zone));
  zones->boxes = ww_box_index_new ((float) map->info->width / BUCKETS);
  g_array_set_clear_func (zones->zones, zone_clear);
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    if (shape->kind != WW_SHAPE_ZONE || !shape->closed)
      continue;
    ww_box_index_add (zones->boxes, ww_shape_get_bounds (shape), (int) zones->zones->len);
    g_array_append_vals (zones->zones, &(Zone){ shape, ww_shape_trace (shape) }, 1);
  }
  return zones;
}

void
ww_zones_free (WwZones *zones)
{
  ww_box_index_free (zones->boxes);
  g_array_unref (zones->zones);
  g_free (zones);
}

GPtrArray *
ww_zones_list_at (const WwZones *zones, WwPoint p)
{
  g_return_val_if_fail (zones != NULL, NULL);

  g_autoptr (GArray) near = ww_box_index_list (zones->boxes, ww_rect_around (p, 0));
  GPtrArray *shapes = g_ptr_array_new ();

  for (guint i = 0; i < near->len; i++) {
    const Zone *zone = &g_array_index (zones->zones, Zone, g_array_index (near, int, i));

    if (ww_polygon_contains ((const WwPoint *) zone->outline->data, (int) zone->outline->len, p))
      g_ptr_array_add (shapes, (gpointer) zone->shape);
  }
  return shapes;
}

#include "app/canvas/ww-overlay.h"

/* The part of the widget that shows @extent, in whole units. Returns FALSE if there is none. */
static gboolean
find_bounds (const WwCamera *camera, WwRect extent, graphene_rect_t *bounds)
{
  graphene_point_t from = ww_camera_to_widget (camera, (WwPoint){ extent.x0, extent.y0 }),
                   to = ww_camera_to_widget (camera, (WwPoint){ extent.x1, extent.y1 });

  if (ww_rect_is_empty (extent) ||
      !graphene_rect_intersection (
          &GRAPHENE_RECT_INIT (from.x, from.y, to.x - from.x, to.y - from.y),
          &GRAPHENE_RECT_INIT (0, 0, (float) camera->width, (float) camera->height), bounds))
    return FALSE;
  graphene_rect_round_extents (bounds, bounds);
  return TRUE;
}

static WwViewport
get_viewport (const WwCamera *camera, const graphene_rect_t *bounds, int density)
{
  return (WwViewport){ .scale = camera->zoom * density,
                       .density = density,
                       .x = (int) rint ((bounds->origin.x - camera->x) * density),
                       .y = (int) rint ((bounds->origin.y - camera->y) * density),
                       .width = (int) bounds->size.width * density,
                       .height = (int) bounds->size.height * density };
}

WwPainter *
ww_overlay_begin_painting (const WwCamera *camera, GtkSnapshot *snapshot, WwRect extent)
{
  graphene_rect_t bounds;

  if (!find_bounds (camera, extent, &bounds))
    return NULL;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  WwViewport viewport = get_viewport (camera, &bounds, 1);

  cairo_translate (cr, bounds.origin.x, bounds.origin.y);
  return ww_cairo_painter_take (cr, &viewport);
}

/* A path can be a whole coast, which cairo would take longer to stroke than a frame may. So it is
 * painted on pixels, by our own rasteriser. */
void
ww_overlay_draw_path (const WwCamera *camera, GtkSnapshot *snapshot, const WwPath *path, WwInk ink,
                      float width, gboolean rimmed)
{
  WwRect extent = WW_RECT_EMPTY;
  graphene_rect_t bounds;

  for (guint i = 0; i < path->points->len; i++)
    extent = ww_rect_include (extent, g_array_index (path->points, WwPoint, i));
  if (!find_bounds (camera, ww_rect_grow (extent, (width / 2 + 3) / (float) camera->zoom), &bounds))
    return;

  WwViewport viewport = get_viewport (camera, &bounds, camera->density);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport.width, viewport.height);
  WwPainter *painter = ww_cairo_painter_new (image, &viewport);

  if (rimmed)
    painter->klass->stroke (painter, path, (WwInk){ 0x101820, 0.55f }, width + 2);
  painter->klass->stroke (painter, path, ink, width);
  ww_painter_free (painter);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_surface_set_device_scale (image, camera->density, camera->density);
  cairo_set_source_surface (cr, image, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

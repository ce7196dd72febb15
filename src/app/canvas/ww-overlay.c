#include "app/canvas/ww-overlay.h"

WwPainter *
ww_overlay_begin_painting (const WwCamera *camera, GtkSnapshot *snapshot, WwRect extent)
{
  graphene_rect_t bounds;
  graphene_point_t from = ww_camera_to_widget (camera, (WwPoint){ extent.x0, extent.y0 }),
                   to = ww_camera_to_widget (camera, (WwPoint){ extent.x1, extent.y1 });

  if (ww_rect_is_empty (extent) ||
      !graphene_rect_intersection (
          &GRAPHENE_RECT_INIT (from.x, from.y, to.x - from.x, to.y - from.y),
          &GRAPHENE_RECT_INIT (0, 0, (float) camera->width, (float) camera->height), &bounds))
    return NULL;
  graphene_rect_round_extents (&bounds, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_translate (cr, bounds.origin.x, bounds.origin.y);

  WwViewport viewport = { .scale = camera->zoom,
                          .density = 1,
                          .x = (int) rint (bounds.origin.x - camera->x),
                          .y = (int) rint (bounds.origin.y - camera->y),
                          .width = (int) bounds.size.width,
                          .height = (int) bounds.size.height };
  return ww_cairo_painter_take (cr, &viewport);
}

void
ww_overlay_draw_path (const WwCamera *camera, GtkSnapshot *snapshot, const WwPath *path, WwInk ink,
                      float width, gboolean rimmed)
{
  WwRect extent = WW_RECT_EMPTY;

  for (guint i = 0; i < path->points->len; i++)
    extent = ww_rect_include (extent, g_array_index (path->points, WwPoint, i));

  g_autoptr (WwPainter) painter = ww_overlay_begin_painting (
      camera, snapshot, ww_rect_grow (extent, (width / 2 + 3) / (float) camera->zoom));

  if (painter == NULL)
    return;

  if (rimmed)
    painter->klass->stroke (painter, path, (WwInk){ 0x101820, 0.55f }, width + 2);
  painter->klass->stroke (painter, path, ink, width);
}

#include "render/ww-thumbnail.h"

#include "render/ww-render.h"

#define FADING 0.62f

static void
fade_all_but (const WwScene *scene, WwTableKind kind, int id, const WwViewport *viewport,
              cairo_surface_t *surface)
{
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, viewport);
  g_autoptr (WwPath) area = ww_path_new (), all = ww_path_new ();
  WwVisibleArea visible = ww_viewport_get_visible_area (viewport, 2);

  ww_outlines_add_area (ww_linework_get_borders (scene->linework, kind), id, &visible, area);
  ww_path_add_rect (all, visible.rect);
  painter->klass->begin_clip (painter, area, TRUE);
  painter->klass->fill (painter, all, (WwInk){ scene->style->plate.color, FADING });
  painter->klass->end_clip (painter);
}

cairo_surface_t *
ww_render_thumbnail (const WwScene *scene, WwRect rect, int width, int height, double density,
                     WwTableKind kind, int id)
{
  g_return_val_if_fail (scene != NULL, NULL);

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  double scale = MIN (width / (rect.x1 - rect.x0 + 1e-3), height / (rect.y1 - rect.y0 + 1e-3));
  WwViewport viewport = { .scale = scale,
                          .density = density,
                          .x = (int) rint (((rect.x0 + rect.x1) * scale - width) / 2),
                          .y = (int) rint (((rect.y0 + rect.y1) * scale - height) / 2),
                          .width = width,
                          .height = height };

  ww_render (scene, NULL, &viewport, surface);
  if (id != WW_NONE && ww_map_get_terrain (scene->map) != NULL)
    fade_all_but (scene, kind, id, &viewport, surface);
  return surface;
}

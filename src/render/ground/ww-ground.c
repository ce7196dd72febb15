#include "render/ground/ww-ground.h"

#include "render/ground/ww-parchment.h"
#include "render/ground/ww-shading.h"
#include "render/ground/ww-watercolour.h"

gboolean
ww_ground_is_bare (const WwScene *scene)
{
  return (scene->style->is_vector || scene->hex_crawl != NULL) &&
         scene->projection == WW_PROJECTION_FLAT && scene->tile_scene == NULL;
}

/* Whether the style has washes, and they can show what the layers ask for. */
static gboolean
shows_washes (const WwScene *scene)
{
  return scene->style->medium == WW_MEDIUM_WASHES && ww_scene_has_terrain_symbols (scene) &&
         ww_view_get_ramp (scene->map->view) == NULL &&
         !ww_view_shows (scene->map->view, WW_LAYER_LANDFORM);
}

static void
draw_paper (const WwScene *scene, const WwViewport *viewport, cairo_surface_t *surface)
{
  for (int y = 0; y < viewport->height; y++) {
    guint32 *pixels = ww_surface_row (surface, y);

    for (int x = 0; x < viewport->width; x++)
      pixels[x] = 0xff000000 | scene->style->paper;
  }
}

static void
draw_terrain (const WwScene *scene, const WwViewport *viewport, const WwPath *land,
              cairo_surface_t *surface)
{
  g_autoptr (cairo_surface_t) mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, viewport->width, viewport->height);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (mask, viewport);

  painter->klass->fill (painter, land, (WwInk){ 0, 1 });
  if (shows_washes (scene))
    WW_PICK_LANES (ww_watercolour_draw) (scene, viewport, mask, surface);
  else
    WW_PICK_LANES (ww_shade_terrain) (scene, viewport, mask, surface);
  WW_PICK_LANES (ww_parchment_add_ripples) (scene, viewport, mask, surface);
}

void
ww_ground_draw (const WwScene *scene, const WwViewport *viewport, const WwPath *land,
                cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  switch (ww_ground_is_bare (scene) ? WW_GROUND_BLANK : scene->map->ground.kind) {
  case WW_GROUND_TERRAIN:
    draw_terrain (scene, viewport, land, surface);
    break;
  case WW_GROUND_TILES:
    ww_tile_scene_draw (scene->tile_scene, viewport, ww_surface_row (surface, 0),
                        cairo_image_surface_get_stride (surface) / (int) sizeof (guint32));
    break;
  case WW_N_GROUNDS:
    g_assert_not_reached ();
  case WW_GROUND_BLANK:
  case WW_GROUND_PLAN:
    draw_paper (scene, viewport, surface);
    break;
  }
  if (scene->tile_scene == NULL && !shows_washes (scene))
    WW_PICK_LANES (ww_parchment_add_grain) (scene, viewport, surface);
  if (scene->picture != NULL)
    ww_mipmap_draw (scene->picture, scene->map->picture, viewport, surface);
  cairo_surface_mark_dirty (surface);
}

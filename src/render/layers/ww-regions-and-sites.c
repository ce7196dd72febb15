#include "render/layers/ww-regions-and-sites.h"

#include "geometry/ww-polygon.h"
#include "model/ww-region-grid.h"
#include "render/layers/ww-chart-layer.h"
#include "render/paint/ww-drawing.h"

#define SPAWN_RADIUS 5.f /* points, at least */

void
ww_regions_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  if (ww_map_is_chart (scene->map)) {
    ww_chart_layer_draw (scene, painter);
    return;
  }

  const WwRect *frames = ww_linework_get_frames (scene->linework);
  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 4).rect;
  g_autoptr (WwPath) path = ww_path_new ();

  for (int row = 0; row < ww_table_count (scene->map->regions); row++) {
    const WwRegion *region = ww_table_at (scene->map->regions, row);

    if (!ww_rect_overlaps (frames[row], visible))
      continue;
    ww_path_clear (path);
    ww_path_add_rect (path, ww_rect_intersect (frames[row], visible));
    ww_painter_stroke (painter, path, (WwInk){ scene->style->ink, 0.55f }, 1);
    if (!region->known)
      ww_chart_mark_unknown (scene->style, frames[row], painter);
  }
}

static void
add_large_circle (WwPath *path, WwPoint centre, float radius, const WwVisibleArea *visible)
{
  int corners = (int) ww_clamp (7 * sqrtf (radius / visible->pixel), 32, 4000);

  for (int i = 0; i <= corners; i++)
    ww_path_add (path,
                 (WwPoint){ centre.x + radius * cosf (WW_TAU * (float) i / (float) corners),
                            centre.y + radius * sinf (WW_TAU * (float) i / (float) corners) });
  if (!ww_rect_encloses (visible->rect, ww_rect_around (centre, radius))) {
    ww_polygon_clip (path->points, visible->rect);
    if (path->points->len > 0)
      ww_path_add (path, g_array_index (path->points, WwPoint, 0));
  }
  ww_path_end (path);
}

/* As ww_site_draw(), which suits only a circle that is small enough to be kept as a symbol. */
static void
draw_large_site (const WwScene *scene, const WwLocation *site, const WwVisibleArea *visible,
                 WwPainter *painter)
{
  float zoom = ww_viewport_zoom (&painter->viewport), radius = (float) site->radius;
  WwPoint centre = ww_location_point (site);
  WwPlaceLook look = ww_site_get_look (scene->style, radius * zoom, site->known);
  g_autoptr (WwPath) path = ww_path_new ();

  add_large_circle (path, centre, radius, visible);
  ww_painter_fill (painter, path, look.fill);
  ww_painter_stroke (painter, path, look.halo.ink, look.halo.width);
  if (look.rim.gap > 0) {
    ww_path_clear (path);
    ww_site_add_dashes (path, &look.rim, (WwDisc){ centre, radius }, zoom, visible->rect);
  }
  ww_painter_stroke (painter, path, look.rim.ink, look.rim.width);
  ww_path_clear (path);
  if (ww_rect_contains (visible->rect, centre))
    ww_path_add_circle (path, centre, look.core_radius / zoom);
  ww_painter_fill (painter, path, look.core);
}

static void
draw_spawn (const WwScene *scene, WwPainter *painter)
{
  const WwTileMapInfo *tile_map = scene->map->tile_map;
  WwPoint at = ww_tile_to_point ((WwTile){ tile_map->spawn_x, tile_map->spawn_y });
  float radius =
      ww_max (0.4f * WW_TILE_UNITS, SPAWN_RADIUS / ww_viewport_zoom (&painter->viewport));
  g_autoptr (WwPath) path = ww_path_new ();

  if (!ww_rect_overlaps (ww_rect_around (at, radius),
                         ww_viewport_get_visible_area (&painter->viewport, 4).rect))
    return;
  ww_path_add_circle (path, at, radius);
  painter->klass->stroke (painter, path, (WwInk){ 0x102030, 0.8f }, 3.4f);
  painter->klass->stroke (painter, path, (WwInk){ 0x50f0ff, 1 }, 1.8f);
}

void
ww_sites_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  const GArray *sites = ww_linework_get_sites (scene->linework);
  WwVisibleArea visible = ww_viewport_get_visible_area (&painter->viewport, 4);
  float zoom = ww_viewport_zoom (&painter->viewport);

  if (scene->tile_scene != NULL && scene->map->tile_map->has_spawn)
    draw_spawn (scene, painter);
  for (guint i = 0; i < sites->len; i++) {
    const WwLocation *site = g_array_index (sites, const WwLocation *, i);
    float points = ww_max ((float) site->radius * zoom, WW_LEAST_RADIUS);

    if (!ww_rect_overlaps (ww_rect_around (ww_location_point (site), points / zoom), visible.rect))
      continue;
    if (points <= WW_LARGEST_SITE_SYMBOL)
      painter->klass->draw_symbol (painter,
                                   ww_symbol_set_get_site (scene->symbols, points, site->known),
                                   ww_location_point (site), 1);
    else
      draw_large_site (scene, site, &visible, painter);
  }
}

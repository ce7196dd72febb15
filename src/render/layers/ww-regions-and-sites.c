#include "render/layers/ww-regions-and-sites.h"

#include "geometry/ww-polygon.h"
#include "model/ww-area-colors.h"
#include "model/ww-region-grid.h"
#include "render/paint/ww-drawing.h"

#define LEAST_SQUARE 6.f /* points, for the region grid to be drawn */
#define SPAWN_RADIUS 5.f /* points, at least */

static WwPlaceLook
region_look (const WwScene *scene, int row)
{
  const WwRegion *region = ww_table_at (scene->map->regions, row);
  const WwStyle *style = scene->style;
  float depth =
      ww_linework_get_frames (scene->linework)[row].x0 - ww_region_get_rect (scene->map, region).x0;
  WwColor tint = ww_tint_square (region->column, region->row, depth > 0 ? 1 + row % 12 : 0);

  if (scene->map->ground.kind != WW_GROUND_BLANK)
    return (WwPlaceLook){ { WW_UNKNOWN_PLACE_COLOR, region->known ? 0 : 0.2f },
                          { { style->ink, 0.55f }, .width = 1 } };
  tint = ww_color_lerp (tint, style->plate.color, style->has_symbols ? 0.72f : 0.45f);
  return (WwPlaceLook){ { region->known ? tint : ww_color_lerp (tint, 0xb9bac0, 0.72f), 1 },
                        { { style->ink, 0.7f }, .width = 1.1f } };
}

static void
paint (WwPainter *painter, WwPath *path, const WwPlaceLook *look)
{
  if (look->fill.opacity > 0)
    painter->klass->fill (painter, path, look->fill);
  painter->klass->stroke (painter, path, look->rim.ink, look->rim.width);
  ww_path_clear (path);
}

static void
draw_region_grid (const WwScene *scene, WwRect visible, WwPainter *painter)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float width = (float) scene->map->region_grid->width,
        height = (float) scene->map->region_grid->height;

  if (ww_min (width, height) * ww_viewport_zoom (&painter->viewport) < LEAST_SQUARE)
    return;
  for (int i = ww_floor (visible.x0 / width) + 1; (float) i * width < visible.x1; i++)
    ww_path_add_figure (
        path, (WwPoint[]){ { (float) i * width, visible.y0 }, { (float) i * width, visible.y1 } },
        2, FALSE);
  for (int i = ww_floor (visible.y0 / height) + 1; (float) i * height < visible.y1; i++)
    ww_path_add_figure (
        path, (WwPoint[]){ { visible.x0, (float) i * height }, { visible.x1, (float) i * height } },
        2, FALSE);
  painter->klass->stroke (painter, path, (WwInk){ scene->style->ink, 0.14f }, 1);
}

void
ww_regions_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  const WwRect *frames = ww_linework_get_frames (scene->linework);
  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 4).rect;
  g_autoptr (WwPath) path = ww_path_new ();

  if (scene->map->ground.kind == WW_GROUND_BLANK)
    draw_region_grid (scene, visible, painter);
  for (int row = 0; row < ww_table_count (scene->map->regions); row++) {
    if (ww_rect_overlaps (frames[row], visible)) {
      WwPlaceLook look = region_look (scene, row);

      ww_path_add_rect (path, ww_rect_intersect (frames[row], visible));
      paint (painter, path, &look);
    }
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
  g_autoptr (WwPath) path = ww_path_new ();

  if (scene->tile_scene != NULL && scene->map->tile_map->has_spawn)
    draw_spawn (scene, painter);
  for (guint i = 0; i < sites->len; i++) {
    const WwLocation *site = g_array_index (sites, const WwLocation *, i);
    float points = ww_max ((float) site->radius * zoom, WW_LEAST_RADIUS);

    if (!ww_rect_overlaps (ww_rect_around (ww_location_point (site), points / zoom), visible.rect))
      continue;
    if (points <= WW_LARGEST_SITE_SYMBOL) {
      painter->klass->draw_symbol (painter,
                                   ww_symbol_set_get_site (scene->symbols, points, site->known),
                                   ww_location_point (site), 1);
    } else {
      WwPlaceLook look = ww_site_get_look (scene->style, site->known);

      add_large_circle (path, ww_location_point (site), points / zoom, &visible);
      paint (painter, path, &look);
    }
  }
}

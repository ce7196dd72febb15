#include "render/ground/ww-area-fills.h"

#include "model/ww-entity-class.h"
#include "render/ground/ww-sample-grid.h"

#define BAND_WIDTH 17.f   /* points, on a whole map */
#define BAND_GROWTH 0.4f  /* power of the detail level */
#define WIDEST_BAND 40.f  /* points */
#define BAND_STEPS 6      /* samples across the band */
#define COAST_WEIGHT 1.7f /* how much narrower the band is along the coast */

void
ww_area_fills_paint (const WwScene *scene, WwTableKind kind, float opacity, WwPainter *painter)
{
  const WwOutlines *borders = ww_linework_get_borders (scene->linework, kind);
  const WwColor *colors = ww_linework_get_colors (scene->linework, kind);
  WwVisibleArea visible = ww_viewport_get_visible_area (&painter->viewport, 2);
  g_autoptr (WwPath) path = ww_path_new ();
  int done = WW_UNOWNED;

  for (guint i = 0; i < borders->rings->len; i++) {
    const WwRing *ring = &g_array_index (borders->rings, WwRing, i);

    if (ring->label == done || ring->label == WW_UNOWNED ||
        !ww_rect_overlaps (ring->bounds, visible.rect))
      continue;
    done = ring->label;
    ww_path_clear (path);
    ww_outlines_add_area (borders, done, &visible, path);
    painter->klass->fill (
        painter, path, (WwInk){ colors[ww_table_index (scene->map->tables[kind], done)], opacity });
  }
}

static void
fade_inwards (const WwScene *scene, WwTableKind kind, const WwViewport *viewport,
              cairo_surface_t *tints)
{
  float zoom = ww_viewport_zoom (viewport);
  float band = ww_min (BAND_WIDTH * powf (ww_scene_get_detail_level (scene, zoom), BAND_GROWTH),
                       WIDEST_BAND) /
               zoom;
  WwVisibleArea visible = ww_viewport_get_visible_area (viewport, 0);
  WwSampleGrid sample_grid =
      ww_sample_grid_cover (visible.rect, ww_max (band / BAND_STEPS, visible.pixel), 1);
  g_autofree float *field = ww_sample_grid_new_distances (&sample_grid, band);

  ww_sample_grid_lower_distances (&sample_grid, field, band,
                                  ww_linework_get_borders (scene->linework, kind), FALSE, 1);
  ww_sample_grid_lower_distances (&sample_grid, field, band,
                                  ww_linework_get_coast (scene->linework), TRUE, COAST_WEIGHT);
  for (int i = 0; i < ww_sample_grid_count (&sample_grid); i++)
    field[i] = 256 * ww_lerp (scene->style->tint_within, scene->style->tint_at_border,
                              ww_square (ww_min (1.12f * (1 - field[i] / band), 1)));

  g_auto (WwRowSampler) sampler = ww_row_sampler_new (&sample_grid, field, viewport);

  for (int y = 0; y < viewport->height; y++) {
    const float *shares = ww_row_sampler_get_row (&sampler, y);
    guint32 *pixels = ww_surface_row (tints, y);

    for (int x = 0; x < viewport->width; x++) {
      if (pixels[x] == 0)
        continue;

      guint32 share = (guint32) shares[x];

      pixels[x] = ((pixels[x] & 0xff00ff) * share >> 8 & 0xff00ff) |
                  ((pixels[x] >> 8 & 0xff00ff) * share & 0xff00ff00);
    }
  }
}

cairo_surface_t *
ww_area_fills_draw (const WwScene *scene, const WwViewport *viewport)
{
  WwTableKind lowest = ww_view_find_filled_areas (scene->map->view);

  if (lowest == WW_N_TABLES)
    return NULL;

  cairo_surface_t *tints =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport->width, viewport->height);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (tints, viewport);

  WW_FOR_EACH_AREA_KIND (kind)
    if (ww_view_shows (scene->map->view, ww_table_get_area_kind (kind)->fill_layer))
      ww_area_fills_paint (scene, kind, kind == lowest ? 1 : 0.5f, painter);
  cairo_surface_flush (tints);
  fade_inwards (scene, lowest, viewport, tints);
  return tints;
}

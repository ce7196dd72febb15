#include "export/pictures/ww-layout.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/pictures/ww-tabletop.h"
#include "render/layers/ww-grid-lines.h"

#define SCREEN_DPI 96.
#define USUAL_DPI 300.
#define FINE_DPI 200.
/* Our points to an inch on paper. They are smaller than on a screen, because paper is read from
 * nearer. */
#define PAPER_POINTS 132.
#define CLOSEST 4096. /* pixels to a map unit; more is beyond single precision */

/* As large as fits within the margins, either way up. */
static WwViewport
fit_on_paper (WwRect area, const WwPaper *paper, double dpi)
{
  double aspect = (area.x1 - area.x0) / (area.y1 - area.y0);
  double short_side = paper->width - 2 * WW_PAPER_MARGIN,
         long_side = paper->height - 2 * WW_PAPER_MARGIN;
  double inches =
      (aspect > 1 ? MIN (long_side, short_side * aspect) : MIN (short_side, long_side * aspect)) /
      25.4;
  WwViewport viewport = ww_viewport_for_width (area, MAX ((int) (inches * dpi), 1));

  viewport.density = ww_viewport_for_width (area, MAX ((int) (inches * PAPER_POINTS), 1)).density *
                     dpi / PAPER_POINTS;
  return viewport;
}

static gboolean
lay_out (WwLayout *layout, const WwExportOptions *options, GError **error)
{
  WwRect area = options->cropped ? ww_rect_intersect (options->area, layout->scene->bounds)
                                 : layout->scene->bounds;

  if (area.x1 <= area.x0 || area.y1 <= area.y0)
    return ww_fail (error, WW_ERROR_USAGE, _ ("That area is not on the map"));
  if (options->tabletop != WW_TABLETOP_NONE) {
    layout->viewport = ww_tabletop_frame (layout->scene->map, options, area);
    layout->dpi = layout->viewport.scale * layout->scene->map->grid->size;
    if (layout->viewport.width == 0 || layout->viewport.height == 0)
      return ww_fail (error, WW_ERROR_FAILED,
                      _ ("There is no whole cell of the grid in the picture"));
  } else if (options->paper != WW_PAPER_NONE) {
    layout->on_paper = TRUE;
    layout->dpi = options->dpi > 0 ? options->dpi : USUAL_DPI;
    layout->viewport = fit_on_paper (area, &ww_papers[options->paper], layout->dpi);
  } else {
    layout->viewport = ww_viewport_for_width (
        area, options->width > 0 ? options->width : MAX ((int) rintf (area.x1 - area.x0), 1));
    /* However many tiles there are, a name should not cover more of them. */
    if (layout->scene->tile_scene != NULL)
      layout->viewport.density =
          MIN (layout->viewport.density, MAX (1.6 * layout->viewport.scale, 1));
    layout->dpi = SCREEN_DPI * layout->viewport.density;
  }
  if (MAX (layout->viewport.width, layout->viewport.height) > WW_MAX_PICTURE_SIDE)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The picture would be %d × %d pixels; the limit is %d a side"),
                    layout->viewport.width, layout->viewport.height, WW_MAX_PICTURE_SIDE);
  if (layout->viewport.scale * ww_scene_get_detail_level (layout->scene, 1) > CLOSEST ||
      layout->viewport.scale * MAX (area.x1, area.y1) > 1 << 23)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("That area is too small to be drawn so large"));
  return TRUE;
}

WwLayout *
ww_layout_new (const WwMap *map, const WwExportOptions *options, const WwScene *previous,
               GError **error)
{
  g_return_val_if_fail (map != NULL && options != NULL, NULL);

  g_autoptr (WwMap) shown = options->tabletop != WW_TABLETOP_NONE
                                ? ww_tabletop_prepare (map, options, error)
                                : ww_map_ref (map);

  if (shown == NULL)
    return NULL;

  g_autoptr (WwLayout) layout = g_atomic_rc_box_new0 (WwLayout);

  layout->scene = ww_scene_new_projected (
      shown, options->isometric ? WW_PROJECTION_ISOMETRIC : WW_PROJECTION_FLAT, previous);
  if (!lay_out (layout, options, error))
    return NULL;
  layout->labels =
      ww_labels_place_framed (layout->scene, ww_viewport_zoom (&layout->viewport),
                              ww_viewport_get_visible_area (&layout->viewport, 0).rect);
  return g_steal_pointer (&layout);
}

WwLayout *
ww_layout_ref (const WwLayout *layout)
{
  return g_atomic_rc_box_acquire ((WwLayout *) layout);
}

static void
sheet_clear (gpointer data)
{
  WwLayout *layout = data;

  g_clear_pointer (&layout->labels, ww_labels_unref);
  ww_scene_unref (layout->scene);
}

void
ww_layout_unref (WwLayout *layout)
{
  g_atomic_rc_box_release_full (layout, sheet_clear);
}

void
ww_layout_draw (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer layout)
{
  ww_render (((const WwLayout *) layout)->scene, ((const WwLayout *) layout)->labels, viewport,
             surface);
}

/* Mountains hide the lines of an isometric picture, so those are pixels too. */
void
ww_layout_draw_backing (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer layout)
{
  const WwScene *scene = ((const WwLayout *) layout)->scene;

  if (scene->isometric != NULL)
    ww_render (scene, NULL, viewport, surface);
  else
    ww_render_ground (scene, viewport, surface);
}

void
ww_layout_draw_vectors (const WwLayout *layout, WwPainter *painter)
{
  g_return_if_fail (layout != NULL && painter != NULL);

  if (layout->scene->isometric == NULL)
    ww_render_lines (layout->scene, ww_lines_shown (layout->scene), painter);
  ww_labels_draw (layout->labels, painter);
}

char *
ww_describe_grid (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  GString *text = g_string_new ("grid:");

  for (const WwField *field = ww_grid_schema.fields;
       field < ww_grid_schema.fields + ww_grid_schema.n_fields; field++) {
    g_autofree char *value = ww_field_format (field, map->grid);

    g_string_append_printf (text, " %s=%s", field->key, value);
  }
  return g_string_free (text, !ww_view_shows (map->view, WW_LAYER_GRID));
}

int
ww_layout_get_refinement (const WwLayout *layout)
{
  g_return_val_if_fail (layout != NULL, 0);

  return layout->dpi < FINE_DPI ? 2 : 1;
}

char *
ww_layout_describe_omission (const WwLayout *layout, const WwExportOptions *options)
{
  g_return_val_if_fail (layout != NULL && options != NULL, NULL);

  WwViewport drawn = ww_viewport_resample (
      &layout->viewport, options->format == WW_EXPORT_PNG ? 1 : ww_layout_get_refinement (layout));
  float shortfall =
      layout->scene->grid != NULL && ww_view_shows (layout->scene->map->view, WW_LAYER_GRID)
          ? ww_grid_find_shortfall (layout->scene, &drawn)
          : 0;

  if (shortfall <= 1)
    return NULL;
  return g_strdup_printf (_ ("The grid’s numbers are too small to read, and are left out. Export a "
                             "part of the map, or a picture %.1f times as wide"),
                          ceilf (shortfall * 10) / 10);
}

#include "export/ww-sheet.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/ww-tabletop.h"
#include "render/ww-grid-lines.h"

#define SCREEN_DPI 96.
#define USUAL_DPI 300.
#define FINE_DPI 200.
/* Paper is read from nearer than a screen is, so its points are smaller: this many to an inch. */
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
lay_out (WwSheet *sheet, const WwExportOptions *options, GError **error)
{
  WwRect area = options->cropped ? ww_rect_intersect (options->area, sheet->scene->bounds)
                                 : sheet->scene->bounds;

  if (area.x1 <= area.x0 || area.y1 <= area.y0)
    return ww_fail (error, WW_ERROR_USAGE, _ ("That area is not on the map"));
  if (options->tabletop != WW_TABLETOP_NONE) {
    sheet->viewport = ww_tabletop_frame (sheet->scene->map, options, area);
    sheet->dpi = sheet->viewport.scale * sheet->scene->map->grid->size;
    if (sheet->viewport.width == 0 || sheet->viewport.height == 0)
      return ww_fail (error, WW_ERROR_FAILED,
                      _ ("There is no whole cell of the grid in the picture"));
  } else if (options->paper != WW_PAPER_NONE) {
    sheet->on_paper = TRUE;
    sheet->dpi = options->dpi > 0 ? options->dpi : USUAL_DPI;
    sheet->viewport = fit_on_paper (area, &ww_papers[options->paper], sheet->dpi);
  } else {
    sheet->viewport = ww_viewport_for_width (
        area, options->width > 0 ? options->width : MAX ((int) rintf (area.x1 - area.x0), 1));
    /* However many tiles there are, a name should not cover more of them. */
    if (sheet->scene->board != NULL)
      sheet->viewport.density = MIN (sheet->viewport.density, MAX (1.6 * sheet->viewport.scale, 1));
    sheet->dpi = SCREEN_DPI * sheet->viewport.density;
  }
  if (MAX (sheet->viewport.width, sheet->viewport.height) > WW_MAX_PICTURE_SIDE)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The picture would be %d × %d pixels; the limit is %d a side"),
                    sheet->viewport.width, sheet->viewport.height, WW_MAX_PICTURE_SIDE);
  if (sheet->viewport.scale * ww_scene_closeness (sheet->scene, 1) > CLOSEST ||
      sheet->viewport.scale * MAX (area.x1, area.y1) > 1 << 23)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("That area is too small to be drawn so large"));
  return TRUE;
}

WwSheet *
ww_sheet_new (const WwMap *map, const WwExportOptions *options, const WwScene *previous,
              GError **error)
{
  g_autoptr (WwMap) shown = options->tabletop != WW_TABLETOP_NONE
                                ? ww_tabletop_prepare (map, options, error)
                                : ww_map_ref (map);

  if (shown == NULL)
    return NULL;

  g_autoptr (WwSheet) sheet = g_atomic_rc_box_new0 (WwSheet);

  sheet->scene =
      ww_scene_new_posed (shown, options->isometric ? WW_POSE_ISOMETRIC : WW_POSE_FLAT, previous);
  if (!lay_out (sheet, options, error))
    return NULL;
  sheet->labels = ww_labels_place_framed (sheet->scene, ww_viewport_zoom (&sheet->viewport),
                                          ww_viewport_sight (&sheet->viewport, 0).rect);
  return g_steal_pointer (&sheet);
}

WwSheet *
ww_sheet_ref (const WwSheet *sheet)
{
  return g_atomic_rc_box_acquire ((WwSheet *) sheet);
}

static void
sheet_clear (gpointer data)
{
  WwSheet *sheet = data;

  g_clear_pointer (&sheet->labels, ww_labels_unref);
  ww_scene_unref (sheet->scene);
}

void
ww_sheet_unref (WwSheet *sheet)
{
  g_atomic_rc_box_release_full (sheet, sheet_clear);
}

void
ww_sheet_draw (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer sheet)
{
  ww_render (((const WwSheet *) sheet)->scene, ((const WwSheet *) sheet)->labels, viewport,
             surface);
}

/* Mountains hide the lines of an isometric picture, so those are pixels too. */
void
ww_sheet_draw_backing (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer sheet)
{
  const WwScene *scene = ((const WwSheet *) sheet)->scene;

  if (scene->isometric != NULL)
    ww_render (scene, NULL, viewport, surface);
  else
    ww_render_ground (scene, viewport, surface);
}

void
ww_sheet_draw_vectors (const WwSheet *sheet, WwPainter *painter)
{
  if (sheet->scene->isometric == NULL)
    ww_render_lines (sheet->scene, ww_lines_shown (sheet->scene), painter);
  ww_labels_draw (sheet->labels, painter);
}

char *
ww_describe_grid (const WwMap *map)
{
  GString *text = g_string_new ("grid:");

  for (const WwField *field = ww_grid_schema.fields;
       field < ww_grid_schema.fields + ww_grid_schema.n_fields; field++) {
    g_autofree char *value = ww_field_format (field, map->grid);

    g_string_append_printf (text, " %s=%s", field->key, value);
  }
  return g_string_free (text, !ww_view_shows (map->view, WW_LAYER_GRID));
}

int
ww_sheet_get_refinement (const WwSheet *sheet)
{
  return sheet->dpi < FINE_DPI ? 2 : 1;
}

char *
ww_sheet_describe_omission (const WwSheet *sheet, const WwExportOptions *options)
{
  WwViewport drawn = ww_viewport_resample (
      &sheet->viewport, options->format == WW_EXPORT_PNG ? 1 : ww_sheet_get_refinement (sheet));
  float shortfall =
      sheet->scene->grid != NULL && ww_view_shows (sheet->scene->map->view, WW_LAYER_GRID)
          ? ww_grid_find_shortfall (sheet->scene, &drawn)
          : 0;

  if (shortfall <= 1)
    return NULL;
  return g_strdup_printf (_ ("The grid’s numbers are too small to read, and are left out. Export a "
                             "part of the map, or a picture %.1f times as wide"),
                          ceilf (shortfall * 10) / 10);
}

#include "export/pictures/ww-layout.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/pictures/ww-tabletop.h"
#include "model/ww-plan.h"
#include "render/labels/ww-sparseness.h"
#include "render/paint/ww-draw-log.h"
#include "render/paint/ww-glyphs.h"

#define SCREEN_DPI 96.
#define USUAL_DPI 300.
#define FINE_DPI 200.
/* Our points to an inch on paper. They are smaller than on a screen, because paper is read from
 * nearer. */
#define PAPER_POINTS 132.
#define COLUMN_WIDTH 0.2f /* of the side of a square as large as the map */
#define INCH_DPI 150.     /* unless another is asked for, with a cell to the inch */
#define INCH_POINTS 72.   /* to that inch */
#define CLOSEST 4096.     /* pixels to a map unit; more is beyond single precision */
/* The square points of a picture of a map that holds little. A window shows about as many. */
#define SPARSE_ROOM (880. * 550.)
#define ENLARGEMENTS 2 /* that are tried, each less than the last */

gboolean
ww_check_picture_size (const WwViewport *viewport, int longest, GError **error)
{
  return MAX (viewport->width, viewport->height) <= longest ||
         ww_fail (error, WW_ERROR_LIMIT,
                  _ ("The picture would be %d × %d pixels; the limit is %d a side"),
                  viewport->width, viewport->height, longest);
}

/* As large as fits within the margins, either way up. */
static WwViewport
fit_on_paper (WwRect area, const WwPaper *paper, double dpi)
{
  double aspect = (area.x1 - area.x0) / (area.y1 - area.y0);
  double short_side = paper->width - 2 * WW_PAPER_MARGIN,
         long_side = paper->height - 2 * WW_PAPER_MARGIN;
  double inches =
      (aspect > 1 ? MIN (long_side, short_side * aspect) : MIN (short_side, long_side * aspect)) /
      WW_MM_PER_INCH;
  WwViewport viewport = ww_viewport_for_width (area, MAX ((int) (inches * dpi), 1));

  viewport.density = ww_viewport_for_width (area, MAX ((int) (inches * PAPER_POINTS), 1)).density *
                     dpi / PAPER_POINTS;
  return viewport;
}

/* An inch of paper for each @cell map units. */
static WwViewport
fit_cells (WwRect area, double cell, double dpi)
{
  double scale = dpi / cell;

  return (WwViewport){ .scale = scale,
                       .density = dpi / INCH_POINTS,
                       .x = (int) MIN (rint (area.x0 * scale), G_MAXINT),
                       .y = (int) MIN (rint (area.y0 * scale), G_MAXINT),
                       .width = (int) CLAMP (rint ((area.x1 - area.x0) * scale), 1, G_MAXINT),
                       .height = (int) CLAMP (rint ((area.y1 - area.y0) * scale), 1, G_MAXINT) };
}

/* The rooms of a dungeon, with a cell of rock around them. */
static WwRect
find_built_area (const WwScene *scene)
{
  g_autoptr (WwOccupancy) occupancy = ww_occupancy_new (scene);

  return ww_rect_intersect (ww_rect_grow (occupancy->content, (float) scene->map->grid->size),
                            scene->bounds);
}

static gboolean
lay_out_page (WwLayout *layout, const WwExportOptions *options, const WwRect *area, GError **error)
{
  layout->page = ww_page_plan_new (layout->scene, area, &layout->labels, error);
  if (layout->page == NULL)
    return FALSE;
  layout->on_paper = TRUE;
  layout->dpi = options->dpi > 0 ? options->dpi : USUAL_DPI;
  if (options->width > 0)
    layout->dpi = options->width * WW_MM_PER_INCH / layout->page->width;
  layout->viewport = ww_page_plan_get_viewport (layout->page, layout->dpi);
  return TRUE;
}

/* Every cell of a printed region counts, as does each one in a key, so nothing may cover one. */
static gboolean
needs_column (const WwScene *scene, const WwExportOptions *options)
{
  return scene->is_printed && scene->grid != NULL &&
         (scene->map->grid->whole_cells || options->with_key) && scene->isometric == NULL &&
         scene->map->view->layers & WW_DECORATION_LAYERS && options->tabletop == WW_TABLETOP_NONE &&
         !ww_export_options_use_page (options, scene->map);
}

static gboolean
lay_out (WwLayout *layout, const WwExportOptions *options, GError **error)
{
  WwRect area = options->cropped ? ww_rect_intersect (options->area, layout->scene->bounds)
                                 : layout->scene->bounds;

  if (area.x1 <= area.x0 || area.y1 <= area.y0)
    return ww_fail (error, WW_ERROR_USAGE, _ ("That area is not on the map"));
  if (options->inch_cells && layout->scene->isometric != NULL)
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("Only the flat map can be printed at one inch to a cell"));
  if (options->inch_cells && !options->cropped && ww_map_has_rooms (layout->scene->map))
    area = find_built_area (layout->scene);
  layout->area = area;
  layout->has_column = needs_column (layout->scene, options);
  if (layout->has_column)
    area.x1 += COLUMN_WIDTH * sqrtf ((area.x1 - area.x0) * (area.y1 - area.y0));
  if (ww_export_options_use_page (options, layout->scene->map)) {
    if (!lay_out_page (layout, options, options->cropped ? &area : NULL, error))
      return FALSE;
  } else if (options->inch_cells) {
    layout->on_paper = TRUE;
    layout->dpi = options->dpi > 0 ? options->dpi : INCH_DPI;
    layout->viewport = fit_cells (area, layout->scene->map->grid->size, layout->dpi);
  } else if (options->tabletop != WW_TABLETOP_NONE) {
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
        area, options->width > 0
                  ? options->width
                  : MAX ((int) rint ((area.x1 - area.x0) *
                                     ww_map_get_pixels_per_unit (layout->scene->map)),
                         1));
    /* However many tiles there are, a name should not cover more of them. */
    if (layout->scene->tile_scene != NULL)
      layout->viewport.density =
          MIN (layout->viewport.density, MAX (1.6 * layout->viewport.scale, 1));
    layout->dpi = SCREEN_DPI * layout->viewport.density;
  }
  if (!ww_check_picture_size (&layout->viewport, WW_MAX_PICTURE_SIDE, error))
    return FALSE;
  if (layout->viewport.scale * ww_scene_get_detail_level (layout->scene, 1) > CLOSEST ||
      layout->viewport.scale * MAX (area.x1, area.y1) > 1 << 23)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("That area is too small to be drawn so large"));
  return TRUE;
}

static WwLabels *
place_labels (const WwLayout *layout)
{
  const WwScene *scene = layout->scene;
  float zoom = ww_viewport_zoom (&layout->viewport);
  WwRect whole = ww_viewport_get_visible_area (&layout->viewport, 0).rect;
  WwRect column = { layout->area.x1, whole.y0, whole.x1, whole.y1 };

  if (!layout->has_column)
    return ww_labels_place_framed (scene, zoom, whole);
  return ww_labels_place_on_page (
      scene, zoom, layout->area, ww_decorations_new_in_column (scene, zoom, column), WW_RECT_EMPTY);
}

/* How many times larger than usual names, symbols and lines should be, for what the map holds. */
static double
find_enlargement (const WwLayout *layout, const WwExportOptions *options)
{
  const WwViewport *viewport = &layout->viewport;
  double excess =
      sqrt ((double) viewport->width * viewport->height / SPARSE_ROOM) / viewport->density;

  if (options->inch_cells || options->tabletop != WW_TABLETOP_NONE || options->is_seen_close)
    return 1;
  return pow (MAX (excess, 1), ww_scene_find_sparseness (layout->scene));
}

static int
count_places (const WwLabels *labels)
{
  int count = 0;

  for (guint i = 0; i < labels->labels->len; i++)
    count += g_array_index (labels->labels, WwLabel, i).table == WW_TABLE_LOCATIONS;
  return count;
}

/* No place, name of the user's or decoration is given up for the sake of larger letters. */
static gboolean
shows_as_much (const WwLayout *trial, const WwLayout *usual)
{
  return count_places (trial->labels) >= count_places (usual->labels) &&
         ww_layout_count_missed_names (trial) <= ww_layout_count_missed_names (usual) &&
         trial->labels->decorations->count >= usual->labels->decorations->count;
}

/* Only the density changes, so the picture keeps its size in pixels and on paper. */
static void
enlarge (WwLayout *layout, double enlargement)
{
  for (int step = ENLARGEMENTS; step > 0 && enlargement > 1; step--) {
    WwLayout trial = *layout;

    trial.viewport.density *= pow (enlargement, (double) step / ENLARGEMENTS);
    trial.labels = place_labels (&trial);
    if (shows_as_much (&trial, layout)) {
      ww_labels_unref (layout->labels);
      *layout = trial;
      return;
    }
    ww_labels_unref (trial.labels);
  }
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
  /* Figures are to stand where the title and the legend would. */
  if (options->inch_cells) {
    g_autoptr (WwMap) decorated = shown;

    shown = ww_map_copy (decorated);
    ((WwView *) ww_map_edit_part (shown, WW_PART_VIEW))->layers &= ~WW_DECORATION_LAYERS;
  }

  g_autoptr (WwLayout) layout = g_atomic_rc_box_new0 (WwLayout);

  layout->scene = ww_scene_new_projected (
      shown, options->isometric ? WW_PROJECTION_ISOMETRIC : WW_PROJECTION_FLAT, previous);
  layout->scene->is_printed = ww_export_options_use_page (options, shown) ||
                              options->paper != WW_PAPER_NONE || options->format == WW_EXPORT_PDF;
  if (!lay_out (layout, options, error))
    return NULL;
  if (layout->page == NULL) {
    layout->labels = place_labels (layout);
    enlarge (layout, find_enlargement (layout, options));
  }
  return g_steal_pointer (&layout);
}

WwLayout *
ww_layout_ref (const WwLayout *layout)
{
  return g_atomic_rc_box_acquire ((WwLayout *) layout);
}

static void
layout_clear (gpointer data)
{
  WwLayout *layout = data;

  g_clear_pointer (&layout->labels, ww_labels_unref);
  g_clear_pointer (&layout->page, ww_page_plan_free);
  ww_scene_unref (layout->scene);
}

void
ww_layout_unref (WwLayout *layout)
{
  g_atomic_rc_box_release_full (layout, layout_clear);
}

WwViewport
ww_layout_crop_to_map (const WwLayout *layout, const WwViewport *viewport)
{
  WwViewport part = *viewport;

  /* Rounding must not leave a white line where the map runs off the sheet. */
  if (!ww_layout_has_surround (layout) ||
      (layout->page != NULL && ww_rect_encloses (layout->page->window, layout->page->sheet)))
    return part;

  WwRect window = layout->page != NULL ? layout->page->window : layout->area;

  part.x = MAX (viewport->x, (int) rint (window.x0 * viewport->scale));
  part.y = MAX (viewport->y, (int) rint (window.y0 * viewport->scale));
  part.width = MAX (
      MIN (viewport->x + viewport->width, (int) rint (window.x1 * viewport->scale)) - part.x, 0);
  part.height = MAX (
      MIN (viewport->y + viewport->height, (int) rint (window.y1 * viewport->scale)) - part.y, 0);
  return part;
}

static void
draw_map (const WwLayout *layout, const WwViewport *viewport, cairo_surface_t *surface)
{
  WwLabels undecorated = *layout->labels;

  undecorated.decorations = NULL;
  ww_render (layout->scene, &undecorated, viewport, surface);
}

static void
draw_map_on_paper (const WwLayout *layout, const WwViewport *viewport, const WwViewport *part,
                   cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (part->width > 0 && part->height > 0) {
    g_autoptr (cairo_surface_t) map =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, part->width, part->height);

    draw_map (layout, part, map);
    cairo_set_source_surface (cr, map, part->x - viewport->x, part->y - viewport->y);
    cairo_paint (cr);
  }
  ww_draw_log_check (cairo_status (cr));
  cairo_destroy (cr);
}

void
ww_layout_draw (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer layout)
{
  WwViewport part = ww_layout_crop_to_map (layout, viewport);

  if (part.width == viewport->width && part.height == viewport->height)
    draw_map (layout, viewport, surface);
  else
    draw_map_on_paper (layout, viewport, &part, surface);

  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, viewport);

  ww_layout_draw_frame (layout, painter);
  ww_layout_draw_decorations (layout, WW_DECORATION_LAYERS, painter);
  cairo_surface_flush (surface);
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
ww_layout_draw_paper (const WwLayout *layout, WwPainter *painter)
{
  g_return_if_fail (layout != NULL && painter != NULL);

  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_rect (path, ww_viewport_get_visible_area (&painter->viewport, 1).rect);
  painter->klass->fill (painter, path, (WwInk){ layout->scene->style->paper, 1 });
}

void
ww_layout_draw_lines (const WwLayout *layout, WwLayers layers, WwPainter *painter)
{
  g_return_if_fail (layout != NULL && painter != NULL);

  if (layout->scene->isometric == NULL && layers & ww_lines_shown (layout->scene))
    ww_render_lines (layout->scene, layers & ww_lines_shown (layout->scene), painter);
}

void
ww_layout_draw_labels (const WwLayout *layout, WwLayers layers, WwPainter *painter)
{
  g_return_if_fail (layout != NULL && painter != NULL);

  g_autoptr (WwPainter) two_tone = ww_scene_new_two_tone_painter (layout->scene, painter);
  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 0).rect;

  for (guint i = 0; i < layout->labels->labels->len; i++) {
    WwLabel label = g_array_index (layout->labels->labels, WwLabel, i);

    if (!(layers & WW_LAYER (LABELS)))
      label.lettering.text = NULL;
    if (!(layers & WW_LAYER (LOCATIONS)))
      label.symbol = WW_NONE;
    if (ww_rect_overlaps (label.bounds, visible))
      ww_label_draw (&label, layout->labels->symbols, two_tone != NULL ? two_tone : painter);
  }
}

void
ww_layout_draw_frame (const WwLayout *layout, WwPainter *painter)
{
  g_return_if_fail (layout != NULL && painter != NULL);

  g_autoptr (WwPainter) two_tone = ww_scene_new_two_tone_painter (layout->scene, painter);

  if (layout->page != NULL)
    ww_page_plan_draw_frame (layout->page, two_tone != NULL ? two_tone : painter);
}

void
ww_layout_draw_decorations (const WwLayout *layout, WwLayers layers, WwPainter *painter)
{
  g_return_if_fail (layout != NULL && painter != NULL);

  g_autoptr (WwPainter) two_tone = ww_scene_new_two_tone_painter (layout->scene, painter);
  const WwDecorations *decorations = layout->labels->decorations;

  for (int i = 0; i < decorations->count; i++)
    if (layers & WW_BIT (decorations->pieces[i].layer))
      ww_decoration_draw (&decorations->pieces[i], layout->labels->frame,
                          two_tone != NULL ? two_tone : painter);
}

char *
ww_layout_dup_title (const WwLayout *layout)
{
  g_return_val_if_fail (layout != NULL, NULL);

  const char *name = ww_map_get_name (layout->scene->map);
  g_autofree char *line = ww_text_for_label (name != NULL ? name : _ ("Map"), FALSE);

  return ww_glyphs_replace_invalid (line);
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

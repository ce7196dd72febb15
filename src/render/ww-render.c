#include "render/ww-render.h"

#include "base/ww-parallel.h"
#include "render/ground/ww-ground.h"
#include "render/layers/ww-fog-layer.h"
#include "render/layers/ww-grid-lines.h"
#include "render/layers/ww-hatched-tints.h"
#include "render/layers/ww-hex-crawl-layer.h"
#include "render/layers/ww-party-layer.h"
#include "render/layers/ww-regions-and-sites.h"
#include "render/layers/ww-shape-layer.h"
#include "render/layers/ww-symbol-scatter.h"
#include "render/paint/ww-draw-log.h"
#include "render/paint/ww-two-tone.h"
#include "render/plan/ww-plan-layer.h"

#define USUAL_PIXELS (1600. * 1000.)
#define DENSITY_GROWTH 0.55 /* power of the picture's size */

static WwPath *
find_land (const WwScene *scene, const WwViewport *viewport)
{
  WwPath *land = ww_path_new ();
  WwVisibleArea visible = ww_viewport_get_visible_area (viewport, 2);

  if (ww_map_get_terrain (scene->map) != NULL)
    ww_outlines_add_area (ww_linework_get_coast (scene->linework), WW_INSIDE, &visible, land);
  return land;
}

static void
draw_layers (const WwScene *scene, WwLayers layers, const WwPath *land, WwPainter *painter)
{
  if (scene->hex_crawl != NULL) {
    if (layers & WW_LAYER (HEX_CRAWL))
      ww_hex_crawl_layer_draw (scene, painter);
    layers &= ~ww_lines_by_cell ();
  }
  if (layers & WW_TERRAIN_SYMBOLS && ww_ground_is_bare (scene) &&
      ww_map_get_terrain (scene->map) != NULL)
    ww_hatched_tints_draw (scene, land, painter);
  if (layers & WW_TERRAIN_SYMBOLS)
    ww_terrain_symbols_draw (scene, painter);
  if (layers & WW_LAYER (REGIONS))
    ww_regions_draw (scene, painter);
  if (layers & WW_LAYER (SHAPES))
    ww_plan_layer_draw (scene, painter);
  ww_lines_draw (scene, layers, land, painter);
  if (layers & WW_LAYER (STAMPS))
    ww_stamp_set_draw (scene->stamps, painter);
  if (layers & WW_LAYER (SHAPES))
    ww_shapes_draw (scene, painter);
  if (layers & WW_LAYER (LOCATIONS))
    ww_sites_draw (scene, painter);
  if (layers & WW_LAYER (FOG))
    ww_fog_layer_draw (scene, painter);
  if (layers & WW_LAYER (GRID))
    ww_grid_draw (scene, painter);
  if (layers & WW_LAYER (PARTY))
    ww_party_layer_draw (scene, painter);
}

gboolean
ww_scene_is_vector (const WwScene *scene)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  return ww_ground_is_bare (scene) && scene->picture == NULL;
}

gboolean
ww_scene_is_two_tone (const WwScene *scene)
{
  return ww_scene_is_vector (scene) && scene->style->is_two_tone;
}

/* A tile map keeps the colours of its art and its overlays. */
WwPainter *
ww_scene_new_two_tone_painter (const WwScene *scene, WwPainter *painter)
{
  return scene->style->is_two_tone && scene->tile_scene == NULL ? ww_two_tone_painter_new (painter)
                                                                : NULL;
}

static void
draw_lines (const WwScene *scene, WwLayers layers, const WwPath *land, WwPainter *painter)
{
  g_autoptr (WwPainter) two_tone = ww_scene_new_two_tone_painter (scene, painter);

  draw_layers (scene, layers, land, two_tone != NULL ? two_tone : painter);
}

void
ww_render_ground (const WwScene *scene, const WwViewport *viewport, cairo_surface_t *surface)
{
  g_return_if_fail (scene != NULL);

  g_autoptr (WwPath) land = find_land (scene, viewport);

  ww_ground_draw (scene, viewport, land, surface);
}

void
ww_render_lines (const WwScene *scene, WwLayers layers, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  g_autoptr (WwPath) land = find_land (scene, &painter->viewport);

  draw_lines (scene, layers, land, painter);
}

static void
draw_flat (gconstpointer data, const WwViewport *viewport, cairo_surface_t *surface)
{
  const WwScene *scene = data;
  g_autoptr (WwPath) land = find_land (scene, viewport);

  ww_ground_draw (scene, viewport, land, surface);

  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, viewport);

  draw_lines (scene, ww_lines_shown (scene), land, painter);
  cairo_surface_flush (surface);
}

void
ww_render (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
           cairo_surface_t *surface)
{
  g_return_if_fail (scene != NULL);

  if (scene->isometric != NULL)
    ww_isometric_draw (scene->isometric, scene->style, viewport, draw_flat, scene, surface);
  else
    draw_flat (scene, viewport, surface);
  if (labels == NULL)
    return;

  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, viewport);
  g_autoptr (WwPainter) two_tone = ww_scene_new_two_tone_painter (scene, painter);

  ww_labels_draw (labels, two_tone != NULL ? two_tone : painter);
  cairo_surface_flush (surface);
}

typedef struct {
  WwBlockFunc func;
  gconstpointer data;
  const WwViewport *whole;
  guint32 *pixels;
  int columns;
  WwDrawLog *log;
} Blocks;

static void
render_block (int index, int end, gpointer data)
{
  const Blocks *ctx = data;
  int left = index % ctx->columns * WW_BLOCK_SIDE, top = index / ctx->columns * WW_BLOCK_SIDE;
  WwViewport block = *ctx->whole;

  block.x += left;
  block.y += top;
  block.width = MIN (WW_BLOCK_SIDE, ctx->whole->width - left);
  block.height = MIN (WW_BLOCK_SIDE, ctx->whole->height - top);

  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, block.width, block.height);
  WwDrawLog *own_log = ww_draw_log_set_current (ctx->log);

  ctx->func (&block, surface, ctx->data);
  cairo_surface_flush (surface);
  ww_draw_log_check (cairo_surface_status (surface));
  ww_draw_log_set_current (own_log);
  for (int y = 0; y < block.height; y++)
    memcpy (ctx->pixels + (gsize) (top + y) * ctx->whole->width + left, ww_surface_row (surface, y),
            block.width * sizeof (guint32));
}

void
ww_render_blocks (const WwViewport *viewport, WwBlockFunc func, gconstpointer data, guint32 *pixels)
{
  Blocks ctx = { .func = func,
                 .data = data,
                 .whole = viewport,
                 .pixels = pixels,
                 .columns = (viewport->width + WW_BLOCK_SIDE - 1) / WW_BLOCK_SIDE,
                 .log = ww_draw_log_get_current () };

  ww_parallel_for (ctx.columns * ((viewport->height + WW_BLOCK_SIDE - 1) / WW_BLOCK_SIDE), 1,
                   render_block, &ctx);
}

typedef struct {
  const WwScene *scene;
  const WwLabels *labels;
} Labelled;

static void
render_labelled (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer data)
{
  ww_render (((const Labelled *) data)->scene, ((const Labelled *) data)->labels, viewport,
             surface);
}

void
ww_render_pixels (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
                  guint32 *pixels)
{
  g_return_if_fail (scene != NULL);

  ww_render_blocks (viewport, render_labelled, &(Labelled){ scene, labels }, pixels);
}

WwViewport
ww_viewport_for_width (WwRect area, int width)
{
  double scale = width / ((double) area.x1 - area.x0),
         height = CLAMP (rint ((area.y1 - area.y0) * scale), 1, G_MAXINT);
  double size = sqrt (width * height / USUAL_PIXELS);

  return (WwViewport){ .scale = scale,
                       .density = MAX (1, pow (size, DENSITY_GROWTH)),
                       .x = (int) MIN (rint (area.x0 * scale), G_MAXINT),
                       .y = (int) MIN (rint (area.y0 * scale), G_MAXINT),
                       .width = width,
                       .height = (int) height };
}

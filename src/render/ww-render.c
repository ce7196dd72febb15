#include "render/ww-render.h"

#include "base/ww-parallel.h"
#include "render/ww-ground.h"
#include "render/ww-lines.h"

#define USUAL_PIXELS (1600. * 1000.)
#define DENSITY_GROWTH 0.55 /* power of the picture's size */

void
ww_render (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
           cairo_surface_t *surface)
{
  g_autoptr (WwPath) land = ww_path_new ();
  WwSight sight = ww_viewport_sight (viewport, 2);

  if (ww_map_get_terrain (scene->map) != NULL)
    ww_outlines_add_area (ww_shapes_get_coast (scene->shapes), WW_INSIDE, &sight, land);
  ww_ground_draw (scene, viewport, land, surface);

  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, viewport);

  ww_lines_draw (scene, land, painter);
  ww_grid_draw (scene, painter);
  if (labels != NULL)
    ww_labels_draw (labels, painter);
  cairo_surface_flush (surface);
}

typedef struct {
  const WwScene *scene;
  const WwLabels *labels;
  const WwViewport *whole;
  guint32 *pixels;
  int columns;
} Tiling;

static void
render_tile (int index, int end, gpointer data)
{
  const Tiling *job = data;
  int left = index % job->columns * WW_TILE_SIDE, top = index / job->columns * WW_TILE_SIDE;
  WwViewport tile = *job->whole;

  tile.x += left;
  tile.y += top;
  tile.width = MIN (WW_TILE_SIDE, job->whole->width - left);
  tile.height = MIN (WW_TILE_SIDE, job->whole->height - top);

  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, tile.width, tile.height);

  ww_render (job->scene, job->labels, &tile, surface);
  for (int y = 0; y < tile.height; y++)
    memcpy (job->pixels + (gsize) (top + y) * job->whole->width + left,
            cairo_image_surface_get_data (surface) +
                (gsize) y * cairo_image_surface_get_stride (surface),
            tile.width * sizeof (guint32));
}

void
ww_render_pixels (const WwScene *scene, const WwLabels *labels, const WwViewport *viewport,
                  guint32 *pixels)
{
  Tiling job = { scene, labels, viewport, pixels,
                 (viewport->width + WW_TILE_SIDE - 1) / WW_TILE_SIDE };

  ww_parallel_for (job.columns * ((viewport->height + WW_TILE_SIDE - 1) / WW_TILE_SIDE), 1,
                   render_tile, &job);
}

WwViewport
ww_viewport_for_width (const WwMap *map, int width)
{
  double scale = width / map->info->width,
         height = CLAMP (rint (map->info->height * scale), 1, G_MAXINT);
  double size = sqrt (width * height / USUAL_PIXELS);

  return (WwViewport){ .scale = scale,
                       .density = MAX (1, pow (size, DENSITY_GROWTH)),
                       .width = width,
                       .height = (int) height };
}

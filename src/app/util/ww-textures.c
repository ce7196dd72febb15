#include "app/util/ww-textures.h"

#include "render/paint/ww-painter.h"
#include "render/ww-thumbnail.h"

#include <math.h>

#define CHECK_SIDE 8
#define PREVIEW_PENS 0.7 /* of their usual widths */

GdkTexture *
ww_texture_take_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface),
      stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);

  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), (gsize) height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  GdkTexture *texture = gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                                GDK_MEMORY_DEFAULT, bytes, stride);

  g_object_set_data (G_OBJECT (texture), "ww-surface", surface);
  return texture;
}

/* The node is cached, so that GTK can tell that it has not changed. */
static GskRenderNode *
get_node (GdkTexture *texture)
{
  GskRenderNode *node = g_object_get_data (G_OBJECT (texture), "ww-node");

  if (node != NULL)
    return node;

  cairo_surface_t *surface = g_object_get_data (G_OBJECT (texture), "ww-surface");

  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, (float) gdk_texture_get_width (texture),
                                                  (float) gdk_texture_get_height (texture)));

  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  g_object_set_data_full (G_OBJECT (texture), "ww-node", node,
                          (GDestroyNotify) gsk_render_node_unref);
  return node;
}

/* Without a graphics card, GTK would convert every pixel of every texture for every frame. */
void
ww_texture_snapshot (GdkTexture *texture, const graphene_rect_t *bounds, GtkWidget *widget,
                     GtkSnapshot *snapshot)
{
  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)))) {
    gtk_snapshot_append_texture (snapshot, texture, bounds);
    return;
  }
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &bounds->origin);
  gtk_snapshot_scale (snapshot, bounds->size.width / (float) gdk_texture_get_width (texture),
                      bounds->size.height / (float) gdk_texture_get_height (texture));
  gtk_snapshot_append_node (snapshot, get_node (texture));
  gtk_snapshot_restore (snapshot);
}

GdkTexture *
ww_texture_enlarge (const guint32 *source, int width, int height, int factor)
{
  gsize across = (gsize) factor * width, down = (gsize) factor * height;
  guint32 *pixels = g_new (guint32, across * down);

  for (gsize y = 0; y < down; y++)
    for (gsize x = 0; x < across; x++)
      pixels[y * across + x] = source[y / factor * width + x / factor];

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, sizeof *pixels * across * down);

  return gdk_memory_texture_new ((int) across, (int) down, GDK_MEMORY_DEFAULT, bytes,
                                 sizeof *pixels * across);
}

void
ww_draw_checks (cairo_t *cr, double width, double height)
{
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 0.6, 0.6, 0.6);
  cairo_paint (cr);
  for (int y = 0; y < height; y += CHECK_SIDE)
    for (int x = y / CHECK_SIDE % 2 * CHECK_SIDE; x < width; x += 2 * CHECK_SIDE)
      cairo_rectangle (cr, x, y, CHECK_SIDE, CHECK_SIDE);
  cairo_set_source_rgb (cr, 0.7, 0.7, 0.7);
  cairo_fill (cr);
}

GdkTexture *
ww_texture_for_tile (const guint32 *pixels, int width, int height, int side)
{
  g_autoptr (cairo_surface_t) tile = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int) sizeof *pixels);
  cairo_surface_t *square = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (square);
  double scale = (double) side / MAX (width, height);

  ww_draw_checks (cr, side, side);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, tile, (side / scale - width) / 2, (side / scale - height) / 2);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
  cairo_destroy (cr);
  return ww_texture_take_surface (square);
}

GdkTexture *
ww_texture_for_map (const WwMap *map, int width, int height, int density)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  double scale = density * MIN (width / map->info->width, height / map->info->height);

  return ww_texture_take_surface (ww_render_thumbnail (
      scene, scene->bounds, (int) ceil (map->info->width * scale),
      (int) ceil (map->info->height * scale), PREVIEW_PENS * density, WW_TABLE_NATIONS, WW_NONE));
}

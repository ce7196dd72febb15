#include "export/pictures/ww-png-export.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-png.h"
#include "export/pictures/ww-threshold.h"

static void
describe_layout (WwPng *png, const WwLayout *layout)
{
  g_autofree char *grid = ww_describe_grid (layout->scene->map);
  g_autoptr (GString) comment = g_string_new_len ("Comment", sizeof "Comment");

  ww_png_set_resolution (png, layout->dpi);
  if (grid == NULL)
    return;
  g_string_append (comment, grid);
  ww_png_add_chunk (png, "tEXt", comment->str, comment->len);
}

/* Without an @output, all the bytes stay in the result. */
static WwPng *
draw_bands (const WwLayout *layout, gboolean may_threshold, WwOutput *output, WwJob *job,
            GError **error)
{
  WwViewport band = layout->viewport;
  gboolean bilevel = may_threshold && ww_scene_is_two_tone (layout->scene);
  int overlap = bilevel ? 1 : 0, step = WW_BLOCK_SIDE - 2 * overlap; /* rows */
  g_autoptr (WwPng) png =
      ww_png_new (band.width, band.height, bilevel ? WW_PNG_BILEVEL : WW_PNG_RGB,
                  layout->scene->tile_scene != NULL);
  g_autofree guint32 *pixels = g_new (guint32, (gsize) band.width * WW_BLOCK_SIDE),
                     *bits = bilevel ? g_new (guint32, (gsize) band.width * step) : NULL;

  describe_layout (png, layout);
  for (int top = 0; top < layout->viewport.height; top += step) {
    int count = MIN (step, layout->viewport.height - top);

    if (!ww_job_advance (job, (double) top / layout->viewport.height, N_ ("Drawing"), error))
      return NULL;
    band.y = layout->viewport.y + top - overlap;
    band.height = count + 2 * overlap;
    ww_render_blocks (&band, ww_layout_draw, layout, pixels);
    if (bilevel)
      ww_threshold_rows (pixels, band.width, count, bits);
    ww_png_add_rows (png, bilevel ? bits : pixels, count);
    if (output != NULL && !ww_png_flush (png, output, error))
      return NULL;
  }
  return g_steal_pointer (&png);
}

gboolean
ww_png_write (const WwLayout *layout, gboolean may_threshold, WwOutput *output, WwJob *job,
              GError **error)
{
  g_return_val_if_fail (layout != NULL && output != NULL, FALSE);

  g_autoptr (WwPng) png = draw_bands (layout, may_threshold, output, job, error);

  return png != NULL;
}

GBytes *
ww_png_encode_layout (const WwLayout *layout, WwJob *job, GError **error)
{
  g_return_val_if_fail (layout != NULL, NULL);

  g_autoptr (WwPng) png = draw_bands (layout, FALSE, NULL, job, error);

  return png != NULL ? g_byte_array_free_to_bytes (g_steal_pointer (&png->bytes)) : NULL;
}

static void
sample_elevation (const WwViewport *viewport, const WwTerrain *terrain, int y, guint32 *greys)
{
  WwMeshSample sample = { .triangle = WW_NONE };

  for (int x = 0; x < viewport->width; x++) {
    ww_mesh_sample (terrain->mesh, ww_viewport_to_map (viewport, x, y), &sample);
    greys[x] = (guint32) rintf (
        G_MAXUINT16 * ww_saturate (ww_mesh_sample_field (&sample, terrain->cells.elevation)));
  }
}

gboolean
ww_png_write_elevation (const WwMap *map, int width, WwOutput *output, WwJob *job, GError **error)
{
  g_return_val_if_fail (map != NULL, FALSE);

  WwViewport viewport = ww_viewport_for_width (ww_map_get_bounds (map),
                                               width > 0 ? width : (int) rint (map->info->width));

  if (ww_map_get_terrain (map) == NULL)
    return ww_fail (error, WW_ERROR_FAILED, _ ("The map has no terrain"));
  if (!ww_check_picture_size (&viewport, WW_MAX_PICTURE_SIDE, error))
    return FALSE;

  g_autoptr (WwPng) png = ww_png_new (viewport.width, viewport.height, WW_PNG_GREY_16, FALSE);
  g_autofree guint32 *greys = g_new (guint32, (gsize) viewport.width * WW_BLOCK_SIDE);
  g_autoptr (GString) comment = g_string_new_len ("Comment", sizeof "Comment");

  g_string_append_printf (comment, "Sea level: %d",
                          (int) rint (G_MAXUINT16 * map->thresholds->sea_level));
  ww_png_add_chunk (png, "tEXt", comment->str, comment->len);
  for (int top = 0; top < viewport.height; top += WW_BLOCK_SIDE) {
    int count = MIN (WW_BLOCK_SIDE, viewport.height - top);

    if (!ww_job_advance (job, (double) top / viewport.height, N_ ("Drawing"), error))
      return FALSE;
    for (int y = 0; y < count; y++)
      sample_elevation (&viewport, ww_map_get_terrain (map), top + y,
                        greys + (gsize) y * viewport.width);
    ww_png_add_rows (png, greys, count);
    if (!ww_png_flush (png, output, error))
      return FALSE;
  }
  return TRUE;
}

/* Lines are thinner than usual, or they would be all that shows. */
void
ww_png_write_thumbnail (const WwMap *map, int side, WwOutput *output)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  double scale = side / MAX (map->info->width, map->info->height);
  WwViewport viewport = { .scale = scale,
                          .density = CLAMP (side / 800., 0.25, 1),
                          .x = 0,
                          .y = 0,
                          .width = (int) MAX (rint (map->info->width * scale), 1),
                          .height = (int) MAX (rint (map->info->height * scale), 1) };
  g_autofree guint32 *pixels = g_new (guint32, (gsize) viewport.width * viewport.height);
  g_autoptr (WwPng) png = ww_png_new (viewport.width, viewport.height, WW_PNG_RGB, FALSE);

  ww_render_pixels (scene, NULL, &viewport, pixels);
  ww_png_add_rows (png, pixels, viewport.height);
  ww_output_write (output, png->bytes->data, png->bytes->len);
}

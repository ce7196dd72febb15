#include "base/ww-image.h"

#include "base/ww-exif.h"

WwImage *
ww_image_new (int width, int height)
{
  WwImage *image =
      g_atomic_rc_box_alloc0 (sizeof (WwImage) + (gsize) width * height * sizeof (guint32));

  image->width = width;
  image->height = height;
  return image;
}

typedef struct {
  int longest, factor;
  WwImage *image;
  guint64 (*sums)[4]; /* for a row of the image */
} Decoding;

static void
add_row (const guint16 *rgba, int y, int width, int height, gpointer data)
{
  Decoding *ctx = data;

  if (y == 0) {
    ctx->factor = (MAX (width, height) + ctx->longest - 1) / ctx->longest;
    ctx->image = ww_image_new ((width - 1) / ctx->factor + 1, (height - 1) / ctx->factor + 1);
    ctx->sums = g_malloc0_n (ctx->image->width, sizeof *ctx->sums);
  }
  for (int x = 0; x < width; x++, rgba += 4)
    for (int i = 0; i < 4; i++)
      ctx->sums[x / ctx->factor][i] += i < 3 ? (guint) rgba[i] * rgba[3] / 0xffff : rgba[3];
  if ((y + 1) % ctx->factor != 0 && y + 1 < height)
    return;

  guint32 *row = ctx->image->pixels + (gsize) (y / ctx->factor) * ctx->image->width;

  for (int x = 0; x < ctx->image->width; x++) {
    guint64 whole =
        (guint64) 257 * (y % ctx->factor + 1) * MIN (ctx->factor, width - x * ctx->factor);

    for (int i = 0; i < 4; i++)
      row[x] |= (guint32) ((ctx->sums[x][i] + whole / 2) / whole) << (i < 3 ? 16 - 8 * i : 24);
  }
  memset (ctx->sums, 0, ctx->image->width * sizeof *ctx->sums);
}

static WwImage *
turn_upright (const WwImage *image, WwTurn turn)
{
  WwImage *upright = turn.transposed ? ww_image_new (image->height, image->width)
                                     : ww_image_new (image->width, image->height);

  ww_turn_apply (turn, image->pixels, image->width, image->height, upright->pixels);
  return upright;
}

WwImage *
ww_image_decode (GBytes *bytes, int longest, GError **error)
{
  Decoding ctx = { .longest = longest };
  gboolean whole = ww_image_scan (bytes, add_row, &ctx, error);
  g_autoptr (WwImage) image = ctx.image;
  WwTurn turn = ww_exif_read_turn (bytes);

  g_free (ctx.sums);
  if (!whole)
    return NULL;
  return turn.mirrored || turn.upside_down || turn.transposed ? turn_upright (image, turn)
                                                              : g_steal_pointer (&image);
}

static void
note_size (const guint16 *rgba, int y, int width, int height, gpointer size)
{
  memcpy (size, (int[]){ width, height }, sizeof (int[2]));
}

gboolean
ww_image_measure (GBytes *bytes, int *width, int *height, GError **error)
{
  int size[2] = { 0 }, transposed = ww_exif_read_turn (bytes).transposed;
  gboolean whole = ww_image_scan (bytes, note_size, size, error);

  *width = size[transposed];
  *height = size[!transposed];
  return whole;
}

WwImage *
ww_image_halve (const WwImage *image)
{
  WwImage *half = ww_image_new ((image->width + 1) / 2, (image->height + 1) / 2);
  guint32 *pixel = half->pixels;

  for (int y = 0; y < image->height; y += 2) {
    const guint32 *above = image->pixels + (gsize) y * image->width,
                  *below = y + 1 < image->height ? above + image->width : above;

    for (int x = 0; x < image->width; x += 2) {
      int next = MIN (x + 1, image->width - 1);

      *pixel++ = ww_pixel_mix (ww_pixel_mix (above[x], above[next], 128),
                               ww_pixel_mix (below[x], below[next], 128), 128);
    }
  }
  return half;
}

WwImage *
ww_image_ref (const WwImage *image)
{
  return g_atomic_rc_box_acquire ((WwImage *) image);
}

void
ww_image_unref (WwImage *image)
{
  g_atomic_rc_box_release (image);
}

void
ww_image_clear_color (WwImage *image, guint32 color)
{
  for (gsize i = 0; color <= 0xffffff && i < (gsize) image->width * image->height; i++)
    if (image->pixels[i] == (0xff000000 | color))
      image->pixels[i] = 0;
}

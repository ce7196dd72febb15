/* Sampled by hand: cairo's fixed-point transforms would shift it a little from block to block, and
 * fail at a close zoom. */
#include "render/scene/ww-mipmap.h"

#include "base/ww-image.h"

#define MOST_LEVELS 15

struct WwMipmap {
  WwImage *levels[MOST_LEVELS]; /* each half the last */
  int count;
};

/* Where one column or row of the viewport falls in a level. */
typedef struct {
  int before, after; /* -1 if it is off the picture */
  guint32 share;
} Tap;

WwMipmap *
ww_mipmap_new (GBytes *data)
{
  WwImage *image = ww_image_decode (data, WW_PICTURE_DETAIL, NULL);

  if (image == NULL)
    return NULL;

  WwMipmap *mipmap = g_atomic_rc_box_new0 (WwMipmap);

  mipmap->levels[mipmap->count++] = image;
  while (MAX (image->width, image->height) > 1 && mipmap->count < MOST_LEVELS)
    image = mipmap->levels[mipmap->count++] = ww_image_halve (image);
  return mipmap;
}

WwMipmap *
ww_mipmap_ref (const WwMipmap *mipmap)
{
  return g_atomic_rc_box_acquire ((WwMipmap *) mipmap);
}

static void
mipmap_clear (gpointer data)
{
  WwMipmap *mipmap = data;

  for (int level = 0; level < mipmap->count; level++)
    ww_image_unref (mipmap->levels[level]);
}

void
ww_mipmap_unref (WwMipmap *mipmap)
{
  g_atomic_rc_box_release_full (mipmap, mipmap_clear);
}

/* @at is in pixels of the full picture, which has @size of them. */
static Tap
find_tap (double at, int size, int level)
{
  int last = (size - 1) >> level;
  double place = CLAMP (at / (1 << level) - 0.5, 0, last);

  if (at < 0 || at >= size)
    return (Tap){ .before = -1, .after = -1, .share = 0 };
  return (Tap){ .before = (int) place,
                .after = MIN ((int) place + 1, last),
                .share = (guint32) (256 * (place - floor (place)) + 0.5) };
}

void
ww_mipmap_draw (const WwMipmap *mipmap, const WwPicture *picture, const WwViewport *viewport,
                cairo_surface_t *surface)
{
  const WwImage *full = mipmap->levels[0];
  double step = full->width / picture->width / viewport->scale;
  int level = CLAMP ((int) floor (log2 (step) + 0.25), 0, mipmap->count - 1);
  const WwImage *image = mipmap->levels[level];
  guint32 opacity = (guint32) rint (256 * picture->opacity);
  g_autofree Tap *columns = g_new (Tap, viewport->width);

  for (int x = 0; x < viewport->width; x++)
    columns[x] = find_tap ((viewport->x + x + 0.5 - picture->x * viewport->scale) * step,
                           full->width, level);
  for (int y = 0; y < viewport->height; y++) {
    Tap row = find_tap ((viewport->y + y + 0.5 - picture->y * viewport->scale) * step, full->height,
                        level);
    guint32 *pixels = ww_surface_row (surface, y);

    if (row.before < 0)
      continue;

    const guint32 *above = image->pixels + (gsize) row.before * image->width,
                  *below = image->pixels + (gsize) row.after * image->width;

    for (int x = 0; x < viewport->width; x++) {
      Tap tap = columns[x];

      if (tap.before >= 0) {
        guint32 color =
            ww_pixel_mix (ww_pixel_mix (above[tap.before], above[tap.after], tap.share),
                          ww_pixel_mix (below[tap.before], below[tap.after], tap.share), row.share);

        pixels[x] = ww_pixel_over (pixels[x], ww_pixel_mix (0, color, opacity));
      }
    }
  }
}

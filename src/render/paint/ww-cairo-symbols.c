/* On pixels, a small drawing is painted once, and then copied wherever it stands. */
#include "base/ww-image.h"
#include "render/paint/ww-cairo-private.h"
#include "render/paint/ww-drawing.h"

#define SPRITE_BUDGET ((gsize) 24 * 1024 * 1024) /* bytes, for each thread */
#define LARGEST_POSED_SPRITE 160                 /* pixels a side */
#define SIZE_STEPS 24 /* pixels of size for each pixel by which sizes are rounded */

/* A drawing at one size, as pixels. */
typedef struct {
  gsize serial; /* of the drawing */
  float size;   /* pixels */
  int x, y;     /* of its corner, from the drawing's origin */
  WwImage *image;
} Sprite;

typedef struct {
  GHashTable *sprites;
  gsize bytes;
} SpriteCache;

static guint
sprite_hash (gconstpointer data)
{
  const Sprite *sprite = data;

  return (guint) sprite->serial * 8191 + (guint) (16 * sprite->size);
}

static gboolean
sprite_equal (gconstpointer a, gconstpointer b)
{
  const Sprite *left = a, *right = b;

  return left->serial == right->serial && left->size == right->size;
}

static void
sprite_free (gpointer sprite)
{
  ww_image_unref (((Sprite *) sprite)->image);
  g_free (sprite);
}

static void
sprite_cache_free (gpointer cache)
{
  g_hash_table_unref (((SpriteCache *) cache)->sprites);
  g_free (cache);
}

static void
paint_sprite (Sprite *sprite, const WwDrawing *drawing)
{
  WwRect bounds = ww_drawing_get_posed_bounds (drawing, &(WwPose){ .size = sprite->size });
  WwViewport viewport = {
    .scale = 1, .density = 1, .x = ww_floor (bounds.x0), .y = ww_floor (bounds.y0)
  };

  /* Whole quads are quicker to copy. */
  viewport.width = (ww_floor (bounds.x1) + 1 - viewport.x + 3) & ~3;
  viewport.height = ww_floor (bounds.y1) + 1 - viewport.y;
  sprite->x = viewport.x;
  sprite->y = viewport.y;
  sprite->image = ww_image_new (viewport.width, viewport.height);

  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create_for_data (
      (guchar *) sprite->image->pixels, CAIRO_FORMAT_ARGB32, viewport.width, viewport.height,
      viewport.width * (int) sizeof (guint32));
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, &viewport);

  ww_drawing_paint (drawing, (WwPoint){ 0, 0 }, sprite->size, painter);
}

static const Sprite *
get_sprite (const WwDrawing *drawing, float pixels)
{
  static GPrivate caches = G_PRIVATE_INIT (sprite_cache_free);
  SpriteCache *cache = g_private_get (&caches);
  Sprite wanted = { .serial = drawing->serial, .size = pixels };

  if (cache == NULL) {
    g_private_set (&caches, cache = g_new0 (SpriteCache, 1));
    cache->sprites = g_hash_table_new_full (sprite_hash, sprite_equal, sprite_free, NULL);
  }

  Sprite *sprite = g_hash_table_lookup (cache->sprites, &wanted);

  if (sprite != NULL)
    return sprite;
  if (cache->bytes > SPRITE_BUDGET) {
    g_hash_table_remove_all (cache->sprites);
    cache->bytes = 0;
  }
  paint_sprite (&wanted, drawing);
  cache->bytes += sizeof (guint32) * wanted.image->width * wanted.image->height + 512;
  g_hash_table_add (cache->sprites, sprite = g_memdup2 (&wanted, sizeof wanted));
  return sprite;
}

/* As ww_pixel_over() does, for four pixels at once. */
static inline void
blend_quad (guint32 *below, WwIntQuad above)
{
  WwIntQuad alpha = above >> 24 & 0xff;
  WwHalves rest = 255 - (WwHalves) (alpha | alpha << 16), old;

  memcpy (&old, below, sizeof old);

  WwHalves even = (old & 0xff) * rest + 0x80, odd = (old >> 8) * rest + 0x80;
  WwHalves sum = (WwHalves) above + ((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));

  memcpy (below, &sum, sizeof sum);
}

/* For sprites this small, cairo takes longer to begin than this takes to finish. */
static void
copy_sprite (WwPainter *painter, const Sprite *sprite, WwPoint at, gboolean mirrored)
{
  const WwImage *image = sprite->image;
  double left = floor (ww_viewport_x (&painter->viewport, at) + 0.5) +
                (mirrored ? -sprite->x - image->width : sprite->x),
         top = floor (ww_viewport_y (&painter->viewport, at) + 0.5) + sprite->y;
  int width = cairo_image_surface_get_width (painter->image),
      height = cairo_image_surface_get_height (painter->image);

  if (left >= width || top >= height || left <= -image->width || top <= -image->height)
    return;

  int x0 = (int) left, y0 = (int) top, first = MAX (-x0, 0), end = MIN (image->width, width - x0);

  for (int y = MAX (-y0, 0); y < MIN (image->height, height - y0); y++) {
    const guint32 *from = image->pixels + (gsize) y * image->width;
    guint32 *to = ww_surface_row (painter->image, y0 + y);

    int x = first;

    for (; x + 4 <= end; x += 4) {
      WwIntQuad quad;

      memcpy (&quad, from + (mirrored ? image->width - 4 - x : x), sizeof quad);
      blend_quad (to + x0 + x, mirrored ? (WwIntQuad){ quad[3], quad[2], quad[1], quad[0] } : quad);
    }
    for (; x < end; x++)
      to[x0 + x] = ww_pixel_over (to[x0 + x], from[mirrored ? image->width - 1 - x : x]);
  }
}

static inline guint32
get_pixel (const WwImage *image, int x, int y)
{
  return x >= 0 && y >= 0 && x < image->width && y < image->height
             ? image->pixels[y * image->width + x]
             : 0;
}

static inline guint32
sample_image (const WwImage *image, float x, float y)
{
  int left = ww_floor (x), top = ww_floor (y);

  if (left < -1 || top < -1 || left >= image->width || top >= image->height)
    return 0;

  guint32 across = (guint32) (256 * (x - (float) left)), down = (guint32) (256 * (y - (float) top));

  return ww_pixel_mix (
      ww_pixel_mix (get_pixel (image, left, top), get_pixel (image, left + 1, top), across),
      ww_pixel_mix (get_pixel (image, left, top + 1), get_pixel (image, left + 1, top + 1), across),
      down);
}

/* Turning a sprite of twice the size is far quicker than painting one for each angle. The size of
 * @pose is in pixels. */
static void
turn_sprite (WwPainter *painter, const WwDrawing *drawing, const Sprite *sprite, const WwPose *pose)
{
  WwPose on_surface = *pose;

  on_surface.at = (WwPoint){ (float) rint (ww_viewport_x (&painter->viewport, pose->at)),
                             (float) rint (ww_viewport_y (&painter->viewport, pose->at)) };

  WwRect box =
      ww_rect_intersect (ww_drawing_get_posed_bounds (drawing, &on_surface),
                         (WwRect){ 0, 0, (float) cairo_image_surface_get_width (painter->image) - 1,
                                   (float) cairo_image_surface_get_height (painter->image) - 1 });
  float cosine = cosf (pose->angle) * sprite->size / pose->size,
        sine = sinf (pose->angle) * sprite->size / pose->size, flip = pose->mirrored ? -1 : 1;

  if (ww_rect_is_empty (box))
    return;
  for (int y = (int) box.y0; y <= (int) box.y1; y++) {
    guint32 *row = ww_surface_row (painter->image, y);
    float down = (float) y + 0.5f - on_surface.at.y;

    for (int x = (int) box.x0; x <= (int) box.x1; x++) {
      float across = (float) x + 0.5f - on_surface.at.x;

      row[x] = ww_pixel_over (
          row[x], sample_image (sprite->image,
                                flip * (across * cosine + down * sine) - (float) sprite->x - 0.5f,
                                down * cosine - across * sine - (float) sprite->y - 0.5f));
    }
  }
}

static gboolean
takes_sprites (const WwPainter *painter)
{
  return painter->image != NULL &&
         cairo_image_surface_get_format (painter->image) != CAIRO_FORMAT_A8;
}

void
ww_cairo_draw_symbol (WwPainter *painter, const WwDrawing *drawing, WwPoint at, float size)
{
  int sixteenths = MAX ((int) (16 * size * painter->viewport.density), 1);

  if (!takes_sprites (painter) || ww_rect_is_empty (drawing->bounds))
    ww_drawing_paint (drawing, at, size, painter);
  else
    copy_sprite (painter, get_sprite (drawing, (float) sixteenths / 16), at, FALSE);
}

void
ww_cairo_draw_posed (WwPainter *painter, const WwDrawing *drawing, const WwPose *pose)
{
  float side =
      ww_max (drawing->bounds.x1 - drawing->bounds.x0, drawing->bounds.y1 - drawing->bounds.y0);
  float pixels = ww_max (rintf (side * pose->size * (float) painter->viewport.density), 1);

  if (!takes_sprites (painter) || !(side > 0) || pixels > LARGEST_POSED_SPRITE) {
    ww_drawing_paint_posed (drawing, pose, painter);
    return;
  }

  /* Sizes that differ by a pixel, or by a few per cent, share a sprite. */
  float step = 1 + floorf (pixels / SIZE_STEPS);
  WwPose rounded = *pose;

  rounded.size = step * rintf (pixels / step) / side;
  if (pose->angle == 0)
    copy_sprite (painter, get_sprite (drawing, rounded.size), pose->at, pose->mirrored);
  else
    turn_sprite (painter, drawing, get_sprite (drawing, 2 * rounded.size), &rounded);
}

void
ww_cairo_draw_artwork (WwPainter *painter, const WwArtwork *artwork, const WwPose *pose)
{
  cairo_t *cr = ((WwCairoPainter *) painter)->cr;
  double size = MAX (pose->size * painter->viewport.density, 0.01);

  cairo_save (cr);
  cairo_translate (cr, ww_viewport_x (&painter->viewport, pose->at),
                   ww_viewport_y (&painter->viewport, pose->at));
  cairo_rotate (cr, pose->angle);
  cairo_scale (cr, pose->mirrored ? -size : size, size);
  ww_artwork_draw (artwork, cr);
  cairo_restore (cr);
}

/* On pixels, a small drawing is painted once, and then copied wherever it stands. */
#include "base/ww-image.h"
#include "render/paint/ww-cairo-private.h"
#include "render/paint/ww-drawing.h"

#define SPRITE_BUDGET ((gsize) 24 * 1024 * 1024) /* bytes, for each thread */
#define LARGEST_POSED_SPRITE 160                 /* pixels a side */

/* A drawing in one pose, as pixels. */
typedef struct {
  gsize serial; /* of the drawing */
  float size;   /* pixels */
  float angle;
  gboolean mirrored;
  int x, y; /* of its corner, from the drawing's origin */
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

  return (((guint) sprite->serial * 8191 + (guint) (16 * sprite->size)) * 509 +
          (guint) (int) (64 * sprite->angle)) *
             2 +
         sprite->mirrored;
}

static gboolean
sprite_equal (gconstpointer a, gconstpointer b)
{
  const Sprite *left = a, *right = b;

  return left->serial == right->serial && left->size == right->size &&
         left->angle == right->angle && left->mirrored == right->mirrored;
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
paint_sprite (Sprite *sprite, const WwDrawing *drawing, const WwPose *pose)
{
  WwRect bounds = ww_drawing_get_posed_bounds (drawing, pose);
  WwViewport viewport = {
    .scale = 1, .density = 1, .x = ww_floor (bounds.x0), .y = ww_floor (bounds.y0)
  };

  viewport.width = ww_floor (bounds.x1) + 1 - viewport.x;
  viewport.height = ww_floor (bounds.y1) + 1 - viewport.y;
  sprite->x = viewport.x;
  sprite->y = viewport.y;
  sprite->image = ww_image_new (viewport.width, viewport.height);

  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create_for_data (
      (guchar *) sprite->image->pixels, CAIRO_FORMAT_ARGB32, viewport.width, viewport.height,
      viewport.width * (int) sizeof (guint32));
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, &viewport);

  ww_drawing_paint_posed (drawing, pose, painter);
}

/* The size of @pose is in pixels, and it stands on the origin. */
static const Sprite *
get_sprite (const WwDrawing *drawing, const WwPose *pose)
{
  static GPrivate caches = G_PRIVATE_INIT (sprite_cache_free);
  SpriteCache *cache = g_private_get (&caches);
  Sprite wanted = {
    .serial = drawing->serial, .size = pose->size, .angle = pose->angle, .mirrored = pose->mirrored
  };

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
  paint_sprite (&wanted, drawing, pose);
  cache->bytes += sizeof (guint32) * wanted.image->width * wanted.image->height + 512;
  g_hash_table_add (cache->sprites, sprite = g_memdup2 (&wanted, sizeof wanted));
  return sprite;
}

/* For sprites this small, cairo takes longer to begin than this takes to finish. */
static void
copy_sprite (WwPainter *painter, const Sprite *sprite, WwPoint at)
{
  const WwImage *image = sprite->image;
  double left = floor (ww_viewport_x (&painter->viewport, at) + 0.5) + sprite->x,
         top = floor (ww_viewport_y (&painter->viewport, at) + 0.5) + sprite->y;
  int width = cairo_image_surface_get_width (painter->image),
      height = cairo_image_surface_get_height (painter->image);

  if (left >= width || top >= height || left <= -image->width || top <= -image->height)
    return;

  int x0 = (int) left, y0 = (int) top, first = MAX (-x0, 0), end = MIN (image->width, width - x0);

  for (int y = MAX (-y0, 0); y < MIN (image->height, height - y0); y++) {
    const guint32 *from = image->pixels + (gsize) y * image->width;
    guint32 *to = ww_surface_row (painter->image, y0 + y);

    for (int x = first; x < end; x++)
      to[x0 + x] = ww_pixel_over (to[x0 + x], from[x]);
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
    copy_sprite (painter, get_sprite (drawing, &(WwPose){ .size = (float) sixteenths / 16 }), at);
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

  /* Poses share a sprite if their edges differ by less than a pixel. */
  WwPose rounded = { .size = pixels / side,
                     .angle = rintf (pose->angle * pixels / 2) * 2 / pixels,
                     .mirrored = pose->mirrored };

  copy_sprite (painter, get_sprite (drawing, &rounded), pose->at);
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

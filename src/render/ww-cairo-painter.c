#include "render/ww-cairo-private.h"
#include "render/ww-drawing.h"

#define THIN 4                                   /* pixels */
#define SPRITE_BUDGET ((gsize) 24 * 1024 * 1024) /* bytes, for each thread */

/* A drawing at one size, as pixels. */
typedef struct {
  const WwDrawing *drawing;
  int size; /* in sixteenths of a pixel */
  int x, y; /* of its corner, from the drawing's origin */
  cairo_surface_t *surface;
} Sprite;

typedef struct {
  GHashTable *sprites;
  gsize bytes;
} SpriteCache;

void
ww_cairo_set_ink (cairo_t *cr, WwInk ink)
{
  cairo_set_source_rgba (cr, (ink.color >> 16) / 255., ((ink.color >> 8) & 0xff) / 255.,
                         (ink.color & 0xff) / 255., ink.opacity);
}

/* Round joins are slow, and on a thin line nobody can tell. */
void
ww_cairo_set_width (WwCairoPainter *self, float points)
{
  double pixels = points * self->painter.viewport.density;

  cairo_set_line_width (self->cr, pixels);
  cairo_set_line_join (self->cr, pixels < THIN && self->painter.image != NULL
                                     ? CAIRO_LINE_JOIN_BEVEL
                                     : CAIRO_LINE_JOIN_ROUND);
}

static cairo_t *
trace (WwPainter *painter, const WwPath *path)
{
  const WwPoint *points = (const WwPoint *) path->points->data;
  cairo_t *cr = ((WwCairoPainter *) painter)->cr;

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++) {
    cairo_new_sub_path (cr);
    for (; i < g_array_index (path->ends, int, figure); i++)
      cairo_line_to (cr, ww_viewport_x (&painter->viewport, points[i]),
                     ww_viewport_y (&painter->viewport, points[i]));
  }
  return cr;
}

static void
fill (WwPainter *painter, const WwPath *path, WwInk ink)
{
  cairo_t *cr = trace (painter, path);

  ww_cairo_set_ink (cr, ink);
  cairo_fill (cr);
}

static void
stroke (WwPainter *painter, const WwPath *path, WwInk ink, float width)
{
  cairo_t *cr = trace (painter, path);

  ww_cairo_set_ink (cr, ink);
  ww_cairo_set_width ((WwCairoPainter *) painter, width);
  cairo_stroke (cr);
}

static void
apply_clip (WwCairoPainter *self, void (*apply) (cairo_t *cr))
{
  trace (&self->painter, self->clip);
  if (self->clip_outside) {
    cairo_rectangle (self->cr, 0, 0, self->painter.viewport.width, self->painter.viewport.height);
    cairo_set_fill_rule (self->cr, CAIRO_FILL_RULE_EVEN_ODD);
  }
  apply (self->cr);
  cairo_set_fill_rule (self->cr, CAIRO_FILL_RULE_WINDING);
}

/* On an image, cairo would cut every later path against a clip anew. Drawing them all aside, and
 * then filling the shape with that, is several times quicker. */
static void
begin_clip (WwPainter *painter, const WwPath *path, gboolean outside)
{
  WwCairoPainter *self = (WwCairoPainter *) painter;

  self->clip = path;
  self->clip_outside = outside;
  if (self->painter.image == NULL) {
    cairo_save (self->cr);
    apply_clip (self, cairo_clip);
  } else {
    cairo_push_group (self->cr);
  }
}

static void
end_clip (WwPainter *painter)
{
  WwCairoPainter *self = (WwCairoPainter *) painter;

  if (self->painter.image == NULL) {
    cairo_restore (self->cr);
  } else {
    cairo_pop_group_to_source (self->cr);
    apply_clip (self, cairo_fill);
  }
}

static guint
sprite_hash (gconstpointer sprite)
{
  return g_direct_hash (((const Sprite *) sprite)->drawing) * 31 + ((const Sprite *) sprite)->size;
}

static gboolean
sprite_equal (gconstpointer a, gconstpointer b)
{
  return ((const Sprite *) a)->drawing == ((const Sprite *) b)->drawing &&
         ((const Sprite *) a)->size == ((const Sprite *) b)->size;
}

static void
sprite_free (gpointer sprite)
{
  cairo_surface_destroy (((Sprite *) sprite)->surface);
  g_free (sprite);
}

static void
sprite_cache_free (gpointer cache)
{
  g_hash_table_unref (((SpriteCache *) cache)->sprites);
  g_free (cache);
}

static const Sprite *
get_sprite (const WwDrawing *drawing, double pixels)
{
  static GPrivate caches = G_PRIVATE_INIT (sprite_cache_free);
  SpriteCache *cache = g_private_get (&caches);
  Sprite wanted = { drawing, .size = MAX ((int) (16 * pixels), 1) };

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

  float size = (float) wanted.size / 16;
  WwViewport viewport = {
    1, 1, ww_floor (drawing->bounds.x0 * size), ww_floor (drawing->bounds.y0 * size), 0, 0
  };

  viewport.width = ww_floor (drawing->bounds.x1 * size) + 1 - viewport.x;
  viewport.height = ww_floor (drawing->bounds.y1 * size) + 1 - viewport.y;
  wanted.x = viewport.x;
  wanted.y = viewport.y;
  wanted.surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport.width, viewport.height);

  g_autoptr (WwPainter) painter = ww_cairo_painter_new (wanted.surface, &viewport);

  ww_drawing_paint (drawing, (WwPoint){ 0, 0 }, size, painter);
  cache->bytes += sizeof (guint32) * viewport.width * viewport.height + 512;
  g_hash_table_add (cache->sprites, sprite = g_memdup2 (&wanted, sizeof wanted));
  return sprite;
}

static void
stamp (WwPainter *painter, const WwDrawing *drawing, WwPoint at, float size)
{
  WwCairoPainter *self = (WwCairoPainter *) painter;

  if (self->painter.image == NULL) {
    ww_drawing_paint (drawing, at, size, painter);
    return;
  }

  const Sprite *sprite = get_sprite (drawing, size * painter->viewport.density);

  cairo_set_source_surface (self->cr, sprite->surface,
                            floor (ww_viewport_x (&painter->viewport, at) + 0.5) + sprite->x,
                            floor (ww_viewport_y (&painter->viewport, at) + 0.5) + sprite->y);
  cairo_paint (self->cr);
}

static void
cairo_painter_free (WwPainter *painter)
{
  g_autofree WwCairoPainter *self = (WwCairoPainter *) painter;
  cairo_status_t status = cairo_status (self->cr);

  /* Whoever writes a file reports that. */
  if (status != CAIRO_STATUS_SUCCESS && status != CAIRO_STATUS_WRITE_ERROR)
    g_warning ("Drawing failed: %s", cairo_status_to_string (status));
  cairo_destroy (self->cr);
}

WwPainter *
ww_cairo_painter_new (cairo_surface_t *surface, const WwViewport *viewport)
{
  WwPainter *painter = ww_cairo_painter_take (cairo_create (surface), viewport);

  painter->image = surface;
  return painter;
}

WwPainter *
ww_cairo_painter_take (cairo_t *cr, const WwViewport *viewport)
{
  static const WwPainterClass methods = {
    fill, stroke, begin_clip, end_clip, ww_cairo_letter, ww_cairo_number, stamp, cairo_painter_free
  };
  WwCairoPainter *self = g_new (WwCairoPainter, 1);

  *self = (WwCairoPainter){ { &methods, *viewport, NULL }, .cr = cr };
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_tolerance (cr, 0.2);
  return &self->painter;
}

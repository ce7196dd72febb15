/* Each column of the picture is a line across the map. Walking it from front to back, ground shows
 * wherever it rises above all that came before. */
#include "render/scene/ww-isometric.h"

#include "render/scene/ww-heights.h"

#define DIAGONAL 0.70710678f
#define FORESHORTENING 0.57735027f /* of depth */
#define UPRIGHT 0.81649658f        /* of height */
#define THICKNESS 0.02f            /* of the block below the sea, as a share of its width */
#define MARGIN 0.02f               /* likewise */
#define SAMPLES 2                  /* each way in a pixel */
#define DRAPE_DETAIL 1.2           /* its pixels to one of the picture's */
#define LONGEST_DRAPE 6000         /* pixels */

struct WwIsometric {
  WwRaster *heights;
  float width, height; /* of the map */
  float tallest, thickness;
  float fastest_rise; /* of the ground in the picture, for each unit of x along a column */
  WwPoint origin;     /* where the map's is in the picture */
  WwRect bounds;
};

/* What one sample of a pixel sees. */
typedef struct {
  WwPoint at;
  guint32 color; /* opaque; or 0, for the drape's colour at that place */
} Hit;

/* The most that a sample differs from the next in its row or column, by the map unit. */
static float
find_steepest (const WwRaster *heights)
{
  const float *values = heights->values;
  float most = 0;

  for (int i = 0; i < ww_raster_count (heights); i++) {
    if (i % heights->columns > 0)
      most = ww_max (most, fabsf (values[i] - values[i - 1]));
    if (i >= heights->columns)
      most = ww_max (most, fabsf (values[i] - values[i - heights->columns]));
  }
  return most / heights->step;
}

WwIsometric *
ww_isometric_new (const WwMap *map)
{
  WwIsometric *block = g_atomic_rc_box_new0 (WwIsometric);
  float width = (float) map->info->width, height = (float) map->info->height;
  float across = (width + height) * DIAGONAL, margin = MARGIN * across, top = 0;
  WwRaster *heights = ww_heights_new (map);

  *block = (WwIsometric){
    .heights = heights, .width = width, .height = height, .thickness = THICKNESS * across
  };
  for (int i = 0; i < ww_raster_count (heights); i++) {
    block->tallest = ww_max (block->tallest, heights->values[i]);
    top = ww_min (top, ww_isometric_turn (ww_raster_position (heights, i)).y -
                           UPRIGHT * heights->values[i]);
  }
  block->fastest_rise = 2 * (DIAGONAL * FORESHORTENING + UPRIGHT * find_steepest (heights));
  block->origin = (WwPoint){ margin + height * DIAGONAL, margin - top };
  block->bounds = (WwRect){ 0, 0, across + 2 * margin,
                            block->origin.y + across * FORESHORTENING + block->thickness + margin };
  return block;
}

WwIsometric *
ww_isometric_ref (const WwIsometric *block)
{
  return g_atomic_rc_box_acquire ((WwIsometric *) block);
}

static void
block_clear (gpointer block)
{
  g_free (((WwIsometric *) block)->heights);
}

void
ww_isometric_unref (WwIsometric *block)
{
  g_atomic_rc_box_release_full (block, block_clear);
}

WwRect
ww_isometric_get_bounds (const WwIsometric *block)
{
  return block->bounds;
}

WwPoint
ww_isometric_turn (WwPoint way)
{
  return (WwPoint){ (way.x - way.y) * DIAGONAL, (way.x + way.y) * DIAGONAL * FORESHORTENING };
}

WwPoint
ww_isometric_project (const WwIsometric *block, WwPoint p)
{
  WwPoint level = ww_isometric_turn (p);

  return (WwPoint){ block->origin.x + level.x,
                    block->origin.y + level.y -
                        UPRIGHT * ww_max (ww_raster_sample (block->heights, p), 0) };
}

/* A column of the picture is the line on which the map's x exceeds its y by @lead. */
static float
lead_of (const WwIsometric *block, float seen_x)
{
  return (seen_x - block->origin.x) / DIAGONAL;
}

/* The map's x where that line meets the block's front, and its back. */
static float
front_of (const WwIsometric *block, float lead)
{
  return ww_min (block->width, block->height + lead);
}

static float
back_of (float lead)
{
  return ww_max (lead, 0);
}

/* The map's x where level ground on that line would be seen at @seen_y. */
static float
level_at (const WwIsometric *block, float lead, float seen_y)
{
  return ((seen_y - block->origin.y) / (DIAGONAL * FORESHORTENING) + lead) / 2;
}

gboolean
ww_isometric_unproject (const WwIsometric *block, WwPoint seen, WwPoint *p)
{
  float lead = lead_of (block, seen.x), front = front_of (block, lead),
        step = block->heights->step / 8;
  float start = ww_min (front, level_at (block, lead, seen.y + UPRIGHT * block->tallest) + step);

  for (int i = 0; start - (float) i * step >= back_of (lead); i++) {
    *p = (WwPoint){ start - (float) i * step, start - (float) i * step - lead };
    if (ww_isometric_project (block, *p).y <= seen.y)
      return p->x < front;
  }
  return FALSE;
}

gboolean
ww_isometric_hides (const WwIsometric *block, WwPoint p)
{
  WwPoint seen = ww_isometric_project (block, p), shown;

  /* It is enough that a point a little above the ground is visible. */
  seen.y -= block->heights->step;
  return ww_isometric_unproject (block, seen, &shown) && shown.x > p.x + 2 * block->heights->step;
}

/* The cut through the block at @p, @drop below sea level. */
static guint32
side_color (const WwIsometric *block, const WwStyle *style, WwPoint p, float drop)
{
  float depth = -UPRIGHT * ww_raster_sample (block->heights, p);
  float light = (block->width - p.x < block->height - p.y ? 0.66f : 0.92f) *
                (1 - 0.25f * ww_saturate (drop / block->thickness));
  WwColor color = drop < depth ? ww_color_lerp (style->shelf, style->deeps,
                                                ww_saturate (2 * drop / block->thickness))
                               : WW_EARTH;

  return 0xff000000 | ww_quad_to_color (ww_quad_from_color (color) * light);
}

/* Fills the @count hits of one column, from the top. @top and @sample, which is their spacing, say
 * where they are. Steps along the ground are whole multiples, so that blocks agree. */
static void
cast_column (const WwIsometric *block, const WwStyle *style, float seen_x, int top, float sample,
             Hit *hits, int count)
{
  float lead = lead_of (block, seen_x), front = front_of (block, lead), back = back_of (lead);
  float step = 1.5f * sample, last_x = front, last_y = G_MAXFLOAT;
  int row = count - 1;
  int first = ww_floor (ww_min (front, level_at (block, lead,
                                                 (float) (top + count) * sample +
                                                     UPRIGHT * block->tallest)) /
                        step) +
              2;

  for (int i = first; row >= 0 && front > back && last_x > back; i--) {
    float x = ww_clamp ((float) i * step, back, front);
    WwPoint p = { x, x - lead };
    float y = ww_isometric_project (block, p).y;

    for (; row >= 0 && ((float) (top + row) + 0.5f) * sample >= y; row--) {
      float seen_y = ((float) (top + row) + 0.5f) * sample,
            drop = seen_y - block->origin.y - ww_isometric_turn (p).y;
      float between = i == first ? x : ww_lerp (x, last_x, (seen_y - y) / (last_y - y));

      hits[row] = (Hit){ { between, between - lead }, 0 };
      if (i == first)
        hits[row].color = drop < block->thickness ? side_color (block, style, p, drop)
                                                  : 0xff000000 | style->backdrop;
    }
    last_x = x;
    last_y = y;

    /* Skips the steps in which not even the steepest slope could reach the next row. */
    float gap = y - ((float) (top + row) + 0.5f) * sample;

    i -= MAX ((int) (gap / (block->fastest_rise * step)) - 2, 0);
  }
  for (; row >= 0; row--)
    hits[row] = (Hit){ .color = 0xff000000 | style->backdrop };
}

static WwQuad
sample_drape (const WwIsometric *block, const WwViewport *viewport, const guint32 *pixels,
              WwPoint p)
{
  float scale = (float) viewport->scale;
  float x = ww_clamp (p.x * scale - 0.5f, 0, ww_max (block->width * scale - 2, 0)) -
            (float) viewport->x,
        y = ww_clamp (p.y * scale - 0.5f, 0, ww_max (block->height * scale - 2, 0)) -
            (float) viewport->y;
  const guint32 *above = pixels + (gsize) y * viewport->width + (int) x,
                *below = above + viewport->width;

  x -= floorf (x);
  return ww_quad_lerp (
      ww_quad_lerp (ww_quad_from_color (above[0]), ww_quad_from_color (above[1]), x),
      ww_quad_lerp (ww_quad_from_color (below[0]), ww_quad_from_color (below[1]), x),
      y - floorf (y));
}

/* The part of the flat map that @hits see. */
static WwViewport
find_drape (const WwViewport *viewport, const Hit *hits, gsize count)
{
  WwViewport drape = { .scale = DRAPE_DETAIL * viewport->scale,
                       .density = DRAPE_DETAIL * viewport->density,
                       .x = 0,
                       .y = 0,
                       .width = 1,
                       .height = 1 };
  WwRect seen = WW_RECT_EMPTY;

  for (gsize i = 0; i < count; i++)
    if (hits[i].color == 0)
      seen = ww_rect_include (seen, hits[i].at);
  if (ww_rect_is_empty (seen))
    return drape;
  /* From very near, the ground that a ridge hides would need more pixels than there can be. */
  while (MAX (seen.x1 - seen.x0, seen.y1 - seen.y0) * drape.scale > LONGEST_DRAPE) {
    drape.scale /= 2;
    drape.density /= 2;
  }
  drape.x = (int) (seen.x0 * drape.scale) - 3;
  drape.y = (int) (seen.y0 * drape.scale) - 3;
  drape.width = (int) (seen.x1 * drape.scale) + 4 - drape.x;
  drape.height = (int) (seen.y1 * drape.scale) + 4 - drape.y;
  return drape;
}

void
ww_isometric_draw (const WwIsometric *block, const WwStyle *style, const WwViewport *viewport,
                   WwFlatFunc func, gconstpointer data, cairo_surface_t *surface)
{
  int columns = SAMPLES * viewport->width, rows = SAMPLES * viewport->height;
  float sample = (float) (1 / (SAMPLES * viewport->scale));
  g_autofree Hit *hits = g_new0 (Hit, (gsize) columns * rows);

  for (int column = 0; column < columns; column++)
    cast_column (block, style, ((float) (SAMPLES * viewport->x + column) + 0.5f) * sample,
                 SAMPLES * viewport->y, sample, hits + (gsize) column * rows, rows);

  WwViewport flat = find_drape (viewport, hits, (gsize) columns * rows);
  g_autoptr (cairo_surface_t) drape =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, flat.width, flat.height);

  if (flat.width > 1)
    func (data, &flat, drape);
  cairo_surface_flush (surface);

  const guint32 *cloth = ww_surface_row (drape, 0);
  guint32 *pixels = ww_surface_row (surface, 0);
  gsize stride = cairo_image_surface_get_stride (surface) / sizeof *pixels;

  for (int x = 0; x < viewport->width; x++) {
    for (int y = 0; y < viewport->height; y++) {
      WwQuad sum = { 0 };

      for (int k = 0; k < SAMPLES * SAMPLES; k++) {
        const Hit *hit =
            &hits[(gsize) (SAMPLES * x + k / SAMPLES) * rows + (gsize) SAMPLES * y + k % SAMPLES];

        sum += hit->color != 0 ? ww_quad_from_color (hit->color)
                               : sample_drape (block, &flat, cloth, hit->at);
      }
      pixels[y * stride + x] = 0xff000000 | ww_quad_to_color (sum / (SAMPLES * SAMPLES));
    }
  }
  cairo_surface_mark_dirty (surface);
}

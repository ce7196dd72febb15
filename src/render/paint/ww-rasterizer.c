/* For fills, an edge adds to each pixel that it crosses the area to its right within that pixel,
 * and adds the remainder to the next pixel. A running sum along the row is then the exact coverage.
 * For strokes, a pixel's coverage comes from its distance to the nearest segment. */
#include "render/paint/ww-rasterizer.h"

#include "base/ww-image.h"
#include "base/ww-math.h"

#define SPARE 8          /* floats after each row */
#define LONGEST_PIECE 6. /* pixels of a segment that are measured in one box, besides its width */

typedef struct {
  int left, right; /* the pixels touched; right is not one of them */
} Extent;

struct WwRasterizer {
  int width, height;
  gsize stride;
  float *cover; /* all 0 between shapes */
  Extent *extents;
  int top, bottom;
  gboolean summed; /* the shape is of edges */
  guint8 *mask;
  gboolean outside;
};

#define UNTOUCHED ((Extent){ G_MAXINT, 0 })

WwRasterizer *
ww_rasterizer_new (int width, int height)
{
  WwRasterizer *rasterizer = g_new (WwRasterizer, 1);
  gsize stride = width + SPARE;

  *rasterizer = (WwRasterizer){ .width = width,
                                .height = height,
                                .stride = stride,
                                .cover = g_new0 (float, stride *height),
                                .extents = g_new (Extent, height),
                                .top = height };
  for (int y = 0; y < height; y++)
    rasterizer->extents[y] = UNTOUCHED;
  return rasterizer;
}

void
ww_rasterizer_free (WwRasterizer *rasterizer)
{
  g_free (rasterizer->cover);
  g_free (rasterizer->extents);
  g_free (rasterizer->mask);
  g_free (rasterizer);
}

static inline float *
touch (WwRasterizer *rasterizer, int y, int left, int right)
{
  Extent *extent = &rasterizer->extents[y];

  *extent = (Extent){ MIN (extent->left, left), MAX (extent->right, right) };
  rasterizer->top = MIN (rasterizer->top, y);
  rasterizer->bottom = MAX (rasterizer->bottom, y + 1);
  return rasterizer->cover + y * rasterizer->stride;
}

/* The part of an edge within one row, which falls by @drop between @left and @right. */
static inline void
cross_row (WwRasterizer *rasterizer, int y, double left, double right, double drop)
{
  int first = (int) left, last = (int) right;
  float *cover = touch (rasterizer, y, first, last + 2);

  for (int x = first; x <= last; x++) {
    double from = MAX (left, x), to = MIN (right, x + 1);
    double share = first == last ? drop : drop * (to - from) / (right - left),
           middle = (from + to) / 2 - x;

    cover[x] += (float) (share * (1 - middle));
    cover[x + 1] += (float) (share * middle);
  }
}

/* The parts of an edge that lie left or right of the picture are moved onto its border. */
static void
add_bent_edge (WwRasterizer *rasterizer, WwSpot from, WwSpot to)
{
  WwSpot upper = from.y < to.y ? from : to, lower = from.y < to.y ? to : from;
  double top = MAX (upper.y, 0), bottom = MIN (lower.y, rasterizer->height),
         way = from.y < to.y ? 1 : -1;

  if (!(top < bottom))
    return;

  double slope = (lower.x - upper.x) / (lower.y - upper.y), x = upper.x + slope * (top - upper.y);

  x = CLAMP (x, 0, rasterizer->width);
  for (int row = (int) top; row < bottom; row++) {
    double end = MIN (row + 1, bottom), next = upper.x + slope * (end - upper.y);

    next = CLAMP (next, 0, rasterizer->width);
    cross_row (rasterizer, row, MIN (x, next), MAX (x, next), way * (end - MAX (row, top)));
    x = next;
  }
}

void
ww_rasterizer_add_edge (WwRasterizer *rasterizer, WwSpot from, WwSpot to)
{
  rasterizer->summed = TRUE;
  for (int side = 0; side < 2; side++) {
    double x = (side == 0) == (from.x < to.x) ? 0 : rasterizer->width;

    if ((from.x < x) != (to.x < x)) {
      WwSpot crossing = { x, from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x) };

      add_bent_edge (rasterizer, from, crossing);
      from = crossing;
    }
  }
  add_bent_edge (rasterizer, from, to);
}

static void
add_piece (WwRasterizer *rasterizer, float x, float y, float way_x, float way_y, float width)
{
  float radius = width / 2 + 0.5f, most = ww_min (width, 1),
        per_length = 1 / ww_max (way_x * way_x + way_y * way_y, 1e-12f);
  int left = MAX (ww_floor (x + ww_min (way_x, 0) - radius + 0.5f), 0),
      right = MIN (ww_floor (x + ww_max (way_x, 0) + radius + 0.5f), rasterizer->width);
  int top = MAX (ww_floor (y + ww_min (way_y, 0) - radius + 0.5f), 0),
      bottom = MIN (ww_floor (y + ww_max (way_y, 0) + radius + 0.5f), rasterizer->height);

  /* Quads begin at multiples of four, so that one that was just stored can be loaded at once. */
  for (int row = top; row < bottom && left < right; row++) {
    float *cover = touch (rasterizer, row, left & ~3, right), down = (float) row + 0.5f - y;

    for (int column = left & ~3; column < right; column += 4) {
      WwQuad across = (float) column + 0.5f - x + WW_QUAD_STEPS,
             *quad = (WwQuad *) (cover + column);
      WwQuad t = ww_quad_clamp ((across * way_x + down * way_y) * per_length, 0, 1),
             off_x = across - t * way_x, off_y = down - t * way_y;

      *quad =
          ww_quad_max (*quad, ww_quad_min (radius - ww_quad_sqrt (off_x * off_x + off_y * off_y),
                                           ww_quad_all (most)));
    }
  }
}

/* Narrows @range, of shares of the way, to where a coordinate is from @low to @high. */
static inline void
keep_within (double start, double way, double low, double high, double range[2])
{
  if (start >= low && start <= high && start + way >= low && start + way <= high)
    return;
  if (way == 0) {
    range[1] = -1;
    return;
  }
  range[0] = MAX (range[0], ((way > 0 ? low : high) - start) / way);
  range[1] = MIN (range[1], ((way > 0 ? high : low) - start) / way);
}

void
ww_rasterizer_add_segment (WwRasterizer *rasterizer, WwSpot from, WwSpot to, float width)
{
  double way_x = to.x - from.x, way_y = to.y - from.y, radius = width / 2 + 1, range[] = { 0, 1 };

  keep_within (from.x, way_x, -radius, rasterizer->width + radius, range);
  keep_within (from.y, way_y, -radius, rasterizer->height + radius, range);
  if (!(range[0] <= range[1]) || !isfinite (way_x + way_y))
    return;

  int count = 1 + (int) ((range[1] - range[0]) * MIN (fabs (way_x), fabs (way_y)) /
                         (LONGEST_PIECE + width));
  double step = (range[1] - range[0]) / count;

  for (int i = 0; i < count; i++)
    add_piece (rasterizer, (float) (from.x + way_x * (range[0] + i * step)),
               (float) (from.y + way_y * (range[0] + i * step)), (float) (way_x * step),
               (float) (way_y * step), width);
}

typedef struct {
  guint32 color;  /* opaque */
  float strength; /* 256 for an opaque ink */
  guint8 *bytes;
  gsize stride;
  gboolean is_alpha;
} Target;

static inline void
paint_run (const WwRasterizer *rasterizer, const Target *target, int y, int x, int count,
           float cover)
{
  guint8 *row = target->bytes + y * target->stride;
  const guint8 *mask =
      rasterizer->mask != NULL ? rasterizer->mask + (gsize) y * rasterizer->width : NULL;
  guint32 share = (guint32) (ww_min (fabsf (cover), 1) * target->strength + 0.5f);

  if (share == 256 && mask == NULL && target->is_alpha) {
    memset (row + x, 0xff, count);
    return;
  }
  for (int end = x + count; share > 0 && x < end; x++) {
    guint32 open = 255;

    if (mask != NULL)
      open = rasterizer->outside ? 255 - mask[x] : mask[x];

    guint32 part = share * (open + (open >> 7)) >> 8;

    if (target->is_alpha)
      row[x] = (guint8) ww_pixel_mix (row[x], 0xff, part);
    else
      ((guint32 *) row)[x] =
          part == 256 ? target->color : ww_pixel_mix (((guint32 *) row)[x], target->color, part);
  }
}

/* As paint_run() does for each of four pixels that have colours and no mask, but at once. */
static inline void
paint_quad (const Target *target, guint32 *pixels, WwQuad cover)
{
  WwIntQuad share = __builtin_convertvector(
      ww_quad_min (ww_quad_max (cover, -cover), ww_quad_all (1)) * target->strength + 0.5f,
      WwIntQuad);
  WwHalves above = (WwHalves) (share | share << 16), below = 256 - above, old;
  WwHalves color = (WwHalves) ((WwIntQuad){ 0 } + (int) target->color);

  memcpy (&old, pixels, sizeof old);

  WwHalves even = (old & 0xff) * below + (color & 0xff) * above + 0x80,
           odd = (old >> 8) * below + (color >> 8) * above + 0x80;
  WwHalves mixed = even >> 8 | (odd & 0xff00);

  memcpy (pixels, &mixed, sizeof mixed);
}

static void
sweep (WwRasterizer *rasterizer, const Target *target)
{
  gboolean by_quads = rasterizer->mask == NULL && !target->is_alpha;

  for (int y = rasterizer->top; y < rasterizer->bottom; y++) {
    Extent extent = rasterizer->extents[y];
    float *cover = rasterizer->cover + y * rasterizer->stride, sum = 0;
    int right = MIN (extent.right, rasterizer->width);

    for (int x = extent.left, start; x < right;) {
      for (start = x; x < right && ww_quad_is_zero (*(WwQuad *) (cover + x));)
        x += 4;
      if (rasterizer->summed)
        paint_run (rasterizer, target, y, start, MIN (x, right) - start, sum);
      if (by_quads && x < right && x + 4 <= rasterizer->width) {
        WwQuad quad = *(WwQuad *) (cover + x);

        for (int i = 0; rasterizer->summed && i < 4; i++)
          quad[i] = sum += quad[i];
        paint_quad (target, (guint32 *) (target->bytes + y * target->stride) + x, quad);
        x += 4;
        continue;
      }
      for (int end = MIN (x + 4, right); x < end; x++) {
        sum = rasterizer->summed ? sum + cover[x] : cover[x];
        paint_run (rasterizer, target, y, x, 1, sum);
      }
    }
    if (extent.left < extent.right)
      memset (cover + extent.left, 0, (extent.right + 3 - extent.left) * sizeof *cover);
    rasterizer->extents[y] = UNTOUCHED;
  }
  rasterizer->top = rasterizer->height;
  rasterizer->bottom = 0;
  rasterizer->summed = FALSE;
}

void
ww_rasterizer_paint (WwRasterizer *rasterizer, WwInk ink, cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  sweep (rasterizer,
         &(Target){ .color = 0xff000000 | ink.color,
                    .strength = 256 * ww_saturate (ink.opacity),
                    .bytes = cairo_image_surface_get_data (surface),
                    .stride = cairo_image_surface_get_stride (surface),
                    .is_alpha = cairo_image_surface_get_format (surface) == CAIRO_FORMAT_A8 });
  cairo_surface_mark_dirty (surface);
}

void
ww_rasterizer_mask (WwRasterizer *rasterizer, gboolean outside)
{
  guint8 *mask = g_new0 (guint8, (gsize) rasterizer->width * rasterizer->height);

  sweep (rasterizer, &(Target){ .color = 0,
                                .strength = 256,
                                .bytes = mask,
                                .stride = rasterizer->width,
                                .is_alpha = TRUE });
  rasterizer->mask = mask;
  rasterizer->outside = outside;
}

void
ww_rasterizer_unmask (WwRasterizer *rasterizer)
{
  g_clear_pointer (&rasterizer->mask, g_free);
}

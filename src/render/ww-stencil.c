/* An edge adds to each pixel that it crosses the area that lies to its right there, and the rest to
 * the next, so that a running sum along the row is the exact cover. A segment's cover comes from
 * each pixel's distance, and the greatest counts. */
#include "render/ww-stencil.h"

#include "base/ww-image.h"
#include "base/ww-math.h"

#define SPARE 8          /* floats after each row */
#define LONGEST_PIECE 6. /* pixels of a segment that are measured in one box, besides its width */

typedef struct {
  int left, right; /* the pixels touched; right is not one of them */
} Extent;

struct WwStencil {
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

WwStencil *
ww_stencil_new (int width, int height)
{
  WwStencil *stencil = g_new (WwStencil, 1);
  gsize stride = width + SPARE;

  *stencil = (WwStencil){
    width, height, stride, g_new0 (float, stride *height), g_new (Extent, height), .top = height
  };
  for (int y = 0; y < height; y++)
    stencil->extents[y] = UNTOUCHED;
  return stencil;
}

void
ww_stencil_free (WwStencil *stencil)
{
  g_free (stencil->cover);
  g_free (stencil->extents);
  g_free (stencil->mask);
  g_free (stencil);
}

static inline float *
touch (WwStencil *stencil, int y, int left, int right)
{
  Extent *extent = &stencil->extents[y];

  *extent = (Extent){ MIN (extent->left, left), MAX (extent->right, right) };
  stencil->top = MIN (stencil->top, y);
  stencil->bottom = MAX (stencil->bottom, y + 1);
  return stencil->cover + y * stencil->stride;
}

/* The part of an edge within one row, which falls by @drop between @left and @right. */
static inline void
cross_row (WwStencil *stencil, int y, double left, double right, double drop)
{
  int first = (int) left, last = (int) right;
  float *cover = touch (stencil, y, first, last + 2);

  for (int x = first; x <= last; x++) {
    double from = MAX (left, x), to = MIN (right, x + 1);
    double share = first == last ? drop : drop * (to - from) / (right - left),
           middle = (from + to) / 2 - x;

    cover[x] += (float) (share * (1 - middle));
    cover[x + 1] += (float) (share * middle);
  }
}

/* What is beside the stencil runs along its side instead. */
static void
add_bent_edge (WwStencil *stencil, WwSpot from, WwSpot to)
{
  WwSpot upper = from.y < to.y ? from : to, lower = from.y < to.y ? to : from;
  double top = MAX (upper.y, 0), bottom = MIN (lower.y, stencil->height),
         way = from.y < to.y ? 1 : -1;

  if (!(top < bottom))
    return;

  double slope = (lower.x - upper.x) / (lower.y - upper.y), x = upper.x + slope * (top - upper.y);

  x = CLAMP (x, 0, stencil->width);
  for (int row = (int) top; row < bottom; row++) {
    double end = MIN (row + 1, bottom), next = upper.x + slope * (end - upper.y);

    next = CLAMP (next, 0, stencil->width);
    cross_row (stencil, row, MIN (x, next), MAX (x, next), way * (end - MAX (row, top)));
    x = next;
  }
}

void
ww_stencil_add_edge (WwStencil *stencil, WwSpot from, WwSpot to)
{
  stencil->summed = TRUE;
  for (int side = 0; side < 2; side++) {
    double x = (side == 0) == (from.x < to.x) ? 0 : stencil->width;

    if ((from.x < x) != (to.x < x)) {
      WwSpot crossing = { x, from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x) };

      add_bent_edge (stencil, from, crossing);
      from = crossing;
    }
  }
  add_bent_edge (stencil, from, to);
}

static void
add_piece (WwStencil *stencil, float x, float y, float way_x, float way_y, float width)
{
  float reach = width / 2 + 0.5f, most = ww_min (width, 1),
        per_length = 1 / ww_max (way_x * way_x + way_y * way_y, 1e-12f);
  int left = MAX (ww_floor (x + ww_min (way_x, 0) - reach + 0.5f), 0),
      right = MIN (ww_floor (x + ww_max (way_x, 0) + reach + 0.5f), stencil->width);
  int top = MAX (ww_floor (y + ww_min (way_y, 0) - reach + 0.5f), 0),
      bottom = MIN (ww_floor (y + ww_max (way_y, 0) + reach + 0.5f), stencil->height);

  /* Quads begin at multiples of four, so that one that was just stored can be loaded at once. */
  for (int row = top; row < bottom && left < right; row++) {
    float *cover = touch (stencil, row, left & ~3, right), down = (float) row + 0.5f - y;

    for (int column = left & ~3; column < right; column += 4) {
      WwQuad across = (float) column + 0.5f - x + WW_QUAD_STEPS,
             *quad = (WwQuad *) (cover + column);
      WwQuad t = ww_quad_clamp ((across * way_x + down * way_y) * per_length, 0, 1),
             off_x = across - t * way_x, off_y = down - t * way_y;

      *quad = ww_quad_max (*quad, ww_quad_min (reach - ww_quad_sqrt (off_x * off_x + off_y * off_y),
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
ww_stencil_add_segment (WwStencil *stencil, WwSpot from, WwSpot to, float width)
{
  double way_x = to.x - from.x, way_y = to.y - from.y, reach = width / 2 + 1, range[] = { 0, 1 };

  keep_within (from.x, way_x, -reach, stencil->width + reach, range);
  keep_within (from.y, way_y, -reach, stencil->height + reach, range);
  if (!(range[0] <= range[1]) || !isfinite (way_x + way_y))
    return;

  int count = 1 + (int) ((range[1] - range[0]) * MIN (fabs (way_x), fabs (way_y)) /
                         (LONGEST_PIECE + width));
  double step = (range[1] - range[0]) / count;

  for (int i = 0; i < count; i++)
    add_piece (stencil, (float) (from.x + way_x * (range[0] + i * step)),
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
paint_run (const WwStencil *stencil, const Target *target, int y, int x, int count, float cover)
{
  guint8 *row = target->bytes + y * target->stride;
  const guint8 *mask = stencil->mask != NULL ? stencil->mask + (gsize) y * stencil->width : NULL;
  guint32 share = (guint32) (ww_min (fabsf (cover), 1) * target->strength + 0.5f);

  if (share == 256 && mask == NULL && target->is_alpha) {
    memset (row + x, 0xff, count);
    return;
  }
  for (int end = x + count; share > 0 && x < end; x++) {
    guint32 open = mask == NULL       ? 255
                   : stencil->outside ? 255 - mask[x]
                                      : mask[x],
            part = share * (open + (open >> 7)) >> 8;

    if (target->is_alpha)
      row[x] = (guint8) ww_pixel_mix (row[x], 0xff, part);
    else
      ((guint32 *) row)[x] =
          part == 256 ? target->color : ww_pixel_mix (((guint32 *) row)[x], target->color, part);
  }
}

static void
sweep (WwStencil *stencil, const Target *target)
{
  for (int y = stencil->top; y < stencil->bottom; y++) {
    Extent extent = stencil->extents[y];
    float *cover = stencil->cover + y * stencil->stride, sum = 0;
    int right = MIN (extent.right, stencil->width);

    for (int x = extent.left, start; x < right;) {
      for (start = x; x < right && ww_quad_is_zero (*(WwQuad *) (cover + x));)
        x += 4;
      if (stencil->summed)
        paint_run (stencil, target, y, start, MIN (x, right) - start, sum);
      for (int end = MIN (x + 4, right); x < end; x++) {
        sum = stencil->summed ? sum + cover[x] : cover[x];
        paint_run (stencil, target, y, x, 1, sum);
      }
    }
    if (extent.left < extent.right)
      memset (cover + extent.left, 0, (extent.right + 3 - extent.left) * sizeof *cover);
    stencil->extents[y] = UNTOUCHED;
  }
  stencil->top = stencil->height;
  stencil->bottom = 0;
  stencil->summed = FALSE;
}

void
ww_stencil_paint (WwStencil *stencil, WwInk ink, cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  sweep (stencil, &(Target){ 0xff000000 | ink.color, 256 * ww_saturate (ink.opacity),
                             cairo_image_surface_get_data (surface),
                             cairo_image_surface_get_stride (surface),
                             cairo_image_surface_get_format (surface) == CAIRO_FORMAT_A8 });
  cairo_surface_mark_dirty (surface);
}

void
ww_stencil_mask (WwStencil *stencil, gboolean outside)
{
  guint8 *mask = g_new0 (guint8, (gsize) stencil->width * stencil->height);

  sweep (stencil, &(Target){ 0, 256, mask, stencil->width, TRUE });
  stencil->mask = mask;
  stencil->outside = outside;
}

void
ww_stencil_unmask (WwStencil *stencil)
{
  g_clear_pointer (&stencil->mask, g_free);
}

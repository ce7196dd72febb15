#include "render/layers/ww-grid-pattern.h"

#define SAMPLES 4          /* each way in a pixel */
#define LARGEST_CELL 3600. /* square pixels */

typedef struct {
  WwTilingKind kind;
  double size, width; /* pixels */
  int columns, rows;
  guint8 cover[]; /* of a pixel whose middle is at each sample */
} Period;

static void
cover_segment (Period *period, WwPoint a, WwPoint b, WwPoint sample)
{
  float width = (float) period->width;
  WwRect near = ww_rect_grow (ww_rect_include (ww_rect_around (a, 0), b), width / 2 + 1);

  for (int row = MAX (ww_floor (near.y0 / sample.y), 0);
       row < period->rows && (float) row * sample.y < near.y1; row++) {
    for (int column = MAX (ww_floor (near.x0 / sample.x), 0);
         column < period->columns && (float) column * sample.x < near.x1; column++) {
      float distance = ww_segment_distance (
          a, b, (WwPoint){ ((float) column + 0.5f) * sample.x, ((float) row + 0.5f) * sample.y });
      guint8 cover = (guint8) (255 * ww_clamp (width / 2 + 0.5f - distance, 0, ww_min (width, 1))),
             *old = &period->cover[row * period->columns + column];

      *old = MAX (*old, cover);
    }
  }
}

static Period *
period_new (WwTilingKind kind, double size, double width)
{
  const WwTiling *tiling = ww_tiling_get (kind);
  int columns = (int) ceil (SAMPLES * size * tiling->period_x),
      rows = (int) ceil (SAMPLES * size * tiling->period_y);
  Period *period = g_malloc0 (sizeof *period + (gsize) columns * rows);
  WwPoint sample = { (float) (size * tiling->period_x / columns),
                     (float) (size * tiling->period_y / rows) };

  *period =
      (Period){ .kind = kind, .size = size, .width = width, .columns = columns, .rows = rows };
  for (int i = 0; i < 9 * tiling->n_faces; i++) {
    const WwFace *face = &tiling->faces[i / 9];
    int across = i % 3 - 1, down = i / 3 % 3 - 1;
    WwPoint ends[2] = { 0 };

    for (int k = 0; k <= face->n_corners; k++) {
      const double *corner = face->corners[k < face->n_corners ? k : 0];

      ends[k % 2] = (WwPoint){ (float) (size * (corner[0] + across * tiling->period_x)),
                               (float) (size * (corner[1] + down * tiling->period_y)) };
      if (k > 0)
        cover_segment (period, ends[0], ends[1], sample);
    }
  }
  return period;
}

/* Each thread keeps the last that it made. */
static const Period *
get_period (WwTilingKind kind, double size, double width)
{
  static GPrivate last = G_PRIVATE_INIT (g_free);
  Period *period = g_private_get (&last);

  if (period == NULL || period->kind != kind || period->size != size || period->width != width)
    g_private_replace (&last, period = period_new (kind, size, width));
  return period;
}

static int
find_sample (int pixel, double offset, double period, int count)
{
  double turns = (pixel + 0.5 - offset) / period;

  return MIN ((int) ((turns - floor (turns)) * count), count - 1);
}

gboolean
ww_grid_pattern_draw (const WwGridPlan *plan, const WwPen *pen, WwPainter *painter)
{
  g_return_val_if_fail (painter != NULL, FALSE);

  const WwViewport *viewport = &painter->viewport;
  const WwTiling *tiling = ww_tiling_get (plan->kind);
  double size = plan->size * viewport->scale, across = size * tiling->period_x,
         down = size * tiling->period_y;

  if (painter->image == NULL || across * down / tiling->n_faces > LARGEST_CELL)
    return FALSE;

  const Period *period = get_period (plan->kind, size, pen->width * viewport->density);
  g_autofree int *columns = g_new (int, viewport->width);
  guint strength = ww_ink_strength (pen->ink);

  for (int x = 0; x < viewport->width; x++)
    columns[x] =
        find_sample (viewport->x + x, plan->offset_x * viewport->scale, across, period->columns);
  cairo_surface_flush (painter->image);
  for (int y = 0; y < viewport->height; y++) {
    const guint8 *cover =
        &period->cover[(gsize) period->columns * find_sample (viewport->y + y,
                                                              plan->offset_y * viewport->scale,
                                                              down, period->rows)];
    guint32 *pixels = ww_surface_row (painter->image, y);

    for (int x = 0; x < viewport->width; x++)
      pixels[x] = ww_pixel_blend (pixels[x], pen->ink.color, strength, cover[columns[x]]);
  }
  cairo_surface_mark_dirty (painter->image);
  return TRUE;
}

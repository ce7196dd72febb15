/* A pixel is black if ink covers half of it. That alone would break up a line that is thinner than
 * a pixel, or that runs between two rows, so the darkest pixel across any line is black too. */
#include "export/pictures/ww-threshold.h"

#include "base/ww-parallel.h"

#define HALF 128
#define THINNEST 72 /* of 255 to a pixel's width; a line with less ink than this is dropped */
#define BATCH 16    /* rows */

typedef struct {
  const guint32 *pixels;
  guint32 *result;
  int width;
} Rows;

static inline int
get_ink (guint32 pixel)
{
  return 255 - (int) (pixel >> 8 & 0xff);
}

static inline gboolean
is_ridge (int before, int ink, int after)
{
  return ink > before && ink >= after &&
         ink + MAX (before, after) - 2 * MIN (before, after) >= THINNEST;
}

static void
threshold (int begin, int end, gpointer data)
{
  const Rows *ctx = data;
  int width = ctx->width;

  for (gsize y = begin; y < (gsize) end; y++) {
    const guint32 *above = ctx->pixels + y * width, *row = above + width, *below = row + width;
    guint32 *result = ctx->result + y * width;

    for (int x = 0; x < width; x++) {
      int ink = get_ink (row[x]);

      result[x] =
          ink == 0 ||
          !(ink >= HALF || is_ridge (get_ink (above[x]), ink, get_ink (below[x])) ||
            is_ridge (get_ink (row[MAX (x - 1, 0)]), ink, get_ink (row[MIN (x + 1, width - 1)])));
    }
  }
}

void
ww_threshold_rows (const guint32 *pixels, int width, int count, guint32 *result)
{
  g_return_if_fail (pixels != NULL && result != NULL);

  ww_parallel_for (count, BATCH, threshold,
                   &(Rows){ .pixels = pixels, .result = result, .width = width });
}

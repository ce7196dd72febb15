/* Height maps whose samples are measured heights, and may have gaps. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-image.h"
#include "base/ww-tiff.h"
#include "generate/land/ww-height-map-private.h"

#define GAP_DEPTH 0.02f /* of the range: how far a gap lies below the sea's surface */

typedef struct {
  WwHeightMap *heights; /* the sums at first */
  int factor;
  int *counts; /* of the samples in each sum */
  int *gaps;
  float *row;
} Survey;

static void
add_samples (const float *samples, int y, int width, int height, gpointer data)
{
  Survey *ctx = data;

  if (y == 0) {
    ctx->heights = ww_height_map_begin (width, height, &ctx->factor);
    ctx->counts = g_new0 (int, (gsize) ctx->heights->columns * ctx->heights->rows);
    ctx->gaps = g_new0 (int, (gsize) ctx->heights->columns * ctx->heights->rows);
  }
  for (int x = 0; x < width; x++) {
    int index = y / ctx->factor * ctx->heights->columns + x / ctx->factor;

    if (isnan (samples[x])) {
      ctx->gaps[index]++;
    } else {
      ctx->heights->values[index] += samples[x];
      ctx->counts[index]++;
    }
  }
}

static void
survey_clear (Survey *ctx)
{
  g_clear_pointer (&ctx->heights, ww_height_map_unref);
  g_free (ctx->counts);
  g_free (ctx->gaps);
  g_free (ctx->row);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, survey_clear)

/* Brings the values between 0 and 1. Gaps are sea. So is all from 0 down, if the heights are
 * @measured; but numbers that lie between 0 and 1 already are a game's, and not metres. */
static WwHeightMap *
finish (Survey *ctx, gboolean measured, GError **error)
{
  int count = ctx->heights->columns * ctx->heights->rows, n_gaps = 0;
  float *values = ctx->heights->values, low = G_MAXFLOAT, high = -G_MAXFLOAT;

  for (int i = 0; i < count; i++) {
    values[i] = ctx->gaps[i] >= ctx->counts[i] ? NAN : values[i] / (float) ctx->counts[i];
    if (isnan (values[i])) {
      n_gaps++;
    } else {
      low = ww_min (low, values[i]);
      high = ww_max (high, values[i]);
    }
  }
  if (n_gaps == count) {
    g_set_error (error, WW_ERROR, WW_ERROR_INVALID,
                 _ ("The file marks all its heights as having no data"));
    return NULL;
  }
  measured &= low < 0 || high > 1;
  if (!measured && n_gaps == 0)
    return g_steal_pointer (&ctx->heights);

  gboolean has_sea = measured && low <= 0 && high > 0;
  float surface = has_sea ? 0 : low, gap = surface - GAP_DEPTH * ww_max (high - low, 1e-3f),
        floor = n_gaps > 0 ? ww_min (low, gap) : low, span = ww_max (high - floor, 1e-6f);

  for (int i = 0; i < count; i++)
    values[i] = ((isnan (values[i]) ? gap : values[i]) - floor) / span;
  ctx->heights->likely_shore =
      ww_saturate ((surface - floor) / span + (has_sea ? 1.f : -1.f) * WW_LEAST_HEIGHT_STEP);
  return g_steal_pointer (&ctx->heights);
}

WwHeightMap *
ww_height_map_read_tiff (GBytes *bytes, GError **error)
{
  g_auto (Survey) ctx = { 0 };
  WwTiffInfo info;
  WwHeightMap *heights = ww_tiff_scan (bytes, add_samples, &ctx, &info, error)
                             ? finish (&ctx, info.is_measured, error)
                             : NULL;

  return heights != NULL ? ww_height_map_turn (heights, info.turn) : NULL;
}

/* Red, green and blue are the three bytes of a height in tenths of a metre above −10,000 m. */
static void
add_terrain_rgb (const guint16 *rgba, int y, int width, int height, gpointer data)
{
  Survey *ctx = data;

  if (y == 0)
    ctx->row = g_new (float, width);
  for (int x = 0; x < width; x++, rgba += 4) {
    int tenths = ((rgba[0] >> 8) << 16 | (rgba[1] >> 8) << 8 | rgba[2] >> 8) - 100000;

    ctx->row[x] = rgba[3] > 0 ? (float) tenths / 10 : NAN;
  }
  add_samples (ctx->row, y, width, height, ctx);
}

WwHeightMap *
ww_height_map_read_terrain_rgb (GBytes *bytes, GError **error)
{
  g_auto (Survey) ctx = { 0 };

  return ww_image_scan (bytes, add_terrain_rgb, &ctx, error) ? finish (&ctx, TRUE, error) : NULL;
}

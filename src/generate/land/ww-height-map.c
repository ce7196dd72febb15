#include "generate/land/ww-height-map.h"

#include "base/ww-image.h"
#include "base/ww-tiff.h"
#include "generate/land/ww-height-map-private.h"

#define MOST_SAMPLES 2048 /* a side */
#define MOST_COLORS 4096  /* that are counted; a mask's two are among the first */
#define MASK_SHARE 0.9    /* of the pixels; the rest is smoothed edges */
/* In Terrain-RGB, red is 1 from −3,446 m and 2 from 3,107 m, and blue goes round every 25.6 m. */
#define MOST_TERRAIN_RED (2 * 257)
#define LEAST_TERRAIN_COLORS 16

/* A colour in 16 bits a channel, which is also its key. */
typedef struct {
  guint64 rgba;
  gint64 count, at_edge;
} Tally;

typedef struct {
  WwHeightMap *heights;
  int factor;
  GHashTable *tallies;
  guint16 reddest;
  const Tally *sea, *land; /* of a mask, once that is known */
} Reading;

/* Colour counts only as far as it is opaque. */
static float
get_channel (guint64 rgba, int index)
{
  float alpha = (float) (rgba >> 48) / G_MAXUINT16;

  return index == 3 ? alpha : alpha * (float) (rgba >> 16 * index & G_MAXUINT16) / G_MAXUINT16;
}

static float
get_brightness (guint64 rgba)
{
  return 0.25f * get_channel (rgba, 0) + 0.625f * get_channel (rgba, 1) +
         0.125f * get_channel (rgba, 2);
}

static float
get_value (const Reading *ctx, guint64 rgba)
{
  float along = 0, length = 0;

  if (ctx->land == NULL)
    return get_brightness (rgba);
  for (int i = 0; i < 4; i++) {
    float span = get_channel (ctx->land->rgba, i) - get_channel (ctx->sea->rgba, i);

    along += span * (get_channel (rgba, i) - get_channel (ctx->sea->rgba, i));
    length += span * span;
  }
  return ww_saturate (along / ww_max (length, 1e-30f));
}

static void
count_run (const Reading *ctx, guint64 rgba, int length, int at_edge)
{
  Tally *tally = g_hash_table_lookup (ctx->tallies, &rgba);

  if (tally == NULL) {
    tally = g_memdup2 (&(Tally){ .rgba = rgba, .count = 0, .at_edge = 0 }, sizeof *tally);
    g_hash_table_add (ctx->tallies, tally);
  }
  tally->count += length;
  tally->at_edge += at_edge;
}

static guint64
pack (const guint16 *rgba)
{
  return rgba[3] == 0 ? 0
                      : rgba[0] | (guint64) rgba[1] << 16 | (guint64) rgba[2] << 32 |
                            (guint64) rgba[3] << 48;
}

static WwHeightMap *
allocate (int columns, int rows)
{
  WwHeightMap *heights =
      g_atomic_rc_box_alloc0 (sizeof (WwHeightMap) + sizeof (float) * columns * rows);

  heights->columns = columns;
  heights->rows = rows;
  heights->likely_shore = NAN;
  return heights;
}

WwHeightMap *
ww_height_map_begin (int width, int height, int *factor)
{
  *factor = (MAX (width, height) - 1) / MOST_SAMPLES + 1;
  return allocate ((width - 1) / *factor + 1, (height - 1) / *factor + 1);
}

WwHeightMap *
ww_height_map_turn (WwHeightMap *heights, WwTurn turn)
{
  if (!turn.transposed && !turn.mirrored && !turn.upside_down)
    return heights;

  g_autoptr (WwHeightMap) taken = heights;
  WwHeightMap *upright = turn.transposed ? allocate (taken->rows, taken->columns)
                                         : allocate (taken->columns, taken->rows);

  upright->is_mask = taken->is_mask;
  upright->likely_shore = taken->likely_shore;
  ww_turn_apply (turn, taken->values, taken->columns, taken->rows, upright->values);
  return upright;
}

static void
add_row (const guint16 *rgba, int y, int width, int height, gpointer data)
{
  Reading *ctx = data;

  if (y == 0) {
    g_clear_pointer (&ctx->heights, ww_height_map_unref);
    ctx->heights = ww_height_map_begin (width, height, &ctx->factor);
  }

  int factor = ctx->factor, tall = MIN (factor, height - y / factor * factor);
  float *row = ctx->heights->values + (gsize) (y / factor) * ctx->heights->columns;

  for (int x = 0, end; x < width; x = end) {
    guint64 color = pack (rgba + (gsize) 4 * x);
    float value = get_value (ctx, color);

    ctx->reddest = MAX (ctx->reddest, (guint16) color);
    for (end = x; end < width && pack (rgba + (gsize) 4 * end) == color; end++) {
      int column = end / factor;

      row[column] += value / (float) (tall * MIN (factor, width - column * factor));
    }
    if (ctx->land == NULL && g_hash_table_size (ctx->tallies) < MOST_COLORS)
      count_run (ctx, color, end - x,
                 y == 0 || y == height - 1 ? end - x : (x == 0) + (end == width));
  }
}

/* The sea is the transparent colour. Failing that it is the bluer one, the one along the edges, or
 * the darker one. */
static gboolean
is_more_like_sea (const Tally *a, const Tally *b)
{
  float clearer = get_channel (b->rgba, 3) - get_channel (a->rgba, 3);
  float bluer = get_channel (a->rgba, 2) - get_brightness (a->rgba) - get_channel (b->rgba, 2) +
                get_brightness (b->rgba);

  if (fabsf (clearer) > 0.5f)
    return clearer > 0;
  if (fabsf (bluer) > 0.1f)
    return bluer > 0;
  if (MAX (a->at_edge, b->at_edge) > 4 * MIN (a->at_edge, b->at_edge))
    return a->at_edge > b->at_edge;
  return get_brightness (a->rgba) < get_brightness (b->rgba);
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  const Tally *left = a, *right = b;

  if (left->count != right->count)
    return left->count < right->count ? 1 : -1;
  return left->rgba < right->rgba ? -1 : 1;
}

static void
find_mask_colors (Reading *ctx)
{
  g_autoptr (GList) tallies = g_list_sort (g_hash_table_get_keys (ctx->tallies), compare_tallies);
  gint64 rest = 0;

  if (tallies->next == NULL || g_hash_table_size (ctx->tallies) >= MOST_COLORS)
    return;

  const Tally *first = tallies->data, *second = tallies->next->data;

  for (const GList *item = tallies->next->next; item != NULL; item = item->next)
    rest += ((const Tally *) item->data)->count;
  if (2 * rest > second->count ||
      (double) rest > (1 - MASK_SHARE) * (double) (first->count + second->count + rest))
    return;
  ctx->sea = is_more_like_sea (first, second) ? first : second;
  ctx->land = ctx->sea == first ? second : first;
}

/* A picture that is so dark in red, and not in the other two, is no picture of brightness. */
static gboolean
is_terrain_rgb (const Reading *ctx)
{
  g_autoptr (GList) tallies = g_hash_table_get_keys (ctx->tallies);
  gboolean is_colored = FALSE;

  for (const GList *item = tallies; item != NULL; item = item->next)
    is_colored |= get_brightness (((const Tally *) item->data)->rgba) > 0.1f;
  return ctx->reddest > 0 && ctx->reddest <= MOST_TERRAIN_RED && is_colored &&
         g_hash_table_size (ctx->tallies) >= LEAST_TERRAIN_COLORS;
}

static WwHeightMap *
read_picture (GBytes *picture, GError **error)
{
  g_autoptr (GHashTable) tallies =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Reading ctx = { .tallies = tallies };
  gboolean is_whole = ww_image_scan (picture, add_row, &ctx, error);

  if (!is_whole || is_terrain_rgb (&ctx)) {
    g_clear_pointer (&ctx.heights, ww_height_map_unref);
    ctx.heights = is_whole ? ww_height_map_read_terrain_rgb (picture, error) : NULL;
  } else {
    find_mask_colors (&ctx);
  }
  if (ctx.land != NULL) {
    ww_image_scan (picture, add_row, &ctx, NULL);
    ctx.heights->is_mask = TRUE;
  }
  return ctx.heights != NULL ? ww_height_map_turn (ctx.heights, ww_exif_read_turn (picture)) : NULL;
}

gboolean
ww_height_map_recognize (GBytes *bytes)
{
  return ww_image_is_png (bytes) || ww_tiff_recognize (bytes);
}

WwHeightMap *
ww_height_map_new (GBytes *picture, GError **error)
{
  g_return_val_if_fail (picture != NULL, NULL);

  WwHeightMap *heights = ww_tiff_recognize (picture) ? ww_height_map_read_tiff (picture, error)
                                                     : read_picture (picture, error);

  if (heights == NULL)
    return NULL;
  heights->lowest = heights->highest = heights->values[0];
  for (int i = 0; i < heights->columns * heights->rows; i++) {
    heights->lowest = ww_min (heights->lowest, heights->values[i]);
    heights->highest = ww_max (heights->highest, heights->values[i]);
  }
  if (isnan (heights->likely_shore))
    heights->likely_shore = ww_height_map_guess_shore (heights);
  return heights;
}

WwHeightMap *
ww_height_map_ref (const WwHeightMap *heights)
{
  return g_atomic_rc_box_acquire ((WwHeightMap *) heights);
}

void
ww_height_map_unref (WwHeightMap *heights)
{
  g_atomic_rc_box_release (heights);
}

/* A square has four corners and four sides, both counted clockwise from the top left. A line comes
 * in by a side that runs from a high corner to a low one. */
#include "render/ground/ww-isolines.h"

#include "base/ww-quad.h"

static const int corner_x[] = { 0, 1, 1, 0 }, corner_y[] = { 0, 0, 1, 1 };
static const int beyond_x[] = { 0, 1, 0, -1 }, beyond_y[] = { -1, 0, 1, 0 };

typedef struct {
  const WwSampleGrid *grid;
  const float *field;
  float level;
  guint8 *entered; /* for each square, a bit for each side */
  WwPath *path;
} Tracing;

static inline float
get_corner (const Tracing *ctx, int column, int row, int corner)
{
  return ctx->field[(row + corner_y[corner % 4]) * ctx->grid->columns + column +
                    corner_x[corner % 4]] -
         ctx->level;
}

static void
add_crossing (const Tracing *ctx, int column, int row, int side)
{
  float from = get_corner (ctx, column, row, side),
        share = from / (from - get_corner (ctx, column, row, side + 1));
  WwPoint at = ww_point_lerp (
      (WwPoint){ (float) corner_x[side], (float) corner_y[side] },
      (WwPoint){ (float) corner_x[(side + 1) % 4], (float) corner_y[(side + 1) % 4] }, share);

  ww_path_add (ctx->path, (WwPoint){ ((float) (ctx->grid->left + column) + at.x) * ctx->grid->step,
                                     ((float) (ctx->grid->top + row) + at.y) * ctx->grid->step });
}

static gboolean
is_unvisited (const Tracing *ctx, int column, int row, int side)
{
  return column >= 0 && row >= 0 && column < ctx->grid->columns - 1 && row < ctx->grid->rows - 1 &&
         !(ctx->entered[row * ctx->grid->columns + column] & 1 << side);
}

static void
follow (const Tracing *ctx, int column, int row, int side)
{
  add_crossing (ctx, column, row, side);
  while (is_unvisited (ctx, column, row, side)) {
    ctx->entered[row * ctx->grid->columns + column] |= 1 << side;
    do
      side = (side + 1) % 4;
    while (get_corner (ctx, column, row, side + 1) < 0);
    add_crossing (ctx, column, row, side);
    column += beyond_x[side];
    row += beyond_y[side];
    side = (side + 2) % 4;
  }
  ww_path_end (ctx->path);
}

static inline void
try_to_enter (const Tracing *ctx, int column, int row, int side)
{
  if (get_corner (ctx, column, row, side) >= 0 && get_corner (ctx, column, row, side + 1) < 0 &&
      is_unvisited (ctx, column, row, side))
    follow (ctx, column, row, side);
}

/* Whether any of four samples is at or above @level, with the next one below it. */
static inline gboolean
falls_through (const float *samples, float level)
{
  return !ww_quad_is_zero (
      (WwQuad) ((*(const WwQuad *) samples >= level) & (*(const WwQuad *) (samples + 1) < level)));
}

void
ww_sample_grid_trace (const WwSampleGrid *sample_grid, const float *field, float level,
                      WwPath *path)
{
  g_return_if_fail (sample_grid->columns >= 2 && sample_grid->rows >= 2);

  g_autofree guint8 *entered = g_new0 (guint8, ww_sample_grid_count (sample_grid));
  Tracing ctx = {
    .grid = sample_grid, .field = field, .level = level, .entered = entered, .path = path
  };
  int right = sample_grid->columns - 2, bottom = sample_grid->rows - 2;

  /* Open lines go first, so that none is begun in its middle. */
  for (int row = 0; row <= bottom; row++) {
    try_to_enter (&ctx, 0, row, 3);
    try_to_enter (&ctx, right, row, 1);
  }
  for (int column = 0; column <= right; column++)
    try_to_enter (&ctx, column, bottom, 2);
  for (int row = 0; row <= bottom; row++) {
    const float *samples = field + (gsize) row * sample_grid->columns;

    for (int column = 0; column <= right; column++) {
      while (column + 4 <= right && !falls_through (samples + column, level))
        column += 4;
      try_to_enter (&ctx, column, row, 0);
    }
  }
}

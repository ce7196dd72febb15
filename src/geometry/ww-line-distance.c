/* The ground near the line is cut into squares. Each lists the few segments that can be the nearest
 * to some point in it, so the cost hardly depends on how many segments there are. */
#include "geometry/ww-line-distance.h"

#include "base/ww-parallel.h"
#include "geometry/ww-polygon.h"

#define SQUARE_SIDE 6.f /* cells */

typedef struct {
  guint first, count;
} Span;

typedef struct {
  const WwMesh *mesh;
  const WwPoint *points;
  int last;
  float limit, side;
  WwRect bounds;
  int columns;
  Span *squares;    /* of segments */
  GArray *segments; /* of int: the point at which each begins */
  float *distances;
} Measuring;

static float
measure_segment (const Measuring *ctx, guint index, WwPoint p)
{
  int start = g_array_index (ctx->segments, int, index);

  return ww_segment_distance (ctx->points[start], ctx->points[MIN (start + 1, ctx->last)], p);
}

static float
measure_span (const Measuring *ctx, Span span, WwPoint p)
{
  float least = G_MAXFLOAT;

  for (guint i = span.first; i < span.first + span.count; i++)
    least = ww_min (least, measure_segment (ctx, i, p));
  return least;
}

/* Keeps those of the segments in @wider that matter to a block of squares, and halves the block. */
static void
divide (const Measuring *ctx, Span wider, int left, int top, int columns, int rows)
{
  WwPoint centre = { ctx->bounds.x0 + ((float) left + (float) columns / 2) * ctx->side,
                     ctx->bounds.y0 + ((float) top + (float) rows / 2) * ctx->side };
  float radius = ww_length ((float) columns, (float) rows) * ctx->side / 2;
  float reach = ww_min (measure_span (ctx, wider, centre) + radius, ctx->limit) + radius;
  Span span = { .first = ctx->segments->len };

  for (guint i = wider.first; i < wider.first + wider.count; i++) {
    int start = g_array_index (ctx->segments, int, i);

    if (measure_segment (ctx, i, centre) <= reach)
      span.count = g_array_append_val (ctx->segments, start)->len - span.first;
  }
  if (span.count == 0 || (columns == 1 && rows == 1)) {
    ctx->squares[top * ctx->columns + left] = span;
  } else if (columns > rows) {
    divide (ctx, span, left, top, columns / 2, rows);
    divide (ctx, span, left + columns / 2, top, columns - columns / 2, rows);
  } else {
    divide (ctx, span, left, top, columns, rows / 2);
    divide (ctx, span, left, top + rows / 2, columns, rows - rows / 2);
  }
}

static void
measure_cells (int begin, int end, gpointer data)
{
  const Measuring *ctx = data;

  for (int cell = begin; cell < end; cell++) {
    WwPoint site = ctx->mesh->sites[cell];

    if (!ww_rect_contains (ctx->bounds, site))
      continue;

    int column = (int) ((site.x - ctx->bounds.x0) / ctx->side),
        row = (int) ((site.y - ctx->bounds.y0) / ctx->side);
    float distance = measure_span (ctx, ctx->squares[row * ctx->columns + column], site);

    if (distance <= ctx->limit)
      ctx->distances[cell] = distance;
  }
}

void
ww_measure_line_distances (const WwMesh *mesh, const WwPoint *points, int count, float limit,
                           float *distances)
{
  g_return_if_fail (mesh != NULL && points != NULL && count > 0);

  float side = SQUARE_SIDE * mesh->spacing;
  WwRect bounds = ww_line_get_bounds (points, count);

  bounds = ww_rect_intersect (ww_rect_grow (bounds, limit + side),
                              ww_rect_grow ((WwRect){ 0, 0, mesh->width, mesh->height }, side));
  if (ww_rect_is_empty (bounds))
    return;

  int columns = (int) ((bounds.x1 - bounds.x0) / side) + 1,
      rows = (int) ((bounds.y1 - bounds.y0) / side) + 1;
  g_autofree Span *squares = g_new0 (Span, (gsize) columns * rows);
  g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, sizeof (int));
  Measuring ctx = { .mesh = mesh,
                    .points = points,
                    .last = count - 1,
                    .limit = limit,
                    .side = side,
                    .bounds = bounds,
                    .columns = columns,
                    .squares = squares,
                    .segments = segments,
                    .distances = distances };

  for (int start = 0; start < MAX (count - 1, 1); start++)
    g_array_append_val (segments, start);
  divide (&ctx, (Span){ 0, segments->len }, 0, 0, columns, rows);
  ww_parallel_for (mesh->n_cells, 4096, measure_cells, &ctx);
}

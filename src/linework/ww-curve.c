#include "linework/ww-curve.h"

#include "base/ww-random.h"

#define CHUNK 12    /* stretches that are skipped together */
#define MAX_LEVEL 7 /* a stretch is cut into at most 2^7 pieces */
#define PIECE_PIXELS 3.2f
/* A straight stretch is cut only so that what is out of view can be left out. */
#define STRAIGHT_PIECE_PIXELS 200.f

/* All that the stretch from @node to the next can reach. */
static WwRect
get_extent (const WwNode *node)
{
  return ww_rect_grow (ww_rect_include (ww_rect_around (node->at, 0), node[1].at), node->room);
}

WwCurve *
ww_curve_new (const WwNode *nodes, int count, gboolean closed, float persistence)
{
  WwCurve *curve = g_new (WwCurve, 1);

  g_assert (count >= 2);
  *curve = (WwCurve){ .n_nodes = count,
                      .nodes = g_memdup2 (nodes, count * sizeof *nodes),
                      .closed = closed,
                      .bounds = WW_RECT_EMPTY,
                      .persistence = persistence,
                      .along = g_new0 (float, count),
                      .chunks = g_new (WwRect, count / CHUNK + 1) };

  for (int i = 0; i + 1 < count; i++) {
    WwRect extent = get_extent (&nodes[i]);

    curve->along[i + 1] = curve->along[i] + ww_point_distance (nodes[i].at, nodes[i + 1].at);
    curve->chunks[i / CHUNK] =
        i % CHUNK == 0 ? extent : ww_rect_union (curve->chunks[i / CHUNK], extent);
    curve->bounds = ww_rect_union (curve->bounds, extent);
  }
  return curve;
}

void
ww_curve_free (WwCurve *curve)
{
  g_free (curve->nodes);
  g_free (curve->along);
  g_free (curve->chunks);
  g_free (curve);
}

float
ww_curve_get_distance (const WwCurve *curve, WwPoint p)
{
  float least = G_MAXFLOAT;

  for (int i = 1; i < curve->n_nodes; i++)
    least = ww_min (least, ww_segment_distance (curve->nodes[i - 1].at, curve->nodes[i].at, p));
  return least;
}

static WwPoint
tangent_at (const WwCurve *curve, int i)
{
  int last = curve->n_nodes - 1;
  int before_first = curve->closed ? last - 1 : 0, after_last = curve->closed ? 1 : last;
  int before = i > 0 ? i - 1 : before_first;
  int after = i < last ? i + 1 : after_last;

  WwPoint way = ww_point_direction (curve->nodes[before].at, curve->nodes[after].at);

  return ww_point_step (way, ww_vector_right (way), curve->nodes[i].swing);
}

/* Each level adds a smooth bump between every two knots of the one before, and is zero at those.
 * So the points of a coarse level lie on every finer one. */
static void
sum_wiggles (const WwNode *node, float persistence, int level, float *wiggle)
{
  int pieces = 1 << level;
  float height = node->roughness;

  memset (wiggle, 0, (pieces + 1) * sizeof *wiggle);
  for (int bumps = 1; bumps < pieces && height > 0.001f; bumps *= 2) {
    int span = pieces / bumps;

    for (int bump = 0; bump < bumps; bump++) {
      float lift = height * (2 * ww_hash_unit (node->key, bumps + bump) - 1);

      for (int k = 1; k < span; k++)
        wiggle[bump * span + k] +=
            lift * ww_square (4 * (float) (k * (span - k)) / (float) (span * span));
    }
    height *= persistence;
  }
}

static void
flatten_stretch (const WwCurve *curve, int i, float pixel, GArray *vertices)
{
  const WwNode *from = &curve->nodes[i], *to = from + 1;
  float length = ww_point_distance (from->at, to->at), wiggle[(1 << MAX_LEVEL) + 1];
  float piece = (from->room > 0 ? PIECE_PIXELS : STRAIGHT_PIECE_PIXELS) * pixel;
  int level = 0;

  while (level < MAX_LEVEL && length > piece * (float) (1 << level))
    level++;

  int pieces = 1 << level;
  guint first = vertices->len;

  g_array_set_size (vertices, first + pieces);
  g_array_index (vertices, WwVertex, first + pieces - 1) =
      (WwVertex){ .at = to->at, .width = to->width, .along = curve->along[i + 1] };
  if (level == 0)
    return;

  WwPoint way = ww_point_direction (from->at, to->at), leaving = tangent_at (curve, i),
          arriving = tangent_at (curve, i + 1);

  sum_wiggles (from, curve->persistence, level, wiggle);
  for (int k = 1; k < pieces; k++) {
    /* A Hermite spline, as an offset from the straight way, eased so as to stay within the room. */
    float u = (float) k / (float) pieces, early = u * (1 - u) * (1 - u), late = u * u * (u - 1);
    float aside = from->backwards ? -wiggle[pieces - k] : wiggle[k];
    float dx = length * (early * (leaving.x - way.x) + late * (arriving.x - way.x) - aside * way.y);
    float dy = length * (early * (leaving.y - way.y) + late * (arriving.y - way.y) + aside * way.x);
    float ease = from->room / sqrtf (from->room * from->room + dx * dx + dy * dy + 1e-12f);
    WwPoint straight = ww_point_lerp (from->at, to->at, u);

    g_array_index (vertices, WwVertex, first + k - 1) =
        (WwVertex){ .at = { straight.x + ease * dx, straight.y + ease * dy },
                    .width = ww_lerp (from->width, to->width, u),
                    .along = curve->along[i] + u * length };
  }
}

/* The finest cut is too dear to spend on a stretch that is out of view. */
static float
choose_pixel (const WwNode *node, const WwVisibleArea *visible)
{
  return visible->pixel > 0 || ww_rect_overlaps (get_extent (node), visible->rect) ? visible->pixel
                                                                                   : G_MAXFLOAT;
}

void
ww_curve_flatten (const WwCurve *curve, const WwVisibleArea *visible, GArray *vertices)
{
  int last = curve->n_nodes - 1;
  int stride = ww_rect_overlaps (curve->bounds, visible->rect) ? CHUNK : last;
  WwVertex start = { .at = curve->nodes[0].at, .width = curve->nodes[0].width, .along = 0 };

  g_array_append_val (vertices, start);
  for (int first = 0; first < last; first += stride) {
    int end = MIN (first + stride, last);
    WwVertex shortcut = { .at = curve->nodes[end].at,
                          .width = curve->nodes[end].width,
                          .along = curve->along[end] };

    if (!ww_rect_overlaps (curve->chunks[first / CHUNK], visible->rect))
      g_array_append_val (vertices, shortcut);
    else
      for (int i = first; i < end; i++)
        flatten_stretch (curve, i, choose_pixel (&curve->nodes[i], visible), vertices);
  }
}

typedef void (*RunFunc) (const WwVertex *run, int count, gconstpointer data, WwPath *path);

/* Calls @func for each unbroken run of vertices in the window. */
static void
add_runs (const WwCurve *curve, const WwVisibleArea *visible, RunFunc func, gconstpointer data,
          WwPath *path)
{
  if (!ww_rect_overlaps (curve->bounds, visible->rect))
    return;

  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (WwVertex));

  ww_curve_flatten (curve, visible, array);

  const WwVertex *vertices = (const WwVertex *) array->data;

  for (int start = 0, end = 1; end <= (int) array->len; end++) {
    if (end < (int) array->len &&
        ww_rect_overlaps (
            ww_rect_include (ww_rect_around (vertices[end - 1].at, 0), vertices[end].at),
            visible->rect))
      continue;
    if (end - start >= 2)
      func (vertices + start, end - start, data, path);
    start = end;
  }
}

static WwPoint
point_along (const WwVertex *from, double along)
{
  return ww_point_lerp (
      from->at, from[1].at,
      ww_saturate ((float) (along - from->along) / ww_max (from[1].along - from->along, 1e-9f)));
}

/* Dashes are cut here, by distance from the curve's start, so that they match across blocks. */
static void
add_dashes (const WwVertex *run, int count, gconstpointer data, WwPath *path)
{
  const WwDashPattern *pattern = data;
  float dash = pattern->dash;
  double period = dash + pattern->gap;
  int at = 0;

  if (pattern->gap == 0) {
    for (int i = 0; i < count; i++)
      ww_path_add (path, run[i].at);
    ww_path_end (path);
    return;
  }
  for (gint64 n = (gint64) (run->along / period);
       (double) n * period + pattern->start < run[count - 1].along; n++) {
    double start = (double) n * period + pattern->start;

    if (start + dash < run->along)
      continue;
    while (at + 2 < count && run[at + 1].along <= start)
      at++;
    ww_path_add (path, point_along (run + at, start));
    while (at + 2 < count && run[at + 1].along < start + dash)
      ww_path_add (path, run[++at].at);
    ww_path_add (path, point_along (run + at, start + dash));
    ww_path_end (path);
  }
}

void
ww_curve_add_line (const WwCurve *curve, const WwVisibleArea *visible, float dash, float gap,
                   WwPath *path)
{
  ww_curve_add_dashes (curve, visible, (WwDashPattern){ .dash = dash, .gap = gap }, path);
}

void
ww_curve_add_dashes (const WwCurve *curve, const WwVisibleArea *visible, WwDashPattern pattern,
                     WwPath *path)
{
  add_runs (curve, visible, add_dashes, &pattern, path);
}

static void
add_banks (const WwVertex *run, int count, gconstpointer data, WwPath *path)
{
  float widening = *(const float *) data;

  for (int k = 0; k < 2 * count; k++) {
    int i = k < count ? k : 2 * count - 1 - k;
    WwPoint way = ww_point_direction (run[MAX (i - 1, 0)].at, run[MIN (i + 1, count - 1)].at);
    float half = (k < count ? 0.5f : -0.5f) * widening * run[i].width;

    ww_path_add (path, ww_point_step (run[i].at, ww_vector_right (way), half));
  }
  ww_path_end (path);
}

void
ww_curve_add_ribbon (const WwCurve *curve, const WwVisibleArea *visible, float widening,
                     WwPath *path)
{
  add_runs (curve, visible, add_banks, &widening, path);
}

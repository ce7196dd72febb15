#include "geometry/ww-delaunay.h"

#include <math.h>
#include <string.h>

#include "base/ww-memory.h"
#include "base/ww-random.h"

/* Differences stay below 2^30, so the in-circle determinant stays below 2^124. */
#define FAR_LOW (-5 * WW_LATTICE_SIZE)
#define FAR_HIGH (6 * WW_LATTICE_SIZE)

#define CURVE_BITS 14
#define N_ROUNDS 8
#define RADIX_BITS 11

static inline int
in_circle (WwLatticePoint a, WwLatticePoint b, WwLatticePoint c, WwLatticePoint p)
{
  gint64 ax = a.x - p.x, ay = a.y - p.y;
  gint64 bx = b.x - p.x, by = b.y - p.y;
  gint64 cx = c.x - p.x, cy = c.y - p.y;
  __int128 determinant = (__int128) (ax * ax + ay * ay) * (bx * cy - by * cx) +
                         (__int128) (bx * bx + by * by) * (cx * ay - cy * ax) +
                         (__int128) (cx * cx + cy * cy) * (ax * by - ay * bx);

  return (determinant > 0) - (determinant < 0);
}

int
ww_lattice_in_circle (WwLatticePoint a, WwLatticePoint b, WwLatticePoint c, WwLatticePoint p)
{
  return in_circle (a, b, c, p);
}

void
ww_delaunay_init (WwDelaunay *self)
{
  static const WwLatticePoint far[WW_N_FAR_POINTS] = {
    { FAR_LOW, FAR_LOW }, { FAR_HIGH, FAR_LOW }, { FAR_HIGH, FAR_HIGH }, { FAR_LOW, FAR_HIGH }
  };
  static const int origin[] = { 0, 1, 2, 0, 2, 3 };
  static const int twin[] = { -1, -1, 3, 2, -1, -1 };

  *self = (WwDelaunay){
    .points = g_memdup2 (far, sizeof far),
    .n_points = WW_N_FAR_POINTS,
    .origin = g_memdup2 (origin, sizeof origin),
    .twin = g_memdup2 (twin, sizeof twin),
    .n_edges = G_N_ELEMENTS (origin),
  };
}

void
ww_delaunay_clear (WwDelaunay *self)
{
  g_free (self->points);
  g_free (self->origin);
  g_free (self->twin);
}

int
ww_delaunay_locate (const WwDelaunay *self, WwLatticePoint p, int start)
{
  for (int first = 3 * start;;) {
    WwLatticePoint a = self->points[self->origin[first]];
    WwLatticePoint b = self->points[self->origin[first + 1]];
    WwLatticePoint c = self->points[self->origin[first + 2]];
    int exit;

    if (ww_lattice_orient (a, b, p) < 0)
      exit = first;
    else if (ww_lattice_orient (b, c, p) < 0)
      exit = first + 1;
    else if (ww_lattice_orient (c, a, p) < 0)
      exit = first + 2;
    else
      return first / 3;
    first = self->twin[exit] / 3 * 3;
  }
}

typedef guint32 Words __attribute__ ((vector_size (16)));

/* The places of four points along a Hilbert curve. */
static Words
curve_positions (Words x, Words y)
{
  Words position = { 0 };

  for (int bit = CURVE_BITS - 1; bit >= 0; bit--) {
    Words right = (x >> bit) & 1, down = (y >> bit) & 1;
    Words mirror = -(right & ~down);
    Words swap = (x ^ y) & (down - 1);

    position = position << 2 | ((3 * right) ^ down);
    x ^= swap ^ mirror;
    y ^= swap ^ mirror;
  }
  return position;
}

/* Orders points in random rounds, each eight times the last and each along a space-filling curve
 * (Amenta, Choi and Rote's "biased randomised insertion order"). The rounds bound the number of
 * flips for any input; the curve keeps each walk short. The low half of an item is its index. */
static guint64 *
order_for_insertion (const WwLatticePoint *points, int count)
{
  guint64 *items = g_new (guint64, count);
  g_autofree guint64 *spare = g_new (guint64, count);
  WwLatticePoint low = { G_MAXINT32, G_MAXINT32 };
  int shift = 0;

  for (int i = 0; i < count; i++)
    low = (WwLatticePoint){ MIN (low.x, points[i].x), MIN (low.y, points[i].y) };
  for (int i = 0; i < count; i++)
    while (((points[i].x - low.x) | (points[i].y - low.y)) >> shift >> CURVE_BITS != 0)
      shift++;

  for (int first = 0; first < count; first += 4) {
    Words x = { 0 }, y = { 0 };

    for (int i = first; i < MIN (first + 4, count); i++) {
      x[i - first] = points[i].x - low.x;
      y[i - first] = points[i].y - low.y;
    }

    Words positions = curve_positions (x >> shift, y >> shift);

    for (int i = first; i < MIN (first + 4, count); i++) {
      guint32 round = N_ROUNDS - 1 - __builtin_ctz (ww_hash (i, 1) | 1u << 3 * (N_ROUNDS - 1)) / 3;

      items[i] = (guint64) (round << 2 * CURVE_BITS | positions[i - first]) << 32 | (guint32) i;
    }
  }

  for (int bit = 32; bit < 64; bit += RADIX_BITS) {
    int starts[(1 << RADIX_BITS) + 1] = { 0 };
    guint64 mask = (1 << RADIX_BITS) - 1;
    guint64 *sorted = spare;

    for (int i = 0; i < count; i++)
      starts[((items[i] >> bit) & mask) + 1]++;
    for (int i = 0; i < 1 << RADIX_BITS; i++)
      starts[i + 1] += starts[i];
    for (int i = 0; i < count; i++)
      sorted[starts[(items[i] >> bit) & mask]++] = items[i];
    spare = items;
    items = sorted;
  }
  return items;
}

static inline void
join (WwDelaunay *self, int edge, int twin)
{
  self->twin[edge] = twin;
  if (twin >= 0)
    self->twin[twin] = edge;
}

/* Splits @triangle at @point, then flips edges until every circle is empty again (Lawson).
 * Every triangle on the stack has the new point last, so its first edge is the one in doubt.
 * A point on an edge leaves one flat triangle, whose long side always fails the test. */
static void
insert (WwDelaunay *self, int point, int triangle, int *stack)
{
  int *origin = self->origin, *twin = self->twin;
  const WwLatticePoint *points = self->points;
  int fan[3] = { 3 * triangle, self->n_edges, self->n_edges + 3 };
  int corners[3], outside[3], depth = 0;

  memcpy (corners, &origin[fan[0]], sizeof corners);
  memcpy (outside, &twin[fan[0]], sizeof outside);
  self->n_edges += 6;
  for (int i = 0; i < 3; i++) {
    origin[fan[i]] = corners[i];
    origin[fan[i] + 1] = corners[(i + 1) % 3];
    origin[fan[i] + 2] = point;
    join (self, fan[i], outside[i]);
    join (self, fan[i] + 1, fan[(i + 1) % 3] + 2);
    stack[depth++] = fan[i];
  }

  while (depth > 0) {
    int near = stack[--depth], across = twin[near];

    if (across < 0)
      continue;

    int far = across / 3 * 3;
    int to_apex = ww_edge_next (across), from_apex = ww_edge_previous (across);
    int a = origin[near], b = origin[near + 1], apex = origin[from_apex];

    if (in_circle (points[b], points[a], points[apex], points[point]) <= 0)
      continue;

    int beyond_a = twin[to_apex], beyond_b = twin[from_apex], beside = twin[near + 1];

    origin[near + 1] = apex;
    origin[far] = apex;
    origin[far + 1] = b;
    origin[far + 2] = point;
    join (self, near, beyond_a);
    join (self, far, beyond_b);
    join (self, far + 1, beside);
    join (self, near + 1, far + 2);
    stack[depth++] = near;
    stack[depth++] = far;
  }
}

static gboolean
is_corner (const WwDelaunay *self, int triangle, WwLatticePoint p)
{
  for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
    WwLatticePoint corner = self->points[self->origin[edge]];

    if (corner.x == p.x && corner.y == p.y)
      return TRUE;
  }
  return FALSE;
}

static gint32
nudge (gint32 value, guint32 hash, int radius, gint32 low, gint32 high)
{
  gint32 moved = value + (gint32) (hash % (2 * radius + 1)) - radius;

  return CLAMP (moved, low, high);
}

void
ww_delaunay_add (WwDelaunay *self, const WwLatticePoint *points, int count, WwLatticePoint low,
                 WwLatticePoint high)
{
  g_autofree guint64 *order = order_for_insertion (points, count);
  int first = self->n_points;
  g_autofree int *stack = g_new (int, first + count);
  int triangle = 0;

  self->n_points += count;
  self->points = g_renew (WwLatticePoint, self->points, self->n_points);
  self->origin = g_renew (int, self->origin, self->n_edges + 6 * count);
  self->twin = g_renew (int, self->twin, self->n_edges + 6 * count);
  ww_memory_expect_use (self->origin + self->n_edges, sizeof (int) * 6 * count);
  ww_memory_expect_use (self->twin + self->n_edges, sizeof (int) * 6 * count);

  for (int i = 0; i < count; i++) {
    int index = (int) (order[i] & G_MAXUINT32);
    WwLatticePoint p = points[index];

    triangle = ww_delaunay_locate (self, p, triangle);
    for (int attempt = 0; is_corner (self, triangle, p); attempt++) {
      int radius = 2 << MIN (attempt, 24);

      p.x = nudge (points[index].x, ww_hash (index, 2 * attempt), radius, low.x, high.x);
      p.y = nudge (points[index].y, ww_hash (index, 2 * attempt + 1), radius, low.y, high.y);
      triangle = ww_delaunay_locate (self, p, triangle);
    }
    self->points[first + index] = p;
    insert (self, first + index, triangle, stack);
  }
}

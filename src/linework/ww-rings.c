#include "linework/ww-rings.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"

#define BUCKET_SIDE 128.f /* map units */
#define SHORTEST_PIECE 0.01f
#define MOST_WORK 50000000 /* sides that are looked at, for one outline or one line */

struct WwRings {
  GPtrArray *rings;
  WwBoxIndex *index;
};

WwRings *
ww_rings_new (void)
{
  WwRings *rings = g_new (WwRings, 1);

  rings->rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  rings->index = ww_box_index_new (BUCKET_SIDE);
  return rings;
}

void
ww_rings_free (WwRings *rings)
{
  g_ptr_array_unref (rings->rings);
  ww_box_index_free (rings->index);
  g_free (rings);
}

int
ww_rings_take (WwRings *rings, GArray *ring)
{
  g_return_val_if_fail (rings != NULL && ring != NULL && ring->len > 2, WW_NONE);

  int index = ww_rings_count (rings);

  if (ww_polygon_area (WW_POINTS (ring)) < 0)
    ww_points_reverse ((WwPoint *) ring->data, (int) ring->len);
  ww_box_index_add (rings->index, ww_line_get_bounds (WW_POINTS (ring)), index);
  g_ptr_array_add (rings->rings, ring);
  return index;
}

int
ww_rings_count (const WwRings *rings)
{
  return (int) rings->rings->len;
}

const GArray *
ww_rings_get (const WwRings *rings, int index)
{
  return rings->rings->pdata[index];
}

GArray *
ww_rings_list (const WwRings *rings, WwRect area)
{
  return ww_box_index_list (rings->index, area);
}

typedef struct {
  const WwRings *rings;
  WwPoint p;
  float distance;
  int found;
} Search;

static gboolean
note_holder (int index, WwRect box, gpointer data)
{
  Search *search = data;

  if (index > search->found &&
      ww_polygon_contains (WW_POINTS (ww_rings_get (search->rings, index)), search->p))
    search->found = index;
  return FALSE;
}

int
ww_rings_find (const WwRings *rings, WwPoint p)
{
  Search search = { .rings = rings, .p = p, .found = WW_NONE };

  ww_box_index_find (rings->index, ww_rect_around (p, 0), note_holder, &search);
  return search.found;
}

static gboolean
is_near (int index, WwRect box, gpointer data)
{
  const Search *search = data;
  const GArray *ring = ww_rings_get (search->rings, index);

  return ww_polygon_contains (WW_POINTS (ring), search->p) ||
         ww_polygon_distance (WW_POINTS (ring), search->p) <= search->distance;
}

gboolean
ww_rings_are_near (const WwRings *rings, WwPoint p, float distance)
{
  return ww_box_index_find (rings->index, ww_rect_around (p, distance), is_near,
                            &(Search){ .rings = rings, .p = p, .distance = distance });
}

void
ww_rings_add_area (const WwRings *rings, WwRect area, WwPath *path)
{
  g_autoptr (GArray) shown = ww_rings_list (rings, area);

  for (guint i = 0; i < shown->len; i++)
    ww_path_add_clipped (path, WW_POINTS (ww_rings_get (rings, g_array_index (shown, int, i))),
                         area);
}

/* Cuts segments where they cross the rings, and keeps the pieces on one side. */
typedef struct {
  const WwRings *rings;
  int own; /* the ring that the segments belong to, or WW_NONE */
  gboolean keeps_inside;
  WwOverlapFunc func;
  gpointer data;
  WwPath *path;
  gint64 work;
} Cutting;

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE (*(const float *) a, *(const float *) b);
}

static GArray *
list_cuts (Cutting *ctx, const GArray *near, WwPoint from, WwPoint to)
{
  GArray *shares =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (float)), (float[]){ 0, 1 }, 2);

  for (guint i = 0; i < near->len && ctx->work < MOST_WORK; i++) {
    const GArray *ring = ww_rings_get (ctx->rings, g_array_index (near, int, i));
    float share;

    if (g_array_index (near, int, i) == ctx->own)
      continue;
    ctx->work += ring->len;
    for (guint k = 0, last = ring->len - 1; k < ring->len; last = k++)
      if (ww_segments_cross (from, to, ww_points_at (ring, last), ww_points_at (ring, k), &share))
        g_array_append_val (shares, share);
  }
  g_array_sort (shares, compare_shares);
  return shares;
}

static gboolean
is_covered (Cutting *ctx, const GArray *near, WwPoint p)
{
  gboolean covered = FALSE;

  for (guint i = 0; i < near->len && ctx->work < MOST_WORK; i++) {
    int other = g_array_index (near, int, i);
    const GArray *ring = ww_rings_get (ctx->rings, other);

    if (other == ctx->own)
      continue;
    ctx->work += ring->len;
    if (!ww_polygon_contains (WW_POINTS (ring), p) ||
        (ctx->own != WW_NONE && ww_polygon_distance (WW_POINTS (ring), p) <= WW_RINGS_TOLERANCE))
      continue;
    covered = TRUE;
    if (ctx->func != NULL)
      ctx->func (ctx->own, other, ctx->data);
  }
  return covered;
}

static void
cut_segment (Cutting *ctx, WwPoint from, WwPoint to)
{
  WwRect bounds =
      ctx->work < MOST_WORK ? ww_rect_include (ww_rect_around (from, 0), to) : WW_RECT_EMPTY;
  g_autoptr (GArray) near = ww_rect_is_empty (bounds) ? g_array_new (FALSE, FALSE, sizeof (int))
                                                      : ww_rings_list (ctx->rings, bounds);
  g_autoptr (GArray) shares = list_cuts (ctx, near, from, to);
  WwPoint start = from;

  for (guint i = 1; i < shares->len; i++) {
    WwPoint end =
        i + 1 < shares->len ? ww_point_lerp (from, to, g_array_index (shares, float, i)) : to;

    if (ww_point_distance (start, end) < SHORTEST_PIECE)
      continue;
    if (is_covered (ctx, near, ww_point_lerp (start, end, 0.5f)) == ctx->keeps_inside)
      ww_path_add_segment (ctx->path, start, end);
    else
      ww_path_end (ctx->path);
    start = end;
  }
}

WwPath *
ww_rings_trace_outline (const WwRings *rings, WwOverlapFunc func, gpointer data)
{
  g_return_val_if_fail (rings != NULL, NULL);

  Cutting ctx = { .rings = rings, .func = func, .data = data, .path = ww_path_new () };

  for (ctx.own = 0; ctx.own < ww_rings_count (rings); ctx.own++) {
    const GArray *ring = ww_rings_get (rings, ctx.own);

    for (guint i = 0; i < ring->len; i++)
      cut_segment (&ctx, ww_points_at (ring, i), ww_points_at (ring, (i + 1) % ring->len));
    ww_path_end (ctx.path);
  }
  return ctx.path;
}

void
ww_rings_cut_line (const WwRings *rings, const WwPoint *points, int count, gboolean inside,
                   WwPath *path)
{
  g_return_if_fail (rings != NULL && path != NULL);

  Cutting ctx = { .rings = rings, .own = WW_NONE, .keeps_inside = inside, .path = path };

  for (int i = 1; i < count; i++)
    cut_segment (&ctx, points[i - 1], points[i]);
  ww_path_end (path);
}

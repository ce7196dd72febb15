#include "generate/plans/ww-plots.h"

#include "geometry/ww-box-index.h"
#include "linework/ww-rings.h"

/* These are in metres. */
#define BUCKET_SIDE 40.f
#define BANK 2.5f     /* that stays free beside water */
#define EAVES 0.2f    /* between two buildings, which is more than rounding can close */
#define FOOTHOLD 0.5f /* from an anchor to a cut, at least */
#define SLACK 0.01f

#define MOST_PIECES 200 /* that one long segment is filed as */
#define MOST_AXES (2 * WW_MOST_CONVEX_CORNERS + 1)

typedef struct {
  int first, count; /* of the points; 2 for a segment */
  float margin;
  WwObstacles kind;
  int owner;
} Obstacle;

struct WwPlots {
  GArray *obstacles, *points;
  GByteArray *removed; /* by owner */
  /* Houses are many and small, and lanes are laid without looking at them. */
  WwBoxIndex *lines, *houses;
  WwRings *areas;
};

WwPlots *
ww_plots_new (void)
{
  WwPlots *plots = g_new (WwPlots, 1);

  *plots = (WwPlots){ .obstacles = g_array_new (FALSE, FALSE, sizeof (Obstacle)),
                      .points = ww_points_new (),
                      .removed = g_byte_array_new (),
                      .lines = ww_box_index_new (BUCKET_SIDE),
                      .houses = ww_box_index_new (0.6f * BUCKET_SIDE),
                      .areas = ww_rings_new () };
  return plots;
}

void
ww_plots_free (WwPlots *plots)
{
  g_array_unref (plots->obstacles);
  g_array_unref (plots->points);
  g_byte_array_unref (plots->removed);
  ww_box_index_free (plots->lines);
  ww_box_index_free (plots->houses);
  ww_rings_free (plots->areas);
  g_free (plots);
}

static int
add_owner (WwPlots *plots)
{
  return (int) g_byte_array_append (plots->removed, &(guint8){ FALSE }, 1)->len - 1;
}

/* The obstacle belongs to the owner that was added last. */
static void
add_obstacle (WwPlots *plots, WwObstacles kind, const WwPoint *points, int count, float margin)
{
  Obstacle obstacle = { .first = (int) plots->points->len,
                        .count = count,
                        .margin = margin,
                        .kind = kind,
                        .owner = (int) plots->removed->len - 1 };

  ww_box_index_add (kind == WW_OBSTACLE_HOUSE ? plots->houses : plots->lines,
                    ww_rect_grow (ww_line_get_bounds (points, count), margin),
                    (int) plots->obstacles->len);
  g_array_append_vals (plots->points, points, count);
  g_array_append_val (plots->obstacles, obstacle);
}

/* Short pieces keep the index tight. */
static void
add_segment (WwPlots *plots, WwObstacles kind, WwPoint from, WwPoint to, float margin)
{
  int pieces = 1 + (int) ww_min (ww_point_distance (from, to) / (0.6f * BUCKET_SIDE), MOST_PIECES);

  for (int i = 0; i < pieces; i++)
    add_obstacle (plots, kind,
                  (WwPoint[]){ ww_point_lerp (from, to, (float) i / (float) pieces),
                               i + 1 < pieces
                                   ? ww_point_lerp (from, to, (float) (i + 1) / (float) pieces)
                                   : to },
                  2, margin);
}

int
ww_plots_add_line (WwPlots *plots, WwObstacles kind, const WwPoint *points, int count, float margin)
{
  int owner = add_owner (plots);

  for (int i = MIN (1, count - 1); i < count; i++)
    add_segment (plots, kind, points[MAX (i - 1, 0)], points[i], margin);
  return owner;
}

int
ww_plots_add_house (WwPlots *plots, const WwConvex *convex, float margin)
{
  int owner = add_owner (plots);

  add_obstacle (plots, WW_OBSTACLE_HOUSE, WW_CORNERS (convex), ww_max (margin, EAVES));
  return owner;
}

int
ww_plots_add_area (WwPlots *plots, const WwPoint *corners, int count, float margin)
{
  g_return_val_if_fail (count > 2, WW_NONE);

  int owner = ww_plots_add_line (plots, WW_OBSTACLE_BARRIER, corners, count, margin);

  add_segment (plots, WW_OBSTACLE_BARRIER, corners[count - 1], corners[0], margin);
  ww_rings_take (plots->areas, ww_points_copy (corners, count));
  return owner;
}

int
ww_plots_add_shape (WwPlots *plots, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace (shape);
  float half = (float) shape->breadth / 2;

  if (line->len < 2 || !ww_shape_is_structure (shape) ||
      ww_shape_classes[shape->kind].form == WW_FORM_SPOTS || shape->kind == WW_SHAPE_DISTRICT ||
      shape->kind == WW_SHAPE_HILL)
    return WW_NONE;
  if (shape->kind == WW_SHAPE_STREET)
    return ww_plots_add_line (plots, WW_OBSTACLE_STREET, WW_POINTS (line), half + EAVES);
  /* The towers of a wall are wider than it is. */
  if (shape->kind == WW_SHAPE_WALL)
    return ww_plots_add_line (plots, WW_OBSTACLE_BARRIER, WW_POINTS (line), 3.4f * half);

  float margin = shape->kind == WW_SHAPE_WATER ? BANK : EAVES;

  if (shape->closed && line->len > 3)
    return ww_plots_add_area (plots, (const WwPoint *) line->data, (int) line->len - 1, margin);
  return ww_plots_add_line (plots, WW_OBSTACLE_BARRIER, WW_POINTS (line), half + margin);
}

void
ww_plots_remove (WwPlots *plots, int owner)
{
  if (owner != WW_NONE)
    plots->removed->data[owner] = TRUE;
}

gboolean
ww_plots_is_open (const WwPlots *plots, WwPoint p)
{
  return ww_rings_find (plots->areas, p) == WW_NONE;
}

typedef struct Query Query;

struct Query {
  const WwPlots *plots;
  WwObstacles kinds;
  /* Returns TRUE to end the search. */
  gboolean (*visit) (Query *query, const Obstacle *obstacle, const WwPoint *points);
  WwPoint from, to;
  float best; /* a distance, or a share of the way */
  WwContact *contact;
  gboolean found;
  WwConvex *convex;
};

static gboolean
visit_box (int index, WwRect box, gpointer data)
{
  Query *query = data;
  const Obstacle *obstacle = &g_array_index (query->plots->obstacles, Obstacle, index);

  return obstacle->kind & query->kinds && !query->plots->removed->data[obstacle->owner] &&
         query->visit (query, obstacle,
                       &g_array_index (query->plots->points, WwPoint, obstacle->first));
}

static gboolean
run_query (Query *query, WwRect area)
{
  return (query->kinds != WW_OBSTACLE_HOUSE &&
          ww_box_index_find (query->plots->lines, area, visit_box, query)) ||
         (query->kinds & WW_OBSTACLE_HOUSE &&
          ww_box_index_find (query->plots->houses, area, visit_box, query));
}

static int
count_sides (const Obstacle *obstacle)
{
  return obstacle->count > 2 ? obstacle->count : 1;
}

/* Returns TRUE if that is all that was wanted. */
static gboolean
note_contact (Query *query, const Obstacle *obstacle, const WwPoint side[2], WwPoint at,
              float score)
{
  query->best = score;
  query->found = TRUE;
  if (query->contact != NULL)
    *query->contact = (WwContact){ .at = at,
                                   .way = ww_point_direction (side[0], side[1]),
                                   .margin = obstacle->margin,
                                   .kind = obstacle->kind,
                                   .owner = obstacle->owner };
  return query->contact == NULL;
}

static gboolean
measure (Query *query, const Obstacle *obstacle, const WwPoint *points)
{
  for (int i = 0; i < count_sides (obstacle); i++) {
    WwPoint side[] = { points[i], points[(i + 1) % obstacle->count] };
    WwPoint foot =
        ww_point_lerp (side[0], side[1], ww_segment_nearest (side[0], side[1], query->from));
    float distance = ww_point_distance (foot, query->from) - obstacle->margin;

    if (distance < query->best && note_contact (query, obstacle, side, foot, distance))
      return TRUE;
  }
  return FALSE;
}

gboolean
ww_plots_find_nearest (const WwPlots *plots, WwObstacles kinds, WwPoint p, float reach,
                       WwContact *contact)
{
  Query query = {
    .plots = plots, .kinds = kinds, .visit = measure, .from = p, .best = reach, .contact = contact
  };

  run_query (&query, ww_rect_around (p, ww_max (reach, 0)));
  return query.found;
}

static gboolean
cross (Query *query, const Obstacle *obstacle, const WwPoint *points)
{
  for (int i = 0; i < count_sides (obstacle); i++) {
    WwPoint side[] = { points[i], points[(i + 1) % obstacle->count] };
    float share;

    if (ww_segments_cross (query->from, query->to, side[0], side[1], &share) &&
        share < query->best &&
        note_contact (query, obstacle, side, ww_point_lerp (query->from, query->to, share), share))
      return TRUE;
  }
  return FALSE;
}

gboolean
ww_plots_find_crossing (const WwPlots *plots, WwObstacles kinds, WwPoint from, WwPoint to,
                        WwContact *contact)
{
  Query query = { .plots = plots,
                  .kinds = kinds,
                  .visit = cross,
                  .from = from,
                  .to = to,
                  .best = 2,
                  .contact = contact };

  run_query (&query, ww_rect_include (ww_rect_around (from, 0), to));
  return query.found;
}

/* A line that has all of an obstacle and its margin behind it. */
typedef struct {
  WwPoint normal;
  float limit;
} Cut;

static void
add_cut (Cut *cuts, int *count, const Obstacle *obstacle, const WwPoint *points, WwPoint normal)
{
  float limit = -G_MAXFLOAT;

  if (ww_vector_dot (normal, normal) < 0.9f)
    return;
  for (int i = 0; i < obstacle->count; i++)
    limit = ww_max (limit, ww_vector_dot (normal, points[i]));
  cuts[(*count)++] = (Cut){ normal, limit + obstacle->margin };
}

/* The cuts run along a side of the obstacle or of the polygon. Returns how many there are, or 0 as
 * soon as one shows that the two are apart. */
static int
list_cuts (const Query *query, const Obstacle *obstacle, const WwPoint *points, Cut cuts[MOST_AXES])
{
  const WwConvex *convex = query->convex;
  int count = 0;

  for (int i = 0; i < obstacle->count + convex->count; i++) {
    int k = i - obstacle->count, before = count;
    WwPoint way =
        k < 0 ? ww_point_direction (points[(i + 1) % obstacle->count], points[i])
              : ww_point_direction (convex->corners[k], convex->corners[(k + 1) % convex->count]);

    add_cut (cuts, &count, obstacle, points, ww_vector_right (way));
    if (count > before && -ww_convex_reach (convex, ww_vector_scale (cuts[before].normal, -1)) >=
                              cuts[before].limit - SLACK)
      return 0;
  }
  return count;
}

static gboolean
overlaps (Query *query, const Obstacle *obstacle, const WwPoint *points)
{
  Cut cuts[MOST_AXES];

  return list_cuts (query, obstacle, points, cuts) > 0;
}

gboolean
ww_plots_is_clear (const WwPlots *plots, const WwConvex *convex)
{
  WwConvex copy = *convex;

  return !run_query (
      &(Query){ .plots = plots, .kinds = WW_OBSTACLES_SOLID, .visit = overlaps, .convex = &copy },
      ww_line_get_bounds (WW_CORNERS (convex)));
}

static gboolean
cut_back (Query *query, const Obstacle *obstacle, const WwPoint *points)
{
  Cut cuts[MOST_AXES];
  int count = list_cuts (query, obstacle, points, cuts);
  WwConvex best = { 0 };
  float most = 0;

  if (count == 0)
    return FALSE;
  for (int i = 0; i < count; i++) {
    if (ww_vector_dot (cuts[i].normal, query->from) < cuts[i].limit + FOOTHOLD)
      continue;

    WwConvex rest = *query->convex;

    ww_convex_clip (&rest, cuts[i].normal, cuts[i].limit);
    if (ww_convex_area (&rest) > most) {
      most = ww_convex_area (&rest);
      best = rest;
    }
  }
  *query->convex = best;
  return best.count == 0;
}

gboolean
ww_plots_fit (const WwPlots *plots, WwConvex *convex, WwPoint anchor)
{
  Query query = {
    .plots = plots, .kinds = WW_OBSTACLES_SOLID, .visit = cut_back, .from = anchor, .convex = convex
  };

  return convex->count > 0 && !run_query (&query, ww_line_get_bounds (WW_CORNERS (convex))) &&
         ww_plots_is_open (plots, anchor);
}

/* Where courses touch, a river of the parent keeps the cell, or else the one with more water. */
#include "generate/detail/ww-channels.h"

#include "generate/detail/ww-channel-ends.h"
#include "linework/ww-courses.h"

#define DISTRIBUTARY_SHARE 0.08f /* of the flow of the arm that it leaves */
#define SUMMIT_GAP 0.45f         /* of its first stretch, before which a valley does not begin */
#define LONGEST_LOOP 6           /* cells */
#define LEAST_FLOW 1e-12f
/* A course counts as on the map for so many cells beyond the frame. One that runs in the outermost
 * cells of a detail is then also in the detail beside it, and the two meet. */
#define OVERLAP 2.f

/* A cell that a course passes through. */
typedef struct {
  int cell;    /* WW_NONE where the course has left the map */
  int stretch; /* it lies between this node and the next */
  float along; /* from 0 to 1 between those */
} Step;

typedef struct {
  const WwEnlargement *enlargement;
  const WwValleys *valleys;
  const WwTerrain *terrain;
  GArray *steps;
  float *flow, *elevation;
  int *downstream, *river;
  guint8 *is_start; /* by cell: a channel may begin here */
} Laying;

static int
step_towards (const WwMesh *mesh, int cell, int goal)
{
  int best = goal;
  float least = ww_point_distance_squared (mesh->sites[cell], mesh->sites[goal]);

  WW_FOR_EACH_SIDE (side, mesh, cell) {
    float left = ww_point_distance_squared (mesh->sites[side->cell], mesh->sites[goal]);

    if (left < least) {
      least = left;
      best = side->cell;
    }
  }
  return best;
}

/* Takes back the last few steps if @cell can be reached without them. They would be a zigzag, or a
 * loop. */
static void
cut_corner (const Laying *ctx, int cell)
{
  const Step *steps = (const Step *) ctx->steps->data;
  int count = (int) ctx->steps->len, kept = count;

  for (int i = count - 1;
       cell != WW_NONE && i >= MAX (count - LONGEST_LOOP, 0) && steps[i].cell != WW_NONE; i--) {
    if (steps[i].cell == cell)
      kept = i;
    else if (ww_mesh_are_neighbors (ctx->terrain->mesh, steps[i].cell, cell))
      kept = i + 1;
  }
  g_array_set_size (ctx->steps, kept);
}

static void
add_step (const Laying *ctx, Step step)
{
  int goal = step.cell, last = WW_NONE;

  if (ctx->steps->len > 0)
    last = g_array_index (ctx->steps, Step, ctx->steps->len - 1).cell;
  while (last != goal) {
    step.cell = goal;
    if (last != WW_NONE && goal != WW_NONE)
      step.cell = step_towards (ctx->terrain->mesh, last, goal);
    cut_corner (ctx, step.cell);
    g_array_append_val (ctx->steps, step);
    last = step.cell;
  }
}

/* Follows a straight piece of a curve, which is in the map's units. */
static void
walk_piece (const Laying *ctx, WwPoint from, WwPoint to, Step first, float last_along)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  WwRect frame = ww_rect_grow (ww_map_get_bounds (ctx->enlargement->map), OVERLAP * mesh->spacing);
  int count = 1 + (int) (2 * ww_point_distance (from, to) / mesh->spacing);

  if (!ww_rect_overlaps (frame, ww_rect_include (ww_rect_around (from, 0), to)))
    count = 1;
  for (int i = 0; i <= count; i++) {
    float share = (float) i / (float) count;
    WwPoint p = ww_point_lerp (from, to, share);

    add_step (ctx,
              (Step){ .cell = ww_rect_contains (frame, p) ? ww_mesh_find_cell (mesh, p) : WW_NONE,
                      .stretch = first.stretch,
                      .along = ww_lerp (first.along, last_along, share) });
  }
}

static void
list_steps (const Laying *ctx, const WwCurve *curve)
{
  WwVisibleArea window = ww_enlargement_get_window (ctx->enlargement);
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (WwVertex));
  int stretch = 0;

  g_array_set_size (ctx->steps, 0);
  ww_curve_flatten (curve, &window, array);
  for (guint i = 1; i < array->len; i++) {
    const WwVertex *to = &g_array_index (array, WwVertex, i), *from = to - 1;

    while (stretch + 2 < curve->n_nodes && curve->along[stretch + 1] <= from->along)
      stretch++;

    float start = curve->along[stretch], length = ww_max (curve->along[stretch + 1] - start, 1e-9f);

    walk_piece (ctx, ww_enlarge_winding (ctx->enlargement, from->at),
                ww_enlarge_winding (ctx->enlargement, to->at),
                (Step){ .stretch = stretch, .along = (from->along - start) / length },
                (to->along - start) / length);
  }
}

static gboolean
is_water (const Laying *ctx, int cell)
{
  return cell != WW_NONE && !ww_terrain_is_land (ctx->terrain, cell);
}

/* A river leaves its lake once, however the shore winds, and a valley begins below its summit. */
static int
find_first_step (const Laying *ctx, const WwCourse *course, gboolean is_river)
{
  const Step *steps = (const Step *) ctx->steps->data;
  int source = (int) course->curve->nodes[0].key, first = 0;
  gboolean from_lake = ww_terrain_is_lake (ctx->enlargement->coarse, source);

  for (int i = 0; i < (int) ctx->steps->len && steps[i].stretch == 0; i++) {
    if (from_lake ? is_water (ctx, steps[i].cell)
                  : !is_river && !ctx->valleys->is_fed[source] && steps[i].along < SUMMIT_GAP)
      first = i;
  }
  return first;
}

static float
get_flow (const Laying *ctx, const WwCourse *course, int stretch)
{
  const WwNode *nodes = course->curve->nodes;
  const float *flow = ctx->enlargement->coarse->cells.flow;

  if (course->rank == 0)
    return ww_max (DISTRIBUTARY_SHARE * flow[nodes[0].key], LEAST_FLOW);
  /* The first node of a branch, or of a lake's outlet, is where it comes from. */
  if (ctx->enlargement->coarse->cells.river[nodes[stretch].key] !=
          ctx->enlargement->coarse->cells.river[nodes[stretch + 1].key] &&
      stretch == 0 && course->curve->n_nodes > 2)
    stretch++;
  return ww_max (flow[nodes[stretch].key], LEAST_FLOW);
}

static float
get_level (const Laying *ctx, const WwCourse *course, const Step *step)
{
  const WwNode *node = &course->curve->nodes[step->stretch];
  /* The shore lies about halfway to a site in the water. */
  float haste = ww_terrain_is_land (ctx->enlargement->coarse, (int) node[1].key) ? 1 : 2;

  return ww_lerp (ctx->valleys->levels[node[0].key], ctx->valleys->levels[node[1].key],
                  ww_saturate (haste * step->along));
}

static void
lay_course (const Laying *ctx, const WwCourse *course)
{
  gboolean is_river = ww_table_find (ctx->enlargement->parent->rivers, course->id) != NULL;

  list_steps (ctx, course->curve);

  const Step *steps = (const Step *) ctx->steps->data;
  int first = find_first_step (ctx, course, is_river), count = (int) ctx->steps->len;
  gboolean may_start = TRUE;

  for (int i = first; i + 1 < count; i++) {
    int cell = steps[i].cell, next = steps[i + 1].cell;
    float flow = get_flow (ctx, course, steps[i].stretch);

    if (cell == WW_NONE) {
      may_start = TRUE;
    } else if (is_water (ctx, cell)) {
      if (i == first && ww_terrain_is_lake (ctx->terrain, cell) && !is_water (ctx, next))
        ctx->downstream[cell] = next;
      else if (steps[i].stretch == course->curve->n_nodes - 2)
        return;
      may_start = is_river || i == first;
    } else if (is_river != (ctx->river[cell] != WW_NONE) ? is_river : flow >= ctx->flow[cell]) {
      ctx->flow[cell] = flow;
      ctx->downstream[cell] = next;
      ctx->elevation[cell] = get_level (ctx, course, &steps[i]);
      ctx->river[cell] = is_river ? course->id : WW_NONE;
      ctx->is_start[cell] |= may_start;
      may_start = FALSE;
    }
  }
}

float *
ww_lay_channels (const WwEnlargement *enlargement, const WwValleys *valleys)
{
  g_return_val_if_fail (enlargement != NULL && valleys != NULL, NULL);

  WwMap *map = enlargement->map;
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autofree guint8 *is_start = g_new0 (guint8, enlargement->mesh->n_cells);
  Laying ctx = { .enlargement = enlargement,
                 .valleys = valleys,
                 .terrain = ww_map_edit_terrain (map),
                 .steps = steps,
                 .flow = g_new0 (float, enlargement->mesh->n_cells),
                 .is_start = is_start };

  ctx.elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  ctx.downstream = ww_map_edit_column (map, WW_COLUMN_DOWNSTREAM);
  ctx.river = ww_map_edit_column (map, WW_COLUMN_RIVER);
  for (guint i = 0; i < valleys->courses->len; i++) {
    const WwCourse *course = &g_array_index (valleys->courses, WwCourse, i);

    if (ww_rect_overlaps (course->curve->bounds, ww_enlargement_get_window (enlargement).rect))
      lay_course (&ctx, course);
  }
  ww_mend_channels (enlargement, ctx.flow, is_start);
  return ctx.flow;
}

#include "linework/ww-floors.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"

/* These are in map units. */
#define OVERREACH 0.5f /* of a corridor's ends */
#define THRESHOLD 2.f  /* from a door to where the floors on its sides are looked for */
#define MOUTH (WW_DOOR_DEPTH * WW_PLAN_SQUARE)

#define SHARP_TURN 0.2f  /* the cosine from which a corridor has a square corner */
#define WIDEST_GAP 1.3f  /* that a door closes, in its own widths */
#define MOST_ROOMS 16    /* that lie on each other behind one door */
#define MOST_CUTS 100000 /* by doors, in all */

typedef struct {
  WwFloors *floors;
  WwBoxIndex *doors;
  int n_cuts;
} Building;

static WwPoint
get_middle (const WwDoorway *doorway)
{
  return ww_point_lerp (doorway->posts[0], doorway->posts[1], 0.5f);
}

/* Puts the two parts of @ring on @stack, if the door lies across it. */
static gboolean
cut_at_door (const GArray *ring, const WwDoorway *doorway, GPtrArray *stack)
{
  WwPoint middle = get_middle (doorway), ends[2];
  int sides[2];

  if (!ww_polygon_contains (WW_POINTS (ring), middle) ||
      ww_polygon_distance (WW_POINTS (ring), middle) <= WW_RINGS_TOLERANCE ||
      !ww_polygon_find_chord (WW_POINTS (ring), middle,
                              ww_point_direction (doorway->posts[0], doorway->posts[1]), sides,
                              ends) ||
      ww_point_distance (ends[0], ends[1]) >
          WIDEST_GAP * ww_point_distance (doorway->posts[0], doorway->posts[1]))
    return FALSE;
  for (int i = 0; i < 2; i++)
    g_ptr_array_add (
        stack, ww_polygon_cut_off (WW_POINTS (ring), sides[i], ends[i], sides[1 - i], ends[1 - i]));
  return TRUE;
}

static gboolean
cut_at_any_door (Building *ctx, const GArray *ring, GPtrArray *stack)
{
  g_autoptr (GArray) near = ww_box_index_list (ctx->doors, ww_line_get_bounds (WW_POINTS (ring)));

  for (guint i = 0; i < near->len && ctx->n_cuts++ < MOST_CUTS; i++)
    if (cut_at_door (
            ring, &g_array_index (ctx->floors->doorways, WwDoorway, g_array_index (near, int, i)),
            stack))
      return TRUE;
  return FALSE;
}

/* Takes @whole. */
static void
add_ring (Building *ctx, const WwShape *shape, GArray *whole)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();

  for (g_ptr_array_add (stack, whole); stack->len > 0;) {
    g_autoptr (GArray) ring = g_ptr_array_steal_index (stack, stack->len - 1);

    if (ring->len > 2 && !cut_at_any_door (ctx, ring, stack)) {
      ww_rings_take (ctx->floors->rings, g_steal_pointer (&ring));
      g_ptr_array_add (ctx->floors->owners, (gpointer) shape);
    }
  }
}

/* Each stretch between two sharp turns is its own ring, so that a corridor can cross itself. */
static void
add_corridor (Building *ctx, const WwShape *shape, const WwPoint *points, int count)
{
  float half = (float) shape->breadth / 2;

  for (int first = 0, last = 1; last < count; last++) {
    if (last + 1 < count &&
        ww_vector_dot (ww_point_direction (points[last - 1], points[last]),
                       ww_point_direction (points[last], points[last + 1])) > SHARP_TURN)
      continue;

    g_autoptr (GArray) run = ww_points_copy (points + first, last - first + 1);

    ww_line_extend ((WwPoint *) run->data, (int) run->len, half + (first == 0 ? OVERREACH : 0),
                    half + (last == count - 1 ? OVERREACH : 0));
    add_ring (ctx, shape, ww_line_widen (WW_POINTS (run), half));
    first = last;
  }
}

static void
add_floor (Building *ctx, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace_corners (shape);

  if (shape->closed)
    add_ring (ctx, shape, g_steal_pointer (&line));
  else if (shape->breadth > 0)
    add_corridor (ctx, shape, WW_POINTS (line));
}

static void
add_door (Building *ctx, const WwShape *shape)
{
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);

  if (count < 2)
    return;

  WwDoorway doorway = { .shape = shape, .posts = { points[0], points[count - 1] } };

  ww_box_index_add (ctx->doors, ww_rect_around (get_middle (&doorway), 0),
                    (int) ctx->floors->doorways->len);
  g_array_append_val (ctx->floors->doorways, doorway);
}

static void
note_overlap (int ring, int other, gpointer data)
{
  GArray *overlaps = data;

  if (overlaps->len == 0 || g_array_index (overlaps, int, overlaps->len - 2) != ring ||
      g_array_index (overlaps, int, overlaps->len - 1) != other)
    g_array_append_vals (overlaps, ((int[]){ ring, other }), 2);
}

static gint64 *
name_pair (int one, int other)
{
  return g_memdup2 (&(gint64){ (gint64) MIN (one, other) << 32 | MAX (one, other) },
                    sizeof (gint64));
}

/* A door in a corridor's mouth cannot lie exactly on a round or a slanting wall, so the corridor
 * behind it may still reach into the room. Such pairs of pieces go into @parted. */
static void
close_mouth (const WwFloors *floors, WwDoorway *doorway, int side, GHashTable *parted)
{
  WwPoint across = ww_vector_right (ww_point_direction (doorway->posts[0], doorway->posts[1]));
  WwPoint outside = ww_point_step (get_middle (doorway), across, side ? MOUTH : -MOUTH),
          inside = ww_point_step (get_middle (doorway), across, side ? -MOUTH : MOUTH);
  int corridor = ww_rings_find (floors->rings, outside);

  if (corridor == WW_NONE ||
      ((const WwShape *) floors->owners->pdata[corridor])->kind != WW_SHAPE_CORRIDOR ||
      ww_polygon_contains (WW_POINTS (ww_rings_get (floors->rings, corridor)), inside))
    return;

  g_autoptr (GArray) near = ww_rings_list (floors->rings, ww_rect_around (inside, 0));

  for (guint i = 0; i < MIN (near->len, MOST_ROOMS); i++) {
    int room = g_array_index (near, int, i);
    const GArray *ring = ww_rings_get (floors->rings, room);

    if (((const WwShape *) floors->owners->pdata[room])->kind == WW_SHAPE_CORRIDOR ||
        !ww_polygon_contains (WW_POINTS (ring), inside) ||
        ww_polygon_contains (WW_POINTS (ring), outside))
      continue;
    g_hash_table_add (parted, name_pair (corridor, room));
    doorway->sides[side] = corridor;
    if (doorway->sides[1 - side] == corridor || doorway->sides[1 - side] == WW_NONE)
      doorway->sides[1 - side] = room;
  }
}

static void
close_mouths (WwFloors *floors)
{
  g_autoptr (GHashTable) parted = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  int *pairs = (int *) floors->overlaps->data;
  guint kept = 0;

  for (guint i = 0; i < 2 * floors->doorways->len; i++)
    close_mouth (floors, &g_array_index (floors->doorways, WwDoorway, i / 2), (int) i % 2, parted);
  for (guint i = 0; i < floors->overlaps->len; i += 2) {
    g_autofree gint64 *pair = name_pair (pairs[i], pairs[i + 1]);

    if (g_hash_table_contains (parted, pair))
      continue;
    pairs[kept++] = pairs[i];
    pairs[kept++] = pairs[i + 1];
  }
  g_array_set_size (floors->overlaps, kept);
}

static void
open_doors (WwFloors *floors)
{
  g_autoptr (WwPath) outline =
      ww_rings_trace_outline (floors->rings, note_overlap, floors->overlaps);
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (WwDisc));

  for (guint i = 0; i < floors->doorways->len; i++) {
    WwDoorway *doorway = &g_array_index (floors->doorways, WwDoorway, i);
    WwPoint across = ww_vector_right (ww_point_direction (doorway->posts[0], doorway->posts[1]));
    /* The walls of a corridor touch the disc of a door across it, and must stay whole. */
    WwDisc gap = { get_middle (doorway),
                   ww_point_distance (doorway->posts[0], doorway->posts[1]) / 2 -
                       WW_RINGS_TOLERANCE };

    doorway->sides[0] =
        ww_rings_find (floors->rings, ww_point_step (gap.centre, across, -THRESHOLD));
    doorway->sides[1] =
        ww_rings_find (floors->rings, ww_point_step (gap.centre, across, THRESHOLD));
    g_array_append_val (gaps, gap);
  }
  floors->walls = ww_path_copy_outside (outline, gaps);
}

WwFloors *
ww_floors_new (const WwTable *shapes)
{
  g_return_val_if_fail (shapes != NULL, NULL);

  WwFloors *floors = g_new (WwFloors, 1);
  g_autoptr (WwBoxIndex) doors = ww_box_index_new (4 * WW_PLAN_SQUARE);
  Building ctx = { .floors = floors, .doors = doors };

  *floors = (WwFloors){ .rings = ww_rings_new (),
                        .owners = g_ptr_array_new (),
                        .doorways = g_array_new (FALSE, FALSE, sizeof (WwDoorway)),
                        .overlaps = g_array_new (FALSE, FALSE, sizeof (int)) };
  for (int row = 0; row < ww_table_count (shapes); row++)
    if (((const WwShape *) ww_table_at (shapes, row))->kind == WW_SHAPE_DOOR)
      add_door (&ctx, ww_table_at (shapes, row));
  for (int row = 0; row < ww_table_count (shapes); row++)
    if (ww_shape_kind_is_floor (((const WwShape *) ww_table_at (shapes, row))->kind))
      add_floor (&ctx, ww_table_at (shapes, row));
  open_doors (floors);
  close_mouths (floors);
  return floors;
}

void
ww_floors_free (WwFloors *floors)
{
  ww_rings_free (floors->rings);
  g_ptr_array_unref (floors->owners);
  g_array_unref (floors->doorways);
  g_array_unref (floors->overlaps);
  ww_path_free (floors->walls);
  g_free (floors);
}

static int
find_root (int *groups, int piece)
{
  while (groups[piece] != piece)
    piece = groups[piece] = groups[groups[piece]];
  return piece;
}

static void
join_pieces (const WwFloors *floors, int *groups, const int pieces[2], WwJoin join)
{
  if (pieces[0] == WW_NONE || pieces[1] == WW_NONE)
    return;

  const WwShape *one = floors->owners->pdata[pieces[0]], *other = floors->owners->pdata[pieces[1]];

  if ((join == WW_JOIN_ROOMS && one->kind != other->kind) ||
      (join != WW_JOIN_ALL_WAYS && one->known != other->known))
    return;

  int a = find_root (groups, pieces[0]), b = find_root (groups, pieces[1]);

  groups[MAX (a, b)] = MIN (a, b);
}

int *
ww_floors_group (const WwFloors *floors, WwJoin join)
{
  g_return_val_if_fail (floors != NULL, NULL);

  int count = ww_rings_count (floors->rings), *groups = g_new0 (int, count + 1);

  for (int piece = 0; piece < count; piece++)
    groups[piece] = piece;
  for (guint i = 0; i < floors->overlaps->len; i += 2)
    join_pieces (floors, groups, &g_array_index (floors->overlaps, int, i), join);
  for (guint i = 0; i < floors->doorways->len && join != WW_JOIN_ROOMS; i++) {
    const WwDoorway *doorway = &g_array_index (floors->doorways, WwDoorway, i);

    if (doorway->shape->known || join == WW_JOIN_ALL_WAYS)
      join_pieces (floors, groups, doorway->sides, join);
  }
  for (int piece = 0; piece < count; piece++)
    groups[piece] = find_root (groups, piece);
  return groups;
}

#include "export/games/ww-barriers.h"

#include "geometry/ww-box-index.h"
#include "model/ww-plan.h"
#include "model/ww-stamp.h"

#define PILLAR_SIDES 8

typedef struct {
  GArray *barriers;
  WwRect area; /* of the picture */
} Listing;

WwMap *
ww_plan_disguise_secrets (const WwMap *plan)
{
  g_return_val_if_fail (plan != NULL, NULL);

  WwMap *copy = ww_map_copy (plan);
  g_autofree guint8 *stamps = g_new0 (guint8, ww_table_count (plan->stamps) + 1),
                    *shapes = g_new0 (guint8, ww_table_count (plan->shapes) + 1);

  for (int row = 0; row < ww_table_count (plan->stamps); row++)
    stamps[row] = ((const WwStamp *) ww_table_at (plan->stamps, row))->known;
  for (int row = 0; row < ww_table_count (plan->shapes); row++) {
    const WwShape *shape = ww_table_at (plan->shapes, row);

    shapes[row] =
        shape->known || shape->kind == WW_SHAPE_DOOR || ww_shape_kind_is_floor (shape->kind);
    if (shape->kind == WW_SHAPE_DOOR && !shape->known)
      ww_shape_set_door (ww_map_edit_entity (copy, WW_TABLE_SHAPES, shape->entity.id),
                         WW_DOOR_SECRET);
  }
  ww_table_filter (ww_map_edit_table (copy, WW_TABLE_STAMPS), stamps);
  ww_table_filter (ww_map_edit_table (copy, WW_TABLE_SHAPES), shapes);
  return copy;
}

static void
barrier_clear (gpointer barrier)
{
  g_array_unref (((WwBarrier *) barrier)->points);
}

static void
add (const Listing *ctx, WwBarrier barrier, const WwPoint *points, int count, gboolean closed)
{
  if (!ww_rect_overlaps (ww_line_get_bounds (points, count), ctx->area))
    return;
  barrier.points = ww_points_copy (points, count);
  if (closed)
    ww_points_add (barrier.points, points[0]);
  g_array_append_val (ctx->barriers, barrier);
}

static void
add_wall (const Listing *ctx, const WwPoint *points, int count, gboolean closed)
{
  add (ctx, (WwBarrier){ .kind = WW_BARRIER_WALL }, points, count, closed);
}

/* A door makes a round gap in the walls. This returns the square around it. */
static WwRect
find_gap (const WwDoorway *doorway)
{
  return ww_rect_around (ww_point_lerp (doorway->posts[0], doorway->posts[1], 0.5f),
                         ww_point_distance (doorway->posts[0], doorway->posts[1]) / 2);
}

/* Where walls are crooked, that gap ends them short of the door's posts, and a token could look
 * past the door. This leads the first or the last point of @wall to the post. */
static void
join_to_post (GArray *wall, guint end, const GArray *doorways, const WwBoxIndex *gaps)
{
  WwPoint p = ww_points_at (wall, end);
  g_autoptr (GArray) near = ww_box_index_list (gaps, ww_rect_around (p, 0));

  for (guint i = 0; i < near->len; i++) {
    const WwPoint *posts = g_array_index (doorways, WwDoorway, g_array_index (near, int, i)).posts;
    WwPoint post = posts[ww_point_distance (p, posts[1]) < ww_point_distance (p, posts[0])];

    if (ww_point_distance (p, ww_point_lerp (posts[0], posts[1], 0.5f)) >
        ww_point_distance (posts[0], posts[1]) / 2)
      continue;
    if (ww_point_distance (p, post) <= 2 * WW_RINGS_TOLERANCE)
      g_array_index (wall, WwPoint, end) = post;
    else
      g_array_insert_val (wall, end == 0 ? 0 : wall->len, post);
    return;
  }
}

static void
add_room_walls (const Listing *ctx, const WwFloors *floors)
{
  g_autoptr (WwBoxIndex) gaps = ww_box_index_new (4 * WW_PLAN_SQUARE);

  for (guint i = 0; i < floors->doorways->len; i++)
    ww_box_index_add (gaps, find_gap (&g_array_index (floors->doorways, WwDoorway, i)), (int) i);
  for (int i = 0, count; i < ww_path_count_figures (floors->walls); i++) {
    const WwPoint *points = ww_path_get_figure (floors->walls, i, &count);
    g_autoptr (GArray) wall = ww_points_copy (points, count);

    join_to_post (wall, wall->len - 1, floors->doorways, gaps);
    join_to_post (wall, 0, floors->doorways, gaps);
    add_wall (ctx, WW_POINTS (wall), FALSE);
  }
}

static void
add_doors (const Listing *ctx, const WwFloors *floors, const WwMap *plan)
{
  for (guint i = 0; i < floors->doorways->len; i++) {
    const WwDoorway *doorway = &g_array_index (floors->doorways, WwDoorway, i);
    const WwShape *door = ww_table_find (plan->shapes, doorway->shape->entity.id);

    if (door->door != WW_DOOR_ARCH || !door->known)
      add (ctx,
           (WwBarrier){ .kind = WW_BARRIER_DOOR,
                        .is_secret = !door->known,
                        .is_locked = door->door == WW_DOOR_LOCKED,
                        .is_see_through = door->door == WW_DOOR_PORTCULLIS && door->known },
           doorway->posts, 2, FALSE);
  }
}

static void
add_town_works (const Listing *ctx, const WwTownWorks *works)
{
  for (guint i = 0; i < works->walls->len; i++)
    add_wall (ctx, WW_POINTS (g_array_index (works->walls, WwStretch, i).points), FALSE);
  for (guint i = 0; i < works->gates->len; i++) {
    const WwGate *gate = &g_array_index (works->gates, WwGate, i);
    float half = (gate->opening + gate->thickness) / 2;

    add (ctx, (WwBarrier){ .kind = WW_BARRIER_DOOR },
         (WwPoint[]){ ww_point_step (gate->at, gate->way, -half),
                      ww_point_step (gate->at, gate->way, half) },
         2, FALSE);
  }
}

static void
add_pillar (const Listing *ctx, WwPoint centre, float radius)
{
  WwPoint ring[PILLAR_SIDES];

  for (int side = 0; side < PILLAR_SIDES; side++)
    ring[side] = ww_point_step (
        centre, ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) side / PILLAR_SIDES), radius);
  add (ctx, (WwBarrier){ .kind = WW_BARRIER_PILLAR }, ring, PILLAR_SIDES, TRUE);
}

GArray *
ww_list_barriers (const WwLayout *layout, const WwMap *plan)
{
  g_return_val_if_fail (layout != NULL && plan != NULL, NULL);

  const WwStructures *structures = ww_linework_get_structures (layout->scene->linework);
  Listing ctx = { .barriers = g_array_new (FALSE, FALSE, sizeof (WwBarrier)),
                  .area = ww_viewport_get_visible_area (&layout->viewport, 0).rect };
  g_autoptr (GPtrArray) shown = ww_structures_find (structures, ctx.area);

  g_array_set_clear_func (ctx.barriers, barrier_clear);
  add_room_walls (&ctx, ww_structures_get_floors (structures));
  add_doors (&ctx, ww_structures_get_floors (structures), plan);
  add_town_works (&ctx, ww_structures_get_works (structures));
  for (guint i = 0; i < shown->len; i++) {
    const WwStructure *structure = shown->pdata[i];
    const WwShape *shape = structure->shape;

    if (shape->kind == WW_SHAPE_BUILDING)
      add_wall (&ctx, structure->points, structure->count, shape->closed);
    for (int k = 0; shape->kind == WW_SHAPE_PILLARS && k < structure->count; k++)
      add_pillar (&ctx, structure->points[k], (float) shape->breadth / 2);
  }
  return ctx.barriers;
}

#include "edit/ww-door-edits.h"

#include "generate/plans/ww-plan-writer.h"
#include "geometry/ww-polygon.h"

#define SQUARE ((float) WW_PLAN_SQUARE)
/* These are in squares. */
#define ON_WALL 0.22f /* from a wall, within which that wins over the corridor that it bounds */
#define NEAR 0.5f
#define WIDEST 2.3f /* of a corridor that one door closes */

static float
snap (float at, float step, float offset)
{
  return step * rintf ((at - offset) / step) + offset;
}

/* In a wall that runs along the grid, it takes one square. Returns how far @p is from the wall. */
static float
find_in_wall (const WwFloors *floors, WwPoint p, WwPoint posts[2])
{
  float least = G_MAXFLOAT;

  for (int figure = 0, count, segment; figure < ww_path_count_figures (floors->walls); figure++) {
    const WwPoint *points = ww_path_get_figure (floors->walls, figure, &count);
    WwPoint foot = ww_line_find_nearest (points, count, p, &segment),
            way = ww_point_direction (points[segment], points[segment + 1]);

    if (ww_point_distance (foot, p) >= least)
      continue;
    least = ww_point_distance (foot, p);
    if (way.y == 0)
      foot.x = snap (foot.x, SQUARE, SQUARE / 2);
    else if (way.x == 0)
      foot.y = snap (foot.y, SQUARE, SQUARE / 2);
    posts[0] = ww_point_step (foot, way, -SQUARE / 2);
    posts[1] = ww_point_step (foot, way, SQUARE / 2);
  }
  return least;
}

/* It takes the shortest way across, at a line of the grid or halfway between two. */
static gboolean
find_across (const WwFloors *floors, WwPoint p, WwPoint posts[2])
{
  g_autoptr (GArray) near = ww_rings_list (floors->rings, ww_rect_around (p, NEAR * SQUARE));
  float shortest = WIDEST * SQUARE;

  for (guint i = 0; i < 2 * near->len; i++) {
    int piece = g_array_index (near, int, i / 2), sides[2];
    const GArray *ring = ww_rings_get (floors->rings, piece);
    WwPoint way = { (float) (i % 2), (float) (1 - i % 2) }, ends[2];
    WwPoint at = i % 2 ? (WwPoint){ p.x, snap (p.y, SQUARE / 2, 0) }
                       : (WwPoint){ snap (p.x, SQUARE / 2, 0), p.y };

    if (((const WwShape *) floors->owners->pdata[piece])->kind == WW_SHAPE_CORRIDOR &&
        ww_polygon_contains (WW_POINTS (ring), at) &&
        ww_polygon_find_chord (WW_POINTS (ring), at, way, sides, ends) &&
        ww_point_distance (ends[0], ends[1]) < shortest) {
      shortest = ww_point_distance (ends[0], ends[1]);
      posts[0] = ends[0];
      posts[1] = ends[1];
    }
  }
  return shortest < WIDEST * SQUARE;
}

gboolean
ww_floors_find_doorway (const WwFloors *floors, WwPoint p, WwDoorway *doorway)
{
  g_return_val_if_fail (floors != NULL && doorway != NULL, FALSE);

  for (guint i = 0; i < floors->doorways->len; i++) {
    *doorway = g_array_index (floors->doorways, WwDoorway, i);
    if (ww_point_distance (ww_point_lerp (doorway->posts[0], doorway->posts[1], 0.5f), p) <
        NEAR * SQUARE)
      return TRUE;
  }
  *doorway = (WwDoorway){ .sides = { WW_NONE, WW_NONE } };

  float distance = find_in_wall (floors, p, doorway->posts);

  return distance < ON_WALL * SQUARE || find_across (floors, p, doorway->posts) ||
         distance < NEAR * SQUARE;
}

int
ww_edit_toggle_door (WwMap *map, WwPoint p, WwDoorKind kind)
{
  g_return_val_if_fail (map != NULL && kind < WW_N_DOOR_KINDS, WW_NONE);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwFloors) floors = ww_floors_new (before->shapes);
  WwDoorway doorway;

  if (!ww_floors_find_doorway (floors, p, &doorway))
    return WW_NONE;
  if (doorway.shape != NULL && doorway.shape->door == (int) kind) {
    ww_table_remove (ww_map_edit_table (map, WW_TABLE_SHAPES), doorway.shape->entity.id);
    return WW_NONE;
  }

  WwShape *door = doorway.shape != NULL
                      ? ww_map_edit_entity (map, WW_TABLE_SHAPES, doorway.shape->entity.id)
                      : ww_plan_add_shape (map, WW_SHAPE_DOOR, doorway.posts, 2);

  if (door == NULL)
    return WW_NONE;
  ww_shape_set_door (door, kind);
  door->entity.authored = TRUE;
  return door->entity.id;
}

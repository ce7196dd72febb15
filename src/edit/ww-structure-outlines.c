#include "edit/ww-structure-outlines.h"

#include "edit/ww-drawn-edits.h"
#include "generate/plans/ww-plan-writer.h"
#include "geometry/ww-polygon.h"

#define SQUARE ((float) WW_PLAN_SQUARE)
#define OVAL_SIDES 48
#define SLACK 0.8f       /* squares that a hand may stray from a passage's middle before it turns */
#define MOST_STEPS 10000 /* of a passage */
#define MOST_CORNERS 16  /* of a room that is reshaped by its sides */

WwPoint
ww_snap_to_squares (WwPoint p, float share)
{
  return (WwPoint){ share * SQUARE * rintf (p.x / (share * SQUARE)),
                    share * SQUARE * rintf (p.y / (share * SQUARE)) };
}

static WwRect
cover_cells (WwPoint from, WwPoint to, float side)
{
  WwRect box = ww_rect_include (ww_rect_around (from, 0), to);

  return (WwRect){ side * floorf (box.x0 / side), side * floorf (box.y0 / side),
                   side * (floorf (box.x1 / side) + 1), side * (floorf (box.y1 / side) + 1) };
}

GArray *
ww_outline_squares (WwPoint from, WwPoint to, float share)
{
  WwRect box = cover_cells (from, to, share * SQUARE);
  WwPoint corners[] = {
    { box.x0, box.y0 }, { box.x1, box.y0 }, { box.x1, box.y1 }, { box.x0, box.y1 }
  };

  return g_array_append_vals (ww_points_new (), corners, G_N_ELEMENTS (corners));
}

/* It bulges a little beyond its squares, so that a corridor that runs up to them opens into it. */
GArray *
ww_outline_oval (WwPoint from, WwPoint to)
{
  WwRect box = ww_rect_grow (cover_cells (from, to, SQUARE), 0.08f * SQUARE);
  WwPoint middle = ww_rect_centre (box);
  GArray *ring = ww_points_new ();

  for (int i = 0; i < OVAL_SIDES; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / OVAL_SIDES);

    ww_points_add (ring, ww_plan_round_point ((WwPoint){ middle.x + way.x * (box.x1 - middle.x),
                                                         middle.y + way.y * (box.y1 - middle.y) }));
  }
  return ring;
}

/* The way from @at to the next square toward @goal, or none. It keeps to @way while it can. */
static WwPoint
choose_step (WwPoint at, WwPoint way, WwPoint goal, float slack)
{
  float dx = (goal.x - at.x) / SQUARE, dy = (goal.y - at.y) / SQUARE;

  if (way.x * dx + way.y * dy > 0.5f)
    return way;
  if (ww_max (fabsf (dx), fabsf (dy)) <= slack)
    return (WwPoint){ 0, 0 };
  return fabsf (dx) > fabsf (dy) ? (WwPoint){ dx > 0 ? 1 : -1, 0 }
                                 : (WwPoint){ 0, dy > 0 ? 1 : -1 };
}

/* The middles of the squares. */
static GArray *
walk (const WwPoint *stroke, int count)
{
  GArray *squares = ww_points_new ();

  ww_points_add (squares, ww_rect_centre (cover_cells (stroke[0], stroke[0], SQUARE)));
  for (int i = 1; i < count && squares->len < MOST_STEPS;) {
    WwPoint at = ww_points_at (squares, squares->len - 1);
    WwPoint way = squares->len > 1
                      ? ww_point_direction (ww_points_at (squares, squares->len - 2), at)
                      : (WwPoint){ 0, 0 };
    WwPoint step = choose_step (at, way, stroke[i], i + 1 < count ? SLACK : 0.5f);

    if (step.x == 0 && step.y == 0)
      i++;
    else if (step.x * way.x + step.y * way.y < 0)
      g_array_set_size (squares, squares->len - 1);
    else
      ww_points_add (squares, ww_point_step (at, step, SQUARE));
  }
  return squares;
}

GArray *
ww_outline_passage (const WwPoint *stroke, int count)
{
  g_return_val_if_fail (stroke != NULL && count > 0, NULL);

  g_autoptr (GArray) squares = walk (stroke, count);
  const WwPoint *middles = (const WwPoint *) squares->data;
  WwPoint drift = ww_point_between (stroke[0], stroke[count - 1]);
  WwPoint way = fabsf (drift.x) >= fabsf (drift.y) ? (WwPoint){ drift.x < 0 ? -1 : 1, 0 }
                                                   : (WwPoint){ 0, drift.y < 0 ? -1 : 1 };
  GArray *line = ww_points_new ();

  if (squares->len > 1)
    way = ww_point_direction (middles[0], middles[1]);
  ww_points_add (line, ww_point_step (middles[0], way, -SQUARE / 2));
  for (guint i = 1; i < squares->len; i++) {
    WwPoint next = ww_point_direction (middles[i - 1], middles[i]);

    if (next.x != way.x || next.y != way.y)
      ww_points_add (line, middles[i - 1]);
    way = next;
  }
  ww_points_add (line, ww_point_step (middles[squares->len - 1], way, SQUARE / 2));
  return line;
}

GArray *
ww_outline_block (WwPoint from, WwPoint to, WwPoint grain)
{
  float length = (to.x - from.x) * grain.x + (to.y - from.y) * grain.y;
  WwPoint corners[] = { from, ww_point_step (from, grain, length), to,
                        ww_point_step (to, grain, -length) };
  GArray *ring = ww_points_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    ww_points_add (ring, ww_plan_round_point (corners[i]));
  return ring;
}

void
ww_edit_move_corner (WwMap *map, int id, int index, WwPoint to)
{
  g_return_if_fail (map != NULL && ww_table_find (map->shapes, id) != NULL);

  g_autoptr (WwShape) shape = ww_record_copy (ww_table_find (map->shapes, id));
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);

  if (ww_map_has_rooms (map) && ww_shape_kind_is_floor (shape->kind) && !shape->smooth &&
      count <= MOST_CORNERS && index >= 0 && index < count) {
    to = ww_snap_to_squares (to, shape->closed ? 1 : 0.5f);
    for (int other = index - 1; other <= index + 1; other += 2) {
      WwPoint neighbour = points[(other + count) % count];

      if (!shape->closed && (other < 0 || other == count))
        continue;
      if (neighbour.x == points[index].x)
        ww_edit_move_shape_point (map, id, (other + count) % count, (WwPoint){ to.x, neighbour.y });
      else if (neighbour.y == points[index].y)
        ww_edit_move_shape_point (map, id, (other + count) % count, (WwPoint){ neighbour.x, to.y });
    }
  }
  ww_edit_move_shape_point (map, id, index, to);
}

/* Each room is set beside one that is there already. Of several places, the one that keeps the
 * floor most compact wins. */
#include "generate/dungeon/ww-dungeon-private.h"

#define N_CANDIDATES 14
#define ARC_STEPS 8    /* in a quarter of a circle */
#define ASPECT 1.55f   /* that the floor tends to */
#define LONGEST_WAY 14 /* cells, to a new room */

typedef enum {
  FORM_PLAIN,
  FORM_ROUND,
  FORM_OCTAGON,
  FORM_CROSS,
  FORM_APSE,
  FORM_ELL,
} Form;

typedef struct {
  Form form;
  WwTileRect box;
  int parent;
} Candidate;

/* Chooses the form and the size of a room, whose box begins at the origin. */
static Candidate
choose_form (WwDungeon *dungeon, gboolean is_small)
{
  WwRandom *random = &dungeon->random;
  float luck = is_small ? 1 : ww_random_range (random, 0, 1);
  int length = 3 + ww_random_index (random, is_small ? 2 : 5),
      width = 3 + ww_random_index (random, is_small ? 1 : 3);
  Form form = FORM_PLAIN;

  if (dungeon->kind == WW_PLAN_CAVE) {
    length = luck < 0.2f ? length + 2 : length;
    width = luck < 0.2f ? width + 1 : MIN (width, length - 1);
  } else if (luck < 0.14f) {
    length = 7 + 2 * ww_random_index (random, 3);
    width = 5 + 2 * (length == 11);
    form = luck < 0.06f ? FORM_APSE : FORM_PLAIN;
  } else if (luck < 0.26f) {
    length = width = 5 + 2 * (luck < 0.17f);
    form = FORM_ROUND;
  } else if (luck < 0.44f && dungeon->kind != WW_PLAN_RUIN) {
    length = MAX (length, 5);
    width = 5 + (luck < 0.29f);
    form = FORM_OCTAGON + ww_random_index (random, 2);
  } else if (luck < 0.52f && length > 4) {
    width = 5;
    form = FORM_ELL;
  }

  gboolean is_upright = ww_random_chance (random, 0.45f);

  return (Candidate){ .form = form,
                      .box = { 0, 0, (is_upright ? width : length) - 1,
                               (is_upright ? length : width) - 1 } };
}

/* Adds a corner of @box, in one of the ways that the forms have them. @in and @out are the ways
 * that the outline runs before and after it. */
static void
add_corner (GArray *ring, WwPoint corner, WwPoint in, WwPoint out, Form form, float size)
{
  WwPoint before = ww_point_step (corner, in, -size), centre = ww_point_step (before, out, size);

  if (form == FORM_PLAIN) {
    ww_points_add (ring, corner);
    return;
  }
  if (ring->len == 0 || ww_point_distance (ww_points_at (ring, ring->len - 1), before) > 0.5f)
    ww_points_add (ring, before);
  if (form == FORM_CROSS)
    ww_points_add (ring, centre);
  for (int i = 1; i < ARC_STEPS && form == FORM_ROUND; i++)
    ww_points_add (
        ring, ww_point_step (centre,
                             ww_vector_turn (out, WW_TAU * (0.5f + 0.25f * (float) i / ARC_STEPS)),
                             size));
  if (ww_point_distance (ww_points_at (ring, 0), ww_point_step (corner, out, size)) > 0.5f)
    ww_points_add (ring, ww_point_step (corner, out, size));
}

static WwRect
get_bounds (const WwDungeon *dungeon, WwTileRect box)
{
  return (WwRect){ dungeon->side * (float) box.x0, dungeon->side * (float) box.y0,
                   dungeon->side * (float) (box.x1 + 1), dungeon->side * (float) (box.y1 + 1) };
}

static GArray *
trace_room (WwDungeon *dungeon, const Candidate *room)
{
  WwRect bounds = get_bounds (dungeon, room->box);
  WwPoint corners[] = { { bounds.x0, bounds.y0 },
                        { bounds.x1, bounds.y0 },
                        { bounds.x1, bounds.y1 },
                        { bounds.x0, bounds.y1 } };
  float width = bounds.x1 - bounds.x0, height = bounds.y1 - bounds.y0,
        radius = ww_min (width, height) / 2;
  /* The corner that an L lacks; or the first of the two that an apse rounds, on a short side. */
  int odd = room->form == FORM_APSE ? 2 * ww_random_index (&dungeon->random, 2) + (width > height)
                                    : ww_random_index (&dungeon->random, 4);
  GArray *ring = ww_points_new ();

  for (int i = 0; i < 4; i++) {
    WwPoint in = ww_point_direction (corners[(i + 3) % 4], corners[i]), out = ww_vector_right (in);

    if (room->form == FORM_APSE)
      add_corner (ring, corners[i], in, out,
                  i == odd || i == (odd + 1) % 4 ? FORM_ROUND : FORM_PLAIN, radius);
    else if (room->form == FORM_ELL)
      add_corner (ring, corners[i], in, out, i == odd ? FORM_CROSS : FORM_PLAIN, 2 * dungeon->side);
    else
      add_corner (ring, corners[i], in, out, room->form,
                  room->form == FORM_ROUND ? radius : dungeon->side);
  }
  return ring;
}

/* Only in a ruin do rooms share their walls. Returns how many cells around @box are taken, or −1 if
 * there is no room for it. */
static int
count_neighbors (const WwDungeon *dungeon, WwTileRect box)
{
  WwTileRect around = { box.x0 - 1, box.y0 - 1, box.x1 + 1, box.y1 + 1 };
  int count = 0;

  WW_FOR_EACH_TILE (cell, around) {
    int owner = ww_dungeon_get_owner (dungeon, cell);
    gboolean is_inside =
        cell.x >= box.x0 && cell.x <= box.x1 && cell.y >= box.y0 && cell.y <= box.y1;

    if (!ww_dungeon_holds (dungeon, cell))
      return -1;
    if (owner == WW_NONE)
      continue;
    if (is_inside || dungeon->kind != WW_PLAN_RUIN ||
        ww_dungeon_get_space (dungeon, owner)->kind != WW_SPACE_ROOM)
      return -1;
    count++;
  }
  return count;
}

static WwTileRect
move_box (WwTileRect box, int x, int y)
{
  return (WwTileRect){ x, y, x + box.x1 - box.x0, y + box.y1 - box.y0 };
}

/* Half of the rooms of a dungeon are in line with their neighbour, and in a ruin the walls are. */
static int
align (WwDungeon *dungeon, int low, int high, int size)
{
  int way = ww_random_index (&dungeon->random, 4);

  if (way < 2 && dungeon->kind == WW_PLAN_RUIN)
    return way == 0 ? low : high - size + 1;
  if (way < 2)
    return (low + high + 1 - size) / 2;
  return low - size + 1 + ww_random_index (&dungeon->random, high - low + size);
}

static void
set_beside (WwDungeon *dungeon, Candidate *room)
{
  WwTileRect other = ww_dungeon_get_space (dungeon, room->parent)->box, box = room->box;
  WwTile step = ww_dungeon_steps[ww_random_index (&dungeon->random, 4)];
  int width = box.x1 - box.x0 + 1, height = box.y1 - box.y0 + 1;
  int gap = dungeon->kind == WW_PLAN_RUIN
                ? 0
                : (const int[]){
                    1, 1, 2, 3, 3, 4, 5, 6
                  }[ww_random_index (&dungeon->random, dungeon->kind == WW_PLAN_CAVE ? 5 : 8)];

  if (step.x != 0)
    room->box = move_box (box, step.x > 0 ? other.x1 + 1 + gap : other.x0 - gap - width,
                          align (dungeon, other.y0, other.y1, height));
  else
    room->box = move_box (box, align (dungeon, other.x0, other.x1, width),
                          step.y > 0 ? other.y1 + 1 + gap : other.y0 - gap - height);
}

/* A secret door needs a straight wall, and no room is reached only through a hidden one. */
static int
choose_parent (WwDungeon *dungeon, gboolean is_hidden)
{
  int index = ww_random_index (&dungeon->random, (int) dungeon->spaces->len);
  const WwSpace *space = ww_dungeon_get_space (dungeon, index);

  if (space->is_hidden || space->kind == WW_SPACE_STAIRS || space->kind == WW_SPACE_KEPT ||
      ((is_hidden || dungeon->kind == WW_PLAN_RUIN) && !space->is_plain))
    return WW_NONE;
  return space->kind == WW_SPACE_ROOM || dungeon->kind == WW_PLAN_DUNGEON ? index : WW_NONE;
}

static float
measure_sprawl (const WwDungeon *dungeon, WwTileRect box)
{
  return ww_length ((float) (box.x0 + box.x1 - dungeon->columns) / ASPECT,
                    (float) (box.y0 + box.y1 - dungeon->rows)) /
         2;
}

static void
take_room (WwDungeon *dungeon, const Candidate *room, gboolean is_hidden)
{
  GArray *outline = trace_room (dungeon, room);
  WwSpace *space = ww_dungeon_add_space (dungeon, WW_SPACE_ROOM, room->parent);

  space->outline = outline;
  space->is_plain = room->form == FORM_PLAIN;
  space->is_hidden = is_hidden;
  ww_dungeon_take_area (dungeon, WW_POINTS (outline));
}

/* A chamber has its box for an outline until it has been reached. */
static void
draw_room (WwDungeon *dungeon, int index)
{
  WwSpace *room = ww_dungeon_get_space (dungeon, index);
  g_autoptr (GArray) chamber =
      dungeon->kind == WW_PLAN_CAVE
          ? ww_cave_trace_chamber (dungeon, get_bounds (dungeon, room->box))
          : NULL;

  ww_plan_add_shape (dungeon->map, WW_SHAPE_ROOM,
                     WW_POINTS (chamber != NULL ? chamber : room->outline));
}

gboolean
ww_dungeon_add_first_room (WwDungeon *dungeon)
{
  Candidate room = choose_form (dungeon, FALSE);

  room.form = FORM_PLAIN;
  room.parent = WW_NONE;
  /* It lies towards the bottom, and the rest spread out before it. */
  for (int reach = 1; reach < dungeon->columns; reach++) {
    int x = dungeon->columns / 2 - 2 + ww_random_index (&dungeon->random, 2 * reach) - reach;
    int y = dungeon->rows / 2 + (int) (1.6f * sqrtf ((float) dungeon->map->plan->rooms)) +
            ww_random_index (&dungeon->random, 2 * reach) - reach;
    WwTileRect box = move_box (room.box, x, y);

    if (count_neighbors (dungeon, (WwTileRect){ box.x0 - 2, box.y0 - 2, box.x1 + 2, box.y1 + 4 }) ==
        0) {
      room.box = box;
      take_room (dungeon, &room, FALSE);
      draw_room (dungeon, (int) dungeon->spaces->len - 1);
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
ww_dungeon_add_room (WwDungeon *dungeon, gboolean is_hidden)
{
  Candidate form = choose_form (dungeon, is_hidden), best = { .parent = WW_NONE };
  float least = G_MAXFLOAT;

  for (int tries = 0, found = 0; tries < 12 * N_CANDIDATES && found < N_CANDIDATES; tries++) {
    Candidate room = { .form = form.form,
                       .box = form.box,
                       .parent = choose_parent (dungeon, is_hidden) };

    if (room.parent == WW_NONE)
      continue;
    set_beside (dungeon, &room);

    int neighbors = count_neighbors (dungeon, room.box);
    /* The round rooms of a ruin are towers, and stand on the outside. */
    float cost = measure_sprawl (dungeon, room.box) -
                 (room.form == FORM_ROUND ? -0.6f : 0.9f) * (float) neighbors +
                 ww_random_range (&dungeon->random, 0, 5);

    found += neighbors >= 0;
    if (neighbors >= 0 && cost < least) {
      least = cost;
      best = room;
    }
  }
  if (best.parent == WW_NONE)
    return FALSE;

  int index = (int) dungeon->spaces->len;

  take_room (dungeon, &best, is_hidden);
  if (!ww_dungeon_link (dungeon, best.parent, index, is_hidden ? WW_LINK_TO_HIDDEN : WW_LINK_OPEN,
                        dungeon->kind == WW_PLAN_RUIN ? 0 : LONGEST_WAY)) {
    ww_dungeon_remove_last_space (dungeon);
    return FALSE;
  }
  draw_room (dungeon, index);
  return TRUE;
}

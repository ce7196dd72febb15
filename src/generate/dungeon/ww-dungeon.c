/* A floor grows from its entrance, a room at a time, so that each can be reached. Further passages
 * then make loops, and the hidden rooms come last, so that nothing else depends on them. */
#include "generate/dungeon/ww-dungeon-private.h"

#include "linework/ww-floors.h"
#include "model/ww-lore.h"

#define CAVE_CELL 1.5f /* squares */
#define ROOMS_TO_A_HIDDEN 7
#define LOOP_SHARE 0.28f    /* of the number of rooms */
#define LONGEST_LOOP 17     /* cells */
#define LARGEST_LATTICE 400 /* cells along a side */
#define MARGIN 3            /* squares around the floor */
#define ASPECT 1.5f

static void
space_clear (gpointer space)
{
  g_clear_pointer (&((WwSpace *) space)->outline, g_array_unref);
}

static void
dungeon_init (WwDungeon *dungeon, WwMap *map)
{
  const WwPlan *plan = map->plan;
  g_autofree char *stream = g_strdup_printf ("floor %d %d", plan->floor, plan->roll);
  WwRect kept = ww_rect_include (ww_plan_measure_contents (map), (WwPoint){ 0, 0 });
  float side = WW_PLAN_SQUARE * (plan->kind == WW_PLAN_CAVE ? CAVE_CELL : 1),
        needed = 18 + 6.5f * sqrtf ((float) plan->rooms);
  /* Each is a multiple of 4, so that the middle of a cave's lattice is on the grid too. */
  int rows =
      4 *
      (int) (ww_clamp (ww_max (-kept.y0, kept.y1) / side + 10, needed, LARGEST_LATTICE / 2.f) / 2);
  int columns = 4 * (int) (ww_clamp (ww_max (-kept.x0, kept.x1) / side + 10, 1.3f * needed,
                                     LARGEST_LATTICE / 2.f) /
                           2);

  *dungeon = (WwDungeon){ .map = map,
                          .kind = plan->kind,
                          .random = ww_random_new (plan->seed, stream),
                          .side = side,
                          .columns = columns,
                          .rows = rows,
                          .owners = g_new (int, (gsize) columns *rows),
                          .spaces = g_array_new (FALSE, FALSE, sizeof (WwSpace)) };
  g_array_set_clear_func (dungeon->spaces, space_clear);
  for (int cell = 0; cell < columns * rows; cell++)
    dungeon->owners[cell] = WW_NONE;
  ww_plan_set_frame (map, side * (float) columns, side * (float) rows,
                     (WwPoint){ side * (float) columns / 2, side * (float) rows / 2 });
}

static void
take_kept (WwDungeon *dungeon)
{
  g_autoptr (WwFloors) floors = ww_floors_new (dungeon->map->shapes);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_ALL_WAYS);

  for (int first = 0; first < ww_rings_count (floors->rings); first++) {
    if (groups[first] != first)
      continue;
    ww_dungeon_add_space (dungeon, WW_SPACE_KEPT, WW_NONE);
    for (int piece = first; piece < ww_rings_count (floors->rings); piece++)
      if (groups[piece] == first)
        ww_dungeon_take_area (dungeon, WW_POINTS (ww_rings_get (floors->rings, piece)));
  }
}

static gboolean
is_open_room (const WwSpace *space)
{
  return space->kind == WW_SPACE_ROOM && !space->is_hidden;
}

static float
measure_gap (const WwSpace *a, const WwSpace *b)
{
  return (float) (MAX (MAX (a->box.x0 - b->box.x1, b->box.x0 - a->box.x1), 0) +
                  MAX (MAX (a->box.y0 - b->box.y1, b->box.y0 - a->box.y1), 0));
}

/* Joins each floor that was kept to the nearest space that a passage can reach. */
static void
link_kept (WwDungeon *dungeon, int n_kept)
{
  for (int kept = 0; kept < n_kept; kept++) {
    gboolean is_linked = FALSE;

    for (int longest = 10; longest < 2 * LARGEST_LATTICE && !is_linked; longest *= 3) {
      for (int other = (int) dungeon->spaces->len - 1; other >= 0 && !is_linked; other--) {
        const WwSpace *space = ww_dungeon_get_space (dungeon, other);

        if (space->kind != WW_SPACE_STAIRS && (other < kept || other >= n_kept) &&
            measure_gap (space, ww_dungeon_get_space (dungeon, kept)) < (float) longest)
          is_linked = ww_dungeon_link (dungeon, other, kept, WW_LINK_OPEN, (float) longest);
      }
    }
  }
}

/* How many steps there are between two spaces, on the tree in which they were added. */
static int
count_steps (const WwDungeon *dungeon, int a, int b)
{
  int steps = 0;

  for (; a != b && a != WW_NONE && b != WW_NONE; steps++) {
    int *later = a > b ? &a : &b;

    *later = ww_dungeon_get_space (dungeon, *later)->parent;
  }
  return steps;
}

/* A loop joins two rooms that are near on the map, and far apart on foot. The second is secret. */
static void
add_loops (WwDungeon *dungeon, int wanted)
{
  int count = (int) dungeon->spaces->len, made = 0;
  g_autofree guint8 *looped = g_new0 (guint8, count);

  for (int tries = 0; tries < 60 * count && made < wanted; tries++) {
    int a = ww_random_index (&dungeon->random, count),
        b = ww_random_index (&dungeon->random, count);
    const WwSpace *one = ww_dungeon_get_space (dungeon, a),
                  *other = ww_dungeon_get_space (dungeon, b);
    gboolean is_secret =
        made == 1 && dungeon->kind == WW_PLAN_DUNGEON && one->is_plain && other->is_plain;

    if (!is_open_room (one) || !is_open_room (other) || (looped[a] && looped[b]) ||
        count_steps (dungeon, a, b) < (tries < 30 * count ? 4 : 2) ||
        measure_gap (one, other) > (dungeon->kind == WW_PLAN_RUIN ? 1.f : LONGEST_LOOP - 7.f))
      continue;
    if (ww_dungeon_link (dungeon, a, b, is_secret ? WW_LINK_SECRET : WW_LINK_OPEN,
                         dungeon->kind == WW_PLAN_RUIN ? 0 : LONGEST_LOOP)) {
      looped[a] = looped[b] = TRUE;
      made++;
    }
  }
}

static void
add_rooms (WwDungeon *dungeon, int count, gboolean are_hidden)
{
  for (int tries = 0, added = 0; tries < 12 * count && added < count; tries++)
    added += ww_dungeon_add_room (dungeon, are_hidden);
}

/* Like all names, that of stairs is English in every locale. */
static gboolean
add_stairs (WwDungeon *dungeon, int room, const char *name, int link)
{
  WwPoint at;
  gboolean go_down = g_str_equal (name, "Down");

  for (int row = 0; row < ww_table_count (dungeon->map->locations) && link != WW_NONE; row++)
    if (((const WwLocation *) ww_table_at (dungeon->map->locations, row))->link == link)
      name = NULL;
  if (!ww_dungeon_add_stairs (dungeon, room, go_down, &at))
    return FALSE;
  if (name != NULL)
    ww_dungeon_name_stairs (dungeon->map, at, name, link);
  return TRUE;
}

static void
mark_entrance (WwMap *map, WwSpace *room)
{
  WwPlan *plan = ww_map_edit_part (map, WW_PART_PLAN);
  WwPoint middle = ww_polygon_centroid (WW_POINTS (room->outline));

  plan->entrance_x = rintf (middle.x);
  plan->entrance_y = rintf (middle.y);
  room->role = plan->floor == 0 ? WW_TRAIT (ENTRANCE) : 0;
}

/* The way down, or else the goal of the whole dungeon, is in the deepest room that has space for
 * it. */
static void
mark_end (WwDungeon *dungeon, int below)
{
  int count = (int) dungeon->spaces->len;

  for (int depth = count; depth >= 0; depth--) {
    for (int i = count - 1; i >= 0; i--) {
      WwSpace *room = ww_dungeon_get_space (dungeon, i);

      if (!is_open_room (room) || room->depth != depth)
        continue;
      if (below == WW_NONE && room->role == 0)
        room->role = WW_TRAIT (DEEPEST);
      if (below == WW_NONE || add_stairs (dungeon, i, "Down", below))
        return;
    }
  }
}

/* The hidden rooms have the last numbers, so that the players' copy has no gaps. */
static void
stock_rooms (WwDungeon *dungeon, WwPlanWriter *writer)
{
  for (guint i = 0; i < dungeon->spaces->len; i++) {
    const WwSpace *room = ww_dungeon_get_space (dungeon, (int) i);

    if (room->kind != WW_SPACE_ROOM)
      continue;
    ww_dungeon_furnish (dungeon, room);

    WwPoint middle = ww_polygon_centroid (WW_POINTS (room->outline));
    WwTraits traits = ww_dungeon_find_traits (dungeon->map, middle),
             role = room->is_hidden ? WW_TRAIT (HIDDEN) : room->role;
    WwLocation *location = ww_plan_add_numbered (dungeon->map, middle);

    if (role != 0)
      traits = (traits &
                (WW_TRAIT (A_DUNGEON) | WW_TRAIT (A_CAVE) | WW_TRAIT (A_RUIN) | WW_TRAIT (LARGE))) |
               role;
    ww_plan_writer_set_traits (writer, WW_ROOM_TRAITS, traits);
    if (location != NULL)
      ww_plan_writer_describe (writer, location, "room", (WwPoint){ 0, -1 });
  }
}

/* The corners of the frame stay free for the title and the key. */
static void
crop (WwMap *map)
{
  WwRect bounds = ww_rect_include (ww_plan_measure_contents (map), (WwPoint){ 0, 0 });
  float used_rows = (bounds.y1 - bounds.y0) / WW_PLAN_SQUARE,
        used_columns = (bounds.x1 - bounds.x0) / WW_PLAN_SQUARE;
  float columns = ceilf (ww_max (1.22f * used_columns + MARGIN, ASPECT * (used_rows + 2 * MARGIN))),
        rows = ceilf (columns / ASPECT);
  WwPoint middle = ww_vector_scale (ww_rect_centre (bounds), 1.f / WW_PLAN_SQUARE);

  ww_plan_set_frame (map, WW_PLAN_SQUARE * columns, WW_PLAN_SQUARE * rows,
                     (WwPoint){ WW_PLAN_SQUARE * rintf (0.54f * columns - middle.x),
                                WW_PLAN_SQUARE * rintf (rows / 2 - middle.y) });
}

void
ww_dungeon_dig (WwMap *map, WwPlanWriter *writer, int above, int below)
{
  g_return_if_fail (map != NULL && ww_map_has_rooms (map) && map->plan->seed != NULL &&
                    writer != NULL);

  g_autoptr (GPtrArray) numbered = ww_map_list_numbered (map);
  int n_rooms = MAX (map->plan->rooms - (int) numbered->len, 2),
      n_hidden = n_rooms / ROOMS_TO_A_HIDDEN;
  WwDungeon dungeon;

  dungeon_init (&dungeon, map);
  take_kept (&dungeon);

  int first = (int) dungeon.spaces->len;

  if (ww_dungeon_add_first_room (&dungeon)) {
    mark_entrance (map, ww_dungeon_get_space (&dungeon, first));
    add_stairs (&dungeon, first, map->plan->floor == 0 ? "Entrance" : "Up", above);
    link_kept (&dungeon, first);
    add_rooms (&dungeon, n_rooms - n_hidden - 1, FALSE);
    mark_end (&dungeon, below);
    add_loops (&dungeon, (int) ceilf (LOOP_SHARE * (float) n_rooms));
    add_rooms (&dungeon, n_hidden, TRUE);
    stock_rooms (&dungeon, writer);
  }
  if (dungeon.kind == WW_PLAN_RUIN)
    ww_dungeon_ruin (&dungeon);
  crop (map);
  g_array_unref (dungeon.spaces);
  g_free (dungeon.owners);
}

/* Passages, doors and stairs. A passage keeps a cell of rock between itself and all but its two
 * ends, and turns as seldom as it can. */
#include "generate/dungeon/ww-dungeon-private.h"

#include "base/ww-heap.h"
#include "linework/ww-floors.h"

#define TURN_COST 1.6f /* cells */
#define OVERLAP 0.2f   /* of a cell, that a passage reaches into a room */

/* A state of the search is a cell and the step by which it was entered. */
typedef struct {
  const WwDungeon *dungeon;
  int from, to;
  float *costs;
  int *previous;
  WwHeap open;
} Search;

static int
find_step (WwTile step)
{
  return step.x != 0 ? 1 - step.x : 2 - step.y;
}

static int
to_state (const WwDungeon *dungeon, WwTile cell, WwTile step)
{
  return 4 * (cell.y * dungeon->columns + cell.x) + find_step (step);
}

static WwTile
to_cell (const WwDungeon *dungeon, int state)
{
  return (WwTile){ state / 4 % dungeon->columns, state / 4 / dungeon->columns };
}

static void
reach (Search *search, WwTile cell, WwTile step, float cost, int previous)
{
  if (!ww_dungeon_is_clear (search->dungeon, cell, previous == WW_NONE ? search->from : WW_NONE,
                            search->to))
    return;

  int state = to_state (search->dungeon, cell, step);

  if (search->costs[state] == 0 || cost < search->costs[state]) {
    search->costs[state] = cost;
    search->previous[state] = previous;
    ww_heap_push (&search->open, cost, state);
  }
}

/* The cost of going straight on from @state into the goal, or a negative number. */
static float
find_arrival (const Search *search, const GArray *goals, int state)
{
  WwTile step = ww_dungeon_steps[state % 4],
         next = ww_tile_step (to_cell (search->dungeon, state), step, 1);

  for (guint i = 0; i < goals->len; i++) {
    WwPort port = g_array_index (goals, WwPort, i);

    if (port.cell.x == next.x && port.cell.y == next.y && port.step.x == -step.x &&
        port.step.y == -step.y)
      return port.cost;
  }
  return -1;
}

/* Returns the last state of the cheapest way, or WW_NONE. */
static int
run_search (Search *search, float longest)
{
  const WwDungeon *dungeon = search->dungeon;
  g_autoptr (GArray) starts = ww_dungeon_list_ports (dungeon, search->from),
                     goals = ww_dungeon_list_ports (dungeon, search->to);
  int best = WW_NONE, state;
  float cost;

  for (guint i = 0; i < starts->len; i++) {
    WwPort port = g_array_index (starts, WwPort, i);

    reach (search, ww_tile_step (port.cell, port.step, 1), port.step, 1 + port.cost, WW_NONE);
  }
  while (ww_heap_pop (&search->open, &cost, &state) && cost < longest) {
    WwTile cell = to_cell (dungeon, state);
    gboolean is_beside_goal = !ww_dungeon_is_clear (dungeon, cell, search->from, WW_NONE);
    float arrival = is_beside_goal ? find_arrival (search, goals, state) : -1;

    if (arrival >= 0 && cost + arrival < longest) {
      longest = cost + arrival;
      best = state;
    }
    for (int i = 0; i < 4 && !is_beside_goal && cost == search->costs[state]; i++)
      reach (search, ww_tile_step (cell, ww_dungeon_steps[i], 1), ww_dungeon_steps[i],
             cost + 1 + (i != state % 4 ? TURN_COST : 0), state);
  }
  return best;
}

/* The cells of the passage, as WwPort that each have the step into them; or NULL. */
static GArray *
find_way (const WwDungeon *dungeon, int from, int to, float longest)
{
  gsize n_states = (gsize) 4 * dungeon->columns * dungeon->rows;
  g_autofree float *costs = g_new0 (float, n_states);
  g_autofree int *previous = g_new0 (int, n_states);
  Search search = {
    .dungeon = dungeon, .from = from, .to = to, .costs = costs, .previous = previous
  };
  int last = run_search (&search, longest);
  GArray *way = last != WW_NONE ? g_array_new (FALSE, FALSE, sizeof (WwPort)) : NULL;

  ww_heap_clear (&search.open);
  for (int state = last; state != WW_NONE; state = previous[state])
    g_array_prepend_val (way,
                         ((WwPort){ to_cell (dungeon, state), ww_dungeon_steps[state % 4], 0 }));
  return way;
}

void
ww_dungeon_add_door (WwDungeon *dungeon, WwPoint from, WwPoint to, WwDoorKind kind)
{
  WwShape *door = ww_plan_add_shape (dungeon->map, WW_SHAPE_DOOR, (WwPoint[]){ from, to }, 2);

  if (door != NULL)
    ww_shape_set_door (door, kind);
}

/* The door stands across @port's step, so many @cells from the middle of its cell. */
static void
add_door_at (WwDungeon *dungeon, WwPort port, float cells, WwDoorKind kind)
{
  WwPoint middle = ww_dungeon_locate (dungeon, port.cell, port.step, cells),
          along = { (float) port.step.y, (float) port.step.x };

  ww_dungeon_add_door (dungeon, ww_point_step (middle, along, -dungeon->side / 2),
                       ww_point_step (middle, along, dungeon->side / 2), kind);
}

static WwDoorKind
choose_door (WwDungeon *dungeon)
{
  float luck = ww_random_range (&dungeon->random, 0, 1);

  if (luck < (dungeon->kind == WW_PLAN_RUIN ? 0.62f : 0.24f))
    return WW_DOOR_ARCH;
  if (luck < 0.83f)
    return WW_DOOR_PLAIN;
  return luck < 0.95f ? WW_DOOR_LOCKED : WW_DOOR_PORTCULLIS;
}

/* How many cells a passage has to reach on from the cell of @port, to get into the space that lies
 * @ahead or behind. What was kept may not fill its cells. */
static float
measure_overlap (const WwDungeon *dungeon, WwPort port, float ahead, int space)
{
  const WwSpace *room = ww_dungeon_get_space (dungeon, space);
  float cells = OVERLAP;

  if (room->kind != WW_SPACE_KEPT)
    return dungeon->kind == WW_PLAN_CAVE ? 1 : cells;

  g_autoptr (WwFloors) floors = ww_floors_new (dungeon->map->shapes);

  while (cells < 2 &&
         !ww_rings_are_near (
             floors->rings,
             ww_dungeon_locate (dungeon, port.cell, port.step, ahead * (cells + 0.2f)), 0))
    cells += 0.2f;
  return cells + (dungeon->kind == WW_PLAN_CAVE ? 0.5f : 0);
}

static GArray *
trace_line (const WwDungeon *dungeon, const GArray *way, int from, int to)
{
  const WwPort *ports = (const WwPort *) way->data, *last = ports + way->len - 1;
  GArray *line = ww_points_new ();

  ww_points_add (line, ww_dungeon_locate (dungeon, ports->cell, ports->step,
                                          -measure_overlap (dungeon, *ports, -1, from)));
  for (const WwPort *port = ports; port < last; port++)
    if (find_step (port->step) != find_step (port[1].step))
      ww_points_add (line, ww_dungeon_locate (dungeon, port->cell, port->step, 0));
  ww_points_add (line, ww_dungeon_locate (dungeon, last->cell, last->step,
                                          measure_overlap (dungeon, *last, 1, to)));
  return line;
}

static WwPoint
get_middle (const WwDungeon *dungeon, int space)
{
  return ww_rect_centre (
      ww_line_get_bounds (WW_POINTS (ww_dungeon_get_space (dungeon, space)->outline)));
}

/* A chamber does not fill its box, so the passage goes on to its middle. A secret door closes the
 * passage just outside the chamber. */
static void
draw_cave_passage (WwDungeon *dungeon, GArray *line, const GArray *way, const int ends[2],
                   WwLinkKind kind)
{
  for (int end = 0; end < 2; end++) {
    WwPoint middle = ww_dungeon_get_space (dungeon, ends[end])->outline != NULL
                         ? get_middle (dungeon, ends[end])
                         : (WwPoint){ -1, -1 };

    if (middle.x >= 0)
      g_array_insert_val (line, end == 0 ? 0 : line->len, middle);
  }

  g_autoptr (GArray) ring = ww_cave_trace_passage (dungeon, line);
  WwPort first = g_array_index (way, WwPort, 0);
  WwPoint posts[2];
  int sides[2];

  ww_plan_add_shape (dungeon->map, WW_SHAPE_CORRIDOR, WW_POINTS (ring))->closed = TRUE;
  if (kind != WW_LINK_OPEN &&
      ww_polygon_find_chord (WW_POINTS (ring),
                             ww_dungeon_locate (dungeon, first.cell, first.step, 0),
                             (WwPoint){ (float) first.step.y, (float) first.step.x }, sides, posts))
    ww_dungeon_add_door (dungeon, posts[0], posts[1], WW_DOOR_SECRET);
}

/* One passage opens into another without a door, and one of a single cell has its door in the
 * middle. */
static void
add_doors (WwDungeon *dungeon, const GArray *way, const int ends[2], WwLinkKind kind)
{
  if (way->len == 1 && kind == WW_LINK_OPEN) {
    add_door_at (dungeon, g_array_index (way, WwPort, 0), 0, choose_door (dungeon));
    return;
  }
  for (int end = 0; end < 2; end++) {
    WwPort port = g_array_index (way, WwPort, end == 0 ? 0 : way->len - 1);

    if (kind == WW_LINK_SECRET || (kind == WW_LINK_TO_HIDDEN && end == 0))
      add_door_at (dungeon, port, (float) end - 0.5f, WW_DOOR_SECRET);
    else if (ww_dungeon_get_space (dungeon, ends[end])->kind == WW_SPACE_ROOM &&
             kind == WW_LINK_OPEN && (way->len > 2 || end == 1))
      add_door_at (dungeon, port, (float) end - 0.5f, choose_door (dungeon));
  }
}

static gboolean
open_shared_wall (WwDungeon *dungeon, int from, int to, WwLinkKind kind)
{
  g_autoptr (GArray) ports = ww_dungeon_list_ports (dungeon, from),
                     others = ww_dungeon_list_ports (dungeon, to);
  WwPort best = { .cost = G_MAXFLOAT };

  for (guint i = 0; i < ports->len * others->len; i++) {
    WwPort port = g_array_index (ports, WwPort, i / others->len),
           other = g_array_index (others, WwPort, i % others->len);
    WwTile next = ww_tile_step (port.cell, port.step, 1);

    port.cost += other.cost;
    if (next.x == other.cell.x && next.y == other.cell.y &&
        find_step (port.step) == (find_step (other.step) + 2) % 4 && port.cost < best.cost)
      best = port;
  }
  if (best.cost < G_MAXFLOAT)
    add_door_at (dungeon, best, 0.5f,
                 kind == WW_LINK_OPEN ? choose_door (dungeon) : WW_DOOR_SECRET);
  return best.cost < G_MAXFLOAT;
}

gboolean
ww_dungeon_link (WwDungeon *dungeon, int from, int to, WwLinkKind kind, float longest)
{
  if (longest == 0)
    return open_shared_wall (dungeon, from, to, kind);

  g_autoptr (GArray) way =
      ww_table_is_full (dungeon->map->shapes) ? NULL : find_way (dungeon, from, to, longest);

  if (way == NULL)
    return FALSE;

  g_autoptr (GArray) line = trace_line (dungeon, way, from, to);
  int ends[] = { from, to };

  if (dungeon->kind == WW_PLAN_CAVE) {
    draw_cave_passage (dungeon, line, way, ends, kind);
  } else {
    ww_plan_add_shape (dungeon->map, WW_SHAPE_CORRIDOR, WW_POINTS (line));
    add_doors (dungeon, way, ends, kind);
  }
  ww_dungeon_add_space (dungeon, WW_SPACE_PASSAGE, from)->is_hidden = kind != WW_LINK_OPEN;
  for (guint i = 0; i < way->len; i++)
    ww_dungeon_take_cell (dungeon, g_array_index (way, WwPort, i).cell);
  return TRUE;
}

/* The cells beyond the stairs stay free for their name. */
static int
count_reserved (const WwDungeon *dungeon)
{
  return dungeon->kind == WW_PLAN_CAVE ? 3 : 4;
}

/* Stairs point away from the middle of the floor. */
static gboolean
find_stairwell (const WwDungeon *dungeon, int room, WwPort *best)
{
  g_autoptr (GArray) ports = ww_dungeon_list_ports (dungeon, room);

  *best = (WwPort){ .cost = G_MAXFLOAT };
  for (guint i = 0; i < ports->len; i++) {
    WwPort port = g_array_index (ports, WwPort, i);
    WwPoint outward = ww_vector_normalize ((WwPoint){ (float) (2 * port.cell.x - dungeon->columns),
                                                      (float) (2 * port.cell.y - dungeon->rows) });
    gboolean is_clear = TRUE;

    for (int cells = 1; cells <= count_reserved (dungeon); cells++)
      is_clear &= ww_dungeon_is_clear (dungeon, ww_tile_step (port.cell, port.step, cells),
                                       cells == 1 ? room : WW_NONE, WW_NONE);
    port.cost -= 2 * ww_vector_dot (outward, (WwPoint){ (float) port.step.x, (float) port.step.y });
    if (is_clear && port.cost < best->cost)
      *best = port;
  }
  return best->cost < G_MAXFLOAT;
}

static void
draw_stairs (WwDungeon *dungeon, int room, WwPort port, gboolean go_down)
{
  gboolean is_cave = dungeon->kind == WW_PLAN_CAVE;
  WwPoint ends[] = { ww_dungeon_locate (dungeon, port.cell, port.step, is_cave ? 0.8f : 0.5f),
                     ww_dungeon_locate (dungeon, port.cell, port.step, is_cave ? 1.9f : 2.5f) };
  g_autoptr (GArray) line = ww_points_new ();

  if (is_cave)
    ww_points_add (line, get_middle (dungeon, room));
  ww_points_add (line,
                 ww_dungeon_locate (dungeon, port.cell, port.step, is_cave ? 0 : 1 - OVERLAP));
  ww_points_add (line, ww_dungeon_locate (dungeon, port.cell, port.step, 2));

  g_autoptr (GArray) ring = is_cave ? ww_cave_trace_passage (dungeon, line) : g_array_ref (line);
  WwShape *shaft = ww_plan_add_shape (dungeon->map, WW_SHAPE_CORRIDOR, WW_POINTS (ring));

  if (shaft != NULL)
    shaft->closed = is_cave;
  if (!go_down)
    ww_points_reverse (ends, 2);
  ww_plan_add_shape (dungeon->map, WW_SHAPE_STAIRS, ends, 2);
}

gboolean
ww_dungeon_add_stairs (WwDungeon *dungeon, int room, gboolean go_down, WwPoint *name)
{
  gboolean is_gate = dungeon->kind == WW_PLAN_RUIN && !go_down;
  WwPort port;

  if (!find_stairwell (dungeon, room, &port))
    return FALSE;
  if (is_gate)
    add_door_at (dungeon, port, 0.5f, WW_DOOR_ARCH);
  else
    draw_stairs (dungeon, room, port, go_down);
  ww_dungeon_add_space (dungeon, WW_SPACE_STAIRS, room);
  for (int cells = 1; cells <= count_reserved (dungeon); cells++)
    ww_dungeon_take_cell (dungeon, ww_tile_step (port.cell, port.step, cells));
  *name = ww_dungeon_locate (dungeon, port.cell, port.step,
                             (is_gate ? 0.5f : 2.5f) + (port.step.x != 0 ? 2.2f : 1.45f) *
                                                           WW_PLAN_SQUARE / dungeon->side);
  return TRUE;
}

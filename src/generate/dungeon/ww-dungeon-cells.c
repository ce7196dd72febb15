#include "generate/dungeon/ww-dungeon-private.h"

#define FLUSH 0.13f /* of a cell: how far a room's wall may curve away from a door */

const WwTile ww_dungeon_steps[4] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

gboolean
ww_dungeon_holds (const WwDungeon *dungeon, WwTile cell)
{
  return cell.x > 1 && cell.y > 1 && cell.x < dungeon->columns - 2 && cell.y < dungeon->rows - 2;
}

int
ww_dungeon_get_owner (const WwDungeon *dungeon, WwTile cell)
{
  return ww_dungeon_holds (dungeon, cell) ? dungeon->owners[cell.y * dungeon->columns + cell.x]
                                          : WW_NONE;
}

void
ww_dungeon_take_cell (WwDungeon *dungeon, WwTile cell)
{
  int last = (int) dungeon->spaces->len - 1;
  WwTileRect *box = &ww_dungeon_get_space (dungeon, last)->box;

  dungeon->owners[cell.y * dungeon->columns + cell.x] = last;
  *box = (WwTileRect){ MIN (box->x0, cell.x), MIN (box->y0, cell.y), MAX (box->x1, cell.x),
                       MAX (box->y1, cell.y) };
}

WwPoint
ww_dungeon_locate (const WwDungeon *dungeon, WwTile cell, WwTile step, float cells)
{
  return (WwPoint){ dungeon->side * ((float) cell.x + 0.5f + cells * (float) step.x),
                    dungeon->side * ((float) cell.y + 0.5f + cells * (float) step.y) };
}

gboolean
ww_dungeon_is_clear (const WwDungeon *dungeon, WwTile cell, int space, int other)
{
  WwTileRect around = ww_tile_rect_around (cell, 1);

  if (!ww_dungeon_holds (dungeon, cell) || ww_dungeon_get_owner (dungeon, cell) != WW_NONE)
    return FALSE;
  WW_FOR_EACH_TILE (near, around) {
    int owner = ww_dungeon_get_owner (dungeon, near);

    if (owner != WW_NONE && owner != space && owner != other)
      return FALSE;
  }
  return TRUE;
}

WwSpace *
ww_dungeon_add_space (WwDungeon *dungeon, WwSpaceKind kind, int parent)
{
  WwSpace space = { .kind = kind,
                    .box = { dungeon->columns, dungeon->rows, -1, -1 },
                    .parent = parent };

  if (parent != WW_NONE)
    space.depth = ww_dungeon_get_space (dungeon, parent)->depth + (kind == WW_SPACE_ROOM);
  g_array_append_val (dungeon->spaces, space);
  return ww_dungeon_get_space (dungeon, (int) dungeon->spaces->len - 1);
}

void
ww_dungeon_remove_last_space (WwDungeon *dungeon)
{
  int last = (int) dungeon->spaces->len - 1;
  WwTileRect box = ww_dungeon_get_space (dungeon, last)->box;

  WW_FOR_EACH_TILE (cell, box)
    if (ww_dungeon_get_owner (dungeon, cell) == last)
      dungeon->owners[cell.y * dungeon->columns + cell.x] = WW_NONE;
  g_array_set_size (dungeon->spaces, last);
}

void
ww_dungeon_take_area (WwDungeon *dungeon, const WwPoint *corners, int count)
{
  WwRect bounds =
      ww_rect_intersect (ww_line_get_bounds (corners, count), ww_map_get_bounds (dungeon->map));
  WwTileRect box = { ww_floor (bounds.x0 / dungeon->side), ww_floor (bounds.y0 / dungeon->side),
                     ww_floor (bounds.x1 / dungeon->side), ww_floor (bounds.y1 / dungeon->side) };

  WW_FOR_EACH_TILE (cell, box) {
    gboolean is_reached = FALSE;

    for (int i = 0; i < 9 && !is_reached; i++)
      is_reached = ww_polygon_contains (
          corners, count,
          ww_dungeon_locate (dungeon, cell, (WwTile){ i % 3 - 1, i / 3 - 1 }, 0.42f));
    if (is_reached && ww_dungeon_holds (dungeon, cell) &&
        ww_dungeon_get_owner (dungeon, cell) == WW_NONE)
      ww_dungeon_take_cell (dungeon, cell);
  }
}

static gboolean
is_flush (const WwDungeon *dungeon, const WwSpace *space, WwPort port)
{
  WwPoint middle = ww_dungeon_locate (dungeon, port.cell, port.step, 0.5f),
          along = { (float) port.step.y, (float) port.step.x };

  for (int end = -1; end <= 1 && space->outline != NULL; end += 2)
    if (ww_polygon_distance (WW_POINTS (space->outline),
                             ww_point_step (middle, along, 0.5f * (float) end * dungeon->side)) >
        FLUSH * dungeon->side)
      return FALSE;
  return TRUE;
}

/* In cells, along the wall that the port is in. */
static float
measure_from_middle (const WwSpace *space, WwPort port)
{
  if (port.step.x != 0)
    return fabsf ((float) port.cell.y - 0.5f * (float) (space->box.y0 + space->box.y1));
  return fabsf ((float) port.cell.x - 0.5f * (float) (space->box.x0 + space->box.x1));
}

GArray *
ww_dungeon_list_ports (const WwDungeon *dungeon, int index)
{
  const WwSpace *space = ww_dungeon_get_space (dungeon, index);
  GArray *ports = g_array_new (FALSE, FALSE, sizeof (WwPort));

  WW_FOR_EACH_TILE (cell, space->box) {
    for (int i = 0; i < 4 && ww_dungeon_get_owner (dungeon, cell) == index; i++) {
      WwPort port = { cell, ww_dungeon_steps[i], 0 };

      port.cost = space->kind == WW_SPACE_PASSAGE ? 0 : 0.6f * measure_from_middle (space, port);
      if (ww_dungeon_get_owner (dungeon, ww_tile_step (cell, port.step, 1)) != index &&
          is_flush (dungeon, space, port))
        g_array_append_val (ports, port);
    }
  }
  return ports;
}

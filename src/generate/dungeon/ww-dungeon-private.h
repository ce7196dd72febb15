/* A floor while it is being dug. It is laid out on a lattice of cells, and only then drawn as
 * shapes. A cell is a square of the map's grid, except in a cave, where it is larger. */
#pragma once

#include "base/ww-random.h"
#include "generate/dungeon/ww-dungeon.h"
#include "geometry/ww-polygon.h"

typedef enum {
  WW_SPACE_ROOM,
  WW_SPACE_PASSAGE,
  WW_SPACE_STAIRS,
  WW_SPACE_KEPT, /* floors that are on the map already, and that lead to each other */
} WwSpaceKind;

/* What has cells of its own. */
typedef struct {
  WwSpaceKind kind;
  WwTileRect box;
  GArray *outline;   /* of a room, in map units */
  int depth;         /* how many rooms lie between it and the first */
  int parent;        /* the space that it was reached from, or WW_NONE */
  gboolean is_plain; /* Its outline is its box. */
  gboolean is_hidden;
  WwTraits role; /* of a room that is the entrance, or the deepest */
} WwSpace;

/* A way out of a space: one of its cells, and the step to the cell outside. */
typedef struct {
  WwTile cell, step;
  float cost;
} WwPort;

typedef struct {
  WwMap *map;
  WwPlanKind kind;
  WwRandom random;
  float side; /* of a cell, in map units */
  int columns, rows;
  int *owners; /* by cell: a space, or WW_NONE */
  GArray *spaces;
} WwDungeon;

extern const WwTile ww_dungeon_steps[4];

static inline WwSpace *
ww_dungeon_get_space (const WwDungeon *dungeon, int index)
{
  return &g_array_index (dungeon->spaces, WwSpace, index);
}

static inline WwTile
ww_tile_step (WwTile cell, WwTile step, int times)
{
  return (WwTile){ cell.x + times * step.x, cell.y + times * step.y };
}

/* ww-dungeon-cells.c */
/* Whether @cell is on the lattice, and not at its very edge. */
gboolean ww_dungeon_holds (const WwDungeon *dungeon, WwTile cell);
int ww_dungeon_get_owner (const WwDungeon *dungeon, WwTile cell);
/* Gives @cell to the last space. */
void ww_dungeon_take_cell (WwDungeon *dungeon, WwTile cell);
/* The middle of @cell, moved by so many cells along @step. */
WwPoint ww_dungeon_locate (const WwDungeon *dungeon, WwTile cell, WwTile step, float cells);
/* Whether @cell is free, and the eight around it are free or belong to one of two spaces. */
gboolean ww_dungeon_is_clear (const WwDungeon *dungeon, WwTile cell, int space, int other);
/* The new one has no cells yet. It lasts until the next is added. */
WwSpace *ww_dungeon_add_space (WwDungeon *dungeon, WwSpaceKind kind, int parent);
void ww_dungeon_remove_last_space (WwDungeon *dungeon);
/* Gives the last space the free cells that a polygon reaches into. */
void ww_dungeon_take_area (WwDungeon *dungeon, const WwPoint *corners, int count);
/* An array of WwPort, at which a door would sit well. Those in the middle of a wall cost least. */
GArray *ww_dungeon_list_ports (const WwDungeon *dungeon, int index);

/* ww-dungeon-rooms.c */
/* Adds a room on free ground near the middle of the lattice. */
gboolean ww_dungeon_add_first_room (WwDungeon *dungeon);
/* Tries to add a room, and the way to it. */
gboolean ww_dungeon_add_room (WwDungeon *dungeon, gboolean is_hidden);

/* ww-dungeon-passages.c */
typedef enum {
  WW_LINK_OPEN,
  WW_LINK_TO_HIDDEN, /* It begins with a secret door. */
  WW_LINK_SECRET,    /* It has one at each end. */
} WwLinkKind;

/* Digs a passage, or in a ruin opens a shared wall. FALSE if there is no way as short as so many
 * cells. */
gboolean ww_dungeon_link (WwDungeon *dungeon, int from, int to, WwLinkKind kind, float longest);
/* Adds stairs that lead out of a room, and returns where their name goes. */
gboolean ww_dungeon_add_stairs (WwDungeon *dungeon, int room, gboolean go_down, WwPoint *name);
/* From one of its posts to the other. */
void ww_dungeon_add_door (WwDungeon *dungeon, WwPoint from, WwPoint to, WwDoorKind kind);

/* ww-dungeon-stairs.c */
/* Adds the label of some stairs, which leads to the map @link. */
void ww_dungeon_name_stairs (WwMap *map, WwPoint at, const char *name, int link);

/* ww-dungeon-caves.c */
/* A ragged ring within about a quarter of a cell of @box. */
GArray *ww_cave_trace_chamber (WwDungeon *dungeon, WwRect box);
/* Likewise around a line, which is rounded. */
GArray *ww_cave_trace_passage (WwDungeon *dungeon, const GArray *line);

/* ww-dungeon-furnishing.c */
void ww_dungeon_furnish (WwDungeon *dungeon, const WwSpace *room);
/* Breaches, fallen stones and trees. */
void ww_dungeon_ruin (WwDungeon *dungeon);

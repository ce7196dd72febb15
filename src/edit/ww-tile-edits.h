/* Edits of tile maps. Those that take a map change a copy that is not shared yet, and those that
 * take a snapshot return a new one. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-tile-map.h"

typedef enum {
  WW_TILE_SHAPE_BRUSH, /* through all the points */
  WW_TILE_SHAPE_LINE,  /* from the first to the last, as are the next two */
  WW_TILE_SHAPE_RECTANGLE,
  WW_TILE_SHAPE_FRAME,
  WW_TILE_SHAPE_FILL, /* all that is like the last, and joined to it side by side */
} WwTileShape;

typedef struct {
  WwTileShape shape;
  int id;
  int size; /* tiles across the brush */
  const WwTile *points;
  int n_points;
} WwTileStroke;

void ww_edit_paint_tiles (WwMap *map, const WwTileStroke *stroke);
/* What a brush of that @size covers at @tile. */
WwTileRect ww_tile_brush_get_rect (WwTile tile, int size);
void ww_edit_paste_tiles (WwMap *map, const WwTiles *piece, WwTile corner);

/* From the top left. Locations that are then off the map are kept, to be moved or deleted. */
void ww_edit_resize_tiles (WwMap *map, int columns, int rows);
/* Says what that would cut off @map, if anything. */
void ww_warn_of_crop (const WwMap *map, int columns, int rows, WwJob *job);

/* A location with no name, its tile, and for a city or dungeon of an overworld its interior. It is
 * the last of its map. NULL if there is no room for more. */
WwSnapshot *ww_edit_add_place (const WwSnapshot *snapshot, int map, WwLocationKind kind,
                               WwTile tile);
/* It is the last map. NULL if there are as many as may be. */
WwSnapshot *ww_edit_add_interior (const WwSnapshot *snapshot, int map, int location);
/* With its interior, unless another leads there too. */
WwSnapshot *ww_edit_remove_place (const WwSnapshot *snapshot, int map, int location);
/* Its interior too, if that had the same name. */
WwSnapshot *ww_edit_rename_place (const WwSnapshot *snapshot, int map, int location,
                                  const char *name);

WwSnapshot *ww_edit_set_rules (const WwSnapshot *snapshot, const WwRules *rules);
/* Hides every tile of every map, and shuts the chests. */
WwSnapshot *ww_edit_reset_exploring (const WwSnapshot *snapshot);

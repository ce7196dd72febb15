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
  int layer;
  int id;   /* what that layer is to hold */
  int size; /* tiles across the brush */
  const WwTile *points;
  int n_points;
} WwTileStroke;

void ww_edit_paint_tiles (WwMap *map, const WwTileStroke *stroke);
/* What a brush of that @size covers at @tile. */
WwTileRect ww_tile_brush_get_rect (WwTile tile, int size);
/* Puts the layers of @piece into those of the map from @layer on. */
void ww_edit_paste_tiles (WwMap *map, const WwTiles *piece, int layer, WwTile corner);

/* From the top left. Locations that are then off the map are kept, to be moved or deleted. */
void ww_edit_resize_tiles (WwMap *map, int columns, int rows);
/* Says what that would cut off @map, if anything. */
void ww_warn_of_crop (const WwMap *map, int columns, int rows, WwJob *job);

WwSnapshot *ww_edit_set_rules (const WwSnapshot *snapshot, const WwRules *rules);
/* Hides every tile of every map, and shuts the chests. */
WwSnapshot *ww_edit_reset_exploring (const WwSnapshot *snapshot);
/* A copy of @snapshot with the fog and the open chests of those maps that @walked has too. */
WwSnapshot *ww_edit_take_exploring (const WwSnapshot *snapshot, const WwSnapshot *walked);

/* Rows of terrain ids, and any further layers of as many numbers.
 *
 * Counted by reference and not changed once shared. The ids lie in square slabs, which a copy
 * shares until it writes to them, so an edit and its undo step cost only the slabs that it touches.
 */
#pragma once

#include "geometry/ww-mesh.h"

#define WW_TILE_UNITS 32 /* map units across a tile */
#define WW_MAX_TILES_SIDE 4096
#define WW_MAX_TILE_ID G_MAXINT16
#define WW_SLAB_SIDE 64
#define WW_MAX_TILE_LAYERS 256

/* The first layer has the terrains. Where a higher one is empty, it has WW_NONE. */
#define WW_TERRAIN_LAYER 0
/* In our own maps the second has decoration: the numbers of squares of the user's sheet, and from
 * WW_MAX_SQUARES on, the ids of terrains whose objects stand there. */
#define WW_DECORATION_LAYER 1
#define WW_MAX_SQUARES 16384

/* A place among the tiles, from 0 in the top left. */
typedef struct {
  int x, y;
} WwTile;

/* Both corners are included. */
typedef struct {
  int x0, y0, x1, y1;
} WwTileRect;

typedef struct {
  int columns, rows, n_layers;

  /*< private >*/
  int slab_columns, n_slabs; /* of each layer */
  int **slabs;
  guint8 *unshared;
} WwTiles;

/* Left, right, up and down. */
extern const WwTile ww_tile_steps[4];

/* Filled with @id. An id of WW_NONE is a tile that the players have not explored. */
WwTiles *ww_tiles_new (int columns, int rows, int id);
WwTiles *ww_tiles_copy (const WwTiles *tiles);
/* A copy of @rect, with the terrain @id wherever that is off @tiles. */
WwTiles *ww_tiles_cut (const WwTiles *tiles, WwTileRect rect, int id);
WwTiles *ww_tiles_ref (const WwTiles *tiles);
void ww_tiles_unref (WwTiles *tiles);

/* Does nothing off the map. */
void ww_tiles_set (WwTiles *tiles, WwTile tile, int id);
/* Likewise in any layer, which is added if need be. */
void ww_tiles_set_in (WwTiles *tiles, int layer, WwTile tile, int value);
/* Returns one layer as the first of tiles of its own, which share its memory. */
WwTiles *ww_tiles_get_layer (const WwTiles *tiles, int layer);
/* The reverse. @from has the same size. */
void ww_tiles_set_layer (WwTiles *tiles, int layer, const WwTiles *from);
/* As much of @rect as there is. */
void ww_tiles_fill (WwTiles *tiles, WwTileRect rect, int id);

/* The part of the map in which two of the same size differ, which is empty if they do not. @bytes,
 * if not NULL, is set to what one holds and the other does not. */
WwRect ww_tiles_compare (const WwTiles *a, const WwTiles *b, gsize *bytes);

static inline gboolean
ww_tiles_contain (const WwTiles *tiles, WwTile tile)
{
  return (guint) tile.x < (guint) tiles->columns && (guint) tile.y < (guint) tiles->rows;
}

/* WW_NONE off the map, and in a layer that it does not have. */
static inline int
ww_tiles_get_in (const WwTiles *tiles, int layer, WwTile tile)
{
  guint x = tile.x, y = tile.y;

  if (!ww_tiles_contain (tiles, tile) || (layer > 0 && layer >= tiles->n_layers))
    return WW_NONE;
  return tiles->slabs[layer * tiles->n_slabs + y / WW_SLAB_SIDE * tiles->slab_columns +
                      x / WW_SLAB_SIDE][y % WW_SLAB_SIDE * WW_SLAB_SIDE + x % WW_SLAB_SIDE];
}

static inline int
ww_tiles_get (const WwTiles *tiles, WwTile tile)
{
  return ww_tiles_get_in (tiles, WW_TERRAIN_LAYER, tile);
}

/* For arrays with an item for each tile, row by row. */
static inline int
ww_tiles_index (const WwTiles *tiles, WwTile tile)
{
  return tile.y * tiles->columns + tile.x;
}

static inline WwTileRect
ww_tiles_get_rect (const WwTiles *tiles)
{
  return (WwTileRect){ 0, 0, tiles->columns - 1, tiles->rows - 1 };
}

#define WW_FOR_EACH_TILE(tile, rect)                                                               \
  for (WwTile (tile) = { (rect).x0, (rect).y0 }; (tile).y <= (rect).y1 && (tile).x <= (rect).x1;   \
       (tile) = (tile).x < (rect).x1 ? (WwTile){ (tile).x + 1, (tile).y }                          \
                                     : (WwTile){ (rect).x0, (tile).y + 1 })

static inline WwTile
ww_tile_add (WwTile a, WwTile b)
{
  return (WwTile){ a.x + b.x, a.y + b.y };
}

static inline gboolean
ww_tile_equal (WwTile a, WwTile b)
{
  return a.x == b.x && a.y == b.y;
}

/* In steps. */
static inline int
ww_tile_distance (WwTile a, WwTile b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static inline WwTileRect
ww_tile_rect_between (WwTile a, WwTile b)
{
  return (WwTileRect){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

static inline WwTileRect
ww_tile_rect_around (WwTile tile, int radius)
{
  return (WwTileRect){ tile.x - radius, tile.y - radius, tile.x + radius, tile.y + radius };
}

static inline WwTileRect
ww_tile_rect_intersect (WwTileRect a, WwTileRect b)
{
  return (WwTileRect){ MAX (a.x0, b.x0), MAX (a.y0, b.y0), MIN (a.x1, b.x1), MIN (a.y1, b.y1) };
}

static inline WwTile
ww_point_to_tile (WwPoint p)
{
  return (WwTile){ ww_floor (ww_clamp (p.x / WW_TILE_UNITS, -1e6f, 1e6f)),
                   ww_floor (ww_clamp (p.y / WW_TILE_UNITS, -1e6f, 1e6f)) };
}

/* Its middle. */
static inline WwPoint
ww_tile_to_point (WwTile tile)
{
  return (WwPoint){ ((float) tile.x + 0.5f) * WW_TILE_UNITS,
                    ((float) tile.y + 0.5f) * WW_TILE_UNITS };
}

static inline WwRect
ww_tile_rect_to_map (WwTileRect rect)
{
  return (WwRect){ (float) rect.x0 * WW_TILE_UNITS, (float) rect.y0 * WW_TILE_UNITS,
                   (float) (rect.x1 + 1) * WW_TILE_UNITS, (float) (rect.y1 + 1) * WW_TILE_UNITS };
}

/* Appends to an array of WwTile the way from @from to @to, side by side, so that it can be walked.
 * It leaves out @from if the array ends with that. */
void ww_tile_line_append (GArray *line, WwTile from, WwTile to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTiles, ww_tiles_unref)

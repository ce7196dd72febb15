/* What someone else's Tiled map has besides its tiles and its locations: tilesets, layers and the
 * looks of its objects. All lengths are in its own pixels.
 *
 * Counted by reference, and not changed once shared. */
#pragma once

#include "base/ww-image.h"
#include "model/ww-table.h"
#include "model/ww-tiles.h"

#define WW_MAX_TILED_PIXELS (64 << 20) /* in all pictures together */

/* A gid is Tiled's global tile id, with its flags moved to these bits. An empty tile is WW_NONE. */
#define WW_GID_MASK 0x0fffffff
#define WW_GID_TRANSPOSED (1 << 28) /* which comes before the other two */
#define WW_GID_UPSIDE_DOWN (1 << 29)
#define WW_GID_MIRRORED (1 << 30)
/* The pictures of image layers get the ids from here on. */
#define WW_FIRST_IMAGE_ID 0x08000000

/* Tiles in rows in one picture. Its id is that of the first. A collection of pictures has one of
 * these for each, and so has an image layer. */
typedef struct {
  WwEntity entity;
  int tile_width, tile_height, margin, spacing;
  int offset_x, offset_y;
  double anchor_x, anchor_y; /* of an object, from 0 to 1 across and down its tile */
  WwColor transparent;       /* or WW_COLOR_AUTO */
  GBytes *picture;           /* NULL if its file could not be read */
  GBytes *first_frames;      /* points: each animated tile, and the tile that it shows first */
} WwTileset;

typedef enum {
  WW_TILED_LAYER_TILES,
  WW_TILED_LAYER_OBJECTS,
  WW_TILED_LAYER_IMAGE,
} WwTiledLayerKind;

/* From the bottom up, by id. The values of the groups that it is in are worked into it. */
typedef struct {
  WwEntity entity;
  int kind;    /* WwTiledLayerKind */
  int file_id; /* Tiled's id for it, or 0 in an old file */
  int content; /* its layer of the map's tiles; or the id of its picture; or WW_NONE */
  gboolean visible;
  double opacity, offset_x, offset_y;
  WwColor tint, color; /* The second is for its shapes. */
  gboolean top_down;   /* Its objects are drawn by their height on the map, and not in order. */
  gboolean repeat_x, repeat_y;
} WwTiledLayer;

typedef enum {
  WW_TILED_RECTANGLE,
  WW_TILED_ELLIPSE,
  WW_TILED_POINT,
  WW_TILED_POLYGON,
  WW_TILED_POLYLINE,
  WW_TILED_TEXT,
  WW_TILED_TILE,
} WwTiledShape;

/* How the locations with this look are drawn. Their ids are in the file's order. */
typedef struct {
  WwEntity entity; /* The name is its class. */
  int layer;       /* a WwTiledLayer */
  int shape;       /* WwTiledShape */
  gboolean visible;
  double x, y; /* Tiled's position for it, from its location, which is its middle */
  double width, height, rotation;
  int gid;
  GBytes *points;
  char *text, *font;
  double font_size;
  gboolean bold, italic, wraps;
  double align_x, align_y; /* from 0 to 1 */
  WwColor color;
} WwTiledObject;

typedef struct {
  WwRecord record;
  int tile_width, tile_height;
  gboolean infinite;
  int left, top; /* Tiled's column and row in our corner, which are 0 unless it is infinite */
  gboolean leftwards, upwards; /* the order in which the tiles of a layer are drawn */
  WwColor background;
  /* The file as JSON, with its tilesets in it and without its tiles and objects. Each picture is
   * named by the id of its WwTileset. */
  char *skeleton;
} WwTiledInfo;

typedef struct {
  WwTiledInfo *info;
  WwTable *tilesets, *layers, *objects;
  GPtrArray *images; /* for each tileset a WwImage, or NULL */
} WwTiledMap;

/* The pixels of one tile, in its tileset's picture. */
typedef struct {
  const WwTileset *tileset;
  const WwImage *image; /* NULL if there is no such tile */
  int x, y;
} WwTiledTile;

extern const WwSchema ww_tileset_schema, ww_tiled_layer_schema, ww_tiled_object_schema,
    ww_tiled_info_schema;

/* Empty, for the caller to fill in and then decode. */
WwTiledMap *ww_tiled_map_new (void);
/* Its tables are copies too, for the caller to change; but its tilesets must stay the same. */
WwTiledMap *ww_tiled_map_copy (const WwTiledMap *tiled);
WwTiledMap *ww_tiled_map_ref (const WwTiledMap *tiled);
void ww_tiled_map_unref (WwTiledMap *tiled);
/* Makes the images of its tilesets. */
gboolean ww_tiled_map_decode (WwTiledMap *tiled, GError **error);

/* How many tiles the tileset in @row has, across and down. */
WwTile ww_tiled_map_measure (const WwTiledMap *tiled, int row);
WwTiledTile ww_tiled_map_find_tile (const WwTiledMap *tiled, int gid);
/* The highest layer of that kind, or NULL. */
const WwTiledLayer *ww_tiled_map_find_top_layer (const WwTiledMap *tiled, WwTiledLayerKind kind);
/* Tiled's position of the object at @location, which has @look. */
void ww_tiled_map_get_position (const WwTiledMap *tiled, const WwLocation *location,
                                const WwTiledObject *look, double *x, double *y);
/* What @look covers before it is turned, from its position. */
WwRect ww_tiled_object_get_box (const WwTiledMap *tiled, const WwTiledObject *look);

static inline int
ww_count_tiles_along (int length, int side, int margin, int spacing)
{
  return MAX (length - margin + spacing, 0) / (side + spacing);
}

WW_DEFINE_RECORD_CLEANUP (WwTileset)
WW_DEFINE_RECORD_CLEANUP (WwTiledLayer)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTiledMap, ww_tiled_map_unref)

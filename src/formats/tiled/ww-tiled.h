/* Maps of the editor Tiled, as .tmx or .tmj: our own exports, which open as the tile worlds that
 * they were, and anybody else's. docs/tiled.md describes what is read and written. */
#pragma once

#include "formats/tiled/ww-tiled-file.h"
#include "model/ww-tile-map.h"

/* In our own exports, the property that holds whatever Tiled has no place for. */
#define WW_TILED_REST "worldwright"
/* The first map has these two as well: the rules, and the files of the other maps. */
#define WW_TILED_RULES "worldwrightRules"
#define WW_TILED_MAPS "worldwrightMaps"
#define WW_TILED_TERRAIN_LAYER "Terrain"
#define WW_TILED_DECORATION_LAYER "Decoration"
#define WW_TILED_SHAPES_NAME "Shapes"
#define WW_TILED_PLACES_LAYER 8  /* its id */
#define WW_TILED_SHAPES_LAYER 11 /* likewise */
/* The object of a place has this many times its id, plus one. */
#define WW_TILED_IDS_APART 4
/* In the skeleton of someone else's map, the name of each picture that we hold begins so. */
#define WW_TILED_PICTURE_MARK "@picture-"

/* The names of the properties that we may write. They end with NULL. */
extern const char *const ww_tiled_map_keys[];
extern const char *const ww_tiled_place_keys[];
/* So many of those, from the first, are only for a place that leads somewhere. */
#define WW_TILED_DOOR_KEYS 3
extern const char *const ww_tiled_chunk_keys[];
extern const char *const ww_tiled_shape_keys[];
extern const char *const ww_tiled_stamp_keys[];
extern const char *const ww_tiled_terrain_keys[];
/* The layers that only show how the terrain looks, from the bottom up. They end with NULL. */
extern const char *const ww_tiled_look_layers[];

/* The id that we give the object of a shape or a stamp. No other object of ours has it. */
static inline int
ww_tiled_number_drawing (WwTableKind kind, int id)
{
  int number =
      2 * (id % (WW_MAX_ID / (4 * WW_TILED_IDS_APART))) + (kind == WW_TABLE_SHAPES ? 1 : 2);

  return number * WW_TILED_IDS_APART + 3;
}

gboolean ww_tiled_recognize_xml (GBytes *bytes);
gboolean ww_tiled_recognize (const WwJson *root);
/* @path is where its neighbours are looked for, and may be NULL. */
WwSnapshot *ww_tiled_read_xml (GBytes *bytes, const char *path, WwJob *job, GError **error);
WwSnapshot *ww_tiled_read (const WwJson *root, const char *path, WwJob *job, GError **error);

/* The table that an object of one of our own maps belongs in, if it is on the layer with the id
 * @layer. Chunks, exits and the spawn point count as locations. */
WwTableKind ww_tiled_classify_object (const WwJson *object, int layer);

/* The name that a picture has in a skeleton. The caller frees it. */
char *ww_tiled_name_picture (const WwTileset *tileset);

/* What the gids of one of our own maps stand for. */
typedef struct WwTiledKey WwTiledKey;

WwTiledKey *ww_tiled_key_new (const WwTiledFile *file, WwJob *job);
void ww_tiled_key_free (WwTiledKey *key);
/* The first gid of our tileset, and whether @gid is of that. */
int ww_tiled_key_get_first (const WwTiledKey *key);
gboolean ww_tiled_key_has (const WwTiledKey *key, int gid);
/* The name of its picture, or NULL. */
const char *ww_tiled_key_get_image (const WwTiledKey *key);
/* FALSE unless it is a terrain. */
gboolean ww_tiled_key_find_terrain (const WwTiledKey *key, int gid, int *id);
/* A value of the decoration layer, or WW_NONE. */
int ww_tiled_key_find_decoration (const WwTiledKey *key, int gid);

/* Has @rules take the picture at @path as their sheet, with squares of @side pixels or, if that is
 * 0, of a likely size; or a tileset of Tiled's, with its own size and its terrain set. An error's
 * message names the file. After a failure, @rules may be partly changed. */
gboolean ww_rules_open_sheet (WwRules *rules, const char *path, int side, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTiledKey, ww_tiled_key_free)

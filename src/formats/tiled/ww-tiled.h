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
#define WW_TILED_PLACES_LAYER 8 /* its id */
/* The object of a place has this many times its id, plus one. */
#define WW_TILED_IDS_APART 4
/* In the skeleton of someone else's map, the name of each picture that we hold begins so. */
#define WW_TILED_PICTURE_MARK "@picture-"

/* The properties that are ours, and not the user's. They end with NULL. */
extern const char *const ww_tiled_map_keys[], *const ww_tiled_place_keys[],
                                                  *const ww_tiled_terrain_keys[];
/* The layers that only show how the terrain looks, from the bottom up. They end with NULL. */
extern const char *const ww_tiled_look_layers[];

gboolean ww_tiled_recognize_xml (GBytes *bytes);
gboolean ww_tiled_recognize (const WwJson *root);
/* @path is where its neighbours are looked for, and may be NULL. */
WwSnapshot *ww_tiled_read_xml (GBytes *bytes, const char *path, WwJob *job, GError **error);
WwSnapshot *ww_tiled_read (const WwJson *root, const char *path, WwJob *job, GError **error);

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
 * message names the file. */
gboolean ww_rules_open_sheet (WwRules *rules, const char *path, int side, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTiledKey, ww_tiled_key_free)

#pragma once

#include "formats/tiled/ww-tiled-properties.h"
#include "formats/tiled/ww-tiled.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"

#define WW_FURTHEST_PIXEL 1e6
#define WW_MAX_TILESETS 1000

/* Both may leave their error in the file instead. */
WwSnapshot *ww_tiled_read_world (const WwTiledFile *file, WwJob *job, GError **error);
WwSnapshot *ww_tiled_read_foreign (const WwTiledFile *file, WwJob *job, GError **error);

/* Gives a map of a world of ours, which has only what its property held, its tiles and objects. It
 * adds a WwTiledDoor to @doors for each that has a target. */
void ww_tiled_read_own_map (const WwTiledFile *file, WwMap *map, const WwRules *rules,
                            GArray *doors, WwJob *job);

/* These give a record, as its private property held it, the outline of its object on a map whose
 * tiles are @side pixels wide. The first returns FALSE if the object has no points. */
gboolean ww_tiled_read_shape (WwShape *shape, const WwJson *object, double side);
void ww_tiled_read_stamp (WwStamp *stamp, const WwJson *object, double side);

/* A location that names another map's file. */
typedef struct {
  WwMap *map;
  int location;
  char *target;
  WwTile arrival; /* negative if it names none */
} WwTiledDoor;

/* Gives @rules what the tiles of our tileset say of their terrains. */
void ww_tiled_key_read_rules (const WwTiledKey *key, WwRules *rules);

/* Opens the file that the member @source of one at @from names. NULL, with a warning, if that
 * fails. */
WwTiledFile *ww_tiled_open_source (const char *from, const WwJson *source, WwJob *job);

/* The tilesets and the objects of someone else's map, while it is being read. */
typedef struct {
  const WwTiledFile *file;
  WwTiledMap *tiled;
  GHashTable *first_gids; /* by the path of an external tileset */
  GHashTable *templates;  /* WwTiledFile or NULL, by path */
  gint64 n_pixels;
  WwJob *job;
} WwTiledReading;

/* Adds the tilesets, and writes them as the skeleton has them. */
void ww_tiled_read_tilesets (WwTiledReading *ctx, WwJsonWriter *skeleton);
/* Adds the picture of an image layer, and returns its id or WW_NONE. @name is set to its name in
 * the skeleton, or NULL; the caller frees it. */
int ww_tiled_read_image (WwTiledReading *ctx, const WwJson *layer, char **name);
/* Adds the objects of a layer to @map. */
void ww_tiled_read_objects (WwTiledReading *ctx, const WwJson *objects, int layer, WwMap *map);

/* Puts the tiles into the JSON of a Tiled map. They are kept out of it until then, as they are many
 * and may be packed. */
#pragma once

#include "export/games/ww-tiled-world.h"
#include "formats/json/ww-json-merge.h"
#include "formats/tiled/ww-tiled.h"

typedef struct {
  /* Is told of each tile layer before its tiles are asked for. */
  void (*begin_layer) (const WwJson *layer, gpointer data);
  /* Returns the gid for Tiled's column and row @tile, which has @old there now. */
  int (*get_gid) (WwTile tile, int old, gpointer data);
  gpointer data;
  WwTileRect extent; /* where an infinite map may need new chunks */
  gboolean is_xml;
} WwTiledFiller;

/* Returns the text of @map with those tiles, in the encodings that it has, and with an id of its
 * own for each object. NULL, with an error, if its old tiles are damaged. */
char *ww_tiled_fill (const char *map, const WwTiledFiller *filler, GError **error);

/* These two fill in the tiles of a map of a world of ours, and of someone else's map. In the first,
 * @key is that of the file which has the old tiles, and @theirs what we read them as; both may be
 * NULL. In the second, only what differs from @base is filled in, unless that is NULL. */
char *ww_tiled_fill_own (const char *json, WwTiledWorld *world, const WwMap *map,
                         const WwTiledKey *key, const WwTiles *theirs, gboolean is_xml,
                         GError **error);
char *ww_tiled_fill_foreign (const char *json, const WwMap *base, const WwMap *map, WwMerge *merge,
                             gboolean is_xml, GError **error);

/* Returns the value that a tile is to have, and counts a clash at @place if both have changed it.
 */
int ww_merge_tile (WwMerge *merge, int base, int ours, int theirs, const char *place);

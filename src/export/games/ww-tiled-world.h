/* The maps of a document as files for Tiled: their names, and their JSON without the tiles. */
#pragma once

#include "export/games/ww-sprite-sheet.h"
#include "formats/json/ww-json-merge.h"
#include "model/ww-levels.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"

#define WW_MOST_LOOK_TILES (1 << 22) /* A larger map gets no layers for its look. */

typedef struct {
  const WwSnapshot *snapshot;
  GPtrArray *maps;   /* those that have tiles, and the overworld first; never none */
  GHashTable *names; /* of their files, by their ids */
  WwLevels *levels;
  /* These are NULL for someone else's map, which is the only one then. */
  WwSprites *sprites;
  WwSpriteSheet *sprite_sheet;
  char *image;
  int side;
  WwJob *job; /* is warned of properties that are written under other names; or NULL */
} WwTiledWorld;

/* The first map's file is called @name. The sheet's is called @image, or after @name if that is
 * NULL. If @keeps_names is set, a map that was read from a file keeps that file's name. Fails if no
 * map has tiles. @snapshot must outlive the result. */
WwTiledWorld *ww_tiled_world_new (const WwSnapshot *snapshot, const char *name, const char *image,
                                  gboolean keeps_names, GError **error);
void ww_tiled_world_free (WwTiledWorld *world);

/* NULL if that map is not one of them. */
const char *ww_tiled_world_get_name (const WwTiledWorld *world, int id);
const WwMap *ww_tiled_world_find (const WwTiledWorld *world, const char *name);
/* What the names of the pictures beside a map that is called @name begin with. */
char *ww_tiled_name_pictures (const char *name);

/* The PNG file of the sheet. */
GBytes *ww_tiled_world_encode_sheet (const WwTiledWorld *world, GError **error);

/* These return the JSON text of one map. */
char *ww_tiled_format_own (const WwTiledWorld *world, const WwMap *map, GError **error);
char *ww_tiled_format_foreign (const WwMap *map);
/* Our tileset, as an element of "tilesets". */
void ww_tiled_write_tileset (const WwTiledWorld *world, WwJsonWriter *writer);
/* What the tileset does not say of the rules, as JSON text. */
char *ww_tiled_format_rules (const WwRules *rules, WwJob *job);

/* These write the members that say where the object of a shape or a stamp lies, on a map whose
 * tiles are @side pixels wide. They return a copy of the record without what those members hold. */
WwShape *ww_tiled_write_shape (const WwShape *shape, int side, WwJsonWriter *writer);
WwStamp *ww_tiled_write_stamp (const WwStamp *stamp, int side, WwJsonWriter *writer);
/* Those members only make sense together, so they cannot be merged one by one. This returns the
 * JSON of a map that was @merged from the three versions, with each outline that we changed taken
 * whole from one side. */
char *ww_tiled_merge_outlines (const WwJsonVersions *maps, const char *merged, WwMerge *merge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTiledWorld, ww_tiled_world_free)

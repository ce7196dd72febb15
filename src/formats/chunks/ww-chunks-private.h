#pragma once

#include "formats/chunks/ww-chunks.h"
#include "formats/json/ww-json-patch.h"

#define WW_FURTHEST_TILE 10000 /* so that even a wrong position is one that a location can have */
#define WW_FURTHEST_CHUNK 1000

/* The members in which a city and a dungeon differ. */
typedef struct {
  const char *entrance[4]; /* its chunk across and down, then its tile */
  const char *levels, *from_level, *to_level;
} WwInteriorKeys;

const WwInteriorKeys *ww_interior_keys_for (WwRole role);
/* The members of a record for such a location that are no properties of it. They end with NULL. */
const char *const *ww_chunks_list_own_keys (WwLocationKind kind);

/* A record as WwLocation has it imported. The arrays in @emptied, which may be NULL, lose their
 * elements. The caller frees it. */
char *ww_chunks_keep (const WwJson *record, const char *const *emptied);
/* Likewise, but every member that is no key of the location's kind becomes a property of it. Such
 * a member is kept as null, which only holds its place. */
char *ww_chunks_keep_with_properties (const WwJson *record, const char *const *emptied,
                                      WwLocation *location);
/* The reverse. */
void ww_chunks_set_properties (WwJsonPatch *record, const WwLocation *location);

/* An array of texts, with commas between them. The caller frees it. */
char *ww_chunks_read_items (const WwJson *list);
void ww_chunks_set_items (WwJsonPatch *record, const char *key, const char *items, gboolean is_new);

WwTile ww_chunks_read_pair (const WwJson *record, const char *x, const char *y, int furthest);
/* @local is from the corner of @chunk, which it belongs to even if it lies beyond it. */
WwLocation *ww_chunks_add_place (WwMap *map, WwLocationKind kind, WwTile chunk, WwTile local,
                                 const WwJson *record);
/* One with an "x" and a "y". NULL if it cannot be read. */
WwLocation *ww_chunks_read_place (WwMap *map, WwLocationKind kind, WwTile chunk,
                                  const WwJson *record);
/* @owner says whose they are. A chunk's must have its size, and an interior's may have any. */
WwTiles *ww_chunks_read_tiles (const WwJson *rows, const char *owner, gboolean is_chunk);

/* Adds a city, a dungeon or a further level of one to @snapshot, without its entrance and its own
 * further levels. NULL if it cannot be read. */
WwMap *ww_chunks_read_level (WwSnapshot *snapshot, const WwMap *parent, WwRole role,
                             const char *name, const WwJson *record);
/* Adds the further levels of @first, the doors between them, and a dungeon's boss and traps. */
void ww_chunks_read_further_levels (WwSnapshot *snapshot, WwMap *first, const WwJson *record);
/* The arrays of an interior's record that we hold as tiles, maps and locations. */
const char *const *ww_chunks_list_emptied_keys (WwRole role);

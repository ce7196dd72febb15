/* A tile map as a game sees it: its chunks, what stands on it, and where one starts.
 * All maps here must have tiles. docs/tile-worlds.md gives the rules. */
#pragma once

#include "model/ww-snapshot.h"

#define WW_CHUNK_COLUMNS 20
#define WW_CHUNK_ROWS 15
#define WW_USUAL_COLUMNS (10 * WW_CHUNK_COLUMNS)
#define WW_USUAL_ROWS (9 * WW_CHUNK_ROWS)
#define WW_N_TOWN_BIOMES 7
#define WW_DUNGEON_KEY "dungeonKey"
/* Of those that the game has. */
#define WW_USUAL_TRAPS "spikePit, poisonDarts, alarm, hiddenFloor, necroticRune"
#define WW_USUAL_MAIN_TRAP "necroticRune"

extern const int ww_town_biomes[WW_N_TOWN_BIOMES];

/* Takes @tiles. It has no chunks yet. */
WwMap *ww_map_new_tile_map (WwRole role, WwTiles *tiles, const WwRules *rules);

/* Chunks are counted across and down, as tiles are. */
static inline WwTile
ww_tile_to_chunk (WwTile tile)
{
  return (WwTile){ (tile.x < 0 ? tile.x + 1 - WW_CHUNK_COLUMNS : tile.x) / WW_CHUNK_COLUMNS,
                   (tile.y < 0 ? tile.y + 1 - WW_CHUNK_ROWS : tile.y) / WW_CHUNK_ROWS };
}

static inline WwTileRect
ww_chunk_get_tiles (WwTile chunk)
{
  return (WwTileRect){ chunk.x * WW_CHUNK_COLUMNS, chunk.y * WW_CHUNK_ROWS,
                       (chunk.x + 1) * WW_CHUNK_COLUMNS - 1, (chunk.y + 1) * WW_CHUNK_ROWS - 1 };
}

static inline WwTileRect
ww_tiles_get_chunks (const WwTiles *tiles)
{
  return (WwTileRect){ 0, 0, (tiles->columns - 1) / WW_CHUNK_COLUMNS,
                       (tiles->rows - 1) / WW_CHUNK_ROWS };
}

/* The region of each chunk, row by row, or NULL where there is none. The caller frees the array. */
const WwRegion **ww_tile_map_list_chunks (const WwMap *map);
/* NULL if there is none. */
const WwRegion *ww_tile_map_find_chunk (const WwMap *map, WwTile tile);
/* Adds a region with no name. */
WwRegion *ww_tile_map_add_chunk (WwMap *map, WwTile chunk);

/* The profile of @chunk, which may be NULL; in an interior, of the chunk that its entrance is in.
 */
const WwProfile *ww_tile_map_get_profile (const WwMap *map, const WwRegion *chunk);
/* Of a city or boss. NULL if it has none. */
const char *ww_tile_map_get_music (const WwMap *map, const WwLocation *location);

static inline WwTile
ww_location_get_tile (const WwLocation *location)
{
  return ww_point_to_tile (ww_location_point (location));
}

static inline gboolean
ww_location_is_door (const WwLocation *location)
{
  return location->kind == WW_LOCATION_GATE || location->kind == WW_LOCATION_STAIRS;
}

/* The tile of @target on which one comes out by way of @location. FALSE if there is none. */
gboolean ww_location_find_arrival (const WwLocation *location, const WwMap *target, WwTile *tile);
/* The terrain that is left where @location is taken away. */
int ww_location_find_ground (const WwMap *map, const WwLocation *location);

/* The terrain that such a location stands on, or WW_NONE if any will do. */
int ww_location_kind_get_terrain (WwLocationKind kind);
/* Likewise on @map, as a boss has another in a dungeon. */
int ww_tile_map_get_terrain_for (const WwMap *map, WwLocationKind kind);
/* Whether the terrain @id is that one, or serves as well. */
gboolean ww_location_kind_suits (WwLocationKind kind, int id);
void ww_tile_map_set_spawn (WwMap *map, WwTile tile);
/* Adds one with no name, and leaves the tile as it is. NULL if the table is full. */
WwLocation *ww_tile_map_add_location (WwMap *map, WwLocationKind kind, WwTile tile);
/* The first one there that is no mere label, or NULL. */
const WwLocation *ww_tile_map_find_location (const WwMap *map, WwTile tile);
/* The first placed location that leads to each map, by the id of that. The caller frees the table.
 */
GHashTable *ww_tile_map_list_entrances (const WwMap *map);
/* The game's id for an interior, which is made up if it has none. The caller frees it. */
char *ww_tile_map_dup_key (const WwMap *map);
/* The items of a list with commas between, which may be NULL. The caller frees them. */
GStrv ww_split_items (const char *list);

/* The spawn point, or else the first town, or else the first walkable tile. FALSE if there is none.
 */
gboolean ww_tile_map_find_start (const WwMap *map, WwTile *start);
/* A walkable tile next to @tile that has no location, or else @tile itself. */
WwTile ww_tile_map_find_beside (const WwMap *map, WwTile tile);
/* The shop that one can trade with from @tile, or NULL. */
const WwLocation *ww_tile_map_find_shop (const WwMap *map, WwTile tile);

/* One of ww_town_biomes. */
int ww_tiles_find_town_biome (const WwTiles *tiles, WwTile tile);
/* The commonest ground that bears others, among the eight around @tile; or WW_NONE. */
int ww_tiles_find_ground (const WwTiles *tiles, WwTile tile);
/* The terrain that is left where what is on @tile is taken away. */
int ww_tile_map_find_bare_ground (const WwMap *map, WwTile tile);

/* Has each interior of a snapshot that is not shared yet take its biome and setting from its
 * entrance, and updates the game's ids. */
void ww_snapshot_update_interiors (WwSnapshot *snapshot);
/* The first map that has tiles and is no interior, or NULL. */
const WwMap *ww_snapshot_find_overworld (const WwSnapshot *snapshot);
/* NULL if no map has tiles. */
const WwRules *ww_snapshot_get_rules (const WwSnapshot *snapshot);

/* The terrains that a tile can have. Ids below 64 are those of the chunks format. */
#pragma once

#include "base/ww-choice.h"

typedef enum {
  WW_TILE_GRASS,
  WW_TILE_FOREST,
  WW_TILE_MOUNTAIN,
  WW_TILE_WATER,
  WW_TILE_SAND,
  WW_TILE_TOWN,
  WW_TILE_DUNGEON,
  WW_TILE_BOSS,
  WW_TILE_PATH,
  WW_TILE_DUNGEON_FLOOR,
  WW_TILE_DUNGEON_WALL,
  WW_TILE_DUNGEON_EXIT,
  WW_TILE_CHEST,
  WW_TILE_TUNDRA,
  WW_TILE_SWAMP,
  WW_TILE_DEEP_FOREST,
  WW_TILE_VOLCANIC,
  WW_TILE_CANYON,
  WW_TILE_MINOR_TREASURE,
  WW_TILE_CITY_FLOOR,
  WW_TILE_CITY_WALL,
  WW_TILE_CITY_EXIT,
  WW_TILE_CARPET,
  WW_TILE_WELL,
  WW_TILE_FOUNTAIN,
  WW_TILE_CRATE,
  WW_TILE_BARREL,
  WW_TILE_SHOP_FLOOR,
  WW_TILE_TEMPLE,
  WW_TILE_STATUE,
  WW_TILE_RIVER,
  WW_TILE_MILL,
  WW_TILE_CROP_FIELD,
  WW_TILE_FENCE,
  WW_TILE_HOUSE,
  WW_TILE_FLOWER,
  WW_TILE_CACTUS,
  WW_TILE_GEYSER,
  WW_TILE_MUSHROOM,
  WW_TILE_CASINO,
  WW_TILE_CITY_PATH,
  WW_TILE_CITY_GATE,
  WW_TILE_DUNGEON_STAIRS,
  WW_TILE_DUNGEON_BOSS,
  WW_TILE_LOW_HILLS = 64,
  WW_TILE_SNOW,
  WW_TILE_OCEAN,
  WW_TILE_VILLAGE,
  WW_TILE_CITY,
  WW_N_TILE_KINDS,
} WwTileKindId;

#define WW_FIRST_OWN_TILE WW_TILE_LOW_HILLS

typedef enum {
  WW_GROUP_NATURAL,
  WW_GROUP_STRUCTURES,
  WW_GROUP_DUNGEON,
  WW_GROUP_CITY,
  WW_GROUP_DECORATION,
  WW_GROUP_COLLECTIBLE,
  WW_N_TILE_GROUPS,
} WwTileGroup;

typedef struct {
  WwChoice choice;
  WwTileGroup group;
  gboolean walkable; /* these two are what a document's rules begin with */
  double encounter;
  /* The terrain under it, where no neighbour suggests one. A ground that carries objects names
   * itself. */
  WwTileKindId ground;
  WwTileKindId nearest; /* for ours: the chunks format's */
} WwTileKind;

extern const WwChoices ww_tile_group_choices;

/* NULL for an id that we do not know. */
const WwTileKind *ww_tile_kind_find (int id);

static inline gboolean
ww_tile_is_water (int id)
{
  return id == WW_TILE_WATER || id == WW_TILE_OCEAN || id == WW_TILE_RIVER;
}

static inline gboolean
ww_tile_is_settlement (int id)
{
  return id == WW_TILE_TOWN || id == WW_TILE_VILLAGE || id == WW_TILE_CITY;
}

/* Whether a location belongs on it. */
static inline gboolean
ww_tile_is_place (int id)
{
  return ww_tile_is_settlement (id) || id == WW_TILE_DUNGEON || id == WW_TILE_BOSS ||
         id == WW_TILE_CHEST || id == WW_TILE_DUNGEON_BOSS || id == WW_TILE_CITY_GATE ||
         id == WW_TILE_DUNGEON_STAIRS;
}

static inline gboolean
ww_tile_is_exit (int id)
{
  return id == WW_TILE_CITY_EXIT || id == WW_TILE_DUNGEON_EXIT;
}

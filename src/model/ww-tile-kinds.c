#include "model/ww-tile-kinds.h"

#include <glib/gi18n.h>

#define KIND(id, key, label, in, walks, rate, on, ...)                                             \
  [WW_TILE_##                                                                                      \
      id] = { { key, label }, WW_GROUP_##in, walks, rate, .ground = WW_TILE_##on, __VA_ARGS__ }

static const WwTileKind kinds[WW_N_TILE_KINDS] = {
  KIND (GRASS, "Grass", N_ ("Grass"), NATURAL, TRUE, 0.08, GRASS),
  KIND (FOREST, "Forest", N_ ("Forest"), NATURAL, TRUE, 0.15, FOREST),
  KIND (MOUNTAIN, "Mountain", N_ ("Mountain"), NATURAL, FALSE, 0, GRASS),
  KIND (WATER, "Water", N_ ("Water"), NATURAL, FALSE, 0, SAND),
  KIND (SAND, "Sand", N_ ("Sand"), NATURAL, TRUE, 0.12, SAND),
  KIND (TOWN, "Town", N_ ("Town"), STRUCTURES, TRUE, 0, GRASS),
  KIND (DUNGEON, "Dungeon", N_ ("Dungeon"), STRUCTURES, TRUE, 0.2, GRASS),
  KIND (BOSS, "Boss", N_ ("Boss"), STRUCTURES, TRUE, 0, GRASS),
  KIND (PATH, "Path", N_ ("Path"), STRUCTURES, TRUE, 0.04, PATH),
  KIND (DUNGEON_FLOOR, "DungeonFloor", N_ ("Dungeon Floor"), DUNGEON, TRUE, 0.12, DUNGEON_FLOOR),
  KIND (DUNGEON_WALL, "DungeonWall", N_ ("Dungeon Wall"), DUNGEON, FALSE, 0, DUNGEON_FLOOR),
  KIND (DUNGEON_EXIT, "DungeonExit", N_ ("Dungeon Exit"), DUNGEON, TRUE, 0, DUNGEON_FLOOR),
  KIND (CHEST, "Chest", N_ ("Chest"), DUNGEON, TRUE, 0, DUNGEON_FLOOR),
  KIND (TUNDRA, "Tundra", N_ ("Tundra"), NATURAL, TRUE, 0.07, TUNDRA),
  KIND (SWAMP, "Swamp", N_ ("Swamp"), NATURAL, TRUE, 0.18, SWAMP),
  KIND (DEEP_FOREST, "DeepForest", N_ ("Deep Forest"), NATURAL, TRUE, 0.2, DEEP_FOREST),
  KIND (VOLCANIC, "Volcanic", N_ ("Volcanic"), NATURAL, FALSE, 0.18, VOLCANIC),
  KIND (CANYON, "Canyon", N_ ("Canyon"), NATURAL, TRUE, 0.1, CANYON),
  KIND (MINOR_TREASURE, "MinorTreasure", N_ ("Minor Treasure"), COLLECTIBLE, TRUE, 0, GRASS),
  KIND (CITY_FLOOR, "CityFloor", N_ ("City Floor"), CITY, TRUE, 0, CITY_FLOOR),
  KIND (CITY_WALL, "CityWall", N_ ("City Wall"), CITY, FALSE, 0, CITY_FLOOR),
  KIND (CITY_EXIT, "CityExit", N_ ("City Exit"), CITY, TRUE, 0, CITY_FLOOR),
  KIND (CARPET, "Carpet", N_ ("Carpet"), CITY, TRUE, 0, CITY_FLOOR),
  KIND (WELL, "Well", N_ ("Well"), CITY, FALSE, 0, CITY_FLOOR),
  KIND (FOUNTAIN, "Fountain", N_ ("Fountain"), CITY, FALSE, 0, CITY_FLOOR),
  KIND (CRATE, "Crate", N_ ("Crate"), DECORATION, FALSE, 0, CITY_FLOOR),
  KIND (BARREL, "Barrel", N_ ("Barrel"), DECORATION, FALSE, 0, CITY_FLOOR),
  KIND (SHOP_FLOOR, "ShopFloor", N_ ("Shop Floor"), DECORATION, TRUE, 0, SHOP_FLOOR),
  KIND (TEMPLE, "Temple", N_ ("Temple"), DECORATION, FALSE, 0, CITY_FLOOR),
  KIND (STATUE, "Statue", N_ ("Statue"), DECORATION, FALSE, 0, CITY_FLOOR),
  KIND (RIVER, "River", N_ ("River"), DECORATION, FALSE, 0, GRASS),
  KIND (MILL, "Mill", N_ ("Mill"), DECORATION, FALSE, 0, GRASS),
  KIND (CROP_FIELD, "CropField", N_ ("Crop Field"), DECORATION, TRUE, 0, GRASS),
  KIND (FENCE, "Fence", N_ ("Fence"), DECORATION, FALSE, 0, GRASS),
  KIND (HOUSE, "House", N_ ("House"), DECORATION, FALSE, 0, GRASS),
  KIND (FLOWER, "Flower", N_ ("Flower"), DECORATION, TRUE, 0.06, GRASS),
  KIND (CACTUS, "Cactus", N_ ("Cactus"), DECORATION, TRUE, 0.05, SAND),
  KIND (GEYSER, "Geyser", N_ ("Geyser"), DECORATION, FALSE, 0, CANYON),
  KIND (MUSHROOM, "Mushroom", N_ ("Mushroom"), DECORATION, TRUE, 0.08, GRASS),
  KIND (CASINO, "Casino", N_ ("Casino"), DECORATION, FALSE, 0, CITY_FLOOR),
  KIND (CITY_PATH, "CityPath", N_ ("City Path"), CITY, TRUE, 0, CITY_PATH),
  KIND (CITY_GATE, "CityGate", N_ ("City Gate"), CITY, TRUE, 0, CITY_FLOOR),
  KIND (DUNGEON_STAIRS, "DungeonStairs", N_ ("Dungeon Stairs"), DUNGEON, TRUE, 0, DUNGEON_FLOOR),
  KIND (DUNGEON_BOSS, "DungeonBoss", N_ ("Dungeon Boss"), DUNGEON, TRUE, 0, DUNGEON_FLOOR),
  KIND (LOW_HILLS, "LowHills", N_ ("Low Hills"), NATURAL, TRUE, 0.1, GRASS, WW_TILE_GRASS),
  KIND (SNOW, "Snow", N_ ("Snow"), NATURAL, TRUE, 0.07, SNOW, WW_TILE_TUNDRA),
  KIND (OCEAN, "Ocean", N_ ("Ocean"), NATURAL, FALSE, 0, SAND, WW_TILE_WATER),
  KIND (VILLAGE, "Village", N_ ("Village"), STRUCTURES, TRUE, 0, GRASS, WW_TILE_TOWN),
  KIND (CITY, "City", N_ ("City"), STRUCTURES, TRUE, 0, GRASS, WW_TILE_TOWN),
};

static const WwChoice groups[] = {
  [WW_GROUP_NATURAL] = { "natural", N_ ("Natural") },
  [WW_GROUP_STRUCTURES] = { "structures", N_ ("Structures") },
  [WW_GROUP_DUNGEON] = { "dungeon", N_ ("Dungeon") },
  [WW_GROUP_CITY] = { "city", N_ ("City") },
  [WW_GROUP_DECORATION] = { "decoration", N_ ("Decoration") },
  [WW_GROUP_COLLECTIBLE] = { "collectible", N_ ("Collectible") },
};

const WwChoices ww_tile_group_choices = WW_CHOICES (groups);

const WwTileKind *
ww_tile_kind_find (int id)
{
  return id >= 0 && id < WW_N_TILE_KINDS && kinds[id].choice.id != NULL ? &kinds[id] : NULL;
}

/* The built-in art of tile maps, and the numbers that sprites go by. Any thread may call these.
 *
 * The art is resources/tiles/: for each strip a PNG with its frames side by side. */
#pragma once

#include "model/ww-rules.h"

#define WW_SPRITE_SIDE WW_TILE_UNITS
#define WW_MOST_FRAMES 16
#define WW_UNEXPLORED_PIXEL 0xff1c2230

/* The grounds come first, and each spreads over the edges of those before it. */
typedef enum {
  WW_STRIP_OCEAN,
  WW_STRIP_WATER,
  WW_STRIP_RIVER,
  WW_STRIP_DUNGEON_FLOOR, /* but these five keep their straight edges */
  WW_STRIP_CITY_FLOOR,
  WW_STRIP_STREET,
  WW_STRIP_SHOP_FLOOR,
  WW_STRIP_FIELD,
  WW_STRIP_PATH,
  WW_STRIP_CANYON,
  WW_STRIP_SAND,
  WW_STRIP_SCREE,
  WW_STRIP_ASH,
  WW_STRIP_SWAMP,
  WW_STRIP_TUNDRA,
  WW_STRIP_GRASS,
  WW_STRIP_WOODS,
  WW_STRIP_DEEP_WOODS,
  WW_STRIP_SNOW,
  WW_N_GROUND_STRIPS,
  WW_STRIP_TREES = WW_N_GROUND_STRIPS,
  WW_STRIP_PINES,
  WW_STRIP_MOUNTAIN, /* three each for mild, cold and dry land */
  WW_STRIP_HILLS,
  WW_STRIP_REEDS,
  WW_STRIP_MESAS,
  WW_STRIP_VOLCANO,
  WW_STRIP_VILLAGE, /* these three, and the city's floor, by town biome */
  WW_STRIP_TOWN,
  WW_STRIP_CITY,
  WW_STRIP_HOUSE,
  WW_STRIP_DUNGEON,
  WW_STRIP_BOSS,
  WW_STRIP_DUNGEON_WALL, /* these three by the sides that go on */
  WW_STRIP_CITY_WALL,
  WW_STRIP_FENCE,
  WW_STRIP_STAIRS,
  WW_STRIP_GATE,
  WW_STRIP_CHEST, /* shut, and open */
  WW_STRIP_COINS,
  WW_STRIP_CARPET,
  WW_STRIP_WELL,
  WW_STRIP_FOUNTAIN,
  WW_STRIP_CRATE,
  WW_STRIP_BARREL,
  WW_STRIP_TEMPLE,
  WW_STRIP_STATUE,
  WW_STRIP_MILL,
  WW_STRIP_FLOWERS,
  WW_STRIP_CACTUS,
  WW_STRIP_GEYSER,
  WW_STRIP_MUSHROOMS,
  WW_STRIP_CASINO,
  WW_STRIP_BRIDGE, /* across, and down */
  WW_STRIP_WALKER,
  WW_STRIP_ARCH,
  WW_STRIP_DESCENT, /* down, and up */
  WW_STRIP_LAIR,
  WW_N_STRIPS,
} WwStrip;

/* A sprite is known by a number, which is never 0. In @sides, the lowest four bits stand for the
 * neighbours in ww_tile_steps, and the next for those at the top left, top right, bottom left and
 * bottom right. */
#define WW_SPRITE_FRAME(strip, frame) (1 + (int) (strip) *WW_MOST_FRAMES + (frame))
/* The edge of a ground that lies on those sides. */
#define WW_SPRITE_EDGE(ground, sides)                                                              \
  (WW_SPRITE_FRAME (WW_N_STRIPS, 0) + (int) (ground) *256 + (sides))
/* The bank and the foam under the edges of land. */
#define WW_SPRITE_SHORE(sides) WW_SPRITE_EDGE (WW_N_GROUND_STRIPS, sides)
/* A terrain as it looks alone: the user's tile for it, or else ours, or else its number. */
#define WW_SPRITE_PLAIN(id) (WW_SPRITE_SHORE (256) + 1 + (id))
/* A square of the user's sheet. */
#define WW_SPRITE_SQUARE(square) (WW_SPRITE_PLAIN (WW_MAX_TILE_ID + 1) + (square))
#define WW_N_SPRITES WW_SPRITE_SQUARE (WW_MAX_SQUARES)

/* What one of our terrains is made of. Either may be WW_NONE. */
typedef struct {
  int ground, object;
} WwRecipe;

/* Both are WW_NONE for a terrain that we do not know. */
WwRecipe ww_terrain_get_recipe (int id);
int ww_strip_count_frames (WwStrip strip);

/* Whether one of our terrains has an object that can stand on any ground as decoration. */
gboolean ww_terrain_can_decorate (int id);
/* A corner does not count beside a side that does, which covers it. */
int ww_tidy_sides (int sides);

/* Draws any sprite but a square of the user's sheet on @pixels, which are clear and WW_SPRITE_SIDE
 * square. */
void ww_tile_art_draw (int sprite, guint32 *pixels);

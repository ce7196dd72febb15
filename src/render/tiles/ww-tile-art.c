#include "render/tiles/ww-tile-art.h"

#include "base/ww-random.h"
#include "base/ww-resources.h"
#include "render/paint/ww-rgb.h"

#define SIDE WW_SPRITE_SIDE
#define AREA ((gsize) SIDE * SIDE)
#define EDGE_DEPTH 4.6f /* pixels */
#define SHALLOWS_DEPTH 15.f
#define CORNER_RADIUS 16.f

static const char *const strip_names[WW_N_STRIPS] = {
  "ocean",    "water",     "river",   "dungeon-floor", "city-floor",   "street",    "shop-floor",
  "field",    "path",      "canyon",  "sand",          "scree",        "ash",       "swamp",
  "tundra",   "grass",     "woods",   "deep-woods",    "snow",         "trees",     "pines",
  "mountain", "hills",     "reeds",   "mesas",         "volcano",      "village",   "town",
  "city",     "house",     "dungeon", "boss",          "dungeon-wall", "city-wall", "fence",
  "stairs",   "gate",      "chest",   "coins",         "carpet",       "well",      "fountain",
  "crate",    "barrel",    "temple",  "statue",        "mill",         "flowers",   "cactus",
  "geyser",   "mushrooms", "casino",  "bridge",        "walker",       "arch",      "descent",
  "lair",
};

#define GROUND(id, ground) [WW_TILE_##id] = { WW_STRIP_##ground, WW_NONE }
#define OBJECT(id, object) [WW_TILE_##id] = { WW_NONE, WW_STRIP_##object }
#define BOTH(id, ground, object) [WW_TILE_##id] = { WW_STRIP_##ground, WW_STRIP_##object }

static const WwRecipe recipes[WW_N_TILE_KINDS] = {
  GROUND (GRASS, GRASS),
  GROUND (WATER, WATER),
  GROUND (SAND, SAND),
  GROUND (PATH, PATH),
  GROUND (DUNGEON_FLOOR, DUNGEON_FLOOR),
  GROUND (TUNDRA, TUNDRA),
  GROUND (CITY_FLOOR, CITY_FLOOR),
  GROUND (SHOP_FLOOR, SHOP_FLOOR),
  GROUND (RIVER, RIVER),
  GROUND (CROP_FIELD, FIELD),
  GROUND (SNOW, SNOW),
  GROUND (OCEAN, OCEAN),
  BOTH (FOREST, WOODS, TREES),
  BOTH (DEEP_FOREST, DEEP_WOODS, PINES),
  BOTH (SWAMP, SWAMP, REEDS),
  BOTH (VOLCANIC, ASH, VOLCANO),
  BOTH (CANYON, CANYON, MESAS),
  BOTH (DUNGEON_WALL, DUNGEON_FLOOR, DUNGEON_WALL),
  BOTH (CITY_WALL, CITY_FLOOR, CITY_WALL),
  OBJECT (MOUNTAIN, MOUNTAIN),
  OBJECT (TOWN, TOWN),
  OBJECT (DUNGEON, DUNGEON),
  OBJECT (BOSS, BOSS),
  OBJECT (DUNGEON_EXIT, STAIRS),
  OBJECT (CHEST, CHEST),
  OBJECT (MINOR_TREASURE, COINS),
  OBJECT (CITY_EXIT, GATE),
  OBJECT (CARPET, CARPET),
  OBJECT (WELL, WELL),
  OBJECT (FOUNTAIN, FOUNTAIN),
  OBJECT (CRATE, CRATE),
  OBJECT (BARREL, BARREL),
  OBJECT (TEMPLE, TEMPLE),
  OBJECT (STATUE, STATUE),
  OBJECT (MILL, MILL),
  OBJECT (FENCE, FENCE),
  OBJECT (HOUSE, HOUSE),
  OBJECT (FLOWER, FLOWERS),
  OBJECT (CACTUS, CACTUS),
  OBJECT (GEYSER, GEYSER),
  OBJECT (MUSHROOM, MUSHROOMS),
  OBJECT (CASINO, CASINO),
  OBJECT (LOW_HILLS, HILLS),
  OBJECT (VILLAGE, VILLAGE),
  OBJECT (CITY, CITY),
  GROUND (CITY_PATH, STREET),
  OBJECT (CITY_GATE, ARCH),
  OBJECT (DUNGEON_STAIRS, DESCENT),
  OBJECT (DUNGEON_BOSS, LAIR),
};

WwRecipe
ww_terrain_get_recipe (int id)
{
  return ww_tile_kind_find (id) != NULL ? recipes[id] : (WwRecipe){ WW_NONE, WW_NONE };
}

gboolean
ww_terrain_can_decorate (int id)
{
  return ww_terrain_get_recipe (id).object != WW_NONE && !ww_tile_is_place (id) &&
         !ww_tile_is_exit (id) && id != WW_TILE_CITY_WALL && id != WW_TILE_DUNGEON_WALL;
}

int
ww_tidy_sides (int sides)
{
  for (int i = 0; i < 4; i++)
    if (sides & (1 << i % 2 | 1 << (2 + i / 2)))
      sides &= ~(1 << (4 + i));
  return sides;
}

static gpointer
load_strip (gpointer name)
{
  g_autofree char *path = g_strdup_printf ("/tiles/%s.png", (const char *) name);
  g_autoptr (GBytes) file = ww_resource_get (path);

  return ww_image_decode (file, WW_MAX_IMAGE_SIDE, NULL);
}

static const WwImage *
get_strip (WwStrip strip)
{
  static GOnce once[WW_N_STRIPS];

  return g_once (&once[strip], load_strip, (gpointer) strip_names[strip]);
}

int
ww_strip_count_frames (WwStrip strip)
{
  return get_strip (strip)->width / SIDE;
}

static void
add_frame (guint32 *pixels, WwStrip strip, int frame)
{
  const WwImage *image = get_strip (strip);
  const guint32 *row = image->pixels + (gsize) frame * SIDE;

  for (int y = 0; y < SIDE; y++, row += image->width, pixels += SIDE)
    for (int x = 0; x < SIDE; x++)
      pixels[x] = ww_pixel_over (pixels[x], row[x]);
}

/* Edges waver in the same way in every tile, and so go on from one into the next. */
static gpointer
make_wavering (gpointer unused)
{
  float *shifts = g_new (float, AREA), turn = WW_TAU / SIDE;

  for (int row = 0; row < SIDE; row++) {
    for (int column = 0; column < SIDE; column++) {
      float x = turn * ((float) column + 0.5f), y = turn * ((float) row + 0.5f);

      shifts[row * SIDE + column] = 0.8f * ww_sin (x + y + 1) + 0.6f * ww_sin (3 * x - 2 * y) +
                                    0.35f * ww_sin (5 * x + 6 * y);
    }
  }
  return shifts;
}

/* How far a pixel is from the neighbours on @sides. */
static float
measure_inwards (int sides, int column, int row)
{
  float x = (float) column + 0.5f, y = (float) row + 0.5f, least = SIDE;
  float from[4] = { x, SIDE - x, y, SIDE - y };

  for (int i = 0; i < 4; i++) {
    float across = from[i % 2], down = from[2 + i / 2];

    if (sides >> i & 1)
      least = ww_min (least, from[i]);
    if (sides >> (4 + i) & 1)
      least = ww_min (least, ww_length (across, down));
    if (sides >> i % 2 & sides >> (2 + i / 2) & 1 && ww_max (across, down) < CORNER_RADIUS)
      least =
          ww_min (least, CORNER_RADIUS - ww_length (CORNER_RADIUS - across, CORNER_RADIUS - down));
  }
  return least;
}

static guint32
fade (WwColor color, float opacity)
{
  guint32 alpha = (guint32) (255 * opacity);

  return alpha << 24 | ww_quad_to_color (ww_quad_from_color (color) * ((float) alpha / 255));
}

static guint32
color_edge (WwStrip ground, guint32 own, float depth)
{
  if (ground <= WW_STRIP_RIVER)
    return fade (own, ceilf (3 * ww_saturate (1 - depth / SHALLOWS_DEPTH)) / 3);
  if (depth < EDGE_DEPTH - 1)
    return own;
  if (depth < EDGE_DEPTH)
    return 0xff000000 | ww_color_lerp (own, 0x20283c, 0.13f);
  if (depth < EDGE_DEPTH + 1)
    return fade (0x20283c, 0.1f);
  return 0;
}

static guint32
color_shore (float depth)
{
  if (depth < EDGE_DEPTH + 1.2f)
    return 0xff7a6a4c;
  if (depth < EDGE_DEPTH + 2.6f)
    return fade (0xf0faff, 0.8f);
  if (depth < EDGE_DEPTH + 6)
    return fade (0xb8f0f4, 0.26f);
  return 0;
}

static void
make_edge (guint32 *pixels, int ground, int sides)
{
  static GOnce once = G_ONCE_INIT;
  const float *wavering = g_once (&once, make_wavering, NULL);

  if (ground < WW_N_GROUND_STRIPS)
    add_frame (pixels, ground, 0);
  for (int i = 0; i < (int) AREA; i++) {
    float depth = measure_inwards (sides, i % SIDE, i / SIDE) + wavering[i];

    pixels[i] =
        ground < WW_N_GROUND_STRIPS ? color_edge (ground, pixels[i], depth) : color_shore (depth);
  }
}

static void
make_placeholder (guint32 *pixels, int id)
{
  /* Five rows of three bits. */
  static const guint16 digits[] = { 075557, 026227, 071747, 071317, 055711,
                                    074717, 074757, 071122, 075757, 075717 };
  char text[8];
  int length = g_snprintf (text, sizeof text, "%d", id), dot = CLAMP (5 - length, 1, 3);
  int left = (SIDE - (4 * length - 1) * dot) / 2, top = (SIDE - 5 * dot) / 2;
  WwColor color = ww_color_lerp (0x70307c, ww_hash (id, 0), 0.3f);

  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      int column = (x - left) / dot, row = (y - top) / dot;
      gboolean inked = x >= left && y >= top && column < 4 * length && row < 5 && column % 4 < 3 &&
                       digits[text[column / 4] - '0'] >> (14 - 3 * row - column % 4) & 1;

      WwColor ground = MIN (x, y) == 0 ? 0xd8a8e0 : color;

      pixels[y * SIDE + x] = 0xff000000 | (inked ? 0xffffff : ground);
    }
  }
}

static void
make_plain (guint32 *pixels, int id)
{
  WwRecipe recipe = ww_terrain_get_recipe (id);

  if (id == WW_NONE) {
    for (gsize i = 0; i < AREA; i++)
      pixels[i] = WW_UNEXPLORED_PIXEL;
  } else if (ww_tile_kind_find (id) == NULL) {
    make_placeholder (pixels, id);
  } else {
    if (recipe.ground == WW_NONE)
      recipe.ground =
          id == WW_TILE_MOUNTAIN ? WW_STRIP_SCREE : recipes[ww_tile_kind_find (id)->ground].ground;
    add_frame (pixels, recipe.ground, 0);
    if (recipe.object != WW_NONE)
      add_frame (pixels, recipe.object, 0);
  }
}

void
ww_tile_art_draw (int sprite, guint32 *pixels)
{
  g_return_if_fail (sprite > 0 && sprite < WW_SPRITE_SQUARE (0) && pixels != NULL);

  int edge = sprite - WW_SPRITE_EDGE (0, 0);

  if (sprite >= WW_SPRITE_PLAIN (WW_NONE))
    make_plain (pixels, sprite - WW_SPRITE_PLAIN (0));
  else if (edge >= 0)
    make_edge (pixels, edge / 256, edge % 256);
  else
    add_frame (pixels, (sprite - 1) / WW_MOST_FRAMES, (sprite - 1) % WW_MOST_FRAMES);
}

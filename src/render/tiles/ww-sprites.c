#include "render/tiles/ww-sprites.h"

#include "base/ww-random.h"
#include "base/ww-resources.h"
#include "render/paint/ww-rgb.h"

#define SIDE WW_SPRITE_SIDE
#define AREA ((gsize) SIDE * SIDE)
#define ALL_SIZES (AREA * 4 / 3) /* pixels of a sprite and its halvings */
#define EDGE_DEPTH 4.6f          /* pixels */
#define SHALLOWS_DEPTH 15.f
#define CORNER_RADIUS 16.f
#define UNEXPLORED 0xff1c2230

struct WwSprites {
  WwImage *sheet; /* or NULL */
  int sheet_side;
  guint8 *has_own; /* by id */
  int n_own;
  guint32 *made[WW_N_SPRITES];
};

static const char *const strip_names[WW_N_STRIPS] = {
  "ocean",     "water",   "river",      "dungeon-floor", "city-floor", "shop-floor", "field",
  "path",      "canyon",  "sand",       "scree",         "ash",        "swamp",      "tundra",
  "grass",     "woods",   "deep-woods", "snow",          "trees",      "pines",      "mountain",
  "hills",     "reeds",   "mesas",      "volcano",       "village",    "town",       "city",
  "house",     "dungeon", "boss",       "dungeon-wall",  "city-wall",  "fence",      "stairs",
  "gate",      "chest",   "coins",      "carpet",        "well",       "fountain",   "crate",
  "barrel",    "temple",  "statue",     "mill",          "flowers",    "cactus",     "geyser",
  "mushrooms", "casino",  "bridge",     "walker",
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
};

WwRecipe
ww_terrain_get_recipe (int id)
{
  return ww_tile_kind_find (id) != NULL ? recipes[id] : (WwRecipe){ WW_NONE, WW_NONE };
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

/* The mean of the pixels from @from up to @to, in rows of @stride. */
static guint32
average (const guint32 *pixels, int stride, WwTile from, WwTile to)
{
  guint32 count = (to.x - from.x) * (to.y - from.y), mean = 0;

  if (count == 1)
    return pixels[from.y * stride + from.x];

  for (int shift = 0; shift < 32; shift += 8) {
    guint32 sum = count / 2;

    for (int y = from.y; y < to.y; y++)
      for (int x = from.x; x < to.x; x++)
        sum += pixels[y * stride + x] >> shift & 0xff;
    mean |= sum / MAX (count, 1) << shift;
  }
  return mean;
}

/* Lays square @index of @image, which is @side pixels across, over @pixels. */
static void
add_square (guint32 *pixels, const WwImage *image, int side, int index)
{
  int columns = image->width / side, left = index % columns * side, top = index / columns * side;

  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      WwTile from = { left + x * side / SIDE, top + y * side / SIDE };
      WwTile to = { MAX (left + (x + 1) * side / SIDE, from.x + 1),
                    MAX (top + (y + 1) * side / SIDE, from.y + 1) };

      pixels[y * SIDE + x] =
          ww_pixel_over (pixels[y * SIDE + x], average (image->pixels, image->width, from, to));
    }
  }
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
    add_square (pixels, get_strip (ground), SIDE, 0);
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
make_plain (const WwSprites *sprites, guint32 *pixels, int id)
{
  WwRecipe recipe = ww_terrain_get_recipe (id);

  if (ww_sprites_has_own (sprites, id)) {
    add_square (pixels, sprites->sheet, sprites->sheet_side, id);
  } else if (id == WW_NONE) {
    for (gsize i = 0; i < AREA; i++)
      pixels[i] = UNEXPLORED;
  } else if (ww_tile_kind_find (id) == NULL) {
    make_placeholder (pixels, id);
  } else {
    if (recipe.ground == WW_NONE)
      recipe.ground =
          id == WW_TILE_MOUNTAIN ? WW_STRIP_SCREE : recipes[ww_tile_kind_find (id)->ground].ground;
    add_square (pixels, get_strip (recipe.ground), SIDE, 0);
    if (recipe.object != WW_NONE)
      add_square (pixels, get_strip (recipe.object), SIDE, 0);
  }
}

static guint32 *
make_sprite (const WwSprites *sprites, int sprite)
{
  guint32 *pixels = g_new0 (guint32, ALL_SIZES), *larger = pixels;
  int edge = sprite - WW_SPRITE_EDGE (0, 0);

  if (sprite >= WW_SPRITE_PLAIN (WW_NONE))
    make_plain (sprites, pixels, sprite - WW_SPRITE_PLAIN (0));
  else if (edge >= 0)
    make_edge (pixels, edge / 256, edge % 256);
  else
    add_square (pixels, get_strip ((sprite - 1) / WW_MOST_FRAMES), SIDE,
                (sprite - 1) % WW_MOST_FRAMES);

  for (int side = SIDE / 2; side > 0; side /= 2) {
    guint32 *smaller = larger + (gsize) 4 * side * side;

    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x++)
        smaller[y * side + x] =
            average (larger, 2 * side, (WwTile){ 2 * x, 2 * y }, (WwTile){ 2 * x + 2, 2 * y + 2 });
    larger = smaller;
  }
  return pixels;
}

const guint32 *
ww_sprites_get (WwSprites *sprites, int sprite, int side)
{
  guint32 *pixels = g_atomic_pointer_get (&sprites->made[sprite]);

  if (pixels == NULL) {
    guint32 *fresh = make_sprite (sprites, sprite);

    if (!g_atomic_pointer_compare_and_exchange (&sprites->made[sprite], NULL, fresh))
      g_free (fresh);
    pixels = g_atomic_pointer_get (&sprites->made[sprite]);
  }
  return pixels + (AREA - (gsize) side * side) / 3 * 4;
}

gboolean
ww_sprites_has_own (const WwSprites *sprites, int id)
{
  return id >= 0 && id < sprites->n_own && sprites->has_own[id];
}

/* A square of the sheet that is wholly clear leaves its terrain to our art. */
static void
find_own_tiles (WwSprites *sprites)
{
  const WwImage *sheet = sprites->sheet;
  int side = sprites->sheet_side, columns = sheet->width / side, rows = sheet->height / side;

  sprites->n_own = columns * rows;
  sprites->has_own = g_new0 (guint8, sprites->n_own);
  for (int y = 0; y < rows * side; y++)
    for (int x = 0; x < columns * side; x++)
      if (sheet->pixels[y * sheet->width + x] != 0)
        sprites->has_own[y / side * columns + x / side] = TRUE;
}

static gpointer
make_ours (gpointer unused)
{
  return g_atomic_rc_box_new0 (WwSprites);
}

WwSprites *
ww_sprites_new (const WwRules *rules, WwSprites *previous)
{
  static GOnce ours = G_ONCE_INIT;

  if (rules == NULL || rules->image == NULL)
    return g_atomic_rc_box_acquire (g_once (&ours, make_ours, NULL));
  if (previous != NULL && previous->sheet == rules->image)
    return g_atomic_rc_box_acquire (previous);

  WwSprites *sprites = g_atomic_rc_box_new0 (WwSprites);

  sprites->sheet = ww_image_ref (rules->image);
  sprites->sheet_side = rules->sheet->side;
  find_own_tiles (sprites);
  return sprites;
}

static void
sprites_clear (gpointer data)
{
  WwSprites *sprites = data;

  for (int i = 0; i < WW_N_SPRITES; i++)
    g_free (sprites->made[i]);
  g_free (sprites->has_own);
  g_clear_pointer (&sprites->sheet, ww_image_unref);
}

void
ww_sprites_unref (WwSprites *sprites)
{
  g_atomic_rc_box_release_full (sprites, sprites_clear);
}

WwImage *
ww_sprites_lay_out (WwSprites *sprites, const int *each, int count, int columns)
{
  WwImage *image = ww_image_new (columns * SIDE, (count + columns - 1) / columns * SIDE);

  for (int i = 0; i < count; i++)
    for (gsize y = 0; each[i] != 0 && y < SIDE; y++)
      memcpy (image->pixels + ((gsize) i / columns * SIDE + y) * image->width +
                  (gsize) i % columns * SIDE,
              ww_sprites_get (sprites, each[i], SIDE) + y * SIDE, SIDE * sizeof (guint32));
  return image;
}

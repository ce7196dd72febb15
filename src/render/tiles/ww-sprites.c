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
  WwRules *rules;    /* NULL unless they have a sheet */
  guint8 *is_filled; /* by square */
  int n_squares;
  WwWangSet *edges;
  guint32 *made[WW_N_SPRITES];
};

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

/* A square within rows of pixels. */
typedef struct {
  guint32 *pixels;
  int stride, side;
} Square;

/* Lays @from over @to, at the size of that. */
static void
lay_over (Square to, Square from)
{
  for (int y = 0; y < to.side; y++) {
    for (int x = 0; x < to.side; x++) {
      WwTile first = { x * from.side / to.side, y * from.side / to.side };
      WwTile end = { MAX ((x + 1) * from.side / to.side, first.x + 1),
                     MAX ((y + 1) * from.side / to.side, first.y + 1) };
      guint32 *pixel = to.pixels + (gsize) y * to.stride + x;

      *pixel = ww_pixel_over (*pixel, average (from.pixels, from.stride, first, end));
    }
  }
}

static void
add_frame (guint32 *pixels, WwStrip strip, int frame)
{
  const WwImage *image = get_strip (strip);

  lay_over ((Square){ pixels, SIDE, SIDE },
            (Square){ (guint32 *) image->pixels + (gsize) frame * SIDE, image->width, SIDE });
}

static Square
get_square (const WwSprites *sprites, int square)
{
  WwImage *sheet = sprites->rules->image;
  WwTile corner = ww_rules_locate_square (sprites->rules, square);

  return (Square){ sheet->pixels + (gsize) corner.y * sheet->width + corner.x, sheet->width,
                   sprites->rules->sheet->side };
}

/* Whether there is such a square, and it is not wholly clear. */
static gboolean
has_square (const WwSprites *sprites, int square)
{
  return square >= 0 && square < sprites->n_squares && sprites->is_filled[square];
}

/* The square of the user's sheet that a sprite shows, or WW_NONE. */
static int
find_square (const WwSprites *sprites, int sprite)
{
  if (sprite >= WW_SPRITE_PLAIN (0) && sprite < WW_SPRITE_SQUARE (0))
    sprite = ww_sprites_find_own (sprites, sprite - WW_SPRITE_PLAIN (0));
  return has_square (sprites, sprite - WW_SPRITE_SQUARE (0)) ? sprite - WW_SPRITE_SQUARE (0)
                                                             : WW_NONE;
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
      pixels[i] = UNEXPLORED;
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

static guint32 *
make_sprite (const WwSprites *sprites, int sprite)
{
  guint32 *pixels = g_new0 (guint32, ALL_SIZES), *larger = pixels;
  int edge = sprite - WW_SPRITE_EDGE (0, 0);

  if (find_square (sprites, sprite) != WW_NONE)
    lay_over ((Square){ pixels, SIDE, SIDE }, get_square (sprites, find_square (sprites, sprite)));
  else if (sprite >= WW_SPRITE_SQUARE (0))
    return pixels;
  else if (sprite >= WW_SPRITE_PLAIN (WW_NONE))
    make_plain (pixels, sprite - WW_SPRITE_PLAIN (0));
  else if (edge >= 0)
    make_edge (pixels, edge / 256, edge % 256);
  else
    add_frame (pixels, (sprite - 1) / WW_MOST_FRAMES, (sprite - 1) % WW_MOST_FRAMES);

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

/* A square that is wholly clear leaves its terrain to our art. */
int
ww_sprites_find_own (const WwSprites *sprites, int id)
{
  int square =
      sprites->rules != NULL && id >= 0 ? ww_rules_find_square (sprites->rules, id) : WW_NONE;

  return has_square (sprites, square) ? WW_SPRITE_SQUARE (square) : 0;
}

int
ww_sprites_find_decoration (const WwSprites *sprites, int value)
{
  if (value < WW_MAX_SQUARES)
    return has_square (sprites, value) ? WW_SPRITE_SQUARE (value) : 0;
  return ww_terrain_can_decorate (value - WW_MAX_SQUARES)
             ? WW_SPRITE_FRAME (recipes[value - WW_MAX_SQUARES].object, 0)
             : 0;
}

const WwWangSet *
ww_sprites_get_edges (const WwSprites *sprites)
{
  return sprites->edges;
}

static gboolean
is_filled (Square square)
{
  for (int y = 0; y < square.side; y++)
    for (int x = 0; x < square.side; x++)
      if (square.pixels[(gsize) y * square.stride + x] != 0)
        return TRUE;
  return FALSE;
}

static gboolean
have_same_art (const WwRules *a, const WwRules *b)
{
  const WwTable *tables[] = { a->terrains, b->terrains };

  if (a->image != b->image || !ww_record_equal (a->sheet, b->sheet))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (int row = 0; row < ww_table_count (tables[i]); row++)
      if (ww_rules_find_square (a, ww_table_id_at (tables[i], row)) !=
          ww_rules_find_square (b, ww_table_id_at (tables[i], row)))
        return FALSE;
  return TRUE;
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
  if (previous != NULL && previous->rules != NULL && have_same_art (previous->rules, rules))
    return g_atomic_rc_box_acquire (previous);

  WwSprites *sprites = g_atomic_rc_box_new0 (WwSprites);

  sprites->rules = ww_rules_ref (rules);
  sprites->n_squares = ww_rules_count_squares (rules);
  sprites->is_filled = g_new0 (guint8, sprites->n_squares + 1);
  for (int square = 0; square < sprites->n_squares; square++)
    sprites->is_filled[square] = (guint8) is_filled (get_square (sprites, square));
  sprites->edges = rules->sheet->edges != NULL ? ww_wang_set_new (rules->sheet) : NULL;
  return sprites;
}

static void
sprites_clear (gpointer data)
{
  WwSprites *sprites = data;

  for (int i = 0; i < WW_N_SPRITES; i++)
    g_free (sprites->made[i]);
  g_free (sprites->is_filled);
  g_clear_pointer (&sprites->edges, ww_wang_set_free);
  g_clear_pointer (&sprites->rules, ww_rules_unref);
}

void
ww_sprites_unref (WwSprites *sprites)
{
  g_atomic_rc_box_release_full (sprites, sprites_clear);
}

WwImage *
ww_sprites_lay_out (WwSprites *sprites, const int *each, int count, int columns, int side)
{
  WwImage *image = ww_image_new (columns * side, (count + columns - 1) / columns * side);

  for (int i = 0; i < count; i++) {
    Square to = { image->pixels + ((gsize) i / columns * image->width + i % columns) * side,
                  image->width, side };

    if (find_square (sprites, each[i]) != WW_NONE)
      lay_over (to, get_square (sprites, find_square (sprites, each[i])));
    else if (each[i] != 0)
      lay_over (to, (Square){ (guint32 *) ww_sprites_get (sprites, each[i], SIDE), SIDE, SIDE });
  }
  return image;
}

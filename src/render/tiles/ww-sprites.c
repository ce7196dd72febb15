#include "render/tiles/ww-sprites.h"

#define SIDE WW_SPRITE_SIDE
#define AREA ((gsize) SIDE * SIDE)
#define ALL_SIZES (AREA * 4 / 3) /* pixels of a sprite and its halvings */

struct WwSprites {
  WwRules *rules;    /* NULL unless they have a sheet */
  guint8 *is_filled; /* by square */
  int n_squares;
  WwWangSet *edges;
  guint32 *made[WW_N_SPRITES];
};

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

static guint32 *
make_sprite (const WwSprites *sprites, int sprite)
{
  guint32 *pixels = g_new0 (guint32, ALL_SIZES), *larger = pixels;

  if (find_square (sprites, sprite) != WW_NONE)
    lay_over ((Square){ pixels, SIDE, SIDE }, get_square (sprites, find_square (sprites, sprite)));
  else if (sprite >= WW_SPRITE_SQUARE (0))
    return pixels;
  else
    ww_tile_art_draw (sprite, pixels);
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
             ? WW_SPRITE_FRAME (ww_terrain_get_recipe (value - WW_MAX_SQUARES).object, 0)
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

/* Tiled paints the corners of tiles, and we paint the tiles themselves. With a set of corners, the
 * rarer of two colours therefore takes the corners between them, and its edge lies on the tiles
 * around it. A set that has sides too can join tiles of one terrain, and its edge lies within. */
#include "render/tiles/ww-wang-set.h"

#define N_COLORS 256
#define OWN_COLOR_BONUS 8 /* more than all parts of a tile together */

struct WwWangSet {
  GBytes *bytes;
  const WwWangTile *tiles;
  int n_tiles;
  gboolean is_used[2];  /* the sides, and the corners */
  int counts[N_COLORS]; /* of the tiles that have each colour */
  guint8 colors[WW_MAX_SQUARES];
};

/* The first part of a tile that the set uses, and how far it is to the next. */
static int
get_first (const WwWangSet *set)
{
  return set->is_used[0] ? 0 : 1;
}

static int
get_step (const WwWangSet *set)
{
  return set->is_used[0] && set->is_used[1] ? 1 : 2;
}

static gboolean
is_all (const WwWangSet *set, const guint8 *colors, int color)
{
  for (int part = get_first (set); part < 8; part += get_step (set))
    if (colors[part] != color)
      return FALSE;
  return TRUE;
}

static gboolean
has_color (const WwWangSet *set, const guint8 *colors, int color)
{
  for (int part = get_first (set); part < 8; part += get_step (set))
    if (colors[part] == color)
      return TRUE;
  return FALSE;
}

WwWangSet *
ww_wang_set_new (const WwTileSheet *sheet)
{
  g_return_val_if_fail (sheet != NULL && sheet->edges != NULL, NULL);

  WwWangSet *set = g_new0 (WwWangSet, 1);

  set->bytes = g_bytes_ref (sheet->edges);
  set->tiles = ww_tile_sheet_get_edges (sheet, &set->n_tiles);
  for (int i = 0; i < set->n_tiles; i++) {
    const guint8 *colors = set->tiles[i].colors;

    for (int part = 0; part < 8; part++) {
      set->is_used[part % 2] |= colors[part] != 0;
      set->counts[colors[part]] += memchr (colors, colors[part], part) == NULL;
    }
  }
  for (int i = 0; i < set->n_tiles; i++) {
    const WwWangTile *tile = &set->tiles[i];

    if (ww_wang_tile_get_square (tile) < WW_MAX_SQUARES &&
        is_all (set, tile->colors, tile->colors[get_first (set)]))
      set->colors[ww_wang_tile_get_square (tile)] = tile->colors[get_first (set)];
  }
  set->counts[0] = G_MAXINT;
  return set;
}

void
ww_wang_set_free (WwWangSet *set)
{
  g_bytes_unref (set->bytes);
  g_free (set);
}

int
ww_wang_set_get_color (const WwWangSet *set, int square)
{
  return square >= 0 && square < WW_MAX_SQUARES ? set->colors[square] : 0;
}

gboolean
ww_wang_set_has_inner_edges (const WwWangSet *set)
{
  return set->is_used[0];
}

static gboolean
is_rarer (const WwWangSet *set, int a, int b)
{
  return set->counts[a] != set->counts[b] ? set->counts[a] < set->counts[b] : a > b;
}

/* A side is shared with one neighbour, and a corner with three. */
static int
find_color (const WwWangSet *set, int own, const guint8 *around, int part)
{
  int color = own;

  for (int i = part - part % 2; i <= part + part % 2; i++)
    if (is_rarer (set, around[i % 8], color) != set->is_used[0] && around[i % 8] != color)
      color = around[i % 8];
  return color;
}

static int
rate (const WwWangSet *set, const WwWangTile *tile, const guint8 *wanted, int own)
{
  int score = set->is_used[0] && memchr (tile->colors, own, 8) != NULL ? OWN_COLOR_BONUS : 0;

  for (int part = get_first (set); part < 8; part += get_step (set)) {
    /* A tile that is no part of the set gets only an edge that fits it exactly. */
    if (own == 0 && tile->colors[part] != wanted[part])
      return 0;
    score += tile->colors[part] == wanted[part];
  }
  return score;
}

int
ww_wang_set_find_square (const WwWangSet *set, int own, const guint8 around[8], guint variant)
{
  guint8 wanted[8];
  int best = 0, n_best = 0;

  for (int part = 0; part < 8; part++)
    wanted[part] = (guint8) find_color (set, own, around, part);
  /* A tile whose corners all went to another colour would not show what it is. One that is no part
   * of the set can take only an edge that leaves some of it clear. */
  if (is_all (set, wanted, own) || (!set->is_used[0] && is_all (set, wanted, wanted[1])) ||
      (own == 0 && !has_color (set, wanted, 0)))
    return WW_NONE;
  for (int i = 0; i < set->n_tiles; i++) {
    int score = rate (set, &set->tiles[i], wanted, own);

    n_best = score > best ? 1 : n_best + (score == best);
    best = MAX (best, score);
  }
  for (int i = 0, left = best > 0 ? (int) (variant % n_best) : -1; left >= 0; i++)
    if (rate (set, &set->tiles[i], wanted, own) == best && left-- == 0)
      return ww_wang_tile_get_square (&set->tiles[i]);
  return WW_NONE;
}

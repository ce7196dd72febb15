#include "model/ww-tiles.h"

#define SLAB_AREA (WW_SLAB_SIDE * WW_SLAB_SIDE)
#define SLAB_BYTES ((gsize) SLAB_AREA * sizeof (int))

const WwTile ww_tile_steps[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

static WwTiles *
allocate (int columns, int rows)
{
  WwTiles *tiles = g_atomic_rc_box_new0 (WwTiles);

  tiles->columns = columns;
  tiles->rows = rows;
  tiles->slab_columns = (columns - 1) / WW_SLAB_SIDE + 1;
  tiles->n_slabs = tiles->slab_columns * ((rows - 1) / WW_SLAB_SIDE + 1);
  return tiles;
}

/* Returns the slabs of the new layer, for the caller to set. */
static int **
add_layer (WwTiles *tiles)
{
  gsize first = (gsize) tiles->n_layers++ * tiles->n_slabs;

  tiles->slabs = g_renew (int *, tiles->slabs, first + tiles->n_slabs);
  tiles->unshared = g_renew (guint8, tiles->unshared, first + tiles->n_slabs);
  memset (tiles->unshared + first, FALSE, tiles->n_slabs);
  return tiles->slabs + first;
}

static void
add_filled_layer (WwTiles *tiles, int value)
{
  int *slab = g_atomic_rc_box_alloc (SLAB_BYTES), **slabs = add_layer (tiles);

  for (int i = 0; i < SLAB_AREA; i++)
    slab[i] = value;
  for (int i = 0; i < tiles->n_slabs; i++)
    slabs[i] = g_atomic_rc_box_acquire (slab);
  g_atomic_rc_box_release (slab);
}

static void
add_shared_layer (WwTiles *tiles, const WwTiles *from, int layer)
{
  int **slabs = add_layer (tiles);

  for (int i = 0; i < tiles->n_slabs; i++)
    slabs[i] = g_atomic_rc_box_acquire (from->slabs[layer * from->n_slabs + i]);
}

WwTiles *
ww_tiles_new (int columns, int rows, int id)
{
  WwTiles *tiles = allocate (columns, rows);

  add_filled_layer (tiles, id);
  return tiles;
}

WwTiles *
ww_tiles_copy (const WwTiles *tiles)
{
  WwTiles *copy = allocate (tiles->columns, tiles->rows);

  for (int layer = 0; layer < tiles->n_layers; layer++)
    add_shared_layer (copy, tiles, layer);
  return copy;
}

WwTiles *
ww_tiles_get_layer (const WwTiles *tiles, int layer)
{
  WwTiles *alone = allocate (tiles->columns, tiles->rows);

  if (layer < tiles->n_layers)
    add_shared_layer (alone, tiles, layer);
  else
    add_filled_layer (alone, WW_NONE);
  return alone;
}

void
ww_tiles_set_layer (WwTiles *tiles, int layer, const WwTiles *from)
{
  while (tiles->n_layers <= layer)
    add_filled_layer (tiles, WW_NONE);
  for (int i = 0; i < tiles->n_slabs; i++) {
    int index = layer * tiles->n_slabs + i, *old = tiles->slabs[index];

    tiles->slabs[index] = g_atomic_rc_box_acquire (from->slabs[i]);
    tiles->unshared[index] = FALSE;
    g_atomic_rc_box_release (old);
  }
}

WwTiles *
ww_tiles_cut (const WwTiles *tiles, WwTileRect rect, int id)
{
  WwTiles *cut = ww_tiles_new (rect.x1 - rect.x0 + 1, rect.y1 - rect.y0 + 1, id);
  WwTileRect both = ww_tile_rect_intersect (rect, ww_tiles_get_rect (tiles));

  for (int layer = 0; layer < tiles->n_layers; layer++)
    WW_FOR_EACH_TILE (tile, both)
      ww_tiles_set_in (cut, layer, (WwTile){ tile.x - rect.x0, tile.y - rect.y0 },
                       ww_tiles_get_in (tiles, layer, tile));
  return cut;
}

WwTiles *
ww_tiles_ref (const WwTiles *tiles)
{
  return g_atomic_rc_box_acquire ((WwTiles *) tiles);
}

static void
tiles_clear (gpointer data)
{
  WwTiles *tiles = data;

  for (int i = 0; i < tiles->n_layers * tiles->n_slabs; i++)
    g_atomic_rc_box_release (tiles->slabs[i]);
  g_free (tiles->slabs);
  g_free (tiles->unshared);
}

void
ww_tiles_unref (WwTiles *tiles)
{
  g_atomic_rc_box_release_full (tiles, tiles_clear);
}

void
ww_tiles_set_in (WwTiles *tiles, int layer, WwTile tile, int value)
{
  if (!ww_tiles_contain (tiles, tile) || ww_tiles_get_in (tiles, layer, tile) == value)
    return;
  while (tiles->n_layers <= layer)
    add_filled_layer (tiles, WW_NONE);

  int index =
      layer * tiles->n_slabs + tile.y / WW_SLAB_SIDE * tiles->slab_columns + tile.x / WW_SLAB_SIDE;
  int *slab = tiles->slabs[index];

  if (!tiles->unshared[index]) {
    tiles->slabs[index] = g_atomic_rc_box_dup (SLAB_BYTES, slab);
    tiles->unshared[index] = TRUE;
    g_atomic_rc_box_release (slab);
  }
  tiles->slabs[index][tile.y % WW_SLAB_SIDE * WW_SLAB_SIDE + tile.x % WW_SLAB_SIDE] = value;
}

void
ww_tiles_set (WwTiles *tiles, WwTile tile, int id)
{
  ww_tiles_set_in (tiles, WW_TERRAIN_LAYER, tile, id);
}

WwRect
ww_tiles_compare (const WwTiles *a, const WwTiles *b, gsize *bytes)
{
  WwRect differing = WW_RECT_EMPTY;
  int count = MAX (a->n_layers, b->n_layers) * a->n_slabs;
  gsize size = count * sizeof *a->slabs;

  for (int i = 0; i < count; i++) {
    int layer = i / a->n_slabs;
    WwTile corner = { i % a->slab_columns * WW_SLAB_SIDE,
                      i % a->n_slabs / a->slab_columns * WW_SLAB_SIDE };
    WwTileRect slab = { corner.x, corner.y, corner.x + WW_SLAB_SIDE - 1,
                        corner.y + WW_SLAB_SIDE - 1 };

    if (layer < MIN (a->n_layers, b->n_layers) && a->slabs[i] == b->slabs[i])
      continue;
    size += SLAB_BYTES;
    if (ww_rect_encloses (differing, ww_tile_rect_to_map (slab)))
      continue;
    WW_FOR_EACH_TILE (tile, slab)
      if (ww_tiles_get_in (a, layer, tile) != ww_tiles_get_in (b, layer, tile))
        differing = ww_rect_union (differing, ww_tile_rect_to_map (ww_tile_rect_around (tile, 0)));
  }
  if (bytes != NULL)
    *bytes = size;
  return differing;
}

void
ww_tile_line_append (GArray *line, WwTile from, WwTile to)
{
  gint64 across = ABS (to.x - from.x), down = ABS (to.y - from.y);
  WwTile at = from;

  if (line->len == 0 || !ww_tile_equal (g_array_index (line, WwTile, line->len - 1), from))
    g_array_append_val (line, at);
  while (!ww_tile_equal (at, to)) {
    if ((1 + 2 * (gint64) ABS (at.x - from.x)) * down <
        (1 + 2 * (gint64) ABS (at.y - from.y)) * across)
      at.x += to.x > from.x ? 1 : -1;
    else
      at.y += to.y > from.y ? 1 : -1;
    g_array_append_val (line, at);
  }
}

void
ww_tiles_fill (WwTiles *tiles, WwTileRect rect, int id)
{
  rect = ww_tile_rect_intersect (rect, ww_tiles_get_rect (tiles));
  WW_FOR_EACH_TILE (tile, rect)
    ww_tiles_set (tiles, tile, id);
}

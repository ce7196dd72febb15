/* A column's changes are a bit for each cell, and then the exclusive or of both values of each cell
 * that differs. Those are sorted by byte, because their high bytes are mostly zero. */
#include "edit/ww-cell-changes.h"

#include "base/ww-compression.h"
#include "base/ww-files.h"
#include "base/ww-parallel.h"

#define LEAST_ON_DISK (32 << 10) /* bytes; a process may map only so many files */

struct WwCellChanges {
  GBytes *packed[WW_N_COLUMNS]; /* NULL where nothing differs */
  gsize counts[WW_N_COLUMNS];   /* of cells */
};

typedef struct {
  WwCellChanges *changes;
  const WwCells *a, *b;
  int n_cells;
} Packing;

static gsize
measure_bits (int n_cells)
{
  return ((gsize) n_cells + 7) / 8;
}

static void
pack_column (int column, int end, gpointer data)
{
  const Packing *ctx = data;
  const guint8 *a = ctx->a->all[column], *b = ctx->b->all[column];
  g_autoptr (GArray) differing = ww_column_compare (column, a, b, ctx->n_cells);
  const int *cells = (const int *) (gconstpointer) differing->data;
  gsize size = ww_column_item_size (column), count = differing->len;

  if (count == 0)
    return;

  gsize length = measure_bits (ctx->n_cells) + count * size;
  g_autofree guint8 *plain = g_malloc0 (length);
  guint8 *next = plain + measure_bits (ctx->n_cells);

  for (gsize i = 0; i < count; i++) {
    plain[cells[i] / 8] |= 1 << cells[i] % 8;
    for (gsize byte = 0; byte < size; byte++)
      next[byte * count + i] = a[cells[i] * size + byte] ^ b[cells[i] * size + byte];
  }
  ctx->changes->packed[column] = ww_compress (WW_COMPRESSION_ZSTD, plain, length);
  ctx->changes->counts[column] = count;
}

/* Most steps are never undone, so a large one need not take up memory. */
static void
move_to_disk (WwCellChanges *changes)
{
  GByteArray *joined = g_byte_array_new ();

  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if (changes->packed[column] != NULL)
      g_byte_array_append (joined, g_bytes_get_data (changes->packed[column], NULL),
                           g_bytes_get_size (changes->packed[column]));

  g_autoptr (GBytes) all = g_byte_array_free_to_bytes (joined);
  g_autoptr (GBytes) moved =
      g_bytes_get_size (all) >= LEAST_ON_DISK ? ww_bytes_copy_to_disk (all) : NULL;
  gsize start = 0;

  for (WwColumn column = 0; moved != NULL && column < WW_N_COLUMNS; column++) {
    g_autoptr (GBytes) old = changes->packed[column];

    if (old == NULL)
      continue;
    changes->packed[column] = g_bytes_new_from_bytes (moved, start, g_bytes_get_size (old));
    start += g_bytes_get_size (old);
  }
}

WwCellChanges *
ww_cell_changes_new (const WwCells *a, const WwCells *b, int n_cells)
{
  g_return_val_if_fail (a != NULL && b != NULL, NULL);

  if (memcmp (a->all, b->all, sizeof a->all) == 0)
    return NULL;

  WwCellChanges *changes = g_new0 (WwCellChanges, 1);

  ww_parallel_for (WW_N_COLUMNS, 1, pack_column, &(Packing){ changes, a, b, n_cells });
  if (ww_cell_changes_get_plain_size (changes) == 0)
    g_clear_pointer (&changes, ww_cell_changes_free);
  else
    move_to_disk (changes);
  return changes;
}

void
ww_cell_changes_free (WwCellChanges *changes)
{
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    g_clear_pointer (&changes->packed[column], g_bytes_unref);
  g_free (changes);
}

static void
apply_column (GBytes *packed, gsize count, WwColumn column, WwTerrain *terrain)
{
  int n_cells = terrain->mesh->n_cells;
  gsize size = ww_column_item_size (column), length = measure_bits (n_cells) + count * size;
  g_autofree guint8 *plain = g_malloc (length);
  const guint8 *next = plain + measure_bits (n_cells);
  guint8 *values = ww_terrain_edit (terrain, column);

  if (!ww_decompress (WW_COMPRESSION_ZSTD, packed, plain, length))
    g_assert_not_reached ();
  for (int cell = 0; cell < n_cells; cell++) {
    if (!(plain[cell / 8] & 1 << cell % 8))
      continue;
    for (gsize byte = 0; byte < size; byte++)
      values[cell * size + byte] ^= next[byte * count];
    next++;
  }
}

void
ww_cell_changes_apply (const WwCellChanges *changes, WwTerrain *terrain)
{
  g_return_if_fail (changes != NULL && terrain != NULL);

  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if (changes->packed[column] != NULL)
      apply_column (changes->packed[column], changes->counts[column], column, terrain);
}

gsize
ww_cell_changes_get_plain_size (const WwCellChanges *changes)
{
  gsize size = 0;

  for (WwColumn column = 0; changes != NULL && column < WW_N_COLUMNS; column++)
    size += changes->counts[column] * (ww_column_item_size (column) + sizeof (int));
  return size;
}

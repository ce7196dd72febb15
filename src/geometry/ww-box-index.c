/* A hierarchical hash grid. Each level has buckets twice as wide as the one before. A box is filed
 * once: on the first level whose buckets are as wide as it is, under its top left corner. */
#include "geometry/ww-box-index.h"

#define N_LEVELS 32
#define NO_ENTRY 0
#define FURTHEST_BUCKET 1e9f

typedef struct {
  WwRect box;
  int value;
  guint next; /* in the same bucket, counted from 1 */
} Entry;

struct WwBoxIndex {
  float bucket_side;
  GArray *entries;
  GHashTable *levels[N_LEVELS]; /* from a bucket to its first entry; NULL while empty */
};

WwBoxIndex *
ww_box_index_new (float bucket_side)
{
  g_return_val_if_fail (bucket_side > 0, NULL);

  WwBoxIndex *index = g_new0 (WwBoxIndex, 1);

  index->bucket_side = bucket_side;
  index->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  return index;
}

void
ww_box_index_free (WwBoxIndex *index)
{
  for (int level = 0; level < N_LEVELS; level++)
    g_clear_pointer (&index->levels[level], g_hash_table_unref);
  g_array_unref (index->entries);
  g_free (index);
}

static int
find_bucket (float at, float side)
{
  return ww_floor (ww_clamp (at / side, -FURTHEST_BUCKET, FURTHEST_BUCKET));
}

/* g_direct_hash() reads only the low half of a key, so the row is mixed into that half. */
static gpointer
key_of (int column, int row)
{
  return GSIZE_TO_POINTER ((gsize) (guint) row << 32 | ((guint) row * 65599 + (guint) column));
}

void
ww_box_index_add (WwBoxIndex *index, WwRect box, int value)
{
  float side = index->bucket_side;
  int level = 0;

  for (; level < N_LEVELS - 1 && side < ww_max (box.x1 - box.x0, box.y1 - box.y0); level++)
    side *= 2;
  if (index->levels[level] == NULL)
    index->levels[level] = g_hash_table_new (NULL, NULL);

  gpointer key = key_of (find_bucket (box.x0, side), find_bucket (box.y0, side));
  Entry entry = { .box = box,
                  .value = value,
                  .next = GPOINTER_TO_UINT (g_hash_table_lookup (index->levels[level], key)) };

  g_array_append_val (index->entries, entry);
  g_hash_table_insert (index->levels[level], key, GUINT_TO_POINTER (index->entries->len));
}

static gboolean
find_in_bucket (const WwBoxIndex *index, gpointer first, WwRect area, WwBoxFunc func, gpointer data)
{
  for (guint next = GPOINTER_TO_UINT (first); next != NO_ENTRY;) {
    const Entry *entry = &g_array_index (index->entries, Entry, next - 1);

    if (ww_rect_overlaps (entry->box, area) &&
        (func == NULL || func (entry->value, entry->box, data)))
      return TRUE;
    next = entry->next;
  }
  return FALSE;
}

static gboolean
find_on_level (const WwBoxIndex *index, GHashTable *buckets, float side, WwRect area,
               WwBoxFunc func, gpointer data)
{
  int left = find_bucket (area.x0, side) - 1, right = find_bucket (area.x1, side);
  int top = find_bucket (area.y0, side) - 1, bottom = find_bucket (area.y1, side);

  /* In a large area most buckets are empty. */
  if ((gint64) (right - left) * (bottom - top) > g_hash_table_size (buckets)) {
    GHashTableIter iter;
    gpointer first;

    g_hash_table_iter_init (&iter, buckets);
    while (g_hash_table_iter_next (&iter, NULL, &first))
      if (find_in_bucket (index, first, area, func, data))
        return TRUE;
    return FALSE;
  }
  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++)
      if (find_in_bucket (index, g_hash_table_lookup (buckets, key_of (column, row)), area, func,
                          data))
        return TRUE;
  return FALSE;
}

gboolean
ww_box_index_find (const WwBoxIndex *index, WwRect area, WwBoxFunc func, gpointer data)
{
  float side = index->bucket_side;

  for (int level = 0; level < N_LEVELS; level++) {
    if (index->levels[level] != NULL &&
        find_on_level (index, index->levels[level], side, area, func, data))
      return TRUE;
    side *= 2;
  }
  return FALSE;
}

static gboolean
append_value (int value, WwRect box, gpointer values)
{
  g_array_append_val (values, value);
  return FALSE;
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE (*(const int *) a, *(const int *) b);
}

GArray *
ww_box_index_list (const WwBoxIndex *index, WwRect area)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (int));

  ww_box_index_find (index, area, append_value, values);
  g_array_sort (values, compare_values);
  return values;
}

#include "model/ww-table.h"

#include "geometry/ww-mesh.h"

WwTable *
ww_table_new (const WwSchema *schema)
{
  WwTable *table = g_atomic_rc_box_new0 (WwTable);

  table->schema = schema;
  table->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_record_unref);
  return table;
}

WwTable *
ww_table_copy (const WwTable *table)
{
  WwTable *copy = ww_table_new (table->schema);

  copy->next_id = table->next_id;
  for (int i = 0; i < ww_table_count (table); i++)
    g_ptr_array_add (copy->rows, ww_record_ref (ww_table_at (table, i)));
  return copy;
}

WwTable *
ww_table_ref (const WwTable *table)
{
  return g_atomic_rc_box_acquire ((WwTable *) table);
}

static void
table_clear (gpointer table)
{
  g_ptr_array_unref (((WwTable *) table)->rows);
}

void
ww_table_unref (WwTable *table)
{
  g_atomic_rc_box_release_full (table, table_clear);
}

/* The first row whose id is not below @id. */
static int
lower_bound (const WwTable *table, int id)
{
  int low = 0, high = ww_table_count (table);

  /* Ids without gaps, which is the usual case, need no search. */
  int guess = high > 0 && id >= 0 ? id - ww_table_id_at (table, 0) : -1;

  if (guess >= 0 && guess < high && ww_table_id_at (table, guess) == id)
    return guess;
  while (low < high) {
    int middle = (low + high) / 2;

    if (ww_table_id_at (table, middle) < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int
ww_table_index (const WwTable *table, int id)
{
  if (id == WW_NONE)
    return WW_NONE;

  int index = lower_bound (table, id);

  return index < ww_table_count (table) && ww_table_id_at (table, index) == id ? index : WW_NONE;
}

gconstpointer
ww_table_find (const WwTable *table, int id)
{
  int index = ww_table_index (table, id);

  return index != WW_NONE ? ww_table_at (table, index) : NULL;
}

const char *
ww_table_name (const WwTable *table, int id)
{
  const WwEntity *entity = ww_table_find (table, id);

  return entity != NULL ? entity->name : NULL;
}

gboolean
ww_table_is_full (const WwTable *table)
{
  return ww_table_count (table) >= WW_MAX_ENTITIES || table->next_id > WW_MAX_ID;
}

gpointer
ww_table_add (WwTable *table)
{
  WwEntity *entity = ww_record_new (table->schema);

  entity->id = table->next_id;
  ww_table_put (table, entity);
  return entity;
}

gpointer
ww_table_edit (WwTable *table, int id)
{
  WwEntity *entity = ww_record_copy (ww_table_find (table, id));

  ww_table_put (table, entity);
  return entity;
}

void
ww_table_put (WwTable *table, gconstpointer entity)
{
  int id = ((const WwEntity *) entity)->id;
  int index = lower_bound (table, id);

  g_assert (id >= 0);
  if (index < ww_table_count (table) && ww_table_id_at (table, index) == id) {
    ww_record_unref (ww_table_at (table, index));
    table->rows->pdata[index] = (gpointer) entity;
  } else {
    g_ptr_array_insert (table->rows, index, (gpointer) entity);
  }
  table->next_id = MAX (table->next_id, id + 1);
}

void
ww_table_remove (WwTable *table, int id)
{
  int index = ww_table_index (table, id);

  if (index != WW_NONE)
    g_ptr_array_remove_index (table->rows, index);
}

void
ww_table_filter (WwTable *table, const guint8 *kept)
{
  gpointer *rows = table->rows->pdata;
  int count = 0;

  for (int row = 0; row < ww_table_count (table); row++) {
    if (kept[row]) {
      gpointer entity = rows[row];

      rows[row] = rows[count];
      rows[count++] = entity;
    }
  }
  g_ptr_array_set_size (table->rows, count);
}

void
ww_table_clear (WwTable *table)
{
  g_ptr_array_set_size (table->rows, 0);
}

/* The entities of one kind on a map, in order of id. Counted by reference, and not to be changed
 * once shared; copies share the entities themselves. */
#pragma once

#include "model/ww-entities.h"

#define WW_MAX_ENTITIES 100000

typedef struct {
  const WwSchema *schema;
  int next_id;
  GPtrArray *rows;
} WwTable;

WwTable *ww_table_new (const WwSchema *schema);
WwTable *ww_table_copy (const WwTable *table);
WwTable *ww_table_ref (const WwTable *table);
void ww_table_unref (WwTable *table);

/* The row of @id, or WW_NONE. */
int ww_table_index (const WwTable *table, int id);
/* Returns NULL if there is no such entity, which includes an @id of WW_NONE. */
gconstpointer ww_table_find (const WwTable *table, int id);
/* NULL if there is no such entity, or it has no name. */
const char *ww_table_name (const WwTable *table, int id);

/* Whether it has as many entities, or has used as many ids, as a file may hold. */
gboolean ww_table_is_full (const WwTable *table);
/* Adds an entity with the next id, for the caller to fill in. */
gpointer ww_table_add (WwTable *table);
/* Replaces an entity with a copy, for the caller to change. */
gpointer ww_table_edit (WwTable *table, int id);
/* Takes @entity, which replaces any with its id. */
void ww_table_put (WwTable *table, gconstpointer entity);
void ww_table_remove (WwTable *table, int id);
/* Removes those whose row is not TRUE in @kept. */
void ww_table_filter (WwTable *table, const guint8 *kept);
/* Removes every entity. Their ids are not used again. */
void ww_table_clear (WwTable *table);

static inline int
ww_table_count (const WwTable *table)
{
  return (int) table->rows->len;
}

static inline gconstpointer
ww_table_at (const WwTable *table, int index)
{
  return g_ptr_array_index (table->rows, index);
}

static inline int
ww_table_id_at (const WwTable *table, int index)
{
  return ((const WwEntity *) ww_table_at (table, index))->id;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTable, ww_table_unref)

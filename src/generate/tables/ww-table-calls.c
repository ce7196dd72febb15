/* Checks how tables call each other. A table may call itself, as long as some row leads out. */
#include "generate/tables/ww-random-tables-private.h"

#include <glib/gi18n.h>

typedef struct {
  const WwRandomTables *tables;
  GHashTable *ending; /* the set of the tables from which a roll is known to come to an end */
} Check;

static const WwRandomTable *
find_callee (const WwRandomTables *tables, const WwRowPiece *piece)
{
  if (piece->kind == WW_PIECE_CALL || piece->kind == WW_PIECE_RECALL)
    return ww_random_tables_find (tables, piece->text);
  return piece->choice;
}

static gboolean
check_names (const WwRandomTables *tables, GError **error)
{
  for (guint i = 0; i < tables->rows->len; i++) {
    const WwRandomRow *row = tables->rows->pdata[i];

    for (guint k = 0; k < row->pieces->len; k++) {
      const WwRowPiece *piece = &g_array_index (row->pieces, WwRowPiece, k);

      if ((piece->kind == WW_PIECE_CALL || piece->kind == WW_PIECE_RECALL) &&
          find_callee (tables, piece) == NULL)
        return ww_fail_in_table (error, row->table, row->line, _ ("there is no table “%s”"),
                                 piece->text);
    }
  }
  return TRUE;
}

/* The first table that @row calls and that is not known to end, or NULL. */
static const WwRandomTable *
find_unending_call (const Check *check, const WwRandomRow *row)
{
  for (guint i = 0; i < row->pieces->len; i++) {
    const WwRandomTable *callee =
        find_callee (check->tables, &g_array_index (row->pieces, WwRowPiece, i));

    if (callee != NULL && !g_hash_table_contains (check->ending, callee))
      return callee;
  }
  return NULL;
}

static gboolean
has_way_out (const Check *check, const WwRandomTable *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    if (find_unending_call (check, table->rows->pdata[i]) == NULL)
      return TRUE;
  return FALSE;
}

/* Finds the tables that end one call deeper than those found so far. FALSE if there are none. */
static gboolean
deepen (const Check *check)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (const WwRandomTables *set = check->tables; set != NULL; set = set->base)
    for (guint i = 0; i < set->tables->len; i++)
      if (!g_hash_table_contains (check->ending, set->tables->pdata[i]) &&
          has_way_out (check, set->tables->pdata[i]))
        g_ptr_array_add (found, set->tables->pdata[i]);
  for (guint i = 0; i < found->len; i++)
    g_hash_table_add (check->ending, found->pdata[i]);
  return found->len > 0;
}

static gboolean
is_own (const Check *check, const WwRandomTable *table)
{
  return table->name != NULL && g_hash_table_lookup (check->tables->by_name, table->name) == table;
}

static const WwRandomTable *
follow (const Check *check, const WwRandomTable *table)
{
  return find_unending_call (check, table->rows->pdata[table->rows->len - 1]);
}

/* Follows the calls from @start. If they come round, it blames a table of the circle, and one that
 * the user can change. */
static gboolean
blame (const Check *check, const WwRandomTable *start, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  const WwRandomTable *table = start;

  while (table != NULL && g_hash_table_add (seen, (gpointer) table))
    table = follow (check, table);
  for (guint i = 0; table != NULL && !is_own (check, table) && i < g_hash_table_size (seen); i++)
    table = follow (check, table);
  if (table == NULL || !is_own (check, table))
    return ww_fail_in_table (error, start->name, start->line,
                             _ ("tables may roll on one another at most %d levels deep"),
                             WW_MAX_CALL_DEPTH);

  const WwRandomRow *row = table->rows->pdata[table->rows->len - 1];
  const WwRandomTable *next = follow (check, table);

  while (next->name == NULL)
    next = follow (check, next);
  if (next == table)
    return ww_fail_in_table (error, table->name, row->line, _ ("it rolls on itself endlessly"));
  return ww_fail_in_table (error, table->name, row->line,
                           _ ("it rolls on itself endlessly, through the table “%s”"), next->name);
}

gboolean
ww_random_tables_check_calls (const WwRandomTables *tables, GError **error)
{
  g_autoptr (GHashTable) ending = g_hash_table_new (NULL, NULL);
  Check check = { .tables = tables, .ending = ending };

  if (!check_names (tables, error))
    return FALSE;
  for (int depth = 0; depth <= WW_MAX_CALL_DEPTH; depth++)
    if (!deepen (&check))
      break;
  for (guint i = 0; i < tables->tables->len; i++)
    if (is_own (&check, tables->tables->pdata[i]) &&
        !g_hash_table_contains (ending, tables->tables->pdata[i]))
      return blame (&check, tables->tables->pdata[i], error);
  return TRUE;
}

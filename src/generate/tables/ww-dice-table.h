/* A random table as it is printed, to be rolled on with real dice. */
#pragma once

#include "generate/tables/ww-random-tables.h"
#include "generate/tables/ww-template.h"

typedef struct {
  gint64 low, high; /* the results of the dice that give it */
  char *text;
} WwDiceRow;

typedef struct {
  char *dice;       /* such as "d12" or "2d6" */
  GArray *rows;     /* WwDiceRow, which cover every result */
  GPtrArray *calls; /* the names of the tables that its rows send the reader to */
} WwDiceTable;

/* NULL if there is no such table. @get_fact is called without data. Rows that were numbered keep
 * their numbers. Others get the smallest common die that can give their weights. */
WwDiceTable *ww_dice_table_new (const WwRandomTables *tables, const char *name,
                                WwFactFunc get_fact);
void ww_dice_table_free (WwDiceTable *table);

/* Such as "3" or "4–6". The caller frees it. */
char *ww_dice_row_format_results (const WwDiceRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwDiceTable, ww_dice_table_free)

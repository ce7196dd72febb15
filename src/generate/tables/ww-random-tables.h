/* Random tables: weighted rows of text, which may call other tables. docs/stocking.md has their
 * syntax. A set never changes once it is read, and any thread may roll on it. */
#pragma once

#include <glib.h>

#define WW_MAX_TABLES_SIZE ((gsize) 4 * 1024 * 1024) /* bytes */
#define WW_MAX_CALL_DEPTH 32

typedef struct WwRandomTables WwRandomTables;

/* The words that rows may use between braces. They mean something only to whoever rolls. */
typedef struct {
  gboolean (*is_fact) (const char *word);      /* {word} */
  gboolean (*is_condition) (const char *word); /* {if word} and {unless word} */
  gboolean (*is_symbol) (const char *word);    /* {symbol word} */
} WwVocabulary;

/* The domain of the faults in a text, each of which has a line. */
#define WW_TABLE_ERROR (ww_table_error_quark ())

GQuark ww_table_error_quark (void);
/* Counted from 1; or 0 for an error of another domain. */
int ww_table_error_get_line (const GError *error);

/* FALSE, with WW_ERROR_LIMIT, if a text of so many bytes is too long. */
gboolean ww_random_tables_check_size (gsize size, GError **error);
/* Reads @text, which must be UTF-8. Its tables may call, replace and add to those of @base, which
 * may be NULL. An error names the table, the line and the cause. */
WwRandomTables *ww_random_tables_new (const char *text, const WwRandomTables *base,
                                      const WwVocabulary *vocabulary, GError **error);
WwRandomTables *ww_random_tables_ref (const WwRandomTables *tables);
void ww_random_tables_unref (WwRandomTables *tables);

/* The names of its own tables, without those of its base, in their order. They last as long as it
 * does, and end with NULL. */
const char *const *ww_random_tables_get_names (const WwRandomTables *tables);
/* Whether it or its base has a table of that name, which is in lower case. */
gboolean ww_random_tables_has (const WwRandomTables *tables, const char *name);
/* The lines on which one of its own tables begins and ends, counted from 1. */
gboolean ww_random_tables_find_lines (const WwRandomTables *tables, const char *name, int *first,
                                      int *last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRandomTables, ww_random_tables_unref)

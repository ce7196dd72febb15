/* Divides a text into tables, and those into rows. */
#include "generate/tables/ww-random-tables-private.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-text.h"

#define LONGEST_NAME 100 /* bytes */

typedef struct {
  WwRandomTables *tables;
  WwRandomTable *table; /* the one being read, or NULL before the first */
  GArray *sources;      /* its WwRowSource so far */
} Reader;

typedef struct {
  int line;
} WwTableErrorPrivate;

static void
ww_table_error_private_init (WwTableErrorPrivate *details)
{
  details->line = 0;
}

static void
ww_table_error_private_copy (const WwTableErrorPrivate *from, WwTableErrorPrivate *to)
{
  *to = *from;
}

static void
ww_table_error_private_clear (WwTableErrorPrivate *details)
{
}

G_DEFINE_EXTENDED_ERROR (WwTableError, ww_table_error)

int
ww_table_error_get_line (const GError *error)
{
  g_return_val_if_fail (error != NULL, 0);

  return error->domain == WW_TABLE_ERROR ? ww_table_error_get_private (error)->line : 0;
}

gboolean
ww_fail_in_table (GError **error, const char *table, int line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *cause = g_strdup_vprintf (format, arguments);

  va_end (arguments);

  g_autofree char *message = NULL;

  if (table != NULL)
    /* Translators: the name of a table, a line of the text that holds it, and what is wrong. */
    message = g_strdup_printf (_ ("Table “%s”, line %d: %s"), table, line, cause);
  else
    message = g_strdup_printf (_ ("Line %d: %s"), line, cause);

  g_autofree char *printable = ww_text_printable (message);
  GError *failure = g_error_new_literal (WW_TABLE_ERROR, 0, printable);

  ww_table_error_get_private (failure)->line = line;
  g_propagate_error (error, failure);
  return FALSE;
}

static void
table_free (gpointer data)
{
  WwRandomTable *table = data;

  g_ptr_array_unref (table->rows);
  g_free (table->name);
  g_free (table);
}

WwRandomTable *
ww_random_tables_add (WwRandomTables *tables, const char *name, int line)
{
  WwRandomTable *table = g_new (WwRandomTable, 1);

  *table = (WwRandomTable){
    .name = g_strdup (name), .line = line, .last_line = line, .rows = g_ptr_array_new ()
  };
  g_ptr_array_add (tables->tables, table);
  if (name != NULL) {
    g_hash_table_insert (tables->by_name, table->name, table);
    g_ptr_array_add (tables->names, table->name);
  }
  return table;
}

const WwRandomTable *
ww_random_tables_find (const WwRandomTables *tables, const char *name)
{
  const WwRandomTable *table = NULL;

  for (; tables != NULL && table == NULL; tables = tables->base)
    table = g_hash_table_lookup (tables->by_name, name);
  return table;
}

static gboolean
end_table (Reader *reader, GError **error)
{
  WwRandomTable *table = reader->table;

  if (table == NULL)
    return TRUE;
  if (reader->sources->len == 0)
    return ww_fail_in_table (error, table->name, table->line, _ ("it has no rows"));

  const WwRowSource *misweighed = ww_weigh_rows (reader->sources);

  if (misweighed != NULL)
    return ww_fail_in_table (
        error, table->name, misweighed->line,
        _ ("a weight must be from 1 to %d, and a range must go from low to high"), WW_MAX_WEIGHT);
  for (guint i = 0; i < reader->sources->len; i++) {
    const WwRowSource *source = &g_array_index (reader->sources, WwRowSource, i);

    /* The cells of a spreadsheet's row are its parts. */
    g_strdelimit (source->text->str, "\t", '|');
    if (!ww_random_table_add_row (reader->tables, table, source, error))
      return FALSE;
  }
  g_array_set_size (reader->sources, 0);
  return TRUE;
}

static gboolean
begin_table (Reader *reader, const char *heading, int line, GError **error)
{
  const char *start = heading + strspn (heading, "# \t");
  gboolean extends = *start == '+';
  g_autofree char *name = ww_text_loosen (extends ? start + 1 : start);
  const WwRandomTable *twin = g_hash_table_lookup (reader->tables->by_name, name);
  const WwRandomTable *inherited = ww_random_tables_find (reader->tables->base, name);

  if (*name == '\0' || strlen (name) > LONGEST_NAME || strpbrk (name, "[]{}|\\") != NULL)
    return ww_fail_in_table (
        error, NULL, line, _ ("a table needs a short name after its #, with no brackets or bars"));
  if (twin != NULL)
    return ww_fail_in_table (error, name, line, _ ("there is a table of that name on line %d"),
                             twin->line);
  if (extends && inherited == NULL)
    return ww_fail_in_table (error, name, line,
                             _ ("there is no built-in table of that name to add to"));
  reader->table = ww_random_tables_add (reader->tables, name, line);
  if (extends)
    g_ptr_array_extend (reader->table->rows, inherited->rows, NULL, NULL);
  return TRUE;
}

/* A row of a table in Markdown has a bar at either end. The line of dashes under its heading takes
 * that heading away. Returns what is left of @text. */
static char *
strip_markdown (Reader *reader, char *text)
{
  gsize length = strlen (text);

  if (length < 2 || text[0] != '|' || text[length - 1] != '|')
    return text;
  if (strchr (text, '-') != NULL && strspn (text, "|-: ") == length) {
    if (reader->sources->len == 1)
      g_array_set_size (reader->sources, 0);
    return text + length;
  }
  text[length - 1] = '\0';
  text = g_strstrip (text + 1);

  char *after_number = text + strspn (text, "0123456789-– ");

  if (after_number > text && *after_number == '|')
    *after_number = '\t';
  return text;
}

static gboolean
read_line (Reader *reader, char *whole, int line, GError **error)
{
  const char *text = strip_markdown (reader, g_strstrip (whole));
  GArray *sources = reader->sources;

  if (*text == '\0' || g_str_has_prefix (text, "//"))
    return TRUE;
  if (*text == '#')
    return end_table (reader, error) && begin_table (reader, text, line, error);
  if (reader->table == NULL)
    return ww_fail_in_table (
        error, NULL, line, _ ("this row is in no table; put a line such as “# weather” above it"));
  if (*text == '|' && sources->len > 0)
    g_string_append (g_array_index (sources, WwRowSource, sources->len - 1).text, text);
  else
    g_array_append_vals (sources, &(WwRowSource){ .line = line, .text = g_string_new (text) }, 1);
  reader->table->last_line = line;
  return TRUE;
}

static void
source_clear (gpointer source)
{
  g_string_free (((WwRowSource *) source)->text, TRUE);
}

static gboolean
read_lines (WwRandomTables *tables, const char *text, GError **error)
{
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (WwRowSource));
  Reader reader = { .tables = tables, .sources = sources };

  g_array_set_clear_func (sources, source_clear);
  for (int line = 1; *text != '\0'; line++) {
    gsize length = strcspn (text, "\r\n");
    g_autoptr (GString) copy = g_string_new_len (text, (gssize) length);

    /* What is pasted from a web page has no-break spaces. */
    g_string_replace (copy, "\u00a0", " ", 0);
    if (!read_line (&reader, copy->str, line, error))
      return FALSE;
    text += length;
    text += *text == '\r';
    text += *text == '\n';
  }
  return end_table (&reader, error);
}

gboolean
ww_random_tables_check_size (gsize size, GError **error)
{
  return size <= WW_MAX_TABLES_SIZE ||
         ww_fail (error, WW_ERROR_LIMIT, _ ("A set of tables may be 4 MiB at most"));
}

WwRandomTables *
ww_random_tables_new (const char *text, const WwRandomTables *base, const WwVocabulary *vocabulary,
                      GError **error)
{
  g_return_val_if_fail (text != NULL && vocabulary != NULL, NULL);

  if (!ww_random_tables_check_size (strlen (text), error))
    return NULL;

  g_autoptr (WwRandomTables) tables = g_atomic_rc_box_new (WwRandomTables);

  *tables = (WwRandomTables){ .base = base != NULL ? ww_random_tables_ref (base) : NULL,
                              .vocabulary = vocabulary,
                              .by_name = g_hash_table_new (g_str_hash, g_str_equal),
                              .names = g_ptr_array_new_null_terminated (1, NULL, TRUE),
                              .tables = g_ptr_array_new_with_free_func (table_free),
                              .rows = g_ptr_array_new_with_free_func (ww_random_row_free) };
  if (!read_lines (tables, text, error) || !ww_random_tables_check_calls (tables, error))
    return NULL;
  return g_steal_pointer (&tables);
}

WwRandomTables *
ww_random_tables_ref (const WwRandomTables *tables)
{
  return g_atomic_rc_box_acquire ((WwRandomTables *) tables);
}

static void
tables_clear (gpointer data)
{
  WwRandomTables *tables = data;

  g_hash_table_unref (tables->by_name);
  g_ptr_array_unref (tables->names);
  g_ptr_array_unref (tables->tables);
  g_ptr_array_unref (tables->rows);
  g_clear_pointer (&tables->base, ww_random_tables_unref);
}

void
ww_random_tables_unref (WwRandomTables *tables)
{
  g_atomic_rc_box_release_full (tables, tables_clear);
}

const char *const *
ww_random_tables_get_names (const WwRandomTables *tables)
{
  g_return_val_if_fail (tables != NULL, NULL);

  return (const char *const *) tables->names->pdata;
}

gboolean
ww_random_tables_has (const WwRandomTables *tables, const char *name)
{
  g_return_val_if_fail (tables != NULL && name != NULL, FALSE);

  return ww_random_tables_find (tables, name) != NULL;
}

gboolean
ww_random_tables_find_lines (const WwRandomTables *tables, const char *name, int *first, int *last)
{
  g_return_val_if_fail (tables != NULL && name != NULL && first != NULL && last != NULL, FALSE);

  const WwRandomTable *table = g_hash_table_lookup (tables->by_name, name);

  if (table == NULL)
    return FALSE;
  *first = table->line;
  *last = table->last_line;
  return TRUE;
}

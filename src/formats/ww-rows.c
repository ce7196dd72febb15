#include "formats/ww-rows.h"

#include "formats/json/ww-json-writer.h"

#define FLUSH_SIZE 65536

typedef struct {
  const char *const *columns;
  WwJsonWriter *writer; /* whose text also collects the CSV */
  WwSinkFunc sink;
  gpointer data;
} Rows;

static void
flush (const Rows *rows, gsize at_least)
{
  GString *text = rows->writer->text;

  if (text->len >= at_least) {
    rows->sink (text->str, text->len, rows->data);
    g_string_truncate (text, 0);
  }
}

static void
write_json_value (WwJsonWriter *writer, const WwValue *value)
{
  switch (value->type) {
  case WW_VALUE_NULL:
  case WW_VALUE_TEXT:
    ww_json_write_text (writer, value->type == WW_VALUE_TEXT ? value->text : NULL);
    break;
  case WW_VALUE_BOOL:
    ww_json_write_bool (writer, value->integer != 0);
    break;
  case WW_VALUE_INT:
    ww_json_write_int (writer, value->integer);
    break;
  case WW_VALUE_FLOAT:
    ww_json_write_float (writer, (float) value->real);
    break;
  case WW_VALUE_DOUBLE:
    ww_json_write_double (writer, value->real);
    break;
  case WW_VALUE_INTS:
    ww_json_begin_array (writer, WW_JSON_INLINE);
    for (int i = 0; i < value->count; i++)
      ww_json_write_int (writer, value->ints[i]);
    ww_json_end (writer);
    break;
  case WW_VALUE_POINTS:
    ww_json_write_points (writer, value->points, value->count);
    break;
  }
}

static void
write_json_row (const WwValue *row, gpointer data)
{
  const Rows *rows = data;

  ww_json_begin_object (rows->writer, WW_JSON_INLINE);
  for (int i = 0; rows->columns[i] != NULL; i++)
    write_json_value (ww_json_write_key (rows->writer, rows->columns[i]), &row[i]);
  ww_json_end (rows->writer);
  flush (rows, FLUSH_SIZE);
}

static void
append_csv_text (GString *out, const char *text)
{
  g_autofree char *printable = ww_text_printable (text);
  gboolean quoted = strpbrk (printable, ",;\"\n") != NULL;

  if (quoted)
    g_string_append_c (out, '"');
  /* A spreadsheet would run it as a formula. */
  if (*printable != '\0' && strchr ("=+-@\t", *printable) != NULL)
    g_string_append_c (out, '\'');
  for (const char *c = printable; *c != '\0'; c++) {
    if (*c == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, *c);
  }
  if (quoted)
    g_string_append_c (out, '"');
}

/* Numbers and lists are spelt as in JSON. */
static void
write_csv_row (const WwValue *row, gpointer data)
{
  const Rows *rows = data;
  GString *out = rows->writer->text;

  for (int i = 0; rows->columns[i] != NULL; i++) {
    const char *quote = row[i].type >= WW_VALUE_INTS ? "\"" : "";

    g_string_append (out, i > 0 ? "," : "");
    g_string_append (out, quote);
    if (row[i].type == WW_VALUE_TEXT)
      append_csv_text (out, row[i].text);
    else if (row[i].type != WW_VALUE_NULL)
      write_json_value (rows->writer, &row[i]);
    g_string_append (out, quote);
  }
  g_string_append_c (out, '\n');
  flush (rows, FLUSH_SIZE);
}

/* Returns the function that writes each row. */
static WwRowFunc
begin_rows (const Rows *rows, gboolean as_json)
{
  g_autofree char *header = g_strjoinv (",", (char **) rows->columns);

  if (as_json)
    ww_json_begin_array (rows->writer, WW_JSON_LINES);
  else
    g_string_append_printf (rows->writer->text, "%s\n", header);
  return as_json ? write_json_row : write_csv_row;
}

static void
end_rows (const Rows *rows, gboolean as_json)
{
  if (as_json) {
    ww_json_end (rows->writer);
    g_string_append_c (rows->writer->text, '\n');
  }
  flush (rows, 0);
}

gboolean
ww_rows_write (const WwListing *listing, const WwSnapshot *snapshot, gboolean as_json,
               WwSinkFunc sink, gpointer data, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, FALSE);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  Rows rows = { .columns = listing->columns, .writer = writer, .sink = sink, .data = data };
  WwRowFunc write_row = begin_rows (&rows, as_json);

  if (listing->list_whole != NULL)
    listing->list_whole (snapshot, write_row, &rows);
  for (int i = 0; listing->list != NULL && i < ww_snapshot_count (snapshot); i++)
    if (!listing->list (ww_snapshot_at (snapshot, i), write_row, &rows, error))
      return FALSE;
  end_rows (&rows, as_json);
  return TRUE;
}

gboolean
ww_rows_write_key (const WwMap *map, WwKeyFlags flags, gboolean as_json, WwSinkFunc sink,
                   gpointer data, GError **error)
{
  g_return_val_if_fail (map != NULL, FALSE);

  const WwListing *listing = &ww_listings[ww_choices_find (&ww_listing_choices, "grid")];
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  Rows rows = { .columns = listing->columns, .writer = writer, .sink = sink, .data = data };

  if (!ww_list_key (map, flags, begin_rows (&rows, as_json), &rows, error))
    return FALSE;
  end_rows (&rows, as_json);
  return TRUE;
}

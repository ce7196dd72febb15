#include "formats/common/ww-record-json.h"

#include <glib/gi18n.h>

#include "geometry/ww-mesh.h"

WwPoint
ww_json_point (const WwJson *json, double min, double max)
{
  WwPoint point = { 0, 0 };

  if (ww_json_array (json, WW_REQUIRED, G_MAXINT) != 2)
    ww_json_complain (json, WW_REQUIRED, _ ("expected a point, as [x, y]"));
  point.x = (float) ww_json_number (WW_NTH (json, 0), WW_REQUIRED, min, max, 0);
  point.y = (float) ww_json_number (WW_NTH (json, 1), WW_REQUIRED, min, max, 0);
  return point;
}

static GBytes *
read_points (const WwField *field, const WwJson *json)
{
  int count = ww_json_array (json, WW_EXPECTED, G_MAXINT);
  WwPoint *points = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    points[i] = ww_json_point (WW_NTH (json, i), field->min, field->max);
  return points != NULL ? g_bytes_new_take (points, count * sizeof *points) : NULL;
}

GBytes *
ww_json_bytes (const WwJson *json)
{
  const char *text = ww_json_text (json, WW_EXPECTED);
  gsize size = 0;
  g_autofree guchar *bytes = text != NULL ? g_base64_decode (text, &size) : NULL;

  return size > 0 ? g_bytes_new_take (g_steal_pointer (&bytes), size) : NULL;
}

static guint64
read_flags (const WwField *field, const WwJson *json)
{
  int count = ww_json_array (json, WW_EXPECTED, G_MAXINT);
  guint64 flags = 0;

  for (int i = 0; i < count; i++) {
    int bit = ww_json_choice (WW_NTH (json, i), WW_EXPECTED, field->choices, -1);

    flags |= bit >= 0 ? WW_BIT (bit) : 0;
  }
  return ww_json_exists (json) ? flags : (guint64) field->initial;
}

static void
read_color (const WwField *field, const WwJson *json, gpointer record)
{
  const char *text = ww_json_text (json, WW_EXPECTED);

  if (text != NULL && !ww_field_parse (field, record, text, NULL))
    ww_json_complain (json, WW_EXPECTED, _ ("expected a colour of the form #RRGGBB"));
}

static void
read_field (const WwField *field, const WwJson *json, gpointer record)
{
  WwNeed need = field->required ? WW_REQUIRED : WW_EXPECTED;
  int *number = &WW_FIELD_VALUE (int, record, field);

  if (field->is_pooled || (field->sparse && !ww_json_exists (json)))
    return;

  switch (field->type) {
  case WW_FIELD_INT:
    *number = ww_json_int (json, need, (int) field->min, (int) field->max, *number);
    break;
  case WW_FIELD_ID:
    *number =
        ww_json_int (json, field->required ? WW_REQUIRED : WW_OPTIONAL, 0, WW_MAX_ID, WW_NONE);
    break;
  case WW_FIELD_REAL:
    WW_FIELD_VALUE (double, record, field) =
        ww_json_number (json, need, field->min, field->max, field->initial);
    break;
  case WW_FIELD_BOOL:
    *number = ww_json_bool (json, WW_OPTIONAL, *number);
    break;
  case WW_FIELD_CHOICE:
    *number = ww_json_choice (json, need, field->choices, *number);
    break;
  case WW_FIELD_FLAGS:
    WW_FIELD_VALUE (guint64, record, field) = read_flags (field, json);
    break;
  case WW_FIELD_COLOR:
    read_color (field, json, record);
    break;
  case WW_FIELD_TEXT:
    ww_set_text (&WW_FIELD_VALUE (char *, record, field), ww_json_text (json, WW_OPTIONAL));
    break;
  case WW_FIELD_POINTS:
    WW_FIELD_VALUE (GBytes *, record, field) = read_points (field, json);
    break;
  case WW_FIELD_BYTES:
    WW_FIELD_VALUE (GBytes *, record, field) = ww_json_bytes (json);
    break;
  }
}

typedef struct {
  const WwSchema *schema;
  const char *const *others;
} Known;

static gboolean
is_known (const char *key, gconstpointer data)
{
  const Known *known = data;

  return ww_schema_find (known->schema, key) != NULL ||
         (known->others != NULL && g_strv_contains (known->others, key));
}

gpointer
ww_record_read (const WwSchema *schema, const WwJson *object, const char *const *others)
{
  WwRecord *record = ww_record_new (schema);

  for (int i = 0; i < schema->n_fields; i++)
    read_field (&schema->fields[i], WW_AT (object, schema->fields[i].key), record);
  record->extra = ww_json_keep_unknown (object, is_known, &(Known){ schema, others });
  return record;
}

gpointer
ww_record_read_changes (const WwSchema *schema, const WwJson *object)
{
  WwRecord *record = ww_record_new (schema);

  for (int i = 0; i < schema->n_fields; i++)
    if (ww_json_exists (WW_AT (object, schema->fields[i].key)))
      read_field (&schema->fields[i], WW_AT (object, schema->fields[i].key), record);
  record->extra = ww_json_keep_unknown (object, is_known, &(Known){ schema, NULL });
  return record;
}

static void
write_field (const WwField *field, gconstpointer record, WwJsonWriter *writer)
{
  g_autofree char *text = NULL;
  gsize size = 0;
  gconstpointer bytes = NULL;

  switch (field->type) {
  case WW_FIELD_INT:
  case WW_FIELD_REAL:
    ww_json_write_double (writer, ww_field_get_number (field, record));
    break;
  case WW_FIELD_ID:
    ww_json_write_id (writer, WW_FIELD_VALUE (int, record, field));
    break;
  case WW_FIELD_BOOL:
    ww_json_write_bool (writer, WW_FIELD_VALUE (int, record, field));
    break;
  case WW_FIELD_FLAGS:
    ww_json_begin_array (writer, WW_JSON_INLINE);
    for (int bit = 0; bit < field->choices->count; bit++)
      if (WW_FIELD_VALUE (guint64, record, field) & WW_BIT (bit))
        ww_json_write_text (writer, ww_choices_id (field->choices, bit));
    ww_json_end (writer);
    break;
  case WW_FIELD_CHOICE:
  case WW_FIELD_COLOR:
  case WW_FIELD_TEXT:
    text = ww_field_format (field, record);
    ww_json_write_text (writer, *text != '\0' ? text : NULL);
    break;
  case WW_FIELD_POINTS:
  case WW_FIELD_BYTES:
    if (WW_FIELD_VALUE (GBytes *, record, field) != NULL)
      bytes = g_bytes_get_data (WW_FIELD_VALUE (GBytes *, record, field), &size);
    if (field->type == WW_FIELD_POINTS)
      ww_json_write_points (writer, bytes, (int) (size / sizeof (WwPoint)));
    else
      ww_json_write_base64 (writer, bytes, size);
    break;
  }
}

void
ww_record_write_members (gconstpointer record, WwJsonWriter *writer)
{
  const WwRecord *head = record;

  for (int i = 0; i < head->schema->n_fields; i++) {
    const WwField *field = &head->schema->fields[i];

    if (!field->is_pooled && !(field->sparse && ww_field_is_initial (field, record)))
      write_field (field, record, ww_json_write_key (writer, field->key));
  }
  ww_json_write_members (writer, head->extra);
}

void
ww_record_write (gconstpointer record, WwJsonWriter *writer, WwJsonLayout layout)
{
  ww_json_begin_object (writer, layout);
  ww_record_write_members (record, writer);
  ww_json_end (writer);
}

char *
ww_record_format_changes (gconstpointer record)
{
  const WwRecord *head = record;
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (const WwField *field = head->schema->fields;
       field < head->schema->fields + head->schema->n_fields; field++)
    if (!ww_field_is_initial (field, record))
      write_field (field, record, ww_json_write_key (writer, field->key));
  ww_json_write_members (writer, head->extra);
  ww_json_end (writer);
  return g_strdup (writer->text->str);
}

void
ww_table_write (const WwTable *table, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int row = 0; row < ww_table_count (table); row++)
    ww_record_write (ww_table_at (table, row), writer, WW_JSON_INLINE);
  ww_json_end (writer);
}

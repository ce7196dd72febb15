#include "model/ww-record.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ww-error.h"
#include "base/ww-parse.h"
#include "geometry/ww-mesh.h"
#include "model/ww-units.h"

static gboolean
is_number (const WwField *field)
{
  return field->type < WW_FIELD_TEXT;
}

static double
initial_number (const WwField *field)
{
  return field->type == WW_FIELD_ID ? WW_NONE : field->initial;
}

gpointer
ww_record_new (const WwSchema *schema)
{
  WwRecord *record = g_atomic_rc_box_alloc0 (schema->size);

  record->schema = schema;
  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (is_number (field))
      ww_field_set_number (field, record, initial_number (field));
  return record;
}

gpointer
ww_record_copy (gconstpointer record)
{
  const WwSchema *schema = ((const WwRecord *) record)->schema;
  WwRecord *copy = g_atomic_rc_box_dup (schema->size, (gpointer) record);

  copy->extra = g_strdup (copy->extra);
  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (field->type == WW_FIELD_TEXT)
      WW_FIELD_VALUE (char *, copy, field) = g_strdup (WW_FIELD_VALUE (char *, copy, field));
    else if (!is_number (field) && WW_FIELD_VALUE (GBytes *, copy, field) != NULL)
      g_bytes_ref (WW_FIELD_VALUE (GBytes *, copy, field));
  }
  return copy;
}

gpointer
ww_record_copy_public (gconstpointer record)
{
  const WwSchema *schema = ((const WwRecord *) record)->schema;
  gpointer copy = ww_record_new (schema);

  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (field->is_public)
      ww_field_copy (field, copy, record);
  return copy;
}

gpointer
ww_record_ref (gconstpointer record)
{
  return g_atomic_rc_box_acquire ((gpointer) record);
}

static void
record_clear (gpointer data)
{
  WwRecord *record = data;
  const WwSchema *schema = record->schema;

  g_free (record->extra);
  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (field->type == WW_FIELD_TEXT)
      g_free (WW_FIELD_VALUE (char *, record, field));
    else if (!is_number (field))
      g_bytes_unref (WW_FIELD_VALUE (GBytes *, record, field));
  }
}

void
ww_record_unref (gconstpointer record)
{
  if (record != NULL)
    g_atomic_rc_box_release_full ((gpointer) record, record_clear);
}

gboolean
ww_field_equal (const WwField *field, gconstpointer a, gconstpointer b)
{
  if (is_number (field))
    return ww_field_get_number (field, a) == ww_field_get_number (field, b);

  gconstpointer left = WW_FIELD_VALUE (gpointer, a, field),
                right = WW_FIELD_VALUE (gpointer, b, field);

  if (left == NULL || right == NULL || left == right)
    return left == right;
  return field->type == WW_FIELD_TEXT ? g_str_equal (left, right) : g_bytes_equal (left, right);
}

gboolean
ww_field_is_initial (const WwField *field, gconstpointer record)
{
  return is_number (field) ? ww_field_get_number (field, record) == initial_number (field)
                           : WW_FIELD_VALUE (gpointer, record, field) == NULL;
}

gboolean
ww_record_equal (gconstpointer a, gconstpointer b)
{
  const WwRecord *left = a, *right = b;

  if (a == b)
    return TRUE;
  if (a == NULL || b == NULL || left->schema != right->schema ||
      g_strcmp0 (left->extra, right->extra) != 0)
    return FALSE;
  for (int i = 0; i < left->schema->n_fields; i++)
    if (!ww_field_equal (&left->schema->fields[i], a, b))
      return FALSE;
  return TRUE;
}

gboolean
ww_record_is_initial (gconstpointer record)
{
  g_autoptr (WwRecord) fresh = ww_record_new (((const WwRecord *) record)->schema);

  return ww_record_equal (record, fresh);
}

gsize
ww_record_size (gconstpointer record)
{
  if (record == NULL)
    return 0;

  const WwSchema *schema = ((const WwRecord *) record)->schema;
  gsize size = schema->size;

  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    gpointer value = is_number (field) ? NULL : WW_FIELD_VALUE (gpointer, record, field);

    if (value != NULL)
      size += field->type == WW_FIELD_TEXT ? strlen (value) : g_bytes_get_size (value);
  }
  return size;
}

const WwField *
ww_schema_find (const WwSchema *schema, const char *key)
{
  for (int i = 0; i < schema->n_fields; i++)
    if (g_str_equal (schema->fields[i].key, key))
      return &schema->fields[i];
  return NULL;
}

double
ww_field_get_number (const WwField *field, gconstpointer record)
{
  if (field->type == WW_FIELD_FLAGS)
    return (double) WW_FIELD_VALUE (guint64, record, field);
  return field->type == WW_FIELD_REAL ? WW_FIELD_VALUE (double, record, field)
                                      : WW_FIELD_VALUE (int, record, field);
}

void
ww_field_set_number (const WwField *field, gpointer record, double value)
{
  if (field->type == WW_FIELD_REAL)
    WW_FIELD_VALUE (double, record, field) = value;
  else if (field->type == WW_FIELD_FLAGS)
    WW_FIELD_VALUE (guint64, record, field) = (guint64) value;
  else
    WW_FIELD_VALUE (int, record, field) = (int) value;
}

void
ww_field_copy (const WwField *field, gpointer to, gconstpointer from)
{
  if (is_number (field)) {
    ww_field_set_number (field, to, ww_field_get_number (field, from));
  } else if (field->type == WW_FIELD_TEXT) {
    ww_set_text (&WW_FIELD_VALUE (char *, to, field), WW_FIELD_VALUE (char *, from, field));
  } else {
    GBytes *old = WW_FIELD_VALUE (GBytes *, to, field),
           *bytes = WW_FIELD_VALUE (GBytes *, from, field);

    WW_FIELD_VALUE (GBytes *, to, field) = bytes != NULL ? g_bytes_ref (bytes) : NULL;
    g_bytes_unref (old);
  }
}

static WwNumberRange
get_range (const WwField *field)
{
  if (field->type == WW_FIELD_ID)
    return (WwNumberRange){ .min = 0, .max = WW_MAX_ID, .whole = TRUE };
  return (
      WwNumberRange){ .min = field->min, .max = field->max, .whole = field->type != WW_FIELD_REAL };
}

gboolean
ww_field_check_number (const WwField *field, double value, GError **error)
{
  WwNumberRange range = get_range (field);

  if (range.whole && value != floor (value))
    return ww_fail (error, WW_ERROR_USAGE, _ ("%.10g is not a whole number"), value);
  if (value < range.min || value > range.max)
    return ww_fail (error, WW_ERROR_USAGE, _ ("%.10g is outside the limits, %.10g to %.10g"), value,
                    range.min, range.max);
  return TRUE;
}

static gboolean
parse_number (const WwField *field, const char *text, double *number, GError **error)
{
  gboolean parsed = field->in_km ? ww_parse_kilometres (text, number, error)
                                 : ww_parse_number (text, get_range (field), number, error);

  return parsed && ww_field_check_number (field, *number, error);
}

static gboolean
parse_flags (const WwChoices *choices, const char *text, guint64 *flags, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (text, ",", -1);
  guint64 parsed = 0;

  for (char **id = ids; *id != NULL; id++) {
    int bit = ww_choices_parse (choices, g_strstrip (*id), error);

    if (bit < 0)
      return FALSE;
    parsed |= WW_BIT (bit);
  }
  *flags = parsed;
  return TRUE;
}

gboolean
ww_field_parse (const WwField *field, gpointer record, const char *text, GError **error)
{
  double number = 0;

  switch (field->type) {
  case WW_FIELD_INT:
  case WW_FIELD_ID:
  case WW_FIELD_REAL:
    if (!parse_number (field, text, &number, error))
      return FALSE;
    break;
  case WW_FIELD_BOOL:
    return ww_parse_boolean (text, &WW_FIELD_VALUE (gboolean, record, field), error);
  case WW_FIELD_CHOICE:
    number = ww_choices_parse (field->choices, text, error);
    if (number < 0)
      return FALSE;
    break;
  case WW_FIELD_FLAGS:
    return parse_flags (field->choices, text, &WW_FIELD_VALUE (guint64, record, field), error);
  case WW_FIELD_COLOR:
    number = WW_COLOR_AUTO;
    if (field->initial == number && g_ascii_strcasecmp (text, "auto") == 0)
      break;
    return ww_parse_color (text, &WW_FIELD_VALUE (WwColor, record, field), error);
  case WW_FIELD_TEXT:
    if (!g_utf8_validate (text, -1, NULL))
      return ww_fail (error, WW_ERROR_USAGE, _ ("The text is not valid UTF-8"));
    ww_set_text (&WW_FIELD_VALUE (char *, record, field), text);
    return TRUE;
  case WW_FIELD_POINTS:
  case WW_FIELD_BYTES:
    g_assert_not_reached ();
  }
  ww_field_set_number (field, record, number);
  return TRUE;
}

char *
ww_field_format (const WwField *field, gconstpointer record)
{
  GString *text = g_string_new (NULL);

  switch (field->type) {
  case WW_FIELD_INT:
  case WW_FIELD_ID:
  case WW_FIELD_REAL:
    ww_text_append_double (text, ww_field_get_number (field, record));
    break;
  case WW_FIELD_BOOL:
    g_string_append (text, WW_FIELD_VALUE (int, record, field) ? "true" : "false");
    break;
  case WW_FIELD_CHOICE:
    g_string_append (text, ww_choices_id (field->choices, WW_FIELD_VALUE (int, record, field)));
    break;
  case WW_FIELD_FLAGS:
    for (int bit = 0; bit < field->choices->count; bit++)
      if (WW_FIELD_VALUE (guint64, record, field) & WW_BIT (bit))
        g_string_append_printf (text, text->len == 0 ? "%s" : ",%s",
                                ww_choices_id (field->choices, bit));
    break;
  case WW_FIELD_COLOR:
    if (WW_FIELD_VALUE (WwColor, record, field) == WW_COLOR_AUTO)
      g_string_append (text, "auto");
    else
      g_string_printf (text, "#%06x", WW_FIELD_VALUE (WwColor, record, field));
    break;
  case WW_FIELD_TEXT:
    if (WW_FIELD_VALUE (char *, record, field) != NULL)
      g_string_append (text, WW_FIELD_VALUE (char *, record, field));
    break;
  case WW_FIELD_POINTS:
  case WW_FIELD_BYTES:
    g_assert_not_reached ();
  }
  return g_string_free (text, FALSE);
}

void
ww_set_text (char **member, const char *text)
{
  char *copy = text != NULL && *text != '\0' ? g_strdup (text) : NULL;

  g_free (*member);
  *member = copy;
}

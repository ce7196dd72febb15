#include "formats/json/ww-json.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>

#include "base/ww-error.h"
#include "formats/json/ww-input.h"
#include "formats/json/ww-json-sanitizer.h"
#include "formats/json/ww-json-writer.h"

#define LONGEST_QUOTE 40 /* characters of a bad value, in a message */

struct WwJsonFile {
  JsonNode *root;
  int values;
  GStringChunk *texts; /* made from numbers */
  WwJob *job;
  GError *error;
};

static JsonNode *
parse (WwJsonFile *file, const char *text, gsize length, GError **error)
{
  g_autoptr (GString) clean = ww_json_sanitize (text, length, &file->values, file->job, error);
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (clean == NULL || !ww_job_advance (file->job, 0.3, N_ ("Reading"), error) ||
      !json_parser_load_from_data (parser, clean->str, (gssize) clean->len, error))
    return NULL;
  return json_node_copy (json_parser_get_root (parser));
}

WwJsonFile *
ww_json_file_new (WwJob *job)
{
  WwJsonFile *file = g_new (WwJsonFile, 1);

  *file = (WwJsonFile){ .root = json_node_new (JSON_NODE_OBJECT),
                        .values = 0,
                        .texts = g_string_chunk_new (256),
                        .job = job,
                        .error = NULL };
  json_node_take_object (file->root, json_object_new ());
  return file;
}

WwJsonFile *
ww_json_file_parse (GBytes *bytes, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (WwJsonFile) file = ww_json_file_new (job);
  g_autoptr (GBytes) text = ww_input_to_utf8 (bytes, job, error);
  JsonNode *root = text != NULL
                       ? parse (file, g_bytes_get_data (text, NULL), g_bytes_get_size (text), error)
                       : NULL;

  if (root == NULL)
    return NULL;
  json_node_unref (file->root);
  file->root = root;
  return g_steal_pointer (&file);
}

WwJsonFile *
ww_json_file_parse_text (const char *text)
{
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_static (text, strlen (text)) : NULL;
  WwJsonFile *file = bytes != NULL ? ww_json_file_parse (bytes, NULL, NULL) : NULL;

  return file != NULL ? file : ww_json_file_new (NULL);
}

void
ww_json_file_add (WwJsonFile *file, const char *key, WwNeed need, const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  WwJson root = ww_json_file_get_root (file);
  JsonNode *node = file->error == NULL ? parse (file, text, length, &error) : NULL;

  if (node != NULL)
    json_object_set_member (json_node_get_object (file->root), key, node);
  if (error == NULL)
    return;
  if (g_error_matches (error, WW_ERROR, WW_ERROR_UNKNOWN_FORMAT))
    ww_json_complain (WW_AT (&root, key), need, _ ("expected JSON"));
  else if (g_error_matches (error, WW_ERROR, WW_ERROR_INVALID))
    ww_json_complain (WW_AT (&root, key), need, "%s", error->message);
  else
    file->error = g_steal_pointer (&error);
}

void
ww_json_file_free (WwJsonFile *file)
{
  json_node_unref (file->root);
  g_string_chunk_free (file->texts);
  g_clear_error (&file->error);
  g_free (file);
}

WwJson
ww_json_file_get_root (WwJsonFile *file)
{
  return (WwJson){ .file = file, .node = file->root };
}

gboolean
ww_json_file_finish (WwJsonFile *file, GError **error)
{
  if (file->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&file->error));
  return FALSE;
}

gboolean
ww_json_has_failed (const WwJson *json)
{
  return json->file != NULL && json->file->error != NULL;
}

static char *
describe_place (const WwJson *json)
{
  GString *place = g_string_new (NULL);

  for (; json->parent != NULL; json = json->parent) {
    g_autofree char *step =
        json->key != NULL ? g_strconcat (json->parent->parent != NULL ? "." : "", json->key, NULL)
                          : g_strdup_printf ("[%d]", json->index);

    g_string_prepend (place, step);
  }
  return g_string_free (place, FALSE);
}

void
ww_json_complain (const WwJson *json, WwNeed need, const char *format, ...)
{
  if (ww_json_has_failed (json))
    return;

  g_autofree char *place = describe_place (json);
  g_autofree char *problem = NULL;
  va_list arguments;

  va_start (arguments, format);
  problem = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (need == WW_REQUIRED)
    json->file->error = g_error_new (WW_ERROR, WW_ERROR_INVALID, "%s: %s", place, problem);
  else
    ww_job_warn (json->file->job, place, _ ("%s; a default is used"), problem);
}

void
ww_json_warn (const WwJson *json, const char *message)
{
  g_autofree char *place = describe_place (json);

  ww_job_warn (json->file->job, place, "%s", message);
}

void
ww_json_exceed (const WwJson *json, int count, int limit)
{
  if (ww_json_has_failed (json))
    return;
  ww_json_complain (json, WW_REQUIRED, _ ("%'d is more than the limit of %'d"), count, limit);
  json->file->error->code = WW_ERROR_LIMIT;
}

gboolean
ww_json_exists (const WwJson *json)
{
  return json->node != NULL && !JSON_NODE_HOLDS_NULL ((JsonNode *) json->node);
}

gboolean
ww_json_is_array (const WwJson *json)
{
  return json->node != NULL && JSON_NODE_HOLDS_ARRAY ((JsonNode *) json->node);
}

gboolean
ww_json_is_object (const WwJson *json)
{
  return json->node != NULL && JSON_NODE_HOLDS_OBJECT ((JsonNode *) json->node);
}

WwJson
ww_json_member (const WwJson *object, const char *key)
{
  return (WwJson){ .file = object->file,
                   .parent = object,
                   .key = key,
                   .index = 0,
                   .node = ww_json_is_object (object)
                               ? json_object_get_member (json_node_get_object (object->node), key)
                               : NULL };
}

WwJson
ww_json_element (const WwJson *array, int index)
{
  JsonArray *elements = ww_json_is_array (array) ? json_node_get_array (array->node) : NULL;

  return (WwJson){ .file = array->file,
                   .parent = array,
                   .key = NULL,
                   .index = index,
                   .node = elements != NULL && index < (int) json_array_get_length (elements)
                               ? json_array_get_element (elements, index)
                               : NULL };
}

static gboolean
is_present (const WwJson *json, WwNeed need)
{
  if (!ww_json_exists (json) && need != WW_OPTIONAL)
    ww_json_complain (json, need,
                      json->key != NULL ? _ ("“%s” is missing") : _ ("a value is missing"),
                      json->key);
  return ww_json_exists (json);
}

static GType
type_of (const WwJson *json)
{
  return json_node_get_value_type (json->node);
}

static void
complain_of_type (const WwJson *json, WwNeed need, const char *wanted)
{
  if (type_of (json) == G_TYPE_STRING) {
    const char *text = json_node_get_string (json->node);
    g_autofree char *start =
        g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), LONGEST_QUOTE));

    ww_json_complain (json, need, _ ("expected %s, but found “%s”"), wanted, start);
  } else {
    ww_json_complain (json, need, _ ("expected %s"), wanted);
  }
}

gboolean
ww_json_object (const WwJson *json, WwNeed need)
{
  if (is_present (json, need) && !ww_json_is_object (json))
    complain_of_type (json, need, _ ("an object"));
  return ww_json_is_object (json);
}

int
ww_json_array (const WwJson *json, WwNeed need, int limit)
{
  /* A list of the wrong type would be lost at the next save, so it is an error and not a
   * warning. */
  if (is_present (json, need) && !ww_json_is_array (json))
    complain_of_type (json, WW_REQUIRED, _ ("an array"));

  int length = ww_json_count (json);

  if (length > limit)
    ww_json_exceed (json, length, limit);
  return length <= limit ? length : 0;
}

double
ww_json_number (const WwJson *json, WwNeed need, double min, double max, double fallback)
{
  double value;

  if (!is_present (json, need))
    return fallback;
  if (type_of (json) == G_TYPE_DOUBLE || type_of (json) == G_TYPE_INT64) {
    value = json_node_get_double (json->node);
  } else if (type_of (json) != G_TYPE_STRING ||
             !ww_text_parse_number (json_node_get_string (json->node), &value)) {
    complain_of_type (json, need, _ ("a number"));
    return fallback;
  }
  if (value >= min && value <= max)
    return value;
  ww_json_complain (json, need, _ ("expected a number from %.10g to %.10g"), min, max);
  return fallback;
}

int
ww_json_int (const WwJson *json, WwNeed need, int min, int max, int fallback)
{
  double value = ww_json_number (json, need, min, max, fallback);

  if (value == floor (value))
    return (int) value;
  complain_of_type (json, need, _ ("a whole number"));
  return fallback;
}

gboolean
ww_json_bool (const WwJson *json, WwNeed need, gboolean fallback)
{
  static const WwChoice words[] = {
    { "false", NULL }, { "true", NULL }, { "0", NULL }, { "1", NULL }
  };

  if (!is_present (json, need))
    return fallback;
  if (type_of (json) == G_TYPE_BOOLEAN)
    return json_node_get_boolean (json->node);
  if (type_of (json) == G_TYPE_DOUBLE &&
      (json_node_get_double (json->node) == 0 || json_node_get_double (json->node) == 1))
    return json_node_get_double (json->node) == 1;

  const char *text =
      JSON_NODE_HOLDS_VALUE ((JsonNode *) json->node) ? ww_json_text (json, need) : "";
  int word = ww_choices_find (&(WwChoices) WW_CHOICES (words), text);

  if (word < 0)
    complain_of_type (json, need, _ ("true or false"));
  return word < 0 ? fallback : word % 2;
}

static void write_node (WwJsonWriter *writer, JsonNode *node, WwJsonLayout layout);

gboolean
ww_json_is_text (const WwJson *json)
{
  return ww_json_exists (json) && type_of (json) == G_TYPE_STRING;
}

gboolean
ww_json_is_number (const WwJson *json)
{
  return ww_json_exists (json) &&
         (type_of (json) == G_TYPE_DOUBLE || type_of (json) == G_TYPE_INT64);
}

gboolean
ww_json_is_bool (const WwJson *json)
{
  return ww_json_exists (json) && type_of (json) == G_TYPE_BOOLEAN;
}

int
ww_json_count (const WwJson *array)
{
  return ww_json_is_array (array) ? (int) json_array_get_length (json_node_get_array (array->node))
                                  : 0;
}

const char *
ww_json_text (const WwJson *json, WwNeed need)
{
  if (!is_present (json, need))
    return NULL;
  if (type_of (json) == G_TYPE_STRING)
    return json_node_get_string (json->node);
  if (!JSON_NODE_HOLDS_VALUE ((JsonNode *) json->node)) {
    complain_of_type (json, need, _ ("a text"));
    return NULL;
  }

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  write_node (writer, json->node, WW_JSON_INLINE);
  return g_string_chunk_insert (json->file->texts, writer->text->str);
}

int
ww_json_choice (const WwJson *json, WwNeed need, const WwChoices *choices, int fallback)
{
  const char *text = ww_json_text (json, need);
  int index = text != NULL ? ww_choices_find (choices, text) : -1;

  if (text == NULL || index >= 0)
    return text != NULL ? index : fallback;

  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *known = ww_choices_join (choices);
  g_autofree char *wanted = g_strdup_printf (_ ("one of %s"), known);

  index = ww_choices_find (choices, trimmed);
  if (index < 0)
    complain_of_type (json, need, wanted);
  return index >= 0 ? index : fallback;
}

static void
write_members (WwJsonWriter *writer, JsonObject *object, WwJsonLayout layout,
               gboolean (*skip) (const char *, gconstpointer), gconstpointer data)
{
  g_autoptr (GList) keys = json_object_get_members (object);

  for (const GList *key = keys; key != NULL; key = key->next) {
    if (skip == NULL || !skip (key->data, data)) {
      ww_json_write_key (writer, key->data);
      write_node (writer, json_object_get_member (object, key->data), layout);
    }
  }
}

static void
write_node (WwJsonWriter *writer, JsonNode *node, WwJsonLayout layout)
{
  GType type = json_node_get_value_type (node);

  if (JSON_NODE_HOLDS_OBJECT (node)) {
    ww_json_begin_object (writer, layout);
    write_members (writer, json_node_get_object (node), layout, NULL, NULL);
    ww_json_end (writer);
  } else if (JSON_NODE_HOLDS_ARRAY (node)) {
    ww_json_begin_array (writer, layout);
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      write_node (writer, json_array_get_element (json_node_get_array (node), i), layout);
    ww_json_end (writer);
  } else if (type == G_TYPE_INT64) {
    ww_json_write_int (writer, json_node_get_int (node));
  } else if (type == G_TYPE_DOUBLE) {
    ww_json_write_real (writer, json_node_get_double (node));
  } else if (type == G_TYPE_BOOLEAN) {
    ww_json_write_bool (writer, json_node_get_boolean (node));
  } else {
    ww_json_write_text (writer, type == G_TYPE_STRING ? json_node_get_string (node) : NULL);
  }
}

void
ww_json_copy (const WwJson *json, WwJsonWriter *writer, WwJsonLayout layout)
{
  write_node (writer, json->node, layout);
}

char *
ww_json_format (const WwJson *json)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  write_node (writer, json->node, WW_JSON_INLINE);
  return g_string_free (g_steal_pointer (&writer->text), FALSE);
}

char *
ww_json_compact (const char *text)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (text);
  WwJson root = ww_json_file_get_root (file);

  return ww_json_format (&root);
}

static gboolean
have_equal_members (const WwJson *a, const WwJson *b)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (a);

  for (guint i = 0; i < keys->len; i++)
    if (!ww_json_equal (WW_AT (a, keys->pdata[i]), WW_AT (b, keys->pdata[i])))
      return FALSE;
  return keys->len == json_object_get_size (json_node_get_object (b->node));
}

gboolean
ww_json_equal (const WwJson *a, const WwJson *b)
{
  if (a->node == NULL || b->node == NULL)
    return a->node == b->node;
  if (ww_json_is_number (a) && ww_json_is_number (b))
    return json_node_get_double (a->node) == json_node_get_double (b->node);
  if (ww_json_is_object (a) && ww_json_is_object (b))
    return have_equal_members (a, b);
  if (!ww_json_is_array (a) || !ww_json_is_array (b))
    return type_of (a) == type_of (b) && json_node_equal (a->node, b->node);
  for (int i = 0; i < ww_json_count (a); i++)
    if (!ww_json_equal (WW_NTH (a, i), WW_NTH (b, i)))
      return FALSE;
  return ww_json_count (a) == ww_json_count (b);
}

GPtrArray *
ww_json_list_keys (const WwJson *object)
{
  g_autoptr (GList) members = ww_json_is_object (object)
                                  ? json_object_get_members (json_node_get_object (object->node))
                                  : NULL;
  GPtrArray *keys = g_ptr_array_new ();

  for (const GList *member = members; member != NULL; member = member->next)
    g_ptr_array_add (keys, member->data);
  return keys;
}

char *
ww_json_keep_unknown (const WwJson *object,
                      gboolean (*is_known) (const char *key, gconstpointer data),
                      gconstpointer data)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_INLINE);
  if (ww_json_is_object (object))
    write_members (writer, json_node_get_object (object->node), WW_JSON_INLINE, is_known, data);
  return writer->text->len > 1 ? g_strdup (writer->text->str + 1) : NULL;
}

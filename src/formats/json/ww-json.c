#include "formats/json/ww-json.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ww-error.h"
#include "formats/json/ww-input.h"
#include "formats/json/ww-json-parser.h"
#include "formats/json/ww-json-writer.h"

#define LONGEST_QUOTE 40 /* characters of a bad value, in a message */

struct WwJsonFile {
  WwJsonTree *tree;
  WwJsonNode root;
  int values;
  WwJob *job;
  GError *error;
};

static gboolean
parse (WwJsonFile *file, const char *text, gsize length, WwJsonNode *node, GError **error)
{
  return ww_json_parse (text, length, file->tree, node, &file->values, file->job, error) &&
         ww_job_advance (file->job, 0.3, N_ ("Reading"), error);
}

WwJsonFile *
ww_json_file_new (WwJob *job)
{
  WwJsonFile *file = g_new (WwJsonFile, 1);

  *file = (WwJsonFile){ .tree = ww_json_tree_new (), .job = job };
  file->root = ww_json_tree_add_object (file->tree, NULL, 0);
  return file;
}

WwJsonFile *
ww_json_file_parse (GBytes *bytes, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (WwJsonFile) file = ww_json_file_new (job);
  g_autoptr (GBytes) text = ww_input_to_utf8 (bytes, job, error);

  if (text == NULL ||
      !parse (file, g_bytes_get_data (text, NULL), g_bytes_get_size (text), &file->root, error))
    return NULL;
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
  int count = file->root.count;
  g_autofree WwJsonMember *members = g_new (WwJsonMember, count + 1);

  memcpy (members, file->root.members->items, count * sizeof *members);
  members[count].key = ww_json_tree_add_text (file->tree, key, strlen (key));
  if (file->error == NULL && parse (file, text, length, &members[count].value, &error))
    file->root = ww_json_tree_add_object (file->tree, members, count + 1);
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
  ww_json_tree_free (file->tree);
  g_clear_error (&file->error);
  g_free (file);
}

WwJson
ww_json_file_get_root (WwJsonFile *file)
{
  return (WwJson){ .file = file, .node = &file->root };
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

static WwJsonType
type_of (const WwJson *json)
{
  return json->node != NULL ? json->node->type : WW_JSON_NULL;
}

static double
get_number (const WwJson *json)
{
  return type_of (json) == WW_JSON_INTEGER ? (double) json->node->integer : json->node->real;
}

gboolean
ww_json_exists (const WwJson *json)
{
  return type_of (json) != WW_JSON_NULL;
}

gboolean
ww_json_is_array (const WwJson *json)
{
  return type_of (json) == WW_JSON_ARRAY;
}

gboolean
ww_json_is_object (const WwJson *json)
{
  return type_of (json) == WW_JSON_OBJECT;
}

WwJson
ww_json_member (const WwJson *object, const char *key)
{
  return (WwJson){ .file = object->file,
                   .parent = object,
                   .key = key,
                   .index = 0,
                   .node =
                       ww_json_is_object (object) ? ww_json_node_find (object->node, key) : NULL };
}

WwJson
ww_json_element (const WwJson *array, int index)
{
  return (WwJson){ .file = array->file,
                   .parent = array,
                   .key = NULL,
                   .index = index,
                   .node = index >= 0 && index < ww_json_count (array)
                               ? &array->node->elements[index]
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

static void
complain_of_type (const WwJson *json, WwNeed need, const char *wanted)
{
  if (type_of (json) == WW_JSON_STRING) {
    const char *text = json->node->text;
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
  if (ww_json_is_number (json)) {
    value = get_number (json);
  } else if (type_of (json) != WW_JSON_STRING || !ww_text_parse_number (json->node->text, &value)) {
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
  if (ww_json_is_bool (json))
    return json->node->integer != 0;
  if (ww_json_is_number (json) && (get_number (json) == 0 || get_number (json) == 1))
    return get_number (json) == 1;

  const char *text = ww_json_is_text (json) ? json->node->text : "";
  int word = ww_choices_find (&(WwChoices) WW_CHOICES (words), text);

  if (word < 0)
    complain_of_type (json, need, _ ("true or false"));
  return word < 0 ? fallback : word % 2;
}

static void write_node (WwJsonWriter *writer, const WwJsonNode *node, WwJsonLayout layout);

gboolean
ww_json_is_text (const WwJson *json)
{
  return type_of (json) == WW_JSON_STRING;
}

gboolean
ww_json_is_number (const WwJson *json)
{
  return type_of (json) == WW_JSON_REAL || type_of (json) == WW_JSON_INTEGER;
}

gboolean
ww_json_is_bool (const WwJson *json)
{
  return type_of (json) == WW_JSON_BOOLEAN;
}

int
ww_json_count (const WwJson *array)
{
  return ww_json_is_array (array) ? array->node->count : 0;
}

const char *
ww_json_text (const WwJson *json, WwNeed need)
{
  if (!is_present (json, need))
    return NULL;
  if (type_of (json) == WW_JSON_STRING)
    return json->node->text;
  if (ww_json_is_array (json) || ww_json_is_object (json)) {
    complain_of_type (json, need, _ ("a text"));
    return NULL;
  }

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  write_node (writer, json->node, WW_JSON_INLINE);
  return ww_json_tree_add_text (json->file->tree, writer->text->str, writer->text->len);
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
write_node (WwJsonWriter *writer, const WwJsonNode *node, WwJsonLayout layout)
{
  switch (node != NULL ? node->type : WW_JSON_NULL) {
  case WW_JSON_OBJECT:
    ww_json_begin_object (writer, layout);
    for (const WwJsonMember *member = node->members->items;
         member < node->members->items + node->count; member++)
      write_node (ww_json_write_key (writer, member->key), &member->value, layout);
    ww_json_end (writer);
    break;
  case WW_JSON_ARRAY:
    ww_json_begin_array (writer, layout);
    for (int i = 0; i < node->count; i++)
      write_node (writer, &node->elements[i], layout);
    ww_json_end (writer);
    break;
  case WW_JSON_INTEGER:
    ww_json_write_int (writer, node->integer);
    break;
  case WW_JSON_REAL:
    ww_json_write_real (writer, node->real);
    break;
  case WW_JSON_BOOLEAN:
    ww_json_write_bool (writer, node->integer != 0);
    break;
  case WW_JSON_STRING:
    ww_json_write_text (writer, node->text);
    break;
  case WW_JSON_NULL:
    ww_json_write_text (writer, NULL);
    break;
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
  const WwJsonMember *members = a->node->members->items;

  for (int i = 0; i < a->node->count; i++)
    if (!ww_json_equal (WW_AT (a, members[i].key), WW_AT (b, members[i].key)))
      return FALSE;
  return a->node->count == b->node->count;
}

gboolean
ww_json_equal (const WwJson *a, const WwJson *b)
{
  if (a->node == NULL || b->node == NULL)
    return a->node == b->node;
  if (ww_json_is_number (a) && ww_json_is_number (b))
    return get_number (a) == get_number (b);
  if (type_of (a) != type_of (b))
    return FALSE;
  if (ww_json_is_object (a))
    return have_equal_members (a, b);
  if (ww_json_is_text (a))
    return g_str_equal (a->node->text, b->node->text);
  if (ww_json_is_bool (a))
    return a->node->integer == b->node->integer;
  for (int i = 0; i < ww_json_count (a); i++)
    if (!ww_json_equal (WW_NTH (a, i), WW_NTH (b, i)))
      return FALSE;
  return ww_json_count (a) == ww_json_count (b);
}

GPtrArray *
ww_json_list_keys (const WwJson *object)
{
  GPtrArray *keys = g_ptr_array_new ();

  for (int i = 0; ww_json_is_object (object) && i < object->node->count; i++)
    g_ptr_array_add (keys, (gpointer) object->node->members->items[i].key);
  return keys;
}

char *
ww_json_keep_unknown (const WwJson *object,
                      gboolean (*is_known) (const char *key, gconstpointer data),
                      gconstpointer data)
{
  g_autoptr (WwJsonWriter) writer = NULL;

  for (int i = 0; ww_json_is_object (object) && i < object->node->count; i++) {
    const WwJsonMember *member = &object->node->members->items[i];

    if (is_known != NULL && is_known (member->key, data))
      continue;
    if (writer == NULL) {
      writer = ww_json_writer_new ();
      ww_json_begin_object (writer, WW_JSON_INLINE);
    }
    write_node (ww_json_write_key (writer, member->key), &member->value, WW_JSON_INLINE);
  }
  return writer != NULL ? g_strdup (writer->text->str + 1) : NULL;
}

#include "formats/tiled/ww-tiled-properties.h"

#include <glib/gi18n.h>

#include "formats/tiled/ww-tiled.h"

/* This property is a note on the user's properties, as the text of a JSON object. It has a member
 * for each of them in their order, with "as" if it was written under another name, and "json" if
 * its text is JSON. It ends where the rest are plain and in the order of their names. */
#define NOTE "worldwrightProperties"
#define OTHER_NAME_PREFIX "user_"

typedef struct {
  char *type, *custom_type;
  WwJsonWriter *value;
} Property;

struct WwTiledProperties {
  GTree *by_name;
};

static WwJson
find_record (const WwJson *owner, const char *name)
{
  WwJson list = ww_json_member (owner, "properties"), found = { .file = owner->file };

  for (int i = 0; i < ww_json_count (&list); i++)
    if (g_strcmp0 (ww_json_text (WW_AT (WW_NTH (&list, i), "name"), WW_OPTIONAL), name) == 0)
      found.node = WW_NTH (&list, i)->node;
  return found;
}

/* Before version 1.2, the properties were an object. */
WwJson
ww_tiled_find_property (const WwJson *owner, const char *name)
{
  WwJson record = find_record (owner, name);

  return (WwJson){ .file = owner->file,
                   .parent = owner,
                   .key = name,
                   .node = record.node != NULL ? WW_AT (&record, "value")->node
                                               : WW_AT (WW_AT (owner, "properties"), name)->node };
}

const char *
ww_tiled_get_text_property (const WwJson *owner, const char *name)
{
  WwJson value = ww_tiled_find_property (owner, name);

  return ww_json_text (&value, WW_OPTIONAL);
}

char *
ww_tiled_read_properties (const WwJson *owner, const char *const *but, const char *first)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (first);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);
  WwJson given = ww_json_file_get_root (file), list = ww_json_member (owner, "properties");
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&given), old_keys = ww_json_list_keys (&list);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (guint i = 0; i < keys->len && g_hash_table_add (written, keys->pdata[i]); i++)
    ww_json_copy (WW_AT (&given, keys->pdata[i]), ww_json_write_key (writer, keys->pdata[i]),
                  WW_JSON_INLINE);
  for (int i = 0; i < ww_json_count (&list) + (int) old_keys->len; i++) {
    WwJson record = ww_json_element (&list, i);
    const char *name = old_keys->len > 0 ? old_keys->pdata[i]
                                         : ww_json_text (WW_AT (&record, "name"), WW_EXPECTED);
    WwJson value =
        old_keys->len > 0 ? ww_json_member (&list, name) : ww_json_member (&record, "value");

    if (name != NULL && value.node != NULL && (but == NULL || !g_strv_contains (but, name)) &&
        g_hash_table_add (written, (gpointer) name))
      ww_json_copy (&value, ww_json_write_key (writer, name), WW_JSON_INLINE);
  }
  ww_json_end (writer);
  return g_hash_table_size (written) > 0 ? g_strdup (writer->text->str) : NULL;
}

const char *
ww_tiled_get_our_property (const WwJson *owner, const char *name)
{
  const char *text = ww_tiled_get_text_property (owner, NOTE);
  g_autoptr (WwJsonFile) file = text != NULL ? ww_json_file_parse_text (text) : NULL;

  if (file != NULL) {
    WwJson note = ww_json_file_get_root (file), entry = ww_json_member (&note, name);

    if (ww_json_exists (&entry) && !ww_json_exists (WW_AT (&entry, "as")))
      return NULL;
  }
  return ww_tiled_get_text_property (owner, name);
}

/* A text that is no longer JSON stays a text. */
static void
copy_noted_value (const WwJson *value, const WwJson *entry, WwJsonWriter *writer)
{
  gboolean is_json =
      ww_json_is_text (value) && ww_json_bool (WW_AT (entry, "json"), WW_OPTIONAL, FALSE);
  g_autofree char *wrapped =
      is_json ? g_strdup_printf ("[%s]", ww_json_text (value, WW_OPTIONAL)) : NULL;
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (wrapped);
  WwJson list = ww_json_file_get_root (file);

  ww_json_copy (ww_json_count (&list) == 1 ? WW_NTH (&list, 0) : value, writer, WW_JSON_INLINE);
}

char *
ww_tiled_read_user_properties (const WwJson *owner, const char *const *ours, const char *first)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (ww_tiled_get_text_property (owner, NOTE));
  WwJson note = ww_json_file_get_root (file);
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&note), but = g_ptr_array_new ();
  g_autoptr (WwJsonWriter) noted = ww_json_writer_new ();

  ww_json_begin_object (noted, WW_JSON_INLINE);
  for (guint i = 0; i < keys->len; i++) {
    WwJson entry = ww_json_member (&note, keys->pdata[i]);
    const char *other_name = ww_json_text (WW_AT (&entry, "as"), WW_OPTIONAL);
    WwJson value = ww_tiled_find_property (owner, other_name != NULL ? other_name : entry.key);

    if (value.node != NULL)
      copy_noted_value (&value, &entry, ww_json_write_key (noted, entry.key));
    g_ptr_array_add (but, (gpointer) value.key);
  }
  ww_json_end (noted);
  for (int i = 0; ours[i] != NULL; i++)
    g_ptr_array_add (but, (gpointer) ours[i]);
  g_ptr_array_add (but, (gpointer) NOTE);
  g_ptr_array_add (but, NULL);
  return ww_tiled_read_properties (owner, (const char *const *) but->pdata,
                                   keys->len > 0 ? noted->text->str : first);
}

static void
property_free (gpointer data)
{
  g_autofree Property *property = data;

  g_free (property->type);
  g_free (property->custom_type);
  ww_json_writer_free (property->value);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

WwTiledProperties *
ww_tiled_properties_new (void)
{
  WwTiledProperties *properties = g_new (WwTiledProperties, 1);

  properties->by_name = g_tree_new_full (compare_names, NULL, g_free, property_free);
  return properties;
}

void
ww_tiled_properties_free (WwTiledProperties *properties)
{
  g_tree_unref (properties->by_name);
  g_free (properties);
}

static Property *
add (WwTiledProperties *properties, const char *name, const char *type)
{
  Property *property = g_new0 (Property, 1);

  property->type = g_strdup (type);
  property->value = ww_json_writer_new ();
  g_tree_insert (properties->by_name, g_strdup (name), property);
  return property;
}

WwJsonWriter *
ww_tiled_properties_add (WwTiledProperties *properties, const char *name, const char *type)
{
  return add (properties, name, type)->value;
}

void
ww_tiled_properties_add_text (WwTiledProperties *properties, const char *name, const char *type,
                              const char *text)
{
  if (text != NULL)
    ww_json_write_text (add (properties, name, type)->value, text);
}

/* NULL for a list, for null, and for an object that has no class. @was may be NULL. */
static const char *
choose_type (const WwJson *value, const char *was)
{
  if (ww_json_is_bool (value))
    return "bool";
  if (ww_json_is_text (value))
    return g_strcmp0 (was, "color") == 0 || g_strcmp0 (was, "file") == 0 ? was : "string";
  if (!ww_json_is_number (value))
    return g_strcmp0 (was, ww_json_is_object (value) ? "class" : "list") == 0 ? was : NULL;

  double number = ww_json_number (value, WW_OPTIONAL, -G_MAXDOUBLE, G_MAXDOUBLE, 0);

  if (number != floor (number) || fabs (number) > G_MAXINT || g_strcmp0 (was, "float") == 0)
    return "float";
  return g_strcmp0 (was, "object") == 0 ? was : "int";
}

char *
ww_tiled_properties_add_members (WwTiledProperties *properties, const char *object,
                                 const WwJson *old)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (object);
  g_autoptr (WwJsonWriter) rest = ww_json_writer_new ();
  WwJson root = ww_json_file_get_root (file);
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&root);

  ww_json_begin_object (rest, WW_JSON_INLINE);
  for (guint i = 0; i < keys->len; i++) {
    WwJson value = ww_json_member (&root, keys->pdata[i]), record = find_record (old, value.key);
    const char *was = ww_json_text (WW_AT (&record, "type"), WW_OPTIONAL),
               *type = choose_type (&value, was);

    if (type == NULL) {
      ww_json_copy (&value, ww_json_write_key (rest, value.key), WW_JSON_INLINE);
      continue;
    }

    Property *property = add (properties, value.key, type);

    ww_json_copy (&value, property->value, WW_JSON_INLINE);
    if (g_strcmp0 (type, was) == 0)
      property->custom_type =
          g_strdup (ww_json_text (WW_AT (&record, "propertytype"), WW_OPTIONAL));
  }
  ww_json_end (rest);
  return rest->n_values > 1 ? g_strdup (rest->text->str) : NULL;
}

/* The name under which the member @key of @members can be written. */
static char *
choose_name (const WwTiledProperties *properties, const WwJson *members, const char *key)
{
  static const char *const kept[] = { WW_TILED_REST, WW_TILED_RULES, WW_TILED_MAPS, NOTE, NULL };
  GString *name = g_string_new (key);

  while (g_strv_contains (kept, name->str) ||
         g_tree_lookup (properties->by_name, name->str) != NULL ||
         (!g_str_equal (name->str, key) && WW_AT (members, name->str)->node != NULL))
    g_string_prepend (name, OTHER_NAME_PREFIX);
  return g_string_free (name, FALSE);
}

void
ww_tiled_properties_add_users (WwTiledProperties *properties, const char *object,
                               const char *const *ours, WwJob *job, const char *place)
{
  g_return_if_fail (properties != NULL && ours != NULL);

  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (object);
  g_autoptr (WwJsonWriter) note = ww_json_writer_new ();
  WwJson root = ww_json_file_get_root (file);
  g_autoptr (GPtrArray) keys = ww_json_list_keys (&root);
  gsize needed = 0; /* bytes of the note */

  ww_json_begin_object (note, WW_JSON_INLINE);
  for (guint i = 0; i < keys->len; i++) {
    WwJson value = ww_json_member (&root, keys->pdata[i]);
    const char *type = choose_type (&value, NULL);
    g_autofree char *name = choose_name (properties, &root, value.key);
    g_autofree char *json = type == NULL ? ww_json_format (&value) : NULL;
    gboolean is_renamed = !g_str_equal (name, value.key);

    ww_json_begin_object (ww_json_write_key (note, value.key), WW_JSON_INLINE);
    if (is_renamed) {
      ww_json_write_text (ww_json_write_key (note, "as"), name);
      ww_job_warn (job, place,
                   _ ("your property “%s” is written as “%s”, because the export has a property "
                      "of its own with that name"),
                   value.key, name);
    }
    if (json != NULL) {
      ww_json_write_bool (ww_json_write_key (note, "json"), TRUE);
      ww_tiled_properties_add_text (properties, name, "string", json);
    } else {
      ww_json_copy (&value, add (properties, name, type)->value, WW_JSON_INLINE);
    }
    ww_json_end (note);
    if (is_renamed || json != NULL || g_strv_contains (ours, value.key) ||
        (i + 1 < keys->len && strcmp (value.key, keys->pdata[i + 1]) > 0))
      needed = note->text->len;
  }
  if (needed > 0)
    ww_tiled_properties_add_text (
        properties, NOTE, "string",
        g_string_append_c (g_string_truncate (note->text, needed), '}')->str);
}

gboolean
ww_tiled_properties_are_empty (const WwTiledProperties *properties)
{
  return g_tree_nnodes (properties->by_name) == 0;
}

static gboolean
write_property (gpointer name, gpointer value, gpointer writer)
{
  const Property *property = value;

  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "name"), name);
  if (property->custom_type != NULL)
    ww_json_write_text (ww_json_write_key (writer, "propertytype"), property->custom_type);
  ww_json_write_text (ww_json_write_key (writer, "type"), property->type);
  ww_json_write_raw (ww_json_write_key (writer, "value"), property->value->text->str);
  ww_json_end (writer);
  return FALSE;
}

void
ww_tiled_properties_write (WwJsonWriter *writer, gconstpointer properties)
{
  ww_json_begin_array (writer, WW_JSON_LINES);
  g_tree_foreach (((const WwTiledProperties *) properties)->by_name, write_property, writer);
  ww_json_end (writer);
}

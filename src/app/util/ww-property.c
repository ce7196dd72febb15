#include "app/util/ww-property.h"

#include "formats/json/ww-json.h"

/* Properties end up some levels down in a file, which must stay within its own limit. */
#define DEEPEST (WW_MAX_JSON_DEPTH / 2)
/* Only numbers that come back as they were typed, so that "007" and a long serial are texts. */
#define LITERAL_PATTERN                                                                            \
  "^(true|false|null|-?(0|[1-9][0-9]{0,17})(\\.[0-9]{1,17})?([eE][-+]?[0-9]{1,2})?)$"

static WwProperty *
property_new (WwProperty *parent, WwPropertyKind kind, const char *name)
{
  WwProperty *property = g_new0 (WwProperty, 1);

  property->kind = kind;
  property->name = g_strdup (name);
  property->value = g_strdup ("");
  property->parent = parent;
  property->children = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_property_free);
  if (parent != NULL)
    g_ptr_array_add (parent->children, property);
  return property;
}

void
ww_property_free (WwProperty *property)
{
  g_free (property->name);
  g_free (property->value);
  g_ptr_array_unref (property->children);
  g_free (property);
}

static void
set_value (WwProperty *property, WwPropertyKind kind, const char *value)
{
  g_free (property->value);
  property->kind = kind;
  property->value = g_strdup (value);
}

static void
read_value (WwProperty *property, const WwJson *json)
{
  if (ww_json_is_object (json)) {
    g_autoptr (GPtrArray) keys = ww_json_list_keys (json);

    set_value (property, WW_PROPERTY_KIND_GROUP, "");
    for (guint i = 0; i < keys->len; i++)
      read_value (property_new (property, WW_PROPERTY_KIND_TEXT, keys->pdata[i]),
                  WW_AT (json, keys->pdata[i]));
  } else if (ww_json_is_array (json)) {
    set_value (property, WW_PROPERTY_KIND_LIST, "");
    for (int i = 0; i < ww_json_array (json, WW_OPTIONAL, G_MAXINT); i++)
      read_value (property_new (property, WW_PROPERTY_KIND_TEXT, NULL), WW_NTH (json, i));
  } else if (ww_json_is_text (json)) {
    set_value (property, WW_PROPERTY_KIND_TEXT, ww_json_text (json, WW_OPTIONAL));
    property->stays_text = TRUE;
  } else {
    g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

    ww_json_copy (json, writer, WW_JSON_INLINE);
    set_value (property, WW_PROPERTY_KIND_LITERAL, writer->text->str);
  }
}

/* NULL if @text is not one JSON value. It is read in a list, as a file cannot be a bare text. */
static WwProperty *
parse_value (const char *text)
{
  g_autofree char *listed = g_strconcat ("[", text, "]", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (listed, strlen (listed));
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, NULL);

  if (file == NULL)
    return NULL;

  WwJson root = ww_json_file_get_root (file);

  if (ww_json_array (&root, WW_OPTIONAL, G_MAXINT) != 1)
    return NULL;

  WwProperty *property = property_new (NULL, WW_PROPERTY_KIND_TEXT, NULL);

  read_value (property, WW_NTH (&root, 0));
  return property;
}

WwProperty *
ww_property_parse (const char *json)
{
  g_autoptr (WwProperty) root = json != NULL ? parse_value (json) : NULL;

  if (root == NULL || root->kind != WW_PROPERTY_KIND_GROUP)
    return property_new (NULL, WW_PROPERTY_KIND_GROUP, NULL);
  return g_steal_pointer (&root);
}

static void
write_value (const WwProperty *property, WwJsonWriter *writer)
{
  if (property->kind == WW_PROPERTY_KIND_TEXT) {
    ww_json_write_text (writer, property->value);
    return;
  }
  if (property->kind == WW_PROPERTY_KIND_LITERAL) {
    ww_json_write_raw (writer, property->value);
    return;
  }
  if (property->kind == WW_PROPERTY_KIND_LIST)
    ww_json_begin_array (writer, WW_JSON_INLINE);
  else
    ww_json_begin_object (writer, WW_JSON_INLINE);
  for (guint i = 0; i < property->children->len; i++) {
    const WwProperty *child = property->children->pdata[i];

    write_value (child, child->name != NULL ? ww_json_write_key (writer, child->name) : writer);
  }
  ww_json_end (writer);
}

char *
ww_property_to_json (const WwProperty *property)
{
  g_return_val_if_fail (property != NULL, NULL);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  write_value (property, writer);
  return g_strdup (writer->text->str);
}

static int
count_levels_above (const WwProperty *property)
{
  return property->parent != NULL ? 1 + count_levels_above (property->parent) : 0;
}

static int
count_levels_below (const WwProperty *property)
{
  int most = 0;

  for (guint i = 0; i < property->children->len; i++) {
    int levels = 1 + count_levels_below (property->children->pdata[i]);

    most = MAX (most, levels);
  }
  return most;
}

gboolean
ww_property_may_nest (const WwProperty *parent)
{
  g_return_val_if_fail (parent != NULL, FALSE);

  return count_levels_above (parent) < DEEPEST;
}

static const WwProperty *
find_child (const WwProperty *group, const char *name)
{
  for (guint i = 0; i < group->children->len; i++)
    if (g_strcmp0 (((const WwProperty *) group->children->pdata[i])->name, name) == 0)
      return group->children->pdata[i];
  return NULL;
}

WwProperty *
ww_property_add (WwProperty *parent, WwPropertyKind kind, const char *name)
{
  g_return_val_if_fail (parent != NULL && ww_property_has_children (parent), NULL);
  g_return_val_if_fail (kind != WW_PROPERTY_KIND_LITERAL && name != NULL, NULL);

  g_autofree char *unique = parent->kind == WW_PROPERTY_KIND_GROUP ? g_strdup (name) : NULL;

  for (int number = 2; unique != NULL && find_child (parent, unique) != NULL; number++) {
    g_free (unique);
    unique = g_strdup_printf ("%s %d", name, number);
  }
  return property_new (parent, kind, unique);
}

void
ww_property_remove (WwProperty *property)
{
  g_return_if_fail (property != NULL && property->parent != NULL);

  g_ptr_array_remove (property->parent->children, property);
}

gboolean
ww_property_rename (WwProperty *property, const char *name)
{
  g_return_val_if_fail (property != NULL && property->name != NULL && name != NULL, FALSE);

  if (g_str_equal (name, property->name))
    return TRUE;
  if (*name == '\0' || find_child (property->parent, name) != NULL)
    return FALSE;
  g_free (property->name);
  property->name = g_strdup (name);
  return TRUE;
}

static void
take_value (WwProperty *property, WwProperty *from)
{
  set_value (property, from->kind, from->value);
  while (from->children->len > 0) {
    WwProperty *child = g_ptr_array_steal_index (from->children, 0);

    child->parent = property;
    g_ptr_array_add (property->children, child);
  }
}

void
ww_property_set_typed (WwProperty *property, const char *typed)
{
  g_return_if_fail (property != NULL && !ww_property_has_children (property) && typed != NULL);

  g_autofree char *bare = g_strstrip (g_strdup (typed));
  g_autoptr (WwProperty) parsed = NULL;

  set_value (property, WW_PROPERTY_KIND_TEXT, typed);
  if (property->stays_text)
    return;
  if (g_regex_match_simple (LITERAL_PATTERN, bare, 0, 0))
    set_value (property, WW_PROPERTY_KIND_LITERAL, bare);
  else if (*bare == '[' || *bare == '{' || *bare == '"')
    parsed = parse_value (bare);
  if (parsed != NULL && count_levels_above (property) + count_levels_below (parsed) <= DEEPEST)
    take_value (property, parsed);
}

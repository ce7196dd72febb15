/* Makes an XML document say what a changed version of its JSON says. Whatever is the same in both
 * is not touched, so the file keeps its layout, its comments and all that we do not know. */
#include "formats/json/ww-json-match.h"
#include "formats/tiled/ww-tmx-private.h"
#include "geometry/ww-mesh.h"

#define XML(text) ((const xmlChar *) (text))

/* The members that are attributes of a child, or its content. */
static const char *const child_keys[][3] = {
  { "image", "image", "source" },           { "imagewidth", "image", "width" },
  { "imageheight", "image", "height" },     { "encoding", "data", "encoding" },
  { "compression", "data", "compression" }, { "transparentcolor", "image", "trans" },
};

/* Of any other element, the type is its name. */
static const char *const typed_elements[] = { "object", "tile", "wangset", NULL };

/* The children that give an object its shape. */
static const char *const outline_elements[] = { "polygon", "polyline", "ellipse", "point", NULL };
/* Tiled leaves out an attribute that has this value. */
static const char *const usual_values[][2] = {
  { "name", "" },     { "type", "" },    { "rotation", "0" }, { "visible", "1" },
  { "opacity", "1" }, { "margin", "0" }, { "spacing", "0" },
};

static void patch_element (xmlNode *node, const WwJson *old, const WwJson *now);

/* A line break, and the indentation for the children of @parent, less @shallower levels. */
static xmlNode *
create_gap (const xmlNode *parent, int shallower)
{
  const xmlNode *first = xmlDocGetRootElement (parent->doc)->children;
  const char *line = first != NULL && xmlIsBlankNode (first)
                         ? strrchr ((const char *) first->content, '\n')
                         : NULL;
  g_autoptr (GString) gap = g_string_new ("\n");

  for (; parent->type == XML_ELEMENT_NODE; parent = parent->parent)
    if (shallower-- <= 0)
      g_string_append (gap, line != NULL ? line + 1 : " ");
  return xmlNewDocText (parent->doc, XML (gap->str));
}

/* On a line of its own, after @previous; or first, if that is NULL. */
static xmlNode *
add_element (xmlNode *parent, xmlNode *previous, const char *name)
{
  xmlNode *element = xmlNewDocNode (parent->doc, NULL, XML (name), NULL);

  if (parent->children == NULL)
    xmlAddChild (parent, create_gap (parent, 1));
  if (previous != NULL)
    xmlAddNextSibling (previous, element);
  else
    xmlAddPrevSibling (parent->children, element);
  xmlAddPrevSibling (element, create_gap (parent, 0));
  return element;
}

static void
remove_node (xmlNode *node)
{
  xmlUnlinkNode (node);
  xmlFreeNode (node);
}

static void
remove_children (xmlNode *node)
{
  while (node->children != NULL)
    remove_node (node->children);
}

static void
remove_element (xmlNode *element)
{
  xmlNode *parent = element->parent;

  if (element->prev != NULL && xmlIsBlankNode (element->prev))
    remove_node (element->prev);
  remove_node (element);
  if (parent->children != NULL && parent->children == parent->last &&
      xmlIsBlankNode (parent->children))
    remove_node (parent->children);
}

static xmlNode *
ensure_child (xmlNode *node, const char *name)
{
  xmlNode *child = ww_tmx_find_child (node, name);

  if (child != NULL)
    return child;
  return add_element (node, g_str_equal (name, "properties") ? NULL : xmlLastElementChild (node),
                      name);
}

static void
set_content (xmlNode *node, const char *text)
{
  remove_children (node);
  xmlAddChild (node, xmlNewDocText (node->doc, XML (text)));
}

static void
append_value (GString *text, const WwJson *value)
{
  if (ww_json_is_bool (value))
    g_string_append_c (text, ww_json_bool (value, WW_OPTIONAL, FALSE) ? '1' : '0');
  else if (ww_json_is_number (value))
    ww_text_append_double (text, ww_json_number (value, WW_OPTIONAL, -G_MAXDOUBLE, G_MAXDOUBLE, 0));
  else if (ww_json_is_text (value))
    g_string_append (text, ww_json_text (value, WW_OPTIONAL));
  for (int i = 0; i < ww_json_count (value); i++)
    append_value (g_string_append (text, i > 0 ? "," : ""), WW_NTH (value, i));
}

static void
set_attribute (xmlNode *node, const char *name, const WwJson *value)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_usual = !ww_json_exists (value);

  append_value (text, value);
  /* Where there is a template, a usual value may be there to override its own. */
  for (gsize i = 0; i < G_N_ELEMENTS (usual_values) && !xmlHasProp (node, XML ("template")); i++)
    is_usual |=
        g_str_equal (name, usual_values[i][0]) && g_str_equal (text->str, usual_values[i][1]);
  if (is_usual)
    xmlUnsetProp (node, XML (name));
  else if (xmlValidateNCName (XML (name), FALSE) == 0)
    xmlSetProp (node, XML (name), XML (text->str));
}

static const char *
guess_type (const WwJson *value)
{
  if (ww_json_is_object (value))
    return "class";
  if (ww_json_is_bool (value))
    return "bool";
  return ww_json_is_number (value) ? "float" : "string";
}

static void
set_property (xmlNode *node, const char *name, const char *type, const WwJson *value)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) members = ww_json_list_keys (value);

  remove_children (node);
  xmlUnsetProp (node, XML ("value"));
  xmlSetProp (node, XML ("name"), XML (name != NULL ? name : ""));
  if (type != NULL && !g_str_equal (type, "string"))
    xmlSetProp (node, XML ("type"), XML (type));
  else
    xmlUnsetProp (node, XML ("type"));
  for (guint i = 0; i < members->len; i++) {
    xmlNode *holder = ensure_child (node, "properties");
    WwJson member = ww_json_member (value, members->pdata[i]);

    set_property (add_element (holder, xmlLastElementChild (holder), "property"), member.key,
                  guess_type (&member), &member);
  }
  if (ww_json_is_bool (value))
    g_string_append (text, ww_json_text (value, WW_OPTIONAL));
  else
    append_value (text, value);
  if (strchr (text->str, '\n') != NULL)
    set_content (node, text->str);
  else if (!ww_json_is_object (value))
    xmlSetProp (node, XML ("value"), XML (text->str));
}

static void
add_tile_elements (xmlNode *holder, const char *data)
{
  g_auto (GStrv) gids = g_strsplit (data, ",", -1);
  xmlNode *tile = NULL;

  for (int i = 0; gids[i] != NULL; i++) {
    tile = add_element (holder, tile, "tile");
    if (!g_str_equal (g_strstrip (gids[i]), "0"))
      xmlSetProp (tile, XML ("gid"), XML (gids[i]));
  }
}

/* @holder is a layer's data or a chunk. Tiled indents base64, but not the rows of numbers. */
static void
set_tiles (xmlNode *holder, const char *data)
{
  xmlChar *encoding =
      xmlGetProp (ww_tmx_is (holder, "chunk") ? holder->parent : holder, XML ("encoding"));
  xmlChar *old = xmlNodeGetContent (holder);
  g_autofree char *text = old != NULL ? g_strdup ((const char *) old) : g_strdup ("");
  g_autofree char *core = g_strstrip (g_strdup (text));
  const char *start = strstr (text, core);
  /* The space around the data stays as it was. */
  g_autofree char *spaced = *core != '\0' ? g_strdup_printf ("%.*s%s%s", (int) (start - text), text,
                                                             data, start + strlen (core))
                                          : g_strconcat ("\n", data, "\n", NULL);

  remove_children (holder);
  if (encoding == NULL)
    add_tile_elements (holder, data);
  else
    set_content (holder, spaced);
  xmlFree (old);
  xmlFree (encoding);
}

static void
set_points (xmlNode *shape, const WwJson *points)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < ww_json_count (points); i++) {
    g_string_append (text, i > 0 ? " " : "");
    append_value (text, WW_AT (WW_NTH (points, i), "x"));
    append_value (g_string_append_c (text, ','), WW_AT (WW_NTH (points, i), "y"));
  }
  xmlSetProp (shape, XML ("points"), XML (text->str));
}

/* @outline is a list of points, or true, or missing if the object no longer has that shape. */
static void
set_outline (xmlNode *object, const WwJson *outline)
{
  xmlNode *shape = ensure_child (object, outline->key);

  if (ww_json_is_array (outline))
    set_points (shape, outline);
  else if (!ww_json_bool (outline, WW_OPTIONAL, FALSE))
    remove_element (shape);
}

static const char *
name_element (const WwTmxList *list, const WwJson *element)
{
  const char *type = ww_json_text (WW_AT (element, "type"), WW_OPTIONAL);

  if (list->element != NULL)
    return list->element;
  return type != NULL &&
                 g_strv_contains (
                     (const char *const[]){ "objectgroup", "imagelayer", "group", NULL }, type)
             ? type
             : "layer";
}

static void
patch_list (xmlNode *node, const WwTmxList *list, const WwJson *old, const WwJson *now)
{
  g_autoptr (GPtrArray) elements = ww_tmx_list_elements (node, list);
  g_autofree int *places = ww_json_match_elements (old, now);
  g_autofree guint8 *is_kept = g_new0 (guint8, elements->len + 1);
  xmlNode *holder = list->wrapper != NULL ? ensure_child (node, list->wrapper) : node;
  xmlNode *previous = elements->len > 0 ? xmlPreviousElementSibling (elements->pdata[0])
                                        : xmlLastElementChild (holder);

  for (int i = 0; i < ww_json_count (now); i++) {
    gboolean is_new = places[i] == WW_NONE || places[i] >= (int) elements->len;

    previous = is_new ? add_element (holder, previous, name_element (list, WW_NTH (now, i)))
                      : elements->pdata[places[i]];
    is_kept[is_new ? elements->len : (guint) places[i]] = TRUE;
    patch_element (previous, WW_NTH (old, is_new ? G_MAXINT : places[i]), WW_NTH (now, i));
  }
  for (guint i = 0; i < elements->len; i++)
    if (!is_kept[i])
      remove_element (elements->pdata[i]);
  if (holder != node && xmlFirstElementChild (holder) == NULL)
    remove_element (holder);
}

static void
patch_member (xmlNode *node, const WwJson *old, const WwJson *now)
{
  static const WwTmxList chunks = { "layer", "chunks", "data", "chunk" };
  const char *key = now->key;

  for (const WwTmxList *list = ww_tmx_lists; list->key != NULL; list++)
    if (g_str_equal (key, list->key) && (list->parent == NULL || ww_tmx_is (node, list->parent)))
      patch_list (node, list, old, now);
  for (gsize i = 0; i < G_N_ELEMENTS (child_keys); i++) {
    if (g_str_equal (key, child_keys[i][0])) {
      set_attribute (ensure_child (node, child_keys[i][1]), child_keys[i][2], now);
      return;
    }
  }
  if (g_str_equal (key, "chunks"))
    patch_list (node, &chunks, old, now);
  else if (g_str_equal (key, "data") && ww_json_is_text (now))
    set_tiles (ww_tmx_is (node, "chunk") ? node : ensure_child (node, "data"),
               ww_json_text (now, WW_OPTIONAL));
  else if (g_strv_contains (outline_elements, key))
    set_outline (node, now);
  else if (ww_json_is_object (now) && xmlValidateNCName (XML (key), FALSE) == 0)
    patch_element (ensure_child (node, key), old, now);
  else if (g_str_equal (key, "text") && ww_json_is_text (now))
    set_content (node, ww_json_text (now, WW_OPTIONAL));
  else if (g_str_equal (key, "type") &&
           !g_strv_contains (typed_elements, (const char *) node->name))
    return;
  else if (ww_json_is_number (WW_NTH (now, 0)) ||
           (!ww_json_is_array (now) && !ww_json_is_object (now)))
    set_attribute (node, key, now);
}

static void
patch_element (xmlNode *node, const WwJson *old, const WwJson *now)
{
  if (ww_json_equal (old, now))
    return;
  if (ww_tmx_is (node, "property")) {
    set_property (node, ww_json_text (WW_AT (now, "name"), WW_OPTIONAL),
                  ww_json_text (WW_AT (now, "type"), WW_OPTIONAL), WW_AT (now, "value"));
    set_attribute (node, "propertytype", WW_AT (now, "propertytype"));
    return;
  }

  g_autoptr (GPtrArray) keys = ww_json_list_keys (now), old_keys = ww_json_list_keys (old);

  for (guint i = 0; i < old_keys->len; i++)
    if (WW_AT (now, old_keys->pdata[i])->node == NULL)
      g_ptr_array_add (keys, old_keys->pdata[i]);
  for (guint i = 0; i < keys->len; i++)
    if (!ww_json_equal (WW_AT (old, keys->pdata[i]), WW_AT (now, keys->pdata[i])))
      patch_member (node, WW_AT (old, keys->pdata[i]), WW_AT (now, keys->pdata[i]));
}

/* libxml2 has its own ideas of what comes before the root, and of line ends. */
char *
ww_tmx_rewrite (const char *text, const WwJson *old, const WwJson *map)
{
  g_return_val_if_fail (text != NULL && old != NULL && map != NULL, NULL);

  g_autoptr (xmlDoc) document = ww_tmx_parse (text, NULL);

  g_return_val_if_fail (document != NULL, NULL);

  xmlNode *root = xmlDocGetRootElement (document);
  xmlBuffer *buffer = xmlBufferCreate ();
  const char *start = strstr (text, "<map"), *end = g_strrstr (text, "</map>");

  patch_element (root, old, map);
  if (document->encoding == NULL)
    document->encoding = xmlStrdup (XML ("UTF-8"));
  xmlNodeDump (buffer, document, root, 0, FALSE);

  GString *result = g_string_new ((const char *) xmlBufferContent (buffer));

  xmlBufferFree (buffer);
  if (strstr (text, "\r\n") != NULL) {
    g_auto (GStrv) lines = g_strsplit (result->str, "\n", -1);
    g_autofree char *joined = g_strjoinv ("\r\n", lines);

    g_string_assign (result, joined);
  }
  g_string_prepend_len (result, text, start != NULL ? start - text : 0);
  g_string_append (result, end != NULL ? end + strlen ("</map>") : "\n");
  return g_string_free (result, FALSE);
}

char *
ww_tmx_from_json (const char *json)
{
  g_return_val_if_fail (json != NULL, NULL);

  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (json);
  WwJson root = ww_json_file_get_root (file);

  return ww_tmx_rewrite ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map>\n</map>\n",
                         &(WwJson){ 0 }, &root);
}

#include <glib/gi18n.h>
#include <libxml/parser.h>

#include "base/ww-error.h"
#include "formats/tiled/ww-tmx-private.h"

#define DEEPEST 24 /* elements within each other */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

const WwTmxList ww_tmx_lists[] = {
  { NULL, "properties", "properties", "property" },
  { "map", "tilesets", NULL, "tileset" },
  { "map", "layers", NULL, NULL },
  { "group", "layers", NULL, NULL },
  { "objectgroup", "objects", NULL, "object" },
  { "tileset", "terrains", "terraintypes", "terrain" },
  { "tileset", "tiles", NULL, "tile" },
  { "tileset", "wangsets", "wangsets", "wangset" },
  { "wangset", "colors", NULL, "wangcolor" },
  { "wangset", "cornercolors", NULL, "wangcornercolor" },
  { "wangset", "wangtiles", NULL, "wangtile" },
  { "tile", "animation", "animation", "frame" },
  { 0 },
};

static const char *const number_keys[] = {
  "columns",
  "compressionlevel",
  "duration",
  "firstgid",
  "gid",
  "height",
  "id",
  "margin",
  "nextlayerid",
  "nextobjectid",
  "offsetx",
  "offsety",
  "opacity",
  "parallaxoriginx",
  "parallaxoriginy",
  "parallaxx",
  "parallaxy",
  "pixelsize",
  "probability",
  "rotation",
  "spacing",
  "tile",
  "tilecount",
  "tileheight",
  "tileid",
  "tilewidth",
  "width",
  "x",
  "y",
  NULL,
};
static const char *const bool_keys[] = {
  "bold",      "dflip",   "hflip",   "infinite",
  "italic",    "kerning", "locked",  "preferuntransformed",
  "repeatx",   "repeaty", "rotate",  "strikeout",
  "underline", "vflip",   "visible", "wrap",
  NULL,
};
/* XML may leave these out, but in JSON a layer without them is not drawn. */
static const char *const layer_defaults[][2] = {
  { "opacity", "1" },
  { "visible", "true" },
  { "x", "0" },
  { "y", "0" },
};
/* The children that are objects of their own. */
static const char *const object_keys[][2] = {
  { "tileset", "tileoffset" }, { "tileset", "grid" }, { "tileset", "transformations" },
  { "tile", "objectgroup" },   { "object", "text" },  { "template", "tileset" },
  { "template", "object" },
};

gboolean
ww_tmx_recognize (const char *text, gsize length)
{
  gsize start = 0;

  while (start < length && g_ascii_isspace (text[start]))
    start++;
  return start < length && text[start] == '<';
}

gboolean
ww_tmx_is (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && g_str_equal ((const char *) node->name, name);
}

xmlNode *
ww_tmx_find_child (const xmlNode *node, const char *name)
{
  xmlNode *child = node->children;

  while (child != NULL && !ww_tmx_is (child, name))
    child = child->next;
  return child;
}

static gboolean
is_layer (const xmlNode *node)
{
  return ww_tmx_is (node, "layer") || ww_tmx_is (node, "objectgroup") ||
         ww_tmx_is (node, "imagelayer") || ww_tmx_is (node, "group");
}

GPtrArray *
ww_tmx_list_elements (const xmlNode *node, const WwTmxList *list)
{
  GPtrArray *elements = g_ptr_array_new ();
  const xmlNode *holder = list->wrapper != NULL ? ww_tmx_find_child (node, list->wrapper) : node;

  if (holder == NULL || (list->parent != NULL && !ww_tmx_is (node, list->parent)))
    return elements;
  for (xmlNode *child = holder->children; child != NULL; child = child->next)
    if (list->element != NULL ? ww_tmx_is (child, list->element) : is_layer (child))
      g_ptr_array_add (elements, child);
  return elements;
}

static const xmlNode *
find_too_deep (const xmlNode *node, int depth)
{
  const xmlNode *found = depth > DEEPEST ? node : NULL;

  for (const xmlNode *child = node->children; child != NULL && found == NULL; child = child->next)
    found = find_too_deep (child, depth + 1);
  return found;
}

/* Tile data is longer than libxml2 allows by default. Lifting that limit lifts the one on entities
 * too, and Tiled writes none. */
xmlDoc *
ww_tmx_parse (const char *text, GError **error)
{
  if (strstr (text, "<!ENTITY") != NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_INVALID,
                 _ ("It defines XML entities, which no file of Tiled’s does"));
    return NULL;
  }

  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();
  g_autoptr (xmlDoc) document =
      xmlCtxtReadMemory (parser, text + strspn (text, " \t\r\n"),
                         (int) strlen (text + strspn (text, " \t\r\n")), NULL, "UTF-8",
                         XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                             XML_PARSE_BIG_LINES | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC);
  const xmlError *fault = xmlCtxtGetLastError (parser);

  if (xmlDocGetRootElement (document) == NULL) {
    g_autofree char *cause =
        g_strchomp (g_utf8_make_valid (fault != NULL ? fault->message : "", -1));

    g_set_error (error, WW_ERROR, WW_ERROR_INVALID, _ ("Line %d: the XML is damaged (%s)"),
                 fault != NULL ? fault->line : 1, cause);
    return NULL;
  }

  const xmlNode *deep = find_too_deep (xmlDocGetRootElement (document), 0);

  if (deep == NULL)
    return g_steal_pointer (&document);
  g_set_error (error, WW_ERROR, WW_ERROR_LIMIT,
               _ ("Line %ld: nested deeper than the limit of %d levels"), xmlGetLineNo (deep),
               DEEPEST);
  return NULL;
}

/* NULL if there is no such attribute. It belongs to the document. */
static const char *
get_attribute (const xmlNode *node, const char *name)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (g_str_equal ((const char *) attribute->name, name))
      return attribute->children != NULL && attribute->children->content != NULL
                 ? (const char *) attribute->children->content
                 : "";
  return NULL;
}

static void
write_content (const xmlNode *node, gboolean stripped, WwJsonWriter *writer)
{
  xmlChar *content = xmlNodeGetContent (node);

  if (content != NULL && stripped)
    g_strdelimit (g_strstrip ((char *) content), "\r\t", ' ');
  ww_json_write_text (writer, content != NULL ? (const char *) content : "");
  xmlFree (content);
}

/* What is no number stays a text, for the reader to complain of. */
static void
write_number (const char *text, WwJsonWriter *writer)
{
  double value;

  if (ww_text_parse_number (text, &value))
    ww_json_write_double (writer, value);
  else
    ww_json_write_text (writer, text);
}

static void
write_bool (const char *text, WwJsonWriter *writer)
{
  ww_json_write_bool (writer, g_str_equal (text, "1") || g_ascii_strcasecmp (text, "true") == 0);
}

/* A place that is left empty has no terrain. */
static void
write_numbers (const char *text, WwJsonWriter *writer)
{
  g_auto (GStrv) numbers = g_strsplit (text, ",", 8);

  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (int i = 0; numbers[i] != NULL; i++)
    write_number (*numbers[i] != '\0' ? numbers[i] : "-1", writer);
  ww_json_end (writer);
}

static void
write_attributes (const xmlNode *node, WwJsonWriter *writer)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL;
       attribute = attribute->next) {
    const char *name = (const char *) attribute->name, *value = get_attribute (node, name);

    ww_json_write_key (writer, name);
    if (g_strv_contains (number_keys, name))
      write_number (value, writer);
    else if (g_strv_contains (bool_keys, name))
      write_bool (value, writer);
    else if ((g_str_equal (name, "wangid") || g_str_equal (name, "terrain")) &&
             strchr (value, ',') != NULL)
      write_numbers (value, writer);
    else
      ww_json_write_text (writer, value);
  }
}

static void
write_property_value (const xmlNode *property, WwJsonWriter *writer)
{
  const char *type = get_attribute (property, "type"), *value = get_attribute (property, "value");

  if (g_strcmp0 (type, "class") == 0) {
    g_autoptr (GPtrArray) members = ww_tmx_list_elements (property, &ww_tmx_lists[0]);

    ww_json_begin_object (writer, WW_JSON_INLINE);
    for (guint i = 0; i < members->len; i++)
      if (get_attribute (members->pdata[i], "name") != NULL)
        write_property_value (
            members->pdata[i],
            ww_json_write_key (writer, get_attribute (members->pdata[i], "name")));
    ww_json_end (writer);
  } else if (value == NULL) {
    write_content (property, FALSE, writer);
  } else if (g_strcmp0 (type, "bool") == 0) {
    write_bool (value, writer);
  } else if (type != NULL &&
             g_strv_contains ((const char *const[]){ "int", "float", "object", NULL }, type)) {
    write_number (value, writer);
  } else {
    ww_json_write_text (writer, value);
  }
}

static void
copy_attribute (const xmlNode *node, const char *name, const char *key, WwJsonWriter *writer)
{
  if (get_attribute (node, name) != NULL)
    ww_json_write_text (ww_json_write_key (writer, key), get_attribute (node, name));
}

static void
write_property (const xmlNode *property, WwJsonWriter *writer)
{
  const char *type = get_attribute (property, "type");

  copy_attribute (property, "name", "name", writer);
  copy_attribute (property, "propertytype", "propertytype", writer);
  ww_json_write_text (ww_json_write_key (writer, "type"), type != NULL ? type : "string");
  write_property_value (property, ww_json_write_key (writer, "value"));
}

static void
write_image (const xmlNode *image, WwJsonWriter *writer)
{
  const char *color = get_attribute (image, "trans");

  copy_attribute (image, "source", "image", writer);
  if (get_attribute (image, "width") != NULL)
    write_number (get_attribute (image, "width"), ww_json_write_key (writer, "imagewidth"));
  if (get_attribute (image, "height") != NULL)
    write_number (get_attribute (image, "height"), ww_json_write_key (writer, "imageheight"));
  if (color != NULL) {
    g_autofree char *marked = g_strconcat (*color != '#' ? "#" : "", color, NULL);

    ww_json_write_text (ww_json_write_key (writer, "transparentcolor"), marked);
  }
}

static void
write_points (const xmlNode *shape, WwJsonWriter *writer)
{
  const char *list = get_attribute (shape, "points");
  g_auto (GStrv) points = g_strsplit (list != NULL ? list : "", " ", -1);

  ww_json_begin_array (ww_json_write_key (writer, (const char *) shape->name), WW_JSON_INLINE);
  for (int i = 0; points[i] != NULL; i++) {
    char *comma = strchr (points[i], ',');

    if (comma == NULL)
      continue;
    *comma = '\0';
    ww_json_begin_object (writer, WW_JSON_INLINE);
    write_number (points[i], ww_json_write_key (writer, "x"));
    write_number (comma + 1, ww_json_write_key (writer, "y"));
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

/* @holder is a layer's data, or a chunk of that. */
static void
write_tiles (const xmlNode *holder, gboolean is_encoded, WwJsonWriter *writer)
{
  g_autoptr (GString) gids = g_string_new (NULL);

  ww_json_write_key (writer, "data");
  if (is_encoded) {
    write_content (holder, TRUE, writer);
    return;
  }
  for (const xmlNode *tile = holder->children; tile != NULL; tile = tile->next)
    if (ww_tmx_is (tile, "tile"))
      g_string_append_printf (
          gids, "%s,", get_attribute (tile, "gid") != NULL ? get_attribute (tile, "gid") : "0");
  ww_json_write_text (writer, gids->str);
}

static void
write_data (const xmlNode *data, gboolean is_infinite, WwJsonWriter *writer)
{
  const char *encoding = get_attribute (data, "encoding");

  ww_json_write_text (ww_json_write_key (writer, "encoding"), encoding != NULL ? encoding : "xml");
  copy_attribute (data, "compression", "compression", writer);
  if (!is_infinite) {
    write_tiles (data, encoding != NULL, writer);
    return;
  }
  ww_json_begin_array (ww_json_write_key (writer, "chunks"), WW_JSON_INLINE);
  for (const xmlNode *chunk = data->children; chunk != NULL; chunk = chunk->next) {
    if (!ww_tmx_is (chunk, "chunk"))
      continue;
    ww_json_begin_object (writer, WW_JSON_INLINE);
    write_attributes (chunk, writer);
    write_tiles (chunk, encoding != NULL, writer);
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

static void write_element (const xmlNode *node, WwJsonWriter *writer);

static void
write_child (const xmlNode *node, const xmlNode *child, WwJsonWriter *writer)
{
  if (ww_tmx_is (child, "image"))
    write_image (child, writer);
  else if (ww_tmx_is (child, "data") && ww_tmx_is (node, "layer"))
    write_data (child,
                g_strcmp0 (get_attribute (xmlDocGetRootElement (node->doc), "infinite"), "1") == 0,
                writer);
  else if (ww_tmx_is (child, "polygon") || ww_tmx_is (child, "polyline"))
    write_points (child, writer);
  else if (ww_tmx_is (child, "ellipse") || ww_tmx_is (child, "point"))
    ww_json_write_bool (ww_json_write_key (writer, (const char *) child->name), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (object_keys); i++)
    if (ww_tmx_is (node, object_keys[i][0]) && ww_tmx_is (child, object_keys[i][1]))
      write_element (child, ww_json_write_key (writer, object_keys[i][1]));
}

static void
write_members (const xmlNode *node, WwJsonWriter *writer)
{
  write_attributes (node, writer);
  for (gsize i = 0; i < G_N_ELEMENTS (layer_defaults) && is_layer (node); i++)
    if (get_attribute (node, layer_defaults[i][0]) == NULL)
      ww_json_write_raw (ww_json_write_key (writer, layer_defaults[i][0]), layer_defaults[i][1]);
  if (is_layer (node) || node->parent->type == XML_DOCUMENT_NODE)
    ww_json_write_text (ww_json_write_key (writer, "type"),
                        ww_tmx_is (node, "layer") ? "tilelayer" : (const char *) node->name);
  if (ww_tmx_is (node, "text"))
    write_content (node, FALSE, ww_json_write_key (writer, "text"));
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    write_child (node, child, writer);
  for (const WwTmxList *list = ww_tmx_lists; list->key != NULL; list++) {
    g_autoptr (GPtrArray) elements = ww_tmx_list_elements (node, list);

    if (elements->len == 0 &&
        !(ww_tmx_is (node, "objectgroup") && g_str_equal (list->key, "objects")))
      continue;
    ww_json_begin_array (ww_json_write_key (writer, list->key), WW_JSON_INLINE);
    for (guint i = 0; i < elements->len; i++)
      write_element (elements->pdata[i], writer);
    ww_json_end (writer);
  }
}

static void
write_element (const xmlNode *node, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_INLINE);
  if (ww_tmx_is (node, "property"))
    write_property (node, writer);
  else
    write_members (node, writer);
  ww_json_end (writer);
}

char *
ww_tmx_to_json (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (xmlDoc) document = ww_tmx_parse (text, error);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  if (document == NULL)
    return NULL;
  write_element (xmlDocGetRootElement (document), writer);
  return g_string_free (g_steal_pointer (&writer->text), FALSE);
}

/* librsvg leaves out what refers to itself without a word, and takes seconds to give up on
 * references that multiply. */
#include "render/paint/ww-svg-check.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

#include "base/ww-error.h"

#define MOST_ELEMENTS 200000 /* with every reference followed */
#define DEEPEST 200
#define BEING_COUNTED (-1)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

typedef struct {
  GHashTable *by_id;
  GHashTable *counts; /* from an element to the elements that drawing it takes */
  GError **error;
} Counting;

static const char *
get_value (const xmlAttr *attribute)
{
  return attribute->children != NULL && attribute->children->content != NULL
             ? (const char *) attribute->children->content
             : "";
}

static void
list_ids (xmlNode *element, GHashTable *by_id)
{
  const xmlAttr *id = xmlHasProp (element, (const xmlChar *) "id");

  if (id != NULL && !g_hash_table_contains (by_id, get_value (id)))
    g_hash_table_insert (by_id, (gpointer) get_value (id), element);
  for (xmlNode *child = xmlFirstElementChild (element); child != NULL;
       child = xmlNextElementSibling (child))
    list_ids (child, by_id);
}

/* The element that @attribute has drawn along with its own, or NULL. A link draws nothing. */
static xmlNode *
find_target (const Counting *ctx, const xmlAttr *attribute)
{
  const char *value = get_value (attribute), *url = strstr (value, "url(#");

  if (xmlStrEqual (attribute->name, (const xmlChar *) "href"))
    return value[0] == '#' && !xmlStrEqual (attribute->parent->name, (const xmlChar *) "a")
               ? g_hash_table_lookup (ctx->by_id, value + 1)
               : NULL;
  if (url == NULL)
    return NULL;
  url += strlen ("url(#");

  g_autofree char *id = g_strndup (url, strcspn (url, ")"));

  return g_hash_table_lookup (ctx->by_id, id);
}

/* Adds to @total the elements that drawing @element takes. */
static gboolean
count_elements (const Counting *ctx, xmlNode *element, int depth, int *total)
{
  int count = GPOINTER_TO_INT (g_hash_table_lookup (ctx->counts, element));

  if (count == BEING_COUNTED)
    return ww_fail (ctx->error, WW_ERROR_INVALID, _ ("Line %ld: the element “%s” refers to itself"),
                    xmlGetLineNo (element), (const char *) element->name);
  if (count == 0 && depth < DEEPEST) {
    count = 1;
    g_hash_table_insert (ctx->counts, element, GINT_TO_POINTER (BEING_COUNTED));
    for (const xmlAttr *attribute = element->properties; attribute != NULL;
         attribute = attribute->next) {
      xmlNode *target = find_target (ctx, attribute);

      if (target != NULL && !count_elements (ctx, target, depth + 1, &count))
        return FALSE;
    }
    for (xmlNode *child = xmlFirstElementChild (element); child != NULL;
         child = xmlNextElementSibling (child))
      if (!count_elements (ctx, child, depth + 1, &count))
        return FALSE;
    g_hash_table_insert (ctx->counts, element, GINT_TO_POINTER (count));
  }
  *total += count;
  if (count == 0 || *total > MOST_ELEMENTS)
    return ww_fail (ctx->error, WW_ERROR_LIMIT,
                    _ ("Line %ld: an SVG file can draw %d elements, and nest them %d deep"),
                    xmlGetLineNo (element), MOST_ELEMENTS, DEEPEST);
  return TRUE;
}

gboolean
ww_svg_check (GBytes *file, GError **error)
{
  g_return_val_if_fail (file != NULL, FALSE);

  gsize size;
  const char *text = g_bytes_get_data (file, &size);

  if (size > (gsize) WW_MAX_SVG_MIB << 20)
    return ww_fail (error, WW_ERROR_LIMIT, _ ("An SVG file can be %d MiB at most"), WW_MAX_SVG_MIB);

  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();
  g_autoptr (xmlDoc) document = xmlCtxtReadMemory (parser, text, (int) size, NULL, NULL,
                                                   XML_PARSE_NONET | XML_PARSE_NOERROR |
                                                       XML_PARSE_NOWARNING | XML_PARSE_BIG_LINES);
  xmlNode *root = xmlDocGetRootElement (document);
  const xmlError *fault = xmlCtxtGetLastError (parser);

  if (root == NULL && fault != NULL && g_strstr_len (text, (gssize) size, "<svg") != NULL) {
    g_autofree char *cause = g_strchomp (g_utf8_make_valid (fault->message, -1));

    return ww_fail (error, WW_ERROR_INVALID, _ ("Line %d: the SVG file is damaged (%s)"),
                    fault->line, cause);
  }
  if (root == NULL || !xmlStrEqual (root->name, (const xmlChar *) "svg"))
    return ww_fail (error, WW_ERROR_INVALID, _ ("It is not a PNG, JPEG or SVG picture"));

  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  list_ids (root, by_id);
  return count_elements (&(Counting){ .by_id = by_id, .counts = counts, .error = error }, root, 0,
                         &(int){ 0 });
}

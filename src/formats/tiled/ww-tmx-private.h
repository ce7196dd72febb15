#pragma once

#include <libxml/tree.h>

#include "formats/tiled/ww-tmx.h"

/* Child elements that are the elements of a JSON array. */
typedef struct {
  const char *parent; /* the name of their element, or NULL for any */
  const char *key;
  const char *wrapper; /* the element that holds them, or NULL */
  const char *element; /* NULL for the layers, whose elements are named by their type */
} WwTmxList;

/* It ends with a row that has no key. */
extern const WwTmxList ww_tmx_lists[];

xmlDoc *ww_tmx_parse (const char *text, GError **error);
gboolean ww_tmx_is (const xmlNode *node, const char *name);
/* NULL if there is none. */
xmlNode *ww_tmx_find_child (const xmlNode *node, const char *name);
/* The elements of @list in @node. The caller frees the array. */
GPtrArray *ww_tmx_list_elements (const xmlNode *node, const WwTmxList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

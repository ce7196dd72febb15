/* JSON values in memory, which are made together and freed together. Readers use ww-json.h. */
#pragma once

#include <glib.h>

typedef enum {
  WW_JSON_NULL,
  WW_JSON_BOOLEAN,
  WW_JSON_INTEGER,
  WW_JSON_REAL,
  WW_JSON_STRING,
  WW_JSON_ARRAY,
  WW_JSON_OBJECT,
} WwJsonType;

typedef struct WwJsonNode WwJsonNode;
typedef struct WwJsonMembers WwJsonMembers;

struct WwJsonNode {
  WwJsonType type;
  int count; /* of elements or members */
  union {
    gint64 integer; /* also of a boolean */
    double real;
    const char *text;
    const WwJsonNode *elements;
    const WwJsonMembers *members;
  };
};

typedef struct {
  const char *key;
  WwJsonNode value;
} WwJsonMember;

struct WwJsonMembers {
  GHashTable *index; /* from keys to members, or NULL if there are few */
  WwJsonMember items[];
};

/* It owns all that its functions return. */
typedef struct WwJsonTree WwJsonTree;

WwJsonTree *ww_json_tree_new (void);
void ww_json_tree_free (WwJsonTree *tree);
const char *ww_json_tree_add_text (WwJsonTree *tree, const char *text, gsize length);
WwJsonNode ww_json_tree_add_array (WwJsonTree *tree, const WwJsonNode *elements, int count);
/* The keys must belong to @tree. A key that comes twice has its first place and its last value. */
WwJsonNode ww_json_tree_add_object (WwJsonTree *tree, const WwJsonMember *members, int count);

/* NULL if @object has no such member. */
const WwJsonNode *ww_json_node_find (const WwJsonNode *object, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwJsonTree, ww_json_tree_free)

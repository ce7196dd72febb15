/* A JSON value as a tree that can be edited, and the rules for typing one. */
#pragma once

#include <glib.h>

typedef enum {
  WW_PROPERTY_KIND_TEXT,
  WW_PROPERTY_KIND_LITERAL, /* a number, true, false or null */
  WW_PROPERTY_KIND_LIST,
  WW_PROPERTY_KIND_GROUP,
} WwPropertyKind;

typedef struct WwProperty WwProperty;

struct WwProperty {
  WwPropertyKind kind;
  char *name;          /* NULL for the root, and in a list */
  char *value;         /* a text, or the JSON of a literal; otherwise empty */
  gboolean stays_text; /* It was read as a text, so whatever is typed for it is one too. */
  WwProperty *parent;
  GPtrArray *children; /* which it owns */
};

/* Returns a group, which is empty if @json is NULL or no object. */
WwProperty *ww_property_parse (const char *json);
void ww_property_free (WwProperty *property);
/* The caller frees it. */
char *ww_property_to_json (const WwProperty *property);

/* Whether a list or a group may be put into @parent, which depends on how deep it lies. */
gboolean ww_property_may_nest (const WwProperty *parent);
/* Adds an empty child. In a group it is called @name, with a number if that is taken. */
WwProperty *ww_property_add (WwProperty *parent, WwPropertyKind kind, const char *name);
/* Takes it from its parent, and frees it. */
void ww_property_remove (WwProperty *property);
/* FALSE, with nothing changed, if @name is empty or another in its group has it. */
gboolean ww_property_rename (WwProperty *property, const char *name);
/* Sets a text or a literal from what the user typed. Unless it stays text, that is read as JSON if
 * it is JSON, so it may become a list or a group. Anything else is a text as it stands. */
void ww_property_set_typed (WwProperty *property, const char *typed);

static inline gboolean
ww_property_has_children (const WwProperty *property)
{
  return property->kind == WW_PROPERTY_KIND_LIST || property->kind == WW_PROPERTY_KIND_GROUP;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwProperty, ww_property_free)

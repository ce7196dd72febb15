/* What differs between the tables of a map. Each has one row of ww_entity_classes. How its entities
 * are picked, outlined and described is in analyse/ww-inspect.h. */

#pragma once

#include "model/ww-map.h"

#define WW_MAX_REFERENCES 2

/* How a style draws the borders and names of a kind of area. Several kinds may share a look.
 * Borders are drawn in this order. */
typedef enum {
  WW_AREA_LOOK_SUBDIVISION,
  WW_AREA_LOOK_STATE,
  WW_AREA_LOOK_CULTURE,
  WW_N_AREA_LOOKS,
} WwAreaLook;

/* A kind of area divides the land, by a column that holds the owner of each cell. */
typedef struct {
  WwColumn column;
  WwAreaLook look;
  WwLayer borders_layer;
  WwLayer fill_layer;   /* WW_N_LAYERS if it has no colours */
  WwLayer labels_layer; /* WW_LAYER_LABELS if it has no layer of its own */
  /* The column that its report breaks it down by. */
  WwColumn compared_with;
  /* These are marked with N_(): two commands, and its line in the legend. */
  const char *add_label, *paint_label, *border_label;
} WwAreaKind;

/* A field that holds the id of another entity of the same map. */
typedef struct {
  const char *key;
  const char *label; /* marked with N_() */
  gsize offset;
  WwTableKind table;
} WwReference;

/* Any function but translate() may be NULL. */
typedef struct {
  WwChoice choice;   /* the key in files, and the name of the whole table */
  const char *label; /* of one entity, marked with N_(); NULL if its "kind" field names it */
  const WwSchema *schema;
  const WwAreaKind *area; /* NULL unless the entities are WwArea */
  WwReference references[WW_MAX_REFERENCES];
  /* Nature makes and removes them, and one that has no cells lies dormant. */
  gboolean is_natural;
  gboolean is_sparse; /* A file has the table only once it has been used. */
  /* They only decorate, and are listed only when their table is asked for. */
  gboolean is_scenery;

  /* Where it lies, apart from any cells that it has. */
  WwRect (*get_bounds) (const WwMap *map, gconstpointer entity);
  /* Moves it along with the rest of the map. */
  void (*translate) (gpointer entity, double dx, double dy);
  /* Whether its own fields show that it is the user's work. Without this, a description does. */
  gboolean (*looks_authored) (gconstpointer entity);
  /* Without this, the players see only an entity that has a cell clear of the fog. */
  gboolean (*is_visible_to_players) (const WwMap *map, gconstpointer entity);
  /* Takes out of the players' copy of an entity what its public fields would give away. */
  void (*redact) (gpointer copy);
} WwEntityClass;

extern const WwEntityClass ww_entity_classes[WW_N_TABLES];

/* NULL unless the table holds areas. */
static inline const WwAreaKind *
ww_table_get_area_kind (WwTableKind kind)
{
  return ww_entity_classes[kind].area;
}

static inline gboolean
ww_table_holds_areas (WwTableKind kind)
{
  return kind < WW_N_TABLES && ww_table_get_area_kind (kind) != NULL;
}

/* Runs @kind through the tables that hold areas. */
#define WW_FOR_EACH_AREA_KIND(kind)                                                                \
  for (WwTableKind kind = 0; (kind) < WW_N_TABLES; (kind)++)                                       \
    if (ww_table_holds_areas (kind))

/* Runs @reference through the references of a table's entities. */
#define WW_FOR_EACH_REFERENCE(reference, kind)                                                     \
  for (const WwReference *(reference) = ww_entity_classes[kind].references;                        \
       (reference) < ww_entity_classes[kind].references + WW_MAX_REFERENCES &&                     \
       (reference)->key != NULL;                                                                   \
       (reference)++)

/* The column that holds the land of a table of areas. */
WwColumn ww_table_get_column (WwTableKind kind);
/* The owner of @cell in a table of areas. Water has none. */
int ww_map_get_owner (const WwMap *map, WwTableKind kind, int cell);

/* The first table of areas that @view fills with colour, or WW_N_TABLES. */
WwTableKind ww_view_find_filled_areas (const WwView *view);
/* The layers that draw the borders of areas. */
WwLayers ww_get_border_layers (void);

/* What kind of thing an entity is, translated. */
const char *ww_entity_get_kind (WwTableKind kind, gconstpointer entity);
/* Empty if it is unplaced, or if it has only cells. */
WwRect ww_entity_get_bounds (const WwMap *map, WwTableKind kind, gconstpointer entity);
/* The id that @reference holds in @entity. */
int ww_entity_get_reference (gconstpointer entity, const WwReference *reference);
void ww_entity_set_reference (gpointer entity, const WwReference *reference, int id);
/* Clears each reference from the table @kind to an entity that @map does not have. */
void ww_map_drop_dangling_references (WwMap *map, WwTableKind kind);

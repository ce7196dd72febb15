/* Things of a map in words, for tooltips, findings and exports. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  const char *label; /* translated */
  char *value;
} WwFact;

/* An empty array of WwFact, which frees the values with itself. */
GArray *ww_facts_new (void);
void ww_facts_add (GArray *facts, const char *label, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* In the units that @map is shown in. */
void ww_facts_add_measure (GArray *facts, const char *label, const WwMap *map, WwQuantity quantity,
                           double metric);

/* As ww_entity_get_kind(), but the regions of a tile map are chunks, and the nameless rivers of a
 * local map are streams. */
const char *ww_map_get_entity_kind (const WwMap *map, WwTableKind table, gconstpointer entity);
/* Its name, or its kind and number if it has none. NULL if there is no such entity. */
char *ww_map_describe_entity (const WwMap *map, WwTableKind table, int id);

/* Adds its name under its kind, unless there is no such entity. */
void ww_facts_add_entity (GArray *facts, const WwMap *map, WwTableKind table, int id);
/* Says so if the players do not know of a thing. */
void ww_facts_add_secrecy (GArray *facts, gboolean known);

/* Names one entity of a map, or several. A set is a GArray of WwEntityRef, in the order of their
 * tables and ids, with none twice. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  WwTableKind table;
  int id; /* WW_NONE for nothing */
} WwEntityRef;

/* Runs the pointer @ref through an array of WwEntityRef. */
#define WW_FOR_EACH_REF(ref, refs)                                                                 \
  for (const WwEntityRef *(ref) = (const WwEntityRef *) (refs)->data;                              \
       (refs)->len > 0 && (ref) < (const WwEntityRef *) (refs)->data + (refs)->len; (ref)++)

static inline gboolean
ww_entity_ref_equal (WwEntityRef a, WwEntityRef b)
{
  return a.table == b.table && a.id == b.id;
}

/* NULL if there is no such entity. */
static inline gconstpointer
ww_map_find_entity (const WwMap *map, WwEntityRef ref)
{
  return ww_table_find (map->tables[ref.table], ref.id);
}

GArray *ww_entity_set_new (void);
/* Makes a set of an array of WwEntityRef that is in any order, and may have repeats. */
void ww_entity_set_normalize (GArray *refs);
gboolean ww_entity_set_contains (const GArray *set, WwEntityRef ref);
/* Removes @ref if the set has it, and adds it otherwise. */
void ww_entity_set_toggle (GArray *set, WwEntityRef ref);

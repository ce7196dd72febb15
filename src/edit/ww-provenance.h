/* What the generator gave a detail map. Whatever differs from that is the user's work, which a
 * refresh keeps. The terrain's baseline does the same for nature. Any thread may call these. */
#pragma once

#include "model/ww-map.h"

/* An entity as it was made. Natural features and assets have none. */
typedef struct {
  gint32 kind, id;
  guint32 place; /* as ww_provenance_hash_place() */
  guint32 state; /* of all the fields that ww_provenance_take_fields() takes */
} WwMadeEntity;

/* Notes the entities and the borders that @map has now. */
void ww_provenance_record (WwMap *map);

/* They are in order of table and id. */
const WwMadeEntity *ww_provenance_list (const WwMap *map, int *count);
/* NULL if it was added later. */
const WwMadeEntity *ww_provenance_find (const WwMap *map, WwTableKind kind, int id);
/* The same for the same thing in the same place, whenever it is generated. */
guint32 ww_provenance_hash_place (WwTableKind kind, gconstpointer entity);
/* Whether the user has moved or reshaped @entity, or changed its kind or size, since it was made.
 */
gboolean ww_provenance_is_altered (const WwMap *map, WwTableKind kind, gconstpointer entity);
/* Gives @to all those properties of @from. */
void ww_provenance_take_fields (gpointer to, gconstpointer from);
/* For each cell, its owner in a table of areas as it was made. The caller frees them. */
int *ww_provenance_dup_owners (const WwMap *map, WwTableKind kind);

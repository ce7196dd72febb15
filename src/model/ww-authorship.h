/* The author outranks the generator: what the user made is drawn first, and nothing that generates
 * removes or renames it. */
#pragma once

#include "model/ww-map.h"

/* Whether @entity has the mark, or holds anything that only a user can have put there. */
gboolean ww_entity_is_authored (WwTableKind kind, gconstpointer entity);

/* Like ww_map_edit_entity(), for a change that the user asked for and the players may see. */
gpointer ww_map_author_entity (WwMap *map, WwTableKind kind, int id);

/* Adds a marked copy of @entity with the next id, for the caller to change. The copy does not stand
 * for anything on a parent map. NULL if the table is full. */
gpointer ww_map_author_copy (WwMap *map, WwTableKind kind, gconstpointer entity);
/* Whether it has a name, a description or a secret, whoever wrote them. */
gboolean ww_entity_has_texts (const WwEntity *entity);
/* Marks what the user must have made in a map of format version 1, which had no marks. */
void ww_map_infer_authorship (WwMap *map);

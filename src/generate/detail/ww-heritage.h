/* The things that a detail map takes over from its parent. Each keeps its id, and has that as its
 * original. */
#pragma once

#include "generate/detail/ww-enlargement.h"

/* A copy of one of the parent's entities, for the caller to move and to put into a table. */
gpointer ww_inherit_entity (gconstpointer entity);
/* Takes all of the parent's rivers, features and areas, which have no cells yet. */
void ww_inherit_tables (const WwEnlargement *enlargement);
/* Gives the areas their land, by the borders as the parent draws them. */
void ww_inherit_areas (const WwEnlargement *enlargement);
/* Shares out the parent's people and wealth, by how well each cell could feed them. */
void ww_inherit_population (const WwEnlargement *enlargement);
/* Takes the locations and shapes in the area. A generated town moves to its shore or river. */
void ww_inherit_places (const WwEnlargement *enlargement);
/* Removes the rivers, features and areas that got no cells, and all references to them. */
void ww_prune_heritage (const WwEnlargement *enlargement);

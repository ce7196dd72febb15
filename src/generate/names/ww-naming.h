/* Names for what is on a map, each in the language of the people who live there.
 *
 * Words such as "Lake" are English in every locale: a seed gives the same file everywhere. */
#pragma once

#include "model/ww-map.h"

/* Names each entity of @map that has no name and did not exist in @before, which may be NULL. */
void ww_name_new_entities (WwMap *map, const WwMap *before);
/* Gives one entity a name that neither it nor any other of its kind has. */
void ww_name_again (WwMap *map, WwTableKind kind, int id);

/* Names for what is on a map, each in the language of the people who live there.
 *
 * Words such as "Lake" are English in every locale unless the language has its own: a seed gives
 * the same file everywhere. */
#pragma once

#include "generate/names/ww-language.h"
#include "model/ww-map.h"

/* Names each entity of @map that has no name and did not exist in @before, which may be NULL. */
void ww_name_new_entities (WwMap *map, const WwMap *before);
/* Likewise for a new detail map of @parent, with names that the parent does not have. */
void ww_name_details (WwMap *map, const WwMap *before, const WwMap *parent);
/* Gives one entity a name that neither it nor any other of its kind has. */
void ww_name_again (WwMap *map, WwTableKind kind, int id);
/* Names anew all that is neither authored nor a stocked site: of the whole map, or only where
 * @people lives. The result does not depend on the old names, so doing it twice changes nothing. */
void ww_rename_generated (WwMap *map, int people);
/* The language that a place at @p would be named in. */
WwLanguage *ww_language_new_at (const WwMap *map, WwPoint p);
/* The words that a @people has for such a feature, or NULL. One without a sound of its own takes
 * the world's. */
const char *ww_find_feature_words (const WwMap *map, const WwTongue *people, WwFeatureKind kind);
/* The full name of a feature called @word. @patterns is one of WwTongue's words. */
char *ww_name_feature (WwFeatureKind kind, const char *word, const char *patterns,
                       WwRandom *random);

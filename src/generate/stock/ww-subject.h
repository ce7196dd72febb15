/* A subject is what a text is about: a site, a settlement or an area. Its traits are the conditions
 * that rows can ask for, and its facts are the words that they can use.
 *
 * Like names, these words are English in every locale, as the built-in tables are. */
#pragma once

#include "generate/tables/ww-random-tables.h"
#include "model/ww-map.h"

typedef enum {
  WW_TRAIT_LAND,
  WW_TRAIT_IN_SEA,
  WW_TRAIT_IN_LAKE,
  WW_TRAIT_REEF,
  WW_TRAIT_COAST,
  WW_TRAIT_CAPE,
  WW_TRAIT_ISLAND,
  WW_TRAIT_SHORE,
  WW_TRAIT_RIVER,
  WW_TRAIT_FALLS,
  WW_TRAIT_LOWLAND,
  WW_TRAIT_VALLEY,
  WW_TRAIT_HILLS,
  WW_TRAIT_MOUNTAINS,
  WW_TRAIT_PLATEAU,
  WW_TRAIT_VOLCANIC,
  WW_TRAIT_PASS,
  WW_TRAIT_FIELDS,
  WW_TRAIT_FOREST,
  WW_TRAIT_JUNGLE,
  WW_TRAIT_GRASS,
  WW_TRAIT_MOOR,
  WW_TRAIT_MARSH,
  WW_TRAIT_DESERT,
  WW_TRAIT_TUNDRA,
  WW_TRAIT_ICE,
  WW_TRAIT_GREEN, /* any land but desert, tundra and ice */
  WW_TRAIT_HOT,
  WW_TRAIT_COLD,
  WW_TRAIT_ROAD,
  WW_TRAIT_CROSSROADS,
  WW_TRAIT_FORD,
  WW_TRAIT_BORDER,
  WW_TRAIT_UNCLAIMED,
  WW_TRAIT_SETTLED,
  WW_TRAIT_REMOTE,
  WW_TRAIT_A_CAPITAL,
  WW_TRAIT_A_CITY,
  WW_TRAIT_A_TOWN,
  WW_TRAIT_A_VILLAGE,
  WW_TRAIT_A_HAMLET,
  WW_TRAIT_HARBOUR,
  WW_TRAIT_PARTLY_SEEN,
  /* The rest are for a room. */
  WW_TRAIT_A_DUNGEON,
  WW_TRAIT_A_CAVE,
  WW_TRAIT_A_RUIN,
  WW_TRAIT_ENTRANCE,
  WW_TRAIT_DEEPEST,
  WW_TRAIT_HIDDEN,
  WW_TRAIT_PILLARS,
  WW_TRAIT_POOL,
  WW_TRAIT_TOMBS,
  WW_TRAIT_ALTAR,
  WW_TRAIT_RUBBLE,
  WW_TRAIT_LARGE,
  WW_N_TRAITS,
} WwTrait;

/* A bit for each WwTrait. */
typedef guint64 WwTraits;

#define WW_TRAIT(name) WW_BIT (WW_TRAIT_##name)

/* A neighbour has three facts in a row: its name, where the subject lies from it, and where it lies
 * from the subject. */
#define WW_NEIGHBOR_FACTS(name) WW_FACT_##name, WW_FACT_FROM_##name, WW_FACT_TO_##name

typedef enum {
  WW_NEIGHBOR_FACTS (TOWN),
  WW_NEIGHBOR_FACTS (NEXT_TOWN),
  WW_NEIGHBOR_FACTS (CITY),
  WW_NEIGHBOR_FACTS (PORT),
  WW_NEIGHBOR_FACTS (CAPITAL),
  WW_NEIGHBOR_FACTS (SITE),
  WW_FACT_NAME,
  WW_FACT_NATION,
  WW_FACT_RIVAL,
  WW_FACT_PROVINCE,
  WW_FACT_PEOPLE,
  WW_FACT_RIVER,
  WW_FACT_LAKE,
  WW_FACT_SEA,
  WW_FACT_ISLAND,
  WW_FACT_RANGE,
  WW_FACT_WOOD,
  WW_FACT_MARSH,
  WW_FACT_POPULATION,
  WW_FACT_NEIGHBOURS,
  WW_FACT_QUARTER,
  WW_N_FACTS,
} WwFactKind;

typedef struct {
  WwTraits traits;
  char *facts[WW_N_FACTS]; /* NULL where it has none */
} WwSubject;

extern const WwVocabulary ww_subject_vocabulary;

void ww_subject_clear (WwSubject *subject);
/* Sets a fact to the name of @entity as it stands in a sentence. @entity may be NULL. */
void ww_subject_name (WwSubject *subject, WwFactKind fact, const WwEntity *entity);
/* Sets the fact that suits the kind of @feature, unless it is set. @feature may be NULL. */
void ww_subject_name_feature (WwSubject *subject, const WwFeature *feature);
/* Sets the three facts of a neighbour, which is @there, for a subject @at. */
void ww_subject_name_neighbor (WwSubject *subject, WwFactKind fact, const WwMap *map, WwPoint at,
                               const WwEntity *neighbor, WwPoint there);
/* Gives words such as “the river” to the features that its traits promise and that have no name. */
void ww_subject_add_nameless (WwSubject *subject);
/* Gives words such as “the nearest town” to the neighbours that the map does not show. */
void ww_subject_add_unseen (WwSubject *subject);

/* A WwHoldsFunc and a WwFactFunc, whose data is a subject. */
gboolean ww_subject_holds (const char *word, gconstpointer subject);
const char *ww_subject_get_fact (const char *fact, gconstpointer subject);
/* A WwFactFunc whose words name nothing. */
const char *ww_get_vague_fact (const char *fact, gconstpointer unused);

/* What the landform, biome and temperature of one cell give. */
WwTraits ww_find_cell_traits (const WwTerrain *terrain, int cell);
/* One of eight, such as "north-east". */
const char *ww_name_direction (WwPoint from, WwPoint to);
/* A round figure, such as "3,500" or "1.2 million". */
char *ww_format_population (gint64 count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwSubject, ww_subject_clear)

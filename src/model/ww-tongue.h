/* What the user has chosen about the language of a world, or of one of its peoples. */
#pragma once

#include "model/ww-feature-kinds.h"
#include "model/ww-record.h"

#define WW_N_FAMILIES 18

typedef enum {
  /* A people then speaks as the world does, and in a world each people has a family of its own. */
  WW_SOUND_AUTOMATIC,
  WW_SOUND_FIRST_FAMILY,
  WW_SOUND_LIST = WW_SOUND_FIRST_FAMILY + WW_N_FAMILIES,
} WwSound;

typedef struct {
  int sound;   /* WwSound */
  char *names; /* to learn from, for WW_SOUND_LIST */
  /* What it has for “Lake” and the like, or NULL. A * stands for the name. */
  char *words[WW_N_FEATURE_KINDS];
} WwTongue;

/* The part of a map. */
typedef struct {
  WwRecord record;
  WwTongue tongue;
} WwWorldLanguage;

#define WW_TONGUE_FIELD(record, name, member, kind)                                                \
  .key = (name), .type = WW_FIELD_##kind, .offset = G_STRUCT_OFFSET (record, tongue.member),       \
  .sparse = TRUE
#define WW_WORD_FIELD(record, name, kind, text)                                                    \
  {                                                                                                \
    WW_TONGUE_FIELD (record, name "_word", words[WW_FEATURE_##kind], TEXT), .label = (text)        \
  }
/* The fields of a record that has a member "tongue". */
#define WW_TONGUE_FIELDS(record)                                                                   \
  { WW_TONGUE_FIELD (record, "sound", sound, CHOICE), .choices = &ww_sound_choices },              \
      { WW_TONGUE_FIELD (record, "names", names, TEXT), .prose = TRUE },                           \
      WW_WORD_FIELD (record, "river", RIVER, N_ ("River")),                                        \
      WW_WORD_FIELD (record, "lake", LAKE, N_ ("Lake")),                                           \
      WW_WORD_FIELD (record, "sea", SEA, N_ ("Sea")),                                              \
      WW_WORD_FIELD (record, "island", ISLAND, N_ ("Island")),                                     \
      WW_WORD_FIELD (record, "range", RANGE, N_ ("Mountain Range")),                               \
      WW_WORD_FIELD (record, "wood", WOOD, N_ ("Wood")),                                           \
      WW_WORD_FIELD (record, "marsh", MARSH, N_ ("Marsh")),                                        \
      WW_WORD_FIELD (record, "desert", DESERT, N_ ("Desert")),                                     \
      WW_WORD_FIELD (record, "plain", PLAIN, N_ ("Plain")),                                        \
      WW_WORD_FIELD (record, "bay", BAY, N_ ("Bay")),                                              \
      WW_WORD_FIELD (record, "cape", CAPE, N_ ("Cape")),                                           \
      WW_WORD_FIELD (record, "pass", PASS, N_ ("Pass")),                                           \
      WW_WORD_FIELD (record, "moor", MOOR, N_ ("Moor")),                                           \
      WW_WORD_FIELD (record, "hills", HILLS, N_ ("Hills"))

extern const WwChoices ww_sound_choices;
extern const WwSchema ww_world_language_schema;

WW_DEFINE_RECORD_CLEANUP (WwWorldLanguage)

/* Invented languages, as far as names need one: the sounds that it favours, and its endings. */
#pragma once

#include "base/ww-random.h"
#include "model/ww-tongue.h"

typedef enum {
  WW_WORD_LAND,
  WW_WORD_PEOPLE,
  WW_WORD_TOWN,
  WW_WORD_NATURE,
  WW_N_WORD_KINDS,
} WwWordKind;

typedef struct WwLanguage WwLanguage;

/* The language of one of a world's peoples. Consecutive numbers give unrelated ones. */
WwLanguage *ww_language_new (const char *seed, int number);
/* The same, with the sound that @tongue has. A list that is too short counts as no choice. */
WwLanguage *ww_language_new_chosen (const char *seed, int number, const WwTongue *tongue);
void ww_language_free (WwLanguage *language);

/* A capitalised, pronounceable, decent word that is no well-known name. The more @tries have given
 * words that were already taken, the longer it may be. The caller frees it. */
char *ww_language_coin (const WwLanguage *language, WwWordKind kind, int tries, WwRandom *random);

/* FALSE if @word holds an obscenity or a slur. */
gboolean ww_word_is_decent (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLanguage, ww_language_free)

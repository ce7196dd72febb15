#include "model/ww-tongue.h"

#include <glib/gi18n.h>

/* The families are invented, and named after what they sound like. */
static const WwChoice sounds[] = {
  { "automatic", N_ ("Automatic") }, { "latin", N_ ("Latin") },
  { "norse", N_ ("Norse") },         { "japanese", N_ ("Japanese") },
  { "slavic", N_ ("Slavic") },       { "arabic", N_ ("Arabic") },
  { "welsh", N_ ("Welsh") },         { "polynesian", N_ ("Polynesian") },
  { "nahuatl", N_ ("Nahuatl") },     { "elvish", N_ ("Elvish") },
  { "dwarvish", N_ ("Dwarvish") },   { "bantu", N_ ("Bantu") },
  { "greek", N_ ("Greek") },         { "turkic", N_ ("Turkic") },
  { "finnish", N_ ("Finnish") },     { "english", N_ ("English") },
  { "sanskrit", N_ ("Sanskrit") },   { "french", N_ ("French") },
  { "basque", N_ ("Basque") },       { "list", N_ ("Your Own List") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (sounds) == WW_SOUND_LIST + 1);

const WwChoices ww_sound_choices = WW_CHOICES (sounds);

static const WwField fields[] = { WW_TONGUE_FIELDS (WwWorldLanguage) };

const WwSchema ww_world_language_schema = WW_SCHEMA (WwWorldLanguage, fields);

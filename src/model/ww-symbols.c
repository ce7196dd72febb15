#include "model/ww-symbols.h"

#include <glib/gi18n.h>

static const WwChoice groups[] = {
  [WW_SYMBOL_GROUP_SETTLEMENTS] = { "settlements", N_ ("Settlements") },
  [WW_SYMBOL_GROUP_BUILDINGS] = { "buildings", N_ ("Buildings") },
  [WW_SYMBOL_GROUP_ADVENTURE] = { "adventure", N_ ("Adventure") },
  [WW_SYMBOL_GROUP_NATURE] = { "nature", N_ ("Nature") },
  [WW_SYMBOL_GROUP_SEA] = { "sea", N_ ("Sea") },
  [WW_SYMBOL_GROUP_EMBLEMS] = { "emblems", N_ ("Creatures and Emblems") },
};

const WwSymbolInfo ww_symbols[] = {
  { { "hamlet", N_ ("Hamlet") }, WW_SYMBOL_GROUP_SETTLEMENTS, N_ ("cottages houses settlement") },
  { { "village", N_ ("Village") }, WW_SYMBOL_GROUP_SETTLEMENTS, N_ ("houses church settlement") },
  { { "town", N_ ("Town") }, WW_SYMBOL_GROUP_SETTLEMENTS, N_ ("borough houses settlement") },
  { { "city", N_ ("City") }, WW_SYMBOL_GROUP_SETTLEMENTS, N_ ("walls walled settlement") },
  { { "capital", N_ ("Capital") }, WW_SYMBOL_GROUP_SETTLEMENTS, N_ ("palace royal seat city") },

};

const WwChoices ww_symbol_choices = WW_CHOICES (ww_symbols);
const WwChoices ww_symbol_group_choices = WW_CHOICES (groups);

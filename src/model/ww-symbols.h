/* The catalogue of built-in symbols. Each has its drawing in resources/symbols/ID.svg. */
#pragma once

#include "base/ww-choice.h"

typedef enum {
  WW_SYMBOL_GROUP_SETTLEMENTS,
  WW_SYMBOL_GROUP_BUILDINGS,
  WW_SYMBOL_GROUP_ADVENTURE,
  WW_SYMBOL_GROUP_NATURE,
  WW_SYMBOL_GROUP_SEA,
  WW_SYMBOL_GROUP_EMBLEMS,
  WW_SYMBOL_GROUP_FURNISHINGS,
} WwSymbolGroup;

typedef struct {
  WwChoice choice;
  WwSymbolGroup group;
  const char *keywords; /* more words to find it by, with spaces between; marked with N_() */
} WwSymbolInfo;

/* In the order that a palette shows them. That order may change, so files hold ids, not indices. */
extern const WwSymbolInfo ww_symbols[];
extern const WwChoices ww_symbol_choices, ww_symbol_group_choices;

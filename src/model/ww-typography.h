/* How each class of label is lettered, where the user has departed from the style. */
#pragma once

#include "model/ww-map.h"

struct WwTypography {
  WwRecord record;
  char *font; /* the family of all text, or NULL */
};

extern const WwSchema ww_typography_schema;

WW_DEFINE_RECORD_CLEANUP (WwTypography)

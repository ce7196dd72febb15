/* What the user has changed about the built-in style that a map is drawn in. */
#pragma once

#include "model/ww-map.h"

struct WwStyleSettings {
  WwRecord record;
  int frame;   /* WwFrameKind */
  int compass; /* WwCompassKind */
};

extern const WwSchema ww_style_settings_schema;

WW_DEFINE_RECORD_CLEANUP (WwStyleSettings)

/* The page on which a map is printed. */
#pragma once

#include "model/ww-map.h"

typedef enum {
  WW_FRAME_NONE,
} WwFrameKind;

typedef enum {
  WW_COMPASS_STAR,
} WwCompassKind;

extern const WwChoices ww_frame_choices, ww_compass_choices;

struct WwPageSetup {
  WwRecord record;
  double smallest_text; /* points */
};

extern const WwSchema ww_page_setup_schema;

WW_DEFINE_RECORD_CLEANUP (WwPageSetup)

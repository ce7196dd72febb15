#include "model/ww-page-setup.h"

#include <glib/gi18n.h>

static const WwChoice frames[] = {
  [WW_FRAME_NONE] = { "none", N_ ("None") },
};

static const WwChoice compasses[] = {
  [WW_COMPASS_STAR] = { "star", N_ ("Star") },
};

const WwChoices ww_frame_choices = WW_CHOICES (frames);
const WwChoices ww_compass_choices = WW_CHOICES (compasses);

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwPageSetup, smallest_text, REAL), .label = N_ ("Smallest Text"), .initial = 6,
    .min = 2, .max = 24, .step = 0.5 },
};

const WwSchema ww_page_setup_schema = WW_SCHEMA (WwPageSetup, fields);

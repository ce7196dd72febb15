#include "model/ww-style-settings.h"

#include "model/ww-page-setup.h"

#include <glib/gi18n.h>

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwStyleSettings, frame, CHOICE), .label = N_ ("Frame"),
    .choices = &ww_frame_choices, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwStyleSettings, compass, CHOICE), .label = N_ ("Compass"),
    .choices = &ww_compass_choices, .sparse = TRUE },
};

const WwSchema ww_style_settings_schema = WW_SCHEMA (WwStyleSettings, fields);

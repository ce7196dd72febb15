#include "model/ww-typography.h"

#include <glib/gi18n.h>

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwTypography, font, TEXT), .label = N_ ("Font"), .sparse = TRUE },
};

const WwSchema ww_typography_schema = WW_SCHEMA (WwTypography, fields);

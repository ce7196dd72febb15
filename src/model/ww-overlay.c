#include "model/ww-overlay.h"

#include <glib/gi18n.h>

#include "model/ww-entities.h"

#define PLACE .min = -WW_FURTHEST, .max = WW_FURTHEST, .step = 1

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwOverlay, x, REAL), .label = N_ ("Left Edge"), PLACE },
  { WW_PUBLIC_FIELD (WwOverlay, y, REAL), .label = N_ ("Top Edge"), PLACE },
  { WW_PUBLIC_FIELD (WwOverlay, width, REAL), .label = N_ ("Width"), .initial = 1600, .min = 1,
    .max = WW_FURTHEST, .step = 10 },
  { WW_PUBLIC_FIELD (WwOverlay, opacity, REAL), .label = N_ ("Opacity"), .initial = 0.5, .max = 1,
    .step = 0.05 },
  { WW_PUBLIC_FIELD (WwOverlay, known, BOOL), .label = N_ ("Known to Players") },
  { WW_PUBLIC_FIELD (WwOverlay, data, BYTES) },
};

const WwSchema ww_overlay_schema = WW_SCHEMA (WwOverlay, fields);

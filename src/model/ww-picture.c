#include "model/ww-picture.h"

#include <glib/gi18n.h>

#include "model/ww-entities.h"

#define PLACE .min = -WW_FURTHEST, .max = WW_FURTHEST, .step = 1

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwPicture, x, REAL), .label = N_ ("Left Edge"), PLACE },
  { WW_PUBLIC_FIELD (WwPicture, y, REAL), .label = N_ ("Top Edge"), PLACE },
  { WW_PUBLIC_FIELD (WwPicture, width, REAL), .label = N_ ("Width"), .initial = 1600, .min = 1,
    .max = WW_FURTHEST, .step = 10 },
  { WW_PUBLIC_FIELD (WwPicture, opacity, REAL), .label = N_ ("Opacity"), .initial = 0.5, .max = 1,
    .step = 0.05 },
  { WW_PUBLIC_FIELD (WwPicture, known, BOOL), .label = N_ ("Known to Players") },
  { WW_PUBLIC_FIELD (WwPicture, data, BYTES) },
};

const WwSchema ww_picture_schema = WW_SCHEMA (WwPicture, fields);

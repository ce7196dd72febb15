#include "model/ww-stamp.h"

#include "model/ww-entity-fields.h"

static const WwField fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwStamp, symbol, TEXT) },
  { WW_PUBLIC_FIELD (WwStamp, x, REAL), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, y, REAL), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, size, REAL), .label = N_ ("Size"), .initial = 40, .min = 0.01,
    .max = 200000, .step = 1 },
  { WW_PUBLIC_FIELD (WwStamp, angle, REAL), .label = N_ ("Angle"), .min = -180, .max = 180,
    .step = 5, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, mirrored, BOOL), .label = N_ ("Mirrored"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, tint, COLOR), .label = N_ ("Tint"), .initial = WW_COLOR_AUTO,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, order, INT), .min = -WW_MAX_ID, .max = WW_MAX_ID, .sparse = TRUE },
  { WW_FIELD (WwStamp, known, BOOL), .label = N_ ("Known to Players"), .initial = TRUE,
    .sparse = TRUE },
};

const WwSchema ww_stamp_schema = WW_SCHEMA (WwStamp, fields);

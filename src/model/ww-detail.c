#include "model/ww-detail.h"

#include "model/ww-entity-fields.h"

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwDetail, is_local, BOOL) },
  { WW_PUBLIC_FIELD (WwDetail, left, REAL), WW_POSITION, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwDetail, top, REAL), WW_POSITION, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwDetail, right, REAL), WW_POSITION, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwDetail, bottom, REAL), WW_POSITION, .sparse = TRUE },
  { WW_FIELD (WwDetail, checksum, TEXT), .sparse = TRUE },
  { WW_FIELD (WwDetail, made_entities, BYTES), .sparse = TRUE },
  { WW_FIELD (WwDetail, made_owners, BYTES), .sparse = TRUE },
  { WW_FIELD (WwDetail, shift_x, REAL), WW_POSITION, .sparse = TRUE },
  { WW_FIELD (WwDetail, shift_y, REAL), WW_POSITION, .sparse = TRUE },
};

const WwSchema ww_detail_schema = WW_SCHEMA (WwDetail, fields);

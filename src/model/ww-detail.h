/* What makes a map a detail of another, or a region. */
#pragma once

#include "geometry/ww-point.h"
#include "model/ww-record.h"

typedef struct {
  WwRecord record;
  /* Its land was made at the scale of play, in true kilometres. Both kinds of map have this set. */
  gboolean is_local;
  double left, top, right, bottom;     /* on the parent, in its units; all 0 for any other map */
  char *checksum;                      /* of what the parent had there when this map was made */
  GBytes *made_entities, *made_owners; /* see edit/ww-provenance.h */
  /* How far extending and cropping have moved the land of this map, which may be any map. */
  double shift_x, shift_y;
} WwDetail;

extern const WwSchema ww_detail_schema;

/* Whether its map shows a part of its parent. */
static inline gboolean
ww_detail_has_frame (const WwDetail *detail)
{
  return detail->right > detail->left && detail->bottom > detail->top;
}

static inline WwRect
ww_detail_get_frame (const WwDetail *detail)
{
  return (WwRect){ (float) detail->left, (float) detail->top, (float) detail->right,
                   (float) detail->bottom };
}

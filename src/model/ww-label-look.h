/* How one label, or one class of them, is lettered. Each member begins as “automatic”. */
#pragma once

#include "model/ww-record.h"

typedef struct {
  char *font;
} WwLabelLook;

#define WW_LABEL_LOOK_FIELD(record, look, prefix, member, kind)                                    \
  .key = prefix #member, .type = WW_FIELD_##kind, .is_public = TRUE, .sparse = TRUE,               \
  .offset = G_STRUCT_OFFSET (record, look) + G_STRUCT_OFFSET (WwLabelLook, member)

/* The fields of the member @look of a record, whose keys begin with @prefix. */
#define WW_LABEL_LOOK_FIELDS(record, look, prefix)                                                 \
  {                                                                                                \
    WW_LABEL_LOOK_FIELD (record, look, prefix, font, TEXT), .label = N_ ("Font")                   \
  }

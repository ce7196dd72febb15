/* What the schemas of entities begin with. */
#pragma once

#include <glib/gi18n.h>

#include "model/ww-entities.h"

#define WW_POSITION .min = -WW_FURTHEST, .max = WW_FURTHEST

#define WW_ENTITY_FIELDS                                                                           \
  { WW_PUBLIC_FIELD (WwEntity, id, ID), .required = TRUE },                                        \
      { WW_FIELD (WwEntity, original, ID), .sparse = TRUE },                                       \
      { WW_PUBLIC_FIELD (WwEntity, name, TEXT), .label = N_ ("Name") },                            \
      { WW_PUBLIC_FIELD (WwEntity, description, TEXT), .label = N_ ("Description"), .prose = TRUE, \
        .sparse = TRUE },                                                                          \
      { WW_PUBLIC_FIELD (WwEntity, undescribed, BOOL), .sparse = TRUE },                           \
      { WW_PUBLIC_FIELD (WwEntity, summary, TEXT), .prose = TRUE, .sparse = TRUE },                \
      { WW_FIELD (WwEntity, secret, TEXT), .label = N_ ("Secret Notes"), .prose = TRUE,            \
        .sparse = TRUE },                                                                          \
      { WW_PUBLIC_FIELD (WwEntity, authored, BOOL), .sparse = TRUE },                              \
      { WW_PUBLIC_FIELD (WwEntity, label_hidden, BOOL), .label = N_ ("Hide Label"),                \
        .sparse = TRUE },                                                                          \
      { WW_PUBLIC_FIELD (WwEntity, label_moved, BOOL), .sparse = TRUE },                           \
      WW_LABEL_LOOK_FIELDS (WwEntity, label, "label_"),                                            \
      { WW_PUBLIC_FIELD (WwEntity, label_x, REAL), WW_POSITION, .sparse = TRUE },                  \
  {                                                                                                \
    WW_PUBLIC_FIELD (WwEntity, label_y, REAL), WW_POSITION, .sparse = TRUE                         \
  }

/* How each class of label is lettered, where the user has departed from the style. */
#pragma once

#include "model/ww-map.h"

typedef enum {
  WW_LABELS_ALL, /* what the other classes begin with */
  WW_LABELS_NATIONS,
  WW_LABELS_PROVINCES,
  WW_LABELS_PEOPLES,
  WW_LABELS_CITIES,
  WW_LABELS_TOWNS,
  WW_LABELS_VILLAGES,
  WW_LABELS_SITES,
  WW_LABELS_SEAS,
  WW_LABELS_RIVERS,
  WW_LABELS_RANGES,
  WW_LABELS_FEATURES,
  WW_LABELS_FREE,
  WW_LABELS_LINES,
  WW_LABELS_TITLE,
  WW_N_LABEL_CLASSES,
} WwLabelClass;

struct WwTypography {
  WwRecord record;
  WwLabelLook looks[WW_N_LABEL_CLASSES];
};

/* A look by itself, for a form to show. */
typedef struct {
  WwRecord record;
  WwLabelLook look;
} WwLookRecord;

extern const WwSchema ww_typography_schema, ww_look_schema;
extern const WwChoices ww_label_class_choices;
extern const WwLabelLook ww_automatic_look;

WwLabelClass ww_entity_get_label_class (WwTableKind table, gconstpointer entity);

/* The look of all labels, overlaid with that of @label_class and then with @own, which may be NULL.
 * Sizes multiply. The result borrows its font from them. */
WwLabelLook ww_typography_resolve (const WwTypography *typography, WwLabelClass label_class,
                                   const WwLabelLook *own);
/* The families that @map names, each once. The strings are the map's. */
GPtrArray *ww_map_list_fonts (const WwMap *map);

gboolean ww_label_look_is_automatic (const WwLabelLook *look);
/* @look is a member of a record, and gets its own copy of the font's name. */
void ww_label_look_assign (WwLabelLook *look, const WwLabelLook *from);

WW_DEFINE_RECORD_CLEANUP (WwTypography)
WW_DEFINE_RECORD_CLEANUP (WwLookRecord)

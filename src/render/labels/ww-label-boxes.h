/* The room that a label takes up, as upright boxes. A slanted or bent name has many. */
#pragma once

#include "render/labels/ww-labels.h"

#define WW_MAX_LABEL_BOXES 48

/* Returns how many @boxes it has filled in. That of the symbol comes first, if it has one. */
int ww_label_find_boxes (const WwLabel *label, float zoom, WwRect *boxes);
/* Around its name alone, once that is turned and bent as its shaping says. */
WwRect ww_label_find_text_bounds (const WwLabel *label, float zoom);
WwRect ww_boxes_unite (const WwRect *boxes, int count);

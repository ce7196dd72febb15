/* The room that is left for labels, while they are being placed. */
#pragma once

#include "render/ww-labels.h"

typedef struct WwLabelSpace WwLabelSpace;

WwLabelSpace *ww_label_space_new (const WwScene *scene, float zoom);
/* Frees the space, and returns what was put into it. */
WwLabels *ww_label_space_finish (WwLabelSpace *space);

/* Adds @label, with a copy of its text, if all of it is on the map and clear of the others. Its
 * bounds are worked out here. With @regardless, it is added even if not. */
gboolean ww_label_space_try (WwLabelSpace *space, const WwLabel *label, gboolean regardless);

/* In points. */
float ww_lettering_width (const WwLettering *lettering);

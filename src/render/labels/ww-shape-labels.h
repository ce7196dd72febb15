/* The names of lines, zones and journeys, and the days that each leg of a journey takes. */
#pragma once

#include "render/labels/ww-label-spots.h"

/* Has names keep off journeys and large stamps where they can. */
void ww_avoid_drawn_things (const WwPlacement *ctx);
void ww_place_shapes (const WwPlacement *ctx);

/* An array of WwPoint as it lies in the picture, in even steps. */
GArray *ww_label_trace_line (const WwPlacement *ctx, const GArray *line);
/* Dresses @label and places it level inside such a @ring, at most as large as it is. */
void ww_place_within (const WwPlacement *ctx, WwLabel label, const WwEntity *entity,
                      const GArray *ring, gboolean capitals);

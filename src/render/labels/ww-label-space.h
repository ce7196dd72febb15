/* The room that is left for labels, while they are being placed. No label overlaps another. Grid
 * numbers and the like are only obstacles, which a name covers if it finds no better place. */
#pragma once

#include "render/labels/ww-labels.h"

typedef struct WwLabelSpace WwLabelSpace;

/* Takes @decorations, which may be NULL, and keeps its places free. Names keep out of @gutter. */
WwLabelSpace *ww_label_space_new (const WwScene *scene, float zoom, WwRect frame,
                                  WwDecorations *decorations, WwRect gutter);
/* Frees the space, and returns what was put into it. */
WwLabels *ww_label_space_finish (WwLabelSpace *space);

/* Makes @box an obstacle. */
void ww_label_space_avoid (WwLabelSpace *space, WwRect box);
/* Makes an obstacle of @radius points around @p, where a symbol may yet come, until it is released.
 */
void ww_label_space_reserve (WwLabelSpace *space, WwPoint p, float radius);
void ww_label_space_release (WwLabelSpace *space);

/* Adds @label, with a copy of its text, if all of it is in the frame and clear of the others. Its
 * bounds are worked out here. If its symbol is there already without a name, it takes that place.
 * It is turned and bent as its shaping says, and its name may be nudged to clear an obstacle. If
 * it has shrunk far, a larger earlier try that a thin line crosses is added instead. */
gboolean ww_label_space_try (WwLabelSpace *space, const WwLabel *label);
/* The same, but it may cover obstacles. */
gboolean ww_label_space_try_exactly (WwLabelSpace *space, const WwLabel *label);
/* If the latest tries were for @label's entity, and some failed only for covering obstacles,
 * this adds the one that covered least. */
gboolean ww_label_space_settle (WwLabelSpace *space, const WwLabel *label);
/* Whether there is such a try. */
gboolean ww_label_space_may_settle (const WwLabelSpace *space, const WwLabel *label);
gboolean ww_label_space_has_numbers (const WwLabelSpace *space);
gboolean ww_label_space_holds (const WwLabelSpace *space, WwPoint p);
/* Whether any symbol stands within @distance points of @p. */
gboolean ww_label_space_has_symbol_near (const WwLabelSpace *space, WwPoint p, float distance);
/* Moves the name just far enough to be in the frame and out of the gutter. One that the user has
 * made too large for the frame gets smaller. */
void ww_label_space_bring_in (const WwLabelSpace *space, WwLabel *label);
/* How far to the right the name has to move to leave the gutter by the nearer side. */
float ww_label_space_find_way_out (const WwLabelSpace *space, const WwLabel *label);

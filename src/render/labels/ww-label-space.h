/* The room that is left for labels, while they are being placed. */
#pragma once

#include "render/labels/ww-labels.h"

typedef struct WwLabelSpace WwLabelSpace;

/* Takes @decorations, which may be NULL, and keeps its places free. */
WwLabelSpace *ww_label_space_new (WwSymbolSet *symbols, float zoom, WwRect frame,
                                  WwDecorations *decorations);
/* Frees the space, and returns what was put into it. */
WwLabels *ww_label_space_finish (WwLabelSpace *space);

/* Adds @label, with a copy of its text, if all of it is in the frame and clear of the others. Its
 * bounds are worked out here. If its symbol is there already without a name, it takes that place.
 */
gboolean ww_label_space_try (WwLabelSpace *space, const WwLabel *label);
gboolean ww_label_space_holds (const WwLabelSpace *space, WwPoint p);
/* Whether any symbol stands within @distance points of @p. */
gboolean ww_label_space_has_symbol_near (const WwLabelSpace *space, WwPoint p, float distance);
/* Moves @lettering just far enough to be in the frame. */
void ww_label_space_bring_in (const WwLabelSpace *space, WwLettering *lettering);

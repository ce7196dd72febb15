/* The stamps of a map in the order in which they are drawn, with an index of where they lie.
 * Counted by reference; any thread may draw it. */
#pragma once

#include "render/style/ww-symbol-set.h"

typedef struct WwStampSet WwStampSet;

/* If @previous, which may be NULL, has the same stamps and symbols, this returns it again. */
WwStampSet *ww_stamp_set_new (const WwTable *stamps, WwSymbolSet *symbols, WwStampSet *previous);
void ww_stamp_set_unref (WwStampSet *set);

void ww_stamp_set_draw (const WwStampSet *set, WwPainter *painter);

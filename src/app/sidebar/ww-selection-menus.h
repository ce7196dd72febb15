/* Words and menus for whatever is selected. */
#pragma once

#include <gio/gio.h>

#include "model/ww-entity-set.h"

/* The name of a single entity, or else how many there are. */
char *ww_selection_describe (const WwMap *map, const GArray *set);
/* The kinds that "win.set-kind" can give to some of @set. It may be empty. */
GMenu *ww_selection_create_kinds_menu (const WwMap *map, const GArray *set);
/* The kinds that @ref can be given, ending with -1. NULL unless it is a natural feature that has
 * a choice. */
const int *ww_list_feature_kinds (const WwMap *map, WwEntityRef ref);

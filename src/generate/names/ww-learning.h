#pragma once

#include "model/ww-map.h"

/* Has the ethnic group @id coin its names in the manner of @names, if those are enough. */
void ww_teach_names (WwMap *map, int id, const char *names);
/* Gives each people of @map that has no sound of its own that of its settlements' names on @from,
 * which has terrain and may be the same map. */
void ww_learn_languages (WwMap *map, const WwMap *from);

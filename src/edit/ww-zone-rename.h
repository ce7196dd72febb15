#pragma once

#include "model/ww-snapshot.h"

/* Renames a shape of the map with that id. A zone finds its encounter table by its name, so a table
 * that was written for it alone is renamed too. */
WwSnapshot *ww_edit_rename_shape (const WwSnapshot *snapshot, int map, int shape, const char *name);

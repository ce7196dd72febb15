/* Tells which elements of two versions of an array are the same thing. */
#pragma once

#include "formats/json/ww-json.h"

/* Returns for each element of @now its place in @before, or WW_NONE if it is new. Records are known
 * by their content, their id or their name. The caller frees it. */
int *ww_json_match_elements (const WwJson *before, const WwJson *now);

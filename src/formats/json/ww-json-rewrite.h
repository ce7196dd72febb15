/* Changes the text of a JSON file as a careful person would, so that a diff shows only what
 * differs.
 */
#pragma once

#include "formats/json/ww-json.h"

/* Returns a text that holds @value. Whatever it shares with @old keeps its text, with its spacing,
 * its order and its comments. What is new is laid out like its neighbours. @old is UTF-8; if it is
 * no JSON, or has nothing in it to go by, the result is NULL. */
char *ww_json_rewrite (const char *old, const WwJson *value);

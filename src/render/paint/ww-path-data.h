/* Reads the data of an SVG path: its "d" attribute. */
#pragma once

#include "linework/ww-path.h"

/* Knows every command but the arc. Curves become straight pieces that stray no more than
 * @tolerance. It is meant for the program's own drawings, and sets no limit on their size. Returns
 * NULL if @data is malformed; otherwise the caller frees the path. */
WwPath *ww_path_data_parse (const char *data, float tolerance);

/* Tiled's XML files, seen as the JSON that Tiled would write for them.
 *
 * Tile data is the exception: it is always a text. Its "encoding" is "base64", "csv", or "xml" for
 * the old list of elements, which reads like "csv". */
#pragma once

#include "formats/json/ww-json.h"

/* Whether UTF-8 @text begins as XML does. */
gboolean ww_tmx_recognize (const char *text, gsize length);
/* Returns the JSON text for a map, a tileset or a template. */
char *ww_tmx_to_json (const char *text, GError **error);
/* Returns the XML for the JSON text of a map. */
char *ww_tmx_from_json (const char *json);
/* Returns @text, whose JSON is @old, changed in as few places as it takes to hold @map. */
char *ww_tmx_rewrite (const char *text, const WwJson *old, const WwJson *map);

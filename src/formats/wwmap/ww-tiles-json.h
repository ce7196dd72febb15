/* Tiles and their rules as JSON. */
#pragma once

#include "formats/json/ww-json-writer.h"
#include "formats/json/ww-json.h"
#include "model/ww-rules.h"

/* An array of rows, each a column as in ww-column-json.h. Ids may be as low as @least. NULL, with
 * the file's error, if they are not all as long. */
WwTiles *ww_tiles_read (const WwJson *rows, int least);
void ww_tiles_write (const WwTiles *tiles, gboolean packed, WwJsonWriter *writer);

/* The first layer from text, such as the clipboard's, with values up to @most. */
WwTiles *ww_tiles_parse (const char *text, int most, GError **error);

/* The layers above the first, as an array of such arrays. */
void ww_tiles_read_layers (WwTiles *tiles, const WwJson *layers, int most);
void ww_tiles_write_layers (const WwTiles *tiles, gboolean packed, WwJsonWriter *writer);

/* The game's own, for whatever @json does not have. */
WwRules *ww_rules_read (const WwJson *json);
void ww_rules_write (const WwRules *rules, WwJsonWriter *writer);

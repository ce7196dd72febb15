/* The tiles of a layer of a Tiled map, in any of its encodings. Gids are as in ww-tiled-map.h. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-tiled-map.h"

/* What a layer or a chunk covers. A layer without a size covers @whole. */
WwTileRect ww_tiled_data_get_rect (const WwJson *holder, WwTileRect whole);
/* The gids of @holder, which is @layer or one of its chunks, row by row. NULL, with the file's
 * error, unless there are @count. The caller frees them. */
int *ww_tiled_data_read (const WwJson *layer, const WwJson *holder, int count);
/* Writes such gids as the "data" of @layer wants them. Plain numbers go into an array, or for XML
 * @as_text. */
void ww_tiled_data_write (const WwJson *layer, const int *gids, int columns, int rows,
                          gboolean as_text, WwJsonWriter *writer);

/* The part @rect of a whole layer, in the first layer of the result. */
WwTiles *ww_tiled_data_read_layer (const WwJson *layer, WwTileRect rect);

/* One gid, such as an object's. */
int ww_tiled_read_gid (const WwJson *json);
void ww_tiled_write_gid (WwJsonWriter *writer, int gid);

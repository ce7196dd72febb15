/* Arrays with a value for each cell, in a .wwmap: either packed, as an object with little-endian
 * "data" in base64 and its "type", or as a plain JSON array. */
#pragma once

#include "formats/json/ww-json-writer.h"
#include "formats/json/ww-json.h"
#include "model/ww-terrain.h"

/* The number of values, without unpacking them. */
int ww_column_count (const WwJson *json, int limit);
/* Reads exactly @count values, of the kind that @info describes, into @values. */
void ww_column_read (const WwColumnInfo *info, const WwJson *json, gpointer values, int count);
void ww_column_write (const WwColumnInfo *info, gconstpointer values, int count, gboolean packed,
                      WwJsonWriter *writer);

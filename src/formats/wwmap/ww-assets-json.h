/* The pictures of a document's assets, which its file holds once each, under their digests. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-snapshot.h"

/* Writes the member "assets" of the file, if there are any. */
void ww_assets_write (const WwSnapshot *snapshot, WwJsonWriter *writer);
/* From that member, a table from digests to GBytes. */
GHashTable *ww_assets_read (const WwJson *json);
/* Gives the assets of @map their pictures. One that has none is the file's error, at @json. */
void ww_assets_attach (WwMap *map, GHashTable *pictures, const WwJson *json);

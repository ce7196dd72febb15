/* Listings as CSV, or as a JSON array of objects. */
#pragma once

#include "analyse/ww-listing.h"

/* Is given the text in pieces. */
typedef void (*WwSinkFunc) (const char *text, gsize length, gpointer data);

/* The rows of all its maps. Nothing is written if the first fails. */
gboolean ww_rows_write (const WwListing *listing, const WwSnapshot *snapshot, gboolean as_json,
                        WwSinkFunc sink, gpointer data, GError **error);

/* Likewise the listing "grid" of one map, as @flags would have it. */
gboolean ww_rows_write_key (const WwMap *map, WwKeyFlags flags, gboolean as_json, WwSinkFunc sink,
                            gpointer data, GError **error);

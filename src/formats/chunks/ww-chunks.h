/* Tile worlds as the game 2D&D keeps them, in JSON. docs/tile-worlds.md describes what is read and
 * written. */
#pragma once

#include "formats/common/ww-losses.h"
#include "formats/json/ww-json.h"
#include "model/ww-tile-map.h"

/* The arrays whose elements are known by their place, as WwMerge wants them. */
extern const char *const ww_chunks_indexed_keys[];

gboolean ww_chunks_recognize (const WwJson *root);
WwSnapshot *ww_chunks_read (const WwJson *root, WwJob *job, GError **error);
/* Earlier releases kept districts and floors only as part of their city's or dungeon's record. This
 * makes maps of them, in a snapshot that is not shared yet. */
void ww_chunks_unfold_levels (WwSnapshot *snapshot);

/* A record that was imported differs from what it was only by what was edited. */
GBytes *ww_chunks_write (const WwSnapshot *snapshot, WwJob *warnings, GError **error);
void ww_chunks_list_losses (const WwSnapshot *snapshot, const WwLosses *losses);

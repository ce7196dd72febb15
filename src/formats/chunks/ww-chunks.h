/* Tile worlds as the game 2D&D keeps them, in JSON. docs/tile-worlds.md describes what is read and
 * written. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-tile-map.h"

/* The members that say where a city is, and a dungeon: its chunk across and down, then its tile. */
extern const char *const ww_entrance_keys[2][4];

gboolean ww_chunks_recognize (const WwJson *root);
WwSnapshot *ww_chunks_read (const WwJson *root, WwJob *job, GError **error);
/* An array of texts, as WwLocation has its items. The caller frees it. */
char *ww_chunks_read_items (const WwJson *list);

/* A record that was imported differs from what it was only by what was edited. */
GBytes *ww_chunks_write (const WwSnapshot *snapshot, WwJob *warnings, GError **error);
/* Warns of everything that the format cannot hold. */
void ww_chunks_warn_of_losses (const WwSnapshot *snapshot, const WwMap *overworld, WwJob *warnings);

/* Walking a tile world as its player would, but with no combat.
 *
 * What is explored and which chests are open is kept in the maps. The walker keeps the rest. */
#pragma once

#include "model/ww-tile-map.h"

typedef enum {
  WW_STEP_TAKEN,
  WW_STEP_BLOCKED,
  WW_STEP_LOCKED, /* it stands at a dungeon, and has no key */
  WW_STEP_ENTERED,
  WW_STEP_LEFT,
  WW_STEP_OPENED_CHEST,
  WW_STEP_FOUND_GOLD,
  WW_STEP_GOT_KEY, /* from the shop nearby */
} WwStep;

typedef struct {
  int map;
  WwTile tile;
  int gold;
  gboolean has_key, ignores_key;
  WwStep last;

  /*< private >*/
  GHashTable *emptied; /* the minor treasures that were taken */
} WwWalker;

/* At the start of a tile map. It has the key if an open chest held one. */
WwWalker *ww_walker_new (const WwSnapshot *snapshot, const WwMap *map);
void ww_walker_free (WwWalker *walker);

/* Both return the map that the walker is then on, with the effects of the move. The first puts it
 * on any walkable tile of its map, and the second moves it by one of ww_tile_steps. */
WwMap *ww_walker_put (WwWalker *walker, const WwSnapshot *snapshot, WwTile tile);
WwMap *ww_walker_step (WwWalker *walker, const WwSnapshot *snapshot, WwTile step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwWalker, ww_walker_free)

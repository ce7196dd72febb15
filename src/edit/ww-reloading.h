/* Reading another program's file again, without losing what its format cannot hold. Each function
 * returns a snapshot that has all that @opened says, and the rest from @current. */
#pragma once

#include "model/ww-snapshot.h"

/* The rest is the rules and the sheet, decoration, texts, fog and drawings. */
WwSnapshot *ww_reload_tile_world (const WwSnapshot *opened, const WwSnapshot *current);
/* The rest is terrain, landforms and biomes, symbols, links, plans, detail maps, fog and drawings.
 */
WwSnapshot *ww_reload_realms (const WwSnapshot *opened, const WwSnapshot *current);

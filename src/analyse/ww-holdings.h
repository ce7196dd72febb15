/* Whether one document could stand in for another without anything being lost. */
#pragma once

#include "model/ww-snapshot.h"

/* Whether @now has fewer of anything than @before: maps, cells, tiles, painted cells, pictures,
 * entities of some kind, descriptions or secrets. */
gboolean ww_snapshot_holds_less (const WwSnapshot *now, const WwSnapshot *before);
/* Whether @before has a seed, name, description or secret that is nowhere in @now. */
gboolean ww_snapshot_lacks_text (const WwSnapshot *now, const WwSnapshot *before);

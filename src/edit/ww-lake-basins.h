/* The hollows in which new land holds its natural lakes. */
#pragma once

#include "edit/ww-coarse-relief.h"

/* Erosion leaves no hollows, so the valley floors of @relief are made to sag here and there, as on
 * generated land. Only the @raised cells sink. */
void ww_sink_lake_basins (WwMap *map, const WwCoarseRelief *relief, const guint8 *raised);
/* Whether @cell is in a lake that came of an edit, and that the user has neither painted nor named.
 * Such a lake gives way to what is drawn later. */
gboolean ww_is_chance_lake (const WwMap *map, int cell);
/* Silts up those that @line, an array of cells, runs right through, so that a river drawn there
 * stays in one piece. */
void ww_silt_lakes_along (WwMap *map, const GArray *line);

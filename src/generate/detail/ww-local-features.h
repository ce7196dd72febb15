#pragma once

#include "generate/detail/ww-enlargement.h"

/* Gives the parent's seas, lakes, islands, ranges and tracts their cells, and adds records without
 * names for the largest of the map's own. */
void ww_enlarge_features (const WwEnlargement *enlargement);
/* Takes the names from all new rivers but the greatest few. Those of the parent keep theirs, unless
 * it is to be thrown away. */
void ww_unname_streams (const WwEnlargement *enlargement);

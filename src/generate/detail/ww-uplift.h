#pragma once

#include "generate/detail/ww-valleys.h"

/* Gives the map its elevation: the parent's, with hills between the channels, and eroded. Lakes get
 * the level of their surface for now. @channels is from ww_lay_channels(). Returns for each cell
 * the height in metres that its hills may have, for the caller to free. */
float *ww_enlarge_relief (const WwEnlargement *enlargement, const WwValleys *valleys,
                          const float *channels);
/* Lowers the beds of the sea and the lakes, away from their shores. */
void ww_enlarge_depths (const WwEnlargement *enlargement);

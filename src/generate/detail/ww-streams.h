#pragma once

#include "generate/detail/ww-enlargement.h"

/* Lets every cell of the map drain, with no step uphill. @channels is from ww_lay_channels(). */
void ww_enlarge_drainage (const WwEnlargement *enlargement, const float *channels);
/* Works out the flow, from the map's climate and from the channels. */
void ww_enlarge_flow (const WwEnlargement *enlargement, const float *channels);
/* Adds small lakes, and then the streams. @hills is from ww_enlarge_relief(). */
void ww_enlarge_waters (const WwEnlargement *enlargement, const float *hills);

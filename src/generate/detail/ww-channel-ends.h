/* Channels that were laid over one another are made into one network again. */
#pragma once

#include "generate/detail/ww-enlargement.h"

/* Takes away what is left of a course with nothing above it, and carries on one that ends on dry
 * land. By cell, @flow is 0 where there is no channel, and @is_start says where one may begin. */
void ww_mend_channels (const WwEnlargement *enlargement, float *flow, const guint8 *is_start);
/* An array of int, with one cell of each circle in which @downstream leads round. */
GArray *ww_find_circles (const WwMesh *mesh, const int *downstream);

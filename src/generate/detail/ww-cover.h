#pragma once

#include "generate/detail/ww-enlargement.h"

/* Temperature and rain: the parent's, allowing for the height of each cell. */
void ww_enlarge_climate (const WwEnlargement *enlargement);
/* Landforms, and a patchwork of woods, marsh, moor and open ground in the proportions that the
 * parent's biome stands for. @hills is from ww_enlarge_relief(). */
void ww_enlarge_cover (const WwEnlargement *enlargement, const float *hills);

#pragma once

#include "geometry/ww-mesh.h"

/* Appends to @chosen, an array of cells, up to @count more: those with the best @score above zero
 * that lie @spacing km from all the others in it. If @insist, the spacing gives way as far as it
 * must. */
void ww_choose_sites (const WwMesh *mesh, const float *score, int count, float spacing,
                      gboolean insist, GArray *chosen);

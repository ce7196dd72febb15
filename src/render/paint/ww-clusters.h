/* Puts the clusters of a lettering on a cairo context, whose units are a viewport's pixels. */
#pragma once

#include "render/paint/ww-painter.h"

/* Has @cr count in the units of the layout, from the start of the cluster's baseline. @size is that
 * of the lettering. The caller saves and restores @cr. */
void ww_cluster_transform (const WwCluster *cluster, float size, const WwViewport *viewport,
                           cairo_t *cr);
/* Adds the outlines of its glyphs to the path of @cr. */
void ww_cluster_add_outlines (const WwCluster *cluster, float size, const WwViewport *viewport,
                              cairo_t *cr);

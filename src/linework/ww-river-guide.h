/* Lays a border that follows a river onto that river's own curve. */
#pragma once

#include "linework/ww-courses.h"
#include "linework/ww-outline.h"

typedef struct {
  const WwTerrain *terrain;
  const WwNode **bends; /* by cell: the node of the river there, or NULL */
} WwRiverGuide;

/* Both arguments must outlive it. */
WwRiverGuide *ww_river_guide_new (const WwTerrain *terrain, const GArray *rivers);
void ww_river_guide_free (WwRiverGuide *guide);
/* A WwArcFunc. */
WwCurve *ww_river_guide_follow (const WwNode *nodes, const WwCellPair *cells, int count,
                                gboolean closed, gconstpointer guide);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRiverGuide, ww_river_guide_free)

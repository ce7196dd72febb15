/* The parent's drainage, as curves.
 *
 * Every cell of the parent drains somewhere, whether or not it has a river. A detail map takes over
 * all of those courses that are large enough to show in it. So its streams know how much water
 * comes from beyond the frame, and meet those of the next detail. */
#pragma once

#include "generate/detail/ww-enlargement.h"

typedef struct {
  /* WwCourse, whose nodes have the parent's cells as keys. A course that is no river on the parent
   * has an id that none of its rivers has. */
  GArray *courses;
  /* By cell of the parent: the elevation of its water, which never rises downstream. */
  float *levels;
  guint8 *is_fed; /* likewise: some other cell drains into it */
  float spacing;  /* about how far apart the courses are, in units of the map */
} WwValleys;

/* Also sets the flow at which the map's rivers begin. */
WwValleys *ww_trace_valleys (WwEnlargement *enlargement);
void ww_valleys_free (WwValleys *valleys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwValleys, ww_valleys_free)

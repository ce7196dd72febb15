/* Adds a detail map to a document. Any thread may call these. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-snapshot.h"

typedef struct {
  int parent; /* its id */
  WwRect area;
  int cells;  /* 0 for the usual number */
  char *name; /* NULL for one after its chief place */
} WwDetailRequest;

/* An area of @map that can be detailed, and holds @bounds with a margin around them. */
WwRect ww_detail_frame_around (const WwMap *map, WwRect bounds);
/* Puts the new map last, and has its parent show the frames of its details. Fails as
 * ww_generate_detail() does, or if there are as many maps as may be. */
WwSnapshot *ww_edit_add_detail (const WwSnapshot *snapshot, const WwDetailRequest *request,
                                WwJob *job, GError **error);

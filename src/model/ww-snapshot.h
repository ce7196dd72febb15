/* A whole document at one moment: what a file holds, and all that an exporter is given.
 * Counted by reference and not changed once shared, so any thread may read it. */
#pragma once

#include "model/ww-map.h"

#define WW_MAX_MAPS 10000

typedef struct {
  GPtrArray *maps; /* at least one WwMap */
  char *extra;     /* as in WwRecord */
} WwSnapshot;

/* With @first as its only map; or, if that is NULL, with none yet. */
WwSnapshot *ww_snapshot_new (const WwMap *first);
/* A copy in which @map stands in for the one with its id. */
WwSnapshot *ww_snapshot_replace (const WwSnapshot *snapshot, const WwMap *map);
WwSnapshot *ww_snapshot_ref (const WwSnapshot *snapshot);
void ww_snapshot_unref (WwSnapshot *snapshot);

/* NULL if there is none. */
const WwMap *ww_snapshot_find (const WwSnapshot *snapshot, int id);

static inline int
ww_snapshot_count (const WwSnapshot *snapshot)
{
  return (int) snapshot->maps->len;
}

static inline const WwMap *
ww_snapshot_at (const WwSnapshot *snapshot, int index)
{
  return g_ptr_array_index (snapshot->maps, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSnapshot, ww_snapshot_unref)

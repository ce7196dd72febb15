/* A whole document at one moment: what a file holds, and all that an exporter is given.
 * Counted by reference and not changed once shared, so any thread may read it. */
#pragma once

#include "model/ww-map.h"

#define WW_MAX_MAPS 10000

/* The files of a realm world. A world has either the first of these or some of the others. */
typedef enum {
  WW_SOURCE_CONFIG,
  WW_SOURCE_SETTINGS,
  WW_SOURCE_REALMS,
  WW_SOURCE_REGIONS,
  WW_SOURCE_LOCATIONS,
  WW_N_SOURCES,
} WwSource;

extern const char *const ww_source_names[WW_N_SOURCES];

typedef struct WwSourceLink WwSourceLink;

typedef struct {
  GPtrArray *maps; /* at least one WwMap */
  char *extra;     /* as in WwRecord */
  /* The JSON that it was imported from, to be patched when it is written back; each is a
   * GRefString or NULL. The "source" of a map, region or location is its record's place there. */
  char *sources[WW_N_SOURCES];
  WwSourceLink *link; /* NULL unless it can be written back */
} WwSnapshot;

/* With @first as its only map; or, if that is NULL, with none yet. */
WwSnapshot *ww_snapshot_new (const WwMap *first);
/* A copy with no maps yet. */
WwSnapshot *ww_snapshot_new_like (const WwSnapshot *snapshot);
/* A copy with a copy of each map, for the caller to change. */
WwSnapshot *ww_snapshot_copy (const WwSnapshot *snapshot);
/* A copy in which @map stands in for the one with its id. */
WwSnapshot *ww_snapshot_replace (const WwSnapshot *snapshot, const WwMap *map);
WwSnapshot *ww_snapshot_ref (const WwSnapshot *snapshot);
void ww_snapshot_unref (WwSnapshot *snapshot);

/* NULL if there is none. */
const WwMap *ww_snapshot_find (const WwSnapshot *snapshot, int id);

int ww_snapshot_find_free_id (const WwSnapshot *snapshot);
/* For each map, the index of the one that it is listed under, or WW_NONE. That is its parent,
 * unless the parents go round in a circle. The caller frees it. */
int *ww_snapshot_list_parents (const WwSnapshot *snapshot);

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

/* Compares and merges versions of a JSON file, whatever its format. */
#pragma once

#include "formats/json/ww-json.h"

/* Four versions of one value. Any of them may have nothing in it. */
typedef struct {
  WwJson base;    /* as it was opened */
  WwJson earlier; /* as we last had it when we wrote the file, before any merge */
  WwJson ours;
  WwJson theirs; /* as the file has it now */
} WwJsonVersions;

typedef struct {
  int kept;     /* values that only they added or changed */
  int clashes;  /* values that both changed */
  int restored; /* values that they deleted, and that were written again */
} WwMergeCounts;

/* How to merge, and what came of it. */
typedef struct {
  gboolean theirs_win; /* a clash */
  gboolean restores;   /* What they deleted is written again, even if we did not change it. */
  /* The keys of arrays whose elements others refer to by their place. They end with NULL. */
  const char *const *indexed;
  GPtrArray *places; /* if not NULL, it gets a text for each clash, which says where that is */
  WwMergeCounts counts;
} WwMerge;

/* Writes our version, with everything that they added, changed or deleted and we did not. Objects
 * are merged member by member, lists of records record by record, and grids cell by cell. Our
 * version must be an object. */
void ww_json_merge (const WwJsonVersions *versions, WwMerge *merge, WwJsonWriter *writer);
/* Counts a clash at @place, for what is merged in another way. */
void ww_merge_add_clash (WwMerge *merge, const char *place);

/* Whether @before has a member or an element, at any depth, that @now has not. */
gboolean ww_json_holds_less (const WwJson *now, const WwJson *before);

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
  int clashes;  /* values that both changed, where ours was written */
  int restored; /* values that they deleted, and that were written again */
} WwMergeCounts;

/* Writes our version, with everything that they added or changed and we did not, and adds to
 * @counts. Objects are merged member by member, and anything else counts as one value. Our version
 * must be an object. */
void ww_json_merge (const WwJsonVersions *versions, WwJsonWriter *writer, WwMergeCounts *counts);

/* Whether @before has a member or an element, at any depth, that @now has not. */
gboolean ww_json_holds_less (const WwJson *now, const WwJson *before);

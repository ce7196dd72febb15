/* Finds things by their names, kinds and texts. Any thread may call this. */
#pragma once

#include "analyse/ww-statistics.h"
#include "model/ww-entity-set.h"
#include "model/ww-snapshot.h"

typedef struct {
  int map;
  /* With WW_N_TABLES it is the map itself. With WW_TABLE_NOTES it is the grid cell at its bounds.
   */
  WwEntityRef entity;
  char *name;       /* on one line */
  const char *kind; /* translated */
  gboolean by_name; /* The name alone has all the words. */
  char *excerpt;    /* from the text that has them; or NULL */
  WwTotals totals;
} WwMatch;

/* The number of a table, or one of these. */
typedef enum {
  WW_FIND_ALL = WW_N_TABLES,
  WW_FIND_AUTHORED,
} WwFindScope;

/* Returns an array of WwMatch, which frees their texts with itself. With no @words it has
 * everything on the map @here. Otherwise it has whatever, on any map, has a word that begins with
 * each of them; and the grid cell of @here with that number. A thing that a map shares with its
 * detail maps comes once. */
GArray *ww_find (const WwSnapshot *snapshot, int here, WwFindScope scope, const char *words);
void ww_match_clear (WwMatch *match);

/* Things on a map that are allowed, but probably not meant. */
#pragma once

#include "model/ww-snapshot.h"

typedef enum {
  WW_SEVERITY_WARNING,
  WW_SEVERITY_ERROR,
} WwSeverity;

typedef struct {
  WwSeverity severity;
  const char *code;  /* for scripts; never changes */
  WwPoint at;        /* NaN for what is unplaced */
  WwTableKind table; /* of the entity that it is about, if the id is not WW_NONE */
  int id;
  int map;
  char *message;
} WwProblem;

extern const WwChoices ww_severity_choices;

/* An array of WwProblem, which frees the messages with itself. Any thread may call this. */
GArray *ww_check_all (const WwSnapshot *snapshot);

/* The key of the field that most likely mends it; or "land" where it takes painting. NULL if the
 * problem is about no entity. */
const char *ww_problem_get_field (const WwProblem *problem);

/* Returns an empty array of WwProblem, like that of ww_check_all(). */
GArray *ww_problems_new (void);
/* One part of that check, which adds what it finds to @problems. */
void ww_check_tile_maps (const WwSnapshot *snapshot, GArray *problems);

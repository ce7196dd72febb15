/* Where on the grid each thing of a map is to be found, for the index of the key. */
#pragma once

#include "analyse/ww-key.h"

typedef struct {
  WwTableKind table;
  const WwEntity *entity;
  int number;     /* of the cell that holds it, or its middle */
  char *sort_key; /* its name in lower case, without an article; empty if it has none */
} WwKeyName;

/* An array of WwKeyName, for all that lies in the cells whose numbers are TRUE in @chosen. It is in
 * the order of the alphabet, which does not depend on the locale. */
GArray *ww_key_list_names (const WwKey *key, const guint8 *chosen);

/* Totals for nations, provinces and ethnic groups. They are summed from the cells each time, so
 * they follow every edit. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  int cells;
  double area; /* km² */
  gint64 population;
  gint64 economy;
  WwRect bounds;
} WwTotals;

typedef struct {
  int value;    /* a class, or an id that may be WW_NONE */
  double share; /* 0 to 1 */
} WwShare;

/* One for each row of the table. Locations and roads have only their bounds; a river's and a
 * feature's cells are counted whether land or water. The caller frees them. */
WwTotals *ww_sum_areas (const WwMap *map, WwTableKind kind);

/* How one area divides among the values of @column, as an array of WwShare, largest first.
 * Classes are counted by land and owners by people. */
GArray *ww_break_down_area (const WwMap *map, WwTableKind kind, int id, WwColumn column);

/* Which maps a web page shows. */
#pragma once

#include "model/ww-snapshot.h"

/* Where an entity of the overview comes from. */
typedef struct {
  const WwMap *map;
  gconstpointer entity;
} WwSheetSource;

/* The part of a sheet that another map shows by itself. */
typedef struct {
  const WwMap *map;
  WwRect area;
} WwInset;

typedef struct {
  WwMap *map;
  int parent;     /* the id of the sheet that leads here, or WW_NONE */
  GArray *insets; /* WwInset */
  /* For the overview, WwSheetSource by the ids of its regions and of its locations; else NULL. */
  GArray *regions, *locations;
} WwSheet;

/* An array of WwSheet, which clears them with itself. It leaves out the realms that have nothing on
 * them. If several are left, it begins with an overview that has them side by side. */
GArray *ww_list_sheets (const WwSnapshot *snapshot);

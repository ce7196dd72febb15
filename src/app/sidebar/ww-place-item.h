/* A row in the list of places. */
#pragma once

#include "analyse/ww-statistics.h"
#include "app/session/ww-viewer.h"

#define WW_TYPE_PLACE_ITEM (ww_place_item_get_type ())
G_DECLARE_FINAL_TYPE (WwPlaceItem, ww_place_item, WW, PLACE_ITEM, GObject)

struct _WwPlaceItem {
  GObject parent_instance;

  WwEntityRef entity; /* with WW_TABLE_NOTES, it stands for the grid cell at its bounds */
  char *name;
  char *sort_key;
  const char *kind;
  WwTotals totals;
  double area; /* in the map's units of measure */
};

/* The items of one table, or with WW_N_TABLES of all, whose names match @search; and the grid cell
 * that has it as its label. @totals must be those of a map with the same content. */
GPtrArray *ww_find_places (const WwMap *map, const WwMapTotals *totals, WwTableKind table,
                           const char *search);

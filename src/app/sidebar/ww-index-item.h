/* A row of the index. */
#pragma once

#include <glib-object.h>

#include "analyse/ww-find.h"

#define WW_TYPE_INDEX_ITEM (ww_index_item_get_type ())
G_DECLARE_FINAL_TYPE (WwIndexItem, ww_index_item, WW, INDEX_ITEM, GObject)

struct _WwIndexItem {
  GObject parent_instance;

  WwMatch match;
  char *sort_key;
  char *remark; /* which map it is in, and where the words were found; or NULL */
  int rank;     /* Names come before texts, and in each the map that is showing comes first. */
  double area;  /* in the map's units of measure */
};

/* As ww_find(), with an item for each match. Any thread may call this. */
GPtrArray *ww_index_items_find (const WwSnapshot *snapshot, int here, WwFindScope scope,
                                const char *words);

/* The maps of the document, each under the one that leads to it. A click goes there. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_MAP_TREE (ww_map_tree_get_type ())
G_DECLARE_FINAL_TYPE (WwMapTree, ww_map_tree, WW, MAP_TREE, WwPage)

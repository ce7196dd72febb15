/* Keeps a river, lake, island or range the same one, with its id and name, as its cells change. */
#pragma once

#include "model/ww-map.h"

/* Adds one that arose at @cell, with no name and no cells yet. WW_NONE if the table is full. */
int ww_add_feature (WwMap *map, WwFeatureKind kind, int cell);

/* Gives each of @n_groups groups of cells an id in @column. @group_of has each cell's group, or
 * WW_NONE. A group takes the id that it overlaps most, or else that of a dormant feature that lay
 * there, or else, if one of its cells is marked in @changed, a new one, without a name.
 * Ids of other kinds of feature that share the column are left alone outside the groups. */
void ww_match_features (WwMap *map, WwColumn column, WwFeatureKind kind, const int *group_of,
                        int n_groups, const guint8 *changed);

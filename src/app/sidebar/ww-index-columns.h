/* The columns of the index, whose rows are WwIndexItem. */
#pragma once

#include <gtk/gtk.h>

#include "model/ww-units.h"

void ww_index_columns_add (GtkColumnView *view);
/* Shows either the kinds, or the areas and their people. */
void ww_index_columns_choose (GtkColumnView *view, gboolean for_areas, WwUnits units);
/* Sorts by how well the items match, and then by the column that the user has chosen. */
GtkSorter *ww_index_columns_create_sorter (GtkColumnView *view);

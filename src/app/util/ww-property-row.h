/* One property of a WwPropertyList, with rows of its own for what it holds. The signal "changed" is
 * emitted on the outermost row, when the user may have changed anything within it. */
#pragma once

#include <gtk/gtk.h>

#include "app/util/ww-property.h"

#define WW_TYPE_PROPERTY_ROW (ww_property_row_get_type ())
G_DECLARE_FINAL_TYPE (WwPropertyRow, ww_property_row, WW, PROPERTY_ROW, GtkBox)

/* @unfolded is a set of texts, in which the rows note which lists and groups are open, so that they
 * are again when the next object is shown. Both must last until the row is detached. */
GtkWidget *ww_property_row_new (WwProperty *property, GHashTable *unfolded);
/* From now on, neither it nor any row within it touches a property. */
void ww_property_row_detach (WwPropertyRow *self);

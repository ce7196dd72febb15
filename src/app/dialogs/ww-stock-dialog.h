/* Asks where sites are to go, and how many. */
#pragma once

#include <adwaita.h>

#include "app/session/ww-viewer.h"
#include "generate/stock/ww-stock-area.h"

#define WW_TYPE_STOCK_DIALOG (ww_stock_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwStockDialog, ww_stock_dialog, WW, STOCK_DIALOG, AdwWindow)

/* It offers the whole map, which must have terrain, the part that is @in_view, and any area that
 * @viewer has selected. */
void ww_stock_dialog_present (GtkWindow *parent, WwViewer *viewer, WwRect in_view);

/* Stocks @area, which it takes, with no dialog. A single site is then selected. */
void ww_viewer_stock (WwViewer *viewer, WwStockArea *area, int count);

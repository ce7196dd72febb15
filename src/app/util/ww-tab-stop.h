/* Makes a list one stop for the Tab key. Before GTK 4.12, Tab goes through every row. */
#pragma once

#include <adwaita.h>

#define WW_TYPE_TAB_STOP (ww_tab_stop_get_type ())
G_DECLARE_FINAL_TYPE (WwTabStop, ww_tab_stop, WW, TAB_STOP, AdwBin)

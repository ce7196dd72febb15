/* The document's maps, and what is said of the one that is showing. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_MAPS_PAGE (ww_maps_page_get_type ())
G_DECLARE_FINAL_TYPE (WwMapsPage, ww_maps_page, WW, MAPS_PAGE, WwPage)

/* Puts the cursor in the name of the map. */
void ww_maps_page_rename (WwMapsPage *self);

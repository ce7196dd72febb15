/* Sortable, searchable lists of all that has a name. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_PLACES_PAGE (ww_places_page_get_type ())
G_DECLARE_FINAL_TYPE (WwPlacesPage, ww_places_page, WW, PLACES_PAGE, WwPage)

/* Lists everything, and puts the cursor in the search entry. */
void ww_places_page_search (WwPlacesPage *self);

/* FALSE while the list waits for its figures. */
gboolean ww_places_page_is_settled (WwPlacesPage *self);

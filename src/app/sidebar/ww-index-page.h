/* A sortable list of all that is on the map, and the search through every map. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_INDEX_PAGE (ww_index_page_get_type ())
G_DECLARE_FINAL_TYPE (WwIndexPage, ww_index_page, WW, INDEX_PAGE, WwPage)

/* Lists everything, and puts the cursor in the search entry. */
void ww_index_page_search (WwIndexPage *self);
/* Ends the search, for a new document. */
void ww_index_page_clear (WwIndexPage *self);
/* Whether the selection is being changed from the list, which must then stay in sight. */
gboolean ww_index_page_is_selecting (WwIndexPage *self);
/* FALSE while a worker is making the list. */
gboolean ww_index_page_is_settled (WwIndexPage *self);

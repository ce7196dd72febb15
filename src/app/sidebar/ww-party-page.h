/* Where the party is and what is there, with its log and its paces. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_PARTY_PAGE (ww_party_page_get_type ())
G_DECLARE_FINAL_TYPE (WwPartyPage, ww_party_page, WW, PARTY_PAGE, WwPage)

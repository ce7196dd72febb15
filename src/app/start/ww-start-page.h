/* Asks what to make, beside the recent maps. Its buttons activate "win.create". The signal "chosen"
 * has a recent GFile to open. */
#pragma once

#include <adwaita.h>

#include "model/ww-settings.h"

#define WW_TYPE_START_PAGE (ww_start_page_get_type ())
G_DECLARE_FINAL_TYPE (WwStartPage, ww_start_page, WW, START_PAGE, AdwBin)

/* Shows the settings that were used last. A world is named after its seed, so the seed is changed
 * if it is @taken, which may be NULL, or the title of a recent map. */
void ww_start_page_reset (WwStartPage *self, const char *taken);
/* With all that has been typed. They are valid until the next change. */
const WwSettings *ww_start_page_get_settings (WwStartPage *self);
void ww_start_page_focus (WwStartPage *self, gboolean on_recent);
/* Whether all its samples are drawn. */
gboolean ww_start_page_is_settled (WwStartPage *self);

/* A page of the sidebar, or a part of one. It is refreshed when the session has changed, and only
 * while it shows. */
#pragma once

#include <adwaita.h>

#include "app/canvas/ww-canvas.h"

#define WW_TYPE_PAGE (ww_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (WwPage, ww_page, WW, PAGE, AdwBin)

struct _WwPageClass {
  AdwBinClass parent_class;

  WwCapabilities needs;       /* of the ground */
  gboolean follows_selection; /* it is refreshed when that changes, too */
  gboolean suits_players;     /* it is offered in Players' View too */

  /* Called once, when the canvas and the session can be asked for. May be NULL. */
  void (*attach) (WwPage *self);
  /* Shows @map, which is the visible one, or a blank one while there is none. */
  void (*refresh) (WwPage *self, const WwMap *map);
  /* Drops what it shows, because Players' View was turned on or off. A page needs this only if
   * refreshing does not replace everything at once. */
  void (*clear) (WwPage *self);
};

/* Also attaches the pages that are within it. */
void ww_page_attach (WwPage *self, WwCanvas *canvas);
WwCanvas *ww_page_get_canvas (WwPage *self);
WwViewer *ww_page_get_viewer (WwPage *self);
WwSession *ww_page_get_session (WwPage *self);
gboolean ww_page_is_for_players (WwPage *self);
/* Refreshes it now, if it is showing, or else when it next does. */
void ww_page_refresh (WwPage *self);

/* A second window for the players to look at. It holds nothing but a canvas of their copy of the
 * document: no title of a map, no tooltip and no notice. It is not one of the application's
 * windows, so none of those actions reaches it.
 *
 * It shows the game master's map if the players know that, and otherwise stays where it was. */
#pragma once

#include "app/canvas/ww-canvas.h"

#define WW_TYPE_PLAYERS_WINDOW (ww_players_window_get_type ())
G_DECLARE_FINAL_TYPE (WwPlayersWindow, ww_players_window, WW, PLAYERS_WINDOW, GtkWindow)

typedef enum {
  WW_FOLLOW_PARTY, /* or the whole map, where there is no party */
  WW_FOLLOW_VIEW,
} WwFollowing;

/* @master is the game master's canvas, and must outlive it. */
WwPlayersWindow *ww_players_window_new (WwCanvas *master);
WwCanvas *ww_players_window_get_canvas (WwPlayersWindow *self);

void ww_players_window_follow (WwPlayersWindow *self, WwFollowing following);
/* While it is frozen, neither its map nor its view changes. */
void ww_players_window_set_frozen (WwPlayersWindow *self, gboolean frozen);
/* Points at @p of the game master's map, and brings that into view unless it is frozen. Returns
 * FALSE if the players cannot see the spot. */
gboolean ww_players_window_point_at (WwPlayersWindow *self, WwPoint p);

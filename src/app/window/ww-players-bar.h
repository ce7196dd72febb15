/* The bar above the map that controls the Players' Window, and owns it. It shows while that is
 * open. Its actions are the main window's, and their names begin with "players-". */
#pragma once

#include "app/window/ww-players-window.h"

#define WW_TYPE_PLAYERS_BAR (ww_players_bar_get_type ())
G_DECLARE_FINAL_TYPE (WwPlayersBar, ww_players_bar, WW, PLAYERS_BAR, GtkBox)

/* Adds its actions to @actions. @canvas is the game master's. */
WwPlayersBar *ww_players_bar_new (WwCanvas *canvas, GActionMap *actions);

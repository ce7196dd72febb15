/* A tile map's size, and what all tile maps share: the biome profiles and the tile sheet. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_GAME_PAGE (ww_game_page_get_type ())
G_DECLARE_FINAL_TYPE (WwGamePage, ww_game_page, WW, GAME_PAGE, WwPage)

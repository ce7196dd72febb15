/* The layers of a tile map, and the tiles that can be painted on one above the terrain. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_TILE_LAYERS_PANEL (ww_tile_layers_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwTileLayersPanel, ww_tile_layers_panel, WW, TILE_LAYERS_PANEL, WwPage)

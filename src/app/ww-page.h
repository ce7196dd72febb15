/* A page of the sidebar. It is refreshed when the session has changed, and only while it shows. */
#pragma once

#include <adwaita.h>

#include "app/ww-canvas.h"

#define WW_TYPE_PAGE (ww_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (WwPage, ww_page, WW, PAGE, AdwBin)

struct _WwPageClass {
  AdwBinClass parent_class;

  gboolean suits_players; /* it is offered in Players' View too */

  /* Called once, when the canvas and the session can be asked for. May be NULL. */
  void (*attach) (WwPage *self);
  /* Shows @map, which is the visible one, or a blank one while there is none. */
  void (*refresh) (WwPage *self, const WwMap *map);
  /* Drops what it shows, because Players' View was turned on or off. A page needs this only if
   * refreshing does not replace everything at once. */
  void (*clear) (WwPage *self);
};

void ww_page_attach (WwPage *self, WwCanvas *canvas);
WwCanvas *ww_page_get_canvas (WwPage *self);
WwSession *ww_page_get_session (WwPage *self);
gboolean ww_page_is_for_players (WwPage *self);
/* Refreshes it now, if it is showing, or else when it next does. */
void ww_page_refresh (WwPage *self);

#define WW_TYPE_LAYERS_PAGE (ww_layers_page_get_type ())
G_DECLARE_FINAL_TYPE (WwLayersPage, ww_layers_page, WW, LAYERS_PAGE, WwPage)

#define WW_TYPE_GRID_PAGE (ww_grid_page_get_type ())
G_DECLARE_FINAL_TYPE (WwGridPage, ww_grid_page, WW, GRID_PAGE, WwPage)

#define WW_TYPE_PLACES_PAGE (ww_places_page_get_type ())
G_DECLARE_FINAL_TYPE (WwPlacesPage, ww_places_page, WW, PLACES_PAGE, WwPage)

/* Lists everything, and puts the cursor in the search entry. */
void ww_places_page_search (WwPlacesPage *self);

#define WW_TYPE_DETAILS_PAGE (ww_details_page_get_type ())
G_DECLARE_FINAL_TYPE (WwDetailsPage, ww_details_page, WW, DETAILS_PAGE, WwPage)

/* Puts the cursor in the name of what is selected. */
void ww_details_page_rename (WwDetailsPage *self);

#define WW_TYPE_CELL_PAGE (ww_cell_page_get_type ())
G_DECLARE_FINAL_TYPE (WwCellPage, ww_cell_page, WW, CELL_PAGE, WwPage)

/* Puts the number of the selected cell on the clipboard. */
void ww_cell_page_copy_number (WwCellPage *self);

#define WW_TYPE_MAPS_PAGE (ww_maps_page_get_type ())
G_DECLARE_FINAL_TYPE (WwMapsPage, ww_maps_page, WW, MAPS_PAGE, WwPage)

#define WW_TYPE_WORLD_PAGE (ww_world_page_get_type ())
G_DECLARE_FINAL_TYPE (WwWorldPage, ww_world_page, WW, WORLD_PAGE, WwPage)

#define WW_TYPE_PALETTE_PAGE (ww_palette_page_get_type ())
G_DECLARE_FINAL_TYPE (WwPalettePage, ww_palette_page, WW, PALETTE_PAGE, WwPage)

#define WW_TYPE_GAME_PAGE (ww_game_page_get_type ())
G_DECLARE_FINAL_TYPE (WwGamePage, ww_game_page, WW, GAME_PAGE, WwPage)

#define WW_TYPE_PROBLEMS_PAGE (ww_problems_page_get_type ())
G_DECLARE_FINAL_TYPE (WwProblemsPage, ww_problems_page, WW, PROBLEMS_PAGE, WwPage)

/* The keys of the generator's settings, in the groups in which they are shown. */
#define WW_LAND_KEYS "cells width height sea_level"
#define WW_CLIMATE_KEYS                                                                            \
  "scale latitude_north latitude_south temperature_offset temperature_contrast "                   \
  "precipitation_scale precipitation_offset"
#define WW_PEOPLE_KEYS "human_impact nations"

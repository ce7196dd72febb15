/* Where the title, legend, scale bar and compass stand on a page. */
#pragma once

#include "export/pictures/ww-occupancy.h"
#include "model/ww-page-setup.h"
#include "render/labels/ww-decorations.h"

/* The room within a page's frame, in map units. */
typedef struct {
  float zoom;
  WwRect inner;
  WwRect gutter; /* empty unless the page is a spread */
} WwPageRoom;

/* The pieces that the map shows, not yet placed, at the sizes that @places ask for; or with NULL
 * at their usual sizes. */
WwDecorations *ww_page_pieces_new (const WwScene *scene, const WwPageRoom *room,
                                   const WwPiecePlace *places);
/* Puts each piece where @places say, and the rest where they hide least; @places may be NULL. One
 * for which there is no room is left with is_placed unset. Returns how poor the places are that it
 * chose, as a share of the map's size that would be worth giving up for perfect ones. */
float ww_page_pieces_place (WwDecorations *pieces, const WwPageRoom *room,
                            const WwPiecePlace *places, const WwOccupancy *occupancy);
/* The points to a unit of the drawing for @layer, where the user has not sized it. */
float ww_page_pieces_get_usual_size (const WwPageRoom *room, WwLayer layer);

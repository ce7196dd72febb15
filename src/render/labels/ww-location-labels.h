/* The symbols and names of locations. */
#pragma once

#include "render/labels/ww-label-spots.h"

/* Gives @label the symbol and the lettering that a location has by default, but no text. FALSE if
 * it is off the map, or behind a mountain. */
gboolean ww_location_label_begin (const WwPlacement *ctx, const WwLocation *location,
                                  WwLabel *label);
/* Where the user has put the name, which goes by the label's anchor. */
WwPoint ww_location_label_find_pin (const WwPlacement *ctx, const WwEntity *entity,
                                    const WwLabel *label);

/* Takes the room for the symbols of all authored locations, so that no name can crowd one out. */
void ww_place_authored_symbols (const WwPlacement *ctx);
/* Has the names of areas keep off the symbols of generated sites, which are placed after them. */
void ww_reserve_site_symbols (const WwPlacement *ctx);
/* The locations of one @kind that belong to this round. */
void ww_place_locations (const WwPlacement *ctx, WwLocationKind kind);
/* The locations that are only a name. */
void ww_place_free_labels (const WwPlacement *ctx);
/* The fewest lines that a free label with a name is set in. */
int ww_free_label_count_lines (const WwEntity *entity);

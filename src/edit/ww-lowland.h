/* New land with a natural coast, and gentle relief that drains. */
#pragma once

#include "edit/ww-footprint.h"

/* Fills @footprint, which is an area. Land that is higher already stays, unless all of it is to be
 * painted @as_plain. */
void ww_lay_lowland (WwMap *map, const WwFootprint *footprint, gboolean as_plain);

/* The height of such land at @p, in km, as a share of the range above the sea. It is @inland km
 * from the coast, and has hills as far as @hilliness says, from 0 to 1. */
float ww_lowland_get_height (guint32 seed, WwPoint p, float inland, float hilliness);
/* The sea floor @offshore km from a coast, on its way down to the elevation @floor. */
float ww_shelf_get_elevation (guint32 seed, WwPoint p, float offshore, float sea_level,
                              float floor);
/* Cuts valleys into the marked land as the generator does, and leaves no hollows there. */
void ww_weather_land (WwMap *map, const guint8 *marked, float strength);
/* A valley that the @raised cells have dammed fills with debris, and does not become a lake that
 * nobody asked for. A lake in it rises with it, and keeps its shore. */
void ww_fill_dammed_valleys (WwMap *map, const guint8 *raised);

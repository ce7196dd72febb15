/* Commands for a picture of the user's own. Their errors say what is wrong with @data. */
#pragma once

#include "model/ww-map.h"

/* Lays it over @map, as large as fits. In place of another, it keeps that one's opacity, and
 * whether the players know of it. */
gboolean ww_edit_lay_picture (WwMap *map, GBytes *data, GError **error);
void ww_edit_remove_picture (WwMap *map);
/* A blank map with it as the backdrop, at one map unit to a pixel. */
WwMap *ww_map_new_on_backdrop (GBytes *data, GError **error);

/* Replaces the picture with one that has nothing under the fog. */
void ww_picture_clear_under_fog (WwMap *map);

/* Commands for shapes, stamps and assets. They work as those of edit/ww-commands.h do. */
#pragma once

#include "model/ww-asset.h"
#include "model/ww-entity-set.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"

/* Adds a copy of @shape. WW_NONE if it has too few points. */
int ww_edit_add_shape (WwMap *map, const WwShape *shape);
/* A stop goes with its point. */
void ww_edit_move_shape_point (WwMap *map, int id, int index, WwPoint to);
/* The new point gets that index. */
void ww_edit_insert_shape_point (WwMap *map, int id, int index, WwPoint at);
/* A line keeps at least two, and an area three. */
void ww_edit_remove_shape_point (WwMap *map, int id, int index);

int ww_edit_add_stamp (WwMap *map, const WwStamp *stamp);
/* Strews copies of @stamp along a stroke, each a little different, on land or on water as the
 * stroke begins. A stroke that goes on keeps those that it had. */
void ww_edit_scatter_stamps (WwMap *map, const WwStamp *stamp, const WwPoint *points, int count);

/* Puts the shapes and stamps of @set above or below all others of their kind. */
void ww_edit_restack (WwMap *map, const GArray *set, gboolean to_front);

/* Adds a copy of @asset, unless the map has that picture. Returns its id either way. */
int ww_edit_add_asset (WwMap *map, const WwAsset *asset);
/* Adds those assets of @from that the locations and stamps of @map use. */
void ww_edit_adopt_assets (WwMap *map, const WwMap *from);
/* Gives a location or a stamp @symbol, which may be an asset of @library. Anything else stays as it
 * is. */
void ww_edit_set_symbol (WwMap *map, WwEntityRef ref, const char *symbol, const WwMap *library);
/* Its stamps go with it, and its locations get the symbol of their kind again. */
void ww_edit_remove_asset (WwMap *map, int id);

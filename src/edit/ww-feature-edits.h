/* Adding natural features, changing their kinds, and removing them. */
#pragma once

#include "edit/ww-footprint.h"
#include "model/ww-entity-set.h"

/* Makes a feature of the land or the sea in @footprint. It has no name yet. */
void ww_outline_feature (WwMap *map, const WwFootprint *footprint, WwFeatureKind kind);

/* The kinds that @feature can be given, ending with -1. NULL for a river, a lake or an island. */
const int *ww_feature_list_kinds (const WwFeature *feature);
/* Gives a feature one of those kinds. The ground stays as it is, so a range takes the mountains
 * that it touches, and hills keep off them. Fails, and changes nothing, if no cells are left. */
gboolean ww_edit_set_feature_kind (WwMap *map, int id, WwFeatureKind kind, GError **error);

/* A sea cannot be removed, as there would be nothing to take its place. */
gboolean ww_feature_may_be_removed (const WwFeature *feature);
/* Removes the rivers and features in @set, and lets nature follow. A river dries, a lake becomes
 * land, an island sinks and a range is flattened. The others only lose their names. */
void ww_edit_remove_features (WwMap *map, const GArray *set);

/* The range or lake that @map owes mostly to @landform having been painted on @before, or WW_NONE.
 */
int ww_find_painted_feature (const WwMap *map, const WwMap *before, WwLandform landform);

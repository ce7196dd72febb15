/* One file of Tiled's, in XML or in JSON: a map, a tileset or a template. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-tiled-map.h"

typedef struct {
  char *path;  /* NULL if it was not read from a file */
  WwJson root; /* as ww-tmx.h describes it, for XML */
} WwTiledFile;

WwTiledFile *ww_tiled_file_parse (GBytes *bytes, const char *path, WwJob *job, GError **error);
WwTiledFile *ww_tiled_file_open (const char *path, WwJob *job, GError **error);
void ww_tiled_file_free (WwTiledFile *file);

/* The path of the file that the one at @from names as @reference. NULL if @from is. */
char *ww_tiled_resolve (const char *from, const char *reference);
/* Reads such a file, unless it is a device or the like. */
GBytes *ww_tiled_read_neighbor (const char *path, GError **error);

/* #RRGGBB or #AARRGGBB. @opacity may be NULL. */
WwColor ww_tiled_read_color (const WwJson *json, WwColor fallback, double *opacity);
/* The class of an object or a tile, or NULL. */
const char *ww_tiled_get_class (const WwJson *json);

/* Is given each layer that is no group, from the bottom up, with its values and those of its groups
 * in @layer. It may keep a reference to that. */
typedef void (*WwTiledLayerFunc) (const WwJson *json, WwTiledLayer *layer, gpointer data);
void ww_tiled_for_each_layer (const WwJson *map, WwTiledLayerFunc func, gpointer data);

/* Checks that it is an orthogonal map within the limits, and finds the columns and rows that it
 * covers. If not, that is the file's error. */
WwTileRect ww_tiled_measure (const WwJson *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTiledFile, ww_tiled_file_free)

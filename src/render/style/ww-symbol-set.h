/* The drawings of one style, each group made when it is first asked for. A scene holds one and
 * hands it on to the next with the same style. Counted by reference; any thread may ask, and what
 * the getters return belongs to the set. */

#pragma once

#include "render/style/ww-markers.h"
#include "render/style/ww-terrain-symbols.h"

#define WW_LARGEST_SITE_SYMBOL 12 /* points of radius */

typedef struct WwSymbolSet WwSymbolSet;

/* What stands for a location. */
typedef struct {
  const WwDrawing *drawing; /* in points, around the origin */
  float radius;             /* the points that it takes up on each side of that */
} WwMarker;

/* For the style and the assets of @map. If @previous, which may be NULL, has the same, this returns
 * it again. */
WwSymbolSet *ww_symbol_set_new (const WwMap *map, WwSymbolSet *previous);
WwSymbolSet *ww_symbol_set_ref (WwSymbolSet *set);
void ww_symbol_set_unref (WwSymbolSet *set);

const WwStyle *ww_symbol_set_get_style (const WwSymbolSet *set);
/* @symbol is the location's own, or NULL. */
WwMarker ww_symbol_set_get_marker (WwSymbolSet *set, WwLocationKind kind, const char *symbol,
                                   gboolean known);
/* The circle of a site, with @radius rounded to half a point. */
const WwDrawing *ww_symbol_set_get_site (WwSymbolSet *set, float radius, gboolean known);
const WwTerrainSymbol *ww_symbol_set_get_terrain (WwSymbolSet *set, WwTerrainSymbolKind kind,
                                                  guint variant);

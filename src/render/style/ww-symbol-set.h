/* The drawings of one style and one map's assets, each made when it is first asked for. A scene
 * holds one and hands it on to the next that looks the same. Counted by reference; any thread may
 * ask, and what the getters return belongs to the set.
 *
 * A symbol is the id of a built-in drawing, or the digest of an asset. */

#pragma once

#include "render/style/ww-markers.h"
#include "render/style/ww-plan-symbols.h"
#include "render/style/ww-symbol-art.h"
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
/* It fits a square of side 1 around the origin. @tint may be WW_COLOR_AUTO. A symbol that is
 * unknown, or whose picture is damaged, is a crossed box. */
const WwDrawing *ww_symbol_set_get_art (WwSymbolSet *set, const char *symbol, WwColor tint,
                                        gboolean is_small);
/* @symbol is the location's own, or NULL. */
WwMarker ww_symbol_set_get_marker (WwSymbolSet *set, WwLocationKind kind, const char *symbol,
                                   gboolean known);
/* As ww_number_draw() and ww_crown_draw(). */
WwMarker ww_symbol_set_get_number (WwSymbolSet *set, int number, gboolean is_of_room,
                                   gboolean known);
const WwDrawing *ww_symbol_set_get_crown (WwSymbolSet *set, int variant, gboolean is_small);
/* The circle of a site, with @radius rounded to half a point. */
const WwDrawing *ww_symbol_set_get_site (WwSymbolSet *set, float radius, gboolean known);
/* It is one of the user's pictures, if the map has any for that kind. */
const WwTerrainSymbol *ww_symbol_set_get_terrain (WwSymbolSet *set, WwTerrainSymbolKind kind,
                                                  guint variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSymbolSet, ww_symbol_set_unref)

/* The title, legend, scale bar and compass, each in a corner of whatever frames the picture. The
 * large ones get the corners with least land. On a page they may stand anywhere. */
#pragma once

#include "render/paint/ww-drawing.h"
#include "render/scene/ww-scene.h"

#define WW_N_CORNERS 4

typedef struct {
  WwLayer layer;
  gboolean right, bottom;
  gboolean is_placed; /* It stands at its centre, on the map, and not in a corner. */
  WwPoint centre;
  WwDrawing *drawing;
  float size;          /* points to a unit of that */
  float width, height; /* points, with the margin around it */
} WwDecoration;

typedef struct {
  int count;
  WwDecoration pieces[WW_N_CORNERS];
} WwDecorations;

/* For a frame of that many points. A piece that would crowd it is left out. */
WwDecorations *ww_decorations_new (const WwScene *scene, float zoom, float width, float height);
/* One below another in @column, which is beside the map. */
WwDecorations *ww_decorations_new_in_column (const WwScene *scene, float zoom, WwRect column);
void ww_decorations_free (WwDecorations *decorations);

/* A piece of a page, which the caller places. Its drawing is NULL if its layer
 * is hidden or has nothing to show. */
WwDecoration ww_decoration_for_page (const WwScene *scene, WwLayer layer, float zoom, float size);
/* Gives it @size points to a unit, or as many more as keep its text at @smallest_text. */
void ww_decoration_set_size (WwDecoration *piece, float size, float smallest_text);

/* What it covers of the map, in its corner of @frame. */
WwRect ww_decoration_place (const WwDecoration *piece, WwRect frame, float zoom);
void ww_decoration_draw (const WwDecoration *piece, WwRect frame, WwPainter *painter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwDecorations, ww_decorations_free)

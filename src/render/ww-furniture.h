/* The title, legend, scale bar and compass, each in a corner of whatever frames the picture. The
 * large ones get the corners with least land. */
#pragma once

#include "render/ww-drawing.h"
#include "render/ww-scene.h"

#define WW_N_CORNERS 4

typedef struct {
  WwLayer layer;
  gboolean right, bottom;
  WwDrawing *drawing;
  float size;          /* points to a unit of that */
  float width, height; /* points, with the margin around it */
} WwPieceOfFurniture;

typedef struct {
  int count;
  WwPieceOfFurniture pieces[WW_N_CORNERS];
} WwFurniture;

/* For a frame of that many points. A piece that would crowd it is left out. */
WwFurniture *ww_furniture_new (const WwScene *scene, float zoom, float width, float height);
void ww_furniture_free (WwFurniture *furniture);

/* What it covers of the map, in its corner of @frame. */
WwRect ww_piece_place (const WwPieceOfFurniture *piece, WwRect frame, float zoom);
void ww_piece_draw (const WwPieceOfFurniture *piece, WwRect frame, WwPainter *painter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwFurniture, ww_furniture_free)

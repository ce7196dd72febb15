/* Strokes: chains, valleys, plateaus, islands, volcanoes and basins, laid down as tapering strokes
 * on the raw land. Positions are in km. */
#pragma once

#include "base/ww-random.h"
#include "geometry/ww-point.h"

typedef enum {
  WW_LANDFORM_STROKE_CHAIN,
  WW_LANDFORM_STROKE_VALLEY,
  WW_LANDFORM_STROKE_PLATEAU,
  WW_LANDFORM_STROKE_ISLAND,
  WW_LANDFORM_STROKE_VOLCANO,
  WW_LANDFORM_STROKE_BASIN,
  WW_N_LANDFORM_STROKE_KINDS,
} WwLandformStrokeKind;

typedef struct WwLandformStrokes WwLandformStrokes;

WwLandformStrokes *ww_landform_strokes_new (void);
void ww_landform_strokes_free (WwLandformStrokes *strokes);
/* Lays down one stroke, or one group of them, around @centre. */
void ww_landform_strokes_add (WwLandformStrokes *strokes, WwLandformStrokeKind kind, WwPoint centre,
                              WwRandom *random);
/* For each kind, how strongly @p is marked: 0 outside, up to 1 on a stroke's spine. */
void ww_landform_strokes_sample (const WwLandformStrokes *strokes, WwPoint p,
                                 float strength[WW_N_LANDFORM_STROKE_KINDS]);
/* Whether a stroke comes within @margin of @p. May say TRUE when none does. */
gboolean ww_landform_strokes_are_near (const WwLandformStrokes *strokes, WwPoint p, float margin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLandformStrokes, ww_landform_strokes_free)

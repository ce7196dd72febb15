/* Brush strokes on terrain. */
#pragma once

#include "model/ww-map.h"

typedef enum {
  WW_BRUSH_LANDFORM,
  WW_BRUSH_RAISE,
  WW_BRUSH_LOWER,
  WW_BRUSH_SMOOTH,
  WW_BRUSH_BIOME,
  WW_BRUSH_RIVER,
  WW_BRUSH_ERASE,
  WW_BRUSH_AREA,
} WwBrush;

typedef struct {
  WwBrush brush;
  int value;        /* the landform, the biome, or the owner's id (WW_NONE for nobody) */
  float radius;     /* map units; a river has none */
  gboolean follow;  /* whether nature answers beyond the stroke */
  gboolean natural; /* a landform fills only a ragged core, and slopes out to the radius */
  const WwPoint *points;
  int n_points;
  WwTableKind table; /* of the areas that the area brush paints */
} WwStroke;

/* Every brush but the area brush, which has a name for each kind of area. */
extern const WwChoices ww_brush_choices;

/* The name of the stroke in the history, translated. */
const char *ww_stroke_get_label (const WwStroke *stroke);

/* Whether a biome can be painted: those of water cannot. */
gboolean ww_biome_is_paintable (int biome);

/* @map, which has terrain, with @stroke on it. The result depends on nothing else, so a preview
 * of the whole stroke so far is exactly what committing it gives. Any thread may call this. */
WwMap *ww_stroke_apply (const WwStroke *stroke, const WwMap *map);

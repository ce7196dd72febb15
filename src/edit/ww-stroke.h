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
  WW_BRUSH_LAND, /* Nature gives it its landforms. */
  WW_BRUSH_FLATTEN,
  WW_BRUSH_PASS,
  WW_BRUSH_FEATURE, /* It names the place, and changes nothing there. */
  WW_BRUSH_TERRAIN, /* a WwCellTerrain; it always snaps to the grid */
  WW_BRUSH_AREA,
} WwBrush;

typedef enum {
  WW_STROKE_LINE,
  WW_STROKE_POLYGON,
  /* All that is like the place at the first point. An owner's land grows from there instead, about
   * as far as the last point. */
  WW_STROKE_FILL,
} WwStrokeShape;

typedef struct {
  WwBrush brush;
  int value;    /* the landform, biome, terrain or kind of feature; or an owner's id or WW_NONE */
  float radius; /* map units; only a line has one, unless it is a river */
  gboolean follow;  /* whether nature answers beyond the stroke */
  gboolean natural; /* the edge is ragged: a landform slopes out to it, and a border seeks rivers */
  const WwPoint *points;
  int n_points;
  WwTableKind table; /* of the areas that the area brush paints */
  WwStrokeShape shape;
  float roughness; /* of a natural edge: -1 for smooth, 0 for the usual, and 1 for very ragged */
  float amount;    /* a river's size or a forest's tree cover; 0 for the usual */
  gboolean snap;   /* It takes whole cells of the map's grid; see edit/ww-cell-paint.h. */
} WwStroke;

/* Every brush but the area brush, which has a name for each kind of area. */
extern const WwChoices ww_brush_choices;

/* The name of the stroke in the history, translated. */
const char *ww_stroke_get_label (const WwStroke *stroke);

/* Whether a biome can be painted: those of water cannot. */
gboolean ww_biome_is_paintable (int biome);

/* Whether @brush can work on an area. */
gboolean ww_brush_takes_areas (WwBrush brush);

/* @map, which has terrain, with @stroke on it. The result depends on nothing else, so a preview
 * of the whole stroke so far is exactly what committing it gives. Any thread may call this. */
WwMap *ww_stroke_apply (const WwStroke *stroke, const WwMap *map);

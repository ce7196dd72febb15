/* What the files that draw a plan share. */
#pragma once

#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"
#include "render/paint/ww-fills.h"
#include "render/plan/ww-plan-layer.h"

/* Shadows fall this way, as the hills of a world are lit from the north-west. */
#define WW_SHADOW_WAY ((WwPoint){ 0.64f, 0.77f })

/* In map units from a house. Nothing else is drawn further from its shape. */
#define WW_YARD_REACH 8.f

typedef struct {
  const WwScene *scene;
  const WwStyle *style;
  WwPainter *painter;
  const WwStructures *structures;
  WwRect visible;
  float zoom;
  float pen;                          /* the width of a fine line, in points */
  GPtrArray *shown[WW_N_SHAPE_KINDS]; /* the WwStructure that may reach into view */
} WwPlanDrawing;

#define WW_FOR_EACH_SHOWN(structure, drawing, kind)                                                \
  for (const WwStructure *const *structure##_at = (gpointer) (drawing)->shown[kind]->pdata,        \
                                *(structure);                                                      \
       ((structure) = *structure##_at) != NULL; structure##_at++)

/* The colour that the user gave it, or else @usual. */
WwColor ww_plan_drawing_choose_color (const WwPlanDrawing *drawing, const WwStructure *structure,
                                      WwColor usual);
/* The ink of a line that is less than black by @strength. Black and white has no such thing. */
WwInk ww_plan_drawing_get_ink (const WwPlanDrawing *drawing, float strength);
/* The same for a shape however often the map is drawn, and in the players' copy too. */
guint32 ww_structure_get_key (const WwStructure *structure);
/* A closed one repeats its first point. */
void ww_path_add_structure (WwPath *path, const WwStructure *structure, WwPoint shift);
/* The outlines of all that are shown of a kind. */
WwPath *ww_plan_drawing_trace (const WwPlanDrawing *drawing, WwShapeKind kind);
/* Fills those, each in its own colour or in @usual. */
void ww_plan_drawing_fill (const WwPlanDrawing *drawing, WwShapeKind kind, WwColor usual);

/* These draw from the bottom up. */
void ww_plan_draw_fields (const WwPlanDrawing *drawing);
void ww_plan_draw_streets (const WwPlanDrawing *drawing);
void ww_plan_draw_water (const WwPlanDrawing *drawing);
void ww_plan_draw_bridges (const WwPlanDrawing *drawing);
void ww_plan_draw_buildings (const WwPlanDrawing *drawing);
void ww_plan_draw_walls (const WwPlanDrawing *drawing);
void ww_plan_draw_trees (const WwPlanDrawing *drawing);
/* A dungeon has these under and over its water. */
void ww_plan_draw_rock (const WwPlanDrawing *drawing);
void ww_plan_draw_floors (const WwPlanDrawing *drawing);
void ww_plan_draw_furnishings (const WwPlanDrawing *drawing);
void ww_plan_draw_room_walls (const WwPlanDrawing *drawing);

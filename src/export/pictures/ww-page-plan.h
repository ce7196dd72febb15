/* A map on its page. Nothing here depends on a resolution, so every export of the page is the same
 * picture. */
#pragma once

#include "export/pictures/ww-page-pieces.h"
#include "render/labels/ww-labels.h"

/* The painter's points to an inch of a page. */
#define WW_PAGE_POINTS 120.

/* Its rectangles are in map units, from the outside in. */
typedef struct {
  double width, height; /* mm, with the bleed */
  WwRect sheet;         /* with the bleed */
  WwRect trim;
  WwRect margins; /* the outer edge of the frame */
  WwPageRoom room;
  WwRect window; /* where the map shows; around it the paper is bare */
  WwDrawing *frame;
  WwLayers crowded_out; /* the pieces for which there is no room */
} WwPagePlan;

/* Lays out the page of the scene's map, and sets the scene's names and their sizes. @area, unless
 * it is NULL, is shown in place of the part that the page asks for. The pieces are the decorations
 * of the new @labels. NULL, with an error, if the margins leave no room. */
WwPagePlan *ww_page_plan_new (WwScene *scene, const WwRect *area, WwLabels **labels,
                              GError **error);
void ww_page_plan_free (WwPagePlan *plan);

/* The whole sheet, at @dpi. */
WwViewport ww_page_plan_get_viewport (const WwPagePlan *plan, double dpi);
void ww_page_plan_draw_frame (const WwPagePlan *plan, WwPainter *painter);
/* The nearest to @zoom that a page of @scene may have. */
float ww_page_limit_zoom (const WwScene *scene, float zoom);

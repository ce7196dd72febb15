#pragma once

#include "shapes/ww-curve.h"

/* A rectangle of pixels out of the picture of the whole map, whose top left pixel is (0, 0).
 * Pictures of neighbouring rectangles join without a seam. */
typedef struct {
  double scale;   /* pixels to a map unit */
  double density; /* pixels to a point, the unit of line widths and text sizes */
  int x, y, width, height;
} WwViewport;

/* Points to a map unit. */
static inline float
ww_viewport_zoom (const WwViewport *viewport)
{
  return (float) (viewport->scale / viewport->density);
}

/* What it shows of the map, and @margin points around that. */
static inline WwSight
ww_viewport_sight (const WwViewport *viewport, float margin)
{
  float pixel = (float) (1 / viewport->scale);
  WwRect rect = { (float) viewport->x * pixel, (float) viewport->y * pixel,
                  (float) (viewport->x + viewport->width) * pixel,
                  (float) (viewport->y + viewport->height) * pixel };

  return (WwSight){ ww_rect_grow (rect, margin / ww_viewport_zoom (viewport)), pixel };
}

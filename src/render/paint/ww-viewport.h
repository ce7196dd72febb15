#pragma once

#include "linework/ww-curve.h"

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

/* The same picture with @factor times as many pixels each way, rounded outwards. */
static inline WwViewport
ww_viewport_resample (const WwViewport *viewport, double factor)
{
  int x = (int) floor (viewport->x * factor), y = (int) floor (viewport->y * factor);

  return (WwViewport){ .scale = viewport->scale * factor,
                       .density = viewport->density * factor,
                       .x = x,
                       .y = y,
                       .width = (int) ceil ((viewport->x + viewport->width) * factor) - x,
                       .height = (int) ceil ((viewport->y + viewport->height) * factor) - y };
}

/* Where a place on the map is among its pixels. */
static inline double
ww_viewport_x (const WwViewport *viewport, WwPoint p)
{
  return p.x * viewport->scale - viewport->x;
}

static inline double
ww_viewport_y (const WwViewport *viewport, WwPoint p)
{
  return p.y * viewport->scale - viewport->y;
}

/* The middle of one of its pixels. */
static inline WwPoint
ww_viewport_to_map (const WwViewport *viewport, int x, int y)
{
  float pixel = (float) (1 / viewport->scale);

  return (WwPoint){ ((float) (viewport->x + x) + 0.5f) * pixel,
                    ((float) (viewport->y + y) + 0.5f) * pixel };
}

/* What it shows of the map, and @margin points around that. */
static inline WwVisibleArea
ww_viewport_get_visible_area (const WwViewport *viewport, float margin)
{
  float pixel = (float) (1 / viewport->scale);
  WwRect rect = { (float) viewport->x * pixel, (float) viewport->y * pixel,
                  (float) (viewport->x + viewport->width) * pixel,
                  (float) (viewport->y + viewport->height) * pixel };

  return (WwVisibleArea){ ww_rect_grow (rect, margin / ww_viewport_zoom (viewport)), pixel };
}

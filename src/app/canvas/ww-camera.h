#pragma once

#include <gtk/gtk.h>

#include "render/paint/ww-viewport.h"

/* What a widget shows of a map. Widget positions are graphene points, and map positions WwPoint. */
typedef struct {
  double zoom;       /* widget units to a map unit */
  double x, y;       /* where the map's corner is in the widget */
  int width, height; /* of the widget */
  int density;       /* device pixels to a widget unit */
} WwCamera;

static inline WwPoint
ww_camera_to_map (const WwCamera *camera, double x, double y)
{
  return (WwPoint){ (float) ((x - camera->x) / camera->zoom),
                    (float) ((y - camera->y) / camera->zoom) };
}

static inline graphene_point_t
ww_camera_to_widget (const WwCamera *camera, WwPoint p)
{
  return (graphene_point_t){ (float) (camera->x + p.x * camera->zoom),
                             (float) (camera->y + p.y * camera->zoom) };
}

/* Pixels are whole, so that a picture drawn for this zoom lands on the screen's own. */
static inline WwViewport
ww_camera_viewport (const WwCamera *camera)
{
  int density = camera->density;

  return (WwViewport){ .scale = camera->zoom * density,
                       .density = density,
                       .x = -(int) rint (camera->x * density),
                       .y = -(int) rint (camera->y * density),
                       .width = camera->width * density,
                       .height = camera->height * density };
}

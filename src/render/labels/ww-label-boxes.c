#include "render/labels/ww-label-boxes.h"

#define HALF_HEIGHT 0.56f /* of the size: what letters and their halo reach above and below */

int
ww_label_find_boxes (const WwLabel *label, float zoom, WwRect *boxes)
{
  const WwLettering *lettering = &label->lettering;
  int count = 0;

  if (label->symbol != WW_NONE)
    boxes[count++] = ww_rect_around (label->anchor, (label->marker.radius + 1) / zoom);
  if (lettering->text == NULL)
    return count;

  float length = (ww_lettering_width (lettering) + 0.25f * lettering->size) / zoom,
        half = (HALF_HEIGHT * lettering->size + ww_lettering_depth (lettering) / 2) / zoom;
  gboolean level = lettering->bend.angle == 0 && lettering->bend.curvature == 0;
  int pieces = level ? 1
                     : (int) ww_clamp (length * zoom / (1.5f * HALF_HEIGHT * lettering->size), 1,
                                       WW_MAX_LABEL_BOXES - 1);

  for (int piece = 0; piece < pieces; piece++, count++) {
    boxes[count] = WW_RECT_EMPTY;
    for (int corner = 0; corner < 4; corner++)
      boxes[count] = ww_rect_include (
          boxes[count],
          ww_bend_point (&lettering->bend,
                         length * ((float) (piece + corner % 2) / (float) pieces - 0.5f),
                         corner < 2 ? -half : half));
  }
  return count;
}

WwRect
ww_boxes_unite (const WwRect *boxes, int count)
{
  WwRect all = WW_RECT_EMPTY;

  for (int i = 0; i < count; i++)
    all = ww_rect_union (all, boxes[i]);
  return all;
}

WwRect
ww_label_find_text_bounds (const WwLabel *label, float zoom)
{
  WwRect boxes[WW_MAX_LABEL_BOXES];
  WwLabel text = { .symbol = WW_NONE, .lettering = label->lettering, .shaping = label->shaping };

  ww_label_shape (&text, zoom);
  return ww_boxes_unite (boxes, ww_label_find_boxes (&text, zoom, boxes));
}

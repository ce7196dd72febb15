#include "render/labels/ww-chart-key.h"

#include "model/ww-region-grid.h"
#include "render/labels/ww-decoration-art.h"
#include "render/layers/ww-chart-layer.h"

/* In points. */
#define ROW_PITCH 23.f
#define EYE_WIDTH 9.f /* on each side of its middle, as the following are */
#define EYE_HEIGHT 5.2f
#define SITE_RADIUS 5.5f
#define SITE_X 29.f
#define REGION_X 55.f
#define PADDING 9.f

#define LID_STEPS 10

gboolean
ww_chart_key_suits (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  return ww_map_is_chart (map) && ww_table_count (map->regions) > 0 &&
         !ww_view_shows (map->view, WW_LAYER_LABELS);
}

static gboolean
shows_unknown (const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (!region->known && !region->unplaced)
      return TRUE;
  }
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!location->known && !location->unplaced)
      return TRUE;
  }
  return FALSE;
}

static void
add_eye (WwDrawing *drawing, const WwStyle *style, float y, gboolean is_open)
{
  WwInk ink = { is_open ? style->ink : WW_UNKNOWN_NAME_COLOR, 1 };
  g_autoptr (WwPath) path = ww_path_new ();

  for (int lid = -1; lid <= 1; lid += 2) {
    for (int step = 0; step <= LID_STEPS; step++) {
      float x = 2.f * (float) step / LID_STEPS - 1;

      ww_path_add (path, (WwPoint){ EYE_WIDTH * x, y + (float) lid * EYE_HEIGHT * (1 - x * x) });
    }
    ww_path_end (path);
  }
  ww_drawing_stroke (drawing, path, ink, 1.3f);
  ww_path_clear (path);
  ww_path_add_circle (path, (WwPoint){ 0, y }, EYE_HEIGHT / 1.8f);
  ww_drawing_fill (drawing, path, ink);
  if (is_open)
    return;
  ww_path_clear (path);
  ww_path_add_figure (path, (WwPoint[]){ { -6.5f, y + 6.5f }, { 6.5f, y - 6.5f } }, 2, FALSE);
  ww_drawing_stroke (drawing, path, (WwInk){ style->plate.color, 1 }, 3.6f);
  ww_drawing_stroke (drawing, path, ink, 1.4f);
}

WwDrawing *
ww_draw_chart_key (const WwScene *scene)
{
  g_return_val_if_fail (scene != NULL, NULL);

  if (!shows_unknown (scene->map))
    return NULL;

  WwRect panel = { -11, -8, 11, 8 };
  WwDrawing *drawing = ww_draw_plate (
      scene->style,
      ww_rect_grow ((WwRect){ -EYE_WIDTH, panel.y0, REGION_X + panel.x1, ROW_PITCH + panel.y1 },
                    PADDING));

  for (int known = TRUE; known >= FALSE; known--) {
    g_autoptr (WwDrawing) region = ww_chart_sample_draw (scene->style, panel, known);
    float y = known ? 0 : ROW_PITCH;

    add_eye (drawing, scene->style, y, known);
    ww_drawing_add (drawing, ww_symbol_set_get_site (scene->symbols, SITE_RADIUS, known),
                    (WwPoint){ SITE_X, y }, 1);
    ww_drawing_add (drawing, region, (WwPoint){ REGION_X, y }, 1);
  }
  return drawing;
}

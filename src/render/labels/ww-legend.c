/* The legend's entries in columns, under the ramp of a tint. */
#include <glib/gi18n.h>

#include "render/labels/ww-chart-key.h"
#include "render/labels/ww-decoration-art.h"
#include "render/labels/ww-label-looks.h"
#include "render/labels/ww-legend-entries.h"
#include "render/layers/ww-hatched-tints.h"

#define TEXT_SIZE 10.5f
#define ROW_HEIGHT 13.5f /* A row grows to hold a drawing. */
#define GAP 6.f
#define PADDING 10.f
#define LONGEST_COLUMN 7 /* rows, before a second is begun */
#define RAMP_WIDTH 170.f
#define RAMP_SLICES 60

/* In black and white, a grey becomes the hatching that the map has. */
static WwColor
get_ramp_color (const WwStyle *style, const WwRamp *ramp, float place)
{
  return style->is_two_tone ? ww_color_lerp (0xffffff, 0, WW_DARKEST_HATCHING * place)
                            : ww_ramp_color (ramp, place);
}

/* Returns its height. */
static float
add_ramp (WwDrawing *drawing, const WwScene *scene, const WwRamp *ramp, const char *heading,
          WwUnits units, float width)
{
  const WwStyle *style = scene->style;
  float left = 6, right = width - 10;

  ww_drawing_write (drawing, style, heading, ww_scene_get_font (scene, WW_FONT_BOLD),
                    TEXT_SIZE + 0.5f, (WwPoint){ 0, 6 }, 0);
  /* Each slice reaches under the next, or seams would show. */
  for (int i = 0; i < RAMP_SLICES; i++)
    ww_drawing_add_rect (
        drawing,
        (WwRect){ ww_lerp (left, right, (float) i / RAMP_SLICES), 16,
                  ww_min (ww_lerp (left, right, (float) (i + 2) / RAMP_SLICES), right), 27 },
        (WwInk){ get_ramp_color (style, ramp, ((float) i + 0.5f) / RAMP_SLICES), 1 }, 0);
  ww_drawing_add_rect (drawing, (WwRect){ left, 16, right, 27 }, (WwInk){ style->ink, 0.7f }, 0.6f);
  for (int i = 0; i < ramp->n_ticks; i++) {
    float tick = ramp->ticks[units][i],
          x = ww_lerp (
              left, right,
              ww_ramp_place (ramp, (float) ww_units_to_metric (units, ramp->quantity, tick)));
    g_autofree char *figure = g_strdup_printf ("%s%'g", tick < 0 ? "−" : "", fabsf (tick));

    ww_drawing_add_rect (drawing, (WwRect){ x - 0.35f, 27, x + 0.35f, 30 },
                         (WwInk){ style->ink, 1 }, 0);
    ww_drawing_write (drawing, style, figure, ww_scene_get_font (scene, WW_FONT_ROMAN),
                      TEXT_SIZE - 0.5f, (WwPoint){ x, 36 }, 0.5f);
  }
  return 45;
}

static float
measure_column (const WwScene *scene, const GArray *entries, guint first, guint end)
{
  float widest = 0;

  for (guint i = first; i < end; i++)
    widest = ww_max (
        widest, WW_LEGEND_SIGN_WIDTH + GAP +
                    TEXT_SIZE * ww_font_measure (ww_scene_get_font (scene, WW_FONT_ROMAN),
                                                 g_array_index (entries, WwLegendEntry, i).text));
  return widest;
}

/* Returns where it ends below. */
static float
add_column (WwDrawing *drawing, const WwScene *scene, const GArray *entries, guint first, guint end,
            WwPoint corner)
{
  float top = corner.y;

  for (guint i = first; i < end; i++) {
    const WwLegendEntry *entry = &g_array_index (entries, WwLegendEntry, i);
    float height = ww_max (ROW_HEIGHT, entry->sign->bounds.y1 - entry->sign->bounds.y0 + 1);

    ww_drawing_add (drawing, entry->sign,
                    (WwPoint){ corner.x + WW_LEGEND_SIGN_WIDTH / 2, top + height / 2 }, 1);
    ww_drawing_write (drawing, scene->style, entry->text, ww_scene_get_font (scene, WW_FONT_ROMAN),
                      TEXT_SIZE,
                      (WwPoint){ corner.x + WW_LEGEND_SIGN_WIDTH + GAP, top + height / 2 }, 0);
    top += height;
  }
  return top;
}

WwDrawing *
ww_draw_legend (const WwScene *scene, float zoom, float size)
{
  g_return_val_if_fail (scene != NULL, NULL);

  if (ww_chart_key_suits (scene->map))
    return ww_draw_chart_key (scene);

  g_autoptr (GArray) entries = ww_list_legend_entries (scene, zoom);
  g_autoptr (WwDrawing) content = ww_drawing_new ();
  const WwRamp *ramp =
      ww_map_get_terrain (scene->map) != NULL ? ww_view_get_ramp (scene->map->view) : NULL;

  if (entries->len == 0 && ramp == NULL)
    return NULL;

  guint rows =
      entries->len > LONGEST_COLUMN || ramp != NULL ? (entries->len + 1) / 2 : entries->len;
  float second = measure_column (scene, entries, 0, rows) + 2 * GAP;
  float width = rows < entries->len ? second + measure_column (scene, entries, rows, entries->len)
                                    : second - 2 * GAP,
        top = 0;

  if (ramp != NULL) {
    WwUnits units = scene->map->view->units;
    g_autofree char *heading =
        g_strdup_printf (_ (ramp->heading), ww_units_get_symbol (units, ramp->quantity));

    width = ww_max (ww_max (width, RAMP_WIDTH),
                    (TEXT_SIZE + 0.5f) *
                        ww_font_measure (ww_scene_get_font (scene, WW_FONT_BOLD), heading));
    top = add_ramp (content, scene, ramp, heading, units, width);
  }

  float bottom =
      ww_max (add_column (content, scene, entries, 0, rows, (WwPoint){ 0, top }),
              add_column (content, scene, entries, rows, entries->len, (WwPoint){ second, top }));
  WwDrawing *drawing =
      ww_draw_plate (scene->style, ww_rect_grow ((WwRect){ 0, 2, width, bottom - 2 }, PADDING));

  ww_drawing_add (drawing, content, (WwPoint){ 0, 0 }, 1);
  return drawing;
}

#include "render/labels/ww-decoration-art.h"

#include <glib/gi18n.h>

#include "render/labels/ww-flourish.h"
#include "render/labels/ww-label-looks.h"

#define TITLE_SIZE 25.f
#define WIDEST_TITLE 420.f
#define LONGEST_BAR 190.f
#define FIGURE_SIZE 10.f

WwDrawing *
ww_draw_plate (const WwStyle *style, WwRect rect)
{
  WwDrawing *drawing = ww_drawing_new ();

  ww_drawing_add_rect (drawing, rect, style->plate, 0);
  ww_drawing_add_rect (drawing, rect, (WwInk){ style->ink, 0.85f }, 1);
  ww_drawing_add_rect (drawing, ww_rect_grow (rect, -2.5f), (WwInk){ style->ink, 0.5f }, 0.5f);
  return drawing;
}

void
ww_drawing_write (WwDrawing *drawing, const WwStyle *style, const char *text, WwFont font,
                  float size, WwPoint at, float align)
{
  WwLettering lettering = { .text = text, .font = font, .size = size, .ink = { style->ink, 1 } };

  lettering.bend.centre =
      (WwPoint){ at.x + (0.5f - align) * ww_lettering_width (&lettering), at.y };
  ww_drawing_add_text (drawing, &lettering);
}

char *
ww_letter_title (const WwScene *scene, WwLettering *lettering)
{
  g_return_val_if_fail (scene != NULL && lettering != NULL, NULL);

  if (ww_map_get_name (scene->map) == NULL)
    return NULL;

  char *text = ww_label_class_dup_text (scene, WW_LABELS_TITLE, ww_map_get_name (scene->map), TRUE);

  *lettering = (WwLettering){ .text = text,
                              .font = WW_FONT_BOLD,
                              .size = TITLE_SIZE,
                              .tracking = ww_text_may_spread (text) ? 0.16f * TITLE_SIZE : 0,
                              .ink = scene->style->text[WW_TEXT_NATION].ink };
  ww_lettering_take_look (lettering, scene, WW_LABELS_TITLE);
  return text;
}

void
ww_lettering_fit (WwLettering *lettering, float widest)
{
  float shrinking = ww_min (widest / ww_max (ww_lettering_width (lettering), 1), 1);

  lettering->size *= shrinking;
  lettering->tracking *= shrinking;
}

WwDrawing *
ww_draw_title (const WwScene *scene, float zoom, float size)
{
  WwLettering lettering;
  g_autofree char *text = ww_letter_title (scene, &lettering);

  if (text == NULL)
    return NULL;
  ww_lettering_fit (&lettering, WIDEST_TITLE);

  float half = ww_lettering_width (&lettering) / 2,
        top = (ww_lettering_depth (&lettering) + ww_max (lettering.size, TITLE_SIZE)) / 2 + 10.5f;
  WwDrawing *drawing = ww_draw_plate (scene->style, (WwRect){ -half - 34, -top, half + 34, top });
  g_autoptr (WwPath) path = ww_path_new ();

  for (int side = -1; side <= 1; side += 2)
    ww_flourish_add_lozenge (path, (WwPoint){ (float) side * (half + 18), 0 }, 6, 3);
  ww_drawing_fill (drawing, path, (WwInk){ scene->style->accent, 1 });
  ww_drawing_add_text (drawing, &lettering);
  return drawing;
}

/* One bar in checks, from x = 0, with its figures above it or, with a @side of 1, below. Returns
 * where its text ends. */
static float
add_bar (WwDrawing *drawing, const WwScene *scene, double per_unit, const char *unit, float side)
{
  static const struct {
    double length;
    int parts;
  } steps[] = { { 10, 2 }, { 6, 3 }, { 4, 2 }, { 3, 3 }, { 2, 2 }, { 1.5, 3 }, { 1, 2 } };
  const WwStyle *style = scene->style;
  WwFont roman = ww_scene_get_font (scene, WW_FONT_ROMAN);
  double decade = pow (10, floor (log10 (LONGEST_BAR * per_unit)));
  gsize step = 0;

  while (step + 1 < G_N_ELEMENTS (steps) && steps[step].length * decade > LONGEST_BAR * per_unit)
    step++;
  for (int part = 0;; part++) {
    double value = steps[step].length * decade * part / steps[step].parts;
    float x = (float) (value / per_unit),
          next = x + (float) (steps[step].length * decade / steps[step].parts / per_unit);
    WwRect check = { x, ww_min (0, 3.5f * side), next, ww_max (0, 3.5f * side) };
    g_autofree char *figure = g_strdup_printf ("%'.7g", value);

    ww_drawing_write (drawing, style, figure, roman, FIGURE_SIZE, (WwPoint){ x, 11 * side }, 0.5f);
    if (part == steps[step].parts) {
      WwFont italic = ww_scene_get_font (scene, WW_FONT_ITALIC);

      x += FIGURE_SIZE * ww_font_measure (roman, figure) / 2 + 3;
      ww_drawing_write (drawing, style, unit, italic, FIGURE_SIZE, (WwPoint){ x, 11 * side }, 0);
      return x + FIGURE_SIZE * ww_font_measure (italic, unit);
    }
    if ((part % 2 == 0) == (side < 0))
      ww_drawing_add_rect (drawing, check, (WwInk){ style->ink, 1 }, 0);
    ww_drawing_add_rect (drawing, check, (WwInk){ style->ink, 1 }, 0.6f);
  }
}

WwDrawing *
ww_draw_scale_bar (const WwScene *scene, float zoom, float size)
{
  g_return_val_if_fail (scene != NULL, NULL);

  /* The isometric view has no single scale. */
  if (scene->isometric != NULL)
    return NULL;

  g_autoptr (WwDrawing) bars = ww_drawing_new ();
  double km = scene->map->info->scale * size / zoom;
  gboolean is_short = LONGEST_BAR * km < WW_SHORT_DISTANCE;
  WwQuantity quantity = is_short ? WW_QUANTITY_HEIGHT : WW_QUANTITY_DISTANCE;
  double length = is_short ? 1000 * km : km;
  float upper = add_bar (bars, scene, length, ww_units_get_symbol (WW_UNITS_METRIC, quantity), -1),
        lower = add_bar (bars, scene, ww_units_convert (WW_UNITS_IMPERIAL, quantity, length),
                         ww_units_get_symbol (WW_UNITS_IMPERIAL, quantity), 1);
  WwDrawing *drawing =
      ww_draw_plate (scene->style, (WwRect){ -14, -22, ww_max (upper, lower) + 11, 22 });

  ww_drawing_add (drawing, bars, (WwPoint){ 0, 0 }, 1);
  return drawing;
}

#include "render/labels/ww-decoration-art.h"

#include <glib/gi18n.h>

#define TITLE_SIZE 25.f
#define WIDEST_TITLE 420.f
#define LONGEST_BAR 190.f
#define FIGURE_SIZE 10.f
#define ROSE_RADIUS 40.f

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

WwDrawing *
ww_draw_title (const WwScene *scene, float zoom, float size)
{
  g_return_val_if_fail (scene != NULL, NULL);

  if (scene->map->info->name == NULL)
    return NULL;

  g_autofree char *text = ww_text_for_label (scene->map->info->name, TRUE);
  WwLettering lettering = { .text = text,
                            .font = WW_FONT_BOLD,
                            .size = TITLE_SIZE,
                            .tracking = ww_text_may_spread (text) ? 0.16f * TITLE_SIZE : 0,
                            .ink = scene->style->text[WW_TEXT_NATION].ink };
  float shrinking = ww_min (WIDEST_TITLE / ww_max (ww_lettering_width (&lettering), 1), 1);

  lettering.size *= shrinking;
  lettering.tracking *= shrinking;

  float half = ww_lettering_width (&lettering) / 2;
  WwDrawing *drawing = ww_draw_plate (scene->style, (WwRect){ -half - 34, -23, half + 34, 23 });
  g_autoptr (WwPath) path = ww_path_new ();

  for (int side = -1; side <= 1; side += 2) {
    float x = (float) side * (half + 18);

    ww_path_add_figure (path, (WwPoint[]){ { x - 6, 0 }, { x, -3 }, { x + 6, 0 }, { x, 3 } }, 4,
                        FALSE);
  }
  ww_drawing_fill (drawing, path, (WwInk){ scene->style->accent, 1 });
  ww_drawing_add_text (drawing, &lettering);
  return drawing;
}

/* One bar in checks, from x = 0, with its figures above it or, with a @side of 1, below. */
static void
add_bar (WwDrawing *drawing, const WwStyle *style, double per_unit, const char *unit, float side)
{
  static const struct {
    double length;
    int parts;
  } steps[] = { { 10, 2 }, { 6, 3 }, { 4, 2 }, { 3, 3 }, { 2, 2 }, { 1.5, 3 }, { 1, 2 } };
  double decade = pow (10, floor (log10 (LONGEST_BAR * per_unit)));
  gsize step = 0;

  while (step + 1 < G_N_ELEMENTS (steps) && steps[step].length * decade > LONGEST_BAR * per_unit)
    step++;
  for (int part = 0; part <= steps[step].parts; part++) {
    double value = steps[step].length * decade * part / steps[step].parts;
    float x = (float) (value / per_unit),
          next = x + (float) (steps[step].length * decade / steps[step].parts / per_unit);
    WwRect check = { x, ww_min (0, 3.5f * side), next, ww_max (0, 3.5f * side) };
    g_autofree char *figure = g_strdup_printf ("%'.7g", value);

    ww_drawing_write (drawing, style, figure, WW_FONT_ROMAN, FIGURE_SIZE, (WwPoint){ x, 11 * side },
                      0.5f);
    if (part == steps[step].parts) {
      ww_drawing_write (
          drawing, style, unit, WW_FONT_ITALIC, FIGURE_SIZE,
          (WwPoint){ x + FIGURE_SIZE * ww_font_measure (WW_FONT_ROMAN, figure) / 2 + 3, 11 * side },
          0);
      break;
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

  add_bar (bars, scene->style, km, _ ("km"), -1);
  add_bar (bars, scene->style, km / WW_KM_PER_MILE, _ ("miles"), 1);

  WwDrawing *drawing = ww_draw_plate (scene->style, (WwRect){ -14, -22, bars->bounds.x1 + 48, 22 });

  ww_drawing_add (drawing, bars, (WwPoint){ 0, 0 }, 1);
  return drawing;
}

static WwPoint
on_rose (const WwScene *scene, float turns, float radius)
{
  WwPoint p = { radius * sinf (WW_TAU * turns), -radius * cosf (WW_TAU * turns) };

  return scene->isometric != NULL ? ww_isometric_turn (p) : p;
}

/* A point of the rose has a light half and a dark one. */
static void
add_ray (WwDrawing *drawing, const WwScene *scene, float turns, float length, WwColor dark)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (int side = -1; side <= 1; side += 2) {
    WwPoint half[] = { { 0, 0 },
                       on_rose (scene, turns, length),
                       on_rose (scene, turns + (float) side / 8, 0.2f * length) };

    ww_path_clear (path);
    ww_path_add_figure (path, half, 3, TRUE);
    ww_drawing_fill (drawing, path, (WwInk){ side < 0 ? scene->style->plate.color : dark, 1 });
    ww_drawing_stroke (drawing, path, (WwInk){ scene->style->ink, 1 }, 0.6f);
  }
}

static void
set_ring (WwPath *path, const WwScene *scene, float radius)
{
  ww_path_clear (path);
  for (int i = 0; i <= 64; i++)
    ww_path_add (path, on_rose (scene, (float) i / 64, radius));
  ww_path_end (path);
}

WwDrawing *
ww_draw_compass (const WwScene *scene, float zoom, float size)
{
  g_return_val_if_fail (scene != NULL, NULL);

  const WwStyle *style = scene->style;
  WwDrawing *drawing = ww_drawing_new ();
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint north = on_rose (scene, 0, ROSE_RADIUS + (scene->isometric != NULL ? 14.f : 10));

  set_ring (path, scene, 0.72f * ROSE_RADIUS);
  ww_drawing_fill (drawing, path, style->plate);
  ww_drawing_stroke (drawing, path, (WwInk){ style->ink, 1 }, 1);
  set_ring (path, scene, 0.62f * ROSE_RADIUS);
  for (int i = 0; i < 32; i++)
    ww_path_add_figure (path,
                        (WwPoint[]){ on_rose (scene, (float) i / 32, 0.62f * ROSE_RADIUS),
                                     on_rose (scene, (float) i / 32, 0.72f * ROSE_RADIUS) },
                        2, FALSE);
  ww_drawing_stroke (drawing, path, (WwInk){ style->ink, 0.9f }, 0.5f);
  for (int i = 0; i < 4; i++)
    add_ray (drawing, scene, 0.125f + (float) i / 4, 0.6f * ROSE_RADIUS, style->ink);
  for (int i = 3; i >= 0; i--)
    add_ray (drawing, scene, (float) i / 4, ROSE_RADIUS, i == 0 ? style->accent : style->ink);
  ww_drawing_add_text (drawing, &(WwLettering){ .text = C_ ("north, on a compass", "N"),
                                                .font = WW_FONT_BOLD,
                                                .size = 15,
                                                .tracking = 0,
                                                .bend = { .centre = north },
                                                .ink = { style->ink, 1 },
                                                .halo = style->plate });
  drawing->bounds = ww_rect_union (drawing->bounds, ww_rect_around (north, 8));
  return drawing;
}

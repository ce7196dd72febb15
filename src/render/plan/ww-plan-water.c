/* The rivers and the sea of a town, and the pools of a dungeon. */
#include "render/plan/ww-plan-drawing.h"

#include "linework/ww-hatching.h"

#define N_RIPPLES 3
#define RIPPLE_SPACING 3.2f /* points, at a zoom of 1 */

/* A ripple is a broad stroke along the shore, with a slightly narrower one over it in the colour of
 * the water. The water pales towards the shore. */
static void
draw_ripples (const WwPlanDrawing *drawing, const WwPath *shores, WwColor water, int count)
{
  const WwStyle *style = drawing->style;
  float spacing = RIPPLE_SPACING * ww_clamp (sqrtf (drawing->zoom), 0.7f, 1.6f);

  for (int ripple = count; ripple > 0; ripple--) {
    float width = spacing * (float) ripple * (1.6f + 0.4f * (float) ripple),
          nearness = 1 - (float) (ripple - 1) / N_RIPPLES;
    WwColor band =
        style->is_two_tone ? water : ww_color_lerp (water, style->plate.color, 0.24f * nearness);
    WwColor line = style->is_two_tone
                       ? style->ink
                       : ww_color_lerp (water, style->coast.ink.color, 0.2f * nearness);

    ww_painter_stroke (drawing->painter, shores, (WwInk){ line, 1 },
                       width + (0.3f + nearness) * drawing->pen);
    ww_painter_stroke (drawing->painter, shores, (WwInk){ band, 1 }, width);
  }
}

/* Without a colour, level lines tell water from a floor. */
static void
hatch_pools (const WwPlanDrawing *drawing, const WwPath *area)
{
  g_autoptr (WwPath) lines = ww_path_new ();

  ww_path_add_hatching (lines, area, (WwPoint){ 1, 0 },
                        ww_max (WW_PLAN_SQUARE / 7.f, 2.5f / drawing->zoom), drawing->visible);
  ww_painter_stroke (drawing->painter, lines, (WwInk){ drawing->style->ink, 1 }, 0.5f);
}

void
ww_plan_draw_water (const WwPlanDrawing *drawing)
{
  const WwTownWorks *works = ww_structures_get_works (drawing->structures);
  const WwStyle *style = drawing->style;
  WwPainter *painter = drawing->painter;
  g_autoptr (WwPath) area = ww_path_new ();
  WwColor water =
      style->is_two_tone ? style->paper : ww_color_lerp (style->lake, style->surf, 0.5f);
  gboolean is_pool = ww_map_has_rooms (drawing->scene->map);

  ww_rings_add_area (works->waters, drawing->visible, area);
  if (ww_path_count_figures (area) == 0)
    return;
  ww_painter_fill (painter, area, (WwInk){ water, 1 });
  painter->klass->begin_clip (painter, area, FALSE);
  draw_ripples (drawing, works->shores, water, is_pool ? 2 * !style->is_two_tone : N_RIPPLES);
  painter->klass->end_clip (painter);
  if (is_pool && style->is_two_tone)
    hatch_pools (drawing, area);
  ww_painter_stroke (painter, works->shores, (WwInk){ style->coast.ink.color, 1 },
                     (style->is_two_tone && !is_pool ? 2.4f : 1.6f) * drawing->pen);
}

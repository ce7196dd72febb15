#include "render/style/ww-plan-symbols.h"

#include "base/ww-random.h"
#include "render/style/ww-markers.h"

#define LOBE_STEPS 4

/* A ring of rounded lobes. */
static WwPath *
trace_crown (guint32 key, WwPoint centre, float radius)
{
  WwPath *path = ww_path_new ();
  int n_lobes = 7 + (int) (key % 3);

  for (int i = 0; i <= n_lobes * LOBE_STEPS; i++) {
    int lobe = i / LOBE_STEPS % n_lobes;
    float within = (float) (i % LOBE_STEPS) / LOBE_STEPS,
          angle = WW_TAU * ((float) i / (float) (n_lobes * LOBE_STEPS) + ww_hash_unit (key, 99));
    float bulge = (0.1f + 0.16f * ww_hash_unit (key, lobe)) * sqrtf (4 * within * (1 - within));

    ww_path_add (path, ww_point_step (centre, (WwPoint){ cosf (angle), sinf (angle) },
                                      radius * (0.78f + bulge)));
  }
  ww_path_end (path);
  return path;
}

WwDrawing *
ww_crown_draw (const WwStyle *style, int variant, gboolean is_small)
{
  g_return_val_if_fail (style != NULL, NULL);

  WwDrawing *drawing = ww_drawing_new ();
  guint32 key = ww_hash (variant, 0);
  float radius = 0.42f + 0.1f * (float) variant / WW_N_CROWNS;
  g_autoptr (WwPath) crown = trace_crown (key, (WwPoint){ 0, 0 }, radius),
                     shadow = trace_crown (key, (WwPoint){ 0.07f, 0.09f }, radius),
                     top = trace_crown (key + 1, (WwPoint){ -0.07f, -0.08f }, 0.62f * radius);
  WwColor leaf =
      ww_color_lerp (style->plan.tree, style->plan.crops[0], 0.09f * (float) (variant % 3));

  ww_drawing_fill (drawing, shadow, (WwInk){ style->ink, style->is_two_tone ? 1 : 0.25f });
  ww_drawing_fill (drawing, crown, (WwInk){ leaf, 1 });
  if (!style->is_two_tone)
    ww_drawing_fill (drawing, top, (WwInk){ style->sunlight, 0.2f });
  ww_drawing_stroke (drawing, crown,
                     (WwInk){ ww_color_lerp (leaf, style->ink, style->is_two_tone ? 1 : 0.62f), 1 },
                     is_small ? 0.055f : 0.032f);
  return drawing;
}

WwDrawing *
ww_number_draw (const WwStyle *style, int number, gboolean is_of_room, gboolean known)
{
  g_return_val_if_fail (style != NULL, NULL);

  WwDrawing *drawing = ww_drawing_new ();
  g_autoptr (WwPath) disc = ww_path_new ();
  g_autofree char *text = g_strdup_printf ("%d", number);
  WwColor ink = known || style->is_two_tone ? style->ink : WW_UNKNOWN_NAME_COLOR,
          paper = style->plate.color;
  /* Black and white has no light letters. */
  gboolean is_dark = !is_of_room && !style->is_two_tone;
  float size = is_of_room ? 14.f : 9.5f;

  ww_path_add_circle (disc, (WwPoint){ 0, 0 },
                      is_of_room ? WW_NUMBER_RADIUS + 1 : WW_NUMBER_RADIUS - 0.5f);
  ww_drawing_fill (drawing, disc, (WwInk){ is_dark ? ink : paper, 1 });
  if (!is_of_room)
    ww_drawing_stroke (drawing, disc, (WwInk){ is_dark ? paper : ink, 1 }, 1.1f);
  ww_drawing_add_text (drawing, &(WwLettering){ .text = text,
                                                .font = WW_FONT_BOLD,
                                                .size = number > 99 ? 0.72f * size : size,
                                                .bend = { .centre = { 0, 0.04f * size } },
                                                .ink = { is_dark ? paper : ink, 1 } });
  return drawing;
}

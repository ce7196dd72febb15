/* Terrain symbols in line and tone. */
#include "render/style/ww-sketch.h"

#define RIDGE_POINTS 6

static void
to (WwSketch *sketch, float x, float y)
{
  ww_path_add (sketch->path, (WwPoint){ x, y });
}

/* A quadratic curve, as a figure of its own. */
static void
arc (WwSketch *sketch, WwPoint from, WwPoint pull, WwPoint end)
{
  for (int i = 0; i <= 6; i++)
    ww_path_add (sketch->path,
                 ww_point_lerp (ww_point_lerp (from, pull, (float) i / 6),
                                ww_point_lerp (pull, end, (float) i / 6), (float) i / 6));
  ww_path_end (sketch->path);
}

static void
line (WwSketch *sketch, WwPoint from, WwPoint end)
{
  ww_path_add_figure (sketch->path, (WwPoint[]){ from, end }, 2, FALSE);
}

static void
shade (WwSketch *sketch, float opacity)
{
  ww_sketch_fill (sketch, sketch->style->ink, opacity);
  ww_path_clear (sketch->path);
}

/* From @top down to the ground at @foot: steep at first, with shoulders. */
static void
find_flank (WwSketch *sketch, WwPoint top, float foot, float roughness, WwPoint *flank)
{
  flank[0] = top;
  for (int i = 1; i < RIDGE_POINTS; i++) {
    float t = (float) i / (RIDGE_POINTS - 1);
    float step = i < RIDGE_POINTS - 1
                     ? roughness * ww_sketch_vary (sketch, 0.1f, 1) * (i % 2 ? -1.f : 1)
                     : 0;

    flank[i] = (WwPoint){ ww_lerp (top.x, foot, t * (0.78f + 0.22f * t) + 0.8f * step),
                          top.y * (1 - t + 0.5f * step) };
  }
}

static void
draw_peak (WwSketch *sketch, WwPoint left_top, WwPoint right_top, float left_foot, float right_foot,
           float roughness)
{
  WwPoint left[RIDGE_POINTS], right[RIDGE_POINTS], spur[RIDGE_POINTS];
  WwPoint top = ww_point_lerp (left_top, right_top, 0.6f);

  find_flank (sketch, left_top, left_foot, roughness, left);
  find_flank (sketch, right_top, right_foot, roughness, right);
  for (int i = 0; i < RIDGE_POINTS; i++)
    spur[i] =
        (WwPoint){ top.x +
                       (i == 0 ? 0 : ww_sketch_vary (sketch, 0.015f, 0.055f) * (i % 2 ? -1.f : 1)) +
                       0.012f * (float) i,
                   top.y * (1 - 0.98f * (float) i / (RIDGE_POINTS - 1)) };

  for (int i = 0; i < 2 * RIDGE_POINTS; i++)
    ww_path_add (sketch->path,
                 i < RIDGE_POINTS ? left[RIDGE_POINTS - 1 - i] : right[i - RIDGE_POINTS]);
  to (sketch, top.x, 0.05f);
  ww_sketch_fill (sketch, sketch->style->hillside, 1);
  ww_path_clear (sketch->path);

  for (int i = 0; i < 2 * RIDGE_POINTS; i++)
    ww_path_add (sketch->path,
                 i < RIDGE_POINTS ? spur[RIDGE_POINTS - 1 - i] : right[i - RIDGE_POINTS]);
  to (sketch, ww_lerp (top.x, right_foot, 0.5f), 0.12f * top.y);
  shade (sketch, 0.26f);

  /* Hatching runs down from the right flank towards the spur. */
  for (int k = 1; k < 2 * RIDGE_POINTS - 2; k++) {
    WwPoint from = ww_point_lerp (right[k / 2], right[k / 2 + 1], (float) (k % 2) / 2);
    float length =
        ww_min (ww_sketch_vary (sketch, 0.55f, 0.8f) * (from.x - top.x), -0.75f * from.y);

    line (sketch, from, (WwPoint){ from.x - 0.7f * length, from.y + length });
  }
  line (sketch, (WwPoint){ ww_lerp (left[2].x, top.x, 0.55f), left[2].y },
        (WwPoint){ ww_lerp (left[3].x, top.x, 0.42f), left[3].y + 0.03f });
  ww_sketch_stroke (sketch, 0.016f, 0.8f);
  ww_path_add_figure (sketch->path, spur, RIDGE_POINTS - 1, FALSE);
  ww_sketch_stroke (sketch, 0.024f, 0.95f);
  for (int i = 0; i < 2 * RIDGE_POINTS; i++)
    ww_path_add (sketch->path,
                 i < RIDGE_POINTS ? left[RIDGE_POINTS - 1 - i] : right[i - RIDGE_POINTS]);
  ww_sketch_stroke (sketch, 0.036f, 1);
}

static void
draw_mountain (WwSketch *sketch)
{
  float side = ww_random_chance (&sketch->random, 0.5f) ? 1 : -1,
        height = ww_sketch_vary (sketch, 0.56f, 0.8f);

  if (ww_random_chance (&sketch->random, 0.5f)) {
    WwPoint lesser = { 0.21f * side, -height * ww_sketch_vary (sketch, 0.6f, 0.78f) };

    draw_peak (sketch, lesser, lesser, lesser.x - 0.3f, lesser.x + 0.3f, 0.06f);
    draw_peak (sketch, (WwPoint){ -0.1f * side, -height }, (WwPoint){ -0.1f * side, -height },
               -0.1f * side - 0.4f, -0.1f * side + 0.4f, 0.07f);
  } else {
    WwPoint top = { ww_sketch_vary (sketch, -0.07f, 0.07f), -height };

    draw_peak (sketch, top, top, -0.5f, 0.5f, 0.085f);
  }
}

static void
draw_volcano (WwSketch *sketch)
{
  float height = ww_sketch_vary (sketch, 0.5f, 0.62f);

  draw_peak (sketch, (WwPoint){ -0.09f, -height }, (WwPoint){ 0.09f, -height }, -0.5f, 0.5f,
             0.025f);
  arc (sketch, (WwPoint){ -0.09f, -height }, (WwPoint){ 0, 0.09f - height },
       (WwPoint){ 0.09f, -height });
  shade (sketch, 0.9f);
  arc (sketch, (WwPoint){ 0, -0.05f - height }, (WwPoint){ -0.07f, -0.17f - height },
       (WwPoint){ 0.1f, -0.22f - height });
  ww_sketch_stroke (sketch, 0.022f, 0.7f);
}

static WwPoint
on_hill (float t, float height, float lean)
{
  return (WwPoint){ t - 0.5f,
                    -height * powf (fabsf (sinf (WW_TAU / 2 * (t + lean * t * (1 - t)))), 1.35f) };
}

static void
draw_hill (WwSketch *sketch)
{
  float height = ww_sketch_vary (sketch, 0.27f, 0.4f), lean = ww_sketch_vary (sketch, -0.3f, 0.4f);

  for (int i = 0; i <= 14; i++)
    ww_path_add (sketch->path, on_hill ((float) i / 14, height, lean));
  ww_sketch_fill (sketch, sketch->style->hillside, 1);
  ww_sketch_stroke (sketch, 0.052f, 0.95f);
  for (int i = 7; i <= 14; i++)
    ww_path_add (sketch->path, on_hill ((float) i / 14, height, lean));
  to (sketch, 0.14f, -0.03f);
  shade (sketch, 0.15f);
  for (int i = 0; i < 3; i++) {
    WwPoint from = on_hill (0.6f + 0.1f * (float) i, height, lean);

    line (sketch, from, (WwPoint){ from.x + 0.25f * from.y, 0.35f * from.y });
  }
  ww_sketch_stroke (sketch, 0.028f, 0.75f);
}

static void
draw_mesa (WwSketch *sketch)
{
  float top = -ww_sketch_vary (sketch, 0.22f, 0.3f), left = -ww_sketch_vary (sketch, 0.2f, 0.3f),
        right = ww_sketch_vary (sketch, 0.2f, 0.3f);
  WwPoint outline[] = { { -0.5f, 0 },   { left - 0.08f, 0.4f * top },
                        { left, top },  { 0, top - 0.015f },
                        { right, top }, { right + 0.07f, 0.4f * top },
                        { 0.5f, 0 } };

  ww_path_add_figure (sketch->path, outline, G_N_ELEMENTS (outline), FALSE);
  ww_sketch_fill (sketch, sketch->style->hillside, 1);
  ww_sketch_stroke (sketch, 0.046f, 0.95f);
  for (int i = 0; i < 4; i++) {
    float x = right - 0.1f * (float) i;

    line (sketch, (WwPoint){ x, top }, (WwPoint){ x + 0.03f, top * (0.15f + 0.16f * (float) i) });
  }
  ww_sketch_stroke (sketch, 0.026f, 0.75f);
}

/* A cloud of leaves, on a trunk. */
static void
draw_crown (WwSketch *sketch, float middle, float width, float height, int lobes)
{
  float phase = ww_sketch_vary (sketch, 0, WW_TAU), lean = ww_sketch_vary (sketch, -0.06f, 0.06f);
  WwPoint rim[31];

  line (sketch, (WwPoint){ 0, 0 }, (WwPoint){ lean, middle });
  ww_sketch_stroke (sketch, 0.11f, 1);
  for (int i = 0; i <= 30; i++) {
    float angle = WW_TAU * (float) i / 30,
          extent = 0.84f + 0.16f * fabsf (sinf ((float) lobes * angle / 2 + phase));

    rim[i] =
        (WwPoint){ lean + width * extent * sinf (angle), middle - height * extent * cosf (angle) };
  }
  ww_path_add_figure (sketch->path, rim, 31, FALSE);
  ww_sketch_fill (sketch, sketch->style->foliage, 1);
  ww_sketch_stroke (sketch, 0.085f, 0.95f);
  ww_path_add_figure (sketch->path, rim + 4, 16, FALSE);
  g_array_set_size (sketch->path->ends, 0);
  to (sketch, lean + 0.3f * width, middle + 0.25f * height);
  shade (sketch, 0.3f);
}

static void
draw_broadleaf (WwSketch *sketch)
{
  float width = ww_sketch_vary (sketch, 0.42f, 0.5f),
        height = ww_sketch_vary (sketch, 0.38f, 0.48f);

  draw_crown (sketch, -0.24f - height, width, height, 5 + ww_random_index (&sketch->random, 2));
}

static void
draw_acacia (WwSketch *sketch)
{
  float height = ww_sketch_vary (sketch, 0.16f, 0.21f);

  draw_crown (sketch, -0.42f - height, 0.52f, height, 6);
}

static void
draw_conifer (WwSketch *sketch)
{
  static const WwPoint side[] = {
    { 0.2f, 0.38f }, { 0.11f, 0.37f }, { 0.31f, 0.7f }, { 0.18f, 0.68f }, { 0.41f, 1 }
  };
  float top = -ww_sketch_vary (sketch, 1.15f, 1.5f), lean = ww_sketch_vary (sketch, -0.05f, 0.05f);

  line (sketch, (WwPoint){ 0, 0 }, (WwPoint){ 0, -0.3f });
  ww_sketch_stroke (sketch, 0.11f, 1);
  for (int shaded = 0; shaded < 2; shaded++) {
    to (sketch, lean, top);
    for (int i = 0; i < 5; i++)
      to (sketch, side[i].x, ww_lerp (top, -0.18f, side[i].y));
    if (shaded) {
      to (sketch, 0.03f, -0.18f);
      shade (sketch, 0.38f);
      break;
    }
    for (int i = 4; i >= 0; i--)
      to (sketch, -side[i].x, ww_lerp (top, -0.18f, side[i].y));
    to (sketch, lean, top);
    ww_sketch_fill (sketch, sketch->style->foliage, 1);
    ww_sketch_stroke (sketch, 0.08f, 0.95f);
  }
}

static void
draw_palm (WwSketch *sketch)
{
  WwPoint top = { ww_sketch_vary (sketch, -0.14f, 0.14f), 0 };

  top.y = -ww_sketch_vary (sketch, 0.85f, 1.1f);
  arc (sketch, (WwPoint){ 0, 0 }, (WwPoint){ -top.x, top.y / 2 }, top);
  for (int i = 0; i < 6; i++) {
    float extent = (i % 2 ? -1.f : 1) * (0.5f - 0.07f * (float) i / 2),
          lift = 0.11f * (float) (i - i % 2) + ww_sketch_vary (sketch, -0.04f, 0.04f);

    arc (sketch, top, (WwPoint){ top.x + 0.6f * extent, top.y - 0.08f - 0.6f * lift },
         (WwPoint){ top.x + extent, top.y + 0.3f - lift });
  }
  ww_drawing_stroke (sketch->drawing, sketch->path, (WwInk){ sketch->style->foliage, 1 }, 0.22f);
  ww_sketch_stroke (sketch, 0.09f, 0.95f);
}

static void
draw_blades (WwSketch *sketch, int count, float spread, float height)
{
  for (int i = 0; i < count; i++) {
    float x = spread * ((float) i / (float) (count - 1) - 0.5f),
          tall = height * ww_sketch_vary (sketch, 0.8f, 1.1f) * (1 - fabsf (x));

    arc (sketch, (WwPoint){ 0.6f * x, -0.02f }, (WwPoint){ 0.7f * x, -0.6f * tall },
         (WwPoint){ 1.4f * x, -tall });
  }
}

static void
draw_marsh (WwSketch *sketch)
{
  float shift = ww_sketch_vary (sketch, -0.2f, 0.2f);

  draw_blades (sketch, 5, 0.45f, 0.42f);
  line (sketch, (WwPoint){ -0.5f, 0 }, (WwPoint){ 0.5f, 0 });
  line (sketch, (WwPoint){ shift - 0.24f, 0.15f }, (WwPoint){ shift + 0.24f, 0.15f });
  ww_sketch_stroke (sketch, 0.056f, 0.9f);
}

static void
draw_grass (WwSketch *sketch)
{
  draw_blades (sketch, 3 + ww_random_index (&sketch->random, 2), 0.6f, 0.6f);
  ww_sketch_stroke (sketch, 0.1f, 0.55f);
}

static void
draw_dune (WwSketch *sketch)
{
  WwPoint crest = { ww_sketch_vary (sketch, 0, 0.2f), -0.19f };

  arc (sketch, (WwPoint){ -0.5f, 0 }, (WwPoint){ -0.15f, -0.18f }, crest);
  arc (sketch, crest, (WwPoint){ crest.x + 0.1f, -0.05f }, (WwPoint){ 0.5f, 0 });
  arc (sketch, crest, (WwPoint){ crest.x - 0.09f, -0.08f }, (WwPoint){ crest.x + 0.02f, 0 });
  for (int i = 0; i < 4; i++) {
    float x = 0.22f * (float) i - 0.4f + ww_sketch_vary (sketch, 0, 0.1f),
          y = ww_sketch_vary (sketch, 0.04f, 0.16f);

    line (sketch, (WwPoint){ x, y }, (WwPoint){ x + 0.015f, y });
  }
  ww_sketch_stroke (sketch, 0.04f, 0.62f);
}

/* A plot with furrows, seen at a slant. */
static void
draw_field (WwSketch *sketch)
{
  float slant = ww_sketch_vary (sketch, 0.12f, 0.2f), depth = -ww_sketch_vary (sketch, 0.42f, 0.5f);
  WwPoint plot[] = { { -0.5f, 0 }, { slant - 0.5f, depth }, { 0.5f, depth }, { 0.5f - slant, 0 } };
  int first = ww_random_index (&sketch->random, 2), furrows = first == 0 ? 3 : 5;

  ww_path_add_figure (sketch->path, plot, G_N_ELEMENTS (plot), TRUE);
  ww_sketch_fill (sketch, sketch->style->hillside, 0.5f);
  for (int i = 1; i < furrows; i++)
    line (sketch, ww_point_lerp (plot[first], plot[first + 1], (float) i / (float) furrows),
          ww_point_lerp (plot[(first + 3) % 4], plot[first + 2], (float) i / (float) furrows));
  ww_sketch_stroke (sketch, 0.04f, 0.55f);
}

/* Half of a rough ellipse, which stands on the ground. */
static void
trace_mound (WwSketch *sketch, float middle, float width, float height, int lobes)
{
  for (int i = 0; i <= 4 * lobes; i++) {
    float angle = WW_TAU / 2 * (float) i / (float) (4 * lobes);
    float extent = 0.82f + 0.18f * fabsf (sinf ((float) lobes * angle));

    to (sketch, middle - width / 2 * extent * cosf (angle), -height * extent * sinf (angle));
  }
}

static void
draw_bush (WwSketch *sketch)
{
  trace_mound (sketch, 0, 1.1f, ww_sketch_vary (sketch, 0.6f, 0.72f), 4);
  ww_sketch_fill (sketch, sketch->style->foliage, 1);
  line (sketch, (WwPoint){ -0.55f, 0 }, (WwPoint){ 0.55f, 0 });
  ww_sketch_stroke (sketch, 0.08f, 0.9f);
}

/* Short stalks along a swell of the ground. */
static void
draw_heather (WwSketch *sketch)
{
  arc (sketch, (WwPoint){ -0.5f, 0 }, (WwPoint){ 0, -0.2f }, (WwPoint){ 0.5f, 0 });
  for (int i = -2; i <= 2; i++) {
    float x = 0.16f * (float) i, foot = 0.4f * x * x - 0.2f;

    line (sketch, (WwPoint){ x, foot },
          (WwPoint){ 1.15f * x, foot - ww_sketch_vary (sketch, 0.08f, 0.17f) });
  }
  ww_sketch_stroke (sketch, 0.055f, 0.7f);
}

static void
draw_stones (WwSketch *sketch)
{
  for (int i = 0; i < 2; i++) {
    float middle = i == 0 ? -0.14f : 0.28f, half = i == 0 ? 0.32f : 0.2f;
    float top = -half * ww_sketch_vary (sketch, 1.1f, 1.4f);
    WwPoint outline[] = { { middle - half, 0 },
                          { middle - 0.7f * half, 0.7f * top },
                          { middle + 0.1f * half, top },
                          { middle + 0.8f * half, 0.55f * top },
                          { middle + half, 0 } };

    ww_path_add_figure (sketch->path, outline, G_N_ELEMENTS (outline), TRUE);
    ww_sketch_fill (sketch, sketch->style->hillside, 1);
    ww_sketch_stroke (sketch, 0.06f, 0.75f);
  }
}

static void
draw_crevasse (WwSketch *sketch)
{
  for (int i = 0; i <= 5; i++)
    to (sketch, 0.2f * (float) i - 0.5f, i % 2 ? -ww_sketch_vary (sketch, 0.08f, 0.2f) : 0);
  ww_sketch_stroke (sketch, 0.036f, 0.55f);
}

static void
draw_wave (WwSketch *sketch)
{
  for (int i = 0; i < 3; i++) {
    float left = (float) i / 3 - 0.5f;

    arc (sketch, (WwPoint){ left, -0.12f }, (WwPoint){ left + 1.f / 6, 0.1f },
         (WwPoint){ left + 1.f / 3, -0.12f });
  }
  ww_sketch_stroke (sketch, 0.05f, 0.5f);
}

const WwSketchFunc ww_toned_sketches[WW_N_SYMBOL_KINDS] = {
  [WW_SYMBOL_MOUNTAIN] = draw_mountain,   [WW_SYMBOL_VOLCANO] = draw_volcano,
  [WW_SYMBOL_HILL] = draw_hill,           [WW_SYMBOL_MESA] = draw_mesa,
  [WW_SYMBOL_BROADLEAF] = draw_broadleaf, [WW_SYMBOL_CONIFER] = draw_conifer,
  [WW_SYMBOL_PALM] = draw_palm,           [WW_SYMBOL_ACACIA] = draw_acacia,
  [WW_SYMBOL_MARSH] = draw_marsh,         [WW_SYMBOL_GRASS] = draw_grass,
  [WW_SYMBOL_DUNE] = draw_dune,           [WW_SYMBOL_FIELD] = draw_field,
  [WW_SYMBOL_BUSH] = draw_bush,           [WW_SYMBOL_HEATHER] = draw_heather,
  [WW_SYMBOL_STONES] = draw_stones,       [WW_SYMBOL_CREVASSE] = draw_crevasse,
  [WW_SYMBOL_WAVE] = draw_wave,
};

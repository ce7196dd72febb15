/* Terrain symbols for a pointed pen, whose strokes swell and taper. In black and white they are
 * shaded with hatching, and otherwise with a brush. */
#include "render/style/ww-sketch.h"

#define FLANK_POINTS 9
#define HILL_POINTS 17
#define CROWN_POINTS 42
#define TIERS 4 /* of a conifer */
#define HATCH_STEP 0.066f

typedef struct {
  WwPoint left[FLANK_POINTS], right[FLANK_POINTS]; /* from the summit down */
  WwPoint spur[FLANK_POINTS];                      /* between the lit face and the shaded one */
} Peak;

static gboolean
is_brushed (const WwSketch *sketch)
{
  return !sketch->style->is_two_tone;
}

static void
fill (WwSketch *sketch, WwColor color, float opacity)
{
  ww_sketch_fill (sketch, color, opacity);
  ww_path_clear (sketch->path);
}

/* Inks the strokes that have been added. */
static void
ink (WwSketch *sketch)
{
  fill (sketch, sketch->style->ink, is_brushed (sketch) ? 0.75f : 1);
}

/* Adds the outline of a stroke whose width goes from @first to @last. */
static void
add_stroke (WwSketch *sketch, const WwPoint *points, int count, float first, float last)
{
  for (int k = 0; k < 2 * count; k++) {
    int i = k < count ? k : 2 * count - 1 - k;
    WwPoint way = ww_point_direction (points[MAX (i - 1, 0)], points[MIN (i + 1, count - 1)]);
    float half = (k < count ? 0.5f : -0.5f) *
                 ww_lerp (first, last, (float) i / (float) (count - 1)) *
                 (is_brushed (sketch) ? 0.6f : 1);

    ww_path_add (sketch->path, (WwPoint){ points[i].x - half * way.y, points[i].y + half * way.x });
  }
  ww_path_end (sketch->path);
}

/* Adds @down backwards and then @on, as one open figure. */
static void
add_joined (WwSketch *sketch, const WwPoint *down, const WwPoint *on, int count)
{
  for (int i = 0; i < 2 * count; i++)
    ww_path_add (sketch->path, i < count ? down[count - 1 - i] : on[i - count]);
}

/* Where a line that runs downhill is at the height @y. */
static float
find_x (const WwPoint *line, float y)
{
  int i = 1;

  while (i < FLANK_POINTS - 1 && line[i].y < y)
    i++;
  return ww_lerp (line[i - 1].x, line[i].x,
                  ww_saturate ((y - line[i - 1].y) / (line[i].y - line[i - 1].y)));
}

/* Steep at first and flaring at the foot, with crags on the way. It never runs uphill. */
static void
find_flank (WwSketch *sketch, WwPoint top, float foot, float roughness, WwPoint *flank)
{
  flank[0] = top;
  for (int i = 1; i < FLANK_POINTS; i++) {
    float t = (float) i / (FLANK_POINTS - 1);
    float crag =
        i < FLANK_POINTS - 1 ? roughness * ww_sketch_vary (sketch, 0, 1) * (i % 2 ? -1.f : 1) : 0;

    flank[i] = (WwPoint){ ww_lerp (top.x, foot, t * (0.85f + 0.15f * t) + 0.7f * crag),
                          top.y * (1 - t * (1.16f - 0.16f * t) + 0.6f * crag) };
  }
}

static void
find_peak (WwSketch *sketch, WwPoint top, float crater, float half_width, Peak *peak)
{
  float roughness = crater > 0 ? 0.025f : 0.07f,
        drift = ww_sketch_vary (sketch, -0.16f, 0.2f) * half_width,
        side = ww_random_chance (&sketch->random, 0.5f) ? 1 : -1;

  find_flank (sketch, (WwPoint){ top.x - crater, top.y }, top.x - half_width, roughness,
              peak->left);
  find_flank (sketch, (WwPoint){ top.x + crater, top.y }, top.x + half_width, roughness,
              peak->right);
  for (int i = 0; i < FLANK_POINTS; i++) {
    float t = (float) i / (FLANK_POINTS - 1), y = top.y * (1 - t);
    float swing = side * 0.16f * half_width * sqrtf (t) * sinf (8.5f * t) *
                  ww_sketch_vary (sketch, 0.5f, 1.1f);

    peak->spur[i] = (WwPoint){ ww_clamp (top.x + drift * t + swing,
                                         ww_lerp (top.x, find_x (peak->left, y), 0.6f),
                                         ww_lerp (top.x, find_x (peak->right, y), 0.5f)),
                               y };
  }
}

/* Strokes that start on the spur and run down the shaded face, short of its edge. */
static void
hatch_peak (WwSketch *sketch, const Peak *peak)
{
  float height = -peak->spur[0].y,
        run = (peak->right[FLANK_POINTS - 1].x - peak->right[0].x) / height;

  for (int i = 0; (float) i * HATCH_STEP < 0.86f * height; i++) {
    float y = -height + 0.035f + (float) i * HATCH_STEP;
    WwPoint from = { find_x (peak->spur, y), y }, to = from;
    float bottom = ww_min (y + height * ww_sketch_vary (sketch, 0.36f, 0.52f),
                           -height * ww_sketch_vary (sketch, 0, 0.1f));

    while (to.y < bottom && to.x <= find_x (peak->right, to.y) + 0.004f)
      to = (WwPoint){ to.x + 0.0105f * run, to.y + 0.01f };
    if (to.y > from.y)
      add_stroke (sketch, (WwPoint[]){ from, to }, 2, 0.022f, 0.008f);
  }
}

/* Gullies on the lit face. */
static void
add_gullies (WwSketch *sketch, const Peak *peak)
{
  for (int i = 2; i < FLANK_POINTS - 2; i += 2) {
    WwPoint from =
        ww_point_lerp (peak->left[i], peak->spur[i], ww_sketch_vary (sketch, 0.3f, 0.6f));
    float length = ww_min (ww_sketch_vary (sketch, 0.1f, 0.17f), -0.9f * from.y);

    add_stroke (sketch,
                (WwPoint[]){ from,
                             { from.x - 0.2f * length, from.y + 0.55f * length },
                             { from.x - 0.6f * length, from.y + length } },
                3, 0.018f, 0.006f);
  }
}

static void
draw_peak (WwSketch *sketch, WwPoint top, float crater, float half_width)
{
  Peak peak;

  find_peak (sketch, top, crater, half_width, &peak);
  add_joined (sketch, peak.left, peak.right, FLANK_POINTS);
  ww_path_add (sketch->path, (WwPoint){ top.x, 0.03f });
  fill (sketch, sketch->style->hillside, 1);
  if (is_brushed (sketch)) {
    for (int count = FLANK_POINTS; count > FLANK_POINTS / 2; count -= 3) {
      add_joined (sketch, peak.spur, peak.right, count);
      fill (sketch, sketch->style->shadow, 0.3f);
    }
  } else {
    hatch_peak (sketch, &peak);
  }
  add_gullies (sketch, &peak);
  add_stroke (sketch, peak.spur, FLANK_POINTS - 1, 0.032f, 0.012f);
  add_stroke (sketch, peak.left, FLANK_POINTS, 0.042f, 0.012f);
  add_stroke (sketch, peak.right, FLANK_POINTS, 0.052f, 0.016f);
  ink (sketch);
  ww_path_add_figure (sketch->path,
                      (WwPoint[]){ ww_point_lerp (peak.left[0], peak.left[1], 0.2f), peak.left[0],
                                   peak.right[0],
                                   ww_point_lerp (peak.right[0], peak.right[1], 0.2f) },
                      4, FALSE);
  ww_sketch_stroke (sketch, is_brushed (sketch) ? 0.02f : 0.04f, 0.75f);
}

static void
draw_mountain (WwSketch *sketch)
{
  float side = ww_random_chance (&sketch->random, 0.5f) ? 1 : -1,
        height = ww_sketch_vary (sketch, 0.52f, 0.72f);

  if (ww_random_chance (&sketch->random, 0.5f)) {
    draw_peak (sketch, (WwPoint){ 0.2f * side, -height * ww_sketch_vary (sketch, 0.62f, 0.78f) }, 0,
               0.32f);
    draw_peak (sketch, (WwPoint){ -0.1f * side, -height }, 0, 0.42f);
  } else {
    draw_peak (sketch, (WwPoint){ 0, -height }, 0, 0.52f);
  }
}

static void
draw_volcano (WwSketch *sketch)
{
  float height = ww_sketch_vary (sketch, 0.48f, 0.58f);
  WwPoint smoke[12];

  draw_peak (sketch, (WwPoint){ 0, -height }, 0.08f, 0.52f);
  ww_path_add_figure (sketch->path,
                      (WwPoint[]){ { -0.08f, -height },
                                   { 0.08f, -height },
                                   { 0.03f, 0.05f - height },
                                   { -0.04f, 0.05f - height } },
                      4, FALSE);
  ink (sketch);
  for (gsize i = 0; i < G_N_ELEMENTS (smoke); i++) {
    float t = (float) i / (G_N_ELEMENTS (smoke) - 1);

    smoke[i] = (WwPoint){ 0.16f * t * t - 0.04f * sinf (8 * t), -height - 0.05f - 0.22f * t };
  }
  add_stroke (sketch, smoke, G_N_ELEMENTS (smoke), 0.012f, 0.035f);
  ink (sketch);
}

static void
draw_hill (WwSketch *sketch)
{
  float height = ww_sketch_vary (sketch, 0.24f, 0.34f),
        lean = ww_sketch_vary (sketch, -0.3f, 0.35f);
  WwPoint rim[HILL_POINTS], lit[HILL_POINTS / 2 + 1];

  for (int i = 0; i < HILL_POINTS; i++) {
    float t = (float) i / (HILL_POINTS - 1);

    rim[i] =
        (WwPoint){ t - 0.5f,
                   -height * powf (fabsf (sinf (WW_TAU / 2 * (t + lean * t * (1 - t)))), 1.3f) };
  }
  ww_path_add_figure (sketch->path, rim, HILL_POINTS, FALSE);
  fill (sketch, sketch->style->hillside, is_brushed (sketch) ? 0.45f : 1);
  if (is_brushed (sketch)) {
    for (int i = HILL_POINTS / 2 - 1; i < HILL_POINTS; i++)
      ww_path_add (sketch->path, rim[i]);
    ww_path_add (sketch->path, (WwPoint){ 0.12f, -0.04f });
    fill (sketch, sketch->style->shadow, 0.24f);
  }
  for (int i = HILL_POINTS / 2 + 1; i < HILL_POINTS - 2 && !is_brushed (sketch); i++)
    add_stroke (sketch, (WwPoint[]){ rim[i], { rim[i].x + 0.3f * rim[i].y, 0.3f * rim[i].y } }, 2,
                0.028f, 0.008f);
  for (int i = 0; i <= HILL_POINTS / 2; i++)
    lit[i] = rim[HILL_POINTS / 2 - i];
  add_stroke (sketch, lit, G_N_ELEMENTS (lit), 0.05f, 0.014f);
  add_stroke (sketch, rim + HILL_POINTS / 2 - 1, HILL_POINTS / 2 + 2, 0.056f, 0.02f);
  ink (sketch);
}

static void
add_crown (WwSketch *sketch, WwPoint middle, WwPoint radius, int lobes, float phase)
{
  for (int i = 0; i < CROWN_POINTS; i++) {
    float angle = WW_TAU * (float) i / CROWN_POINTS,
          extent = 0.84f + 0.16f * fabsf (sinf ((float) lobes * angle / 2 + phase));

    ww_path_add (sketch->path, (WwPoint){ middle.x + radius.x * extent * sinf (angle),
                                          middle.y - radius.y * extent * cosf (angle) });
  }
  ww_path_end (sketch->path);
}

/* A dark crown, with a smaller light one over its upper left. */
static void
draw_tree (WwSketch *sketch, float trunk, WwPoint radius)
{
  const WwStyle *style = sketch->style;
  WwPoint middle = { ww_sketch_vary (sketch, -0.04f, 0.04f), -trunk - radius.y };
  float phase = ww_sketch_vary (sketch, 0, WW_TAU), tone = ww_sketch_vary (sketch, 0, 1);
  int lobes = 6 + ww_random_index (&sketch->random, 2);

  add_stroke (sketch, (WwPoint[]){ { 0, 0 }, middle }, 2, 0.13f, 0.07f);
  ink (sketch);
  add_crown (sketch, middle, radius, lobes, phase);
  if (is_brushed (sketch)) {
    fill (sketch, ww_color_lerp (style->foliage, style->shadow, 0.4f * tone), 0.85f);
    add_crown (sketch, (WwPoint){ middle.x - 0.07f, middle.y - 0.2f * radius.y },
               (WwPoint){ 0.74f * radius.x, 0.7f * radius.y }, lobes, phase);
    fill (sketch, ww_color_lerp (style->foliage, style->biomes[WW_BIOME_PLAIN], 0.6f - 0.4f * tone),
          0.85f);
    return;
  }
  ink (sketch);
  add_crown (sketch, (WwPoint){ middle.x - 0.032f, middle.y - 0.032f },
             (WwPoint){ radius.x - 0.112f, radius.y - 0.108f }, lobes, phase);
  fill (sketch, style->foliage, 1);
  add_stroke (sketch,
              (WwPoint[]){ { middle.x + 0.4f * radius.x, middle.y },
                           { middle.x + 0.3f * radius.x, middle.y + 0.24f * radius.y },
                           { middle.x, middle.y + 0.32f * radius.y } },
              3, 0.03f, 0.06f);
  ink (sketch);
}

static void
draw_broadleaf (WwSketch *sketch)
{
  float width = ww_sketch_vary (sketch, 0.48f, 0.56f),
        height = ww_sketch_vary (sketch, 0.43f, 0.52f);

  draw_tree (sketch, 0.2f, (WwPoint){ width, height });
}

static void
draw_acacia (WwSketch *sketch)
{
  draw_tree (sketch, 0.4f, (WwPoint){ 0.58f, ww_sketch_vary (sketch, 0.21f, 0.25f) });
}

static void
draw_conifer (WwSketch *sketch)
{
  const WwStyle *style = sketch->style;
  float top = -ww_sketch_vary (sketch, 1.2f, 1.6f), lean = ww_sketch_vary (sketch, -0.04f, 0.04f);
  WwPoint sides[2][2 * TIERS + 1];

  for (int side = 0; side < 2; side++) {
    for (int i = 0; i < 2 * TIERS; i++) {
      int tier = (i + 1) / 2;
      float t = (float) tier / TIERS,
            reach = 0.4f * t * (i % 2 ? ww_sketch_vary (sketch, 0.92f, 1.1f) : 0.55f);

      sides[side][i] =
          (WwPoint){ lean * (1 - t) + (side ? reach : -reach), ww_lerp (top, -0.18f, t) };
    }
    sides[side][G_N_ELEMENTS (sides[side]) - 1] = (WwPoint){ 0, -0.22f };
  }
  add_stroke (sketch, (WwPoint[]){ { 0, 0 }, { 0, -0.3f } }, 2, 0.11f, 0.09f);
  ink (sketch);
  add_joined (sketch, sides[0], sides[1], G_N_ELEMENTS (sides[0]));
  if (is_brushed (sketch)) {
    fill (sketch, ww_color_lerp (style->foliage, style->shallows, ww_sketch_vary (sketch, 0, 0.3f)),
          0.9f);
  } else {
    ww_sketch_fill (sketch, style->foliage, 1);
    ww_sketch_stroke (sketch, 0.065f, 1);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (sides[1]); i++)
    ww_path_add (sketch->path, sides[1][i]);
  ww_path_add (sketch->path, (WwPoint){ 0.07f, 0.5f * top });
  fill (sketch, style->ink, is_brushed (sketch) ? 0.35f : 1);
}

const WwSketchFunc ww_pen_sketches[WW_N_SYMBOL_KINDS] = {
  [WW_SYMBOL_MOUNTAIN] = draw_mountain, [WW_SYMBOL_VOLCANO] = draw_volcano,
  [WW_SYMBOL_HILL] = draw_hill,         [WW_SYMBOL_BROADLEAF] = draw_broadleaf,
  [WW_SYMBOL_CONIFER] = draw_conifer,   [WW_SYMBOL_ACACIA] = draw_acacia,
};

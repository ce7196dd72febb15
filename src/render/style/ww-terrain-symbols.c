/* The light comes from the left, so the right side of everything is shaded. */
#include "render/style/ww-terrain-symbols.h"

#include "base/ww-random.h"

#define RIDGE_POINTS 6
#define FOLIAGE 0x8c9a5e

const WwSymbolCover ww_landform_symbols[WW_N_LANDFORMS] = {
  [WW_LANDFORM_HILLS] = { .kind = WW_SYMBOL_HILL, .chance = 0.55f, .size = 15 },
  [WW_LANDFORM_MOUNTAIN] = { .kind = WW_SYMBOL_MOUNTAIN, .chance = 1.1f, .size = 20 },
  [WW_LANDFORM_PLATEAU] = { .kind = WW_SYMBOL_MESA, .chance = 0.3f, .size = 16 },
  [WW_LANDFORM_VOLCANIC_FIELD] = { .kind = WW_SYMBOL_VOLCANO, .chance = 0.7f, .size = 19 },
};

const WwSymbolCover ww_biome_symbols[WW_N_BIOMES] = {
  [WW_BIOME_TUNDRA] = { .kind = WW_SYMBOL_GRASS, .chance = 0.04f, .size = 4.2f },
  [WW_BIOME_BOREAL_FOREST] = { .kind = WW_SYMBOL_CONIFER, .chance = 0.95f, .size = 6.6f },
  [WW_BIOME_TEMPERATE_FOREST] = { .kind = WW_SYMBOL_BROADLEAF, .chance = 0.95f, .size = 7.2f },
  [WW_BIOME_TROPICAL_FOREST] = { .kind = WW_SYMBOL_PALM, .chance = 0.95f, .size = 7.6f },
  [WW_BIOME_GRASSLAND] = { .kind = WW_SYMBOL_GRASS, .chance = 0.09f, .size = 5 },
  [WW_BIOME_SAVANNA] = { .kind = WW_SYMBOL_ACACIA, .chance = 0.05f, .size = 6.8f },
  [WW_BIOME_STEPPE] = { .kind = WW_SYMBOL_GRASS, .chance = 0.07f, .size = 4.6f },
  [WW_BIOME_DESERT_HOT] = { .kind = WW_SYMBOL_DUNE, .chance = 0.11f, .size = 13 },
  [WW_BIOME_DESERT_COLD] = { .kind = WW_SYMBOL_DUNE, .chance = 0.05f, .size = 11 },
  [WW_BIOME_WETLAND] = { .kind = WW_SYMBOL_MARSH, .chance = 0.36f, .size = 9.5f },
  [WW_BIOME_MONTANE_SHRUB] = { .kind = WW_SYMBOL_GRASS, .chance = 0.05f, .size = 4.6f },
};

typedef struct {
  WwDrawing *drawing;
  WwPath *path;
  WwRandom random;
  WwColor ink, paper;
} Hand;

static float
vary (Hand *hand, float low, float high)
{
  return ww_random_range (&hand->random, low, high);
}

static void
to (Hand *hand, float x, float y)
{
  ww_path_add (hand->path, (WwPoint){ x, y });
}

/* A quadratic curve, as a figure of its own. */
static void
arc (Hand *hand, WwPoint from, WwPoint pull, WwPoint end)
{
  for (int i = 0; i <= 6; i++)
    ww_path_add (hand->path,
                 ww_point_lerp (ww_point_lerp (from, pull, (float) i / 6),
                                ww_point_lerp (pull, end, (float) i / 6), (float) i / 6));
  ww_path_end (hand->path);
}

static void
line (Hand *hand, WwPoint from, WwPoint end)
{
  ww_path_add_figure (hand->path, (WwPoint[]){ from, end }, 2, FALSE);
}

/* Keeps the path, to be outlined. */
static void
paint (Hand *hand, WwColor color, float opacity)
{
  ww_path_end (hand->path);
  ww_drawing_fill (hand->drawing, hand->path, (WwInk){ color, opacity });
}

static void
shade (Hand *hand, float opacity)
{
  paint (hand, hand->ink, opacity);
  ww_path_clear (hand->path);
}

static void
pen (Hand *hand, float width, float opacity)
{
  ww_path_end (hand->path);
  ww_drawing_stroke (hand->drawing, hand->path, (WwInk){ hand->ink, opacity }, width);
  ww_path_clear (hand->path);
}

/* From @top down to the ground at @foot: steep at first, with shoulders. */
static void
find_flank (Hand *hand, WwPoint top, float foot, float roughness, WwPoint *flank)
{
  flank[0] = top;
  for (int i = 1; i < RIDGE_POINTS; i++) {
    float t = (float) i / (RIDGE_POINTS - 1);
    float step = i < RIDGE_POINTS - 1 ? roughness * vary (hand, 0.1f, 1) * (i % 2 ? -1.f : 1) : 0;

    flank[i] = (WwPoint){ ww_lerp (top.x, foot, t * (0.78f + 0.22f * t) + 0.8f * step),
                          top.y * (1 - t + 0.5f * step) };
  }
}

static void
draw_peak (Hand *hand, WwPoint left_top, WwPoint right_top, float left_foot, float right_foot,
           float roughness)
{
  WwPoint left[RIDGE_POINTS], right[RIDGE_POINTS], spur[RIDGE_POINTS];
  WwPoint top = ww_point_lerp (left_top, right_top, 0.6f);

  find_flank (hand, left_top, left_foot, roughness, left);
  find_flank (hand, right_top, right_foot, roughness, right);
  for (int i = 0; i < RIDGE_POINTS; i++)
    spur[i] = (WwPoint){ top.x + (i == 0 ? 0 : vary (hand, 0.015f, 0.055f) * (i % 2 ? -1.f : 1)) +
                             0.012f * (float) i,
                         top.y * (1 - 0.98f * (float) i / (RIDGE_POINTS - 1)) };

  for (int i = 0; i < 2 * RIDGE_POINTS; i++)
    ww_path_add (hand->path,
                 i < RIDGE_POINTS ? left[RIDGE_POINTS - 1 - i] : right[i - RIDGE_POINTS]);
  to (hand, top.x, 0.05f);
  paint (hand, hand->paper, 1);
  ww_path_clear (hand->path);

  for (int i = 0; i < 2 * RIDGE_POINTS; i++)
    ww_path_add (hand->path,
                 i < RIDGE_POINTS ? spur[RIDGE_POINTS - 1 - i] : right[i - RIDGE_POINTS]);
  to (hand, ww_lerp (top.x, right_foot, 0.5f), 0.12f * top.y);
  shade (hand, 0.26f);

  /* Hatching runs down from the right flank towards the spur. */
  for (int k = 1; k < 2 * RIDGE_POINTS - 2; k++) {
    WwPoint from = ww_point_lerp (right[k / 2], right[k / 2 + 1], (float) (k % 2) / 2);
    float length = ww_min (vary (hand, 0.55f, 0.8f) * (from.x - top.x), -0.75f * from.y);

    line (hand, from, (WwPoint){ from.x - 0.7f * length, from.y + length });
  }
  line (hand, (WwPoint){ ww_lerp (left[2].x, top.x, 0.55f), left[2].y },
        (WwPoint){ ww_lerp (left[3].x, top.x, 0.42f), left[3].y + 0.03f });
  pen (hand, 0.016f, 0.8f);
  ww_path_add_figure (hand->path, spur, RIDGE_POINTS - 1, FALSE);
  pen (hand, 0.024f, 0.95f);
  for (int i = 0; i < 2 * RIDGE_POINTS; i++)
    ww_path_add (hand->path,
                 i < RIDGE_POINTS ? left[RIDGE_POINTS - 1 - i] : right[i - RIDGE_POINTS]);
  pen (hand, 0.036f, 1);
}

static void
draw_mountain (Hand *hand)
{
  float side = ww_random_chance (&hand->random, 0.5f) ? 1 : -1, height = vary (hand, 0.56f, 0.8f);

  if (ww_random_chance (&hand->random, 0.5f)) {
    WwPoint lesser = { 0.21f * side, -height * vary (hand, 0.6f, 0.78f) };

    draw_peak (hand, lesser, lesser, lesser.x - 0.3f, lesser.x + 0.3f, 0.06f);
    draw_peak (hand, (WwPoint){ -0.1f * side, -height }, (WwPoint){ -0.1f * side, -height },
               -0.1f * side - 0.4f, -0.1f * side + 0.4f, 0.07f);
  } else {
    WwPoint top = { vary (hand, -0.07f, 0.07f), -height };

    draw_peak (hand, top, top, -0.5f, 0.5f, 0.085f);
  }
}

static void
draw_volcano (Hand *hand)
{
  float height = vary (hand, 0.5f, 0.62f);

  draw_peak (hand, (WwPoint){ -0.09f, -height }, (WwPoint){ 0.09f, -height }, -0.5f, 0.5f, 0.025f);
  arc (hand, (WwPoint){ -0.09f, -height }, (WwPoint){ 0, 0.09f - height },
       (WwPoint){ 0.09f, -height });
  shade (hand, 0.9f);
  arc (hand, (WwPoint){ 0, -0.05f - height }, (WwPoint){ -0.07f, -0.17f - height },
       (WwPoint){ 0.1f, -0.22f - height });
  pen (hand, 0.022f, 0.7f);
}

static WwPoint
on_hill (float t, float height, float lean)
{
  return (WwPoint){ t - 0.5f,
                    -height * powf (fabsf (sinf (WW_TAU / 2 * (t + lean * t * (1 - t)))), 1.35f) };
}

static void
draw_hill (Hand *hand)
{
  float height = vary (hand, 0.27f, 0.4f), lean = vary (hand, -0.3f, 0.4f);

  for (int i = 0; i <= 14; i++)
    ww_path_add (hand->path, on_hill ((float) i / 14, height, lean));
  paint (hand, hand->paper, 1);
  pen (hand, 0.052f, 0.95f);
  for (int i = 7; i <= 14; i++)
    ww_path_add (hand->path, on_hill ((float) i / 14, height, lean));
  to (hand, 0.14f, -0.03f);
  shade (hand, 0.15f);
  for (int i = 0; i < 3; i++) {
    WwPoint from = on_hill (0.6f + 0.1f * (float) i, height, lean);

    line (hand, from, (WwPoint){ from.x + 0.25f * from.y, 0.35f * from.y });
  }
  pen (hand, 0.028f, 0.75f);
}

static void
draw_mesa (Hand *hand)
{
  float top = -vary (hand, 0.22f, 0.3f), left = -vary (hand, 0.2f, 0.3f),
        right = vary (hand, 0.2f, 0.3f);
  WwPoint outline[] = { { -0.5f, 0 },   { left - 0.08f, 0.4f * top },
                        { left, top },  { 0, top - 0.015f },
                        { right, top }, { right + 0.07f, 0.4f * top },
                        { 0.5f, 0 } };

  ww_path_add_figure (hand->path, outline, G_N_ELEMENTS (outline), FALSE);
  paint (hand, hand->paper, 1);
  pen (hand, 0.046f, 0.95f);
  for (int i = 0; i < 4; i++) {
    float x = right - 0.1f * (float) i;

    line (hand, (WwPoint){ x, top }, (WwPoint){ x + 0.03f, top * (0.15f + 0.16f * (float) i) });
  }
  pen (hand, 0.026f, 0.75f);
}

/* A cloud of leaves, on a trunk. */
static void
draw_crown (Hand *hand, float middle, float width, float height, int lobes)
{
  float phase = vary (hand, 0, WW_TAU), lean = vary (hand, -0.06f, 0.06f);
  WwPoint rim[31];

  line (hand, (WwPoint){ 0, 0 }, (WwPoint){ lean, middle });
  pen (hand, 0.11f, 1);
  for (int i = 0; i <= 30; i++) {
    float angle = WW_TAU * (float) i / 30,
          extent = 0.84f + 0.16f * fabsf (sinf ((float) lobes * angle / 2 + phase));

    rim[i] =
        (WwPoint){ lean + width * extent * sinf (angle), middle - height * extent * cosf (angle) };
  }
  ww_path_add_figure (hand->path, rim, 31, FALSE);
  paint (hand, ww_color_lerp (hand->paper, FOLIAGE, 0.42f), 1);
  pen (hand, 0.085f, 0.95f);
  ww_path_add_figure (hand->path, rim + 4, 16, FALSE);
  g_array_set_size (hand->path->ends, 0);
  to (hand, lean + 0.3f * width, middle + 0.25f * height);
  shade (hand, 0.3f);
}

static void
draw_broadleaf (Hand *hand)
{
  float width = vary (hand, 0.42f, 0.5f), height = vary (hand, 0.38f, 0.48f);

  draw_crown (hand, -0.24f - height, width, height, 5 + ww_random_index (&hand->random, 2));
}

static void
draw_acacia (Hand *hand)
{
  float height = vary (hand, 0.16f, 0.21f);

  draw_crown (hand, -0.42f - height, 0.52f, height, 6);
}

static void
draw_conifer (Hand *hand)
{
  static const WwPoint side[] = {
    { 0.2f, 0.38f }, { 0.11f, 0.37f }, { 0.31f, 0.7f }, { 0.18f, 0.68f }, { 0.41f, 1 }
  };
  float top = -vary (hand, 1.15f, 1.5f), lean = vary (hand, -0.05f, 0.05f);

  line (hand, (WwPoint){ 0, 0 }, (WwPoint){ 0, -0.3f });
  pen (hand, 0.11f, 1);
  for (int shaded = 0; shaded < 2; shaded++) {
    to (hand, lean, top);
    for (int i = 0; i < 5; i++)
      to (hand, side[i].x, ww_lerp (top, -0.18f, side[i].y));
    if (shaded) {
      to (hand, 0.03f, -0.18f);
      shade (hand, 0.38f);
      break;
    }
    for (int i = 4; i >= 0; i--)
      to (hand, -side[i].x, ww_lerp (top, -0.18f, side[i].y));
    to (hand, lean, top);
    paint (hand, ww_color_lerp (hand->paper, FOLIAGE, 0.42f), 1);
    pen (hand, 0.08f, 0.95f);
  }
}

static void
draw_palm (Hand *hand)
{
  WwPoint top = { vary (hand, -0.14f, 0.14f), 0 };

  top.y = -vary (hand, 0.85f, 1.1f);
  arc (hand, (WwPoint){ 0, 0 }, (WwPoint){ -top.x, top.y / 2 }, top);
  for (int i = 0; i < 6; i++) {
    float extent = (i % 2 ? -1.f : 1) * (0.5f - 0.07f * (float) i / 2),
          lift = 0.11f * (float) (i - i % 2) + vary (hand, -0.04f, 0.04f);

    arc (hand, top, (WwPoint){ top.x + 0.6f * extent, top.y - 0.08f - 0.6f * lift },
         (WwPoint){ top.x + extent, top.y + 0.3f - lift });
  }
  ww_drawing_stroke (hand->drawing, hand->path, (WwInk){ hand->paper, 0.9f }, 0.22f);
  pen (hand, 0.09f, 0.95f);
}

static void
draw_blades (Hand *hand, int count, float spread, float height)
{
  for (int i = 0; i < count; i++) {
    float x = spread * ((float) i / (float) (count - 1) - 0.5f),
          tall = height * vary (hand, 0.8f, 1.1f) * (1 - fabsf (x));

    arc (hand, (WwPoint){ 0.6f * x, -0.02f }, (WwPoint){ 0.7f * x, -0.6f * tall },
         (WwPoint){ 1.4f * x, -tall });
  }
}

static void
draw_marsh (Hand *hand)
{
  float shift = vary (hand, -0.2f, 0.2f);

  draw_blades (hand, 5, 0.45f, 0.42f);
  line (hand, (WwPoint){ -0.5f, 0 }, (WwPoint){ 0.5f, 0 });
  line (hand, (WwPoint){ shift - 0.24f, 0.15f }, (WwPoint){ shift + 0.24f, 0.15f });
  pen (hand, 0.056f, 0.9f);
}

static void
draw_grass (Hand *hand)
{
  draw_blades (hand, 3 + ww_random_index (&hand->random, 2), 0.6f, 0.6f);
  pen (hand, 0.1f, 0.55f);
}

static void
draw_dune (Hand *hand)
{
  WwPoint crest = { vary (hand, 0, 0.2f), -0.19f };

  arc (hand, (WwPoint){ -0.5f, 0 }, (WwPoint){ -0.15f, -0.18f }, crest);
  arc (hand, crest, (WwPoint){ crest.x + 0.1f, -0.05f }, (WwPoint){ 0.5f, 0 });
  arc (hand, crest, (WwPoint){ crest.x - 0.09f, -0.08f }, (WwPoint){ crest.x + 0.02f, 0 });
  for (int i = 0; i < 4; i++) {
    float x = 0.22f * (float) i - 0.4f + vary (hand, 0, 0.1f), y = vary (hand, 0.04f, 0.16f);

    line (hand, (WwPoint){ x, y }, (WwPoint){ x + 0.015f, y });
  }
  pen (hand, 0.04f, 0.62f);
}

static void
find_bands (WwTerrainSymbol *symbol)
{
  const WwDrawing *drawing = symbol->drawing;
  float per_band = WW_N_SYMBOL_BANDS / (drawing->bounds.y1 - drawing->bounds.y0 + 1e-3f);

  for (int band = 0; band < WW_N_SYMBOL_BANDS; band++)
    symbol->bands[band] = WW_RECT_EMPTY;
  for (guint m = 0; m < drawing->commands->len; m++) {
    const WwDrawCommand *command = &g_array_index (drawing->commands, WwDrawCommand, m);
    const WwPoint *points = (const WwPoint *) command->path->points->data;

    for (int figure = 0, i = 0; figure < (int) command->path->ends->len; figure++) {
      for (i++; i < g_array_index (command->path->ends, int, figure); i++) {
        for (int k = 0; k <= 16; k++) {
          WwPoint p = ww_point_lerp (points[i - 1], points[i], (float) k / 16);
          WwRect *band = &symbol->bands[(int) ww_max ((p.y - drawing->bounds.y0) * per_band, 0)];

          *band = ww_rect_union (*band, ww_rect_around (p, command->width / 2 + 0.01f));
        }
      }
    }
  }
}

static void
symbol_clear (gpointer symbol)
{
  g_clear_pointer (&((WwTerrainSymbol *) symbol)->drawing, ww_drawing_free);
}

GArray *
ww_terrain_symbols_create (const WwStyle *style)
{
  static void (*const draw[WW_N_SYMBOL_KINDS]) (Hand * hand) = {
    [WW_SYMBOL_MOUNTAIN] = draw_mountain,   [WW_SYMBOL_VOLCANO] = draw_volcano,
    [WW_SYMBOL_HILL] = draw_hill,           [WW_SYMBOL_MESA] = draw_mesa,
    [WW_SYMBOL_BROADLEAF] = draw_broadleaf, [WW_SYMBOL_CONIFER] = draw_conifer,
    [WW_SYMBOL_PALM] = draw_palm,           [WW_SYMBOL_ACACIA] = draw_acacia,
    [WW_SYMBOL_MARSH] = draw_marsh,         [WW_SYMBOL_GRASS] = draw_grass,
    [WW_SYMBOL_DUNE] = draw_dune,
  };
  GArray *all = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (WwTerrainSymbol)),
                                  WW_N_SYMBOL_KINDS * WW_N_SYMBOL_VARIANTS);
  WwTerrainSymbol *symbols = &g_array_index (all, WwTerrainSymbol, 0);
  g_autoptr (WwPath) path = ww_path_new ();
  Hand hand = { .drawing = NULL,
                .path = path,
                .random = ww_random_new ("", "sketches"),
                .ink = style->ink,
                .paper = style->paper };

  for (int i = WW_N_SYMBOL_VARIANTS; i < WW_N_SYMBOL_KINDS * WW_N_SYMBOL_VARIANTS; i++) {
    symbols[i].drawing = hand.drawing = ww_drawing_new ();
    draw[i / WW_N_SYMBOL_VARIANTS](&hand);
    find_bands (&symbols[i]);
  }
  g_array_set_clear_func (all, symbol_clear);
  return all;
}

#include "render/style/ww-markers.h"

#define N_DASHES 8
#define RING_GAP 1.9f    /* points */
#define HALO_WIDTH 4.f   /* points */
#define ART_RADIUS 0.44f /* of its side; few drawings fill their square */
#define SOLID_SITE 7.f   /* points of radius, up to which a site is opaque */
#define SHEER_SITE 22.f  /* and from which it is as clear as it gets */
/* In points of radius. With dashes, a smaller site would look like a cog. */
#define LEAST_DASHED_SITE 8.f
#define MOST_SITE_DASHES 2000

typedef enum {
  DISC,
  STAR,
  DIAMOND,
  SQUARE,
} Figure;

/* An outlined figure, with a smaller one within it if @core is above 0. */
static const struct {
  float radius;
  Figure outer, inner;
  float core;
  gboolean solid;
} symbols[WW_N_LOCATION_KINDS] = {
  [WW_LOCATION_CAPITAL] = { 5.2f, DISC, STAR, 0.86f, FALSE },
  [WW_LOCATION_HUB] = { 4.4f, DIAMOND, DIAMOND, 0.42f, FALSE },
  [WW_LOCATION_CITY] = { 3.4f, DISC, DISC, 0.45f, FALSE },
  [WW_LOCATION_PORT] = { 3.7f, SQUARE, SQUARE, 0.45f, FALSE },
  [WW_LOCATION_TOWN] = { 2.5f, DISC, DISC, 0, FALSE },
  [WW_LOCATION_VILLAGE] = { 2.1f, DISC, DISC, 0, TRUE },
  [WW_LOCATION_HAMLET] = { 1.5f, DISC, DISC, 0, TRUE },
};

/* A drawing is larger than a figure, and a settlement's grows with its rank. */
static const struct {
  const char *symbol;
  float side; /* points */
} drawings[WW_N_LOCATION_KINDS] = {
  [WW_LOCATION_CAPITAL] = { "capital", 29 }, [WW_LOCATION_HUB] = { "city", 26 },
  [WW_LOCATION_CITY] = { "city", 23 },       [WW_LOCATION_PORT] = { "port", 22 },
  [WW_LOCATION_TOWN] = { "town", 20 },       [WW_LOCATION_VILLAGE] = { "village", 18 },
  [WW_LOCATION_HAMLET] = { "hamlet", 15 },   [WW_LOCATION_PLACE] = { "landmark", 21 },
  [WW_LOCATION_SITE] = { NULL, 21 },         [WW_LOCATION_LABEL] = { NULL, 21 },
  [WW_LOCATION_DUNGEON] = { "dungeon", 21 }, [WW_LOCATION_BOSS] = { "skull", 18 },
  [WW_LOCATION_CHEST] = { "treasure", 17 },  [WW_LOCATION_SHOP] = { "market", 19 },
  [WW_LOCATION_GATE] = { "gate", 19 },       [WW_LOCATION_STAIRS] = { "dungeon", 19 },
};

const char *
ww_marker_get_symbol (const WwStyle *style, WwLocationKind kind)
{
  return style->has_symbols || symbols[kind].radius == 0 ? drawings[kind].symbol : NULL;
}

const char *
ww_marker_get_drawing (WwLocationKind kind)
{
  return drawings[kind].symbol;
}

float
ww_marker_get_side (WwLocationKind kind)
{
  return drawings[kind].side;
}

float
ww_marker_art_radius (WwLocationKind kind)
{
  return ART_RADIUS * drawings[kind].side;
}

float
ww_marker_radius (WwLocationKind kind)
{
  return symbols[kind].radius;
}

static void
set_figure (WwPath *path, Figure figure, float radius)
{
  static const int corners[] = { [DISC] = 24, [STAR] = 10, [DIAMOND] = 4, [SQUARE] = 4 };

  ww_path_clear (path);
  for (int i = 0; i <= corners[figure]; i++) {
    float angle = WW_TAU * ((float) i + (figure == SQUARE ? 0.5f : 0)) / (float) corners[figure];
    float extent = figure == STAR && i % 2 ? 0.42f * radius : radius;

    ww_path_add (path, (WwPoint){ extent * sinf (angle), -extent * cosf (angle) });
  }
  ww_path_end (path);
}

static void
add_broken_ring (WwDrawing *drawing, const WwStyle *style, float radius)
{
  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_circle (path, (WwPoint){ 0, 0 }, radius + 0.7f);
  ww_drawing_fill (drawing, path, (WwInk){ style->plate.color, 0.7f });
  ww_path_clear (path);
  for (int dash = 0; dash < N_DASHES; dash++) {
    for (int i = 0; i < 3; i++) {
      float angle = WW_TAU * ((float) dash + 0.2f * (float) i) / N_DASHES;

      ww_path_add (path, (WwPoint){ radius * sinf (angle), radius * cosf (angle) });
    }
    ww_path_end (path);
  }
  ww_drawing_stroke (drawing, path, (WwInk){ WW_UNKNOWN_NAME_COLOR, 1 }, 1);
}

static void
add_figure (WwDrawing *drawing, const WwStyle *style, WwLocationKind kind, gboolean known)
{
  g_autoptr (WwPath) path = ww_path_new ();
  WwInk light = { style->plate.color, 1 }, dark = { known ? style->ink : WW_UNKNOWN_NAME_COLOR, 1 };
  WwInk core;

  if (known && kind == WW_LOCATION_CAPITAL)
    core = (WwInk){ style->accent, 1 };
  else if (known && kind == WW_LOCATION_PORT)
    core = style->text[WW_TEXT_WATER].ink;
  else
    core = dark;

  set_figure (path, symbols[kind].outer, symbols[kind].radius);
  ww_drawing_fill (drawing, path, symbols[kind].solid ? dark : light);
  ww_drawing_stroke (drawing, path, symbols[kind].solid ? style->text[WW_TEXT_PLAIN].halo : dark,
                     symbols[kind].solid ? 0.5f : 0.9f);
  if (symbols[kind].core > 0) {
    set_figure (path, symbols[kind].inner, symbols[kind].radius * symbols[kind].core);
    ww_drawing_fill (drawing, path, core);
  }
}

/* A rim of bare paper sets a drawing off from the trees and lines around it. */
static void
add_halo (WwDrawing *drawing, const WwDrawing *art, float side, WwInk ink)
{
  g_autoptr (WwDrawing) halo = ww_drawing_new ();
  g_autoptr (WwPath) outlines = ww_path_new ();

  for (guint i = 0; i < art->commands->len; i++) {
    const WwDrawCommand *command = &g_array_index (art->commands, WwDrawCommand, i);

    for (guint figure = 0, first = 0;
         command->path != NULL && command->width == 0 && figure < command->path->ends->len;
         figure++) {
      guint end = g_array_index (command->path->ends, int, figure);

      ww_path_add_figure (outlines, &g_array_index (command->path->points, WwPoint, first),
                          (int) (end - first), TRUE);
      first = end;
    }
  }
  if (outlines->ends->len > 0)
    ww_drawing_stroke (halo, outlines, ink, HALO_WIDTH / side);
  ww_drawing_add (drawing, halo, (WwPoint){ 0, 0 }, side);
}

WwDrawing *
ww_marker_draw (const WwStyle *style, WwLocationKind kind, const WwDrawing *art, gboolean known)
{
  WwDrawing *drawing = ww_drawing_new ();
  float radius = art != NULL ? ww_marker_art_radius (kind) : ww_marker_radius (kind);

  if (radius == 0)
    return drawing;
  if (!known)
    add_broken_ring (drawing, style, radius + RING_GAP);
  if (art != NULL) {
    add_halo (drawing, art, drawings[kind].side, style->text[WW_TEXT_PLAIN].halo);
    ww_drawing_add (drawing, art, (WwPoint){ 0, 0 }, drawings[kind].side);
  } else {
    add_figure (drawing, style, kind, known);
  }
  return drawing;
}

WwDrawing *
ww_missing_symbol_draw (const WwStyle *style)
{
  WwDrawing *drawing = ww_drawing_new ();
  g_autoptr (WwPath) path = ww_path_new ();
  const float half = 0.35f;

  ww_path_add_rect (path, ww_rect_around ((WwPoint){ 0, 0 }, half));
  ww_path_add_figure (path, (WwPoint[]){ { -half, -half }, { half, half } }, 2, FALSE);
  ww_path_add_figure (path, (WwPoint[]){ { half, -half }, { -half, half } }, 2, FALSE);
  ww_drawing_stroke (drawing, path, (WwInk){ style->ink, 1 }, 0.04f);
  return drawing;
}

WwPlaceLook
ww_site_get_look (const WwStyle *style, float radius, gboolean known)
{
  g_return_val_if_fail (style != NULL, (WwPlaceLook){ 0 });

  WwColor light = style->plate.color;
  float sheer = ww_smoothstep (SOLID_SITE, SHEER_SITE, radius);
  WwPlaceLook look = { .halo = { { light, 0.9f }, .width = ww_lerp (3.6f, 4.4f, sheer) },
                       .core_radius = ww_min (0.32f * radius, 2.6f) };

  if (known) {
    look.fill =
        (WwInk){ ww_color_lerp (style->accent, light, 0.55f * sheer), ww_lerp (1, 0.78f, sheer) };
    look.rim = (WwPen){ { ww_color_lerp (style->accent, style->ink, 0.45f), 1 },
                        .width = ww_lerp (1, 1.5f, sheer) };
    look.core = (WwInk){ sheer < 0.6f ? light : look.rim.ink.color, 1 };
  } else {
    look.fill =
        (WwInk){ ww_color_lerp (light, WW_UNKNOWN_NAME_COLOR, style->is_two_tone ? 0 : 0.1f),
                 ww_lerp (1, 0.78f, sheer) };
    look.rim = (WwPen){ { WW_UNKNOWN_NAME_COLOR, 1 }, .width = ww_min (0.45f * radius, 1.6f) };
    if (radius >= LEAST_DASHED_SITE) {
      look.rim.dash = ww_lerp (3.6f, 5, sheer);
      look.rim.gap = ww_lerp (3, 3.8f, sheer);
      look.core = look.rim.ink;
    }
  }
  return look;
}

void
ww_site_add_dashes (WwPath *path, const WwPen *rim, WwDisc circle, float zoom, WwRect within)
{
  g_return_if_fail (path != NULL && rim != NULL && rim->gap > 0);

  float period = rim->dash + rim->gap;
  int count = (int) ww_clamp (rintf (WW_TAU * circle.radius * zoom / period), 1, MOST_SITE_DASHES);

  for (int dash = 0; dash < count; dash++) {
    WwPoint points[3];

    for (int i = 0; i < 3; i++) {
      float angle = WW_TAU * ((float) dash + (float) i / 2 * rim->dash / period) / (float) count;

      points[i] =
          ww_point_step (circle.centre, (WwPoint){ sinf (angle), cosf (angle) }, circle.radius);
    }
    if (ww_rect_overlaps (ww_rect_include (ww_rect_around (points[0], 0), points[2]), within))
      ww_path_add_figure (path, points, 3, FALSE);
  }
}

WwDrawing *
ww_site_draw (const WwStyle *style, float radius, gboolean known)
{
  WwPlaceLook look = ww_site_get_look (style, radius, known);
  WwDisc circle = { { 0, 0 }, radius };
  WwDrawing *drawing = ww_drawing_new ();
  g_autoptr (WwPath) path = ww_path_new ();

  /* The halo goes under the fill here, as it would otherwise cover most of a small circle. */
  ww_path_add_circle (path, circle.centre, radius);
  ww_drawing_stroke (drawing, path, look.halo.ink, look.halo.width);
  ww_drawing_fill (drawing, path, look.fill);
  if (look.rim.gap > 0) {
    ww_path_clear (path);
    ww_site_add_dashes (path, &look.rim, circle, 1, ww_rect_around (circle.centre, radius + 1));
  }
  ww_drawing_stroke (drawing, path, look.rim.ink, look.rim.width);
  ww_path_clear (path);
  ww_path_add_circle (path, circle.centre, look.core_radius);
  if (look.core.opacity > 0)
    ww_drawing_fill (drawing, path, look.core);
  return drawing;
}

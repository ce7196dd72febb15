#include <glib/gi18n.h>

#include "model/ww-page-setup.h"
#include "model/ww-style-settings.h"
#include "render/labels/ww-decoration-art.h"
#include "render/labels/ww-flourish.h"
#include "render/labels/ww-label-looks.h"

#define RADIUS 40.f

typedef struct {
  WwDrawing *drawing;
  const WwScene *scene;
  const WwStyle *style;
} Compass;

static WwPoint
on_rose (const Compass *ctx, float turns, float radius)
{
  WwPoint p = { radius * sinf (WW_TAU * turns), -radius * cosf (WW_TAU * turns) };

  return ctx->scene->isometric != NULL ? ww_isometric_turn (p) : p;
}

/* A light half and a dark one, from the @tail and the @shoulder's radius to the tip. */
static void
add_point (const Compass *ctx, float turns, float length, float tail, WwPoint shoulder,
           WwColor dark)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (int side = -1; side <= 1; side += 2) {
    WwPoint half[] = { on_rose (ctx, turns, tail), on_rose (ctx, turns, length),
                       on_rose (ctx, turns + (float) side * shoulder.x, shoulder.y) };

    ww_path_clear (path);
    ww_path_add_figure (path, half, 3, TRUE);
    ww_drawing_fill (ctx->drawing, path, (WwInk){ side < 0 ? ctx->style->plate.color : dark, 1 });
    ww_drawing_stroke (ctx->drawing, path, (WwInk){ ctx->style->ink, 1 }, 0.6f);
  }
}

/* @count points, evenly spaced from @first. One that points north has the accent's colour. */
static void
add_points (const Compass *ctx, int count, float first, float length, float waist)
{
  for (int i = count - 1; i >= 0; i--)
    add_point (ctx, first + (float) i / (float) count, length, 0, (WwPoint){ 0.125f, waist },
               i == 0 && first == 0 ? ctx->style->accent : ctx->style->ink);
}

static void
add_ring (const Compass *ctx, float radius, float weight, gboolean filled)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (int i = 0; i <= 96; i++)
    ww_path_add (path, on_rose (ctx, (float) i / 96, radius));
  ww_path_end (path);
  if (filled)
    ww_drawing_fill (ctx->drawing, path, ctx->style->plate);
  ww_drawing_stroke (ctx->drawing, path, (WwInk){ ctx->style->ink, 1 }, weight);
}

static void
add_ticks (const Compass *ctx, int count, float inner, float outer)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (int i = 0; i < count; i++) {
    float turns = (float) i / (float) count;

    ww_path_add_figure (
        path, (WwPoint[]){ on_rose (ctx, turns, inner), on_rose (ctx, turns, outer) }, 2, FALSE);
  }
  ww_drawing_stroke (ctx->drawing, path, (WwInk){ ctx->style->ink, 1 }, 0.5f);
}

/* The initial of a @quarter, clockwise from the north. */
static void
add_initial (const Compass *ctx, int quarter, float radius, float size)
{
  const char *initials[] = { C_ ("north, on a compass", "N"), C_ ("east, on a compass", "E"),
                             C_ ("south, on a compass", "S"), C_ ("west, on a compass", "W") };
  WwPoint at =
      on_rose (ctx, (float) quarter / 4, radius + (ctx->scene->isometric != NULL ? 4.f : 0));

  ww_drawing_add_text (ctx->drawing,
                       &(WwLettering){ .text = initials[quarter],
                                       .font = ww_scene_get_font (ctx->scene, WW_FONT_BOLD),
                                       .size = size,
                                       .bend = { .centre = at },
                                       .ink = { ctx->style->ink, 1 },
                                       .halo = ctx->style->plate });
  ctx->drawing->bounds = ww_rect_union (ctx->drawing->bounds, ww_rect_around (at, 0.53f * size));
}

static void
draw_star (const Compass *ctx)
{
  add_ring (ctx, 0.72f * RADIUS, 1, TRUE);
  add_ring (ctx, 0.62f * RADIUS, 0.5f, FALSE);
  add_ticks (ctx, 32, 0.62f * RADIUS, 0.72f * RADIUS);
  add_points (ctx, 4, 0.125f, 0.6f * RADIUS, 0.12f * RADIUS);
  add_points (ctx, 4, 0, RADIUS, 0.2f * RADIUS);
  add_initial (ctx, 0, RADIUS + 10, 15);
}

static void
draw_rose (const Compass *ctx)
{
  g_autoptr (WwPath) lily = ww_path_new ();
  WwPoint north = on_rose (ctx, 0, RADIUS + 3);

  add_ring (ctx, 0.92f * RADIUS, 1.4f, TRUE);
  add_ring (ctx, 0.85f * RADIUS, 0.5f, FALSE);
  add_ring (ctx, 0.76f * RADIUS, 0.5f, FALSE);
  add_ticks (ctx, 64, 0.76f * RADIUS, 0.85f * RADIUS);
  add_points (ctx, 8, 0.0625f, 0.66f * RADIUS, 0.16f * RADIUS);
  add_points (ctx, 4, 0.125f, 0.85f * RADIUS, 0.19f * RADIUS);
  add_points (ctx, 4, 0, RADIUS + 5, 0.22f * RADIUS);
  add_ring (ctx, 3.6f, 0.8f, TRUE);
  add_ring (ctx, 0.7f, 1.5f, FALSE);
  ww_flourish_add_lily (lily, north, atan2f (north.y, north.x), 24);
  ww_drawing_stroke (ctx->drawing, lily, ctx->style->plate, 2);
  ww_drawing_fill (ctx->drawing, lily, (WwInk){ ctx->style->accent, 1 });
}

static void
draw_cross (const Compass *ctx)
{
  add_ring (ctx, 0.42f * RADIUS, 0.9f, TRUE);
  add_ring (ctx, 0.35f * RADIUS, 0.5f, FALSE);
  add_points (ctx, 4, 0, 0.85f * RADIUS, 0.13f * RADIUS);
  for (int quarter = 0; quarter < 4; quarter++)
    add_initial (ctx, quarter, 0.85f * RADIUS + 9, quarter == 0 ? 15 : 12);
}

static void
draw_arrow (const Compass *ctx)
{
  add_ring (ctx, 0.4f * RADIUS, 0.9f, TRUE);
  add_ticks (ctx, 4, 0.3f * RADIUS, 0.55f * RADIUS);
  add_point (ctx, 0, RADIUS, -0.45f * RADIUS, (WwPoint){ 0.455f, 0.75f * RADIUS },
             ctx->style->accent);
  add_initial (ctx, 0, RADIUS + 10, 15);
}

WwDrawing *
ww_draw_compass (const WwScene *scene, float zoom, float size)
{
  g_return_val_if_fail (scene != NULL, NULL);

  static void (*const kinds[]) (const Compass *) = { [WW_COMPASS_STAR] = draw_star,
                                                     [WW_COMPASS_ROSE] = draw_rose,
                                                     [WW_COMPASS_CROSS] = draw_cross,
                                                     [WW_COMPASS_ARROW] = draw_arrow };
  Compass ctx = { .drawing = ww_drawing_new (), .scene = scene, .style = scene->style };

  kinds[scene->map->style->compass](&ctx);
  return ctx.drawing;
}

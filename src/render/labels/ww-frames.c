#include "render/labels/ww-frames.h"

#include "render/labels/ww-flourish.h"

#define HEAVY 2.2f
#define LIGHT 0.7f
#define CHECK_LENGTH 30.f
#define BRAID_PITCH 15.f /* from one crossing to the next */

typedef struct {
  WwDrawing *drawing;
  WwInk ink, paper;
  float width, height, thickness;
} Frame;

/* Clockwise from the top. A side's x runs along it from its corner, and its y inwards. */
typedef struct {
  WwStance stance;
  float length;
} Side;

static Side
get_side (const Frame *frame, int index)
{
  WwPoint corners[] = {
    { 0, 0 }, { frame->width, 0 }, { frame->width, frame->height }, { 0, frame->height }
  };

  return (Side){
    .stance = { .at = corners[index], .angle = WW_TAU * (float) index / 4, .size = 1, .side = 1 },
    .length = index % 2 == 0 ? frame->width : frame->height
  };
}

static void
add_block (WwPath *path, const Side *side, WwRect rect)
{
  ww_path_add_rect (
      path, ww_rect_include (
                ww_rect_around (ww_stance_apply (side->stance, (WwPoint){ rect.x0, rect.y0 }), 0),
                ww_stance_apply (side->stance, (WwPoint){ rect.x1, rect.y1 })));
}

/* It is filled, because a stroke would have round corners. */
static void
add_band (const Frame *frame, float inset, float weight, WwInk ink)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (int i = 0; i < 4; i++) {
    Side side = get_side (frame, i);

    add_block (path, &side, (WwRect){ inset, inset, side.length - inset - weight, inset + weight });
  }
  ww_drawing_fill (frame->drawing, path, ink);
}

static void
add_rules (const Frame *frame, float outer)
{
  add_band (frame, 0, outer, frame->ink);
  add_band (frame, frame->thickness - LIGHT, LIGHT, frame->ink);
}

static void
draw_single (const Frame *frame)
{
  add_band (frame, 0, frame->thickness, frame->ink);
}

static void
draw_double (const Frame *frame)
{
  add_rules (frame, HEAVY);
}

static void
draw_graduated (const Frame *frame)
{
  g_autoptr (WwPath) checks = ww_path_new ();
  float inner = frame->thickness, outer = inner - 5;

  add_rules (frame, 1.6f);
  add_band (frame, outer, LIGHT, frame->ink);
  for (int i = 0; i < 4; i++) {
    Side side = get_side (frame, i);
    float run = side.length - 2 * inner;
    /* With an odd number, each side ends as it begins. */
    int count = (int) (run / CHECK_LENGTH) | 1;

    add_block (checks, &side, (WwRect){ outer, outer, inner, inner });
    for (int check = 1; check < count; check += 2)
      add_block (checks, &side,
                 (WwRect){ inner + run * (float) check / (float) count, outer,
                           inner + run * (float) (check + 1) / (float) count, inner });
  }
  ww_drawing_fill (frame->drawing, checks, frame->ink);
}

/* A black square in each corner, with a flower left white in it. */
static void
add_rosettes (const Frame *frame)
{
  g_autoptr (WwPath) squares = ww_path_new (), petals = ww_path_new ();
  float t = frame->thickness;

  for (int i = 0; i < 4; i++) {
    Side side = get_side (frame, i);
    WwPoint centre = ww_stance_apply (side.stance, (WwPoint){ t / 2, t / 2 });

    add_block (squares, &side, (WwRect){ 0, 0, t, t });
    for (int petal = 0; petal < 8; petal++)
      ww_flourish_add_leaf (petals,
                            (WwStance){ .at = centre,
                                        .angle = WW_TAU * (float) petal / 8,
                                        .size = (petal % 2 == 1 ? 0.54f : 0.38f) * t,
                                        .side = 1 },
                            0.36f);
  }
  ww_drawing_fill (frame->drawing, squares, frame->ink);
  ww_drawing_fill (frame->drawing, petals, frame->paper);
}

/* A pair of scrolls and a leaf, which run along the side in a @direction of 1 or -1. */
static void
add_sprig (WwPath *path, const Side *side, WwPoint at, float direction, float size)
{
  WwStance stance = { .at = ww_stance_apply (side->stance, at),
                      .angle = side->stance.angle + (direction > 0 ? 0 : WW_TAU / 2),
                      .size = size,
                      .side = 1 };

  ww_flourish_add_scroll (path, stance);
  stance.side = -1;
  ww_flourish_add_scroll (path, stance);
  stance.at = ww_stance_apply (stance, (WwPoint){ 0.95f, 0 });
  ww_flourish_add_leaf (path, stance, 0.3f);
}

static void
draw_ornamented (const Frame *frame)
{
  g_autoptr (WwPath) path = ww_path_new (), stems = ww_path_new ();
  float t = frame->thickness, middle = t / 2 + 0.4f, size = 0.92f * t, reach = 2.2f * size;

  add_rules (frame, 1.6f);
  add_rosettes (frame);
  for (int i = 0; i < 4; i++) {
    Side side = get_side (frame, i);
    float half = side.length / 2;

    for (int way = -1; way <= 1; way += 2) {
      float direction = (float) way, corner = half + direction * (half - t);

      add_sprig (path, &side, (WwPoint){ corner, middle }, -direction, size);
      if (half - t < 2 * reach)
        continue;
      add_sprig (path, &side, (WwPoint){ half, middle }, direction, size);
      add_block (stems, &side,
                 (WwRect){ half + direction * reach, middle - LIGHT / 2, corner - direction * reach,
                           middle + LIGHT / 2 });
    }
    ww_flourish_add_lozenge (path, ww_stance_apply (side.stance, (WwPoint){ half, middle }), 4, 4);
  }
  ww_drawing_fill (frame->drawing, path, frame->ink);
  ww_drawing_fill (frame->drawing, stems, frame->ink);
}

/* Each piece of a strand comes from under one crossing, goes over the next, and ends under the
 * third. */
static void
add_braid (WwPath *path, const Side *side, float t)
{
  const int steps = 20;
  float run = side->length - 2 * t;
  int count = MAX ((int) (run / BRAID_PITCH), 2);

  for (int over = 0; over <= count; over++) {
    for (int i = 0; i <= steps; i++) {
      float phase = 0.8f * (2 * (float) i / (float) steps - 1), along = (float) over + phase;

      if (along >= 0 && along <= (float) count)
        ww_path_add (path,
                     ww_stance_apply (side->stance,
                                      (WwPoint){ t + run * along / (float) count,
                                                 t / 2 + 0.23f * t * sinf (WW_TAU / 2 * phase) }));
    }
    ww_path_end (path);
  }
}

static void
draw_braided (const Frame *frame)
{
  g_autoptr (WwPath) path = ww_path_new ();

  add_band (frame, 0, frame->thickness, frame->ink);
  add_rosettes (frame);
  for (int i = 0; i < 4; i++) {
    Side side = get_side (frame, i);

    add_braid (path, &side, frame->thickness);
  }
  ww_drawing_stroke (frame->drawing, path, frame->paper, 2.4f);
}

static const struct {
  void (*draw) (const Frame *frame);
  float thickness;
} kinds[] = {
  [WW_FRAME_DOUBLE] = { draw_double, 6 },        [WW_FRAME_SINGLE] = { draw_single, 1.3f },
  [WW_FRAME_GRADUATED] = { draw_graduated, 10 }, [WW_FRAME_ORNAMENTED] = { draw_ornamented, 19 },
  [WW_FRAME_BRAIDED] = { draw_braided, 14 },     [WW_FRAME_NONE] = { NULL, 0 },
};

float
ww_frame_get_thickness (WwFrameKind kind)
{
  g_return_val_if_fail (kind < G_N_ELEMENTS (kinds), 0);

  return kinds[kind].thickness;
}

WwDrawing *
ww_draw_frame (WwFrameKind kind, const WwStyle *style, float width, float height)
{
  g_return_val_if_fail (kind < G_N_ELEMENTS (kinds) && style != NULL, NULL);

  Frame frame = { .drawing = ww_drawing_new (),
                  .ink = { style->ink, 1 },
                  .paper = { style->plate.color, 1 },
                  .width = width,
                  .height = height,
                  .thickness = kinds[kind].thickness };

  if (kinds[kind].draw != NULL) {
    add_band (&frame, LIGHT / 2, frame.thickness - LIGHT, frame.paper);
    kinds[kind].draw (&frame);
  }
  return frame.drawing;
}

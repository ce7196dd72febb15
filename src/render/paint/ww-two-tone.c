#include "render/paint/ww-two-tone.h"

#include "linework/ww-hatching.h"
#include "render/paint/ww-drawing.h"

#define BLACK ((WwInk){ 0x000000, 1 })
#define WHITE ((WwInk){ 0xffffff, 1 })
#define NEARLY_WHITE 0.9f /* lightness */
#define SOLID 0.7f        /* the darkness from which a fill is black */
#define THINNEST 0.25f    /* points; a finer line would not print */
#define WIDEST_FAINT 0.8f /* points that a translucent line may have */
#define N_HUES 12
#define TURN (5 * WW_TAU / 24) /* from the slant of one hue to that of the next */
#define OPEN_SPACING 1.7f      /* times the usual, for every other hue */

typedef struct {
  WwPainter painter;
  WwPainter *target;
} TwoTone;

static WwPainter *
get_target (WwPainter *painter)
{
  return ((TwoTone *) painter)->target;
}

static gboolean
is_white (WwInk ink)
{
  return ww_color_get_lightness (ink.color) >= NEARLY_WHITE;
}

float
ww_hatch_width (float darkness)
{
  return THINNEST + 1.2f * WW_HATCH_SPACING * ww_square (darkness);
}

/* From 1 to N_HUES, or 0 for a grey. */
static int
find_hue (WwColor color)
{
  WwQuad rgb = ww_quad_from_color (color);
  float x = 2 * rgb[0] - rgb[1] - rgb[2], y = sqrtf (3) * (rgb[1] - rgb[2]);

  return ww_length (x, y) < 8 ? 0
                              : 1 + (ww_floor (atan2f (y, x) * N_HUES / WW_TAU) + N_HUES) % N_HUES;
}

/* Greys are level. Hues that are alike differ much in slant, and slants that are alike differ in
 * spacing. The lines are cut to the area here, because the target may have a clip already. */
static void
hatch (WwPainter *target, const WwPath *area, WwColor color, float darkness)
{
  g_autoptr (WwPath) lines = ww_path_new ();
  int hue = find_hue (color);
  float angle = hue > 0 ? ((float) hue + 0.1f) * TURN : 0,
        spacing = WW_HATCH_SPACING * (hue % 2 ? OPEN_SPACING : 1);
  WwRect visible = ww_viewport_get_visible_area (&target->viewport, spacing).rect;

  ww_path_add_hatching (lines, area, (WwPoint){ cosf (angle), sinf (angle) },
                        spacing / ww_viewport_zoom (&target->viewport), visible);
  if (lines->ends->len > 0)
    target->klass->stroke (target, lines, BLACK,
                           ww_hatch_width (darkness) * spacing / WW_HATCH_SPACING);
}

static void
fill (WwPainter *painter, const WwPath *path, WwInk ink)
{
  WwPainter *target = get_target (painter);
  float darkness = ink.opacity * (1 - ww_color_get_lightness (ink.color));

  if (darkness >= SOLID) {
    target->klass->fill (target, path, BLACK);
    return;
  }
  if (ink.opacity > (is_white (ink) ? 0.5f : 0.9f))
    target->klass->fill (target, path, WHITE);
  if (!is_white (ink) && ink.opacity > 0)
    hatch (target, path, ink.color, darkness);
}

static void
stroke (WwPainter *painter, const WwPath *path, WwInk ink, float width)
{
  WwPainter *target = get_target (painter);

  if (is_white (ink)) {
    if (ink.opacity > 0.5f)
      target->klass->stroke (target, path, WHITE, width);
    return;
  }
  if (ink.opacity < 0.8f)
    width = ww_clamp (width * ink.opacity, THINNEST, WIDEST_FAINT);
  if (ink.opacity > 0)
    target->klass->stroke (target, path, BLACK, width);
}

static void
begin_clip (WwPainter *painter, const WwPath *path, gboolean outside)
{
  get_target (painter)->klass->begin_clip (get_target (painter), path, outside);
}

static void
end_clip (WwPainter *painter)
{
  get_target (painter)->klass->end_clip (get_target (painter));
}

static WwInk
to_halo (WwInk halo)
{
  return halo.opacity > 0 ? WHITE : halo;
}

static void
draw_text (WwPainter *painter, const WwLettering *lettering)
{
  WwLettering plain = *lettering;

  plain.ink = BLACK;
  plain.halo = to_halo (lettering->halo);
  get_target (painter)->klass->draw_text (get_target (painter), &plain);
}

static void
draw_numbers (WwPainter *painter, const WwNumber *numbers, int count, float size, WwInk ink,
              WwInk halo)
{
  get_target (painter)->klass->draw_numbers (get_target (painter), numbers, count, size, BLACK,
                                             to_halo (halo));
}

static gboolean
is_two_tone (const WwDrawing *drawing)
{
  for (guint i = 0; i < drawing->commands->len; i++) {
    const WwDrawCommand *command = &g_array_index (drawing->commands, WwDrawCommand, i);

    if (command->path != NULL && (command->ink.opacity != 1 || (command->ink.color != BLACK.color &&
                                                                command->ink.color != WHITE.color)))
      return FALSE;
  }
  return TRUE;
}

static void
draw_symbol (WwPainter *painter, const WwDrawing *drawing, WwPoint at, float size)
{
  if (is_two_tone (drawing))
    get_target (painter)->klass->draw_symbol (get_target (painter), drawing, at, size);
  else
    ww_drawing_paint (drawing, at, size, painter);
}

static void
draw_posed (WwPainter *painter, const WwDrawing *drawing, const WwPose *pose)
{
  if (is_two_tone (drawing))
    get_target (painter)->klass->draw_posed (get_target (painter), drawing, pose);
  else
    ww_drawing_paint_posed (drawing, pose, painter);
}

/* The user's own pictures stay as they are. */
static void
draw_artwork (WwPainter *painter, const WwArtwork *artwork, const WwPose *pose)
{
  get_target (painter)->klass->draw_artwork (get_target (painter), artwork, pose);
}

static void
two_tone_free (WwPainter *painter)
{
  g_free (painter);
}

WwPainter *
ww_two_tone_painter_new (WwPainter *target)
{
  g_return_val_if_fail (target != NULL, NULL);

  static const WwPainterClass methods = { .fill = fill,
                                          .stroke = stroke,
                                          .begin_clip = begin_clip,
                                          .end_clip = end_clip,
                                          .draw_text = draw_text,
                                          .draw_numbers = draw_numbers,
                                          .draw_symbol = draw_symbol,
                                          .draw_posed = draw_posed,
                                          .draw_artwork = draw_artwork,
                                          .free = two_tone_free };
  TwoTone *self = g_new (TwoTone, 1);

  *self =
      (TwoTone){ .painter = { .klass = &methods, .viewport = target->viewport }, .target = target };
  return &self->painter;
}

#include "render/labels/ww-flourish.h"

#define STEPS 48
#define SCROLL_LENGTH 1.9f
#define SCROLL_TURN 9.4f    /* radians */
#define SCROLL_SWELL 0.036f /* half of its greatest width */
#define SCROLL_EYE 0.06f

WwPoint
ww_stance_apply (WwStance stance, WwPoint p)
{
  float c = stance.size * cosf (stance.angle), s = stance.size * sinf (stance.angle),
        y = stance.side * p.y;

  return (WwPoint){ stance.at.x + c * p.x - s * y, stance.at.y + s * p.x + c * y };
}

/* All figures run the same way round, so that those which overlap leave no hole. */
static void
add_outline (WwPath *path, WwStance stance, const WwPoint *points, int count)
{
  for (int i = 0; i < count; i++)
    ww_path_add (path, ww_stance_apply (stance, points[stance.side > 0 ? i : count - 1 - i]));
  ww_path_end (path);
}

static void
add_eye (WwPath *path, WwStance stance, WwPoint centre)
{
  WwPoint ring[STEPS / 2];

  for (int i = 0; i < STEPS / 2; i++) {
    float angle = 2 * WW_TAU * (float) i / STEPS;

    ring[i] =
        (WwPoint){ centre.x + SCROLL_EYE * cosf (angle), centre.y + SCROLL_EYE * sinf (angle) };
  }
  add_outline (path, stance, ring, STEPS / 2);
}

/* Its curvature grows along it, as that of a fern's shoot does. */
void
ww_flourish_add_scroll (WwPath *path, WwStance stance)
{
  WwPoint outline[2 * STEPS], at = { 0, 0 };

  for (int i = 0; i < STEPS; i++) {
    float t = (float) i / (STEPS - 1), heading = SCROLL_TURN * powf (t, 3.2f) - 0.25f * t;
    float half = SCROLL_SWELL * (0.25f + 0.75f * ww_square (sinf (WW_TAU / 2 * t)));
    WwPoint way = { cosf (heading), sinf (heading) };

    outline[i] = (WwPoint){ at.x + half * way.y, at.y - half * way.x };
    outline[2 * STEPS - 1 - i] = (WwPoint){ at.x - half * way.y, at.y + half * way.x };
    if (i < STEPS - 1)
      at = (WwPoint){ at.x + way.x * SCROLL_LENGTH / STEPS, at.y + way.y * SCROLL_LENGTH / STEPS };
  }
  add_outline (path, stance, outline, 2 * STEPS);
  add_eye (path, stance, at);
}

void
ww_flourish_add_leaf (WwPath *path, WwStance stance, float width)
{
  WwPoint outline[STEPS];

  for (int i = 0; i < STEPS / 2; i++) {
    float t = 2 * (float) i / (STEPS - 2),
          half = width / 2 * powf (ww_max (sinf (WW_TAU / 2 * powf (t, 1.35f)), 0), 1.3f);

    outline[i] = (WwPoint){ t, -half };
    outline[STEPS - 1 - i] = (WwPoint){ t, half };
  }
  add_outline (path, stance, outline, STEPS);
}

void
ww_flourish_add_lily (WwPath *path, WwPoint at, float angle, float size)
{
  static const WwPoint band[] = {
    { 0.1f, -0.16f }, { 0.17f, -0.16f }, { 0.17f, 0.16f }, { 0.1f, 0.16f }
  };
  WwStance stance = { .at = at, .angle = angle, .size = size, .side = 1 };

  ww_flourish_add_leaf (path, stance, 0.27f);
  add_outline (path, stance, band, G_N_ELEMENTS (band));
  for (int side = -1; side <= 1; side += 2)
    ww_flourish_add_scroll (path, (WwStance){ .at = at,
                                              .angle = angle + 0.5f * (float) side,
                                              .size = 0.62f * size,
                                              .side = (float) side });
}

void
ww_flourish_add_lozenge (WwPath *path, WwPoint centre, float half_width, float half_height)
{
  WwPoint corners[] = {
    { -half_width, 0 }, { 0, -half_height }, { half_width, 0 }, { 0, half_height }
  };

  add_outline (path, (WwStance){ .at = centre, .size = 1, .side = 1 }, corners, 4);
}

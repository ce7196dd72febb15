/* Points and rectangles in map units: origin at the top left, y down. */
#pragma once

#include "base/ww-math.h"

typedef struct {
  float x, y;
} WwPoint;

/* Empty when a minimum is above its maximum. */
typedef struct {
  float x0, y0, x1, y1;
} WwRect;

#define WW_RECT_EMPTY ((WwRect){ G_MAXFLOAT, G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT })

static inline float
ww_point_distance (WwPoint a, WwPoint b)
{
  return ww_length (a.x - b.x, a.y - b.y);
}

static inline float
ww_point_distance_squared (WwPoint a, WwPoint b)
{
  return ww_square (a.x - b.x) + ww_square (a.y - b.y);
}

static inline WwPoint
ww_point_lerp (WwPoint a, WwPoint b, float t)
{
  return (WwPoint){ ww_lerp (a.x, b.x, t), ww_lerp (a.y, b.y, t) };
}

/* The vector of length 1 from @a towards @b, or of length 0 if they are the same. */
static inline WwPoint
ww_point_direction (WwPoint a, WwPoint b)
{
  float length = ww_max (ww_point_distance (a, b), 1e-12f);

  return (WwPoint){ (b.x - a.x) / length, (b.y - a.y) / length };
}

/* The vector from @a to @b. */
static inline WwPoint
ww_point_between (WwPoint a, WwPoint b)
{
  return (WwPoint){ b.x - a.x, b.y - a.y };
}

/* Where one gets by going from @p by @times the vector @way. */
static inline WwPoint
ww_point_step (WwPoint p, WwPoint way, float times)
{
  return (WwPoint){ p.x + times * way.x, p.y + times * way.y };
}

static inline float
ww_vector_dot (WwPoint a, WwPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive if @b points to the right of @a, on screen. */
static inline float
ww_vector_cross (WwPoint a, WwPoint b)
{
  return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise on screen. From a side of a clockwise polygon, it points inwards. */
static inline WwPoint
ww_vector_right (WwPoint way)
{
  return (WwPoint){ -way.y, way.x };
}

static inline WwPoint
ww_vector_scale (WwPoint way, float times)
{
  return (WwPoint){ times * way.x, times * way.y };
}

static inline WwPoint
ww_vector_normalize (WwPoint way)
{
  return ww_point_direction ((WwPoint){ 0, 0 }, way);
}

/* Clockwise on screen. */
static inline WwPoint
ww_vector_turn (WwPoint way, float radians)
{
  return ww_point_step (ww_vector_scale (way, ww_cos (radians)), ww_vector_right (way),
                        ww_sin (radians));
}

/* Whether the segments from @a to @b and from @c to @d meet, and are not parallel. @share is how
 * far along the first they do. */
static inline gboolean
ww_segments_cross (WwPoint a, WwPoint b, WwPoint c, WwPoint d, float *share)
{
  WwPoint first = ww_point_between (a, b), second = ww_point_between (c, d),
          gap = ww_point_between (a, c);
  float turn = ww_vector_cross (first, second);

  if (turn == 0)
    return FALSE;

  float along_second = ww_vector_cross (gap, first) / turn;

  *share = ww_vector_cross (gap, second) / turn;
  return *share >= 0 && *share <= 1 && along_second >= -1e-5f && along_second <= 1 + 1e-5f;
}

/* How far from @a to @b, 0 to 1, their segment comes closest to @p. */
static inline float
ww_segment_nearest (WwPoint a, WwPoint b, WwPoint p)
{
  float along = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y);

  return ww_saturate (along / ww_max (ww_point_distance_squared (a, b), 1e-12f));
}

static inline float
ww_segment_distance (WwPoint a, WwPoint b, WwPoint p)
{
  return ww_point_distance (ww_point_lerp (a, b, ww_segment_nearest (a, b, p)), p);
}

static inline WwRect
ww_rect_union (WwRect a, WwRect b)
{
  return (WwRect){ ww_min (a.x0, b.x0), ww_min (a.y0, b.y0), ww_max (a.x1, b.x1),
                   ww_max (a.y1, b.y1) };
}

static inline WwRect
ww_rect_include (WwRect rect, WwPoint p)
{
  return ww_rect_union (rect, (WwRect){ p.x, p.y, p.x, p.y });
}

static inline WwRect
ww_rect_grow (WwRect rect, float margin)
{
  return (WwRect){ rect.x0 - margin, rect.y0 - margin, rect.x1 + margin, rect.y1 + margin };
}

static inline WwRect
ww_rect_around (WwPoint centre, float radius)
{
  return ww_rect_grow (ww_rect_include (WW_RECT_EMPTY, centre), radius);
}

static inline gboolean
ww_rect_overlaps (WwRect a, WwRect b)
{
  return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline gboolean
ww_rect_encloses (WwRect outer, WwRect inner)
{
  return inner.x0 >= outer.x0 && inner.x1 <= outer.x1 && inner.y0 >= outer.y0 &&
         inner.y1 <= outer.y1;
}

static inline WwRect
ww_rect_intersect (WwRect a, WwRect b)
{
  return (WwRect){ ww_max (a.x0, b.x0), ww_max (a.y0, b.y0), ww_min (a.x1, b.x1),
                   ww_min (a.y1, b.y1) };
}

static inline WwPoint
ww_rect_centre (WwRect rect)
{
  return (WwPoint){ (rect.x0 + rect.x1) / 2, (rect.y0 + rect.y1) / 2 };
}

static inline gboolean
ww_rect_is_empty (WwRect rect)
{
  return rect.x0 > rect.x1 || rect.y0 > rect.y1;
}

static inline gboolean
ww_rect_contains (WwRect rect, WwPoint p)
{
  return p.x >= rect.x0 && p.x <= rect.x1 && p.y >= rect.y0 && p.y <= rect.y1;
}

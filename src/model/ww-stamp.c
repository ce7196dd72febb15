#include "model/ww-stamp.h"

#include "model/ww-entity-fields.h"

#define SMALLEST 0.01
#define LARGEST 200000

static const WwField fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwStamp, symbol, TEXT) },
  { WW_PUBLIC_FIELD (WwStamp, x, REAL), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, y, REAL), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, size, REAL), .label = N_ ("Size"), .initial = 40, .min = SMALLEST,
    .max = LARGEST, .step = 1 },
  { WW_PUBLIC_FIELD (WwStamp, angle, REAL), .label = N_ ("Angle"), .min = -180, .max = 180,
    .step = 5, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, mirrored, BOOL), .label = N_ ("Mirrored"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, tint, COLOR), .label = N_ ("Tint"), .initial = WW_COLOR_AUTO,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwStamp, order, INT), .min = -WW_MAX_ID, .max = WW_MAX_ID, .sparse = TRUE },
  { WW_FIELD (WwStamp, known, BOOL), .label = N_ ("Known to Players"), .initial = TRUE,
    .sparse = TRUE },
  { WW_FIELD (WwStamp, object, ID), .sparse = TRUE },
  { WW_FIELD (WwStamp, layer, ID), .sparse = TRUE },
  { WW_FIELD (WwStamp, properties, TEXT), .prose = TRUE, .sparse = TRUE },
};

const WwSchema ww_stamp_schema = WW_SCHEMA (WwStamp, fields);

double
ww_stamp_limit_size (double size)
{
  return ww_round_to (CLAMP (size, SMALLEST, LARGEST), 100);
}

WwPoint
ww_stamp_to_map (const WwStamp *stamp, WwPoint spot)
{
  float radians = (float) (stamp->angle * G_PI / 180);
  double cosine = stamp->size * ww_cos (radians), sine = stamp->size * ww_sin (radians);

  return (WwPoint){ (float) (stamp->x + spot.x * cosine - spot.y * sine),
                    (float) (stamp->y + spot.x * sine + spot.y * cosine) };
}

void
ww_stamp_get_corners (const WwStamp *stamp, WwPoint corners[4])
{
  static const WwPoint square[] = {
    { -0.5f, -0.5f }, { 0.5f, -0.5f }, { 0.5f, 0.5f }, { -0.5f, 0.5f }
  };

  for (int i = 0; i < 4; i++)
    corners[i] = ww_stamp_to_map (stamp, square[i]);
}

WwRect
ww_stamp_get_bounds (const WwStamp *stamp)
{
  WwPoint corner = ww_stamp_to_map (stamp, (WwPoint){ 0.5f, 0.5f });

  return ww_rect_around (ww_stamp_get_point (stamp),
                         (float) MAX (fabs (corner.x - stamp->x), fabs (corner.y - stamp->y)));
}

int
ww_stamp_compare (const WwStamp *a, const WwStamp *b)
{
  double foot = a->y + a->size / 2, other_foot = b->y + b->size / 2;

  if (a->order != b->order)
    return WW_COMPARE (a->order, b->order);
  return foot != other_foot ? WW_COMPARE (foot, other_foot)
                            : WW_COMPARE (a->entity.id, b->entity.id);
}

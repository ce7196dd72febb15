#include "generate/land/ww-plates.h"

#define CANDIDATES 5       /* for each centre; more makes the plates more alike in size */
#define MARGIN_WIDTH 620.f /* km over which one plate's buoyancy gives way to the next */
#define BELT_WIDTH 330.f   /* km of folded or torn crust along a boundary */

static WwPoint
place_centre (const WwPlates *plates, WwRandom *random, WwPoint size)
{
  WwPoint best = { 0, 0 };
  float most_room = -1;

  for (int i = 0; i < CANDIDATES; i++) {
    float x = ww_random_range (random, 0.02f, 0.98f) * size.x;
    float y = ww_random_range (random, 0.02f, 0.98f) * size.y;
    float room = 2.5f * ww_min (ww_min (x, size.x - x), ww_min (y, size.y - y)) + 200;

    for (int k = 0; k < plates->count; k++)
      room = ww_min (room, ww_point_distance ((WwPoint){ x, y }, plates->plates[k].centre));
    if (room > most_room) {
      most_room = room;
      best = (WwPoint){ x, y };
    }
  }
  return best;
}

void
ww_plates_init (WwPlates *plates, WwRandom *random, int count, float continental_share,
                WwPoint size)
{
  /* The continents are shared out among the plates, instead of being rolled for each, so that their
   * number is steady. */
  float due = 0.999f;

  for (plates->count = 0; plates->count < count; plates->count++) {
    WwPlate *plate = &plates->plates[plates->count];
    float heading = ww_random_range (random, 0, WW_TAU);
    float speed = ww_random_range (random, 0.55f, 1);

    plate->centre = place_centre (plates, random, size);
    plate->drift = (WwPoint){ speed * ww_cos (heading), speed * ww_sin (heading) };
    plate->buoyancy = -ww_random_range (random, 0.6f, 1);

    if (ww_length (2 * plate->centre.x / size.x - 1, 2 * plate->centre.y / size.y - 1) < 0.92f) {
      due += continental_share;
      if (due >= 1) {
        due -= 1;
        plate->buoyancy = -plate->buoyancy;
      }
    }
  }
}

/* Every plate that is almost the nearest has a say, which keeps triple junctions smooth. */
WwCrust
ww_plates_crust (const WwPlates *plates, WwPoint p)
{
  float distance[WW_MAX_PLATES], belt[WW_MAX_PLATES];
  const WwPlate *near[WW_MAX_PLATES];
  float nearest = G_MAXFLOAT, margins = 0, belts = 0;
  WwCrust crust = { 0 };
  int n_near = 0;

  for (int i = 0; i < plates->count; i++) {
    distance[i] = ww_point_distance (p, plates->plates[i].centre);
    nearest = ww_min (nearest, distance[i]);
  }
  for (int i = 0; i < plates->count; i++) {
    float margin = ww_square (ww_max (1 - (distance[i] - nearest) / MARGIN_WIDTH, 0));

    crust.base += margin * plates->plates[i].buoyancy;
    margins += margin;
    if (distance[i] - nearest < BELT_WIDTH) {
      belt[n_near] = ww_square (1 - (distance[i] - nearest) / BELT_WIDTH);
      belts += belt[n_near];
      near[n_near++] = &plates->plates[i];
    }
  }
  crust.base /= margins;

  for (int i = 0; i < n_near; i++) {
    for (int k = 0; k < i; k++) {
      WwPoint across = ww_point_direction (near[i]->centre, near[k]->centre);
      WwPoint motion = ww_point_between (near[k]->drift, near[i]->drift);
      float closing = ww_vector_dot (motion, across);
      float share = 4 * belt[i] * belt[k] / (belts * belts);

      crust.uplift += share * ww_smoothstep (0, 0.9f, closing);
      crust.rift += share * ww_smoothstep (0, -1.1f, closing);
      crust.shear += share * ww_saturate (fabsf (ww_vector_cross (motion, across)));
      crust.seam += share;
    }
  }
  return crust;
}

/* The ragged outlines of a cave. */
#include "generate/dungeon/ww-dungeon-private.h"

#include "base/ww-noise.h"

#define STEP 0.3f /* cells between the points of an outline */

GArray *
ww_cave_trace_chamber (WwDungeon *dungeon, WwRect box)
{
  WwPoint middle = ww_rect_centre (box), half = { (box.x1 - box.x0) / 2, (box.y1 - box.y0) / 2 };
  int count = (int) (3.5f * (half.x + half.y) / (STEP * dungeon->side));
  guint32 seed = ww_random_next (&dungeon->random);
  GArray *ring = ww_points_new ();

  for (int i = 0; i < count; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / (float) count);
    /* Between an ellipse and the box. */
    float fullness = ww_lerp (1, 1 / ww_max (fabsf (way.x), fabsf (way.y)), 0.42f);
    float lobes = 0.9f + 0.3f * ww_noise_fbm (seed, 1.15f * way.x, 1.15f * way.y, 3, 0.5f) +
                  0.035f * ww_random_range (&dungeon->random, -1, 1);
    WwPoint offset = { half.x * way.x * fullness * lobes, half.y * way.y * fullness * lobes };
    float margin = 0.2f * dungeon->side;
    float excess =
        ww_max (fabsf (offset.x) / (half.x + margin), fabsf (offset.y) / (half.y + margin));

    ww_points_add (ring, ww_point_step (middle, offset, 1 / ww_max (excess, 1)));
  }
  return ring;
}

GArray *
ww_cave_trace_passage (WwDungeon *dungeon, const GArray *line)
{
  g_autoptr (GArray) middle = ww_line_resample (WW_POINTS (line), STEP * dungeon->side);
  WwPoint *points = (WwPoint *) middle->data;
  guint32 seed = ww_random_next (&dungeon->random);
  guint count = middle->len;

  for (int round = 0; round < 3; round++)
    for (guint i = 1; i + 1 < count; i++)
      points[i] =
          ww_point_lerp (points[i], ww_point_lerp (points[i - 1], points[i + 1], 0.5f), 0.6f);

  GArray *ring = ww_line_widen (WW_POINTS (middle), dungeon->side);

  for (guint i = 0; i < ring->len; i++) {
    guint along = i < count ? i : 2 * count - 1 - i;
    float sway = (i < count ? 0.16f : -0.16f) * ww_noise (seed, 0.13f * (float) along, 9);
    float half = 0.43f + sway + 0.13f * ww_noise (seed, 0.3f * (float) along, (float) (i < count)) +
                 0.045f * ww_random_range (&dungeon->random, -1, 1);

    g_array_index (ring, WwPoint, i) =
        ww_point_step (points[along], ww_point_direction (points[along], ww_points_at (ring, i)),
                       half * dungeon->side);
  }
  return ring;
}

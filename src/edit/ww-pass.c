#include "edit/ww-pass.h"

#include "base/ww-noise.h"
#include "generate/land/ww-landmarks.h"
#include "simulate/ww-coarse-terrain.h"

#define SADDLE 0.35f       /* of the way up from the higher foot to the crest */
#define PASS_SLOPE 0.0005f /* elevation a km, at least, by which the way down falls */
#define WIDEST_PASS 45.f   /* km from the middle to the top of either side */
#define DRY_STRETCH 0.4f   /* of the way down, along which no river rises */
#define N_DIRECTIONS 12

typedef struct {
  const WwTerrain *terrain;
  WwPoint top, way;
  float reaches[2]; /* backwards and forwards */
} Crossing;

static float
ground_at (const Crossing *crossing, float along)
{
  WwPoint p = { crossing->top.x + along * crossing->way.x,
                crossing->top.y + along * crossing->way.y };

  return crossing->terrain->cells.elevation[ww_mesh_find_cell (crossing->terrain->mesh, p)];
}

/* The lowest ground on one @side, which is 1 or -1, counting what is further off as higher. The
 * search goes half as far again as the stroke, which often ends among the foothills. */
static float
find_foot (const Crossing *crossing, float side, float *distance)
{
  const WwMesh *mesh = crossing->terrain->mesh;
  float least = G_MAXFLOAT, foot = 0;

  for (int i = 1; i <= 30; i++) {
    float along = crossing->reaches[side > 0] * (float) i / 20,
          ground = ground_at (crossing, side * along);

    if (ground + PASS_SLOPE * along * ww_reference_km (mesh) < least) {
      least = ground + PASS_SLOPE * along * ww_reference_km (mesh);
      foot = ground;
      *distance = along;
    }
  }
  return foot;
}

/* For a click, the way on which the ground falls soonest on both sides. */
static WwPoint
find_shortest_way (Crossing crossing)
{
  WwPoint best = { 1, 0 };
  float least = G_MAXFLOAT;

  for (int i = 0; i < N_DIRECTIONS; i++) {
    float angle = WW_TAU / 2 * (float) i / N_DIRECTIONS, sum = 0;

    crossing.way = (WwPoint){ ww_cos (angle), ww_sin (angle) };
    for (int step = -8; step <= 8; step++)
      sum += ground_at (&crossing, crossing.reaches[0] * (float) step / 8);
    if (sum < least) {
      least = sum;
      best = crossing.way;
    }
  }
  return best;
}

static Crossing
find_crossing (const WwTerrain *terrain, const WwPoint *points, int count, float radius)
{
  const WwMesh *mesh = terrain->mesh;
  float length = ww_point_distance (points[0], points[count - 1]);
  Crossing crossing = { .terrain = terrain,
                        .top = points[0],
                        .way = ww_point_direction (points[0], points[count - 1]),
                        .reaches = { radius, radius } };
  float from = 0, to = length, highest = 0;

  if (length < 3 * mesh->spacing) {
    crossing.way = find_shortest_way (crossing);
    length = 0;
    from = -radius / 2;
    to = radius / 2;
  }
  for (int i = 0; i <= 200; i++)
    if (ground_at (&crossing, ww_lerp (from, to, (float) i / 200)) > ground_at (&crossing, highest))
      highest = ww_lerp (from, to, (float) i / 200);
  crossing.top =
      (WwPoint){ points[0].x + highest * crossing.way.x, points[0].y + highest * crossing.way.y };
  crossing.reaches[0] += highest;
  crossing.reaches[1] += length - highest;
  return crossing;
}

/* The floor falls away from the saddle on both sides, so that no river can cross it. */
void
ww_cut_pass (WwMap *map, const WwPoint *points, int count, float radius)
{
  g_return_if_fail (map != NULL && count > 0);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  Crossing crossing = find_crossing (terrain, points, count, radius);
  float lengths[2] = { radius, radius }, sea_level = (float) map->thresholds->sea_level;
  float feet[] = { ww_max (find_foot (&crossing, -1, &lengths[0]), sea_level),
                   ww_max (find_foot (&crossing, 1, &lengths[1]), sea_level) };
  float crest = ground_at (&crossing, 0),
        saddle = ww_lerp (ww_max (feet[0], feet[1]), crest, SADDLE);
  float width =
      ww_min (0.6f * radius, ww_max (WIDEST_PASS / ww_reference_km (mesh), 2 * mesh->spacing));
  int top = ww_mesh_find_cell (mesh, crossing.top);
  guint32 seed = ww_map_noise_seed (map, "brush");
  g_autoptr (GArray) cells = ww_mesh_find_cells (
      mesh, ww_rect_around (crossing.top, ww_max (lengths[0], lengths[1]) + width));

  if (!ww_terrain_is_land (terrain, top) || saddle >= crest)
    return;
  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);
    float dx = mesh->sites[cell].x - crossing.top.x, dy = mesh->sites[cell].y - crossing.top.y;
    float along = dx * crossing.way.x + dy * crossing.way.y,
          down = fabsf (along) / lengths[along > 0];
    float bend = 0.5f * width * ww_saturate (3 * down) *
                 ww_noise (seed, along / (2.5f * width), (float) top);
    float aside =
        ww_max (fabsf (dy * crossing.way.x - dx * crossing.way.y - bend) - 0.6f * mesh->spacing,
                0) /
        width;
    float floor = ww_lerp (saddle, feet[along > 0], down), ground = terrain->cells.elevation[cell];

    if (down >= 1 || aside >= 1 || ground <= floor || !ww_terrain_is_land (terrain, cell))
      continue;
    ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell,
                     ww_lerp (floor, ground, ww_smoothstep (0, 1, aside)));
    if (down < DRY_STRETCH && !ww_terrain_has_drawn_river (terrain, cell))
      ww_map_set_cell (map, WW_COLUMN_RIVER_SIZE, cell, WW_DRY);
    if (aside == 0) {
      ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_VALLEY);
      ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_LANDFORM_VALLEY);
    }
  }
  ww_add_pass (map, top);
}

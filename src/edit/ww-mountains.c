#include "edit/ww-mountains.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "edit/ww-lowland.h"
#include "edit/ww-upland.h"
#include "generate/land/ww-landmarks.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

/* Lengths are in radii of the brush, and heights are shares of the range above the sea. */
#define NODE_SPACING 0.3f
#define WANDER 0.5f
#define CLOSE_FOOTHILLS 1.5f /* on an imported map, whose shores and rivers are facts */
#define PEAKS 1.9f           /* from the line to where there are only hills */
#define HILL_UPLIFT 0.2f
#define APRON 2.1f /* widths of a ridge, over which its foothills fall away */
#define APRON_UPLIFT 0.36f
#define BRANCHING 0.2f /* the share of spurs that are ranges in their own right */
#define TAPER 1.7f
#define SPUR_SPACING 2 /* nodes */
#define FOOT 0.36f     /* the height that a range stands on, at most */
#define TREELESS 0.6f  /* the height from which a cell is painted as mountain */
#define FULL_SIZE 80.f /* km; a narrower range is lower */
#define HILLOCKS 0.08f /* elevation */
#define MOST_NODES 4000
#define GRAIN 18.f /* km; relief that is finer than this is softened */
#define MOST_PASSES 4

#define SADDLE 0.35f       /* of the way up from the higher foot to the crest */
#define PASS_SLOPE 0.0005f /* elevation a km, at least, by which the way down falls */
#define WIDEST_PASS 45.f   /* km from the middle to the top of either side */
#define DRY_STRETCH 0.4f   /* of the way down, along which no river rises */
#define N_DIRECTIONS 12

typedef struct {
  WwPoint at;
  float height, width;
} Node;

typedef struct {
  Node from, to;
  WwRect bounds;
} Ridge;

typedef struct {
  const WwFootprint *footprint;
  float radius, reach;
  GArray *ridges;
} Range;

static float
sample_noise (const Range *range, int which, WwPoint p, float wavelength)
{
  return ww_noise (range->footprint->seed + 16 * which, p.x / (wavelength * range->radius),
                   p.y / (wavelength * range->radius));
}

static void
add_ridge (const Range *range, Node from, Node to)
{
  Ridge ridge = { from, to,
                  ww_rect_union (ww_rect_around (from.at, APRON * from.width),
                                 ww_rect_around (to.at, APRON * to.width)) };

  g_array_append_val (range->ridges, ridge);
}

/* A spur leaves the crest at about a right angle, and bends once on its way down. */
static void
add_spur (const Range *range, Node root, WwPoint way, guint32 key)
{
  gboolean branches = ww_hash_unit (key, 5) < BRANCHING;
  float length = root.width * ((branches ? 0.7f : 0.25f) + 0.5f * ww_hash_unit (key, 0));

  root.height *= branches ? 0.9f : 0.78f;
  root.width *= branches ? 0.8f : 0.55f;
  for (guint32 part = 1; part <= 2; part++) {
    float turn = 1.3f * (ww_hash_unit (key, part) - 0.5f);
    Node end = root;

    way = ww_point_direction ((WwPoint){ 0, 0 },
                              (WwPoint){ way.x - turn * way.y, way.y + turn * way.x });
    end.at = (WwPoint){ root.at.x + length * way.x, root.at.y + length * way.y };
    end.height *= (branches ? 0.66f : 0.55f) + 0.25f * ww_hash_unit (key, 2 + part);
    end.width *= 0.8f;
    add_ridge (range, root, end);
    root = end;
  }
}

/* The noise is fixed to the map, so that a range does not writhe while it is drawn. */
static Node
place_node (const Range *range, WwPoint p, float from_end)
{
  float taper = 0.42f + 0.58f * ww_smoothstep (0, TAPER, from_end);
  Node node = { .at = p,
                .height = taper * (0.88f + 0.15f * sample_noise (range, 1, p, 1.7f) +
                                   0.16f * sample_noise (range, 2, p, 4.1f)),
                .width = sqrtf (taper) * range->radius *
                         (1.35f + 0.55f * sample_noise (range, 3, p, 4.4f)) };

  ww_noise_warp (range->footprint->seed + 64, 3.6f * range->radius,
                 WANDER * range->radius * (1 + 0.5f * range->footprint->roughness), 2, &node.at.x,
                 &node.at.y);
  return node;
}

static void
lay_ridges (const Range *range, const WwPoint *points, int count)
{
  float length = 0;

  for (int i = 1; i < count; i++)
    length += ww_point_distance (points[i - 1], points[i]);

  float step = ww_max (NODE_SPACING * range->radius, length / MOST_NODES);
  g_autoptr (GArray) line = ww_line_resample (points, count, step);
  /* A short stroke is one massif, at its full height. */
  float least_from_end = ww_max (TAPER - length / range->radius / 2, 0);
  Node last = { 0 };

  for (guint i = 0; i < line->len; i++) {
    Node node =
        place_node (range, g_array_index (line, WwPoint, i),
                    least_from_end + (float) MIN (i, line->len - 1 - i) * step / range->radius);
    WwPoint way = i > 0 ? ww_point_direction (last.at, node.at) : (WwPoint){ 1, 0 };
    guint32 key = ww_hash (range->footprint->seed, i);

    add_ridge (range, i > 0 ? last : node, node);
    if (i % SPUR_SPACING == 0 || line->len < 4)
      add_spur (range, node, (WwPoint){ way.y, -way.x }, key);
    if (i % SPUR_SPACING == 1 || line->len < 4)
      add_spur (range, node, (WwPoint){ -way.y, way.x }, ~key);
    last = node;
  }
}

/* From 0 to about 1. */
static float
measure_uplift (const Range *range, int cell)
{
  const WwFootprint *footprint = range->footprint;
  WwPoint p = footprint->mesh->sites[cell];
  float uplift = 0;

  if (footprint->depth != NULL)
    return ww_saturate (footprint->depth[cell] / range->radius) *
           (0.5f + 0.5f * ww_noise_ridged (footprint->seed + 96, p.x / (2.6f * range->radius),
                                           p.y / (2.6f * range->radius), 2));

  float apron = APRON_UPLIFT * (1 + 1.1f * sample_noise (range, 7, p, 2.3f));

  for (guint i = 0; i < range->ridges->len; i++) {
    const Ridge *ridge = &g_array_index (range->ridges, Ridge, i);

    if (!ww_rect_contains (ridge->bounds, p))
      continue;

    float t = ww_segment_nearest (ridge->from.at, ridge->to.at, p);
    float away = ww_point_distance (ww_point_lerp (ridge->from.at, ridge->to.at, t), p) /
                 ww_lerp (ridge->from.width, ridge->to.width, t);

    uplift = ww_max (uplift, ww_max (1 - away, apron * (1 - away / APRON)) *
                                 ww_lerp (ridge->from.height, ridge->to.height, t));
  }
  uplift =
      ww_lerp (uplift, ww_min (uplift, HILL_UPLIFT),
               ww_smoothstep (0.55f * PEAKS, PEAKS, footprint->distance[cell] / range->radius));
  return uplift * ww_smoothstep (range->reach, 0.65f * range->reach, footprint->distance[cell]);
}

/* The share of the range above the sea that @cell rises to from @foot. */
static float
measure_height (const Range *range, int cell, float uplift, float foot)
{
  float km = ww_reference_km (range->footprint->mesh);
  float top = ww_lerp (0.88f, 0.98f, ww_saturate (range->radius * km / FULL_SIZE));
  /* Valleys bite deep into the flanks, but only notch the crest. */
  float bite = ww_lerp (0.5f, 0.2f, ww_saturate (uplift));

  return foot + (top - foot) * ww_pow (uplift, 0.68f) * ww_smoothstep (-0.03f, 0.26f, uplift) *
                    (1 + bite * (ww_upland_get_massifs (range->footprint, cell) - 0.5f));
}

/* The generator cuts its valleys on large cells. Weathering on small ones leaves a finer grain. */
static void
coarsen (WwMap *map, const guint8 *raised)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float treeline = ww_lerp ((float) map->thresholds->sea_level, 1, TREELESS);
  g_autofree int *within = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    within[cell] =
        raised[cell] && ww_map_get_terrain (map)->cells.elevation[cell] > treeline ? 0 : WW_NONE;
  ww_mesh_smooth (mesh, ww_map_edit_column (map, WW_COLUMN_ELEVATION), within,
                  MIN ((int) (GRAIN / (mesh->spacing * ww_reference_km (mesh))), MOST_PASSES));
}

void
ww_raise_range (WwMap *map, const WwFootprint *footprint, const WwPoint *points, int count)
{
  g_return_if_fail (map != NULL && footprint != NULL);

  const WwMesh *mesh = footprint->mesh;
  g_autoptr (GArray) ridges = g_array_new (FALSE, FALSE, sizeof (Ridge));
  Range range = { .footprint = footprint,
                  .radius = footprint->radius,
                  .reach =
                      footprint->radius *
                      (map->info->origin == WW_ORIGIN_IMPORTED ? CLOSE_FOOTHILLS : WW_FOOTHILLS),
                  .ridges = ridges };
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);
  guint8 *painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM);
  g_autofree guint8 *raised = g_new0 (guint8, mesh->n_cells);
  float sea_level = (float) map->thresholds->sea_level, km = ww_reference_km (mesh);

  if (footprint->depth == NULL)
    lay_ridges (&range, points, count);
  if (map->info->origin != WW_ORIGIN_IMPORTED)
    ww_raise_upland (map, footprint, range.reach, raised);
  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    gboolean on_line =
        footprint->distance[cell] <= ww_min (0.8f * mesh->spacing, footprint->radius);
    float uplift = on_line || footprint->distance[cell] < range.reach
                       ? ww_max (measure_uplift (&range, cell), on_line ? 0.25f : 0)
                       : 0;
    float foot = ww_clamp ((elevation[cell] - sea_level) / (1 - sea_level), -0.08f, FOOT);
    float target =
        ww_min (ww_lerp (sea_level, 1, measure_height (&range, cell, uplift, foot)), 0.999f);

    if (uplift > 0 && target > ww_max (elevation[cell], sea_level)) {
      raised[cell] = TRUE;
      elevation[cell] = target;
      painted[cell] = WW_UNPAINTED;
      if (ww_landform_is_water (landform[cell]))
        landform[cell] = WW_LANDFORM_HILLS;
    } else if (ww_landform_is_sea (landform[cell]) && painted[cell] == WW_UNPAINTED) {
      elevation[cell] = ww_shelf_get_elevation (
          footprint->seed, (WwPoint){ mesh->sites[cell].x * km, mesh->sites[cell].y * km },
          ww_max (footprint->distance[cell] - 0.6f * footprint->radius, 0) * km, sea_level,
          elevation[cell]);
    }
  }
  ww_fill_dammed_valleys (map, raised, footprint->seed, HILLOCKS);
  ww_weather_land (map, raised, 0.2f);
  if (map->info->origin != WW_ORIGIN_IMPORTED)
    coarsen (map, raised);
  ww_fill_dammed_valleys (map, raised, footprint->seed, 0);
  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (raised[cell] &&
        (elevation[cell] > ww_lerp (sea_level, 1, TREELESS) ||
         (footprint->depth == NULL && footprint->distance[cell] <= 0.8f * mesh->spacing)))
      landform[cell] = painted[cell] = WW_LANDFORM_MOUNTAIN;
  }
}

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

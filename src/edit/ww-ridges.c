#include "edit/ww-ridges.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "geometry/ww-polygon.h"
#include "simulate/ww-coarse-terrain.h"

/* Lengths are in radii of the brush. With the usual brush, the chain has the width, strength and
 * ruffle of a generated one. */
#define USUAL_RADIUS 90.f /* km */
#define NODE_SPACING 0.5f
#define MOST_NODES 2000
#define NARROWEST 1.3f /* from the crest to the foot */
#define WIDEST 2.3f
#define UPLAND 0.3f /* the uplift of the country that it stands on, in places */
#define UPLAND_WIDTH 4.2f
#define WANDER 0.75f
#define WANDER_WAVELENGTH 3.7f
#define TAPER 1.2f
#define END_STRENGTH 0.67f
#define CLOSE_FOOTHILLS 1.5f /* on an imported map, whose shores and rivers are facts */
#define LONGEST_TRAIL 4.8f
#define TRAIL_BY_LENGTH 0.55f /* of the stroke, at most */
#define TRAIL_NODES 6
#define BRANCH_SPACING 5 /* nodes */
#define BRANCHING 0.7f   /* the share of those places that have a branch */

typedef struct {
  WwPoint at;
  float strength, width;
} Node;

typedef struct {
  Node from, to;
  WwRect bounds;
  gboolean is_at_sea;
} Ridge;

struct WwRidges {
  const WwTerrain *terrain;
  const WwFootprint *footprint;
  float reach;
  float girth; /* the radius, but more for a small brush, as no range is a mere wall */
  GArray *ridges;
};

static float
sample_noise (const WwRidges *self, int which, WwPoint p, float wavelength)
{
  float size = wavelength * self->girth;

  return ww_noise (self->footprint->seed + 16 * which, p.x / size, p.y / size);
}

static void
add_ridge (const WwRidges *self, Node from, Node to, gboolean is_at_sea)
{
  Ridge ridge = { .from = from,
                  .to = to,
                  .bounds = ww_rect_union (ww_rect_around (from.at, from.width),
                                           ww_rect_around (to.at, to.width)),
                  .is_at_sea = is_at_sea };

  g_array_append_val (self->ridges, ridge);
}

static WwPoint
turn (WwPoint way, float angle)
{
  float cosine = ww_cos (angle), sine = ww_sin (angle);

  return (WwPoint){ cosine * way.x - sine * way.y, sine * way.x + cosine * way.y };
}

/* A lesser ridge bends as it goes, and dips and rises again, so that it ends in outliers. */
static void
add_trail (const WwRidges *self, Node root, WwPoint way, float length, guint32 key)
{
  float step = length * (0.7f + 0.3f * ww_hash_unit (key, 0)) / TRAIL_NODES;
  float curve = 0.4f * (ww_hash_unit (key, 1) - 0.5f);
  Node last = root;

  last.strength = ww_min (root.strength, END_STRENGTH);
  for (guint32 i = 1; i <= TRAIL_NODES; i++) {
    float gone = (float) i / TRAIL_NODES;

    way = turn (way, curve + 0.5f * (ww_hash_unit (key, 2 * i) - 0.5f));

    Node node = { .at = { last.at.x + step * way.x, last.at.y + step * way.y },
                  .strength =
                      ww_lerp (0.6f, 0.5f, gone) + 0.4f * (ww_hash_unit (key, 2 * i + 1) - 0.5f),
                  .width = (0.75f + 0.6f * ww_hash_unit (key, 30 + i)) * self->girth };

    add_ridge (self, last, node, FALSE);
    last = node;
  }
}

/* A branch leaves the chain at a slant, on either side and either way along it. */
static void
add_branch (const WwRidges *self, Node root, WwPoint way, float length, guint32 key)
{
  float angle = 0.6f + 0.5f * ww_hash_unit (key, 20);

  if (ww_hash_unit (key, 21) < 0.5f)
    angle = WW_TAU / 2 - angle;
  if (ww_hash_unit (key, 22) < BRANCHING)
    add_trail (self, root, turn (way, ww_hash_unit (key, 23) < 0.5f ? angle : -angle), length, key);
}

/* The noise is fixed to the map, so that a range does not writhe while it is drawn. */
static Node
place_node (const WwRidges *self, WwPoint p, float from_end)
{
  float taper = ww_lerp (END_STRENGTH, 1, ww_smoothstep (0, TAPER, from_end));
  float swell = ww_lerp (NARROWEST, WIDEST,
                         ww_square (ww_smoothstep (-0.8f, 0.7f, sample_noise (self, 2, p, 5.5f))));

  return (Node){ .at = p,
                 .strength = taper * (0.97f + 0.15f * sample_noise (self, 1, p, 2.6f)),
                 .width = taper * self->girth * swell };
}

static void
lay_chain (const WwRidges *self, const WwPoint *points, int count, gboolean trails)
{
  float radius = self->footprint->radius, length = ww_line_length (points, count);
  float step = ww_max (NODE_SPACING * radius, length / MOST_NODES);
  float trail = ww_min (LONGEST_TRAIL * radius, TRAIL_BY_LENGTH * length);
  /* A short stroke is one massif, at its full height. */
  float least_from_end = ww_max (TAPER - length / radius / 2, 0);
  g_autoptr (GArray) line = ww_line_resample (points, count, step);
  const WwPoint *at = (const WwPoint *) line->data;
  guint32 seed = ww_hash (self->footprint->seed, ww_mesh_find_cell (self->terrain->mesh, at[0]));
  int end = (int) line->len - 1;
  Node last = { 0 };

  for (int i = 0; i <= end; i++) {
    Node node = place_node (self, at[i], least_from_end + (float) MIN (i, end - i) * step / radius);
    WwPoint way = ww_point_direction (at[MAX (i - 2, 0)], at[MIN (i + 2, end)]);

    add_ridge (self, i > 0 ? last : node, node,
               ww_terrain_is_sea (self->terrain, ww_mesh_find_cell (self->terrain->mesh, at[i])));
    last = node;
    if (!trails || trail < radius / 2)
      continue;
    if (i == 0)
      add_trail (self, node, (WwPoint){ -way.x, -way.y }, trail, seed);
    else if (i == end)
      add_trail (self, node, way, trail, ~seed);
    else if (i % BRANCH_SPACING == BRANCH_SPACING / 2)
      add_branch (self, node, way, trail, ww_hash (seed, i));
  }
}

WwRidges *
ww_ridges_new (const WwMap *map, const WwFootprint *footprint, const WwPoint *points, int count)
{
  g_return_val_if_fail (map != NULL && footprint != NULL, NULL);

  WwRidges *self = g_new (WwRidges, 1);
  gboolean is_imported = map->info->origin == WW_ORIGIN_IMPORTED;
  float km = footprint->radius * ww_reference_km (footprint->mesh);

  *self =
      (WwRidges){ .terrain = ww_map_get_terrain (map),
                  .footprint = footprint,
                  .reach = is_imported ? CLOSE_FOOTHILLS * footprint->radius
                                       : footprint->radius + footprint->shelf,
                  .girth = footprint->radius *
                           (is_imported ? 0.8f : ww_clamp (sqrtf (USUAL_RADIUS / km), 0.8f, 1.3f)),
                  .ridges = g_array_new (FALSE, FALSE, sizeof (Ridge)) };
  if (footprint->depth == NULL)
    lay_chain (self, points, count, !is_imported);
  return self;
}

void
ww_ridges_free (WwRidges *self)
{
  g_array_unref (self->ridges);
  g_free (self);
}

/* Here on one side and there on the other, the chain stands on a broad upland. */
static float
measure_upland (const WwRidges *self, int cell, WwPoint p)
{
  float width = ww_min (UPLAND_WIDTH * self->girth, self->reach);

  return UPLAND * ww_smoothstep (width, 0.4f * width, self->footprint->distance[cell]) *
         ww_smoothstep (-0.15f, 0.45f, sample_noise (self, 4, p, 5));
}

float
ww_ridges_get_uplift (const WwRidges *self, int cell)
{
  g_return_val_if_fail (self != NULL, 0);

  const WwFootprint *footprint = self->footprint;
  WwPoint p = footprint->mesh->sites[cell];
  gboolean is_sea = ww_terrain_is_sea (self->terrain, cell);
  float radius = footprint->radius, uplift = 0;

  if (footprint->depth != NULL)
    return ww_saturate (footprint->depth[cell] / radius) *
           (0.95f - 0.6f * fabsf (sample_noise (self, 3, p, 4.5f)));

  ww_noise_warp (footprint->seed + 64, WANDER_WAVELENGTH * self->girth,
                 WANDER * self->girth * (0.5f + 0.5f * footprint->roughness), 3, &p.x, &p.y);
  if (!is_sea)
    uplift = measure_upland (self, cell, p);
  for (guint i = 0; i < self->ridges->len; i++) {
    const Ridge *ridge = &g_array_index (self->ridges, Ridge, i);

    if (!ww_rect_contains (ridge->bounds, p) || (is_sea && !ridge->is_at_sea))
      continue;

    float t = ww_segment_nearest (ridge->from.at, ridge->to.at, p);
    float away = ww_point_distance (ww_point_lerp (ridge->from.at, ridge->to.at, t), p) /
                 ww_lerp (ridge->from.width, ridge->to.width, t);

    uplift = ww_max (uplift, (1 - away) * ww_lerp (ridge->from.strength, ridge->to.strength, t));
  }
  return uplift *
         ww_smoothstep (self->reach, self->reach - 0.7f * radius, footprint->distance[cell]);
}

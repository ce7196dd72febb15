#include "edit/ww-footprint.h"

#include "base/ww-noise.h"
#include "geometry/ww-line-distance.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

#define SHELF 120.f      /* km of sea floor that a natural stroke may raise around itself */
#define RAGGEDNESS 0.62f /* of the radius */
#define RIM 70.f         /* km over which an area slopes out to its edge, at most */
#define BAY_DEPTH 92.f   /* km by which the edge of an area may wander, with the usual roughness */
#define BAY_WIDTH 250.f  /* km */
#define LEAST_FOOTHILLS 2.6f /* radii */
#define MARGIN 3.f           /* cells; enough to get from any site under the stroke to any other */

static WwFootprint *
new_empty (const WwMap *map)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  WwFootprint *footprint = g_new0 (WwFootprint, 1);

  footprint->mesh = mesh;
  footprint->seed = ww_map_noise_seed (map, "brush");
  footprint->cells = g_new (int, mesh->n_cells);
  footprint->distance = ww_mesh_new_field (mesh, G_MAXFLOAT);
  return footprint;
}

static void
sweep_line (WwFootprint *footprint, const WwStroke *stroke)
{
  const WwMesh *mesh = footprint->mesh;

  footprint->radius = stroke->brush == WW_BRUSH_RIVER ? mesh->spacing : stroke->radius;

  /* A wide shelf does not show small kinks. */
  g_autoptr (GArray) line = ww_line_simplify (stroke->points, stroke->n_points,
                                              ww_min (footprint->shelf / 200, mesh->spacing / 5));

  ww_measure_line_distances (mesh, (const WwPoint *) line->data, (int) line->len,
                             footprint->radius + ww_max (footprint->shelf, MARGIN * mesh->spacing),
                             footprint->distance);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (footprint->distance[cell] < G_MAXFLOAT) {
      footprint->cells[footprint->count++] = cell;
      footprint->touches |= footprint->distance[cell] <= footprint->radius;
    }
  }
}

typedef struct {
  const guint8 *inside;
  const WwSearch *search;
  float reach; /* outside */
} Sounding;

static float
cost_from_edge (int from, const WwSide *side, int owner, gpointer data)
{
  const Sounding *ctx = data;

  if (ctx->inside[side->cell] != owner || (!owner && ctx->search->cost[from] > ctx->reach))
    return WW_IMPASSABLE;
  return side->distance;
}

/* A @polygon, which may be NULL, tells more exactly where the edge runs between the cells. */
static void
measure_area (WwFootprint *footprint, const guint8 *inside, const WwStroke *polygon)
{
  const WwMesh *mesh = footprint->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  float km = ww_reference_km (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    gboolean at_edge = FALSE;

    WW_FOR_EACH_SIDE (side, mesh, cell)
      at_edge |= inside[side->cell] != inside[cell];
    if (at_edge)
      ww_search_add_source (
          search, cell, inside[cell],
          polygon != NULL
              ? 1e-3f + ww_polygon_distance (polygon->points, polygon->n_points, mesh->sites[cell])
              : mesh->spacing / 2);
  }
  if (search->n_reached == 0 && inside[0])
    ww_search_add_source (search, 0, TRUE, RIM / km);
  ww_search_spread (
      search, WW_IMPASSABLE, cost_from_edge,
      &(Sounding){ .inside = inside,
                   .search = search,
                   .reach = ww_max (ww_max ((SHELF + BAY_DEPTH) / km, footprint->shelf),
                                    MARGIN * mesh->spacing) });

  footprint->depth = g_new0 (float, mesh->n_cells);
  footprint->count = search->n_reached;
  for (int i = 0; i < search->n_reached; i++) {
    int cell = footprint->cells[i] = search->reached[i];

    footprint->depth[cell] = inside[cell] ? search->cost[cell] : -search->cost[cell];
    footprint->greatest_depth = ww_max (footprint->greatest_depth, footprint->depth[cell]);
  }
  footprint->touches = footprint->greatest_depth > 0;
  footprint->radius = ww_min (footprint->greatest_depth, RIM / km);
  for (int i = 0; i < footprint->count; i++)
    footprint->distance[footprint->cells[i]] =
        ww_max (footprint->radius - footprint->depth[footprint->cells[i]], 0);
}

static int
count_octaves (const WwMesh *mesh, float wavelength)
{
  int octaves = 1;

  while (octaves < 6 && wavelength / (float) (1 << octaves) > 2 * mesh->spacing)
    octaves++;
  return octaves;
}

/* A dip that does not reach the outside would be a hole, so it is filled. */
static void
fill_holes (WwFootprint *footprint)
{
  g_autofree guint8 *open = g_new0 (guint8, footprint->mesh->n_cells);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if ((open[cell] = footprint->depth[cell] <= 0 && footprint->distance[cell] > footprint->radius))
      g_array_append_val (queue, cell);
  }
  for (guint i = 0; i < queue->len; i++) {
    WW_FOR_EACH_SIDE (side, footprint->mesh, g_array_index (queue, int, i)) {
      if (!open[side->cell] && footprint->distance[side->cell] <= footprint->radius &&
          footprint->depth[side->cell] <= 0) {
        open[side->cell] = TRUE;
        g_array_append_val (queue, side->cell);
      }
    }
  }
  for (int i = 0; i < footprint->count; i++)
    if (footprint->depth[footprint->cells[i]] <= 0 && !open[footprint->cells[i]])
      footprint->depth[footprint->cells[i]] = footprint->mesh->spacing / 2;
}

/* How far the edge moves out at @x and @y, which are in bays. Long smooth stretches lie between
 * broken ones. */
static float
measure_bulge (const WwFootprint *footprint, float x, float y, int octaves)
{
  float broken = ww_smoothstep (-0.1f, 0.5f, ww_noise (footprint->seed + 32, x / 3, y / 3));

  return ww_lerp (0.75f, 1.25f, broken) *
         ww_noise_fbm (footprint->seed, x, y, octaves, ww_lerp (0.28f, 0.58f, broken));
}

/* Likewise for a coast alone. In places the sea has drowned its valleys, which are inlets where
 * they cross it and sounds where they run along it, and elsewhere hills stand offshore as islets.
 */
static float
measure_drowning (const WwFootprint *footprint, float x, float y, float depth)
{
  guint32 seed = footprint->seed;
  float drowned = ww_smoothstep (0, 0.45f, ww_noise (seed + 208, x / 3.2f, y / 3.2f));

  ww_noise_warp (seed + 224, 0.55f, 0.08f, 1, &x, &y);

  float valley = ww_saturate (1 - fabsf (ww_noise (seed + 240, x / 1.3f, y / 1.3f)) / 0.34f);
  float islet = ww_smoothstep (0.25f, 0.9f, ww_noise (seed + 352, x / 0.65f, y / 0.65f));

  return drowned * (islet * ww_smoothstep (0, -0.4f, depth) - 1.05f * valley + 0.2f);
}

/* A small area has small bays. */
static void
roughen (WwFootprint *footprint, gboolean is_coast)
{
  const WwMesh *mesh = footprint->mesh;
  float km = ww_reference_km (mesh);
  float wavelength = ww_min (BAY_WIDTH / km, 2.4f * footprint->greatest_depth);
  float amplitude = ww_min (footprint->roughness * BAY_DEPTH / BAY_WIDTH, 0.75f) * wavelength;
  int octaves = count_octaves (mesh, wavelength) + 1;
  float drowning = is_coast ? ww_smoothstep (1, 3, footprint->greatest_depth * km / BAY_DEPTH) : 0;

  for (int i = 0; amplitude > 0 && i < footprint->count; i++) {
    int cell = footprint->cells[i];
    float x = mesh->sites[cell].x / wavelength, y = mesh->sites[cell].y / wavelength;
    float depth = footprint->depth[cell] / amplitude;
    float near = ww_smoothstep (2, 0.8f, fabsf (depth));

    if (near <= 0)
      continue;

    float bulge = measure_bulge (footprint, x, y, octaves);

    if (drowning > 0)
      bulge += drowning * measure_drowning (footprint, x, y, depth);
    footprint->depth[cell] += near * amplitude * ww_clamp (bulge, -0.95f, 0.95f);
  }
  fill_holes (footprint);
}

/* Cells are alike for a biome if they have the same one, and otherwise if they are both land, both
 * lake or both sea. */
static guint8 *
mark_alike (const WwTerrain *terrain, const WwStroke *stroke)
{
  const WwMesh *mesh = terrain->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);
  guint8 *alike = g_new (guint8, mesh->n_cells);
  gboolean by_biome = stroke->brush == WW_BRUSH_BIOME || stroke->brush == WW_BRUSH_FEATURE;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = by_biome
                       ? terrain->cells.biome[cell]
                       : ww_terrain_is_sea (terrain, cell) + 2 * ww_terrain_is_lake (terrain, cell);

  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, labels);
  int chosen = pieces->of_cell[ww_mesh_find_cell (mesh, stroke->points[0])];

  for (int cell = 0; cell < mesh->n_cells; cell++)
    alike[cell] = pieces->of_cell[cell] == chosen;
  return alike;
}

/* What is scribbled in has one inside, and not one for each pass of the brush. */
static guint8 *
mark_swept (const WwMap *map, const WwStroke *stroke)
{
  g_autoptr (WwFootprint) line = new_empty (map);
  guint8 *swept = g_new0 (guint8, line->mesh->n_cells);

  sweep_line (line, stroke);
  for (int i = 0; i < line->count; i++)
    swept[line->cells[i]] = line->distance[line->cells[i]] <= line->radius;
  return swept;
}

/* Only a long range has ridges that trail far from its line. */
static float
measure_foothills (const WwStroke *stroke)
{
  return ww_clamp (stroke->radius + 0.6f * ww_line_length (stroke->points, stroke->n_points),
                   LEAST_FOOTHILLS * stroke->radius, WW_FOOTHILLS * stroke->radius);
}

static float
choose_shelf (const WwFootprint *footprint, const WwStroke *stroke, WwStrokeShape shape)
{
  float km = ww_reference_km (footprint->mesh);
  int landform = stroke->brush == WW_BRUSH_LANDFORM ? stroke->value : WW_NONE;

  if (stroke->brush == WW_BRUSH_LAND || (landform == WW_LANDFORM_PLAIN && shape != WW_STROKE_LINE))
    return WW_WIDEST_SHELF / km;
  if (landform == WW_NONE || !footprint->natural)
    return 0;
  if (landform == WW_LANDFORM_MOUNTAIN && shape == WW_STROKE_LINE)
    return ww_max (SHELF / km, measure_foothills (stroke) - stroke->radius);
  return ww_max (SHELF / km, 0.6f * stroke->radius);
}

WwFootprint *
ww_footprint_new (const WwMap *map, const WwStroke *stroke)
{
  g_return_val_if_fail (map != NULL && stroke != NULL, NULL);

  WwFootprint *footprint = new_empty (map);
  WwStrokeShape shape = ww_brush_takes_areas (stroke->brush) ? stroke->shape : WW_STROKE_LINE;
  g_autofree guint8 *inside = NULL;

  footprint->natural = stroke->natural && shape != WW_STROKE_FILL;
  footprint->roughness = 1 + ww_clamp (stroke->roughness, -1, 1);
  footprint->shelf = choose_shelf (footprint, stroke, shape);

  if (stroke->n_points == 0)
    return footprint;
  if (shape == WW_STROKE_POLYGON)
    inside = ww_polygon_mark_cells (stroke->points, stroke->n_points, footprint->mesh);
  else if (shape == WW_STROKE_FILL)
    inside = mark_alike (ww_map_get_terrain (map), stroke);
  else if (stroke->brush == WW_BRUSH_LAND || stroke->brush == WW_BRUSH_FLATTEN ||
           stroke->brush == WW_BRUSH_AREA)
    inside = mark_swept (map, stroke);

  if (inside == NULL)
    sweep_line (footprint, stroke);
  else
    measure_area (footprint, inside, shape == WW_STROKE_POLYGON ? stroke : NULL);
  if (inside != NULL && footprint->natural && footprint->touches && stroke->brush != WW_BRUSH_AREA)
    roughen (footprint, stroke->brush == WW_BRUSH_LAND);
  return footprint;
}

WwFootprint *
ww_footprint_new_for_cells (const WwMap *map, const guint8 *inside)
{
  g_return_val_if_fail (map != NULL && inside != NULL, NULL);

  WwFootprint *footprint = new_empty (map);

  measure_area (footprint, inside, NULL);
  return footprint;
}

void
ww_footprint_free (WwFootprint *footprint)
{
  g_free (footprint->depth);
  g_free (footprint->cells);
  g_free (footprint->distance);
  g_free (footprint);
}

float
ww_footprint_get_relative_distance (const WwFootprint *footprint, int cell)
{
  if (footprint->depth != NULL)
    return ww_max (1 - footprint->depth[cell] / footprint->radius, 0);

  float relative = footprint->distance[cell] / footprint->radius;
  float wavelength = 2.2f * footprint->radius;
  WwPoint site = footprint->mesh->sites[cell];

  if (!footprint->natural)
    return relative;

  float noise = ww_noise_fbm (footprint->seed, site.x / wavelength, site.y / wavelength,
                              count_octaves (footprint->mesh, wavelength), 0.68f);

  return relative / (1 - RAGGEDNESS * ww_saturate (0.36f + 1.05f * footprint->roughness * noise));
}

gboolean
ww_footprint_covers (const WwFootprint *footprint, int cell)
{
  if (footprint->depth != NULL)
    return footprint->depth[cell] > 0;
  return footprint->distance[cell] <= footprint->radius &&
         ww_footprint_get_relative_distance (footprint, cell) <= 1;
}

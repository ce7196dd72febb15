#include "render/ww-scatter.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "render/ww-lattice.h"
#include "render/ww-lines.h"

/* Lengths are in units: a unit is a point on a whole map, and more in a closer view. */
#define GROWTH 0.33f /* power of the closeness */
#define MOST_GROWTH 2.5f
#define LEVELS 2 /* to each doubling of the zoom; between them, sketches keep their places */
#define OBSTACLE_STEP 1.f
#define CLEARANCE 0.6f /* beside a line */
#define TOWN_RADIUS 4.5f
#define LARGEST 44.f /* no sketch reaches further from its foot */
#define GROVE_SIZE 46.f
#define CREST_SIZE 110.f

typedef struct {
  WwSketchKind kind;
  float chance, size;
} Growth;

static const Growth landforms[WW_N_LANDFORMS] = {
  [WW_LANDFORM_HILLS] = { WW_SKETCH_HILL, 0.55f, 15 },
  [WW_LANDFORM_MOUNTAIN] = { WW_SKETCH_MOUNTAIN, 1.1f, 20 },
  [WW_LANDFORM_PLATEAU] = { WW_SKETCH_MESA, 0.3f, 16 },
  [WW_LANDFORM_VOLCANIC_FIELD] = { WW_SKETCH_VOLCANO, 0.7f, 19 },
};

static const Growth biomes[WW_N_BIOMES] = {
  [WW_BIOME_TUNDRA] = { WW_SKETCH_GRASS, 0.04f, 4.2f },
  [WW_BIOME_BOREAL_FOREST] = { WW_SKETCH_CONIFER, 0.95f, 6.6f },
  [WW_BIOME_TEMPERATE_FOREST] = { WW_SKETCH_BROADLEAF, 0.95f, 7.2f },
  [WW_BIOME_TROPICAL_FOREST] = { WW_SKETCH_PALM, 0.95f, 7.6f },
  [WW_BIOME_GRASSLAND] = { WW_SKETCH_GRASS, 0.09f, 5 },
  [WW_BIOME_SAVANNA] = { WW_SKETCH_ACACIA, 0.05f, 6.8f },
  [WW_BIOME_STEPPE] = { WW_SKETCH_GRASS, 0.07f, 4.6f },
  [WW_BIOME_DESERT_HOT] = { WW_SKETCH_DUNE, 0.11f, 13 },
  [WW_BIOME_DESERT_COLD] = { WW_SKETCH_DUNE, 0.05f, 11 },
  [WW_BIOME_WETLAND] = { WW_SKETCH_MARSH, 0.36f, 9.5f },
  [WW_BIOME_MONTANE_SHRUB] = { WW_SKETCH_GRASS, 0.05f, 4.6f },
};

typedef struct {
  const WwScene *scene;
  const WwTerrain *terrain;
  float unit; /* in map units */
  WwRect rect;
  WwLattice lattice;
  guint8 *blocked; /* for the square that each sample is the top left corner of */
  GArray *found;
} Scattering;

WwSketchKind
ww_landform_get_sketch (WwLandform landform)
{
  return landforms[landform].kind;
}

WwSketchKind
ww_biome_get_sketch (WwBiome biome)
{
  return biomes[biome].kind;
}

/* With @block, blocks the squares that @rect touches; without, says whether any is blocked. */
static gboolean
visit_squares (const Scattering *job, WwRect rect, gboolean block)
{
  const WwLattice *lattice = &job->lattice;
  int left = MAX (ww_floor (rect.x0 / lattice->step) - lattice->left, 0),
      right = MIN (ww_floor (rect.x1 / lattice->step) - lattice->left, lattice->columns - 1);
  int top = MAX (ww_floor (rect.y0 / lattice->step) - lattice->top, 0),
      bottom = MIN (ww_floor (rect.y1 / lattice->step) - lattice->top, lattice->rows - 1);

  for (int row = top; row <= bottom && left <= right; row++) {
    guint8 *squares = &job->blocked[row * lattice->columns + left];

    if (block)
      memset (squares, TRUE, right - left + 1);
    else if (memchr (squares, TRUE, right - left + 1) != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
block_curve (const Scattering *job, const WwCurve *curve, float widening, GArray *vertices)
{
  WwSight sight = { ww_rect_grow (ww_lattice_get_bounds (&job->lattice),
                                  8 * (job->unit + widening)),
                    0.6f * job->unit };

  if (!ww_rect_overlaps (curve->bounds, sight.rect))
    return;
  g_array_set_size (vertices, 0);
  ww_curve_flatten (curve, &sight, vertices);
  for (guint i = 1; i < vertices->len; i++) {
    const WwVertex *to = &g_array_index (vertices, WwVertex, i), *from = to - 1;

    if (!ww_rect_overlaps (ww_rect_include (ww_rect_around (from->at, 0), to->at), sight.rect))
      continue;

    int pieces = 1 + (int) ww_min (ww_point_distance (from->at, to->at) / (2 * job->unit), 4000);

    for (int k = 0; k < pieces; k++)
      visit_squares (
          job,
          ww_rect_grow (
              ww_rect_include (
                  ww_rect_around (ww_point_lerp (from->at, to->at, (float) k / (float) pieces), 0),
                  ww_point_lerp (from->at, to->at, (float) (k + 1) / (float) pieces)),
              CLEARANCE * job->unit + widening * to->width / 2),
          TRUE);
  }
}

/* They count whether showing or not, so that switching a layer moves nothing. */
static void
block_obstacles (const Scattering *job, float closest_zoom)
{
  const WwMap *map = job->scene->map;
  const GArray *coast = ww_shapes_get_coast (job->scene->shapes)->arcs;
  const GArray *rivers = ww_shapes_get_rivers (job->scene->shapes),
               *roads = ww_shapes_get_roads (job->scene->shapes);
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (WwVertex));
  float widening = ww_river_widening (job->scene, closest_zoom) / closest_zoom;

  for (guint i = 0; i < coast->len; i++)
    block_curve (job, g_array_index (coast, WwArc, i).curve, 0, vertices);
  for (guint i = 0; i < rivers->len; i++)
    block_curve (job, g_array_index (rivers, WwCourse, i).curve, 1.2f * widening, vertices);
  for (guint i = 0; i < roads->len; i++)
    if (g_array_index (roads, WwCourse, i).rank == WW_ROAD_HIGHWAY)
      block_curve (job, g_array_index (roads, WwCourse, i).curve, 0, vertices);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    float radius = TOWN_RADIUS * (location->kind == WW_LOCATION_VILLAGE ? 0.6f
                                  : location->kind == WW_LOCATION_TOWN  ? 0.8f
                                                                        : 1.3f);

    if (location->kind != WW_LOCATION_LABEL)
      visit_squares (job, ww_rect_around (ww_location_point (location), radius * job->unit), TRUE);
  }
}

static WwRect
place_rect (WwRect rect, const WwScattered *item)
{
  return (WwRect){ item->at.x + rect.x0 * item->size, item->at.y + rect.y0 * item->size,
                   item->at.x + rect.x1 * item->size, item->at.y + rect.y1 * item->size };
}

/* The coast stays within the triangles that have both land and water. */
static gboolean
is_dry (const Scattering *job, WwPoint p)
{
  WwMeshSample sample = { .triangle = WW_NONE };
  int dry = 0;

  ww_mesh_sample (job->terrain->mesh, p, &sample);
  for (int k = 0; k < 3; k++)
    dry += ww_terrain_is_land (job->terrain, sample.cells[k]);
  return dry == 3 ||
         (dry > 0 && ww_outlines_contain (ww_shapes_get_coast (job->scene->shapes), WW_INSIDE, p));
}

/* No coast runs through a sketch that fits, so if its foot is dry, all of it is. */
static gboolean
try_to_add (const Scattering *job, const WwScattered *item)
{
  WwRect bounds = place_rect (item->sketch->drawing->bounds, item);

  if (!ww_rect_encloses (ww_map_get_bounds (job->scene->map), bounds))
    return FALSE;
  for (int band = 0; band < WW_N_SKETCH_BANDS; band++)
    if (item->sketch->bands[band].x0 <= item->sketch->bands[band].x1 &&
        visit_squares (job, place_rect (item->sketch->bands[band], item), FALSE))
      return FALSE;
  if (ww_rect_overlaps (ww_rect_grow (bounds, job->unit), job->rect) && is_dry (job, item->at))
    g_array_append_val (job->found, *item);
  return TRUE;
}

/* Sizes come in steps, so that few sprites serve for all. */
static void
add_landform (const Scattering *job, WwPoint p, int cell, guint32 key)
{
  static const WwPoint nudges[] = { { 0, 0 }, { 3, 1 }, { -3, 1 }, { 0, 3 } };
  const Growth *growth = &landforms[job->terrain->cells.landform[cell]];
  float metres = ww_elevation_to_metres (job->terrain->cells.elevation[cell],
                                         (float) job->scene->map->thresholds->sea_level);
  gboolean peak = growth->kind == WW_SKETCH_MOUNTAIN || growth->kind == WW_SKETCH_VOLCANO;
  /* Ranges have crests, and gaps between. */
  float crest = 1 - 2.4f * fabsf (ww_noise (12, p.x / (CREST_SIZE * job->unit),
                                            p.y / (CREST_SIZE * job->unit)));
  int step = (int) ww_max (
      1.6f * ww_hash_unit (key, 3) + (peak ? ww_min (metres / 1300, 3) + 1.2f * crest : 0), 0);
  WwSketchKind kind = growth->kind == WW_SKETCH_VOLCANO && ww_hash_unit (key, 6) < 0.72f
                          ? WW_SKETCH_MOUNTAIN
                          : growth->kind;

  if (ww_hash_unit (key, 4) >=
      growth->chance * (1 - 0.09f * (float) step) * ww_saturate (1.05f + 0.6f * crest))
    return;
  for (; step >= -1; step--)
    for (gsize i = 0; i < G_N_ELEMENTS (nudges); i++)
      if (try_to_add (
              job, &(WwScattered){ ww_sketch_get (job->scene->style, kind, ww_hash (key, 5)),
                                   { p.x + nudges[i].x * job->unit, p.y + nudges[i].y * job->unit },
                                   growth->size * job->unit * (0.9f + 0.2f * (float) step) }))
        return;
}

/* Woods grow in groves, with glades between. From 0 to 1. */
static float
find_grove (const Scattering *job, WwPoint p)
{
  return ww_smoothstep (
      -0.55f, -0.05f,
      ww_noise (11, p.x / (GROVE_SIZE * job->unit), p.y / (GROVE_SIZE * job->unit)) + 0.1f);
}

static void
add_plant (const Scattering *job, WwPoint p, int cell, guint32 key)
{
  const Growth *growth = &biomes[job->terrain->cells.biome[cell]];
  WwLandform landform = job->terrain->cells.landform[cell];
  float roll = ww_hash_unit (key, 4), chance = growth->chance;
  WwSketchKind kind = growth->kind;

  if (landforms[landform].kind != WW_SKETCH_NONE &&
      ww_view_shows (job->scene->map->view, WW_LAYER_RELIEF))
    chance *= landform == WW_LANDFORM_MOUNTAIN ? 0 : 0.2f;
  if (roll >= chance || roll >= chance * find_grove (job, p))
    return;
  if (kind == WW_SKETCH_PALM && ww_hash_unit (key, 6) < 0.62f)
    kind = WW_SKETCH_BROADLEAF;
  try_to_add (job, &(WwScattered){ ww_sketch_get (job->scene->style, kind, ww_hash (key, 5)), p,
                                   growth->size * job->unit * (ww_hash (key, 3) % 2 ? 1 : 0.86f) });
}

/* Offers @add a spot in each mesh of a staggered net, @across by @down units. */
static void
sow (const Scattering *job, float across, float down, float reach,
     void (*add) (const Scattering *job, WwPoint p, int cell, guint32 key))
{
  WwRect rect = ww_rect_grow (job->rect, reach * job->unit);
  const WwMesh *mesh = job->terrain->mesh;
  guint32 seed = (guint32) across;

  across *= job->unit;
  down *= job->unit;
  for (int row = ww_floor (rect.y0 / down); (float) row * down < rect.y1; row++) {
    for (int column = ww_floor (rect.x0 / across) - 1; (float) column * across < rect.x1;
         column++) {
      guint32 key = ww_hash (ww_hash (seed, row), column);
      WwPoint p = { ((float) column + (row & 1 ? 0.5f : 0) + 0.55f * ww_hash_unit (key, 1)) *
                        across,
                    ((float) row + 0.6f * ww_hash_unit (key, 2)) * down };

      /* It takes after a cell nearby, so that no edge of a wood follows a cell's side. */
      int cell = ww_mesh_find_cell (
          mesh, (WwPoint){ p.x + 0.6f * mesh->spacing * (ww_hash_unit (key, 7) - 0.5f),
                           p.y + 0.6f * mesh->spacing * (ww_hash_unit (key, 8) - 0.5f) });

      if (ww_terrain_is_land (job->terrain, cell))
        add (job, p, cell, key);
    }
  }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  float left = ((const WwScattered *) a)->at.y, right = ((const WwScattered *) b)->at.y;

  return WW_COMPARE (left, right);
}

static gboolean
has_land (const WwScene *scene, WwRect rect, float detail)
{
  g_autoptr (WwPath) land = ww_path_new ();
  ww_outlines_add_area (ww_shapes_get_coast (scene->shapes), WW_INSIDE, &(WwSight){ rect, detail },
                        land);
  return land->ends->len > 0;
}

GArray *
ww_scatter (const WwScene *scene, float zoom, WwRect rect)
{
  const WwView *view = scene->map->view;
  float closeness = exp2f (rintf (LEVELS * log2f (ww_scene_closeness (scene, zoom))) / LEVELS);
  float level_zoom = closeness / ww_scene_closeness (scene, 1);
  float unit = ww_clamp (powf (closeness, GROWTH), 0.75f, MOST_GROWTH) / level_zoom;
  WwLattice lattice =
      ww_lattice_cover (ww_rect_grow (rect, 2 * LARGEST * unit), OBSTACLE_STEP * unit, 1);
  g_autofree guint8 *blocked = g_new0 (guint8, ww_lattice_count (&lattice));
  Scattering job = { scene,
                     ww_map_get_terrain (scene->map),
                     unit,
                     rect,
                     lattice,
                     blocked,
                     g_array_new (FALSE, FALSE, sizeof (WwScattered)) };

  if (job.terrain == NULL || !has_land (scene, ww_lattice_get_bounds (&lattice), lattice.step))
    return job.found;
  block_obstacles (&job, level_zoom);
  if (ww_view_shows (view, WW_LAYER_RELIEF))
    sow (&job, 16, 9, LARGEST, add_landform);
  if (ww_view_is_natural (view))
    sow (&job, 6.4f, 4.6f, LARGEST / 3, add_plant);
  g_array_sort (job.found, compare_depths);
  return job.found;
}

void
ww_scatter_draw (const WwScene *scene, WwPainter *painter)
{
  if (!ww_scene_is_sketched (scene))
    return;

  float zoom = ww_viewport_zoom (&painter->viewport);
  g_autoptr (GArray) items =
      ww_scatter (scene, zoom, ww_viewport_sight (&painter->viewport, 1).rect);

  for (guint i = 0; i < items->len; i++) {
    const WwScattered *item = &g_array_index (items, WwScattered, i);

    painter->does->stamp (painter, item->sketch->drawing, item->at, item->size * zoom);
  }
}

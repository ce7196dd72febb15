#include "linework/ww-spines.h"

#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "linework/ww-borders.h"

#define SHALLOWEST 0.3f /* of an area's greatest depth; a spine ends where it is less */
#define MAX_STEPS 60
#define RUN_LENGTH 256 /* cells that are swept both ways before the next */
#define SLANT_PENALTY 0.5f
#define CURVE_PENALTY 0.07f
#define LEAST_SHOWN 0.1f   /* of a tract's cells; with less of its cover, it is named as a whole */
#define THINNED_MERIT 0.3f /* of cover among hills as the middle of a name, against clear cover */

typedef struct {
  const WwMesh *mesh;
  const int *labels;
  const float *depth; /* by cell: the distance to the edge of its area */
} Ground;

WwPoint
ww_bend_point (const WwBend *bend, float along, float across)
{
  float turn = along * bend->curvature;
  /* The chord to the point runs at half the turn. */
  float chord = fabsf (turn) > 1e-4f ? 2 * ww_sin (turn / 2) / bend->curvature : along;

  return (WwPoint){
    bend->centre.x + chord * ww_cos (bend->angle + turn / 2) - across * ww_sin (bend->angle + turn),
    bend->centre.y + chord * ww_sin (bend->angle + turn / 2) + across * ww_cos (bend->angle + turn)
  };
}

static gboolean
is_cover_of (WwFeatureKind kind, WwBiome biome)
{
  switch (kind) {
  case WW_FEATURE_WOOD:
    return ww_biome_is_forest (biome);
  case WW_FEATURE_MARSH:
    return biome == WW_BIOME_WETLAND;
  case WW_FEATURE_DESERT:
    return ww_biome_is_desert (biome);
  case WW_FEATURE_MOOR:
    return biome == WW_BIOME_MOOR;
  default:
    return !ww_biome_is_forest (biome) && biome != WW_BIOME_WETLAND;
  }
}

WwCoverSight
ww_find_cover_sight (const WwTerrain *terrain, WwFeatureKind kind, int cell)
{
  WwLandform landform = terrain->cells.landform[cell];

  if (ww_feature_classes[kind].column != WW_COLUMN_TRACT || kind == WW_FEATURE_CAPE ||
      kind == WW_FEATURE_PASS)
    return WW_COVER_CLEAR;
  if (landform == WW_LANDFORM_MOUNTAIN || landform == WW_LANDFORM_VOLCANIC_FIELD)
    return WW_COVER_UNDER_PEAKS;
  if (!ww_terrain_is_land (terrain, cell) || !is_cover_of (kind, terrain->cells.biome[cell]))
    return WW_COVER_ABSENT;

  /* A wood that the user painted is drawn over the hills. */
  gboolean is_painted_wood = kind == WW_FEATURE_WOOD && terrain->cells.tree_cover[cell] > 0;

  if ((landform == WW_LANDFORM_HILLS || landform == WW_LANDFORM_PLATEAU) && !is_painted_wood)
    return WW_COVER_THINNED;
  return WW_COVER_CLEAR;
}

/* Takes from each tract in @labels the cells that do not show its cover. Returns how well each cell
 * suits the middle of a name, from 0 to 1, for the caller to free. */
static float *
keep_to_cover (const WwMap *map, int *labels)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int n_cells = terrain->mesh->n_cells;
  g_autofree guint8 *is_shown = g_new0 (guint8, n_cells);
  g_autofree float *surplus = g_new0 (float, ww_table_count (map->features) + 1);
  float *merit = g_new0 (float, n_cells);

  WW_FOR_EACH_LABELLED (cell, terrain->mesh, labels)
  {
    int row = ww_table_index (map->features, labels[cell]);

    if (row == WW_NONE)
      continue;

    const WwFeature *tract = ww_table_at (map->features, row);
    WwCoverSight sight = ww_find_cover_sight (terrain, tract->kind, cell);

    is_shown[cell] = sight >= WW_COVER_THINNED;
    surplus[row] += (float) is_shown[cell] - LEAST_SHOWN;
    merit[cell] = sight == WW_COVER_CLEAR ? 1 : THINNED_MERIT;
  }
  for (int cell = 0; cell < n_cells; cell++)
    if (labels[cell] != WW_NONE && !is_shown[cell] &&
        surplus[ww_table_index (map->features, labels[cell])] > 0)
      labels[cell] = WW_NONE;
  ww_mesh_smooth (terrain->mesh, merit, labels, 2);
  return merit;
}

/* Offers the depth of @cell to its neighbours. Those of another area are too shallow to take it. */
static inline void
pass_depth_on (const WwMesh *mesh, int cell, float *depth, guint8 *is_fresh)
{
  float own = depth[cell];

  is_fresh[cell] = FALSE;
  WW_FOR_EACH_SIDE (side, mesh, cell) {
    float offered = own + side->distance;

    is_fresh[side->cell] |= offered < depth[side->cell];
    depth[side->cell] = ww_min (offered, depth[side->cell]);
  }
}

/* Sweeping to and fro in the order of memory gives what a search would, and is much quicker. */
static float *
measure_depth (const WwMesh *mesh, const int *labels)
{
  float *depth = g_new0 (float, mesh->n_cells);
  g_autofree guint8 *is_fresh = g_new0 (guint8, mesh->n_cells);
  int n_runs = (mesh->n_cells + RUN_LENGTH - 1) / RUN_LENGTH;

  WW_FOR_EACH_LABELLED (cell, mesh, labels)
  {
    gboolean at_edge = mesh->on_frame[cell];

    WW_FOR_EACH_SIDE (side, mesh, cell)
      at_edge |= labels[side->cell] != labels[cell];
    depth[cell] = at_edge ? mesh->spacing / 2 : WW_IMPASSABLE;
    is_fresh[cell] = (guint8) at_edge;
  }
  for (int way = 1, any = TRUE; any; way = -way) {
    any = FALSE;
    for (int i = 0; i < n_runs; i++) {
      int first = (way > 0 ? i : n_runs - 1 - i) * RUN_LENGTH,
          end = MIN (first + RUN_LENGTH, mesh->n_cells);

      if (memchr (is_fresh + first, TRUE, end - first) == NULL)
        continue;
      any = TRUE;
      for (int cell = first; cell < end; cell++)
        if (is_fresh[cell])
          pass_depth_on (mesh, cell, depth, is_fresh);
      for (int cell = end - 1; cell >= first; cell--)
        if (is_fresh[cell])
          pass_depth_on (mesh, cell, depth, is_fresh);
    }
  }
  return depth;
}

/* How far the area goes on along @bend, forwards or backwards as @step says. */
static float
measure_run (const Ground *ground, int heart, const WwBend *bend, float step)
{
  const WwMesh *mesh = ground->mesh;
  int count = 1;

  for (; count < MAX_STEPS && fabsf ((float) count * step * bend->curvature) < 0.55f; count++) {
    WwPoint p = ww_bend_point (bend, (float) count * step, 0);
    int cell = ww_mesh_find_cell (mesh, p);

    if (!ww_rect_contains ((WwRect){ 0, 0, mesh->width, mesh->height }, p) ||
        ground->labels[cell] != ground->labels[heart] ||
        ground->depth[cell] < SHALLOWEST * ground->depth[heart])
      break;
  }
  return ((float) count - 0.5f) * step;
}

static WwSpine
fit_spine (const Ground *ground, int heart)
{
  float depth = ground->depth[heart], step = ww_max (depth / 4, ground->mesh->spacing / 2),
        best_merit = -1;
  WwSpine best = { .id = ground->labels[heart], .thickness = 2 * depth };

  for (int slant = -5; slant <= 5; slant++) {
    for (int curve = -1; curve <= 1; curve++) {
      WwBend bend = { .centre = ground->mesh->sites[heart],
                      .angle = (float) slant * WW_TAU / 26,
                      .curvature =
                          (float) curve * 0.11f / ww_max (depth, 3 * ground->mesh->spacing) };
      float ahead = measure_run (ground, heart, &bend, step),
            behind = measure_run (ground, heart, &bend, -step);
      float merit = (ahead - behind) * (1 - SLANT_PENALTY * fabsf (ww_sin (bend.angle))) *
                    (1 - CURVE_PENALTY * (float) abs (curve));
      float middle = (ahead + behind) / 2, angle = bend.angle + middle * bend.curvature;

      if (merit > best_merit && fabsf (angle) < WW_TAU / 4.6f) {
        best_merit = merit;
        best.bend = (WwBend){ .centre = ww_bend_point (&bend, middle, 0),
                              .angle = angle,
                              .curvature = bend.curvature };
        best.length = ahead - behind;
      }
    }
  }
  return best;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  float left = ((const WwSpine *) a)->length, right = ((const WwSpine *) b)->length;

  return WW_COMPARE (right, left);
}

GArray *
ww_find_spines (const WwMap *map, WwColumn column)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  const WwTable *table = map->tables[ww_column_get_table (column)];
  g_autofree int *labels = ww_list_shown_ids (terrain, column);
  g_autofree int *hearts = g_new (int, ww_table_count (table) + 1);
  g_autofree float *merit = column == WW_COLUMN_TRACT ? keep_to_cover (map, labels) : NULL;
  g_autofree float *depth = measure_depth (mesh, labels);
  GArray *spines = g_array_new (FALSE, FALSE, sizeof (WwSpine));

  for (int cell = 0; merit != NULL && cell < mesh->n_cells; cell++)
    merit[cell] *= depth[cell];

  const float *rating = merit != NULL ? merit : depth;

  memset (hearts, 0xff, ww_table_count (table) * sizeof *hearts);
  WW_FOR_EACH_LABELLED (cell, mesh, labels)
  {
    int *heart = &hearts[ww_table_index (table, labels[cell])];

    if (*heart == WW_NONE || rating[cell] > rating[*heart])
      *heart = cell;
  }
  for (int row = 0; row < ww_table_count (table); row++) {
    if (hearts[row] != WW_NONE) {
      WwSpine spine =
          fit_spine (&(Ground){ .mesh = mesh, .labels = labels, .depth = depth }, hearts[row]);

      g_array_append_val (spines, spine);
    }
  }
  g_array_sort (spines, compare_lengths);
  return spines;
}

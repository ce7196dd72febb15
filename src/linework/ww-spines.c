#include "linework/ww-spines.h"

#include "geometry/ww-search.h"

#define SHALLOWEST 0.3f /* of an area's greatest depth; a spine ends where it is less */
#define MAX_STEPS 60
#define SLANT_PENALTY 0.5f
#define CURVE_PENALTY 0.07f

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

static WwSearch *
measure_depth (const WwMesh *mesh, const int *labels)
{
  WwSearch *search = ww_search_new (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    gboolean at_edge = mesh->on_frame[cell];

    if (labels[cell] == WW_NONE)
      continue;
    WW_FOR_EACH_SIDE (side, mesh, cell)
      at_edge |= labels[side->cell] != labels[cell];
    if (at_edge)
      ww_search_add_source (search, cell, labels[cell], mesh->spacing / 2);
  }
  return search;
}

static float
cost_within (int from, const WwSide *side, int owner, gpointer labels)
{
  return ((const int *) labels)[side->cell] == owner ? side->distance : WW_IMPASSABLE;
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
  g_autofree int *labels = g_memdup2 (terrain->cells.all[column], mesh->n_cells * sizeof (int));
  g_autofree int *hearts = g_new (int, ww_table_count (table) + 1);
  g_autoptr (WwSearch) search = NULL;
  GArray *spines = g_array_new (FALSE, FALSE, sizeof (WwSpine));

  for (int cell = 0; !ww_column_has_baseline (column) && cell < mesh->n_cells; cell++)
    if (!ww_terrain_is_land (terrain, cell))
      labels[cell] = WW_NONE;
  search = measure_depth (mesh, labels);
  ww_search_spread (search, WW_IMPASSABLE, cost_within, labels);

  memset (hearts, 0xff, ww_table_count (table) * sizeof *hearts);
  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i], *heart = &hearts[ww_table_index (table, labels[cell])];

    if (*heart == WW_NONE || search->cost[cell] > search->cost[*heart])
      *heart = cell;
  }
  for (int row = 0; row < ww_table_count (table); row++) {
    if (hearts[row] != WW_NONE) {
      WwSpine spine = fit_spine (&(Ground){ .mesh = mesh, .labels = labels, .depth = search->cost },
                                 hearts[row]);

      g_array_append_val (spines, spine);
    }
  }
  g_array_sort (spines, compare_lengths);
  return spines;
}

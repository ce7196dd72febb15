#include "generate/people/ww-expansion.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-travel.h"

#define CHANCE_WAVELENGTH 140.f /* km */
#define WIDEST_RIVER 6.f        /* times the cost of the smallest */
#define LOWLAND_SHYNESS 7.f     /* of highland peoples */

typedef struct {
  const WwMap *map;
  const WwTerrain *terrain;
  const WwExpansion *rules;
  const WwSeed *seeds;
  float km;
  guint32 noise_seed;
  float *rate; /* by cell: the cost of a map unit */
  int *within; /* by cell: WW_NONE on water */
  int *owner;
} Growth;

static void
rate_cells (int begin, int end, gpointer data)
{
  const Growth *growth = data;
  float scale = growth->km / CHANCE_WAVELENGTH;

  for (int cell = begin; cell < end; cell++) {
    WwPoint site = growth->terrain->mesh->sites[cell];

    growth->within[cell] = WW_NONE;
    if (!ww_terrain_is_land (growth->terrain, cell) ||
        (growth->rules->within != NULL && growth->rules->within[cell] == WW_NONE))
      continue;
    growth->within[cell] = growth->rules->within != NULL ? growth->rules->within[cell] : 0;
    growth->rate[cell] =
        (1 + growth->rules->terrain * (ww_travel_rate (growth->terrain, cell) - 1)) *
        ww_exp (2 * growth->rules->noise *
                ww_noise_fbm (growth->noise_seed, site.x * scale, site.y * scale, 2, 0.6f));
  }
}

static float
step_cost (int from, const WwSide *side, int owner, gpointer data)
{
  const Growth *growth = data;
  const WwExpansion *rules = growth->rules;
  const WwCells *cells = &growth->terrain->cells;
  const WwSeed *seed = &growth->seeds[owner];
  int to = side->cell;

  if (growth->within[to] != growth->within[from])
    return WW_IMPASSABLE;

  gboolean high = cells->range[to] != WW_NONE || cells->landform[to] == WW_LANDFORM_MOUNTAIN;
  float rate = growth->rate[to] + (cells->biome[to] != cells->biome[seed->cell] ? rules->biome : 0);
  float barrier = 0;

  if (seed->highland)
    return side->distance * rate * (high ? 0.25f : LOWLAND_SHYNESS) / seed->vigour;

  /* Fronts slow as they climb and stall at water, so that is where they tend to meet. */
  if (high)
    barrier += rules->mountains * growth->km * side->distance * cells->elevation[to];
  if (cells->river[to] != WW_NONE)
    barrier += rules->rivers *
               ww_min (sqrtf (cells->flow[to] / (float) growth->map->thresholds->river_flow),
                       WIDEST_RIVER);
  if (cells->nation[to] != cells->nation[from])
    barrier += rules->borders;
  return side->distance * rate / seed->vigour + barrier / growth->km;
}

static void
smooth_borders (const Growth *growth)
{
  const WwMesh *mesh = growth->terrain->mesh;
  int *owner = growth->owner;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int friends = 0, rivals = 0, rival = WW_NONE;

    if (owner[cell] == WW_NONE || growth->seeds[owner[cell]].cell == cell)
      continue;
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      if (growth->within[side->cell] != growth->within[cell])
        continue;
      if (owner[side->cell] == owner[cell]) {
        friends++;
      } else if (rival == WW_NONE || rival == owner[side->cell]) {
        rival = owner[side->cell];
        rivals++;
      }
    }
    if (rivals > friends + 1)
      owner[cell] = rival;
  }
}

static float
cost_over_unowned (int from, const WwSide *side, int owner, gpointer data)
{
  const Growth *growth = data;

  return growth->owner[side->cell] == WW_NONE && growth->within[side->cell] == growth->within[from]
             ? side->distance
             : WW_IMPASSABLE;
}

/* Gives whatever smoothing has cut off from its seed to the areas around it. */
static void
repair_contiguity (const Growth *growth, WwSearch *search)
{
  const WwMesh *mesh = growth->terrain->mesh;
  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, growth->owner);
  g_autoptr (GArray) strays = g_array_new (FALSE, FALSE, sizeof (int));
  int *owner = growth->owner;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (owner[cell] != WW_NONE &&
        pieces->of_cell[cell] != pieces->of_cell[growth->seeds[owner[cell]].cell]) {
      owner[cell] = WW_NONE;
      g_array_append_val (strays, cell);
    }
  }

  ww_search_reset (search);
  for (guint i = 0; i < strays->len; i++)
    WW_FOR_EACH_SIDE (side, mesh, g_array_index (strays, int, i))
      if (owner[side->cell] != WW_NONE)
        ww_search_add_source (search, side->cell, owner[side->cell], 0);
  ww_search_spread (search, WW_IMPASSABLE, cost_over_unowned, (gpointer) growth);
  for (int i = 0; i < search->n_reached; i++)
    owner[search->reached[i]] = search->owner[search->reached[i]];
}

static int
nearest_owner (const Growth *growth, const GArray *shore, int cell)
{
  const WwPoint *sites = growth->terrain->mesh->sites;
  float least = G_MAXFLOAT;
  int owner = WW_NONE;

  for (guint i = 0; i < shore->len; i++) {
    int other = g_array_index (shore, int, i);
    float distance = ww_point_distance_squared (sites[cell], sites[other]);

    if (distance < least && growth->within[other] == growth->within[cell]) {
      least = distance;
      owner = growth->owner[other];
    }
  }
  return owner;
}

static void
claim_islands (const Growth *growth)
{
  const WwMesh *mesh = growth->terrain->mesh;
  g_autoptr (GArray) shore = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *unowned = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    gboolean is_seed =
        growth->owner[cell] != WW_NONE && growth->seeds[growth->owner[cell]].cell == cell;

    unowned[cell] = growth->owner[cell] == WW_NONE ? growth->within[cell] : WW_NONE;
    if (growth->owner[cell] != WW_NONE &&
        (is_seed || ww_terrain_find_sea_beside (growth->terrain, cell) != WW_NONE))
      g_array_append_val (shore, cell);
  }

  g_autoptr (WwPieces) islands = ww_pieces_find (mesh, unowned);
  g_autofree int *owners = g_new (int, islands->count + 1);

  for (int i = 0; i < islands->count; i++)
    owners[i] = nearest_owner (growth, shore, islands->pieces[i].first_cell);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (islands->of_cell[cell] != WW_NONE)
      growth->owner[cell] = owners[islands->of_cell[cell]];
}

int *
ww_expand (const WwMap *map, const GArray *seeds, const WwExpansion *rules)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  g_autofree float *rate = g_new (float, mesh->n_cells);
  g_autofree int *within = g_new (int, mesh->n_cells);
  Growth growth = { .map = map,
                    .terrain = terrain,
                    .rules = rules,
                    .seeds = (const WwSeed *) seeds->data,

                    .km = ww_reference_km (mesh),
                    .noise_seed = ww_map_noise_seed (map, rules->stream),
                    .rate = rate,
                    .within = within,
                    .owner = NULL };

  ww_parallel_for (mesh->n_cells, 4096, rate_cells, &growth);
  for (int i = 0; i < (int) seeds->len; i++)
    if (within[growth.seeds[i].cell] != WW_NONE)
      ww_search_add_source (search, growth.seeds[i].cell, i, 0);
  ww_search_spread (search, WW_IMPASSABLE, step_cost, &growth);
  growth.owner = g_memdup2 (search->owner, mesh->n_cells * sizeof (int));

  for (int pass = 0; pass < rules->smoothing; pass++)
    smooth_borders (&growth);
  if (rules->smoothing > 0)
    repair_contiguity (&growth, search);
  claim_islands (&growth);
  return growth.owner;
}

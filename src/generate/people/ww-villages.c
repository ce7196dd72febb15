/* Well settled country has a village every few kilometres, which is more than a sheet can name. So
 * a map shows about as many as it has room for where people are dense, and fewer where they are
 * not. Each then stands for the people around it, and has their fields. */
#include "generate/people/ww-villages.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "generate/people/ww-roads.h"
#include "generate/people/ww-sites.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-settlement.h"

#define MOST_SHOWN 85         /* on a map that is all densely settled land */
#define FULL_DENSITY 40.f     /* people to a km², at which a map has that many */
#define FEWEST_AROUND_ONE 330 /* people in the country for each settlement that is shown */
#define LARGEST_HAMLET 150    /* people */
#define SMALLEST_TOWN 1200    /* people */
#define TOWN_HINTERLAND 22    /* people in the country, for each one in its chief market town */
#define CHIEF_SHARE 120.f     /* people in that town at most, for each settlement on the map */
#define LARGEST_TOWN 9000     /* people */
#define SPACING 0.62f         /* of the side of each settlement's share of the land */
#define FIELDS 0.011f         /* km² for each person */
#define MOST_FIELDS 0.4f      /* of the land */
#define FIELD_GRAIN 45.f      /* km at the reference scale, of the fields' ragged edges */

typedef struct {
  double land; /* square map units */
  double people;
} Census;

typedef struct {
  WwMap *map;
  const WwTerrain *terrain;
  guint32 seed;
  float km2; /* to a square map unit */
  Census census;
  float *score; /* by cell */
  float *reach; /* by row of the locations: the radius of its fields */
} Settling;

static Census
take_census (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  Census census = { 0 };

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (ww_terrain_is_land (terrain, cell)) {
      census.land += terrain->mesh->areas[cell];
      census.people += terrain->cells.population[cell];
    }
  }
  return census;
}

static gboolean
is_habitable (const WwTerrain *terrain, int cell)
{
  return ww_terrain_is_land (terrain, cell) && !terrain->mesh->on_frame[cell];
}

/* A village stands beside its river or shore, and not in it. */
static float
weigh_water (const Settling *ctx, int cell)
{
  const WwCells *cells = &ctx->terrain->cells;
  float best = 0;

  if (cells->river[cell] != WW_NONE)
    return 0.05f;
  WW_FOR_EACH_SIDE (side, ctx->terrain->mesh, cell) {
    if (!ww_terrain_is_land (ctx->terrain, side->cell))
      best = ww_max (best, 0.65f);
    else if (cells->river[side->cell] != WW_NONE)
      best = ww_max (best,
                     0.35f + 0.06f * ww_log (ww_max (cells->flow[side->cell] /
                                                         (float) ctx->map->thresholds->river_flow,
                                                     1)));
  }
  return 1 + best;
}

static void
score_cells (const Settling *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  const WwCells *cells = &ctx->terrain->cells;
  g_autoptr (WwRaster) density = ww_raster_new (mesh);
  float margin = ww_max (0.025f * sqrtf (mesh->width * mesh->height),
                         ctx->map->grid->whole_cells ? (float) ctx->map->grid->size / 2 : 0);
  WwRect inner = ww_rect_grow (ww_map_get_bounds (ctx->map), -margin);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!ww_terrain_is_land (ctx->terrain, cell))
      continue;
    density->values[(int) (mesh->sites[cell].y / density->step) * density->columns +
                    (int) (mesh->sites[cell].x / density->step)] += (float) cells->population[cell];
  }
  ww_raster_blur (density, 5);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!is_habitable (ctx->terrain, cell))
      continue;
    /* Near the frame there is no room for a name, and a hex may have no number. */
    ctx->score[cell] =
        sqrtf (sqrtf (ww_max (ww_raster_sample (density, mesh->sites[cell]), 0) + 1e-6f)) *
        (0.02f + ww_biomes[cells->biome[cell]].habitability *
                     ww_landforms[cells->landform[cell]].habitability) *
        weigh_water (ctx, cell) * (0.6f + 0.4f * ww_hash_unit (ctx->seed, cell)) *
        (ww_rect_contains (inner, mesh->sites[cell]) ? 1 : 1e-6f);
  }
}

int
ww_count_villages (const WwMap *map)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, 0);

  Census census = take_census (map);
  double density = census.people / MAX (census.land * map->info->scale * map->info->scale, 1e-9);
  double room = MOST_SHOWN * census.land / (map->info->width * map->info->height);

  return (int) rint (
      MIN (room * sqrt (MIN (density / FULL_DENSITY, 1.3)), census.people / FEWEST_AROUND_ONE));
}

static int
round_population (float people)
{
  int step = people < 200 ? 5 : 10;

  return people < 1000 ? step * (int) rintf (people / (float) step)
                       : 100 * (int) rintf (people / 100);
}

/* Sizes follow the rule of rank and size, among the settlements that the map has already. */
static void
found (const Settling *ctx, int cell, int rank, int total)
{
  WwLocation *location = ww_map_add_entity (ctx->map, WW_TABLE_LOCATIONS);
  float chief = ww_clamp (
      ww_min ((float) ctx->census.people / TOWN_HINTERLAND, CHIEF_SHARE * (float) (total + 2)), 160,
      LARGEST_TOWN);
  float luck = 0.75f + 0.5f * ww_hash_unit (ctx->seed + 1, cell);
  float people = ww_max (luck * chief / ww_pow ((float) rank, 1.05f), 25 + 50 * (luck - 0.75f));
  WwPoint site = ctx->terrain->mesh->sites[cell];

  if (location == NULL)
    return;
  location->population = round_population (people);
  location->kind = people >= SMALLEST_TOWN ? WW_LOCATION_TOWN : WW_LOCATION_VILLAGE;
  if (location->population < LARGEST_HAMLET)
    location->kind = WW_LOCATION_HAMLET;
  location->x = ww_round_to (site.x, 1000);
  location->y = ww_round_to (site.y, 1000);
  location->radius = location->kind == WW_LOCATION_TOWN ? 1.5 : 1;
  location->harbor = location->kind == WW_LOCATION_TOWN &&
                     ww_terrain_find_sea_beside (ctx->terrain, cell) != WW_NONE;
}

/* The larger places are chosen first, and further apart. */
static void
found_all (const Settling *ctx, int count)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);
    int cell = ww_mesh_find_cell (mesh, ww_location_point (location));

    if (ww_location_is_settlement (location))
      g_array_append_val (cells, cell);
  }

  int first = (int) cells->len, total = first + count;

  for (int part = 16; part >= 1; part /= 4) {
    int wanted = (total + part - 1) / part;
    float spacing = SPACING * sqrtf ((float) ctx->census.land / (float) MAX (wanted, 1));

    if (wanted > (int) cells->len)
      ww_choose_sites (mesh, ctx->score, wanted - (int) cells->len,
                       spacing * ww_reference_km (mesh), part == 1, cells);
  }
  for (int i = first; i < (int) cells->len; i++)
    found (ctx, g_array_index (cells, int, i), i + 1, total);
}

/* The cost of a step is in radii of its settlement's fields. */
static float
cost_of_clearing (int from, const WwSide *side, int owner, gpointer data)
{
  const Settling *ctx = data;
  const WwCells *cells = &ctx->terrain->cells;
  WwPoint site = ctx->terrain->mesh->sites[side->cell];
  float scale = ww_reference_km (ctx->terrain->mesh) / FIELD_GRAIN;
  float fitness = ww_biomes[cells->biome[side->cell]].habitability *
                  ww_square (ww_landforms[cells->landform[side->cell]].habitability);

  if (fitness < 0.1f)
    return WW_IMPASSABLE;
  /* Only the nearest of a marsh is drained. */
  if (cells->biome[side->cell] == WW_BIOME_WETLAND)
    fitness /= 3;
  return side->distance / ctx->reach[owner] / sqrtf (fitness) *
         (0.85f + 0.65f * ww_noise (ctx->seed + 2, site.x * scale, site.y * scale));
}

static void
clear_fields (Settling *ctx)
{
  const WwTable *locations = ctx->map->locations;
  g_autoptr (WwSearch) search = ww_search_new (ctx->terrain->mesh);
  g_autofree float *reach = g_new0 (float, ww_table_count (locations) + 1);
  guint8 *biome = ww_map_edit_column (ctx->map, WW_COLUMN_BIOME);
  double fields = MIN (FIELDS * ctx->census.people / ctx->km2, MOST_FIELDS * ctx->census.land),
         sum = 0;

  for (int row = 0; row < ww_table_count (locations); row++) {
    reach[row] =
        sqrtf ((float) ww_location_get_population (ctx->map, ww_table_at (locations, row)));
    sum += reach[row];
  }
  for (int row = 0; row < ww_table_count (locations); row++) {
    const WwLocation *location = ww_table_at (locations, row);
    int cell = ww_mesh_find_cell (ctx->terrain->mesh, ww_location_point (location));

    if (!ww_location_is_settlement (location) || !ww_terrain_is_land (ctx->terrain, cell))
      continue;
    /* A few settlements in a wilderness do not farm all of it. */
    reach[row] = ww_max (
        sqrtf ((float) MIN (fields * reach[row] / sum, 0.0004 * ctx->census.land * reach[row]) /
               (float) G_PI),
        ctx->terrain->mesh->spacing);
    ww_search_add_source (search, cell, row, 0);
  }
  ctx->reach = reach;
  ww_search_spread (search, 1, cost_of_clearing, ctx);
  for (int i = 0; i < search->n_reached; i++)
    if (ctx->terrain->cells.painted_biome[search->reached[i]] == WW_UNPAINTED &&
        biome[search->reached[i]] != WW_BIOME_ICE)
      biome[search->reached[i]] = WW_BIOME_PLAIN;
  ctx->reach = NULL;
}

void
ww_generate_villages (WwMap *map, int count)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autofree float *score = g_new0 (float, terrain->mesh->n_cells);
  int first_new = ww_table_count (map->locations);
  Settling ctx = { .map = map,
                   .terrain = terrain,
                   .seed = ww_map_noise_seed (map, "villages"),
                   .km2 = ww_square ((float) map->info->scale),
                   .census = take_census (map),
                   .score = score };

  score_cells (&ctx);
  found_all (&ctx, count);
  clear_fields (&ctx);
  ww_generate_roads (map, first_new);
}

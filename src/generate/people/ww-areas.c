#include "generate/people/ww-areas.h"

#include <glib/gi18n.h>

#include "base/ww-random.h"
#include "generate/people/ww-expansion.h"
#include "generate/people/ww-sites.h"
#include "model/ww-area-colors.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-coarse-terrain.h"

#define ETHNIC_AREA 190000.f   /* km² for each lowland people */
#define LEAST_HOMELAND 22000.f /* km² of a landmass with a people of its own */
#define HIGHLAND_AREA 45000.f  /* km² of mountains for each highland people */
#define DOMINANT_SHARE 0.55    /* of a nation's population */
#define PROVINCE_AREA 36000.f  /* km² */
#define PROVINCE_CAP 2.5       /* times the population of the average province */
#define MAX_PROVINCE_ROUNDS 6
#define MOST_NATIONS 100 /* that begin from capitals */

static GArray *
new_cells (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

static GArray *
new_seeds (void)
{
  return g_array_new (FALSE, FALSE, sizeof (WwSeed));
}

GPtrArray *
ww_list_area_cells (const WwMap *map, WwTableKind kind)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && ww_table_holds_areas (kind), NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const int *owners = terrain->cells.all[ww_table_get_column (kind)];
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
    g_ptr_array_add (lists, new_cells ());
  for (int first = 0, end = 0; first < terrain->mesh->n_cells; first = end) {
    while (end < terrain->mesh->n_cells && owners[end] == owners[first])
      end++;
    if (owners[first] == WW_NONE)
      continue;

    GArray *cells = lists->pdata[ww_table_index (map->tables[kind], owners[first])];
    guint length = cells->len;

    g_array_set_size (cells, length + end - first);
    for (int cell = first; cell < end; cell++)
      g_array_index (cells, int, length++) = cell;
  }
  return lists;
}

/* How good a start each cell is for an area of this @kind: 0 on water and where there is one
 * already; better where people are, but never hopeless. */
static float *
score_land (const WwMap *map, WwTableKind kind, const char *stream)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  float *score = g_new0 (float, terrain->mesh->n_cells);
  const int *owners = terrain->cells.all[ww_table_get_column (kind)];
  guint32 seed = ww_map_noise_seed (map, stream);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (ww_terrain_is_land (terrain, cell) && owners[cell] == WW_NONE)
      score[cell] = sqrtf (sqrtf (1 + ww_map_get_density (map, WW_COLUMN_POPULATION, cell))) *
                    (0.6f + 0.4f * ww_hash_unit (seed, cell));
  return score;
}

/* The pieces of the land that has a @score. */
static WwPieces *
find_free_land (const WwTerrain *terrain, const float *score, float *total_km2)
{
  g_autofree int *land = g_new (int, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    land[cell] = score[cell] > 0 ? 0 : WW_NONE;

  WwPieces *landmasses = ww_pieces_find (terrain->mesh, land);

  *total_km2 = 0;
  for (int i = 0; i < landmasses->count; i++) {
    landmasses->pieces[i].area *= ww_square (ww_reference_km (terrain->mesh));
    *total_km2 += landmasses->pieces[i].area;
  }
  return landmasses;
}

static void
add_seeds (GArray *seeds, const GArray *cells, float weakest, float strongest, gboolean highland,
           WwRandom *random)
{
  for (guint i = seeds->len; i < cells->len; i++) {
    WwSeed seed = { .cell = g_array_index (cells, int, i),
                    .vigour = ww_random_range (random, weakest, strongest),
                    .highland = highland };

    g_array_append_val (seeds, seed);
  }
}

/* Grows areas from @seeds over the @free land. A pocket that older areas cut off from every seed
 * stays as it is, as it would else become an exclave of some distant area. */
static int *
expand_freely (const WwMap *map, const GArray *seeds, const WwPieces *free, WwExpansion rules)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree guint8 *pocket = g_new0 (guint8, free->count + 1);
  g_autofree int *within = g_new (int, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (free->of_cell[cell] == WW_NONE && ww_terrain_is_land (terrain, cell))
      WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
        if (free->of_cell[side->cell] != WW_NONE)
          pocket[free->of_cell[side->cell]] = TRUE;
  for (guint i = 0; i < seeds->len; i++)
    pocket[free->of_cell[g_array_index (seeds, WwSeed, i).cell]] = FALSE;
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    within[cell] = free->of_cell[cell] == WW_NONE || pocket[free->of_cell[cell]] ? WW_NONE : 0;
  rules.within = within;
  return ww_expand (map, seeds, &rules);
}

/* Makes a record for each seed, and writes their ids to the cells that they own. */
static void
record_areas (WwMap *map, WwTableKind kind, const GArray *seeds, const int *owner)
{
  WwTable *table = ww_map_edit_table (map, kind);
  int *ids = ww_map_edit_column (map, ww_table_get_column (kind));
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int first = table->next_id;

  for (guint i = 0; i < seeds->len; i++) {
    WwArea *area = ww_table_add (table);

    if (kind == WW_TABLE_PROVINCES)
      area->nation = terrain->cells.nation[g_array_index (seeds, WwSeed, i).cell];
  }
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (owner[cell] != WW_NONE)
      ids[cell] = first + owner[cell];
  if (kind != WW_TABLE_PROVINCES)
    ww_color_areas (map, kind, first);
}

/* The nations that the map has already count towards the total. The new ones are limited to twice
 * as many as would fill the free land at the usual size. */
static int
count_new_nations (const WwMap *map, float free_km2)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int wanted = map->settings->nations;
  double land = 0;

  if (ww_table_count (map->nations) == 0 || free_km2 == 0)
    return ww_table_count (map->nations) == 0 ? wanted : 0;
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    land += ww_terrain_is_land (terrain, cell) ? terrain->mesh->areas[cell] : 0;

  double room = (double) wanted * free_km2 / (land * ww_square (ww_reference_km (terrain->mesh)));

  return (int) MIN (MAX (wanted - ww_table_count (map->nations), rint (room)), rint (2 * room));
}

/* A capital that stands on free land begins a nation. */
static void
seed_capitals (const WwMap *map, const float *score, GArray *cells)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autofree guint8 *taken = g_new0 (guint8, mesh->n_cells);
  g_autoptr (GHashTable) ruling = ww_map_list_capitals (map);

  for (int row = 0; row < ww_table_count (map->locations) && cells->len < MOST_NATIONS; row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind != WW_LOCATION_CAPITAL || location->unplaced ||
        g_hash_table_contains (ruling, GINT_TO_POINTER (location->entity.id)))
      continue;

    int cell = ww_mesh_find_cell (mesh, ww_location_point (location));

    if (score[cell] > 0 && !taken[cell])
      g_array_append_val (cells, cell);
    taken[cell] = TRUE;
  }
}

void
ww_generate_nations (WwMap *map, WwJob *job)
{
  g_return_if_fail (map != NULL);

  static const WwExpansion rules = { .terrain = 0.5f,
                                     .biome = 0.25f,
                                     .noise = 0.45f,
                                     .rivers = 75,
                                     .mountains = 7,
                                     .stream = "nations" };
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  WwRandom random = ww_random_new (ww_settings_get_seed (map->settings), "nation seeds");
  float land;
  g_autofree float *score = score_land (map, WW_TABLE_NATIONS, "nation sites");
  g_autoptr (WwPieces) landmasses = find_free_land (terrain, score, &land);
  g_autofree float *roomy = g_new0 (float, terrain->mesh->n_cells);
  g_autoptr (GArray) cells = new_cells (), seeds = new_seeds ();

  seed_capitals (map, score, cells);

  int wanted = MAX (count_new_nations (map, land), (int) cells->len);

  if (wanted == 0)
    return;

  float share = land / (float) wanted;

  /* A nation that began on a tiny island could not grow, so those are chosen last. */
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (score[cell] > 0 && landmasses->pieces[landmasses->of_cell[cell]].area > 0.15f * share)
      roomy[cell] = score[cell];
  ww_choose_sites (terrain->mesh, roomy, wanted - (int) cells->len, 0.95f * sqrtf (share), TRUE,
                   cells);
  ww_choose_sites (terrain->mesh, score, wanted - (int) cells->len, 0.95f * sqrtf (share), TRUE,
                   cells);
  if ((int) cells->len < wanted && land > 0)
    ww_job_warn (job, NULL, _ ("The land has room for only %u of the %d nations"), cells->len,
                 wanted);

  add_seeds (seeds, cells, 0.6f, 1.6f, FALSE, &random);

  g_autofree int *owner = expand_freely (map, seeds, landmasses, rules);

  record_areas (map, WW_TABLE_NATIONS, seeds, owner);
}

static void
seed_landmasses (const WwTerrain *terrain, const WwPieces *landmasses, const float *score,
                 GArray *cells)
{
  g_autofree float *here = g_new (float, terrain->mesh->n_cells);

  for (int i = 0; i < landmasses->count; i++) {
    float area = landmasses->pieces[i].area;

    if (area < LEAST_HOMELAND)
      continue;
    for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
      here[cell] = landmasses->of_cell[cell] == i ? score[cell] : 0;
    ww_choose_sites (terrain->mesh, here, MAX (1, (int) (area / ETHNIC_AREA)),
                     0.9f * sqrtf (ETHNIC_AREA), TRUE, cells);
  }
}

static void
seed_highlands (const WwTerrain *terrain, const float *score, GArray *cells)
{
  g_autofree float *high = g_new0 (float, terrain->mesh->n_cells);
  float area = 0;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (terrain->cells.range[cell] != WW_NONE && score[cell] > 0) {
      high[cell] = score[cell];
      area += terrain->mesh->areas[cell];
    }
  }
  ww_choose_sites (terrain->mesh, high,
                   (int) (area * ww_square (ww_reference_km (terrain->mesh)) / HIGHLAND_AREA),
                   sqrtf (HIGHLAND_AREA), FALSE, cells);
}

typedef struct {
  const WwTerrain *terrain;
  const GArray *seeds;
  const int *owner;
  int nation, people;
  double lacking; /* of a majority, counting those that the search has passed */
  int last;       /* the cell that it is leaving */
} Winning;

static gboolean
may_be_won (const Winning *ctx, int cell)
{
  return ctx->terrain->cells.nation[cell] == ctx->nation && ctx->owner[cell] != WW_NONE &&
         ctx->owner[cell] != ctx->people &&
         g_array_index (ctx->seeds, WwSeed, ctx->owner[cell]).cell != cell;
}

/* Water is crossed too, as a nation's islands count. The search ends once it has passed enough. */
static float
cost_within_nation (int from, const WwSide *side, int nation, gpointer data)
{
  Winning *ctx = data;
  const WwTerrain *terrain = ctx->terrain;

  if (from != ctx->last && ctx->lacking < 0)
    return WW_IMPASSABLE;
  if (from != ctx->last && may_be_won (ctx, from))
    ctx->lacking -= terrain->cells.population[from];
  ctx->last = from;
  if (!ww_terrain_is_land (terrain, side->cell))
    return 4 * side->distance;
  return terrain->cells.nation[side->cell] == nation
             ? side->distance * ww_landforms[terrain->cells.landform[side->cell]].travel_cost
             : 20 * side->distance;
}

/* Spreads the largest people of @nation over its cells, which are @land, until it is a clear
 * majority. */
static void
make_dominant (const WwTerrain *terrain, int nation, const GArray *land, const GArray *seeds,
               int *owner, WwSearch *search)
{
  const WwCells *cells = &terrain->cells;
  g_autofree double *people = g_new0 (double, seeds->len);
  g_auto (WwHeap) nearest = { 0 };
  double total = 0;
  int largest = 0, cell;

  for (guint i = 0; i < land->len; i++) {
    cell = g_array_index (land, int, i);
    if (owner[cell] != WW_NONE) {
      people[owner[cell]] += cells->population[cell];
      total += cells->population[cell];
    }
  }
  for (guint i = 1; i < seeds->len; i++)
    if (people[i] > people[largest])
      largest = (int) i;
  if (people[largest] >= DOMINANT_SHARE * total)
    return;

  Winning ctx = { .terrain = terrain,
                  .seeds = seeds,
                  .owner = owner,
                  .nation = nation,
                  .people = largest,
                  .lacking = DOMINANT_SHARE * total - people[largest],
                  .last = WW_NONE };

  ww_search_reset (search);
  for (guint i = 0; i < land->len; i++) {
    cell = g_array_index (land, int, i);
    if (owner[cell] == largest)
      ww_search_add_source (search, cell, nation, 0);
  }
  ww_search_spread (search, WW_IMPASSABLE, cost_within_nation, &ctx);

  for (guint i = 0; i < land->len; i++) {
    cell = g_array_index (land, int, i);
    if (may_be_won (&ctx, cell))
      ww_heap_push (&nearest, search->cost[cell], cell);
  }
  while (people[largest] < DOMINANT_SHARE * total && ww_heap_pop (&nearest, NULL, &cell)) {
    owner[cell] = largest;
    people[largest] += cells->population[cell];
  }
}

void
ww_generate_ethnics (WwMap *map)
{
  g_return_if_fail (map != NULL);

  static const WwExpansion rules = { .terrain = 0.4f,
                                     .biome = 0.7f,
                                     .noise = 0.5f,
                                     .rivers = 10,
                                     .mountains = 3,
                                     .borders = 260,
                                     .smoothing = 2,
                                     .stream = "ethnics" };
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  WwRandom random = ww_random_new (ww_settings_get_seed (map->settings), "ethnic seeds");
  float land;
  g_autofree float *score = score_land (map, WW_TABLE_ETHNICS, "ethnic sites");
  g_autoptr (WwPieces) landmasses = find_free_land (terrain, score, &land);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  g_autoptr (GArray) cells = new_cells (), seeds = new_seeds ();

  seed_landmasses (terrain, landmasses, score, cells);
  if (cells->len == 0 && ww_table_count (map->ethnics) == 0)
    ww_choose_sites (terrain->mesh, score, 1, 1, TRUE, cells);
  add_seeds (seeds, cells, 0.75f, 1.35f, FALSE, &random);
  seed_highlands (terrain, score, cells);
  add_seeds (seeds, cells, 0.4f, 0.7f, TRUE, &random);

  if (seeds->len == 0)
    return;

  g_autofree int *owner = expand_freely (map, seeds, landmasses, rules);
  g_autoptr (GPtrArray) lands = ww_list_area_cells (map, WW_TABLE_NATIONS);

  for (int i = 0; i < ww_table_count (map->nations); i++)
    make_dominant (terrain, ww_table_id_at (map->nations, i), lands->pdata[i], seeds, owner,
                   search);
  record_areas (map, WW_TABLE_ETHNICS, seeds, owner);
}

static void
seed_nations (const WwMap *map, const float *score, GArray *cells)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (GPtrArray) lands = ww_list_area_cells (map, WW_TABLE_NATIONS);

  for (guint row = 0; row < lands->len; row++) {
    const GArray *land = lands->pdata[row];
    g_autofree float *here = g_new0 (float, terrain->mesh->n_cells);
    g_autoptr (GArray) own = new_cells ();
    float area = 0;

    for (guint i = 0; i < land->len; i++) {
      int cell = g_array_index (land, int, i);

      here[cell] = score[cell];
      area += here[cell] > 0 ? terrain->mesh->areas[cell] : 0;
    }
    area *= ww_square (ww_reference_km (terrain->mesh));
    ww_choose_sites (terrain->mesh, here, 1 + (int) (area / PROVINCE_AREA),
                     0.8f * sqrtf (PROVINCE_AREA), FALSE, own);
    g_array_append_vals (cells, own->data, own->len);
  }
}

/* Adds a seed to each province with more people than @cap, where many live far from its own. */
static gboolean
split_crowded (const WwTerrain *terrain, const int *owner, double cap, GArray *cells)
{
  guint count = cells->len;
  g_autofree double *people = g_new0 (double, count + 1);
  g_autofree float *pull = g_new0 (float, count + 1);
  g_autofree int *rival = g_new0 (int, count + 1);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (owner[cell] == WW_NONE)
      continue;

    float here = (float) terrain->cells.population[cell] / terrain->mesh->areas[cell] *
                 ww_point_distance (terrain->mesh->sites[cell],
                                    terrain->mesh->sites[g_array_index (cells, int, owner[cell])]);

    people[owner[cell]] += terrain->cells.population[cell];
    if (here > pull[owner[cell]]) {
      pull[owner[cell]] = here;
      rival[owner[cell]] = cell;
    }
  }
  for (guint i = 0; i < count; i++)
    if (people[i] > cap && pull[i] > 0)
      g_array_append_val (cells, rival[i]);
  return cells->len > count;
}

/* Draws the new provinces again in just those nations that have a seed from @first on. */
static void
redraw_provinces (const WwMap *map, const GArray *seeds, guint first, WwExpansion rules, int *owner)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const int *nation = terrain->cells.nation;
  g_autofree guint8 *renewed = g_new0 (guint8, ww_table_count (map->nations) + 1);
  g_autofree int *within = ww_mesh_new_labels (terrain->mesh);

  for (guint i = first; i < seeds->len; i++)
    renewed[ww_table_index (map->nations, nation[g_array_index (seeds, WwSeed, i).cell])] = TRUE;
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (nation[cell] != WW_NONE && terrain->cells.province[cell] == WW_NONE &&
        renewed[ww_table_index (map->nations, nation[cell])])
      within[cell] = nation[cell];
  rules.within = within;

  g_autofree int *drawn = ww_expand (map, seeds, &rules);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (within[cell] != WW_NONE)
      owner[cell] = drawn[cell];
}

void
ww_generate_provinces (WwMap *map)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  WwExpansion rules = { .terrain = 0.5f,
                        .biome = 0.2f,
                        .noise = 0.4f,
                        .rivers = 35,
                        .mountains = 3,
                        .smoothing = 1,
                        .stream = "provinces" };
  WwRandom random = ww_random_new (ww_settings_get_seed (map->settings), "province seeds");
  g_autofree float *score = score_land (map, WW_TABLE_PROVINCES, "province sites");
  g_autofree int *owner = ww_mesh_new_labels (terrain->mesh);
  g_autoptr (GArray) cells = new_cells (), seeds = new_seeds ();
  double cap = 0;

  seed_nations (map, score, cells);
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (terrain->cells.province[cell] == WW_NONE)
      cap += PROVINCE_CAP * terrain->cells.population[cell] / MAX (cells->len, 1);

  for (int round = 1;
       round == 1 || (round <= MAX_PROVINCE_ROUNDS && split_crowded (terrain, owner, cap, cells));
       round++) {
    guint first = seeds->len;

    add_seeds (seeds, cells, 0.9f, 1.1f, FALSE, &random);
    redraw_provinces (map, seeds, first, rules, owner);
  }
  record_areas (map, WW_TABLE_PROVINCES, seeds, owner);
}

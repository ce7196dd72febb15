#include "generate/people/ww-realms.h"

#include "base/ww-noise.h"
#include "geometry/ww-search.h"
#include "model/ww-area-colors.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-settlement.h"

#define FEWEST_SETTLEMENTS 4 /* for there to be a nation at all */
#define SETTLEMENTS_EACH 11
#define MOST_REALMS 4
#define REACH 1.05f        /* of the side of each settlement's share of the land */
#define LONGEST_REACH 0.2f /* of the map's side */
#define SMOOTHING 12       /* passes over the borders */
#define WAVELENGTH 260.f   /* km at the reference scale, of the borders' bends */

typedef struct {
  WwMap *map;
  const WwTerrain *terrain;
  float reach;
  guint32 seed;
  GPtrArray *settlements; /* the largest first */
} Claiming;

static float
cost_of_rule (int from, const WwSide *side, int owner, gpointer data)
{
  const Claiming *ctx = data;
  const WwCells *cells = &ctx->terrain->cells;
  WwPoint site = ctx->terrain->mesh->sites[side->cell];
  float scale = ww_reference_km (ctx->terrain->mesh) / WAVELENGTH;

  if (!ww_terrain_is_land (ctx->terrain, side->cell))
    return 2 * side->distance;

  return side->distance * sqrtf (ww_landforms[cells->landform[side->cell]].travel_cost) *
         (0.9f + 0.4f * ww_noise (ctx->seed, site.x * scale, site.y * scale));
}

static int
find_cell (const Claiming *ctx, int row)
{
  return ww_mesh_find_cell (ctx->terrain->mesh, ww_location_point (ctx->settlements->pdata[row]));
}

/* Each settlement goes to the seat that is nearest. */
static void
found_nations (const Claiming *ctx, WwSearch *search, int count)
{
  int n_settlements = (int) ctx->settlements->len;
  g_autofree int *rulers = g_new (int, n_settlements);

  for (int row = 0; row < count; row++) {
    WwArea *nation = ww_map_add_entity (ctx->map, WW_TABLE_NATIONS);

    nation->capital = ((const WwEntity *) ctx->settlements->pdata[row])->id;
    ww_search_add_source (search, find_cell (ctx, row), nation->entity.id, 0);
  }
  ww_search_spread (search, WW_IMPASSABLE, cost_of_rule, (gpointer) ctx);
  for (int row = 0; row < n_settlements; row++)
    rulers[row] = search->owner[find_cell (ctx, row)];
  ww_search_reset (search);
  for (int row = 0; row < n_settlements; row++)
    ww_search_add_source (search, find_cell (ctx, row), rulers[row], 0);
  ww_search_spread (search, ctx->reach, cost_of_rule, (gpointer) ctx);
}

/* A nation keeps the cells where it has most of the surroundings. */
static void
smooth_borders (const Claiming *ctx, const int *claims, int *nation)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autofree float *share = g_new (float, mesh->n_cells), *best = g_new0 (float, mesh->n_cells);

  for (int row = -1; row < ww_table_count (ctx->map->nations); row++) {
    int id = row >= 0 ? ww_table_id_at (ctx->map->nations, row) : WW_NONE;

    for (int cell = 0; cell < mesh->n_cells; cell++)
      share[cell] = (float) (claims[cell] == id);
    ww_mesh_smooth (mesh, share, NULL, SMOOTHING);
    for (int cell = 0; cell < mesh->n_cells; cell++) {
      if (share[cell] > best[cell] && ww_terrain_is_land (ctx->terrain, cell)) {
        best[cell] = share[cell];
        nation[cell] = id;
      }
    }
  }
}

/* Unclaimed land that is small and has a nation all round it goes to that nation. */
static void
close_gaps (const Claiming *ctx, int *nation)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);
  g_autoptr (WwSearch) search = ww_search_new (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = nation[cell] == WW_NONE && ww_terrain_is_land (ctx->terrain, cell) ? 0 : WW_NONE;

  g_autoptr (WwPieces) gaps = ww_pieces_find (mesh, labels);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (labels[cell] != WW_NONE)
      WW_FOR_EACH_SIDE (side, mesh, cell)
        if (nation[side->cell] != WW_NONE)
          ww_search_add_source (search, cell, nation[side->cell], 0);
  ww_search_spread (search, ctx->reach, NULL, NULL);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (labels[cell] != WW_NONE && gaps->pieces[gaps->of_cell[cell]].area < ww_square (ctx->reach))
      nation[cell] = search->owner[cell];
}

static GPtrArray *
list_settlements (const WwMap *map)
{
  GPtrArray *settlements = g_ptr_array_new ();
  g_auto (WwHeap) largest = { 0 };
  int row;

  for (row = 0; row < ww_table_count (map->locations); row++)
    if (ww_location_is_settlement (ww_table_at (map->locations, row)))
      ww_heap_push (&largest,
                    -(float) ww_location_get_population (map, ww_table_at (map->locations, row)),
                    row);
  while (ww_heap_pop (&largest, NULL, &row))
    g_ptr_array_add (settlements, (gpointer) ww_table_at (map->locations, row));
  return settlements;
}

void
ww_generate_realms (WwMap *map)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  g_autoptr (GPtrArray) settlements = list_settlements (map);
  int n_settlements = (int) settlements->len;

  if (n_settlements < FEWEST_SETTLEMENTS)
    return;

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  int *nation = ww_map_edit_column (map, WW_COLUMN_NATION), first = map->nations->next_id;
  float land = 0;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    land += ww_terrain_is_land (terrain, cell) ? mesh->areas[cell] : 0;

  Claiming ctx = { .map = map,
                   .terrain = terrain,
                   .reach = ww_min (REACH * sqrtf (land / (float) n_settlements),
                                    LONGEST_REACH * sqrtf (mesh->width * mesh->height)),
                   .settlements = settlements,
                   .seed = ww_map_noise_seed (map, "realms") };

  found_nations (&ctx, search, MIN (1 + n_settlements / SETTLEMENTS_EACH, MOST_REALMS));
  smooth_borders (&ctx, search->owner, nation);
  close_gaps (&ctx, nation);
  ww_color_areas (map, WW_TABLE_NATIONS, first);
}

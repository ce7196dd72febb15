#include "generate/people/ww-settlements.h"

#include "base/ww-random.h"
#include "generate/people/ww-areas.h"
#include "generate/people/ww-sites.h"
#include "geometry/ww-search.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-coarse-terrain.h"

#define SAFE_DISTANCE 110.f /* km from a foreign border */
#define HUB_SPACING 130.f   /* km */
#define SYMBOL_SCALE 3.f    /* times its radius, which a symbol covers when the whole map shows */
#define USUAL_AREA 6200.f   /* km² of land for each settlement of any rank */
#define HUB_AREA 220000.f   /* km² of a nation for each hub after the first */

static const struct {
  WwLocationKind kind;
  float area;    /* km² of land for each */
  float spacing; /* km from every other settlement */
} ranks[] = {
  { WW_LOCATION_CITY, 95000, 135 },
  { WW_LOCATION_PORT, 85000, 115 },
  { WW_LOCATION_TOWN, 26000, 75 },
  { WW_LOCATION_VILLAGE, 11000, 50 },
};

/* km */
static const float radii[WW_N_LOCATION_KINDS] = { 6, 5, 4, 3, 3, 2, 1 };

typedef struct {
  WwMap *map;
  const WwTerrain *terrain;
  const WwPieces *landmasses;
  float km;
  float plenty;                  /* the settlements that are wanted, over the usual number */
  float *merit;                  /* by cell: populous, rich and flat; 0 on water */
  float *score;                  /* by cell, for the settlements now being chosen */
  GArray *cells;                 /* of the settlements so far */
  int kept[WW_N_LOCATION_KINDS]; /* how many the map had already */
  int *kept_hubs;                /* likewise, by row of the nations */
} Founding;

static void
weigh_cells (const Founding *ctx)
{
  guint32 seed = ww_map_noise_seed (ctx->map, "settlements");

  for (int cell = 0; cell < ctx->terrain->mesh->n_cells; cell++) {
    if (!ww_terrain_is_land (ctx->terrain, cell))
      continue;

    float thriving = (0.1f + ww_map_get_density (ctx->map, WW_COLUMN_POPULATION, cell)) *
                     (1 + ww_map_get_density (ctx->map, WW_COLUMN_ECONOMY, cell));
    float flat = 1 / ww_landforms[ctx->terrain->cells.landform[cell]].travel_cost;
    float on_river = ctx->terrain->cells.river[cell] != WW_NONE ? 1.25f : 1;

    ctx->merit[cell] =
        sqrtf (sqrtf (thriving)) * flat * on_river * (0.7f + 0.3f * ww_hash_unit (seed, cell));
  }
}

/* A symbol that hides its islet seems to stand in the sea. */
static gboolean
has_room (const Founding *ctx, WwLocationKind kind, int cell)
{
  int landmass = ctx->landmasses->of_cell[cell];

  return landmass != WW_NONE && ctx->landmasses->pieces[landmass].area >=
                                    (float) G_PI * ww_square (SYMBOL_SCALE * radii[kind] / ctx->km);
}

/* How many more settlements the settings allow. */
static int
count_room (const Founding *ctx)
{
  int wanted = ctx->map->settings->settlements;

  return MIN (WW_MAX_ENTITIES - ww_table_count (ctx->map->locations),
              wanted >= 0 ? wanted - (int) ctx->cells->len : G_MAXINT);
}

/* Founds up to @count at the best scores. Returns the id of the last, or WW_NONE. */
static int
found (const Founding *ctx, WwLocationKind kind, int count, float spacing, gboolean insist)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  guint first = ctx->cells->len;
  int id = WW_NONE;

  count = MIN (count, count_room (ctx));
  if (count <= 0)
    return WW_NONE;
  ww_choose_sites (mesh, ctx->score, count, spacing, insist, ctx->cells);
  for (guint i = first; i < ctx->cells->len; i++) {
    WwLocation *location = ww_table_add (ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS));
    int cell = g_array_index (ctx->cells, int, i);

    location->kind = kind;
    location->x = ww_round_to (mesh->sites[cell].x, 1000);
    location->y = ww_round_to (mesh->sites[cell].y, 1000);
    location->radius = ww_round_to (radii[kind] / ctx->km, 100);
    location->harbor =
        kind <= WW_LOCATION_PORT && ww_terrain_find_sea_beside (ctx->terrain, cell) != WW_NONE;
    id = location->entity.id;
  }
  return id;
}

static WwSearch *
search_from_borders (const Founding *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  const int *nation = ctx->terrain->cells.nation;
  WwSearch *search = ww_search_new (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (nation[cell] != WW_NONE)
      WW_FOR_EACH_SIDE (side, mesh, cell)
        if (nation[side->cell] != WW_NONE && nation[side->cell] != nation[cell])
          ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search, SAFE_DISTANCE / ctx->km, NULL, NULL);
  return search;
}

/* Scores a nation's @land for its capital or its hubs, and returns its area in km². */
static float
score_nation (const Founding *ctx, const GArray *land, const WwSearch *borders, WwLocationKind kind)
{
  float centrality = kind == WW_LOCATION_CAPITAL ? 2.5f : 0.3f;
  const WwMesh *mesh = ctx->terrain->mesh;
  double x = 0, y = 0, area = 1e-9;

  for (guint i = 0; i < land->len; i++) {
    int cell = g_array_index (land, int, i);

    x += (double) mesh->areas[cell] * mesh->sites[cell].x;
    y += (double) mesh->areas[cell] * mesh->sites[cell].y;
    area += mesh->areas[cell];
  }

  WwPoint centre = { (float) (x / area), (float) (y / area) };

  memset (ctx->score, 0, mesh->n_cells * sizeof *ctx->score);
  for (guint i = 0; i < land->len; i++) {
    int cell = g_array_index (land, int, i);
    float safe = 0.35f + 0.65f * ww_min (borders->cost[cell], SAFE_DISTANCE / ctx->km) * ctx->km /
                             SAFE_DISTANCE;

    ctx->score[cell] =
        ctx->merit[cell] * safe /
        (1 + centrality * ww_point_distance_squared (mesh->sites[cell], centre) / (float) area);
    /* A nation of nothing but islets still needs a capital. */
    if (!has_room (ctx, kind, cell))
      ctx->score[cell] *= kind == WW_LOCATION_CAPITAL ? 1e-6f : 0;
  }
  return (float) area * ctx->km * ctx->km;
}

/* Settlements that were kept count towards the total, and keep others at a distance. A capital with
 * no nation becomes the capital of the nation that it stands in, if that has none. */
static void
take_in_kept (Founding *ctx)
{
  g_autoptr (GHashTable) ruling = ww_map_list_capitals (ctx->map);

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *kept = ww_table_at (ctx->map->locations, row);

    if (!ww_location_is_settlement (kept))
      continue;

    int id = kept->entity.id,
        cell = ww_mesh_find_cell (ctx->terrain->mesh, ww_location_point (kept));
    const WwArea *nation =
        ww_table_find (ctx->map->nations, ww_map_get_owner (ctx->map, WW_TABLE_NATIONS, cell));

    g_array_append_val (ctx->cells, cell);
    ctx->kept[kept->kind]++;
    if (nation != NULL && kept->kind == WW_LOCATION_HUB)
      ctx->kept_hubs[ww_table_index (ctx->map->nations, nation->entity.id)]++;
    if (nation != NULL && kept->kind == WW_LOCATION_CAPITAL && nation->capital == WW_NONE &&
        !g_hash_table_contains (ruling, GINT_TO_POINTER (id)))
      ((WwArea *) ww_map_edit_entity (ctx->map, WW_TABLE_NATIONS, nation->entity.id))->capital = id;
  }
}

static void
found_capitals (const Founding *ctx)
{
  g_autoptr (WwSearch) borders = search_from_borders (ctx);
  g_autoptr (GPtrArray) lands = ww_list_area_cells (ctx->map, WW_TABLE_NATIONS);
  WwTable *nations = ww_map_edit_table (ctx->map, WW_TABLE_NATIONS);

  for (int i = 0; i < ww_table_count (nations); i++) {
    WwArea *nation = ww_table_edit (nations, ww_table_id_at (nations, i));

    if (nation->capital != WW_NONE)
      continue;
    score_nation (ctx, lands->pdata[i], borders, WW_LOCATION_CAPITAL);
    nation->capital = found (ctx, WW_LOCATION_CAPITAL, 1, HUB_SPACING, TRUE);
  }
  for (int i = 0; ctx->plenty >= 0.5f && i < ww_table_count (nations); i++) {
    float area = score_nation (ctx, lands->pdata[i], borders, WW_LOCATION_HUB);

    found (ctx, WW_LOCATION_HUB, 1 + (int) (area / HUB_AREA) - ctx->kept_hubs[i], HUB_SPACING,
           FALSE);
  }
}

static void
score_for (const Founding *ctx, WwLocationKind kind)
{
  for (int cell = 0; cell < ctx->terrain->mesh->n_cells; cell++) {
    gboolean fit =
        ctx->merit[cell] > 0 && ctx->terrain->cells.biome[cell] != WW_BIOME_ICE &&
        has_room (ctx, kind, cell) &&
        (kind != WW_LOCATION_PORT || ww_terrain_find_sea_beside (ctx->terrain, cell) != WW_NONE);

    ctx->score[cell] = fit ? ctx->merit[cell] : 0;
  }
}

/* By landmass, whether it has a harbour. The caller frees it. */
static guint8 *
find_served_landmasses (const Founding *ctx)
{
  guint8 *served = g_new0 (guint8, ctx->landmasses->count + 1);

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);

    if (!ww_location_has_harbor (location) || location->unplaced)
      continue;

    int cell = ww_mesh_find_cell (ctx->terrain->mesh, ww_location_point (location));

    if (ctx->landmasses->of_cell[cell] != WW_NONE)
      served[ctx->landmasses->of_cell[cell]] = TRUE;
  }
  return served;
}

static void
found_port (const Founding *ctx, int landmass)
{
  for (int cell = 0; cell < ctx->terrain->mesh->n_cells; cell++)
    ctx->score[cell] = ctx->landmasses->of_cell[cell] == landmass &&
                               ww_terrain_find_sea_beside (ctx->terrain, cell) != WW_NONE
                           ? ctx->merit[cell]
                           : 0;
  found (ctx, WW_LOCATION_PORT, 1, ranks[G_N_ELEMENTS (ranks) - 1].spacing, TRUE);
}

/* Every landmass with a new settlement needs somewhere for ships to call. Its first settlement on
 * the coast gets a harbour, or else a port is founded. The new ones begin at @first_row. */
static void
open_harbors (const Founding *ctx, int first_row)
{
  g_autofree guint8 *served = find_served_landmasses (ctx);
  WwTable *locations = ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS);
  int count = ww_table_count (locations) - first_row, n_kept = (int) ctx->cells->len - count;

  for (int i = 0; i < count; i++) {
    int cell = g_array_index (ctx->cells, int, n_kept + i);
    int landmass = ctx->landmasses->of_cell[cell];

    if (!served[landmass] && ww_terrain_find_sea_beside (ctx->terrain, cell) != WW_NONE) {
      WwLocation *town = ww_table_edit (locations, ww_table_id_at (locations, first_row + i));

      town->harbor = served[landmass] = TRUE;
    }
  }
  for (int i = 0; i < count; i++) {
    int landmass = ctx->landmasses->of_cell[g_array_index (ctx->cells, int, n_kept + i)];

    if (!served[landmass])
      found_port (ctx, landmass);
    served[landmass] = TRUE;
  }
}

void
ww_generate_settlements (WwMap *map)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autofree float *merit = g_new0 (float, mesh->n_cells);
  g_autofree float *score = g_new0 (float, mesh->n_cells);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *kept_hubs = g_new0 (int, ww_table_count (map->nations) + 1);
  g_autofree int *labels = ww_terrain_label_land (terrain);
  g_autoptr (WwPieces) landmasses = ww_pieces_find (mesh, labels);
  Founding ctx = { .map = map,
                   .terrain = terrain,
                   .landmasses = landmasses,
                   .km = ww_reference_km (mesh),
                   .merit = merit,
                   .score = score,
                   .cells = cells,
                   .kept_hubs = kept_hubs };
  int first_row = ww_table_count (map->locations);
  float land = 0;

  weigh_cells (&ctx);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    land += merit[cell] > 0 ? mesh->areas[cell] * ctx.km * ctx.km : 0;

  take_in_kept (&ctx);
  ctx.plenty = map->settings->settlements >= 0
                   ? (float) map->settings->settlements / ww_max (land / USUAL_AREA, 1)
                   : 1;
  found_capitals (&ctx);
  for (gsize i = 0; i < G_N_ELEMENTS (ranks); i++) {
    score_for (&ctx, ranks[i].kind);
    found (&ctx, ranks[i].kind, (int) (ctx.plenty * land / ranks[i].area) - ctx.kept[ranks[i].kind],
           ranks[i].spacing / sqrtf (ww_max (ctx.plenty, 0.05f)), FALSE);
  }
  if (map->settings->settlements >= 0)
    found (&ctx, WW_LOCATION_VILLAGE, count_room (&ctx), ranks[G_N_ELEMENTS (ranks) - 1].spacing,
           TRUE);
  open_harbors (&ctx, first_row);
}

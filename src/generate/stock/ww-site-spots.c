/* Spots are drawn from a pool of samples, in which rare ground counts for more, so that a map gets
 * its fords and capes at any scale. Of several draws, the one with the most room wins. */
#include "generate/stock/ww-site-spots.h"

#include "generate/stock/ww-gazetteer.h"
#include "geometry/ww-box-index.h"
#include "model/ww-cell-survey.h"
#include "model/ww-entity-class.h"

#define LEAST_POOL 3000
#define SAMPLES_PER_SITE 30
#define TRIES_PER_SAMPLE 30
#define DRAWS 12
#define MOST_FAVOUR 80.f /* times as likely as plain ground */
#define ROOM 0.6f        /* of the side of a square as large as a site's share of the area */
#define TOWN_ROOM 0.5f   /* of that: a site may lie nearer to a settlement than to another site */
#define CROWDED_CELL 0.1f
#define ODD_GROUND 0.15f
#define MARGIN 0.012f /* of the map's shorter side, which a symbol needs */
#define PARTS 100     /* of a map unit, to which positions are rounded */

/* The share of all sites that should go to a kind of ground, beyond what its area would get. */
static const struct {
  WwTrait trait;
  float share;
} favours[] = {
  { WW_TRAIT_ROAD, 0.22f },   { WW_TRAIT_FORD, 0.04f },  { WW_TRAIT_CROSSROADS, 0.04f },
  { WW_TRAIT_SETTLED, 0.2f }, { WW_TRAIT_RIVER, 0.1f },  { WW_TRAIT_FALLS, 0.02f },
  { WW_TRAIT_COAST, 0.05f },  { WW_TRAIT_CAPE, 0.04f },  { WW_TRAIT_REEF, 0.06f },
  { WW_TRAIT_SHORE, 0.04f },  { WW_TRAIT_HILLS, 0.08f }, { WW_TRAIT_MOUNTAINS, 0.04f },
  { WW_TRAIT_PASS, 0.03f },   { WW_TRAIT_MARSH, 0.04f }, { WW_TRAIT_VOLCANIC, 0.02f },
};

typedef struct {
  WwPoint point;
  WwTraits traits;
  double weight_so_far; /* of the pool, with this one */
} Sample;

struct WwSiteSpots {
  const WwMap *map;
  const WwStockArea *area;
  WwRandom *random;
  GArray *pool;
  float room;
  WwBoxIndex *taken;    /* Its values are TRUE for settlements. */
  WwGrid *grid;         /* NULL unless it shows */
  WwCellSurvey *survey; /* likewise */
  GHashTable *taken_cells;
};

static WwPoint
round_point (WwPoint p)
{
  return (WwPoint){ (float) ww_round_to (p.x, PARTS), (float) ww_round_to (p.y, PARTS) };
}

/* Rivers and roads pass through the middles of the mesh's cells, and no coast does. Where there are
 * too few cells for that, a spot only moves towards the middle. */
static WwPoint
settle (const WwSiteSpots *ctx, WwPoint p, gboolean has_cells_enough)
{
  const WwMesh *mesh = ww_map_get_terrain (ctx->map)->mesh;
  WwPoint moved = round_point (
      ww_point_lerp (p, mesh->sites[ww_mesh_find_cell (mesh, p)], has_cells_enough ? 1 : 0.4f));

  return ww_stock_area_contains (ctx->area, ctx->map, moved) ? moved : p;
}

/* Fills the pool with land and inshore water, or with open sea if there is none. Returns the area
 * that it stands for. */
static float
fill_pool (const WwSiteSpots *ctx, WwRect bounds, int count)
{
  const WwMesh *mesh = ww_map_get_terrain (ctx->map)->mesh;
  g_autoptr (WwGazetteer) gazetteer = ww_gazetteer_new (ctx->map);
  g_autoptr (GArray) offshore = g_array_new (FALSE, FALSE, sizeof (Sample));
  float box = (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0);
  gboolean has_cells_enough = box / ww_square (mesh->spacing) >= (float) (DRAWS * count);
  guint wanted = MAX (LEAST_POOL, SAMPLES_PER_SITE * count), tries = 0;

  for (; ctx->pool->len < wanted && tries < TRIES_PER_SAMPLE * wanted; tries++) {
    float x = ww_random_range (ctx->random, bounds.x0, bounds.x1);
    WwPoint p = round_point ((WwPoint){ x, ww_random_range (ctx->random, bounds.y0, bounds.y1) });

    if (!ww_stock_area_contains (ctx->area, ctx->map, p))
      continue;

    Sample sample = { .point = settle (ctx, p, has_cells_enough) };

    sample.traits = ww_gazetteer_find_ground (gazetteer, sample.point);
    if (sample.traits & (WW_TRAIT (LAND) | WW_TRAIT (IN_LAKE) | WW_TRAIT (REEF)))
      g_array_append_val (ctx->pool, sample);
    else if (sample.traits != 0 && offshore->len < wanted)
      g_array_append_val (offshore, sample);
  }
  if (ctx->pool->len > 0)
    return box * (float) ctx->pool->len / (float) tries;
  g_array_append_vals (ctx->pool, offshore->data, offshore->len);
  return box;
}

/* Little happens on ice, in a desert or on water. */
static float
weigh_plainly (WwTraits traits)
{
  if (!(traits & WW_TRAIT (LAND)))
    return 0.1f;
  if (traits & WW_TRAIT (ICE))
    return 0.2f;
  return traits & (WW_TRAIT (DESERT) | WW_TRAIT (TUNDRA)) ? 0.5f : 1;
}

static void
weigh_pool (GArray *pool)
{
  Sample *samples = (Sample *) pool->data;
  float bonuses[G_N_ELEMENTS (favours)];
  double total = 0;

  for (gsize k = 0; k < G_N_ELEMENTS (favours); k++) {
    int count = 1;

    for (guint i = 0; i < pool->len; i++)
      count += (samples[i].traits & WW_BIT (favours[k].trait)) != 0;
    bonuses[k] = ww_min (favours[k].share * (float) pool->len / (float) count, MOST_FAVOUR);
  }
  for (guint i = 0; i < pool->len; i++) {
    total += weigh_plainly (samples[i].traits);
    for (gsize k = 0; k < G_N_ELEMENTS (favours); k++)
      if (samples[i].traits & WW_BIT (favours[k].trait))
        total += bonuses[k];
    samples[i].weight_so_far = total;
  }
}

static WwPoint
draw_sample (const WwSiteSpots *ctx)
{
  const Sample *samples = (const Sample *) ctx->pool->data;
  guint low = 0, high = ctx->pool->len - 1;
  double mark = ww_random_range (ctx->random, 0, 1) * samples[high].weight_so_far;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (samples[middle].weight_so_far <= mark)
      low = middle + 1;
    else
      high = middle;
  }
  return samples[low].point;
}

static gpointer
find_grid_cell (const WwSiteSpots *ctx, WwPoint p)
{
  WwGridCell cell;

  return ctx->grid != NULL && ww_grid_find (ctx->grid, p, &cell) ? GINT_TO_POINTER (cell.number)
                                                                 : NULL;
}

static void
take (const WwSiteSpots *ctx, WwPoint p, gboolean is_settlement)
{
  gpointer cell = find_grid_cell (ctx, p);

  ww_box_index_add (ctx->taken, ww_rect_around (p, 0), is_settlement);
  if (cell != NULL)
    g_hash_table_add (ctx->taken_cells, cell);
}

typedef struct {
  WwPoint point;
  float room;
} Clearance;

static gboolean
narrow (int is_settlement, WwRect box, gpointer data)
{
  Clearance *clearance = data;
  float distance = ww_point_distance (clearance->point, (WwPoint){ box.x0, box.y0 });

  clearance->room = ww_min (clearance->room, is_settlement ? distance / TOWN_ROOM : distance);
  return FALSE;
}

/* The share of its room that a spot counts for. It is none on a scrap of land in a cell of the grid
 * that counts as water, and little where a story would be at odds with what the key says. */
static float
weigh_against_cell (const WwSiteSpots *ctx, WwPoint p)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  WwGridCell cell;

  if (ctx->grid == NULL || !ww_grid_find (ctx->grid, p, &cell))
    return 1;

  int at = ww_mesh_find_cell (terrain->mesh, p);

  if (!ww_terrain_is_land (terrain, at))
    return 1;

  WwCellLand land = ww_cell_survey_read (ctx->survey, &cell);

  if (ww_cell_terrain_is_water (land.terrain))
    return 0;
  if (land.landform != terrain->cells.landform[at] || land.biome != terrain->cells.biome[at] ||
      land.nation != ww_map_get_owner (ctx->map, WW_TABLE_NATIONS, at))
    return ODD_GROUND;
  return 1;
}

static float
measure_room (const WwSiteSpots *ctx, WwPoint p)
{
  WwRect bounds = ww_map_get_bounds (ctx->map);
  Clearance clearance = { p, ctx->room };
  float share = weigh_against_cell (ctx, p);

  if (share == 0)
    return 0;
  ww_box_index_find (ctx->taken, ww_rect_around (p, ctx->room), narrow, &clearance);
  if (g_hash_table_contains (ctx->taken_cells, find_grid_cell (ctx, p)) ||
      !ww_rect_contains (ww_rect_grow (bounds, -MARGIN * ww_min (bounds.x1, bounds.y1)), p))
    return CROWDED_CELL * clearance.room;
  return share * clearance.room;
}

WwPoint
ww_site_spots_choose (WwSiteSpots *spots)
{
  Clearance best = { .room = -1 };

  g_return_val_if_fail (spots != NULL, best.point);

  for (int i = 0; i < DRAWS && best.room < spots->room; i++) {
    WwPoint p = draw_sample (spots);
    float room = measure_room (spots, p);

    if (room > best.room)
      best = (Clearance){ p, room };
  }
  return best.point;
}

void
ww_site_spots_take (WwSiteSpots *spots, WwPoint p)
{
  g_return_if_fail (spots != NULL);

  take (spots, p, FALSE);
}

WwSiteSpots *
ww_site_spots_new (const WwMap *map, const WwStockArea *area, int count, WwRandom *random)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && area != NULL && count > 0, NULL);

  g_autoptr (GArray) pool = g_array_new (FALSE, FALSE, sizeof (Sample));
  WwSiteSpots ctx = { .map = map, .area = area, .random = random, .pool = pool };
  WwRect bounds = ww_stock_area_get_bounds (area, map);
  float size = ww_rect_is_empty (bounds) ? 0 : fill_pool (&ctx, bounds, count);

  if (pool->len == 0)
    return NULL;
  weigh_pool (pool);
  ctx.pool = g_steal_pointer (&pool);
  ctx.room = ww_max (ROOM * sqrtf (size / (float) count), 1.f / PARTS);
  ctx.taken = ww_box_index_new (ctx.room);
  ctx.taken_cells = g_hash_table_new (NULL, NULL);
  ctx.grid = ww_view_shows (map->view, WW_LAYER_GRID) ? ww_map_create_grid (map, NULL) : NULL;
  ctx.survey = ctx.grid != NULL ? ww_cell_survey_new (map, ctx.grid) : NULL;
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!location->unplaced && location->kind != WW_LOCATION_LABEL)
      take (&ctx, ww_location_point (location), ww_location_is_settlement (location));
  }
  return g_memdup2 (&ctx, sizeof ctx);
}

void
ww_site_spots_free (WwSiteSpots *spots)
{
  g_array_unref (spots->pool);
  ww_box_index_free (spots->taken);
  g_hash_table_unref (spots->taken_cells);
  g_clear_pointer (&spots->survey, ww_cell_survey_free);
  g_clear_pointer (&spots->grid, ww_grid_unref);
  g_free (spots);
}

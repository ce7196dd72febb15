#include "edit/ww-claims.h"

#include "base/ww-noise.h"
#include "edit/ww-owners.h"
#include "geometry/ww-search.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-coarse-terrain.h"

/* The claim grows from within and a rival from without. Both stall at barriers, so that is where
 * they meet. Costs are in km. */
#define RIVER_BARRIER 55.f /* times the root of its size */
#define HIGHEST_BARRIER 500.f
#define RIDGE_BARRIER 2500.f /* for each unit of elevation on the way down */
#define BORDER_BARRIER 150.f
#define WINDING 80.f      /* km from one bend of a border in open country to the next */
#define WIDEST_BAND 45.f  /* km by which a border may leave the edge of a stroke */
#define USUAL_REACH 200.f /* km that a fill grows from a click */
#define LARGEST_SLIVER 14 /* cells */

enum {
  RIVAL,
  CLAIM
};

typedef struct {
  const WwMap *map;
  const WwTerrain *terrain;
  const int *owners;
  guint8 *contested; /* by cell */
  guint32 seed;
  float km;
} Contest;

static float
cost_of_step (int from, const WwSide *side, int front, gpointer data)
{
  const Contest *ctx = data;
  const WwCells *cells = &ctx->terrain->cells;
  int to = side->cell;

  if (!ctx->contested[to])
    return WW_IMPASSABLE;

  WwPoint p = ctx->terrain->mesh->sites[to];
  float sea_level = (float) ctx->map->thresholds->sea_level, scale = ctx->km / WINDING;
  float high = ww_smoothstep (0.25f, 0.55f, (cells->elevation[from] - sea_level) / (1 - sea_level));
  float barrier = RIDGE_BARRIER * high * ww_max (cells->elevation[from] - cells->elevation[to], 0);

  if (cells->river[to] != WW_NONE)
    barrier +=
        ww_min (RIVER_BARRIER * sqrtf (cells->flow[to] / (float) ctx->map->thresholds->river_flow),
                HIGHEST_BARRIER);
  if (ctx->owners[to] != ctx->owners[from])
    barrier += BORDER_BARRIER;
  return side->distance * ww_exp (2 * ww_noise_fbm (ctx->seed, p.x * scale, p.y * scale, 3, 0.6f)) +
         barrier / ctx->km;
}

/* What neither front reaches, such as an islet, goes by the stroke. */
static void
contest_edge (const Contest *ctx, const WwFootprint *footprint, int id, guint8 *claimed)
{
  g_autoptr (WwSearch) search = ww_search_new (footprint->mesh);
  float band = ww_max (ww_min (WIDEST_BAND / ctx->km, 0.6f * footprint->greatest_depth), 0);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    float depth = footprint->depth[cell];

    if (!ww_terrain_is_land (ctx->terrain, cell))
      continue;
    if (depth >= band || (depth > -band && ctx->owners[cell] == id))
      ww_search_add_source (search, cell, CLAIM, 0);
    else if (depth <= -band)
      ww_search_add_source (search, cell, RIVAL, 0);
    else
      ctx->contested[cell] = TRUE;
  }
  ww_search_spread (search, WW_IMPASSABLE, cost_of_step, (gpointer) ctx);
  for (int i = 0; i < search->n_reached; i++)
    claimed[search->reached[i]] = search->owner[search->reached[i]] == CLAIM;
}

/* It stays within the land of whoever owns the place where it begins. */
static void
contest_fill (const Contest *ctx, const WwFootprint *footprint, const WwStroke *stroke,
              guint8 *claimed)
{
  const WwMesh *mesh = footprint->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  int start = ww_mesh_find_cell (mesh, stroke->points[0]);
  float reach = ww_point_distance (stroke->points[0], stroke->points[stroke->n_points - 1]);

  reach = reach > 3 * mesh->spacing ? reach : USUAL_REACH / ctx->km;
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    gboolean is_open = claimed[cell] && ctx->owners[cell] == ctx->owners[start];

    claimed[cell] = FALSE;
    ctx->contested[cell] =
        is_open && ww_point_distance (mesh->sites[cell], stroke->points[0]) < 2 * reach;
    if (is_open && !ctx->contested[cell])
      ww_search_add_source (search, cell, RIVAL, 0);
  }
  if (ctx->contested[start])
    ww_search_add_source (search, start, CLAIM, 0);
  ww_search_spread (search, WW_IMPASSABLE, cost_of_step, (gpointer) ctx);
  for (int i = 0; i < search->n_reached; i++)
    claimed[search->reached[i]] = search->owner[search->reached[i]] == CLAIM;
}

/* A sliver is a small piece that the claim has cut off from the rest of its owner's land. */
static void
claim_slivers (const Contest *ctx, guint8 *claimed)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] =
        !claimed[cell] && ww_terrain_is_land (ctx->terrain, cell) ? ctx->owners[cell] + 1 : WW_NONE;

  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, labels);
  g_autofree guint8 *is_sliver = g_new0 (guint8, pieces->count + 1);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (labels[cell] != WW_NONE && pieces->pieces[pieces->of_cell[cell]].n_cells <= LARGEST_SLIVER)
      WW_FOR_EACH_SIDE (side, mesh, cell)
        is_sliver[pieces->of_cell[cell]] |=
            claimed[side->cell] && ctx->owners[side->cell] == ctx->owners[cell];
  for (int cell = 0; cell < mesh->n_cells; cell++)
    claimed[cell] |= labels[cell] != WW_NONE && is_sliver[pieces->of_cell[cell]];
}

/* A nation that has no capital takes one that stands on its land and is nobody else's. */
static void
adopt_capital (WwMap *map, int id)
{
  const WwArea *nation = ww_table_find (map->nations, id);

  if (nation == NULL || nation->capital != WW_NONE)
    return;

  g_autoptr (GHashTable) taken = ww_map_list_capitals (map);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind == WW_LOCATION_CAPITAL &&
        !g_hash_table_contains (taken, GINT_TO_POINTER (location->entity.id)) &&
        ww_map_get_owner (map, WW_TABLE_NATIONS,
                          ww_mesh_find_cell (ww_map_get_terrain (map)->mesh,
                                             ww_location_point (location))) == id) {
      ((WwArea *) ww_map_edit_entity (map, WW_TABLE_NATIONS, id))->capital = location->entity.id;
      return;
    }
  }
}

void
ww_claim_land (WwMap *map, const WwFootprint *footprint, const WwStroke *stroke)
{
  g_return_if_fail (map != NULL && footprint->depth != NULL && stroke != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  int count = terrain->mesh->n_cells;
  g_autofree guint8 *claimed = g_new0 (guint8, count), *contested = g_new0 (guint8, count);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  Contest ctx = { .map = map,
                  .terrain = terrain,
                  .owners = terrain->cells.all[ww_table_get_column (stroke->table)],
                  .contested = contested,
                  .seed = footprint->seed,
                  .km = ww_reference_km (terrain->mesh) };

  for (int cell = 0; cell < count; cell++)
    claimed[cell] = ww_footprint_covers (footprint, cell) && ww_terrain_is_land (terrain, cell);
  if (stroke->shape == WW_STROKE_FILL)
    contest_fill (&ctx, footprint, stroke, claimed);
  else if (stroke->natural)
    contest_edge (&ctx, footprint, stroke->value, claimed);
  if (stroke->shape == WW_STROKE_FILL || stroke->natural)
    claim_slivers (&ctx, claimed);
  for (int cell = 0; cell < count; cell++)
    if (claimed[cell])
      g_array_append_val (cells, cell);
  ww_owners_assign (map, stroke->table, stroke->value, cells);
  if (stroke->table == WW_TABLE_NATIONS)
    adopt_capital (map, stroke->value);
}

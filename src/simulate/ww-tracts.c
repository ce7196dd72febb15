#include "simulate/ww-tracts.h"

#include "geometry/ww-marks.h"
#include "model/ww-authorship.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-feature-matching.h"

#define PAINTED_SHARE 0.2f /* of the least area; whoever paints a wood means it */

static const struct {
  WwFeatureKind kind;
  float least; /* km², to have a name; 0 if the biome never has one */
} tracts[WW_N_BIOMES] = {
  [WW_BIOME_BOREAL_FOREST] = { WW_FEATURE_WOOD, 14000 },
  [WW_BIOME_TEMPERATE_FOREST] = { WW_FEATURE_WOOD, 10000 },
  [WW_BIOME_TROPICAL_FOREST] = { WW_FEATURE_WOOD, 14000 },
  [WW_BIOME_WETLAND] = { WW_FEATURE_MARSH, 2000 },
  [WW_BIOME_DESERT_HOT] = { WW_FEATURE_DESERT, 12000 },
  [WW_BIOME_DESERT_COLD] = { WW_FEATURE_DESERT, 12000 },
  [WW_BIOME_GRASSLAND] = { WW_FEATURE_PLAIN, 20000 },
  [WW_BIOME_STEPPE] = { WW_FEATURE_PLAIN, 20000 },
  [WW_BIOME_SAVANNA] = { WW_FEATURE_PLAIN, 25000 },
};

typedef struct {
  WwMap *map;
  const WwTerrain *terrain;
  guint8 *changed;
  int *piece_of; /* by cell: the cell from which its piece was gathered, or WW_NONE */
  GArray *piece;
  gboolean is_survey; /* of the whole map, and not of an edit */
} Following;

static gboolean
follows_biomes (const WwFeature *feature)
{
  return feature != NULL && !feature->outlined && feature->kind >= WW_FEATURE_WOOD &&
         feature->kind <= WW_FEATURE_PLAIN;
}

static gboolean
suits (const WwFeature *feature, WwBiome biome)
{
  return tracts[biome].least > 0 && (int) tracts[biome].kind == feature->kind;
}

static gboolean
is_painted (const Following *ctx, int cell)
{
  return ctx->terrain->cells.painted_biome[cell] != WW_UNPAINTED;
}

/* Whether nature gave @cell its tract, and the user has not named that. */
static gboolean
is_wild (const Following *ctx, int cell)
{
  return !is_painted (ctx, cell) &&
         !ww_entity_is_authored (
             WW_TABLE_FEATURES,
             ww_table_find (ctx->map->features, ctx->terrain->cells.tract[cell]));
}

static gboolean
is_free (const Following *ctx, int cell)
{
  const WwCells *cells = &ctx->terrain->cells;

  return ctx->piece_of[cell] == WW_NONE && cells->tract[cell] == WW_NONE &&
         (ctx->changed[cell] || is_painted (ctx, cell));
}

/* Gathers the free cells of one biome that hang together with @start. Returns a cell beside them
 * that has a tract of that biome, and if it can, one that is not wild; or WW_NONE. */
static int
gather_piece (const Following *ctx, int start)
{
  const WwCells *cells = &ctx->terrain->cells;
  int touched = WW_NONE;

  g_array_append_val (g_array_set_size (ctx->piece, 0), start);
  ctx->piece_of[start] = start;
  for (guint i = 0; i < ctx->piece->len; i++) {
    WW_FOR_EACH_SIDE (side, ctx->terrain->mesh, g_array_index (ctx->piece, int, i)) {
      if (cells->biome[side->cell] != cells->biome[start])
        continue;
      if (is_free (ctx, side->cell)) {
        ctx->piece_of[side->cell] = start;
        g_array_append_val (ctx->piece, side->cell);
      } else if (cells->tract[side->cell] != WW_NONE &&
                 follows_biomes (ww_table_find (ctx->map->features, cells->tract[side->cell])) &&
                 (touched == WW_NONE || (is_wild (ctx, touched) && !is_wild (ctx, side->cell)))) {
        touched = side->cell;
      }
    }
  }
  return touched;
}

static gboolean
is_large (const Following *ctx, int start)
{
  const WwTerrain *terrain = ctx->terrain;
  float area = 0;

  for (guint i = 0; i < ctx->piece->len; i++)
    area += terrain->mesh->areas[g_array_index (ctx->piece, int, i)];
  return area * ww_square (ww_reference_km (terrain->mesh)) >=
         tracts[terrain->cells.biome[start]].least * (is_painted (ctx, start) ? PAINTED_SHARE : 1);
}

/* An edit names only what it paints or raises from the sea. */
static gboolean
is_new (const Following *ctx)
{
  gboolean found = ctx->is_survey;

  for (guint i = 0; !found && i < ctx->piece->len; i++) {
    int cell = g_array_index (ctx->piece, int, i);

    found = ww_landform_is_water (ctx->terrain->baseline.landform[cell]) ||
            ctx->terrain->cells.painted_biome[cell] != WW_UNPAINTED;
  }
  return found;
}

static guint
count_cells (const Following *ctx, int id)
{
  guint count = 0;

  for (int cell = 0; cell < ctx->terrain->mesh->n_cells; cell++)
    count += ctx->terrain->cells.tract[cell] == id;
  return count;
}

/* A wood may spread at its edges, but its name does not follow a new climate across the map. One
 * that is painted is a wood of its own, even within a wild one. */
static gboolean
joins (const Following *ctx, int start, int touched)
{
  if (!is_large (ctx, start))
    return TRUE;
  if (is_painted (ctx, start))
    return !is_wild (ctx, touched);
  return ctx->piece->len <= count_cells (ctx, ctx->terrain->cells.tract[touched]);
}

/* One that arose in the piece, to have its name back; or WW_NONE. */
static int
find_dormant (const Following *ctx, int start)
{
  WwBiome biome = ctx->terrain->cells.biome[start];

  for (int row = 0; row < ww_table_count (ctx->map->features); row++) {
    const WwFeature *feature = ww_table_at (ctx->map->features, row);

    if (follows_biomes (feature) && suits (feature, biome) &&
        ctx->piece_of[ww_mesh_find_cell (
            ctx->terrain->mesh, (WwPoint){ (float) feature->x, (float) feature->y })] == start &&
        (!is_painted (ctx, start) || count_cells (ctx, feature->entity.id) == 0))
      return feature->entity.id;
  }
  return WW_NONE;
}

static void
follow (const Following *ctx)
{
  const WwCells *cells = &ctx->terrain->cells;

  WW_FOR_EACH_MARKED (cell, ctx->terrain->mesh, ctx->changed) {
    const WwFeature *feature = cells->tract[cell] != WW_NONE
                                   ? ww_table_find (ctx->map->features, cells->tract[cell])
                                   : NULL;

    /* As with its owners, a drowned cell remembers its wood. */
    if (follows_biomes (feature) && ww_terrain_is_land (ctx->terrain, cell) &&
        (!suits (feature, cells->biome[cell]) ||
         (is_painted (ctx, cell) && !ctx->is_survey &&
          !ww_entity_is_authored (WW_TABLE_FEATURES, feature))))
      ww_map_set_cell (ctx->map, WW_COLUMN_TRACT, cell, WW_NONE);
  }
  WW_FOR_EACH_MARKED (cell, ctx->terrain->mesh, ctx->changed) {
    if (tracts[cells->biome[cell]].least == 0 || !is_free (ctx, cell))
      continue;

    int touched = gather_piece (ctx, cell);
    int id = touched != WW_NONE && joins (ctx, cell, touched) ? cells->tract[touched]
                                                              : find_dormant (ctx, cell);

    if (id == WW_NONE && is_large (ctx, cell) && is_new (ctx))
      id = ww_add_feature (ctx->map, tracts[cells->biome[cell]].kind,
                           g_array_index (ctx->piece, int, ctx->piece->len / 2));
    for (guint i = 0; id != WW_NONE && i < ctx->piece->len; i++)
      ww_map_set_cell (ctx->map, WW_COLUMN_TRACT, g_array_index (ctx->piece, int, i), id);
  }
}

void
ww_tracts_follow (WwMap *map, const WwMap *before)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autofree guint8 *changed =
      before != NULL ? g_new0 (guint8, mesh->n_cells) : ww_mesh_mark_all (mesh);
  g_autofree int *piece_of = ww_mesh_new_labels (mesh);
  g_autoptr (GArray) piece = g_array_new (FALSE, FALSE, sizeof (int));

  if (before != NULL) {
    ww_terrain_mark_differences (terrain, before->ground.terrain, WW_COLUMN_BIOME, changed);
    ww_terrain_mark_differences (terrain, before->ground.terrain, WW_COLUMN_PAINTED_BIOME, changed);
  }
  follow (&(Following){ .map = map,
                        .terrain = terrain,
                        .changed = changed,
                        .piece_of = piece_of,
                        .piece = piece,
                        .is_survey = before == NULL });
}

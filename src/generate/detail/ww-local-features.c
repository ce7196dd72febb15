#include "generate/detail/ww-local-features.h"

#include "generate/land/ww-landmarks.h"
#include "geometry/ww-search.h"
#include "simulate/ww-feature-matching.h"

#define N_NAMED_RIVERS 10
#define N_NAMED_STREAMS 4   /* at least, however many rivers the parent has there */
#define LARGEST_ISLAND 30.f /* cells of the parent */

typedef gboolean (*Test) (const WwCells *cells, int cell);

static gboolean
is_wood (const WwCells *cells, int cell)
{
  return ww_biome_is_forest (cells->biome[cell]) && cells->river[cell] == WW_NONE;
}

static gboolean
is_marsh (const WwCells *cells, int cell)
{
  return cells->biome[cell] == WW_BIOME_WETLAND;
}

static gboolean
is_moor (const WwCells *cells, int cell)
{
  return cells->biome[cell] == WW_BIOME_MOOR;
}

static gboolean
is_hills (const WwCells *cells, int cell)
{
  return cells->landform[cell] == WW_LANDFORM_HILLS && cells->range[cell] == WW_NONE;
}

static gboolean
is_mountain (const WwCells *cells, int cell)
{
  return cells->landform[cell] == WW_LANDFORM_MOUNTAIN && cells->range[cell] == WW_NONE;
}

static gboolean
is_lake (const WwCells *cells, int cell)
{
  return cells->landform[cell] == WW_LANDFORM_LAKE && cells->body[cell] == WW_NONE;
}

static gboolean
is_land (const WwCells *cells, int cell)
{
  return !ww_landform_is_water (cells->landform[cell]) && cells->body[cell] == WW_NONE;
}

static const struct {
  WwFeatureKind kind;
  Test test;
  int most;    /* that get a new name */
  float least; /* of the map's area */
} locals[] = {
  { WW_FEATURE_LAKE, is_lake, 12, 0 },         { WW_FEATURE_ISLAND, is_land, 6, 0.0003f },
  { WW_FEATURE_RANGE, is_mountain, 3, 0.01f }, { WW_FEATURE_HILLS, is_hills, 4, 0.006f },
  { WW_FEATURE_WOOD, is_wood, 7, 0.004f },     { WW_FEATURE_MARSH, is_marsh, 3, 0.0015f },
  { WW_FEATURE_MOOR, is_moor, 4, 0.003f },
};

/* Whether the parent's feature can have @cell. A wood has only the trees in its outline. */
static gboolean
takes_cell (const WwFeature *feature, const WwTerrain *terrain, int cell)
{
  if (feature->outlined && !ww_feature_classes[feature->kind].is_sea)
    return ww_terrain_is_land (terrain, cell);
  switch (feature->kind) {
  case WW_FEATURE_SEA:
  case WW_FEATURE_BAY:
    return ww_terrain_is_sea (terrain, cell);
  case WW_FEATURE_LAKE:
    return ww_terrain_is_lake (terrain, cell);
  case WW_FEATURE_WOOD:
    return ww_biome_is_forest (terrain->cells.biome[cell]);
  case WW_FEATURE_MARSH:
    return is_marsh (&terrain->cells, cell);
  case WW_FEATURE_PLAIN:
    return ww_terrain_is_land (terrain, cell) && !ww_biome_is_forest (terrain->cells.biome[cell]) &&
           !is_marsh (&terrain->cells, cell) && !is_moor (&terrain->cells, cell);
  default:
    return ww_terrain_is_land (terrain, cell);
  }
}

static void
inherit_column (const WwEnlargement *ctx, WwColumn column)
{
  const WwTerrain *terrain = ww_map_edit_terrain (ctx->map);
  const int *from = ctx->coarse->cells.all[column];
  int *ids = ww_map_edit_column (ctx->map, column);
  const WwFeature *feature = NULL;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    int id = from[ctx->origins[cell]];

    if (id != WW_NONE && (feature == NULL || feature->entity.id != id))
      feature = ww_table_find (ctx->map->features, id);
    if (id != WW_NONE && takes_cell (feature, terrain, cell))
      ids[cell] = id;
  }
}

/* A region has no world around it, so land that runs off its frame is no island. */
static void
forget_cut_islands (const WwEnlargement *ctx)
{
  const WwTerrain *terrain = ww_map_edit_terrain (ctx->map);
  int *body = ww_map_edit_column (ctx->map, WW_COLUMN_BODY);
  g_autoptr (GHashTable) cut = g_hash_table_new (NULL, NULL);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (terrain->mesh->on_frame[cell] && ww_terrain_is_land (terrain, cell))
      g_hash_table_add (cut, GINT_TO_POINTER (body[cell]));
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (g_hash_table_contains (cut, GINT_TO_POINTER (body[cell])))
      body[cell] = WW_NONE;
}

/* One of the parent's woods is now many, and its name stays with the largest of them. */
static void
divide_woods (const WwEnlargement *ctx)
{
  const WwTerrain *terrain = ww_map_edit_terrain (ctx->map);
  const WwTable *features = ctx->map->features;
  int *tract = ww_map_edit_column (ctx->map, WW_COLUMN_TRACT);
  g_autofree int *labels = ww_mesh_new_labels (terrain->mesh);
  g_autofree float *largest = g_new0 (float, ww_table_count (features) + 1);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    const WwFeature *feature =
        tract[cell] != WW_NONE ? ww_table_find (features, tract[cell]) : NULL;

    if (feature != NULL && feature->kind == WW_FEATURE_WOOD && !feature->outlined) {
      labels[cell] =
          is_wood (&terrain->cells, cell) ? ww_table_index (features, tract[cell]) : WW_NONE;
      tract[cell] = WW_NONE;
    }
  }

  g_autoptr (WwPieces) pieces = ww_pieces_find (terrain->mesh, labels);

  for (const WwPiece *piece = pieces->pieces; piece < pieces->pieces + pieces->count; piece++)
    largest[labels[piece->first_cell]] = ww_max (largest[labels[piece->first_cell]], piece->area);
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (labels[cell] != WW_NONE &&
        pieces->pieces[pieces->of_cell[cell]].area == largest[labels[cell]])
      tract[cell] = ww_table_id_at (features, labels[cell]);
}

/* An island that is large on the parent, and has no name there, gets none here either. */
static gboolean
is_new_island (const WwEnlargement *ctx, const WwPiece *piece)
{
  return !piece->on_frame && (ctx->kind == WW_ENLARGEMENT_REGION ||
                              piece->area < LARGEST_ISLAND * ww_square (ctx->span));
}

static void
add_locals (const WwEnlargement *ctx, gsize row)
{
  const WwTerrain *terrain = ww_map_edit_terrain (ctx->map);
  const WwMesh *mesh = terrain->mesh;
  WwFeatureKind kind = locals[row].kind;
  int *ids = ww_map_edit_column (ctx->map, ww_feature_classes[kind].column), piece;
  g_autofree int *labels = g_new (int, mesh->n_cells);
  g_auto (WwHeap) largest = { 0 };

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = ids[cell] == WW_NONE && locals[row].test (&terrain->cells, cell) ? 0 : WW_NONE;

  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, labels);
  g_autofree int *added = g_new (int, pieces->count + 1);

  for (piece = 0; piece < pieces->count; piece++) {
    const WwPiece *found = &pieces->pieces[piece];

    added[piece] = WW_NONE;
    if (found->area >= locals[row].least * mesh->width * mesh->height &&
        (kind != WW_FEATURE_ISLAND || is_new_island (ctx, found)))
      ww_heap_push (&largest, -found->area, piece);
  }
  for (int rank = 0; rank < locals[row].most && ww_heap_pop (&largest, NULL, &piece); rank++)
    added[piece] = ww_add_feature (ctx->map, kind, pieces->pieces[piece].first_cell);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (labels[cell] != WW_NONE)
      ids[cell] = added[pieces->of_cell[cell]];
}

static void
inherit_maritime_zones (const WwEnlargement *ctx)
{
  const WwTerrain *terrain = ww_map_edit_terrain (ctx->map);
  guint8 *zone = ww_map_edit_column (ctx->map, WW_COLUMN_MARITIME_ZONE);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (ww_terrain_is_sea (terrain, cell))
      zone[cell] =
          MAX (ctx->coarse->cells.maritime_zone[ctx->origins[cell]], WW_MARITIME_ZONE_INTERNAL);
    else
      zone[cell] =
          ww_terrain_is_lake (terrain, cell) ? WW_MARITIME_ZONE_INTERNAL : WW_MARITIME_ZONE_LAND;
  }
}

void
ww_enlarge_features (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  inherit_column (enlargement, WW_COLUMN_BODY);
  if (enlargement->kind == WW_ENLARGEMENT_REGION)
    forget_cut_islands (enlargement);
  inherit_column (enlargement, WW_COLUMN_RANGE);
  inherit_column (enlargement, WW_COLUMN_TRACT);
  inherit_maritime_zones (enlargement);
  divide_woods (enlargement);
  for (gsize row = 0; row < G_N_ELEMENTS (locals); row++)
    add_locals (enlargement, row);
  ww_generate_bays_and_capes (enlargement->map);
}

void
ww_unname_streams (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  WwMap *map = enlargement->map;
  const WwCells *cells = &ww_map_get_terrain (map)->cells;
  int count = ww_table_count (map->rivers), room = N_NAMED_RIVERS, row;
  g_autofree float *weights = g_new0 (float, count + 1);
  g_auto (WwHeap) greatest = { 0 };

  for (int cell = 0; cell < enlargement->mesh->n_cells; cell++)
    if (cells->river[cell] != WW_NONE)
      weights[ww_table_index (map->rivers, cells->river[cell])] +=
          sqrtf (sqrtf (cells->flow[cell]));
  for (row = 0; row < count; row++) {
    const WwEntity *river = ww_table_at (map->rivers, row);

    if (river->original == WW_NONE || enlargement->kind == WW_ENLARGEMENT_REGION)
      ww_heap_push (&greatest, -weights[row], row);
    else
      room -= river->name != NULL;
  }
  for (int rank = 0; ww_heap_pop (&greatest, NULL, &row); rank++)
    if (rank >= MAX (room, N_NAMED_STREAMS))
      ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_RIVERS,
                                                      ww_table_id_at (map->rivers, row)))
                        ->name,
                   NULL);
}

#include "edit/ww-healing.h"

#include "base/ww-noise.h"
#include "edit/ww-lowland.h"
#include "generate/ww-lakes.h"
#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "simulate/ww-classify.h"
#include "simulate/ww-rivers.h"

#define MOST_ANCHORS 96
#define FEATHER 30.f        /* km over which flattening fades in */
#define COUNTRY_SHARE 0.35f /* of the land around that is lower than what flattening leaves */
#define UNDULATION 0.03f    /* elevation */
#define SLIGHT 0.01f        /* elevation; ground that changes less keeps its biome */

typedef struct {
  WwPoint at;
  float elevation;
} Anchor;

/* Some of the cells just outside the edge, with their elevations kept from @lowest to @highest. */
static GArray *
list_anchors (const WwTerrain *terrain, const WwFootprint *footprint, float lowest, float highest)
{
  GArray *anchors = g_array_new (FALSE, FALSE, sizeof (Anchor));
  g_autoptr (GArray) rim = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < footprint->count; i++)
    if (footprint->depth[footprint->cells[i]] <= 0 &&
        footprint->depth[footprint->cells[i]] > -footprint->mesh->spacing)
      g_array_append_val (rim, footprint->cells[i]);
  for (guint i = 0; i < rim->len; i += 1 + rim->len / MOST_ANCHORS) {
    int cell = g_array_index (rim, int, i);
    Anchor anchor = { terrain->mesh->sites[cell],
                      ww_clamp (terrain->cells.elevation[cell], lowest, highest) };

    g_array_append_val (anchors, anchor);
  }
  return anchors;
}

/* Each anchor counts by the inverse cube of its distance. With none, it is @otherwise. */
static float
interpolate (const WwFootprint *footprint, const GArray *anchors, int cell, float otherwise)
{
  WwPoint p = footprint->mesh->sites[cell];
  float km = ww_reference_km (footprint->mesh);
  double sum = 0, weights = 0;

  for (guint i = 0; i < anchors->len; i++) {
    const Anchor *anchor = &g_array_index (anchors, Anchor, i);
    double distance = ww_point_distance (anchor->at, p) + footprint->mesh->spacing,
           weight = 1 / (distance * distance * distance);

    sum += weight * anchor->elevation;
    weights += weight;
  }
  return (weights > 0 ? (float) (sum / weights) : otherwise) +
         UNDULATION * ww_smoothstep (0, FEATHER, footprint->depth[cell] * km) *
             ww_noise_fbm (footprint->seed + 112, p.x * km / 130, p.y * km / 130, 4, 0.6f);
}

static void
strip_paint (WwMap *map, int cell)
{
  ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_NONE);
  ww_map_set_cell (map, WW_COLUMN_PAINTED_BIOME, cell, WW_NONE);
  ww_map_set_cell (map, WW_COLUMN_TREE_COVER, cell, 0);
  ww_rivers_release_cell (map, cell);
}

guint8 *
ww_heal (WwMap *map, const WwFootprint *footprint)
{
  g_return_val_if_fail (map != NULL && footprint->depth != NULL, NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (GArray) anchors = list_anchors (terrain, footprint, 0, 1);
  guint8 *healed = g_new0 (guint8, terrain->mesh->n_cells);
  float sea_level = (float) map->thresholds->sea_level, highest = 0, lowest = 1;

  for (guint i = 0; i < anchors->len; i++) {
    lowest = ww_min (lowest, g_array_index (anchors, Anchor, i).elevation);
    highest = ww_max (highest, g_array_index (anchors, Anchor, i).elevation);
  }
  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (!ww_footprint_covers (footprint, cell))
      continue;

    float elevation = interpolate (footprint, anchors, cell, sea_level / 2);

    /* No island rises where all around is sea, and no sea where all is land. */
    elevation = anchors->len > 0 ? ww_clamp (elevation, lowest, highest) : ww_saturate (elevation);
    healed[cell] = elevation >= sea_level;
    strip_paint (map, cell);
    ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell, elevation);
    ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell,
                     healed[cell] ? WW_LANDFORM_PLAIN : WW_LANDFORM_MARINE_SHALLOW);
  }
  ww_weather_land (map, healed, 0.2f);
  return healed;
}

static float
find_country_level (const WwTerrain *terrain, const WwFootprint *footprint, float sea_level)
{
  g_autoptr (GArray) around = g_array_new (FALSE, FALSE, sizeof (float));

  for (int i = 0; i < footprint->count; i++)
    if (footprint->depth[footprint->cells[i]] <= 0 &&
        ww_terrain_is_land (terrain, footprint->cells[i]))
      g_array_append_val (around, terrain->cells.elevation[footprint->cells[i]]);
  return ww_max (ww_quantile ((float *) around->data, (int) around->len, COUNTRY_SHARE),
                 ww_lerp (sea_level, 1, 0.12f));
}

guint8 *
ww_flatten (WwMap *map, const WwFootprint *footprint)
{
  g_return_val_if_fail (map != NULL && footprint->depth != NULL, NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  float sea_level = (float) map->thresholds->sea_level,
        level = find_country_level (terrain, footprint, sea_level);
  g_autoptr (GArray) anchors =
      list_anchors (terrain, footprint, ww_lerp (sea_level, level, 0.6f), level + UNDULATION);
  guint8 *healed = g_new0 (guint8, terrain->mesh->n_cells);
  float feather =
      ww_min (FEATHER / ww_reference_km (terrain->mesh), 0.45f * footprint->greatest_depth);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (!ww_footprint_covers (footprint, cell) || !ww_terrain_is_land (terrain, cell))
      continue;

    float ground = terrain->cells.elevation[cell];
    float flat =
        ww_lerp (ground, ww_max (interpolate (footprint, anchors, cell, level), sea_level + SLIGHT),
                 ww_smoothstep (0, feather, footprint->depth[cell]));

    if (flat >= ground)
      continue;
    healed[cell] = ground - flat > SLIGHT;
    ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell, flat);
    ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_NONE);
    if (healed[cell])
      ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_PLAIN);
  }
  ww_weather_land (map, healed, 0.2f);
  return healed;
}

static gboolean
is_under_eraser (const WwFootprint *footprint, int cell)
{
  return footprint->distance[cell] <= footprint->radius;
}

/* The cells under the eraser of land that was drawn in the sea and goes on beyond it; or NULL. */
static guint8 *
find_spared (const WwTerrain *terrain, const WwFootprint *footprint)
{
  const WwMesh *mesh = terrain->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);
  guint8 *spared = NULL;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] =
        !ww_terrain_is_sea (terrain, cell) && ww_landform_is_sea (terrain->baseline.landform[cell])
            ? 0
            : WW_NONE;

  g_autoptr (WwPieces) drawn = ww_pieces_find (mesh, labels);
  g_autofree int *covered = g_new0 (int, drawn->count + 1);

  for (int i = 0; i < footprint->count; i++)
    if (labels[footprint->cells[i]] != WW_NONE)
      covered[drawn->of_cell[footprint->cells[i]]] +=
          is_under_eraser (footprint, footprint->cells[i]);
  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i], piece = drawn->of_cell[cell];

    if (piece == WW_NONE || !is_under_eraser (footprint, cell) ||
        covered[piece] == drawn->pieces[piece].n_cells)
      continue;
    if (spared == NULL)
      spared = g_new0 (guint8, mesh->n_cells);
    spared[cell] = TRUE;
  }
  return spared;
}

static void
bare_land (WwMap *map, const guint8 *spared)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (WwFootprint) area = ww_footprint_new_for_cells (map, spared);
  g_autofree guint8 *lakes = g_new (guint8, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    lakes[cell] = spared[cell] && ww_terrain_is_lake (terrain, cell);
  ww_silt_lakes (map, lakes);
  g_free (ww_flatten (map, area));
}

guint8 *
ww_erase_paint (WwMap *map, const WwFootprint *footprint)
{
  g_return_val_if_fail (map != NULL && footprint != NULL, NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwCells *baseline = &terrain->baseline;
  guint8 *spared = find_spared (terrain, footprint);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    gboolean is_shelf =
        ww_terrain_is_sea (terrain, cell) && ww_landform_is_sea (baseline->landform[cell]);
    gboolean stays = spared != NULL && (spared[cell] || is_shelf);

    if (!is_under_eraser (footprint, cell))
      continue;
    if (!stays && terrain->cells.painted_biome[cell] != WW_UNPAINTED)
      ww_map_set_cell (map, WW_COLUMN_BIOME, cell, baseline->biome[cell]);
    strip_paint (map, cell);
    if (!stays) {
      ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell, baseline->elevation[cell]);
      ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell, baseline->landform[cell]);
    }
  }
  if (spared != NULL)
    bare_land (map, spared);
  return spared;
}

typedef struct {
  const WwMesh *mesh;
  const guint8 *healed;
  guint32 seed;
} Spreading;

static float
cost_over_healed (int from, const WwSide *side, int owner, gpointer data)
{
  const Spreading *ctx = data;
  WwPoint p = ctx->mesh->sites[side->cell];
  float scale = 1 / (7 * ctx->mesh->spacing);

  if (!ctx->healed[side->cell])
    return WW_IMPASSABLE;
  return side->distance * ww_exp (2 * ww_noise_fbm (ctx->seed, p.x * scale, p.y * scale, 2, 0.6f));
}

/* The climate alone would leave wild forest in the shape of a range that stood among fields. */
void
ww_heal_biomes (WwMap *map, const guint8 *healed)
{
  g_return_if_fail (map != NULL && healed != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  guint8 *biome = ww_map_edit_column (map, WW_COLUMN_BIOME);
  g_autoptr (WwCoarseTerrain) coarse = ww_coarse_terrain_new (map);
  WwClassifier classifier = ww_classifier (map, coarse);
  g_autoptr (WwSearch) search = ww_search_new (mesh);

  WW_FOR_EACH_MARKED (cell, mesh, healed)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (!healed[side->cell] && ww_terrain_is_land (terrain, side->cell) &&
          terrain->cells.painted_biome[side->cell] == WW_UNPAINTED &&
          terrain->cells.landform[side->cell] != WW_LANDFORM_MOUNTAIN)
        ww_search_add_source (search, side->cell, biome[side->cell], 0);
  ww_search_spread (search, WW_IMPASSABLE, cost_over_healed,
                    &(Spreading){ .mesh = mesh, .healed = healed, .seed = classifier.seed });

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int nearby = search->owner[cell];

    if (!healed[cell] || !ww_terrain_is_land (terrain, cell) ||
        terrain->cells.painted_biome[cell] != WW_UNPAINTED)
      continue;
    /* Our climate would not give an imported map its biomes. */
    if (nearby == WW_BIOME_PLAIN || (nearby != WW_NONE && map->info->origin == WW_ORIGIN_IMPORTED))
      biome[cell] = (guint8) nearby;
    else
      biome[cell] = (guint8) ww_classify_biome (&classifier, cell);
  }
}

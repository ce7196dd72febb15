#include "simulate/ww-features.h"

#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-feature-matching.h"

#define LEAST_ISLAND 2500.f     /* km², to have a name */
#define LARGEST_ISLAND 300000.f /* km²; more is a continent */
#define LEAST_RANGE 5000.f      /* km² */
#define LEAST_SEA_RADIUS 70.f   /* km of open water */
#define SEA_SPACING 650.f       /* km, besides the open water around both */
#define MAX_SEAS 12
#define TERRITORIAL_WIDTH 60.f /* km; wider than on Earth, so that it shows on a whole map */

/* Identifies the pieces of @labels whose area in km² is within bounds. */
static void
match_pieces (WwMap *map, WwColumn column, WwFeatureKind kind, const int *labels, float least,
              float most, const guint8 *changed)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, labels);
  float km2 = ww_square (ww_reference_km (mesh));

  WW_FOR_EACH_LABELLED (cell, mesh, pieces->of_cell)
  {
    float area = pieces->pieces[pieces->of_cell[cell]].area * km2;

    if (area < least || area > most)
      pieces->of_cell[cell] = WW_NONE;
  }
  ww_match_features (map, column, kind, pieces->of_cell, pieces->count, changed);
}

static float
cost_over_sea (int from, const WwSide *side, int owner, gpointer terrain)
{
  return ww_terrain_is_sea (terrain, side->cell) ? side->distance : WW_IMPASSABLE;
}

static float
cost_over_nameless_sea (int from, const WwSide *side, int owner, gpointer data)
{
  const WwTerrain *terrain = data;

  return terrain->cells.body[side->cell] == WW_NONE ? cost_over_sea (from, side, owner, data)
                                                    : WW_IMPASSABLE;
}

void
ww_features_extend_seas (WwMap *map, const guint8 *changed)
{
  g_return_if_fail (map != NULL);

  WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  int *body = ww_map_edit_column (map, WW_COLUMN_BODY);

  WW_FOR_EACH_MARKED (cell, terrain->mesh, changed) {
    const WwFeature *feature = ww_table_find (map->features, body[cell]);

    if (feature == NULL || !ww_feature_classes[feature->kind].is_sea)
      continue;
    if (!ww_terrain_is_sea (terrain, cell)) {
      body[cell] = WW_NONE;
      continue;
    }
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (cost_over_nameless_sea (cell, side, 0, terrain) != WW_IMPASSABLE)
        ww_search_add_source (search, cell, body[cell], 0);
  }
  ww_search_spread (search, WW_IMPASSABLE, cost_over_nameless_sea, terrain);
  for (int i = 0; i < search->n_reached; i++)
    body[search->reached[i]] = search->owner[search->reached[i]];
}

void
ww_features_update_bodies (WwMap *map, const guint8 *changed)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autofree int *labels = ww_terrain_label_land (terrain);

  match_pieces (map, WW_COLUMN_BODY, WW_FEATURE_ISLAND, labels, LEAST_ISLAND, LARGEST_ISLAND,
                changed);
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    labels[cell] = ww_terrain_is_lake (terrain, cell) ? 0 : WW_NONE;
  match_pieces (map, WW_COLUMN_BODY, WW_FEATURE_LAKE, labels, 0, G_MAXFLOAT, changed);
  ww_features_extend_seas (map, changed);
}

void
ww_features_update_ranges (WwMap *map, const guint8 *changed)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autofree int *labels = ww_mesh_new_labels (terrain->mesh);

  WW_FOR_EACH_OF_CLASS (cell, terrain->mesh, terrain->cells.landform, WW_LANDFORM_MOUNTAIN)
  {
    /* A narrow valley does not cut a range in two. */
    labels[cell] = 0;
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (terrain->cells.landform[side->cell] == WW_LANDFORM_VALLEY)
        labels[side->cell] = 0;
  }
  match_pieces (map, WW_COLUMN_RANGE, WW_FEATURE_RANGE, labels, LEAST_RANGE, G_MAXFLOAT, changed);
}

/* Distances over the sea from those of its shores that lie in @rect. */
static WwSearch *
search_from_shore (const WwTerrain *terrain, WwRect rect, float limit)
{
  WwSearch *search = ww_search_new (terrain->mesh);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (!ww_terrain_is_sea (terrain, cell) && ww_rect_contains (rect, terrain->mesh->sites[cell]) &&
        ww_terrain_find_sea_beside (terrain, cell) != WW_NONE)
      ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search, limit, cost_over_sea, (gpointer) terrain);
  return search;
}

static void
divide_seas (WwMap *map, const guint8 *all)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autoptr (WwSearch) search =
      search_from_shore (terrain, (WwRect){ 0, 0, mesh->width, mesh->height }, WW_IMPASSABLE);
  g_autofree float *room = g_new0 (float, mesh->n_cells);

  float km = ww_reference_km (mesh);
  int count = 0;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    WwPoint site = mesh->sites[cell];

    if (ww_terrain_is_sea (terrain, cell))
      room[cell] = ww_min (search->cost[cell], ww_min (ww_min (site.x, mesh->width - site.x),
                                                       ww_min (site.y, mesh->height - site.y)));
  }

  ww_search_reset (search);
  for (; count < MAX_SEAS; count++) {
    int heart = 0;

    for (int cell = 1; cell < mesh->n_cells; cell++)
      if (room[cell] > room[heart])
        heart = cell;
    if (room[heart] * km < LEAST_SEA_RADIUS)
      break;

    float limit = ww_square (room[heart] + SEA_SPACING / km);

    ww_search_add_source (search, heart, count, 0);
    for (int cell = 0; cell < mesh->n_cells; cell++)
      if (ww_point_distance_squared (mesh->sites[cell], mesh->sites[heart]) < limit)
        room[cell] = 0;
  }
  ww_search_spread (search, WW_IMPASSABLE, cost_over_sea, (gpointer) terrain);
  ww_match_features (map, WW_COLUMN_BODY, WW_FEATURE_SEA, search->owner, count, all);
}

void
ww_features_find_all (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autofree guint8 *all = ww_mesh_mark_all (ww_map_get_terrain (map)->mesh);

  divide_seas (map, all);
  ww_features_update_bodies (map, all);
  ww_features_update_ranges (map, all);
}

void
ww_features_update_maritime_zones (WwMap *map, const guint8 *changed)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  float limit = TERRITORIAL_WIDTH / ww_reference_km (mesh) + mesh->spacing / 2;
  g_autoptr (WwSearch) affected = ww_search_new (mesh);
  WwRect bounds = WW_RECT_EMPTY;
  guint8 *zone = ww_map_edit_column (map, WW_COLUMN_MARITIME_ZONE);

  WW_FOR_EACH_MARKED (cell, mesh, changed) {
    gboolean at_rim = FALSE;

    bounds = ww_rect_include (bounds, mesh->sites[cell]);
    WW_FOR_EACH_SIDE (side, mesh, cell)
      at_rim |= !changed[side->cell];
    if (at_rim)
      ww_search_add_source (affected, cell, 0, 0);
  }
  /* An imported world's zones are not drawn by distance, so they stay where they can. */
  if (map->info->origin != WW_ORIGIN_IMPORTED)
    ww_search_spread (affected, limit, cost_over_sea, (gpointer) terrain);

  /* A cell is affected if it is within the zone's width of the change, and its nearest shore is
   * within that width of it again. */
  g_autoptr (WwSearch) shore =
      search_from_shore (terrain, ww_rect_grow (bounds, 2 * limit + mesh->spacing), limit);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!changed[cell] && affected->owner[cell] == WW_NONE)
      continue;
    if (ww_terrain_is_sea (terrain, cell))
      zone[cell] = shore->owner[cell] != WW_NONE ? WW_MARITIME_ZONE_TERRITORIAL
                                                 : WW_MARITIME_ZONE_INTERNATIONAL;
    else
      zone[cell] =
          ww_terrain_is_lake (terrain, cell) ? WW_MARITIME_ZONE_INTERNAL : WW_MARITIME_ZONE_LAND;
  }
}

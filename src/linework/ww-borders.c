#include "linework/ww-borders.h"

#include "base/ww-noise.h"
#include "linework/ww-river-guide.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-coarse-terrain.h"

#define RUGGED_WAVELENGTH 420.f /* km */
#define NEAREST_SITE 0.14f      /* of the way between two sites */

static WwCrossing
cross_coast (int land, int water, gconstpointer data)
{
  const WwMap *map = data;
  const WwTerrain *terrain = map->ground.terrain;
  float sea_level = (float) map->thresholds->sea_level;
  float above = terrain->cells.elevation[land] - sea_level,
        below = sea_level - terrain->cells.elevation[water];
  float scale = ww_reference_km (terrain->mesh) / RUGGED_WAVELENGTH;
  WwPoint site = terrain->mesh->sites[land];
  float rugged = ww_smoothstep (
      -0.5f, 0.7f, ww_noise (1, site.x * scale, site.y * scale) + 22 * ww_clamp (above, 0, 0.05f));
  float at =
      ww_terrain_is_sea (terrain, water) && above > 0 && below > 0 ? above / (above + below) : 0.5f;

  return (WwCrossing){ .at = ww_clamp (ww_lerp (0.5f, at, 0.8f), NEAREST_SITE, 1 - NEAREST_SITE),
                       .freedom = 0.85f - 0.7f * rugged,
                       .roughness = 0.04f + 0.3f * rugged };
}

WwOutlines *
ww_trace_coast (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *labels = ww_terrain_label_land (terrain);

  return ww_outlines_trace (terrain->mesh, labels, cross_coast, NULL, map);
}

static WwCrossing
cross_border (int inner, int outer, gconstpointer data)
{
  const WwTerrain *terrain = ((const WwRiverGuide *) data)->terrain;
  gboolean inner_dry = ww_terrain_is_land (terrain, inner);

  /* Between land and water the border stays beyond the coast. Otherwise a neighbour across a strait
   * would show. */
  if (inner_dry != ww_terrain_is_land (terrain, outer))
    return (WwCrossing){ .at = inner_dry ? 0.98f : 0.02f, .freedom = 0, .roughness = 0 };
  return (WwCrossing){ .at = 0.5f, .freedom = 0.8f, .roughness = 0.13f };
}

WwOutlines *
ww_trace_borders (const WwMap *map, WwTableKind kind, const GArray *rivers)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  const int *owners = terrain->cells.all[ww_table_get_column (kind)];
  g_autofree int *labels = ww_mesh_new_labels (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!ww_terrain_is_land (terrain, cell))
      continue;
    labels[cell] = owners[cell] != WW_NONE ? owners[cell] : WW_UNOWNED;
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (labels[side->cell] == WW_NONE)
        labels[side->cell] = labels[cell];
  }

  g_autoptr (WwRiverGuide) guide = ww_river_guide_new (terrain, rivers);

  return ww_outlines_trace (mesh, labels, cross_border, ww_river_guide_follow, guide);
}

static WwCrossing
cross_smoothly (int inner, int outer, gconstpointer data)
{
  return (WwCrossing){ .at = 0.5f, .freedom = 1, .roughness = 0 };
}

WwOutlines *
ww_trace_cells (const WwMesh *mesh, const int *labels)
{
  return ww_outlines_trace (mesh, labels, cross_smoothly, NULL, NULL);
}

int *
ww_list_shown_ids (const WwTerrain *terrain, WwColumn column)
{
  g_return_val_if_fail (terrain != NULL && ww_columns[column].holds_ids, NULL);

  int *ids = g_memdup2 (terrain->cells.all[column], terrain->mesh->n_cells * sizeof *ids);

  for (int cell = 0; !ww_column_has_baseline (column) && cell < terrain->mesh->n_cells; cell++)
    if (!ww_terrain_is_land (terrain, cell))
      ids[cell] = WW_NONE;
  return ids;
}

WwOutlines *
ww_trace_features (const WwMap *map, WwColumn column)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *labels = ww_list_shown_ids (terrain, column);

  return ww_trace_cells (terrain->mesh, labels);
}

WwOutlines *
ww_trace_territory (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *labels = g_new (int, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    labels[cell] =
        terrain->cells.maritime_zone[cell] != WW_MARITIME_ZONE_INTERNATIONAL ? WW_INSIDE : WW_NONE;
  return ww_trace_cells (terrain->mesh, labels);
}

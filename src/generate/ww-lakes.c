#include "generate/ww-lakes.h"

#include "geometry/ww-search.h"
#include "model/ww-authorship.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-nature.h"

void
ww_silt_lakes (WwMap *map, const guint8 *marked)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && marked != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (WwFlood) flood = ww_flood_new (terrain->mesh, terrain->cells.elevation, marked,
                                            ww_map_noise_seed (map, "flats"));

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i];

    ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell,
                     ww_clamp (flood->level[cell], (float) map->thresholds->sea_level, 1));
    ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_PLAIN);
    ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_NONE);
  }
}

static gboolean
is_natural_lake (const WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwFeature *lake = ww_terrain_is_lake (terrain, cell)
                              ? ww_table_find (map->features, terrain->cells.body[cell])
                              : NULL;

  return lake != NULL && terrain->cells.painted_landform[cell] == WW_UNPAINTED &&
         !ww_entity_is_authored (WW_TABLE_FEATURES, lake);
}

static void
remove_small_lakes (WwMap *map)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);
  g_autofree guint8 *small = g_new (guint8, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = is_natural_lake (map, cell) ? 0 : WW_NONE;

  g_autoptr (WwPieces) lakes = ww_pieces_find (mesh, labels);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    small[cell] = labels[cell] != WW_NONE &&
                  lakes->pieces[lakes->of_cell[cell]].area < ww_get_least_lake (map);
  ww_silt_lakes (map, small);
}

/* Ground that the user has shaped keeps its shape. */
static void
bring_back_lakes (WwMap *map, const WwTerrain *fresh)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);

  if (fresh->mesh->n_cells != terrain->mesh->n_cells ||
      memcmp (fresh->mesh->sites, terrain->mesh->sites, fresh->mesh->n_cells * sizeof (WwPoint)) !=
          0)
    return;
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (ww_terrain_is_lake (fresh, cell) && ww_terrain_is_land (terrain, cell) &&
        ww_terrain_is_original (terrain, cell) && !ww_terrain_has_drawn_river (terrain, cell)) {
      ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell, fresh->cells.elevation[cell]);
      ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_LAKE);
    }
  }
}

void
ww_renew_lakes (WwMap *map, const WwMap *fresh)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);

  remove_small_lakes (map);
  if (fresh != NULL)
    bring_back_lakes (map, ww_map_get_terrain (fresh));
  ww_nature_follow (map, before);
}

/* Taking all paint off a terrain, and putting it on another. */
#include "edit/ww-commands.h"
#include "edit/ww-owners.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-terrain-edit.h"
#include "generate/names/ww-naming.h"
#include "simulate/ww-tracts.h"

void
ww_edit_clear_paint (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwMap) painted = ww_map_freeze (map);

  ww_terrain_restore_baseline (ww_map_edit_terrain (map));
  /* Land that was under water when the nations were drawn has no owners yet. */
  ww_owners_adopt_new_land (map, painted);
  ww_tracts_follow (map, painted);
  ww_name_new_entities (map, painted);
}

/* Scales an elevation to the same share of the range above or below another sea level. */
static float
rescale (float elevation, float from, float to)
{
  return elevation < from ? elevation / from * to
                          : ww_lerp (to, 1, (elevation - from) / (1 - from));
}

static gboolean
shrink (WwPoint *p, gconstpointer stretch)
{
  *p = (WwPoint){ p->x / ((const WwPoint *) stretch)->x, p->y / ((const WwPoint *) stretch)->y };
  return TRUE;
}

WwMap *
ww_edit_carry_paint (const WwMap *map, const WwMap *from)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwMap *result = ww_map_copy (map);
  const WwTerrain *old = ww_map_get_terrain (from);
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float *elevation = ww_map_edit_column (result, WW_COLUMN_ELEVATION);
  float *spring = ww_map_edit_column (result, WW_COLUMN_SPRING);
  guint8 *landform = ww_map_edit_column (result, WW_COLUMN_LANDFORM);
  guint8 *biome = ww_map_edit_column (result, WW_COLUMN_BIOME);
  guint8 *painted = ww_map_edit_column (result, WW_COLUMN_PAINTED_LANDFORM);
  guint8 *painted_biome = ww_map_edit_column (result, WW_COLUMN_PAINTED_BIOME);
  float old_sea = (float) from->thresholds->sea_level, sea = (float) map->thresholds->sea_level;
  WwPoint stretch = { old->mesh->width / mesh->width, old->mesh->height / mesh->height };

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int was = ww_mesh_find_cell (
        old->mesh, (WwPoint){ mesh->sites[cell].x * stretch.x, mesh->sites[cell].y * stretch.y });
    float moved = rescale (old->cells.elevation[was], old_sea, sea);

    painted[cell] = old->cells.painted_landform[was];
    painted_biome[cell] = old->cells.painted_biome[was];
    if (painted[cell] != WW_UNPAINTED) {
      elevation[cell] = moved;
      landform[cell] = painted[cell];
    } else if (old->cells.elevation[was] != old->baseline.elevation[was]) {
      float lift = moved - rescale (old->baseline.elevation[was], old_sea, sea);

      /* Slopes and hand-moved ground are lifted as they were, and the more that is, the nearer they
       * come to their old heights. */
      elevation[cell] = ww_lerp (
          ww_saturate (elevation[cell] + lift), moved,
          ww_saturate (8 * fabsf (old->cells.elevation[was] - old->baseline.elevation[was])));
    }
    if (painted_biome[cell] != WW_UNPAINTED && !ww_landform_is_water (landform[cell]))
      biome[cell] = painted_biome[cell];
    ww_map_set_cell (result, WW_COLUMN_TREE_COVER, cell, old->cells.tree_cover[was]);
    ww_map_set_cell (result, WW_COLUMN_RIVER_SIZE, cell, ww_min (old->cells.river_size[was], 0));
    if (painted[cell] == WW_UNPAINTED && elevation[cell] >= sea &&
        ww_landform_is_sea (landform[cell]))
      landform[cell] = WW_LANDFORM_COAST;
  }
  for (int was = 0; was < old->mesh->n_cells; was++)
    if (old->cells.spring[was] > 0)
      spring[ww_mesh_find_cell (mesh, (WwPoint){ old->mesh->sites[was].x / stretch.x,
                                                 old->mesh->sites[was].y / stretch.y })] =
          old->cells.spring[was];

  ww_carry_drawn_rivers (result, from, FALSE, shrink, &stretch);
  ww_finish_terrain_edit (result, map, TRUE, NULL);
  return result;
}

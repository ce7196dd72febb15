#include "edit/ww-stroke.h"

#include <glib/gi18n.h>

#include "edit/ww-owners.h"
#include "edit/ww-sculpt.h"
#include "generate/names/ww-naming.h"
#include "model/ww-entity-class.h"
#include "simulate/ww-nature.h"

static const WwChoice brushes[] = {
  [WW_BRUSH_LANDFORM] = { "landform", N_ ("Paint Landform") },
  [WW_BRUSH_RAISE] = { "raise", N_ ("Raise Land") },
  [WW_BRUSH_LOWER] = { "lower", N_ ("Lower Land") },
  [WW_BRUSH_SMOOTH] = { "smooth", N_ ("Smooth Land") },
  [WW_BRUSH_BIOME] = { "biome", N_ ("Paint Biome") },
  [WW_BRUSH_RIVER] = { "river", N_ ("Draw River") },
  [WW_BRUSH_ERASE] = { "erase", N_ ("Erase Paint") },
};

const WwChoices ww_brush_choices = WW_CHOICES (brushes);

const char *
ww_stroke_get_label (const WwStroke *stroke)
{
  g_return_val_if_fail (stroke != NULL, NULL);

  if (stroke->brush == WW_BRUSH_AREA)
    return _ (ww_table_get_area_kind (stroke->table)->paint_label);
  return ww_choices_label (&ww_brush_choices, stroke->brush);
}

gboolean
ww_biome_is_paintable (int biome)
{
  return biome > WW_BIOME_UNKNOWN && biome < WW_BIOME_FRESHWATER;
}

static void
paint_biome (WwMap *map, const WwFootprint *footprint, WwBiome value)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  guint8 *biome = ww_map_edit_column (map, WW_COLUMN_BIOME);
  guint8 *painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_BIOME);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (ww_terrain_is_land (terrain, cell) &&
        ww_footprint_get_relative_distance (footprint, cell) <= (footprint->natural ? 0.8f : 1))
      biome[cell] = painted[cell] = (guint8) value;
  }
}

static void
erase (WwMap *map, const WwFootprint *footprint)
{
  static const WwColumn columns[] = { WW_COLUMN_ELEVATION, WW_COLUMN_LANDFORM,
                                      WW_COLUMN_PAINTED_LANDFORM, WW_COLUMN_PAINTED_BIOME,
                                      WW_COLUMN_SPRING };
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwCells *baseline = &terrain->baseline;
  guint8 *biome = ww_map_edit_column (map, WW_COLUMN_BIOME);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (footprint->distance[cell] > footprint->radius)
      continue;
    if (terrain->cells.painted_biome[cell] != WW_UNPAINTED)
      biome[cell] = baseline->biome[cell];
    for (gsize k = 0; k < G_N_ELEMENTS (columns); k++)
      ww_column_set (columns[k], ww_map_edit_column (map, columns[k]), cell,
                     ww_column_get (columns[k], baseline->all[columns[k]], cell));
  }
}

static void
paint_owner (WwMap *map, const WwFootprint *footprint, WwTableKind kind, int id)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < footprint->count; i++)
    if (footprint->distance[footprint->cells[i]] <= footprint->radius &&
        ww_terrain_is_land (ww_map_get_terrain (map), footprint->cells[i]))
      g_array_append_val (cells, footprint->cells[i]);
  ww_owners_assign (map, kind, id, cells);
}

WwMap *
ww_stroke_apply (const WwStroke *stroke, const WwMap *map)
{
  g_return_val_if_fail (stroke != NULL && map != NULL, NULL);

  WwMap *result = ww_map_copy (map);
  g_autoptr (WwFootprint) footprint = ww_footprint_new (map, stroke);

  if (!footprint->touches)
    return result;

  switch (stroke->brush) {
  case WW_BRUSH_LANDFORM:
    ww_sculpt_landform (result, footprint, stroke->value);
    break;
  case WW_BRUSH_RAISE:
  case WW_BRUSH_LOWER:
    ww_sculpt_lift (result, footprint, stroke->brush == WW_BRUSH_RAISE ? 1 : -1);
    break;
  case WW_BRUSH_SMOOTH:
    ww_sculpt_smooth (result, footprint);
    break;
  case WW_BRUSH_RIVER:
    ww_sculpt_river (result, stroke->points, stroke->n_points);
    break;
  case WW_BRUSH_ERASE:
    erase (result, footprint);
    break;
  case WW_BRUSH_BIOME:
    paint_biome (result, footprint, stroke->value);
    return result;
  case WW_BRUSH_AREA:
    paint_owner (result, footprint, stroke->table, stroke->value);
    return result;
  }

  /* A drawn river always needs the simulation, because that is what puts water in it. */
  if (stroke->follow || stroke->brush == WW_BRUSH_RIVER)
    ww_nature_follow (result, map);
  else
    ww_nature_hold (result, map);
  ww_owners_adopt_new_land (result, map);
  ww_name_new_entities (result, map);
  return result;
}

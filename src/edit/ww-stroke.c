#include "edit/ww-stroke.h"

#include <glib/gi18n.h>

#include "edit/ww-cell-paint.h"
#include "edit/ww-claims.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-healing.h"
#include "edit/ww-lowland.h"
#include "edit/ww-mountains.h"
#include "edit/ww-pass.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-sculpt.h"
#include "edit/ww-terrain-edit.h"
#include "model/ww-entity-class.h"

static const WwChoice brushes[] = {
  [WW_BRUSH_LANDFORM] = { "landform", N_ ("Paint Landform") },
  [WW_BRUSH_RAISE] = { "raise", N_ ("Raise Land") },
  [WW_BRUSH_LOWER] = { "lower", N_ ("Lower Land") },
  [WW_BRUSH_SMOOTH] = { "smooth", N_ ("Smooth Land") },
  [WW_BRUSH_BIOME] = { "biome", N_ ("Paint Biome") },
  [WW_BRUSH_RIVER] = { "river", N_ ("Draw River") },
  [WW_BRUSH_ERASE] = { "erase", N_ ("Erase Paint") },
  [WW_BRUSH_LAND] = { "land", N_ ("Draw Land") },
  [WW_BRUSH_FLATTEN] = { "flatten", N_ ("Flatten Land") },
  [WW_BRUSH_PASS] = { "pass", N_ ("Cut a Pass") },
  [WW_BRUSH_FEATURE] = { "feature", N_ ("Name a Feature") },
  [WW_BRUSH_TERRAIN] = { "terrain", N_ ("Paint Terrain") },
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

gboolean
ww_brush_takes_areas (WwBrush brush)
{
  return brush != WW_BRUSH_RIVER && brush != WW_BRUSH_PASS;
}

static void
paint_biome (WwMap *map, const WwFootprint *footprint, const WwStroke *stroke)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  guint8 *biome = ww_map_edit_column (map, WW_COLUMN_BIOME);
  guint8 *painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_BIOME);
  float edge = footprint->natural && footprint->depth == NULL ? 0.8f : 1;
  float cover = stroke->amount > 0 ? ww_saturate (stroke->amount) : WW_USUAL_TREE_COVER;

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (!ww_terrain_is_land (terrain, cell) ||
        ww_footprint_get_relative_distance (footprint, cell) > edge)
      continue;
    biome[cell] = painted[cell] = (guint8) stroke->value;
    ww_map_set_cell (map, WW_COLUMN_TREE_COVER, cell,
                     ww_biome_is_forest (stroke->value) ? cover : 0);
  }
}

static void
paint_landform (WwMap *map, const WwFootprint *footprint, const WwStroke *stroke)
{
  if (stroke->value == WW_LANDFORM_MOUNTAIN && footprint->natural)
    ww_raise_range (map, footprint, stroke->points, stroke->n_points);
  else if (stroke->value == WW_LANDFORM_PLAIN && footprint->depth != NULL)
    ww_lay_lowland (map, footprint, TRUE);
  else
    ww_sculpt_landform (map, footprint, stroke->value);
}

/* Returns the cells that were healed, or NULL. */
static guint8 *
apply_brush (WwMap *map, const WwFootprint *footprint, const WwStroke *stroke)
{
  switch (stroke->brush) {
  case WW_BRUSH_LANDFORM:
    paint_landform (map, footprint, stroke);
    break;
  case WW_BRUSH_RAISE:
  case WW_BRUSH_LOWER:
    ww_sculpt_lift (map, footprint, stroke->brush == WW_BRUSH_RAISE ? 1 : -1);
    break;
  case WW_BRUSH_SMOOTH:
    ww_sculpt_smooth (map, footprint);
    break;
  case WW_BRUSH_BIOME:
    paint_biome (map, footprint, stroke);
    break;
  case WW_BRUSH_RIVER:
    ww_draw_river (map, stroke->points, stroke->n_points, stroke->amount);
    break;
  case WW_BRUSH_ERASE:
    return ww_erase_paint (map, footprint);
  case WW_BRUSH_LAND:
    ww_lay_lowland (map, footprint, FALSE);
    break;
  case WW_BRUSH_FLATTEN:
    return ww_flatten (map, footprint);
  case WW_BRUSH_PASS:
    ww_cut_pass (map, stroke->points, stroke->n_points, stroke->radius);
    break;
  case WW_BRUSH_FEATURE:
    ww_outline_feature (map, footprint, stroke->value);
    break;
  case WW_BRUSH_AREA:
    ww_claim_land (map, footprint, stroke);
    break;
  case WW_BRUSH_TERRAIN:
    g_assert_not_reached ();
  }
  return NULL;
}

static WwMap *
apply_to_cells (const WwStroke *stroke, const WwMap *map)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  g_autoptr (GArray) numbers = grid != NULL ? ww_stroke_list_cells (stroke, map, grid) : NULL;

  return grid != NULL ? ww_paint_cells (stroke, map, grid, numbers) : ww_map_copy (map);
}

WwMap *
ww_stroke_apply (const WwStroke *stroke, const WwMap *map)
{
  g_return_val_if_fail (stroke != NULL && map != NULL, NULL);

  if (stroke->brush == WW_BRUSH_TERRAIN || (stroke->snap && ww_brush_snaps (stroke->brush)))
    return apply_to_cells (stroke, map);

  WwMap *result = ww_map_copy (map);
  g_autoptr (WwFootprint) footprint = ww_footprint_new (map, stroke);

  if (!footprint->touches)
    return result;

  g_autofree guint8 *healed = apply_brush (result, footprint, stroke);

  /* A drawn river always needs the simulation, because that is what puts water in it. */
  if (stroke->brush != WW_BRUSH_AREA)
    ww_finish_terrain_edit (result, map, stroke->follow || stroke->brush == WW_BRUSH_RIVER, healed);
  return result;
}

#include "edit/ww-feature-edits.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-healing.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-terrain-edit.h"
#include "generate/ww-lakes.h"
#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "model/ww-authorship.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-feature-matching.h"
#include "simulate/ww-features.h"

#define FOOTHILLS 45.f /* km around a range that go with it */
#define SHALLOWS 70.f  /* km around an island, likewise */

void
ww_outline_feature (WwMap *map, const WwFootprint *footprint, WwFeatureKind kind)
{
  g_return_if_fail (map != NULL && ww_feature_classes[kind].may_be_outlined);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwFeatureClass *feature_class = &ww_feature_classes[kind];
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (ww_footprint_covers (footprint, cell) &&
        (feature_class->is_sea ? ww_terrain_is_sea (terrain, cell)
                               : ww_terrain_is_land (terrain, cell)))
      g_array_append_val (cells, cell);

  int id = cells->len > 0 ? ww_add_feature (map, kind, g_array_index (cells, int, cells->len / 2))
                          : WW_NONE;

  if (id == WW_NONE)
    return;

  WwFeature *feature = ww_map_edit_entity (map, WW_TABLE_FEATURES, id);

  feature->entity.authored = feature->outlined = TRUE;
  for (guint i = 0; i < cells->len; i++)
    ww_map_set_cell (map, feature_class->column, g_array_index (cells, int, i), id);
}

gboolean
ww_feature_may_be_removed (const WwFeature *feature)
{
  g_return_val_if_fail (feature != NULL, FALSE);

  return feature->kind != WW_FEATURE_SEA || feature->outlined;
}

static guint8 *
mark_cells (const WwTerrain *terrain, const WwFeature *feature)
{
  const int *ids = terrain->cells.all[ww_feature_classes[feature->kind].column];
  guint8 *marked = g_new0 (guint8, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    marked[cell] = ids[cell] == feature->entity.id;
  return marked;
}

const int *
ww_feature_list_kinds (const WwFeature *feature)
{
  g_return_val_if_fail (feature != NULL, NULL);

  static const int on_land[] = {
    WW_FEATURE_RANGE,  WW_FEATURE_HILLS, WW_FEATURE_WOOD, WW_FEATURE_MARSH, WW_FEATURE_MOOR,
    WW_FEATURE_DESERT, WW_FEATURE_PLAIN, WW_FEATURE_CAPE, WW_FEATURE_PASS,  -1
  };
  static const int at_sea[] = { WW_FEATURE_SEA, WW_FEATURE_BAY, -1 };
  const WwFeatureClass *feature_class = &ww_feature_classes[feature->kind];

  if (feature_class->is_sea)
    return at_sea;
  if (feature_class->column == WW_COLUMN_RANGE || feature_class->column == WW_COLUMN_TRACT)
    return on_land;
  return NULL;
}

/* The mountain range that has most of the marked cells, or NULL. */
static const WwFeature *
find_range_under (const WwMap *map, const guint8 *marked)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree int *shared = g_new0 (int, ww_table_count (map->features));
  const WwFeature *found = NULL;
  int most = 0;

  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked) {
    int row = ww_table_index (map->features, terrain->cells.range[cell]);
    const WwFeature *range = row != WW_NONE ? ww_table_at (map->features, row) : NULL;

    if (range != NULL && range->kind == WW_FEATURE_RANGE && ++shared[row] > most) {
      most = shared[row];
      found = range;
    }
  }
  return found;
}

/* Each change of the terrain finds the ranges anew from the mountains, and would take away any
 * other cells. So this changes @marked to those that a range or hills can keep. */
static gboolean
fit_to_mountains (const WwMap *map, int id, WwFeatureKind kind, guint8 *marked, GError **error)
{
  g_autoptr (WwMap) surveyed = ww_map_copy (map);

  ww_features_update_ranges (surveyed, marked);

  const WwTerrain *terrain = ww_map_get_terrain (surveyed);
  const WwFeature *range = find_range_under (surveyed, marked);

  if (kind == WW_FEATURE_HILLS) {
    for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
      const WwFeature *there = ww_table_find (surveyed->features, terrain->cells.range[cell]);

      marked[cell] &=
          ww_terrain_is_land (terrain, cell) && (there == NULL || there->kind != WW_FEATURE_RANGE);
    }
    return memchr (marked, TRUE, terrain->mesh->n_cells) != NULL ||
           ww_fail (error, WW_ERROR_FAILED,
                    _ ("This land is too high for hills. Paint it lower first"));
  }
  if (range == NULL)
    return ww_fail (error, WW_ERROR_FAILED, _ ("A range needs mountains. Paint some here first"));
  if (range->entity.id != id && range->entity.name != NULL &&
      ww_entity_is_authored (WW_TABLE_FEATURES, range))
    return ww_fail (error, WW_ERROR_FAILED, _ ("These mountains are already called “%s”"),
                    range->entity.name);
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    marked[cell] = terrain->cells.range[cell] == range->entity.id;
  return TRUE;
}

gboolean
ww_edit_set_feature_kind (WwMap *map, int id, WwFeatureKind kind, GError **error)
{
  g_return_val_if_fail (map != NULL && ww_map_get_terrain (map) != NULL, FALSE);
  g_return_val_if_fail (ww_table_find (map->features, id) != NULL, FALSE);

  const WwFeature *old = ww_table_find (map->features, id);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwColumn from = ww_feature_classes[old->kind].column, to = ww_feature_classes[kind].column;
  int n_cells = terrain->mesh->n_cells;
  g_autofree guint8 *before = mark_cells (terrain, old), *after = g_memdup2 (before, n_cells);

  if (old->kind == (int) kind)
    return TRUE;
  if (to == WW_COLUMN_RANGE && !fit_to_mountains (map, id, kind, after, error))
    return FALSE;
  for (int cell = 0; cell < n_cells; cell++) {
    if (before[cell])
      ww_map_set_cell (map, from, cell, WW_NONE);
    if (after[cell])
      ww_map_set_cell (map, to, cell, id);
  }

  WwFeature *feature = ww_map_author_entity (map, WW_TABLE_FEATURES, id);

  feature->kind = kind;
  feature->outlined = ww_feature_classes[kind].may_be_outlined;
  return TRUE;
}

/* The marked cells and what lies within @margin km of them. With @only_water, that leaves out
 * other land. */
static WwFootprint *
surround (const WwMap *map, guint8 *marked, float margin, gboolean only_water)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);

  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked)
    ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search,
                    ww_max (margin / ww_reference_km (terrain->mesh), 2 * terrain->mesh->spacing),
                    NULL, NULL);
  for (int i = 0; i < search->n_reached; i++)
    marked[search->reached[i]] |= !only_water || ww_terrain_is_sea (terrain, search->reached[i]);
  return ww_footprint_new_for_cells (map, marked);
}

/* The land is painted, so that it never floods again. */
static void
fill_lake (WwMap *map, const guint8 *marked)
{
  ww_silt_lakes (map, marked);
  for (int cell = 0; cell < ww_map_get_terrain (map)->mesh->n_cells; cell++)
    if (marked[cell])
      ww_map_set_cell (map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_LANDFORM_PLAIN);
}

static void
sink_island (WwMap *map, guint8 *marked)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  float shallow = 0.95f * (float) map->thresholds->sea_level;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

  /* Its lakes go with it. */
  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked)
    g_array_append_val (cells, cell);
  for (guint i = 0; i < cells->len; i++) {
    WW_FOR_EACH_SIDE (side, terrain->mesh, g_array_index (cells, int, i)) {
      if (!marked[side->cell] && ww_terrain_is_lake (terrain, side->cell)) {
        marked[side->cell] = TRUE;
        g_array_append_val (cells, side->cell);
      }
    }
  }

  g_autoptr (WwFootprint) area = surround (map, marked, SHALLOWS, TRUE);

  g_free (ww_heal (map, area));
  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked) {
    if (ww_terrain_is_land (terrain, cell)) {
      ww_map_set_cell (map, WW_COLUMN_ELEVATION, cell, shallow);
      ww_map_set_cell (map, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_MARINE_SHALLOW);
    }
  }
}

static void
flatten_range (WwMap *map, guint8 *marked, guint8 *healed)
{
  g_autoptr (WwFootprint) area = surround (map, marked, FOOTHILLS, FALSE);
  g_autofree guint8 *flattened = ww_flatten (map, area);

  for (int cell = 0; cell < area->mesh->n_cells; cell++)
    healed[cell] |= flattened[cell];
}

static void
remove_name (WwMap *map, const WwFeature *feature, const guint8 *marked)
{
  for (int cell = 0; cell < ww_map_get_terrain (map)->mesh->n_cells; cell++)
    if (marked[cell])
      ww_map_set_cell (map, ww_feature_classes[feature->kind].column, cell, WW_NONE);
  if (ww_feature_classes[feature->kind].is_sea) {
    g_autofree guint8 *all = ww_mesh_mark_all (ww_map_get_terrain (map)->mesh);

    ww_features_extend_seas (map, all);
  }
}

/* The baseline may refer to the record, so that stays, with nothing of the user's in it. */
static void
retire (WwMap *map, WwEntityRef ref)
{
  const WwFeature *old = ww_map_find_entity (map, ref);
  WwFeature *blank = ww_record_new (&ww_feature_schema);

  blank->entity.id = ref.id;
  blank->kind = old->kind;
  blank->x = old->x;
  blank->y = old->y;
  ww_set_text (&blank->entity.name, old->entity.name);
  ww_table_put (ww_map_edit_table (map, ref.table), blank);
}

void
ww_edit_remove_features (WwMap *map, const GArray *set)
{
  g_return_if_fail (map != NULL && set != NULL);

  if (set->len == 0 || ww_map_get_terrain (map) == NULL)
    return;
  WW_FOR_EACH_REF (ref, set)
    retire (map, *ref);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autofree guint8 *healed = g_new0 (guint8, ww_map_get_terrain (map)->mesh->n_cells);

  WW_FOR_EACH_REF (ref, set) {
    const WwFeature *feature = ww_map_find_entity (before, *ref);
    g_autofree guint8 *marked = mark_cells (ww_map_get_terrain (before), feature);

    if (feature->kind == WW_FEATURE_RIVER)
      ww_dry_river (map, ref->id);
    else if (feature->kind == WW_FEATURE_LAKE)
      fill_lake (map, marked);
    else if (feature->kind == WW_FEATURE_ISLAND)
      sink_island (map, marked);
    else if (feature->kind == WW_FEATURE_RANGE)
      flatten_range (map, marked, healed);
    else
      remove_name (map, feature, marked);
    for (int cell = 0;
         feature->kind == WW_FEATURE_LAKE && cell < before->ground.terrain->mesh->n_cells; cell++)
      healed[cell] |= marked[cell];
  }
  ww_finish_terrain_edit (map, before, TRUE, healed);
}

int
ww_find_painted_feature (const WwMap *map, const WwMap *before, WwLandform landform)
{
  g_return_val_if_fail (map != NULL && before != NULL, WW_NONE);

  const WwTerrain *now = ww_map_get_terrain (map), *then = ww_map_get_terrain (before);

  if (now == NULL || then == NULL || now->mesh != then->mesh ||
      (landform != WW_LANDFORM_MOUNTAIN && landform != WW_LANDFORM_LAKE))
    return WW_NONE;

  const int *ids = landform == WW_LANDFORM_LAKE ? now->cells.body : now->cells.range;
  /* By row: its newly painted cells, less those that had the landform already. */
  g_autofree int *gains = g_new0 (int, ww_table_count (map->features));
  int found = WW_NONE, most = 0;

  for (int cell = 0; cell < now->mesh->n_cells; cell++) {
    int row =
        now->cells.landform[cell] == landform ? ww_table_index (map->features, ids[cell]) : WW_NONE;

    if (row != WW_NONE && then->cells.landform[cell] == landform)
      gains[row]--;
    else if (row != WW_NONE && now->cells.painted_landform[cell] == landform)
      gains[row]++;
  }
  for (int row = 0; row < ww_table_count (map->features); row++) {
    if (gains[row] > most) {
      most = gains[row];
      found = ww_table_id_at (map->features, row);
    }
  }
  return found;
}

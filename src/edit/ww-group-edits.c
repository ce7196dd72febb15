#include "edit/ww-group-edits.h"

#include "edit/ww-commands.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-following-lines.h"
#include "edit/ww-maps.h"
#include "edit/ww-regions.h"
#include "edit/ww-snapping.h"
#include "edit/ww-structure-edits.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

gboolean
ww_edit_may_move (const WwMap *map, WwTableKind kind)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (kind == WW_TABLE_LOCATIONS || kind == WW_TABLE_SHAPES || kind == WW_TABLE_STAMPS)
    return TRUE;
  return (kind == WW_TABLE_ROADS || kind == WW_TABLE_REGIONS) &&
         ww_map_supports (map, WW_CAPABILITY_FREE_PLACEMENT);
}

static void
move_location (WwMap *map, const WwLocation *location, const GArray *set, WwPoint shift)
{
  gboolean carried =
      ww_edit_may_move (map, WW_TABLE_REGIONS) &&
      ww_entity_set_contains (set, (WwEntityRef){ WW_TABLE_REGIONS, location->region });

  if (!location->unplaced && !carried)
    ww_edit_put_location (map, location->entity.id,
                          ww_point_step (ww_location_point (location), shift, 1));
}

/* Returns whether it has gone to another square. */
static gboolean
move_region (WwMap *map, const WwRegion *region, WwPoint shift)
{
  if (region->unplaced)
    return FALSE;

  WwPoint middle = ww_rect_centre (ww_region_get_rect (map, region));
  WwSquare to = ww_region_grid_find_square (map->region_grid, ww_point_step (middle, shift, 1));

  return (to.column != region->column || to.row != region->row) &&
         ww_edit_put_region (map, region->entity.id, to);
}

/* A road, a shape or a stamp. */
static void
move_drawing (WwMap *map, WwEntityRef ref, WwPoint shift)
{
  gpointer entity = ww_map_author_entity (map, ref.table, ref.id);

  ww_entity_classes[ref.table].translate (entity, shift.x, shift.y);
  if (ref.table == WW_TABLE_SHAPES)
    ww_shape_snap_to_tiles (entity, map);
}

void
ww_edit_move_all (WwMap *map, const GArray *chosen, WwPoint shift)
{
  g_return_if_fail (map != NULL && chosen != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (GArray) set = g_array_copy ((GArray *) chosen);
  gboolean has_moved_regions = FALSE;

  ww_entity_set_add_contents (set, map, FALSE);
  WW_FOR_EACH_REF (ref, set) {
    gconstpointer entity = ww_map_find_entity (map, *ref);

    if (entity == NULL || !ww_edit_may_move (map, ref->table))
      continue;
    if (ref->table == WW_TABLE_LOCATIONS)
      move_location (map, entity, set, shift);
    else if (ref->table == WW_TABLE_REGIONS)
      has_moved_regions |= move_region (map, entity, shift);
    else
      move_drawing (map, *ref, shift);
  }
  ww_lines_follow_places (map, before);
  if (has_moved_regions)
    ww_map_fit_chart (map, FALSE);
}

static void
set_number (WwMap *map, WwEntityRef ref, const char *key, double value)
{
  const WwField *field = ww_schema_find (ww_entity_classes[ref.table].schema, key);
  gconstpointer entity = ww_map_find_entity (map, ref);

  if (entity == NULL || field == NULL || ww_field_get_number (field, entity) == value)
    return;

  g_autoptr (WwEntity) edited = ww_record_copy (entity);

  ww_field_set_number (field, edited, value);
  ww_edit_set_field (map, ref.table, edited, key);
}

void
ww_edit_set_flag_of_all (WwMap *map, const GArray *set, const char *key, gboolean value)
{
  g_return_if_fail (map != NULL && set != NULL && key != NULL);

  WW_FOR_EACH_REF (ref, set)
    set_number (map, *ref, key, value);
}

void
ww_edit_set_kind_of_all (WwMap *map, const GArray *set, WwTableKind table, int kind)
{
  g_return_if_fail (map != NULL && set != NULL);
  g_return_if_fail (table == WW_TABLE_LOCATIONS || table == WW_TABLE_ROADS);

  WW_FOR_EACH_REF (ref, set)
    if (ref->table == table)
      set_number (map, *ref, "kind", kind);
}

static gboolean
has_interior (const WwMap *map, WwEntityRef ref)
{
  return ref.table == WW_TABLE_LOCATIONS && ww_map_get_tiles (map) != NULL &&
         ((const WwLocation *) ww_map_find_entity (map, ref))->link != WW_NONE;
}

WwSnapshot *
ww_edit_remove_all (const WwSnapshot *snapshot, int id, const GArray *chosen)
{
  g_return_val_if_fail (snapshot != NULL && chosen != NULL, NULL);

  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_find (snapshot, id));
  g_autoptr (GArray) entrances = ww_entity_set_new (), features = ww_entity_set_new ();
  g_autoptr (GArray) set = g_array_copy ((GArray *) chosen);

  ww_entity_set_add_contents (set, map, TRUE);
  /* The last rows of a table are the cheapest to remove. */
  for (guint i = set->len; i > 0; i--) {
    WwEntityRef ref = g_array_index (set, WwEntityRef, i - 1);

    if (ww_map_find_entity (map, ref) == NULL || !ww_edit_may_remove (map, ref))
      continue;
    if (has_interior (map, ref))
      g_array_append_val (entrances, ref);
    else if (ww_entity_classes[ref.table].is_natural)
      g_array_append_val (features, ref);
    else
      ww_edit_remove (map, ref.table, ref.id);
  }
  ww_edit_remove_features (map, features);

  WwSnapshot *rest = ww_snapshot_replace (snapshot, map);

  WW_FOR_EACH_REF (ref, entrances) {
    g_autoptr (WwSnapshot) before = rest;

    rest = ww_edit_remove_place (before, id, ref->id);
  }
  ww_keep_unlinked_maps_secret (rest, snapshot);
  return rest;
}

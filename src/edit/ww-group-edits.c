#include "edit/ww-group-edits.h"

#include "edit/ww-commands.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-regions.h"
#include "edit/ww-structure-edits.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-shape.h"

gboolean
ww_edit_may_move (const WwMap *map, WwTableKind kind)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (kind == WW_TABLE_LOCATIONS || kind == WW_TABLE_SHAPES || kind == WW_TABLE_STAMPS)
    return TRUE;
  return (kind == WW_TABLE_ROADS || kind == WW_TABLE_REGIONS) &&
         ww_map_supports (map, WW_CAPABILITY_FREE_PLACEMENT);
}

typedef struct {
  WwPoint from, to;
} Step;

static WwPoint
follow_step (WwPoint p, gconstpointer data)
{
  const Step *step = data;

  return ww_point_distance (p, step->from) < WW_NEAR_STOP ? step->to : p;
}

/* A journey that is not being moved itself keeps to a place that it calls at. */
static void
drag_journeys (WwMap *map, const GArray *set, const Step *step)
{
  for (int row = 0;
       !ww_map_supports (map, WW_CAPABILITY_PLAN) && row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    int count = 0;
    const WwPoint *points =
        shape->kind == WW_SHAPE_JOURNEY ? ww_shape_get_points (shape, &count) : NULL;
    gboolean calls = FALSE;

    for (int i = 0; i < count; i++)
      calls |= ww_point_distance (points[i], step->from) < WW_NEAR_STOP;
    if (calls && !ww_entity_set_contains (set, (WwEntityRef){ WW_TABLE_SHAPES, shape->entity.id }))
      ww_shape_transform (ww_map_edit_entity (map, WW_TABLE_SHAPES, shape->entity.id), follow_step,
                          step);
  }
}

static void
move_location (WwMap *map, const WwLocation *location, const GArray *set, WwPoint shift)
{
  gboolean carried =
      ww_edit_may_move (map, WW_TABLE_REGIONS) &&
      ww_entity_set_contains (set, (WwEntityRef){ WW_TABLE_REGIONS, location->region });
  Step step = { .from = ww_location_point (location) };
  int id = location->entity.id;

  if (location->unplaced || carried)
    return;
  ww_edit_move_location (map, id, (WwPoint){ step.from.x + shift.x, step.from.y + shift.y });
  step.to = ww_location_point (ww_table_find (map->locations, id));
  drag_journeys (map, set, &step);
}

static void
move_region (WwMap *map, const WwRegion *region, WwPoint shift)
{
  WwPoint middle = ww_rect_centre (ww_region_get_rect (map, region));

  if (region->unplaced)
    return;

  WwSquare to = ww_region_grid_find_square (map->region_grid,
                                            (WwPoint){ middle.x + shift.x, middle.y + shift.y });

  if (to.column != region->column || to.row != region->row)
    ww_edit_move_region (map, region->entity.id, to);
}

void
ww_edit_move_all (WwMap *map, const GArray *chosen, WwPoint shift)
{
  g_return_if_fail (map != NULL && chosen != NULL);

  g_autoptr (GArray) set = g_array_copy ((GArray *) chosen);

  ww_entity_set_add_contents (set, map, FALSE);
  WW_FOR_EACH_REF (ref, set) {
    gconstpointer entity = ww_map_find_entity (map, *ref);

    if (entity == NULL || !ww_edit_may_move (map, ref->table))
      continue;
    if (ref->table == WW_TABLE_LOCATIONS)
      move_location (map, entity, set, shift);
    else if (ref->table == WW_TABLE_REGIONS)
      move_region (map, entity, shift);
    else
      ww_entity_classes[ref->table].translate (ww_map_author_entity (map, ref->table, ref->id),
                                               shift.x, shift.y);
  }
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
  return rest;
}

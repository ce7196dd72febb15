#include "edit/ww-commands.h"

#include "edit/ww-drawn-edits.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-following-lines.h"
#include "edit/ww-location-tiles.h"
#include "edit/ww-owners.h"
#include "edit/ww-regions.h"
#include "generate/names/ww-naming.h"
#include "generate/stock/ww-describer.h"
#include "model/ww-area-colors.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-game-ids.h"
#include "model/ww-leg-days.h"
#include "model/ww-plan.h"
#include "model/ww-tile-map.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-settlement.h"

#define PLACE_RADIUS 3.f  /* km */
#define SITE_RADIUS 0.03f /* of a region's side */
#define LABEL_RADIUS 18.f /* km */

int
ww_edit_add_area (WwMap *map, WwTableKind kind)
{
  g_return_val_if_fail (map != NULL, WW_NONE);

  const WwEntity *area = ww_map_add_entity (map, kind);
  int id = area != NULL ? area->id : WW_NONE;

  if (id != WW_NONE) {
    ww_map_author_entity (map, kind, id);
    ww_name_again (map, kind, id);
    if (ww_table_get_area_kind (kind)->fill_layer != WW_N_LAYERS &&
        ww_map_get_terrain (map) != NULL)
      ww_color_areas (map, kind, id);
  }
  return id;
}

/* Drowned cells count too, or they would remember an owner that is gone. */
static GArray *
find_cells_of (const WwMap *map, WwTableKind kind, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++)
    if (((const int *) terrain->cells.all[ww_table_get_column (kind)])[cell] == id)
      g_array_append_val (cells, cell);
  return cells;
}

static void
demote_capital (WwMap *map, int nation)
{
  int capital = ((const WwArea *) ww_table_find (map->nations, nation))->capital;
  const WwLocation *location = ww_table_find (map->locations, capital);

  if (location != NULL && location->kind == WW_LOCATION_CAPITAL)
    ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, capital))->kind = WW_LOCATION_CITY;
}

static void
hand_over_nation (WwMap *map, int from, int into)
{
  g_autoptr (GArray) cells = find_cells_of (map, WW_TABLE_NATIONS, from);

  demote_capital (map, from);
  for (int row = ww_table_count (map->provinces) - 1; row >= 0; row--) {
    const WwArea *province = ww_table_at (map->provinces, row);

    if (province->nation == from && into != WW_NONE)
      ((WwArea *) ww_map_edit_entity (map, WW_TABLE_PROVINCES, province->entity.id))->nation = into;
    else if (province->nation == from)
      ww_edit_remove (map, WW_TABLE_PROVINCES, province->entity.id);
  }
  for (guint i = 0; i < cells->len; i++)
    ((int *) ww_map_edit_column (map, WW_COLUMN_NATION))[g_array_index (cells, int, i)] = into;
}

static void
append_text (char **text, const char *more)
{
  g_autofree char *joined =
      g_strjoin ("\n\n", *text != NULL ? *text : more, *text != NULL ? more : NULL, NULL);

  ww_set_text (text, joined);
}

void
ww_edit_merge_areas (WwMap *map, WwTableKind kind, int from, int into)
{
  g_return_if_fail (map != NULL);

  if (from == into || ww_table_find (map->tables[kind], from) == NULL ||
      (into != WW_NONE && ww_table_find (map->tables[kind], into) == NULL))
    return;
  if (into != WW_NONE) {
    WwEntity *heir = ww_map_author_entity (map, kind, into);
    const WwEntity *gone = ww_table_find (map->tables[kind], from);

    append_text (&heir->description, gone->description);
    append_text (&heir->secret, gone->secret);
  }
  if (kind == WW_TABLE_NATIONS) {
    hand_over_nation (map, from, into);
  } else {
    g_autoptr (GArray) cells = find_cells_of (map, kind, from);

    ww_owners_assign (map, kind, into, cells);
  }
  ww_table_remove (ww_map_edit_table (map, kind), from);
}

static void
vacate_capital (WwMap *map, int location)
{
  for (int row = 0; row < ww_table_count (map->nations); row++)
    if (((const WwArea *) ww_table_at (map->nations, row))->capital == location)
      ((WwArea *) ww_map_edit_entity (map, WW_TABLE_NATIONS, ww_table_id_at (map->nations, row)))
          ->capital = WW_NONE;
}

gboolean
ww_edit_make_capital (WwMap *map, int location)
{
  g_return_val_if_fail (map != NULL, FALSE);

  const WwLocation *found = ww_table_find (map->locations, location);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int nation = found != NULL && terrain != NULL
                   ? ww_map_get_owner (map, WW_TABLE_NATIONS,
                                       ww_mesh_find_cell (terrain->mesh, ww_location_point (found)))
                   : WW_NONE;

  if (nation == WW_NONE)
    return FALSE;
  vacate_capital (map, location);
  demote_capital (map, nation);
  ((WwArea *) ww_map_edit_entity (map, WW_TABLE_NATIONS, nation))->capital = location;

  WwLocation *capital = ww_map_author_entity (map, WW_TABLE_LOCATIONS, location);

  capital->harbor = ww_location_has_harbor (capital);
  capital->kind = WW_LOCATION_CAPITAL;
  return TRUE;
}

static WwPoint
keep_on_map (const WwMap *map, WwPoint p)
{
  WwRect bounds = ww_map_get_bounds (map);

  return (WwPoint){ (float) ww_round_to (ww_clamp (p.x, 0, bounds.x1), 100),
                    (float) ww_round_to (ww_clamp (p.y, 0, bounds.y1), 100) };
}

static void
set_position (WwMap *map, WwLocation *location, WwPoint to)
{
  to = keep_on_map (map, to);
  /* An object need not be in the middle of a tile, so it moves by whole tiles from where it is. */
  if (location->kind == WW_LOCATION_OBJECT) {
    location->x += WW_TILE_UNITS * rint ((to.x - location->x) / WW_TILE_UNITS);
    location->y += WW_TILE_UNITS * rint ((to.y - location->y) / WW_TILE_UNITS);
    return;
  }
  if (ww_map_get_tiles (map) != NULL)
    to = ww_tile_to_point (
        ww_point_to_tile ((WwPoint){ ww_min (to.x, (float) map->info->width - 1),
                                     ww_min (to.y, (float) map->info->height - 1) }));

  int region = ww_map_find_region (map, to, location->region);

  /* On a chart, a location that is moved outside every region stays in the region that it had. */
  if (region != WW_NONE || location->unplaced || !ww_map_supports (map, WW_CAPABILITY_AUTO_SIZE))
    location->region = region;
  location->x = ww_round_to (to.x, 100);
  location->y = ww_round_to (to.y, 100);
  location->unplaced = FALSE;
  location->entity.authored = TRUE;
  ww_site_move_within_region (map, location);
}

void
ww_edit_put_location (WwMap *map, int id, WwPoint to)
{
  g_return_if_fail (map != NULL);

  if (ww_table_find (map->locations, id) == NULL)
    return;

  g_autoptr (WwLocation) before = ww_record_ref (ww_table_find (map->locations, id));
  WwLocation *location = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id);

  /* Its people go with it. */
  location->population = ww_location_get_population (map, before);
  set_position (map, location, to);
  ww_edit_follow_location (map, before, location);
}

void
ww_edit_move_location (WwMap *map, int id, WwPoint to)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);

  ww_edit_put_location (map, id, to);
  ww_lines_follow_places (map, before);
}

void
ww_edit_move_label (WwMap *map, WwTableKind kind, int id, const WwPoint *to)
{
  g_return_if_fail (map != NULL);

  if (ww_table_find (map->tables[kind], id) == NULL)
    return;

  WwEntity *entity = ww_map_edit_entity (map, kind, id);
  WwPoint at = { 0, 0 };

  if (to != NULL)
    at = kind == WW_TABLE_LOCATIONS ? *to : keep_on_map (map, *to);
  entity->label_moved = to != NULL;
  entity->label_x = ww_round_to (at.x, 100);
  entity->label_y = ww_round_to (at.y, 100);
}

int
ww_edit_add_location (WwMap *map, WwLocationKind kind, WwPoint at)
{
  g_return_val_if_fail (map != NULL, WW_NONE);

  WwLocation *location = ww_map_add_entity (map, WW_TABLE_LOCATIONS);

  if (location == NULL)
    return WW_NONE;

  int id = location->entity.id;

  location->kind = kind;
  if (kind == WW_LOCATION_PLACE && ww_map_is_plan (map))
    location->number = ww_map_find_free_number (map);
  location->radius =
      ww_round_to ((kind == WW_LOCATION_LABEL ? LABEL_RADIUS : PLACE_RADIUS) *
                       sqrtf ((float) (map->info->width * map->info->height) / WW_REFERENCE_AREA),
                   100);
  if (kind == WW_LOCATION_SITE)
    location->radius = ww_round_to (SITE_RADIUS * (float) map->region_grid->width, 100);
  set_position (map, location, at);
  ww_edit_follow_location (map, NULL, location);
  ww_name_again (map, WW_TABLE_LOCATIONS, id);
  if (kind == WW_LOCATION_CAPITAL)
    ww_edit_make_capital (map, id);
  ww_edit_house_site (map, id);
  return id;
}

int
ww_edit_insert_location (WwMap *map, const WwLocation *original, WwPoint to)
{
  g_return_val_if_fail (map != NULL && original != NULL, WW_NONE);

  int number = ww_map_is_plan (map) ? ww_map_find_free_number (map) : 0;
  WwLocation *copy = ww_map_author_copy (map, WW_TABLE_LOCATIONS, original);

  if (copy == NULL)
    return WW_NONE;
  if (copy->kind == WW_LOCATION_CAPITAL)
    copy->kind = WW_LOCATION_CITY;
  if (copy->number > 0)
    copy->number = number;
  if (ww_table_find (map->regions, copy->region) == NULL)
    copy->region = WW_NONE;
  set_position (map, copy, to);
  if (ww_map_get_tiles (map) != NULL) {
    /* A game has one entrance to each interior, and one chest for each id. */
    copy->link = ww_location_is_door (copy) ? copy->link : WW_NONE;
    copy->source = copy->object = WW_NONE;
    if (copy->kind != WW_LOCATION_OBJECT)
      ww_set_text (&copy->imported, NULL);
    ww_location_drop_game_id (copy);
    ww_edit_follow_location (map, NULL, copy);
  }
  return copy->entity.id;
}

int
ww_edit_add_road (WwMap *map, WwRoadKind kind, const WwPoint *points, int count)
{
  g_return_val_if_fail (map != NULL, WW_NONE);

  WwRoad *road = count >= 2 ? ww_map_add_entity (map, WW_TABLE_ROADS) : NULL;

  if (road == NULL)
    return WW_NONE;

  WwPoint *kept = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    kept[i] = keep_on_map (map, points[i]);
  road->entity.authored = TRUE;
  road->kind = kind;
  road->points = g_bytes_new_take (kept, count * sizeof *kept);
  return road->entity.id;
}

void
ww_edit_rename (WwMap *map, WwTableKind kind, int id, const char *name)
{
  g_return_if_fail (map != NULL);

  ww_set_text (&((WwEntity *) ww_map_author_entity (map, kind, id))->name, name);
}

/* A place that had the number of @location gets the one that @location had. */
static void
swap_numbers (WwMap *map, const WwLocation *location, int old)
{
  for (int row = 0; location->number > 0 && row < ww_table_count (map->locations); row++) {
    const WwLocation *other = ww_table_at (map->locations, row);

    if (other != location && other->number == location->number)
      ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, other->entity.id))->number =
          old > 0 ? old : ww_map_find_free_number (map);
  }
}

static void
follow_location_kind (WwMap *map, const WwLocation *before, WwLocation *after)
{
  ww_edit_follow_location (map, before, after);
  if (!ww_population_suits_kind (after->population, after->kind))
    after->population = 0;
  /* A chunks file has other members for a record of another kind. */
  if (before->kind >= WW_LOCATION_PLACE || after->kind >= WW_LOCATION_PLACE)
    ww_set_text (&after->imported, NULL);
  if (after->kind == WW_LOCATION_CAPITAL) {
    after->harbor = ww_location_has_harbor (before);
    ww_edit_make_capital (map, after->entity.id);
  } else {
    vacate_capital (map, after->entity.id);
  }
}

/* Changes whatever depends on the field @key. A game id that is emptied follows the name again. */
static void
follow_location_field (WwMap *map, const WwLocation *before, WwLocation *after, const char *key)
{
  if (g_str_equal (key, "kind"))
    follow_location_kind (map, before, after);
  else if (g_str_equal (key, "number"))
    swap_numbers (map, after, before->number);
  else if (g_str_equal (key, "key"))
    after->key_follows = after->key == NULL;
  else if (g_str_equal (key, "radius"))
    ww_site_shrink_within_region (map, after);
}

static void
follow_shape_field (const WwShape *before, WwShape *after, const char *key)
{
  if (g_str_equal (key, "kind"))
    ww_shape_suit_kind (after);
  else if (g_str_equal (key, "pace"))
    ww_journey_scale_days (after, before->pace / after->pace);
  else if (g_str_equal (key, "door"))
    ww_shape_set_door (after, after->door);
}

void
ww_edit_set_field (WwMap *map, WwTableKind kind, const WwEntity *edited, const char *key)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwEntity) before = ww_record_ref (ww_table_find (map->tables[kind], edited->id));
  const WwField *field = ww_schema_find (edited->record.schema, key);
  WwEntity *after = field->is_public ? ww_map_author_entity (map, kind, edited->id)
                                     : ww_map_edit_entity (map, kind, edited->id);

  ww_field_copy (field, after, edited);
  /* Whoever empties a description does not want the automatic one to come back. */
  if (g_str_equal (key, "description"))
    after->undescribed = after->description == NULL && ww_map_can_describe (map, kind, after);
  if (kind == WW_TABLE_LOCATIONS)
    follow_location_field (map, (const WwLocation *) before, (WwLocation *) after, key);
  else if (kind == WW_TABLE_SHAPES)
    follow_shape_field ((const WwShape *) before, (WwShape *) after, key);
}

gboolean
ww_edit_may_remove (const WwMap *map, WwEntityRef ref)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (ww_entity_classes[ref.table].is_natural)
    return ww_map_get_terrain (map) != NULL && ww_map_find_entity (map, ref) != NULL &&
           ww_feature_may_be_removed (ww_map_find_entity (map, ref));
  return ref.table != WW_TABLE_REGIONS || ww_map_get_tiles (map) == NULL;
}

void
ww_edit_remove (WwMap *map, WwTableKind kind, int id)
{
  g_return_if_fail (!ww_entity_classes[kind].is_natural &&
                    ww_edit_may_remove (map, (WwEntityRef){ kind, id }));

  if (ww_table_holds_areas (kind)) {
    ww_edit_merge_areas (map, kind, id, WW_NONE);
    return;
  }
  if (kind == WW_TABLE_REGIONS) {
    ww_edit_remove_region (map, id);
    return;
  }
  if (kind == WW_TABLE_ASSETS) {
    ww_edit_remove_asset (map, id);
    return;
  }
  if (kind == WW_TABLE_LOCATIONS && id != WW_NONE) {
    vacate_capital (map, id);
    ww_edit_follow_location (map, ww_table_find (map->locations, id), NULL);
  }
  ww_table_remove (ww_map_edit_table (map, kind), id);
}

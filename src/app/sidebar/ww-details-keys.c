#include "app/sidebar/ww-details-keys.h"

#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "model/ww-shape.h"

#define TEXTS "description secret "
#define PEN "color width dashes "

static const char *
keys_for_game (const WwLocation *location)
{
  switch (location->kind) {
  case WW_LOCATION_BOSS:
    return "key music " TEXTS "known label_hidden";
  case WW_LOCATION_CHEST:
    return "key items opened " TEXTS "known";
  case WW_LOCATION_SHOP:
    return "shop items " TEXTS "known label_hidden";
  case WW_LOCATION_GATE:
  case WW_LOCATION_STAIRS:
    return "key to_x to_y " TEXTS "known label_hidden";
  default:
    return location->kind < WW_LOCATION_PLACE ? "has_shop items music " TEXTS "known label_hidden"
                                              : TEXTS "known label_hidden";
  }
}

gboolean
ww_details_has_population (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  return table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->kind < WW_LOCATION_PLACE &&
         ww_map_get_tiles (map) == NULL;
}

const char *
ww_details_get_heading_keys (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  if (ww_details_has_population (map, table, entity))
    return "name kind population symbol_size";
  if (table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->kind > WW_LAST_COMMON_LOCATION)
    return "name";
  if (table == WW_TABLE_SHAPES && ww_shape_is_structure (entity))
    return ((const WwShape *) entity)->kind == WW_SHAPE_DOOR ? "door name" : "name";
  if (table == WW_TABLE_LOCATIONS && ww_map_is_plan (map) &&
      ((const WwLocation *) entity)->kind == WW_LOCATION_PLACE)
    return "name number";
  if (table == WW_TABLE_LOCATIONS && ww_map_get_terrain (map) != NULL &&
      ((const WwLocation *) entity)->kind != WW_LOCATION_LABEL &&
      ((const WwLocation *) entity)->kind != WW_LOCATION_SITE)
    return "name kind symbol_size";
  if (table == WW_TABLE_RELIGIONS)
    return "name faith color";
  if (table == WW_TABLE_STAMPS)
    return "size angle mirrored tint";
  return table == WW_TABLE_LOCATIONS || table == WW_TABLE_ROADS || table == WW_TABLE_SHAPES
             ? "name kind"
             : "name color";
}

static const char *
keys_for_structure (const WwShape *shape)
{
  if (shape->kind == WW_SHAPE_BUILDING)
    return "prominent color " TEXTS "known label_hidden";
  if (shape->kind == WW_SHAPE_DOOR)
    return "known " TEXTS;
  if (shape->breadth > 0 && (!shape->closed || shape->kind == WW_SHAPE_WALL))
    return "breadth " TEXTS "known label_hidden";
  return TEXTS "known label_hidden";
}

static const char *
keys_for_shape (const WwShape *shape)
{
  if (ww_shape_is_structure (shape))
    return keys_for_structure (shape);
  if (shape->kind == WW_SHAPE_JOURNEY)
    return "pace days days_hidden " PEN "arrows smooth " TEXTS "known label_hidden";
  return shape->closed ? "fill " PEN "smooth closed " TEXTS "known label_hidden"
                       : PEN "arrows smooth closed " TEXTS "known label_hidden";
}

const char *
ww_details_get_keys (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  if (table == WW_TABLE_SHAPES)
    return keys_for_shape (entity);
  if (ww_entity_classes[table].is_scenery)
    return "known";
  if (table == WW_TABLE_ROADS)
    return TEXTS;
  if (table != WW_TABLE_LOCATIONS)
    return ww_map_get_tiles (map) != NULL ? TEXTS "label_hidden" : TEXTS "known label_hidden";

  const WwLocation *location = entity;

  /* Its size is that of its lettering. */
  if (location->kind == WW_LOCATION_LABEL)
    return TEXTS "known label_hidden";
  if (location->kind == WW_LOCATION_SITE)
    return TEXTS "known radius label_hidden";
  if (ww_map_get_tiles (map) != NULL)
    return keys_for_game (location);
  if (location->kind >= WW_LOCATION_PLACE && !ww_map_is_plan (map) &&
      (location->roll != NULL || location->rumour != NULL))
    return TEXTS "known rumour rumour_is_false label_hidden";
  /* A port is a harbour whatever its switch would say. */
  return location->kind <= WW_LOCATION_PLACE && location->kind != WW_LOCATION_PORT &&
                 !ww_map_is_plan (map)
             ? TEXTS "known harbor label_hidden"
             : TEXTS "known label_hidden";
}

#include "app/sidebar/ww-details-fields.h"

#include <glib/gi18n.h>

#include "analyse/ww-journey.h"
#include "analyse/ww-tile-facts.h"
#include "app/sidebar/ww-position-panel.h"
#include "app/util/ww-number-field.h"
#include "generate/stock/ww-describer.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "model/ww-tile-map.h"
#include "render/layers/ww-shape-layer.h"
#include "render/style/ww-style.h"
#include "simulate/ww-settlement.h"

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

static gboolean
has_population (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  return table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->kind < WW_LOCATION_PLACE &&
         ww_map_get_tiles (map) == NULL;
}

static const char *
get_heading_keys (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  if (has_population (map, table, entity))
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

static const char *
get_keys (const WwMap *map, WwTableKind table, gconstpointer entity)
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

  /* A label has no radius to edit, as its size is that of its lettering. */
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

/* A copy of @entity, in which what the map works out for it stands in the fields left empty. */
static gpointer
copy_as_shown (const WwMap *map, WwTableKind table, gconstpointer entity)
{
  gpointer shown = ww_record_copy (entity);
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  g_autofree char *description = ww_describer_describe (describer, table, entity);

  ww_set_text (&((WwEntity *) shown)->description, description);
  if (table == WW_TABLE_SHAPES && ((const WwShape *) entity)->kind == WW_SHAPE_JOURNEY) {
    g_autofree char *days = ww_journey_format_days (map, entity);

    ww_set_text (&((WwShape *) shown)->days, days);
  }
  if (has_population (map, table, entity))
    ((WwLocation *) shown)->population = ww_location_get_population (map, entity);
  return shown;
}

/* The kinds that the user can choose among, or NULL for all. */
static const int *
list_kinds (WwTableKind table)
{
  static const int drawn_kinds[] = { WW_SHAPE_LINE, WW_SHAPE_ZONE, WW_SHAPE_JOURNEY, -1 };
  static const int common_kinds[] = {
    WW_LOCATION_CAPITAL, WW_LOCATION_HUB,    WW_LOCATION_CITY,  WW_LOCATION_PORT, WW_LOCATION_TOWN,
    WW_LOCATION_VILLAGE, WW_LOCATION_HAMLET, WW_LOCATION_PLACE, WW_LOCATION_SITE, WW_LOCATION_LABEL,
    WW_LOCATION_DUNGEON, WW_LOCATION_BOSS,   WW_LOCATION_CHEST, WW_LOCATION_SHOP, -1,
  };

  if (table == WW_TABLE_SHAPES)
    return drawn_kinds;
  return table == WW_TABLE_LOCATIONS ? common_kinds : NULL;
}

void
ww_details_show_fields (WwRecordForm *heading, WwRecordForm *rest, const WwMap *map,
                        WwEntityRef ref)
{
  g_return_if_fail (map != NULL && ww_map_find_entity (map, ref) != NULL);

  gconstpointer entity = ww_map_find_entity (map, ref);
  g_autoptr (WwRecord) shown = copy_as_shown (map, ref.table, entity);
  const char *keys = get_keys (map, ref.table, entity);
  const int *kinds = list_kinds (ref.table);
  WwStyle style;

  ww_style_init (&style, map);
  ww_record_form_limit_choices (heading, kinds != NULL ? "kind" : NULL, kinds);
  ww_record_form_show (heading, shown, get_heading_keys (map, ref.table, entity));
  ww_record_form_show (rest, shown, keys);
  if (ref.table == WW_TABLE_STAMPS) {
    ww_record_form_set_automatic (heading, "tint", style.plate.color);
    ww_record_form_set_unit (heading, "size", ww_map_get_usual_unit (map), map->info->scale);
  }
  if (ref.table != WW_TABLE_SHAPES)
    return;
  if (strstr (keys, "color") != NULL)
    ww_record_form_set_automatic (rest, "color", ww_shape_get_pen (entity, &style).ink.color);
  if (strstr (keys, "pace") != NULL)
    ww_record_form_set_unit (rest, "pace", ww_get_distance_unit (map->view->units), 1);
  if (strstr (keys, "breadth") != NULL)
    ww_record_form_set_unit (rest, "breadth", ww_map_get_usual_unit (map), map->info->scale);
}

/* Players' View shows as plain text what the game master has fields for. */
static void
add_texts (GArray *facts, const WwMap *map, WwTableKind table, const WwEntity *entity)
{
  g_autofree char *name = ww_map_describe_entity (map, table, entity->id);
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  g_autofree char *description = ww_describer_describe (describer, table, entity);

  ww_facts_add (facts, _ ("Name"), "%s", name);
  if (has_population (map, table, entity))
    ww_facts_add (facts, _ ("Population"), "%'d",
                  ww_location_get_population (map, (const WwLocation *) entity));
  if (description != NULL)
    ww_facts_add (facts, _ ("Description"), "%s", description);
  if (table == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->items != NULL)
    ww_facts_add (facts, _ ("Items"), "%s", ((const WwLocation *) entity)->items);
}

GArray *
ww_details_list_facts (const WwMap *map, WwEntityRef ref, gboolean editable)
{
  g_return_val_if_fail (map != NULL && ww_map_find_entity (map, ref) != NULL, NULL);

  gconstpointer entity = ww_map_find_entity (map, ref);
  const WwLocation *location = ref.table == WW_TABLE_LOCATIONS ? entity : NULL;
  const WwRegion *region = ref.table == WW_TABLE_REGIONS ? entity : NULL;
  gboolean has_position = editable && ww_position_panel_suits (map, ref);
  GArray *facts = ww_facts_new ();

  if (!editable)
    add_texts (facts, map, ref.table, entity);
  if (ref.table == WW_TABLE_SHAPES)
    ww_shape_describe (facts, map, entity);
  if (ww_map_get_tiles (map) != NULL && location != NULL) {
    ww_describe_tile (facts, map, ww_location_get_tile (location));
  } else if (location != NULL && location->region != WW_NONE) {
    g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_REGIONS, location->region);
    WwOffset offset = ww_location_get_offset (map, location);

    ww_facts_add (facts, _ ("Region"), "%s", name);
    if (!has_position)
      ww_facts_add (facts, _ ("Position"), _ ("x %g, y %g"), offset.x, offset.y);
  } else if (region != NULL && !region->unplaced && !has_position) {
    ww_facts_add (facts, _ ("Coordinates"), "%d, %d", region->column, region->row);
    if (ww_map_get_tiles (map) != NULL)
      ww_describe_profile (facts, ww_tile_map_get_profile (map, region));
  }
  return facts;
}

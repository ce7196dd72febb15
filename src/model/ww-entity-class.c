#include "model/ww-entity-class.h"

#include <glib/gi18n.h>

#include "geometry/ww-polygon.h"
#include "model/ww-asset.h"
#include "model/ww-point-list.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"

static double
add_within_limits (double coordinate, double shift)
{
  return ww_limit_coordinate (coordinate + shift);
}

static WwRect
location_get_bounds (const WwMap *map, gconstpointer entity)
{
  const WwLocation *location = entity;

  return location->unplaced ? WW_RECT_EMPTY : ww_rect_around (ww_location_point (location), 0);
}

static void
location_translate (gpointer entity, double dx, double dy)
{
  WwLocation *location = entity;

  if (!location->unplaced) {
    location->x = add_within_limits (location->x, dx);
    location->y = add_within_limits (location->y, dy);
  }
}

static gboolean
is_crossing (const WwLocation *location)
{
  return location->kind == WW_LOCATION_PLACE &&
         (g_strcmp0 (location->symbol, "ford") == 0 || g_strcmp0 (location->symbol, "bridge") == 0);
}

/* The generator makes only settlements, fords and bridges, and they lead nowhere. */
static gboolean
location_looks_authored (gconstpointer entity)
{
  const WwLocation *location = entity;

  return location->entity.description != NULL ||
         (location->kind >= WW_LOCATION_PLACE && !is_crossing (location)) || !location->known ||
         location->link != WW_NONE || location->source != WW_NONE;
}

/* Whether it is an object of someone else's Tiled map that is hidden, by itself or with its layer.
 */
static gboolean
is_hidden_object (const WwMap *map, const WwLocation *location)
{
  const WwTiledMap *tiled = ww_map_get_tiled (map);
  const WwTiledObject *look = tiled != NULL ? ww_table_find (tiled->objects, location->look) : NULL;

  if (look == NULL)
    return FALSE;

  const WwTiledLayer *layer = ww_table_find (tiled->layers, look->layer);

  return !look->visible || (layer != NULL && !layer->visible);
}

static gboolean
location_is_visible_to_players (const WwMap *map, gconstpointer entity)
{
  const WwLocation *location = entity;
  WwPoint point = ww_location_point (location);

  if (!location->known || is_hidden_object (map, location))
    return FALSE;
  if (location->unplaced)
    return map->fog->hidden == NULL;
  /* Only a site is drawn as wide as its radius. */
  if (location->kind == WW_LOCATION_SITE)
    return ww_fog_is_explored_within (map->fog, ww_map_get_bounds (map), point,
                                      (float) location->radius);
  return ww_fog_get_at (map->fog, ww_map_get_bounds (map), point) == WW_CELL_EXPLORED;
}

static void
location_redact (gpointer copy)
{
  WwLocation *location = copy;

  if (location->kind == WW_LOCATION_CHEST && !location->opened)
    ww_set_text (&location->items, NULL);
}

static WwRect
region_get_bounds (const WwMap *map, gconstpointer entity)
{
  return ww_region_get_rect (map, entity);
}

/* A region follows the region grid and an area its cells, so only a pinned label has to move. */
static void
label_translate (gpointer entity, double dx, double dy)
{
  WwEntity *common = entity;

  if (common->label_moved) {
    common->label_x = add_within_limits (common->label_x, dx);
    common->label_y = add_within_limits (common->label_y, dy);
  }
}

static WwRect
road_get_bounds (const WwMap *map, gconstpointer entity)
{
  int count;
  const WwPoint *points = ww_road_get_points (entity, &count);

  return ww_line_get_bounds (points, count);
}

static void
road_translate (gpointer entity, double dx, double dy)
{
  WwRoad *road = entity;

  label_translate (entity, dx, dy);
  ww_point_list_shift (&road->points, (WwPoint){ (float) dx, (float) dy });
}

static void
feature_translate (gpointer entity, double dx, double dy)
{
  WwFeature *feature = entity;

  label_translate (entity, dx, dy);
  feature->x = add_within_limits (feature->x, dx);
  feature->y = add_within_limits (feature->y, dy);
}

/* A generated region has a description too. */
static gboolean
region_looks_authored (gconstpointer entity)
{
  const WwRegion *region = entity;

  return !region->known || region->source != WW_NONE;
}

static gboolean
region_is_visible_to_players (const WwMap *map, gconstpointer entity)
{
  const WwRegion *region = entity;

  if (!region->known)
    return FALSE;
  if (region->unplaced)
    return map->fog->hidden == NULL;
  /* Its edge is left out, because that belongs to the next square as well. */
  return !ww_fog_covers (map->fog, ww_map_get_bounds (map),
                         ww_rect_grow (ww_region_get_rect (map, region), -0.01f));
}

static WwRect
note_get_bounds (const WwMap *map, gconstpointer entity)
{
  const WwNote *note = entity;

  return ww_rect_around ((WwPoint){ (float) note->x, (float) note->y }, 0);
}

static void
note_translate (gpointer entity, double dx, double dy)
{
  WwNote *note = entity;

  note->x = add_within_limits (note->x, dx);
  note->y = add_within_limits (note->y, dy);
}

static WwRect
shape_get_bounds (const WwMap *map, gconstpointer entity)
{
  return ww_shape_get_bounds (entity);
}

static void
shape_translate (gpointer entity, double dx, double dy)
{
  WwShape *shape = entity;
  WwPoint shift = { (float) dx, (float) dy };

  label_translate (entity, dx, dy);
  ww_point_list_shift (&shape->points, shift);
  ww_point_list_shift (&shape->stops, shift);
}

static WwRect
stamp_get_bounds (const WwMap *map, gconstpointer entity)
{
  return ww_stamp_get_bounds (entity);
}

static void
stamp_translate (gpointer entity, double dx, double dy)
{
  WwStamp *stamp = entity;

  stamp->x = add_within_limits (stamp->x, dx);
  stamp->y = add_within_limits (stamp->y, dy);
}

static gboolean
stamp_is_visible_to_players (const WwMap *map, gconstpointer entity)
{
  const WwStamp *stamp = entity;

  return stamp->known && !ww_fog_covers (map->fog, ww_map_get_bounds (map),
                                         ww_rect_around (ww_stamp_get_point (stamp), 0));
}

static gboolean
asset_is_visible_to_players (const WwMap *map, gconstpointer entity)
{
  return ((const WwAsset *) entity)->role != WW_ASSET_SYMBOL;
}

#define MEMBER(type, member) .key = #member, .offset = G_STRUCT_OFFSET (type, member)

const WwEntityClass ww_entity_classes[] = {
  [WW_TABLE_NATIONS] = {
    .choice = { "nations", N_ ("Nations") },
    .label = N_ ("Nation"),
    .schema = &ww_nation_schema,
    .references = { { MEMBER (WwArea, capital), .label = N_ ("Capital"), .table = WW_TABLE_LOCATIONS } },
    .translate = label_translate,
    .area = &(const WwAreaKind){
      .column = WW_COLUMN_NATION,
      .look = WW_AREA_LOOK_STATE,
      .borders_layer = WW_LAYER_NATION_BORDERS,
      .fill_layer = WW_LAYER_NATION_FILL,
      .labels_layer = WW_LAYER_LABELS,
      .compared_with = WW_COLUMN_ETHNIC,
      .add_label = N_ ("Add Nation"),
      .paint_label = N_ ("Paint Nation"),
      .border_label = N_ ("Nation Border"),
    },
  },
  [WW_TABLE_PROVINCES] = {
    .choice = { "provinces", N_ ("Provinces") },
    .label = N_ ("Province"),
    .schema = &ww_province_schema,
    .references = { { MEMBER (WwArea, nation), .label = N_ ("Nation"), .table = WW_TABLE_NATIONS } },
    .translate = label_translate,
    .area = &(const WwAreaKind){
      .column = WW_COLUMN_PROVINCE,
      .look = WW_AREA_LOOK_SUBDIVISION,
      .borders_layer = WW_LAYER_PROVINCE_BORDERS,
      .fill_layer = WW_N_LAYERS,
      .labels_layer = WW_LAYER_LABELS,
      .compared_with = WW_COLUMN_ETHNIC,
      .add_label = N_ ("Add Province"),
      .paint_label = N_ ("Paint Province"),
      .border_label = N_ ("Province Border"),
    },
  },
  [WW_TABLE_ETHNICS] = {
    .choice = { "ethnics", N_ ("Ethnic Groups") },
    .label = N_ ("Ethnic Group"),
    .schema = &ww_ethnic_schema,
    .translate = label_translate,
    .area = &(const WwAreaKind){
      .column = WW_COLUMN_ETHNIC,
      .look = WW_AREA_LOOK_CULTURE,
      .borders_layer = WW_LAYER_ETHNIC_BORDERS,
      .fill_layer = WW_LAYER_ETHNIC_FILL,
      .labels_layer = WW_LAYER_ETHNIC_LABELS,
      .compared_with = WW_COLUMN_NATION,
      .add_label = N_ ("Add Ethnic Group"),
      .paint_label = N_ ("Paint Ethnic Group"),
      .border_label = N_ ("Ethnic Border"),
    },
  },
  [WW_TABLE_RELIGIONS] = {
    .choice = { "religions", N_ ("Religions") },
    .label = N_ ("Religion"),
    .schema = &ww_religion_schema,
    .is_sparse = TRUE,
    .translate = label_translate,
    .area = &(const WwAreaKind){
      .column = WW_COLUMN_RELIGION,
      .look = WW_AREA_LOOK_CULTURE,
      .borders_layer = WW_LAYER_RELIGION_BORDERS,
      .fill_layer = WW_LAYER_RELIGION_FILL,
      .labels_layer = WW_LAYER_RELIGION_LABELS,
      .compared_with = WW_COLUMN_NATION,
      .add_label = N_ ("Add Religion"),
      .paint_label = N_ ("Paint Religion"),
      .border_label = N_ ("Religion Border"),
    },
  },
  [WW_TABLE_RIVERS] = {
    .choice = { "rivers", N_ ("Rivers") },
    .schema = &ww_feature_schema,
    .is_natural = TRUE,
    .translate = feature_translate,
  },
  [WW_TABLE_FEATURES] = {
    .choice = { "features", N_ ("Natural Features") },
    .schema = &ww_feature_schema,
    .is_natural = TRUE,
    .translate = feature_translate,
  },
  [WW_TABLE_LOCATIONS] = {
    .choice = { "locations", N_ ("Locations") },
    .schema = &ww_location_schema,
    .references = { { MEMBER (WwLocation, region), .label = N_ ("Region"), .table = WW_TABLE_REGIONS } },
    .get_bounds = location_get_bounds,
    .translate = location_translate,
    .looks_authored = location_looks_authored,
    .is_visible_to_players = location_is_visible_to_players,
    .redact = location_redact,
  },
  /* The players get roads in pieces, which ww_redact_roads() cuts. */
  [WW_TABLE_ROADS] = {
    .choice = { "roads", N_ ("Roads") },
    .schema = &ww_road_schema,
    .get_bounds = road_get_bounds,
    .translate = road_translate,
  },
  [WW_TABLE_REGIONS] = {
    .choice = { "regions", N_ ("Regions") },
    .label = N_ ("Region"),
    .schema = &ww_region_schema,
    .get_bounds = region_get_bounds,
    .translate = label_translate,
    .looks_authored = region_looks_authored,
    .is_visible_to_players = region_is_visible_to_players,
  },
  [WW_TABLE_NOTES] = {
    .choice = { "notes", N_ ("Notes on Grid Cells") },
    .label = N_ ("Note"),
    .schema = &ww_note_schema,
    .get_bounds = note_get_bounds,
    .translate = note_translate,
  },
  /* They get shapes in pieces too, from ww_redact_shapes(). */
  [WW_TABLE_SHAPES] = {
    .choice = { "shapes", N_ ("Lines and Areas") },
    .schema = &ww_shape_schema,
    .is_sparse = TRUE,
    .get_bounds = shape_get_bounds,
    .translate = shape_translate,
  },
  [WW_TABLE_STAMPS] = {
    .choice = { "stamps", N_ ("Stamps") },
    .label = N_ ("Stamp"),
    .schema = &ww_stamp_schema,
    .is_sparse = TRUE,
    .is_scenery = TRUE,
    .get_bounds = stamp_get_bounds,
    .translate = stamp_translate,
    .is_visible_to_players = stamp_is_visible_to_players,
  },
  /* The players get the mountains and trees, and the symbols that their copy uses. */
  [WW_TABLE_ASSETS] = {
    .choice = { "assets", N_ ("Your Own Art") },
    .label = N_ ("Picture"),
    .schema = &ww_asset_schema,
    .is_sparse = TRUE,
    .is_scenery = TRUE,
    .is_visible_to_players = asset_is_visible_to_players,
    .translate = label_translate,
  },
};

WwColumn
ww_table_get_column (WwTableKind kind)
{
  g_assert (ww_table_holds_areas (kind));

  return ww_entity_classes[kind].area->column;
}

int
ww_map_get_owner (const WwMap *map, WwTableKind kind, int cell)
{
  const WwTerrain *terrain = map->ground.terrain;
  const int *owners = terrain->cells.all[ww_table_get_column (kind)];

  return ww_terrain_is_land (terrain, cell) ? owners[cell] : WW_NONE;
}

WwTableKind
ww_view_find_filled_areas (const WwView *view)
{
  WW_FOR_EACH_AREA_KIND (kind)
    if (ww_view_shows (view, ww_entity_classes[kind].area->fill_layer))
      return kind;
  return WW_N_TABLES;
}

WwLayers
ww_get_border_layers (void)
{
  WwLayers layers = 0;

  WW_FOR_EACH_AREA_KIND (kind)
    layers |= WW_BIT (ww_entity_classes[kind].area->borders_layer);
  return layers;
}

const char *
ww_entity_get_kind (WwTableKind kind, gconstpointer entity)
{
  g_return_val_if_fail (kind < WW_N_TABLES && entity != NULL, "");

  if (ww_entity_classes[kind].label != NULL)
    return _ (ww_entity_classes[kind].label);

  const WwField *field = ww_schema_find (ww_entity_classes[kind].schema, "kind");

  return ww_choices_label (field->choices, WW_FIELD_VALUE (int, entity, field));
}

WwRect
ww_entity_get_bounds (const WwMap *map, WwTableKind kind, gconstpointer entity)
{
  g_return_val_if_fail (kind < WW_N_TABLES && entity != NULL, WW_RECT_EMPTY);

  if (ww_entity_classes[kind].get_bounds == NULL)
    return WW_RECT_EMPTY;
  return ww_entity_classes[kind].get_bounds (map, entity);
}

int
ww_entity_get_reference (gconstpointer entity, const WwReference *reference)
{
  return G_STRUCT_MEMBER (int, entity, reference->offset);
}

void
ww_entity_set_reference (gpointer entity, const WwReference *reference, int id)
{
  G_STRUCT_MEMBER (int, entity, reference->offset) = id;
}

void
ww_map_drop_dangling_references (WwMap *map, WwTableKind kind)
{
  g_return_if_fail (map != NULL);

  WW_FOR_EACH_REFERENCE (reference, kind) {
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
      const WwEntity *entity = ww_table_at (map->tables[kind], row);
      int id = ww_entity_get_reference (entity, reference);

      if (id != WW_NONE && ww_table_find (map->tables[reference->table], id) == NULL)
        ww_entity_set_reference (ww_map_edit_entity (map, kind, entity->id), reference, WW_NONE);
    }
  }
}

#include "model/ww-entities.h"

#include "geometry/ww-mesh.h"
#include "model/ww-classes.h"
#include "model/ww-entity-fields.h"
#include "model/ww-point-list.h"

#define PLACE_FIELDS(type)                                                                         \
  { WW_FIELD (type, known, BOOL), .label = N_ ("Known to Players"), .initial = TRUE,               \
    .sparse = TRUE },                                                                              \
      { WW_PUBLIC_FIELD (type, unplaced, BOOL), .sparse = TRUE },                                  \
      { WW_FIELD (type, imported, TEXT), .sparse = TRUE },                                         \
      { WW_FIELD (type, properties, TEXT), .prose = TRUE, .sparse = TRUE },                        \
  {                                                                                                \
    WW_FIELD (type, source, ID), .sparse = TRUE                                                    \
  }
#define ARRIVAL .initial = WW_NONE, .min = -10000, .max = 10000, .step = 1, .sparse = TRUE
#define COLOR_FIELD                                                                                \
  {                                                                                                \
    WW_PUBLIC_FIELD (WwArea, color, COLOR), .label = N_ ("Colour"), .initial = 0xc9b891            \
  }

static const WwChoice location_kinds[] = {
  [WW_LOCATION_CAPITAL] = { "capital", N_ ("Capital") },
  [WW_LOCATION_HUB] = { "hub", N_ ("Economic Hub") },
  [WW_LOCATION_CITY] = { "city", N_ ("City") },
  [WW_LOCATION_PORT] = { "port", N_ ("Port") },
  [WW_LOCATION_TOWN] = { "town", N_ ("Town") },
  [WW_LOCATION_VILLAGE] = { "village", N_ ("Village") },
  [WW_LOCATION_HAMLET] = { "hamlet", N_ ("Hamlet") },
  [WW_LOCATION_PLACE] = { "place", N_ ("Landmark") },
  [WW_LOCATION_SITE] = { "site", N_ ("Site") },
  [WW_LOCATION_LABEL] = { "label", N_ ("Label") },
  [WW_LOCATION_DUNGEON] = { "dungeon", N_ ("Dungeon") },
  [WW_LOCATION_BOSS] = { "boss", N_ ("Boss") },
  [WW_LOCATION_CHEST] = { "chest", N_ ("Chest") },
  [WW_LOCATION_SHOP] = { "shop", N_ ("Shop") },
  [WW_LOCATION_GATE] = { "gate", N_ ("Gate") },
  [WW_LOCATION_STAIRS] = { "stairs", N_ ("Stairs") },
  [WW_LOCATION_OBJECT] = { "object", N_ ("Object") },
};

static const WwChoice shop_types[] = {
  [WW_SHOP_GENERAL] = { "general", N_ ("General Store") },
  [WW_SHOP_WEAPON] = { "weapon", N_ ("Weapons") },
  [WW_SHOP_ARMOR] = { "armor", N_ ("Armour") },
  [WW_SHOP_MAGIC] = { "magic", N_ ("Magic") },
  [WW_SHOP_INN] = { "inn", N_ ("Inn") },
  [WW_SHOP_BANK] = { "bank", N_ ("Bank") },
  [WW_SHOP_OTHER] = { "other", N_ ("Other") },
};

static const WwChoice road_kinds[] = {
  [WW_ROAD_HIGHWAY] = { "highway", N_ ("Highway") },
  [WW_ROAD_TRACK] = { "track", N_ ("Track") },
  [WW_ROAD_SEA_LANE] = { "sea_lane", N_ ("Sea Lane") },
};

static const WwChoice religion_kinds[] = {
  [WW_RELIGION_FOLK] = { "folk", N_ ("Folk Faith") },
  [WW_RELIGION_ORGANIZED] = { "organized", N_ ("Organised Religion") },
  [WW_RELIGION_CULT] = { "cult", N_ ("Cult") },
  [WW_RELIGION_HERESY] = { "heresy", N_ ("Heresy") },
};

static const WwChoice region_landforms[] = {
  [WW_REGION_AUTOMATIC] = { "automatic", N_ ("Automatic") },
  [WW_REGION_SEA] = { "sea", N_ ("Sea") },
  [WW_REGION_ISLANDS] = { "islands", N_ ("Islands") },
  [WW_REGION_LAKE] = { "lake", N_ ("Lake") },
  [WW_REGION_COAST] = { "coast", N_ ("Coast") },
  [WW_REGION_PLAIN] = { "plain", N_ ("Plain") },
  [WW_REGION_VALLEY] = { "valley", N_ ("Valley") },
  [WW_REGION_HILLS] = { "hills", N_ ("Hills") },
  [WW_REGION_MOUNTAIN] = { "mountain", N_ ("Mountain") },
  [WW_REGION_PLATEAU] = { "plateau", N_ ("Plateau") },
  [WW_REGION_VOLCANIC] = { "volcanic_field", N_ ("Volcanic Field") },
};

const WwChoices ww_region_landform_choices = WW_CHOICES (region_landforms);
const WwChoices ww_religion_choices = WW_CHOICES (religion_kinds);
const WwChoices ww_location_choices = WW_CHOICES (location_kinds);
const WwChoices ww_shop_choices = WW_CHOICES (shop_types);
const WwChoices ww_road_choices = WW_CHOICES (road_kinds);

static const WwField nation_fields[] = {
  WW_ENTITY_FIELDS,
  COLOR_FIELD,
  { WW_PUBLIC_FIELD (WwArea, capital, ID) },
};

static const WwField province_fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwArea, nation, ID) },
};

static const WwField ethnic_fields[] = {
  WW_ENTITY_FIELDS,
  COLOR_FIELD,
  WW_TONGUE_FIELDS (WwArea),
};

static const WwField religion_fields[] = {
  WW_ENTITY_FIELDS,
  COLOR_FIELD,
  { WW_PUBLIC_FIELD (WwArea, faith, CHOICE), .label = N_ ("Kind"), .initial = WW_RELIGION_ORGANIZED,
    .choices = &ww_religion_choices },
};

static const WwField feature_fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwFeature, kind, CHOICE), .choices = &ww_feature_choices },
  { WW_FIELD (WwFeature, x, REAL), WW_POSITION },
  { WW_FIELD (WwFeature, y, REAL), WW_POSITION },
  { WW_FIELD (WwFeature, outlined, BOOL), .sparse = TRUE },
};

static const WwField location_fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwLocation, kind, CHOICE), .label = N_ ("Kind"), .initial = WW_LOCATION_PLACE,
    .choices = &ww_location_choices },
  { WW_PUBLIC_FIELD (WwLocation, x, REAL), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, y, REAL), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, radius, REAL), .label = N_ ("Radius"), .initial = 1, .max = 1e6,
    .step = 0.5 },
  { WW_PUBLIC_FIELD (WwLocation, symbol, TEXT), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, symbol_size, INT), .label = N_ ("Symbol Size in %"),
    .initial = 100, .min = 50, .max = 500, .step = 25, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, harbor, BOOL), .label = N_ ("Harbour") },
  { WW_PUBLIC_FIELD (WwLocation, population, INT), .label = N_ ("Population"), .max = 1e9,
    .step = 100, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, number, INT), .label = N_ ("Number in the Key"),
    .max = WW_HIGHEST_NUMBER, .step = 1, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, region, ID), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, link, ID), .sparse = TRUE },
  { WW_FIELD (WwLocation, rumour, TEXT), .label = N_ ("Rumour"), .prose = TRUE, .sparse = TRUE },
  { WW_FIELD (WwLocation, rumour_is_false, BOOL), .label = N_ ("The Rumour Is False"),
    .sparse = TRUE },
  { WW_FIELD (WwLocation, roll, TEXT), .sparse = TRUE },
  { WW_FIELD (WwLocation, templates, TEXT), .prose = TRUE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, has_shop, BOOL), .label = N_ ("Has a Shop"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, shop, CHOICE), .label = N_ ("Trade"), .choices = &ww_shop_choices,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, opened, BOOL), .label = N_ ("Opened"), .sparse = TRUE },
  { WW_FIELD (WwLocation, key, TEXT), .label = N_ ("Id in the Game"), .sparse = TRUE },
  { WW_FIELD (WwLocation, key_follows, BOOL), .sparse = TRUE },
  { WW_FIELD (WwLocation, key_name, TEXT), .sparse = TRUE },
  { WW_FIELD (WwLocation, under, INT), .initial = WW_NONE, .min = WW_NONE, .max = G_MAXINT16,
    .sparse = TRUE },
  { WW_FIELD (WwLocation, to_x, INT), .label = N_ ("Arrival Column"), ARRIVAL },
  { WW_FIELD (WwLocation, to_y, INT), .label = N_ ("Arrival Row"), ARRIVAL },
  { WW_FIELD (WwLocation, object, ID), .sparse = TRUE },
  { WW_FIELD (WwLocation, layer, ID), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, look, ID), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwLocation, items, TEXT), .label = N_ ("Items, with Commas Between"),
    .sparse = TRUE },
  { WW_FIELD (WwLocation, music, TEXT), .label = N_ ("Music (Empty for the Chunk’s)"),
    .sparse = TRUE },
  PLACE_FIELDS (WwLocation),
};

static const WwField region_fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwRegion, column, INT), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwRegion, row, INT), WW_POSITION, .required = TRUE },
  { WW_PUBLIC_FIELD (WwRegion, landform, CHOICE), .label = N_ ("Landform"),
    .choices = &ww_region_landform_choices, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwRegion, biome, CHOICE), .label = N_ ("Biome"), .choices = &ww_biome_choices,
    .sparse = TRUE },
  PLACE_FIELDS (WwRegion),
};

static const WwField note_fields[] = {
  WW_ENTITY_FIELDS,
  { WW_FIELD (WwNote, x, REAL), WW_POSITION, .required = TRUE },
  { WW_FIELD (WwNote, y, REAL), WW_POSITION, .required = TRUE },
};

static const WwField road_fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwRoad, kind, CHOICE), .label = N_ ("Kind"), .choices = &ww_road_choices },
  { WW_PUBLIC_FIELD (WwRoad, points, POINTS), WW_POSITION },
};

const WwSchema ww_nation_schema = WW_SCHEMA (WwArea, nation_fields);
const WwSchema ww_province_schema = WW_SCHEMA (WwArea, province_fields);
const WwSchema ww_ethnic_schema = WW_SCHEMA (WwArea, ethnic_fields);
const WwSchema ww_religion_schema = WW_SCHEMA (WwArea, religion_fields);
const WwSchema ww_feature_schema = WW_SCHEMA (WwFeature, feature_fields);
const WwSchema ww_location_schema = WW_SCHEMA (WwLocation, location_fields);
const WwSchema ww_region_schema = WW_SCHEMA (WwRegion, region_fields);
const WwSchema ww_note_schema = WW_SCHEMA (WwNote, note_fields);
const WwSchema ww_road_schema = WW_SCHEMA (WwRoad, road_fields);

const WwPoint *
ww_road_get_points (const WwRoad *road, int *count)
{
  return ww_point_list_get (road->points, count);
}

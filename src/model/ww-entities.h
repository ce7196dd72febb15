/* The things on a map that have an id and a name. Ids are permanent, and never used twice. */
#pragma once

#include "geometry/ww-point.h"
#include "model/ww-label-look.h"
#include "model/ww-tongue.h"

/* The largest coordinate: far off any map, and still exact to a tenth of a unit as a float. */
#define WW_FURTHEST 1e6
#define WW_HIGHEST_NUMBER 999 /* of a location */

/* The first member of each. */
typedef struct {
  WwRecord record;
  int id;
  int original; /* on a detail map, the id of the same thing on the parent; or WW_NONE */
  char *name;
  char *description;
  gboolean undescribed; /* The user wants no automatic description for it. */
  char *summary;        /* see ww_map_store_summaries() */
  char *secret;         /* for the game master alone */
  /* The user placed, named, moved or painted it. Only a change that the players may see sets this,
   * or it would tell them what has a secret. See ww_entity_is_authored(). */
  gboolean authored;
  gboolean label_hidden;
  /* Where the user put the middle of its name. For a location with a symbol this is in points from
   * the symbol, and for anything else it is a position on the map. */
  gboolean label_moved;
  double label_x, label_y;
  WwLabelLook label;
} WwEntity;

typedef enum {
  WW_RELIGION_FOLK,
  WW_RELIGION_ORGANIZED,
  WW_RELIGION_CULT,
  WW_RELIGION_HERESY,
} WwReligionKind;

/* A nation, a province, an ethnic group or a religion. Its land is a column of the terrain. */
typedef struct {
  WwEntity entity;
  WwColor color;
  int capital;     /* a location; nations only */
  int nation;      /* provinces only */
  WwTongue tongue; /* ethnic groups only */
  int faith;       /* WwReligionKind; religions only */
} WwArea;

/* A river, lake, range, wood or the like. Its cells are a column of the terrain. One that has lost
 * all its cells lies dormant. If a feature of the same kind appears where it last was, that feature
 * gets its id and name. */
typedef struct {
  WwEntity entity;
  int kind; /* WwFeatureKind */
  double x, y;
  gboolean outlined; /* The user chose its cells, so they do not follow the biomes. */
} WwFeature;

/* In order of importance. */
typedef enum {
  WW_LOCATION_CAPITAL,
  WW_LOCATION_HUB,
  WW_LOCATION_CITY,
  WW_LOCATION_PORT,
  WW_LOCATION_TOWN,
  WW_LOCATION_VILLAGE,
  WW_LOCATION_HAMLET,
  WW_LOCATION_PLACE,
  WW_LOCATION_SITE,  /* drawn as its circle */
  WW_LOCATION_LABEL, /* just its name, in letters twice its radius high */
  WW_LOCATION_DUNGEON,
  WW_LOCATION_BOSS,
  WW_LOCATION_CHEST,
  WW_LOCATION_SHOP,
  WW_LOCATION_GATE,   /* to another district of a city of tiles */
  WW_LOCATION_STAIRS, /* to another floor of a dungeon of tiles */
  WW_LOCATION_OBJECT, /* of someone else's Tiled map */
  WW_N_LOCATION_KINDS,
} WwLocationKind;

/* The kinds after this come with commands of their own, and nothing can be turned into one. */
#define WW_LAST_COMMON_LOCATION WW_LOCATION_SHOP

typedef enum {
  WW_SHOP_GENERAL,
  WW_SHOP_WEAPON,
  WW_SHOP_ARMOR,
  WW_SHOP_MAGIC,
  WW_SHOP_INN,
  WW_SHOP_BANK,
  WW_SHOP_OTHER,
} WwShopType;

typedef struct {
  WwEntity entity;
  int kind; /* WwLocationKind */
  double x, y, radius;
  char *symbol;    /* as in WwStamp; NULL for that of its kind */
  int symbol_size; /* per cent */
  gboolean harbor; /* ships call here, as they do at every port */
  int population;  /* 0 for an estimate; see ww_location_get_population() */
  int number;      /* in the key of a plan, or 0 */
  int region;
  int link;          /* the map that it leads to */
  gboolean known;    /* to the players */
  gboolean unplaced; /* then x and y are from the centre of a region that has no square */
  int source;        /* see WwSnapshot; for a chest, its place in a chunks file's list */

  /* For a site. Its rumour is told in the settlements around it. */
  char *rumour;
  gboolean rumour_is_false;
  char *roll;      /* see WwSiteRoll; NULL unless Stock made it */
  char *templates; /* see generate/stock/ww-site-texts.h */

  /* For a game. */
  gboolean has_shop;    /* a settlement */
  int shop;             /* WwShopType */
  gboolean opened;      /* a chest */
  char *key;            /* the game's id for a chest, or for a boss's monster */
  gboolean key_follows; /* the name, until the user sets it */
  char *key_name;       /* the name that it was then last made from */
  int under;            /* the terrain that its tile replaced, or WW_NONE if that is not known */
  int to_x, to_y;    /* the tile on which a gate or stairs come out; negative for the spawn point */
  int object, layer; /* its ids in the Tiled map that it came from, or WW_NONE */
  int look;          /* of an object: its WwTiledObject */
  char *items;       /* what is sold or lies here, with commas between */
  char *music;       /* instead of its chunk's */
  /* Its record in a chunks file, as JSON with its long lists emptied, to be patched when it is
   * written back; "null" for the town of a city that had none. */
  char *imported;
  /* Values of the user's own, or of another program, as the text of a JSON object; or NULL. */
  char *properties;
} WwLocation;

/* How the land of a region lies. */
typedef enum {
  WW_REGION_AUTOMATIC,
  WW_REGION_SEA,
  WW_REGION_ISLANDS,
  WW_REGION_LAKE,
  WW_REGION_COAST,
  WW_REGION_PLAIN,
  WW_REGION_VALLEY,
  WW_REGION_HILLS,
  WW_REGION_MOUNTAIN,
  WW_REGION_PLATEAU,
  WW_REGION_VOLCANIC,
  WW_N_REGION_LANDFORMS,
} WwRegionLandform;

/* A square of the map's region grid. */
typedef struct {
  WwEntity entity;
  int column, row;
  gboolean known, unplaced;
  int source;
  char *imported, *properties; /* as in WwLocation */
  /* What the user chose. Where these are 0, its name and description decide. */
  int landform; /* WwRegionLandform */
  int biome;    /* WwBiome */
} WwRegion;

/* What the user wrote about the grid cell that holds this point, as its description. */
typedef struct {
  WwEntity entity;
  double x, y;
} WwNote;

typedef enum {
  WW_ROAD_HIGHWAY,
  WW_ROAD_TRACK,
  WW_ROAD_SEA_LANE,
  WW_N_ROAD_KINDS,
} WwRoadKind;

typedef struct {
  WwEntity entity;
  int kind; /* WwRoadKind */
  GBytes *points;
} WwRoad;

extern const WwSchema ww_nation_schema, ww_province_schema, ww_ethnic_schema, ww_religion_schema;
extern const WwSchema ww_feature_schema, ww_location_schema, ww_road_schema;
extern const WwSchema ww_region_schema, ww_note_schema;
extern const WwChoices ww_location_choices, ww_road_choices, ww_shop_choices, ww_religion_choices;
extern const WwChoices ww_region_landform_choices;

/* Far off the map, if it is unplaced. */
static inline WwPoint
ww_location_point (const WwLocation *location)
{
  if (location->unplaced)
    return (WwPoint){ -1e7f, -1e7f };
  return (WwPoint){ (float) location->x, (float) location->y };
}

/* Whether it is a capital, a village or anything between, and stands on the map. */
static inline gboolean
ww_location_is_settlement (const WwLocation *location)
{
  return location->kind < WW_LOCATION_PLACE && !location->unplaced;
}

static inline gboolean
ww_location_has_harbor (const WwLocation *location)
{
  return location->harbor || location->kind == WW_LOCATION_PORT;
}

const WwPoint *ww_road_get_points (const WwRoad *road, int *count);

WW_DEFINE_RECORD_CLEANUP (WwEntity)
WW_DEFINE_RECORD_CLEANUP (WwLocation)

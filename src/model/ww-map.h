/* One map: its ground, the entities on it, and how it is shown.
 *
 * A map is counted by reference and not changed once shared, so any thread may read it. To edit,
 * make a copy, which shares everything, and ask it for each part that is to change. */
#pragma once

#include "model/ww-detail.h"
#include "model/ww-fog.h"
#include "model/ww-ground-class.h"
#include "model/ww-picture.h"
#include "model/ww-rules.h"
#include "model/ww-settings.h"
#include "model/ww-table.h"
#include "model/ww-terrain.h"
#include "model/ww-view.h"

#define WW_SHORTEST_SIDE 10 /* of a map, in its units */
#define WW_LONGEST_SIDE 200000
#define WW_USUAL_SQUARE 100 /* map units across a region of a new chart */

typedef enum {
  WW_ORIGIN_GENERATED,
  WW_ORIGIN_OCEAN, /* began as open sea, to be painted */
  WW_ORIGIN_IMPORTED,
} WwOrigin;

typedef struct {
  WwRecord record;
  int id;
  char *name;
  int parent; /* the map that leads here */
  double width, height;
  double scale; /* km to a map unit */
  int origin;   /* WwOrigin */
  char *description, *secret;
  gboolean known;        /* to the players */
  int source;            /* see WwSnapshot */
  char *properties;      /* as in WwLocation */
  char *world;           /* the name of the realm world that it came from, or NULL */
  GBytes *former_frames; /* see WwGridPlan; two corners for each */
} WwMapInfo;

/* The grid whose squares are the regions. */
typedef struct {
  WwRecord record;
  double width, height; /* of a square, in map units */
  int left, top;        /* the column and row in the map's corner */
  gboolean flipped;     /* rows count southwards, not northwards */
  double region_size;   /* a square's side in the files of a realm world; 0 if it came from none */
} WwRegionGrid;

/* What generation or import worked out for the world as a whole. Edits go by these instead of
 * ranking the world again, so that a new lake cannot evict a distant one. */
typedef struct {
  WwRecord record;
  double sea_level;
  double flow_unit;  /* m³/s in one unit of the flow column */
  double river_flow; /* the flow at which a river begins */
  double lake_area;  /* of the smallest hollow that holds a lake, in square map units */
} WwThresholds;

typedef enum {
  WW_ROLE_OVERWORLD,
  WW_ROLE_CITY,
  WW_ROLE_DUNGEON,
} WwRole;

/* What a tile map is in its game. */
typedef struct {
  WwRecord record;
  int role;             /* WwRole */
  char *key;            /* the game's id for an interior */
  gboolean key_follows; /* these two are as in WwLocation */
  char *key_name;
  /* The traps of a dungeon, which its top floor holds for all. Without @traps, it has those of its
   * imported record, or else the usual ones. */
  char *traps, *main_trap; /* the first has commas between */
  int traps_per_floor, trap_difficulty;
  char *file; /* the name of the Tiled map that it was read from, or NULL */
  gboolean has_spawn;
  int spawn_x, spawn_y; /* tiles */
  /* These two are for an interior, and are kept up to date from its entrance. */
  int biome;
  char *setting;
  /* Its record in a chunks file, as in WwLocation. For the overworld, this is the whole file. */
  char *imported;
  /* The ids from WW_FIRST_OWN_TILE up are our own terrains. This has a bit for each of them that
   * the imported file also used, for a terrain of its own. */
  int foreign;
} WwTileMapInfo;

/* These have headers of their own, which few files need. */
typedef struct WwStyleSettings WwStyleSettings;
typedef struct WwTypography WwTypography;
typedef struct WwPageSetup WwPageSetup;
typedef struct WwLore WwLore;
typedef struct WwParty WwParty;
typedef struct WwPlan WwPlan;

typedef struct {
  union {
    struct {
      const WwMapInfo *info;
      const WwSettings *settings;
      const WwThresholds *thresholds;
      const WwView *view;
      const WwGridSettings *grid;
      const WwRegionGrid *region_grid;
      const WwFog *fog;
      const WwTileMapInfo *tile_map;
      const WwPicture *picture;
      const WwWorldLanguage *language;
      const WwStyleSettings *style;
      const WwTypography *typography;
      const WwPageSetup *page;
      const WwDetail *detail;
      const WwLore *lore;
      const WwParty *party;
      const WwPlan *plan;
    };
    gconstpointer parts[WW_N_PARTS];
  };
  union {
    struct {
      const WwTable *nations, *provinces, *ethnics, *rivers, *features, *locations, *roads,
          *regions, *notes, *shapes, *stamps, *assets, *religions;
    };
    const WwTable *tables[WW_N_TABLES];
  };
  WwGround ground;

  /*< private >*/
  guint32 unshared_tables;
  gboolean unshared_ground;
} WwMap;

typedef struct {
  const char *key; /* in files; NULL for the part whose members are the map's own */
  const WwSchema *schema;
  gboolean is_sparse; /* A file has it only if it has been changed. */
  /* It says how the map is shown, and not what is on it. The user may change such a part while a
   * slow command runs, and the command's result then takes that change over. */
  gboolean is_presentation;
} WwPartInfo;

extern const WwPartInfo ww_parts[WW_N_PARTS];

/* Blank, with every part at its defaults. */
WwMap *ww_map_new (void);
/* Returns a blank map with the layers that suit a chart of regions. */
WwMap *ww_map_new_chart (double square_side);
WwMap *ww_map_copy (const WwMap *map);
/* A copy of a map that is still being edited, which later edits leave alone. */
WwMap *ww_map_freeze (WwMap *map);
WwMap *ww_map_ref (const WwMap *map);
void ww_map_unref (WwMap *map);

/* Whether the two share everything but their presentation parts. */
gboolean ww_map_shares_content (const WwMap *a, const WwMap *b);
/* A copy of @map with the presentation parts of @other. It keeps its own grid if the other would
 * give it too many cells. */
WwMap *ww_map_copy_with_presentation (const WwMap *map, const WwMap *other);

/* Replaces a part with a copy, for the caller to change. */
gpointer ww_map_edit_part (WwMap *map, WwPart part);
void ww_map_set_part (WwMap *map, WwPart part, gconstpointer record);
void ww_map_set_table (WwMap *map, WwTableKind kind, const WwTable *table);
WwTable *ww_map_edit_table (WwMap *map, WwTableKind kind);
/* A new entity with the next id, or NULL if the table is full. */
gpointer ww_map_add_entity (WwMap *map, WwTableKind kind);
/* Short for ww_table_edit() on ww_map_edit_table(). */
gpointer ww_map_edit_entity (WwMap *map, WwTableKind kind, int id);
WwTerrain *ww_map_edit_terrain (WwMap *map);
/* Takes @terrain, which nothing else may hold yet. */
void ww_map_take_terrain (WwMap *map, WwTerrain *terrain);
/* Short for ww_terrain_edit() on ww_map_edit_terrain(). */
gpointer ww_map_edit_column (WwMap *map, WwColumn column);
/* Sets one value, and leaves the column shared if it has that already. */
void ww_map_set_cell (WwMap *map, WwColumn column, int cell, double value);

WwTiles *ww_map_edit_tiles (WwMap *map);
/* Takes @tiles, which nothing else may hold yet. The map gets their size, and keeps its fog where
 * it has tiles still. */
void ww_map_take_tiles (WwMap *map, WwTiles *tiles, const WwRules *rules);
/* Shares @tiles, which are as many as the map has. */
void ww_map_set_tiles (WwMap *map, const WwTiles *tiles, const WwRules *rules);

/* Whether its ground has all of @needs. */
static inline gboolean
ww_map_supports (const WwMap *map, WwCapabilities needs)
{
  if ((needs & WW_CAPABILITY_TILE_RULES) != 0 && map->ground.rules != NULL &&
      map->ground.rules->tiled != NULL)
    return FALSE;
  return (ww_ground_classes[map->ground.kind].capabilities & needs) == needs;
}

/* NULL unless the ground has tiles. */
static inline const WwTiles *
ww_map_get_tiles (const WwMap *map)
{
  return map->ground.tiles;
}

static inline gboolean
ww_map_is_interior (const WwMap *map)
{
  return map->ground.tiles != NULL && map->tile_map->role != WW_ROLE_OVERWORLD;
}

/* NULL unless it is someone else's Tiled map. */
static inline const WwTiledMap *
ww_map_get_tiled (const WwMap *map)
{
  return map->ground.rules != NULL ? map->ground.rules->tiled : NULL;
}

/* Of a picture at its natural size, in which someone else's Tiled map has its own pixels. */
static inline double
ww_map_get_pixels_per_unit (const WwMap *map)
{
  return ww_map_get_tiled (map) != NULL
             ? (double) ww_map_get_tiled (map)->info->tile_width / WW_TILE_UNITS
             : 1;
}

/* NULL unless the ground is terrain. */
static inline const WwTerrain *
ww_map_get_terrain (const WwMap *map)
{
  return map->ground.terrain;
}

static inline WwRect
ww_map_get_bounds (const WwMap *map)
{
  return (WwRect){ 0, 0, (float) map->info->width, (float) map->info->height };
}

/* Whether @map is a players' copy with nothing but fog at @p. */
static inline gboolean
ww_map_is_unexplored (const WwMap *map, WwPoint p)
{
  return map->fog->opaque &&
         ww_fog_covers (map->fog, ww_map_get_bounds (map), ww_rect_around (p, 0));
}

/* Whether it has no land, no picture and nothing on it. */
gboolean ww_map_is_empty (const WwMap *map);
/* Its name, or else that of its realm world; or NULL. */
const char *ww_map_get_name (const WwMap *map);
/* That, or else its id in the game, or a translated word for having none. */
const char *ww_map_get_title (const WwMap *map);

/* The set of the ids of the locations that are some nation's capital. The caller frees it. */
GHashTable *ww_map_list_capitals (const WwMap *map);
/* The population or economy column for each km² of @cell. Zero on water. */
float ww_map_get_density (const WwMap *map, WwColumn column, int cell);
/* Map units to one @unit. */
double ww_map_get_unit (const WwMap *map, WwLengthUnit unit);

/* FALSE, with WW_ERROR_LIMIT, if @grid would give @map too many cells. */
gboolean ww_map_check_grid (const WwMap *map, const WwGridSettings *grid, GError **error);
/* NULL, with WW_ERROR_LIMIT, if the grid's settings give too many cells. */
WwGrid *ww_map_create_grid (const WwMap *map, GError **error);

/* FALSE, with WW_ERROR_LIMIT, if a command has given out an id that no file may hold. */
gboolean ww_map_check_ids (const WwMap *map, GError **error);

/* Checks the terrain, the fog's size and the references within the map. Code that is given a map
 * may rely on those; its links and its parent may name no map. */
gboolean ww_map_validate (const WwMap *map, GError **error);

WW_DEFINE_RECORD_CLEANUP (WwMapInfo)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwMap, ww_map_unref)

/* The kinds of things that a map is made of. Each has a row in the table that its comment names,
 * and code asks that row instead of comparing kinds. Files hold the rows' keys, never these
 * numbers. */

#pragma once

#include <glib.h>

/* Rows of ww_ground_classes. */
typedef enum {
  WW_GROUND_BLANK,
  WW_GROUND_TERRAIN,
  WW_GROUND_TILES,
  WW_GROUND_PLAN,
  WW_N_GROUNDS,
} WwGroundKind;

/* What a kind of ground offers. Tools, pages, layers and formats name the ones that they need. */
typedef enum {
  WW_CAPABILITY_TERRAIN = 1 << 0,        /* It has a mesh of cells, with columns. */
  WW_CAPABILITY_TILES = 1 << 1,          /* It has tiles. */
  WW_CAPABILITY_FREE_PLACEMENT = 1 << 2, /* Roads, regions and land may lie anywhere. */
  WW_CAPABILITY_AUTO_SIZE = 1 << 3,      /* It grows and shrinks to hold its regions. */
  WW_CAPABILITY_PLAN = 1 << 4,           /* It is bare, for the shapes of a town or a dungeon. */
  /* Its tiles are terrains, with rules for walking. Those of someone else's Tiled map are not. */
  WW_CAPABILITY_TILE_RULES = 1 << 5,
  WW_CAPABILITY_FREE_LABELS = 1 << 6, /* Words may stand anywhere, and not only on a tile. */
} WwCapabilities;

/* Rows of ww_parts. A new one goes at the end. */
typedef enum {
  WW_PART_INFO,
  WW_PART_SETTINGS,
  WW_PART_THRESHOLDS,
  WW_PART_VIEW,
  WW_PART_GRID,
  WW_PART_REGION_GRID,
  WW_PART_FOG,
  WW_PART_TILE_MAP,
  WW_PART_PICTURE,
  WW_PART_LANGUAGE,
  WW_PART_STYLE,
  WW_PART_TYPOGRAPHY,
  WW_PART_PAGE,
  WW_PART_DETAIL,
  WW_PART_LORE,
  WW_PART_PARTY,
  WW_PART_PLAN,
  WW_N_PARTS,
} WwPart;

/* Rows of ww_entity_classes. A new one goes at the end, because these numbers also seed names. */
typedef enum {
  WW_TABLE_NATIONS,
  WW_TABLE_PROVINCES,
  WW_TABLE_ETHNICS,
  WW_TABLE_RIVERS,
  WW_TABLE_FEATURES,
  WW_TABLE_LOCATIONS,
  WW_TABLE_ROADS,
  WW_TABLE_REGIONS,
  WW_TABLE_NOTES,
  WW_TABLE_SHAPES,
  WW_TABLE_STAMPS,
  WW_TABLE_ASSETS,
  WW_TABLE_RELIGIONS,
  WW_N_TABLES,
} WwTableKind;

/* Rows of ww_columns. A new one goes at the end. */
typedef enum {
  WW_COLUMN_ELEVATION,
  WW_COLUMN_LANDFORM,
  WW_COLUMN_BIOME,
  WW_COLUMN_TEMPERATURE,
  WW_COLUMN_PRECIPITATION,
  WW_COLUMN_RAIN_SHADOW,
  WW_COLUMN_FLOW,
  WW_COLUMN_DOWNSTREAM,
  WW_COLUMN_RIVER,
  WW_COLUMN_BODY,
  WW_COLUMN_RANGE,
  WW_COLUMN_MARITIME_ZONE,
  WW_COLUMN_PAINTED_LANDFORM,
  WW_COLUMN_PAINTED_BIOME,
  WW_COLUMN_SPRING,
  WW_COLUMN_POPULATION,
  WW_COLUMN_ECONOMY,
  WW_COLUMN_NATION,
  WW_COLUMN_PROVINCE,
  WW_COLUMN_ETHNIC,
  WW_COLUMN_TRACT,
  WW_COLUMN_RIVER_SIZE,
  WW_COLUMN_CHANNEL,
  WW_COLUMN_FORK,
  WW_COLUMN_TREE_COVER,
  WW_COLUMN_RELIGION,
  WW_N_COLUMNS,
} WwColumn;

/* Rows of ww_layers, in the order in which the window lists them. */
typedef enum {
  WW_LAYER_BIOME,
  WW_LAYER_LANDFORM,
  WW_LAYER_RELIEF,
  WW_LAYER_CONTOURS,
  WW_LAYER_RIVERS,
  WW_LAYER_RIVER_GLOW,
  WW_LAYER_TEMPERATURE,
  WW_LAYER_PRECIPITATION,
  WW_LAYER_RAIN_SHADOW,
  WW_LAYER_WIND,
  WW_LAYER_NATION_FILL,
  WW_LAYER_NATION_BORDERS,
  WW_LAYER_PROVINCE_BORDERS,
  WW_LAYER_MARITIME_ZONES,
  WW_LAYER_ETHNIC_FILL,
  WW_LAYER_ETHNIC_BORDERS,
  WW_LAYER_ETHNIC_LABELS,
  WW_LAYER_RELIGION_FILL,
  WW_LAYER_RELIGION_BORDERS,
  WW_LAYER_RELIGION_LABELS,
  WW_LAYER_POPULATION,
  WW_LAYER_ECONOMY,
  WW_LAYER_WALKABILITY,
  WW_LAYER_ENCOUNTERS,
  WW_LAYER_REACHABILITY,
  WW_LAYER_CHUNK_TINT,
  WW_LAYER_LABELS,
  WW_LAYER_OWN_NAMES,
  WW_LAYER_LOCATIONS,
  WW_LAYER_ROADS,
  WW_LAYER_SHAPES,
  WW_LAYER_STAMPS,
  WW_LAYER_REGIONS,
  WW_LAYER_DETAIL_FRAMES,
  WW_LAYER_FOG,
  WW_LAYER_PARTY,
  WW_LAYER_GRID,
  WW_LAYER_HEX_CRAWL,
  WW_LAYER_CELLS,
  WW_LAYER_PICTURE,
  WW_LAYER_TITLE,
  WW_LAYER_LEGEND,
  WW_LAYER_SCALE_BAR,
  WW_LAYER_COMPASS,
  WW_N_LAYERS,
} WwLayer;

/* A bit for each WwLayer. */
typedef guint64 WwLayers;

#define WW_BIT(index) ((guint64) 1 << (index))
#define WW_LAYER(name) WW_BIT (WW_LAYER_##name)

G_STATIC_ASSERT (WW_N_TABLES <= 32 && WW_N_COLUMNS <= 32 && WW_N_LAYERS <= 53);

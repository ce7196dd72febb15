/* What all tile maps of a document share: the terrain table, the biome profiles and the user's tile
 * sheet. Counted by reference and not changed once shared. */
#pragma once

#include "base/ww-image.h"
#include "model/ww-table.h"
#include "model/ww-tile-kinds.h"
#include "model/ww-tiled-map.h"
#include "model/ww-tiles.h"

#define WW_LONGEST_SHEET 4096 /* pixels */
#define WW_SHEET_COLUMNS 10   /* of the one that we export to be painted over */
#define WW_MAX_PROFILES 1000

/* Its id is the terrain's. One that has no rule is walkable, and has no encounters. */
typedef struct {
  WwEntity entity;
  gboolean walkable;
  double encounter; /* the chance for each step */
  int square;       /* of the user's sheet, or one of the next two */
  char *properties; /* as in WwLocation */
} WwTileRule;

#define WW_SQUARE_USUAL (-1) /* the one with its id, if the sheet is in that order */
#define WW_SQUARE_NONE (-2)  /* our own art */

/* A biome profile. A chunk has it if the chunk's name begins with the profile's name. The profile
 * with id 0 has no name, and serves all other chunks. */
typedef struct {
  WwEntity entity;
  double clear, rain, snow, sandstorm, storm, fog; /* percent */
  char *music;                                     /* if not its name */
  WwColor tint;
} WwProfile;

#define WW_WEATHER_KEYS "clear rain snow sandstorm storm fog"

/* A square of a Tiled terrain set. Its colours go clockwise from the top edge, by way of the
 * corners; each is a number from 1, or 0 for none. */
typedef struct {
  guint8 square[2]; /* low byte first */
  guint8 colors[8];
} WwWangTile;

/* The user's picture, with squares in rows. */
typedef struct {
  WwRecord record;
  GBytes *picture; /* as the user's file had it; NULL if there is none */
  int side;        /* pixels */
  int margin, spacing;
  gboolean in_order; /* Square n stands for terrain n. */
  GBytes *edges;     /* of WwWangTile; or NULL */
} WwTileSheet;

typedef struct {
  WwTable *terrains, *profiles;
  WwTileSheet *sheet;
  WwImage *image;    /* of the sheet, or NULL */
  WwTiledMap *tiled; /* NULL unless the document is someone else's Tiled map */
} WwRules;

extern const WwSchema ww_tile_rule_schema, ww_profile_schema, ww_tile_sheet_schema;

/* Returns the rules that the game has by default. */
WwRules *ww_rules_new (void);
/* Its tables are copies too, for the caller to change. */
WwRules *ww_rules_copy (const WwRules *rules);
WwRules *ww_rules_ref (const WwRules *rules);
void ww_rules_unref (WwRules *rules);

/* FALSE, with nothing changed, if its picture cannot be read or holds no whole tile. */
gboolean ww_rules_set_sheet (WwRules *rules, const WwTileSheet *sheet, GError **error);

/* How many whole squares the sheet has, across and down. */
WwTile ww_rules_measure_sheet (const WwRules *rules);
int ww_rules_count_squares (const WwRules *rules);
/* The top left pixel of one of those. */
WwTile ww_rules_locate_square (const WwRules *rules, int square);
/* Whether both have a sheet with squares of one size, but not as many of them across. */
gboolean ww_rules_have_other_columns (const WwRules *rules, const WwRules *old);
/* The square that lies where @square of the sheet of @old did, or WW_NONE. */
int ww_rules_follow_square (const WwRules *rules, const WwRules *old, int square);
/* The square that is meant for a terrain, or WW_NONE. */
int ww_rules_find_square (const WwRules *rules, int id);
const WwWangTile *ww_tile_sheet_get_edges (const WwTileSheet *sheet, int *count);

/* What the layers of a map can hold at most. */
static inline int
ww_rules_get_highest_value (const WwRules *rules)
{
  return rules->tiled != NULL ? G_MAXINT : WW_MAX_TILE_ID;
}

static inline int
ww_wang_tile_get_square (const WwWangTile *tile)
{
  return tile->square[0] | tile->square[1] << 8;
}

/* The rule for any terrain, as a reference for the caller. */
WwTileRule *ww_rules_get_terrain (const WwRules *rules, int id);
/* Translated, unless the user has named it. The caller frees it. */
char *ww_rules_name_terrain (const WwRules *rules, int id);
/* Likewise for a value of a layer above the terrain. */
char *ww_rules_name_layer_tile (const WwRules *rules, int value);
/* Whether each id can be walked on, at the index one above it, so that WW_NONE has one too. The
 * caller frees it. */
guint8 *ww_rules_list_walkable (const WwRules *rules);

/* That of a chunk called @name, which may be NULL. */
const WwProfile *ww_rules_find_profile (const WwRules *rules, const char *name);

/* NULL if it has none. */
static inline const char *
ww_profile_get_music (const WwProfile *profile)
{
  return profile->music != NULL ? profile->music : profile->entity.name;
}

WW_DEFINE_RECORD_CLEANUP (WwTileRule)
WW_DEFINE_RECORD_CLEANUP (WwTileSheet)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRules, ww_rules_unref)

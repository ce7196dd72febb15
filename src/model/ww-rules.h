/* What all tile maps of a document share: the terrain table, the biome profiles and the user's tile
 * sheet. Counted by reference and not changed once shared. */
#pragma once

#include "base/ww-image.h"
#include "model/ww-table.h"
#include "model/ww-tile-kinds.h"
#include "model/ww-tiles.h"

#define WW_LONGEST_SHEET 4096 /* pixels */
#define WW_MAX_PROFILES 1000

/* Its id is the terrain's. One that has no rule is walkable, and has no encounters. */
typedef struct {
  WwEntity entity;
  gboolean walkable;
  double encounter; /* the chance for each step */
} WwTileRule;

/* A biome profile. A chunk has it if the chunk's name begins with the profile's name. The profile
 * with id 0 has no name, and serves all other chunks. */
typedef struct {
  WwEntity entity;
  double clear, rain, snow, sandstorm, storm, fog; /* percent */
  char *music;                                     /* if not its name */
  WwColor tint;
} WwProfile;

#define WW_WEATHER_KEYS "clear rain snow sandstorm storm fog"

/* Squares in rows, each standing for the terrain whose id is its number. */
typedef struct {
  WwRecord record;
  GBytes *picture; /* as the user's file had it; NULL if there is none */
  int side;        /* pixels */
} WwTileSheet;

typedef struct {
  WwTable *terrains, *profiles;
  WwTileSheet *sheet;
  WwImage *image; /* of the sheet, or NULL */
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

/* The rule for any terrain, as a reference for the caller. */
WwTileRule *ww_rules_get_terrain (const WwRules *rules, int id);
/* Translated, unless the user has named it. The caller frees it. */
char *ww_rules_name_terrain (const WwRules *rules, int id);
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

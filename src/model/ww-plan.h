/* What makes a map the plan of a town or of a dungeon. All that a plan shows is shapes and
 * locations. */
#pragma once

#include "model/ww-snapshot.h"

/* A map unit of a town is a metre, and a square of a dungeon is this many units across. */
#define WW_PLAN_SQUARE 25

#define WW_FEWEST_HOUSES 10
#define WW_MOST_HOUSES 10000
#define WW_MOST_ROOMS 60 /* on a floor */
#define WW_MOST_FLOORS 9
#define WW_MOST_ROLLS 1000000

typedef enum {
  WW_PLAN_TOWN,
  WW_PLAN_DUNGEON,
  WW_PLAN_CAVE,
  WW_PLAN_RUIN,
  WW_N_PLAN_KINDS,
} WwPlanKind;

typedef enum {
  WW_WISH_AUTOMATIC,
  WW_WISH_YES,
  WW_WISH_NO,
} WwWish;

static inline gboolean
ww_wish_grant (WwWish wish, gboolean usual)
{
  return wish == WW_WISH_AUTOMATIC ? usual : wish == WW_WISH_YES;
}

/* The part of a map. Each floor of a dungeon is a map, whose parent is the floor above it. */
struct WwPlan {
  WwRecord record;
  int kind;  /* WwPlanKind */
  int floor; /* 0 for the top one */
  int biome; /* WwBiome: of the land around it */
  /* The players get the rooms that they can reach from here. If it is on no floor, they get the
   * largest part. */
  double entrance_x, entrance_y;
  /* The rest is for the generator, which goes by that of the top floor. */
  char *seed;        /* NULL if the plan was drawn from nothing, or imported */
  int roll;          /* how often it has been rolled again */
  int houses;        /* 0 for as many as the place's people need */
  int walls, castle; /* WwWish */
  int river, coast;  /* WwWish, for a town that is on no map */
  int rooms, floors;
  double centre_x, centre_y; /* What is kept stays as far from here when the plan's size changes. */
};

extern const WwSchema ww_plan_schema;
extern const WwChoices ww_plan_choices;

/* An empty plan, of a size that suits its kind. */
WwMap *ww_map_new_plan (WwPlanKind kind, WwUnits units);
/* Changes the scale, so that a square of the grid is @km wide and stays on the walls. */
void ww_plan_set_square (WwMap *map, double km);
/* Makes a square of the usual size exactly 5 feet or 1.5 m, by the grid's unit. */
void ww_plan_suit_square (WwMap *map);

static inline gboolean
ww_map_is_plan (const WwMap *map)
{
  return ww_map_supports (map, WW_CAPABILITY_PLAN);
}

/* Whether it is a floor of a dungeon, a cave or a ruin. */
static inline gboolean
ww_map_has_rooms (const WwMap *map)
{
  return ww_map_is_plan (map) && map->plan->kind != WW_PLAN_TOWN;
}

/* The unit in which lengths on any map are shown: a short one on a plan, and a long one elsewhere.
 */
WwLengthUnit ww_map_get_usual_unit (const WwMap *map);

/* The floor right under @plan, or NULL. */
const WwMap *ww_plan_find_floor_below (const WwSnapshot *snapshot, const WwMap *plan);
/* The top floor of the dungeon that @plan is a floor of. For any other plan, that is @plan. */
const WwMap *ww_plan_find_top_floor (const WwSnapshot *snapshot, const WwMap *plan);
/* The location of its parent that leads to @plan, or NULL. */
const WwLocation *ww_plan_find_place (const WwSnapshot *snapshot, const WwMap *plan);

/* The name of a lower @floor of the dungeon called @name. The caller frees it. */
char *ww_plan_name_floor (const char *name, int floor);

/* The locations that have a number, in the order of those. The caller frees the array. */
GPtrArray *ww_map_list_numbered (const WwMap *map);
/* The lowest that no location has. */
int ww_map_find_free_number (const WwMap *map);

WW_DEFINE_RECORD_CLEANUP (WwPlan)

#include "model/ww-party.h"

#include <glib/gi18n.h>

#include "model/ww-entity-class.h"
#include "model/ww-point-list.h"

#define MOST_DAYS 1e6
#define QUICKEST 2000 /* km a day */

/* The usual paces are whole or half hexes of six miles. */
#define PACE(name, member, title, miles)                                                           \
  .key = (name), .type = WW_FIELD_REAL, .offset = G_STRUCT_OFFSET (WwParty, member),               \
  .label = (title), .initial = WW_KM_PER_MILE * (miles), .max = QUICKEST, .step = 1,               \
  .in_km = TRUE, .tag = WW_PARTY_PACE, .sparse = TRUE, .is_public = TRUE
#define TERRAIN(name, terrain, title, miles)                                                       \
  PACE (name, paces[WW_CELL_TERRAIN_##terrain], title, miles)

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwParty, trail, POINTS), .min = -WW_FURTHEST, .max = WW_FURTHEST,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwParty, days, REAL), .label = N_ ("Days Passed"), .max = MOST_DAYS,
    .step = 0.5, .sparse = TRUE },
  { WW_FIELD (WwParty, log, TEXT), .label = N_ ("Log"), .prose = TRUE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwParty, sight, INT), .label = N_ ("Sight, in Cells"), .initial = 1,
    .max = WW_FURTHEST_SIGHT, .step = 1, .sparse = TRUE },
  { PACE ("highway_pace", highway_pace, N_ ("Highway"), 24) },
  { PACE ("track_pace", track_pace, N_ ("Track"), 18) },
  { TERRAIN ("fields_pace", FIELDS, N_ ("Fields"), 18) },
  { TERRAIN ("grassland_pace", GRASSLAND, N_ ("Grassland"), 18) },
  { TERRAIN ("steppe_pace", STEPPE, N_ ("Steppe"), 18) },
  { TERRAIN ("savanna_pace", SAVANNA, N_ ("Savanna"), 18) },
  { TERRAIN ("moor_pace", MOOR, N_ ("Moor"), 12) },
  { TERRAIN ("scrub_pace", SCRUB, N_ ("Scrub"), 12) },
  { TERRAIN ("marsh_pace", MARSH, N_ ("Marsh"), 6) },
  { TERRAIN ("light_forest_pace", LIGHT_FOREST, N_ ("Light Forest"), 12) },
  { TERRAIN ("heavy_forest_pace", HEAVY_FOREST, N_ ("Heavy Forest"), 9) },
  { TERRAIN ("jungle_pace", JUNGLE, N_ ("Jungle"), 6) },
  { TERRAIN ("hills_pace", HILLS, N_ ("Hills"), 12) },
  { TERRAIN ("wooded_hills_pace", WOODED_HILLS, N_ ("Wooded Hills"), 9) },
  { TERRAIN ("plateau_pace", PLATEAU, N_ ("Plateau"), 12) },
  { TERRAIN ("mountains_pace", MOUNTAINS, N_ ("Mountains"), 6) },
  { TERRAIN ("wooded_mountains_pace", WOODED_MOUNTAINS, N_ ("Wooded Mountains"), 6) },
  { TERRAIN ("volcano_pace", VOLCANO, N_ ("Volcano"), 6) },
  { TERRAIN ("desert_pace", DESERT, N_ ("Desert"), 12) },
  { TERRAIN ("barrens_pace", BARRENS, N_ ("Barrens"), 12) },
  { TERRAIN ("tundra_pace", TUNDRA, N_ ("Tundra"), 12) },
  { TERRAIN ("ice_pace", ICE, N_ ("Ice"), 6) },
  { TERRAIN ("lake_pace", LAKE, N_ ("Lake"), 24) },
  { TERRAIN ("coastal_water_pace", COASTAL_WATER, N_ ("Coastal Water"), 36) },
  { TERRAIN ("open_sea_pace", OPEN_SEA, N_ ("Open Sea"), 72) },
};

const WwSchema ww_party_schema = WW_SCHEMA (WwParty, fields);

const WwPoint *
ww_party_get_trail (const WwParty *party, int *count)
{
  g_return_val_if_fail (party != NULL && count != NULL, NULL);

  return ww_point_list_get (party->trail, count);
}

gboolean
ww_party_get_position (const WwParty *party, WwPoint *position)
{
  int count = 0;
  const WwPoint *points = ww_party_get_trail (party, &count);

  if (count > 0)
    *position = points[count - 1];
  return count > 0;
}

/* Three thirds of a day make a whole one, however they are rounded. */
int
ww_party_get_day (const WwParty *party)
{
  g_return_val_if_fail (party != NULL, 1);

  return 1 + (int) (party->days + 0.01);
}

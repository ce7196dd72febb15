/* What a map keeps for the texts that are made from random tables. */
#pragma once

#include "model/ww-snapshot.h"

/* The part of a map. */
struct WwLore {
  WwRecord record;
  char *tables;       /* the user's own, as they were typed */
  gboolean describes; /* Settlements, nations and provinces with no description get one. */
};

/* What Stock gives a site. Each stays the generator's for as long as it has the checksum that it
 * was given, so no command has to say that the user has changed it. */
typedef enum {
  WW_ROLLED_NAME,
  WW_ROLLED_DESCRIPTION,
  WW_ROLLED_SECRET,
  WW_ROLLED_RUMOUR,
  WW_ROLLED_SYMBOL,
  WW_N_ROLLED,
} WwRolled;

#define WW_ALL_ROLLED ((1u << WW_N_ROLLED) - 1)

/* What the "roll" of a location says. */
typedef struct {
  guint32 count;  /* how often it has been rolled */
  guint32 entry;  /* the digest of the row that it came from */
  guint32 rolled; /* a bit for each WwRolled that is still the generator's */
} WwSiteRoll;

extern const WwSchema ww_lore_schema;

/* The document's own tables, or NULL. A map that was added later may not have them. */
const char *ww_snapshot_get_tables (const WwSnapshot *snapshot);
/* Tables belong to the whole document, so each map of the copy has them. */
WwSnapshot *ww_snapshot_copy_with_tables (const WwSnapshot *snapshot, const char *tables);

/* All zero for a location that Stock did not make. */
WwSiteRoll ww_location_get_roll (const WwLocation *location);
/* Call this after changing what is the generator's. */
void ww_location_set_roll (WwLocation *location, WwSiteRoll roll);
/* The member that holds a text. */
char **ww_location_find_text (const WwLocation *location, WwRolled which);
/* Whether it was rolled on the tables, and the user has changed neither it nor who knows it. */
gboolean ww_location_is_as_stocked (const WwLocation *location);

static inline gboolean
ww_site_roll_has (WwSiteRoll roll, WwRolled which)
{
  return (roll.rolled & 1u << which) != 0;
}

/* What the steps of ww_azgaar_add_people() share. All that they add keeps its id, but for markers,
 * labels and zones. */
#pragma once

#include "formats/azgaar/ww-azgaar-private.h"

typedef struct {
  const WwAzgaar *source;
  WwMap *map;
  GHashTable *notes;             /* those not yet used: from the id to one more than the index */
  double rural_rate, urban_rate; /* people to a point */
} WwPeopling;

typedef void (*WwEntryFunc) (const WwPeopling *ctx, const WwJson *entry, int index);

/* Calls @read with each entry of the list @key, from the index @first on. */
void ww_peopling_read_list (const WwPeopling *ctx, const char *key, int first, WwEntryFunc read);
/* Adds the note of @entry to the description. Before release 1.152 that is in the list of notes,
 * with @prefix and @number for an id, and its title names what has no name. */
void ww_peopling_take_note (const WwPeopling *ctx, WwEntity *entity, const WwJson *entry,
                            const char *prefix, int number);
void ww_peopling_add_people (const WwPeopling *ctx, int cell, double people);
void ww_add_paragraph (char **text, const char *paragraph);

void ww_azgaar_read_burg (const WwPeopling *ctx, const WwJson *entry, int index);
void ww_azgaar_read_marker (const WwPeopling *ctx, const WwJson *entry, int index);
void ww_azgaar_read_label (const WwPeopling *ctx, const WwJson *entry, int index);
void ww_azgaar_read_route (const WwPeopling *ctx, const WwJson *entry, int index);
void ww_azgaar_read_zone (const WwPeopling *ctx, const WwJson *entry, int index);
/* The states, provinces, cultures and religions. The burgs must have been read. */
void ww_azgaar_read_areas (const WwPeopling *ctx);

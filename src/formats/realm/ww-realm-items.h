/* The realms, regions and locations of a document, in the terms of a realm world's files. */
#pragma once

#include "formats/realm/ww-realm.h"

typedef struct WwRealmItem {
  const char *name, *description, *secret;
  const char *properties; /* NULL if it has none */
  gboolean known, placed;
  double x, y, radius;
  const struct WwRealmItem *parent;
  int source;                       /* the place of its record in the source, or WW_NONE */
  char *key;                        /* to be written under */
  char *own_name, *own_description; /* what those point to, as they may be made up */
  gboolean is_original;             /* of its source, and not a copy */
} WwRealmItem;

/* Both members are indexed by the kind of item, from WW_SOURCE_REALMS on. */
typedef struct {
  GPtrArray *items[WW_N_SOURCES];
  WwRealmItem **by_source[WW_N_SOURCES]; /* for each record, its original or NULL */
} WwRealmItems;

/* Fills @world from @snapshot, which must outlive it. @keys has the keys of the sources' records.
 * @then has the items of those sources, or is NULL if @snapshot is what they hold. Given @then,
 * each item also gets its key. */
void ww_realm_items_init (WwRealmItems *world, const WwSnapshot *snapshot, double region_size,
                          GPtrArray *const keys[WW_N_SOURCES], const WwRealmItems *then,
                          WwJob *job);
void ww_realm_items_clear (WwRealmItems *world);
/* Whether @item is written under the key that its record has in the sources. */
gboolean ww_realm_item_keeps_key (const WwRealmItem *item, WwSource kind, const WwRealmItems *then);

/* Rolls on random tables. A row comes up only if its conditions hold, its facts are there, and the
 * same is true of some row of each table that it calls.
 *
 * A row of several parts is a whole entry, such as a site. These are dealt like cards: none comes
 * up again while another that suits has come up less often. */
#pragma once

#include "base/ww-random.h"
#include "generate/tables/ww-random-tables.h"

typedef struct WwRoller WwRoller;

/* Whether a condition holds, or a fact is there. */
typedef gboolean (*WwHoldsFunc) (const char *word, gconstpointer data);

typedef struct {
  GStrv parts;        /* templates; NULL if no row suits */
  const char *symbol; /* the last that a row gave, or NULL; it lasts as long as the tables */
  guint32 entry;      /* the digest of the entry that came up, or 0 */
} WwRoll;

WwRoller *ww_roller_new (const WwRandomTables *tables);
void ww_roller_free (WwRoller *roller);

/* Counts an entry as having come up once more. A roll does not do this itself. */
void ww_roller_discard (WwRoller *roller, guint32 entry);
/* Fills in @roll, which must be empty. It fails if there is no such table, if calls go too deep, or
 * if the work or the text grows beyond all reason. */
gboolean ww_roller_roll (WwRoller *roller, const char *table, WwHoldsFunc holds, gconstpointer data,
                         WwRandom *random, WwRoll *roll, GError **error);
void ww_roll_clear (WwRoll *roll);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRoller, ww_roller_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwRoll, ww_roll_clear)

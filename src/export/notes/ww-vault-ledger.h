/* What the last export wrote into a vault. It is kept in a hidden file there, so that it goes
 * wherever the vault does. Without it nothing is lost, but what has gone stale is not cleared away.
 */
#pragma once

#include "base/ww-job.h"

typedef struct {
  char *path;         /* within the vault, as FOLDER/NAME.md */
  char *id, *title;   /* of its article */
  char *fingerprints; /* see ww_note_text_fingerprint() */
} WwLedgerEntry;

typedef struct {
  gboolean is_for_players;
  char *world;     /* The ids of another world's articles mean something else. */
  GArray *entries; /* WwLedgerEntry */
} WwLedger;

WwLedger *ww_ledger_new (const char *world, gboolean is_for_players);
/* NULL if @vault has none that can be read. Every path in it stays within the vault. */
WwLedger *ww_ledger_read (const char *vault);
gboolean ww_ledger_write (const WwLedger *ledger, const char *vault, GError **error);
void ww_ledger_add (WwLedger *ledger, const char *path, const char *id, const char *title,
                    const char *fingerprints);
void ww_ledger_free (WwLedger *ledger);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLedger, ww_ledger_free)

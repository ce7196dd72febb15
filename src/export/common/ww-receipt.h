/* A receipt is a note in the user's cache of what we last exported to a path. It is how the next
 * export tells our own, untouched file from one that somebody else made or has worked on. Losing
 * one costs no more than a needless backup. Any thread may call these. */
#pragma once

#include <glib.h>

typedef struct {
  const char *format; /* the id of an exporter, or NULL if there is no receipt; not owned */
  gboolean intact;    /* the file is as we left it; this is found out on reading */
  gboolean player;
  gboolean displaced; /* writing it sent something to the backups that would have been lost */
  /* For a file that is merged: a digest of what the document was opened from, and the file as the
   * document alone would have had it. Otherwise NULL. */
  char *origin, *text;
  GStrv companions; /* the paths of the other files that were written with it, or NULL */
} WwReceipt;

/* The caller clears it. */
WwReceipt ww_receipt_read (const char *path);
/* For the file that is at @path now. */
void ww_receipt_write (const char *path, const WwReceipt *receipt);
/* Whether the file is an export of ours in @format, as we left it. */
gboolean ww_receipt_vouches_for (const WwReceipt *receipt, const char *format);
/* The path of a file that exporting to @path again would replace, and that is not as we left it:
 * that file or one of its companions. NULL if there is none. The caller frees it. */
char *ww_receipt_find_changed (const char *path);
void ww_receipt_clear (WwReceipt *receipt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwReceipt, ww_receipt_clear)

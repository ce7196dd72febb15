/* Writes a note of a vault anew without losing what its reader has written in it.
 *
 * A note has properties, and a block of ours between two comments. What is around the block is the
 * user's. So is any property or line of the block that we did not write, which is told by the
 * fingerprints of those that we did. Such a line is moved below the block. */
#pragma once

#include <glib.h>

typedef struct {
  char *properties; /* YAML, with a line end after each line */
  char *block;      /* Markdown, likewise */
} WwNoteText;

/* Short texts, with spaces between, that stand for its properties and lines. The caller frees it.
 */
char *ww_note_text_fingerprint (const WwNoteText *text);
/* The note that has @fresh in place of ours in @old. Either may be NULL, and so may @fingerprints,
 * which are those of the text that @old was last given. Returns NULL if nothing is left. */
char *ww_note_merge (const char *old, const char *fingerprints, const WwNoteText *fresh);

void ww_note_text_clear (WwNoteText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwNoteText, ww_note_text_clear)

/* Writes a file so that it is either complete or untouched.
 *
 * Bytes go to a temporary file beside the target, which replaces it on commit, once they are on
 * the disk. The target keeps its permissions, and a symbolic link keeps pointing to it. Freeing
 * an output that was not committed leaves nothing behind. */
#pragma once

#include <gio/gio.h>

typedef struct WwOutput WwOutput;

WwOutput *ww_output_open (const char *path, GError **error);
/* The first failure is remembered, and reported by ww_output_commit(). */
void ww_output_write (WwOutput *output, gconstpointer bytes, gsize size);
void ww_output_write_bytes (WwOutput *output, GBytes *bytes);
/* FALSE, with the reason, if it has failed. */
gboolean ww_output_check (const WwOutput *output, GError **error);
/* What has been written so far, or NULL if that cannot be read back, as from a pipe. */
GBytes *ww_output_map (const WwOutput *output);
gboolean ww_output_commit (WwOutput *output, GError **error);
void ww_output_free (WwOutput *output);

/* All of that at once. */
gboolean ww_write_file (const char *path, gconstpointer data, gsize size, GError **error);
/* Makes the folder @path and those above it, as far as they are missing. */
gboolean ww_make_folder (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwOutput, ww_output_free)

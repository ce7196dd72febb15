/* The bytes of a file, whatever it was packed or encoded in. */
#pragma once

#include "base/ww-job.h"

#define WW_MAX_FILE_SIZE ((gsize) 512 * 1024 * 1024)

/* Reads @path, and unpacks it if it is gzipped. Past the size limit it stops at once. */
GBytes *ww_input_read (const char *path, WwJob *job, GError **error);
/* Calls @func with those bytes, and names the file in any error. */
typedef gpointer (*WwReadFunc) (GBytes *bytes, gpointer data, WwJob *job, GError **error);
gpointer ww_input_use (const char *path, WwReadFunc func, gpointer data, WwJob *job,
                       GError **error);
/* Puts the name of the file that could not be opened in front of @error. */
void ww_input_blame (const char *path, GError **error);

/* @bytes as valid UTF-8, from UTF-8, UTF-16 or Windows-1252, with no byte-order mark. */
GBytes *ww_input_to_utf8 (GBytes *bytes, WwJob *job, GError **error);

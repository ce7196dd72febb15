/* Small questions about files and folders. Any thread may call these. */
#pragma once

#include <gio/gio.h>

/* Returns a tag that changes whenever the file does, or NULL if there is no such file. */
char *ww_path_query_etag (const char *path);
/* A name for the file in a cache, which is the same by whatever link it is reached. */
char *ww_path_digest (const char *path);
/* The bytes of a regular file as they are on the disk, or NULL if it cannot be read. */
GBytes *ww_path_map (const char *path);
/* The same bytes in a nameless file of the user's cache, so that they take memory only while they
 * are read. NULL if that file cannot be written. */
GBytes *ww_bytes_copy_to_disk (GBytes *bytes);

/* The names in a folder, sorted; none if it cannot be read. */
GPtrArray *ww_folder_list (const char *path);
/* Deletes a folder and the files in it, as far as it can. It does not go into other folders. */
void ww_folder_remove (const char *path);

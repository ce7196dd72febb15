/* The art, tables and scripts that are compiled into the library. Any thread may ask for them. */
#pragma once

#include <glib.h>

/* Returns NULL if there is no such resource. A nul follows the bytes. */
GBytes *ww_resource_get (const char *path);

/* Hints that spare the kernel from handing out a large map's memory page by page, again and again.
 */
#pragma once

#include <glib.h>

/* Has freed arrays kept for the next stroke. ww_init() calls this. */
void ww_memory_keep_freed (void);
/* Gives back what was kept. */
void ww_memory_trim (void);
/* For a new array of many megabytes, all of which is about to be written. */
void ww_memory_expect_use (gpointer memory, gsize size);

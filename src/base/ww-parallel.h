#pragma once

#include <glib.h>

#define WW_MAX_THREADS 256

typedef void (*WwRangeFunc) (int begin, int end, gpointer data);

/* Calls @func for consecutive runs of @grain items, on several threads, and returns when all are
 * done. The runs do not depend on the number of threads, so neither does the result if each run
 * writes only its own items. Any thread may call this, also from within @func. */
void ww_parallel_for (int count, int grain, WwRangeFunc func, gpointer data);

/* Zero means one for each processor, which is the default. */
void ww_parallel_set_threads (int threads);
int ww_parallel_get_threads (void);

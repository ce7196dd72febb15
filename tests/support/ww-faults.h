/* Makes cairo fail, as it does when it runs out of memory or is given something that it refuses. */
#pragma once

#include <glib.h>

/* Of the painters and pages from now on, number @count fails. With 0, none does. */
void ww_fault_set (int count);
/* Whether that one has been reached. */
gboolean ww_fault_has_happened (void);

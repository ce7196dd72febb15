/* Names that a reader would know from elsewhere. */
#pragma once

#include <glib.h>

gboolean ww_name_is_well_known (const char *name);

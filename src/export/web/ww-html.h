#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "model/ww-snapshot.h"

/* One page that needs no other file, with every map. Their grounds are @width pixels wide, or with
 * 0 as wide as suits them. */
gboolean ww_html_write (const WwSnapshot *snapshot, int width, WwOutput *output, WwJob *job,
                        GError **error);

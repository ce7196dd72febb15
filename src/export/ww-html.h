#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "model/ww-snapshot.h"
#include "render/ww-viewport.h"

/* One page that needs no other file, with every map, each drawn in its one of @viewports. */
gboolean ww_html_write (const WwSnapshot *snapshot, const WwViewport *viewports, WwOutput *output,
                        WwJob *job, GError **error);

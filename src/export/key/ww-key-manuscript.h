#pragma once

#include "analyse/ww-key-entry.h"
#include "base/ww-job.h"
#include "export/common/ww-export-options.h"
#include "export/key/ww-manuscript.h"

WwKeyFlags ww_export_options_get_key_flags (const WwExportOptions *options);

/* The key to the cells of @map that reach into @area: the lands, the cells, their encounter tables
 * and an index. Cells of bare water, or with nothing at all, are left out. @linework is the map's,
 * or NULL. The map must outlive the result. */
WwManuscript *ww_key_compose (const WwMap *map, WwLinework *linework, WwRect area, WwKeyFlags flags,
                              WwJob *job, GError **error);

static inline WwAnchor
ww_anchor_of_entity (WwTableKind table, int id)
{
  return (WwAnchor){ WW_ANCHOR_ENTITY + (int) table, id };
}

/* A region made from nothing: a world is generated, a site of the kind asked for is found in it,
 * and that is detailed. The world is then thrown away. Any thread may call these. */
#pragma once

#include "base/ww-job.h"
#include "generate/detail/ww-region-sites.h"

typedef struct {
  WwRecord record;
  gboolean has_grid;
  int columns, rows;
  double grid_size;           /* km, from flat side to flat side */
  double width_km, height_km; /* if it has no grid */
  int site;                   /* WwSiteKind */
} WwRegionSettings;

extern const WwSchema ww_region_settings_schema;

/* Of @settings, the seed, the climate, the cells and the numbers of settlements, streams and lakes
 * count. A @draft has the same land in far fewer cells, and no people. Fails with WW_ERROR_LIMIT if
 * the region is too large or too narrow. */
WwMap *ww_generate_region (const WwRegionSettings *region, const WwSettings *settings,
                           gboolean draft, WwJob *job, GError **error);

WW_DEFINE_RECORD_CLEANUP (WwRegionSettings)

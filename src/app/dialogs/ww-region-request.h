/* All that a region, or the terrain under a chart, is generated from. */
#pragma once

#include "generate/ww-region-map.h"

/* The records are shared with copies, so a change replaces them. */
typedef struct {
  WwRegionSettings *region; /* NULL if there is a chart */
  WwMap *chart;             /* or NULL */
  WwSettings *settings;
} WwRegionRequest;

/* The usual region, with the seed and the cells of a @world. */
WwRegionRequest *ww_region_request_new (const WwSettings *world);
/* The usual terrain for @chart, with a seed of its own. */
WwRegionRequest *ww_region_request_new_for_chart (const WwMap *chart);
WwRegionRequest *ww_region_request_copy (const WwRegionRequest *request);
void ww_region_request_free (gpointer data);
void ww_region_request_set_seed (WwRegionRequest *request, const char *seed);
/* A WwCommandFunc, whose @data is a request. The terrain for a chart goes under @map, which is that
 * chart as it is by then. */
WwMap *ww_region_request_generate (const WwMap *map, gpointer data, WwJob *job, GError **error);
/* Quickly makes the same land, with few cells and nothing over it. */
WwMap *ww_region_request_preview (const WwRegionRequest *request, WwJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRegionRequest, ww_region_request_free)

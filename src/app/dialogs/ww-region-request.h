/* All that a region is generated from. */
#pragma once

#include "generate/ww-region-map.h"

/* The records are shared with copies, so a change replaces them. */
typedef struct {
  WwRegionSettings *region;
  WwSettings *settings;
} WwRegionRequest;

/* The usual region, with the seed and the cells of a @world. */
WwRegionRequest *ww_region_request_new (const WwSettings *world);
WwRegionRequest *ww_region_request_copy (const WwRegionRequest *request);
void ww_region_request_free (gpointer data);
void ww_region_request_set_seed (WwRegionRequest *request, const char *seed);
/* A WwCommandFunc, whose @data is a request. */
WwMap *ww_region_request_generate (const WwMap *unused, gpointer data, WwJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRegionRequest, ww_region_request_free)

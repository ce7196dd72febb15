/* What a plan takes from the map that its place is on. Each way is a vector of length 1 from the
 * place, and lengths are in metres. */
#pragma once

#include "model/ww-plan.h"

typedef struct {
  WwPoint way;
  const WwLocation *neighbor; /* that it leads to, or NULL */
  gboolean is_highway;
} WwSiteRoad;

typedef struct {
  int houses;
  gboolean is_seat; /* of a ruler */
  gboolean has_harbor;

  float river_width; /* 0 where there is no river */
  WwPoint upstream, downstream;
  const char *river_name;

  float sea_share; /* of the horizon that is sea or lake; 0 inland */
  WwPoint seaward;
  const char *sea_name;

  WwPoint uphill; /* of length 0 on level ground */
  GArray *roads;  /* WwSiteRoad */

  WwBiome biome;
  float woods, fields; /* how much of each the land around bears, from 0 to 1 */
} WwPlanSite;

/* @parent must outlive the site. */
void ww_plan_site_survey (WwPlanSite *site, const WwMap *parent, const WwLocation *place);
/* For a plan that is on no map. */
void ww_plan_site_invent (WwPlanSite *site, const WwPlan *settings, const char *seed);
void ww_plan_site_clear (WwPlanSite *site);

/* By its population. Both are NULL for a plan that is on no map. */
int ww_place_count_houses (const WwMap *parent, const WwLocation *place);
/* The kind of plan that suits a location. */
WwPlanKind ww_location_suggest_plan (const WwLocation *place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwPlanSite, ww_plan_site_clear)

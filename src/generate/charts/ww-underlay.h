/* Terrain for a chart, in the three steps that differ from those of a world. */
#pragma once

#include "generate/charts/ww-chart-plan.h"
#include "generate/land/ww-landmass.h"

/* A WwSteerFunc, whose @data is a WwChartPlan. It gives @land its coast and its relief. */
void ww_steer_landmass (WwLandmass *land, gconstpointer data, guint32 seed);
/* Gives @map, which has its topography, the water, climate and classes that @plan asks for. */
void ww_cover_chart (WwMap *map, const WwChartPlan *plan, const float *volcanism);
/* Makes land of whatever water in @map a location of @chart would still stand in. It comes last,
 * and makes the terrain as it then is the baseline. */
void ww_dry_locations (WwMap *map, const WwMap *chart);

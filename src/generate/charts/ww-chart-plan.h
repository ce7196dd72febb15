/* What a chart asks of the ground at each point. The squares are bent and blended, so that neither
 * the coast nor the edge of a forest follows them. The answers do not depend on the mesh, so a
 * preview with few cells shows the same land. */
#pragma once

#include "generate/charts/ww-region-ground.h"
#include "geometry/ww-mesh.h"
#include "model/ww-map.h"

typedef struct WwChartPlan WwChartPlan;

typedef struct {
  float inland; /* 0 at the shore; about 1 well inland and -1 in the open sea */
  float lake;   /* above 0 within a lake */
  /* The share of each in the regions around. Either array adds up to 1. */
  float landforms[WW_N_REGION_LANDFORMS], biomes[WW_N_BIOMES];
} WwChartWish;

/* Takes a cell and what is asked of it. It is called on several threads at once. */
typedef void (*WwChartWishFunc) (int cell, const WwChartWish *wish, gpointer data);

/* @chart must outlive it. */
WwChartPlan *ww_chart_plan_new (const WwMap *chart, const char *seed);
void ww_chart_plan_free (WwChartPlan *plan);

const WwMap *ww_chart_plan_get_chart (const WwChartPlan *plan);
/* Calls @func for each cell of @mesh, which covers the chart. */
void ww_chart_plan_visit (const WwChartPlan *plan, const WwMesh *mesh, WwChartWishFunc func,
                          gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwChartPlan, ww_chart_plan_free)

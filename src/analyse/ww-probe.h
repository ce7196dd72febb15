/* What is at a point of a map. */
#pragma once

#include "analyse/ww-facts.h"
#include "analyse/ww-inspect.h"
#include "linework/ww-linework.h"
#include "model/ww-entity-set.h"

#define WW_MAX_PROBED_ZONES 8

typedef struct {
  WwPoint point;
  int cell;              /* on the point's side of the coast as drawn; WW_NONE without terrain */
  int hits[WW_N_TABLES]; /* the id of the entity there in each table, or WW_NONE */
  int zones[WW_MAX_PROBED_ZONES]; /* the closed shapes around the point, from the top down */
  int n_zones;
  float tolerance;
  char grid_label[WW_GRID_LABEL_SIZE]; /* empty without a grid */
  int cell_terrain; /* the WwCellTerrain that the hex-crawl look shows there, or WW_NONE */
} WwProbe;

/* Locations, rivers and roads count within @tolerance map units, if their layer is showing.
 * @grid may be NULL. FALSE if @p is off the map. */
gboolean ww_probe (const WwMap *map, WwLinework *linework, const WwGrid *grid, WwPoint p,
                   float tolerance, WwProbe *probe);
/* The table of the symbol or line that a click there would mean, or WW_N_TABLES. */
WwTableKind ww_probe_find_topmost (const WwProbe *probe);

/* An array of WwEntityRef with all that lies there, from the top down. */
GArray *ww_probe_list (const WwMap *map, const WwProbe *probe);
/* An array of WwFact, in real units. The first is a heading, and its label says what it names.
 * It has the figures of the layers that show; and all of them @with_figures, or while the
 * terrain's mesh shows. */
GArray *ww_probe_describe (const WwMap *map, const WwProbe *probe, gboolean with_figures);

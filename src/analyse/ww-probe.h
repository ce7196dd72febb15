/* What is at a point of a map. */
#pragma once

#include "analyse/ww-facts.h"
#include "shapes/ww-shapes.h"

typedef struct {
  WwPoint point;
  int cell;     /* on the point's side of the coast as drawn; WW_NONE without terrain */
  int location; /* ids, or WW_NONE */
  int river;
  int road;
  int region; /* of those that share the square, the one whose frame is there */
  float tolerance;
  char grid_label[WW_GRID_LABEL_SIZE]; /* empty without a grid */
} WwProbe;

/* Locations, rivers and roads count within @tolerance map units, if their layer is showing.
 * @grid may be NULL. FALSE if @p is off the map. */
gboolean ww_probe (const WwMap *map, WwShapes *shapes, const WwGrid *grid, WwPoint p,
                   float tolerance, WwProbe *probe);
/* An array of WwFact, in real units. The first is a heading, and its label says what it names. */
GArray *ww_probe_describe (const WwMap *map, const WwProbe *probe);

/* Adds the facts of a location or region; @briefly, without its texts. */
void ww_describe_place (GArray *facts, const WwMap *map, WwTableKind table, gconstpointer entity,
                        gboolean briefly);

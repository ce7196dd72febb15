/* What is at a point of a map. */
#pragma once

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

typedef struct {
  const char *label; /* translated */
  char *value;
} WwFact;

/* Locations, rivers and roads count within @tolerance map units, if their layer is showing.
 * @grid may be NULL. FALSE if @p is off the map. */
gboolean ww_probe (const WwMap *map, WwShapes *shapes, const WwGrid *grid, WwPoint p,
                   float tolerance, WwProbe *probe);
/* An array of WwFact, in real units. The first is a heading, and its label says what it names. */
GArray *ww_probe_describe (const WwMap *map, const WwProbe *probe);

/* Adds the facts of a location or region; @briefly, without its texts. */
void ww_describe_place (GArray *facts, const WwMap *map, WwTableKind table, gconstpointer entity,
                        gboolean briefly);

/* An empty array of WwFact, which frees the values with itself. */
GArray *ww_facts_new (void);
void ww_facts_add (GArray *facts, const char *label, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* In the units that @map is shown in. */
void ww_facts_add_measure (GArray *facts, const char *label, const WwMap *map, WwQuantity quantity,
                           double metric);

/* What kind of thing an entity is, translated. */
const char *ww_entity_get_kind (WwTableKind table, gconstpointer entity);
/* The same, but the regions of a tile map are chunks. */
const char *ww_map_get_entity_kind (const WwMap *map, WwTableKind table, gconstpointer entity);
/* Its name, or its kind and number if it has none. NULL if there is no such entity. */
char *ww_map_describe_entity (const WwMap *map, WwTableKind table, int id);

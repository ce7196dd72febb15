/* How the entities of each table are picked, outlined and described. This is the part of their
 * class that needs the map's linework; the rest is in model/ww-entity-class.h. */

#pragma once

#include "generate/stock/ww-describer.h"
#include "linework/ww-linework.h"
#include "model/ww-entity-class.h"
#include "model/ww-entity-set.h"

typedef struct {
  WwPoint point;
  int cell;        /* WW_NONE without terrain */
  float tolerance; /* map units */
} WwPickPoint;

/* Where an outline goes. */
typedef struct {
  const WwMap *map;
  WwLinework *linework;
  WwVisibleArea visible;
  float least_radius; /* of a ring around a point, in map units */
  WwPath *path;
} WwOutlineTarget;

/* Any function may be NULL. */
typedef struct {
  /* Returns the id of the entity that is showing at the point, or WW_NONE. */
  int (*hit_test) (const WwMap *map, WwLinework *linework, const WwPickPoint *pick);
  void (*add_outline) (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity);
  /* Whether its layer is on. Without this, a rubber band does not take it. */
  gboolean (*is_shown) (const WwMap *map, gconstpointer entity);
  /* Adds the facts that follow its name. */
  void (*describe) (GArray *facts, const WwMap *map, gconstpointer entity, gboolean briefly);
  /* A click goes to the highest that is hit. What covers the ground has a height of 0. */
  int height;
} WwInspector;

const WwInspector *ww_table_get_inspector (WwTableKind table);

int ww_table_hit_test (const WwMap *map, WwLinework *linework, WwTableKind table,
                       const WwPickPoint *pick);
/* Adds nothing if there is no such entity. */
void ww_entity_add_outline (const WwOutlineTarget *target, WwTableKind table, int id);
/* The column from which that outline is traced, or WW_N_COLUMNS. @entity may be NULL. */
WwColumn ww_entity_get_outline_column (WwTableKind table, gconstpointer entity);
/* Adds its name and its facts, and its texts unless @briefly. */
void ww_entity_describe (GArray *facts, WwDescriber *describer, WwTableKind table,
                         gconstpointer entity, gboolean briefly);

/* The set of all that is shown wholly within @rect. It includes the settlements that the labels
 * leave out for lack of room. */
GArray *ww_map_find_enclosed (const WwMap *map, WwRect rect);

gboolean ww_location_is_hit (const WwMap *map, const WwLocation *location, WwPoint p,
                             float tolerance);
/* Adds what is told in a settlement, and where each rumour leads. */
void ww_describe_rumours (GArray *facts, WwDescriber *describer, const WwLocation *settlement);

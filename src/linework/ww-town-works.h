/* What follows from a town's streets, walls and waters: a bridge wherever a street crosses water, a
 * gate wherever one crosses a wall, and a tower at each of a wall's points. None of these is a
 * shape of its own, so no edit can leave one behind. */
#pragma once

#include "linework/ww-rings.h"
#include "model/ww-shape.h"
#include "model/ww-table.h"

/* A stretch of a street or of a wall. */
typedef struct {
  const WwShape *shape;
  GArray *points;
} WwStretch;

typedef struct {
  WwPoint at;
  WwPoint way;     /* along the wall */
  float opening;   /* its width */
  float thickness; /* of the wall */
} WwGate;

typedef struct {
  WwRings *waters;
  WwPath *shores;
  GArray *bridges; /* WwStretch, from bank to bank */
  GArray *walls;   /* WwStretch, without what lies in water or in a gate */
  GArray *gates;   /* WwGate */
  GArray *towers;  /* WwDisc */
} WwTownWorks;

/* @shapes must outlive it. Any thread may read it. */
WwTownWorks *ww_town_works_new (const WwTable *shapes);
void ww_town_works_free (WwTownWorks *works);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTownWorks, ww_town_works_free)

/* Runs steps that do not depend on each other at the same time. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  void (*run) (WwMap *map, gpointer data);
  gpointer data;
} WwStage;

/* Each stage works on a copy of @map, which has terrain. @map then takes the parts, tables and
 * columns that they changed, so no two may change the same one. Put the slowest first. */
void ww_run_stages (WwMap *map, const WwStage *stages, int count);

/* Runs steps that do not depend on each other at the same time. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  void (*run) (WwMap *map, gpointer data);
  gpointer data;
} WwStage;

/* Each works on a copy of @map, which has terrain, and @map then takes the parts, tables and
 * columns that they changed. No two may change the same one. The longest had best come first. */
void ww_run_stages (WwMap *map, const WwStage *stages, int count);

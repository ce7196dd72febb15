/* The kinds of natural feature that have names. */
#pragma once

#include "base/ww-choice.h"
#include "model/ww-kinds.h"

/* Rows of ww_feature_classes. */
typedef enum {
  WW_FEATURE_RIVER,
  WW_FEATURE_LAKE,
  WW_FEATURE_SEA,
  WW_FEATURE_ISLAND,
  WW_FEATURE_RANGE,
  WW_FEATURE_WOOD,
  WW_FEATURE_MARSH,
  WW_FEATURE_DESERT,
  WW_FEATURE_PLAIN,
  WW_FEATURE_BAY,
  WW_FEATURE_CAPE,
  WW_FEATURE_PASS,
  WW_FEATURE_MOOR,
  WW_FEATURE_HILLS,
  WW_N_FEATURE_KINDS,
} WwFeatureKind;

typedef struct {
  WwChoice choice;
  WwColumn column; /* that has its cells */
  gboolean is_sea;
  gboolean may_be_outlined; /* The user can give any cells such a name. */
} WwFeatureClass;

extern const WwFeatureClass ww_feature_classes[WW_N_FEATURE_KINDS];
extern const WwChoices ww_feature_choices;

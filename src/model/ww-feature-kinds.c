#include "model/ww-feature-kinds.h"

#include <glib/gi18n.h>

#define TRACT WW_COLUMN_TRACT, .may_be_outlined = TRUE
#define SEA WW_COLUMN_BODY, .is_sea = TRUE, .may_be_outlined = TRUE

const WwFeatureClass ww_feature_classes[] = {
  [WW_FEATURE_RIVER] = { { "river", N_ ("River") }, .column = WW_COLUMN_RIVER },
  [WW_FEATURE_LAKE] = { { "lake", N_ ("Lake") }, .column = WW_COLUMN_BODY },
  [WW_FEATURE_SEA] = { { "sea", N_ ("Sea") }, .column = SEA },
  [WW_FEATURE_ISLAND] = { { "island", N_ ("Island") }, .column = WW_COLUMN_BODY },
  [WW_FEATURE_RANGE] = { { "range", N_ ("Mountain Range") }, .column = WW_COLUMN_RANGE },
  [WW_FEATURE_WOOD] = { { "wood", N_ ("Wood") }, .column = TRACT },
  [WW_FEATURE_MARSH] = { { "marsh", N_ ("Marsh") }, .column = TRACT },
  [WW_FEATURE_DESERT] = { { "desert", N_ ("Desert") }, .column = TRACT },
  [WW_FEATURE_PLAIN] = { { "plain", N_ ("Plain") }, .column = TRACT },
  [WW_FEATURE_BAY] = { { "bay", N_ ("Bay") }, .column = SEA },
  [WW_FEATURE_CAPE] = { { "cape", N_ ("Cape") }, .column = TRACT },
  [WW_FEATURE_PASS] = { { "pass", N_ ("Pass") }, .column = TRACT },
  [WW_FEATURE_MOOR] = { { "moor", N_ ("Moor") }, .column = TRACT },
  [WW_FEATURE_HILLS] = { { "hills", N_ ("Hills") }, .column = WW_COLUMN_RANGE },
};

const WwChoices ww_feature_choices = WW_CHOICES (ww_feature_classes);

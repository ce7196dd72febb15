/* The words that tell of a region's ground. */
#pragma once

#include "model/ww-entities.h"

/* The topics below WW_N_REGION_LANDFORMS are the landforms. */
typedef enum {
  WW_TOPIC_FOREST = WW_N_REGION_LANDFORMS,
  WW_TOPIC_GRASSLAND,
  WW_TOPIC_FARMLAND,
  WW_TOPIC_STEPPE,
  WW_TOPIC_SAVANNA,
  WW_TOPIC_DESERT,
  WW_TOPIC_WETLAND,
  WW_TOPIC_MOOR,
  WW_TOPIC_SCRUB,
  WW_TOPIC_TUNDRA,
  WW_TOPIC_ICE,
  /* These say which kind of forest or desert it is. */
  WW_TOPIC_COLD,
  WW_TOPIC_HOT,
  WW_TOPIC_CONIFERS,
  WW_TOPIC_BROADLEAVES,
  WW_TOPIC_JUNGLE,
  /* The words that follow one of these speak of somewhere else. */
  WW_TOPIC_ELSEWHERE,
  WW_N_TOPICS,
} WwTopic;

/* How strongly @word, which is in small letters and may be a plural, speaks of each topic; or NULL
 * if it speaks of none. Any thread may ask. */
const float *ww_look_up_region_word (const char *word);

/* The keys of the generator's settings, in the groups in which they are shown. */
#pragma once

#define WW_LAND_KEYS "cells width height sea_level"
#define WW_CLIMATE_KEYS                                                                            \
  "scale latitude_north latitude_south temperature_offset temperature_contrast "                   \
  "precipitation_scale precipitation_offset"
#define WW_PEOPLE_KEYS "human_impact nations"

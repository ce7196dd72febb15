/* Where in a world a region lies. */
#pragma once

#include "model/ww-map.h"

typedef enum {
  WW_SITE_COAST,
  WW_SITE_ISLAND,
  WW_SITE_RIVER,
  WW_SITE_HIGHLANDS,
  WW_SITE_INLAND,
  WW_SITE_LAKE,
  WW_N_SITES,
} WwSiteKind;

extern const WwChoices ww_site_choices;

/* A kind of world that is likely to have such a site. */
WwPreset ww_site_choose_preset (WwSiteKind kind, const char *seed);
/* The rectangle of @world that suits @kind best. It has the shape of a region of @km, and a size in
 * which there is enough to see, which need not be that size at the world's scale. */
WwRect ww_find_site (const WwMap *world, WwSiteKind kind, WwPoint km);

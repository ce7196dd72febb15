/* What the files that place labels share. */
#pragma once

#include "render/ww-label-space.h"

typedef struct {
  const WwScene *scene;
  const WwMap *map;
  WwLabelSpace *space;
  float zoom;
  float closeness;
  float growth;    /* of text, as the view closes in */
  gboolean pinned; /* this round is for the names that the user has moved; the next, for the rest */
} WwPlacing;

typedef enum {
  WW_FIT_NATIONS,
  WW_FIT_ETHNICS,
  WW_FIT_PROVINCES,
  WW_FIT_SEAS,
  WW_FIT_RANGES,
  WW_FIT_LAKES,
  WW_FIT_ISLANDS,
} WwFit;

/* Both need terrain. */
void ww_place_areas (const WwPlacing *job, WwFit fit);
void ww_place_rivers (const WwPlacing *job);

/* Whether @entity has a name to be placed in this round. */
gboolean ww_placing_wants (const WwPlacing *job, const WwEntity *entity);
/* Tries level text all around the label's anchor, @gap points from it. */
gboolean ww_placing_try_beside (const WwPlacing *job, WwLabel *label, float gap);
/* Tries it with its middle at @at, or as near as the frame and the other labels allow. */
gboolean ww_placing_try_pinned (const WwPlacing *job, WwLabel *label, WwPoint at);

static inline WwPoint
ww_placing_find_pin (const WwPlacing *job, const WwEntity *entity)
{
  return ww_scene_project (job->scene,
                           (WwPoint){ (float) entity->label_x, (float) entity->label_y });
}

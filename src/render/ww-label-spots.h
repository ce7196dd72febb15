/* What the files that place labels share: the state of the placement, and ways to find a spot. */
#pragma once

#include "render/ww-label-space.h"

/* Every kind of label is placed in each round, so the author's get their room first. */
typedef enum {
  WW_ROUND_PINNED, /* names that the user has moved */
  WW_ROUND_AUTHORED,
  WW_ROUND_GENERATED,
  WW_N_ROUNDS,
} WwRound;

typedef struct {
  const WwScene *scene;
  const WwMap *map;
  WwLabelSpace *space;
  float zoom;
  float room;   /* the area of the whole picture, in square points */
  float growth; /* of text, as the view closes in */
  int selected; /* a location that counts as authored, or WW_NONE */
  WwRound round;
} WwPlacing;

WwRound ww_placing_get_round (const WwPlacing *job, WwTableKind table, const WwEntity *entity);
/* Whether @entity has a name to be placed in this round. */
gboolean ww_placing_wants (const WwPlacing *job, WwTableKind table, const WwEntity *entity);
/* Tries level text all around the label's anchor, @gap points from it. */
gboolean ww_placing_try_beside (const WwPlacing *job, WwLabel *label, float gap);
/* Tries that ever further out, up to @furthest points, with a leader line from @gap to the text. */
gboolean ww_placing_try_led_out (const WwPlacing *job, WwLabel *label, float gap, float furthest);
/* Tries it with its middle at @at, or as near as the frame and the other labels allow. */
gboolean ww_placing_try_pinned (const WwPlacing *job, WwLabel *label, WwPoint at);
/* The halo of a plain name. */
WwInk ww_placing_get_halo (const WwPlacing *job);

static inline gboolean
ww_placing_shows (const WwPlacing *job, WwLayer layer)
{
  return ww_view_shows (job->map->view, layer);
}

static inline WwPoint
ww_placing_find_pin (const WwPlacing *job, const WwEntity *entity)
{
  return ww_scene_project (job->scene,
                           (WwPoint){ (float) entity->label_x, (float) entity->label_y });
}

/* What the files that place labels share: the state of the placement, and ways to find a spot. */
#pragma once

#include "render/labels/ww-label-looks.h"
#include "render/labels/ww-label-space.h"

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
  float room;          /* the area of the whole picture, in square points */
  float growth;        /* of text, as the view closes in */
  int selected;        /* a location that counts as authored, or WW_NONE */
  gboolean is_by_cell; /* Locations stand where the hex-crawl look has them. */
  WwRound round;
} WwPlacement;

WwRound ww_placement_get_round (const WwPlacement *ctx, WwTableKind table, const WwEntity *entity);
/* Whether @entity has a name that the user wants on the map. */
gboolean ww_placement_may_name (const WwPlacement *ctx, WwTableKind table, const WwEntity *entity);
/* Whether @entity has a name to be placed in this round. */
gboolean ww_placement_wants (const WwPlacement *ctx, WwTableKind table, const WwEntity *entity);
/* Tries straight text all around the label's anchor, @gap points from it. */
gboolean ww_placement_try_beside (const WwPlacement *ctx, WwLabel *label, float gap);
/* Tries that ever further out, up to @furthest points, with a leader line from @gap to the text. */
gboolean ww_placement_try_led_out (const WwPlacement *ctx, WwLabel *label, float gap,
                                   float furthest);
/* Tries it with its middle at @at, or as near as the frame and the other labels allow. Grid
 * numbers do not move it. */
gboolean ww_placement_try_pinned (const WwPlacement *ctx, WwLabel *label, WwPoint at);
/* The halo of a plain name. */
WwInk ww_placement_get_halo (const WwPlacement *ctx);

static inline gboolean
ww_placement_shows (const WwPlacement *ctx, WwLayer layer)
{
  return ww_view_shows (ctx->map->view, layer);
}

static inline WwPoint
ww_placement_find_pin (const WwPlacement *ctx, const WwEntity *entity)
{
  return ww_scene_project (ctx->scene,
                           (WwPoint){ (float) entity->label_x, (float) entity->label_y });
}

#include "render/labels/ww-label-spots.h"

#include "model/ww-authorship.h"

#define SHORTEST_LEADER 9.f /* points */
#define LEADER_GROWTH 1.35f
#define PIN_STEP 0.6f /* of the size */
#define PIN_RINGS 5

WwRound
ww_placement_get_round (const WwPlacement *ctx, WwTableKind table, const WwEntity *entity)
{
  if (entity->label_moved)
    return WW_ROUND_PINNED;
  if (ww_entity_is_authored (table, entity) ||
      (table == WW_TABLE_LOCATIONS && entity->id == ctx->selected))
    return WW_ROUND_AUTHORED;
  return WW_ROUND_GENERATED;
}

gboolean
ww_placement_may_name (const WwPlacement *ctx, WwTableKind table, const WwEntity *entity)
{
  return entity != NULL && entity->name != NULL && !entity->label_hidden &&
         (!ww_view_shows (ctx->map->view, WW_LAYER_OWN_NAMES) ||
          ww_entity_is_authored (table, entity));
}

gboolean
ww_placement_wants (const WwPlacement *ctx, WwTableKind table, const WwEntity *entity)
{
  return ww_placement_may_name (ctx, table, entity) &&
         ww_placement_get_round (ctx, table, entity) == ctx->round;
}

gboolean
ww_placement_try_beside (const WwPlacement *ctx, WwLabel *label, float gap)
{
  static const WwPoint spots[] = { { 1, -0.1f },       { -1, -0.1f },     { 0, -1 },
                                   { 0, 1 },           { 0.85f, -0.85f }, { 0.85f, 0.85f },
                                   { -0.85f, -0.85f }, { -0.85f, 0.85f } };
  WwLettering *lettering = &label->lettering;
  float angle = label->shaping.is_turned ? label->shaping.angle : 0;
  float along = fabsf (cosf (angle)), across = fabsf (sinf (angle));
  float half_width = ww_lettering_width (lettering) / 2,
        half_height = 0.45f * lettering->size + ww_lettering_depth (lettering) / 2;
  float reach_x = (gap + along * half_width + across * half_height) / ctx->zoom,
        reach_y = (gap + across * half_width + along * half_height) / ctx->zoom;

  for (gsize i = 0; i < G_N_ELEMENTS (spots); i++) {
    lettering->bend = (WwBend){ .centre = { label->anchor.x + spots[i].x * reach_x,
                                            label->anchor.y + spots[i].y * reach_y } };
    if (ww_label_space_try (ctx->space, label))
      return TRUE;
  }
  return FALSE;
}

gboolean
ww_placement_try_led_out (const WwPlacement *ctx, WwLabel *label, float gap, float furthest)
{
  float length = SHORTEST_LEADER;

  label->leader_gap = ww_max (gap, 1);
  while (length <= furthest) {
    if (ww_placement_try_beside (ctx, label, gap + length))
      return TRUE;
    length *= LEADER_GROWTH;
  }
  label->leader_gap = 0;
  return FALSE;
}

static gboolean
try_at (const WwPlacement *ctx, WwLabel *label, WwPoint at, WwPoint way, int ring)
{
  float distance = PIN_STEP * (float) ring * label->lettering.size / ctx->zoom;

  label->lettering.bend.centre = (WwPoint){ at.x + distance * way.x, at.y + distance * way.y };
  ww_label_space_bring_in (ctx->space, label);
  return ww_label_space_try_exactly (ctx->space, label);
}

gboolean
ww_placement_try_pinned (const WwPlacement *ctx, WwLabel *label, WwPoint at)
{
  static const WwPoint ways[] = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } };

  if (label->symbol == WW_NONE)
    label->anchor = at;
  if (!ww_label_space_holds (ctx->space, label->anchor))
    return FALSE;
  if (try_at (ctx, label, at, ways[0], 0))
    return TRUE;
  for (int ring = 1; ring <= PIN_RINGS; ring++)
    for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
      if (try_at (ctx, label, at, ways[i], ring))
        return TRUE;
  return FALSE;
}

/* Tile art is too busy to show through. */
WwInk
ww_placement_get_halo (const WwPlacement *ctx)
{
  WwInk halo = ctx->scene->style->text[WW_TEXT_PLAIN].halo;

  return (WwInk){ halo.color, ww_map_get_tiles (ctx->map) != NULL ? 1 : halo.opacity };
}

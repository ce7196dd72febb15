#include "render/labels/ww-label-spots.h"

#include "model/ww-authorship.h"

#define SHORTEST_LEADER 9.f /* points */
#define LEADER_GROWTH 1.35f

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
ww_placement_wants (const WwPlacement *ctx, WwTableKind table, const WwEntity *entity)
{
  return entity->name != NULL && !entity->label_hidden &&
         ww_placement_get_round (ctx, table, entity) == ctx->round;
}

gboolean
ww_placement_try_beside (const WwPlacement *ctx, WwLabel *label, float gap)
{
  static const WwPoint spots[] = { { 1, -0.1f },       { -1, -0.1f },     { 0, -1 },
                                   { 0, 1 },           { 0.85f, -0.85f }, { 0.85f, 0.85f },
                                   { -0.85f, -0.85f }, { -0.85f, 0.85f } };
  WwLettering *lettering = &label->lettering;
  float reach_x = (gap + ww_lettering_width (lettering) / 2) / ctx->zoom,
        reach_y = (gap + 0.45f * lettering->size) / ctx->zoom;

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

gboolean
ww_placement_try_pinned (const WwPlacement *ctx, WwLabel *label, WwPoint at)
{
  static const float shifts[] = { 0, -0.6f, 0.6f, -1.2f, 1.2f };
  WwLettering *lettering = &label->lettering;

  if (label->symbol == WW_NONE)
    label->anchor = at;
  if (!ww_label_space_holds (ctx->space, label->anchor))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++) {
    lettering->bend.centre = (WwPoint){ at.x, at.y + shifts[i] * lettering->size / ctx->zoom };
    ww_label_space_bring_in (ctx->space, lettering);
    if (ww_label_space_try (ctx->space, label))
      return TRUE;
  }
  return FALSE;
}

/* Tile art is too busy to show through. */
WwInk
ww_placement_get_halo (const WwPlacement *ctx)
{
  WwInk halo = ctx->scene->style->text[WW_TEXT_PLAIN].halo;

  return (WwInk){ halo.color, ww_map_get_tiles (ctx->map) != NULL ? 1 : halo.opacity };
}

/* To the game master, fog is a dark veil. To the players it is a mist in the colours of the style,
 * and in print it is blank paper for them to draw on. */
#include "render/layers/ww-fog-layer.h"

#include "render/layers/ww-fog-outline.h"

#define VEIL_OPACITY 0.5f
#define SEEN_VEIL_OPACITY 0.24f
#define HAZE_OPACITY 0.3f /* over what the players have only seen */
#define TILE_VEIL 0x141824
#define MIST 0xf4f8fc
#define SHADOW_WIDTH 12.f /* points, of which the fog covers half */
#define N_SHADOWS 3
#define WHITE 0xffffff
/* In black and white, a grey becomes level hatching and a tint slanted hatching. */
#define LEVEL_HATCHING 0xd0d0d0
#define SLANTED_HATCHING 0xe0d0d0

typedef struct {
  WwInk fill;
  WwPen edge;
  gboolean casts_shadow;
} Look;

WwColor
ww_fog_layer_get_color (const WwScene *scene)
{
  g_return_val_if_fail (scene != NULL, WHITE);

  const WwStyle *style = scene->style;
  gboolean has_own_paper = style->grain > 0;

  if (style->is_two_tone)
    return WHITE;
  if (scene->is_printed)
    return has_own_paper ? style->paper : WHITE;
  return has_own_paper ? ww_color_lerp (style->paper, style->grid_line, 0.2f)
                       : ww_color_lerp (MIST, style->backdrop, 0.3f);
}

static Look
choose_veil (const WwScene *scene, WwCellFog state)
{
  const WwStyle *style = scene->style;
  WwColor color = ww_color_lerp (style->backdrop, style->paper, 0.12f);

  if (scene->tile_scene != NULL)
    color = TILE_VEIL;
  else if (style->is_two_tone)
    color = state == WW_CELL_HIDDEN ? LEVEL_HATCHING : SLANTED_HATCHING;
  return (Look){ .fill = { color, state == WW_CELL_HIDDEN ? VEIL_OPACITY : SEEN_VEIL_OPACITY },
                 .edge = { .ink = { color, 0.7f }, .width = 1 } };
}

static Look
choose_look (const WwScene *scene, WwCellFog state)
{
  if (!scene->map->fog->opaque || scene->tile_scene != NULL)
    return choose_veil (scene, state);

  WwColor color = ww_fog_layer_get_color (scene), ink = scene->style->ink;

  if (state == WW_CELL_HIDDEN)
    return (Look){ .fill = { color, 1 },
                   .edge = { .ink = { ink, 0.55f }, .width = scene->is_printed ? 0 : 1.6f },
                   .casts_shadow = !scene->is_printed && !scene->style->is_two_tone };
  /* Ink has no haze, so a heavy line parts the explored land from the rest. */
  if (scene->style->is_two_tone)
    return (Look){ .edge = { .ink = { ink, 1 }, .width = 1.6f } };
  return (Look){ .fill = { color, HAZE_OPACITY } };
}

/* Where a brush has left it, the players' fog fades out. */
static void
draw_curves (const WwScene *scene, WwCellFog state, const WwPath *curves, Look look,
             WwPainter *painter)
{
  const WwFog *fog = scene->map->fog;
  float side = (float) scene->map->info->width / (float) fog->columns *
               ww_viewport_zoom (&painter->viewport);

  if (!fog->opaque || state != WW_CELL_HIDDEN) {
    ww_painter_stroke (painter, curves, look.edge.ink, look.edge.width);
    return;
  }
  for (int rim = 1; rim <= WW_FOG_REACH; rim++)
    ww_painter_stroke (painter, curves, (WwInk){ look.fill.color, 0.7f / (float) rim },
                       1.1f * (float) rim * side);
}

static void
draw_outline (const WwScene *scene, WwCellFog state, WwPainter *painter)
{
  g_auto (WwFogOutline) outline = { 0 };
  WwVisibleArea visible = ww_viewport_get_visible_area (&painter->viewport, SHADOW_WIDTH / 2);
  Look look = choose_look (scene, state);

  ww_fog_outline_init (&outline, scene, state, &visible);

  gboolean is_mixed = outline.mixed->ends->len > 0;

  for (int i = 1; look.casts_shadow && i <= N_SHADOWS; i++)
    ww_painter_stroke (painter, outline.sides, (WwInk){ scene->style->ink, 0.08f },
                       SHADOW_WIDTH * (float) i / N_SHADOWS);
  if (is_mixed)
    painter->klass->begin_clip (painter, outline.excluded, TRUE);
  painter->klass->fill (painter, outline.area, look.fill);
  if (is_mixed) {
    painter->klass->end_clip (painter);
    painter->klass->begin_clip (painter, outline.mixed, FALSE);
  }
  draw_curves (scene, state, outline.curves, look, painter);
  if (is_mixed)
    painter->klass->end_clip (painter);
  ww_painter_stroke (painter, outline.sides, look.edge.ink, look.edge.width);
}

/* Tiles are hidden whole, and the players' copy has none under its fog. */
static void
draw_tiles (const WwScene *scene, WwCellFog state, WwPainter *painter)
{
  const WwFog *fog = scene->map->fog;

  if (fog->opaque && state == WW_CELL_HIDDEN)
    return;

  g_autoptr (WwPath) area = ww_path_new ();
  WwRect visible = ww_viewport_get_visible_area (&painter->viewport, 2).rect;
  WwTileRect rect = ww_tile_rect_intersect (
      ww_tile_rect_between (ww_point_to_tile ((WwPoint){ visible.x0, visible.y0 }),
                            ww_point_to_tile ((WwPoint){ visible.x1, visible.y1 })),
      (WwTileRect){ 0, 0, fog->columns - 1, fog->rows - 1 });

  for (int y = rect.y0; y <= rect.y1; y++) {
    for (int x = rect.x0, run = x; x <= rect.x1 + 1; x++) {
      if (x <= rect.x1 && ww_fog_get_square (fog, x, y) == state)
        continue;
      if (run < x)
        ww_path_add_rect (area, ww_tile_rect_to_map ((WwTileRect){ run, y, x - 1, y }));
      run = x + 1;
    }
  }
  painter->klass->fill (painter, area, choose_look (scene, state).fill);
}

static void
draw_state (const WwScene *scene, WwCellFog state, WwPainter *painter)
{
  if (scene->tile_scene != NULL)
    draw_tiles (scene, state, painter);
  else
    draw_outline (scene, state, painter);
}

void
ww_fog_layer_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  if (scene->map->fog->hidden == NULL)
    return;
  if (scene->map->fog->seen != NULL)
    draw_state (scene, WW_CELL_SEEN, painter);
  draw_state (scene, WW_CELL_HIDDEN, painter);
}

/* The fog's outline is found by marching squares, between the centres of the fog's squares. */
#include "render/layers/ww-fog-layer.h"

#define FOG_OPACITY 0.5f
#define TILE_FOG_OPACITY 0x141824
#define N_RIMS 4

typedef struct {
  const WwFog *fog;
  WwPoint side;
  WwPath *area, *edge;
} Marching;

static WwPoint
place (const Marching *ctx, float column, float row)
{
  return (WwPoint){ (column + 0.5f) * ctx->side.x, (row + 0.5f) * ctx->side.y };
}

/* @hidden has a bit for each corner, clockwise from the top left. */
static void
add_part (const Marching *ctx, int column, int row, int hidden)
{
  static const WwPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
  WwPoint crossings[4];
  int count = 0;

  for (int i = 0; i < 4; i++) {
    WwPoint middle = ww_point_lerp (corners[i], corners[i + 1], 0.5f);

    if (hidden >> i & 1)
      ww_path_add (ctx->area,
                   place (ctx, (float) column + corners[i].x, (float) row + corners[i].y));
    if ((hidden >> i & 1) != (hidden >> (i + 1) % 4 & 1)) {
      crossings[count] = place (ctx, (float) column + middle.x, (float) row + middle.y);
      ww_path_add (ctx->area, crossings[count++]);
    }
  }
  ww_path_end (ctx->area);
  for (int i = !(hidden & 1); i < count; i += 2)
    ww_path_add_figure (ctx->edge, (WwPoint[]){ crossings[i], crossings[(i + 1) % count] }, 2,
                        FALSE);
}

static void
march_row (const Marching *ctx, int row, int left, int right)
{
  for (int column = left, run = left; column <= right + 1; column++) {
    int hidden = column > right ? 0
                                : ww_fog_get (ctx->fog, column, row) |
                                      ww_fog_get (ctx->fog, column + 1, row) << 1 |
                                      ww_fog_get (ctx->fog, column + 1, row + 1) << 2 |
                                      ww_fog_get (ctx->fog, column, row + 1) << 3;

    if (hidden == 0xf)
      continue;
    if (run < column)
      ww_path_add_rect (ctx->area,
                        ww_rect_include (ww_rect_around (place (ctx, (float) run, (float) row), 0),
                                         place (ctx, (float) column, (float) row + 1)));
    if (hidden != 0)
      add_part (ctx, column, row, hidden);
    run = column + 1;
  }
}

/* Tiles are hidden whole, and the players' copy has none under its fog. */
static void
draw_squares (const WwFog *fog, WwRect visible, WwInk ink, WwPainter *painter)
{
  g_autoptr (WwPath) area = ww_path_new ();
  WwTileRect rect = ww_tile_rect_intersect (
      ww_tile_rect_between (ww_point_to_tile ((WwPoint){ visible.x0, visible.y0 }),
                            ww_point_to_tile ((WwPoint){ visible.x1, visible.y1 })),
      (WwTileRect){ 0, 0, fog->columns - 1, fog->rows - 1 });

  for (int y = rect.y0; y <= rect.y1 && !fog->opaque; y++) {
    for (int x = rect.x0, run = x; x <= rect.x1 + 1; x++) {
      if (x <= rect.x1 && ww_fog_get (fog, x, y))
        continue;
      if (run < x)
        ww_path_add_rect (area, ww_tile_rect_to_map ((WwTileRect){ run, y, x - 1, y }));
      run = x + 1;
    }
  }
  painter->klass->fill (painter, area, ink);
}

void
ww_fog_layer_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  const WwFog *fog = scene->map->fog;

  if (fog->hidden == NULL)
    return;

  g_autoptr (WwPath) area = ww_path_new (), edge = ww_path_new ();
  WwRect bounds = ww_map_get_bounds (scene->map),
         visible = ww_viewport_get_visible_area (&painter->viewport, 2).rect;
  Marching ctx = { .fog = fog,
                   .side = { bounds.x1 / (float) fog->columns, bounds.y1 / (float) fog->rows },
                   .area = area,
                   .edge = edge };
  WwColor color = ww_style_get_fog (scene->style);

  if (scene->tile_scene != NULL) {
    draw_squares (fog, visible, (WwInk){ TILE_FOG_OPACITY, FOG_OPACITY }, painter);
    return;
  }
  for (int row = MAX (ww_floor (visible.y0 / ctx.side.y) - N_RIMS, -1);
       row < MIN (ww_floor (visible.y1 / ctx.side.y) + N_RIMS, fog->rows); row++)
    march_row (&ctx, row, MAX (ww_floor (visible.x0 / ctx.side.x) - N_RIMS, -1),
               MIN (ww_floor (visible.x1 / ctx.side.x) + N_RIMS, fog->columns - 1));
  painter->klass->fill (painter, area, (WwInk){ color, fog->opaque ? 1 : FOG_OPACITY });
  if (!fog->opaque)
    painter->klass->stroke (painter, edge, (WwInk){ color, 0.7f }, 1);
  for (int rim = 1; fog->opaque && rim <= N_RIMS; rim++)
    painter->klass->stroke (painter, edge, (WwInk){ color, 0.7f / (float) rim },
                            1.1f * (float) rim * ctx.side.x *
                                ww_viewport_zoom (&painter->viewport));
}

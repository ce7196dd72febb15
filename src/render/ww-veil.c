/* The fog's outline is found by marching squares, between the middles of its own. */
#include "render/ww-veil.h"

#define VEIL_OPACITY 0.5f
#define TILE_VEIL 0x141824
#define N_RIMS 4

typedef struct {
  const WwFog *fog;
  WwPoint side;
  WwPath *area, *edge;
} Marching;

static WwPoint
place (const Marching *job, float column, float row)
{
  return (WwPoint){ (column + 0.5f) * job->side.x, (row + 0.5f) * job->side.y };
}

/* @hidden has a bit for each corner, clockwise from the top left. */
static void
add_part (const Marching *job, int column, int row, int hidden)
{
  static const WwPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
  WwPoint crossings[4];
  int count = 0;

  for (int i = 0; i < 4; i++) {
    WwPoint middle = ww_point_lerp (corners[i], corners[i + 1], 0.5f);

    if (hidden >> i & 1)
      ww_path_add (job->area,
                   place (job, (float) column + corners[i].x, (float) row + corners[i].y));
    if ((hidden >> i & 1) != (hidden >> (i + 1) % 4 & 1)) {
      crossings[count] = place (job, (float) column + middle.x, (float) row + middle.y);
      ww_path_add (job->area, crossings[count++]);
    }
  }
  ww_path_end (job->area);
  for (int i = !(hidden & 1); i < count; i += 2)
    ww_path_add_figure (job->edge, (WwPoint[]){ crossings[i], crossings[(i + 1) % count] }, 2,
                        FALSE);
}

static void
march_row (const Marching *job, int row, int left, int right)
{
  for (int column = left, run = left; column <= right + 1; column++) {
    int hidden = column > right ? 0
                                : ww_fog_get (job->fog, column, row) |
                                      ww_fog_get (job->fog, column + 1, row) << 1 |
                                      ww_fog_get (job->fog, column + 1, row + 1) << 2 |
                                      ww_fog_get (job->fog, column, row + 1) << 3;

    if (hidden == 0xf)
      continue;
    if (run < column)
      ww_path_add_rect (job->area,
                        ww_rect_include (ww_rect_around (place (job, (float) run, (float) row), 0),
                                         place (job, (float) column, (float) row + 1)));
    if (hidden != 0)
      add_part (job, column, row, hidden);
    run = column + 1;
  }
}

/* Tiles are hidden whole, and the players' copy has none under its fog. */
static void
draw_squares (const WwFog *fog, WwRect sight, WwInk ink, WwPainter *painter)
{
  g_autoptr (WwPath) area = ww_path_new ();
  WwTileRect rect = ww_tile_rect_intersect (
      ww_tile_rect_between (ww_point_to_tile ((WwPoint){ sight.x0, sight.y0 }),
                            ww_point_to_tile ((WwPoint){ sight.x1, sight.y1 })),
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
  painter->does->fill (painter, area, ink);
}

void
ww_veil_draw (const WwScene *scene, WwPainter *painter)
{
  const WwFog *fog = scene->map->fog;

  if (fog->hidden == NULL)
    return;

  g_autoptr (WwPath) area = ww_path_new (), edge = ww_path_new ();
  WwRect bounds = ww_map_get_bounds (scene->map),
         sight = ww_viewport_sight (&painter->viewport, 2).rect;
  Marching job = {
    fog, { bounds.x1 / (float) fog->columns, bounds.y1 / (float) fog->rows }, area, edge
  };
  WwColor color = ww_style_get_fog (scene->style);

  if (scene->board != NULL) {
    draw_squares (fog, sight, (WwInk){ TILE_VEIL, VEIL_OPACITY }, painter);
    return;
  }
  for (int row = MAX (ww_floor (sight.y0 / job.side.y) - N_RIMS, -1);
       row < MIN (ww_floor (sight.y1 / job.side.y) + N_RIMS, fog->rows); row++)
    march_row (&job, row, MAX (ww_floor (sight.x0 / job.side.x) - N_RIMS, -1),
               MIN (ww_floor (sight.x1 / job.side.x) + N_RIMS, fog->columns - 1));
  painter->does->fill (painter, area, (WwInk){ color, fog->opaque ? 1 : VEIL_OPACITY });
  if (!fog->opaque)
    painter->does->stroke (painter, edge, (WwInk){ color, 0.7f }, 1);
  for (int rim = 1; fog->opaque && rim <= N_RIMS; rim++)
    painter->does->stroke (painter, edge, (WwInk){ color, 0.7f / (float) rim },
                           1.1f * (float) rim * job.side.x * ww_viewport_zoom (&painter->viewport));
}

#include "render/layers/ww-grid-lines.h"

#include "model/ww-plan.h"
#include "render/layers/ww-grid-numbers.h"
#include "render/layers/ww-grid-pattern.h"

#define LEAST_CELL 3.f  /* pixels across, for lines to be drawn */
#define FULL_CELL 9.f   /* likewise, for them to have their full opacity */
#define MARK_SIZE 0.14f /* of a cell, from the middle of a note's mark to its edge */
#define LEAST_MARK 2.5f /* points */
#define LARGEST_MARK 6.f
#define MARK_COLOR 0xffd23f

typedef struct {
  WwRect in_view;
  WwPath *lines;
} Gathering;

/* Neighbours run along their common side in opposite ways; one of those ways is drawn. */
static void
gather_sides (const WwGridCell *cell, gpointer data)
{
  const Gathering *ctx = data;

  for (int i = 0; i < cell->n_corners; i++) {
    WwPoint side[] = { cell->corners[i], cell->corners[(i + 1) % cell->n_corners] };

    if ((side[1].y - side[0].y) + 0.1f * (side[1].x - side[0].x) > 0 &&
        ww_rect_overlaps (ww_rect_include (ww_rect_around (side[0], 0), side[1]), ctx->in_view))
      ww_path_add_figure (ctx->lines, side, 2, FALSE);
  }
}

/* The pattern is quicker than lines, but heeds no clip. */
static void
draw_lines (const WwScene *scene, WwPen pen, gboolean is_clipped, WwPainter *painter)
{
  const WwGridPlan *plan = ww_grid_get_plan (scene->grid);
  float across = ww_grid_get_cell_side (scene) * (float) painter->viewport.scale;

  if (across < LEAST_CELL || pen.ink.opacity == 0)
    return;
  pen.ink.opacity *= ww_min (across / FULL_CELL, 1);
  if (!is_clipped && ww_grid_pattern_draw (plan, &pen, painter))
    return;

  g_autoptr (WwPath) lines = ww_path_new ();
  Gathering ctx = { .in_view =
                        ww_viewport_get_visible_area (&painter->viewport, pen.width + 1).rect,
                    .lines = lines };

  ww_grid_visit (scene->grid, ctx.in_view, gather_sides, &ctx);
  painter->klass->stroke (painter, lines, pen.ink, pen.width);
}

/* A cell with a note has a small yellow slip at its upper right. */
static void
draw_note_marks (const WwScene *scene, WwPainter *painter)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float side = ww_grid_get_cell_side (scene), zoom = ww_viewport_zoom (&painter->viewport);
  float half = ww_clamp (MARK_SIZE * side * zoom, LEAST_MARK, LARGEST_MARK) / zoom;
  WwRect visible = ww_rect_grow (
      ww_viewport_get_visible_area (&painter->viewport, 2 * LARGEST_MARK).rect, 3 * side);
  /* In the hex-crawl look the number has the top. */
  WwPoint offset =
      scene->hex_crawl != NULL ? (WwPoint){ 0.36f, -0.22f } : (WwPoint){ 0.18f, -0.3f };
  WwGridCell cell;

  for (int row = 0; row < ww_table_count (scene->map->notes); row++) {
    const WwNote *note = ww_table_at (scene->map->notes, row);
    WwPoint at = { (float) note->x, (float) note->y };

    if (!ww_rect_contains (visible, at) || !ww_grid_find (scene->grid, at, &cell))
      continue;
    at = ww_grid_get_inner_point (scene->grid, &cell);

    WwRect slip =
        ww_rect_around ((WwPoint){ at.x + offset.x * side, at.y + offset.y * side }, half);
    WwPoint corners[] = { { slip.x0, slip.y0 },
                          { slip.x1, slip.y0 },
                          { slip.x1, slip.y1 - 0.8f * half },
                          { slip.x1 - 0.8f * half, slip.y1 },
                          { slip.x0, slip.y1 } };

    ww_path_add_figure (path, corners, G_N_ELEMENTS (corners), TRUE);
  }
  if (path->points->len == 0)
    return;
  painter->klass->fill (painter, path, (WwInk){ MARK_COLOR, 1 });
  painter->klass->stroke (painter, path, (WwInk){ scene->style->ink, 0.9f }, 0.8f);
}

gboolean
ww_grid_is_on_floors (const WwScene *scene)
{
  return scene->grid != NULL && ww_map_has_rooms (scene->map) &&
         scene->map->plan->kind != WW_PLAN_RUIN && scene->picture == NULL &&
         ww_view_shows (scene->map->view, WW_LAYER_SHAPES);
}

void
ww_grid_draw_lines (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && scene->grid != NULL && painter != NULL);

  WwPen pen = ww_grid_get_look (scene).line;

  /* Black and white has no faint lines, and a dungeon needs its squares. */
  if (scene->style->is_two_tone && ww_map_has_rooms (scene->map) && pen.ink.opacity > 0)
    pen = (WwPen){ { pen.ink.color, 1 }, .width = pen.width / 2 };
  draw_lines (scene, pen, ww_grid_is_on_floors (scene), painter);
}

void
ww_grid_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  if (scene->grid == NULL)
    return;

  WwGridLook look = ww_grid_get_look (scene);

  if (!ww_grid_is_on_floors (scene))
    ww_grid_draw_lines (scene, painter);
  ww_grid_draw_numbers (scene, &look, painter);
  draw_note_marks (scene, painter);
}

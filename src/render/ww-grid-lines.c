#include "render/ww-lines.h"

#define LEAST_CELL 3.f    /* pixels across, for lines to be drawn */
#define LEAST_NUMBER 4.5f /* pixels high, for numbers to be */
#define DIGIT_WIDTH 0.64f /* of the size, at most */
#define NUMBER_FIT 0.92f  /* of the cell's size, that a number may span */

typedef struct {
  const WwScene *scene;
  WwRect in_sight;
  WwRect number_bounds; /* where a number's centre may be, for all of it to be on the map */
  WwPath *lines;
  GArray *numbers;
} Gathering;

static void
gather (const WwGridCell *cell, gpointer data)
{
  const Gathering *job = data;

  /* Neighbours run along their common side in opposite ways; one of those ways is drawn. */
  for (int i = 0; i < cell->n_corners; i++) {
    WwPoint side[] = { cell->corners[i], cell->corners[(i + 1) % cell->n_corners] };

    if ((side[1].y - side[0].y) + 0.1f * (side[1].x - side[0].x) > 0 &&
        ww_rect_overlaps (ww_rect_include (ww_rect_around (side[0], 0), side[1]), job->in_sight))
      ww_path_add_figure (job->lines, side, 2, FALSE);
  }
  if (job->numbers != NULL && cell->number != 0) {
    WwRect bounds = job->number_bounds;
    WwNumber number = { .centre = { ww_clamp (cell->centre.x, bounds.x0, bounds.x1),
                                    ww_clamp (cell->centre.y, bounds.y0, bounds.y1) } };

    ww_grid_format_label (job->scene->grid, cell->number, number.text);
    g_array_append_val (job->numbers, number);
  }
}

void
ww_grid_draw (const WwScene *scene, WwPainter *painter)
{
  const WwGridSettings *settings = scene->map->grid;
  WwSight sight = ww_viewport_sight (&painter->viewport, 2);
  char widest[WW_GRID_LABEL_SIZE];

  if (scene->grid == NULL || settings->size < LEAST_CELL * sight.pixel)
    return;
  ww_grid_format_label (scene->grid, ww_grid_count (scene->grid), widest);

  float width = DIGIT_WIDTH * (float) strlen (widest);
  float size = ww_min ((float) settings->number_size, NUMBER_FIT * (float) settings->size / width);
  gboolean numbered = settings->numbers != WW_NUMBERS_NONE && size >= LEAST_NUMBER * sight.pixel;
  g_autoptr (WwPath) lines = ww_path_new ();
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (WwNumber));
  WwRect map = ww_map_get_bounds (scene->map);
  Gathering job = { scene,
                    sight.rect,
                    { width * size / 2, size / 2, map.x1 - width * size / 2, map.y1 - size / 2 },
                    lines,
                    numbered ? numbers : NULL };

  ww_grid_visit (scene->grid, ww_rect_grow (sight.rect, numbered ? width * size : 0), gather, &job);
  painter->does->stroke (painter, lines, scene->style->grid.ink, scene->style->grid.width);
  if (numbered)
    painter->does->number (painter, (WwNumber *) numbers->data, (int) numbers->len,
                           size * ww_viewport_zoom (&painter->viewport),
                           (WwInk){ settings->number_color, 1 }, scene->style->number_halo);
}

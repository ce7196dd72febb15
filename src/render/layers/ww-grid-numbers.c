#include "render/layers/ww-grid-numbers.h"

#define LEAST_NUMBER 5.f /* pixels high, for numbers to be drawn */
#define LEAST_READ 2.5f  /* points high, for names to keep clear of them */
/* In the window, numbers wait for cells of this many points across, or they would bury the map. */
#define LEAST_NUMBERED_CELL 32.f

typedef struct {
  WwGridNumbers placing;
  GArray *numbers[WW_MAX_FACES]; /* NULL where they are too small */
} Gathering;

/* Half of the room that a number of @length characters takes each way, with its halo. */
static WwPoint
measure_half_number (float size, int length)
{
  float half_height = 0.55f * size;

  return (WwPoint){ WW_GRID_DIGIT_WIDTH * half_height * (float) length, half_height };
}

static WwRect
get_digits_box (WwPoint centre, float size, int length)
{
  float half_width = measure_half_number (size, length).x;

  return (WwRect){ centre.x - half_width, centre.y - WW_DIGIT_HEIGHT / 2 * size,
                   centre.x + half_width, centre.y + WW_DIGIT_HEIGHT / 2 * size };
}

/* Sets the text and the middle of the number of @cell, and returns the box of its digits. */
static WwRect
place_number (const WwGridNumbers *numbers, const WwGridCell *cell, WwNumber *number)
{
  const WwScene *scene = numbers->scene;
  float size = numbers->sizes[cell->face], y = cell->centre.y - numbers->lifts[cell->face];
  WwRect map = ww_map_get_bounds (scene->map);

  ww_grid_format_label (scene->grid, cell, number->text);

  int length = (int) strlen (number->text);
  WwPoint half = measure_half_number (size, length);

  number->centre = (WwPoint){ ww_clamp (cell->centre.x, half.x, map.x1 - half.x),
                              ww_clamp (y, half.y, map.y1 - half.y) };
  return get_digits_box (number->centre, size, length);
}

static void
gather_number (const WwGridCell *cell, gpointer data)
{
  const Gathering *ctx = data;
  WwNumber number;

  if (cell->number == 0 || ctx->numbers[cell->face] == NULL)
    return;
  place_number (&ctx->placing, cell, &number);
  g_array_append_val (ctx->numbers[cell->face], number);
}

/* In map units; 0 if the smallest text that is allowed does not fit the face. */
static float
size_number (const WwScene *scene, const WwGridLook *look, int face, float zoom)
{
  float size = look->fixed_size ? look->number_size / zoom : look->number_size,
        smallest = scene->smallest_text / zoom;

  if (size == 0 || smallest > look->largest_number[face])
    return 0;
  return ww_clamp (size, smallest, look->largest_number[face]);
}

static gboolean
has_room_for_numbers (const WwScene *scene, float zoom)
{
  return !scene->is_on_screen || ww_grid_get_cell_side (scene) * zoom >= LEAST_NUMBERED_CELL;
}

static void
take_sample (const WwGridCell *cell, gpointer data)
{
  WwGridNumbers *numbers = data;
  WwPoint centre = { cell->centre.x, cell->centre.y - numbers->lifts[cell->face] };

  numbers->samples[cell->face] = get_digits_box (centre, numbers->sizes[cell->face],
                                                 ww_grid_get_label_length (numbers->scene->grid));
}

static void
find_pattern (WwGridNumbers *numbers)
{
  const WwMap *map = numbers->scene->map;
  const WwTiling *tiling = ww_tiling_get (map->grid->type);
  WwPoint period = { (float) (tiling->period_x * map->grid->size),
                     (float) (tiling->period_y * map->grid->size) };
  float span = ww_max (period.x, period.y);

  numbers->period = period;
  numbers->regular = ww_rect_grow (ww_map_get_bounds (map), -(span + numbers->reach));
  ww_grid_visit (numbers->scene->grid,
                 ww_rect_around (ww_rect_centre (ww_map_get_bounds (map)), span), take_sample,
                 numbers);
}

WwGridNumbers
ww_grid_find_numbers (const WwScene *scene, float zoom)
{
  WwGridNumbers numbers = { .scene = scene };

  if (scene->grid == NULL || !ww_view_shows (scene->map->view, WW_LAYER_GRID) ||
      !has_room_for_numbers (scene, zoom))
    return numbers;

  WwGridLook look = ww_grid_get_look (scene);

  for (int face = 0; face < WW_MAX_FACES; face++) {
    float size = size_number (scene, &look, face, zoom);

    numbers.sizes[face] = size * zoom >= LEAST_READ ? size : 0;
    numbers.lifts[face] = look.number_lift[face];
    numbers.reach = ww_max (numbers.reach, WW_GRID_DIGIT_WIDTH * numbers.sizes[face] *
                                               (float) ww_grid_get_label_length (scene->grid));
  }
  find_pattern (&numbers);
  return numbers;
}

typedef struct {
  const WwGridNumbers *numbers;
  WwRect box;
  float area;
} Overlap;

static void
add_overlap (const WwGridCell *cell, gpointer data)
{
  Overlap *ctx = data;
  WwNumber number;

  if (cell->number == 0 || ctx->numbers->sizes[cell->face] == 0)
    return;

  WwRect both = ww_rect_intersect (ctx->box, place_number (ctx->numbers, cell, &number));

  ctx->area += ww_max (both.x1 - both.x0, 0) * ww_max (both.y1 - both.y0, 0);
}

/* How much of the stretch from @from to @to is covered by bands of @width, one of which starts at
 * each multiple of @period. */
static float
measure_bands (float from, float to, float width, float period)
{
  float first = floorf (from / period), last = floorf (to / period);

  return (last - first) * width + ww_min (to - last * period, width) -
         ww_min (from - first * period, width);
}

static float
measure_pattern (const WwGridNumbers *numbers, WwRect box)
{
  float area = 0;

  for (int face = 0; face < WW_MAX_FACES; face++) {
    WwRect at = numbers->samples[face];

    if (at.x1 > at.x0)
      area += measure_bands (box.x0 - at.x0, box.x1 - at.x0, at.x1 - at.x0, numbers->period.x) *
              measure_bands (box.y0 - at.y0, box.y1 - at.y0, at.y1 - at.y0, numbers->period.y);
  }
  return area;
}

/* On a fine grid no spot is clear, so each name asks this for all of its spots. Visiting the
 * cells under each would take longer than drawing the map. */
float
ww_grid_numbers_measure_overlap (const WwGridNumbers *numbers, WwRect box)
{
  Overlap ctx = { .numbers = numbers, .box = box };

  if (numbers->reach == 0 || box.x1 <= box.x0 || box.y1 <= box.y0)
    return 0;
  if (ww_rect_contains (numbers->regular, (WwPoint){ box.x0, box.y0 }) &&
      ww_rect_contains (numbers->regular, (WwPoint){ box.x1, box.y1 }))
    return measure_pattern (numbers, box);
  ww_grid_visit (numbers->scene->grid, ww_rect_grow (box, numbers->reach), add_overlap, &ctx);
  return ctx.area;
}

float
ww_grid_find_shortfall (const WwScene *scene, const WwViewport *viewport)
{
  g_return_val_if_fail (scene != NULL, 0);

  WwGridLook look = ww_grid_get_look (scene);
  float zoom = ww_viewport_zoom (viewport), largest = 0, fitting = 0;

  for (int face = 0; face < WW_MAX_FACES; face++) {
    largest = ww_max (largest, size_number (scene, &look, face, zoom));
    fitting = ww_max (fitting, look.largest_number[face]);
  }
  if (largest == 0 && look.number_size > 0)
    return scene->smallest_text / zoom / fitting;
  return largest > 0 ? LEAST_NUMBER * ww_viewport_get_visible_area (viewport, 0).pixel / largest
                     : 0;
}

void
ww_grid_draw_numbers (const WwScene *scene, const WwGridLook *look, WwPainter *painter)
{
  WwVisibleArea visible = ww_viewport_get_visible_area (&painter->viewport, 2);
  float zoom = ww_viewport_zoom (&painter->viewport), largest = 0;
  Gathering ctx = { .placing = { .scene = scene } };

  if (!has_room_for_numbers (scene, zoom))
    return;
  for (int face = 0; face < WW_MAX_FACES; face++) {
    ctx.placing.lifts[face] = look->number_lift[face];
    ctx.placing.sizes[face] = size_number (scene, look, face, zoom);
    if (ctx.placing.sizes[face] >= LEAST_NUMBER * visible.pixel) {
      ctx.numbers[face] = g_array_new (FALSE, FALSE, sizeof (WwNumber));
      largest = ww_max (largest, ctx.placing.sizes[face]);
    }
  }
  if (largest > 0)
    ww_grid_visit (scene->grid,
                   ww_rect_grow (visible.rect, WW_GRID_DIGIT_WIDTH * largest *
                                                   (float) ww_grid_get_label_length (scene->grid)),
                   gather_number, &ctx);
  for (int face = 0; face < WW_MAX_FACES; face++) {
    g_autoptr (GArray) numbers = ctx.numbers[face];

    if (numbers != NULL && numbers->len > 0)
      painter->klass->draw_numbers (painter, (WwNumber *) numbers->data, (int) numbers->len,
                                    ctx.placing.sizes[face] * zoom, look->number, look->halo);
  }
}

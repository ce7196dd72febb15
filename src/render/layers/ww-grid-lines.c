#include "render/layers/ww-grid-lines.h"

#include "geometry/ww-polygon.h"
#include "render/layers/ww-grid-pattern.h"

#define LEAST_CELL 3.f   /* pixels across, for lines to be drawn */
#define FULL_CELL 9.f    /* likewise, for them to have their full opacity */
#define LEAST_NUMBER 5.f /* pixels high, for numbers to be drawn */
#define LEAST_READ 2.5f  /* points high, for names to keep clear of them */
#define DIGIT_WIDTH 0.6f /* of the size */
#define NUMBER_FIT 0.82f /* of the widest circle around a face's centre, that a number may span */
/* In the hex-crawl look, a number stands at the top. These are shares of the cell's width. */
#define TOP_NUMBER_SIZE 0.145f
#define TOP_NUMBER_WIDTH 0.5f
#define FLAT_TOP_LIFT 0.385f
#define POINTED_TOP_LIFT 0.32f
#define HALO_OPACITY 0.8f
/* In the window, numbers wait for cells of this many points across, or they would bury the map. */
#define LEAST_NUMBERED_CELL 32.f
#define MARK_SIZE 0.14f /* of a cell, from the middle of a note's mark to its edge */
#define LEAST_MARK 2.5f /* points */
#define LARGEST_MARK 6.f
#define MARK_COLOR 0xffd23f

typedef struct {
  WwRect in_view;
  WwPath *lines;
  WwGridNumbers placing;
  GArray *numbers[WW_MAX_FACES]; /* NULL where they are too small */
} Gathering;

/* In units of the grid's size. */
static float
find_inradius (const WwFace *face)
{
  WwPoint corners[WW_MAX_FACE_CORNERS] = { 0 };
  float least = G_MAXFLOAT;

  for (int i = 0; i < face->n_corners; i++)
    corners[i] = (WwPoint){ (float) face->corners[i][0], (float) face->corners[i][1] };

  WwPoint centre = ww_polygon_centroid (corners, face->n_corners);

  for (int i = 0; i < face->n_corners; i++)
    least = ww_min (least,
                    ww_segment_distance (corners[i], corners[(i + 1) % face->n_corners], centre));
  return least;
}

static gboolean
is_light (WwColor color)
{
  WwQuad quad = ww_quad_from_color (color);

  return 0.3f * quad[0] + 0.59f * quad[1] + 0.11f * quad[2] > 150;
}

WwGridLook
ww_grid_get_look (const WwScene *scene)
{
  const WwGridSettings *settings = scene->map->grid;
  const WwTiling *tiling = ww_tiling_get (settings->type);
  const WwStyle *style = scene->style;
  WwColor number =
      settings->number_color != WW_COLOR_AUTO ? settings->number_color : style->grid_number;
  WwGridLook look = {
    .line = { { settings->line_color != WW_COLOR_AUTO ? settings->line_color : style->grid_line,
                (float) settings->line_opacity },
              .width = (float) settings->line_width },
    .number = { number, 1 },
    .halo = { is_light (number) ? style->ink : style->plate.color,
              settings->halo ? HALO_OPACITY : 0 },
    .number_size = settings->numbers != WW_NUMBERS_NONE ? (float) settings->number_size : 0,
    .fixed_size = !settings->numbers_scale,
  };

  float digits = DIGIT_WIDTH * (float) MAX (ww_grid_get_label_length (scene->grid), 2);
  gboolean has_flat_top =
      settings->type == WW_TILING_HEX_FLAT || settings->type == WW_TILING_SQUARE;

  for (int face = 0; face < tiling->n_faces; face++) {
    float width = 2 * find_inradius (&tiling->faces[face]) * (float) settings->size;

    look.largest_number[face] = NUMBER_FIT * width / digits;
    /* At the scale of play, the middle of a cell belongs to its place. */
    if (scene->hex_crawl != NULL || scene->map->detail->is_local) {
      look.largest_number[face] = width * ww_min (TOP_NUMBER_SIZE, TOP_NUMBER_WIDTH / digits);
      look.number_lift[face] = (has_flat_top ? FLAT_TOP_LIFT : POINTED_TOP_LIFT) * width;
    }
  }
  return look;
}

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

/* The side of a square with the area of an average cell, in map units. */
static float
get_cell_side (const WwScene *scene)
{
  const WwGridPlan *plan = ww_grid_get_plan (scene->grid);
  const WwTiling *tiling = ww_tiling_get (plan->kind);

  return (float) (plan->size * sqrt (tiling->period_x * tiling->period_y / tiling->n_faces));
}

static void
draw_lines (const WwScene *scene, WwPen pen, WwPainter *painter)
{
  const WwGridPlan *plan = ww_grid_get_plan (scene->grid);
  float across = get_cell_side (scene) * (float) painter->viewport.scale;

  if (across < LEAST_CELL || pen.ink.opacity == 0)
    return;
  pen.ink.opacity *= ww_min (across / FULL_CELL, 1);
  if (ww_grid_pattern_draw (plan, &pen, painter))
    return;

  g_autoptr (WwPath) lines = ww_path_new ();
  Gathering ctx = { .in_view =
                        ww_viewport_get_visible_area (&painter->viewport, pen.width + 1).rect,
                    .lines = lines };

  ww_grid_visit (scene->grid, ctx.in_view, gather_sides, &ctx);
  painter->klass->stroke (painter, lines, pen.ink, pen.width);
}

/* Sets the text and the middle of the number of @cell, and returns the box of its digits. */
static WwRect
place_number (const WwGridNumbers *numbers, const WwGridCell *cell, WwNumber *number)
{
  const WwScene *scene = numbers->scene;
  float size = numbers->sizes[cell->face], y = cell->centre.y - numbers->lifts[cell->face];
  WwRect map = ww_map_get_bounds (scene->map);

  ww_grid_format_label (scene->grid, cell, number->text);

  float half_height = 0.55f * size,
        half_width = DIGIT_WIDTH * half_height * (float) strlen (number->text);

  number->centre = (WwPoint){ ww_clamp (cell->centre.x, half_width, map.x1 - half_width),
                              ww_clamp (y, half_height, map.y1 - half_height) };
  return (WwRect){ number->centre.x - half_width, number->centre.y - WW_DIGIT_HEIGHT / 2 * size,
                   number->centre.x + half_width, number->centre.y + WW_DIGIT_HEIGHT / 2 * size };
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
  return !scene->is_on_screen || get_cell_side (scene) * zoom >= LEAST_NUMBERED_CELL;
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
    numbers.reach = ww_max (numbers.reach, DIGIT_WIDTH * numbers.sizes[face] *
                                               (float) ww_grid_get_label_length (scene->grid));
  }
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

float
ww_grid_numbers_measure_overlap (const WwGridNumbers *numbers, WwRect box)
{
  Overlap ctx = { .numbers = numbers, .box = box };

  if (numbers->reach > 0)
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

static void
draw_numbers (const WwScene *scene, const WwGridLook *look, WwPainter *painter)
{
  WwVisibleArea visible = ww_viewport_get_visible_area (&painter->viewport, 2);
  float zoom = ww_viewport_zoom (&painter->viewport), largest = 0;
  Gathering ctx = { .placing = { .scene = scene } };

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
                   ww_rect_grow (visible.rect, DIGIT_WIDTH * largest *
                                                   (float) ww_grid_get_label_length (scene->grid)),
                   gather_number, &ctx);
  for (int face = 0; face < WW_MAX_FACES; face++) {
    g_autoptr (GArray) numbers = ctx.numbers[face];

    if (numbers != NULL && numbers->len > 0)
      painter->klass->draw_numbers (painter, (WwNumber *) numbers->data, (int) numbers->len,
                                    ctx.placing.sizes[face] * zoom, look->number, look->halo);
  }
}

/* A cell with a note has a small yellow slip at its upper right. */
static void
draw_note_marks (const WwScene *scene, WwPainter *painter)
{
  g_autoptr (WwPath) path = ww_path_new ();
  float side = get_cell_side (scene), zoom = ww_viewport_zoom (&painter->viewport);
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

void
ww_grid_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  if (scene->grid == NULL)
    return;

  WwGridLook look = ww_grid_get_look (scene);

  draw_lines (scene, look.line, painter);
  if (has_room_for_numbers (scene, ww_viewport_zoom (&painter->viewport)))
    draw_numbers (scene, &look, painter);
  draw_note_marks (scene, painter);
}

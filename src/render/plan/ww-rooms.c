/* The floors of a dungeon, what stands on them, and their walls and doors. */
#include "base/ww-random.h"
#include "render/layers/ww-grid-lines.h"
#include "render/plan/ww-plan-drawing.h"

/* These are in squares. */
#define WALL 0.13f
#define MASONRY 0.34f /* the wall of a ruin */
#define LINE 0.045f
#define SHADOW 0.14f
#define TREAD 0.2f
#define STONE_SPACING 0.3f

#define LEAST_SQUARE 5.f /* points, for anything smaller than a square to be drawn */

static float
get_square (const WwPlanDrawing *drawing)
{
  return WW_PLAN_SQUARE * drawing->zoom;
}

static gboolean
has_masonry (const WwPlanDrawing *drawing)
{
  const WwMap *map = drawing->scene->map;

  return !ww_map_has_rooms (map) || map->plan->kind == WW_PLAN_RUIN;
}

static WwPath *
trace_floors (const WwPlanDrawing *drawing)
{
  WwPath *path = ww_path_new ();

  ww_rings_add_area (ww_structures_get_floors (drawing->structures)->rings, drawing->visible, path);
  return path;
}

void
ww_plan_draw_floors (const WwPlanDrawing *drawing)
{
  g_autoptr (WwPath) floors = trace_floors (drawing);

  ww_painter_fill (drawing->painter, floors, (WwInk){ drawing->style->plate.color, 1 });
}

static void
draw_outlined (const WwPlanDrawing *drawing, const WwPath *path, WwColor color, float width)
{
  ww_painter_fill (drawing->painter, path, (WwInk){ color, 1 });
  ww_painter_stroke (drawing->painter, path, (WwInk){ drawing->style->ink, 1 },
                     width * get_square (drawing));
}

static void
add_stone (WwPath *path, WwPoint at, guint32 key)
{
  float radius = WW_PLAN_SQUARE * (0.035f + 0.11f * ww_square (ww_hash_unit (key, 3)));

  for (int i = 0; i <= 5; i++) {
    float angle = WW_TAU * ((float) (i % 5) / 5 + ww_hash_unit (key, 4));

    ww_path_add (path, ww_point_step (at, (WwPoint){ cosf (angle), sinf (angle) },
                                      radius * (0.7f + 0.6f * ww_hash_unit (key, 5 + i % 5))));
  }
  ww_path_end (path);
}

static void
draw_rubble (const WwPlanDrawing *drawing)
{
  g_autoptr (WwPath) stones = ww_path_new ();
  float step = STONE_SPACING * WW_PLAN_SQUARE;

  WW_FOR_EACH_SHOWN (heap, drawing, WW_SHAPE_RUBBLE) {
    WwRect shown = ww_rect_intersect (heap->bounds, ww_rect_grow (drawing->visible, step));

    for (int row = ww_floor (shown.y0 / step); row <= ww_floor (shown.y1 / step); row++) {
      for (int column = ww_floor (shown.x0 / step); column <= ww_floor (shown.x1 / step);
           column++) {
        guint32 key = ww_hash (column, row);
        WwPoint at = { step * ((float) column + 0.7f * ww_hash_unit (key, 0)),
                       step * ((float) row + 0.7f * ww_hash_unit (key, 1)) };

        if (ww_hash_unit (key, 2) < 0.7f && ww_polygon_contains (heap->points, heap->count, at))
          add_stone (stones, at, key);
      }
    }
  }
  draw_outlined (drawing, stones, drawing->style->plate.color, 0.65f * LINE);
}

/* The treads get shorter as they go down. */
static void
draw_stairs (const WwPlanDrawing *drawing)
{
  g_autoptr (WwPath) treads = ww_path_new ();

  WW_FOR_EACH_SHOWN (stairs, drawing, WW_SHAPE_STAIRS) {
    WwPoint top = stairs->points[0], bottom = stairs->points[stairs->count - 1];
    WwPoint across = ww_vector_right (ww_point_direction (top, bottom));
    int count = (int) ww_clamp (ww_point_distance (top, bottom) / (TREAD * WW_PLAN_SQUARE), 2, 200);

    for (int i = 0; i < count; i++) {
      float share = ((float) i + 0.5f) / (float) count,
            half = (float) stairs->shape->breadth * ww_lerp (0.46f, 0.12f, share);
      WwPoint middle = ww_point_lerp (top, bottom, share);

      ww_path_add_figure (treads,
                          (WwPoint[]){ ww_point_step (middle, across, -half),
                                       ww_point_step (middle, across, half) },
                          2, FALSE);
    }
  }
  ww_painter_stroke (drawing->painter, treads, (WwInk){ drawing->style->ink, 1 },
                     1.3f * LINE * get_square (drawing));
}

static void
draw_fixtures (const WwPlanDrawing *drawing)
{
  g_autoptr (WwPath) outlines = ww_plan_drawing_trace (drawing, WW_SHAPE_FIXTURE),
                     lids = ww_path_new (), pillars = ww_path_new ();
  const WwStyle *style = drawing->style;

  WW_FOR_EACH_SHOWN (fixture, drawing, WW_SHAPE_FIXTURE) {
    g_autoptr (GArray) lid =
        ww_line_offset (fixture->points, fixture->count, TRUE, 0.11f * WW_PLAN_SQUARE);

    if (ww_polygon_area (WW_POINTS (lid)) > 0 &&
        fixture->bounds.x1 - fixture->bounds.x0 > 0.4f * WW_PLAN_SQUARE)
      ww_path_add_figure (lids, WW_POINTS (lid), TRUE);
  }
  WW_FOR_EACH_SHOWN (row, drawing, WW_SHAPE_PILLARS)
    for (int i = 0; i < row->count; i++)
      ww_path_add_circle (pillars, row->points[i], (float) row->shape->breadth / 2);
  draw_outlined (drawing, outlines, style->plate.color,
                 ww_map_has_rooms (drawing->scene->map) ? 1.2f * LINE
                                                        : drawing->pen / get_square (drawing));
  ww_painter_stroke (drawing->painter, lids, (WwInk){ style->ink, 1 },
                     0.5f * LINE * get_square (drawing));
  draw_outlined (drawing, pillars,
                 ww_color_lerp (style->plate.color, style->ink, style->is_two_tone ? 1 : 0.55f),
                 1.3f * LINE);
}

/* The grid of a dungeon shows only on its floors. */
static void
draw_floor_marks (const WwPlanDrawing *drawing)
{
  const WwPath *walls = ww_structures_get_floors (drawing->structures)->walls;
  g_autoptr (WwPath) floors = trace_floors (drawing), shadow = ww_path_new ();
  WwPainter *painter = drawing->painter;
  float thickness = has_masonry (drawing) ? MASONRY : WALL;

  if (ww_path_count_figures (floors) == 0)
    return;
  for (guint i = 0; i < walls->points->len; i++)
    ww_path_add (shadow, ww_point_step (ww_points_at (walls->points, i), WW_SHADOW_WAY,
                                        SHADOW * WW_PLAN_SQUARE));
  g_array_append_vals (shadow->ends, walls->ends->data, walls->ends->len);
  painter->klass->begin_clip (painter, floors, FALSE);
  if (!drawing->style->is_two_tone)
    ww_painter_stroke (painter, shadow, (WwInk){ drawing->style->ink, 0.13f },
                       (thickness + SHADOW) * get_square (drawing));
  if (ww_grid_is_on_floors (drawing->scene))
    ww_grid_draw_lines (drawing->scene, painter);
  painter->klass->end_clip (painter);
}

void
ww_plan_draw_furnishings (const WwPlanDrawing *drawing)
{
  draw_floor_marks (drawing);
  if (get_square (drawing) < LEAST_SQUARE)
    return;
  draw_rubble (drawing);
  draw_stairs (drawing);
  draw_fixtures (drawing);
}

/* In a door's own frame, x runs from −0.5 to 0.5 between its posts. */
typedef struct {
  WwPoint middle, span, across;
  WwPath *walls, *leaves, *marks, *letters;
  gboolean is_discreet; /* Neither a lock nor a secret door shows. */
} Joinery;

static WwPoint
to_map (const Joinery *ctx, float x, float y)
{
  return ww_point_step (ww_point_step (ctx->middle, ctx->span, x), ctx->across, y);
}

static void
add_wall (const Joinery *ctx, float from, float to)
{
  ww_path_add_figure (ctx->walls, (WwPoint[]){ to_map (ctx, from, 0), to_map (ctx, to, 0) }, 2,
                      FALSE);
}

/* An S stands upright, whichever way its wall runs. */
static void
add_letter (const Joinery *ctx, float square)
{
  static const WwPoint curve[] = { { 0.13f, -0.15f },  { 0.05f, -0.21f },  { -0.05f, -0.21f },
                                   { -0.13f, -0.14f }, { -0.11f, -0.05f }, { 0, 0 },
                                   { 0.11f, 0.05f },   { 0.13f, 0.14f },   { 0.05f, 0.21f },
                                   { -0.05f, 0.21f },  { -0.13f, 0.15f } };

  ww_path_add_circle (ctx->leaves, ctx->middle, 0.34f * square);
  for (gsize i = 0; i < G_N_ELEMENTS (curve); i++)
    ww_path_add (ctx->letters, ww_point_step (ctx->middle, curve[i], square));
  ww_path_end (ctx->letters);
}

static void
add_door (Joinery *ctx, WwDoorKind kind, const WwPoint posts[2], float square)
{
  float length = ww_max (ww_point_distance (posts[0], posts[1]), 0.01f),
        jamb = ww_min (0.16f * square / length, 0.3f);
  WwPoint corners[4];

  ctx->middle = ww_point_lerp (posts[0], posts[1], 0.5f);
  ctx->span = ww_point_between (posts[0], posts[1]);
  ctx->across = ww_vector_scale (ww_vector_right (ctx->span), square / length);
  if (kind == WW_DOOR_SECRET) {
    add_wall (ctx, -0.5f, 0.5f);
    if (!ctx->is_discreet)
      add_letter (ctx, square);
    return;
  }
  if (kind == WW_DOOR_ARCH)
    jamb /= 2;
  add_wall (ctx, -0.5f, jamb - 0.5f);
  add_wall (ctx, 0.5f - jamb, 0.5f);
  for (int i = -1; i <= 1 && kind == WW_DOOR_PORTCULLIS; i++)
    ww_path_add_circle (ctx->marks, to_map (ctx, 0.18f * (float) i, 0), 0.055f * square);
  if (kind != WW_DOOR_PLAIN && kind != WW_DOOR_LOCKED)
    return;
  ww_segment_widen (to_map (ctx, jamb - 0.5f, 0), to_map (ctx, 0.5f - jamb, 0), 0.15f * square,
                    corners);
  ww_path_add_figure (kind == WW_DOOR_LOCKED && !ctx->is_discreet ? ctx->marks : ctx->leaves,
                      corners, 4, TRUE);
}

/* Doors for a drawing in which a square is @square units across. Their walls are added to @walls.
 */
static WwDrawing *
draw_doors (const WwStyle *style, const GArray *doorways, float square, gboolean is_discreet,
            WwPath *walls)
{
  WwDrawing *drawing = ww_drawing_new ();
  g_autoptr (WwPath) leaves = ww_path_new (), marks = ww_path_new (), letters = ww_path_new ();
  Joinery ctx = {
    .walls = walls, .leaves = leaves, .marks = marks, .letters = letters, .is_discreet = is_discreet
  };
  WwInk ink = { style->ink, 1 };

  for (guint i = 0; i < doorways->len; i++) {
    const WwDoorway *doorway = &g_array_index (doorways, WwDoorway, i);

    add_door (&ctx, doorway->shape->door, doorway->posts, square);
  }
  ww_drawing_fill (drawing, leaves, (WwInk){ style->plate.color, 1 });
  ww_drawing_stroke (drawing, leaves, ink, 1.2f * LINE * square);
  ww_drawing_fill (drawing, marks, ink);
  ww_drawing_stroke (drawing, letters, ink, 1.6f * LINE * square);
  return drawing;
}

void
ww_plan_draw_room_walls (const WwPlanDrawing *drawing)
{
  const WwFloors *floors = ww_structures_get_floors (drawing->structures);
  const WwStyle *style = drawing->style;
  float square = get_square (drawing);

  if (ww_rings_count (floors->rings) == 0 && floors->doorways->len == 0)
    return;

  g_autoptr (WwPath) walls = ww_path_new ();
  g_autoptr (WwDrawing) doors = NULL;

  g_array_append_vals (walls->points, floors->walls->points->data, floors->walls->points->len);
  g_array_append_vals (walls->ends, floors->walls->ends->data, floors->walls->ends->len);
  doors = draw_doors (style, floors->doorways, WW_PLAN_SQUARE, drawing->scene->is_for_table, walls);
  ww_painter_stroke (drawing->painter, walls, (WwInk){ style->ink, 1 },
                     ww_max ((has_masonry (drawing) ? MASONRY : WALL) * square, 1));
  if (has_masonry (drawing) && !style->is_two_tone)
    ww_painter_stroke (drawing->painter, walls,
                       (WwInk){ ww_color_lerp (style->plan.slate, style->plan.yard, 0.55f), 1 },
                       (MASONRY - 2.6f * LINE) * square);
  ww_drawing_paint (doors, (WwPoint){ 0, 0 }, drawing->zoom, drawing->painter);
}

WwDrawing *
ww_door_sign_draw (const WwStyle *style, WwDoorKind kind, float width)
{
  g_return_val_if_fail (style != NULL, NULL);

  g_autoptr (WwShape) door = ww_shape_new (WW_SHAPE_DOOR);
  g_autoptr (GArray) doorways = g_array_new (FALSE, FALSE, sizeof (WwDoorway));
  g_autoptr (WwPath) walls = ww_path_new ();
  WwDrawing *sign = ww_drawing_new ();

  door->door = kind;
  g_array_append_val (
      doorways, ((WwDoorway){ .shape = door, .posts = { { -width / 2, 0 }, { width / 2, 0 } } }));

  g_autoptr (WwDrawing) leaf = draw_doors (style, doorways, width, FALSE, walls);

  ww_drawing_stroke (sign, walls, (WwInk){ style->ink, 1 }, WALL * width);
  ww_drawing_add (sign, leaf, (WwPoint){ 0, 0 }, 1);
  return sign;
}

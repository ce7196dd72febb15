/* Streets and squares, bridges and piers, and the walls of a town. */
#include "base/ww-random.h"
#include "linework/ww-hatching.h"
#include "render/plan/ww-plan-drawing.h"

#define LEAST_WALL 2.2f    /* points across */
#define PLANK_SPACING 1.6f /* map units */
#define LEAST_PLANK 3.f    /* points apart, for planks to be drawn */
#define BOAT_LENGTH 2.6f   /* in widths of its pier */

static int
compare_breadths (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE ((*(const WwStructure *const *) a)->shape->breadth,
                     (*(const WwStructure *const *) b)->shape->breadth);
}

/* Those of one width are one stroke, @extra points wider than they are. */
static void
stroke_streets (const WwPlanDrawing *drawing, WwInk ink, float extra)
{
  g_autoptr (WwPath) path = ww_path_new ();
  double breadth = 0;

  WW_FOR_EACH_SHOWN (street, drawing, WW_SHAPE_STREET) {
    if (street->shape->breadth != breadth) {
      ww_painter_stroke (drawing->painter, path, ink, (float) breadth * drawing->zoom + extra);
      ww_path_clear (path);
      breadth = street->shape->breadth;
    }
    ww_path_add_structure (path, street, (WwPoint){ 0, 0 });
  }
  ww_painter_stroke (drawing->painter, path, ink, (float) breadth * drawing->zoom + extra);
}

/* All the edges come first, so that the paving covers those that run into another street. */
void
ww_plan_draw_streets (const WwPlanDrawing *drawing)
{
  const WwStyle *style = drawing->style;
  g_autoptr (WwPath) squares = ww_plan_drawing_trace (drawing, WW_SHAPE_SQUARE);
  WwInk edge = { ww_color_lerp (style->plan.yard, style->ink, style->is_two_tone ? 1 : 0.42f), 1 };
  float casing = (style->is_two_tone ? 1.3f : 2) * drawing->pen;

  g_ptr_array_sort (drawing->shown[WW_SHAPE_STREET], compare_breadths);
  ww_painter_stroke (drawing->painter, squares, edge, casing);
  stroke_streets (drawing, edge, casing);
  ww_plan_drawing_fill (drawing, WW_SHAPE_SQUARE, style->plan.street);
  stroke_streets (drawing, (WwInk){ style->plan.street, 1 }, 0);
}

static gboolean
is_in_view (const WwPlanDrawing *drawing, const WwStretch *stretch)
{
  return ww_rect_overlaps (ww_rect_grow (ww_line_get_bounds (WW_POINTS (stretch->points)),
                                         2 * (float) stretch->shape->breadth),
                           drawing->visible);
}

static void
draw_with_shadow (const WwPlanDrawing *drawing, const GArray *ring, WwColor color, float height)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < ring->len && !drawing->style->is_two_tone; i++)
    ww_path_add (path, ww_point_step (ww_points_at (ring, i), WW_SHADOW_WAY, height));
  ww_path_end (path);
  ww_painter_fill (drawing->painter, path, (WwInk){ drawing->style->ink, 0.28f });
  ww_path_clear (path);
  ww_path_add_figure (path, WW_POINTS (ring), FALSE);
  ww_painter_fill (drawing->painter, path, (WwInk){ color, 1 });
}

static void
draw_bridge (const WwPlanDrawing *drawing, const WwStretch *bridge)
{
  float half = 0.55f * (float) bridge->shape->breadth;
  g_autoptr (GArray) deck = ww_line_widen (WW_POINTS (bridge->points), half);
  g_autoptr (WwPath) parapets = ww_path_new ();
  int count = (int) bridge->points->len;

  draw_with_shadow (drawing, deck, drawing->style->plan.street, 0.6f * half);
  ww_path_add_figure (parapets, (const WwPoint *) deck->data, count, FALSE);
  ww_path_add_figure (parapets, (const WwPoint *) deck->data + count, count, FALSE);
  ww_painter_stroke (drawing->painter, parapets, ww_plan_drawing_get_ink (drawing, 0.9f),
                     2.2f * drawing->pen);
}

/* Some piers have one alongside, at their outer end. */
static void
draw_boat (const WwPlanDrawing *drawing, const WwStructure *pier)
{
  static const WwPoint hull[] = { { 0.5f, 0 },       { 0.28f, 0.13f },  { 0, 0.17f },
                                  { -0.3f, 0.15f },  { -0.46f, 0.08f }, { -0.46f, -0.08f },
                                  { -0.3f, -0.15f }, { 0, -0.17f },     { 0.28f, -0.13f } };
  guint32 key = ww_structure_get_key (pier);
  WwPoint end = pier->points[pier->count - 1],
          along = ww_point_direction (pier->points[pier->count - 2], end),
          across = ww_vector_right (along);
  float width = (float) pier->shape->breadth,
        length = BOAT_LENGTH * width * (0.9f + 0.5f * ww_hash_unit (key, 0));
  WwPoint middle = ww_point_step (ww_point_step (end, along, -0.5f * length), across,
                                  (key & 4 ? 1.f : -1.f) * (0.65f * width + 0.17f * length));
  g_autoptr (GArray) ring = ww_points_new ();
  g_autoptr (WwPath) lines = ww_path_new ();

  if (key % 3 == 0 || ww_rings_find (ww_structures_get_works (drawing->structures)->waters,
                                     ww_point_step (middle, along, -0.5f * length)) == WW_NONE)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (hull); i++)
    ww_points_add (ring, ww_point_step (ww_point_step (middle, along, length * hull[i].x), across,
                                        length * hull[i].y));
  draw_with_shadow (drawing, ring, drawing->style->plan.street, 0.2f * width);
  ww_path_add_figure (lines, WW_POINTS (ring), TRUE);
  ww_path_add_figure (lines, (WwPoint[]){ ww_points_at (ring, 2), ww_points_at (ring, 7) }, 2,
                      FALSE);
  ww_painter_stroke (drawing->painter, lines, ww_plan_drawing_get_ink (drawing, 0.88f),
                     drawing->pen);
}

static void
draw_pier (const WwPlanDrawing *drawing, const WwStructure *pier)
{
  float half = (float) pier->shape->breadth / 2;
  g_autoptr (GArray) deck = ww_line_widen (pier->points, pier->count, half);
  g_autoptr (WwPath) outline = ww_path_new (), planks = ww_path_new ();
  const WwStyle *style = drawing->style;

  draw_with_shadow (drawing, deck, ww_color_lerp (style->plan.yard, style->plan.roof, 0.45f),
                    0.5f * half);
  ww_path_add_figure (outline, WW_POINTS (deck), TRUE);
  if (PLANK_SPACING * drawing->zoom >= LEAST_PLANK)
    ww_path_add_hatching (planks, outline,
                          ww_vector_right (ww_point_direction (pier->points[0], pier->points[1])),
                          PLANK_SPACING, drawing->visible);
  ww_painter_stroke (drawing->painter, planks, ww_plan_drawing_get_ink (drawing, 0.4f),
                     0.55f * drawing->pen);
  ww_painter_stroke (drawing->painter, outline, ww_plan_drawing_get_ink (drawing, 0.88f),
                     drawing->pen);
  draw_boat (drawing, pier);
}

void
ww_plan_draw_bridges (const WwPlanDrawing *drawing)
{
  const GArray *bridges = ww_structures_get_works (drawing->structures)->bridges;

  WW_FOR_EACH_SHOWN (pier, drawing, WW_SHAPE_PIER)
    draw_pier (drawing, pier);
  for (guint i = 0; i < bridges->len; i++)
    if (is_in_view (drawing, &g_array_index (bridges, WwStretch, i)))
      draw_bridge (drawing, &g_array_index (bridges, WwStretch, i));
}

/* A gate has a square tower on each side. Everything is @growth map units larger, and moved by
 * @shift. */
static WwPath *
trace_towers (const WwPlanDrawing *drawing, float growth, WwPoint shift)
{
  const WwTownWorks *works = ww_structures_get_works (drawing->structures);
  WwPath *path = ww_path_new ();
  WwPoint corners[4];

  for (guint i = 0; i < works->towers->len; i++) {
    WwDisc tower = g_array_index (works->towers, WwDisc, i);

    if (ww_rect_overlaps (ww_rect_around (tower.centre, 2 * tower.radius), drawing->visible) &&
        tower.radius + growth > 0)
      ww_path_add_circle (path, ww_point_step (tower.centre, shift, 1), tower.radius + growth);
  }
  for (guint i = 0; i < 2 * works->gates->len; i++) {
    const WwGate *gate = &g_array_index (works->gates, WwGate, i / 2);
    WwPoint way = ww_vector_scale (gate->way, i % 2 ? -1 : 1),
            at = ww_point_step (gate->at, shift, 1);

    ww_segment_widen (
        ww_point_step (at, way, 0.42f * gate->opening - growth),
        ww_point_step (at, way, 0.42f * gate->opening + 2.1f * gate->thickness + growth),
        1.55f * gate->thickness + growth, corners);
    if (ww_rect_overlaps (ww_line_get_bounds (corners, 4), drawing->visible))
      ww_path_add_figure (path, corners, 4, TRUE);
  }
  return path;
}

/* @share is of their thickness. */
static void
stroke_walls (const WwPlanDrawing *drawing, WwInk ink, float share, WwPoint shift)
{
  const GArray *walls = ww_structures_get_works (drawing->structures)->walls;
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < walls->len; i++) {
    const WwStretch *wall = &g_array_index (walls, WwStretch, i);

    if (!is_in_view (drawing, wall))
      continue;
    ww_path_clear (path);
    for (guint k = 0; k < wall->points->len; k++)
      ww_path_add (path, ww_point_step (ww_points_at (wall->points, k), shift, 1));
    ww_path_end (path);
    ww_painter_stroke (drawing->painter, path, ink,
                       share * ww_max ((float) wall->shape->breadth * drawing->zoom, LEAST_WALL));
  }
}

/* From close by, a wall shows the walk along its top. */
void
ww_plan_draw_walls (const WwPlanDrawing *drawing)
{
  const WwStyle *style = drawing->style;
  WwPoint still = { 0, 0 }, shadow = ww_vector_scale (WW_SHADOW_WAY, 2.6f);
  WwInk dark = { ww_color_lerp (style->plan.slate, style->ink, 0.7f), 1 };
  WwInk top = { style->is_two_tone ? style->paper
                                   : ww_color_lerp (style->plan.slate, style->plan.street, 0.5f),
                1 };
  gboolean is_close = drawing->zoom >= 1.1f;
  g_autoptr (WwPath) towers = trace_towers (drawing, 0, still);

  if (!style->is_two_tone) {
    g_autoptr (WwPath) shadows = trace_towers (drawing, 0, shadow);

    stroke_walls (drawing, (WwInk){ style->ink, 0.22f }, 1, shadow);
    ww_painter_fill (drawing->painter, shadows, (WwInk){ style->ink, 0.22f });
  }
  stroke_walls (drawing, dark, 1, still);
  if (is_close)
    stroke_walls (drawing, top, 0.36f, still);
  ww_painter_fill (drawing->painter, towers, dark);
  if (is_close) {
    g_autoptr (WwPath) tops = trace_towers (drawing, -1.9f, still);

    ww_painter_fill (drawing->painter, tops, top);
  }
}

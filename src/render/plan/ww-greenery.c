/* The ground of a town: its fields, gardens and slopes; and the trees above it. */
#include "base/ww-random.h"
#include "linework/ww-hatching.h"
#include "render/plan/ww-plan-drawing.h"

#define FURROW_SPACING 2.6f /* map units, or points if that is more */
#define CROWN_SPACING 0.68f /* in a wood, of their diameter */
#define ROW_SPACING 1.35f   /* likewise in an orchard */
#define LEAST_CROWN 2.f     /* points; below this a wood is only a colour */
#define SMALL_CROWN 14.f
#define HACHURE_SPACING 0.22f /* of their length */
#define MOST_HACHURES 2000    /* around one hill */

static void
draw_crops (const WwPlanDrawing *drawing)
{
  const WwColor *crops = drawing->style->plan.crops;
  WwFills *fills = ww_fills_new ();
  g_autoptr (WwPath) furrows = ww_path_new (), area = ww_path_new ();
  float spacing = ww_max (FURROW_SPACING, FURROW_SPACING / drawing->zoom);

  WW_FOR_EACH_SHOWN (field, drawing, WW_SHAPE_FIELD) {
    guint32 key = ww_structure_get_key (field);

    ww_path_add_clipped (ww_fills_get_path (fills, ww_plan_drawing_choose_color (
                                                       drawing, field, crops[key % WW_N_CROPS])),
                         field->points, field->count, drawing->visible);
    /* One in five lies fallow. */
    if (key / WW_N_CROPS % 5 == 0)
      continue;
    ww_path_clear (area);
    ww_path_add_figure (area, field->points, field->count, FALSE);
    ww_path_add_hatching (furrows, area, ww_polygon_find_axis (field->points, field->count),
                          spacing * (1 + 0.5f * ww_hash_unit (key, 0)), drawing->visible);
  }
  ww_fills_paint (fills, drawing->painter, 1);
  ww_painter_stroke (drawing->painter, furrows, ww_plan_drawing_get_ink (drawing, 0.17f),
                     drawing->style->is_two_tone ? 0.25f : ww_max (0.8f * drawing->pen, 0.5f));
}

static void
draw_hedges (const WwPlanDrawing *drawing, WwShapeKind kind)
{
  g_autoptr (WwPath) path = ww_plan_drawing_trace (drawing, kind);
  const WwStyle *style = drawing->style;

  ww_painter_stroke (drawing->painter, path,
                     style->is_two_tone
                         ? (WwInk){ style->ink, 1 }
                         : (WwInk){ ww_color_lerp (style->plan.tree, style->ink, 0.4f), 0.45f },
                     (style->is_two_tone ? 0.6f : 1) * drawing->pen);
}

/* Each is a wedge that points down the slope. */
static void
draw_hills (const WwPlanDrawing *drawing)
{
  g_autoptr (WwPath) path = ww_path_new ();

  WW_FOR_EACH_SHOWN (hill, drawing, WW_SHAPE_HILL) {
    g_autoptr (GArray) ring = ww_shape_trace (hill->shape);
    float length = (float) hill->shape->breadth;
    float step = ww_max (ww_max (HACHURE_SPACING * length, 2.2f / drawing->zoom),
                         ww_line_length (WW_POINTS (ring)) / MOST_HACHURES);
    g_autoptr (GArray) line = ww_line_resample (WW_POINTS (ring), step);
    float outwards = ww_polygon_area (WW_POINTS (ring)) > 0 ? -1 : 1;

    for (guint i = 1; i + 1 < line->len; i++) {
      WwPoint along = ww_point_direction (ww_points_at (line, i - 1), ww_points_at (line, i + 1));
      WwPoint down = ww_vector_scale (ww_vector_right (along), outwards * length),
              top = ww_point_step (ww_points_at (line, i), down, -0.5f);

      ww_path_add_figure (path,
                          (WwPoint[]){ ww_point_step (top, along, -0.24f * step),
                                       ww_point_step (top, along, 0.24f * step),
                                       ww_point_step (top, down, i % 2 ? 1 : 0.65f) },
                          3, FALSE);
    }
  }
  ww_painter_fill (drawing->painter, path, ww_plan_drawing_get_ink (drawing, 0.5f));
}

/* The ground is bare all over a close-built district, and elsewhere around each house. */
static void
draw_yards (const WwPlanDrawing *drawing)
{
  g_autoptr (WwPath) yards = ww_path_new ();
  WwFills *fills = ww_fills_new ();
  WwColor yard = drawing->style->plan.yard;

  WW_FOR_EACH_SHOWN (building, drawing, WW_SHAPE_BUILDING)
    if (!building->is_paved && !drawing->style->is_two_tone)
      ww_path_add_circle (yards, ww_rect_centre (building->bounds),
                          WW_YARD_REACH + ww_min (building->bounds.x1 - building->bounds.x0,
                                                  building->bounds.y1 - building->bounds.y0) /
                                              2);
  WW_FOR_EACH_SHOWN (district, drawing, WW_SHAPE_DISTRICT)
    if (district->is_paved)
      ww_path_add_clipped (ww_fills_get_path (fills, yard), district->points, district->count,
                           drawing->visible);
  ww_painter_fill (drawing->painter, yards, (WwInk){ yard, 1 });
  ww_fills_paint (fills, drawing->painter, 1);
}

void
ww_plan_draw_fields (const WwPlanDrawing *drawing)
{
  const WwStyle *style = drawing->style;

  draw_yards (drawing);
  draw_crops (drawing);
  ww_plan_drawing_fill (drawing, WW_SHAPE_GREEN, style->plan.grass);
  ww_plan_drawing_fill (drawing, WW_SHAPE_ORCHARD, style->plan.grass);
  ww_plan_drawing_fill (drawing, WW_SHAPE_WOOD,
                        ww_color_lerp (style->plan.grass, style->plan.tree, 0.45f));
  draw_hedges (drawing, WW_SHAPE_FIELD);
  draw_hedges (drawing, WW_SHAPE_GREEN);
  draw_hedges (drawing, WW_SHAPE_ORCHARD);
  draw_hills (drawing);
}

typedef struct {
  WwPoint at;
  float size; /* map units */
} Tree;

static void
add_tree (const WwPlanDrawing *drawing, GArray *trees, WwPoint at, float size)
{
  if (ww_rect_contains (ww_rect_grow (drawing->visible, 0.7f * size), at))
    g_array_append_val (trees, ((Tree){ at, size }));
}

/* What may have been built in a wood, near a strip of it. */
static GPtrArray *
list_clearings (const WwPlanDrawing *drawing, WwRect strip)
{
  GPtrArray *near = ww_structures_find (drawing->structures, strip);

  for (guint i = near->len; i > 0; i--) {
    WwShapeKind kind = ((const WwStructure *) near->pdata[i - 1])->shape->kind;

    if (kind > WW_SHAPE_SQUARE && kind != WW_SHAPE_WATER)
      g_ptr_array_remove_index_fast (near, i - 1);
  }
  return near;
}

static gboolean
is_in_clearing (const GPtrArray *clearings, WwPoint p, float radius)
{
  for (guint i = 0; i < clearings->len; i++) {
    const WwStructure *structure = clearings->pdata[i];

    if (ww_rect_contains (ww_rect_grow (structure->bounds, radius), p) &&
        (structure->shape->kind == WW_SHAPE_BUILDING ||
         ww_structure_is_hit (structure, p, radius + (float) structure->shape->breadth / 2)))
      return TRUE;
  }
  return FALSE;
}

/* The trees stand on a lattice that is fixed to the map, so neighbouring woods join. That of an
 * orchard follows its longest side, and has no jitter. */
static void
plant (const WwPlanDrawing *drawing, const WwStructure *area, GArray *trees)
{
  gboolean is_wood = area->shape->kind == WW_SHAPE_WOOD;
  float size = (float) area->shape->breadth, step = size * (is_wood ? CROWN_SPACING : ROW_SPACING);
  WwPoint along = is_wood ? (WwPoint){ 1, 0 } : ww_polygon_find_axis (area->points, area->count),
          across = ww_vector_right (along);
  WwRect shown = ww_rect_intersect (area->bounds, ww_rect_grow (drawing->visible, size)),
         turned = WW_RECT_EMPTY;

  if (size * drawing->zoom < LEAST_CROWN || ww_rect_is_empty (shown))
    return;
  for (int i = 0; i < 4; i++) {
    WwPoint corner = { i & 1 ? shown.x1 : shown.x0, i & 2 ? shown.y1 : shown.y0 };

    turned = ww_rect_include (turned, (WwPoint){ ww_vector_dot (corner, along) / step,
                                                 ww_vector_dot (corner, across) / step });
  }
  for (int row = ww_floor (turned.y0) - 1; row <= ww_floor (turned.y1) + 1; row++) {
    WwRect strip = { shown.x0, step * (float) row, shown.x1, step * (float) (row + 1) };
    g_autoptr (GPtrArray) clearings =
        is_wood ? list_clearings (drawing, ww_rect_grow (strip, 3 * step)) : NULL;

    for (int column = ww_floor (turned.x0) - 1; column <= ww_floor (turned.x1) + 1; column++) {
      guint32 key = ww_hash (column, row);
      float x = (float) column +
                (is_wood ? 0.5f * (float) (row & 1) + 0.6f * ww_hash_unit (key, 0) - 0.5f : 0);
      float y = (float) row + (is_wood ? 0.6f * ww_hash_unit (key, 1) : 0);
      WwPoint p = ww_point_step (ww_vector_scale (along, x * step), across, y * step);

      if (ww_polygon_contains (area->points, area->count, p) &&
          (is_wood ? !is_in_clearing (clearings, p, 0.4f * size)
                   : ww_polygon_distance (area->points, area->count, p) > 0.4f * size))
        add_tree (drawing, trees, p, size);
    }
  }
}

static int
compare_trees (gconstpointer a, gconstpointer b)
{
  WwPoint left = ((const Tree *) a)->at, right = ((const Tree *) b)->at;

  return left.y != right.y ? WW_COMPARE (right.y, left.y) : WW_COMPARE (right.x, left.x);
}

/* Each casts its shadow on those that were drawn before it. */
void
ww_plan_draw_trees (const WwPlanDrawing *drawing)
{
  g_autoptr (GArray) trees = g_array_new (FALSE, FALSE, sizeof (Tree));
  const WwDrawing *crowns[2][WW_N_CROWNS] = { 0 };

  WW_FOR_EACH_SHOWN (wood, drawing, WW_SHAPE_WOOD)
    plant (drawing, wood, trees);
  WW_FOR_EACH_SHOWN (orchard, drawing, WW_SHAPE_ORCHARD)
    plant (drawing, orchard, trees);
  WW_FOR_EACH_SHOWN (group, drawing, WW_SHAPE_TREES)
    for (int i = 0; i < group->count && group->shape->breadth > 0; i++)
      add_tree (drawing, trees, group->points[i], (float) group->shape->breadth);
  g_array_sort (trees, compare_trees);
  for (guint i = 0; i < trees->len; i++) {
    Tree tree = g_array_index (trees, Tree, i);
    int variant = (int) (ww_hash (ww_floor (tree.at.x), ww_floor (tree.at.y)) % WW_N_CROWNS);
    gboolean is_small = tree.size * drawing->zoom < SMALL_CROWN;

    if (crowns[is_small][variant] == NULL)
      crowns[is_small][variant] =
          ww_symbol_set_get_crown (drawing->scene->symbols, variant, is_small);
    drawing->painter->klass->draw_posed (
        drawing->painter, crowns[is_small][variant],
        &(WwPose){ .at = tree.at, .size = tree.size * drawing->zoom });
  }
}

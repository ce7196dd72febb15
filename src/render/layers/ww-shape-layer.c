#include "render/layers/ww-shape-layer.h"

#include "analyse/ww-journey.h"
#include "base/ww-random.h"
#include "geometry/ww-polygon.h"
#include "linework/ww-hatching.h"
#include "model/ww-authorship.h"

/* These are in points. */
#define MARGIN 30.f /* that a shape reaches beyond its line, at most */
#define HATCH_SPACING 7.f
#define HATCH_WIDTH 0.6f
#define STIPPLE_SPACING 5.f
#define STIPPLE_WIDTH 1.2f
#define ARROW_SPACING 70.f
#define CASING 2.f /* by which the light line under a journey is wider */
#define DOT 0.2f   /* the length of a dash that its round ends make a dot */

#define TINT_OPACITY 0.26f

typedef struct {
  const WwMap *map;
  const WwStyle *style;
  WwPainter *painter;
  WwVisibleArea visible;
  float point; /* map units */
  WwPath *path;
  GArray *vertices, *ring; /* room to work in */
} Drawing;

/* In widths of the line, before its round ends are added. */
static const struct {
  float dash, gap;
} patterns[WW_N_DASHES] = {
  [WW_DASHES_DASHED] = { 3, 3.2f },
  [WW_DASHES_DOTTED] = { 0, 2.1f },
  [WW_DASHES_DASH_DOT] = { 4, 5.6f },
};

WwPen
ww_shape_get_pen (const WwShape *shape, const WwStyle *style)
{
  g_return_val_if_fail (shape != NULL && style != NULL, (WwPen){ 0 });

  float unit = ww_max ((float) shape->width, 1);
  WwPen pen = { .ink = { shape->color, 1 },
                .width = (float) shape->width,
                .dash = ww_max (patterns[shape->dashes].dash * unit, DOT),
                .gap = patterns[shape->dashes].gap * unit };

  if (style->is_two_tone)
    pen.ink.color = style->ink;
  else if (shape->color == WW_COLOR_AUTO)
    pen.ink.color = shape->known ? style->accent : WW_UNKNOWN_NAME_COLOR;
  return pen;
}

static void
stroke (const Drawing *drawing, WwInk ink, float width)
{
  ww_painter_stroke (drawing->painter, drawing->path, ink, width);
}

/* Sets the path to the part of the area that is in view, and returns its bounds. */
static WwRect
trace_area (const Drawing *drawing, const WwCurve *curve)
{
  WwRect bounds = ww_rect_intersect (curve->bounds, drawing->visible.rect);

  g_array_set_size (drawing->vertices, 0);
  ww_curve_flatten (curve, &drawing->visible, drawing->vertices);
  g_array_set_size (drawing->ring, drawing->vertices->len);
  for (guint i = 0; i < drawing->vertices->len; i++)
    g_array_index (drawing->ring, WwPoint, i) = g_array_index (drawing->vertices, WwVertex, i).at;
  if (!ww_rect_encloses (drawing->visible.rect, curve->bounds))
    ww_polygon_clip (drawing->ring, drawing->visible.rect);
  ww_path_clear (drawing->path);
  ww_path_add_figure (drawing->path, (const WwPoint *) drawing->ring->data,
                      (int) drawing->ring->len, FALSE);
  return bounds;
}

static void
add_stipple (const Drawing *drawing, WwRect area)
{
  float step = STIPPLE_SPACING * drawing->point;

  for (int row = ww_floor (area.y0 / step); row <= ww_floor (area.y1 / step); row++) {
    for (int column = ww_floor (area.x0 / step); column <= ww_floor (area.x1 / step); column++) {
      guint32 key = ww_hash (column, row);
      WwPoint p = { step * ((float) column + 0.7f * ww_hash_unit (key, 0)),
                    step * ((float) row + 0.7f * ww_hash_unit (key, 1)) };

      ww_path_add_figure (drawing->path, (WwPoint[]){ p, { p.x + DOT * drawing->point, p.y } }, 2,
                          FALSE);
    }
  }
}

static void
draw_filling (const Drawing *drawing, const WwShapeLine *line, WwColor color)
{
  WwPainter *painter = drawing->painter;
  WwRect area = trace_area (drawing, line->curve);
  /* Black and white has no tints. */
  WwFill fill = line->shape->fill == WW_FILL_TINT && drawing->style->is_two_tone
                    ? WW_FILL_STIPPLED
                    : line->shape->fill;

  if (drawing->ring->len < 3)
    return;
  if (fill == WW_FILL_TINT || fill == WW_FILL_SOLID) {
    painter->klass->fill (painter, drawing->path,
                          (WwInk){ color, fill == WW_FILL_TINT ? TINT_OPACITY : 1 });
    return;
  }
  if (fill == WW_FILL_STIPPLED) {
    painter->klass->begin_clip (painter, drawing->path, FALSE);
    ww_path_clear (drawing->path);
    add_stipple (drawing, area);
    stroke (drawing, (WwInk){ color, 1 }, STIPPLE_WIDTH);
    painter->klass->end_clip (painter);
    return;
  }

  g_autoptr (WwPath) lines = ww_path_new ();
  float step = HATCH_SPACING * drawing->point, slant = (float) G_SQRT2 / 2;

  ww_path_add_hatching (lines, drawing->path, (WwPoint){ slant, -slant }, step, area);
  if (fill == WW_FILL_CROSS_HATCHED)
    ww_path_add_hatching (lines, drawing->path, (WwPoint){ slant, slant }, step, area);
  ww_painter_stroke (painter, lines, (WwInk){ color, 1 }, HATCH_WIDTH);
}

/* The head points along @way, and covers the round end of a line that stops at @at. */
static void
add_arrow (const Drawing *drawing, WwPoint at, WwPoint way, float width)
{
  static const WwPoint head[] = {
    { 0.55f, 0 }, { -0.45f, 0.42f }, { -0.25f, 0 }, { -0.45f, -0.42f }
  };
  float size = (2.8f * width + 6) * drawing->point;

  if (!ww_rect_contains (drawing->visible.rect, at))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (head); i++)
    ww_path_add (drawing->path, (WwPoint){ at.x + size * (head[i].x * way.x - head[i].y * way.y),
                                           at.y + size * (head[i].x * way.y + head[i].y * way.x) });
  ww_path_end (drawing->path);
}

static void
add_arrows_along (const Drawing *drawing, const WwCurve *curve, float width)
{
  double step = (ARROW_SPACING + 8 * width) * drawing->point, along = 0;

  for (int i = 1; i < curve->n_nodes; i++) {
    WwPoint from = curve->nodes[i - 1].at, to = curve->nodes[i].at;
    double length = ww_point_distance (from, to);
    gboolean is_visible =
        ww_rect_overlaps (ww_rect_include (ww_rect_around (from, 0), to), drawing->visible.rect);

    for (gint64 n = (gint64) (along / step) + 1; is_visible && (double) n * step < along + length;
         n++)
      add_arrow (drawing, ww_point_lerp (from, to, (float) (((double) n * step - along) / length)),
                 ww_point_direction (from, to), width);
    along += length;
  }
}

static void
draw_arrows (const Drawing *drawing, const WwShapeLine *line, const WwPen *pen)
{
  const WwNode *first = line->curve->nodes, *last = first + line->curve->n_nodes - 1;

  ww_path_clear (drawing->path);
  if (!line->curve->closed)
    add_arrow (drawing, last->at, ww_point_direction (last[-1].at, last->at), pen->width);
  if (!line->curve->closed && line->shape->arrows == WW_ARROWS_BOTH)
    add_arrow (drawing, first->at, ww_point_direction (first[1].at, first->at), pen->width);
  if (line->shape->arrows == WW_ARROWS_ALONG)
    add_arrows_along (drawing, line->curve, pen->width);
  if (drawing->path->ends->len > 0)
    drawing->painter->klass->fill (drawing->painter, drawing->path, pen->ink);
}

static gboolean
has_marker_at (const WwMap *map, WwPoint stop)
{
  const WwLocation *location =
      ww_view_shows (map->view, WW_LAYER_LOCATIONS) ? ww_find_stop_location (map, stop) : NULL;

  return location != NULL && location->kind != WW_LOCATION_LABEL &&
         ww_entity_is_authored (WW_TABLE_LOCATIONS, location);
}

/* Each is a ring, and so is either end, unless a symbol that always shows stands there. */
static void
draw_stops (const Drawing *drawing, const WwShape *shape, const WwPen *pen)
{
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);

  ww_path_clear (drawing->path);
  for (int i = 0; i < count; i++) {
    gboolean is_end = i == 0 || (i == count - 1 && shape->arrows == WW_ARROWS_NONE);

    if (ww_rect_contains (drawing->visible.rect, points[i]) &&
        (is_end || ww_shape_has_stop (shape, points[i])) &&
        !has_marker_at (drawing->map, points[i]))
      ww_path_add_circle (drawing->path, points[i], (0.6f * pen->width + 1.8f) * drawing->point);
  }
  if (drawing->path->ends->len > 0)
    drawing->painter->klass->fill (drawing->painter, drawing->path,
                                   (WwInk){ drawing->style->plate.color, 1 });
  stroke (drawing, pen->ink, 0.3f * pen->width + 0.6f);
}

static void
draw_line (const Drawing *drawing, const WwShapeLine *line, const WwPen *pen)
{
  float period = pen->dash + pen->gap;

  ww_path_clear (drawing->path);
  ww_curve_add_dashes (line->curve, &drawing->visible,
                       (WwDashPattern){ pen->dash * drawing->point, pen->gap * drawing->point, 0 },
                       drawing->path);
  if (line->shape->dashes == WW_DASHES_DASH_DOT)
    ww_curve_add_dashes (line->curve, &drawing->visible,
                         (WwDashPattern){ DOT * drawing->point, (period - DOT) * drawing->point,
                                          (pen->dash + pen->gap / 2) * drawing->point },
                         drawing->path);
  if (line->shape->kind == WW_SHAPE_JOURNEY)
    stroke (drawing,
            (WwInk){ drawing->style->plate.color, drawing->style->is_two_tone ? 1 : 0.75f },
            pen->width + CASING);
  stroke (drawing, pen->ink, pen->width);
}

void
ww_shapes_draw (const WwScene *scene, WwPainter *painter)
{
  g_return_if_fail (scene != NULL && painter != NULL);

  WwVisibleArea visible = ww_viewport_get_visible_area (&painter->viewport, MARGIN);
  g_autoptr (GPtrArray) lines =
      ww_shape_lines_find (ww_linework_get_shapes (scene->linework), visible.rect);
  g_autoptr (WwPath) path = ww_path_new ();
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (WwVertex)),
                     ring = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  Drawing drawing = { .map = scene->map,
                      .style = scene->style,
                      .painter = painter,
                      .point = 1 / ww_viewport_zoom (&painter->viewport),
                      .path = path,
                      .vertices = vertices,
                      .ring = ring };

  for (guint i = 0; i < lines->len; i++) {
    const WwShapeLine *line = lines->pdata[i];
    WwPen pen = ww_shape_get_pen (line->shape, scene->style);

    drawing.visible = ww_viewport_get_visible_area (&painter->viewport, 2 * pen.width + 5);
    if (!ww_rect_overlaps (line->curve->bounds, drawing.visible.rect))
      continue;
    if (ww_shape_is_filled (line->shape))
      draw_filling (&drawing, line, pen.ink.color);
    if (pen.width > 0)
      draw_line (&drawing, line, &pen);
    if (line->shape->arrows != WW_ARROWS_NONE)
      draw_arrows (&drawing, line, &pen);
    if (line->shape->kind == WW_SHAPE_JOURNEY)
      draw_stops (&drawing, line->shape, &pen);
  }
}

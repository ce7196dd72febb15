#include "model/ww-shape.h"

#include "geometry/ww-polygon.h"
#include "model/ww-entity-fields.h"
#include "model/ww-point-list.h"
#include "model/ww-region-grid.h"

#define USUAL_WIDTH 1.5 /* points */
#define HUGGING_ROUNDS 4
#define MOST_PIECES 8       /* that the curve between two points is cut into */
#define PIECE_TURN 0.22f    /* radians, roughly */
#define MOST_TO_SMOOTH 2000 /* points; more than these are a curve as they stand */

static const WwChoice dashes[] = {
  [WW_DASHES_SOLID] = { "solid", N_ ("Solid") },
  [WW_DASHES_DASHED] = { "dashed", N_ ("Dashed") },
  [WW_DASHES_DOTTED] = { "dotted", N_ ("Dotted") },
  [WW_DASHES_DASH_DOT] = { "dash-dot", N_ ("Dash and Dot") },
};

static const WwChoice arrows[] = {
  [WW_ARROWS_NONE] = { "none", N_ ("None") },
  [WW_ARROWS_END] = { "end", N_ ("At the End") },
  [WW_ARROWS_BOTH] = { "both", N_ ("At Both Ends") },
  [WW_ARROWS_ALONG] = { "along", N_ ("All Along") },
};

static const WwChoice fills[] = {
  [WW_FILL_NONE] = { "none", N_ ("None") },
  [WW_FILL_TINT] = { "tint", N_ ("Tinted") },
  [WW_FILL_HATCHED] = { "hatched", N_ ("Hatched") },
  [WW_FILL_CROSS_HATCHED] = { "cross-hatched", N_ ("Cross-Hatched") },
  [WW_FILL_STIPPLED] = { "stippled", N_ ("Stippled") },
  [WW_FILL_SOLID] = { "solid", N_ ("Solid") },
};

static const WwChoice doors[] = {
  [WW_DOOR_PLAIN] = { "plain", N_ ("Plain Door") },
  [WW_DOOR_LOCKED] = { "locked", N_ ("Locked Door") },
  [WW_DOOR_SECRET] = { "secret", N_ ("Secret Door") },
  [WW_DOOR_PORTCULLIS] = { "portcullis", N_ ("Portcullis") },
  [WW_DOOR_ARCH] = { "arch", N_ ("Opening") },
};

const WwChoices ww_door_choices = WW_CHOICES (doors);

static const WwField fields[] = {
  WW_ENTITY_FIELDS,
  { WW_PUBLIC_FIELD (WwShape, kind, CHOICE), .label = N_ ("Kind"), .choices = &ww_shape_choices },
  { WW_PUBLIC_FIELD (WwShape, points, POINTS), WW_POSITION },
  { WW_PUBLIC_FIELD (WwShape, closed, BOOL), .label = N_ ("Closed"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, smooth, BOOL), .label = N_ ("Curved"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, color, COLOR), .label = N_ ("Colour"), .initial = WW_COLOR_AUTO,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, width, REAL), .label = N_ ("Line Width"), .initial = USUAL_WIDTH,
    .max = 12, .step = 0.25, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, dashes, CHOICE), .label = N_ ("Dashes"),
    .choices = &(const WwChoices) WW_CHOICES (dashes), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, arrows, CHOICE), .label = N_ ("Arrows"),
    .choices = &(const WwChoices) WW_CHOICES (arrows), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, fill, CHOICE), .label = N_ ("Filling"),
    .choices = &(const WwChoices) WW_CHOICES (fills), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, order, INT), .min = -WW_MAX_ID, .max = WW_MAX_ID, .sparse = TRUE },
  { WW_FIELD (WwShape, known, BOOL), .label = N_ ("Known to Players"), .initial = TRUE,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, stops, POINTS), WW_POSITION, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, pace, REAL), .label = N_ ("Travelled in a Day"), .initial = 30,
    .min = 0.1, .max = 10000, .step = 1, .in_km = TRUE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, days, TEXT), .label = N_ ("Days of Each Leg"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, days_hidden, BOOL), .label = N_ ("Hide the Days"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, breadth, REAL), .label = N_ ("Width"), .max = 2000, .step = 0.5,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, door, CHOICE), .label = N_ ("Kind of Door"),
    .choices = &ww_door_choices, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwShape, prominent, BOOL), .label = N_ ("Stands Out"), .sparse = TRUE },
  { WW_FIELD (WwShape, object, ID), .sparse = TRUE },
  { WW_FIELD (WwShape, layer, ID), .sparse = TRUE },
  { WW_FIELD (WwShape, properties, TEXT), .prose = TRUE, .sparse = TRUE },
};

const WwSchema ww_shape_schema = WW_SCHEMA (WwShape, fields);

WwShape *
ww_shape_new (WwShapeKind kind)
{
  g_return_val_if_fail (kind < WW_N_SHAPE_KINDS, NULL);

  WwShape *shape = ww_record_new (&ww_shape_schema);

  shape->kind = kind;
  ww_shape_suit_kind (shape);
  return shape;
}

void
ww_shape_suit_kind (WwShape *shape)
{
  const WwShapeClass *klass = &ww_shape_classes[shape->kind];

  shape->width = klass->width > 0 ? klass->width : USUAL_WIDTH;
  shape->dashes = klass->dashes;
  shape->arrows = WW_ARROWS_NONE;
  shape->fill = klass->fill;
  shape->closed = klass->form == WW_FORM_AREA;
  shape->breadth = klass->breadth;
}

void
ww_shape_set_door (WwShape *shape, WwDoorKind kind)
{
  shape->door = kind;
  shape->known = kind != WW_DOOR_SECRET;
}

int
ww_shape_count_least_points (const WwShape *shape)
{
  if (ww_shape_classes[shape->kind].form == WW_FORM_SPOTS)
    return 1;
  return shape->closed ? 3 : 2;
}

static gboolean
is_among (GBytes *bytes, WwPoint p)
{
  int count;
  const WwPoint *points = ww_point_list_get (bytes, &count);

  for (int i = 0; i < count; i++)
    if (points[i].x == p.x && points[i].y == p.y)
      return TRUE;
  return FALSE;
}

const WwPoint *
ww_shape_get_points (const WwShape *shape, int *count)
{
  return ww_point_list_get (shape->points, count);
}

gboolean
ww_shape_has_stop (const WwShape *shape, WwPoint p)
{
  return is_among (shape->stops, p);
}

/* Lists the stops afresh from the points, so that they are in the order of the journey. */
static void
update_stops (WwShape *shape, const WwPoint *changed, gboolean is_stop)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);

  for (int i = 0; i < count; i++) {
    gboolean is_changed = changed != NULL && points[i].x == changed->x && points[i].y == changed->y;

    if (is_changed ? is_stop : ww_shape_has_stop (shape, points[i]))
      g_array_append_val (stops, points[i]);
  }
  ww_point_list_set (&shape->stops, WW_POINTS (stops));
}

void
ww_shape_set_points (WwShape *shape, const WwPoint *points, int count)
{
  ww_point_list_set (&shape->points, points, count);
  update_stops (shape, NULL, FALSE);
}

void
ww_shape_set_stop (WwShape *shape, WwPoint p, gboolean is_stop)
{
  update_stops (shape, &p, is_stop);
}

void
ww_shape_transform (WwShape *shape, WwPointFunc func, gconstpointer data)
{
  ww_point_list_transform (&shape->points, func, data);
  ww_point_list_transform (&shape->stops, func, data);
}

/* The way that a curve runs at a point, halfway between the ways of its two sides. */
static WwPoint
find_tangent (const WwPoint *points, int count, gboolean closed, int index)
{
  int before = closed ? (index + count - 1) % count : MAX (index - 1, 0);
  int after = closed ? (index + 1) % count : MIN (index + 1, count - 1);
  WwPoint in = ww_point_direction (points[before], points[index]),
          out = ww_point_direction (points[index], points[after]);

  return ww_point_direction ((WwPoint){ 0, 0 }, (WwPoint){ in.x + out.x, in.y + out.y });
}

/* The way from one point to the next, as a Hermite spline. */
typedef struct {
  WwPoint from, to;
  WwPoint leaving, arriving; /* how its tangents differ from the straight way */
} Side;

static Side
get_side (const WwShape *shape, int index)
{
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);
  int next = (index + 1) % count;
  Side side = { .from = points[index], .to = points[next] };

  if (shape->smooth && count > 2 && count <= MOST_TO_SMOOTH) {
    WwPoint way = ww_point_direction (side.from, side.to);
    WwPoint leaving = find_tangent (points, count, shape->closed, index),
            arriving = find_tangent (points, count, shape->closed, next);

    side.leaving = (WwPoint){ leaving.x - way.x, leaving.y - way.y };
    side.arriving = (WwPoint){ arriving.x - way.x, arriving.y - way.y };
  }
  return side;
}

static WwPoint
follow_side (const Side *side, float u)
{
  float length = ww_point_distance (side->from, side->to);
  float early = length * u * (1 - u) * (1 - u), late = length * u * u * (u - 1);
  WwPoint straight = ww_point_lerp (side->from, side->to, u);

  return (WwPoint){ straight.x + early * side->leaving.x + late * side->arriving.x,
                    straight.y + early * side->leaving.y + late * side->arriving.y };
}

WwPoint
ww_shape_get_middle (const WwShape *shape, int index)
{
  Side side = get_side (shape, index);

  return follow_side (&side, 0.5f);
}

GArray *
ww_shape_trace (const WwShape *shape)
{
  g_return_val_if_fail (shape != NULL, NULL);

  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count), still = { 0, 0 };
  GArray *line = g_array_sized_new (FALSE, FALSE, sizeof (WwPoint), count + 1);
  int n_sides = shape->closed && count > 2 ? count : count - 1;

  g_array_append_vals (line, points, MIN (count, 1));
  for (int i = 0; i < n_sides; i++) {
    Side side = get_side (shape, i);
    float turn = ww_point_distance (still, side.leaving) + ww_point_distance (still, side.arriving);
    int pieces = MIN (1 + (int) (turn / PIECE_TURN), MOST_PIECES);

    for (int k = 1; k < pieces; k++) {
      WwPoint p = follow_side (&side, (float) k / (float) pieces);

      g_array_append_val (line, p);
    }
    g_array_append_val (line, side.to);
  }
  return line;
}

GArray *
ww_shape_trace_corners (const WwShape *shape)
{
  GArray *line = ww_shape_trace (shape);

  return shape->closed && line->len > 3 ? g_array_set_size (line, line->len - 1) : line;
}

void
ww_shape_hug_line (WwShape *shape, const WwPoint *line, int count, float tolerance)
{
  g_return_if_fail (shape != NULL && count > 0);

  for (int round = 0; round < HUGGING_ROUNDS && shape->smooth; round++) {
    g_autoptr (GArray) more = g_array_new (FALSE, FALSE, sizeof (WwPoint));
    int n_points;
    const WwPoint *points = ww_shape_get_points (shape, &n_points);

    for (int i = 0; i < n_points; i++) {
      WwPoint middle = ww_shape_get_middle (shape, i),
              foot = ww_line_find_nearest (line, count, middle, NULL);

      g_array_append_val (more, points[i]);
      if (i + 1 < n_points && ww_point_distance (middle, foot) > tolerance)
        g_array_append_val (more, foot);
    }
    ww_shape_set_points (shape, (const WwPoint *) more->data, (int) more->len);
  }
}

WwRect
ww_shape_get_bounds (const WwShape *shape)
{
  g_autoptr (GArray) line = shape->smooth ? ww_shape_trace (shape) : NULL;
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);
  WwRect bounds =
      line != NULL ? ww_line_get_bounds (WW_POINTS (line)) : ww_line_get_bounds (points, count);

  if (count == 0 || (shape->closed && shape->kind == WW_SHAPE_WATER))
    return bounds;
  return ww_rect_grow (bounds, (float) shape->breadth / 2);
}

gboolean
ww_shape_is_filled (const WwShape *shape)
{
  int count;

  ww_shape_get_points (shape, &count);
  return shape->closed && count > 2 && shape->fill != WW_FILL_NONE;
}

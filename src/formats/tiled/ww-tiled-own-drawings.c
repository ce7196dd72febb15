/* Reads the objects of our own maps that stand for shapes and stamps. */
#include "formats/tiled/ww-tiled-private.h"

#define ELLIPSE_POINTS 12
#define SAME_POINT 0.25f /* map units; Tiled rounds what it saves */

/* Where an object lies. Tiled turns it about its origin. */
typedef struct {
  double x, y;  /* in map units */
  double scale; /* map units to a pixel */
  double angle; /* degrees, clockwise */
} Frame;

static double
read_number (const WwJson *owner, const char *key)
{
  return ww_json_number (WW_AT (owner, key), WW_OPTIONAL, -1e9, 1e9, 0);
}

static Frame
read_frame (const WwJson *object, double side)
{
  double scale = WW_TILE_UNITS / side;

  return (Frame){ .x = read_number (object, "x") * scale,
                  .y = read_number (object, "y") * scale,
                  .scale = scale,
                  .angle = remainder (read_number (object, "rotation"), 360) };
}

static double
to_coordinate (double units)
{
  return ww_round_to (CLAMP (units, -WW_FURTHEST, WW_FURTHEST), 100);
}

/* Where the spot that is @x and @y pixels from the object's origin lies on the map. */
static WwPoint
to_map (const Frame *frame, double x, double y)
{
  double cosine = frame->scale * cos (frame->angle * G_PI / 180),
         sine = frame->scale * sin (frame->angle * G_PI / 180);

  return (WwPoint){ (float) to_coordinate (frame->x + x * cosine - y * sine),
                    (float) to_coordinate (frame->y + x * sine + y * cosine) };
}

static gboolean
is_ellipse (const WwJson *object)
{
  return ww_json_bool (WW_AT (object, "ellipse"), WW_OPTIONAL, FALSE);
}

static gboolean
has_points (const WwJson *object)
{
  return ww_json_exists (WW_AT (object, "polygon")) || ww_json_exists (WW_AT (object, "polyline"));
}

WwTableKind
ww_tiled_classify_object (const WwJson *object, int layer)
{
  const char *class = ww_tiled_get_class (object);
  gboolean is_shape = class != NULL && ww_choices_find (&ww_shape_choices, class) >= 0;
  gboolean is_place = class != NULL && ww_choices_find (&ww_location_choices, class) >= 0;
  gboolean is_box = read_number (object, "width") > 0 && read_number (object, "height") > 0 &&
                    !ww_json_exists (WW_AT (object, "gid")) &&
                    !ww_json_exists (WW_AT (object, "text"));

  if (g_strcmp0 (class, "stamp") == 0)
    return WW_TABLE_STAMPS;
  /* Stairs are a kind of shape and a kind of place. */
  if (has_points (object) && (is_shape || !is_place))
    return WW_TABLE_SHAPES;
  if (is_box && !is_place && (is_shape || layer == WW_TILED_SHAPES_LAYER))
    return WW_TABLE_SHAPES;
  return WW_TABLE_LOCATIONS;
}

static void
add_point (GArray *line, const Frame *frame, double x, double y)
{
  WwPoint p = to_map (frame, x, y);

  g_array_append_val (line, p);
}

static GArray *
read_outline (const WwJson *object, const Frame *frame)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  double width = read_number (object, "width"), height = read_number (object, "height");

  if (has_points (object)) {
    WwJson list = ww_json_member (object, ww_json_exists (WW_AT (object, "polygon")) ? "polygon"
                                                                                     : "polyline");

    for (int i = 0, count = ww_json_array (&list, WW_EXPECTED, WW_MAX_SHAPE_POINTS); i < count; i++)
      add_point (line, frame, read_number (WW_NTH (&list, i), "x"),
                 read_number (WW_NTH (&list, i), "y"));
  } else if (is_ellipse (object)) {
    for (int i = 0; i < ELLIPSE_POINTS; i++)
      add_point (line, frame, width / 2 * (1 + cos (2 * G_PI * i / ELLIPSE_POINTS)),
                 height / 2 * (1 + sin (2 * G_PI * i / ELLIPSE_POINTS)));
  } else {
    add_point (line, frame, 0, 0);
    add_point (line, frame, width, 0);
    add_point (line, frame, width, height);
    add_point (line, frame, 0, height);
  }
  return line;
}

/* The points that a private property holds are in map units from the object's origin. */
static WwPoint
place_held_point (WwPoint p, gconstpointer data)
{
  const Frame *frame = data;

  return to_map (frame, p.x / frame->scale, p.y / frame->scale);
}

static gboolean
runs_along (const WwShape *shape, const GArray *line)
{
  g_autoptr (GArray) own = ww_shape_trace_corners (shape);

  for (guint i = 0; i < MIN (own->len, line->len); i++)
    if (ww_point_distance (g_array_index (own, WwPoint, i), g_array_index (line, WwPoint, i)) >
        SAME_POINT)
      return FALSE;
  return own->len == line->len;
}

/* A stop of a journey stays one if its point was left alone. */
static void
snap_to_stops (const WwShape *shape, GArray *line)
{
  gsize size = 0;
  const WwPoint *stops = shape->stops != NULL ? g_bytes_get_data (shape->stops, &size) : NULL;

  for (gsize k = 0; k < size / sizeof *stops; k++)
    for (guint i = 0; i < line->len; i++)
      if (ww_point_distance (stops[k], g_array_index (line, WwPoint, i)) <= SAME_POINT)
        g_array_index (line, WwPoint, i) = stops[k];
}

gboolean
ww_tiled_read_shape (WwShape *shape, const WwJson *object, double side)
{
  Frame frame = read_frame (object, side);
  g_autoptr (GArray) line = read_outline (object, &frame);
  const char *class = ww_tiled_get_class (object);
  int kind = class != NULL ? ww_choices_find (&ww_shape_choices, class) : -1;
  gboolean closed = !ww_json_exists (WW_AT (object, "polyline"));

  if (kind < 0)
    kind = closed ? WW_SHAPE_ZONE : WW_SHAPE_LINE;
  shape->kind = kind;
  if (ww_tiled_get_text_property (object, WW_TILED_REST) == NULL) {
    ww_shape_suit_kind (shape);
    shape->entity.authored = TRUE;
  }
  shape->closed = closed;
  ww_shape_transform (shape, place_held_point, &frame);

  /* A curve was written as short straight sides. If those were changed, they are all there is. */
  if (!runs_along (shape, line)) {
    snap_to_stops (shape, line);
    shape->smooth = shape->points == NULL && (shape->smooth || is_ellipse (object));
    ww_shape_set_points (shape, (const WwPoint *) line->data, (int) line->len);
  }
  return line->len > 0;
}

void
ww_tiled_read_stamp (WwStamp *stamp, const WwJson *object, double side)
{
  Frame frame = read_frame (object, side);
  double width = read_number (object, "width"), height = read_number (object, "height");
  /* An object that is a tile stands on its position. */
  WwPoint middle =
      to_map (&frame, width / 2, ww_json_exists (WW_AT (object, "gid")) ? -height / 2 : height / 2);

  stamp->x = to_coordinate (middle.x);
  stamp->y = to_coordinate (middle.y);
  stamp->angle = frame.angle;
  if (MAX (width, height) > 0)
    stamp->size = ww_stamp_limit_size (MAX (width, height) * frame.scale);
  stamp->entity.authored |= ww_tiled_get_text_property (object, WW_TILED_REST) == NULL;
  ww_set_text (&stamp->symbol, ww_tiled_get_our_property (object, "symbol"));
}

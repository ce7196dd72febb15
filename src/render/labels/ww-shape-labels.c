#include "render/labels/ww-shape-labels.h"

#include "analyse/ww-journey.h"
#include "geometry/ww-polygon.h"
#include "model/ww-party.h"
#include "model/ww-stamp.h"
#include "render/labels/ww-line-labels.h"
#include "render/layers/ww-shape-layer.h"

/* Sizes and lengths are in points. */
#define LINE_SIZE 11.f
#define JOURNEY_SIZE 12.f
#define DAYS_SIZE 9.5f
#define SMALLEST_ZONE_SIZE 10.5f
#define LARGEST_ZONE_SIZE 17.f
#define ZONE_TRACKING 0.2f /* of the size */
#define LEAST_EXTENT 8.f   /* of a shape that is named */
#define LEAST_LEG 16.f
#define LINE_STEP 5.f
#define MOST_STEPS 2000
#define SCAN_LINES 11
#define MOST_CROSSINGS 64
#define LARGE_STAMP 40.f
#define STAMP_BODY 0.38f /* of its size, from its middle */
#define STOP_ROOM 10.f
#define LONGEST_LEADER 60.f
#define MOST_AVOIDED 200  /* journeys, and large stamps */
#define LIGHTEST_INK 70.f /* of 255 */

/* A level stretch through a zone. */
typedef struct {
  WwPoint middle;
  float room; /* its length, or less where the zone is thin */
} Span;

static float
measure_extent (const WwPlacement *ctx, const WwShape *shape)
{
  WwRect bounds = ww_shape_get_bounds (shape);

  return ww_rect_is_empty (bounds) ? 0
                                   : (bounds.x1 - bounds.x0 + bounds.y1 - bounds.y0) * ctx->zoom;
}

GArray *
ww_label_trace_line (const WwPlacement *ctx, const GArray *line)
{
  GArray *points =
      ww_line_resample (WW_POINTS (line), ww_max (LINE_STEP / ctx->zoom,
                                                  ww_line_length (WW_POINTS (line)) / MOST_STEPS));

  for (guint i = 0; i < points->len; i++)
    g_array_index (points, WwPoint, i) =
        ww_scene_project (ctx->scene, g_array_index (points, WwPoint, i));
  return points;
}

static GArray *
trace (const WwPlacement *ctx, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace (shape);

  return ww_label_trace_line (ctx, line);
}

static void
avoid_journey (const WwPlacement *ctx, const WwShape *journey)
{
  g_autoptr (GArray) points = trace (ctx, journey);
  g_autoptr (GArray) legs = ww_shape_list_legs (ctx->map, journey);

  for (guint i = 0; i < points->len; i++)
    ww_label_space_avoid (ctx->space, ww_rect_around (g_array_index (points, WwPoint, i),
                                                      (float) journey->width / 2 / ctx->zoom));
  for (guint i = 0; i < legs->len; i++) {
    ww_label_space_reserve (
        ctx->space, ww_scene_project (ctx->scene, g_array_index (legs, WwLeg, i).from), STOP_ROOM);
    ww_label_space_reserve (
        ctx->space, ww_scene_project (ctx->scene, g_array_index (legs, WwLeg, i).to), STOP_ROOM);
  }
}

static GPtrArray *
list_journeys (const WwPlacement *ctx)
{
  GPtrArray *journeys = g_ptr_array_new ();

  for (int row = 0;
       ww_placement_shows (ctx, WW_LAYER_SHAPES) && row < ww_table_count (ctx->map->shapes); row++)
    if (((const WwShape *) ww_table_at (ctx->map->shapes, row))->kind == WW_SHAPE_JOURNEY)
      g_ptr_array_add (journeys, (gpointer) ww_table_at (ctx->map->shapes, row));
  return journeys;
}

static GPtrArray *
list_large_stamps (const WwPlacement *ctx)
{
  GPtrArray *stamps = g_ptr_array_new ();

  for (int row = 0;
       ww_placement_shows (ctx, WW_LAYER_STAMPS) && row < ww_table_count (ctx->map->stamps); row++)
    if (((const WwStamp *) ww_table_at (ctx->map->stamps, row))->size * ctx->zoom >= LARGE_STAMP)
      g_ptr_array_add (stamps, (gpointer) ww_table_at (ctx->map->stamps, row));
  return stamps;
}

/* Where there are very many, as in a stamped forest, they are ground that names may lie on. */
void
ww_avoid_drawn_things (const WwPlacement *ctx)
{
  g_autoptr (GPtrArray) journeys = list_journeys (ctx), stamps = list_large_stamps (ctx);
  WwPoint party;

  for (guint i = 0; i < journeys->len && journeys->len <= MOST_AVOIDED; i++)
    if (measure_extent (ctx, journeys->pdata[i]) >= LEAST_EXTENT)
      avoid_journey (ctx, journeys->pdata[i]);
  for (guint i = 0; i < stamps->len && stamps->len <= MOST_AVOIDED; i++) {
    const WwStamp *stamp = stamps->pdata[i];

    ww_label_space_avoid (ctx->space,
                          ww_rect_around (ww_scene_project (ctx->scene, ww_stamp_get_point (stamp)),
                                          STAMP_BODY * (float) stamp->size));
  }
  if (ww_placement_shows (ctx, WW_LAYER_PARTY) && ww_party_get_position (ctx->map->party, &party))
    ww_label_space_avoid (ctx->space, ww_rect_around (ww_scene_project (ctx->scene, party),
                                                      (float) ctx->map->grid->size / 2));
}

/* In the colour of its line, or darker if that is too light to read. */
static WwLabel
begin_label (const WwPlacement *ctx, const WwShape *shape, WwFont font, float size)
{
  WwQuad color = ww_quad_from_color (ww_shape_get_pen (shape, ctx->scene->style).ink.color);
  float lightness = 0.3f * color[0] + 0.59f * color[1] + 0.11f * color[2];

  return (WwLabel){ .table = WW_TABLE_SHAPES,
                    .id = shape->entity.id,
                    .symbol = WW_NONE,
                    .lettering = {
                        .font = font,
                        .size = size,
                        .ink = { ww_quad_to_color (
                                     color * (LIGHTEST_INK / ww_max (lightness, LIGHTEST_INK))),
                                 1 },
                        .halo = ww_placement_get_halo (ctx) } };
}

static int
compare_floats (const void *a, const void *b)
{
  return WW_COMPARE (*(const float *) a, *(const float *) b);
}

static int
compare_spans (const void *a, const void *b)
{
  return WW_COMPARE (((const Span *) b)->room, ((const Span *) a)->room);
}

static Span
find_widest_span (const GArray *ring, float y)
{
  const WwPoint *points = (const WwPoint *) ring->data;
  float crossings[MOST_CROSSINGS];
  Span span = { .middle = { points[0].x, y } };
  int count = 0;

  for (guint i = 0; i < ring->len && count < MOST_CROSSINGS; i++) {
    WwPoint from = points[i], to = points[(i + 1) % ring->len];

    if ((from.y <= y) != (to.y <= y))
      crossings[count++] = ww_lerp (from.x, to.x, (y - from.y) / (to.y - from.y));
  }
  qsort (crossings, count, sizeof *crossings, compare_floats);
  for (int i = 1; i < count; i += 2)
    if (crossings[i] - crossings[i - 1] > span.room)
      span =
          (Span){ { (crossings[i] + crossings[i - 1]) / 2, y }, crossings[i] - crossings[i - 1] };
  span.room = ww_min (span.room, 6 * ww_polygon_distance (points, (int) ring->len, span.middle));
  return span;
}

/* The roomiest first. Returns the bounds of @ring. */
static WwRect
find_spans (const GArray *ring, Span spans[SCAN_LINES])
{
  WwRect bounds = ww_line_get_bounds (WW_POINTS (ring));

  for (int i = 0; i < SCAN_LINES; i++) {
    float share = (float) (i + 1) / (SCAN_LINES + 1);

    spans[i] = find_widest_span (ring, ww_lerp (bounds.y0, bounds.y1, share));
    /* Among equals, the middle wins. */
    spans[i].room *= 1 - 0.2f * fabsf (share - 0.5f);
  }
  qsort (spans, SCAN_LINES, sizeof *spans, compare_spans);
  return bounds;
}

static void
fit_zone_name (const WwPlacement *ctx, WwLabel *label, float room, float largest)
{
  const char *text = label->lettering.text;
  float tracking = ww_text_may_spread (text) ? ZONE_TRACKING : 0;
  float width = ww_lettering_width (&(WwLettering){
      .text = text, .font = label->lettering.font, .size = 1, .tracking = tracking });
  float size = ww_clamp (0.75f * room / ww_max (width, 0.5f), SMALLEST_ZONE_SIZE,
                         ww_max (largest, SMALLEST_ZONE_SIZE));

  ww_label_resize (label, ctx->scene, size,
                   size * ww_clamp (tracking * room / (size * width), 0, tracking));
  label->full_size = label->lettering.size;
  label->full_tracking = label->lettering.tracking;
}

void
ww_place_within (const WwPlacement *ctx, WwLabel label, const WwEntity *entity, const GArray *ring,
                 gboolean capitals)
{
  float largest = label.lettering.size;
  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&label, ctx->scene, entity, entity->name, capitals);
  Span spans[SCAN_LINES];
  WwRect bounds = find_spans (ring, spans);

  fit_zone_name (ctx, &label, spans[0].room * ctx->zoom, largest);
  if (ctx->round == WW_ROUND_PINNED &&
      ww_placement_try_pinned (ctx, &label, ww_placement_find_pin (ctx, entity)))
    return;
  for (int i = 0;
       i < SCAN_LINES && 2 * spans[i].room * ctx->zoom >= ww_lettering_width (&label.lettering);
       i++) {
    label.anchor = label.lettering.bend.centre = spans[i].middle;
    label.lettering.bend.centre.x += ww_label_space_find_way_out (ctx->space, &label);
    if (ww_label_space_try (ctx->space, &label))
      return;
  }
  label.anchor = spans[0].middle;
  if (!ww_label_space_settle (ctx->space, &label) && ctx->round != WW_ROUND_GENERATED &&
      ww_label_space_holds (ctx->space, label.anchor) &&
      !ww_placement_try_beside (ctx, &label, (bounds.x1 - bounds.x0) * ctx->zoom / 2 + 3) &&
      !ww_placement_try_led_out (ctx, &label, 0, LONGEST_LEADER))
    ww_label_space_settle (ctx->space, &label);
}

static void
place_zone_name (const WwPlacement *ctx, const WwShape *shape, const GArray *ring)
{
  ww_place_within (ctx, begin_label (ctx, shape, WW_FONT_ITALIC, LARGEST_ZONE_SIZE * ctx->growth),
                   &shape->entity, ring, FALSE);
}

static void
place_line_name (const WwPlacement *ctx, const WwShape *shape, const GArray *points)
{
  gboolean journey = shape->kind == WW_SHAPE_JOURNEY;
  WwLabel label = begin_label (ctx, shape, journey ? WW_FONT_BOLD_ITALIC : WW_FONT_ITALIC,
                               (journey ? JOURNEY_SIZE : LINE_SIZE) * ctx->growth);

  label.lettering.tracking = ww_text_may_spread (shape->entity.name) ? 0.8f : 0;

  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&label, ctx->scene, &shape->entity, shape->entity.name, FALSE);
  float half_width = (float) shape->width / 2 + 2;

  /* A journey often follows a valley. */
  if (journey && ctx->round != WW_ROUND_PINNED &&
      ww_place_clear_of_rivers (ctx, &label, points, half_width))
    return;
  ww_place_along (ctx, &label, &shape->entity, points, half_width);
}

/* Level, on either side of the leg's middle or a little along from there. */
static gboolean
try_beside_leg (const WwPlacement *ctx, WwLabel *label, const WwLeg *leg, float gap)
{
  static const float slides[] = { 0, 0.12f, -0.12f, 0.24f, -0.24f, 0.36f, -0.36f };
  WwPoint middle = ww_scene_project (ctx->scene, leg->middle);
  WwPoint way = ww_point_direction (
      middle, ww_scene_project (ctx->scene, (WwPoint){ leg->middle.x + leg->heading.x,
                                                       leg->middle.y + leg->heading.y }));
  float reach = (gap + fabsf (way.y) * ww_lettering_width (&label->lettering) / 2 +
                 fabsf (way.x) * label->lettering.size / 2) /
                ctx->zoom;

  label->anchor = middle;
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (slides); i++) {
    /* The journey's name is mostly above its line, so below is tried first. */
    float along = slides[i / 2] * ww_point_distance (leg->from, leg->to),
          across = (i % 2 == 0) == (way.x >= 0) ? reach : -reach;

    label->lettering.bend.centre = (WwPoint){ middle.x + along * way.x - across * way.y,
                                              middle.y + along * way.y + across * way.x };
    if (ww_label_space_try (ctx->space, label))
      return TRUE;
  }
  return ww_label_space_settle (ctx->space, label);
}

/* Of the look of the journey's name, they take only the font and the colours. */
static void
place_days (const WwPlacement *ctx, const WwShape *journey)
{
  g_autoptr (GArray) legs = ww_shape_list_legs (ctx->map, journey);
  WwEntity plain = { .label = ww_automatic_look };

  plain.label.font = journey->entity.label.font;
  plain.label.color = journey->entity.label.color;
  plain.label.halo_color = journey->entity.label.halo_color;
  plain.label.lines = 1;
  plain.label.angle = plain.label.curve = 0;
  for (guint i = 0; i < legs->len; i++) {
    const WwLeg *leg = &g_array_index (legs, WwLeg, i);
    WwLabel label = begin_label (ctx, journey, WW_FONT_ITALIC, DAYS_SIZE * ctx->growth);
    g_autofree char *days = ww_format_days (leg->days);
    G_GNUC_UNUSED g_autofree char *text = ww_label_dress (&label, ctx->scene, &plain, days, FALSE);

    label.is_caption = TRUE;
    if (leg->days > 0 && leg->distance / ctx->map->info->scale * ctx->zoom >= LEAST_LEG)
      try_beside_leg (ctx, &label, leg, (float) journey->width / 2 + 3);
  }
}

void
ww_place_shapes (const WwPlacement *ctx)
{
  if (ctx->round == WW_ROUND_GENERATED)
    return;
  for (int row = 0; row < ww_table_count (ctx->map->shapes); row++) {
    const WwShape *shape = ww_table_at (ctx->map->shapes, row);
    const WwEntity *entity = &shape->entity;
    gboolean named = entity->name != NULL && entity->label_moved == (ctx->round == WW_ROUND_PINNED);
    gboolean timed =
        shape->kind == WW_SHAPE_JOURNEY && !shape->days_hidden && ctx->round == WW_ROUND_AUTHORED;

    if (entity->label_hidden || !(named || timed) || ww_shape_is_structure (shape) ||
        measure_extent (ctx, shape) < LEAST_EXTENT)
      continue;
    /* The days must stay by their legs, while the name can go anywhere along the line. */
    if (timed)
      place_days (ctx, shape);
    if (named) {
      g_autoptr (GArray) points = trace (ctx, shape);

      (shape->closed && shape->kind != WW_SHAPE_JOURNEY ? place_zone_name
                                                        : place_line_name) (ctx, shape, points);
    }
  }
}

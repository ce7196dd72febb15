#include "render/labels/ww-plan-labels.h"

#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"
#include "render/labels/ww-line-labels.h"
#include "render/labels/ww-shape-labels.h"

/* Sizes are in points. */
#define DISTRICT_SIZE 15.f
#define WATER_SIZE 19.f
#define RIVER_SIZE 12.f
#define SIGN_SIZE 13.f
#define SIGN_STEPS 36 /* along its road, from the edge */
#define STREET_SIZE 9.5f
#define NAMED_STREET 12.f    /* across a street that shows its name */
#define NAMING_ZOOM 2.3f     /* from which numbered locations do */
#define ON_THE_LINE (-0.58f) /* of the size: the half width that centres a name on its line */
#define RIVER_SLIMNESS 9.f   /* times as long as wide, for water to be named along its middle */

gboolean
ww_placement_names_number (const WwPlacement *ctx, const WwLocation *location)
{
  return ctx->zoom >= NAMING_ZOOM || location->entity.label_moved ||
         location->entity.id == ctx->selected ||
         (!ww_placement_shows (ctx, WW_LAYER_LEGEND) && !ww_map_has_rooms (ctx->map));
}

static WwLabel
begin_label (const WwPlacement *ctx, const WwShape *shape, WwTextRole role, WwFont font, float size)
{
  return (WwLabel){ .table = WW_TABLE_SHAPES,
                    .id = shape->entity.id,
                    .symbol = WW_NONE,
                    .lettering = { .font = font,
                                   .size = size * ctx->growth,
                                   .ink = ctx->scene->style->text[role].ink,
                                   .halo = { ww_placement_get_halo (ctx).color,
                                             role == WW_TEXT_WATER ? 0.45f : 0.95f },
                                   .halo_scale = role == WW_TEXT_NATION ? 1.7f : 1 } };
}

/* The longest stretch of @line that is on the map, in even steps. */
static GArray *
trace_on_map (const WwPlacement *ctx, const GArray *line)
{
  g_autoptr (GArray) steps = ww_label_trace_line (ctx, line);
  guint best = 0, longest = 0;

  for (guint first = 0, end = 0; first < steps->len; first = ++end) {
    while (end < steps->len && ww_rect_contains (ctx->scene->bounds, ww_points_at (steps, end)))
      end++;
    if (end - first > longest) {
      best = first;
      longest = end - first;
    }
  }
  return ww_points_copy (&g_array_index (steps, WwPoint, best), (int) longest);
}

/* The name lies on the line if that is wide enough, and else above it. */
static gboolean
place_along (const WwPlacement *ctx, WwLabel label, const WwShape *shape, const GArray *line,
             float breadth)
{
  g_autoptr (GArray) points = trace_on_map (ctx, line);

  label.lettering.tracking =
      ww_text_may_spread (shape->entity.name) ? 0.06f * label.lettering.size : 0;

  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&label, ctx->scene, &shape->entity, shape->entity.name, FALSE);
  float across = breadth * ctx->zoom;

  return ww_place_along (ctx, &label, &shape->entity, points,
                         across >= 1.1f * label.lettering.size ? ON_THE_LINE * label.lettering.size
                                                               : across / 2 + 1.5f);
}

/* A street that leaves the map says where it leads: near the edge if it can, and else wherever
 * there is room. */
static void
place_sign (const WwPlacement *ctx, const WwShape *shape, const GArray *line)
{
  WwPlacement insistent = *ctx;
  WwLabel label = begin_label (ctx, shape, WW_TEXT_PLAIN, WW_FONT_BOLD_ITALIC, SIGN_SIZE);
  g_autoptr (GArray) end = trace_on_map (ctx, line);

  if (end->len > SIGN_STEPS)
    g_array_remove_range (end, 0, end->len - SIGN_STEPS);
  insistent.round = WW_ROUND_AUTHORED;
  if (ctx->round != WW_ROUND_GENERATED)
    place_along (ctx, label, shape, line, (float) shape->breadth);
  else if (end->len < 2 || !place_along (ctx, label, shape, end, (float) shape->breadth))
    place_along (&insistent, label, shape, line, (float) shape->breadth);
}

static void
place_street (const WwPlacement *ctx, const WwShape *shape, const GArray *line)
{
  if (!ww_rect_encloses (ww_map_get_bounds (ctx->map), ww_line_get_bounds (WW_POINTS (line))))
    place_sign (ctx, shape, line);
  else if (ctx->round != WW_ROUND_GENERATED || shape->breadth * ctx->zoom >= NAMED_STREET)
    place_along (ctx, begin_label (ctx, shape, WW_TEXT_PLAIN, WW_FONT_ITALIC, STREET_SIZE), shape,
                 line, (float) shape->breadth);
}

static void
place_area (const WwPlacement *ctx, WwLabel label, const WwShape *shape, GArray *ring,
            gboolean capitals)
{
  ww_polygon_clip (ring, ww_map_get_bounds (ctx->map));
  if (ring->len < 3)
    return;
  ww_points_add (ring, ww_points_at (ring, 0));

  g_autoptr (GArray) points = ww_label_trace_line (ctx, ring);

  ww_place_within (ctx, label, &shape->entity, points, capitals);
}

/* The middle of a river is half its width inside its outline. */
static void
place_water (const WwPlacement *ctx, const WwShape *shape, GArray *line)
{
  WwLabel label = begin_label (ctx, shape, WW_TEXT_WATER, WW_FONT_ITALIC, RIVER_SIZE);
  float around = ww_line_length (WW_POINTS (line)),
        width = 2 * (float) ww_polygon_area (WW_POINTS (line)) / ww_max (around, 1);

  if (!shape->closed) {
    place_along (ctx, label, shape, line, (float) shape->breadth);
  } else if (around / 2 < RIVER_SLIMNESS * fabsf (width)) {
    place_area (ctx, begin_label (ctx, shape, WW_TEXT_WATER, WW_FONT_ITALIC, WATER_SIZE), shape,
                line, FALSE);
  } else {
    g_autoptr (GArray) middle =
        ww_line_offset ((const WwPoint *) line->data, (int) (line->len + 1) / 2, FALSE, width / 2);

    place_along (ctx, label, shape, middle, fabsf (width));
  }
}

static void
place_structure (const WwPlacement *ctx, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace (shape);

  if (line->len < 2)
    return;
  if (shape->kind == WW_SHAPE_WATER)
    place_water (ctx, shape, line);
  else if (shape->kind == WW_SHAPE_DISTRICT)
    place_area (ctx, begin_label (ctx, shape, WW_TEXT_NATION, WW_FONT_BOLD, DISTRICT_SIZE), shape,
                line, TRUE);
  else if (shape->closed && ww_shape_classes[shape->kind].form == WW_FORM_AREA)
    place_area (ctx, begin_label (ctx, shape, WW_TEXT_PLAIN, WW_FONT_ITALIC, SIGN_SIZE), shape,
                line, FALSE);
  else
    place_street (ctx, shape, line);
}

/* The districts come first, as the names of streets can move along them. */
void
ww_place_structures (const WwPlacement *ctx)
{
  for (int pass = 0; pass < 2; pass++) {
    for (int row = 0; row < ww_table_count (ctx->map->shapes); row++) {
      const WwShape *shape = ww_table_at (ctx->map->shapes, row);

      if (shape->entity.name != NULL && ww_shape_is_structure (shape) &&
          (shape->kind == WW_SHAPE_DISTRICT) == (pass == 0) &&
          ww_placement_wants (ctx, WW_TABLE_SHAPES, &shape->entity))
        place_structure (ctx, shape);
    }
  }
}

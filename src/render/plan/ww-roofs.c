/* Buildings from above. An outline of any shape is cut into wings, and each wing gets a ridge, with
 * the slope that faces away from the light in shade. */
#include "base/ww-random.h"
#include "render/plan/ww-plan-drawing.h"

#define SHADOW_LENGTH 1.7f /* map units */
#define LEAST_ROOF 3.f     /* points across, for a building to get its slopes */
#define LEAST_RIDGE 1.2f   /* the zoom from which ridges are lines */
#define INWARD_TURN 0.45f  /* the sine from which a corner begins another wing */
#define MOST_CORNERS 64    /* of a building that has slopes */
#define MOST_WINGS 12
#define NUDGE 0.02f /* map units */

/* Each district's roofs lean towards one of these. */
static const WwColor district_tints[] = { 0xc8502c, 0x8a7a6c, 0xd8a050, 0x9c4c48,
                                          0x74808c, 0xb88860, 0x8c8458 };

typedef struct {
  WwPath *shade, *ridges;
  int n_wings;
} Roofing;

static void
add_slopes (Roofing *ctx, const WwPoint *corners, int count)
{
  WwPoint along = ww_polygon_find_axis (corners, count), ends[2];
  int sides[2];

  /* The part that is cut off lies to the left of the ridge. */
  if (ww_vector_dot (ww_vector_right (along), WW_SHADOW_WAY) > 0)
    along = ww_vector_scale (along, -1);
  if (!ww_polygon_find_chord (corners, count, ww_polygon_centroid (corners, count), along, sides,
                              ends))
    return;
  ww_path_add (ctx->shade, ends[0]);
  for (int i = sides[0]; i != sides[1];) {
    i = (i + 1) % count;
    ww_path_add (ctx->shade, corners[i]);
  }
  ww_path_add (ctx->shade, ends[1]);
  ww_path_end (ctx->shade);
  ww_path_add_figure (ctx->ridges, ends, 2, FALSE);
}

/* A straight cut from a corner to a side. */
typedef struct {
  int corner, side;
  WwPoint end;
  float score;
} Cut;

/* Tries to go straight on from the corner along @way. A wing is best cut off across its width, and
 * in line with a long wall. */
static void
consider_cut (const WwPoint *corners, int count, int corner, WwPoint way, WwPoint other_way,
              Cut *best)
{
  WwPoint start = ww_point_step (ww_point_step (corners[corner], way, NUDGE), other_way, NUDGE),
          ends[2];
  int sides[2];

  if (!ww_polygon_find_chord (corners, count, start, way, sides, ends))
    return;

  float length = ww_point_distance (start, ends[1]);

  if (length < best->score)
    *best = (Cut){ .corner = corner, .side = sides[1], .end = ends[1], .score = length };
}

/* The wing on one side of a cut has a corner that is none, which would shorten its longest side. */
static void
drop_straight_corners (GArray *ring)
{
  for (guint i = ring->len; i > 0 && ring->len > 3; i--) {
    WwPoint before = ww_points_at (ring, (i + ring->len - 2) % ring->len),
            after = ww_points_at (ring, i % ring->len);

    if (ww_segment_distance (before, after, ww_points_at (ring, i - 1)) < 15 * NUDGE)
      g_array_remove_index (ring, i - 1);
  }
}

static void
add_wings (Roofing *ctx, const WwPoint *corners, int count)
{
  Cut cut = { .score = G_MAXFLOAT };

  for (int i = 0; i < count && count > 4 && ctx->n_wings < MOST_WINGS; i++) {
    WwPoint in = ww_point_direction (corners[(i + count - 1) % count], corners[i]);
    WwPoint back = ww_point_direction (corners[(i + 1) % count], corners[i]);

    if (ww_vector_cross (in, back) > INWARD_TURN) {
      consider_cut (corners, count, i, in, back, &cut);
      consider_cut (corners, count, i, back, in, &cut);
    }
  }
  if (count <= 4 || cut.score == G_MAXFLOAT) {
    add_slopes (ctx, corners, count);
    return;
  }

  g_autoptr (GArray) one = ww_polygon_cut_off (corners, count, cut.corner, corners[cut.corner],
                                               cut.side, cut.end),
                     other =
                         ww_polygon_cut_off (corners, count, cut.side, cut.end,
                                             (cut.corner + count - 1) % count, corners[cut.corner]);

  ctx->n_wings++;
  drop_straight_corners (one);
  drop_straight_corners (other);
  add_wings (ctx, WW_POINTS (one));
  add_wings (ctx, WW_POINTS (other));
}

/* The places of the numbered locations that may lie on a building in view. */
static GArray *
list_landmarks (const WwPlanDrawing *drawing)
{
  const WwMap *map = drawing->scene->map;
  GArray *places = ww_points_new ();
  WwRect reach = WW_RECT_EMPTY;

  WW_FOR_EACH_SHOWN (building, drawing, WW_SHAPE_BUILDING)
    reach = ww_rect_union (reach, building->bounds);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->number > 0 && ww_rect_contains (reach, ww_location_point (location)))
      ww_points_add (places, ww_location_point (location));
  }
  return places;
}

static gboolean
stands_out (const WwStructure *building, const GArray *landmarks)
{
  for (guint i = 0; i < landmarks->len; i++)
    if (ww_rect_contains (building->bounds, ww_points_at (landmarks, i)) &&
        ww_polygon_contains (building->points, building->count, ww_points_at (landmarks, i)))
      return TRUE;
  return building->shape->prominent;
}

static WwColor
choose_color (const WwStyle *style, const WwStructure *building)
{
  WwColor color = style->plan.roof;

  if (style->is_two_tone)
    return color;
  if (building->district != WW_NONE)
    color =
        ww_color_lerp (color, district_tints[building->district % G_N_ELEMENTS (district_tints)],
                       0.1f + 0.22f * style->wash);
  return ww_color_lerp (color, style->sunlight,
                        0.11f * (float) (ww_structure_get_key (building) % 3));
}

void
ww_plan_draw_buildings (const WwPlanDrawing *drawing)
{
  const WwStyle *style = drawing->style;
  g_autoptr (WwPath) shadows = ww_path_new (), shade = ww_path_new (), ridges = ww_path_new ();
  g_autoptr (WwPath) outlines = ww_plan_drawing_trace (drawing, WW_SHAPE_BUILDING);
  g_autoptr (GArray) landmarks = list_landmarks (drawing);
  WwFills *roofs = ww_fills_new ();
  float shadow =
      (style->is_two_tone ? 0.55f : 1) * SHADOW_LENGTH / sqrtf (ww_max (drawing->zoom, 1));

  WW_FOR_EACH_SHOWN (building, drawing, WW_SHAPE_BUILDING) {
    WwColor color =
        stands_out (building, landmarks) ? style->plan.slate : choose_color (style, building);

    if (!building->shape->closed)
      continue;
    ww_path_add_structure (shadows, building, ww_vector_scale (WW_SHADOW_WAY, shadow));
    ww_path_add_figure (
        ww_fills_get_path (roofs, ww_plan_drawing_choose_color (drawing, building, color)),
        building->points, building->count, FALSE);
    if ((building->bounds.x1 - building->bounds.x0) * drawing->zoom >= LEAST_ROOF &&
        building->count <= MOST_CORNERS)
      add_wings (&(Roofing){ .shade = shade, .ridges = ridges }, building->points, building->count);
  }
  ww_painter_fill (drawing->painter, shadows, ww_plan_drawing_get_ink (drawing, 0.4f));
  ww_fills_paint (roofs, drawing->painter, 1);
  if (!style->is_two_tone)
    ww_painter_fill (drawing->painter, shade, (WwInk){ style->ink, 0.2f });
  if (drawing->zoom >= LEAST_RIDGE)
    ww_painter_stroke (drawing->painter, ridges, ww_plan_drawing_get_ink (drawing, 0.4f),
                       0.55f * drawing->pen);
  ww_painter_stroke (drawing->painter, outlines, ww_plan_drawing_get_ink (drawing, 0.92f),
                     (style->is_two_tone ? 1 : 1.2f) * drawing->pen);
}

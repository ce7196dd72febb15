/* The name of a river or road runs above a stretch of it that is close to an arc. */
#include "render/labels/ww-line-labels.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"
#include "render/labels/ww-label-boxes.h"
#include "render/layers/ww-lines.h"

#define RIVER_SIZE 10.5f /* points */
#define ROAD_SIZE 10.f
/* The square points of the picture for each generated river that is named. */
#define RIVER_ROOM 150000.f
#define FEW_RIVERS 4  /* so many are never thinned */
#define ROAD_STEP 6.f /* points between the places on a road at which its name is tried */
#define MOST_ROAD_STEPS 4000
#define ROAD_HALF_WIDTH 1.5f  /* points */
#define CELL_HALF_WIDTH 0.06f /* of a cell, in the hex-crawl look */
#define LONGEST_LEADER 90.f   /* points */
#define SHARPEST_BEND 0.9f    /* radians, over the whole name */
#define MOST_STRAYING 0.6f    /* of the size: how far the line may be from the arc */
#define BROAD_RIVER 1.2f      /* points across, from which a journey's name keeps off it */
#define RIVER_BUCKET 64.f     /* points */

typedef struct {
  const WwPlacement *ctx;
  const WwCurve *river; /* or NULL */
  float half_width;     /* of any other line, in points */
  const GArray *points; /* along it, in the picture; for a river, its nodes */
  WwLabel label;
  gboolean is_below;         /* The name hangs under the line. */
  const WwBoxIndex *shunned; /* what it must not cover, or NULL */
} Naming;

/* How far @p is above the line from @from along @way. */
static float
height_above (WwPoint from, WwPoint way, WwPoint p)
{
  return (p.x - from.x) * way.y - (p.y - from.y) * way.x;
}

/* Bends the label over the stretch that begins at node @first. FALSE if that is too crooked. */
static gboolean
fit_stretch (Naming *naming, int first)
{
  const WwPoint *points = (const WwPoint *) naming->points->data;
  WwLettering *lettering = &naming->label.lettering;
  float zoom = naming->ctx->zoom, length = ww_lettering_width (lettering) / zoom,
        size = lettering->size / zoom;
  int count = (int) naming->points->len, last = first + 1;

  while (last < count && ww_point_distance (points[first], points[last]) < length)
    last++;
  if (last >= count - 1)
    return FALSE;

  gboolean leftward = points[last].x < points[first].x;
  WwPoint from = points[leftward ? last : first], to = points[leftward ? first : last],
          way = ww_point_direction (from, to);
  float chord = ww_point_distance (from, to), highest = -G_MAXFLOAT, lowest = G_MAXFLOAT;
  float limit = lettering->tracking > 0 ? SHARPEST_BEND * chord / 8 : 0;
  float bulge = ww_clamp (height_above (from, way,
                                        ww_point_lerp (points[(first + last) / 2],
                                                       points[(first + last + 1) / 2], 0.5f)),
                          -limit, limit);

  for (int i = first; i <= last; i++) {
    float t = ww_segment_nearest (from, to, points[i]);
    float stray = height_above (from, way, points[i]) - 4 * bulge * t * (1 - t);

    highest = ww_max (highest, stray);
    lowest = ww_min (lowest, stray);
  }

  float bank = naming->half_width / zoom;

  /* Between its nodes a river winds, by more the further apart they are. */
  if (naming->river != NULL)
    bank =
        naming->river->nodes[last].width * ww_river_widening (naming->ctx->scene, zoom) / zoom / 2 +
        0.1f * chord / (float) (last - first);
  lettering->bend = (WwBend){ .centre = ww_point_lerp (from, to, 0.5f),
                              .angle = atan2f (way.y, way.x),
                              .curvature = 8 * bulge / (chord * chord) };

  float gap = bank + 0.58f * size + ww_lettering_depth (lettering) / zoom / 2;

  lettering->bend.centre = ww_bend_point (
      &lettering->bend, 0, naming->is_below ? gap - bulge - lowest : -gap - bulge - highest);
  naming->label.anchor = lettering->bend.centre;
  return highest - lowest <= MOST_STRAYING * size;
}

static gboolean
place_pinned (Naming *naming, WwPoint pin)
{
  WwBend nearest = { .centre = { 1e9f, 0 } };

  for (int first = 0; first + 1 < (int) naming->points->len; first++)
    if (fit_stretch (naming, first) &&
        ww_point_distance (naming->label.anchor, pin) < ww_point_distance (nearest.centre, pin))
      nearest = naming->label.lettering.bend;
  naming->label.lettering.bend = nearest;
  return ww_placement_try_pinned (naming->ctx, &naming->label, pin);
}

/* Whether a mountain stands before the river, where the stretch from its node @first has the name.
 */
static gboolean
is_hidden (const Naming *naming, int first)
{
  const WwIsometric *block = naming->ctx->scene->isometric;
  const WwPoint *points = (const WwPoint *) naming->points->data;
  float length = ww_lettering_width (&naming->label.lettering) / naming->ctx->zoom;

  if (block == NULL || naming->river == NULL)
    return FALSE;
  for (int k = first;
       k < naming->river->n_nodes && ww_point_distance (points[first], points[k]) < length; k++)
    if (ww_isometric_hides (block, naming->river->nodes[k].at))
      return TRUE;
  return FALSE;
}

/* In the hex-crawl look the players' rivers and roads run on a little way under the fog. */
static gboolean
is_fogged (const Naming *naming, int first)
{
  const WwPoint *points = (const WwPoint *) naming->points->data;
  float length = ww_lettering_width (&naming->label.lettering) / naming->ctx->zoom;

  if (naming->ctx->scene->hex_crawl == NULL || naming->ctx->scene->isometric != NULL)
    return FALSE;
  for (guint k = first;
       k < naming->points->len && ww_point_distance (points[first], points[k]) < length; k++)
    if (ww_map_is_unexplored (naming->ctx->map, points[k]))
      return TRUE;
  return FALSE;
}

static gboolean
covers_shunned (const Naming *naming)
{
  WwRect boxes[WW_MAX_LABEL_BOXES];
  int count =
      naming->shunned != NULL ? ww_label_find_boxes (&naming->label, naming->ctx->zoom, boxes) : 0;

  for (int i = 0; i < count; i++)
    if (ww_box_index_find (naming->shunned, boxes[i], NULL, NULL))
      return TRUE;
  return FALSE;
}

/* Tries the stretches that begin in this @share of the line, from the middle outwards. */
static gboolean
place_from_middle (Naming *naming, float share)
{
  int count = (int) naming->points->len;

  for (int step = 0; step < (int) (share * (float) count); step++) {
    int first = count / 2 + (step % 2 ? -1 - step / 2 : step / 2);

    if (fit_stretch (naming, first) && !is_hidden (naming, first) && !is_fogged (naming, first) &&
        !covers_shunned (naming) && ww_label_space_try (naming->ctx->space, &naming->label))
      return TRUE;
  }
  return FALSE;
}

/* For a line that is too short or too crooked to carry its name. */
static gboolean
place_beside (Naming *naming)
{
  naming->label.anchor = g_array_index (naming->points, WwPoint, naming->points->len / 2);
  return ww_label_space_holds (naming->ctx->space, naming->label.anchor) &&
         (ww_placement_try_beside (naming->ctx, &naming->label, 4) ||
          ww_label_space_settle (naming->ctx->space, &naming->label) ||
          ww_placement_try_led_out (naming->ctx, &naming->label, 0, LONGEST_LEADER) ||
          ww_label_space_settle (naming->ctx->space, &naming->label));
}

static gboolean
place_name (Naming *naming, const WwEntity *entity)
{
  const WwPlacement *ctx = naming->ctx;

  if (naming->points->len == 0)
    return FALSE;
  if (ctx->round == WW_ROUND_GENERATED)
    return place_from_middle (naming, 2 / 3.f);
  if (ctx->round == WW_ROUND_PINNED && place_pinned (naming, ww_placement_find_pin (ctx, entity)))
    return TRUE;
  return place_from_middle (naming, 1) || ww_label_space_settle (ctx->space, &naming->label) ||
         place_beside (naming);
}

gboolean
ww_place_along (const WwPlacement *ctx, const WwLabel *label, const WwEntity *entity,
                const GArray *points, float half_width)
{
  g_return_val_if_fail (label->lettering.text != NULL && points != NULL, FALSE);

  return place_name (
      &(Naming){ .ctx = ctx, .half_width = half_width, .points = points, .label = *label }, entity);
}

static void
trace_river (const WwPlacement *ctx, const WwCurve *curve, GArray *points)
{
  for (int k = 0; k < curve->n_nodes; k++) {
    WwPoint p = ww_scene_project (ctx->scene, curve->nodes[k].at);

    g_array_append_val (points, p);
  }
}

/* The nodes of a road that was drawn by hand may be far apart, so its curve is followed. */
static void
trace_road (const WwPlacement *ctx, const WwCurve *curve, GArray *points)
{
  g_autoptr (WwPath) path = ww_path_new ();
  WwRect bounds = curve->bounds;
  float step = ww_max (ROAD_STEP / ctx->zoom,
                       (bounds.x1 - bounds.x0 + bounds.y1 - bounds.y0) / MOST_ROAD_STEPS);
  WwVisibleArea visible = { .rect = ww_rect_grow (bounds, step), .pixel = step };

  ww_curve_add_line (curve, &visible, 0, 0, path);
  for (guint k = 0; k < path->points->len; k++) {
    WwPoint from = g_array_index (path->points, WwPoint, k > 0 ? k - 1 : 0),
            to = g_array_index (path->points, WwPoint, k);
    int pieces = 1 + (int) (ww_point_distance (from, to) / step);

    for (int piece = 1; piece <= pieces; piece++) {
      WwPoint p =
          ww_scene_project (ctx->scene, ww_point_lerp (from, to, (float) piece / (float) pieces));

      g_array_append_val (points, p);
    }
  }
}

static gboolean
place_course (const WwPlacement *ctx, WwTableKind table, const WwCourse *course,
              const WwEntity *entity)
{
  gboolean river = table == WW_TABLE_RIVERS;
  WwTextRole role = river || course->rank == WW_ROAD_SEA_LANE ? WW_TEXT_WATER : WW_TEXT_RANGE;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  /* From cell to cell, the nodes of a river are as far apart as those of a road. */
  gboolean by_nodes = river && ctx->scene->hex_crawl == NULL;
  Naming naming = {
    .ctx = ctx,
    .river = by_nodes ? course->curve : NULL,
    .half_width = ctx->is_by_cell ? CELL_HALF_WIDTH * (float) ctx->map->grid->size * ctx->zoom
                                  : ROAD_HALF_WIDTH,
    .points = points,
    .label = { .table = table,
               .id = course->id,
               .symbol = WW_NONE,
               .lettering = { .font = WW_FONT_ITALIC,
                              .size = (river ? RIVER_SIZE : ROAD_SIZE) * ctx->growth,
                              .tracking = ww_text_may_spread (entity->name) ? 0.8f : 0,
                              .ink = ctx->scene->style->text[role].ink,
                              .halo = ctx->scene->style->text[role].halo } }
  };
  G_GNUC_UNUSED g_autofree char *text =
      ww_label_dress (&naming.label, ctx->scene, entity, entity->name, FALSE);

  (by_nodes ? trace_river : trace_road) (ctx, course->curve, points);
  return place_name (&naming, entity);
}

/* As they are drawn. */
static const GArray *
get_courses (const WwPlacement *ctx, WwTableKind table)
{
  if (ctx->scene->hex_crawl != NULL)
    return ww_hex_crawl_get_courses (ctx->scene->hex_crawl, table);
  return table == WW_TABLE_RIVERS ? ww_linework_get_rivers (ctx->scene->linework)
                                  : ww_linework_get_roads (ctx->scene->linework);
}

/* The stretches of broad rivers that lie in @area of the picture. */
static WwBoxIndex *
index_broad_rivers (const WwPlacement *ctx, WwRect area)
{
  const GArray *rivers = get_courses (ctx, WW_TABLE_RIVERS);
  WwBoxIndex *index = ww_box_index_new (RIVER_BUCKET / ctx->zoom);
  float widening = ww_river_widening (ctx->scene, ctx->zoom);

  for (guint i = 0; i < rivers->len; i++) {
    const WwCurve *curve = g_array_index (rivers, WwCourse, i).curve;

    for (int k = 1; k < curve->n_nodes && ww_rect_overlaps (curve->bounds, area); k++) {
      WwPoint ends[] = { curve->nodes[k - 1].at, curve->nodes[k].at };

      if (curve->nodes[k].width * widening >= BROAD_RIVER)
        ww_box_index_add (index, ww_line_get_bounds (ends, 2), 0);
    }
  }
  return index;
}

gboolean
ww_place_clear_of_rivers (const WwPlacement *ctx, const WwLabel *label, const GArray *points,
                          float half_width)
{
  g_return_val_if_fail (label->lettering.text != NULL && points != NULL, FALSE);

  if (ww_map_get_terrain (ctx->map) == NULL || !ww_placement_shows (ctx, WW_LAYER_RIVERS) ||
      ctx->scene->isometric != NULL)
    return FALSE;

  g_autoptr (WwBoxIndex) rivers = index_broad_rivers (
      ctx, ww_rect_grow (ww_line_get_bounds (WW_POINTS (points)), RIVER_BUCKET / ctx->zoom));
  Naming naming = {
    .ctx = ctx, .half_width = half_width, .points = points, .label = *label, .shunned = rivers
  };

  if (place_from_middle (&naming, 1))
    return TRUE;
  naming.is_below = TRUE;
  return place_from_middle (&naming, 1);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE ((*(const WwCourse *const *) b)->rank, (*(const WwCourse *const *) a)->rank);
}

/* A river that the user drew is theirs, though its name may be generated. */
static gboolean
is_drawn (const WwPlacement *ctx, const WwCourse *river)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);

  for (int quarter = 1; quarter <= 3; quarter++) {
    int cell = ww_mesh_find_cell (terrain->mesh,
                                  river->curve->nodes[river->curve->n_nodes * quarter / 4].at);

    if (terrain->cells.river[cell] == river->id && ww_terrain_has_drawn_river (terrain, cell))
      return TRUE;
  }
  return FALSE;
}

/* The small channels of a delta have no rank, and no name. */
static gboolean
wants_river (const WwPlacement *ctx, const WwCourse *river)
{
  const WwEntity *entity = ww_table_find (ctx->map->rivers, river->id);

  if (!ww_placement_may_name (ctx, WW_TABLE_RIVERS, entity) || river->rank == 0)
    return FALSE;

  WwRound round = ww_placement_get_round (ctx, WW_TABLE_RIVERS, entity);

  if (round == WW_ROUND_GENERATED && ctx->round != WW_ROUND_PINNED && is_drawn (ctx, river))
    round = WW_ROUND_AUTHORED;
  return round == ctx->round;
}

/* The largest go first, and of the generated ones only as many as the picture has room for. */
void
ww_place_rivers (const WwPlacement *ctx)
{
  const GArray *rivers = get_courses (ctx, WW_TABLE_RIVERS);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  gboolean generated = ctx->round == WW_ROUND_GENERATED;
  float room = generated ? ww_max (ctx->room / RIVER_ROOM, FEW_RIVERS) : G_MAXFLOAT;

  for (guint i = 0; i < rivers->len; i++) {
    WwCourse *river = &g_array_index (rivers, WwCourse, i);

    if (wants_river (ctx, river))
      g_ptr_array_add (wanted, river);
  }
  g_ptr_array_sort (wanted, compare_ranks);
  for (guint i = 0; i < wanted->len && (float) i < room; i++) {
    const WwCourse *river = wanted->pdata[i];

    /* A river is a course above each lake and another below. The author's is named once, and so
     * is any where the land stands up, as its courses then seem close together. */
    if (((generated && ctx->scene->projection == WW_PROJECTION_FLAT) ||
         !g_hash_table_contains (named, GINT_TO_POINTER (river->id))) &&
        place_course (ctx, WW_TABLE_RIVERS, river, ww_table_find (ctx->map->rivers, river->id)))
      g_hash_table_add (named, GINT_TO_POINTER (river->id));
  }
}

void
ww_place_roads (const WwPlacement *ctx)
{
  const GArray *roads = get_courses (ctx, WW_TABLE_ROADS);

  for (guint i = 0; i < roads->len; i++) {
    const WwCourse *road = &g_array_index (roads, WwCourse, i);
    const WwEntity *entity = ww_table_find (ctx->map->roads, road->id);

    if (ww_placement_wants (ctx, WW_TABLE_ROADS, entity))
      place_course (ctx, WW_TABLE_ROADS, road, entity);
  }
}

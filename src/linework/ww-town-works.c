#include "linework/ww-town-works.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"

#define BUCKET_SIDE 64.f /* map units */
#define ABUTMENT 0.35f   /* of a street's width, that its bridge reaches onto each bank */
#define GATE_REACH 1.f   /* map units; a street that ends so near to a wall has a gate in it */
#define MOST_GATES 5000
/* These are in thicknesses of the wall. */
#define TOWER_RADIUS 1.25f
#define TOWER_ROOM 3.5f /* from a tower to the next, or to the side of a gate */

typedef struct {
  WwTownWorks *works;
  GArray *sides;     /* of the walls: WwGate, whose way leads to the side's other end */
  WwBoxIndex *index; /* of those */
  WwBoxIndex *taken; /* by gates and towers */
} Building;

static void
stretch_clear (gpointer stretch)
{
  g_array_unref (((WwStretch *) stretch)->points);
}

static GArray *
stretches_new (void)
{
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (WwStretch));

  g_array_set_clear_func (stretches, stretch_clear);
  return stretches;
}

static void
add_stretches (GArray *stretches, const WwShape *shape, const WwPath *path, float extension)
{
  for (int i = 0, count; i < ww_path_count_figures (path); i++) {
    const WwPoint *points = ww_path_get_figure (path, i, &count);
    WwStretch stretch = { shape, ww_points_copy (points, count) };

    ww_line_extend ((WwPoint *) stretch.points->data, count, extension, extension);
    g_array_append_val (stretches, stretch);
  }
}

static void
add_water (Building *ctx, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace_corners (shape);

  if (shape->closed && line->len > 2)
    ww_rings_take (ctx->works->waters, g_steal_pointer (&line));
  else if (!shape->closed && line->len > 1)
    ww_rings_take (ctx->works->waters,
                   ww_line_widen (WW_POINTS (line), (float) shape->breadth / 2));
}

static WwPath *
trace_dry_parts (const Building *ctx, const WwShape *wall)
{
  g_autoptr (GArray) line = ww_shape_trace (wall);
  WwPath *dry = ww_path_new ();

  ww_rings_cut_line (ctx->works->waters, WW_POINTS (line), FALSE, dry);
  return dry;
}

static void
index_wall (Building *ctx, const WwShape *wall)
{
  g_autoptr (WwPath) dry = trace_dry_parts (ctx, wall);

  for (int figure = 0, count; figure < ww_path_count_figures (dry); figure++) {
    const WwPoint *points = ww_path_get_figure (dry, figure, &count);

    for (int i = 1; i < count; i++) {
      WwGate side = { .at = points[i - 1],
                      .way = ww_point_between (points[i - 1], points[i]),
                      .thickness = (float) wall->breadth };

      ww_box_index_add (ctx->index, ww_line_get_bounds (points + i - 1, 2), (int) ctx->sides->len);
      g_array_append_val (ctx->sides, side);
    }
  }
}

static void
add_gates (Building *ctx, const WwShape *street, const WwPoint ends[2])
{
  g_autoptr (GArray) near = ww_box_index_list (ctx->index, ww_line_get_bounds (ends, 2));

  for (guint i = 0; i < near->len && ctx->works->gates->len < MOST_GATES; i++) {
    WwGate gate = g_array_index (ctx->sides, WwGate, g_array_index (near, int, i));
    float share;

    if (!ww_segments_cross (ends[0], ends[1], gate.at, ww_point_step (gate.at, gate.way, 1),
                            &share))
      continue;
    gate.at = ww_point_lerp (ends[0], ends[1], share);
    gate.opening = (float) street->breadth;
    /* It turns half of the way to face its street. */
    gate.way = ww_vector_normalize (gate.way);

    WwPoint across = ww_vector_right (ww_point_direction (ends[0], ends[1]));

    gate.way = ww_vector_normalize (
        ww_point_step (gate.way, across, copysignf (2, ww_vector_dot (gate.way, across))));
    if (ww_box_index_find (ctx->taken, ww_rect_around (gate.at, 0), NULL, NULL))
      continue;
    ww_box_index_add (ctx->taken,
                      ww_rect_around (gate.at, gate.opening / 2 + TOWER_ROOM * gate.thickness), 0);
    g_array_append_val (ctx->works->gates, gate);
  }
}

static void
add_street (Building *ctx, const WwShape *street)
{
  g_autoptr (GArray) line = ww_shape_trace (street);
  g_autoptr (WwPath) wet = ww_path_new ();

  if (line->len < 2)
    return;
  ww_rings_cut_line (ctx->works->waters, WW_POINTS (line), TRUE, wet);
  add_stretches (ctx->works->bridges, street, wet, ABUTMENT * (float) street->breadth);
  ww_line_extend ((WwPoint *) line->data, (int) line->len, GATE_REACH, GATE_REACH);
  for (guint i = 1; i < line->len && ctx->sides->len > 0; i++)
    add_gates (ctx, street, &g_array_index (line, WwPoint, i - 1));
}

static void
add_tower (Building *ctx, const WwShape *wall, WwPoint at)
{
  WwDisc tower = { at, TOWER_RADIUS * (float) wall->breadth };

  if (ww_box_index_find (ctx->taken, ww_rect_around (at, 0), NULL, NULL))
    return;
  ww_box_index_add (ctx->taken, ww_rect_around (at, 2 * tower.radius), 0);
  g_array_append_val (ctx->works->towers, tower);
}

/* A wall has a gap at each gate, and a tower at each of its points and at the water's edge. */
static void
add_wall (Building *ctx, const WwShape *wall)
{
  g_autoptr (WwPath) dry = trace_dry_parts (ctx, wall);
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (WwDisc));
  WwRect bounds = ww_shape_get_bounds (wall);
  int count;
  const WwPoint *points;

  for (guint i = 0; i < ctx->works->gates->len; i++) {
    const WwGate *gate = &g_array_index (ctx->works->gates, WwGate, i);

    if (ww_rect_contains (bounds, gate->at))
      g_array_append_val (gaps, ((WwDisc){ gate->at, (gate->opening + gate->thickness) / 2 }));
  }

  g_autoptr (WwPath) standing = ww_path_copy_outside (dry, gaps);

  add_stretches (ctx->works->walls, wall, standing, 0);
  for (int figure = 0; figure < ww_path_count_figures (dry); figure++) {
    points = ww_path_get_figure (dry, figure, &count);
    add_tower (ctx, wall, points[0]);
    add_tower (ctx, wall, points[count - 1]);
  }
  points = ww_shape_get_points (wall, &count);
  for (int i = 0; i < count; i++)
    if (ww_rings_find (ctx->works->waters, points[i]) == WW_NONE)
      add_tower (ctx, wall, points[i]);
}

static void
visit (Building *ctx, const WwTable *shapes, WwShapeKind kind,
       void (*func) (Building *ctx, const WwShape *shape))
{
  for (int row = 0; row < ww_table_count (shapes); row++)
    if (((const WwShape *) ww_table_at (shapes, row))->kind == (int) kind)
      func (ctx, ww_table_at (shapes, row));
}

WwTownWorks *
ww_town_works_new (const WwTable *shapes)
{
  g_return_val_if_fail (shapes != NULL, NULL);

  WwTownWorks *works = g_new (WwTownWorks, 1);
  g_autoptr (GArray) sides = g_array_new (FALSE, FALSE, sizeof (WwGate));
  g_autoptr (WwBoxIndex) index = ww_box_index_new (BUCKET_SIDE),
                         taken = ww_box_index_new (BUCKET_SIDE);
  Building ctx = { .works = works, .sides = sides, .index = index, .taken = taken };

  *works = (WwTownWorks){ .waters = ww_rings_new (),
                          .bridges = stretches_new (),
                          .walls = stretches_new (),
                          .gates = g_array_new (FALSE, FALSE, sizeof (WwGate)),
                          .towers = g_array_new (FALSE, FALSE, sizeof (WwDisc)) };
  visit (&ctx, shapes, WW_SHAPE_WATER, add_water);
  works->shores = ww_rings_trace_outline (works->waters, NULL, NULL);
  visit (&ctx, shapes, WW_SHAPE_WALL, index_wall);
  visit (&ctx, shapes, WW_SHAPE_STREET, add_street);
  visit (&ctx, shapes, WW_SHAPE_WALL, add_wall);
  return works;
}

void
ww_town_works_free (WwTownWorks *works)
{
  ww_rings_free (works->waters);
  ww_path_free (works->shores);
  g_array_unref (works->bridges);
  g_array_unref (works->walls);
  g_array_unref (works->gates);
  g_array_unref (works->towers);
  g_free (works);
}

#include "formats/watabou/ww-watabou-finish.h"

#include "generate/plans/ww-plan-writer.h"
#include "geometry/ww-polygon.h"
#include "linework/ww-structures.h"

/* These are in map units. */
#define OUTSKIRTS 40.f /* from anything built, within which a corner stays as it is */
#define LARGEST_CASTLE 250.f

#define CURVE_STEPS 6
#define MOST_ROUNDED 2000 /* corners in all */
#define MOST_CASTLES 8

static gboolean
is_built_up (const WwStructures *structures, WwPoint p)
{
  g_autoptr (GPtrArray) near = ww_structures_find (structures, ww_rect_around (p, OUTSKIRTS));

  for (guint i = 0; i < near->len; i++) {
    const WwStructure *structure = near->pdata[i];
    WwShapeKind kind = structure->shape->kind;

    if (kind == WW_SHAPE_BUILDING || ((kind == WW_SHAPE_PIER || kind == WW_SHAPE_WALL) &&
                                      ww_structure_is_hit (structure, p, OUTSKIRTS)))
      return TRUE;
  }
  return FALSE;
}

/* Each corner becomes a parabola from the middle of one side to that of the next. */
static void
round_corners (WwShape *shape, const WwStructures *structures)
{
  g_autoptr (GArray) rounded = ww_points_new ();
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);

  for (int i = 0; i < count; i++) {
    WwPoint from = ww_point_lerp (points[i], points[(i + count - 1) % count], 0.48f),
            to = ww_point_lerp (points[i], points[(i + 1) % count], 0.48f);

    if ((!shape->closed && (i == 0 || i == count - 1)) || is_built_up (structures, points[i])) {
      ww_points_add (rounded, points[i]);
      continue;
    }
    for (int step = 0; step <= CURVE_STEPS; step++) {
      float share = (float) step / CURVE_STEPS;

      ww_points_add (rounded, ww_plan_round_point (
                                  ww_point_lerp (ww_point_lerp (from, points[i], share),
                                                 ww_point_lerp (points[i], to, share), share)));
    }
  }
  ww_shape_set_points (shape, WW_POINTS (rounded));
}

/* In the file a river ends on the shore, which would leave a corner of its mouth dry. */
static void
lengthen_river (WwShape *river)
{
  int count;
  const WwPoint *points = ww_shape_get_points (river, &count);
  g_autoptr (GArray) line = ww_points_copy (points, count);

  ww_line_extend ((WwPoint *) line->data, count, (float) river->breadth, (float) river->breadth);
  ww_shape_set_points (river, WW_POINTS (line));
}

static void
mark_keep (WwMap *map, const WwStructures *structures, const WwShape *wall)
{
  g_autoptr (GPtrArray) near = ww_structures_find (structures, ww_shape_get_bounds (wall));
  int count;
  const WwPoint *ring = ww_shape_get_points (wall, &count);
  const WwShape *keep = NULL;
  int n_inside = 0;

  for (guint i = 0; i < near->len; i++) {
    const WwStructure *building = near->pdata[i];

    if (building->shape->kind == WW_SHAPE_BUILDING &&
        ww_polygon_contains (ring, count, building->points[0]) && n_inside++ == 0)
      keep = building->shape;
  }
  if (n_inside == 1)
    ((WwShape *) ww_map_edit_entity (map, WW_TABLE_SHAPES, keep->entity.id))->prominent = TRUE;
}

void
ww_watabou_finish_city (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwStructures) structures = ww_structures_new (before->shapes);
  int n_rounded = 0, n_castles = 0;

  for (int row = 0, count; row < ww_table_count (before->shapes); row++) {
    const WwShape *shape = ww_table_at (before->shapes, row);
    WwRect bounds = ww_shape_get_bounds (shape);

    ww_shape_get_points (shape, &count);
    if (shape->kind == WW_SHAPE_WATER && !shape->closed) {
      lengthen_river (ww_map_edit_entity (map, WW_TABLE_SHAPES, shape->entity.id));
    } else if ((shape->kind == WW_SHAPE_WATER || shape->kind == WW_SHAPE_STREET) &&
               n_rounded + count <= MOST_ROUNDED) {
      round_corners (ww_map_edit_entity (map, WW_TABLE_SHAPES, shape->entity.id), structures);
      n_rounded += count;
    } else if (shape->kind == WW_SHAPE_WALL && bounds.x1 - bounds.x0 < LARGEST_CASTLE &&
               n_castles++ < MOST_CASTLES) {
      mark_keep (map, structures, shape);
    }
  }
}

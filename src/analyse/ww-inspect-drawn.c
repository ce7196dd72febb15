#include "analyse/ww-inspect-drawn.h"

#include "analyse/ww-facts.h"
#include "analyse/ww-inspect-structures.h"
#include "analyse/ww-journey.h"
#include "geometry/ww-polygon.h"
#include "model/ww-stamp.h"

#define SHAPE_SHARE 0.7f  /* of the pick tolerance */
#define STAMP_RADIUS 0.5f /* of its size; the corners of its square are mostly empty */

static gboolean
shape_is_shown (const WwMap *map, gconstpointer entity)
{
  return ww_view_shows (map->view, WW_LAYER_SHAPES);
}

static int
shape_hit_test (const WwMap *map, WwLinework *linework, const WwPickPoint *pick)
{
  float tolerance = SHAPE_SHARE * pick->tolerance;

  if (!shape_is_shown (map, NULL))
    return WW_NONE;

  g_autoptr (GPtrArray) near = ww_shape_lines_find (ww_linework_get_shapes (linework),
                                                    ww_rect_around (pick->point, tolerance));

  for (guint i = near->len; i > 0; i--) {
    const WwShapeLine *line = near->pdata[i - 1];

    if (ww_curve_get_distance (line->curve, pick->point) < tolerance)
      return line->shape->entity.id;
  }

  g_autoptr (GPtrArray) hits =
      ww_structures_pick (ww_linework_get_structures (linework), pick->point, tolerance);
  const WwShape *top = hits->len > 0 ? hits->pdata[0] : NULL;

  /* A stamp that lies on an area wins over it. */
  return top != NULL && ww_shape_classes[top->kind].form != WW_FORM_AREA ? top->entity.id : WW_NONE;
}

GArray *
ww_find_shapes_around (const WwMap *map, WwLinework *linework, WwPoint p)
{
  g_return_val_if_fail (map != NULL && linework != NULL, NULL);

  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GPtrArray) near =
      ww_shape_lines_find (ww_linework_get_shapes (linework), ww_rect_around (p, 0));

  for (guint i = near->len; i > 0 && shape_is_shown (map, NULL); i--) {
    const WwShape *shape = ((const WwShapeLine *) near->pdata[i - 1])->shape;
    g_autoptr (GArray) ring = shape->closed ? ww_shape_trace (shape) : NULL;

    if (ring != NULL && ww_polygon_contains ((const WwPoint *) ring->data, (int) ring->len, p))
      g_array_append_val (ids, shape->entity.id);
  }

  g_autoptr (GPtrArray) hits = ww_structures_pick (ww_linework_get_structures (linework), p, 0);

  for (guint i = 0; i < hits->len && shape_is_shown (map, NULL); i++)
    g_array_append_val (ids, ((const WwEntity *) hits->pdata[i])->id);
  return ids;
}

static void
shape_add_outline (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity)
{
  WwRect bounds = ww_shape_get_bounds ((const WwShape *) entity);

  if (!ww_rect_overlaps (bounds, target->visible.rect))
    return;
  /* An outline along another's line would hide the colour and the dashes that the user is choosing.
   */
  if (ww_shape_is_structure ((const WwShape *) entity))
    ww_structure_add_outline (target, (const WwShape *) entity);
  else
    ww_path_add_rect (target->path, ww_rect_intersect (ww_rect_grow (bounds, target->least_radius),
                                                       target->visible.rect));
}

static void
shape_describe (GArray *facts, const WwMap *map, gconstpointer entity, gboolean briefly)
{
  if (briefly)
    return;
  ww_shape_describe (facts, map, entity);
  ww_facts_add_secrecy (facts, ((const WwShape *) entity)->known);
}

static gboolean
stamp_is_shown (const WwMap *map, gconstpointer entity)
{
  return ww_view_shows (map->view, WW_LAYER_STAMPS);
}

static int
stamp_hit_test (const WwMap *map, WwLinework *linework, const WwPickPoint *pick)
{
  const WwStamp *top = NULL;

  for (int row = 0; row < ww_table_count (map->stamps) && stamp_is_shown (map, NULL); row++) {
    const WwStamp *stamp = ww_table_at (map->stamps, row);

    if (ww_point_distance_squared (ww_stamp_get_point (stamp), pick->point) <
            ww_square (STAMP_RADIUS * (float) stamp->size) &&
        (top == NULL || ww_stamp_compare (top, stamp) < 0))
      top = stamp;
  }
  return top != NULL ? top->entity.id : WW_NONE;
}

static void
stamp_add_outline (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity)
{
  WwPoint corners[4];

  ww_stamp_get_corners ((const WwStamp *) entity, corners);
  ww_path_add_figure (target->path, corners, G_N_ELEMENTS (corners), TRUE);
}

const WwInspector ww_stamp_inspector = { .hit_test = stamp_hit_test,
                                         .add_outline = stamp_add_outline,
                                         .is_shown = stamp_is_shown,
                                         .height = 3 };

const WwInspector ww_shape_inspector = { .hit_test = shape_hit_test,
                                         .add_outline = shape_add_outline,
                                         .is_shown = shape_is_shown,
                                         .describe = shape_describe,
                                         .height = 4 };

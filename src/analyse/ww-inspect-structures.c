#include "analyse/ww-inspect-structures.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"

/* The higher, the sooner a click means it. Water lies on a dungeon's floor, and under a town's
 * bridges. A district is the last. */
static const guint8 heights[WW_N_SHAPE_KINDS] = {
  [WW_SHAPE_HILL] = 1,      [WW_SHAPE_FIELD] = 2,    [WW_SHAPE_WOOD] = 2,
  [WW_SHAPE_ORCHARD] = 2,   [WW_SHAPE_GREEN] = 3,    [WW_SHAPE_SQUARE] = 3,
  [WW_SHAPE_CORRIDOR] = 4,  [WW_SHAPE_ROOM] = 5,     [WW_SHAPE_WATER] = 6,
  [WW_SHAPE_RUBBLE] = 7,    [WW_SHAPE_STREET] = 7,   [WW_SHAPE_PIER] = 7,
  [WW_SHAPE_TREES] = 8,     [WW_SHAPE_WALL] = 9,     [WW_SHAPE_STAIRS] = 9,
  [WW_SHAPE_BUILDING] = 10, [WW_SHAPE_FIXTURE] = 11, [WW_SHAPE_PILLARS] = 11,
  [WW_SHAPE_DOOR] = 12,
};

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return heights[(*(const WwShape *const *) b)->kind] -
         heights[(*(const WwShape *const *) a)->kind];
}

GPtrArray *
ww_structures_pick (const WwStructures *structures, WwPoint p, float tolerance)
{
  g_return_val_if_fail (structures != NULL, NULL);

  g_autoptr (GPtrArray) near = ww_structures_find (structures, ww_rect_around (p, tolerance));
  GPtrArray *hits = g_ptr_array_new ();

  for (guint i = near->len; i > 0; i--)
    if (ww_structure_is_hit (near->pdata[i - 1], p, tolerance))
      g_ptr_array_add (hits, (gpointer) ((const WwStructure *) near->pdata[i - 1])->shape);
  g_ptr_array_sort (hits, compare_heights);
  return hits;
}

const WwLocation *
ww_structure_find_number (const WwMap *map, const WwShape *shape)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (shape == NULL || (shape->kind != WW_SHAPE_ROOM && shape->kind != WW_SHAPE_BUILDING))
    return NULL;

  g_autoptr (GArray) ring = ww_shape_trace_corners (shape);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->number > 0 &&
        ww_polygon_contains (WW_POINTS (ring), ww_location_point (location)))
      return location;
  }
  return NULL;
}

void
ww_structure_add_outline (const WwOutlineTarget *target, const WwShape *shape)
{
  g_return_if_fail (target != NULL && shape != NULL);

  g_autoptr (GArray) line = ww_shape_trace_corners (shape);
  float breadth = ww_max ((float) shape->breadth, target->least_radius);

  if (ww_shape_classes[shape->kind].form == WW_FORM_SPOTS)
    for (guint i = 0; i < line->len; i++)
      ww_path_add_circle (target->path, ww_points_at (line, i), breadth / 2);
  else if (shape->closed)
    ww_path_add_figure (target->path, WW_POINTS (line), TRUE);
  else
    ww_path_add_band (target->path, WW_POINTS (line), breadth);
}

void
ww_structure_describe (GArray *facts, const WwMap *map, const WwShape *shape)
{
  g_return_if_fail (facts != NULL && map != NULL && shape != NULL);

  g_autoptr (GArray) line = ww_shape_trace (shape);
  WwRect bounds = ww_line_get_bounds (WW_POINTS (line));
  double scale = map->info->scale;

  if (shape->kind == WW_SHAPE_ROOM) {
    g_autofree char *across = ww_units_format (map->view->units, WW_QUANTITY_DISTANCE,
                                               scale * (bounds.x1 - bounds.x0)),
                    *down = ww_units_format (map->view->units, WW_QUANTITY_DISTANCE,
                                             scale * (bounds.y1 - bounds.y0));

    ww_facts_add (facts, _ ("Size"), "%s × %s", across, down);
  } else if (shape->kind == WW_SHAPE_STREET || shape->kind == WW_SHAPE_WALL ||
             (shape->kind == WW_SHAPE_CORRIDOR && !shape->closed)) {
    ww_facts_add_measure (facts, _ ("Length"), map, WW_QUANTITY_DISTANCE,
                          scale * ww_line_length (WW_POINTS (line)));
  }
}

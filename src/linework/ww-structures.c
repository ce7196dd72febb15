#include "linework/ww-structures.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"

#define BUCKET_SIDE 96.f /* map units */
#define WIDEST_GAP 45.f  /* from the corner of a close-built district to its nearest house */
#define MOST_PROBES 32
#define MOST_DISTRICTS 200 /* that tint their buildings */

struct WwStructures {
  WwTable *shapes;
  GArray *structures;
  GPtrArray *lines; /* for those whose points are not just as their shape has them */
  WwBoxIndex *index;
  WwFloors *floors;
  WwTownWorks *works;
};

static void
add_structure (WwStructures *self, const WwShape *shape)
{
  WwStructure structure = { .shape = shape,
                            .bounds = ww_shape_get_bounds (shape),
                            .district = WW_NONE };

  structure.points = ww_shape_get_points (shape, &structure.count);
  if (structure.count < ww_shape_count_least_points (shape))
    return;

  gboolean is_reversed = shape->closed && ww_polygon_area (structure.points, structure.count) < 0;

  if ((shape->smooth || is_reversed) && ww_shape_classes[shape->kind].form != WW_FORM_SPOTS) {
    GArray *line = ww_shape_trace_corners (shape);

    if (is_reversed)
      ww_points_reverse ((WwPoint *) line->data, (int) line->len);
    structure.points = (const WwPoint *) line->data;
    structure.count = (int) line->len;
    g_ptr_array_add (self->lines, line);
  }
  ww_box_index_add (self->index, structure.bounds, (int) self->structures->len);
  g_array_append_val (self->structures, structure);
}

static gboolean
is_built_out (const WwStructures *self, const WwStructure *district)
{
  gboolean has_house = TRUE;

  for (int i = 0; i < district->count && has_house; i += 1 + district->count / MOST_PROBES) {
    g_autoptr (GPtrArray) near =
        ww_structures_find (self, ww_rect_around (district->points[i], WIDEST_GAP));

    has_house = FALSE;
    for (guint k = 0; k < near->len && !has_house; k++)
      has_house = ((const WwStructure *) near->pdata[k])->shape->kind == WW_SHAPE_BUILDING;
  }
  return has_house;
}

static void
find_districts (const WwStructures *self)
{
  int number = 0;

  for (guint i = 0; i < self->structures->len && number < MOST_DISTRICTS; i++) {
    WwStructure *district = &g_array_index (self->structures, WwStructure, i);

    if (district->shape->kind != WW_SHAPE_DISTRICT)
      continue;

    g_autoptr (GPtrArray) near = ww_structures_find (self, district->bounds);

    district->district = number++;
    district->is_paved = is_built_out (self, district);
    for (guint k = 0; k < near->len; k++) {
      WwStructure *building = near->pdata[k];

      if (building->shape->kind == WW_SHAPE_BUILDING &&
          ww_polygon_contains (district->points, district->count,
                               ww_rect_centre (building->bounds))) {
        building->district = district->district;
        building->is_paved |= district->is_paved;
      }
    }
  }
}

WwStructures *
ww_structures_new (const WwTable *shapes)
{
  g_return_val_if_fail (shapes != NULL, NULL);

  WwStructures *self = g_atomic_rc_box_new (WwStructures);

  *self = (WwStructures){ .shapes = ww_table_ref (shapes),
                          .structures = g_array_new (FALSE, FALSE, sizeof (WwStructure)),
                          .lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                          .index = ww_box_index_new (BUCKET_SIDE),
                          .floors = ww_floors_new (shapes),
                          .works = ww_town_works_new (shapes) };
  for (int row = 0; row < ww_table_count (shapes); row++)
    if (ww_shape_is_structure (ww_table_at (shapes, row)))
      add_structure (self, ww_table_at (shapes, row));
  find_districts (self);
  return self;
}

WwStructures *
ww_structures_ref (WwStructures *structures)
{
  return g_atomic_rc_box_acquire (structures);
}

static void
structures_clear (gpointer data)
{
  WwStructures *self = data;

  ww_town_works_free (self->works);
  ww_floors_free (self->floors);
  ww_box_index_free (self->index);
  g_ptr_array_unref (self->lines);
  g_array_unref (self->structures);
  ww_table_unref (self->shapes);
}

void
ww_structures_unref (WwStructures *structures)
{
  g_atomic_rc_box_release_full (structures, structures_clear);
}

int
ww_structures_count (const WwStructures *structures)
{
  return (int) structures->structures->len;
}

const WwFloors *
ww_structures_get_floors (const WwStructures *structures)
{
  return structures->floors;
}

const WwTownWorks *
ww_structures_get_works (const WwStructures *structures)
{
  return structures->works;
}

GPtrArray *
ww_structures_find (const WwStructures *structures, WwRect area)
{
  g_return_val_if_fail (structures != NULL, NULL);

  g_autoptr (GArray) indices = ww_box_index_list (structures->index, area);
  GPtrArray *found = g_ptr_array_sized_new (indices->len);

  for (guint i = 0; i < indices->len; i++)
    g_ptr_array_add (found, &g_array_index (structures->structures, WwStructure,
                                            g_array_index (indices, int, i)));
  return found;
}

gboolean
ww_structure_is_hit (const WwStructure *structure, WwPoint p, float tolerance)
{
  g_return_val_if_fail (structure != NULL, FALSE);

  const WwShape *shape = structure->shape;
  WwShapeForm form = ww_shape_classes[shape->kind].form;
  float reach = ww_max ((float) shape->breadth / 2, tolerance);

  if (form == WW_FORM_SPOTS) {
    for (int i = 0; i < structure->count; i++)
      if (ww_point_distance (structure->points[i], p) <= reach)
        return TRUE;
    return FALSE;
  }
  if (!shape->closed)
    return ww_point_distance (ww_line_find_nearest (structure->points, structure->count, p, NULL),
                              p) <= reach;
  if (form == WW_FORM_AREA || shape->kind == WW_SHAPE_CORRIDOR)
    return ww_polygon_contains (structure->points, structure->count, p);
  return ww_polygon_distance (structure->points, structure->count, p) <= reach;
}

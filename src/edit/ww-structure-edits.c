#include "edit/ww-structure-edits.h"

#include <string.h>

#include "edit/ww-drawn-edits.h"
#include "generate/plans/ww-houses.h"
#include "generate/plans/ww-plan-writer.h"
#include "model/ww-authorship.h"

/* These are in map units, which in a town are metres. */
#define REACH 45.f    /* from a street, of the houses that it gets and of all that they must heed */
#define FRONTAGE 17.f /* from a street, within which a new house stands right on it */
#define HOUSE_WIDTH 9.f
#define HOUSE_DEPTH 11.f
#define NEIGHBOURHOOD 32.f /* that is looked at to tell a town from open country */
#define TRUNK 1.5f
#define NEAR_EDGE 60.f /* within which a river that ends is taken to flow on off the map */

#define CROWD 7 /* houses in a neighbourhood, from which new ones are close-built */
#define OPEN_DENSITY 0.74f
#define LONGEST_LINED 20000.f

static gboolean
is_farmland (const WwShape *shape)
{
  return shape->kind == WW_SHAPE_FIELD || shape->kind == WW_SHAPE_GREEN ||
         shape->kind == WW_SHAPE_ORCHARD;
}

/* Fields give way to a new house, and so do the trees of a wood. */
static WwPlots *
gather_plots (const WwStructures *structures, WwRect area)
{
  g_autoptr (GPtrArray) near = ww_structures_find (structures, area);
  WwPlots *plots = ww_plots_new ();

  for (guint i = 0; i < near->len; i++) {
    const WwShape *shape = ((const WwStructure *) near->pdata[i])->shape;

    if (!is_farmland (shape) && shape->kind != WW_SHAPE_WOOD)
      ww_plots_add_shape (plots, shape);
  }
  return plots;
}

static gboolean
holds (const WwShape *shape, WwPoint p)
{
  int count;
  const WwPoint *points = ww_shape_get_points (shape, &count);

  return ww_polygon_contains (points, count, p);
}

static const WwLocation *
find_location_in (const WwMap *map, const WwShape *shape)
{
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (holds (shape, ww_location_point (ww_table_at (map->locations, row))))
      return ww_table_at (map->locations, row);
  return NULL;
}

static gboolean
is_in_way (const WwPlots *plots, const WwStructure *building)
{
  for (int i = 0; i < building->count; i++) {
    g_autoptr (GArray) side = ww_line_resample (
        (WwPoint[]){ building->points[i], building->points[(i + 1) % building->count] }, 2, 1);

    for (guint k = 0; k < side->len; k++)
      if (ww_plots_find_nearest (plots, WW_OBSTACLES_SOLID, ww_points_at (side, k), 0, NULL))
        return TRUE;
  }
  return !ww_plots_is_open (plots, building->points[0]);
}

static void
fell_trees (WwMap *map, const WwPlots *plots, const WwStructure *trees)
{
  g_autoptr (GArray) left = ww_points_new ();

  for (int i = 0; i < trees->count; i++)
    if (ww_plots_is_open (plots, trees->points[i]) &&
        !ww_plots_find_nearest (plots, WW_OBSTACLES_SOLID, trees->points[i], TRUNK, NULL))
      ww_points_add (left, trees->points[i]);
  if (left->len == 0)
    ww_table_remove (ww_map_edit_table (map, WW_TABLE_SHAPES), trees->shape->entity.id);
  else if ((int) left->len < trees->count)
    ww_shape_set_points (ww_map_edit_entity (map, WW_TABLE_SHAPES, trees->shape->entity.id),
                         WW_POINTS (left));
}

/* Of the generator's fields, which are convex, the largest part that is free stays. */
static void
cut_back_field (WwMap *map, const WwPlots *plots, const WwStructure *field)
{
  WwConvex whole = { .count = field->count }, best = { 0 };

  memcpy (whole.corners, field->points, field->count * sizeof (WwPoint));

  WwPoint middle = ww_polygon_centroid (WW_CORNERS (&whole));

  if (ww_plots_is_clear (plots, &whole) && ww_plots_is_open (plots, middle))
    return;
  for (int i = 0; i < whole.count; i++) {
    WwConvex part = whole;

    if (ww_plots_fit (plots, &part, ww_point_lerp (middle, whole.corners[i], 0.6f)) &&
        ww_convex_area (&part) > ww_convex_area (&best))
      best = part;
  }
  if (ww_convex_area (&best) < 0.2f * ww_convex_area (&whole))
    ww_table_remove (ww_map_edit_table (map, WW_TABLE_SHAPES), field->shape->entity.id);
  else
    ww_shape_set_points (ww_map_edit_entity (map, WW_TABLE_SHAPES, field->shape->entity.id),
                         WW_CORNERS (&best));
}

/* What gives way to a new structure. Each value includes the ones before it. */
typedef enum {
  CLEAR_TREES,
  CLEAR_FIELDS,
  CLEAR_HOUSES,
} Clearing;

/* Makes room for the shapes with ids from @first to before @end, which lie in @area. */
static void
clear_ground (WwMap *map, int first, int end, WwRect area, Clearing clearing)
{
  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwStructures) structures = ww_structures_new (before->shapes);
  g_autoptr (GPtrArray) near = ww_structures_find (structures, area);
  g_autoptr (WwPlots) plots = ww_plots_new ();

  for (int id = first; id < end; id++)
    ww_plots_add_shape (plots, ww_table_find (map->shapes, id));
  for (guint i = 0; i < near->len; i++) {
    const WwStructure *old = near->pdata[i];
    const WwShape *shape = old->shape;

    if ((shape->entity.id >= first && shape->entity.id < end) ||
        ww_entity_has_texts (&shape->entity))
      continue;
    if (shape->kind == WW_SHAPE_TREES)
      fell_trees (map, plots, old);
    else if (clearing >= CLEAR_FIELDS && is_farmland (shape) && !shape->entity.authored &&
             old->count <= WW_MOST_CONVEX_CORNERS)
      cut_back_field (map, plots, old);
    else if (clearing == CLEAR_HOUSES && shape->kind == WW_SHAPE_BUILDING &&
             is_in_way (plots, old) && find_location_in (map, shape) == NULL)
      ww_table_remove (ww_map_edit_table (map, WW_TABLE_SHAPES), shape->entity.id);
  }
}

/* New houses are as close as the ones around them. */
static float
get_density (WwPoint p, gconstpointer structures)
{
  g_autoptr (GPtrArray) near = ww_structures_find (structures, ww_rect_around (p, NEIGHBOURHOOD));
  int count = 0;

  for (guint i = 0; i < near->len; i++) {
    WwShapeKind kind = ((const WwStructure *) near->pdata[i])->shape->kind;

    count += kind == WW_SHAPE_BUILDING;
    if (kind == WW_SHAPE_DISTRICT && ww_structure_is_hit (near->pdata[i], p, 0))
      return 1;
  }
  return count >= CROWD ? 1 : OPEN_DENSITY;
}

static void
line_with_houses (WwMap *map, const WwShape *street, WwRect area)
{
  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwStructures) structures = ww_structures_new (before->shapes);
  g_autoptr (WwPlots) plots = gather_plots (structures, area);
  g_autoptr (GArray) houses = g_array_new (FALSE, FALSE, sizeof (WwHouse)),
                     line = ww_shape_trace (street);
  g_autofree char *stream = g_strdup_printf ("%d", street->entity.id);
  WwRandom random = ww_random_new ("houses", stream);
  WwHousing housing = { .plots = plots,
                        .random = &random,
                        .frame = ww_map_get_bounds (map),
                        .get_density = get_density,
                        .data = structures,
                        .houses = houses };

  if (ww_line_length (WW_POINTS (line)) <= LONGEST_LINED)
    ww_housing_line_street (&housing, WW_POINTS (line), (float) street->breadth, 0);
  for (guint i = 0; i < houses->len; i++) {
    g_autoptr (GArray) ring = ww_housing_finish (&housing, &g_array_index (houses, WwHouse, i));
    WwShape *house = ww_plan_add_shape (map, WW_SHAPE_BUILDING, WW_POINTS (ring));

    if (house != NULL)
      house->entity.authored = TRUE;
  }
  clear_ground (map, before->shapes->next_id, map->shapes->next_id, area, CLEAR_FIELDS);
}

static void
number_room (WwMap *map, const WwShape *room)
{
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  g_autofree int *groups = ww_floors_group (floors, WW_JOIN_ROOMS);
  guint own;

  if (!g_ptr_array_find (floors->owners, room, &own))
    return;
  for (int piece = 0; piece < ww_rings_count (floors->rings); piece++) {
    const WwLocation *location =
        groups[piece] == groups[own] ? find_location_in (map, floors->owners->pdata[piece]) : NULL;

    if (location != NULL && location->number > 0)
      return;
  }

  WwLocation *number = ww_plan_add_numbered (
      map, ww_polygon_centroid (WW_POINTS (ww_rings_get (floors->rings, (int) own))));

  if (number != NULL)
    number->entity.authored = TRUE;
}

/* Stairs that are drawn into the rock get a corridor to stand in. */
static void
dig_under (WwMap *map, const WwShape *stairs)
{
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  g_autoptr (WwShape) well = ww_shape_new (WW_SHAPE_CORRIDOR);
  int count;
  const WwPoint *points = ww_shape_get_points (stairs, &count);

  ww_shape_set_points (well, points, count);
  if (ww_rings_find (floors->rings, ww_point_lerp (points[0], points[count - 1], 0.05f)) ==
          WW_NONE ||
      ww_rings_find (floors->rings, ww_point_lerp (points[0], points[count - 1], 0.95f)) == WW_NONE)
    ww_edit_add_shape (map, well);
}

/* How far a river has to go on from @end, the way that it has come from @before, to be well off
 * the map. That is 0 if the edge is not near. */
static float
measure_overrun (WwRect frame, WwPoint before, WwPoint end, float breadth)
{
  WwPoint ahead = ww_point_step (end, ww_point_direction (before, end), NEAR_EDGE);

  return ww_rect_contains (frame, ahead) ? 0 : NEAR_EDGE + breadth;
}

static void
lead_off_map (WwMap *map, int id)
{
  WwShape *river = ww_map_edit_entity (map, WW_TABLE_SHAPES, id);
  WwRect frame = ww_map_get_bounds (map);
  int count;
  const WwPoint *p = ww_shape_get_points (river, &count);
  g_autoptr (GArray) line = ww_points_copy (p, count);

  ww_line_extend ((WwPoint *) line->data, count,
                  measure_overrun (frame, p[1], p[0], (float) river->breadth),
                  measure_overrun (frame, p[count - 2], p[count - 1], (float) river->breadth));
  ww_shape_set_points (river, WW_POINTS (line));
}

int
ww_edit_add_structure (WwMap *map, const WwShape *shape, gboolean with_houses)
{
  g_return_val_if_fail (map != NULL && shape != NULL, WW_NONE);

  int id = ww_edit_add_shape (map, shape);

  if (id == WW_NONE)
    return WW_NONE;
  if (shape->kind == WW_SHAPE_WATER && !shape->closed)
    lead_off_map (map, id);

  const WwShape *added = ww_table_find (map->shapes, id);
  WwRect area = ww_rect_grow (ww_shape_get_bounds (added), REACH);

  if (shape->kind == WW_SHAPE_ROOM)
    number_room (map, added);
  if (shape->kind == WW_SHAPE_STAIRS)
    dig_under (map, added);
  if (ww_map_has_rooms (map))
    return id;
  if (shape->kind <= WW_SHAPE_SQUARE || shape->kind == WW_SHAPE_WATER)
    clear_ground (map, id, id + 1, area,
                  shape->kind == WW_SHAPE_BUILDING ? CLEAR_TREES : CLEAR_HOUSES);
  if (shape->kind == WW_SHAPE_STREET && with_houses)
    line_with_houses (map, added, area);
  return id;
}

void
ww_edit_line_street (WwMap *map, int id)
{
  g_return_if_fail (map != NULL && ww_table_find (map->shapes, id) != NULL);

  g_autoptr (WwShape) street = ww_record_ref (ww_table_find (map->shapes, id));
  WwRect area = ww_rect_grow (ww_shape_get_bounds (street), REACH);

  clear_ground (map, id, id + 1, area, CLEAR_HOUSES);
  line_with_houses (map, street, area);
}

static gboolean
find_street (const WwStructures *structures, WwPoint p, float reach, WwContact *street)
{
  g_autoptr (GPtrArray) near = ww_structures_find (structures, ww_rect_around (p, reach));
  g_autoptr (WwPlots) plots = ww_plots_new ();

  for (guint i = 0; i < near->len; i++)
    if (((const WwStructure *) near->pdata[i])->shape->kind == WW_SHAPE_STREET)
      ww_plots_add_shape (plots, ((const WwStructure *) near->pdata[i])->shape);
  return ww_plots_find_nearest (plots, WW_OBSTACLE_STREET, p, reach, street);
}

WwPoint
ww_structures_find_grain (const WwStructures *structures, WwPoint p)
{
  WwContact street;

  return find_street (structures, p, REACH, &street) ? street.way : (WwPoint){ 1, 0 };
}

WwPoint
ww_structures_snap_to_street (const WwStructures *structures, WwPoint p, float reach)
{
  WwContact street;

  return find_street (structures, p, reach, &street) ? street.at : p;
}

WwShape *
ww_structures_propose_house (const WwStructures *structures, WwPoint p)
{
  g_return_val_if_fail (structures != NULL, NULL);

  g_autoptr (WwPlots) plots = gather_plots (structures, ww_rect_around (p, REACH));
  WwPoint inward = ww_vector_right (ww_structures_find_grain (structures, p)),
          front = ww_point_step (p, inward, -HOUSE_DEPTH / 2);
  WwContact street;

  if (find_street (structures, p, FRONTAGE - 5, &street) &&
      ww_point_distance (p, street.at) > street.margin) {
    inward = ww_point_direction (street.at, p);
    front = ww_point_step (street.at, inward, street.margin + 0.3f);
  }

  WwPoint along = ww_vector_scale (ww_vector_right (inward), -1);
  WwConvex body = ww_convex_beside (ww_point_step (front, along, -HOUSE_WIDTH / 2),
                                    ww_point_step (front, along, HOUSE_WIDTH / 2), HOUSE_DEPTH + 1);

  if (!ww_plots_fit (plots, &body, p) || ww_convex_area (&body) < 0.15f * HOUSE_WIDTH * HOUSE_DEPTH)
    return NULL;

  WwShape *house = ww_shape_new (WW_SHAPE_BUILDING);

  ww_convex_simplify (&body, 0.4f);
  for (int i = 0; i < body.count; i++)
    body.corners[i] = ww_plan_round_point (body.corners[i]);
  ww_shape_set_points (house, WW_CORNERS (&body));
  return house;
}

static void
add_contents (GArray *contents, const WwMap *map, const WwShape *outer, gboolean for_removal)
{
  g_autoptr (GArray) ring = ww_shape_trace_corners (outer);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (holds (outer, ww_location_point (location)) &&
        !(for_removal && ww_entity_has_texts (&location->entity) &&
          ww_entity_is_authored (WW_TABLE_LOCATIONS, location)))
      g_array_append_val (contents, ((WwEntityRef){ WW_TABLE_LOCATIONS, location->entity.id }));
  }
  for (int row = 0; row < ww_table_count (map->shapes) && outer->kind == WW_SHAPE_ROOM; row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    WwPoint middle = ww_rect_centre (ww_shape_get_bounds (shape));

    if (shape->kind >= WW_SHAPE_WATER && !ww_shape_kind_is_floor (shape->kind) &&
        !(for_removal && ww_entity_has_texts (&shape->entity)) &&
        (shape->kind == WW_SHAPE_DOOR
             ? for_removal && ww_polygon_distance (WW_POINTS (ring), middle) < 1
             : holds (outer, middle)))
      g_array_append_val (contents, ((WwEntityRef){ WW_TABLE_SHAPES, shape->entity.id }));
  }
}

void
ww_entity_set_add_contents (GArray *set, const WwMap *map, gboolean for_removal)
{
  g_return_if_fail (set != NULL && map != NULL);

  g_autoptr (GArray) contents = ww_entity_set_new ();

  WW_FOR_EACH_REF (ref, set) {
    const WwShape *shape = ref->table == WW_TABLE_SHAPES ? ww_map_find_entity (map, *ref) : NULL;

    if (shape != NULL && shape->closed &&
        (shape->kind == WW_SHAPE_BUILDING || shape->kind == WW_SHAPE_ROOM))
      add_contents (contents, map, shape, for_removal);
  }
  WW_FOR_EACH_REF (ref, contents)
    if (!ww_entity_set_contains (set, *ref))
      ww_entity_set_toggle (set, *ref);
}

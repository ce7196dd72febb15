#include "analyse/ww-inspect.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "analyse/ww-inspect-drawn.h"
#include "analyse/ww-tile-facts.h"
#include "model/ww-region-grid.h"
#include "model/ww-tile-map.h"
#include "simulate/ww-settlement.h"

#define SITE_SHARE 0.55f /* of the tolerance, for circles, which are drawn that large */
/* The share of the pick tolerance that brooks and roads get. It is small, because there are so many
 * that they would otherwise catch every click. */
#define LINE_SHARE 0.36f

static void
add_arcs (const WwOutlineTarget *target, const WwOutlines *outlines, int id)
{
  for (guint i = 0; i < outlines->arcs->len; i++) {
    const WwArc *arc = &g_array_index (outlines->arcs, WwArc, i);

    if (arc->inner == id || arc->outer == id)
      ww_curve_add_line (arc->curve, &target->visible, 0, 0, target->path);
  }
}

WwColumn
ww_entity_get_outline_column (WwTableKind table, gconstpointer entity)
{
  if (ww_table_holds_areas (table))
    return ww_table_get_column (table);
  if (table != WW_TABLE_FEATURES || entity == NULL)
    return WW_N_COLUMNS;

  WwColumn column = ww_feature_classes[((const WwFeature *) entity)->kind].column;

  return ww_column_get_table (column) == table ? column : WW_N_COLUMNS;
}

static void
traced_add_outline (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity)
{
  WwColumn column = ww_entity_get_outline_column (table, entity);

  if (ww_map_get_terrain (target->map) != NULL && column != WW_N_COLUMNS)
    add_arcs (target, ww_linework_get_outlines (target->linework, column), entity->id);
}

static int
find_course (const GArray *courses, const WwPickPoint *pick, float (*get_share) (const WwCourse *))
{
  float least = 1;
  int best = WW_NONE;

  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);
    float reach = get_share (course) * pick->tolerance;

    if (!ww_rect_contains (ww_rect_grow (course->curve->bounds, reach), pick->point))
      continue;

    float distance = ww_curve_get_distance (course->curve, pick->point);

    if (distance < least * reach) {
      least = distance / reach;
      best = course->id;
    }
  }
  return best;
}

static float
get_road_share (const WwCourse *road)
{
  return LINE_SHARE;
}

/* Large rivers are few, and it is they that people click on. */
static float
get_river_share (const WwCourse *river)
{
  return ww_lerp (LINE_SHARE, 1, ww_smoothstep (2, 30, river->rank));
}

static void
add_courses (const WwOutlineTarget *target, const GArray *courses, int id)
{
  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);

    if (course->id == id)
      ww_curve_add_line (course->curve, &target->visible, 0, 0, target->path);
  }
}

static int
river_hit_test (const WwMap *map, WwLinework *linework, const WwPickPoint *pick)
{
  if (pick->cell == WW_NONE || !ww_terrain_is_land (ww_map_get_terrain (map), pick->cell) ||
      !ww_view_shows (map->view, WW_LAYER_RIVERS))
    return WW_NONE;
  return find_course (ww_linework_get_rivers (linework), pick, get_river_share);
}

static void
river_add_outline (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity)
{
  if (ww_map_get_terrain (target->map) != NULL)
    add_courses (target, ww_linework_get_rivers (target->linework), entity->id);
}

static gboolean
road_is_shown (const WwMap *map, gconstpointer entity)
{
  return ww_view_shows (map->view, WW_LAYER_ROADS);
}

static int
road_hit_test (const WwMap *map, WwLinework *linework, const WwPickPoint *pick)
{
  if (!ww_view_shows (map->view, WW_LAYER_ROADS))
    return WW_NONE;
  return find_course (ww_linework_get_roads (linework), pick, get_road_share);
}

static void
road_add_outline (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity)
{
  add_courses (target, ww_linework_get_roads (target->linework), entity->id);
}

static gboolean
location_is_shown (const WwMap *map, gconstpointer entity)
{
  const WwLocation *location = entity;

  return ww_view_shows (map->view,
                        location->kind == WW_LOCATION_LABEL ? WW_LAYER_LABELS : WW_LAYER_LOCATIONS);
}

gboolean
ww_location_is_hit (const WwMap *map, const WwLocation *location, WwPoint p, float tolerance)
{
  if (ww_map_get_tiles (map) != NULL &&
      ww_tile_equal (ww_location_get_tile (location), ww_point_to_tile (p)))
    return TRUE;
  return ww_point_distance_squared (ww_location_point (location), p) <=
             ww_square (
                 ww_max (location->kind == WW_LOCATION_SITE ? SITE_SHARE * tolerance : tolerance,
                         (float) location->radius)) &&
         location_is_shown (map, location);
}

/* Small circles lie on top of large ones. */
static int
location_hit_test (const WwMap *map, WwLinework *linework, const WwPickPoint *pick)
{
  float least = G_MAXFLOAT;
  int best = WW_NONE;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!ww_location_is_hit (map, location, pick->point, pick->tolerance))
      continue;

    float depth = ww_point_distance (ww_location_point (location), pick->point) +
                  (location->kind == WW_LOCATION_SITE ? 1000 * (float) location->radius : 0);

    if (depth < least) {
      least = depth;
      best = location->entity.id;
    }
  }
  return best;
}

static void
location_add_outline (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity)
{
  const WwLocation *location = (const WwLocation *) entity;
  float radius = location->kind == WW_LOCATION_SITE ? (float) location->radius : 0;

  if (location->unplaced)
    return;
  if (ww_map_get_tiles (target->map) != NULL && WW_TILE_UNITS > target->least_radius)
    ww_path_add_rect (target->path, ww_tile_rect_to_map (
                                        ww_tile_rect_around (ww_location_get_tile (location), 0)));
  else
    ww_path_add_circle (target->path, ww_location_point (location),
                        ww_max (radius, target->least_radius));
}

static void
location_describe (GArray *facts, const WwMap *map, gconstpointer entity, gboolean briefly)
{
  const WwLocation *location = entity;

  if (location->kind == WW_LOCATION_SITE) {
    WwOffset at = location->region != WW_NONE ? ww_location_get_offset (map, location)
                                              : (WwOffset){ location->x, location->y };

    ww_facts_add (facts, _ ("Position"), _ ("x %g, y %g"), at.x, at.y);
    ww_facts_add (facts, _ ("Radius"), "%g", location->radius);
  }
  if (briefly)
    return;
  if (ww_map_get_tiles (map) != NULL)
    ww_describe_contents (facts, map, location);
  else if (location->kind < WW_LOCATION_PLACE)
    ww_facts_add (facts, _ ("Population"), "%'d", ww_location_get_population (map, location));
  ww_facts_add_secrecy (facts, location->known);
}

/* The chunks of a tile map lie under everything, so a rubber band leaves them. */
static gboolean
region_is_shown (const WwMap *map, gconstpointer entity)
{
  return ww_view_shows (map->view, WW_LAYER_REGIONS) && ww_map_get_tiles (map) == NULL;
}

/* Of the regions that share a square, this finds the one whose frame is at the point. */
static int
region_hit_test (const WwMap *map, WwLinework *linework, const WwPickPoint *pick)
{
  const WwRect *frames = ww_linework_get_frames (linework);

  for (int row = ww_table_count (map->regions) - 1;
       row >= 0 && (ww_view_shows (map->view, WW_LAYER_REGIONS) || ww_map_get_tiles (map) != NULL);
       row--)
    if (ww_rect_contains (frames[row], pick->point))
      return ww_table_id_at (map->regions, row);
  return WW_NONE;
}

static void
region_add_outline (const WwOutlineTarget *target, WwTableKind table, const WwEntity *entity)
{
  int row = ww_table_index (target->map->regions, entity->id);

  if (!((const WwRegion *) entity)->unplaced)
    ww_path_add_rect (target->path, ww_linework_get_frames (target->linework)[row]);
}

static void
region_describe (GArray *facts, const WwMap *map, gconstpointer entity, gboolean briefly)
{
  const WwRegion *region = entity;

  ww_facts_add (facts, _ ("Coordinates"), "%d, %d", region->column, region->row);
  if (!briefly)
    ww_facts_add_secrecy (facts, region->known);
}

static const WwInspector area_inspector = { .add_outline = traced_add_outline };

static const WwInspector no_inspector = { 0 };

static const WwInspector *const inspectors[WW_N_TABLES] = {
  [WW_TABLE_RIVERS] = &(const WwInspector){ .hit_test = river_hit_test,
                                            .add_outline = river_add_outline,
                                            .height = 1 },
  [WW_TABLE_FEATURES] = &(const WwInspector){ .add_outline = traced_add_outline },
  [WW_TABLE_ROADS] = &(const WwInspector){ .hit_test = road_hit_test,
                                           .add_outline = road_add_outline,
                                           .is_shown = road_is_shown,
                                           .height = 2 },
  [WW_TABLE_STAMPS] = &ww_stamp_inspector,
  [WW_TABLE_SHAPES] = &ww_shape_inspector,
  [WW_TABLE_LOCATIONS] = &(const WwInspector){ .hit_test = location_hit_test,
                                               .add_outline = location_add_outline,
                                               .is_shown = location_is_shown,
                                               .describe = location_describe,
                                               .height = 5 },
  [WW_TABLE_REGIONS] = &(const WwInspector){ .hit_test = region_hit_test,
                                             .add_outline = region_add_outline,
                                             .is_shown = region_is_shown,
                                             .describe = region_describe },
};

const WwInspector *
ww_table_get_inspector (WwTableKind table)
{
  g_assert (table < WW_N_TABLES);

  if (ww_table_holds_areas (table))
    return &area_inspector;
  return inspectors[table] != NULL ? inspectors[table] : &no_inspector;
}

int
ww_table_hit_test (const WwMap *map, WwLinework *linework, WwTableKind table,
                   const WwPickPoint *pick)
{
  g_return_val_if_fail (map != NULL, 0);

  const WwInspector *inspector = ww_table_get_inspector (table);

  return inspector->hit_test != NULL ? inspector->hit_test (map, linework, pick) : WW_NONE;
}

void
ww_entity_add_outline (const WwOutlineTarget *target, WwTableKind table, int id)
{
  const WwInspector *inspector = ww_table_get_inspector (table);
  const WwEntity *entity = ww_table_find (target->map->tables[table], id);

  if (entity != NULL && inspector->add_outline != NULL)
    inspector->add_outline (target, table, entity);
}

static const char *
get_rumour_label (const WwLocation *site)
{
  return site->rumour_is_false ? _ ("False Rumour") : _ ("Rumour");
}

static void
add_texts (GArray *facts, WwDescriber *describer, WwTableKind table, const WwEntity *entity)
{
  g_autofree char *description = ww_describer_describe (describer, table, entity);

  if (description != NULL)
    ww_facts_add (facts, _ ("Description"), "%s", description);
  if (entity->secret != NULL)
    ww_facts_add (facts, _ ("Secret"), "%s", entity->secret);
}

void
ww_describe_rumours (GArray *facts, WwDescriber *describer, const WwLocation *settlement)
{
  g_return_if_fail (facts != NULL && describer != NULL && settlement != NULL);

  g_autoptr (GArray) rumours = ww_describer_list_rumours (describer, settlement);

  for (guint i = 0; i < rumours->len; i++) {
    const WwRumour *rumour = &g_array_index (rumours, WwRumour, i);

    ww_facts_add (facts, get_rumour_label (rumour->site), "%s (%s, %s)", rumour->site->rumour,
                  rumour->site->entity.name, rumour->way);
  }
}

void
ww_entity_describe (GArray *facts, WwDescriber *describer, WwTableKind table, gconstpointer entity,
                    gboolean briefly)
{
  g_return_if_fail (facts != NULL && describer != NULL && entity != NULL);

  const WwMap *map = ww_describer_get_map (describer);
  const WwInspector *inspector = ww_table_get_inspector (table);

  ww_facts_add_entity (facts, map, table, ((const WwEntity *) entity)->id);
  if (inspector->describe != NULL)
    inspector->describe (facts, map, entity, briefly);
  if (!briefly)
    add_texts (facts, describer, table, entity);
}

GArray *
ww_map_find_enclosed (const WwMap *map, WwRect rect)
{
  g_return_val_if_fail (map != NULL, NULL);

  GArray *set = ww_entity_set_new ();

  for (WwTableKind table = 0; table < WW_N_TABLES; table++) {
    const WwInspector *inspector = ww_table_get_inspector (table);

    for (int row = 0; inspector->is_shown != NULL && row < ww_table_count (map->tables[table]);
         row++) {
      const WwEntity *entity = ww_table_at (map->tables[table], row);
      WwRect bounds = ww_entity_get_bounds (map, table, entity);

      if (inspector->is_shown (map, entity) && !ww_rect_is_empty (bounds) &&
          ww_rect_encloses (rect, bounds))
        g_array_append_val (set, ((WwEntityRef){ table, entity->id }));
    }
  }
  return set;
}

#include "analyse/ww-probe.h"

#include <glib/gi18n.h>

#include "analyse/ww-tile-facts.h"
#include "model/ww-region-grid.h"

#define MOST_LISTED 12   /* of the other circles at a point */
#define SITE_SHARE 0.55f /* of the tolerance, for circles, which are drawn that large */
/* Of the tolerance, for rivers and roads: there are so many that they would hide all else. */
#define LINE_SHARE 0.36f

static int
find_cell (const WwTerrain *terrain, WwShapes *shapes, WwPoint p)
{
  const WwMesh *mesh = terrain->mesh;
  int nearest = ww_mesh_find_cell (mesh, p), best = nearest;
  gboolean dry = ww_outlines_contain (ww_shapes_get_coast (shapes), WW_INSIDE, p);
  float least = G_MAXFLOAT;

  if (ww_terrain_is_land (terrain, nearest) == dry)
    return nearest;
  WW_FOR_EACH_SIDE (side, mesh, nearest) {
    float distance = ww_point_distance (mesh->sites[side->cell], p);

    if (ww_terrain_is_land (terrain, side->cell) == dry && distance < least) {
      least = distance;
      best = side->cell;
    }
  }
  return best;
}

static gboolean
is_hit (const WwMap *map, const WwLocation *location, WwPoint p, float tolerance)
{
  if (ww_map_get_tiles (map) != NULL &&
      ww_tile_equal (ww_location_get_tile (location), ww_point_to_tile (p)))
    return TRUE;
  return ww_point_distance_squared (ww_location_point (location), p) <=
             ww_square (
                 ww_max (location->kind == WW_LOCATION_SITE ? SITE_SHARE * tolerance : tolerance,
                         (float) location->radius)) &&
         ww_view_shows (map->view,
                        location->kind == WW_LOCATION_LABEL ? WW_LAYER_LABELS : WW_LAYER_LOCATIONS);
}

/* Small circles lie on top of large ones. */
static int
find_location (const WwMap *map, WwPoint p, float tolerance)
{
  float least = G_MAXFLOAT;
  int best = WW_NONE;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (!is_hit (map, location, p, tolerance))
      continue;

    float depth = ww_point_distance (ww_location_point (location), p) +
                  (location->kind == WW_LOCATION_SITE ? 1000 * (float) location->radius : 0);

    if (depth < least) {
      least = depth;
      best = location->entity.id;
    }
  }
  return best;
}

static int
find_region (const WwMap *map, WwShapes *shapes, WwPoint p)
{
  const WwRect *frames = ww_shapes_get_frames (shapes);

  for (int row = ww_table_count (map->regions) - 1;
       row >= 0 && (ww_view_shows (map->view, WW_LAYER_REGIONS) || ww_map_get_tiles (map) != NULL);
       row--)
    if (ww_rect_contains (frames[row], p))
      return ww_table_id_at (map->regions, row);
  return WW_NONE;
}

static int
find_course (const GArray *courses, WwPoint p, float tolerance)
{
  int best = WW_NONE;

  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);
    const WwNode *nodes = course->curve->nodes;

    if (!ww_rect_contains (ww_rect_grow (course->curve->bounds, tolerance), p))
      continue;
    for (int k = 1; k < course->curve->n_nodes; k++) {
      float distance = ww_segment_distance (nodes[k - 1].at, nodes[k].at, p);

      if (distance < tolerance) {
        tolerance = distance;
        best = course->id;
      }
    }
  }
  return best;
}

gboolean
ww_probe (const WwMap *map, WwShapes *shapes, const WwGrid *grid, WwPoint p, float tolerance,
          WwProbe *probe)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwGridCell cell;

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return FALSE;
  *probe = (WwProbe){ p,         WW_NONE, find_location (map, p, tolerance),
                      WW_NONE,   WW_NONE, find_region (map, shapes, p),
                      tolerance, "" };
  if (terrain != NULL)
    probe->cell = find_cell (terrain, shapes, p);
  if (terrain != NULL && ww_terrain_is_land (terrain, probe->cell) &&
      ww_view_shows (map->view, WW_LAYER_RIVERS))
    probe->river = find_course (ww_shapes_get_rivers (shapes), p, LINE_SHARE * tolerance);
  if (ww_view_shows (map->view, WW_LAYER_ROADS))
    probe->road = find_course (ww_shapes_get_roads (shapes), p, LINE_SHARE * tolerance);
  if (grid != NULL && ww_grid_find (grid, p, &cell))
    ww_grid_format_label (grid, &cell, probe->grid_label);
  return TRUE;
}

static void
add_entity (GArray *facts, const WwMap *map, WwTableKind table, int id)
{
  g_autofree char *name = ww_map_describe_entity (map, table, id);

  /* That the sea is a sea goes without saying. */
  if (name != NULL && (table != WW_TABLE_FEATURES || ww_table_name (map->features, id) != NULL))
    ww_facts_add (facts,
                  ww_map_get_entity_kind (map, table, ww_table_find (map->tables[table], id)), "%s",
                  name);
}

static void
describe_cell (GArray *facts, const WwMap *map, const WwProbe *probe)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  int cell = probe->cell;
  gboolean land = ww_terrain_is_land (terrain, cell), sea = ww_terrain_is_sea (terrain, cell);
  float metres =
      ww_elevation_to_metres (cells->elevation[cell], (float) map->thresholds->sea_level);

  if (land)
    ww_facts_add (facts, _ ("Biome"), "%s",
                  ww_choices_label (&ww_biome_choices, cells->biome[cell]));
  add_entity (facts, map, WW_TABLE_FEATURES, land ? WW_NONE : cells->body[cell]);
  ww_facts_add (facts, _ ("Landform"), "%s",
                ww_choices_label (&ww_landform_choices, cells->landform[cell]));
  for (WwTableKind kind = WW_TABLE_NATIONS; kind <= WW_TABLE_ETHNICS; kind++)
    add_entity (facts, map, kind, ww_map_get_owner (map, kind, cell));
  add_entity (facts, map, WW_TABLE_FEATURES, land ? cells->body[cell] : WW_NONE);
  add_entity (facts, map, WW_TABLE_FEATURES, cells->range[cell]);
  add_entity (facts, map, WW_TABLE_RIVERS,
              probe->river != WW_NONE ? probe->river : cells->river[cell]);
  if (cells->river[cell] != WW_NONE)
    ww_facts_add_measure (facts, _ ("Discharge"), map, WW_QUANTITY_DISCHARGE,
                          cells->flow[cell] * map->thresholds->flow_unit);
  if (sea)
    ww_facts_add (facts, _ ("Zone"), "%s",
                  ww_choices_label (&ww_maritime_zone_choices, cells->maritime_zone[cell]));

  ww_facts_add_measure (facts, sea ? _ ("Depth") : _ ("Elevation"), map, WW_QUANTITY_HEIGHT,
                        sea ? ww_max (-metres, 0) : metres);
  ww_facts_add_measure (facts, _ ("Temperature"), map, WW_QUANTITY_TEMPERATURE,
                        cells->temperature[cell]);
  ww_facts_add_measure (facts, _ ("Precipitation"), map, WW_QUANTITY_RAIN,
                        cells->precipitation[cell]);
  if (land &&
      (cells->rain_shadow[cell] >= 0.05f || ww_view_shows (map->view, WW_LAYER_RAIN_SHADOW)))
    ww_facts_add (facts, _ ("Rain Shadow"), _ ("%.0f%%"), 100 * cells->rain_shadow[cell]);
  if (land && cells->population[cell] > 0) {
    g_autofree char *density =
        ww_units_format (map->view->units, WW_QUANTITY_DENSITY,
                         ww_map_get_density (map, WW_COLUMN_POPULATION, cell));

    ww_facts_add (facts, _ ("Population"), "%'d (%s)", cells->population[cell], density);
  }
  if (land && ww_view_shows (map->view, WW_LAYER_ECONOMY))
    ww_facts_add (facts, _ ("Economy"), "%'d", cells->economy[cell]);
}

static void
add_texts (GArray *facts, const WwEntity *entity)
{
  if (entity->description != NULL)
    ww_facts_add (facts, _ ("Description"), "%s", entity->description);
  if (entity->secret != NULL)
    ww_facts_add (facts, _ ("Secret"), "%s", entity->secret);
}

void
ww_describe_place (GArray *facts, const WwMap *map, WwTableKind table, gconstpointer entity,
                   gboolean briefly)
{
  const WwLocation *location = entity;
  const WwRegion *region = entity;

  add_entity (facts, map, table, ((const WwEntity *) entity)->id);
  if (table == WW_TABLE_REGIONS) {
    ww_facts_add (facts, _ ("Coordinates"), "%d, %d", region->column, region->row);
  } else if (location->kind == WW_LOCATION_SITE) {
    WwOffset at = location->region != WW_NONE ? ww_location_get_offset (map, location)
                                              : (WwOffset){ location->x, location->y };

    ww_facts_add (facts, _ ("Position"), _ ("x %g, y %g"), at.x, at.y);
    ww_facts_add (facts, _ ("Radius"), "%g", location->radius);
  }
  if (briefly)
    return;
  if (table == WW_TABLE_LOCATIONS && ww_map_get_tiles (map) != NULL)
    ww_describe_contents (facts, map, location);
  if (!(table == WW_TABLE_REGIONS ? region->known : location->known))
    ww_facts_add (facts, _ ("Players"), "%s", _ ("Do not know of it"));
  add_texts (facts, entity);
}

static void
add_other_locations (GArray *facts, const WwMap *map, const WwProbe *probe)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind == WW_LOCATION_SITE && location->entity.id != probe->location &&
        is_hit (map, location, probe->point, probe->tolerance) && ++count <= MOST_LISTED) {
      g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_LOCATIONS, location->entity.id);

      g_string_append_printf (names, count > 1 ? "; %s" : "%s", name);
    }
  }
  if (count > MOST_LISTED)
    g_string_append_printf (names, ngettext ("; and %d more", "; and %d more", count - MOST_LISTED),
                            count - MOST_LISTED);
  if (count > 0)
    ww_facts_add (facts, _ ("Also Here"), "%s", names->str);
}

static void
add_other_regions (GArray *facts, const WwMap *map, const WwRegion *region)
{
  for (int row = 0, count = 0; row < ww_table_count (map->regions) && count < MOST_LISTED; row++) {
    const WwRegion *other = ww_table_at (map->regions, row);

    if (other != region && !other->unplaced && other->column == region->column &&
        other->row == region->row) {
      g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_REGIONS, other->entity.id);

      ww_facts_add (facts, count++ == 0 ? _ ("Same Square") : "", "%s", name);
    }
  }
}

GArray *
ww_probe_describe (const WwMap *map, const WwProbe *probe)
{
  GArray *facts = ww_facts_new ();
  const WwLocation *location = ww_table_find (map->locations, probe->location);
  const WwRegion *region = ww_table_find (
      map->regions, location != NULL && probe->region != WW_NONE && location->region != WW_NONE
                        ? location->region
                        : probe->region);
  gboolean fogged =
      ww_map_is_unexplored (map, probe->point) ||
      (probe->cell != WW_NONE && !ww_terrain_is_known (ww_map_get_terrain (map), probe->cell));

  if (location != NULL) {
    ww_describe_place (facts, map, WW_TABLE_LOCATIONS, location, FALSE);
    add_other_locations (facts, map, probe);
  }
  if (region != NULL && !fogged && ww_map_get_tiles (map) == NULL) {
    ww_describe_place (facts, map, WW_TABLE_REGIONS, region, location != NULL);
    add_other_regions (facts, map, region);
  }
  if (fogged)
    ww_facts_add (facts, _ ("Fog"), "%s", _ ("Unexplored"));
  else if (probe->cell != WW_NONE)
    describe_cell (facts, map, probe);
  else if (ww_map_get_tiles (map) != NULL)
    ww_describe_tile (facts, map,
                      location != NULL ? ww_location_get_tile (location)
                                       : ww_point_to_tile (probe->point));
  else if (facts->len == 0)
    ww_facts_add (facts, _ ("Position"), "%.0f, %.0f", probe->point.x, probe->point.y);
  if (ww_table_name (map->roads, probe->road) != NULL)
    add_entity (facts, map, WW_TABLE_ROADS, probe->road);
  if (probe->grid_label[0] != '\0')
    ww_facts_add (facts, _ ("Grid"), "%s", probe->grid_label);
  return facts;
}

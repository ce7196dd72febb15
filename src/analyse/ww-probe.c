#include "analyse/ww-probe.h"

#include <glib/gi18n.h>

#include "analyse/ww-tile-facts.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"

#define MOST_LISTED 12 /* of the other circles at a point */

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

gboolean
ww_probe (const WwMap *map, WwShapes *shapes, const WwGrid *grid, WwPoint p, float tolerance,
          WwProbe *probe)
{
  g_return_val_if_fail (map != NULL && shapes != NULL && probe != NULL, FALSE);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwGridCell cell;

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return FALSE;

  WwPickPoint pick = { .point = p,
                       .cell = terrain != NULL ? find_cell (terrain, shapes, p) : WW_NONE,
                       .tolerance = tolerance };

  *probe = (WwProbe){ .point = p, .cell = pick.cell, .tolerance = tolerance };
  for (WwTableKind table = 0; table < WW_N_TABLES; table++)
    probe->hits[table] = ww_table_hit_test (map, shapes, table, &pick);
  if (grid != NULL && ww_grid_find (grid, p, &cell))
    ww_grid_format_label (grid, &cell, probe->grid_label);
  return TRUE;
}

WwTableKind
ww_probe_find_topmost (const WwProbe *probe)
{
  WwTableKind topmost = WW_N_TABLES;
  int highest = 0;

  for (WwTableKind table = 0; table < WW_N_TABLES; table++) {
    if (probe->hits[table] != WW_NONE && ww_table_get_inspector (table)->height > highest) {
      highest = ww_table_get_inspector (table)->height;
      topmost = table;
    }
  }
  return topmost;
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
  ww_facts_add_entity (facts, map, WW_TABLE_FEATURES, land ? WW_NONE : cells->body[cell]);
  ww_facts_add (facts, _ ("Landform"), "%s",
                ww_choices_label (&ww_landform_choices, cells->landform[cell]));
  WW_FOR_EACH_AREA_KIND (kind)
    ww_facts_add_entity (facts, map, kind, ww_map_get_owner (map, kind, cell));
  ww_facts_add_entity (facts, map, WW_TABLE_FEATURES, land ? cells->body[cell] : WW_NONE);
  ww_facts_add_entity (facts, map, WW_TABLE_FEATURES, cells->range[cell]);
  ww_facts_add_entity (facts, map, WW_TABLE_RIVERS,
                       probe->hits[WW_TABLE_RIVERS] != WW_NONE ? probe->hits[WW_TABLE_RIVERS]
                                                               : cells->river[cell]);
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
add_other_locations (GArray *facts, const WwMap *map, const WwProbe *probe)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->kind == WW_LOCATION_SITE &&
        location->entity.id != probe->hits[WW_TABLE_LOCATIONS] &&
        ww_location_is_hit (map, location, probe->point, probe->tolerance) &&
        ++count <= MOST_LISTED) {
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
  g_return_val_if_fail (map != NULL, NULL);

  GArray *facts = ww_facts_new ();
  const WwLocation *location = ww_table_find (map->locations, probe->hits[WW_TABLE_LOCATIONS]);
  const WwRegion *region =
      ww_table_find (map->regions, location != NULL && probe->hits[WW_TABLE_REGIONS] != WW_NONE &&
                                           location->region != WW_NONE
                                       ? location->region
                                       : probe->hits[WW_TABLE_REGIONS]);
  gboolean fogged =
      ww_map_is_unexplored (map, probe->point) ||
      (probe->cell != WW_NONE && !ww_terrain_is_known (ww_map_get_terrain (map), probe->cell));

  if (location != NULL) {
    ww_entity_describe (facts, map, WW_TABLE_LOCATIONS, location, FALSE);
    add_other_locations (facts, map, probe);
  }
  if (region != NULL && !fogged && ww_map_get_tiles (map) == NULL) {
    ww_entity_describe (facts, map, WW_TABLE_REGIONS, region, location != NULL);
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
  if (ww_table_name (map->roads, probe->hits[WW_TABLE_ROADS]) != NULL)
    ww_facts_add_entity (facts, map, WW_TABLE_ROADS, probe->hits[WW_TABLE_ROADS]);
  if (probe->grid_label[0] != '\0')
    ww_facts_add (facts, _ ("Grid"), "%s", probe->grid_label);
  return facts;
}

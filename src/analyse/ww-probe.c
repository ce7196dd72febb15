#include "analyse/ww-probe.h"

#include <glib/gi18n.h>

#include "analyse/ww-inspect-drawn.h"
#include "analyse/ww-inspect-structures.h"
#include "analyse/ww-tile-facts.h"
#include "geometry/ww-lattice.h"
#include "model/ww-authorship.h"
#include "model/ww-cell-survey.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"

#define MOST_LISTED 12 /* of the other circles at a point */

static int
find_cell (const WwTerrain *terrain, WwLinework *linework, WwPoint p)
{
  const WwMesh *mesh = terrain->mesh;
  int nearest = ww_mesh_find_cell (mesh, p), best = nearest;
  gboolean dry = ww_outlines_contain (ww_linework_get_coast (linework), WW_INSIDE, p);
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

static int
find_note (const WwMap *map, const WwGrid *grid, const WwGridCell *cell)
{
  WwRect bounds = ww_grid_cell_get_bounds (cell);
  WwGridCell other;

  for (int row = 0; row < ww_table_count (map->notes); row++) {
    const WwNote *note = ww_table_at (map->notes, row);
    WwPoint at = { (float) note->x, (float) note->y };

    if (ww_rect_contains (bounds, at) && ww_grid_find (grid, at, &other) &&
        other.number == cell->number)
      return note->entity.id;
  }
  return WW_NONE;
}

static int
find_cell_terrain (const WwMap *map, const WwGrid *grid, const WwGridCell *cell)
{
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  WwCellLand land = ww_cell_survey_read (survey, cell);

  return ww_cell_land_is_known (land) ? land.terrain : WW_NONE;
}

gboolean
ww_probe (const WwMap *map, WwLinework *linework, const WwGrid *grid, WwPoint p, float tolerance,
          WwProbe *probe)
{
  g_return_val_if_fail (map != NULL && linework != NULL && probe != NULL, FALSE);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwGridCell cell;

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return FALSE;

  WwPickPoint pick = { .point = p,
                       .cell = terrain != NULL ? find_cell (terrain, linework, p) : WW_NONE,
                       .tolerance = tolerance };

  *probe =
      (WwProbe){ .point = p, .cell = pick.cell, .tolerance = tolerance, .cell_terrain = WW_NONE };
  for (WwTableKind table = 0; table < WW_N_TABLES; table++)
    probe->hits[table] = ww_table_hit_test (map, linework, table, &pick);

  g_autoptr (GArray) zones = ww_find_shapes_around (map, linework, p);

  probe->n_zones = MIN ((int) zones->len, WW_MAX_PROBED_ZONES);
  for (int i = 0; i < probe->n_zones; i++)
    probe->zones[i] = g_array_index (zones, int, i);
  /* Within a zone, it is the last thing that a click means. A district is taken by its name. */
  if (probe->n_zones > 0 && ww_probe_find_topmost (probe) == WW_N_TABLES &&
      ((const WwShape *) ww_table_find (map->shapes, probe->zones[0]))->kind != WW_SHAPE_DISTRICT)
    probe->hits[WW_TABLE_SHAPES] = probe->zones[0];
  if (grid != NULL && ww_grid_find (grid, p, &cell)) {
    ww_grid_format_label (grid, &cell, probe->grid_label);
    probe->hits[WW_TABLE_NOTES] = find_note (map, grid, &cell);
    if (ww_view_shows (map->view, WW_LAYER_HEX_CRAWL))
      probe->cell_terrain = find_cell_terrain (map, grid, &cell);
  }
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
add_ref (GArray *refs, const WwMap *map, WwTableKind table, int id)
{
  if (ww_table_find (map->tables[table], id) != NULL)
    g_array_append_val (refs, ((WwEntityRef){ table, id }));
}

static gboolean
shares_square (const WwRegion *region, const WwRegion *other)
{
  return other != region && !other->unplaced && other->column == region->column &&
         other->row == region->row;
}

GArray *
ww_probe_list (const WwMap *map, const WwProbe *probe)
{
  g_return_val_if_fail (map != NULL && probe != NULL, NULL);

  GArray *refs = g_array_new (FALSE, FALSE, sizeof (WwEntityRef));
  const WwRegion *region = ww_table_find (map->regions, probe->hits[WW_TABLE_REGIONS]);
  const WwTerrain *terrain = ww_map_get_terrain (map);

  add_ref (refs, map, WW_TABLE_LOCATIONS, probe->hits[WW_TABLE_LOCATIONS]);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->entity.id != probe->hits[WW_TABLE_LOCATIONS] &&
        ww_location_is_hit (map, location, probe->point, probe->tolerance))
      add_ref (refs, map, WW_TABLE_LOCATIONS, location->entity.id);
  }
  add_ref (refs, map, WW_TABLE_SHAPES, probe->hits[WW_TABLE_SHAPES]);
  for (int i = 0; i < probe->n_zones; i++)
    if (probe->zones[i] != probe->hits[WW_TABLE_SHAPES])
      add_ref (refs, map, WW_TABLE_SHAPES, probe->zones[i]);
  add_ref (refs, map, WW_TABLE_STAMPS, probe->hits[WW_TABLE_STAMPS]);
  add_ref (refs, map, WW_TABLE_ROADS, probe->hits[WW_TABLE_ROADS]);
  add_ref (refs, map, WW_TABLE_RIVERS, probe->hits[WW_TABLE_RIVERS]);
  add_ref (refs, map, WW_TABLE_REGIONS, probe->hits[WW_TABLE_REGIONS]);
  for (int row = 0; region != NULL && row < ww_table_count (map->regions); row++)
    if (shares_square (region, ww_table_at (map->regions, row)))
      add_ref (refs, map, WW_TABLE_REGIONS, ww_table_id_at (map->regions, row));
  if (terrain == NULL)
    return refs;
  WW_FOR_EACH_AREA_KIND (kind)
    add_ref (refs, map, kind, ww_map_get_owner (map, kind, probe->cell));
  if (ww_terrain_is_land (terrain, probe->cell))
    add_ref (refs, map, WW_TABLE_FEATURES, terrain->cells.tract[probe->cell]);
  add_ref (refs, map, WW_TABLE_FEATURES, terrain->cells.range[probe->cell]);
  add_ref (refs, map, WW_TABLE_FEATURES, terrain->cells.body[probe->cell]);
  return refs;
}

typedef struct {
  GArray *facts;
  const WwMap *map;
  const WwProbe *probe;
  gboolean with_figures;
} Describing;

/* What belongs to a layer is told while that layer shows. */
static gboolean
tells_of (const Describing *ctx, WwLayer layer)
{
  return ctx->with_figures || ww_view_shows (ctx->map->view, layer);
}

static void
describe_owners (const Describing *ctx)
{
  WW_FOR_EACH_AREA_KIND (kind) {
    const WwAreaKind *area = ww_table_get_area_kind (kind);

    if (kind == WW_TABLE_NATIONS || tells_of (ctx, area->borders_layer) ||
        tells_of (ctx, area->fill_layer))
      ww_facts_add_entity (ctx->facts, ctx->map, kind,
                           ww_map_get_owner (ctx->map, kind, ctx->probe->cell));
  }
}

static void
describe_land (const Describing *ctx)
{
  const WwMap *map = ctx->map;
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwCells *cells = &terrain->cells;
  int cell = ctx->probe->cell, river = ctx->probe->hits[WW_TABLE_RIVERS];
  gboolean land = ww_terrain_is_land (terrain, cell), sea = ww_terrain_is_sea (terrain, cell);
  float metres =
      ww_elevation_to_metres (cells->elevation[cell], (float) map->thresholds->sea_level);

  if (ctx->probe->cell_terrain != WW_NONE && !ctx->with_figures) {
    ww_facts_add (ctx->facts, _ ("Terrain"), "%s",
                  ww_choices_label (&ww_cell_terrain_choices, ctx->probe->cell_terrain));
    describe_owners (ctx);
    ww_facts_add_entity (ctx->facts, map, WW_TABLE_FEATURES, cells->range[cell]);
    ww_facts_add_entity (ctx->facts, map, WW_TABLE_FEATURES,
                         land ? cells->tract[cell] : cells->body[cell]);
    return;
  }
  if (land)
    ww_facts_add (ctx->facts, _ ("Biome"), "%s",
                  ww_choices_label (&ww_biome_choices, cells->biome[cell]));
  else
    ww_facts_add_entity (ctx->facts, map, WW_TABLE_FEATURES, cells->body[cell]);
  ww_facts_add (ctx->facts, _ ("Landform"), "%s",
                ww_choices_label (&ww_landform_choices, cells->landform[cell]));
  describe_owners (ctx);
  if (land && ctx->with_figures)
    ww_facts_add_entity (ctx->facts, map, WW_TABLE_FEATURES, cells->body[cell]);
  ww_facts_add_entity (ctx->facts, map, WW_TABLE_FEATURES, cells->range[cell]);
  ww_facts_add_entity (ctx->facts, map, WW_TABLE_FEATURES, land ? cells->tract[cell] : WW_NONE);
  ww_facts_add_entity (ctx->facts, map, WW_TABLE_RIVERS,
                       river == WW_NONE && ctx->with_figures ? cells->river[cell] : river);
  if (sea && tells_of (ctx, WW_LAYER_MARITIME_ZONES))
    ww_facts_add (ctx->facts, _ ("Zone"), "%s",
                  ww_choices_label (&ww_maritime_zone_choices, cells->maritime_zone[cell]));
  ww_facts_add_measure (ctx->facts, sea ? _ ("Depth") : _ ("Elevation"), map, WW_QUANTITY_HEIGHT,
                        sea ? ww_max (-metres, 0) : metres);
}

static void
describe_figures (const Describing *ctx)
{
  const WwMap *map = ctx->map;
  const WwCells *cells = &ww_map_get_terrain (map)->cells;
  int cell = ctx->probe->cell;

  if (cells->river[cell] != WW_NONE && tells_of (ctx, WW_LAYER_RIVER_GLOW))
    ww_facts_add_measure (ctx->facts, _ ("Discharge"), map, WW_QUANTITY_DISCHARGE,
                          cells->flow[cell] * map->thresholds->flow_unit);
  if (tells_of (ctx, WW_LAYER_TEMPERATURE))
    ww_facts_add_measure (ctx->facts, _ ("Temperature"), map, WW_QUANTITY_TEMPERATURE,
                          cells->temperature[cell]);
  if (tells_of (ctx, WW_LAYER_PRECIPITATION))
    ww_facts_add_measure (ctx->facts, _ ("Precipitation"), map, WW_QUANTITY_RAIN,
                          cells->precipitation[cell]);
  if (!ww_terrain_is_land (ww_map_get_terrain (map), cell))
    return;
  if (ww_view_shows (map->view, WW_LAYER_RAIN_SHADOW) ||
      (ctx->with_figures && cells->rain_shadow[cell] >= 0.05f))
    ww_facts_add (ctx->facts, _ ("Rain Shadow"), _ ("%.0f%%"), 100 * cells->rain_shadow[cell]);
  if (cells->population[cell] > 0 && tells_of (ctx, WW_LAYER_POPULATION))
    ww_facts_add_measure (ctx->facts, _ ("Population Density"), map, WW_QUANTITY_DENSITY,
                          ww_map_get_density (map, WW_COLUMN_POPULATION, cell));
  if (ww_view_shows (map->view, WW_LAYER_ECONOMY))
    ww_facts_add (ctx->facts, _ ("Economy"), "%'d", cells->economy[cell]);
}

/* Whoever points at a location wants to know of that, and little of the ground under it. */
static void
describe_cell (const Describing *ctx)
{
  if (ctx->with_figures || ctx->probe->hits[WW_TABLE_LOCATIONS] == WW_NONE)
    describe_land (ctx);
  else
    describe_owners (ctx);
  describe_figures (ctx);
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

    if (shares_square (region, other)) {
      g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_REGIONS, other->entity.id);

      ww_facts_add (facts, count++ == 0 ? _ ("Same Square") : "", "%s", name);
    }
  }
}

/* One can see what a structure is, so it is told only if there is more to say. */
static gboolean
is_worth_telling (const WwShape *shape)
{
  return !ww_shape_is_structure (shape) || ww_entity_has_texts (&shape->entity);
}

static void
add_shapes (GArray *facts, WwDescriber *describer, const WwProbe *probe, gboolean briefly)
{
  const WwMap *map = ww_describer_get_map (describer);
  const WwShape *hit = ww_table_find (map->shapes, probe->hits[WW_TABLE_SHAPES]);

  if (hit != NULL && hit->kind == WW_SHAPE_DOOR)
    ww_facts_add (facts, _ ("Kind"), "%s", ww_choices_label (&ww_door_choices, hit->door));
  if (hit != NULL && is_worth_telling (hit))
    ww_entity_describe (facts, describer, WW_TABLE_SHAPES, hit, briefly);
  else if (hit != NULL && hit->kind == WW_SHAPE_ROOM)
    ww_structure_describe (facts, map, hit);
  for (int i = 0; i < probe->n_zones; i++)
    if (probe->zones[i] != probe->hits[WW_TABLE_SHAPES] &&
        is_worth_telling (ww_table_find (map->shapes, probe->zones[i])))
      ww_facts_add_entity (facts, map, WW_TABLE_SHAPES, probe->zones[i]);
}

/* Anywhere in a room or on a building, its number is meant. */
static const WwLocation *
find_location (const WwMap *map, const WwProbe *probe)
{
  const WwLocation *location = ww_table_find (map->locations, probe->hits[WW_TABLE_LOCATIONS]);

  for (int i = 0; i < probe->n_zones && location == NULL; i++)
    location = ww_structure_find_number (map, ww_table_find (map->shapes, probe->zones[i]));
  return location;
}

GArray *
ww_probe_describe (const WwMap *map, const WwProbe *probe, gboolean with_figures)
{
  g_return_val_if_fail (map != NULL, NULL);

  GArray *facts = ww_facts_new ();
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  const WwLocation *location = find_location (map, probe);
  const WwRegion *region =
      ww_table_find (map->regions, location != NULL && probe->hits[WW_TABLE_REGIONS] != WW_NONE &&
                                           location->region != WW_NONE
                                       ? location->region
                                       : probe->hits[WW_TABLE_REGIONS]);
  gboolean fogged =
      ww_map_is_unexplored (map, probe->point) ||
      (probe->cell != WW_NONE && !ww_terrain_is_known (ww_map_get_terrain (map), probe->cell));

  if (location != NULL) {
    ww_entity_describe (facts, describer, WW_TABLE_LOCATIONS, location, FALSE);
    add_other_locations (facts, map, probe);
  }
  add_shapes (facts, describer, probe, location != NULL);
  if (region != NULL && !fogged && ww_map_get_tiles (map) == NULL) {
    ww_entity_describe (facts, describer, WW_TABLE_REGIONS, region, location != NULL);
    add_other_regions (facts, map, region);
  }
  if (fogged)
    ww_facts_add (facts, _ ("Fog"), "%s", _ ("Unexplored"));
  else if (probe->cell != WW_NONE)
    describe_cell (
        &(Describing){ .facts = facts,
                       .map = map,
                       .probe = probe,
                       .with_figures = with_figures || ww_view_shows (map->view, WW_LAYER_CELLS) });
  else if (ww_map_get_tiles (map) != NULL)
    ww_describe_tile (facts, map,
                      location != NULL ? ww_location_get_tile (location)
                                       : ww_point_to_tile (probe->point));
  else if (facts->len == 0 && !ww_map_is_plan (map))
    ww_facts_add (facts, _ ("Position"), "%.0f, %.0f", probe->point.x, probe->point.y);
  if (ww_table_name (map->roads, probe->hits[WW_TABLE_ROADS]) != NULL)
    ww_facts_add_entity (facts, map, WW_TABLE_ROADS, probe->hits[WW_TABLE_ROADS]);
  if (probe->grid_label[0] != '\0' &&
      (!ww_map_is_plan (map) || map->grid->numbers != WW_NUMBERS_NONE))
    ww_facts_add (facts, _ ("Grid"), "%s", probe->grid_label);

  const WwEntity *note = ww_table_find (map->notes, probe->hits[WW_TABLE_NOTES]);

  if (note != NULL && note->description != NULL)
    ww_facts_add (facts, _ ("Note"), "%s", note->description);
  return facts;
}

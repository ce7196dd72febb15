#include "export/gis/ww-geojson.h"

#include "analyse/ww-journey.h"
#include "export/gis/ww-georeference.h"
#include "export/gis/ww-polygons.h"
#include "formats/json/ww-json-writer.h"
#include "generate/stock/ww-describer.h"
#include "geometry/ww-polygon.h"
#include "linework/ww-linework.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "simulate/ww-settlement.h"

#define PIXELS_ACROSS 4000.f /* Lines are as fine as in a picture of that width. */
#define STEPS_PER_DEGREE 1e7

typedef struct {
  const WwMap *map;
  WwLinework *linework;
  WwDescriber *describer;
  WwGeoreference place;
  WwVisibleArea visible;
  WwJsonWriter *writer;
} Writing;

static WwJsonWriter *
key (const Writing *ctx, const char *name)
{
  return ww_json_write_key (ctx->writer, name);
}

static void
write_text (const Writing *ctx, const char *name, const char *text)
{
  if (text != NULL)
    ww_json_write_text (key (ctx, name), text);
}

/* The properties are left open. @entity may be NULL. A property named "id" would be taken for that
 * of the feature, which must not be used twice. */
static void
begin_feature (const Writing *ctx, const char *layer, WwTableKind table, const WwEntity *entity)
{
  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  write_text (ctx, "type", "Feature");
  ww_json_begin_object (key (ctx, "properties"), WW_JSON_INLINE);
  write_text (ctx, "layer", layer);
  if (entity == NULL)
    return;

  const WwField *kind = ww_schema_find (entity->record.schema, "kind");
  g_autofree char *description = ww_describer_describe (ctx->describer, table, entity);

  ww_json_write_int (key (ctx, "entity"), entity->id);
  write_text (ctx, "name", entity->name);
  if (kind != NULL)
    write_text (ctx, "kind", ww_choices_id (kind->choices, WW_FIELD_VALUE (int, entity, kind)));
  write_text (ctx, "description", description);
  write_text (ctx, "secret", entity->secret);
}

/* Ends the properties. The coordinates are written next, and then the feature is ended. */
static void
begin_geometry (const Writing *ctx, const char *type)
{
  ww_json_end (ctx->writer);
  ww_json_begin_object (key (ctx, "geometry"), WW_JSON_INLINE);
  write_text (ctx, "type", type);
  key (ctx, "coordinates");
}

static void
end_feature (const Writing *ctx)
{
  ww_json_end (ctx->writer);
  ww_json_end (ctx->writer);
}

static void
write_position (const Writing *ctx, WwPoint p)
{
  double longitude = ctx->place.west + p.x * ctx->place.across,
         latitude = ctx->place.north + p.y * ctx->place.down;

  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  ww_json_write_double (ctx->writer, ww_round_to (CLAMP (longitude, -180, 180), STEPS_PER_DEGREE));
  ww_json_write_double (ctx->writer, ww_round_to (CLAMP (latitude, -90, 90), STEPS_PER_DEGREE));
  ww_json_end (ctx->writer);
}

static void
write_line (const Writing *ctx, const WwPoint *points, int count)
{
  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  for (int i = 0; i < count; i++)
    write_position (ctx, points[i]);
  ww_json_end (ctx->writer);
}

/* The outside of a polygon runs anticlockwise on the globe, and a hole clockwise. */
static void
write_ring (const Writing *ctx, const WwPoint *points, int count, gboolean is_hole)
{
  gboolean turns = (ww_polygon_area (points, count) * ctx->place.down < 0) != is_hole;

  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  for (int i = 0; i <= count; i++)
    write_position (ctx, points[(turns ? count - i : i) % count]);
  ww_json_end (ctx->writer);
}

static void
write_polygon (const Writing *ctx, const WwPolygons *polygons, guint outside)
{
  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  for (guint i = outside; i < polygons->rings->len; i++) {
    const WwNestedRing *ring = ww_polygons_at (polygons, i);

    if (i == outside || ring->parent == (int) outside)
      write_ring (ctx, ring->points, ring->count, i != outside);
  }
  ww_json_end (ctx->writer);
}

static void
finish_with_ring (const Writing *ctx, const WwPoint *points, int count)
{
  begin_geometry (ctx, "Polygon");
  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  write_ring (ctx, points, count, FALSE);
  ww_json_end (ctx->writer);
  end_feature (ctx);
}

/* The island or the lake that a ring of the coast runs around. */
static const WwEntity *
find_body (const Writing *ctx, const WwNestedRing *ring)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  int nearest = ww_mesh_find_cell (terrain->mesh, ring->points[0]);
  gboolean is_land = ring->depth % 2 == 0;

  if (ww_terrain_is_land (terrain, nearest) == is_land)
    return ww_table_find (ctx->map->features, terrain->cells.body[nearest]);
  WW_FOR_EACH_SIDE (side, terrain->mesh, nearest)
    if (ww_terrain_is_land (terrain, side->cell) == is_land &&
        ww_polygon_contains (ring->points, ring->count, terrain->mesh->sites[side->cell]))
      return ww_table_find (ctx->map->features, terrain->cells.body[side->cell]);
  return NULL;
}

/* A lake is exactly a hole in the land. */
static void
write_land_and_lakes (const Writing *ctx)
{
  g_autoptr (WwPolygons) coast =
      ww_polygons_new (ww_linework_get_coast (ctx->linework), WW_INSIDE, &ctx->visible);

  for (guint i = 0; i < coast->rings->len; i++) {
    const WwNestedRing *ring = ww_polygons_at (coast, i);

    begin_feature (ctx, ring->depth % 2 == 0 ? "land" : "lakes", WW_TABLE_FEATURES,
                   find_body (ctx, ring));
    begin_geometry (ctx, "Polygon");
    write_polygon (ctx, coast, i);
    end_feature (ctx);
  }
}

static void
write_area (const Writing *ctx, const WwOutlines *borders, WwTableKind table, int row)
{
  const WwArea *area = ww_table_at (ctx->map->tables[table], row);
  g_autoptr (WwPolygons) pieces = ww_polygons_new (borders, area->entity.id, &ctx->visible);

  if (pieces->rings->len == 0)
    return;
  begin_feature (ctx, ww_entity_classes[table].choice.id, table, &area->entity);
  if (ww_table_get_area_kind (table)->fill_layer != WW_N_LAYERS) {
    g_autofree char *fill =
        g_strdup_printf ("#%06x", ww_linework_get_colors (ctx->linework, table)[row]);

    write_text (ctx, "fill", fill);
  }
  if (table == WW_TABLE_PROVINCES)
    write_text (ctx, "nation", ww_table_name (ctx->map->nations, area->nation));
  begin_geometry (ctx, "MultiPolygon");
  ww_json_begin_array (ctx->writer, WW_JSON_INLINE);
  for (guint i = 0; i < pieces->rings->len; i++)
    if (ww_polygons_at (pieces, i)->depth % 2 == 0)
      write_polygon (ctx, pieces, i);
  ww_json_end (ctx->writer);
  end_feature (ctx);
}

/* A border that is drawn on a river may cross itself in a meander, which no polygon may. */
static void
write_areas (const Writing *ctx, WwTableKind table)
{
  g_autoptr (GArray) no_rivers = ww_courses_new ();
  g_autoptr (WwOutlines) borders = ww_trace_borders (ctx->map, table, no_rivers);

  for (int row = 0; row < ww_table_count (ctx->map->tables[table]); row++)
    write_area (ctx, borders, table, row);
}

static void
write_courses (const Writing *ctx, WwTableKind table, const GArray *courses)
{
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);

    ww_path_clear (path);
    ww_curve_add_line (course->curve, &ctx->visible, 0, 0, path);
    for (int figure = 0, count; figure < ww_path_count_figures (path); figure++) {
      const WwPoint *points = ww_path_get_figure (path, figure, &count);

      if (count < 2)
        continue;
      begin_feature (ctx, ww_entity_classes[table].choice.id, table,
                     ww_table_find (ctx->map->tables[table], course->id));
      if (table == WW_TABLE_RIVERS)
        ww_json_write_double (key (ctx, "flow"), ww_round_to (course->rank, 10));
      begin_geometry (ctx, "LineString");
      write_line (ctx, points, count);
      end_feature (ctx);
    }
  }
}

static void
write_days (const Writing *ctx, const WwShape *journey)
{
  g_autoptr (GArray) legs = ww_shape_list_legs (ctx->map, journey);

  ww_json_begin_array (key (ctx, "days"), WW_JSON_INLINE);
  for (guint i = 0; i < legs->len; i++)
    ww_json_write_real (ctx->writer, g_array_index (legs, WwLeg, i).days);
  ww_json_end (ctx->writer);
}

static void
write_shape (const Writing *ctx, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace (shape);

  if (line->len < (shape->closed ? 4 : 2))
    return;
  begin_feature (ctx, "shapes", WW_TABLE_SHAPES, &shape->entity);
  if (shape->kind == WW_SHAPE_JOURNEY)
    write_days (ctx, shape);
  if (shape->closed) {
    finish_with_ring (ctx, (const WwPoint *) line->data, (int) line->len - 1);
    return;
  }
  begin_geometry (ctx, ww_shape_classes[shape->kind].form == WW_FORM_SPOTS ? "MultiPoint"
                                                                           : "LineString");
  write_line (ctx, WW_POINTS (line));
  end_feature (ctx);
}

static void
write_region (const Writing *ctx, const WwRegion *region)
{
  if (region->unplaced)
    return;

  WwRect rect = ww_region_get_rect (ctx->map, region);

  begin_feature (ctx, "regions", WW_TABLE_REGIONS, &region->entity);
  finish_with_ring (
      ctx,
      (WwPoint[]){
          { rect.x0, rect.y0 }, { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 } },
      4);
}

static void
write_place (const Writing *ctx, const WwLocation *location)
{
  if (location->unplaced)
    return;
  begin_feature (ctx, "locations", WW_TABLE_LOCATIONS, &location->entity);
  write_text (ctx, "symbol", location->symbol);
  ww_json_write_int (key (ctx, "symbol_size"), location->symbol_size);
  if (ww_location_is_settlement (location))
    ww_json_write_int (key (ctx, "population"), ww_location_get_population (ctx->map, location));
  ww_json_write_bool (key (ctx, "known"), location->known);
  begin_geometry (ctx, "Point");
  write_position (ctx, ww_location_point (location));
  end_feature (ctx);
}

GBytes *
ww_geojson_write (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (WwLinework) linework = ww_linework_new (map, NULL);
  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  Writing ctx = { .map = map,
                  .linework = linework,
                  .describer = describer,
                  .place = ww_map_get_georeference (map),
                  .visible = { ww_map_get_bounds (map), (float) map->info->width / PIXELS_ACROSS },
                  .writer = writer };

  ww_json_begin_object (writer, WW_JSON_LINES);
  write_text (&ctx, "type", "FeatureCollection");
  write_text (&ctx, "name", map->info->name);
  ww_json_begin_array (key (&ctx, "features"), WW_JSON_LINES);
  if (ww_map_get_terrain (map) != NULL) {
    write_land_and_lakes (&ctx);
    WW_FOR_EACH_AREA_KIND (table)
      write_areas (&ctx, table);
    write_courses (&ctx, WW_TABLE_RIVERS, ww_linework_get_rivers (linework));
  }
  for (int row = 0; row < ww_table_count (map->regions); row++)
    write_region (&ctx, ww_table_at (map->regions, row));
  write_courses (&ctx, WW_TABLE_ROADS, ww_linework_get_roads (linework));
  for (int row = 0; row < ww_table_count (map->shapes); row++)
    write_shape (&ctx, ww_table_at (map->shapes, row));
  for (int row = 0; row < ww_table_count (map->locations); row++)
    write_place (&ctx, ww_table_at (map->locations, row));
  ww_json_end (writer);
  ww_json_end (writer);
  return ww_json_finish (writer);
}

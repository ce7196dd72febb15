/* The places, regions, shapes and areas of a map, with what their cards say. */
#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "analyse/ww-inspect-structures.h"
#include "analyse/ww-inspect.h"
#include "analyse/ww-key.h"
#include "analyse/ww-statistics.h"
#include "analyse/ww-tile-facts.h"
#include "export/web/ww-html-private.h"
#include "model/ww-region-grid.h"
#include "render/layers/ww-regions-and-sites.h"

#define WEB_SITE_RADIUS 11.f /* points; the page draws circles of all sizes as it would this */

typedef struct {
  const WwScene *scene;
  const WwMap *map;
  const WwSheet *sheet;
  WwDescriber *describer;
  WwJsonWriter *writer;
} Writing;

static WwJsonWriter *
key (const Writing *ctx, const char *name)
{
  return ww_json_write_key (ctx->writer, name);
}

char *
ww_html_name_thing (WwTableKind table, int id)
{
  return g_strdup_printf ("%d.%d", table, id);
}

/* A game's ids, such as “flameBlade” or “flame_blade”, as words. */
static void
spell_out (char **ids)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (const char *c = *ids; c != NULL && *c != '\0'; c++) {
    if (c > *ids && g_ascii_isupper (*c) && g_ascii_islower (c[-1]))
      g_string_append_printf (words, " %c", g_ascii_tolower (*c));
    else
      g_string_append_c (words, *c == '_' ? ' ' : *c);
  }
  ww_set_text (ids, words->str);
}

static void
describe_on_tiles (GArray *facts, WwDescriber *describer, WwTableKind table, gconstpointer entity)
{
  if (table == WW_TABLE_LOCATIONS) {
    g_autoptr (WwLocation) plain = ww_record_copy (entity);

    spell_out (&plain->items);
    spell_out (&plain->key);
    spell_out (&plain->music);
    ww_entity_describe (facts, describer, table, plain, FALSE);
    return;
  }
  ww_entity_describe (facts, describer, table, entity, FALSE);
  if (table == WW_TABLE_REGIONS)
    ww_describe_profile (facts, ww_tile_map_get_profile (ww_describer_get_map (describer), entity));
}

/* The overview's entities say what they do on their own charts. */
static GArray *
describe (const Writing *ctx, WwTableKind table, const WwEntity *entity)
{
  const GArray *sources = table == WW_TABLE_REGIONS ? ctx->sheet->regions : ctx->sheet->locations;
  const WwSheetSource *source =
      sources != NULL ? &g_array_index (sources, WwSheetSource, entity->id) : NULL;
  g_autoptr (WwDescriber) own = source != NULL ? ww_describer_new (source->map) : NULL;
  GArray *facts = ww_facts_new ();

  if (source != NULL)
    ww_entity_describe (facts, own, table, source->entity, FALSE);
  else if (ww_map_get_tiles (ctx->map) != NULL)
    describe_on_tiles (facts, ctx->describer, table, entity);
  else
    ww_entity_describe (facts, ctx->describer, table, entity, FALSE);
  if (source == NULL && table == WW_TABLE_LOCATIONS)
    ww_describe_rumours (facts, ctx->describer, (const WwLocation *) entity);
  return facts;
}

/* Takes @facts, whose first is the name. What has no name goes by its kind alone, and by its number
 * if it has one on the map. */
static void
begin_thing (const Writing *ctx, WwTableKind table, const WwEntity *entity, GArray *facts)
{
  g_autoptr (GArray) taken = facts;
  g_autofree char *id = ww_html_name_thing (table, entity->id);
  int number = table == WW_TABLE_LOCATIONS ? ((const WwLocation *) entity)->number : 0;
  g_autofree char *kind = number > 0 ? g_strdup_printf (_ ("No. %d"), number)
                                     : g_strdup (ww_key_get_kind (ctx->map, table, entity));

  ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
  ww_json_write_text (key (ctx, "id"), id);
  ww_json_write_text (key (ctx, "name"), entity->name != NULL ? entity->name : "");
  ww_json_write_text (key (ctx, "kind"), kind);
  ww_html_write_facts (taken, 1, key (ctx, "facts"));
}

static void
write_position (const Writing *ctx, WwPoint p)
{
  ww_json_write_double (key (ctx, "x"), ww_round_to (p.x, 100));
  ww_json_write_double (key (ctx, "y"), ww_round_to (p.y, 100));
}

static void
write_look (WwPlaceLook look, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_INLINE);
  ww_html_write_ink (look.fill, writer);
  ww_html_write_ink (look.rim.ink, writer);
  ww_json_end (writer);
}

void
ww_html_write_box (WwRect box, WwJsonWriter *writer)
{
  ww_json_write_points (writer, (WwPoint[]){ { box.x0, box.y0 }, { box.x1, box.y1 } }, 2);
}

static void
write_locations (const Writing *ctx)
{
  const WwMap *map = ctx->map;

  ww_json_begin_array (key (ctx, "looks"), WW_JSON_INLINE);
  for (int known = FALSE; known <= TRUE; known++)
    write_look (ww_site_get_look (ctx->scene->style, WEB_SITE_RADIUS, known), ctx->writer);
  ww_json_end (ctx->writer);
  ww_json_begin_array (key (ctx, "locations"), WW_JSON_LINES);
  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_LOCATIONS) && row < ww_table_count (map->locations);
       row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->unplaced)
      continue;
    begin_thing (ctx, WW_TABLE_LOCATIONS, &location->entity,
                 describe (ctx, WW_TABLE_LOCATIONS, &location->entity));
    write_position (ctx, ww_location_point (location));
    ww_json_write_double (key (ctx, "radius"), location->radius);
    if (location->kind == WW_LOCATION_SITE)
      ww_json_write_int (key (ctx, "look"), !!location->known);
    if (location->link != WW_NONE)
      ww_json_write_int (key (ctx, "link"), location->link);
    ww_json_end (ctx->writer);
  }
  ww_json_end (ctx->writer);
}

static void
write_regions (const Writing *ctx)
{
  const WwMap *map = ctx->map;

  ww_json_begin_array (key (ctx, "regions"), WW_JSON_LINES);
  for (int row = 0;
       (ww_view_shows (map->view, WW_LAYER_REGIONS) || ctx->scene->tile_scene != NULL) &&
       row < ww_table_count (map->regions);
       row++) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (region->unplaced)
      continue;
    begin_thing (ctx, WW_TABLE_REGIONS, &region->entity,
                 describe (ctx, WW_TABLE_REGIONS, &region->entity));
    write_position (ctx, ww_rect_centre (ww_region_get_rect (map, region)));
    ww_html_write_box (ww_region_get_rect (map, region), key (ctx, "box"));
    ww_html_write_box (ww_linework_get_frames (ctx->scene->linework)[row], key (ctx, "frame"));
    ww_json_end (ctx->writer);
  }
  ww_json_end (ctx->writer);
}

/* A room or a building that has a number stands for that place. */
static void
write_shape (const Writing *ctx, const WwShape *shape, const WwLocation *number)
{
  g_autoptr (GArray) line = ww_shape_trace (shape);
  WwPoint *points = (WwPoint *) line->data;
  g_autofree char *place =
      number != NULL ? ww_html_name_thing (WW_TABLE_LOCATIONS, number->entity.id) : NULL;
  WwRect bounds = ww_shape_get_bounds (shape);

  if (line->len == 0)
    return;
  for (guint i = 0; i < line->len; i++)
    points[i] = (WwPoint){ rintf (10 * points[i].x) / 10, rintf (10 * points[i].y) / 10 };
  begin_thing (ctx, WW_TABLE_SHAPES, &shape->entity,
               number != NULL ? ww_facts_new () : describe (ctx, WW_TABLE_SHAPES, &shape->entity));
  if (place != NULL)
    ww_json_write_text (key (ctx, "place"), place);
  write_position (ctx, shape->closed
                           ? ww_rect_centre (ww_rect_intersect (bounds, ctx->scene->bounds))
                           : points[line->len / 2]);
  ww_html_write_box (bounds, key (ctx, "box"));
  ww_json_write_bool (key (ctx, "closed"), shape->closed);
  ww_json_write_points (key (ctx, "points"), points, (int) line->len);
  ww_json_end (ctx->writer);
}

/* A shape is written only if there is something to tell of it. */
static void
write_shapes (const Writing *ctx)
{
  const WwMap *map = ctx->map;

  ww_json_begin_array (key (ctx, "shapes"), WW_JSON_LINES);
  for (int row = 0;
       ww_view_shows (map->view, WW_LAYER_SHAPES) && row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    const WwLocation *number = ww_structure_find_number (map, shape);

    if (number != NULL || shape->entity.name != NULL || shape->entity.description != NULL ||
        shape->entity.secret != NULL)
      write_shape (ctx, shape, number);
  }
  ww_json_end (ctx->writer);
}

/* For each row, the site of its own cell that is nearest to the middle of its bounds. That middle
 * itself may be far out at sea. */
static WwPoint *
find_inner_points (const WwMap *map, WwTableKind table, const WwTotals *totals)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int count = ww_table_count (map->tables[table]);
  WwPoint *points = g_new0 (WwPoint, count + 1);

  for (int row = 0; row < count; row++)
    points[row] = (WwPoint){ (float) -WW_FURTHEST, (float) -WW_FURTHEST };
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    for (int cell = 0; ww_column_get_table (column) == table && cell < terrain->mesh->n_cells;
         cell++) {
      int id = ww_table_holds_areas (table) ? ww_map_get_owner (map, table, cell)
                                            : ((const int *) terrain->cells.all[column])[cell];
      int row = id != WW_NONE ? ww_table_index (map->tables[table], id) : WW_NONE;

      if (row != WW_NONE &&
          ww_point_distance (terrain->mesh->sites[cell], ww_rect_centre (totals[row].bounds)) <
              ww_point_distance (points[row], ww_rect_centre (totals[row].bounds)))
        points[row] = terrain->mesh->sites[cell];
    }
  }
  return points;
}

static void
write_areas_of (const Writing *ctx, WwTableKind table)
{
  g_autofree WwTotals *totals = ww_sum_areas (ctx->map, table);
  g_autofree WwPoint *points = find_inner_points (ctx->map, table, totals);

  for (int row = 0; row < ww_table_count (ctx->map->tables[table]); row++) {
    const WwEntity *entity = ww_table_at (ctx->map->tables[table], row);
    WwRect box = totals[row].bounds;

    if (entity->name == NULL || totals[row].cells == 0)
      continue;

    GArray *facts = describe (ctx, table, entity);

    if (table != WW_TABLE_RIVERS && ctx->map->fog->hidden == NULL)
      ww_facts_add_measure (facts, _ ("Area"), ctx->map, WW_QUANTITY_AREA, totals[row].area);
    begin_thing (ctx, table, entity, facts);
    write_position (ctx, (WwPoint){ rintf (points[row].x), rintf (points[row].y) });
    ww_html_write_box ((WwRect){ floorf (box.x0), floorf (box.y0), ceilf (box.x1), ceilf (box.y1) },
                       key (ctx, "box"));
    ww_json_end (ctx->writer);
  }
}

static void
write_insets (const Writing *ctx)
{
  ww_json_begin_array (key (ctx, "insets"), WW_JSON_LINES);
  for (guint i = 0; i < ctx->sheet->insets->len; i++) {
    const WwInset *inset = &g_array_index (ctx->sheet->insets, WwInset, i);

    ww_json_begin_object (ctx->writer, WW_JSON_INLINE);
    ww_json_write_int (key (ctx, "link"), inset->map->info->id);
    ww_html_write_box (inset->area, key (ctx, "box"));
    ww_json_end (ctx->writer);
  }
  ww_json_end (ctx->writer);
}

void
ww_html_write_things (const WwScene *scene, const WwSheet *sheet, WwJsonWriter *writer)
{
  g_return_if_fail (scene != NULL && sheet != NULL);

  g_autoptr (WwDescriber) describer = ww_describer_new (scene->map);
  Writing ctx = {
    .scene = scene, .map = scene->map, .sheet = sheet, .describer = describer, .writer = writer
  };

  write_locations (&ctx);
  write_regions (&ctx);
  write_shapes (&ctx);
  write_insets (&ctx);
  ww_json_begin_array (key (&ctx, "areas"), WW_JSON_LINES);
  for (WwTableKind table = 0; ww_map_get_terrain (ctx.map) != NULL && table < WW_N_TABLES; table++)
    if (ww_table_holds_areas (table) || ww_entity_classes[table].is_natural)
      write_areas_of (&ctx, table);
  ww_json_end (writer);
}

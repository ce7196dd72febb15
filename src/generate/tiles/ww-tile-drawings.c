/* What the user drew over a terrain is drawn over its tiles too. */
#include <glib/gi18n.h>

#include "generate/tiles/ww-conversion-private.h"
#include "geometry/ww-polygon.h"
#include "model/ww-asset.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"

static WwPoint
convert_point (WwPoint p, gconstpointer data)
{
  const WwConversion *ctx = data;
  double x = (p.x - ctx->area.x0) * ctx->map->info->width / (ctx->area.x1 - ctx->area.x0),
         y = (p.y - ctx->area.y0) * ctx->map->info->height / (ctx->area.y1 - ctx->area.y0);

  return (WwPoint){ (float) ww_limit_coordinate (x), (float) ww_limit_coordinate (y) };
}

/* The area may be stretched more one way than the other, so this takes the mean. */
static double
convert_length (const WwConversion *ctx, double length)
{
  return ww_round_to (length * sqrt (ctx->map->info->width / (ctx->area.x1 - ctx->area.x0) *
                                     ctx->map->info->height / (ctx->area.y1 - ctx->area.y0)),
                      100);
}

static void
bring_symbol (const WwConversion *ctx, const char *symbol)
{
  const WwAsset *asset = ww_map_find_asset (ctx->from, symbol);

  if (asset != NULL)
    ww_table_put (ww_map_edit_table (ctx->map, WW_TABLE_ASSETS), ww_record_ref (asset));
}

/* Copies the fields whose keys begin with @prefix. Both records must have them at one offset. */
static void
copy_fields (gpointer to, gconstpointer from, const char *prefix)
{
  const WwSchema *schema = ((const WwRecord *) from)->schema;

  for (int i = 0; i < schema->n_fields; i++)
    if (g_str_has_prefix (schema->fields[i].key, prefix))
      ww_field_copy (&schema->fields[i], to, from);
}

void
ww_convert_location_details (const WwConversion *ctx, const WwLocation *from, WwLocation *location)
{
  ww_set_text (&location->properties, from->properties);
  if (!ww_entity_is_authored (WW_TABLE_LOCATIONS, from))
    return;
  copy_fields (location, from, "label_");
  copy_fields (location, from, "rumour");
  location->population = from->population;
  if (from->kind == WW_LOCATION_LABEL || from->kind == WW_LOCATION_SITE) {
    location->radius = MIN (convert_length (ctx, from->radius), WW_FURTHEST);
    /* The pin of such a name may be a position on the terrain. */
    location->entity.label_moved = FALSE;
    location->entity.label_x = location->entity.label_y = 0;
  }
  /* A place that has a tile is shown by that. */
  if (ww_location_kind_get_terrain (from->kind) == WW_NONE) {
    ww_set_text (&location->symbol, from->symbol);
    bring_symbol (ctx, from->symbol);
  }
}

static void
warn (const WwConversion *ctx, WwTableKind kind, const WwEntity *entity, const char *message)
{
  ww_job_warn (ctx->job, entity->name != NULL ? entity->name : ww_entity_get_kind (kind, entity),
               "%s", message);
}

/* Takes @entity, which is a copy of one of the terrain's. */
static void
add_drawing (const WwConversion *ctx, WwTableKind kind, WwEntity *entity)
{
  WwTable *table = ww_map_edit_table (ctx->map, kind);

  if (ww_table_is_full (table)) {
    warn (ctx, kind, entity, _ ("left out, as the map can hold no more"));
    ww_record_unref (entity);
    return;
  }
  entity->id = table->next_id;
  entity->original = WW_NONE;
  if (entity->label_moved) {
    WwPoint pin =
        convert_point ((WwPoint){ (float) entity->label_x, (float) entity->label_y }, ctx);

    entity->label_x = ww_round_to (pin.x, 100);
    entity->label_y = ww_round_to (pin.y, 100);
  }
  ww_table_put (table, entity);
  ((WwView *) ww_map_edit_part (ctx->map, WW_PART_VIEW))->layers |=
      kind == WW_TABLE_SHAPES ? WW_LAYER (SHAPES) : WW_LAYER (STAMPS);
}

/* Takes @shape. */
static void
add_shape (const WwConversion *ctx, WwShape *shape)
{
  ww_shape_transform (shape, convert_point, ctx);
  shape->breadth =
      MIN (convert_length (ctx, shape->breadth), ww_schema_find (&ww_shape_schema, "breadth")->max);
  add_drawing (ctx, WW_TABLE_SHAPES, &shape->entity);
}

static void
convert_stamp (const WwConversion *ctx, const WwStamp *from)
{
  WwStamp *stamp = ww_record_copy (from);
  WwPoint middle = convert_point (ww_stamp_get_point (from), ctx);

  stamp->x = ww_round_to (middle.x, 100);
  stamp->y = ww_round_to (middle.y, 100);
  stamp->size = ww_stamp_limit_size (convert_length (ctx, from->size));
  bring_symbol (ctx, from->symbol);
  add_drawing (ctx, WW_TABLE_STAMPS, &stamp->entity);
}

/* Tiles have no sea lanes, and a path has no name or texts. */
static gboolean
needs_line (const WwConversion *ctx, const WwRoad *road)
{
  return road->kind == WW_ROAD_SEA_LANE || g_hash_table_contains (ctx->unlaid, road) ||
         road->entity.name != NULL || road->entity.description != NULL ||
         road->entity.secret != NULL;
}

static void
convert_road (const WwConversion *ctx, const WwRoad *road)
{
  g_autoptr (GArray) line = ww_points_new ();
  int count;
  const WwPoint *points = ww_road_get_points (road, &count);

  for (int i = 0; i < count; i++)
    if (i == 0 || ww_point_distance (points[i - 1], points[i]) > 0)
      g_array_append_val (line, points[i]);
  if (line->len < 2)
    return;
  if (g_hash_table_contains (ctx->unlaid, road))
    warn (ctx, WW_TABLE_ROADS, &road->entity,
          _ ("no path of tiles could follow it all the way, so it is drawn as a line"));

  WwShape *shape = ww_shape_new (WW_SHAPE_LINE);

  copy_fields (shape, road, "label_");
  ww_set_text (&shape->entity.name, road->entity.name);
  ww_set_text (&shape->entity.description, road->entity.description);
  ww_set_text (&shape->entity.secret, road->entity.secret);
  shape->entity.authored = road->entity.authored;
  shape->smooth = TRUE;
  shape->dashes = road->kind == WW_ROAD_SEA_LANE ? WW_DASHES_DASHED : WW_DASHES_SOLID;
  ww_shape_set_points (shape, WW_POINTS (line));
  add_shape (ctx, shape);
}

static void
convert_entity (const WwConversion *ctx, WwTableKind kind, gconstpointer entity)
{
  const WwEntityClass *klass = &ww_entity_classes[kind];
  gboolean is_authored = ww_entity_is_authored (kind, entity);

  if (klass->area != NULL || klass->is_natural) {
    if (is_authored)
      warn (ctx, kind, entity,
            _ ("its name and texts are left out, as a tile world names no areas, rivers or "
               "natural features"));
  } else if (!ww_rect_overlaps (ww_entity_get_bounds (ctx->from, kind, entity), ctx->area)) {
    if (is_authored)
      warn (ctx, kind, entity, _ ("left out, as it is not within the chosen area"));
  } else if (kind == WW_TABLE_SHAPES) {
    add_shape (ctx, ww_record_copy (entity));
  } else if (kind == WW_TABLE_STAMPS) {
    convert_stamp (ctx, entity);
  } else if (kind == WW_TABLE_ROADS && is_authored && needs_line (ctx, entity)) {
    convert_road (ctx, entity);
  }
}

void
ww_convert_drawings (const WwConversion *ctx)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; kind != WW_TABLE_ASSETS && row < ww_table_count (ctx->from->tables[kind]);
         row++)
      convert_entity (ctx, kind, ww_table_at (ctx->from->tables[kind], row));
}

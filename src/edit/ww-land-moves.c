#include "edit/ww-land-moves.h"

#include "edit/ww-commands.h"
#include "edit/ww-healing.h"
#include "edit/ww-river-edits.h"
#include "edit/ww-terrain-edit.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-point-list.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"
#include "simulate/ww-coarse-terrain.h"

#define FEATHER 35.f /* km over which the piece fades into its new surroundings */

typedef struct {
  const WwLandMove *move;
  const WwTerrain *from;
  const WwFootprint *footprint;
  const WwSearch *cut; /* distances from where the outline cuts through land */
  float feather;
  WwMap *map;
  guint8 *healed;
} Moving;

WwPoint
ww_land_move_transform (const WwLandMove *move, WwPoint p)
{
  g_return_val_if_fail (move != NULL, p);

  float cosine = move->scale * ww_cos (move->angle), sine = move->scale * ww_sin (move->angle);
  float dx = p.x - move->pivot.x, dy = p.y - move->pivot.y;

  return (WwPoint){ move->pivot.x + move->shift.x + cosine * dx - sine * dy,
                    move->pivot.y + move->shift.y + sine * dx + cosine * dy };
}

static gboolean
is_inside (const WwLandMove *move, WwPoint p)
{
  return ww_polygon_contains (move->outline, move->n_points, p);
}

static gboolean
carry_point (WwPoint *p, gconstpointer data)
{
  const Moving *ctx = data;

  if (!ww_footprint_covers (ctx->footprint, ww_mesh_find_cell (ctx->from->mesh, *p)))
    return FALSE;
  *p = ww_land_move_transform (ctx->move, *p);
  return ww_rect_contains (ww_map_get_bounds (ctx->map), *p);
}

/* What names the cells goes with the piece, and so do the people of land that has sunk. */
static guint8 *
lift (WwMap *map, const WwFootprint *footprint)
{
  guint8 *healed = ww_heal (map, footprint);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (!ww_footprint_covers (footprint, cell))
      continue;
    for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
      if (column == WW_COLUMN_TRACT || column == WW_COLUMN_RANGE || column == WW_COLUMN_RIVER ||
          (!ww_column_has_baseline (column) && !healed[cell]))
        ww_map_set_cell (map, column, cell, ww_columns[column].initial);
  }
  return healed;
}

static void
copy_cell (const Moving *ctx, WwColumn column, int from, int to)
{
  ww_map_set_cell (ctx->map, column, to,
                   ww_column_get (column, ctx->from->cells.all[column], from));
}

/* Land that comes out of the sea brings its people, and on other land it joins those there. */
static void
copy_land (const Moving *ctx, int from, int to)
{
  static const WwColumn columns[] = { WW_COLUMN_LANDFORM,   WW_COLUMN_PAINTED_LANDFORM,
                                      WW_COLUMN_BIOME,      WW_COLUMN_PAINTED_BIOME,
                                      WW_COLUMN_TREE_COVER, WW_COLUMN_RANGE,
                                      WW_COLUMN_TRACT };
  gboolean was_sea = ww_terrain_is_sea (ww_map_get_terrain (ctx->map), to);

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    copy_cell (ctx, columns[i], from, to);
  for (WwColumn column = 0; was_sea && column < WW_N_COLUMNS; column++)
    if (!ww_column_has_baseline (column))
      copy_cell (ctx, column, from, to);
  if (was_sea || ww_terrain_is_lake (ctx->from, from))
    copy_cell (ctx, WW_COLUMN_BODY, from, to);
  if (ctx->from->cells.river_size[from] == WW_DRY)
    copy_cell (ctx, WW_COLUMN_RIVER_SIZE, from, to);
  ctx->healed[to] = FALSE;
}

/* Of the cells around a point, the nearest one on the side of the coast that @elevation is on. */
static int
choose_source (const Moving *ctx, const WwMeshSample *sample, float elevation)
{
  gboolean is_sea = elevation < (float) ctx->map->thresholds->sea_level;
  float best = -1;
  int source = sample->cells[0];

  for (int k = 0; k < 3; k++) {
    float merit =
        sample->weights[k] + (float) (ww_terrain_is_sea (ctx->from, sample->cells[k]) == is_sea);

    if (merit > best) {
      best = merit;
      source = sample->cells[k];
    }
  }
  return source;
}

static void
put_down_cell (const Moving *ctx, int cell, const WwMeshSample *sample)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  float elevation = ww_saturate (ww_mesh_sample_field (sample, ctx->from->cells.elevation)),
        ground = terrain->cells.elevation[cell];
  float sea_level = (float) ctx->map->thresholds->sea_level;
  int source = choose_source (ctx, sample, elevation);

  if (!ww_footprint_covers (ctx->footprint, source))
    return;
  if (ww_terrain_is_sea (ctx->from, source)) {
    elevation = ww_lerp (ground, ww_min (elevation, 0.999f * sea_level),
                         ww_smoothstep (0, ctx->feather, ctx->footprint->depth[source]));
    if (ww_terrain_is_sea (terrain, cell) && elevation > ground)
      ww_map_set_cell (ctx->map, WW_COLUMN_ELEVATION, cell, elevation);
    return;
  }

  float weight = ww_smoothstep (0, ctx->feather, ww_min (ctx->cut->cost[source], ctx->feather));

  elevation = ww_lerp (ground, elevation, weight);
  if (elevation <= ground && !ww_terrain_is_lake (ctx->from, source))
    return;
  ww_map_set_cell (ctx->map, WW_COLUMN_ELEVATION, cell, elevation);
  if (weight > 0.5f && (elevation >= sea_level || weight == 1))
    copy_land (ctx, source, cell);
  else if (elevation >= sea_level && ww_terrain_is_sea (terrain, cell))
    ww_map_set_cell (ctx->map, WW_COLUMN_LANDFORM, cell, WW_LANDFORM_COAST);
  if (weight < 1)
    ww_map_set_cell (ctx->map, WW_COLUMN_PAINTED_LANDFORM, cell, WW_NONE);
}

static void
put_down (const Moving *ctx)
{
  const WwLandMove *move = ctx->move;
  const WwMesh *mesh = ctx->from->mesh;
  WwLandMove back = { .pivot = { move->pivot.x + move->shift.x, move->pivot.y + move->shift.y },
                      .shift = { -move->shift.x, -move->shift.y },
                      .angle = -move->angle,
                      .scale = 1 / move->scale };
  WwMeshSample sample = { .triangle = WW_NONE };
  WwRect bounds = WW_RECT_EMPTY;

  for (int i = 0; i < move->n_points; i++)
    bounds = ww_rect_include (bounds, ww_land_move_transform (move, move->outline[i]));
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!ww_rect_contains (bounds, mesh->sites[cell]))
      continue;

    WwPoint p = ww_land_move_transform (&back, mesh->sites[cell]);

    if (!ww_rect_contains (ww_map_get_bounds (ctx->map), p))
      continue;
    ww_mesh_sample (mesh, p, &sample);
    put_down_cell (ctx, cell, &sample);
  }
}

static void
move_position (const WwLandMove *move, double *x, double *y)
{
  WwPoint p = ww_land_move_transform (move, (WwPoint){ (float) *x, (float) *y });

  *x = ww_round_to (ww_limit_coordinate (p.x), 100);
  *y = ww_round_to (ww_limit_coordinate (p.y), 100);
}

/* Moves the two fields of each entity of a table, if they are a point of the piece. */
static void
move_positions (WwMap *map, const WwLandMove *move, WwTableKind kind, const char *x_key,
                const char *y_key)
{
  const WwField *x = ww_schema_find (ww_entity_classes[kind].schema, x_key),
                *y = ww_schema_find (ww_entity_classes[kind].schema, y_key);

  for (int row = 0; x != NULL && row < ww_table_count (map->tables[kind]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[kind], row);

    if (!is_inside (move, (WwPoint){ (float) ww_field_get_number (x, entity),
                                     (float) ww_field_get_number (y, entity) }) ||
        (g_str_equal (x_key, "label_x") && !entity->label_moved) ||
        (kind == WW_TABLE_LOCATIONS && ((const WwLocation *) entity)->unplaced))
      continue;

    gpointer moved = ww_map_edit_entity (map, kind, entity->id);

    move_position (move, &WW_FIELD_VALUE (double, moved, x), &WW_FIELD_VALUE (double, moved, y));
    if (kind == WW_TABLE_LOCATIONS)
      ((WwLocation *) moved)->region = ww_map_find_region (map, ww_location_point (moved), WW_NONE);
  }
}

/* How many of its two ends are on the piece. */
static int
count_ends (const WwLandMove *move, const WwRoad *road)
{
  int count;
  const WwPoint *points = ww_road_get_points (road, &count);

  return count > 0 ? is_inside (move, points[0]) + is_inside (move, points[count - 1]) : 0;
}

static WwPoint
carry_anywhere (WwPoint p, gconstpointer move)
{
  double x = p.x, y = p.y;

  move_position (move, &x, &y);
  return (WwPoint){ (float) x, (float) y };
}

static WwPoint
carry_if_inside (WwPoint p, gconstpointer move)
{
  return is_inside (move, p) ? carry_anywhere (p, move) : p;
}

/* A generated road that would be torn in two is removed. One of the user's is stretched. */
static void
carry_roads (WwMap *map, const WwLandMove *move, gboolean deleting)
{
  for (int row = ww_table_count (map->roads) - 1; row >= 0; row--) {
    const WwRoad *road = ww_table_at (map->roads, row);
    int ends = count_ends (move, road);

    if ((ends == 1 && !ww_entity_is_authored (WW_TABLE_ROADS, road)) || (ends == 2 && deleting))
      ww_edit_remove (map, WW_TABLE_ROADS, road->entity.id);
    else if (ends > 0 && !deleting)
      ww_point_list_transform (
          &((WwRoad *) ww_map_edit_entity (map, WW_TABLE_ROADS, road->entity.id))->points,
          ends == 2 ? carry_anywhere : carry_if_inside, move);
  }
}

/* A shape that is only partly on the piece is stretched. */
static void
carry_shapes (WwMap *map, const WwLandMove *move)
{
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    g_autoptr (WwShape) moved = ww_record_copy (ww_table_at (map->shapes, row));

    ww_shape_transform (moved, carry_if_inside, move);
    if (!ww_record_equal (moved, ww_table_at (map->shapes, row)))
      ww_table_put (ww_map_edit_table (map, WW_TABLE_SHAPES), g_steal_pointer (&moved));
  }
}

static WwFootprint *
new_footprint (const WwMap *map, const WwLandMove *move)
{
  return ww_footprint_new (map, &(WwStroke){ .brush = WW_BRUSH_ERASE,
                                             .shape = WW_STROKE_POLYGON,
                                             .points = move->outline,
                                             .n_points = move->n_points });
}

/* A copy in which the user's named rivers on the piece are fixed, so that they come along. */
static WwMap *
pin_authored_rivers (const WwMap *map, const WwFootprint *footprint)
{
  const int *rivers = ww_map_get_terrain (map)->cells.river;
  WwMap *pinned = ww_map_copy (map);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (rivers[cell] != WW_NONE && ww_footprint_covers (footprint, cell) &&
        !ww_terrain_has_drawn_river (ww_map_get_terrain (pinned), cell) &&
        ww_entity_is_authored (WW_TABLE_RIVERS, ww_table_find (map->rivers, rivers[cell])))
      ww_pin_river (pinned, rivers[cell], 1);
  }
  return pinned;
}

/* New land joins the nearest owner, but a piece that nobody had stays free wherever it is put. */
static void
keep_unclaimed (WwMap *map, const WwTerrain *from, const WwFootprint *footprint)
{
  WW_FOR_EACH_AREA_KIND (kind) {
    WwColumn column = ww_table_get_column (kind);
    const int *owners = from->cells.all[column];
    gboolean is_owned = FALSE;

    for (int i = 0; i < footprint->count; i++)
      is_owned |= ww_footprint_covers (footprint, footprint->cells[i]) &&
                  owners[footprint->cells[i]] != WW_NONE;
    for (int cell = 0; !is_owned && cell < from->mesh->n_cells; cell++)
      if (ww_terrain_is_sea (from, cell))
        ww_map_set_cell (map, column, cell, owners[cell]);
  }
}

WwMap *
ww_edit_move_land (const WwMap *map, const WwLandMove *move)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL && move != NULL && move->scale > 0, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (WwFootprint) footprint = new_footprint (map, move);
  WwMap *result = ww_map_copy (map);

  if (!footprint->touches ||
      (move->shift.x == 0 && move->shift.y == 0 && move->angle == 0 && move->scale == 1))
    return result;

  g_autoptr (WwMap) pinned = pin_authored_rivers (map, footprint);
  g_autoptr (WwSearch) cut = ww_search_new (terrain->mesh);
  g_autofree guint8 *healed = lift (result, footprint);
  Moving ctx = { .move = move,
                 .from = terrain,
                 .footprint = footprint,
                 .cut = cut,
                 .feather = ww_min (FEATHER / ww_reference_km (terrain->mesh),
                                    0.4f * footprint->greatest_depth),
                 .map = result,
                 .healed = healed };

  for (int i = 0; i < footprint->count; i++)
    if (!ww_footprint_covers (footprint, footprint->cells[i]) &&
        footprint->depth[footprint->cells[i]] > -terrain->mesh->spacing &&
        !ww_terrain_is_sea (terrain, footprint->cells[i]))
      ww_search_add_source (cut, footprint->cells[i], 0, 0);
  ww_search_spread (cut, ctx.feather, NULL, NULL);
  put_down (&ctx);
  ww_carry_drawn_rivers (result, pinned, TRUE, carry_point, &ctx);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    move_positions (result, move, kind, "x", "y");
    if (kind != WW_TABLE_LOCATIONS)
      move_positions (result, move, kind, "label_x", "label_y");
  }
  carry_roads (result, move, FALSE);
  carry_shapes (result, move);
  ww_finish_terrain_edit (result, map, TRUE, healed);
  keep_unclaimed (result, terrain, footprint);
  return result;
}

WwMap *
ww_edit_delete_land (const WwMap *map, const WwPoint *outline, int n_points)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, NULL);

  WwLandMove move = { .outline = outline, .n_points = n_points };
  g_autoptr (WwFootprint) footprint = new_footprint (map, &move);
  WwMap *result = ww_map_copy (map);

  if (!footprint->touches)
    return result;

  g_autofree guint8 *healed = lift (result, footprint);

  for (int row = ww_table_count (result->locations) - 1; row >= 0; row--)
    if (is_inside (&move, ww_location_point (ww_table_at (result->locations, row))))
      ww_edit_remove (result, WW_TABLE_LOCATIONS, ww_table_id_at (result->locations, row));
  for (int row = ww_table_count (result->stamps) - 1; row >= 0; row--)
    if (is_inside (&move, ww_stamp_get_point (ww_table_at (result->stamps, row))))
      ww_edit_remove (result, WW_TABLE_STAMPS, ww_table_id_at (result->stamps, row));
  carry_roads (result, &move, TRUE);
  ww_finish_terrain_edit (result, map, TRUE, healed);
  return result;
}

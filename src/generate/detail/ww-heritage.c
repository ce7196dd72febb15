#include "generate/detail/ww-heritage.h"

#include "base/ww-random.h"
#include "generate/names/ww-learning.h"
#include "geometry/ww-search.h"
#include "linework/ww-borders.h"
#include "linework/ww-courses.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "simulate/ww-settlement.h"

#define FURTHEST_MOVE 0.85f /* cells of the parent, by which a town may move to its water */

gpointer
ww_inherit_entity (gconstpointer entity)
{
  WwEntity *copy = ww_record_copy (entity);

  copy->original = copy->id;
  /* Its name may have been put anywhere on the parent. */
  if (copy->label_moved) {
    copy->authored = TRUE;
    copy->label_moved = FALSE;
    copy->label_x = copy->label_y = 0;
  }
  return copy;
}

static gboolean
has_cells (WwTableKind kind)
{
  return ww_table_holds_areas (kind) || ww_entity_classes[kind].is_natural;
}

void
ww_inherit_tables (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  const WwMap *parent = enlargement->parent;

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    WwTable *table = ww_map_edit_table (enlargement->map, kind);

    for (int row = 0; has_cells (kind) && row < ww_table_count (parent->tables[kind]); row++)
      ww_table_put (table, ww_inherit_entity (ww_table_at (parent->tables[kind], row)));
    table->next_id = parent->tables[kind]->next_id;
  }
  /* A location may have one of these as its symbol. */
  ww_map_set_table (enlargement->map, WW_TABLE_ASSETS, parent->assets);
  /* An imported people speaks none of our languages. */
  if (parent->info->origin == WW_ORIGIN_IMPORTED && !parent->detail->is_local &&
      enlargement->map->language->tongue.sound == WW_SOUND_AUTOMATIC)
    ww_learn_languages (enlargement->map, parent);
}

/* Whether one owner, or nobody, has all of the parent's land under the map. */
static gboolean
is_undivided (const WwEnlargement *ctx, const int *owners)
{
  const WwMesh *mesh = ctx->coarse->mesh;
  g_autoptr (GArray) cells = ww_mesh_find_cells (mesh, ww_rect_grow (ctx->area, 2 * mesh->spacing));
  int first = WW_NONE;

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    if (!ww_terrain_is_land (ctx->coarse, cell))
      continue;
    if (first != WW_NONE && owners[cell] != owners[first])
      return FALSE;
    first = cell;
  }
  return TRUE;
}

void
ww_inherit_areas (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (enlargement->map);
  g_autoptr (GArray) rivers = NULL;

  WW_FOR_EACH_AREA_KIND (kind) {
    const int *from = enlargement->coarse->cells.all[ww_table_get_column (kind)];
    int *owners = ww_map_edit_column (enlargement->map, ww_table_get_column (kind));
    g_autofree int *labels = NULL;

    if (!is_undivided (enlargement, from)) {
      if (rivers == NULL)
        rivers = ww_trace_rivers (enlargement->parent);

      g_autoptr (WwOutlines) borders = ww_trace_borders (enlargement->parent, kind, rivers);

      labels = ww_enlargement_label_cells (enlargement, borders, ww_enlarge_winding);
    }
    for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
      if (!ww_terrain_is_land (terrain, cell))
        continue;
      if (labels == NULL || labels[cell] == WW_NONE)
        owners[cell] = ww_map_get_owner (enlargement->parent, kind, enlargement->origins[cell]);
      else if (labels[cell] != WW_UNOWNED)
        owners[cell] = labels[cell];
    }
  }
}

/* The parent's figure for each km² at @cell, blended between its cells of land. */
static float
sample_density (const WwEnlargement *ctx, WwColumn column, int cell)
{
  const WwMeshSample *sample = &ctx->samples[cell];
  float sum = 0;

  for (int k = 0; k < 3; k++)
    sum +=
        sample->weights[k] * ww_map_get_density (ctx->parent, column,
                                                 ww_terrain_is_land (ctx->coarse, sample->cells[k])
                                                     ? sample->cells[k]
                                                     : ctx->origins[cell]);
  return sum;
}

static void
share_out (const WwEnlargement *ctx, WwColumn column)
{
  const WwTerrain *terrain = ww_map_edit_terrain (ctx->map);
  const WwCells *cells = &terrain->cells;
  int *counts = ww_map_edit_column (ctx->map, column), count = terrain->mesh->n_cells;
  g_autofree float *weights = g_new0 (float, count);
  double total = 0, weight = 1e-30, carried = 0.5;

  for (int cell = 0; cell < count; cell++) {
    if (!ww_terrain_is_land (terrain, cell))
      continue;

    float share = sample_density (ctx, column, cell) * terrain->mesh->areas[cell] *
                  ww_square ((float) ctx->map->info->scale);

    weights[cell] = share * (0.05f + ww_biomes[cells->biome[cell]].habitability *
                                         ww_landforms[cells->landform[cell]].habitability);
    total += share;
    weight += weights[cell];
  }
  /* A cell may have a fraction of a person, which is carried on to the next. */
  for (int cell = 0; cell < count; cell++) {
    carried += weights[cell] * total / weight;
    counts[cell] = weights[cell] > 0 ? (int) MIN (carried, 2e9) : 0;
    carried -= counts[cell];
  }
}

void
ww_inherit_population (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  share_out (enlargement, WW_COLUMN_POPULATION);
  share_out (enlargement, WW_COLUMN_ECONOMY);
}

typedef enum {
  WANTS_LAND,
  WANTS_SEA,
  WANTS_RIVER,
} Want;

static gboolean
suits (const WwTerrain *terrain, int cell, Want want, int river)
{
  if (!ww_terrain_is_land (terrain, cell))
    return FALSE;
  if (want == WANTS_SEA)
    return ww_terrain_find_sea_beside (terrain, cell) != WW_NONE;
  if (want == WANTS_LAND)
    return TRUE;
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (terrain->cells.river[side->cell] == river && terrain->cells.river[cell] == WW_NONE)
      return TRUE;
  return FALSE;
}

/* Moves *@p to the nearest cell within reach that suits. FALSE if there is none. */
static gboolean
move_to (const WwEnlargement *ctx, Want want, int river, WwPoint *p)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  float least = FURTHEST_MOVE * ctx->span;
  g_autoptr (GArray) cells = ww_mesh_find_cells (ctx->mesh, ww_rect_around (*p, least));
  int best = WW_NONE;

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);
    float distance = ww_point_distance (ctx->mesh->sites[cell], *p);

    if (distance < least && !ctx->mesh->on_frame[cell] &&
        ww_rect_contains (ctx->goal, ctx->mesh->sites[cell]) == ww_rect_contains (ctx->goal, *p) &&
        suits (terrain, cell, want, river)) {
      least = distance;
      best = cell;
    }
  }
  if (best != WW_NONE)
    *p = ctx->mesh->sites[best];
  return best != WW_NONE;
}

static WwPoint
find_position (const WwEnlargement *ctx, const WwLocation *location)
{
  WwPoint p = ww_enlarge_point (ctx, ww_location_point (location));
  int cell = ww_mesh_find_cell (ctx->coarse->mesh, ww_location_point (location));
  int river = ctx->coarse->cells.river[cell];
  /* The generator puts a town in the middle of a cell, and means anywhere in it. */
  gboolean is_loose =
      ww_location_is_settlement (location) &&
      ww_point_distance (ctx->coarse->mesh->sites[cell], ww_location_point (location)) <
          0.01f * ctx->coarse->mesh->spacing;

  if ((is_loose || ww_location_has_harbor (location)) &&
      ww_terrain_find_sea_beside (ctx->coarse, cell) != WW_NONE &&
      move_to (ctx, WANTS_SEA, WW_NONE, &p))
    return p;
  if (is_loose && river != WW_NONE && move_to (ctx, WANTS_RIVER, river, &p))
    return p;
  if (ww_terrain_is_land (ctx->coarse, cell) &&
      !ww_terrain_is_land (ww_map_get_terrain (ctx->map), ww_mesh_find_cell (ctx->mesh, p)))
    move_to (ctx, WANTS_LAND, WW_NONE, &p);
  return p;
}

static void
inherit_location (const WwEnlargement *ctx, const WwLocation *from)
{
  WwLocation *location = ww_inherit_entity (from);
  WwPoint p = find_position (ctx, from);

  location->x = ww_round_to (p.x, 1000);
  location->y = ww_round_to (p.y, 1000);
  /* A symbol keeps its size on the sheet, and only a site's circle is a size on the ground. */
  if (from->kind == WW_LOCATION_SITE)
    location->radius = MIN (from->radius * ctx->zoom, WW_FURTHEST);
  else
    location->radius =
        ww_round_to (from->radius * sqrt (ctx->mesh->width * ctx->mesh->height /
                                          (ctx->parent->info->width * ctx->parent->info->height)),
                     100);
  location->population = ww_location_get_population (ctx->parent, from);
  location->source = WW_NONE;
  ww_set_text (&location->imported, NULL);
  ww_table_put (ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS), location);
}

static WwPoint
enlarge_point (WwPoint p, gconstpointer enlargement)
{
  p = ww_enlarge_point (enlargement, p);
  return (WwPoint){ (float) ww_limit_coordinate (p.x), (float) ww_limit_coordinate (p.y) };
}

static gboolean
touches_area (const WwEnlargement *ctx, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace (shape);
  const WwPoint *points = (const WwPoint *) line->data;

  if (ww_shape_is_filled (shape))
    return ww_rect_overlaps (ww_shape_get_bounds (shape), ctx->area);
  for (guint i = 1; i < line->len; i++)
    if (ww_rect_overlaps (ww_rect_include (ww_rect_around (points[i - 1], 0), points[i]),
                          ctx->area))
      return TRUE;
  return FALSE;
}

void
ww_inherit_places (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  const WwMap *parent = enlargement->parent;

  for (int row = 0; row < ww_table_count (parent->locations); row++)
    if (ww_rect_contains (enlargement->area,
                          ww_location_point (ww_table_at (parent->locations, row))))
      inherit_location (enlargement, ww_table_at (parent->locations, row));
  for (int row = 0; row < ww_table_count (parent->shapes); row++) {
    if (!touches_area (enlargement, ww_table_at (parent->shapes, row)))
      continue;

    WwShape *shape = ww_inherit_entity (ww_table_at (parent->shapes, row));

    ww_shape_transform (shape, enlarge_point, enlargement);
    ww_table_put (ww_map_edit_table (enlargement->map, WW_TABLE_SHAPES), shape);
  }
}

/* For each row of a table, one of its cells, or WW_NONE. */
static int *
find_cells (const WwMap *map, WwTableKind kind)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int count = ww_table_count (map->tables[kind]), *cells = g_new (int, count + 1);

  memset (cells, 0xff, (count + 1) * sizeof *cells);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    const int *ids = terrain->cells.all[column];

    for (int cell = 0, last = WW_NONE;
         ww_column_get_table (column) == kind && cell < terrain->mesh->n_cells; last = ids[cell++])
      if (ids[cell] != last && ids[cell] != WW_NONE)
        cells[ww_table_index (map->tables[kind], ids[cell])] = cell;
  }
  return cells;
}

static void
prune_table (WwMap *map, WwTableKind kind)
{
  g_autofree int *cells = find_cells (map, kind);
  WwTable *table = ww_map_edit_table (map, kind);
  g_autofree guint8 *kept = g_new (guint8, ww_table_count (table) + 1);

  for (int row = 0; row < ww_table_count (table); row++) {
    const WwEntity *entity = ww_table_at (table, row);

    kept[row] = cells[row] != WW_NONE;
    if (kept[row] && ww_entity_classes[kind].is_natural && entity->original != WW_NONE) {
      WwFeature *feature = ww_table_edit (table, entity->id);
      WwPoint site = ww_map_get_terrain (map)->mesh->sites[cells[row]];

      feature->x = ww_round_to (site.x, 100);
      feature->y = ww_round_to (site.y, 100);
    }
  }
  ww_table_filter (table, kept);
}

void
ww_prune_heritage (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  WwMap *map = enlargement->map;

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (has_cells (kind))
      prune_table (map, kind);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    ww_map_drop_dangling_references (map, kind);
}

#include "generate/people/ww-authored.h"

#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-party.h"
#include "model/ww-shape.h"
#include "model/ww-stamp.h"

/* By row. The caller frees it. */
static guint8 *
find_authored (const WwMap *map, WwTableKind kind)
{
  guint8 *authored = g_new0 (guint8, ww_table_count (map->tables[kind]) + 1);

  for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[kind], row);

    /* The generator names no roads. What comes from a parent map is that map's to remove. */
    authored[row] = entity->original != WW_NONE || ww_entity_is_authored (kind, entity) ||
                    (kind == WW_TABLE_ROADS && entity->name != NULL);
  }
  return authored;
}

static void
keep_areas (WwMap *map, WwTableKind kind, const guint8 *kept)
{
  int *owners = ww_map_edit_column (map, ww_table_get_column (kind));

  for (int cell = 0; cell < ww_map_get_terrain (map)->mesh->n_cells; cell++)
    if (owners[cell] != WW_NONE && !kept[ww_table_index (map->tables[kind], owners[cell])])
      owners[cell] = WW_NONE;
  ww_table_filter (ww_map_edit_table (map, kind), kept);
}

void
ww_remove_generated (WwMap *map)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  g_autofree guint8 *nations = find_authored (map, WW_TABLE_NATIONS);
  g_autofree guint8 *provinces = find_authored (map, WW_TABLE_PROVINCES);
  g_autofree guint8 *ethnics = find_authored (map, WW_TABLE_ETHNICS);
  g_autofree guint8 *religions = find_authored (map, WW_TABLE_RELIGIONS);
  g_autofree guint8 *locations = find_authored (map, WW_TABLE_LOCATIONS);
  g_autofree guint8 *roads = find_authored (map, WW_TABLE_ROADS);

  for (int row = 0; row < ww_table_count (map->provinces); row++) {
    const WwArea *province = ww_table_at (map->provinces, row);

    if (provinces[row] && province->nation != WW_NONE)
      nations[ww_table_index (map->nations, province->nation)] = TRUE;
  }
  for (int row = 0; row < ww_table_count (map->nations); row++) {
    const WwArea *nation = ww_table_at (map->nations, row);

    if (nations[row] && nation->capital != WW_NONE)
      locations[ww_table_index (map->locations, nation->capital)] = TRUE;
  }
  keep_areas (map, WW_TABLE_NATIONS, nations);
  keep_areas (map, WW_TABLE_PROVINCES, provinces);
  keep_areas (map, WW_TABLE_ETHNICS, ethnics);
  keep_areas (map, WW_TABLE_RELIGIONS, religions);
  ww_table_filter (ww_map_edit_table (map, WW_TABLE_LOCATIONS), locations);
  ww_table_filter (ww_map_edit_table (map, WW_TABLE_ROADS), roads);
}

typedef struct {
  WwMap *map;
  const WwMap *from;
  double stretch_x, stretch_y;
  int *old_cells; /* by new cell */
} Carrying;

static void
stretch (const Carrying *ctx, double *x, double *y)
{
  *x *= ctx->stretch_x;
  *y *= ctx->stretch_y;
}

static WwPoint
stretch_point (WwPoint p, gconstpointer data)
{
  const Carrying *ctx = data;

  return (WwPoint){ (float) (p.x * ctx->stretch_x), (float) (p.y * ctx->stretch_y) };
}

/* Replaces the WwPoint in *@line, which may be NULL. */
static void
stretch_line (const Carrying *ctx, GBytes **line)
{
  if (*line == NULL)
    return;

  gsize size;
  WwPoint *points = g_bytes_unref_to_data (*line, &size);

  for (gsize i = 0; i < size / sizeof *points; i++)
    points[i] = stretch_point (points[i], ctx);
  *line = g_bytes_new_take (points, size);
}

static gpointer
copy_stretched (const Carrying *ctx, WwTableKind kind, gconstpointer entity)
{
  gpointer copy = ww_record_copy (entity);
  WwEntity *common = copy;
  WwLocation *location = copy;

  if (kind != WW_TABLE_LOCATIONS)
    stretch (ctx, &common->label_x, &common->label_y);
  if (kind == WW_TABLE_LOCATIONS && !location->unplaced)
    stretch (ctx, &location->x, &location->y);
  if (kind == WW_TABLE_NOTES)
    stretch (ctx, &((WwNote *) copy)->x, &((WwNote *) copy)->y);
  if (kind == WW_TABLE_STAMPS)
    stretch (ctx, &((WwStamp *) copy)->x, &((WwStamp *) copy)->y);
  if (kind == WW_TABLE_RIVERS || kind == WW_TABLE_FEATURES)
    stretch (ctx, &((WwFeature *) copy)->x, &((WwFeature *) copy)->y);
  if (kind == WW_TABLE_ROADS)
    stretch_line (ctx, &((WwRoad *) copy)->points);
  if (kind == WW_TABLE_SHAPES)
    ww_shape_transform (copy, stretch_point, ctx);
  return copy;
}

static void
carry_table (const Carrying *ctx, WwTableKind kind)
{
  const WwTable *table = ctx->from->tables[kind];

  for (int row = 0; row < ww_table_count (table); row++)
    ww_table_put (ww_map_edit_table (ctx->map, kind),
                  copy_stretched (ctx, kind, ww_table_at (table, row)));
}

static void
carry_areas (const Carrying *ctx, WwTableKind kind)
{
  const int *old = ww_map_get_terrain (ctx->from)->cells.all[ww_table_get_column (kind)];
  int *owners = ww_map_edit_column (ctx->map, ww_table_get_column (kind));

  carry_table (ctx, kind);
  for (int cell = 0; cell < ww_map_get_terrain (ctx->map)->mesh->n_cells; cell++)
    owners[cell] = old[ctx->old_cells[cell]];
}

/* The new feature of the same kind that shares most cells with @old and has no author yet. */
static int
find_successor (const Carrying *ctx, WwTableKind kind, const WwFeature *old)
{
  const WwTable *table = ctx->map->tables[kind];
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  const int *then = ww_map_get_terrain (ctx->from)->cells.all[ww_feature_classes[old->kind].column];
  const int *now = terrain->cells.all[ww_feature_classes[old->kind].column];
  g_autofree int *shared = g_new0 (int, ww_table_count (table) + 1);
  int best = WW_NONE, most = 0;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (then[ctx->old_cells[cell]] == old->entity.id && now[cell] != WW_NONE)
      shared[ww_table_index (table, now[cell])]++;
  for (int row = 0; row < ww_table_count (table); row++) {
    const WwFeature *feature = ww_table_at (table, row);

    if (shared[row] > most && feature->kind == old->kind &&
        !ww_entity_is_authored (kind, feature)) {
      most = shared[row];
      best = feature->entity.id;
    }
  }
  return best;
}

/* New land has no woods or bays yet, so these keep their cells, as far as those suit them. */
static void
carry_cells (const Carrying *ctx, const WwFeature *old, int id)
{
  const WwFeatureClass *feature_class = &ww_feature_classes[old->kind];
  const WwTerrain *terrain = ww_map_edit_terrain (ctx->map);
  const int *then = ww_map_get_terrain (ctx->from)->cells.all[feature_class->column];

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (then[ctx->old_cells[cell]] == old->entity.id &&
        ww_terrain_is_sea (terrain, cell) == feature_class->is_sea)
      ww_map_set_cell (ctx->map, feature_class->column, cell, id);
}

/* A feature that has no successor on the new land keeps its record, even if it gets no cells. */
static void
carry_features (const Carrying *ctx, WwTableKind kind)
{
  WwTable *table = ww_map_edit_table (ctx->map, kind);

  for (int row = 0; row < ww_table_count (ctx->from->tables[kind]); row++) {
    const WwFeature *old = ww_table_at (ctx->from->tables[kind], row);

    if (!ww_entity_is_authored (kind, old))
      continue;

    const WwFeature *successor = ww_table_find (table, find_successor (ctx, kind, old));
    WwFeature *copy = copy_stretched (ctx, kind, old);

    copy->entity.id = successor != NULL ? successor->entity.id : table->next_id;
    if (successor != NULL) {
      copy->x = successor->x;
      copy->y = successor->y;
    }
    ww_table_put (table, copy);
    if (successor == NULL && ww_feature_classes[old->kind].may_be_outlined)
      carry_cells (ctx, old, copy->entity.id);
  }
}

/* A generated region describes the old land, so it goes. */
static void
carry_regions (const Carrying *ctx)
{
  WwMap *map = ctx->map;
  g_autofree guint8 *authored = find_authored (ctx->from, WW_TABLE_REGIONS);

  if (memchr (authored, TRUE, ww_table_count (ctx->from->regions)) != NULL) {
    ww_map_set_part (map, WW_PART_REGION_GRID, ctx->from->region_grid);

    WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);

    stretch (ctx, &chart->width, &chart->height);
    chart->width = CLAMP (chart->width, 1, WW_LONGEST_SIDE);
    chart->height = CLAMP (chart->height, 1, WW_LONGEST_SIDE);
    carry_table (ctx, WW_TABLE_REGIONS);
    ww_table_filter (ww_map_edit_table (map, WW_TABLE_REGIONS), authored);
  }
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->region != WW_NONE && ww_table_find (map->regions, location->region) == NULL)
      ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))->region =
          WW_NONE;
  }
}

void
ww_carry_authored (WwMap *map, const WwMap *from)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && ww_map_get_terrain (from) != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autoptr (WwMap) authored = ww_map_copy (from);
  g_autofree int *old_cells = g_new0 (int, mesh->n_cells);
  Carrying ctx = { .map = map,
                   .from = authored,
                   .stretch_x = map->info->width / from->info->width,
                   .stretch_y = map->info->height / from->info->height,
                   .old_cells = old_cells };

  ww_remove_generated (authored);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    old_cells[cell] =
        ww_mesh_find_cell (ww_map_get_terrain (from)->mesh,
                           (WwPoint){ (float) (mesh->sites[cell].x / ctx.stretch_x),
                                      (float) (mesh->sites[cell].y / ctx.stretch_y) });
  WW_FOR_EACH_AREA_KIND (kind)
    carry_areas (&ctx, kind);
  carry_features (&ctx, WW_TABLE_RIVERS);
  carry_features (&ctx, WW_TABLE_FEATURES);
  carry_table (&ctx, WW_TABLE_LOCATIONS);
  carry_table (&ctx, WW_TABLE_ROADS);
  carry_table (&ctx, WW_TABLE_NOTES);
  carry_table (&ctx, WW_TABLE_SHAPES);
  carry_table (&ctx, WW_TABLE_STAMPS);
  ww_map_set_table (map, WW_TABLE_ASSETS, from->assets);
  carry_regions (&ctx);
  ww_map_set_part (map, WW_PART_FOG, from->fog);
  ww_map_set_part (map, WW_PART_LANGUAGE, from->language);
  ww_map_set_part (map, WW_PART_PARTY, from->party);
  stretch_line (&ctx, &((WwParty *) ww_map_edit_part (map, WW_PART_PARTY))->trail);
  ww_map_set_part (map, WW_PART_LORE, from->lore);
}

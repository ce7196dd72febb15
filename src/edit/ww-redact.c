/* The copy is built up from nothing, out of the fields and columns that are marked as public, so
 * whatever is added to the model stays out of it. The code here only takes more away. */
#include "edit/ww-redact-private.h"

#include "edit/ww-drawn-edits.h"
#include "edit/ww-picture-edits.h"
#include "generate/stock/ww-describer.h"
#include "generate/stock/ww-site-texts.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "model/ww-region-grid.h"
#include "model/ww-tile-map.h"

typedef struct {
  const WwMap *map;
  WwMap *copy;
  const WwTerrain *terrain; /* or NULL */
  WwRect bounds;
  guint8 *exposure;          /* Exposure, by cell */
  int *new_ids[WW_N_TABLES]; /* by row; WW_NONE for what is left out */
} Redacting;

typedef enum {
  EXPOSURE_NONE,
  EXPOSURE_EDGE, /* its site is under the fog, but a corner may show */
  EXPOSURE_CLEAR,
} Exposure;

static gboolean
is_fogged (const Redacting *ctx, WwPoint p)
{
  return ww_fog_covers (ctx->map->fog, ctx->bounds, ww_rect_around (p, 0));
}

static void
copy_parts (const Redacting *ctx)
{
  for (WwPart part = 0; part < WW_N_PARTS; part++) {
    g_autoptr (WwRecord) copy = ww_record_copy_public (ctx->map->parts[part]);

    ww_map_set_part (ctx->copy, part, copy);
  }

  WwMapInfo *info = ww_map_edit_part (ctx->copy, WW_PART_INFO);

  info->origin = WW_ORIGIN_IMPORTED;
  if (ww_map_is_plan (ctx->map))
    ctx->copy->ground.kind = WW_GROUND_PLAN;
  /* A new world is named after its seed, from which anyone could make all of it again. */
  if (g_strcmp0 (info->name, ctx->map->settings->seed) == 0)
    ww_set_text (&info->name, NULL);
  if (!ctx->map->picture->known)
    ww_edit_remove_picture (ctx->copy);
  ((WwFog *) ww_map_edit_part (ctx->copy, WW_PART_FOG))->opaque = ctx->map->fog->hidden != NULL;
}

static guint8 *
find_exposure (const Redacting *ctx, const WwMesh *mesh)
{
  guint8 *exposure = g_new (guint8, mesh->n_cells);
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    WwRect box = ww_rect_around (mesh->sites[cell], 0);

    exposure[cell] = EXPOSURE_CLEAR;
    if (!is_fogged (ctx, mesh->sites[cell]))
      continue;
    ww_mesh_get_corners (mesh, cell, corners);
    for (guint i = 0; i < corners->len; i++)
      box = ww_rect_include (box, g_array_index (corners, WwPoint, i));
    exposure[cell] =
        ww_fog_covers (ctx->map->fog, ctx->bounds, box) ? EXPOSURE_NONE : EXPOSURE_EDGE;
  }
  return exposure;
}

/* The population and owners that a drowned cell has stored are not shown. */
static gboolean
is_shown (const Redacting *ctx, WwColumn column, int cell, Exposure least)
{
  return ctx->exposure[cell] >= least &&
         (ww_column_has_baseline (column) || ww_terrain_is_land (ctx->terrain, cell));
}

/* An entity with cells is kept if at least one of them is clear of the fog. */
static void
choose_entities (Redacting *ctx, WwTableKind kind)
{
  const WwTable *table = ctx->map->tables[kind];
  const WwTerrain *terrain = ctx->terrain;
  int *ids = ctx->new_ids[kind] = g_new0 (int, ww_table_count (table) + 1), next = 0;

  for (WwColumn column = 0; terrain != NULL && column < WW_N_COLUMNS; column++) {
    const int *owners = terrain->cells.all[column];

    for (int cell = 0; ww_column_get_table (column) == kind && cell < terrain->mesh->n_cells;
         cell++)
      if (owners[cell] != WW_NONE && is_shown (ctx, column, cell, EXPOSURE_CLEAR))
        ids[ww_table_index (table, owners[cell])] = TRUE;
  }
  for (int row = 0; row < ww_table_count (table); row++) {
    if (ww_entity_classes[kind].is_visible_to_players != NULL)
      ids[row] = ww_entity_classes[kind].is_visible_to_players (ctx->map, ww_table_at (table, row));
    ids[row] = ids[row] ? next++ : WW_NONE;
  }
}

static int
renumber (const Redacting *ctx, WwTableKind kind, int id)
{
  return id != WW_NONE ? ctx->new_ids[kind][ww_table_index (ctx->map->tables[kind], id)] : WW_NONE;
}

static void
copy_entity (const Redacting *ctx, WwTableKind kind, const WwEntity *entity)
{
  WwEntity *copy = ww_redact_entity (ctx->map, ctx->copy, kind, entity);

  WW_FOR_EACH_REFERENCE (reference, kind)
    ww_entity_set_reference (
        copy, reference,
        renumber (ctx, reference->table, ww_entity_get_reference (copy, reference)));
}

static void
add_hidden_names (const Redacting *ctx, WwTableKind kind, GPtrArray *names)
{
  for (int row = 0; row < ww_table_count (ctx->map->tables[kind]); row++) {
    const WwEntity *entity = ww_table_at (ctx->map->tables[kind], row);

    if (ctx->new_ids[kind][row] == WW_NONE && entity->name != NULL)
      g_ptr_array_add (names, (gpointer) ww_skip_article (entity->name));
  }
}

/* The description that Stock writes may name what the players have not found. */
static void
censor_sites (const Redacting *ctx)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (ww_table_holds_areas (kind) || ww_entity_classes[kind].is_natural ||
        kind == WW_TABLE_LOCATIONS)
      add_hidden_names (ctx, kind, names);
  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *site = ww_table_at (ctx->map->locations, row);
    int id = ctx->new_ids[WW_TABLE_LOCATIONS][row];
    g_autofree char *vague = id != WW_NONE ? ww_site_describe_vaguely (site) : NULL;

    /* What a site of the parent names may lie outside a detail map, and be hidden there. */
    if (vague != NULL && (site->entity.original != WW_NONE ||
                          ww_text_has_any_name (site->entity.description, names)))
      ww_set_text (
          &((WwEntity *) ww_map_edit_entity (ctx->copy, WW_TABLE_LOCATIONS, id))->description,
          vague);
  }
}

/* The description that ww_divide_into_regions() writes tells of the whole square. */
static void
censor_regions (const Redacting *ctx)
{
  static const WwTableKind named[] = { WW_TABLE_NATIONS, WW_TABLE_ETHNICS, WW_TABLE_RIVERS,
                                       WW_TABLE_FEATURES };
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    add_hidden_names (ctx, named[i], names);
  for (int row = 0; row < ww_table_count (ctx->map->regions); row++) {
    const WwRegion *region = ww_table_at (ctx->map->regions, row);
    int id = ctx->new_ids[WW_TABLE_REGIONS][row];

    if (id == WW_NONE || region->source != WW_NONE || region->entity.description == NULL)
      continue;

    g_autofree char *text = ww_redact_text (region->entity.description, names);

    ww_set_text (&((WwEntity *) ww_map_edit_entity (ctx->copy, WW_TABLE_REGIONS, id))->description,
                 text);
  }
}

static void
copy_column (const Redacting *ctx, WwTerrain *copy, WwColumn column)
{
  const WwTerrain *terrain = ctx->terrain;
  WwTableKind kind = ww_column_get_table (column);
  gpointer values = ww_terrain_edit (copy, column);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    double value = ww_column_get (column, terrain->cells.all[column], cell);

    if (is_shown (ctx, column, cell, EXPOSURE_EDGE))
      ww_column_set (column, values, cell,
                     kind != WW_N_TABLES ? renumber (ctx, kind, (int) value) : value);
    else if (column == WW_COLUMN_ELEVATION)
      ww_column_set (column, values, cell, WW_UNKNOWN_ELEVATION * ctx->map->thresholds->sea_level);
    else if (column == WW_COLUMN_BIOME)
      ww_column_set (column, values, cell, WW_BIOME_UNKNOWN);
  }
}

/* Paint has no place in a baseline, so it comes after that. */
static void
copy_terrain (const Redacting *ctx, const WwTerrain *terrain)
{
  WwTerrain *copy = ww_terrain_new (terrain->mesh);

  ww_map_take_terrain (ctx->copy, copy);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if (ww_columns[column].is_public && !ww_column_is_paint (column))
      copy_column (ctx, copy, column);
  ww_terrain_set_baseline (copy);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if (ww_columns[column].is_public && ww_column_is_paint (column))
      copy_column (ctx, copy, column);
}

static WwRules *
redact_rules (const WwRules *rules)
{
  WwRules *copy = ww_rules_copy (rules);
  WwTable *tables[] = { copy->terrains, copy->profiles };
  g_autoptr (WwTileSheet) sheet = copy->sheet;

  copy->sheet = ww_record_copy_public (sheet);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (int row = 0; row < ww_table_count (tables[i]); row++)
      ww_table_put (tables[i], ww_record_copy_public (ww_table_at (tables[i], row)));
  return copy;
}

/* The tile of a place that the players do not know of would give it away. */
static void
copy_tiles (const Redacting *ctx, const WwTiles *tiles)
{
  const WwMap *map = ctx->map;
  g_autoptr (WwRules) rules = redact_rules (map->ground.rules);
  WwTiles *copy = ww_tiles_copy (tiles);
  WwTileRect all = ww_tiles_get_rect (tiles);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    WwTile tile = ww_location_get_tile (location);

    if (ctx->new_ids[WW_TABLE_LOCATIONS][row] == WW_NONE &&
        ww_location_kind_suits (location->kind, ww_tiles_get (tiles, tile)))
      ww_tiles_set (copy, tile, ww_location_find_ground (map, location));
  }
  if (map->fog->hidden != NULL)
    WW_FOR_EACH_TILE (tile, all)
      for (int layer = 0; layer < tiles->n_layers && ww_fog_get (map->fog, tile.x, tile.y); layer++)
        ww_tiles_set_in (copy, layer, tile, WW_NONE);
  if (rules->tiled != NULL)
    ww_redact_tiled (rules, copy, ctx->copy->locations);
  ww_map_take_tiles (ctx->copy, copy, rules);
  if (ww_tiles_get (copy, (WwTile){ map->tile_map->spawn_x, map->tile_map->spawn_y }) == WW_NONE) {
    WwTileMapInfo *tile_map = ww_map_edit_part (ctx->copy, WW_PART_TILE_MAP);

    tile_map->has_spawn = FALSE;
    tile_map->spawn_x = tile_map->spawn_y = 0;
  }
}

WwMap *
ww_redact_map (const WwMap *whole)
{
  g_return_val_if_fail (whole != NULL, NULL);

  g_autoptr (WwMap) map = ww_redact_rooms (whole);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  Redacting ctx = {
    .map = map, .copy = ww_map_new (), .terrain = terrain, .bounds = ww_map_get_bounds (map)
  };
  g_autofree guint8 *exposure = terrain != NULL ? find_exposure (&ctx, terrain->mesh) : NULL;

  ctx.exposure = exposure;
  copy_parts (&ctx);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    choose_entities (&ctx, kind);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      if (ctx.new_ids[kind][row] != WW_NONE)
        copy_entity (&ctx, kind, ww_table_at (map->tables[kind], row));
  if (terrain != NULL && map->fog->hidden != NULL)
    censor_regions (&ctx);
  censor_sites (&ctx);
  if (terrain != NULL)
    copy_terrain (&ctx, terrain);
  if (ww_map_get_tiles (map) != NULL)
    copy_tiles (&ctx, map->ground.tiles);
  ww_redact_roads (map, ctx.copy);
  ww_redact_shapes (map, ctx.copy);
  ww_redact_cells (map, ctx.copy);
  ww_redact_ways (map, ctx.copy, ctx.new_ids[WW_TABLE_RIVERS]);
  ww_edit_adopt_assets (ctx.copy, map);
  ww_map_store_summaries (ctx.copy, map->lore->tables);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    g_free (ctx.new_ids[kind]);
  return ctx.copy;
}

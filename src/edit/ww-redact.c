/* The copy is built up from nothing, so that what is added to the model later stays out of it
 * until it is let in here. */
#include "edit/ww-redact.h"

#include "edit/ww-overlays.h"
#include "model/ww-chart.h"
#include "model/ww-level.h"

typedef struct {
  const WwMap *map;
  WwMap *copy;
  const WwTerrain *terrain; /* or NULL */
  WwRect bounds;
  guint8 *seen;              /* by cell */
  int *new_ids[WW_N_TABLES]; /* by row; WW_NONE for what is left out */
} Redacting;

static void
copy_fields (gpointer to, gconstpointer from, const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (int i = 0; each[i] != NULL; i++) {
    const WwField *field = ww_schema_find (((const WwRecord *) from)->schema, each[i]);

    if (field != NULL)
      ww_field_copy (field, to, from);
  }
}

static void
copy_parts (const Redacting *job)
{
  static const WwPart whole[] = { WW_PART_THRESHOLDS, WW_PART_VIEW, WW_PART_GRID,
                                  WW_PART_CHART,      WW_PART_FOG,  WW_PART_OVERLAY };
  WwMapInfo *info = ww_map_edit_part (job->copy, WW_PART_INFO);

  copy_fields (info, job->map->info, "id name parent width height scale description");
  info->origin = WW_ORIGIN_IMPORTED;
  /* A new world is named after its seed, from which anyone could make all of it again. */
  if (g_strcmp0 (info->name, job->map->settings->seed) == 0)
    ww_set_text (&info->name, NULL);
  copy_fields (ww_map_edit_part (job->copy, WW_PART_SETTINGS), job->map->settings,
               "latitude_north latitude_south");
  for (gsize i = 0; i < G_N_ELEMENTS (whole); i++) {
    ww_map_set_part (job->copy, whole[i], job->map->parts[whole[i]]);
    ww_set_text (&((WwRecord *) ww_map_edit_part (job->copy, whole[i]))->extra, NULL);
  }
  if (!job->map->overlay->known)
    ww_edit_remove_overlay (job->copy);
  ((WwFog *) ww_map_edit_part (job->copy, WW_PART_FOG))->opaque = job->map->fog->hidden != NULL;
}

static guint8 *
find_seen_cells (const Redacting *job, const WwMesh *mesh)
{
  guint8 *seen = ww_mesh_mark_all (mesh);
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  for (int cell = 0; job->map->fog->hidden != NULL && cell < mesh->n_cells; cell++) {
    WwRect box = ww_rect_around (mesh->sites[cell], 0);

    if (!ww_fog_covers (job->map->fog, job->bounds, box))
      continue;
    ww_mesh_get_corners (mesh, cell, corners);
    for (guint i = 0; i < corners->len; i++)
      box = ww_rect_include (box, g_array_index (corners, WwPoint, i));
    seen[cell] = !ww_fog_covers (job->map->fog, job->bounds, box);
  }
  return seen;
}

static gboolean
is_shown (const Redacting *job, WwColumn column, int cell)
{
  return job->seen[cell] &&
         (column < WW_N_NATURAL_COLUMNS || ww_terrain_is_land (job->terrain, cell));
}

static gboolean
is_place_shown (const Redacting *job, WwTableKind kind, gconstpointer entity)
{
  const WwLocation *location = entity;
  const WwRegion *region = entity;
  gboolean unplaced = kind == WW_TABLE_REGIONS ? region->unplaced : location->unplaced;

  if (!(kind == WW_TABLE_REGIONS ? region->known : location->known))
    return FALSE;
  if (unplaced)
    return job->map->fog->hidden == NULL;
  /* Its edge belongs to the next square as well. */
  if (kind == WW_TABLE_REGIONS)
    return !ww_fog_covers (job->map->fog, job->bounds,
                           ww_rect_grow (ww_region_get_rect (job->map, region), -0.01f));
  return !ww_fog_covers_circle (job->map->fog, job->bounds, ww_location_point (location),
                                (float) location->radius);
}

/* What has cells stays if one of them shows. */
static void
choose_entities (Redacting *job, WwTableKind kind)
{
  const WwTable *table = job->map->tables[kind];
  const WwTerrain *terrain = job->terrain;
  int *ids = job->new_ids[kind] = g_new0 (int, ww_table_count (table) + 1), next = 0;

  for (WwColumn column = 0; terrain != NULL && column < WW_N_COLUMNS; column++) {
    const int *owners = terrain->cells.all[column];

    for (int cell = 0; ww_column_get_table (column) == kind && cell < terrain->mesh->n_cells;
         cell++)
      if (owners[cell] != WW_NONE && is_shown (job, column, cell))
        ids[ww_table_index (table, owners[cell])] = TRUE;
  }
  for (int row = 0; row < ww_table_count (table); row++) {
    if (kind == WW_TABLE_LOCATIONS || kind == WW_TABLE_REGIONS)
      ids[row] = is_place_shown (job, kind, ww_table_at (table, row));
    ids[row] = ids[row] ? next++ : WW_NONE;
  }
}

static int
renumber (const Redacting *job, WwTableKind kind, int id)
{
  return id != WW_NONE ? job->new_ids[kind][ww_table_index (job->map->tables[kind], id)] : WW_NONE;
}

static void
copy_entity (const Redacting *job, WwTableKind kind, const WwEntity *entity)
{
  WwEntity *copy = ww_table_add (ww_map_edit_table (job->copy, kind));
  WwPoint pin = { (float) entity->label_x, (float) entity->label_y };

  copy_fields (copy, entity,
               "name description label_hidden color kind radius harbor link unplaced column row");
  if (kind == WW_TABLE_LOCATIONS ||
      !ww_fog_covers (job->map->fog, job->bounds, ww_rect_around (pin, 0)))
    copy_fields (copy, entity, "label_moved label_x label_y");
  if (kind == WW_TABLE_LOCATIONS) {
    const WwLocation *location = (const WwLocation *) entity;

    copy_fields (copy, entity, "x y has_shop shop opened");
    if (location->kind != WW_LOCATION_CHEST || location->opened)
      copy_fields (copy, entity, "items");
    ((WwLocation *) copy)->region =
        renumber (job, WW_TABLE_REGIONS, ((const WwLocation *) entity)->region);
  } else if (kind == WW_TABLE_NATIONS) {
    ((WwArea *) copy)->capital =
        renumber (job, WW_TABLE_LOCATIONS, ((const WwArea *) entity)->capital);
  } else if (kind == WW_TABLE_PROVINCES) {
    ((WwArea *) copy)->nation = renumber (job, WW_TABLE_NATIONS, ((const WwArea *) entity)->nation);
  }
}

/* Under the fog is sea, so shallow that the coast that it makes is under the fog too. */
static void
copy_terrain (const Redacting *job, const WwTerrain *terrain)
{
  WwTerrain *copy = ww_terrain_new (terrain->mesh);

  ww_map_take_terrain (job->copy, copy);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    WwTableKind kind = ww_column_get_table (column);
    gpointer values = ww_terrain_edit (copy, column);

    for (int cell = 0; !ww_column_is_paint (column) && cell < terrain->mesh->n_cells; cell++) {
      double value = ww_column_get (column, terrain->cells.all[column], cell);

      if (is_shown (job, column, cell))
        ww_column_set (column, values, cell,
                       kind != WW_N_TABLES ? renumber (job, kind, (int) value) : value);
      else if (column == WW_COLUMN_ELEVATION)
        ww_column_set (column, values, cell, 0.9999 * job->map->thresholds->sea_level);
    }
  }
  ww_terrain_set_baseline (copy);
}

static WwRules *
redact_rules (const WwRules *rules)
{
  WwRules *copy = ww_rules_copy (rules);
  WwTable *tables[] = { copy->terrains, copy->profiles };
  g_autoptr (WwTileSheet) sheet = copy->sheet;

  copy->sheet = ww_record_copy (sheet);
  ww_set_text (&copy->sheet->record.extra, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (int row = 0; row < ww_table_count (tables[i]); row++)
      ww_set_text (
          &((WwRecord *) ww_table_edit (tables[i], ww_table_id_at (tables[i], row)))->extra, NULL);
  return copy;
}

/* The tile of a place that the players do not know of would give it away. */
static void
copy_tiles (const Redacting *job, const WwTiles *tiles)
{
  const WwMap *map = job->map;
  g_autoptr (WwRules) rules = redact_rules (map->ground.rules);
  WwTiles *copy = ww_tiles_copy (tiles);
  WwTileRect all = ww_tiles_get_rect (tiles);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    WwTile tile = ww_location_get_tile (location);

    if (!location->known && ww_location_kind_suits (location->kind, ww_tiles_get (tiles, tile)))
      ww_tiles_set (copy, tile, ww_level_find_bare_ground (map, tile));
  }
  if (map->fog->hidden != NULL)
    WW_FOR_EACH_TILE (tile, all)
      if (ww_fog_get (map->fog, tile.x, tile.y))
        ww_tiles_set (copy, tile, WW_NONE);
  ww_map_take_tiles (job->copy, copy, rules);

  WwLevel *level = ww_map_edit_part (job->copy, WW_PART_LEVEL);

  copy_fields (level, map->level, "role biome setting");
  if (ww_tiles_get (copy, (WwTile){ map->level->spawn_x, map->level->spawn_y }) != WW_NONE)
    copy_fields (level, map->level, "has_spawn spawn_x spawn_y");
}

WwMap *
ww_redact_map (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  Redacting job = { map, ww_map_new (), terrain, .bounds = ww_map_get_bounds (map) };
  g_autofree guint8 *seen = terrain != NULL ? find_seen_cells (&job, terrain->mesh) : NULL;

  job.seen = seen;
  copy_parts (&job);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    choose_entities (&job, kind);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      if (job.new_ids[kind][row] != WW_NONE)
        copy_entity (&job, kind, ww_table_at (map->tables[kind], row));
  if (terrain != NULL)
    copy_terrain (&job, terrain);
  if (ww_map_get_tiles (map) != NULL)
    copy_tiles (&job, map->ground.tiles);
  ww_redact_roads (map, job.copy);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    g_free (job.new_ids[kind]);
  return job.copy;
}

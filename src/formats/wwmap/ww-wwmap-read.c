#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-parallel.h"
#include "formats/common/ww-record-json.h"
#include "formats/common/ww-repair.h"
#include "formats/wwmap/ww-assets-json.h"
#include "formats/wwmap/ww-column-json.h"
#include "formats/wwmap/ww-tiles-json.h"
#include "formats/wwmap/ww-wwmap.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-source-link.h"
#include "model/ww-tile-map.h"

gboolean
ww_wwmap_recognize (const WwJson *root)
{
  WwJson format = ww_json_member (root, "format");

  return !ww_json_is_array (&format) && !ww_json_is_object (&format) &&
         g_strcmp0 (ww_json_text (&format, WW_OPTIONAL), WW_FORMAT_NAME) == 0;
}

static WwMesh *
read_mesh (const WwJson *cells, const WwMapInfo *info)
{
  int count = ww_column_count (WW_AT (cells, "x"), WW_MAX_CELLS);
  g_autofree float *x = g_new (float, count), *y = g_new (float, count);

  if (count == 0)
    ww_json_complain (cells, WW_REQUIRED, _ ("there are no cells"));
  ww_column_read (&ww_site_column, WW_AT (cells, "x"), x, count);
  ww_column_read (&ww_site_column, WW_AT (cells, "y"), y, count);
  if (ww_json_has_failed (cells))
    return NULL;

  WwPoint *sites = g_new (WwPoint, count);

  for (int cell = 0; cell < count; cell++)
    sites[cell] = (WwPoint){ x[cell], y[cell] };
  return ww_mesh_new_unlinked (sites, count, (float) info->width, (float) info->height);
}

static void
read_override (WwTerrain *terrain, WwColumn column, const WwJson *override)
{
  int n_cells = terrain->mesh->n_cells,
      count = ww_column_count (WW_AT (override, "cells"), n_cells);
  g_autofree int *cells = g_new (int, count);
  g_autofree gpointer values = g_malloc (count * ww_column_item_size (column));
  WwColumnInfo indices = ww_index_column;

  indices.max = n_cells - 1;
  ww_column_read (&indices, WW_AT (override, "cells"), cells, count);
  ww_column_read (&ww_columns[column], WW_AT (override, "values"), values, count);
  for (int i = 0; i < count && !ww_json_has_failed (override); i++)
    ww_column_set (column, ww_terrain_edit (terrain, column), cells[i],
                   ww_column_get (column, values, i));
}

static gboolean
is_known_column (const char *key, gconstpointer unused)
{
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++)
    if (g_str_equal (key, ww_columns[column].key))
      return TRUE;
  return g_str_equal (key, "x") || g_str_equal (key, "y");
}

/* An unknown cell has no landform. Older players' copies have deep sea there, at its own depth. */
static void
mark_unknown_cells (const WwMap *map, WwTerrain *terrain)
{
  guint8 *landform = ww_terrain_edit (terrain, WW_COLUMN_LANDFORM);
  guint8 *biome = ww_terrain_edit (terrain, WW_COLUMN_BIOME);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (landform[cell] == WW_UNPAINTED ||
        (map->fog->opaque && landform[cell] == WW_LANDFORM_MARINE_DEEP &&
         terrain->cells.elevation[cell] ==
             (float) (WW_UNKNOWN_ELEVATION * map->thresholds->sea_level))) {
      landform[cell] = WW_LANDFORM_MARINE_DEEP;
      biome[cell] = WW_BIOME_UNKNOWN;
    }
  }
}

static void
read_terrain (WwMap *map, const WwMesh *mesh, const WwJson *json)
{
  WwJson cells = ww_json_member (json, "cells"), overrides = ww_json_member (json, "overrides");
  WwTerrain *terrain = ww_terrain_new (mesh);
  g_autofree char *extra = ww_json_keep_unknown (&cells, is_known_column, NULL);

  ww_map_take_terrain (map, terrain);
  terrain->extra = extra != NULL ? g_ref_string_new (extra) : NULL;
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    WwJson values = ww_json_member (&cells, ww_columns[column].key);
    WwColumnInfo info = ww_columns[column];

    if (ww_column_is_paint (column))
      continue;
    if (column == WW_COLUMN_LANDFORM)
      info.initial = info.min = WW_NONE;
    if (ww_json_exists (&values) || info.is_required)
      ww_column_read (&info, &values, ww_terrain_edit (terrain, column), mesh->n_cells);
    else if (!info.is_optional)
      ww_json_complain (&values, WW_EXPECTED, _ ("“%s” is missing"), values.key);
  }
  mark_unknown_cells (map, terrain);
  ww_terrain_set_baseline (terrain);

  if (ww_json_exists (&overrides))
    ww_json_object (&overrides, WW_REQUIRED);
  WW_FOR_EACH_NATURAL_COLUMN (column)
    if (ww_json_exists (WW_AT (&overrides, ww_columns[column].key)))
      read_override (terrain, column, WW_AT (&overrides, ww_columns[column].key));
}

static void
read_table (WwMap *map, WwTableKind kind, const WwJson *json)
{
  const char *key = ww_entity_classes[kind].choice.id;
  WwJson rows = ww_json_member (json, key), next_ids = ww_json_member (json, "next_ids");
  WwTable *table = ww_map_edit_table (map, kind);
  int count = ww_json_array (&rows, WW_OPTIONAL, WW_MAX_ENTITIES);

  for (int i = 0; i < count && !ww_json_has_failed (json); i++) {
    WwJson row = ww_json_element (&rows, i);

    if (ww_json_object (&row, WW_REQUIRED))
      ww_repair_put (table, ww_record_read (table->schema, &row, NULL), &row);
  }

  int next_id = ww_json_int (WW_AT (&next_ids, key), WW_OPTIONAL, 0, WW_MAX_ID + 1, 0);

  table->next_id = MAX (table->next_id, next_id);
}

static WwNeed
get_need (WwPart part)
{
  if (part == WW_PART_INFO)
    return WW_REQUIRED;
  return ww_parts[part].is_sparse ? WW_OPTIONAL : WW_EXPECTED;
}

static void
read_parts (WwMap *map, const WwJson *json)
{
  const char *others[WW_N_PARTS + WW_N_TABLES + 6] = { "ground",    "next_ids", "cells",
                                                       "overrides", "tiles",    "tile_layers" };
  const char **next = others + 6;

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (ww_parts[part].key != NULL)
      *next++ = ww_parts[part].key;
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    *next++ = ww_entity_classes[kind].choice.id;

  for (WwPart part = 0; part < WW_N_PARTS; part++) {
    WwJson object = part == WW_PART_INFO ? *json : ww_json_member (json, ww_parts[part].key);

    if (ww_json_object (&object, get_need (part))) {
      g_autoptr (WwRecord) record =
          ww_record_read (ww_parts[part].schema, &object, part == WW_PART_INFO ? others : NULL);

      ww_map_set_part (map, part, record);
    }
  }
}

static WwGroundKind
read_ground_kind (const WwJson *json)
{
  return ww_json_choice (WW_AT (json, "ground"), WW_REQUIRED, &ww_ground_choices, WW_GROUND_BLANK);
}

/* @mesh is NULL unless it has terrain. */
static void
read_contents (WwMap *map, const WwMesh *mesh, const WwJson *json, const WwRules *rules)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    read_table (map, kind, json);

  WwGroundKind ground = read_ground_kind (json);
  WwTiles *tiles =
      ground == WW_GROUND_TILES ? ww_tiles_read (WW_AT (json, "tiles"), WW_NONE) : NULL;

  /* Its fog is not checked yet, and must not be cut to fit. */
  if (tiles != NULL) {
    WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

    info->width = tiles->columns * WW_TILE_UNITS;
    info->height = tiles->rows * WW_TILE_UNITS;
    ww_tiles_read_layers (tiles, WW_AT (json, "tile_layers"), ww_rules_get_highest_value (rules));
    ww_map_take_tiles (map, tiles, rules);
  }
  if (ground == WW_GROUND_PLAN)
    map->ground.kind = ground;
  if (mesh != NULL && !ww_json_has_failed (json))
    read_terrain (map, mesh, json);
}

typedef struct {
  const WwJson *list;
  GPtrArray *maps;
  WwMesh **meshes; /* for each map; NULL where it has none */
  const WwRules *rules;
} Reading;

/* Only one thread may read the JSON. That is the first part, and each further one links a mesh. */
static void
read_part (int part, int end, gpointer data)
{
  const Reading *ctx = data;

  if (part > 0 && ctx->meshes[part - 1] != NULL)
    ww_mesh_link (ctx->meshes[part - 1]);
  for (guint i = 0; part == 0 && i < ctx->maps->len && !ww_json_has_failed (ctx->list); i++)
    read_contents (ctx->maps->pdata[i], ctx->meshes[i], WW_NTH (ctx->list, (int) i), ctx->rules);
}

static void
read_maps (GPtrArray *maps, const WwJson *list, int count, const WwRules *rules, gboolean skim)
{
  g_autofree WwMesh **meshes = g_new0 (WwMesh *, count + 1);

  for (int i = 0; i < count && !ww_json_has_failed (list); i++) {
    WwJson json = ww_json_element (list, i), cells = ww_json_member (&json, "cells");
    WwMap *map = ww_map_new ();

    g_ptr_array_add (maps, map);
    read_parts (map, &json);
    if (read_ground_kind (&json) == WW_GROUND_TERRAIN && !ww_json_has_failed (list) &&
        ww_json_object (&cells, WW_REQUIRED))
      meshes[i] = read_mesh (&cells, map->info);
  }
  if (!ww_json_has_failed (list))
    ww_parallel_for (skim ? 1 : count + 1, 1, read_part, &(Reading){ list, maps, meshes, rules });
  for (int i = 0; i < count; i++)
    g_clear_pointer (&meshes[i], ww_mesh_unref);
}

static gboolean
is_known_key (const char *key, gconstpointer unused)
{
  return g_strv_contains ((const char *const[]){ "format", "version", "maps", "tile_rules",
                                                 "sources", "assets", "write_back", NULL },
                          key);
}

static WwSnapshot *
read_document (const WwJson *root, gboolean skim, WwJob *job, GError **error)
{
  int version = ww_json_int (WW_AT (root, "version"), WW_REQUIRED, 1, G_MAXINT, 1);

  if (version > WW_FORMAT_VERSION) {
    g_set_error (error, WW_ERROR, WW_ERROR_TOO_NEW,
                 _ ("It was saved by a newer Worldwright: its format is version %d, and this one "
                    "reads up to %d"),
                 version, WW_FORMAT_VERSION);
    return NULL;
  }

  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (NULL);
  g_autoptr (WwRules) rules = ww_rules_read (WW_AT (root, "tile_rules"));
  g_autoptr (GHashTable) pictures = ww_assets_read (WW_AT (root, "assets"));
  WwJson maps = ww_json_member (root, "maps");
  int count = ww_json_array (&maps, WW_REQUIRED, WW_MAX_MAPS);

  if (count == 0)
    ww_json_complain (&maps, WW_REQUIRED, _ ("there are no maps"));
  snapshot->extra = ww_json_keep_unknown (root, is_known_key, NULL);
  for (WwSource source = 0; source < WW_N_SOURCES; source++) {
    const char *text =
        ww_json_text (WW_AT (WW_AT (root, "sources"), ww_source_names[source]), WW_OPTIONAL);

    snapshot->sources[source] = text != NULL ? g_ref_string_new (text) : NULL;
  }

  g_autoptr (GPtrArray) read = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_map_unref);

  if (!ww_job_advance (job, 0.6, N_ ("Laying out cells"), error))
    return NULL;
  read_maps (read, &maps, count, rules, skim);
  for (int i = 0; i < count && !ww_json_has_failed (root); i++) {
    if (!ww_job_advance (job, 0.9 + 0.1 * i / count, N_ ("Laying out cells"), error))
      return NULL;

    WwMap *map = ww_map_ref (read->pdata[i]);

    ww_repair_map (map, WW_NTH (&maps, i), job);
    ww_assets_attach (map, pictures, WW_AT (WW_NTH (&maps, i), "assets"));
    if (version == 1 && !skim && !ww_json_has_failed (root))
      ww_map_infer_authorship (map);
    if (ww_snapshot_find (snapshot, map->info->id) != NULL)
      ww_json_complain (WW_NTH (&maps, i), WW_REQUIRED, _ ("the id %d is used twice"),
                        map->info->id);
    g_ptr_array_add (snapshot->maps, map);
  }
  ww_snapshot_update_interiors (snapshot);
  return ww_json_file_finish (root->file, error) ? g_steal_pointer (&snapshot) : NULL;
}

WwSnapshot *
ww_wwmap_read (const WwJson *root, WwJob *job, GError **error)
{
  WwJson link = ww_json_member (root, "write_back"), earlier = ww_json_member (&link, "base");
  const char *escaped = ww_json_text (WW_AT (&link, "path"), WW_OPTIONAL);
  g_autofree char *path = g_uri_unescape_string (escaped, NULL);
  g_autoptr (WwSnapshot) snapshot = read_document (root, FALSE, job, error);

  if (snapshot == NULL || path == NULL)
    return g_steal_pointer (&snapshot);

  g_autoptr (WwSnapshot) base = ww_json_exists (&earlier)
                                    ? read_document (&earlier, FALSE, NULL, error)
                                    : ww_snapshot_ref (snapshot);

  if (base == NULL)
    return NULL;
  snapshot->link =
      ww_source_link_new (path, base, ww_json_text (WW_AT (&link, "etag"), WW_OPTIONAL));
  return g_steal_pointer (&snapshot);
}

WwSnapshot *
ww_wwmap_skim (const WwJson *root)
{
  return ww_wwmap_recognize (root) ? read_document (root, TRUE, NULL, NULL) : NULL;
}

#include "formats/common/ww-record-json.h"
#include "formats/wwmap/ww-assets-json.h"
#include "formats/wwmap/ww-column-json.h"
#include "formats/wwmap/ww-tiles-json.h"
#include "formats/wwmap/ww-wwmap.h"
#include "model/ww-entity-class.h"
#include "model/ww-source-link.h"
#include "model/ww-tile-map.h"

const WwColumnInfo ww_site_column = { .storage = WW_STORAGE_FLOAT, .min = -1e6, .max = 1e6 };
const WwColumnInfo ww_index_column = { .storage = WW_STORAGE_INT, .max = WW_MAX_CELLS };

static void
write_sites (const WwMesh *mesh, gboolean packed, WwJsonWriter *writer)
{
  g_autofree float *values = g_new (float, mesh->n_cells);

  for (int axis = 0; axis < 2; axis++) {
    for (int cell = 0; cell < mesh->n_cells; cell++)
      values[cell] = axis == 0 ? mesh->sites[cell].x : mesh->sites[cell].y;
    ww_column_write (&ww_site_column, values, mesh->n_cells, packed,
                     ww_json_write_key (writer, axis == 0 ? "x" : "y"));
  }
}

static void
write_override (const WwTerrain *terrain, WwColumn column, gboolean packed, WwJsonWriter *writer)
{
  g_autoptr (GArray) cells = ww_column_compare (
      column, terrain->cells.all[column], terrain->baseline.all[column], terrain->mesh->n_cells);
  g_autofree gpointer values = g_malloc (cells->len * ww_column_item_size (column));
  int count = (int) cells->len;

  if (count == 0)
    return;
  for (int i = 0; i < count; i++)
    ww_column_set (
        column, values, i,
        ww_column_get (column, terrain->cells.all[column], g_array_index (cells, int, i)));

  ww_json_begin_object (ww_json_write_key (writer, ww_columns[column].key), WW_JSON_LINES);
  ww_column_write (&ww_index_column, cells->data, count, packed,
                   ww_json_write_key (writer, "cells"));
  ww_column_write (&ww_columns[column], values, count, packed,
                   ww_json_write_key (writer, "values"));
  ww_json_end (writer);
}

/* An unknown cell has none. */
static void
write_landforms (const WwTerrain *terrain, gboolean packed, WwJsonWriter *writer)
{
  WwTerrain unpainted = { .cells = terrain->baseline };
  g_autofree guint8 *landforms = g_memdup2 (terrain->baseline.landform, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (!ww_terrain_is_known (&unpainted, cell))
      landforms[cell] = WW_UNPAINTED;
  ww_column_write (&ww_columns[WW_COLUMN_LANDFORM], landforms, terrain->mesh->n_cells, packed,
                   ww_json_write_key (writer, ww_columns[WW_COLUMN_LANDFORM].key));
}

static gboolean
is_left_out (WwColumn column, gconstpointer values, int count)
{
  for (int cell = 0; ww_columns[column].is_optional && cell < count; cell++)
    if (ww_column_get (column, values, cell) != ww_columns[column].initial)
      return FALSE;
  return ww_columns[column].is_optional || ww_column_is_paint (column);
}

static void
write_terrain (const WwTerrain *terrain, gboolean packed, WwJsonWriter *writer)
{
  ww_json_begin_object (ww_json_write_key (writer, "cells"), WW_JSON_LINES);
  write_sites (terrain->mesh, packed, writer);
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    const WwCells *cells = ww_column_has_baseline (column) ? &terrain->baseline : &terrain->cells;

    if (column == WW_COLUMN_LANDFORM)
      write_landforms (terrain, packed, writer);
    else if (!is_left_out (column, cells->all[column], terrain->mesh->n_cells))
      ww_column_write (&ww_columns[column], cells->all[column], terrain->mesh->n_cells, packed,
                       ww_json_write_key (writer, ww_columns[column].key));
  }
  ww_json_write_members (writer, terrain->extra);
  ww_json_end (writer);

  ww_json_begin_object (ww_json_write_key (writer, "overrides"), WW_JSON_LINES);
  WW_FOR_EACH_NATURAL_COLUMN (column)
    write_override (terrain, column, packed, writer);
  ww_json_end (writer);
}

static gboolean
has_table (const WwMap *map, WwTableKind kind)
{
  return !ww_entity_classes[kind].is_sparse || map->tables[kind]->next_id > 0;
}

static void
write_map (const WwMap *map, gboolean packed, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_record_write_members (map->info, writer);
  ww_json_write_text (ww_json_write_key (writer, "ground"),
                      ww_choices_id (&ww_ground_choices, map->ground.kind));
  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (ww_parts[part].key != NULL &&
        !(ww_parts[part].is_sparse && ww_record_is_initial (map->parts[part])))
      ww_record_write (map->parts[part], ww_json_write_key (writer, ww_parts[part].key),
                       WW_JSON_LINES);

  ww_json_begin_object (ww_json_write_key (writer, "next_ids"), WW_JSON_INLINE);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (has_table (map, kind))
      ww_json_write_int (ww_json_write_key (writer, ww_entity_classes[kind].choice.id),
                         map->tables[kind]->next_id);
  ww_json_end (writer);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (has_table (map, kind))
      ww_table_write (map->tables[kind],
                      ww_json_write_key (writer, ww_entity_classes[kind].choice.id));
  if (ww_map_get_tiles (map) != NULL)
    ww_tiles_write (map->ground.tiles, packed, ww_json_write_key (writer, "tiles"));
  if (ww_map_get_tiles (map) != NULL && map->ground.tiles->n_layers > 1)
    ww_tiles_write_layers (map->ground.tiles, packed, ww_json_write_key (writer, "tile_layers"));
  if (ww_map_get_terrain (map) != NULL)
    write_terrain (ww_map_get_terrain (map), packed, writer);
  ww_json_end (writer);
}

static void
write_sources (const WwSnapshot *snapshot, WwJsonWriter *writer)
{
  int count = 0;

  for (WwSource source = 0; source < WW_N_SOURCES; source++) {
    if (snapshot->sources[source] == NULL)
      continue;
    if (count++ == 0)
      ww_json_begin_object (ww_json_write_key (writer, "sources"), WW_JSON_LINES);
    ww_json_write_text (ww_json_write_key (writer, ww_source_names[source]),
                        snapshot->sources[source]);
  }
  if (count > 0)
    ww_json_end (writer);
}

/* It leaves the object open. */
static gboolean
write_document (const WwSnapshot *snapshot, gboolean packed, WwJsonWriter *writer, GError **error)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_text (ww_json_write_key (writer, "format"), WW_FORMAT_NAME);
  ww_json_write_int (ww_json_write_key (writer, "version"), WW_FORMAT_VERSION);
  ww_json_write_members (writer, snapshot->extra);
  ww_json_begin_array (ww_json_write_key (writer, "maps"), WW_JSON_LINES);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwTerrain *terrain = ww_map_get_terrain (ww_snapshot_at (snapshot, i));
    gint64 at_least =
        terrain != NULL && !packed ? (gint64) terrain->mesh->n_cells * (WW_N_COLUMNS - 1) : 0;

    if (!ww_json_check_limits (writer, at_least, error))
      return FALSE;
    write_map (ww_snapshot_at (snapshot, i), packed, writer);
  }
  ww_json_end (writer);
  if (ww_snapshot_get_rules (snapshot) != NULL)
    ww_rules_write (ww_snapshot_get_rules (snapshot), ww_json_write_key (writer, "tile_rules"));
  write_sources (snapshot, writer);
  ww_assets_write (snapshot, writer);
  return TRUE;
}

GBytes *
ww_wwmap_write (const WwSnapshot *snapshot, gboolean packed, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  if (!write_document (snapshot, packed, writer, error))
    return NULL;
  ww_json_end (writer);
  return ww_json_finish_file (writer, error);
}

static gboolean
has_same_maps (const WwSnapshot *a, const WwSnapshot *b)
{
  return a->maps->len == b->maps->len &&
         memcmp (a->maps->pdata, b->maps->pdata, a->maps->len * sizeof (gpointer)) == 0;
}

static gboolean
write_link (const WwSnapshot *snapshot, const char *document, WwJsonWriter *writer, GError **error)
{
  g_autoptr (WwSnapshot) base = ww_source_link_dup_base (snapshot->link);
  g_autofree char *path = ww_source_link_dup_relative_path (snapshot->link, document),
                  *escaped = g_uri_escape_string (path, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH, TRUE),
                  *etag = ww_source_link_dup_etag (snapshot->link);

  ww_json_begin_object (ww_json_write_key (writer, "write_back"), WW_JSON_LINES);
  ww_json_write_text (ww_json_write_key (writer, "path"), escaped);
  ww_json_write_text (ww_json_write_key (writer, "etag"), etag);
  if (!has_same_maps (base, snapshot)) {
    if (!write_document (base, TRUE, ww_json_write_key (writer, "base"), error))
      return FALSE;
    ww_json_end (writer);
  }
  ww_json_end (writer);
  return TRUE;
}

GBytes *
ww_wwmap_write_for (const WwSnapshot *snapshot, const char *path, GError **error)
{
  g_return_val_if_fail (snapshot != NULL && path != NULL, NULL);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  if (!write_document (snapshot, TRUE, writer, error) ||
      (snapshot->link != NULL && !write_link (snapshot, path, writer, error)))
    return NULL;
  ww_json_end (writer);
  return ww_json_finish_file (writer, error);
}

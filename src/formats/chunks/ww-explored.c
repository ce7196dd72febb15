#include "formats/chunks/ww-explored.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-cell-fog.h"
#include "formats/json/ww-input.h"
#include "formats/json/ww-json-writer.h"
#include "formats/json/ww-json.h"
#include "model/ww-fog-edits.h"
#include "model/ww-levels.h"

#define FURTHEST 100000

/* What its keys begin with; NULL if the game has no such map. */
static char *
get_prefix (const WwSnapshot *snapshot, const WwLevels *levels, const WwMap *map)
{
  if (!ww_map_is_interior (map))
    return map == ww_snapshot_find_overworld (snapshot) ? g_strdup ("") : NULL;

  g_autofree char *key = ww_tile_map_dup_key (ww_levels_get_first (levels, map->info->id));
  char kind = map->tile_map->role == WW_ROLE_CITY ? 'c' : 'd';
  int index = ww_levels_get_index (levels, map->info->id);

  return index > 0 ? g_strdup_printf ("%c:%s,%d", kind, key, index)
                   : g_strdup_printf ("%c:%s", kind, key);
}

static gboolean
check_world (const WwSnapshot *snapshot, GError **error)
{
  return ww_snapshot_get_rules (snapshot) != NULL ||
         ww_fail (error, WW_ERROR_FAILED,
                  _ ("Explored tiles are for tile worlds, and there is none here"));
}

/* Cuts the last number, and the comma before it, off @text. */
static gboolean
take_number (char *text, int *value)
{
  char *comma = strrchr (text, ',');
  gint64 number;

  if (!g_ascii_string_to_signed (g_strstrip (comma != NULL ? comma + 1 : text), 10, 0, FURTHEST,
                                 &number, NULL))
    return FALSE;
  *value = (int) number;
  *(comma != NULL ? comma : text) = '\0';
  return TRUE;
}

/* @found has an array of WwTile for each prefix. */
static gboolean
read_key (GHashTable *found, const char *key)
{
  g_autofree char *prefix = g_strdup (key);
  WwTile tile, chunk = { 0, 0 };

  if (!take_number (prefix, &tile.y) || !take_number (prefix, &tile.x) ||
      (strchr (prefix, ':') == NULL &&
       (!take_number (prefix, &chunk.y) || !take_number (prefix, &chunk.x))))
    return FALSE;

  GArray *tiles = g_hash_table_lookup (found, prefix);

  tile = (WwTile){ chunk.x * WW_CHUNK_COLUMNS + tile.x, chunk.y * WW_CHUNK_ROWS + tile.y };
  if (tiles != NULL)
    g_array_append_val (tiles, tile);
  return tiles != NULL;
}

static gboolean
read_keys (GHashTable *found, const WwJson *object, WwJob *job, GError **error)
{
  g_autoptr (GPtrArray) keys = ww_json_list_keys (object);
  guint known = 0;

  for (guint i = 0; i < keys->len; i++) {
    if (!ww_json_bool (WW_AT (object, keys->pdata[i]), WW_OPTIONAL, FALSE))
      continue;
    if (read_key (found, keys->pdata[i]))
      known++;
    else
      ww_job_warn (job, keys->pdata[i], _ ("it names no tile of this world, and is left out"));
  }
  return (ww_json_is_object (object) && (known > 0 || keys->len == 0)) ||
         ww_fail (error, WW_ERROR_UNKNOWN_FORMAT,
                  _ ("The file lists no explored tiles of this world. An entry should look like "
                     "“4,2,3,3”: true"));
}

static gpointer
read_bytes (GBytes *bytes, gpointer data, WwJob *job, GError **error)
{
  const WwSnapshot *snapshot = data;
  g_autoptr (WwJsonFile) file =
      check_world (snapshot, error) ? ww_json_file_parse (bytes, job, error) : NULL;

  if (file == NULL)
    return NULL;

  g_autoptr (GHashTable) found =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);
  WwJson root = ww_json_file_get_root (file), within = ww_json_member (&root, "exploredTiles");

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    char *prefix = get_prefix (snapshot, levels, ww_snapshot_at (snapshot, i));

    if (prefix != NULL)
      g_hash_table_insert (found, prefix, g_array_new (FALSE, FALSE, sizeof (WwTile)));
  }
  if (!read_keys (found, ww_json_exists (&within) ? &within : &root, job, error))
    return NULL;

  WwSnapshot *copy = ww_snapshot_copy (snapshot);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    g_autofree char *prefix = get_prefix (snapshot, levels, ww_snapshot_at (snapshot, i));

    if (prefix == NULL)
      continue;
    ww_edit_set_all_fog (copy->maps->pdata[i], WW_CELL_HIDDEN);
    ww_fog_reveal (ww_map_edit_part (copy->maps->pdata[i], WW_PART_FOG),
                   g_hash_table_lookup (found, prefix));
  }
  return copy;
}

WwSnapshot *
ww_explored_open (const WwSnapshot *snapshot, const char *path, WwJob *job, GError **error)
{
  g_return_val_if_fail (snapshot != NULL && path != NULL, NULL);

  return ww_input_use (path, read_bytes, (gpointer) snapshot, job, error);
}

GBytes *
ww_explored_write (const WwSnapshot *snapshot, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);

  if (!check_world (snapshot, error))
    return NULL;
  ww_json_begin_object (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    g_autofree char *prefix = get_prefix (snapshot, levels, map);

    if (prefix == NULL || map->fog->hidden == NULL)
      continue;

    WwTileRect all = ww_tiles_get_rect (map->ground.tiles);

    WW_FOR_EACH_TILE (tile, all) {
      if (ww_fog_get (map->fog, tile.x, tile.y))
        continue;

      g_autofree char *key =
          *prefix != '\0'
              ? g_strdup_printf ("%s,%d,%d", prefix, tile.x, tile.y)
              : g_strdup_printf ("%d,%d,%d,%d", tile.x / WW_CHUNK_COLUMNS, tile.y / WW_CHUNK_ROWS,
                                 tile.x % WW_CHUNK_COLUMNS, tile.y % WW_CHUNK_ROWS);

      ww_json_write_bool (ww_json_write_key (writer, key), TRUE);
    }
  }
  ww_json_end (writer);
  return ww_json_finish_file (writer, error);
}

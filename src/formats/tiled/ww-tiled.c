#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/json/ww-input.h"
#include "formats/tiled/ww-tiled-private.h"
#include "formats/tiled/ww-tmx.h"

#define SNIFFED 4096 /* bytes */

const char *const ww_tiled_map_keys[] = { "id",          "name",         "traps",       "world",
                                          WW_TILED_REST, WW_TILED_RULES, WW_TILED_MAPS, NULL };
const char *const ww_tiled_place_keys[] = { "target", "targetX",     "targetY", "description",
                                            "id",     "items",       "music",   "shop",
                                            "symbol", WW_TILED_REST, NULL };
const char *const ww_tiled_chunk_keys[] = { "description", "music", WW_TILED_REST, NULL };
const char *const ww_tiled_shape_keys[] = { "description", "encounters", WW_TILED_REST, NULL };
const char *const ww_tiled_stamp_keys[] = { "description", "symbol", WW_TILED_REST, NULL };
const char *const ww_tiled_terrain_keys[] = { "encounter", "terrain", "walkable", NULL };
const char *const ww_tiled_look_layers[] = { "Ground",      "Shallows", "Shore", "Lower Edges",
                                             "Upper Edges", "Things",   NULL };

gboolean
ww_tiled_recognize_xml (GBytes *bytes)
{
  g_autoptr (GBytes) start =
      g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), SNIFFED));
  g_autoptr (GBytes) text = ww_input_to_utf8 (start, NULL, NULL);
  gsize length = 0;
  const char *data = text != NULL ? g_bytes_get_data (text, &length) : NULL;

  return ww_tmx_recognize (data, length) &&
         (g_strstr_len (data, (gssize) length, "<map") != NULL ||
          g_strstr_len (data, (gssize) length, "<tileset") != NULL);
}

gboolean
ww_tiled_recognize (const WwJson *root)
{
  return ww_json_exists (WW_AT (root, "tilewidth")) &&
         (ww_json_exists (WW_AT (root, "orientation")) ||
          ww_json_exists (WW_AT (root, "tilecount")));
}

WwTiledFile *
ww_tiled_open_source (const char *from, const WwJson *source, WwJob *job)
{
  const char *name = ww_json_text (source, WW_REQUIRED);
  g_autofree char *path = name != NULL ? ww_tiled_resolve (from, name) : NULL;
  g_autoptr (GError) error = NULL;
  WwTiledFile *file = ww_tiled_file_open (path, job, &error);

  if (file == NULL)
    ww_job_warn (job, name, _ ("the map needs this file, but it cannot be read. %s"),
                 error->message);
  return file;
}

WwSnapshot *
ww_tiled_read (const WwJson *root, const char *path, WwJob *job, GError **error)
{
  g_return_val_if_fail (root != NULL, NULL);

  WwTiledFile file = { .path = (char *) path, .root = *root };

  if (!ww_json_exists (WW_AT (root, "orientation")) &&
      g_strcmp0 (ww_tiled_get_class (root), "map") != 0) {
    g_set_error (
        error, WW_ERROR, WW_ERROR_INVALID,
        _ ("It is not a Tiled map. If it is a tileset, load it on the Game page of a tile world"));
    return NULL;
  }

  g_autoptr (GError) failure = NULL;
  g_autoptr (WwSnapshot) snapshot = ww_tiled_get_text_property (root, WW_TILED_REST) != NULL
                                        ? ww_tiled_read_world (&file, job, &failure)
                                        : ww_tiled_read_foreign (&file, job, &failure);

  if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  return ww_json_file_finish (root->file, error) ? g_steal_pointer (&snapshot) : NULL;
}

WwSnapshot *
ww_tiled_read_xml (GBytes *bytes, const char *path, WwJob *job, GError **error)
{
  g_autoptr (WwTiledFile) file = ww_tiled_file_parse (bytes, path, job, error);

  return file != NULL ? ww_tiled_read (&file->root, path, job, error) : NULL;
}

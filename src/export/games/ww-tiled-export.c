/* Exports tile maps for Tiled, with the pictures that they need beside them. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/games/ww-tile-exports.h"
#include "export/games/ww-tiled-fill.h"
#include "formats/tiled/ww-tmx.h"

/* Takes @bytes, which are NULL if there was an error. */
static gboolean
add_beside (WwReplacement *replacement, const char *path, const char *name, GBytes *bytes,
            GError **error)
{
  g_autoptr (GBytes) taken = bytes;
  g_autofree char *folder = g_path_get_dirname (path),
                  *beside = g_build_filename (folder, name, NULL);

  return taken != NULL &&
         ww_replacement_write (replacement, name != NULL ? beside : path, taken, error);
}

static gboolean
wants_xml (const WwExportRequest *request)
{
  return g_str_has_suffix (request->path, ".tmx");
}

/* Takes @json, which is NULL if there was an error. */
static GBytes *
encode_map (const WwExportRequest *request, char *json)
{
  g_autofree char *taken = json;
  char *text =
      taken != NULL && wants_xml (request) ? ww_tmx_from_json (taken) : g_steal_pointer (&taken);

  return text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
}

/* Whether anything on @map is shown by a symbol, and not by a tile. */
static gboolean
has_symbols (const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (((const WwLocation *) ww_table_at (map->locations, row))->kind == WW_LOCATION_PLACE)
      return TRUE;
  return ww_table_count (map->stamps) > 0;
}

static gboolean
export_own (const WwExportRequest *request, WwTiledWorld *world, WwReplacement *replacement,
            GError **error)
{
  if (!add_beside (replacement, request->path, world->image,
                   ww_tiled_world_encode_sheet (world, error), error))
    return FALSE;
  /* The first map comes last, so that all which it names is there by then. */
  for (guint i = world->maps->len; i > 0; i--) {
    const WwMap *map = world->maps->pdata[i - 1];
    const char *name = i > 1 ? ww_tiled_world_get_name (world, map->info->id) : NULL;
    g_autofree char *json = ww_tiled_format_own (world, map, error);

    if (map->ground.tiles->columns * map->ground.tiles->rows > WW_MOST_LOOK_TILES)
      ww_job_warn (request->job, ww_map_get_title (map),
                   _ ("it is too large for the layers that draw the edges between terrains, so "
                      "only its terrain and decoration are written"));
    if (has_symbols (map))
      ww_job_warn (request->job, ww_map_get_title (map),
                   _ ("landmarks and stamps are written as objects without pictures, so your game "
                      "must draw them"));
    if (json == NULL ||
        !ww_job_advance (request->job, 1 - (double) i / world->maps->len, N_ ("Drawing"), error) ||
        !add_beside (replacement, request->path, name,
                     encode_map (request, ww_tiled_fill_own (json, world, map, NULL, NULL,
                                                             wants_xml (request), error)),
                     error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
export_foreign (const WwExportRequest *request, const WwMap *map, const char *name,
                WwReplacement *replacement, GError **error)
{
  const WwTiledMap *tiled = ww_map_get_tiled (map);

  if (tiled->info->skeleton == NULL)
    return ww_fail (error, WW_ERROR_FAILED,
                    _ ("A Tiled map that was not made in Worldwright cannot be exported as a "
                       "players’ copy in that format"));

  g_autofree char *stem = ww_tiled_name_pictures (name), *prefix = g_strconcat (stem, "-", NULL);
  g_autoptr (GString) json = g_string_new (NULL);
  g_autofree char *marked = ww_tiled_format_foreign (map);
  g_autoptr (WwJsonWriter) quoted = ww_json_writer_new ();

  for (int row = 0; row < ww_table_count (tiled->tilesets); row++) {
    const WwTileset *tileset = ww_table_at (tiled->tilesets, row);
    g_autofree char *mark = tileset->picture != NULL ? ww_tiled_name_picture (tileset) : NULL;
    g_autofree char *picture =
        mark != NULL ? g_strconcat (prefix, mark + strlen (WW_TILED_PICTURE_MARK), NULL) : NULL;

    if (picture != NULL &&
        !add_beside (replacement, request->path, picture, g_bytes_ref (tileset->picture), error))
      return FALSE;
  }
  g_string_append (quoted->text, "\"image\": ");
  ww_json_write_text (quoted, prefix);
  g_string_replace (g_string_assign (json, marked), "\"image\": \"" WW_TILED_PICTURE_MARK,
                    g_string_truncate (quoted->text, quoted->text->len - 1)->str, 0);
  return add_beside (replacement, request->path, NULL,
                     encode_map (request, ww_tiled_fill_foreign (json->str, NULL, map, NULL,
                                                                 wants_xml (request), error)),
                     error);
}

gboolean
ww_tiled_export (const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_autofree char *name = g_filename_display_basename (request->path);
  g_autoptr (WwTiledWorld) world = ww_tiled_world_new (request->snapshot, name, NULL, FALSE, error);
  g_autoptr (WwReplacement) replacement = ww_replacement_new (request);

  if (world == NULL)
    return FALSE;
  world->job = request->job;
  ww_tiled_list_losses (request->snapshot, &(WwLosses){ .warnings = request->job });
  return (world->image != NULL
              ? export_own (request, world, replacement, error)
              : export_foreign (request, world->maps->pdata[0], name, replacement, error)) &&
         ww_replacement_commit (replacement, request->job, error);
}

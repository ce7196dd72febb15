/* Writes edits back into the files of a Tiled map, or of a world of ours.
 *
 * The files are opened again, and all three versions are put into the same form, so that only real
 * differences count. What the merge changes in that form is then changed in the file. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/games/ww-tile-exports.h"
#include "export/games/ww-tiled-fill.h"
#include "formats/tiled/ww-tmx.h"
#include "formats/ww-open.h"

typedef enum {
  BASE,
  OURS,
  THEIRS,
  N_VERSIONS,
} Version;

typedef struct {
  const WwWriteBackRequest *request;
  WwTiledWorld *worlds[N_VERSIONS];
  gboolean is_sheet_changed;
} Writing;

/* One file. A version that does not have it has neither a map nor JSON. */
typedef struct {
  const char *name;
  const WwMap *maps[N_VERSIONS];
  char *json[N_VERSIONS];
  WwTextFile text;
} Versions;

static void
versions_clear (Versions *versions)
{
  for (Version version = 0; version < N_VERSIONS; version++)
    g_free (versions->json[version]);
  ww_text_file_clear (&versions->text);
}

static void
writing_clear (Writing *ctx)
{
  for (Version version = 0; version < N_VERSIONS; version++)
    g_clear_pointer (&ctx->worlds[version], ww_tiled_world_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Versions, versions_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writing, writing_clear)

static gboolean
is_same_size (const WwMap *a, const WwMap *b)
{
  return a->ground.tiles->columns == b->ground.tiles->columns &&
         a->ground.tiles->rows == b->ground.tiles->rows;
}

static gboolean
has_same_tiles (const WwMap *a, const WwMap *b)
{
  return is_same_size (a, b) &&
         ww_rect_is_empty (ww_tiles_compare (a->ground.tiles, b->ground.tiles, NULL));
}

static gboolean
is_unchanged (const Versions *versions, Version version)
{
  return g_strcmp0 (versions->json[BASE], versions->json[version]) == 0 &&
         (versions->maps[BASE] == NULL || versions->maps[version] == NULL ||
          has_same_tiles (versions->maps[BASE], versions->maps[version]));
}

/* Our map, with the tiles of both. It has the size that the merged JSON gives. */
static WwMap *
merge_tiles (const Versions *versions, const char *json, WwMerge *merge)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (json);
  WwJson root = ww_json_file_get_root (file);
  const WwTiles *base = versions->maps[BASE]->ground.tiles,
                *ours = versions->maps[OURS]->ground.tiles,
                *theirs = versions->maps[THEIRS]->ground.tiles;
  WwTileRect all = {
    .x1 = ww_json_int (WW_AT (&root, "width"), WW_OPTIONAL, 1, WW_MAX_TILES_SIDE, 1) - 1,
    .y1 = ww_json_int (WW_AT (&root, "height"), WW_OPTIONAL, 1, WW_MAX_TILES_SIDE, 1) - 1
  };
  WwTiles *tiles = ww_tiles_cut (ours, all, WW_TILE_GRASS);
  WwMap *map = ww_map_copy (versions->maps[OURS]);
  /* Translators: the name of a map's file. */
  g_autofree char *place = g_strdup_printf (_ ("The tiles of %s"), versions->name);

  for (int layer = WW_TERRAIN_LAYER; layer <= WW_DECORATION_LAYER; layer++)
    WW_FOR_EACH_TILE (tile, all)
      if (ww_tiles_contain (theirs, tile))
        ww_tiles_set_in (
            tiles, layer, tile,
            ww_merge_tile (
                merge, ww_tiles_get_in (base, layer, tile),
                ww_tiles_get_in (ww_tiles_contain (ours, tile) ? ours : base, layer, tile),
                ww_tiles_get_in (theirs, layer, tile), place));
  ww_map_take_tiles (map, tiles, map->ground.rules);
  return map;
}

/* The three versions are merged in our own form. What that changes in their version is then changed
 * in @raw, which is the file as it stands. */
static char *
merge_json (const Versions *versions, const WwJson *raw, WwMerge *merge)
{
  g_autoptr (WwJsonFile) base = ww_json_file_parse_text (versions->json[BASE]),
                         ours = ww_json_file_parse_text (versions->json[OURS]),
                         theirs = ww_json_file_parse_text (versions->json[THEIRS]);
  WwJsonVersions maps = { .base = ww_json_file_get_root (base),
                          .ours = ww_json_file_get_root (ours),
                          .theirs = ww_json_file_get_root (theirs) };
  g_autoptr (WwJsonWriter) merged = ww_json_writer_new (), patched = ww_json_writer_new ();

  ww_json_merge (&maps, merge, merged);

  g_autoptr (WwJsonFile) wanted = ww_json_file_parse_text (merged->text->str);

  ww_json_merge (&(WwJsonVersions){ .base = maps.theirs,
                                    .ours = ww_json_file_get_root (wanted),
                                    .theirs = *raw },
                 &(WwMerge){ 0 }, patched);
  if (ww_map_get_tiled (versions->maps[OURS]) != NULL)
    return g_string_free (g_steal_pointer (&patched->text), FALSE);
  return ww_tiled_merge_outlines (&maps, patched->text->str, merge);
}

static char *
fill (const Writing *ctx, const Versions *versions, const WwTiledFile *file, const char *json,
      gboolean is_xml, GError **error)
{
  WwMerge *merge = ctx->request->merge;

  if (ww_map_get_tiled (versions->maps[OURS]) != NULL)
    return ww_tiled_fill_foreign (json, versions->maps[BASE], versions->maps[OURS], merge, is_xml,
                                  error);

  g_autoptr (WwMap) map = merge_tiles (versions, json, merge);
  g_autoptr (WwTiledKey) key = ww_tiled_key_new (file, NULL);

  return ww_tiled_fill_own (json, ctx->worlds[OURS], map, key, versions->maps[THEIRS]->ground.tiles,
                            is_xml, error);
}

static char *
rewrite_xml (const char *text, const WwJson *old, const char *json)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (json);
  WwJson root = ww_json_file_get_root (file);

  return ww_tmx_rewrite (text, old, &root);
}

static char *
merge_file (const Writing *ctx, const Versions *versions, GError **error)
{
  const char *text = versions->text.text;
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (WwTiledFile) file = ww_tiled_file_parse (bytes, versions->text.path, NULL, error);
  gboolean is_xml = ww_tmx_recognize (text, strlen (text));
  g_autofree char *merged =
      file != NULL ? merge_json (versions, &file->root, ctx->request->merge) : NULL;
  g_autofree char *filled =
      merged != NULL ? fill (ctx, versions, file, merged, is_xml, error) : NULL;

  if (filled == NULL)
    return NULL;
  return is_xml ? rewrite_xml (text, &file->root, filled) : ww_json_text_lay_out (filled, text);
}

static char *
create_file (const Writing *ctx, const Versions *versions, GError **error)
{
  gboolean is_xml = g_str_has_suffix (versions->name, ".tmx");
  g_autofree char *filled = ww_tiled_fill_own (versions->json[OURS], ctx->worlds[OURS],
                                               versions->maps[OURS], NULL, NULL, is_xml, error);

  return filled != NULL && is_xml ? ww_tmx_from_json (filled) : g_steal_pointer (&filled);
}

/* Whether the file cannot be merged at all, as one side added, removed or resized it while the
 * other changed it. Resizing may move the tiles, and only an infinite map says where they went. */
static gboolean
is_whole_clash (const Versions *versions)
{
  const WwMap *const *maps = versions->maps;

  if (maps[BASE] == NULL)
    return versions->text.text != NULL;
  if (maps[OURS] == NULL || maps[THEIRS] == NULL)
    return maps[OURS] != maps[THEIRS] && !is_unchanged (versions, THEIRS);
  return !is_same_size (maps[BASE], maps[THEIRS]) && !has_same_tiles (maps[BASE], maps[OURS]) &&
         (ww_map_get_tiled (maps[THEIRS]) == NULL ||
          !ww_map_get_tiled (maps[THEIRS])->info->infinite);
}

static gboolean
write_file (const Writing *ctx, const char *name, GError **error)
{
  const WwWriteBackRequest *request = ctx->request;
  g_autofree char *path = ww_tiled_resolve (request->path, name);
  g_auto (Versions) versions = { .name = name };

  for (Version version = 0; version < N_VERSIONS; version++) {
    const WwMap *map = versions.maps[version] = ww_tiled_world_find (ctx->worlds[version], name);

    if (map == NULL)
      continue;
    versions.json[version] = ww_map_get_tiled (map) != NULL
                                 ? ww_tiled_format_foreign (map)
                                 : ww_tiled_format_own (ctx->worlds[version], map, error);
    if (versions.json[version] == NULL)
      return FALSE;
  }
  if (is_unchanged (&versions, OURS) && !ctx->is_sheet_changed)
    return TRUE;
  if (!ww_text_file_read (&versions.text, path, error))
    return FALSE;
  if (is_whole_clash (&versions)) {
    ww_merge_add_clash (request->merge, name);
    if (request->merge->theirs_win)
      return TRUE;
  }
  if (versions.maps[OURS] == NULL) {
    if (versions.text.text != NULL)
      ww_replacement_add_obsolete (request->replacement, path);
    return TRUE;
  }

  gboolean is_new =
      versions.maps[BASE] == NULL || versions.maps[THEIRS] == NULL || versions.text.text == NULL;
  g_autofree char *text =
      is_new ? create_file (ctx, &versions, error) : merge_file (ctx, &versions, error);

  return text != NULL && (g_strcmp0 (text, versions.text.text) == 0 ||
                          ww_text_file_replace (&versions.text, text, request->replacement, error));
}

static gboolean
write_sheet (Writing *ctx, GError **error)
{
  const WwTiledWorld *base = ctx->worlds[BASE], *ours = ctx->worlds[OURS];
  const GArray *before = ww_sprite_sheet_get_sprites (base->sprite_sheet),
               *now = ww_sprite_sheet_get_sprites (ours->sprite_sheet);
  g_autoptr (WwSprites) sprites =
      ww_sprites_new (ww_snapshot_get_rules (ours->snapshot), base->sprites);

  ctx->is_sheet_changed = sprites != base->sprites || before->len != now->len ||
                          memcmp (before->data, now->data, now->len * sizeof (int)) != 0;
  if (!ctx->is_sheet_changed)
    return TRUE;

  g_autoptr (GBytes) sheet = ww_tiled_world_encode_sheet (ours, error);
  g_autofree char *path = ww_tiled_resolve (ctx->request->path, ours->image);

  return sheet != NULL && ww_replacement_write (ctx->request->replacement, path, sheet, error);
}

/* Our gids would mean other tiles if a tileset had moved. */
static gboolean
check_tilesets (const WwRules *base, const WwRules *theirs, GError **error)
{
  gboolean is_same = (base->tiled == NULL) == (theirs->tiled == NULL);

  for (int row = 0; is_same && base->tiled != NULL && row < ww_table_count (base->tiled->tilesets);
       row++) {
    const WwEntity *tileset = ww_table_at (base->tiled->tilesets, row),
                   *other = ww_table_find (theirs->tiled->tilesets, tileset->id);

    is_same = tileset->id >= WW_FIRST_IMAGE_ID ||
              (other != NULL && g_strcmp0 (other->name, tileset->name) == 0);
  }
  return is_same ||
         ww_fail (
             error, WW_ERROR_FAILED,
             _ ("Another program has changed the map’s tilesets, so your changes would show the "
                "wrong tiles in that file. Export the map under another name, or reload it"));
}

/* The name of our sheet's picture, unless it is somewhere else. */
static char *
find_image (const char *path)
{
  g_autoptr (WwTiledFile) file = ww_tiled_file_open (path, NULL, NULL);
  g_autoptr (WwTiledKey) key = file != NULL ? ww_tiled_key_new (file, NULL) : NULL;
  const char *image = key != NULL ? ww_tiled_key_get_image (key) : NULL;

  return image != NULL && strpbrk (image, "/\\") == NULL && g_str_has_suffix (image, ".png")
             ? g_strdup (image)
             : NULL;
}

gboolean
ww_tiled_write_back (const WwWriteBackRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_autoptr (WwSnapshot) theirs = ww_open (request->path, NULL, NULL, error);
  const WwSnapshot *snapshots[] = {
    [BASE] = request->base, [OURS] = request->snapshot, [THEIRS] = theirs
  };
  g_autofree char *image = find_image (request->path);
  g_auto (Writing) ctx = { .request = request };

  for (Version version = 0; version < N_VERSIONS && theirs != NULL; version++) {
    ctx.worlds[version] = ww_tiled_world_new (
        snapshots[version], ww_snapshot_at (request->base, 0)->tile_map->file, image, TRUE, error);
    if (ctx.worlds[version] == NULL)
      return FALSE;
    ctx.worlds[version]->job = version == OURS ? request->job : NULL;
  }
  if (theirs == NULL ||
      !check_tilesets (ww_snapshot_get_rules (request->base), ww_snapshot_get_rules (theirs),
                       error) ||
      (ctx.worlds[OURS]->image != NULL && !write_sheet (&ctx, error)))
    return FALSE;
  for (Version version = BASE; version <= OURS; version++) {
    for (guint i = ctx.worlds[version]->maps->len; i > 0; i--) {
      const char *name = ww_tiled_world_get_name (
          ctx.worlds[version], ((const WwMap *) ctx.worlds[version]->maps->pdata[i - 1])->info->id);

      if ((version == OURS || ww_tiled_world_find (ctx.worlds[OURS], name) == NULL) &&
          !write_file (&ctx, name, error))
        return FALSE;
    }
  }
  return TRUE;
}

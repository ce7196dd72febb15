/* The tilesets and other pictures of someone else's map. */
#include <glib/gi18n.h>

#include "formats/json/ww-json-patch.h"
#include "formats/tiled/ww-tiled-private.h"

#define FURTHEST_OFFSET 10000 /* pixels */

static const WwChoice alignments[] = {
  { "topleft", NULL },    { "top", NULL },    { "topright", NULL },
  { "left", NULL },       { "center", NULL }, { "right", NULL },
  { "bottomleft", NULL }, { "bottom", NULL }, { "bottomright", NULL },
};

typedef struct {
  WwTiledReading *ctx;
  const char *path; /* of the file that has the tileset */
  const WwJson *tiles;
  const WwTileset *common; /* what all its pictures share */
} Collection;

/* Gives @tileset the picture that @json names, and sets @size to that of the picture. Returns the
 * name that it has in the skeleton; or NULL, with a warning, if it cannot be read. */
static char *
read_picture (WwTiledReading *ctx, const char *from, const WwJson *json, WwTileset *tileset,
              WwTile *size)
{
  const char *name = ww_json_text (WW_AT (json, "image"), WW_OPTIONAL);
  g_autofree char *path = name != NULL ? ww_tiled_resolve (from, name) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture =
      ww_json_has_failed (&ctx->file->root) ? NULL : ww_tiled_read_neighbor (path, &error);

  tileset->transparent =
      ww_tiled_read_color (WW_AT (json, "transparentcolor"), WW_COLOR_AUTO, NULL);
  if (picture == NULL || !ww_image_measure (picture, &size->x, &size->y, &error)) {
    if (error != NULL)
      ww_job_warn (ctx->job, name, _ ("the map needs this file, but it cannot be read. %s"),
                   error->message);
    return NULL;
  }
  ctx->n_pixels += MAX ((gint64) size->x * size->y, (gint64) g_bytes_get_size (picture) / 4);
  if (ctx->n_pixels > WW_MAX_TILED_PIXELS)
    ww_json_complain (WW_AT (&ctx->file->root, "tilesets"), WW_REQUIRED,
                      _ ("Its pictures have more than the limit of %'d pixels in all"),
                      WW_MAX_TILED_PIXELS);
  tileset->picture = g_bytes_ref (picture);
  return ww_tiled_name_picture (tileset);
}

/* Takes @tileset. */
static void
add_tileset (const WwTiledReading *ctx, WwTileset *tileset)
{
  if (ww_table_count (ctx->tiled->tilesets) >= WW_MAX_ENTITIES)
    ww_json_exceed (WW_AT (&ctx->file->root, "tilesets"), WW_MAX_ENTITIES + 1, WW_MAX_ENTITIES);
  ww_table_put (ctx->tiled->tilesets, tileset);
}

/* Takes @tileset, whose one tile is the whole of its picture. */
static char *
add_single_picture (WwTiledReading *ctx, const char *from, const WwJson *json, WwTileset *tileset)
{
  WwTile size = { ww_json_int (WW_AT (json, "imagewidth"), WW_OPTIONAL, 1, WW_MAX_IMAGE_SIDE,
                               tileset->tile_width),
                  tileset->tile_height };
  char *name = read_picture (ctx, from, json, tileset, &size);

  tileset->tile_width = CLAMP (size.x, 1, WW_MAX_IMAGE_SIDE);
  tileset->tile_height = CLAMP (size.y, 1, WW_MAX_IMAGE_SIDE);
  tileset->margin = tileset->spacing = 0;
  add_tileset (ctx, tileset);
  return name;
}

int
ww_tiled_read_image (WwTiledReading *ctx, const WwJson *layer, char **name)
{
  const char *image = ww_json_text (WW_AT (layer, "image"), WW_OPTIONAL);

  *name = NULL;
  if (image == NULL || *image == '\0')
    return WW_NONE;

  WwTileset *tileset = ww_record_new (&ww_tileset_schema);
  int id = tileset->entity.id = MAX (ctx->tiled->tilesets->next_id, WW_FIRST_IMAGE_ID);

  *name = add_single_picture (ctx, ctx->file->path, layer, tileset);
  return *name != NULL ? id : WW_NONE;
}

static int
read_tile_id (const WwJson *json, int first_gid)
{
  return ww_json_int (json, WW_EXPECTED, 0, WW_FIRST_IMAGE_ID - 1 - first_gid, 0);
}

static void
write_collection (WwJsonWriter *writer, gconstpointer data)
{
  const Collection *collection = data;

  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (int i = 0;
       i < ww_json_count (collection->tiles) && !ww_json_has_failed (&collection->ctx->file->root);
       i++) {
    WwJson tile = ww_json_element (collection->tiles, i);
    g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&tile);
    WwTileset *tileset = ww_record_copy (collection->common);

    tileset->entity.id += read_tile_id (WW_AT (&tile, "id"), tileset->entity.id);

    g_autofree char *name = add_single_picture (collection->ctx, collection->path, &tile, tileset);

    if (name != NULL)
      ww_json_patch_set_text (patch, "image", name);
    ww_json_patch_finish (patch, writer, WW_JSON_INLINE);
  }
  ww_json_end (writer);
}

static GBytes *
read_first_frames (const WwJson *tiles)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  for (int i = 0; i < ww_json_count (tiles); i++) {
    WwJson tile = ww_json_element (tiles, i), frames = ww_json_member (&tile, "animation");

    if (ww_json_count (&frames) == 0)
      continue;

    WwPoint pair = { .x = (float) read_tile_id (WW_AT (&tile, "id"), 1) };

    pair.y = (float) read_tile_id (WW_AT (WW_NTH (&frames, 0), "tileid"), 1);
    if (pair.x != pair.y)
      g_array_append_val (pairs, pair);
  }
  return pairs->len > 0 ? g_bytes_new (pairs->data, pairs->len * sizeof (WwPoint)) : NULL;
}

static WwTileset *
read_values (const WwJson *json, const WwTiledInfo *info)
{
  WwTileset *tileset = ww_record_new (&ww_tileset_schema);
  WwJson offset = ww_json_member (json, "tileoffset");
  const char *alignment = ww_json_text (WW_AT (json, "objectalignment"), WW_OPTIONAL);
  int anchor =
      alignment != NULL ? ww_choices_find (&(WwChoices) WW_CHOICES (alignments), alignment) : -1;

  ww_set_text (&tileset->entity.name, ww_json_text (WW_AT (json, "name"), WW_OPTIONAL));
  tileset->tile_width = MAX (
      ww_json_int (WW_AT (json, "tilewidth"), WW_OPTIONAL, 0, WW_MAX_IMAGE_SIDE, info->tile_width),
      1);
  tileset->tile_height = MAX (ww_json_int (WW_AT (json, "tileheight"), WW_OPTIONAL, 0,
                                           WW_MAX_IMAGE_SIDE, info->tile_height),
                              1);
  tileset->margin = ww_json_int (WW_AT (json, "margin"), WW_OPTIONAL, 0, WW_MAX_IMAGE_SIDE, 0);
  tileset->spacing = ww_json_int (WW_AT (json, "spacing"), WW_OPTIONAL, 0, WW_MAX_IMAGE_SIDE, 0);
  tileset->offset_x =
      ww_json_int (WW_AT (&offset, "x"), WW_OPTIONAL, -FURTHEST_OFFSET, FURTHEST_OFFSET, 0);
  tileset->offset_y =
      ww_json_int (WW_AT (&offset, "y"), WW_OPTIONAL, -FURTHEST_OFFSET, FURTHEST_OFFSET, 0);
  if (anchor >= 0) {
    tileset->anchor_x = anchor % 3 / 2.;
    tileset->anchor_y = floor (anchor / 3.) / 2;
  }
  return tileset;
}

/* @json is the tileset itself, which is in the file at @path. */
static void
read_tileset (WwTiledReading *ctx, const char *path, const WwJson *json, int first_gid,
              WwJsonWriter *skeleton)
{
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (json);
  g_autoptr (WwTileset) tileset = read_values (json, ctx->tiled->info);
  WwJson tiles = ww_json_member (json, "tiles");
  Collection collection = { .ctx = ctx, .path = path, .tiles = &tiles, .common = tileset };

  tileset->entity.id = first_gid;
  ww_json_write_int (ww_json_patch_replace (patch, "firstgid"), first_gid);
  if (ww_json_exists (WW_AT (json, "image")) || ww_json_count (&tiles) == 0) {
    g_autofree char *name = ww_json_exists (WW_AT (json, "image"))
                                ? read_picture (ctx, path, json, tileset, &(WwTile){ 0, 0 })
                                : NULL;

    tileset->first_frames = read_first_frames (&tiles);
    add_tileset (ctx, ww_record_ref (tileset));
    if (name != NULL)
      ww_json_patch_set_text (patch, "image", name);
  } else {
    ww_json_patch_set_array (patch, "tiles", FALSE, write_collection, &collection);
  }
  ww_json_patch_finish (patch, skeleton, WW_JSON_INLINE);
}

void
ww_tiled_read_tilesets (WwTiledReading *ctx, WwJsonWriter *skeleton)
{
  WwJson list = ww_json_member (&ctx->file->root, "tilesets");

  ww_json_begin_array (skeleton, WW_JSON_INLINE);
  for (int i = 0, count = ww_json_array (&list, WW_OPTIONAL, WW_MAX_TILESETS);
       i < count && !ww_json_has_failed (&list); i++) {
    WwJson entry = ww_json_element (&list, i), source = ww_json_member (&entry, "source");
    int first_gid =
        ww_json_int (WW_AT (&entry, "firstgid"), WW_REQUIRED, 1, WW_FIRST_IMAGE_ID - 1, 1);
    g_autoptr (WwTiledFile) external =
        ww_json_exists (&source) ? ww_tiled_open_source (ctx->file->path, &source, ctx->job) : NULL;

    if (external != NULL)
      g_hash_table_insert (ctx->first_gids, g_strdup (external->path), GINT_TO_POINTER (first_gid));
    read_tileset (ctx, external != NULL ? external->path : ctx->file->path,
                  external != NULL ? &external->root : &entry, first_gid, skeleton);
  }
  ww_json_end (skeleton);
}

char *
ww_tiled_name_picture (const WwTileset *tileset)
{
  g_return_val_if_fail (tileset != NULL && tileset->picture != NULL, NULL);

  return g_strdup_printf (WW_TILED_PICTURE_MARK "%d.%s", tileset->entity.id,
                          ww_image_is_png (tileset->picture) ? "png" : "jpg");
}

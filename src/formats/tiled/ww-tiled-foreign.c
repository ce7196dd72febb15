/* Reads someone else's map. */
#include <glib/gi18n.h>

#include "formats/tiled/ww-tiled-data.h"
#include "formats/tiled/ww-tiled-patch.h"
#include "formats/tiled/ww-tiled-private.h"

typedef struct {
  WwTiledReading common;
  WwTileRect rect;
  WwMap *map;
  WwTiles *tiles;
  GHashTable *pictures; /* the skeleton's names for those of image layers, by their node */
} Reading;

static void
free_template (gpointer file)
{
  if (file != NULL)
    ww_tiled_file_free (file);
}

static void
read_layer (const WwJson *json, WwTiledLayer *layer, gpointer data)
{
  Reading *ctx = data;

  if (layer->kind == WW_TILED_LAYER_TILES) {
    g_autoptr (WwTiles) tiles = ww_tiled_data_read_layer (json, ctx->rect);

    layer->content = ctx->tiles->n_layers;
    ww_tiles_set_layer (ctx->tiles, layer->content, tiles);
  } else if (layer->kind == WW_TILED_LAYER_IMAGE) {
    char *name;

    layer->content = ww_tiled_read_image (&ctx->common, json, &name);
    g_hash_table_insert (ctx->pictures, (gpointer) json->node, name);
  }
  ww_table_put (ctx->common.tiled->layers, ww_record_ref (layer));
}

static void
read_objects (const WwJson *json, WwTiledLayer *layer, gpointer data)
{
  Reading *ctx = data;

  if (layer->kind == WW_TILED_LAYER_OBJECTS)
    ww_tiled_read_objects (&ctx->common, WW_AT (json, "objects"), layer->entity.id, ctx->map);
}

/* A layer of the skeleton lacks what the map itself holds. */
static void
strip_layer (WwJsonPatch *layer, WwJsonWriter *writer, gpointer pictures)
{
  static const char *const dropped[] = { "data",  "chunks", "objects", "encoding", "compression",
                                         "width", "height", "startx",  "starty" };
  const char *picture = g_hash_table_lookup (pictures, ww_json_patch_get_old (layer)->node);

  for (gsize i = 0; i < G_N_ELEMENTS (dropped); i++)
    ww_json_patch_remove (layer, dropped[i]);
  if (picture != NULL)
    ww_json_patch_set_text (layer, "image", picture);
  ww_json_patch_finish (layer, writer, WW_JSON_INLINE);
}

static char *
make_skeleton (const Reading *ctx, const char *tilesets)
{
  const WwJson *root = &ctx->common.file->root;
  WwTiledPatcher patcher = { .finish_layer = strip_layer, .data = ctx->pictures };
  WwTiledList all = { .array = ww_json_member (root, "layers"), .patcher = &patcher };
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (root);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_write_raw (ww_json_patch_replace (patch, "tilesets"), tilesets);
  ww_json_patch_set_array (patch, "layers", FALSE, ww_tiled_write_layers, &all);
  ww_json_patch_remove (patch, "nextobjectid");
  ww_json_patch_finish (patch, writer, WW_JSON_INLINE);
  return ww_json_compact (writer->text->str);
}

static void
read_info (WwTiledInfo *info, const WwJson *root, WwTileRect rect, WwJob *job)
{
  const char *order = ww_json_text (WW_AT (root, "renderorder"), WW_OPTIONAL);

  info->tile_width = ww_json_int (WW_AT (root, "tilewidth"), WW_REQUIRED, 1, WW_MAX_IMAGE_SIDE, 1);
  info->tile_height =
      ww_json_int (WW_AT (root, "tileheight"), WW_REQUIRED, 1, WW_MAX_IMAGE_SIDE, 1);
  info->infinite = ww_json_bool (WW_AT (root, "infinite"), WW_OPTIONAL, FALSE);
  info->left = rect.x0;
  info->top = rect.y0;
  info->leftwards = order != NULL && g_str_has_prefix (order, "left");
  info->upwards = order != NULL && g_str_has_suffix (order, "up");
  info->background = ww_tiled_read_color (WW_AT (root, "backgroundcolor"), info->background, NULL);
  if (info->tile_width != info->tile_height)
    ww_job_warn (job, NULL,
                 _ ("Its tiles are %d × %d pixels, and are shown stretched into squares"),
                 info->tile_width, info->tile_height);
}

/* The last look is that of the objects which the user adds: a box of one tile. */
static void
add_spare_look (WwTiledMap *tiled)
{
  const WwTiledLayer *layer = ww_tiled_map_find_top_layer (tiled, WW_TILED_LAYER_OBJECTS);
  WwTiledObject *look = layer != NULL ? ww_table_add (tiled->objects) : NULL;

  if (look == NULL)
    return;
  look->layer = layer->entity.id;
  look->width = tiled->info->tile_width;
  look->height = tiled->info->tile_height;
  look->x = -look->width / 2;
  look->y = -look->height / 2;
}

static WwMap *
create_map (const WwTiledFile *file, const WwTiles *tiles, const WwRules *rules)
{
  WwMap *map = ww_map_new_tile_map (WW_ROLE_OVERWORLD, ww_tiles_copy (tiles), rules);
  g_autofree char *name = file->path != NULL ? g_filename_display_basename (file->path) : NULL;
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  ww_set_text (&((WwTileMapInfo *) ww_map_edit_part (map, WW_PART_TILE_MAP))->file, name);
  if (name != NULL && strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  ww_set_text (&info->name, name);
  info->properties = ww_tiled_read_properties (&file->root, NULL, NULL);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_LABELS, FALSE);
  ww_map_edit_table (map, WW_TABLE_LOCATIONS)->next_id =
      ww_json_int (WW_AT (&file->root, "nextobjectid"), WW_OPTIONAL, 1, WW_MAX_ID / 2, 1);
  return map;
}

WwSnapshot *
ww_tiled_read_foreign (const WwTiledFile *file, WwJob *job, GError **error)
{
  const WwJson *root = &file->root;
  WwTileRect rect = ww_tiled_measure (root);

  if (ww_json_has_failed (root))
    return NULL;

  g_autoptr (WwRules) rules = ww_rules_new ();
  g_autoptr (WwTiles) tiles =
      ww_tiles_new (rect.x1 - rect.x0 + 1, rect.y1 - rect.y0 + 1, WW_TILE_GRASS);
  g_autoptr (WwJsonWriter) tilesets = ww_json_writer_new ();
  g_autoptr (GHashTable) first_gids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                         templates =
                             g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_template),
                         pictures = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  WwTiledMap *tiled = rules->tiled = ww_tiled_map_new ();
  Reading ctx = { .common = { .file = file,
                              .tiled = tiled,
                              .first_gids = first_gids,
                              .templates = templates,
                              .job = job },
                  .rect = rect,
                  .tiles = tiles,
                  .pictures = pictures };

  read_info (tiled->info, root, rect, job);
  ww_tiled_read_tilesets (&ctx.common, tilesets);
  ww_tiled_for_each_layer (root, read_layer, &ctx);
  if (ww_json_has_failed (root) || !ww_job_advance (job, 0.7, N_ ("Reading"), error) ||
      !ww_tiled_map_decode (tiled, error))
    return NULL;

  g_autoptr (WwMap) map = ctx.map = create_map (file, tiles, rules);

  ww_tiled_for_each_layer (root, read_objects, &ctx);
  add_spare_look (tiled);
  tiled->info->skeleton = make_skeleton (&ctx, tilesets->text->str);
  return ww_snapshot_new (map);
}

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ww-error.h"
#include "base/ww-files.h"
#include "base/ww-parallel.h"
#include "base/ww-png.h"
#include "export/games/ww-tile-exports.h"
#include "formats/json/ww-json-writer.h"
#include "render/tiles/ww-tile-scene.h"

#define MOST_FILES 1000000

typedef struct {
  const WwTileScene *tile_scene;
  const char *folder;
  WwTile group; /* tiles across and down that share a file */
  int radius, pixels;
  int row;
  GError *error; /* the first; set atomically */
} Cutting;

static WwTileRect
find_view (const Cutting *ctx, WwTile corner)
{
  return (WwTileRect){ corner.x - ctx->radius, corner.y - ctx->radius,
                       corner.x + ctx->group.x - 1 + ctx->radius,
                       corner.y + ctx->group.y - 1 + ctx->radius };
}

static char *
name_file (const Cutting *ctx, WwTile tile)
{
  return g_strdup_printf ("%d_%d.png", tile.x - tile.x % ctx->group.x,
                          tile.y - tile.y % ctx->group.y);
}

static gboolean
write_file (const Cutting *ctx, const char *name, gconstpointer bytes, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (ctx->folder, name, NULL);

  return g_file_set_contents_full (path, bytes, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0666,
                                   error);
}

static WwImage *
draw_one (const Cutting *ctx, WwTile corner)
{
  WwTileRect view = find_view (ctx, corner);
  WwViewport viewport = { .scale = (double) ctx->pixels / WW_TILE_UNITS,
                          .density = 1,
                          .x = view.x0 * ctx->pixels,
                          .y = view.y0 * ctx->pixels,
                          .width = (view.x1 - view.x0 + 1) * ctx->pixels,
                          .height = (view.y1 - view.y0 + 1) * ctx->pixels };
  WwImage *image = ww_image_new (viewport.width, viewport.height);

  ww_tile_scene_draw (ctx->tile_scene, &viewport, image->pixels, viewport.width);
  return image;
}

static void
cut_one (int column, int end, gpointer data)
{
  Cutting *ctx = data;
  WwTile corner = { column * ctx->group.x, ctx->row * ctx->group.y };
  g_autoptr (WwImage) image = draw_one (ctx, corner);
  g_autoptr (WwPng) png = ww_png_new (image->width, image->height, WW_PNG_RGB, TRUE);
  g_autofree char *name = name_file (ctx, corner);
  GError *error = NULL;

  ww_png_add_rows (png, image->pixels, image->height);
  if (!write_file (ctx, name, png->bytes->data, png->bytes->len, &error) &&
      !g_atomic_pointer_compare_and_exchange (&ctx->error, NULL, error))
    g_error_free (error);
}

static gboolean
write_index (const Cutting *ctx, const WwTiles *tiles, GError **error)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  WwTileRect all = ww_tiles_get_rect (tiles);

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "tile_pixels"), ctx->pixels);
  ww_json_write_int (ww_json_write_key (writer, "reach"), ctx->radius);
  ww_json_write_int (ww_json_write_key (writer, "group_columns"), ctx->group.x);
  ww_json_write_int (ww_json_write_key (writer, "group_rows"), ctx->group.y);
  ww_json_begin_object (ww_json_write_key (writer, "tiles"), WW_JSON_LINES);
  WW_FOR_EACH_TILE (tile, all) {
    g_autofree char *key = g_strdup_printf ("%d,%d", tile.x, tile.y), *name = name_file (ctx, tile);

    ww_json_write_text (ww_json_write_key (writer, key), name);
  }
  ww_json_end (writer);
  ww_json_end (writer);
  return write_file (ctx, WW_MINIMAPS_INDEX, writer->text->str, writer->text->len, error);
}

/* Sets @size to how many files there are across and down. */
static gboolean
count_files (const Cutting *ctx, WwTile *size, GError **error)
{
  const WwTiles *tiles = ctx->tile_scene->map->ground.tiles;

  *size = (WwTile){ (tiles->columns - 1) / ctx->group.x + 1, (tiles->rows - 1) / ctx->group.y + 1 };
  return size->x * size->y <= MOST_FILES ||
         ww_fail (error, WW_ERROR_LIMIT, _ ("That would be %'d mini-maps; the limit is %'d"),
                  size->x * size->y, MOST_FILES);
}

static Cutting
plan_cutting (const WwTileScene *tile_scene, const WwExportOptions *options, const char *folder)
{
  return (Cutting){ .tile_scene = tile_scene,
                    .folder = folder,
                    .group = options->grouped ? (WwTile){ 3, 2 } : (WwTile){ 1, 1 },
                    .radius =
                        options->tile_radius > 0 ? options->tile_radius : WW_USUAL_MINIMAP_RADIUS,
                    .pixels =
                        options->tile_pixels > 0 ? options->tile_pixels : WW_USUAL_MINIMAP_PIXELS };
}

WwImage *
ww_minimaps_draw_sample (const WwMap *map, const WwExportOptions *options, int *count,
                         GError **error)
{
  g_return_val_if_fail (map != NULL && options != NULL && count != NULL, NULL);

  g_autoptr (WwTileScene) tile_scene = ww_tile_scene_new (map, NULL);
  Cutting cutting = plan_cutting (tile_scene, options, NULL);
  WwTile size, start;

  if (!count_files (&cutting, &size, error))
    return NULL;
  *count = size.x * size.y;
  ww_tile_map_find_start (map, &start);
  return draw_one (&cutting, (WwTile){ start.x - start.x % cutting.group.x,
                                       start.y - start.y % cutting.group.y });
}

static gboolean
cut_all (Cutting *ctx, WwJob *progress, GError **error)
{
  const WwTiles *tiles = ctx->tile_scene->map->ground.tiles;
  WwTile size;

  if (!count_files (ctx, &size, error))
    return FALSE;
  for (ctx->row = 0; ctx->row < size.y && ctx->error == NULL; ctx->row++) {
    if (!ww_job_advance (progress, (double) ctx->row / size.y, N_ ("Drawing"), error))
      return FALSE;
    ww_parallel_for (size.x, 1, cut_one, ctx);
  }
  if (ctx->error == NULL)
    return write_index (ctx, tiles, error) && ww_job_advance (progress, 1, N_ ("Writing"), error);
  g_propagate_error (error, g_steal_pointer (&ctx->error));
  return FALSE;
}

gboolean
ww_minimaps_export (const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  gboolean is_new = !g_file_test (request->path, G_FILE_TEST_IS_DIR);
  g_autofree char *staging = ww_minimaps_stage (request->path, error);
  g_autoptr (WwTileScene) tile_scene = ww_tile_scene_new (request->map, NULL);
  Cutting cutting = plan_cutting (tile_scene, request->options, staging);

  if (staging == NULL)
    return FALSE;

  gboolean done =
      cut_all (&cutting, request->job, error) && ww_minimaps_commit (staging, request, error);

  ww_folder_remove (staging);
  if (!done && is_new)
    g_rmdir (request->path);
  return done;
}

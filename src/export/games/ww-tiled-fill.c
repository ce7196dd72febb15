#include "export/games/ww-tiled-fill.h"

#include "formats/tiled/ww-tiled-data.h"
#include "formats/tiled/ww-tiled-patch.h"

#define CHUNK_SIDE 16
#define MOST_PLAIN_TILES (1 << 20) /* More are in base64, which engines read faster. */

typedef struct {
  const WwTiledFiller *filler;
  WwTileRect whole;
  gboolean is_infinite;
  GHashTable *ids; /* of the objects so far */
  int next_id;
} Filling;

/* The chunks of a layer, for a WwValueFunc. */
typedef struct {
  const Filling *ctx;
  const WwJson *array;
  const WwJson *encoded; /* has their encoding */
} Chunks;

static int
get_area (WwTileRect rect)
{
  return (rect.x1 - rect.x0 + 1) * (rect.y1 - rect.y0 + 1);
}

static gboolean
contains (WwTileRect rect, WwTile tile)
{
  return tile.x >= rect.x0 && tile.x <= rect.x1 && tile.y >= rect.y0 && tile.y <= rect.y1;
}

/* Sets the "data" of a layer or a chunk, which is to cover @rect, if that changes. Returns whether
 * it does. For a new chunk, @taken has the parts of it that other chunks cover. */
static gboolean
set_data (const Filling *ctx, const WwJson *encoded, WwJsonPatch *holder, WwTileRect rect,
          GArray *taken)
{
  const WwJson *json = ww_json_patch_get_old (holder);
  WwTileRect was = ww_tiled_data_get_rect (json, rect);
  g_autofree int *old = ww_json_exists (WW_AT (json, "data"))
                            ? ww_tiled_data_read (encoded, json, get_area (was))
                            : NULL;
  g_autofree int *gids = g_new (int, get_area (rect));
  gboolean differs = taken == NULL && (old == NULL || memcmp (&was, &rect, sizeof rect) != 0);
  int *gid = gids;

  WW_FOR_EACH_TILE (tile, rect) {
    int before = old != NULL && contains (was, tile)
                     ? old[(tile.y - was.y0) * (was.x1 - was.x0 + 1) + tile.x - was.x0]
                     : WW_NONE;
    gboolean is_taken = FALSE;

    for (guint i = 0; taken != NULL && i < taken->len; i++)
      is_taken |= contains (g_array_index (taken, WwTileRect, i), tile);
    *gid = is_taken ? WW_NONE : ctx->filler->get_gid (tile, before, ctx->filler->data);
    differs |= *gid++ != before;
  }
  if (differs)
    ww_tiled_data_write (encoded, gids, rect.x1 - rect.x0 + 1, rect.y1 - rect.y0 + 1,
                         ctx->filler->is_xml, ww_json_patch_replace (holder, "data"));
  return differs;
}

static int
floor_to_chunk (int value)
{
  return value - (value % CHUNK_SIDE + CHUNK_SIDE) % CHUNK_SIDE;
}

/* A chunk is added where there are tiles that none of @rects covers. */
static void
add_chunk (const Chunks *chunks, WwTile corner, const GArray *rects, WwJsonWriter *writer)
{
  WwTileRect rect = { corner.x, corner.y, corner.x + CHUNK_SIDE - 1, corner.y + CHUNK_SIDE - 1 };
  g_autoptr (WwJsonPatch) chunk = ww_json_patch_new (NULL);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (WwTileRect));

  for (guint i = 0; i < rects->len; i++) {
    WwTileRect both = ww_tile_rect_intersect (rect, g_array_index (rects, WwTileRect, i));

    if (both.x0 <= both.x1 && both.y0 <= both.y1)
      g_array_append_val (taken, both);
  }
  ww_json_patch_set_int (chunk, "x", corner.x);
  ww_json_patch_set_int (chunk, "y", corner.y);
  ww_json_patch_set_int (chunk, "width", CHUNK_SIDE);
  ww_json_patch_set_int (chunk, "height", CHUNK_SIDE);
  if (set_data (chunks->ctx, chunks->encoded, chunk, rect, taken))
    ww_json_patch_finish (chunk, writer, WW_JSON_LINES);
}

static void
write_chunks (WwJsonWriter *writer, gconstpointer data)
{
  const Chunks *chunks = data;
  WwTileRect extent = chunks->ctx->filler->extent;
  g_autoptr (GArray) rects = g_array_new (FALSE, FALSE, sizeof (WwTileRect));

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 0; i < ww_json_count (chunks->array); i++) {
    WwJson old = ww_json_element (chunks->array, i);
    g_autoptr (WwJsonPatch) chunk = ww_json_patch_new_at (&old);
    WwTileRect rect = ww_tiled_data_get_rect (&old, extent);

    set_data (chunks->ctx, chunks->encoded, chunk, rect, NULL);
    ww_json_patch_finish (chunk, writer, WW_JSON_LINES);
    g_array_append_val (rects, rect);
  }
  for (int y = floor_to_chunk (extent.y0); y <= extent.y1; y += CHUNK_SIDE)
    for (int x = floor_to_chunk (extent.x0); x <= extent.x1; x += CHUNK_SIDE)
      add_chunk (chunks, (WwTile){ x, y }, rects, writer);
  ww_json_end (writer);
}

static void
finish_tile_layer (const Filling *ctx, WwJsonPatch *patch, WwJsonWriter *writer)
{
  const WwJson *layer = ww_json_patch_get_old (patch);
  WwJson chunks = ww_json_member (layer, "chunks");
  gboolean is_new = !ww_json_exists (WW_AT (layer, "data")) && !ww_json_exists (&chunks);
  gboolean is_large = get_area (ctx->whole) > MOST_PLAIN_TILES;
  g_autoptr (WwJsonFile) packed = ww_json_file_parse_text ("{\"encoding\": \"base64\"}");
  WwJson encoded = is_new && is_large ? ww_json_file_get_root (packed) : *layer;
  Chunks all = { .ctx = ctx, .array = &chunks, .encoded = &encoded };

  ctx->filler->begin_layer (layer, ctx->filler->data);
  if (is_new || !ctx->is_infinite) {
    ww_json_patch_set_int (patch, "width", ctx->whole.x1 + 1);
    ww_json_patch_set_int (patch, "height", ctx->whole.y1 + 1);
  }
  if (is_new && (is_large || ctx->filler->is_xml))
    ww_json_patch_set_text (patch, "encoding", is_large ? "base64" : "csv");
  if (ctx->is_infinite)
    ww_json_patch_set_array (patch, "chunks", FALSE, write_chunks, &all);
  else
    set_data (ctx, &encoded, patch, ctx->whole, NULL);
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
}

static int
get_id (const WwJson *object)
{
  return ww_json_int (WW_AT (object, "id"), WW_OPTIONAL, 0, G_MAXINT / 2, 0);
}

static void
make_id_unique (WwJsonPatch *object, gpointer data)
{
  Filling *ctx = data;
  int id = get_id (ww_json_patch_get_old (object));

  if (id > 0 && !g_hash_table_add (ctx->ids, GINT_TO_POINTER (id)))
    ww_json_patch_set_int (object, "id", ctx->next_id++);
}

static void
finish_layer (WwJsonPatch *layer, WwJsonWriter *writer, gpointer data)
{
  const char *type = ww_json_text (WW_AT (ww_json_patch_get_old (layer), "type"), WW_OPTIONAL);

  if (g_strcmp0 (type, "tilelayer") == 0)
    finish_tile_layer (data, layer, writer);
  else
    ww_json_patch_finish (layer, writer, WW_JSON_LINES);
}

static void
find_next_id (const WwJson *json, WwTiledLayer *layer, gpointer next_id)
{
  WwJson objects = ww_json_member (json, "objects");

  for (int i = 0; i < ww_json_count (&objects); i++)
    if (get_id (WW_NTH (&objects, i)) > 0)
      *(int *) next_id = MAX (*(int *) next_id, get_id (WW_NTH (&objects, i)) + 1);
}

char *
ww_tiled_fill (const char *map, const WwTiledFiller *filler, GError **error)
{
  g_return_val_if_fail (map != NULL && filler != NULL, NULL);

  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (map);
  WwJson root = ww_json_file_get_root (file);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (WwJsonPatch) patch = ww_json_patch_new_at (&root);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new (), filled = ww_json_writer_new ();
  Filling ctx = { .filler = filler,
                  .is_infinite = ww_json_bool (WW_AT (&root, "infinite"), WW_OPTIONAL, FALSE),
                  .ids = ids,
                  .next_id = ww_json_int (WW_AT (&root, "nextobjectid"), WW_OPTIONAL, 0,
                                          G_MAXINT / 2, 0) };
  WwTiledPatcher patcher = { .finish_layer = finish_layer,
                             .patch_object = make_id_unique,
                             .data = &ctx };

  ctx.whole.x1 = ww_json_int (WW_AT (&root, "width"), WW_OPTIONAL, 1, WW_MAX_TILES_SIDE, 1) - 1;
  ctx.whole.y1 = ww_json_int (WW_AT (&root, "height"), WW_OPTIONAL, 1, WW_MAX_TILES_SIDE, 1) - 1;
  ww_tiled_for_each_layer (&root, find_next_id, &ctx.next_id);
  /* The layers are written first, because that may use up ids. The bracket, which is cut off
   * again, gives them the indentation that they have in the map. */
  ww_json_begin_array (filled, WW_JSON_INLINE);
  ww_tiled_write_layers (
      filled, &(WwTiledList){ .array = ww_json_member (&root, "layers"), .patcher = &patcher });
  ww_json_write_raw (ww_json_patch_replace (patch, "layers"), filled->text->str + 1);
  ww_json_patch_set_int (patch, "nextobjectid", ctx.next_id);
  ww_json_patch_finish (patch, writer, WW_JSON_LINES);
  g_string_append_c (writer->text, '\n');
  return ww_json_file_finish (file, error) ? g_string_free (g_steal_pointer (&writer->text), FALSE)
                                           : NULL;
}

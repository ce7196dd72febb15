#include "formats/tiled/ww-tiled-file.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/json/ww-input.h"
#include "formats/tiled/ww-tiled-data.h"
#include "formats/tiled/ww-tmx.h"

#define MOST_TILES (1 << 27) /* in all layers together */
#define FURTHEST_OFFSET 1e5  /* pixels */

WwTiledFile *
ww_tiled_file_parse (GBytes *bytes, const char *path, WwJob *job, GError **error)
{
  g_autoptr (GBytes) text = ww_input_to_utf8 (bytes, job, error);

  if (text != NULL && ww_tmx_recognize (g_bytes_get_data (text, NULL), g_bytes_get_size (text))) {
    g_autofree char *xml = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
    char *json = ww_tmx_to_json (xml, error);

    g_bytes_unref (text);
    text = json != NULL ? g_bytes_new_take (json, strlen (json)) : NULL;
  }

  WwJsonFile *json = text != NULL ? ww_json_file_parse (text, job, error) : NULL;

  if (json == NULL)
    return NULL;
  return g_memdup2 (&(WwTiledFile){ .path = g_strdup (path), .root = ww_json_file_get_root (json) },
                    sizeof (WwTiledFile));
}

WwTiledFile *
ww_tiled_file_open (const char *path, WwJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = ww_tiled_read_neighbor (path, error);

  return bytes != NULL ? ww_tiled_file_parse (bytes, path, job, error) : NULL;
}

void
ww_tiled_file_free (WwTiledFile *file)
{
  ww_json_file_free (file->root.file);
  g_free (file->path);
  g_free (file);
}

char *
ww_tiled_resolve (const char *from, const char *reference)
{
  g_return_val_if_fail (reference != NULL, NULL);

  if (from == NULL)
    return NULL;

  g_autofree char *absolute = g_canonicalize_filename (from, NULL),
                  *folder = g_path_get_dirname (absolute);
  g_autofree char *forwards = g_strdelimit (g_strdup (reference), "\\", '/');

  return g_canonicalize_filename (forwards, folder);
}

GBytes *
ww_tiled_read_neighbor (const char *path, GError **error)
{
  if (path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return ww_input_read (path, NULL, error);
  g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("There is no such file"));
  return NULL;
}

WwColor
ww_tiled_read_color (const WwJson *json, WwColor fallback, double *opacity)
{
  const char *text = ww_json_text (json, WW_OPTIONAL);
  const char *digits = text != NULL ? text + (*text == '#') : "";
  guint64 value;

  if (*digits == '\0')
    return fallback;
  if ((strlen (digits) != 6 && strlen (digits) != 8) ||
      !g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT32, &value, NULL)) {
    ww_json_complain (json, WW_EXPECTED, _ ("expected a colour of the form #RRGGBB"));
    return fallback;
  }
  if (opacity != NULL && strlen (digits) == 8)
    *opacity *= (double) (value >> 24) / 255;
  return value & 0xffffff;
}

const char *
ww_tiled_get_class (const WwJson *json)
{
  const char *name = ww_json_text (
      WW_AT (json, ww_json_exists (WW_AT (json, "class")) ? "class" : "type"), WW_OPTIONAL);

  return name != NULL && *name != '\0' ? name : NULL;
}

static WwTiledLayer *
read_layer (const WwJson *json, const WwTiledLayer *group)
{
  WwTiledLayer *layer = ww_record_copy (group);
  const char *type = ww_json_text (WW_AT (json, "type"), WW_REQUIRED);

  ww_set_text (&layer->entity.name, ww_json_text (WW_AT (json, "name"), WW_OPTIONAL));
  layer->kind = g_strcmp0 (type, "tilelayer") == 0 ? WW_TILED_LAYER_TILES : WW_TILED_LAYER_IMAGE;
  if (g_strcmp0 (type, "objectgroup") == 0)
    layer->kind = WW_TILED_LAYER_OBJECTS;
  layer->file_id = ww_json_int (WW_AT (json, "id"), WW_OPTIONAL, 0, G_MAXINT, 0);
  layer->visible &= ww_json_bool (WW_AT (json, "visible"), WW_OPTIONAL, TRUE);
  layer->opacity *= ww_json_number (WW_AT (json, "opacity"), WW_OPTIONAL, 0, 1, 1);
  layer->offset_x +=
      ww_json_number (WW_AT (json, "offsetx"), WW_OPTIONAL, -FURTHEST_OFFSET, FURTHEST_OFFSET, 0);
  layer->offset_y +=
      ww_json_number (WW_AT (json, "offsety"), WW_OPTIONAL, -FURTHEST_OFFSET, FURTHEST_OFFSET, 0);
  layer->tint = ww_pixel_tint (
      layer->tint, ww_tiled_read_color (WW_AT (json, "tintcolor"), 0xffffff, &layer->opacity));
  layer->color = ww_tiled_read_color (WW_AT (json, "color"), layer->color, NULL);
  layer->top_down = g_strcmp0 (ww_json_text (WW_AT (json, "draworder"), WW_OPTIONAL), "index") != 0;
  layer->repeat_x = ww_json_bool (WW_AT (json, "repeatx"), WW_OPTIONAL, FALSE);
  layer->repeat_y = ww_json_bool (WW_AT (json, "repeaty"), WW_OPTIONAL, FALSE);
  return layer;
}

static void
visit_group (const WwJson *json, const WwTiledLayer *group, int *count, WwTiledLayerFunc func,
             gpointer data)
{
  WwJson layers = ww_json_member (json, "layers");

  for (int i = 0, length = ww_json_array (&layers, WW_OPTIONAL, WW_MAX_TILE_LAYERS - 1);
       i < length && !ww_json_has_failed (json); i++) {
    WwJson each = ww_json_element (&layers, i);
    g_autoptr (WwTiledLayer) layer = read_layer (&each, group);

    layer->entity.id = *count;
    if (g_strcmp0 (ww_json_text (WW_AT (&each, "type"), WW_OPTIONAL), "group") == 0)
      visit_group (&each, layer, count, func, data);
    else if (++*count >= WW_MAX_TILE_LAYERS)
      ww_json_exceed (&layers, *count, WW_MAX_TILE_LAYERS - 1);
    else if (!ww_json_has_failed (json))
      func (&each, layer, data);
  }
}

void
ww_tiled_for_each_layer (const WwJson *map, WwTiledLayerFunc func, gpointer data)
{
  g_autoptr (WwTiledLayer) root = ww_record_new (&ww_tiled_layer_schema);

  visit_group (map, root, &(int){ 0 }, func, data);
}

typedef struct {
  WwTileRect whole, chunks;
  gint64 n_tiles; /* that would have to be unpacked */
  int n_layers;
} Measuring;

static gint64
get_area (WwTileRect rect)
{
  return (gint64) (rect.x1 - rect.x0 + 1) * (rect.y1 - rect.y0 + 1);
}

static void
measure_layer (const WwJson *json, WwTiledLayer *layer, gpointer data)
{
  Measuring *ctx = data;
  WwJson chunks = ww_json_member (json, "chunks");

  if (layer->kind != WW_TILED_LAYER_TILES)
    return;
  ctx->n_layers++;
  if (!ww_json_exists (&chunks))
    ctx->n_tiles += get_area (ww_tiled_data_get_rect (json, ctx->whole));
  for (int i = 0, count = ww_json_array (&chunks, WW_OPTIONAL, G_MAXINT); i < count; i++) {
    WwTileRect rect = ww_tiled_data_get_rect (WW_NTH (&chunks, i), ctx->whole), *all = &ctx->chunks;

    ctx->n_tiles += get_area (rect);
    *all = (WwTileRect){ MIN (all->x0, rect.x0), MIN (all->y0, rect.y0), MAX (all->x1, rect.x1),
                         MAX (all->y1, rect.y1) };
  }
}

WwTileRect
ww_tiled_measure (const WwJson *map)
{
  const char *orientation = ww_json_text (WW_AT (map, "orientation"), WW_REQUIRED);
  gboolean is_infinite = ww_json_bool (WW_AT (map, "infinite"), WW_OPTIONAL, FALSE);
  Measuring ctx = { .chunks = { G_MAXINT, G_MAXINT, G_MININT, G_MININT } };

  if (orientation != NULL && !g_str_equal (orientation, "orthogonal"))
    ww_json_complain (WW_AT (map, "orientation"), WW_REQUIRED,
                      _ ("the map is “%s”, and only orthogonal maps can be opened"), orientation);
  ctx.whole.x1 =
      MAX (ww_json_int (WW_AT (map, "width"), WW_REQUIRED, !is_infinite, G_MAXINT, 1), 1) - 1;
  ctx.whole.y1 =
      MAX (ww_json_int (WW_AT (map, "height"), WW_REQUIRED, !is_infinite, G_MAXINT, 1), 1) - 1;
  if (!is_infinite && MAX (ctx.whole.x1, ctx.whole.y1) >= WW_MAX_TILES_SIDE)
    ww_json_exceed (WW_AT (map, ctx.whole.x1 > ctx.whole.y1 ? "width" : "height"),
                    MAX (ctx.whole.x1, ctx.whole.y1) + 1, WW_MAX_TILES_SIDE);
  ctx.whole = ww_tile_rect_intersect (
      ctx.whole, (WwTileRect){ 0, 0, WW_MAX_TILES_SIDE - 1, WW_MAX_TILES_SIDE - 1 });
  ww_tiled_for_each_layer (map, measure_layer, &ctx);

  WwTileRect rect = is_infinite && ctx.chunks.x0 <= ctx.chunks.x1 ? ctx.chunks : ctx.whole;
  int longest = MAX (rect.x1 - rect.x0, rect.y1 - rect.y0) + 1;
  gint64 n_tiles = MAX (ctx.n_tiles, ctx.n_layers * get_area (rect));

  if (longest > WW_MAX_TILES_SIDE)
    ww_json_exceed (WW_AT (map, "layers"), longest, WW_MAX_TILES_SIDE);
  if (n_tiles > MOST_TILES)
    ww_json_exceed (WW_AT (map, "layers"), (int) MIN (n_tiles, G_MAXINT), MOST_TILES);
  return rect;
}

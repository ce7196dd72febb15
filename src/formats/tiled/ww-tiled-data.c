#include "formats/tiled/ww-tiled-data.h"

#include <glib/gi18n.h>

#include "base/ww-compression.h"
#include "formats/common/ww-record-json.h"

#define FURTHEST_CHUNK 100000 /* tiles */
#define FLAGS 0xe0000000u

typedef enum {
  ENCODING_CSV,
  ENCODING_XML,
  ENCODING_BASE64,
} Encoding;

static const WwChoice encodings[] = {
  [ENCODING_CSV] = { "csv", NULL },
  [ENCODING_XML] = { "xml", NULL },
  [ENCODING_BASE64] = { "base64", NULL },
};

static const WwChoice compressions[] = {
  [WW_COMPRESSION_NONE] = { "none", NULL },
  [WW_COMPRESSION_ZLIB] = { "zlib", NULL },
  [WW_COMPRESSION_GZIP] = { "gzip", NULL },
  [WW_COMPRESSION_ZSTD] = { "zstd", NULL },
};

static int
read_choice (const WwJson *json, const WwChoices *choices)
{
  const char *text = ww_json_text (json, WW_OPTIONAL);

  return text != NULL && *text != '\0' ? ww_json_choice (json, WW_REQUIRED, choices, 0) : 0;
}

static Encoding
get_encoding (const WwJson *layer)
{
  return read_choice (WW_AT (layer, "encoding"), &(WwChoices) WW_CHOICES (encodings));
}

static WwCompression
get_compression (const WwJson *layer)
{
  return read_choice (WW_AT (layer, "compression"), &(WwChoices) WW_CHOICES (compressions));
}

/* The fourth flag turns a hexagon, and means nothing here. */
static int
from_word (guint32 word)
{
  return (word & WW_GID_MASK) != 0 ? (int) ((word & WW_GID_MASK) | (word & FLAGS) >> 1) : WW_NONE;
}

static guint32
to_word (int gid)
{
  return gid != WW_NONE ? (gid & WW_GID_MASK) | ((guint32) gid << 1 & FLAGS) : 0;
}

int
ww_tiled_read_gid (const WwJson *json)
{
  return from_word ((guint32) ww_json_number (json, WW_REQUIRED, 0, G_MAXUINT32, 0));
}

void
ww_tiled_write_gid (WwJsonWriter *writer, int gid)
{
  ww_json_write_int (writer, to_word (gid));
}

WwTileRect
ww_tiled_data_get_rect (const WwJson *holder, WwTileRect whole)
{
  /* The position of a layer is always 0, and its offset says where it is. */
  gboolean is_chunk = holder->parent != NULL && g_strcmp0 (holder->parent->key, "chunks") == 0;
  WwNeed need = is_chunk || ww_json_exists (WW_AT (holder, "width")) ? WW_REQUIRED : WW_OPTIONAL;
  int x =
      is_chunk ? ww_json_int (WW_AT (holder, "x"), need, -FURTHEST_CHUNK, FURTHEST_CHUNK, 0) : 0;
  int y =
      is_chunk ? ww_json_int (WW_AT (holder, "y"), need, -FURTHEST_CHUNK, FURTHEST_CHUNK, 0) : 0;
  int width =
      ww_json_int (WW_AT (holder, "width"), need, 1, WW_MAX_TILES_SIDE, whole.x1 - whole.x0 + 1);
  int height =
      ww_json_int (WW_AT (holder, "height"), need, 1, WW_MAX_TILES_SIDE, whole.y1 - whole.y0 + 1);

  return (WwTileRect){ x, y, x + width - 1, y + height - 1 };
}

/* These three return how many tiles there are, and store no more than @count. */
static int
read_array (const WwJson *data, int *gids, int count)
{
  int length = ww_json_count (data);

  for (int i = 0; i < MIN (length, count) && !ww_json_has_failed (data); i++)
    gids[i] = ww_tiled_read_gid (WW_NTH (data, i));
  return length;
}

static int
read_numbers (const WwJson *data, int *gids, int count)
{
  static const char separators[] = ", \t\r\n";
  const char *at = ww_json_text (data, WW_REQUIRED);
  int length = 0;

  for (at += strspn (at, separators); *at != '\0'; at += strspn (at, separators), length++) {
    char *end;
    guint64 word = g_ascii_strtoull (at, &end, 10);

    if (!g_ascii_isdigit (*at) || word > G_MAXUINT32) {
      ww_json_complain (WW_NTH (data, length), WW_REQUIRED, _ ("expected the number of a tile"));
      break;
    }
    if (length < count)
      gids[length] = from_word ((guint32) word);
    at = end;
  }
  return length;
}

static int
read_packed (const WwJson *data, WwCompression compression, int *gids, int count)
{
  g_autoptr (GBytes) packed = ww_json_bytes (data);

  if (packed == NULL || !ww_decompress (compression, packed, gids, count * sizeof *gids))
    ww_json_complain (data, WW_REQUIRED, _ ("the data is damaged, or does not hold %'d tiles"),
                      count);
  for (int i = 0; i < count; i++)
    gids[i] = from_word (GUINT32_FROM_LE (gids[i]));
  return count;
}

int *
ww_tiled_data_read (const WwJson *layer, const WwJson *holder, int count)
{
  WwJson data = ww_json_member (holder, "data");
  g_autofree int *gids = g_new0 (int, count);
  int found = count;

  if (ww_json_is_array (&data))
    found = read_array (&data, gids, count);
  else if (!ww_json_is_text (&data))
    ww_json_complain (&data, WW_REQUIRED, _ ("there are no tiles"));
  else if (get_encoding (layer) == ENCODING_BASE64)
    found = read_packed (&data, get_compression (layer), gids, count);
  else
    found = read_numbers (&data, gids, count);
  if (found != count)
    ww_json_complain (&data, WW_REQUIRED, _ ("expected %'d values, but found %'d"), count, found);
  return ww_json_has_failed (layer) ? NULL : g_steal_pointer (&gids);
}

void
ww_tiled_data_write (const WwJson *layer, const int *gids, int columns, int rows, gboolean as_text,
                     WwJsonWriter *writer)
{
  int count = columns * rows;

  if (get_encoding (layer) == ENCODING_BASE64) {
    g_autofree guint32 *words = g_new (guint32, count);

    for (int i = 0; i < count; i++)
      words[i] = GUINT32_TO_LE (to_word (gids[i]));

    g_autoptr (GBytes) packed = ww_compress (get_compression (layer), words, count * sizeof *words);

    ww_json_write_base64 (writer, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
    return;
  }

  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++) {
    g_string_append (text, i == 0 ? "" : ",");
    g_string_append (text, i > 0 && i % columns == 0 ? "\n" : "");
    ww_text_append_int (text, to_word (gids[i]));
  }
  if (as_text)
    ww_json_write_text (writer, text->str);
  else
    ww_json_write_raw (writer, g_string_append (g_string_prepend (text, "[\n"), "]")->str);
}

static void
read_holder (const WwJson *layer, const WwJson *holder, WwTileRect rect, WwTiles *tiles)
{
  WwTileRect own = ww_tiled_data_get_rect (holder, rect);
  g_autofree int *gids =
      ww_tiled_data_read (layer, holder, (own.x1 - own.x0 + 1) * (own.y1 - own.y0 + 1));
  const int *gid = gids;

  if (gids == NULL)
    return;
  WW_FOR_EACH_TILE (tile, own)
    ww_tiles_set (tiles, (WwTile){ tile.x - rect.x0, tile.y - rect.y0 }, *gid++);
}

WwTiles *
ww_tiled_data_read_layer (const WwJson *layer, WwTileRect rect)
{
  WwTiles *tiles = ww_tiles_new (rect.x1 - rect.x0 + 1, rect.y1 - rect.y0 + 1, WW_NONE);
  WwJson chunks = ww_json_member (layer, "chunks");

  if (!ww_json_exists (&chunks))
    read_holder (layer, layer, rect, tiles);
  for (int i = 0; i < ww_json_count (&chunks) && !ww_json_has_failed (layer); i++)
    read_holder (layer, WW_NTH (&chunks, i), rect, tiles);
  return tiles;
}

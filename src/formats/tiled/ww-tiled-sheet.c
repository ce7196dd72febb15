/* The user's own tile sheet, from a picture or from a tileset of Tiled's. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-png.h"
#include "formats/json/ww-input.h"
#include "formats/tiled/ww-tiled-private.h"

#define MOST_COLORS 254

/* The first of these words that the name of a colour has says which terrain it is. */
static const struct {
  const char *word;
  WwTileKindId terrain;
} meanings[] = {
  { "ocean", WW_TILE_OCEAN },      { "deep water", WW_TILE_OCEAN }, { "river", WW_TILE_RIVER },
  { "water", WW_TILE_WATER },      { "sea", WW_TILE_WATER },        { "lake", WW_TILE_WATER },
  { "forest", WW_TILE_FOREST },    { "grass", WW_TILE_GRASS },      { "sand", WW_TILE_SAND },
  { "desert", WW_TILE_SAND },      { "beach", WW_TILE_SAND },       { "snow", WW_TILE_SNOW },
  { "tundra", WW_TILE_TUNDRA },    { "swamp", WW_TILE_SWAMP },      { "marsh", WW_TILE_SWAMP },
  { "lava", WW_TILE_VOLCANIC },    { "canyon", WW_TILE_CANYON },    { "cobble", WW_TILE_CITY_PATH },
  { "brick", WW_TILE_CITY_FLOOR }, { "path", WW_TILE_PATH },        { "road", WW_TILE_PATH },
  { "dirt", WW_TILE_PATH },
};

/* Before version 1.5 a tile's colours were one number, with a hexadecimal digit for each part, or
 * else four corners that count from 0. */
static void
read_colors (const WwJson *tile, guint8 colors[8])
{
  static const int corners[] = { 7, 1, 5, 3 };
  WwJson id = ww_json_member (tile, "wangid"), terrain = ww_json_member (tile, "terrain");
  guint64 digits =
      ww_json_is_text (&id) ? g_ascii_strtoull (ww_json_text (&id, WW_OPTIONAL), NULL, 16) : 0;

  for (int part = 0; part < 8; part++)
    colors[part] = (guint8) ww_json_int (WW_NTH (&id, part), WW_OPTIONAL, 0, MOST_COLORS,
                                         (int) (digits >> 4 * part & 0xf));
  for (int i = 0; i < MIN (ww_json_count (&terrain), 4); i++)
    colors[corners[i]] =
        (guint8) (1 + ww_json_int (WW_NTH (&terrain, i), WW_OPTIONAL, -1, MOST_COLORS - 1, -1));
}

/* How likely Tiled is to choose each tile. The caller frees the array. */
static double *
read_probabilities (const WwJson *tiles)
{
  double *probabilities = g_new0 (double, WW_MAX_SQUARES + 1);

  for (int i = 0; i < WW_MAX_SQUARES; i++)
    probabilities[i] = 1;
  for (int i = 0; i < ww_json_count (tiles); i++)
    probabilities[ww_json_int (WW_AT (WW_NTH (tiles, i), "id"), WW_OPTIONAL, 0, WW_MAX_SQUARES,
                               WW_MAX_SQUARES)] =
        ww_json_number (WW_AT (WW_NTH (tiles, i), "probability"), WW_OPTIONAL, 0, G_MAXDOUBLE, 1);
  return probabilities;
}

/* Returns 0 unless all parts that it has are of one colour. */
static int
find_only_color (const WwWangTile *tile)
{
  int color = MAX (tile->colors[0], tile->colors[1]);

  for (int part = 2; part < 8; part++)
    if (tile->colors[part] != tile->colors[part % 2])
      return 0;
  return MIN (tile->colors[0], tile->colors[1]) == 0 || tile->colors[0] == tile->colors[1] ? color
                                                                                           : 0;
}

static void
assign_square (WwRules *rules, const char *name, int square)
{
  g_autofree char *small = g_ascii_strdown (name != NULL ? name : "", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++) {
    g_autoptr (WwTileRule) old = ww_rules_get_terrain (rules, meanings[i].terrain);

    if (strstr (small, meanings[i].word) == NULL || old->square != WW_SQUARE_USUAL)
      continue;

    WwTileRule *rule = ww_record_copy (old);

    rule->square = square;
    ww_table_put (rules->terrains, rule);
    return;
  }
}

/* Of several terrain sets, the largest is taken. Each colour whose name we know gives its terrain
 * the likeliest square that is all of that colour. */
static GBytes *
read_edges (const WwJson *tileset, WwRules *rules)
{
  WwJson sets = ww_json_member (tileset, "wangsets"), tiles = ww_json_member (tileset, "tiles");
  int largest = 0, best[MOST_COLORS + 1];

  for (int i = 1; i < ww_json_count (&sets); i++)
    if (ww_json_count (WW_AT (WW_NTH (&sets, i), "wangtiles")) >
        ww_json_count (WW_AT (WW_NTH (&sets, largest), "wangtiles")))
      largest = i;

  WwJson set = ww_json_element (&sets, largest);
  WwJson list = set.node != NULL ? ww_json_member (&set, "wangtiles") : tiles;
  WwJson colors = set.node != NULL ? ww_json_member (&set, ww_json_exists (WW_AT (&set, "colors"))
                                                               ? "colors"
                                                               : "cornercolors")
                                   : ww_json_member (tileset, "terrains");
  g_autofree double *probabilities = read_probabilities (&tiles);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (WwWangTile));

  for (int color = 0; color <= MOST_COLORS; color++)
    best[color] = WW_MAX_SQUARES;
  probabilities[WW_MAX_SQUARES] = 0;
  for (int i = 0; i < MIN (ww_json_count (&list), WW_MAX_SQUARES); i++) {
    int square = ww_json_int (WW_AT (WW_NTH (&list, i), set.node != NULL ? "tileid" : "id"),
                              WW_OPTIONAL, 0, WW_MAX_SQUARES, WW_MAX_SQUARES);
    WwWangTile tile = { .square = { square & 0xff, square >> 8 } };

    read_colors (WW_NTH (&list, i), tile.colors);
    if (probabilities[square] == 0 || memcmp (tile.colors, (guint8[8]){ 0 }, 8) == 0)
      continue;
    g_array_append_val (edges, tile);
    if (probabilities[square] > probabilities[best[find_only_color (&tile)]])
      best[find_only_color (&tile)] = square;
  }
  for (int i = 0; i < MIN (ww_json_count (&colors), MOST_COLORS); i++)
    if (best[i + 1] < WW_MAX_SQUARES)
      assign_square (rules, ww_json_text (WW_AT (WW_NTH (&colors, i), "name"), WW_OPTIONAL),
                     best[i + 1]);
  return edges->len > 0 ? g_bytes_new (edges->data, edges->len * sizeof (WwWangTile)) : NULL;
}

static gboolean
read_tileset_picture (WwTileSheet *sheet, const WwTiledFile *file, GError **error)
{
  const char *name = ww_json_text (WW_AT (&file->root, "image"), WW_OPTIONAL);
  g_autofree char *path = name != NULL ? ww_tiled_resolve (file->path, name) : NULL;
  WwColor transparent =
      ww_tiled_read_color (WW_AT (&file->root, "transparentcolor"), WW_COLOR_AUTO, NULL);

  if (name == NULL)
    return ww_fail (error, WW_ERROR_INVALID,
                    _ ("It is neither a picture, nor a tileset with all its tiles in one picture"));
  sheet->picture = ww_tiled_read_neighbor (path, error);
  if (sheet->picture == NULL) {
    g_prefix_error (error, "%s: ", name);
    return FALSE;
  }

  g_autoptr (WwImage) image = transparent != WW_COLOR_AUTO
                                  ? ww_image_decode (sheet->picture, WW_MAX_IMAGE_SIDE, NULL)
                                  : NULL;

  if (image != NULL) {
    ww_image_clear_color (image, transparent);
    g_bytes_unref (sheet->picture);
    sheet->picture = ww_png_encode (image);
  }
  return TRUE;
}

static int
read_length (const WwJson *tileset, const char *key, const char *field_key, WwNeed need)
{
  const WwField *field = ww_schema_find (&ww_tile_sheet_schema, field_key);

  return ww_json_int (WW_AT (tileset, key), need, (int) field->min, (int) field->max,
                      (int) field->initial);
}

static gboolean
read_tileset (WwRules *rules, WwTileSheet *sheet, GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (WwTiledFile) file = ww_tiled_file_parse (bytes, path, NULL, error);

  if (file == NULL || !read_tileset_picture (sheet, file, error))
    return FALSE;
  sheet->side = read_length (&file->root, "tilewidth", "side", WW_REQUIRED);
  sheet->margin = read_length (&file->root, "margin", "margin", WW_OPTIONAL);
  sheet->spacing = read_length (&file->root, "spacing", "spacing", WW_OPTIONAL);
  sheet->in_order = FALSE;
  if (read_length (&file->root, "tileheight", "side", WW_REQUIRED) != sheet->side)
    ww_json_complain (WW_AT (&file->root, "tileheight"), WW_REQUIRED,
                      _ ("the tiles of a sheet must be square"));
  sheet->edges = read_edges (&file->root, rules);
  return ww_json_file_finish (file->root.file, error);
}

static void
forget_squares (WwTable *terrains)
{
  for (int row = 0; row < ww_table_count (terrains); row++)
    if (((const WwTileRule *) ww_table_at (terrains, row))->square != WW_SQUARE_USUAL)
      ((WwTileRule *) ww_table_edit (terrains, ww_table_id_at (terrains, row)))->square =
          WW_SQUARE_USUAL;
}

/* Only a picture in the shape of our own sheet is likely to be in its order. */
static void
guess_layout (WwTileSheet *sheet, int width, int height)
{
  static const int usual_sides[] = { 32, 16, 48, 24, 8 };
  int side = width / WW_SHEET_COLUMNS, rows = (WW_N_TILE_KINDS - 1) / WW_SHEET_COLUMNS + 1;

  sheet->in_order = side >= 4 && width == side * WW_SHEET_COLUMNS && height == side * rows;
  sheet->side = sheet->in_order ? side : CLAMP (MIN (width, height), 4, 16);
  for (int i = G_N_ELEMENTS (usual_sides) - 1; i >= 0 && !sheet->in_order; i--)
    if (width % usual_sides[i] == 0 && height % usual_sides[i] == 0)
      sheet->side = usual_sides[i];
}

/* Whether @image has the size of @old, or is larger and has most of @old in its top left corner. */
static gboolean
is_new_version (const WwImage *image, const WwImage *old)
{
  gint64 same = 0, drawn = 0;

  if (old == NULL || image->width < old->width || image->height < old->height)
    return FALSE;
  if (image->width == old->width && image->height == old->height)
    return TRUE;
  for (int y = 0; y < old->height; y++) {
    for (int x = 0; x < old->width; x++) {
      guint32 pixel = old->pixels[(gsize) y * old->width + x];

      drawn += pixel != 0;
      same += pixel != 0 && pixel == image->pixels[(gsize) y * image->width + x];
    }
  }
  return 2 * same > drawn;
}

/* Squares are numbered along the rows, so more columns give each a new number. */
static void
renumber_squares (WwRules *rules, const WwRules *old)
{
  g_autoptr (WwTileSheet) sheet = ww_record_copy (rules->sheet);
  gsize size = 0;
  WwWangTile *edges =
      sheet->edges != NULL ? g_bytes_unref_to_data (g_steal_pointer (&sheet->edges), &size) : NULL;

  for (gsize i = 0; i < size / sizeof *edges; i++) {
    int square = MAX (ww_rules_follow_square (rules, old, ww_wang_tile_get_square (&edges[i])), 0);

    edges[i].square[0] = square & 0xff;
    edges[i].square[1] = square >> 8;
  }
  sheet->edges = edges != NULL ? g_bytes_new_take (edges, size) : NULL;
  sheet->in_order = FALSE;
  for (int id = 0; id <= WW_MAX_TILE_ID; id++) {
    int square = ww_rules_find_square (old, id);

    if (square == WW_NONE ||
        (ww_tile_kind_find (id) == NULL && ww_table_find (old->terrains, id) == NULL))
      continue;

    g_autoptr (WwTileRule) before = ww_rules_get_terrain (old, id);
    WwTileRule *rule = ww_record_copy (before);

    rule->square = ww_rules_follow_square (rules, old, square);
    ww_table_put (rules->terrains, rule);
  }
  ww_rules_set_sheet (rules, sheet, NULL);
}

/* A new version of the last picture keeps its settings, and each terrain keeps its art. */
static gboolean
read_picture (WwRules *rules, GBytes *bytes, int side, GError **error)
{
  g_autoptr (WwRules) old = ww_rules_copy (rules);
  g_autoptr (WwTileSheet) bare = ww_record_new (&ww_tile_sheet_schema);

  /* This decodes the picture, which the choice of its settings depends on. */
  bare->picture = g_bytes_ref (bytes);
  bare->side = 1;
  if (!ww_rules_set_sheet (rules, bare, error))
    return FALSE;

  gboolean is_update = is_new_version (rules->image, old->image);
  g_autoptr (WwTileSheet) sheet =
      is_update ? ww_record_copy (old->sheet) : ww_record_new (&ww_tile_sheet_schema);

  g_clear_pointer (&sheet->picture, g_bytes_unref);
  sheet->picture = g_bytes_ref (bytes);
  if (side > 0)
    sheet->side = side;
  else if (!is_update)
    guess_layout (sheet, rules->image->width, rules->image->height);
  if (!ww_rules_set_sheet (rules, sheet, error))
    return FALSE;
  if (!is_update)
    forget_squares (rules->terrains);
  else if (ww_rules_have_other_columns (rules, old))
    renumber_squares (rules, old);
  return TRUE;
}

static gboolean
read_sheet (WwRules *rules, GBytes *bytes, const char *path, int side, GError **error)
{
  if (ww_image_recognize (bytes))
    return read_picture (rules, bytes, side, error);

  g_autoptr (WwTileSheet) sheet = ww_record_new (&ww_tile_sheet_schema);

  forget_squares (rules->terrains);
  return read_tileset (rules, sheet, bytes, path, error) &&
         ww_rules_set_sheet (rules, sheet, error);
}

gboolean
ww_rules_open_sheet (WwRules *rules, const char *path, int side, GError **error)
{
  g_return_val_if_fail (rules != NULL && path != NULL, FALSE);

  g_autoptr (GBytes) bytes = ww_input_read (path, NULL, error);

  if (bytes != NULL && read_sheet (rules, bytes, path, side, error))
    return TRUE;
  ww_input_blame (path, error);
  return FALSE;
}

/* Choosing a format and its options. */

#include <glib/gi18n.h>

#include "export/ww-exporters.h"

/* The formats that are likeliest for each kind of ground, in order. Any others that suit it follow.
 */
static const int *const likeliest[WW_N_GROUNDS] = {
  [WW_GROUND_BLANK] =
      (const int[]){ WW_EXPORT_PNG, WW_EXPORT_JPEG, WW_EXPORT_PDF, WW_EXPORT_SVG, WW_EXPORT_HTML,
                     WW_EXPORT_REALM_TABS, WW_EXPORT_REALM_CONFIG, -1 },
  [WW_GROUND_TERRAIN] = (const int[]){ WW_EXPORT_PNG, WW_EXPORT_JPEG, WW_EXPORT_PDF, WW_EXPORT_SVG,
                                       WW_EXPORT_HTML, WW_EXPORT_FOUNDRY, WW_EXPORT_OBSIDIAN, -1 },
  [WW_GROUND_TILES] = (const int[]){ WW_EXPORT_PNG, WW_EXPORT_TILED, WW_EXPORT_CHUNKS,
                                     WW_EXPORT_HTML, WW_EXPORT_MINIMAPS, WW_EXPORT_TILE_SHEET,
                                     WW_EXPORT_TILE_LIST, WW_EXPORT_EXPLORED, -1 },
  [WW_GROUND_PLAN] =
      (const int[]){ WW_EXPORT_PNG, WW_EXPORT_JPEG, WW_EXPORT_PDF, WW_EXPORT_SVG, WW_EXPORT_HTML,
                     WW_EXPORT_UVTT, WW_EXPORT_FOUNDRY, WW_EXPORT_KEY_MARKDOWN, -1 },
};

G_STATIC_ASSERT (WW_N_EXPORT_FORMATS <= 64);

static const WwField fields[] = {
  { WW_FIELD (WwExportOptions, format, CHOICE), .label = N_ ("Format"),
    .choices = &ww_export_choices },
  { WW_FIELD (WwExportOptions, extent, CHOICE), .label = N_ ("Picture Of"),
    .choices = &ww_extent_choices },
  { WW_FIELD (WwExportOptions, paper, CHOICE), .label = N_ ("Paper Size"),
    .choices = &ww_paper_choices },
  { WW_FIELD (WwExportOptions, width, INT), .label = N_ ("Width in Pixels"), .min = 1,
    .max = WW_MAX_PICTURE_SIDE, .step = 100 },
  { WW_FIELD (WwExportOptions, dpi, INT), .label = N_ ("Dots per Inch"), .initial = 300, .min = 50,
    .max = 2400, .step = 50 },
  { WW_FIELD (WwExportOptions, poster, CHOICE), .label = N_ ("Poster"),
    .choices = &ww_poster_choices },
  { WW_FIELD (WwExportOptions, inch_cells, BOOL), .label = N_ ("One Inch to a Cell") },
  { WW_FIELD (WwExportOptions, tabletop, CHOICE), .label = N_ ("Virtual Tabletop"),
    .choices = &ww_tabletop_choices },
  { WW_FIELD (WwExportOptions, cell_pixels, INT), .label = N_ ("Pixels per Cell"), .min = 20,
    .max = 1000, .step = 10 },
  { WW_FIELD (WwExportOptions, hide_grid, BOOL), .label = N_ ("Leave Out Grid Lines") },
  { WW_FIELD (WwExportOptions, hide_labels, BOOL), .label = N_ ("Leave Out Names") },
  { WW_FIELD (WwExportOptions, world_file, BOOL), .label = N_ ("World File for GIS") },
  { WW_FIELD (WwExportOptions, with_key, BOOL), .label = N_ ("Append the Key") },
  { WW_FIELD (WwExportOptions, skip_empty, BOOL), .label = N_ ("Leave Out Empty Cells") },
  { WW_FIELD (WwExportOptions, tile_pixels, INT), .label = N_ ("Pixels per Tile"),
    .initial = WW_USUAL_MINIMAP_PIXELS, .min = 1, .max = 128, .step = 1 },
  { WW_FIELD (WwExportOptions, tile_radius, INT), .label = N_ ("Tiles Around"),
    .initial = WW_USUAL_MINIMAP_RADIUS, .min = 1, .max = 32, .step = 1 },
  { WW_FIELD (WwExportOptions, grouped, BOOL), .label = N_ ("One for Each 3 × 2 Tiles") },
  { WW_FIELD (WwExportOptions, player, BOOL), .label = N_ ("Players’ Copy") },
  { WW_FIELD (WwExportOptions, with_fog, BOOL), .label = N_ ("Shade Unexplored Land") },
  { WW_FIELD (WwExportOptions, isometric, BOOL), .label = N_ ("Isometric") },
  { WW_FIELD (WwExportOptions, smooth, BOOL), .label = N_ ("Smooth Edges with Grey") },
  { WW_FIELD (WwExportOptions, cropped, BOOL), .label = N_ ("Visible Part Only") },
};

const WwSchema ww_export_schema = WW_SCHEMA (WwExportOptions, fields);

gboolean
ww_export_takes_option (WwExportFormat format, const char *key)
{
  g_return_val_if_fail (format < WW_N_EXPORT_FORMATS && key != NULL, FALSE);

  if (ww_exporters[format].options == NULL)
    return FALSE;

  g_auto (GStrv) keys = g_strsplit (ww_exporters[format].options, " ", -1);

  return g_strv_contains ((const char *const *) keys, key);
}

const char *
ww_export_get_instructions (WwExportFormat format)
{
  g_return_val_if_fail (format < WW_N_EXPORT_FORMATS, NULL);

  return ww_exporters[format].instructions != NULL ? _ (ww_exporters[format].instructions) : NULL;
}

void
ww_export_list_formats (const WwSnapshot *snapshot, const WwMap *map,
                        int formats[WW_N_EXPORT_FORMATS + 1])
{
  g_return_if_fail (snapshot != NULL && map != NULL && formats != NULL);

  /* Our own files come last, because saving is the usual way to get one. */
  guint64 listed = WW_BIT (WW_EXPORT_JSON) | WW_BIT (WW_EXPORT_WWMAP);
  int count = 0;

  for (const int *format = likeliest[map->ground.kind]; format != NULL && *format >= 0; format++) {
    formats[count++] = *format;
    listed |= WW_BIT (*format);
  }
  for (int format = 0; format < WW_N_EXPORT_FORMATS; format++)
    if (!(listed & WW_BIT (format)) && ww_map_supports (map, ww_exporters[format].needs) &&
        (ww_exporters[format].is_useful == NULL || ww_exporters[format].is_useful (snapshot, map)))
      formats[count++] = format;
  formats[count++] = WW_EXPORT_JSON;
  formats[count++] = WW_EXPORT_WWMAP;
  formats[count] = -1;
}

/* Where several formats share an extension, it stands for the first of them. */
static int
find_extension (const char *extension)
{
  for (int format = 0; format < WW_N_EXPORT_FORMATS; format++)
    if (ww_exporters[format].extension != NULL &&
        g_ascii_strcasecmp (extension, ww_exporters[format].extension) == 0)
      return format;
  return -1;
}

int
ww_export_find_format (const char *name)
{
  g_return_val_if_fail (name != NULL, -1);

  if (*name == '.')
    name++;
  for (int format = 0; format < WW_N_EXPORT_FORMATS; format++)
    if (ww_exporters[format].alias != NULL &&
        g_ascii_strcasecmp (name, ww_exporters[format].alias) == 0)
      return format;
  return ww_choices_find (&ww_export_choices, name);
}

int
ww_export_guess_format (const char *path)
{
  g_return_val_if_fail (path != NULL, 0);

  const char *dot = strrchr (path, '.');

  if (dot == NULL)
    return -1;
  /* A Tiled map is written as XML under such a name. */
  if (g_str_equal (dot, ".tmx"))
    return WW_EXPORT_TILED;

  int format = find_extension (dot + 1);

  return format >= 0 ? format : ww_export_find_format (dot);
}

char *
ww_export_join_extensions (void)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < WW_N_EXPORT_FORMATS; i++)
    if (ww_exporters[i].extension != NULL && find_extension (ww_exporters[i].extension) == i)
      g_string_append_printf (text, text->len == 0 ? ".%s" : ", .%s", ww_exporters[i].extension);
  return g_string_free (text, FALSE);
}

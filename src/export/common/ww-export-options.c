#include "export/common/ww-export-options.h"

#include <glib/gi18n.h>

enum {
  ALL_MAPS = 1 << 0,
  PICTURE = 1 << 1,
  NEEDS_TILES = 1 << 2,
  DOCUMENT = 1 << 3,
  SIZED = 1 << 4,
  STYLED = 1 << 5,
  GRIDDED = 1 << 6,
};

enum {
  DRAWN = SIZED | STYLED | GRIDDED,
  OWN = ALL_MAPS | DOCUMENT | STYLED | GRIDDED,
};

static const struct {
  WwChoice choice;
  const char *extension;
  int traits;
} formats[] = {
  [WW_EXPORT_WWMAP] = { { "wwmap", N_ ("Worldwright Map") }, "wwmap", OWN },
  [WW_EXPORT_PNG] = { { "png", N_ ("PNG Picture") }, "png", PICTURE | DRAWN },
  [WW_EXPORT_PDF] = { { "pdf", N_ ("PDF Document") }, "pdf", PICTURE | DRAWN },
  [WW_EXPORT_SVG] = { { "svg", N_ ("SVG Drawing") }, "svg", PICTURE | DRAWN },
  [WW_EXPORT_HTML] = { { "html", N_ ("Web Page") }, "html", ALL_MAPS | DRAWN },
  [WW_EXPORT_JSON] = { { "json", N_ ("JSON Data") }, "json", OWN },
  [WW_EXPORT_ELEVATION] = { { "elevation", N_ ("Height Map") }, "png", SIZED },
  [WW_EXPORT_KEY_CSV] = { { "csv", N_ ("Grid Key as CSV") }, "csv", GRIDDED },
  [WW_EXPORT_KEY_JSON] = { { "key-json", N_ ("Grid Key as JSON") }, "json", GRIDDED },
  [WW_EXPORT_REALM_TABS] = { { "realm-tabs", N_ ("Realm World Folder") },
                             NULL,
                             ALL_MAPS | DOCUMENT },
  [WW_EXPORT_REALM_CONFIG] = { { "realm-config", N_ ("Realm World File") },
                               "json",
                               ALL_MAPS | DOCUMENT },
  [WW_EXPORT_CHUNKS] = { { "chunks", N_ ("Chunks as JSON") },
                         "json",
                         ALL_MAPS | DOCUMENT | NEEDS_TILES },
  [WW_EXPORT_TILED] = { { "tmj", N_ ("Tiled Map") }, "tmj", NEEDS_TILES },
  [WW_EXPORT_MINIMAPS] = { { "minimaps", N_ ("Mini-Maps") }, NULL, NEEDS_TILES | STYLED },
  [WW_EXPORT_TILE_LIST] = { { "tile-list", N_ ("Tiles as CSV") }, "csv", NEEDS_TILES },
  [WW_EXPORT_EXPLORED] = { { "explored", N_ ("Explored Tiles") }, "json", ALL_MAPS | NEEDS_TILES },
  [WW_EXPORT_TILE_SHEET] = { { "tile-sheet", N_ ("Tile Sheet") }, "png", NEEDS_TILES },
};

static const WwChoice tabletops[] = {
  [WW_TABLETOP_NONE] = { "none", N_ ("None") },
  [WW_TABLETOP_FOUNDRY] = { "foundry", N_ ("Foundry VTT") },
  [WW_TABLETOP_ROLL20] = { "roll20", N_ ("Roll20") },
};

static const WwChoices tabletop_choices = WW_CHOICES (tabletops);

const WwPaper ww_papers[] = {
  [WW_PAPER_NONE] = { { "none", N_ ("None: Size in Pixels") }, 0, 0, NULL },
  [WW_PAPER_A4] = { { "a4", N_ ("A4") }, 210, 297, "iso_a4" },
  [WW_PAPER_LETTER] = { { "letter", N_ ("US Letter") }, 215.9, 279.4, "na_letter" },
  [WW_PAPER_A3] = { { "a3", N_ ("A3") }, 297, 420, "iso_a3" },
  [WW_PAPER_TABLOID] = { { "tabloid", N_ ("Tabloid") }, 279.4, 431.8, "na_ledger" },
  [WW_PAPER_A2] = { { "a2", N_ ("A2") }, 420, 594, "iso_a2" },
  [WW_PAPER_A1] = { { "a1", N_ ("A1") }, 594, 841, "iso_a1" },
  [WW_PAPER_A0] = { { "a0", N_ ("A0") }, 841, 1189, "iso_a0" },
};

static const WwChoice posters[] = {
  [WW_PAPER_NONE] = { "none", N_ ("One Page") },
  [WW_PAPER_A4] = { "a4", N_ ("A4 Pages") },
  [WW_PAPER_LETTER] = { "letter", N_ ("US Letter Pages") },
};

const WwChoices ww_export_choices = WW_CHOICES (formats);
static const WwChoices paper_choices = WW_CHOICES (ww_papers);
static const WwChoices poster_choices = WW_CHOICES (posters);

static const WwField fields[] = {
  { WW_FIELD (WwExportOptions, format, CHOICE), .label = N_ ("Format"),
    .choices = &ww_export_choices },
  { WW_FIELD (WwExportOptions, paper, CHOICE), .label = N_ ("Paper Size"),
    .choices = &paper_choices },
  { WW_FIELD (WwExportOptions, width, INT), .label = N_ ("Width in Pixels"), .min = 1,
    .max = WW_MAX_PICTURE_SIDE, .step = 100 },
  { WW_FIELD (WwExportOptions, dpi, INT), .label = N_ ("Dots per Inch"), .initial = 300, .min = 50,
    .max = 2400, .step = 50 },
  { WW_FIELD (WwExportOptions, poster, CHOICE), .label = N_ ("Poster"),
    .choices = &poster_choices },
  { WW_FIELD (WwExportOptions, tabletop, CHOICE), .label = N_ ("Virtual Tabletop"),
    .choices = &tabletop_choices },
  { WW_FIELD (WwExportOptions, cell_pixels, INT), .label = N_ ("Pixels per Cell"), .min = 20,
    .max = 1000, .step = 10 },
  { WW_FIELD (WwExportOptions, hide_grid, BOOL), .label = N_ ("Leave Out Grid Lines") },
  { WW_FIELD (WwExportOptions, with_key, BOOL), .label = N_ ("Append Grid Key") },
  { WW_FIELD (WwExportOptions, tile_pixels, INT), .label = N_ ("Pixels per Tile"),
    .initial = WW_USUAL_MINIMAP_PIXELS, .min = 1, .max = 128, .step = 1 },
  { WW_FIELD (WwExportOptions, reach, INT), .label = N_ ("Tiles Around"),
    .initial = WW_USUAL_MINIMAP_RADIUS, .min = 1, .max = 32, .step = 1 },
  { WW_FIELD (WwExportOptions, grouped, BOOL), .label = N_ ("One for Each 3 × 2 Tiles") },
  { WW_FIELD (WwExportOptions, player, BOOL), .label = N_ ("Players’ Copy") },
  { WW_FIELD (WwExportOptions, isometric, BOOL), .label = N_ ("Isometric") },
  { WW_FIELD (WwExportOptions, cropped, BOOL), .label = N_ ("Visible Part Only") },
};

const WwSchema ww_export_schema = WW_SCHEMA (WwExportOptions, fields);

int
ww_export_find_format (const char *name)
{
  static const struct {
    const char *name;
    WwExportFormat format;
  } aliases[] = {
    { .name = "htm", .format = WW_EXPORT_HTML },
    { .name = "tiled", .format = WW_EXPORT_TILED },
  };

  g_return_val_if_fail (name != NULL, -1);

  if (*name == '.')
    name++;
  for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (g_ascii_strcasecmp (name, aliases[i].name) == 0)
      return (int) aliases[i].format;
  return ww_choices_find (&ww_export_choices, name);
}

int
ww_export_guess_format (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL ? ww_export_find_format (dot) : -1;
}

char *
ww_export_join_extensions (void)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_strcmp0 (formats[i].extension, formats[i].choice.id) == 0)
      g_string_append_printf (text, text->len == 0 ? ".%s" : ", .%s", formats[i].extension);
  return g_string_free (text, FALSE);
}

gboolean
ww_export_is_document (WwExportFormat format)
{
  return (formats[format].traits & DOCUMENT) != 0;
}

gboolean
ww_export_has_width (WwExportFormat format)
{
  return (formats[format].traits & SIZED) != 0;
}

gboolean
ww_export_has_style (WwExportFormat format)
{
  return (formats[format].traits & STYLED) != 0;
}

gboolean
ww_export_has_grid (WwExportFormat format)
{
  return (formats[format].traits & GRIDDED) != 0;
}

gboolean
ww_export_is_picture (WwExportFormat format)
{
  return (formats[format].traits & PICTURE) != 0;
}

gboolean
ww_export_holds_all_maps (WwExportFormat format)
{
  return (formats[format].traits & ALL_MAPS) != 0;
}

gboolean
ww_export_needs_tiles (WwExportFormat format)
{
  return (formats[format].traits & NEEDS_TILES) != 0;
}

const char *
ww_export_get_extension (WwExportFormat format)
{
  return formats[format].extension;
}

int
ww_tabletop_get_pixels (WwTabletop tabletop)
{
  return tabletop == WW_TABLETOP_ROLL20 ? 70 : 100;
}

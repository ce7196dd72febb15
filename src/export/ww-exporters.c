#include "export/ww-exporters.h"

#include <glib/gi18n.h>

#include "analyse/ww-key.h"
#include "base/ww-error.h"
#include "base/ww-files.h"
#include "export/common/ww-replacement.h"
#include "export/games/ww-foundry.h"
#include "export/games/ww-realm-export.h"
#include "export/games/ww-sprite-sheet.h"
#include "export/games/ww-tile-exports.h"
#include "export/games/ww-uvtt.h"
#include "export/gis/ww-geojson.h"
#include "export/gis/ww-georeference.h"
#include "export/key/ww-key-manuscript.h"
#include "export/key/ww-markdown.h"
#include "export/notes/ww-obsidian.h"
#include "export/pictures/ww-pages.h"
#include "export/pictures/ww-png-export.h"
#include "export/pictures/ww-svg.h"
#include "export/web/ww-html.h"
#include "formats/chunks/ww-explored.h"
#include "formats/ww-rows.h"
#include "formats/wwmap/ww-wwmap.h"
#include "render/labels/ww-label-looks.h"
#include "render/paint/ww-draw-log.h"

#define DRAWN (WW_EXPORT_USES_WIDTH | WW_EXPORT_USES_STYLE | WW_EXPORT_USES_GRID)
#define OWN_FORMAT                                                                                 \
  (WW_EXPORT_HOLDS_ALL_MAPS | WW_EXPORT_IS_DOCUMENT | WW_EXPORT_USES_STYLE | WW_EXPORT_USES_GRID)
#define PICTURE_OPTIONS "extent with_fog cropped isometric paper width dpi"

/* Takes @bytes, which are NULL if there was an error. */
static gboolean
write_data (GBytes *bytes, WwOutput *output)
{
  g_autoptr (GBytes) taken = bytes;

  if (taken != NULL)
    ww_output_write_bytes (output, taken);
  return taken != NULL;
}

static void
write_text (const char *text, gsize length, gpointer output)
{
  ww_output_write (output, text, length);
}

static WwLayout *
lay_out (const WwExportRequest *request, GError **error)
{
  WwLayout *layout = ww_layout_new (request->map, request->options, NULL, error);
  g_autofree char *omission =
      layout != NULL ? ww_layout_describe_omission (layout, request->options) : NULL;

  if (omission != NULL)
    ww_job_warn (request->job, NULL, "%s", omission);
  ww_map_warn_of_missing_fonts (request->map, request->job);
  return layout;
}

static gboolean
add_world_file (const WwExportRequest *request, const WwLayout *layout, GError **error)
{
  if (!request->options->world_file)
    return TRUE;

  g_autofree char *path = ww_name_world_file (request->path);
  g_autoptr (GBytes) lines = ww_format_world_file (request->map, &layout->viewport);

  return ww_replacement_write (request->replacement, path, lines, error);
}

static gboolean
write_geojson (const WwExportRequest *request, WwOutput *output, GError **error)
{
  return write_data (ww_geojson_write (request->map), output);
}

static gboolean
write_png (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_autoptr (WwLayout) layout = lay_out (request, error);

  return layout != NULL && add_world_file (request, layout, error) &&
         ww_png_write (layout, !request->options->smooth, output, request->job, error);
}

static gboolean
write_jpeg (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_autoptr (WwLayout) layout = lay_out (request, error);

  return layout != NULL && add_world_file (request, layout, error) &&
         write_data (ww_jpeg_encode_layout (layout, request->job, error), output);
}

static gboolean
write_pdf (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_autoptr (WwLayout) layout = lay_out (request, error);

  return layout != NULL && ww_pdf_write (layout, request->options, output, request->job, error);
}

static gboolean
write_svg (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_autoptr (WwLayout) layout = lay_out (request, error);

  return layout != NULL && ww_svg_write (layout, output, request->job, error);
}

static gboolean
write_wwmap (const WwExportRequest *request, WwOutput *output, GError **error)
{
  return write_data (ww_wwmap_write_for (request->snapshot, request->path, error), output);
}

static gboolean
write_json (const WwExportRequest *request, WwOutput *output, GError **error)
{
  return write_data (ww_wwmap_write (request->snapshot, FALSE, error), output);
}

static gboolean
write_html (const WwExportRequest *request, WwOutput *output, GError **error)
{
  for (int i = 0; i < ww_snapshot_count (request->snapshot); i++)
    ww_map_warn_of_missing_fonts (ww_snapshot_at (request->snapshot, i), request->job);
  return ww_html_write (request->snapshot, request->options->width, output, request->job, error);
}

static gboolean
write_elevation (const WwExportRequest *request, WwOutput *output, GError **error)
{
  return ww_png_write_elevation (request->map, request->options->width, output, request->job,
                                 error);
}

/* Without a byte-order mark, Excel reads the file in the code page of Windows. */
static gboolean
write_key_csv (const WwExportRequest *request, WwOutput *output, GError **error)
{
  static const char mark[] = "\xef\xbb\xbf";

  ww_output_write (output, mark, strlen (mark));
  return ww_rows_write_key (request->map, ww_export_options_get_key_flags (request->options), FALSE,
                            write_text, output, error);
}

static gboolean
write_key_json (const WwExportRequest *request, WwOutput *output, GError **error)
{
  return ww_rows_write_key (request->map, ww_export_options_get_key_flags (request->options), TRUE,
                            write_text, output, error);
}

static gboolean
write_key_markdown (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_autoptr (WwManuscript) key =
      ww_key_compose (request->map, NULL, ww_map_get_bounds (request->map),
                      ww_export_options_get_key_flags (request->options), request->job, error);
  g_autofree char *text = key != NULL ? ww_manuscript_to_markdown (key) : NULL;

  if (text != NULL)
    ww_output_write (output, text, strlen (text));
  return text != NULL;
}

static gboolean
write_tile_list (const WwExportRequest *request, WwOutput *output, GError **error)
{
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (request->map);

  return ww_rows_write (&ww_listings[ww_choices_find (&ww_listing_choices, "tiles")], alone, FALSE,
                        write_text, output, error);
}

static gboolean
write_explored (const WwExportRequest *request, WwOutput *output, GError **error)
{
  return write_data (ww_explored_write (request->snapshot, error), output);
}

static gboolean
write_tile_sheet (const WwExportRequest *request, WwOutput *output, GError **error)
{
  return write_data (ww_encode_tile_sheet (request->map->ground.rules), output);
}

static gboolean
has_key (const WwSnapshot *snapshot, const WwMap *map)
{
  return ww_map_has_key (map);
}

/* A realm world is made of regions, so plain terrain would come out as next to nothing. */
static gboolean
has_realms (const WwSnapshot *snapshot, const WwMap *map)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_snapshot_at (snapshot, i)->ground.kind == WW_GROUND_BLANK ||
        ww_table_count (ww_snapshot_at (snapshot, i)->regions) > 0)
      return TRUE;
  return map->info->source != WW_NONE;
}

const WwExporter ww_exporters[] = {
  [WW_EXPORT_WWMAP] = {
    .choice = { "wwmap", N_ ("Worldwright Map") },
    .extension = "wwmap",
    .hint = N_ ("A copy that opens in Worldwright."),
    .traits = OWN_FORMAT,
    .name_ending = N_ ("-copy"),
    .write = write_wwmap,
  },
  [WW_EXPORT_PNG] = {
    .choice = { "png", N_ ("PNG Picture") },
    .extension = "png",
    .hint = N_ ("For sharing, and for other programs. Unless the map is laid out on a page, a "
                "larger picture shows more places."),
    .traits = WW_EXPORT_IS_PICTURE | DRAWN,
    .options = PICTURE_OPTIONS " tabletop cell_pixels hide_grid hide_labels smooth world_file",
    .write = write_png,
  },
  [WW_EXPORT_JPEG] = {
    .choice = { "jpeg", N_ ("JPEG Picture") },
    .extension = "jpg",
    .alias = "jpg",
    .hint = N_ ("A smaller file than a PNG, and a little less sharp, for e-books and the web."),
    .traits = WW_EXPORT_IS_PICTURE | DRAWN,
    .options = PICTURE_OPTIONS " tabletop cell_pixels hide_grid hide_labels world_file",
    .write = write_jpeg,
  },
  [WW_EXPORT_PDF] = {
    .choice = { "pdf", N_ ("PDF Document") },
    .extension = "pdf",
    .hint = N_ ("For printing, with sharp lines and text. The pages of a poster overlap by "
                "10 mm, up to the marks in their margins."),
    .traits = WW_EXPORT_IS_PICTURE | DRAWN,
    .options = PICTURE_OPTIONS " poster inch_cells with_key skip_empty",
    .write = write_pdf,
  },
  [WW_EXPORT_SVG] = {
    .choice = { "svg", N_ ("SVG Drawing") },
    .extension = "svg",
    .hint = N_ ("For editing in a drawing program, with lines as lines and text as text."),
    .traits = WW_EXPORT_IS_PICTURE | DRAWN,
    .options = PICTURE_OPTIONS,
    .write = write_svg,
  },
  [WW_EXPORT_HTML] = {
    .choice = { "html", N_ ("Web Page") },
    .extension = "html",
    .hint = N_ ("One file that works offline, with zoom, layers, search and tooltips."),
    .traits = WW_EXPORT_HOLDS_ALL_MAPS | DRAWN,
    .alias = "htm",
    .options = "with_fog",
    .usual_name = "world-map.html",
    .write = write_html,
  },
  [WW_EXPORT_JSON] = {
    .choice = { "json", N_ ("JSON Data") },
    .extension = "json",
    .hint = N_ ("Everything in the document, as plain data for other programs."),
    .traits = OWN_FORMAT,
    .name_ending = ".wwmap",
    .write = write_json,
  },
  [WW_EXPORT_ELEVATION] = {
    .choice = { "elevation", N_ ("Height Map") },
    .extension = "png",
    .hint = N_ ("The elevation as a 16-bit grey PNG, from black for the deepest sea "
                "to white for the highest peaks."),
    .traits = WW_EXPORT_USES_WIDTH,
    .name_ending = N_ ("-heights"),
    .options = "width",
    .needs = WW_CAPABILITY_TERRAIN,
    .write = write_elevation,
  },
  [WW_EXPORT_KEY_CSV] = {
    .choice = { "csv", N_ ("Grid Key as CSV") },
    .extension = "csv",
    .hint = N_ ("A row for each cell of the grid, with its terrain, places and texts, for a "
                "spreadsheet."),
    .options = "skip_empty",
    .traits = WW_EXPORT_USES_GRID | WW_EXPORT_LISTS_GRID,
    .name_ending = N_ ("-key"),
    .is_useful = has_key,
    .write = write_key_csv,
  },
  [WW_EXPORT_KEY_JSON] = {
    .choice = { "key-json", N_ ("Grid Key as JSON") },
    .extension = "json",
    .hint = N_ ("A record for each cell of the grid, with its terrain, places and texts."),
    .options = "skip_empty",
    .traits = WW_EXPORT_USES_GRID | WW_EXPORT_LISTS_GRID,
    .name_ending = N_ ("-key"),
    .is_useful = has_key,
    .write = write_key_json,
  },
  [WW_EXPORT_KEY_MARKDOWN] = {
    .choice = { "markdown", N_ ("Key as Markdown") },
    .extension = "md",
    .alias = "md",
    .hint = N_ ("The key with its tables and index, as a text to edit or to add to your notes."),
    .options = "skip_empty",
    .traits = WW_EXPORT_USES_GRID | WW_EXPORT_LISTS_GRID,
    .name_ending = N_ ("-key"),
    .is_useful = has_key,
    .write = write_key_markdown,
  },
  [WW_EXPORT_UVTT] = {
    .choice = { "uvtt", N_ ("Universal VTT") },
    .extension = "dd2vtt",
    .alias = "dd2vtt",
    .hint = N_ ("For virtual tabletops: the picture without its numbers, plus the walls and "
                "doors that block lines of sight."),
    .traits = WW_EXPORT_USES_STYLE | WW_EXPORT_USES_GRID | WW_EXPORT_IS_FOR_TABLETOP,
    .options = "cell_pixels hide_grid cropped",
    .needs = WW_CAPABILITY_PLAN,
    .write = ww_uvtt_write,
    .lay_out = ww_uvtt_lay_out,
  },
  [WW_EXPORT_FOUNDRY] = {
    .choice = { "foundry", N_ ("Foundry VTT Module") },
    .hint = N_ ("A scene of this map, with a pin and a journal entry for each place, and a "
                "dungeon’s walls and doors. Choose the folder “Data/modules” of Foundry’s user "
                "data."),
    .instructions = N_ ("To install it:\n"
                        "1. See that the new folder is in “Data/modules” of Foundry’s user data, and restart Foundry.\n"
                        "2. In your world, turn it on under Game Settings → Manage Modules.\n"
                        "The scene and its journal then appear by themselves."),
    .traits = DRAWN | WW_EXPORT_LISTS_GRID | WW_EXPORT_IS_FOR_TABLETOP,
    .options = "hide_labels",
    .write_files = ww_foundry_export,
    .lay_out = ww_foundry_lay_out,
  },
  [WW_EXPORT_OBSIDIAN] = {
    .choice = { "obsidian", N_ ("Obsidian Vault") },
    .hint = N_ ("A folder of linked notes on every land, place and keyed cell, with the maps. "
                "Exporting again keeps what you have written there. The maps’ markers need the Leaflet plugin."),
    .traits = WW_EXPORT_HOLDS_ALL_MAPS | DRAWN | WW_EXPORT_LISTS_GRID,
    .write_files = ww_obsidian_export,
  },
  [WW_EXPORT_GEOJSON] = {
    .choice = { "geojson", N_ ("GeoJSON") },
    .extension = "geojson",
    .hint = N_ ("Land, lakes, rivers, roads, areas and places, for QGIS and web maps."),
    .needs = WW_CAPABILITY_FREE_PLACEMENT,
    .write = write_geojson,
  },
  [WW_EXPORT_REALM_TABS] = {
    .choice = { "realm-tabs", N_ ("Realm World Folder") },
    .hint = N_ ("Realms, regions and locations as four files in a folder. Any other data that "
                "was imported with the world is kept."),
    .traits = WW_EXPORT_HOLDS_ALL_MAPS | WW_EXPORT_IS_DOCUMENT,
    .needs = WW_CAPABILITY_FREE_PLACEMENT,
    .is_useful = has_realms,
    .write_files = ww_realm_export_folder,
  },
  [WW_EXPORT_REALM_CONFIG] = {
    .choice = { "realm-config", N_ ("Realm World File") },
    .extension = "json",
    .hint = N_ ("Realms, regions and locations in one file. Any other data that was imported "
                "with the world is kept."),
    .traits = WW_EXPORT_HOLDS_ALL_MAPS | WW_EXPORT_IS_DOCUMENT,
    .needs = WW_CAPABILITY_FREE_PLACEMENT,
    .is_useful = has_realms,
    .write_files = ww_realm_export_file,
  },
  [WW_EXPORT_CHUNKS] = {
    .choice = { "chunks", N_ ("Chunks as JSON") },
    .extension = "json",
    .hint = N_ ("The overworld, cities, dungeons and chests, in the game’s own format. Any "
                "other data that was imported with the world is kept."),
    .traits = WW_EXPORT_HOLDS_ALL_MAPS | WW_EXPORT_IS_DOCUMENT,
    .needs = WW_CAPABILITY_TILE_RULES,
    .write_files = ww_chunks_export,
  },
  [WW_EXPORT_TILED] = {
    .choice = { "tmj", N_ ("Tiled Map") },
    .extension = "tmj",
    .hint = N_ ("One file for each map, with the tile sheet, for Tiled and game engines. "
                "Worldwright can open these files again."),
    .traits = WW_EXPORT_HOLDS_ALL_MAPS,
    .alias = "tiled",
    .needs = WW_CAPABILITY_TILES,
    .write_files = ww_tiled_export,
  },
  [WW_EXPORT_MINIMAPS] = {
    .choice = { "minimaps", N_ ("Mini-Maps") },
    .hint = N_ ("A folder with a small picture around each tile, and an index of them."),
    .traits = WW_EXPORT_USES_STYLE,
    .options = "with_fog tile_pixels tile_radius grouped",
    .needs = WW_CAPABILITY_TILES,
    .write_files = ww_minimaps_export,
  },
  [WW_EXPORT_TILE_LIST] = {
    .choice = { "tile-list", N_ ("Tiles as CSV") },
    .extension = "csv",
    .hint = N_ ("A row for each tile, with its terrain and the point at its centre."),
    .needs = WW_CAPABILITY_TILE_RULES,
    .write = write_tile_list,
  },
  [WW_EXPORT_EXPLORED] = {
    .choice = { "explored", N_ ("Explored Tiles") },
    .extension = "json",
    .hint = N_ ("A list of the tiles that are clear of fog, in the game’s own format."),
    .traits = WW_EXPORT_HOLDS_ALL_MAPS,
    .name_ending = N_ ("-explored"),
    .needs = WW_CAPABILITY_TILE_RULES,
    .write = write_explored,
  },
  [WW_EXPORT_TILE_SHEET] = {
    .choice = { "tile-sheet", N_ ("Tile Sheet") },
    .extension = "png",
    .hint = N_ ("A square for each terrain, to paint over and load as your own."),
    .name_ending = N_ ("-sheet"),
    .needs = WW_CAPABILITY_TILE_RULES,
    .write = write_tile_sheet,
  },
};

const WwChoices ww_export_choices = WW_CHOICES (ww_exporters);

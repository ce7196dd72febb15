/* Opening, choosing among maps and saving, as every command does them. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-detail-fog.h"
#include "export/pictures/ww-tabletop.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"

#define MOST_MAPS_NAMED 20 /* in a refusal */

void
ww_cli_add_output (WwCli *cli)
{
  ww_cli_add (cli, "output", "OUT", N_ ("Write to this file"));
  ww_cli_add_choice (cli, "format", &ww_export_choices,
                     N_ ("The format, if not that of OUT’s extension"));
}

void
ww_cli_add_picture_options (WwCli *cli)
{
  ww_cli_add (cli, "width", "PX", N_ ("The picture’s width; by default one pixel a map unit"));
  ww_cli_add_choice (cli, "style", &ww_style_choices, N_ ("A style file, or a built-in style"));
  ww_cli_add_field (cli, "layers", &ww_view_schema, "layers");
  ww_cli_add_field (cli, "units", &ww_view_schema, "units");
  ww_cli_add_page_options (cli);
  ww_cli_add_field (cli, "dpi", &ww_export_schema, "dpi");
  ww_cli_add_field (cli, "poster", &ww_export_schema, "poster");
  ww_cli_add (cli, "inch-cells", NULL, N_ ("Make each cell of the grid one inch wide in a PDF"));
  ww_cli_add (cli, "area", "\"X,Y X,Y\"", N_ ("Draw only what lies between these corners"));
  ww_cli_add_field (cli, "tabletop", &ww_export_schema, "tabletop");
  ww_cli_add_field (cli, "cell-pixels", &ww_export_schema, "cell_pixels");
  ww_cli_add (cli, "no-grid-lines", NULL,
              N_ ("Leave out the grid lines, so that the virtual tabletop draws its own"));
  ww_cli_add (cli, "no-labels", NULL, N_ ("Leave the names off a picture for a virtual tabletop"));
  ww_cli_add (cli, "world-file", NULL, N_ ("Write a world file beside a PNG or a JPEG"));
  ww_cli_add (cli, "key", NULL, N_ ("End the PDF with the key to the grid"));
  ww_cli_add (cli, "skip-empty", NULL,
              N_ ("Keep only the cells with a place or a note in the key"));
  ww_cli_add_field (cli, "tile-size", &ww_export_schema, "tile_pixels");
  ww_cli_add_field (cli, "reach", &ww_export_schema, "tile_radius");
  ww_cli_add (cli, "groups", NULL, N_ ("Make one mini-map for each 3 × 2 tiles"));
  ww_cli_add (cli, "antialias", NULL,
              N_ ("Keep the greys at the edges of lines in a black and white PNG"));
  ww_cli_add (cli, "player", NULL, N_ ("Leave out all that the players are not to know"));
  ww_cli_add (cli, "isometric", NULL, N_ ("Draw the land standing up"));
}

WwSnapshot *
ww_cli_open (WwCli *cli, const char *path, GError **error)
{
  g_autoptr (WwSnapshot) snapshot = ww_open (path, NULL, ww_cli_get_job (cli), error);

  const WwMap *chosen = snapshot != NULL ? ww_cli_choose_map (cli, snapshot, error) : NULL;

  if (chosen == NULL)
    return NULL;
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if ((ww_cli_get (cli, "map") == NULL || ww_snapshot_at (snapshot, i) == chosen) &&
        !(ww_cli_apply_view (cli, g_ptr_array_index (snapshot->maps, i), error) &&
          ww_cli_apply_page (cli, g_ptr_array_index (snapshot->maps, i), error)))
      return NULL;
  return g_steal_pointer (&snapshot);
}

/* The first map whose title is @wanted but for case and outer spaces. */
static const WwMap *
find_map_loosely (const WwSnapshot *snapshot, const char *wanted)
{
  g_autofree char *valid = g_utf8_make_valid (wanted, -1), *loose = ww_text_loosen (valid);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    g_autofree char *title = ww_text_loosen (ww_map_get_title (ww_snapshot_at (snapshot, i)));

    if (g_str_equal (title, loose))
      return ww_snapshot_at (snapshot, i);
  }
  return NULL;
}

static char *
join_maps (const WwSnapshot *snapshot)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MIN (ww_snapshot_count (snapshot), MOST_MAPS_NAMED); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    g_string_append_printf (text, i == 0 ? "%d (%s)" : ", %d (%s)", map->info->id,
                            ww_map_get_title (map));
  }
  if (ww_snapshot_count (snapshot) > MOST_MAPS_NAMED)
    g_string_append (text, ", …");
  return g_string_free (text, FALSE);
}

static const WwLocation *
find_location (const WwMap *map, const char *wanted)
{
  g_autofree char *loose = ww_text_loosen (wanted);
  gint64 id;

  if (g_ascii_string_to_signed (wanted, 10, 0, G_MAXINT, &id, NULL))
    return ww_table_find (map->locations, (int) id);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    g_autofree char *name =
        location->entity.name != NULL ? ww_text_loosen (location->entity.name) : NULL;

    if (g_strcmp0 (name, loose) == 0)
      return location;
  }
  return NULL;
}

const WwLocation *
ww_cli_find_location (const WwMap *map, const char *wanted, GError **error)
{
  const WwLocation *location = find_location (map, wanted);

  if (location == NULL)
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("There is no location “%s”; give the id or name of one that “list locations” "
                    "shows"),
                 wanted);
  return location;
}

const WwMap *
ww_cli_choose_map (const WwCli *cli, const WwSnapshot *snapshot, GError **error)
{
  const char *wanted = ww_cli_get (cli, "map");
  gint64 id;

  if (wanted == NULL)
    return ww_snapshot_at (snapshot, 0);
  if (g_ascii_string_to_signed (wanted, 10, 0, G_MAXINT, &id, NULL) &&
      ww_snapshot_find (snapshot, (int) id) != NULL)
    return ww_snapshot_find (snapshot, (int) id);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (g_strcmp0 (ww_snapshot_at (snapshot, i)->info->name, wanted) == 0)
      return ww_snapshot_at (snapshot, i);

  const WwMap *map = find_map_loosely (snapshot, wanted);

  if (map == NULL) {
    g_autofree char *known = join_maps (snapshot);

    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("There is no map “%s”; give the id or name of one that “list maps” shows: %s"),
                 wanted, known);
  }
  return map;
}

WwSnapshot *
ww_cli_narrow (const WwCli *cli, const WwSnapshot *snapshot, gboolean all, GError **error)
{
  if (all && ww_cli_get (cli, "map") == NULL)
    return ww_snapshot_ref (snapshot);

  const WwMap *map = ww_cli_choose_map (cli, snapshot, error);
  WwSnapshot *narrowed = map != NULL ? ww_snapshot_new_like (snapshot) : NULL;

  if (narrowed != NULL)
    g_ptr_array_add (narrowed->maps, ww_cli_get (cli, "player") != NULL
                                         ? ww_detail_inherit_fog (snapshot, map)
                                         : ww_map_ref (map));
  return narrowed;
}

static int
choose_format (const WwCli *cli, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *named = ww_cli_get (cli, "format");
  int format = strchr (name, '.') != NULL ? ww_export_guess_format (name) : WW_EXPORT_WWMAP;

  if (named != NULL && ww_export_find_format (named) >= 0)
    return ww_export_find_format (named);
  if (!ww_cli_get_choice (cli, "format", &ww_export_choices, &format, error))
    return -1;
  if (format < 0) {
    g_autofree char *extensions = ww_export_join_extensions (),
                    *known = ww_choices_join (&ww_export_choices);

    g_set_error (error, WW_ERROR, WW_ERROR_USAGE,
                 _ ("The extension of “%s” names no format; end it in one of %s, or give --format "
                    "with one of: %s"),
                 name, extensions, known);
  }
  return format;
}

static const char *
get_output (const WwCli *cli, GError **error)
{
  if (ww_cli_get (cli, "output") == NULL && g_strcmp0 (ww_cli_get (cli, "format"), "html") == 0)
    return ww_exporters[WW_EXPORT_HTML].usual_name;
  return ww_cli_require (cli, "output", error);
}

gboolean
ww_cli_check_output (const WwCli *cli, GError **error)
{
  const char *path = get_output (cli, error);

  return path != NULL && choose_format (cli, path, error) >= 0;
}

static gboolean
check_options (const WwExportOptions *options, GError **error)
{
  gboolean tabletop = options->tabletop != WW_TABLETOP_NONE,
           paper = options->paper != WW_PAPER_NONE;
  const struct {
    gboolean wrong;
    const char *message;
  } rules[] = {
    { (options->width > 0) + paper + tabletop > 1,
      _ ("Give only one of --width, --paper and --tabletop") },
    { (options->poster != WW_PAPER_NONE || options->with_key) &&
          !ww_export_takes_option (options->format, "poster"),
      _ ("--poster and --key are for PDF") },
    { options->inch_cells &&
          (options->width > 0 || paper || !ww_export_takes_option (options->format, "inch_cells")),
      _ ("--inch-cells is for PDF, without --width or --paper") },
    { (options->isometric || paper || (options->cropped && options->format != WW_EXPORT_UVTT)) &&
          !ww_export_has_trait (options->format, WW_EXPORT_IS_PICTURE),
      _ ("--area, --paper and --isometric are for PNG, JPEG, SVG and PDF") },
    { tabletop && (!ww_export_takes_option (options->format, "tabletop") || options->isometric),
      _ ("--tabletop is for a flat PNG or JPEG") },
    { !tabletop && options->format != WW_EXPORT_UVTT &&
          ((options->cell_pixels > 0 && options->format != WW_EXPORT_FOUNDRY) ||
           options->hide_grid),
      _ ("--cell-pixels and --no-grid-lines go with --tabletop, and with uvtt") },
    { options->hide_labels && !tabletop && options->format != WW_EXPORT_FOUNDRY,
      _ ("--no-labels goes with --tabletop, and with foundry") },
    { options->world_file &&
          (options->isometric || !ww_export_takes_option (options->format, "world_file")),
      _ ("--world-file is for a flat PNG or JPEG") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (rules[i].wrong)
      return ww_fail (error, WW_ERROR_USAGE, "%s", rules[i].message);
  return TRUE;
}

static gboolean
has_only_tiles (const WwSnapshot *snapshot)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_map_get_tiles (ww_snapshot_at (snapshot, i)) == NULL)
      return FALSE;
  return TRUE;
}

/* Scripts may pass these where they do nothing, so that is a warning and not an error. */
static void
warn_of_idle_options (const WwCli *cli, const WwSnapshot *snapshot, const WwExportOptions *options)
{
  WwExportFormat format = options->format;
  gboolean on_page = ww_export_has_trait (format, WW_EXPORT_IS_PICTURE) &&
                     ww_export_options_use_page (options, ww_snapshot_at (snapshot, 0));
  const struct {
    const char *names;
    gboolean used;
    const char *reason;
  } rules[] = {
    { .names = "dpi",
      .used = options->paper != WW_PAPER_NONE || (on_page && options->width == 0),
      .reason = _ ("it goes with --paper; without that, --width sets the size") },
    { .names = "orientation margin bleed spread gutter smallest-text subtitle fit frame",
      .used = on_page || format == WW_EXPORT_WWMAP || format == WW_EXPORT_JSON,
      .reason = _ ("it is for a page as png, jpeg, svg, pdf, wwmap and json") },
    { .names = "paper",
      .used = ww_export_has_trait (format, WW_EXPORT_IS_PICTURE) || format == WW_EXPORT_WWMAP ||
              format == WW_EXPORT_JSON,
      .reason = _ ("it is for a page as png, jpeg, svg, pdf, wwmap and json") },
    { .names = "skip-empty",
      .used = options->with_key || ww_export_has_trait (format, WW_EXPORT_LISTS_GRID),
      .reason = _ ("it goes with --key, and with csv, key-json and markdown") },
    { .names = "antialias",
      .used = ww_export_takes_option (format, "smooth"),
      .reason = _ ("it is for png") },
    { .names = "width",
      .used = ww_export_has_trait (format, WW_EXPORT_USES_WIDTH),
      .reason = _ ("it is for png, jpeg, svg, pdf, html and elevation") },
    { .names = "width",
      .used = format != WW_EXPORT_HTML || !has_only_tiles (snapshot),
      .reason =
          _ ("a web page of a tile map has no fixed width, as it draws the tiles at any size") },
    { .names = "tile-size reach groups",
      .used = ww_export_takes_option (format, "tile_pixels"),
      .reason = _ ("it is for --format minimaps") },
    { .names = "style layers",
      .used = ww_export_has_trait (format, WW_EXPORT_USES_STYLE),
      .reason = _ ("it is for png, jpeg, svg, pdf, html, minimaps, wwmap and json") },
    { .names = "units",
      .used = ww_export_has_trait (format, WW_EXPORT_USES_STYLE) && format != WW_EXPORT_MINIMAPS,
      .reason = _ ("it is for png, jpeg, svg, pdf, html, wwmap and json") },
    { .names = "grid grid-size grid-offset grid-numbers",
      .used = ww_export_has_trait (format, WW_EXPORT_USES_GRID),
      .reason =
          _ ("it is for png, jpeg, svg, pdf, html, csv, key-json, markdown, wwmap and json") },
    { .names = "grid-color grid-width grid-opacity number-size number-color number-halo",
      .used = ww_export_has_trait (format, WW_EXPORT_USES_GRID) &&
              ww_export_has_trait (format, WW_EXPORT_USES_STYLE),
      .reason = _ ("it is for png, jpeg, svg, pdf, html, wwmap and json") },
    { .names = "sheet-pixels",
      .used = ww_cli_get (cli, "sheet") != NULL,
      .reason = _ ("it goes with --sheet") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_auto (GStrv) names = g_strsplit (rules[i].names, " ", -1);

    for (int k = 0; !rules[i].used && names[k] != NULL; k++)
      if (ww_cli_get (cli, names[k]) != NULL)
        /* Translators: the name of an option, and the reason. */
        ww_job_warn (ww_cli_get_job (cli), NULL, _ ("--%s has no effect here: %s"), names[k],
                     rules[i].reason);
  }
}

/* What to do in the program that the export is for. */
static gboolean
print_instructions (WwCli *cli, const WwSnapshot *snapshot, const WwExportOptions *options,
                    GError **error)
{
  g_autofree char *text = g_strdup (ww_export_get_instructions (options->format));

  if (options->tabletop != WW_TABLETOP_NONE) {
    g_autoptr (WwLayout) layout = ww_export_lay_out (snapshot, options, NULL, error);

    if (layout == NULL)
      return FALSE;
    text = ww_tabletop_describe (layout, options);
  }
  if (text != NULL) {
    ww_cli_print (text, strlen (text), cli);
    ww_cli_print ("\n", 1, cli);
  }
  return TRUE;
}

static gboolean
save (WwCli *cli, const WwSnapshot *snapshot, gboolean whole, GError **error)
{
  const char *path = get_output (cli, NULL);
  g_autoptr (WwExportOptions) options = ww_record_new (&ww_export_schema);
  int width = 0;

  if (!ww_cli_get_count (cli, "width", WW_MAX_PICTURE_SIDE, &width, error) ||
      !ww_cli_apply_fields (cli, options, error) ||
      (!whole && !ww_cli_get_area (cli, &options->cropped, &options->area, error)))
    return FALSE;
  options->format = choose_format (cli, path, NULL);
  options->width = width;
  options->isometric = ww_cli_get (cli, "isometric") != NULL;
  options->hide_grid = ww_cli_get (cli, "no-grid-lines") != NULL;
  options->hide_labels = ww_cli_get (cli, "no-labels") != NULL;
  options->world_file = ww_cli_get (cli, "world-file") != NULL;
  options->inch_cells = ww_cli_get (cli, "inch-cells") != NULL;
  options->with_key = ww_cli_get (cli, "key") != NULL;
  options->skip_empty = ww_cli_get (cli, "skip-empty") != NULL;
  options->player = ww_cli_get (cli, "player") != NULL;
  options->grouped = ww_cli_get (cli, "groups") != NULL;
  options->smooth = ww_cli_get (cli, "antialias") != NULL;
  /* After an edit the snapshot still has all its maps, and --map says which was edited. */
  g_autoptr (WwSnapshot) written =
      ww_snapshot_count (snapshot) == 1 ||
              ww_export_has_trait (options->format, WW_EXPORT_HOLDS_ALL_MAPS)
          ? ww_snapshot_ref (snapshot)
          : ww_cli_narrow (cli, snapshot, FALSE, error);

  if (written == NULL || !ww_cli_choose_extent (cli, ww_snapshot_at (written, 0), options, error) ||
      !check_options (options, error))
    return FALSE;
  warn_of_idle_options (cli, written, options);
  return ww_export (written, options, path, ww_cli_get_job (cli), error) &&
         print_instructions (cli, written, options, error);
}

gboolean
ww_cli_save (WwCli *cli, const WwSnapshot *snapshot, GError **error)
{
  return save (cli, snapshot, FALSE, error);
}

gboolean
ww_cli_save_whole (WwCli *cli, const WwSnapshot *snapshot, GError **error)
{
  return save (cli, snapshot, TRUE, error);
}

gboolean
ww_cli_save_added (WwCli *cli, const WwSnapshot *snapshot, const WwMap *map, GError **error)
{
  int format = choose_format (cli, get_output (cli, NULL), NULL);
  g_autoptr (WwSnapshot) written = ww_export_has_trait (format, WW_EXPORT_HOLDS_ALL_MAPS)
                                       ? ww_snapshot_ref (snapshot)
                                       : ww_snapshot_new (map);
  g_autofree char *line = g_strdup_printf ("%d\n", map->info->id);

  if (!save (cli, written, TRUE, error))
    return FALSE;
  ww_cli_print (line, strlen (line), cli);
  return TRUE;
}

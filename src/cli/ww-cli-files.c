/* Opening, choosing among maps and saving, as every command does them. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"

static const struct {
  const char *option, *key;
} grid_options[] = {
  { "grid", "type" },
  { "grid-size", NULL },
  { "grid-offset", NULL },
  { "grid-color", "line_color" },
  { "grid-width", "line_width" },
  { "grid-opacity", "line_opacity" },
  { "grid-numbers", "numbers" },
  { "number-size", "number_size" },
  { "number-color", "number_color" },
  { "number-halo", "halo" },
};

void
ww_cli_add_output (WwCli *cli)
{
  ww_cli_add (cli, "output", "OUT", N_ ("Write to this file"));
  ww_cli_add_choice (cli, "format", &ww_export_choices,
                     N_ ("The format, if not that of OUT’s extension"));
}

void
ww_cli_add_grid_options (WwCli *cli)
{
  for (gsize i = 0; i < G_N_ELEMENTS (grid_options); i++)
    if (grid_options[i].key != NULL)
      ww_cli_add_field (cli, grid_options[i].option, &ww_grid_schema, grid_options[i].key);
  ww_cli_add (cli, "grid-size", "N",
              N_ ("A cell’s size in map units (default 25), or as “6 miles” or “10 km”"));
  ww_cli_add (cli, "grid-offset", "X,Y", N_ ("Move the grid by this many map units"));
}

void
ww_cli_add_picture_options (WwCli *cli)
{
  ww_cli_add (cli, "width", "PX", N_ ("The picture’s width; by default one pixel a map unit"));
  ww_cli_add_choice (cli, "style", &ww_style_choices, N_ ("Style"));
  ww_cli_add_field (cli, "layers", &ww_view_schema, "layers");
  ww_cli_add_field (cli, "paper", &ww_export_schema, "paper");
  ww_cli_add_field (cli, "dpi", &ww_export_schema, "dpi");
  ww_cli_add_field (cli, "poster", &ww_export_schema, "poster");
  ww_cli_add (cli, "area", "\"X,Y X,Y\"", N_ ("Draw only what lies between these corners"));
  ww_cli_add (cli, "isometric", NULL, N_ ("Draw the land standing up"));
}

static gboolean
apply_grid_size (const WwCli *cli, const WwMap *map, WwGridSettings *grid, GError **error)
{
  static const struct {
    const char *suffix;
    WwLengthUnit unit;
  } suffixes[] = { { "km", WW_UNIT_KM },
                   { "miles", WW_UNIT_MILE },
                   { "mile", WW_UNIT_MILE },
                   { "mi", WW_UNIT_MILE },
                   { "", WW_UNIT_MAP } };
  g_autofree char *text = g_strdup (ww_cli_get (cli, "grid-size"));
  gsize i = 0;

  if (text == NULL)
    return TRUE;
  while (!g_str_has_suffix (text, suffixes[i].suffix))
    i++;
  text[strlen (text) - strlen (suffixes[i].suffix)] = '\0';
  grid->unit = suffixes[i].unit;
  if (!ww_text_parse_number (text, &grid->size))
    return ww_fail (error, WW_ERROR_USAGE, _ ("--grid-size: “%s” is not a length"),
                    ww_cli_get (cli, "grid-size"));
  grid->size *= ww_map_get_unit (map, grid->unit);
  if (ww_field_check_number (ww_schema_find (&ww_grid_schema, "size"), grid->size, error))
    return TRUE;
  g_prefix_error (error, "--grid-size: ");
  return FALSE;
}

/* Leaves @points as they are if the option was not given. */
static gboolean
get_few_points (const WwCli *cli, const char *name, WwPoint *points, guint count, GError **error)
{
  g_autoptr (GArray) given = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  if (ww_cli_get (cli, name) == NULL)
    return TRUE;
  if (!ww_cli_get_points (cli, name, given, error))
    return FALSE;
  if (given->len != count)
    return ww_fail (error, WW_ERROR_USAGE,
                    ngettext ("--%s: expected %u point", "--%s: expected %u points", count), name,
                    count);
  memcpy (points, given->data, count * sizeof *points);
  return TRUE;
}

static gboolean
apply_grid_offset (const WwCli *cli, WwGridSettings *grid, GError **error)
{
  const WwField *field = ww_schema_find (&ww_grid_schema, "offset_x");
  WwPoint offset = { 0, 0 };

  if (ww_cli_get (cli, "grid-offset") == NULL)
    return TRUE;
  if (!get_few_points (cli, "grid-offset", &offset, 1, error))
    return FALSE;
  grid->offset_x = rint (offset.x * 1e3) / 1e3;
  grid->offset_y = rint (offset.y * 1e3) / 1e3;
  return ww_field_check_number (field, grid->offset_x, error) &&
         ww_field_check_number (field, grid->offset_y, error);
}

static gboolean
apply_view_options (const WwCli *cli, WwMap *map, GError **error)
{
  WwView *view = ww_map_edit_part (map, WW_PART_VIEW);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  gboolean grid_asked_for = FALSE;

  if (!ww_cli_get_choice (cli, "style", &ww_style_choices, &view->style, error))
    return FALSE;
  if (ww_cli_get (cli, "style") != NULL)
    ww_view_set_style (view, view->style);
  if (!ww_cli_apply_fields (cli, view, error) || !ww_cli_apply_fields (cli, grid, error) ||
      !apply_grid_size (cli, map, grid, error) || !apply_grid_offset (cli, grid, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (grid_options); i++)
    grid_asked_for |= ww_cli_get (cli, grid_options[i].option) != NULL;
  if (!grid_asked_for)
    return TRUE;
  ww_view_set_layer (view, WW_LAYER_GRID, TRUE);
  return ww_map_check_grid (map, grid, error);
}

WwSnapshot *
ww_cli_open (WwCli *cli, const char *path, GError **error)
{
  g_autoptr (WwSnapshot) snapshot = ww_open (path, NULL, ww_cli_get_job (cli), error);

  for (int i = 0; snapshot != NULL && i < ww_snapshot_count (snapshot); i++)
    if (!apply_view_options (cli, g_ptr_array_index (snapshot->maps, i), error))
      return NULL;
  return g_steal_pointer (&snapshot);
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
  g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
               _ ("There is no map “%s”; “list maps” shows those there are"), wanted);
  return NULL;
}

WwSnapshot *
ww_cli_narrow (const WwCli *cli, const WwSnapshot *snapshot, gboolean all, GError **error)
{
  if (all && ww_cli_get (cli, "map") == NULL)
    return ww_snapshot_ref (snapshot);

  const WwMap *map = ww_cli_choose_map (cli, snapshot, error);
  WwSnapshot *narrowed = map != NULL ? ww_snapshot_new (map) : NULL;

  if (narrowed != NULL)
    narrowed->extra = g_strdup (snapshot->extra);
  return narrowed;
}

static int
choose_format (const WwCli *cli, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  int format = strchr (name, '.') != NULL ? ww_export_guess_format (name) : WW_EXPORT_WWMAP;

  if (!ww_cli_get_choice (cli, "format", &ww_export_choices, &format, error))
    return -1;
  if (format < 0) {
    g_autofree char *known = ww_choices_join (&ww_export_choices);

    g_set_error (error, WW_ERROR, WW_ERROR_USAGE,
                 _ ("The extension of “%s” names no format; give --format with one of: %s"), name,
                 known);
  }
  return format;
}

gboolean
ww_cli_check_output (const WwCli *cli, GError **error)
{
  const char *path = ww_cli_require (cli, "output", error);

  return path != NULL && choose_format (cli, path, error) >= 0;
}

gboolean
ww_cli_save (WwCli *cli, const WwSnapshot *snapshot, GError **error)
{
  const char *path = ww_cli_get (cli, "output");
  g_autoptr (WwExportOptions) options = ww_record_new (&ww_export_schema);
  WwPoint corners[2] = { 0 };
  double width = 0;

  if (!ww_cli_get_number (cli, "width", 1, WW_MAX_PICTURE_SIDE, &width, error) ||
      !ww_cli_apply_fields (cli, options, error) ||
      !get_few_points (cli, "area", corners, 2, error))
    return FALSE;
  options->format = choose_format (cli, path, NULL);
  options->width = (int) width;
  options->isometric = ww_cli_get (cli, "isometric") != NULL;
  options->area = ww_rect_include (ww_rect_around (corners[0], 0), corners[1]);
  options->cropped = ww_cli_get (cli, "area") != NULL;
  if (options->width > 0 && options->paper != WW_PAPER_NONE)
    return ww_fail (error, WW_ERROR_USAGE, _ ("Give either --width or --paper"));
  if (options->poster != WW_PAPER_NONE && options->format != WW_EXPORT_PDF)
    return ww_fail (error, WW_ERROR_USAGE, _ ("Only a PDF can be a poster"));
  if (!ww_export_is_picture (options->format) &&
      (options->isometric || options->paper != WW_PAPER_NONE || options->cropped))
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("--area, --paper and --isometric are for PNG, SVG and PDF"));
  return ww_export (snapshot, options, path, ww_cli_get_job (cli), error);
}

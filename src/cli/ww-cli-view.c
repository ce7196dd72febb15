/* The options that change how a map is shown: its style, layers and grid. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "formats/ww-style-file.h"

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
ww_cli_add_grid_options (WwCli *cli)
{
  for (gsize i = 0; i < G_N_ELEMENTS (grid_options); i++)
    if (grid_options[i].key != NULL)
      ww_cli_add_field (cli, grid_options[i].option, &ww_grid_schema, grid_options[i].key);
  ww_cli_add (cli, "grid-size", "N",
              N_ ("A cell’s size in map units (default 25), or as “6 miles”, “10 km” or “5 ft”"));
  ww_cli_add (cli, "grid-offset", "X,Y", N_ ("Move the grid by this many map units"));
}

static gboolean
parse_grid_size (const char *text, const WwMap *map, WwGridSettings *grid, GError **error)
{
  const WwField *field = ww_schema_find (&ww_grid_schema, "size");
  WwLength length = { .unit = WW_UNIT_MAP };

  if (!ww_parse_length (text, &length, error))
    return FALSE;

  double factor = ww_map_get_unit (map, length.unit);

  grid->unit = length.unit;
  grid->size = length.value * factor;
  if (length.unit == WW_UNIT_MAP)
    return ww_field_check_number (field, grid->size, error);
  return ww_field_check_number (field, grid->size, NULL) ||
         ww_fail (error, WW_ERROR_USAGE,
                  _ ("“%s” is outside the limits at this map’s scale, %.10g to %.10g %s"), text,
                  ceil (100 * field->min / factor) / 100, floor (100 * field->max / factor) / 100,
                  ww_length_units[length.unit].symbol);
}

static gboolean
apply_grid_size (const WwCli *cli, const WwMap *map, WwGridSettings *grid, GError **error)
{
  const char *text = ww_cli_get (cli, "grid-size");

  if (text == NULL || parse_grid_size (text, map, grid, error))
    return TRUE;
  return ww_cli_blame ("grid-size", error);
}

static gboolean
apply_grid_offset (const WwCli *cli, WwGridSettings *grid, GError **error)
{
  const WwField *field = ww_schema_find (&ww_grid_schema, "offset_x");
  WwPoint offset = { 0, 0 };

  if (ww_cli_get (cli, "grid-offset") == NULL)
    return TRUE;
  if (!ww_cli_get_few_points (cli, "grid-offset", &offset, 1, error))
    return FALSE;
  grid->offset_x = rint (offset.x * 1e3) / 1e3;
  grid->offset_y = rint (offset.y * 1e3) / 1e3;
  return ww_field_check_number (field, grid->offset_x, error) &&
         ww_field_check_number (field, grid->offset_y, error);
}

/* What has neither a dot nor a slash, and is no file, is taken for a mistyped name. */
static gboolean
apply_style (const WwCli *cli, WwMap *map, GError **error)
{
  const char *text = ww_cli_get (cli, "style");
  int style = 0;

  if (text == NULL)
    return TRUE;
  if (ww_choices_find (&ww_style_choices, text) < 0 &&
      (strpbrk (text, "./") != NULL || g_file_test (text, G_FILE_TEST_IS_REGULAR)))
    return ww_style_file_load (text, map, ww_cli_get_job (cli), error);
  if (!ww_cli_get_choice (cli, "style", &ww_style_choices, &style, error))
    return FALSE;
  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), style);
  return TRUE;
}

gboolean
ww_cli_apply_view (const WwCli *cli, WwMap *map, GError **error)
{
  if (!apply_style (cli, map, error))
    return FALSE;

  WwView *view = ww_map_edit_part (map, WW_PART_VIEW);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  gboolean grid_asked_for = FALSE;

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

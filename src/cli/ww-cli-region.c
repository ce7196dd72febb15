/* What "generate" does for a region. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "generate/ww-region-map.h"

static const char *const region_options[] = { "hexes", "grid-size", "extent", "site" };
static const char *const world_options[] = { "size",    "scale",        "preset", "sea-level",
                                             "nations", "human-impact", "ocean",  "height-map",
                                             "shore",   "invert" };

void
ww_cli_add_region_options (WwCli *cli)
{
  ww_cli_add (cli, "hexes", "COLUMNSxROWS", N_ ("Make a region of so many hexes (default 30x20)"));
  ww_cli_add (cli, "grid-size", "LENGTH", N_ ("The size of a region’s hexes (default “6 miles”)"));
  ww_cli_add (cli, "extent", "WxH",
              N_ ("Make a region with no grid, of a size such as “80x50 km”"));
  ww_cli_add_field (cli, "site", &ww_region_settings_schema, "site");
}

gboolean
ww_cli_asks_for_region (const WwCli *cli)
{
  for (gsize i = 0; i < G_N_ELEMENTS (region_options); i++)
    if (ww_cli_get (cli, region_options[i]) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
check_options (const WwCli *cli, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (world_options); i++)
    if (ww_cli_get (cli, world_options[i]) != NULL)
      return ww_fail (error, WW_ERROR_USAGE, _ ("--%s is for a world, and not for a region"),
                      world_options[i]);
  if (ww_cli_get (cli, "extent") != NULL &&
      (ww_cli_get (cli, "hexes") != NULL || ww_cli_get (cli, "grid-size") != NULL))
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("--extent is for a region with no grid; leave out --hexes and --grid-size"));
  return TRUE;
}

static gboolean
set_field (WwRegionSettings *region, const char *key, const char *text, GError **error)
{
  return ww_field_parse (ww_schema_find (&ww_region_settings_schema, key), region, text, error);
}

/* A width with no unit of its own has that of the height. */
static gboolean
set_extent (WwRegionSettings *region, GStrv sides, GError **error)
{
  WwLength height = { .unit = WW_UNIT_KM };

  if (!set_field (region, "height_km", sides[1], error) ||
      !ww_parse_length (sides[1], &height, error))
    return FALSE;

  WwLength width = { .unit = height.unit };

  if (!ww_parse_length (sides[0], &width, error))
    return FALSE;
  region->has_grid = FALSE;
  region->width_km = width.value * ww_length_units[width.unit].km;
  return ww_field_check_number (ww_schema_find (&ww_region_settings_schema, "width_km"),
                                region->width_km, error);
}

static gboolean
set_hexes (WwRegionSettings *region, GStrv sides, GError **error)
{
  return set_field (region, "columns", sides[0], error) &&
         set_field (region, "rows", sides[1], error);
}

static gboolean
apply_size (const WwCli *cli, WwRegionSettings *region, GError **error)
{
  gboolean has_grid = ww_cli_get (cli, "extent") == NULL;
  const char *option = has_grid ? "hexes" : "extent";

  if (ww_cli_get (cli, option) == NULL)
    return TRUE;

  g_autofree char *text = g_utf8_make_valid (ww_cli_get (cli, option), -1);
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×*]", text, 0, 0);

  if (g_strv_length (sides) != 2)
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("--%s: “%s” is not two numbers with an x between, such as 30x20"), option,
                    text);
  if ((has_grid ? set_hexes : set_extent) (region, sides, error))
    return TRUE;
  return ww_cli_blame (option, error);
}

static gboolean
apply_grid_size (const WwCli *cli, WwRegionSettings *region, GError **error)
{
  const char *text = ww_cli_get (cli, "grid-size");

  if (text == NULL || set_field (region, "grid_size", text, error))
    return TRUE;
  return ww_cli_blame ("grid-size", error);
}

WwMap *
ww_cli_generate_region (WwCli *cli, const WwSettings *settings, GError **error)
{
  g_autoptr (WwRegionSettings) region = ww_record_new (&ww_region_settings_schema);

  if (!check_options (cli, error) || !apply_size (cli, region, error) ||
      !apply_grid_size (cli, region, error) || !ww_cli_apply_fields (cli, region, error))
    return NULL;
  return ww_generate_region (region, settings, FALSE, ww_cli_get_job (cli), error);
}

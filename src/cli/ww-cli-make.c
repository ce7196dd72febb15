/* The commands that write a file. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-commands.h"
#include "edit/ww-stroke.h"
#include "formats/ww-pictures.h"
#include "generate/ww-generate.h"
#include "generate/ww-regenerate.h"
#include "model/ww-entity-class.h"
#include "model/ww-world-outline.h"

static const struct {
  const char *option, *key;
} setting_options[] = {
  { "seed", "seed" },
  { "preset", "preset" },
  { "cells", "cells" },
  { "scale", "scale" },
  { "sea-level", "sea_level" },
  { "latitude-north", "latitude_north" },
  { "latitude-south", "latitude_south" },
  { "temperature-offset", "temperature_offset" },
  { "temperature-contrast", "temperature_contrast" },
  { "precipitation-scale", "precipitation_scale" },
  { "precipitation-offset", "precipitation_offset" },
  { "human-impact", "human_impact" },
  { "nations", "nations" },
};

/* --shore is --sea-level with a wider range. */
static WwMap *
generate_from_picture (WwCli *cli, const WwSettings *settings, GError **error)
{
  g_autoptr (WwHeightMap) heights =
      ww_height_map_open (ww_cli_get (cli, "height-map"), ww_cli_get_job (cli), error);

  if (heights == NULL)
    return NULL;

  double shore =
      ww_cli_get (cli, "sea-level") != NULL ? settings->sea_level : heights->likely_shore;

  if (!ww_cli_get_number (cli, "shore", 0, 1, &shore, error))
    return NULL;
  return ww_generate_from_heights (
      &(WwRelief){ .heights = heights,
                   .shore = heights->is_mask ? heights->likely_shore : (float) shore,
                   .inverted = ww_cli_get (cli, "invert") != NULL },
      settings, TRUE, ww_cli_get_job (cli), error);
}

static WwMap *
generate (WwCli *cli, const WwSettings *settings, GError **error)
{
  if (ww_cli_get (cli, "height-map") != NULL)
    return generate_from_picture (cli, settings, error);
  return (ww_cli_get (cli, "ocean") != NULL ? ww_generate_ocean
                                            : ww_generate) (settings, ww_cli_get_job (cli), error);
}

/* It comes before the single figures, so that those can adjust it. */
static gboolean
apply_climate (WwCli *cli, WwSettings *settings, GError **error)
{
  if (ww_cli_get (cli, "climate") == NULL)
    return TRUE;

  int climate = ww_choices_parse (&ww_climate_choices, ww_cli_get (cli, "climate"), error);

  if (climate < 0) {
    g_prefix_error (error, "--climate: ");
    return FALSE;
  }
  ww_settings_set_climate (settings, climate);
  return TRUE;
}

gboolean
ww_cli_generate (WwCli *cli, GError **error)
{
  g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

  ww_cli_add_output (cli);
  ww_cli_add (cli, "size", "WxH", N_ ("Size in map units (default 1600x1000)"));
  ww_cli_add (cli, "ocean", NULL, N_ ("Make open sea, to paint on"));
  ww_cli_add (cli, "height-map", "PICTURE",
              N_ ("Take the land from a height map, or a mask of two colours"));
  ww_cli_add (cli, "shore", "X", N_ ("The height map’s brightness at sea level, from 0 to 1"));
  ww_cli_add (cli, "invert", NULL, N_ ("Take its dark for high, or the mask’s sea for land"));
  ww_cli_add (cli, "climate", "NAME",
              N_ ("One of world, arctic, temperate, mediterranean, desert and tropical"));
  for (gsize i = 0; i < G_N_ELEMENTS (setting_options); i++)
    ww_cli_add_field (cli, setting_options[i].option, &ww_settings_schema, setting_options[i].key);
  if (!ww_cli_parse (cli, 0, error) || !ww_cli_check_output (cli, error) ||
      !apply_climate (cli, settings, error) || !ww_cli_apply_fields (cli, settings, error))
    return FALSE;
  if (!ww_cli_get_size (cli, settings, "width", "height", error))
    return FALSE;
  if (ww_cli_get (cli, "seed") == NULL) {
    settings->seed = ww_roll_seed ();
    g_printerr (_ ("Seed: %s\n"), settings->seed);
  }

  g_autoptr (WwMap) map = generate (cli, settings, error);
  g_autoptr (WwSnapshot) snapshot = map != NULL ? ww_snapshot_new (map) : NULL;

  return snapshot != NULL && ww_cli_save (cli, snapshot, error);
}

gboolean
ww_cli_edit (WwCli *cli, gboolean needs_terrain, WwCliEditFunc edit, gpointer data, GError **error)
{
  g_autoptr (WwSnapshot) snapshot = ww_cli_open (cli, ww_cli_get_argument (cli, 0), error);
  const WwMap *map = snapshot != NULL ? ww_cli_choose_map (cli, snapshot, error) : NULL;

  if (map == NULL)
    return FALSE;
  if (needs_terrain && ww_map_get_terrain (map) == NULL)
    return ww_fail (error, WW_ERROR_FAILED, _ ("The map has no terrain"));

  g_autoptr (WwMap) edited = edit (map, data, error);
  g_autoptr (WwSnapshot) result = edited != NULL ? ww_snapshot_replace (snapshot, edited) : NULL;

  return result != NULL && ww_map_check_ids (edited, error) && ww_cli_save (cli, result, error);
}

static const char *
get_area_option (WwTableKind kind)
{
  return ww_columns[ww_table_get_column (kind)].key;
}

static WwMap *
apply_stroke (const WwMap *map, gpointer data, GError **error)
{
  const WwStroke *stroke = data;

  if (stroke->brush == WW_BRUSH_AREA &&
      ww_table_find (map->tables[stroke->table], stroke->value) == NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("--%s: there is none with the id %d"),
                 get_area_option (stroke->table), stroke->value);
    return NULL;
  }
  return ww_stroke_apply (stroke, map);
}

static WwMap *
clear_paint (const WwMap *map, gpointer unused, GError **error)
{
  WwMap *cleared = ww_map_copy (map);

  ww_edit_clear_paint (cleared);
  return cleared;
}

/* Each brush has an option of its own name. */
static gboolean
choose_brush (const WwCli *cli, WwStroke *stroke, GError **error)
{
  int chosen = ww_cli_get (cli, "clear") != NULL;
  double id = 0;

  for (int brush = 0; brush < ww_brush_choices.count; brush++) {
    if (ww_cli_get (cli, ww_choices_id (&ww_brush_choices, brush)) != NULL) {
      stroke->brush = brush;
      chosen++;
    }
  }
  WW_FOR_EACH_AREA_KIND (kind) {
    if (ww_cli_get (cli, get_area_option (kind)) != NULL) {
      stroke->brush = WW_BRUSH_AREA;
      stroke->table = kind;
      chosen++;
    }
  }
  if (chosen != 1)
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("Give either --clear or one brush, such as --landform"));
  if (!ww_cli_get_choice (cli, "landform", &ww_landform_choices, &stroke->value, error) ||
      !ww_cli_get_choice (cli, "biome", &ww_biome_choices, &stroke->value, error))
    return FALSE;
  if (stroke->brush == WW_BRUSH_BIOME && !ww_biome_is_paintable (stroke->value))
    return ww_fail (error, WW_ERROR_USAGE, _ ("--biome: “%s” cannot be painted"),
                    ww_cli_get (cli, "biome"));
  if (stroke->brush != WW_BRUSH_AREA)
    return TRUE;
  if (!ww_cli_get_number (cli, get_area_option (stroke->table), 0, WW_MAX_ID, &id, error))
    return FALSE;
  stroke->value = (int) id;
  return TRUE;
}

gboolean
ww_cli_paint (WwCli *cli, GError **error)
{

  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  WwStroke stroke = { 0 };
  double radius = 1;

  ww_cli_add_output (cli);
  ww_cli_add_choice (cli, "landform", &ww_landform_choices, N_ ("Paint a landform"));
  ww_cli_add_choice (cli, "biome", &ww_biome_choices, N_ ("Paint a biome"));
  for (int brush = 0; brush < ww_brush_choices.count; brush++)
    if (brush != WW_BRUSH_LANDFORM && brush != WW_BRUSH_BIOME)
      ww_cli_add (cli, ww_choices_id (&ww_brush_choices, brush), NULL,
                  ww_choices_label (&ww_brush_choices, brush));
  WW_FOR_EACH_AREA_KIND (kind)
    ww_cli_add (cli, get_area_option (kind), "ID", ww_table_get_area_kind (kind)->paint_label);
  ww_cli_add (cli, "radius", "R", N_ ("The brush’s reach, in map units"));
  ww_cli_add (cli, "path", "\"X,Y X,Y ...\"", N_ ("The line of the stroke"));
  ww_cli_add (cli, "natural", NULL,
              N_ ("Give the stroke a ragged, sloping edge, as the window does"));
  ww_cli_add (cli, "no-follow", NULL, N_ ("Change only the painted cells and their neighbours"));
  ww_cli_add (cli, "clear", NULL, N_ ("Return the terrain to what it was before any painting"));
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_check_output (cli, error) ||
      !choose_brush (cli, &stroke, error))
    return FALSE;
  if (ww_cli_get (cli, "clear") != NULL)
    return ww_cli_edit (cli, TRUE, clear_paint, NULL, error);

  if ((stroke.brush != WW_BRUSH_RIVER && ww_cli_require (cli, "radius", error) == NULL) ||
      !ww_cli_get_number (cli, "radius", 1e-6, 1e6, &radius, error) ||
      !ww_cli_get_points (cli, "path", points, error))
    return FALSE;
  stroke.radius = (float) radius;
  stroke.follow = ww_cli_get (cli, "no-follow") == NULL;
  stroke.natural = ww_cli_get (cli, "natural") != NULL;
  stroke.points = (const WwPoint *) points->data;
  stroke.n_points = (int) points->len;
  return ww_cli_edit (cli, TRUE, apply_stroke, &stroke, error);
}

static WwMap *
populate (const WwMap *map, gpointer cli, GError **error)
{
  return ww_populate (map, ww_cli_get (cli, "keep") != NULL ? WW_KEEP_ALL : WW_KEEP_AUTHORED,
                      ww_cli_get_job (cli), error);
}

gboolean
ww_cli_populate (WwCli *cli, GError **error)
{
  ww_cli_add_output (cli);
  ww_cli_add (cli, "keep", NULL, N_ ("Keep what was generated or imported too, and only fill in"));
  return ww_cli_parse (cli, 1, error) && ww_cli_check_output (cli, error) &&
         ww_cli_edit (cli, TRUE, populate, cli, error);
}

gboolean
ww_cli_export (WwCli *cli, GError **error)
{
  ww_cli_add_output (cli);
  ww_cli_add_picture_options (cli);
  ww_cli_add_grid_options (cli);
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_check_output (cli, error))
    return FALSE;

  g_autoptr (WwSnapshot) whole = ww_cli_open (cli, ww_cli_get_argument (cli, 0), error);
  g_autoptr (WwSnapshot) snapshot = whole != NULL ? ww_cli_narrow (cli, whole, TRUE, error) : NULL;

  return snapshot != NULL && ww_cli_save (cli, snapshot, error);
}

/* The commands that write a file. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-propagation.h"
#include "formats/ww-name-file.h"
#include "formats/ww-pictures.h"
#include "generate/names/ww-naming.h"
#include "generate/ww-generate.h"
#include "generate/ww-regenerate.h"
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
  { "settlements", "settlements" },
  { "streams", "streams" },
  { "lakes", "lakes" },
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
  if (ww_cli_asks_for_region (cli))
    return ww_cli_generate_region (cli, settings, error);
  if (ww_cli_get (cli, "height-map") != NULL)
    return generate_from_picture (cli, settings, error);
  return (ww_cli_get (cli, "ocean") != NULL ? ww_generate_ocean
                                            : ww_generate) (settings, ww_cli_get_job (cli), error);
}

/* It comes before the single figures, so that those can adjust it. */
static gboolean
apply_climate (WwCli *cli, WwSettings *settings, GError **error)
{
  if (ww_cli_asks_for_region (cli))
    ww_settings_set_climate (settings, WW_CLIMATE_TEMPERATE);
  if (ww_cli_get (cli, "climate") == NULL)
    return TRUE;

  int climate = ww_choices_parse (&ww_climate_choices, ww_cli_get (cli, "climate"), error);

  if (climate < 0)
    return ww_cli_blame ("climate", error);
  ww_settings_set_climate (settings, climate);
  return TRUE;
}

static void
add_language_option (WwCli *cli)
{
  ww_cli_add (cli, "language", "NAME|FILE",
              N_ ("The sound of the names, such as norse, or a file of names to learn from"));
}

/* A family's name is never taken for a file's. */
static gboolean
choose_language (WwCli *cli, WwTongue *tongue, GError **error)
{
  const char *value = ww_cli_get (cli, "language");
  int sound = value != NULL ? ww_choices_find (&ww_sound_choices, value) : tongue->sound;

  if (value == NULL || (sound >= 0 && sound != WW_SOUND_LIST)) {
    tongue->sound = sound;
    return TRUE;
  }
  if (!g_file_test (value, G_FILE_TEST_EXISTS)) {
    g_autofree char *families = ww_choices_join (
        &(WwChoices){ ww_sound_choices.rows, ww_sound_choices.row_size, WW_SOUND_LIST });

    return ww_fail (error, WW_ERROR_USAGE, _ ("--language: “%s” is no file, and none of %s"), value,
                    families);
  }
  g_free (tongue->names);
  tongue->sound = WW_SOUND_LIST;
  tongue->names = ww_name_file_read (value, ww_cli_get_job (cli), error);
  return tongue->names != NULL;
}

gboolean
ww_cli_generate (WwCli *cli, GError **error)
{
  g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);
  g_autoptr (WwWorldLanguage) language = ww_record_new (&ww_world_language_schema);

  ww_cli_add_output (cli);
  ww_cli_add (cli, "size", "WxH", N_ ("Size in map units (default 1600x1000)"));
  ww_cli_add (cli, "ocean", NULL, N_ ("Make open sea, to paint on"));
  ww_cli_add (cli, "height-map", "PICTURE",
              N_ ("Take the land from a height map, or a mask of two colours"));
  ww_cli_add (cli, "shore", "X", N_ ("The height map’s brightness at sea level, from 0 to 1"));
  ww_cli_add (cli, "invert", NULL,
              N_ ("Treat dark as high in a height map, or swap land and sea in a mask"));
  ww_cli_add (cli, "climate", "NAME",
              N_ ("One of world, arctic, temperate, mediterranean, desert and tropical"));
  ww_cli_add_region_options (cli);
  add_language_option (cli);
  for (gsize i = 0; i < G_N_ELEMENTS (setting_options); i++)
    ww_cli_add_field (cli, setting_options[i].option, &ww_settings_schema, setting_options[i].key);
  if (!ww_cli_parse (cli, 0, error) || !ww_cli_check_output (cli, error) ||
      !apply_climate (cli, settings, error) || !ww_cli_apply_fields (cli, settings, error))
    return FALSE;
  if (!ww_cli_get_size (cli, settings, "width", "height", error) ||
      !choose_language (cli, &language->tongue, error))
    return FALSE;
  if (ww_cli_get (cli, "seed") == NULL) {
    settings->seed = ww_roll_seed ();
    g_printerr (_ ("Seed: %s\n"), settings->seed);
  }

  g_autoptr (WwMap) map = generate (cli, settings, error);

  if (map != NULL && !ww_record_is_initial (language)) {
    ww_map_set_part (map, WW_PART_LANGUAGE, language);
    ww_rename_generated (map, WW_NONE);
  }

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
  g_autoptr (WwSnapshot) result = edited != NULL ? ww_propagate (snapshot, edited) : NULL;

  return result != NULL && ww_map_check_ids (edited, error) && ww_cli_save (cli, result, error);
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
  ww_cli_add (cli, "keep", NULL,
              N_ ("Also keep what was generated or imported, and populate only empty land"));
  return ww_cli_parse (cli, 1, error) && ww_cli_check_output (cli, error) &&
         ww_cli_edit (cli, TRUE, populate, cli, error);
}

static WwMap *
rename_generated (const WwMap *map, gpointer cli, GError **error)
{
  g_autoptr (WwMap) renamed = ww_map_copy (map);

  if (!choose_language (
          cli, &((WwWorldLanguage *) ww_map_edit_part (renamed, WW_PART_LANGUAGE))->tongue, error))
    return NULL;
  ww_rename_generated (renamed, WW_NONE);
  return g_steal_pointer (&renamed);
}

gboolean
ww_cli_rename (WwCli *cli, GError **error)
{
  ww_cli_add_output (cli);
  add_language_option (cli);
  return ww_cli_parse (cli, 1, error) && ww_cli_check_output (cli, error) &&
         ww_cli_edit (cli, TRUE, rename_generated, cli, error);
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

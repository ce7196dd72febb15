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
  { "grid-size", "size" },
  { "grid-numbers", "numbers" },
  { "number-size", "number_size" },
  { "number-color", "number_color" },
};

void
ww_cli_add_output (WwCli *cli)
{
  ww_cli_add (cli, "output", "OUT", N_ ("Write to this file"));
  ww_cli_add (cli, "format", "NAME",
              N_ ("wwmap, json, png or html; by default as OUT’s extension says"));
}

void
ww_cli_add_grid_options (WwCli *cli)
{
  for (gsize i = 0; i < G_N_ELEMENTS (grid_options); i++)
    ww_cli_add_field (cli, grid_options[i].option, &ww_grid_schema, grid_options[i].key);
}

static gboolean
apply_view_options (const WwCli *cli, WwMap *map, GError **error)
{
  WwView *view = ww_map_edit_part (map, WW_PART_VIEW);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  gboolean grid_asked_for = FALSE;

  if (!ww_cli_apply_fields (cli, view, error) || !ww_cli_apply_fields (cli, grid, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (grid_options); i++)
    grid_asked_for |= ww_cli_get (cli, grid_options[i].option) != NULL;
  if (!grid_asked_for)
    return TRUE;
  ww_view_set_layer (view, WW_LAYER_GRID, TRUE);
  return ww_grid_check_size (grid->type, grid->size, map->info->width, map->info->height, error);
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
  double width = 0;

  return ww_cli_get_number (cli, "width", 1, WW_MAX_PICTURE_SIDE, &width, error) &&
         ww_export (snapshot, choose_format (cli, path, NULL), (int) width, path,
                    ww_cli_get_job (cli), error);
}

/* The command for tile worlds. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-tile-edits.h"
#include "formats/chunks/ww-explored.h"
#include "formats/tiled/ww-tiled.h"
#include "generate/tiles/ww-tile-world.h"

static WwSnapshot *
make_world (WwCli *cli, const WwTilePlan *plan, GError **error)
{
  const char *path = ww_cli_get_argument (cli, 0);
  g_autoptr (WwSnapshot) snapshot = path != NULL ? ww_cli_open (cli, path, error) : NULL;
  const WwMap *map = snapshot != NULL ? ww_cli_choose_map (cli, snapshot, error) : NULL;

  if (path != NULL && map == NULL)
    return NULL;
  if (plan->cropped && (map == NULL || ww_map_get_tiles (map) != NULL)) {
    g_set_error (error, WW_ERROR, WW_ERROR_USAGE, _ ("--area is for a FILE with terrain"));
    return NULL;
  }
  if (map == NULL || ww_map_get_tiles (map) == NULL)
    return ww_generate_tiles (map, plan, ww_cli_get_job (cli), error);

  g_autoptr (WwMap) resized = ww_map_copy (map);

  if (ww_cli_get (cli, "size") != NULL) {
    ww_warn_of_crop (map, plan->columns, plan->rows, ww_cli_get_job (cli));
    ww_edit_resize_tiles (resized, plan->columns, plan->rows);
  }
  return ww_snapshot_replace (snapshot, resized);
}

static WwSnapshot *
load_sheet (const WwCli *cli, const WwSnapshot *snapshot, int side, GError **error)
{
  if (ww_cli_get (cli, "sheet") == NULL)
    return ww_snapshot_ref (snapshot);

  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (snapshot));

  return ww_rules_open_sheet (rules, ww_cli_get (cli, "sheet"), side, error)
             ? ww_edit_set_rules (snapshot, rules)
             : NULL;
}

static WwSnapshot *
load_explored (const WwCli *cli, const WwSnapshot *snapshot, GError **error)
{
  if (ww_cli_get (cli, "explored") != NULL)
    return ww_explored_open (snapshot, ww_cli_get (cli, "explored"), ww_cli_get_job (cli), error);
  return ww_cli_get (cli, "reset") != NULL ? ww_edit_reset_exploring (snapshot)
                                           : ww_snapshot_ref (snapshot);
}

gboolean
ww_cli_tiles (WwCli *cli, GError **error)
{
  g_autoptr (WwTilePlan) plan = ww_record_new (&ww_tile_plan_schema);
  g_autoptr (WwTileSheet) sheet = ww_record_new (&ww_tile_sheet_schema);

  ww_cli_add_output (cli);
  ww_cli_add (cli, "size", "WxH", N_ ("Size in tiles (default 200x135)"));
  ww_cli_add (cli, "area", "\"X,Y X,Y\"", N_ ("Take only the terrain between these corners"));
  ww_cli_add (cli, "sheet", "PICTURE",
              N_ ("Draw with this tile sheet, or this tileset of Tiled’s"));
  ww_cli_add_field (cli, "sheet-pixels", &ww_tile_sheet_schema, "side");
  ww_cli_add (cli, "explored", "JSON",
              N_ ("Read the explored tiles from a JSON file in the game’s format"));
  ww_cli_add (cli, "reset", NULL, N_ ("Hide every tile, and shut the chests"));
  if (!ww_cli_parse (cli, WW_ONE_OR_NONE, error) || !ww_cli_check_output (cli, error) ||
      !ww_cli_get_size (cli, plan, "columns", "rows", error) ||
      !ww_cli_apply_fields (cli, sheet, error) ||
      !ww_cli_get_area (cli, &plan->cropped, &plan->area, error))
    return FALSE;

  g_autoptr (WwSnapshot) made = make_world (cli, plan, error);
  g_autoptr (WwSnapshot) dressed = made != NULL ? load_sheet (cli, made, sheet->side, error) : NULL;
  g_autoptr (WwSnapshot) explored = dressed != NULL ? load_explored (cli, dressed, error) : NULL;

  return explored != NULL && ww_cli_save_whole (cli, explored, error);
}

/* The commands for detail maps. */
#include <glib/gi18n.h>

#include "cli/ww-cli.h"
#include "edit/ww-add-detail.h"
#include "edit/ww-refresh.h"

static gboolean
parse_request (WwCli *cli, WwDetailRequest *request, GError **error)
{
  gboolean given;

  ww_cli_add_output (cli);
  ww_cli_add (cli, "area", "\"X,Y X,Y\"", N_ ("Two opposite corners of the area, in map units"));
  ww_cli_add (cli, "cells", "N", N_ ("The number of cells of the new map’s terrain"));
  return ww_cli_parse (cli, 1, error) && ww_cli_check_output (cli, error) &&
         ww_cli_require (cli, "area", error) != NULL &&
         ww_cli_get_area (cli, &given, &request->area, error) &&
         ww_cli_get_count (cli, "cells", WW_MAX_CELLS, &request->cells, error);
}

gboolean
ww_cli_detail (WwCli *cli, GError **error)
{
  WwDetailRequest request = { 0 };
  g_autoptr (WwSnapshot) snapshot = parse_request (cli, &request, error)
                                        ? ww_cli_open (cli, ww_cli_get_argument (cli, 0), error)
                                        : NULL;
  const WwMap *parent = snapshot != NULL ? ww_cli_choose_map (cli, snapshot, error) : NULL;

  if (parent == NULL)
    return FALSE;
  request.parent = parent->info->id;

  g_autoptr (WwSnapshot) longer =
      ww_edit_add_detail (snapshot, &request, ww_cli_get_job (cli), error);

  return longer != NULL &&
         ww_cli_save_added (cli, longer, ww_snapshot_at (longer, ww_snapshot_count (longer) - 1),
                            error);
}

gboolean
ww_cli_refresh (WwCli *cli, GError **error)
{
  ww_cli_add_output (cli);
  if (!ww_cli_parse (cli, 1, error) || !ww_cli_check_output (cli, error))
    return FALSE;

  g_autoptr (WwSnapshot) snapshot = ww_cli_open (cli, ww_cli_get_argument (cli, 0), error);
  const WwMap *map = snapshot != NULL ? ww_cli_choose_map (cli, snapshot, error) : NULL;

  if (map == NULL)
    return FALSE;

  g_autoptr (WwSnapshot) result =
      ww_cli_get (cli, "map") != NULL
          ? ww_edit_refresh (snapshot, map->info->id, ww_cli_get_job (cli), error)
          : ww_edit_refresh_all (snapshot, ww_cli_get_job (cli), error);

  return result != NULL && ww_cli_save (cli, result, error);
}

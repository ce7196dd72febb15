/* The commands for a picture of the user's own, and for a thumbnail. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-picture-edits.h"
#include "export/ww-export.h"
#include "formats/ww-pictures.h"

/* @map is NULL for a new one. */
static WwMap *
change_picture (const WwMap *map, gpointer cli, GError **error)
{
  const char *path = ww_cli_get (cli, "picture");
  g_autoptr (WwMap) changed =
      path != NULL ? ww_picture_open (map, path, ww_cli_get_job (cli), error) : ww_map_copy (map);

  if (changed == NULL)
    return NULL;
  if (changed->picture->data == NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("The map has no picture"));
    return NULL;
  }
  if (ww_cli_get (cli, "remove") != NULL)
    ww_edit_remove_picture (changed);
  else if (!ww_cli_apply_fields (cli, ww_map_edit_part (changed, WW_PART_PICTURE), error))
    return NULL;
  return g_steal_pointer (&changed);
}

gboolean
ww_cli_picture (WwCli *cli, GError **error)
{
  ww_cli_add_output (cli);
  ww_cli_add (cli, "picture", "PICTURE", N_ ("A PNG or JPEG to lay on the map"));
  ww_cli_add_field (cli, "opacity", &ww_picture_schema, "opacity");
  ww_cli_add_field (cli, "left", &ww_picture_schema, "x");
  ww_cli_add_field (cli, "top", &ww_picture_schema, "y");
  ww_cli_add_field (cli, "picture-width", &ww_picture_schema, "width");
  ww_cli_add_field (cli, "known", &ww_picture_schema, "known");
  ww_cli_add (cli, "remove", NULL, N_ ("Take the picture off"));
  if (!ww_cli_parse (cli, WW_ONE_OR_NONE, error) || !ww_cli_check_output (cli, error))
    return FALSE;
  if (ww_cli_get_argument (cli, 0) != NULL)
    return ww_cli_edit (cli, FALSE, change_picture, cli, error);

  g_autoptr (WwMap) map =
      ww_cli_require (cli, "picture", error) != NULL ? change_picture (NULL, cli, error) : NULL;
  g_autoptr (WwSnapshot) snapshot = map != NULL ? ww_snapshot_new (map) : NULL;

  return snapshot != NULL && ww_cli_save (cli, snapshot, error);
}

gboolean
ww_cli_thumbnail (WwCli *cli, GError **error)
{
  int side = 256;

  ww_cli_add (cli, "output", "OUT", N_ ("Write to this file"));
  ww_cli_add (cli, "size", "PX", N_ ("The longer side; by default 256"));
  if (!ww_cli_parse (cli, 1, error) || ww_cli_require (cli, "output", error) == NULL ||
      !ww_cli_get_count (cli, "size", 4096, &side, error))
    return FALSE;

  g_autoptr (WwSnapshot) whole = ww_cli_open (cli, ww_cli_get_argument (cli, 0), error),
                         snapshot = whole != NULL ? ww_cli_narrow (cli, whole, FALSE, error) : NULL;

  return snapshot != NULL && ww_export_thumbnail (snapshot, side, ww_cli_get (cli, "output"),
                                                  ww_cli_get_job (cli), error);
}

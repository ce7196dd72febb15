/* The command for the plans of towns and dungeons. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "cli/ww-cli.h"
#include "edit/ww-plans.h"

static gboolean
parse (WwCli *cli, GError **error)
{
  static const char *const keys[] = { "kind",  "roll",  "houses", "walls", "castle",
                                      "river", "coast", "rooms",  "floors" };
  g_autoptr (WwPlan) settings = ww_record_new (&ww_plan_schema);

  ww_cli_add_output (cli);
  ww_cli_add (cli, "location", "ID-OR-NAME", N_ ("The settlement or the site"));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    ww_cli_add_field (cli, keys[i], &ww_plan_schema, keys[i]);
  return ww_cli_parse (cli, 1, error) && ww_cli_check_output (cli, error) &&
         ww_cli_require (cli, "location", error) != NULL &&
         ww_cli_apply_fields (cli, settings, error);
}

/* A place that has a plan gets it anew, with the settings that it had. */
static WwSnapshot *
make_plan (WwCli *cli, const WwSnapshot *snapshot, const WwMap *map, const WwLocation *place,
           GError **error)
{
  const WwMap *old = ww_location_get_plan (snapshot, place);
  gboolean is_rolled = old != NULL && old->plan->seed != NULL;
  g_autoptr (WwPlan) settings =
      is_rolled ? ww_record_copy (old->plan) : ww_plan_suggest (map, place);

  if (!ww_cli_apply_fields (cli, settings, error))
    return NULL;
  if (is_rolled)
    return ww_edit_roll_plan (snapshot, old->info->id, settings, error);
  if (ww_location_may_get_plan (snapshot, map, place))
    return ww_edit_add_plan (snapshot, map->info->id, place->entity.id, settings, error);
  if (ww_snapshot_find (snapshot, place->link) != NULL)
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("“%s” leads to another map already"),
                 ww_cli_get (cli, "location"));
  else
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("Cannot make a plan of “%s”: it must be a settlement or a site, placed on a "
                    "map without tiles"),
                 ww_cli_get (cli, "location"));
  return NULL;
}

gboolean
ww_cli_plan (WwCli *cli, GError **error)
{
  g_autoptr (WwSnapshot) snapshot =
      parse (cli, error) ? ww_cli_open (cli, ww_cli_get_argument (cli, 0), error) : NULL;
  const WwMap *map = snapshot != NULL ? ww_cli_choose_map (cli, snapshot, error) : NULL;
  const WwLocation *place =
      map != NULL ? ww_cli_find_location (map, ww_cli_get (cli, "location"), error) : NULL;
  g_autoptr (WwSnapshot) result =
      place != NULL ? make_plan (cli, snapshot, map, place, error) : NULL;

  if (result == NULL)
    return FALSE;
  place = ww_table_find (ww_snapshot_find (result, map->info->id)->locations, place->entity.id);
  return ww_cli_save_added (cli, result, ww_location_get_plan (result, place), error);
}

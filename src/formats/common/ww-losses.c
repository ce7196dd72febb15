#include "formats/common/ww-losses.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"

static void
add (const WwLosses *losses, WwProblem problem, const char *name, const char *message)
{
  ww_job_warn (losses->warnings, name, "%s", message);
  if (losses->problems == NULL)
    return;
  problem.code = WW_LOSS_CODE;
  /* Translators: the name of a thing, and what the file cannot hold of it. */
  problem.message = g_strdup_printf (_ ("%s: %s"), name, message);
  g_array_append_val (losses->problems, problem);
}

void
ww_losses_add (const WwLosses *losses, const WwMap *map, WwTableKind table, int id,
               const char *message)
{
  g_return_if_fail (losses != NULL && map != NULL && message != NULL);

  const WwLocation *location =
      table == WW_TABLE_LOCATIONS ? ww_table_find (map->locations, id) : NULL;
  g_autofree char *name = ww_map_describe_entity (map, table, id);

  add (losses,
       (WwProblem){ .at = location != NULL && !location->unplaced ? ww_location_point (location)
                                                                  : (WwPoint){ NAN, NAN },
                    .table = table,
                    .id = id,
                    .map = map->info->id },
       name, message);
}

void
ww_losses_add_map (const WwLosses *losses, const WwMap *map, const char *message)
{
  g_return_if_fail (losses != NULL && map != NULL && message != NULL);

  add (losses, (WwProblem){ .at = { NAN, NAN }, .id = WW_NONE, .map = map->info->id },
       ww_map_get_title (map), message);
}

void
ww_losses_add_extras (const WwLosses *losses, const WwMap *map)
{
  g_return_if_fail (losses != NULL && map != NULL);

  if (ww_table_count (map->roads) + ww_table_count (map->shapes) + ww_table_count (map->stamps) > 0)
    ww_losses_add_map (losses, map, _ ("the format has no drawn roads, lines or stamps"));
  if (ww_table_count (map->notes) > 0)
    ww_losses_add_map (losses, map, _ ("the format has no notes on cells"));
  if (map->picture->data != NULL)
    ww_losses_add_map (losses, map, _ ("the format has no picture under a map"));
  if (map->fog->hidden != NULL && !map->fog->opaque)
    ww_losses_add_map (losses, map, _ ("the format has no fog"));
}

gboolean
ww_location_has_own_symbol (const WwLocation *location)
{
  g_return_val_if_fail (location != NULL, FALSE);

  return location->symbol != NULL ||
         !ww_field_is_initial (ww_schema_find (&ww_location_schema, "symbol_size"), location);
}

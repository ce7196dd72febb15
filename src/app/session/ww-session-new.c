/* New documents and maps. */
#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-preferences.h"
#include "edit/ww-maps.h"
#include "edit/ww-regions.h"
#include "generate/ww-generate.h"
#include "model/ww-world-outline.h"

/* A copy of @map with the user's usual grid and units, unless it was made to fit a grid. */
static WwMap *
apply_habits (const WwMap *map)
{
  if (map->grid->whole_cells)
    return ww_map_copy (map);

  g_autoptr (WwMap) usual = ww_map_copy (map);
  g_autoptr (WwGridSettings) grid = ww_preferences_recall (WW_PART_GRID);

  /* Map units mean nothing to a newcomer. */
  if (grid->unit == WW_UNIT_MAP && ww_map_get_terrain (usual) != NULL)
    grid->unit = ww_get_distance_unit (ww_preferences_get_units ());
  ww_map_set_part (usual, WW_PART_GRID, grid);
  ((WwView *) ww_map_edit_part (usual, WW_PART_VIEW))->units = ww_preferences_get_units ();
  return ww_map_copy_with_presentation (map, usual);
}

static gboolean
finish_creating (WwSession *self, WwOperation *operation)
{
  g_autoptr (WwMap) map = apply_habits (operation->new_map);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);

  ww_session_replace (self, snapshot, NULL, NULL, FALSE);
  return TRUE;
}

void
ww_session_create (WwSession *self, WwCommandFunc func, gpointer data, GDestroyNotify destroy)
{
  g_return_if_fail (WW_IS_SESSION (self));
  g_return_if_fail (func != NULL);

  ww_session_enqueue (self,
                      &(WwOperation){ .work = ww_operation_run_command,
                                      .finish = finish_creating,
                                      .failure = _ ("Could Not Make the World"),
                                      .command = func,
                                      .data = data,
                                      .destroy = destroy },
                      NULL);
}

static WwMap *
generate_world (const WwMap *unused, gpointer settings, WwJob *job, GError **error)
{
  return ww_generate (settings, job, error);
}

static WwMap *
generate_ocean (const WwMap *unused, gpointer settings, WwJob *job, GError **error)
{
  g_autoptr (WwSettings) mild = ww_settings_dup_for_drawing (settings);

  return ww_generate_ocean (mild, job, error);
}

void
ww_session_generate (WwSession *self, const WwSettings *settings, gboolean ocean)
{
  g_return_if_fail (WW_IS_SESSION (self));
  g_return_if_fail (settings != NULL);

  ww_session_create (self, ocean ? generate_ocean : generate_world, ww_record_ref (settings),
                     (GDestroyNotify) ww_record_unref);
}

static gboolean
finish_adding (WwSession *self, WwOperation *operation)
{
  g_autoptr (WwMap) map = apply_habits (operation->new_map);

  ww_session_commit_added (self, ww_edit_append_map (ww_session_get_snapshot (self), map),
                           _ ("Add Map"));
  return TRUE;
}

void
ww_session_add_map (WwSession *self, WwCommandFunc func, gpointer data, GDestroyNotify destroy)
{
  g_return_if_fail (WW_IS_SESSION (self) && func != NULL);

  ww_session_enqueue (self,
                      &(WwOperation){ .work = ww_operation_run_command,
                                      .finish = finish_adding,
                                      .failure = _ ("Could Not Make the World"),
                                      .command = func,
                                      .data = data,
                                      .destroy = destroy },
                      NULL);
}

void
ww_session_add_world (WwSession *self, const WwSettings *settings, gboolean ocean)
{
  g_return_if_fail (WW_IS_SESSION (self) && settings != NULL);

  ww_session_add_map (self, ocean ? generate_ocean : generate_world, ww_record_ref (settings),
                      (GDestroyNotify) ww_record_unref);
}

void
ww_session_commit_added (WwSession *self, WwSnapshot *snapshot, const char *name)
{
  g_return_if_fail (WW_IS_SESSION (self));

  g_autoptr (WwSnapshot) taken = snapshot;

  if (taken == NULL)
    ww_session_notify (self, _ ("A document can hold %d maps"), WW_MAX_MAPS);
  else
    ww_session_commit_all (self, taken, name,
                           ww_snapshot_at (taken, ww_snapshot_count (taken) - 1)->info->id);
}

gboolean
ww_session_finish_adding_maps (WwSession *self, WwOperation *operation)
{
  if (operation->snapshot != ww_session_get_snapshot (self))
    return FALSE;
  if (operation->new_snapshot == NULL)
    return TRUE;
  g_signal_emit_by_name (self, "leaving");
  /* Leaving has committed whatever was being typed. */
  if (operation->snapshot != ww_session_get_snapshot (self))
    return FALSE;
  ww_session_commit_all (
      self, operation->new_snapshot, operation->name,
      ww_snapshot_at (operation->new_snapshot, ww_snapshot_count (operation->snapshot))->info->id);
  return TRUE;
}

typedef struct {
  WwMap *from; /* or NULL */
  WwTilePlan *plan;
  WwSettings *settings; /* instead of those two */
} TileRequest;

static void
tile_request_free (gpointer data)
{
  g_autofree TileRequest *order = data;

  g_clear_pointer (&order->from, ww_map_unref);
  ww_record_unref (order->plan);
  ww_record_unref (order->settings);
}

static void
generate_tiles (WwOperation *operation, WwJob *job, GError **error)
{
  const TileRequest *order = operation->data;

  if (order->settings != NULL)
    operation->new_snapshot = ww_generate_tile_world (order->settings, job, error);
  else
    operation->new_snapshot = ww_generate_tiles (order->from, order->plan, job, error);
}

static gboolean
finish_tiles (WwSession *self, WwOperation *operation)
{
  for (int i = 0; i < ww_snapshot_count (operation->new_snapshot); i++)
    ((WwView *) ww_map_edit_part (operation->new_snapshot->maps->pdata[i], WW_PART_VIEW))->units =
        ww_preferences_get_units ();
  ww_session_replace (self, operation->new_snapshot, NULL, NULL, FALSE);
  return TRUE;
}

static void
enqueue_tiles (WwSession *self, const TileRequest *order)
{
  ww_session_enqueue (self,
                      &(WwOperation){ .work = generate_tiles,
                                      .finish = finish_tiles,
                                      .failure = _ ("Could Not Make the World"),
                                      .data = g_memdup2 (order, sizeof *order),
                                      .destroy = tile_request_free },
                      NULL);
}

void
ww_session_generate_tiles (WwSession *self, const WwMap *from, const WwTilePlan *plan)
{
  g_return_if_fail (WW_IS_SESSION (self) && plan != NULL);

  enqueue_tiles (self, &(TileRequest){ .from = from != NULL ? ww_map_ref (from) : NULL,
                                       .plan = ww_record_ref (plan) });
}

void
ww_session_generate_tile_world (WwSession *self, const WwSettings *settings)
{
  g_return_if_fail (WW_IS_SESSION (self) && settings != NULL);

  enqueue_tiles (self, &(TileRequest){ .settings = ww_record_ref (settings) });
}

static WwMap *
generate_chart (const WwMap *unused, gpointer seed, WwJob *job, GError **error)
{
  return ww_chart_new_starter (seed);
}

void
ww_session_generate_chart (WwSession *self, const WwSettings *settings)
{
  g_return_if_fail (WW_IS_SESSION (self) && settings != NULL);

  ww_session_create (self, generate_chart, g_strdup (ww_settings_get_seed (settings)), g_free);
}

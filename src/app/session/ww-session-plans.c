#include "app/session/ww-session-plans.h"

#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-plans.h"
#include "generate/ww-generate.h"

typedef struct {
  int map, place;
  WwPlan *settings; /* NULL for those that suit the place */
  WwMap *like;      /* for a new document: a blank map with the user's units */
} Request;

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  g_clear_pointer (&request->settings, ww_record_unref);
  g_clear_pointer (&request->like, ww_map_unref);
}

static void
enqueue (WwSession *self, WwOperation operation, Request request)
{
  operation.failure = _ ("Could Not Make the Map");
  operation.data = g_memdup2 (&request, sizeof request);
  operation.destroy = request_free;
  ww_session_enqueue (self, &operation, NULL);
}

/* An undo that was waiting may have removed the place. */
static void
add_plan (WwOperation *operation, WwJob *job, GError **error)
{
  const Request *request = operation->data;
  const WwMap *parent = ww_snapshot_find (operation->snapshot, request->map);
  const WwLocation *place =
      parent != NULL ? ww_table_find (parent->locations, request->place) : NULL;

  if (place == NULL || !ww_location_may_get_plan (operation->snapshot, parent, place))
    return;

  g_autoptr (WwPlan) settings = ww_plan_suggest (parent, place);

  operation->new_snapshot =
      ww_edit_add_plan (operation->snapshot, request->map, request->place, settings, error);
}

static void
add_lone_plan (WwOperation *operation, WwJob *job, GError **error)
{
  const Request *request = operation->data;
  g_autoptr (WwSnapshot) maps =
      request->like != NULL ? ww_snapshot_new (NULL) : ww_snapshot_ref (operation->snapshot);

  operation->new_snapshot =
      ww_edit_add_lone_plan (maps, request->like != NULL ? request->like : operation->map,
                             request->settings->kind, request->settings->seed, error);
}

/* A dungeon that the players are watching, or whose place is on a map with fog, begins under fog.
 */
static gboolean
finish_adding (WwSession *self, WwOperation *operation)
{
  WwSnapshot *maps = operation->new_snapshot;
  gboolean is_hidden =
      self->players.holders > 0 || (((const Request *) operation->data)->settings == NULL &&
                                    operation->map->fog->hidden != NULL);

  for (int i = ww_snapshot_count (operation->snapshot);
       is_hidden && maps != NULL && i < ww_snapshot_count (maps); i++) {
    g_autoptr (WwMap) floor = maps->maps->pdata[i];

    maps->maps->pdata[i] = ww_map_copy (floor);
    if (ww_map_has_rooms (floor) && floor->plan->seed != NULL)
      ww_edit_set_all_fog (maps->maps->pdata[i], WW_CELL_HIDDEN);
  }
  return ww_session_finish_adding_maps (self, operation);
}

void
ww_session_add_plan (WwSession *self, int place)
{
  g_return_if_fail (WW_IS_SESSION (self));

  enqueue (self,
           (WwOperation){ .work = add_plan,
                          .finish = finish_adding,
                          .name = g_strdup (_ ("Make a Map of This Place")) },
           (Request){ .map = self->map_id, .place = place });
}

static WwPlan *
new_settings (WwPlanKind kind, gboolean is_empty)
{
  WwPlan *settings = ww_record_new (&ww_plan_schema);

  settings->kind = kind;
  settings->seed = is_empty ? NULL : ww_roll_seed ();
  return settings;
}

void
ww_session_add_lone_plan (WwSession *self, WwPlanKind kind, gboolean is_empty)
{
  g_return_if_fail (WW_IS_SESSION (self));

  enqueue (self,
           (WwOperation){
               .work = add_lone_plan, .finish = finish_adding, .name = g_strdup (_ ("Add Map")) },
           (Request){ .settings = new_settings (kind, is_empty) });
}

static gboolean
finish_creating (WwSession *self, WwOperation *operation)
{
  ww_session_replace (self, operation->new_snapshot, NULL, NULL, FALSE);
  return TRUE;
}

void
ww_session_create_plan (WwSession *self, WwPlanKind kind, gboolean is_empty)
{
  g_return_if_fail (WW_IS_SESSION (self));

  WwMap *like = ww_map_new ();

  ((WwView *) ww_map_edit_part (like, WW_PART_VIEW))->units = ww_preferences_get_units ();
  enqueue (self, (WwOperation){ .work = add_lone_plan, .finish = finish_creating },
           (Request){ .settings = new_settings (kind, is_empty), .like = like });
}

static void
roll (WwOperation *operation, WwJob *job, GError **error)
{
  const Request *request = operation->data;
  const WwMap *plan = ww_snapshot_find (operation->snapshot, request->map);

  if (plan != NULL && ww_map_is_plan (plan))
    operation->new_snapshot =
        ww_edit_roll_plan (operation->snapshot, request->map, request->settings, error);
}

/* The floor that was showing may be gone. */
static gboolean
finish_rolling (WwSession *self, WwOperation *operation)
{
  if (operation->snapshot != ww_session_get_snapshot (self))
    return FALSE;
  if (operation->new_snapshot != NULL)
    ww_session_commit_all (self, operation->new_snapshot, operation->name,
                           ww_snapshot_find (operation->new_snapshot, self->map_id) != NULL
                               ? self->map_id
                               : ((const Request *) operation->data)->map);
  return TRUE;
}

void
ww_session_roll_plan (WwSession *self, const WwPlan *settings, const char *name)
{
  g_return_if_fail (WW_IS_SESSION (self) && settings != NULL && settings->seed != NULL);

  const WwMap *top =
      ww_plan_find_top_floor (ww_session_get_snapshot (self), ww_session_get_map (self));

  enqueue (self, (WwOperation){ .work = roll, .finish = finish_rolling, .name = g_strdup (name) },
           (Request){ .map = top->info->id, .settings = ww_record_ref (settings) });
}

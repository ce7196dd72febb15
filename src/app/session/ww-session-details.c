#include "app/session/ww-session-details.h"

#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "edit/ww-add-detail.h"
#include "edit/ww-refresh.h"

static void
request_free (gpointer request)
{
  g_free (((WwDetailRequest *) request)->name);
  g_free (request);
}

/* An undo that was waiting may have removed the parent. */
static void
add_detail (WwOperation *operation, WwJob *job, GError **error)
{
  const WwDetailRequest *request = operation->data;

  if (ww_snapshot_find (operation->snapshot, request->parent) != NULL)
    operation->new_snapshot = ww_edit_add_detail (operation->snapshot, request, job, error);
}

void
ww_session_add_detail (WwSession *self, WwRect area, const char *name)
{
  g_return_if_fail (WW_IS_SESSION (self));

  WwDetailRequest request = { .parent = self->map_id, .area = area, .name = g_strdup (name) };

  ww_session_enqueue (self,
                      &(WwOperation){ .work = add_detail,
                                      .finish = ww_session_finish_adding_maps,
                                      .name = g_strdup (_ ("Detail This Area")),
                                      .failure = _ ("Could Not Detail the Area"),
                                      .data = g_memdup2 (&request, sizeof request),
                                      .destroy = request_free },
                      NULL);
}

static WwSnapshot *
refresh (const WwSnapshot *snapshot, gpointer id, WwJob *job, GError **error)
{
  return ww_edit_refresh (snapshot, GPOINTER_TO_INT (id), job, error);
}

void
ww_session_refresh_detail (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_run_all (self, _ ("Refresh"), refresh, GINT_TO_POINTER (self->map_id), NULL);
}

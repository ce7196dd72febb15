/* Players' View. The players' copy is made on a worker after each change, and all that the window
 * shows in that view is read from it. */
#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "app/util/ww-task.h"
#include "edit/ww-redact.h"

typedef struct {
  WwSession *self;
  guint serial;
  WwSnapshot *source;
  WwSnapshot *copy;
} Redaction;

gboolean
ww_session_is_for_players (WwSession *self)
{
  return self->for_players;
}

const WwSnapshot *
ww_session_get_visible_snapshot (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return self->for_players ? self->players.copy : ww_session_get_snapshot (self);
}

const WwMap *
ww_session_get_visible_map (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return ww_snapshot_find (ww_session_get_visible_snapshot (self), self->map_id);
}

gboolean
ww_session_is_redacting (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), FALSE);

  return self->for_players && self->players.source != ww_session_get_snapshot (self);
}

gboolean
ww_session_is_map_withheld (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), FALSE);

  return ww_session_get_visible_map (self) == NULL && !ww_session_is_redacting (self);
}

char *
ww_session_dup_visible_title (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  if (!self->for_players)
    return ww_session_dup_title (self);

  const WwMap *map = ww_session_get_visible_map (self);

  return g_strdup (map != NULL && map->info->name != NULL ? map->info->name : _ ("Untitled"));
}

static void
redact (gpointer data, WwJob *job, GError **error)
{
  Redaction *redaction = data;

  redaction->copy = ww_redact_for_view (redaction->source);
}

/* Each copy numbers its entities anew, so the selected id may come to mean something else. */
static void
show_copy (WwSession *self, const Redaction *redaction)
{
  gconstpointer selected = ww_session_get_selected (self);
  WwSnapshot *old_copy = self->players.copy;

  g_clear_pointer (&self->players.source, ww_snapshot_unref);
  self->players.source = ww_snapshot_ref (redaction->source);
  self->players.copy = ww_snapshot_ref (redaction->copy);
  if (selected != NULL && (ww_session_get_selected (self) == NULL ||
                           !ww_record_equal (selected, ww_session_get_selected (self))))
    ww_session_deselect (self);
  if (self->has_cell && ww_session_get_visible_map (self) == NULL)
    ww_session_deselect (self);
  g_signal_emit_by_name (self, "shown");
  g_signal_emit_by_name (self, "changed");
  g_clear_pointer (&old_copy, ww_snapshot_unref);
}

static void
redacted (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Redaction *redaction = data;
  g_autoptr (WwSession) self = redaction->self;

  if (redaction->serial == self->players.serial)
    show_copy (self, redaction);
  ww_snapshot_unref (redaction->source);
  ww_snapshot_unref (redaction->copy);
  self->players.running = FALSE;
  ww_session_update_players_copy (self);
}

/* One copy is made at a time, and then that of the newest snapshot. */
void
ww_session_update_players_copy (WwSession *self)
{
  static const WwTask work = { .work = redact, .done = redacted };

  if (self->players.running || !ww_session_is_redacting (self))
    return;

  Redaction redaction = {
    .self = g_object_ref (self),
    .serial = self->players.serial,
    .source = ww_snapshot_ref (ww_session_get_snapshot (self)),
  };

  self->players.running = TRUE;
  ww_task_start (&work, g_memdup2 (&redaction, sizeof redaction), NULL);
}

void
ww_session_drop_players_copy (WwSession *self)
{
  self->players.serial++;
  g_clear_pointer (&self->players.source, ww_snapshot_unref);
  g_clear_pointer (&self->players.copy, ww_snapshot_unref);
  self->players.copy = ww_snapshot_new (NULL);
}

void
ww_session_set_for_players (WwSession *self, gboolean for_players)
{
  g_return_if_fail (WW_IS_SESSION (self));

  if (self->for_players == for_players)
    return;
  ww_session_deselect (self);
  self->for_players = for_players;
  ww_session_drop_players_copy (self);
  g_signal_emit_by_name (self, "audience-changed");
  ww_session_emit_changed (self);
}

/* The players' copy of the document. While a viewer holds it, it is made again on a worker after
 * each change. */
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

const WwSnapshot *
ww_session_get_players_copy (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self) && self->players.holders > 0, NULL);

  return self->players.copy;
}

gboolean
ww_session_is_players_copy_stale (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), FALSE);

  return self->players.holders > 0 && self->players.source != ww_session_get_snapshot (self);
}

static void
redact (gpointer data, WwJob *job, GError **error)
{
  Redaction *redaction = data;

  redaction->copy = ww_redact_for_view (redaction->source);
}

static void
show_copy (WwSession *self, const Redaction *redaction)
{
  WwSnapshot *old_copy = self->players.copy;

  g_clear_pointer (&self->players.source, ww_snapshot_unref);
  self->players.source = ww_snapshot_ref (redaction->source);
  self->players.copy = ww_snapshot_ref (redaction->copy);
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

/* Only one copy is made at a time. When it is done, the newest snapshot is copied next. */
void
ww_session_update_players_copy (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  static const WwTask work = { .work = redact, .done = redacted };

  if (self->players.running || !ww_session_is_players_copy_stale (self))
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
  g_return_if_fail (WW_IS_SESSION (self));

  self->players.serial++;
  g_clear_pointer (&self->players.source, ww_snapshot_unref);
  g_clear_pointer (&self->players.copy, ww_snapshot_unref);
  self->players.copy = ww_snapshot_new (NULL);
}

void
ww_session_hold_players_copy (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  if (self->players.holders++ == 0)
    ww_session_drop_players_copy (self);
  ww_session_update_players_copy (self);
}

void
ww_session_release_players_copy (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self) && self->players.holders > 0);

  if (--self->players.holders == 0)
    ww_session_drop_players_copy (self);
}

#include "app/session/ww-session-private.h"
#include "edit/ww-tile-edits.h"

enum {
  CHANGED,
  SHOWN,
  AUDIENCE_CHANGED,
  REPLACED,
  SELECTED,
  PROGRESS,
  NOTICE,
  TROUBLE,
  CONFLICT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WwSession, ww_session, G_TYPE_OBJECT)

const WwDocument *
ww_session_get_document (WwSession *self)
{
  return self->document;
}

const WwSnapshot *
ww_session_get_snapshot (WwSession *self)
{
  return ww_document_get_snapshot (self->document);
}

const WwMap *
ww_session_get_map (WwSession *self)
{
  return ww_snapshot_find (ww_session_get_snapshot (self), self->map_id);
}

const WwMap *
ww_session_get_shown_map (WwSession *self)
{
  return self->preview != NULL ? self->preview : ww_session_get_map (self);
}

gboolean
ww_session_is_empty (WwSession *self)
{
  return self->empty;
}

gboolean
ww_session_is_busy (WwSession *self)
{
  return self->running != NULL;
}

WwSelection
ww_session_get_selection (WwSession *self)
{
  return self->selection;
}

gconstpointer
ww_session_get_selected (WwSession *self)
{
  const WwMap *map = ww_session_get_visible_map (self);

  return map != NULL ? ww_table_find (map->tables[self->selection.table], self->selection.id)
                     : NULL;
}

void
ww_session_select (WwSession *self, WwTableKind table, int id)
{
  self->selection = (WwSelection){ table, id };
  self->has_cell = FALSE;
  g_signal_emit (self, signals[SELECTED], 0);
}

void
ww_session_deselect (WwSession *self)
{
  ww_session_select (self, WW_TABLE_NATIONS, WW_NONE);
}

void
ww_session_select_cell (WwSession *self, WwPoint p)
{
  self->selection.id = WW_NONE;
  self->has_cell = TRUE;
  self->in_cell = p;
  g_signal_emit (self, signals[SELECTED], 0);
}

gboolean
ww_session_has_cell (WwSession *self)
{
  return self->has_cell;
}

gboolean
ww_session_get_cell (WwSession *self, const WwGrid *grid, WwGridCell *cell)
{
  return self->has_cell && grid != NULL && ww_grid_find (grid, self->in_cell, cell);
}

void
ww_session_notify (WwSession *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_signal_emit (self, signals[NOTICE], 0, message);
}

void
ww_session_emit_changed (WwSession *self)
{
  g_clear_pointer (&self->preview, ww_map_unref);
  if (self->has_cell ? !ww_view_shows (ww_session_get_map (self)->view, WW_LAYER_GRID)
                     : self->selection.id != WW_NONE && ww_session_get_selected (self) == NULL)
    ww_session_deselect (self);
  ww_session_update_draft (self);
  ww_session_update_players_copy (self);
  g_signal_emit (self, signals[SHOWN], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
enter_map (WwSession *self, int id)
{
  self->map_id = id;
  self->selection.id = WW_NONE;
  self->has_cell = FALSE;
  ww_session_emit_changed (self);
  g_signal_emit (self, signals[SELECTED], 0);
  g_signal_emit (self, signals[REPLACED], 0);
}

void
ww_session_choose_map (WwSession *self, int id)
{
  /* The players' copy may still list a map that an undo has just removed. */
  if (ww_snapshot_find (ww_session_get_snapshot (self), id) == NULL)
    return;
  ww_session_deselect (self);
  enter_map (self, id);
}

void
ww_session_show_step (WwSession *self)
{
  int focus = ww_document_get_focus (self->document);

  if (focus != self->map_id)
    enter_map (self, focus);
  else
    ww_session_emit_changed (self);
}

void
ww_session_commit_all (WwSession *self, const WwSnapshot *snapshot, const char *name, int to)
{
  ww_document_commit_all (self->document, snapshot, name, self->map_id, to);
  ww_session_show_step (self);
}

void
ww_session_commit_rules (WwSession *self, const WwRules *rules, const char *name)
{
  g_autoptr (WwSnapshot) snapshot = ww_edit_set_rules (ww_session_get_snapshot (self), rules);

  ww_session_commit_all (self, snapshot, name, self->map_id);
}

void
ww_session_replace (WwSession *self, const WwSnapshot *snapshot, GFile *file, const char *etag,
                    gboolean is_own)
{
  ww_session_deselect (self);
  g_clear_pointer (&self->document, ww_document_free);
  self->document = ww_document_new (snapshot, WW_UNDO_BUDGET);
  self->empty = FALSE;
  ww_session_drop_players_copy (self);
  ww_session_set_file (self, file, etag, is_own);
  enter_map (self, ww_snapshot_at (snapshot, 0)->info->id);
}

WwMap *
ww_session_copy_map (WwSession *self)
{
  return ww_map_copy (ww_session_get_map (self));
}

void
ww_session_commit (WwSession *self, const WwMap *map, const char *name, const char *gesture)
{
  if (!self->empty)
    ww_document_commit (self->document, map, name, gesture);
  ww_session_emit_changed (self);
}

WwSession *
ww_session_new (void)
{
  return g_object_new (WW_TYPE_SESSION, NULL);
}

/* A running operation holds the session, so none is running or waiting now. */
static void
ww_session_finalize (GObject *object)
{
  WwSession *self = WW_SESSION (object);

  ww_document_free (self->document);
  g_clear_pointer (&self->preview, ww_map_unref);
  g_clear_pointer (&self->players.copy, ww_snapshot_unref);
  g_clear_pointer (&self->players.source, ww_snapshot_unref);
  ww_session_set_file (self, NULL, NULL, FALSE);
  g_clear_handle_id (&self->drafting.timer, g_source_remove);
  g_clear_pointer (&self->drafting.draft, ww_draft_free);
  G_OBJECT_CLASS (ww_session_parent_class)->finalize (object);
}

static void
ww_session_class_init (WwSessionClass *klass)
{
  static const struct {
    const char *name;
    guint n_parameters;
    GType first, second;
  } described[N_SIGNALS] = {
    [CHANGED] = { "changed", 0, 0, 0 },
    [SHOWN] = { "shown", 0, 0, 0 },
    [AUDIENCE_CHANGED] = { .name = "audience-changed" },
    [REPLACED] = { "replaced", 0, 0, 0 },
    [SELECTED] = { "selected", 0, 0, 0 },
    [PROGRESS] = { "progress", 2, G_TYPE_DOUBLE, G_TYPE_STRING },
    [NOTICE] = { "notice", 1, G_TYPE_STRING, 0 },
    [TROUBLE] = { "trouble", 2, G_TYPE_STRING, G_TYPE_STRING },
    [CONFLICT] = { "conflict", 0, 0, 0 },
  };

  G_OBJECT_CLASS (klass)->finalize = ww_session_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (described[i].name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                               NULL, NULL, NULL, G_TYPE_NONE, described[i].n_parameters,
                               described[i].first, described[i].second);
}

static void
ww_session_init (WwSession *self)
{
  g_autoptr (WwMap) map = ww_map_new ();
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);

  self->document = ww_document_new (snapshot, WW_UNDO_BUDGET);
  self->selection.id = WW_NONE;
  self->empty = TRUE;
}

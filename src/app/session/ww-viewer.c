#include "app/session/ww-viewer.h"

#include <glib/gi18n.h>

struct _WwViewer {
  GObject parent_instance;

  WwSession *session;
  gboolean for_players;
  int pinned_map;
  gboolean skips_previews;
  WwSnapshot *frozen; /* or NULL */

  int selection_map; /* the id of the map that the selection belongs to */
  GArray *selection;
  WwMap *checked; /* the last map that had all of the selection, or NULL */
  gboolean has_cell;
  WwPoint in_cell;
};

enum {
  AUDIENCE_CHANGED,
  REDIRECTED,
  SELECTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WwViewer, ww_viewer, G_TYPE_OBJECT)

static int
get_map_id (WwViewer *self)
{
  if (self->pinned_map != WW_NONE)
    return self->pinned_map;
  return ww_session_get_map (self->session)->info->id;
}

WwSession *
ww_viewer_get_session (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  return self->session;
}

gboolean
ww_viewer_is_for_players (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), TRUE);

  return self->for_players;
}

void
ww_viewer_set_for_players (WwViewer *self, gboolean for_players)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  if (self->for_players == for_players)
    return;
  ww_viewer_deselect (self);
  self->for_players = for_players;
  g_clear_pointer (&self->frozen, ww_snapshot_unref);
  if (for_players)
    ww_session_hold_players_copy (self->session);
  else
    ww_session_release_players_copy (self->session);
  g_signal_emit (self, signals[AUDIENCE_CHANGED], 0);
  ww_session_emit_changed (self->session);
}

void
ww_viewer_pin_map (WwViewer *self, int id)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  ww_viewer_deselect (self);
  self->pinned_map = id;
  g_signal_emit (self, signals[REDIRECTED], 0);
}

gboolean
ww_viewer_is_pinned (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), FALSE);

  return self->pinned_map != WW_NONE;
}

void
ww_viewer_skip_previews (WwViewer *self)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  self->skips_previews = TRUE;
}

void
ww_viewer_set_frozen (WwViewer *self, gboolean frozen)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  if (frozen == (self->frozen != NULL))
    return;
  if (frozen)
    self->frozen = ww_snapshot_ref (ww_viewer_get_snapshot (self));
  else
    g_clear_pointer (&self->frozen, ww_snapshot_unref);
  g_signal_emit (self, signals[REDIRECTED], 0);
}

const WwSnapshot *
ww_viewer_get_snapshot (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  if (self->frozen != NULL)
    return self->frozen;
  if (self->for_players)
    return ww_session_get_players_copy (self->session);
  return ww_session_get_snapshot (self->session);
}

const WwMap *
ww_viewer_get_map (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  return ww_snapshot_find (ww_viewer_get_snapshot (self), get_map_id (self));
}

const WwMap *
ww_viewer_get_preview (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  const WwMap *shown = ww_session_get_shown_map (self->session);

  if (self->skips_previews || shown == ww_session_get_map (self->session) ||
      shown->info->id != get_map_id (self))
    return NULL;
  return shown;
}

gboolean
ww_viewer_is_redacting (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), FALSE);

  return self->for_players && self->frozen == NULL &&
         ww_session_is_players_copy_stale (self->session);
}

gboolean
ww_viewer_is_map_withheld (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), FALSE);

  return ww_viewer_get_map (self) == NULL && !ww_viewer_is_redacting (self);
}

char *
ww_viewer_dup_title (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  if (!self->for_players)
    return ww_session_dup_title (self->session);

  const WwMap *map = ww_viewer_get_map (self);

  return g_strdup (map != NULL && ww_map_get_name (map) != NULL ? ww_map_get_name (map)
                                                                : _ ("Untitled"));
}

const GArray *
ww_viewer_get_selection_set (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  return self->selection;
}

WwEntityRef
ww_viewer_get_selection (WwViewer *self)
{
  g_assert (WW_IS_VIEWER (self));

  if (self->selection->len != 1)
    return (WwEntityRef){ WW_TABLE_NATIONS, WW_NONE };
  return g_array_index (self->selection, WwEntityRef, 0);
}

gboolean
ww_viewer_has_selection (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), FALSE);

  return self->selection->len > 0 || self->has_cell;
}

gconstpointer
ww_viewer_get_selected (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  const WwMap *map = ww_viewer_get_map (self);

  return map != NULL ? ww_map_find_entity (map, ww_viewer_get_selection (self)) : NULL;
}

gconstpointer
ww_viewer_get_selected_in (WwViewer *self, WwTableKind table)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), NULL);

  return ww_viewer_get_selection (self).table == table ? ww_viewer_get_selected (self) : NULL;
}

/* Keeps those of @refs that the map has. @refs may be NULL, or the selection itself. */
static void
set_selection (WwViewer *self, const GArray *refs)
{
  const WwMap *map = ww_viewer_get_map (self);
  G_GNUC_UNUSED g_autoptr (GArray) old = g_steal_pointer (&self->selection);

  self->selection = ww_entity_set_new ();
  self->selection_map = get_map_id (self);
  self->has_cell = FALSE;
  g_clear_pointer (&self->checked, ww_map_unref);
  if (refs == NULL || map == NULL)
    return;
  WW_FOR_EACH_REF (ref, refs)
    if (ww_map_find_entity (map, *ref) != NULL)
      g_array_append_val (self->selection, *ref);
  ww_entity_set_normalize (self->selection);
  self->checked = ww_map_ref (map);
}

void
ww_viewer_select_all (WwViewer *self, const GArray *refs)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  set_selection (self, refs);
  g_signal_emit (self, signals[SELECTED], 0);
}

void
ww_viewer_select (WwViewer *self, WwTableKind table, int id)
{
  g_return_if_fail (WW_IS_VIEWER (self));
  g_return_if_fail (table < WW_N_TABLES);

  g_autoptr (GArray) one = ww_entity_set_new ();

  g_array_append_val (one, ((WwEntityRef){ table, id }));
  ww_viewer_select_all (self, one);
}

void
ww_viewer_deselect (WwViewer *self)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  ww_viewer_select_all (self, NULL);
}

void
ww_viewer_select_cell (WwViewer *self, WwPoint p)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  set_selection (self, NULL);
  self->has_cell = TRUE;
  self->in_cell = p;
  g_signal_emit (self, signals[SELECTED], 0);
}

gboolean
ww_viewer_has_cell (WwViewer *self)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), FALSE);

  return self->has_cell;
}

gboolean
ww_viewer_get_cell (WwViewer *self, const WwGrid *grid, WwGridCell *cell)
{
  g_return_val_if_fail (WW_IS_VIEWER (self), FALSE);

  return self->has_cell && grid != NULL && ww_grid_find (grid, self->in_cell, cell);
}

/* Each players' copy numbers its entities anew, so an id may come to mean something else. */
static gboolean
is_still_there (WwViewer *self, const WwMap *map, WwEntityRef ref)
{
  gconstpointer entity = map != NULL ? ww_map_find_entity (map, ref) : NULL;

  return entity != NULL &&
         (!self->for_players || ww_record_equal (entity, ww_map_find_entity (self->checked, ref)));
}

static void
drop_what_is_gone (WwViewer *self)
{
  const WwMap *map = ww_viewer_get_map (self);

  if (self->has_cell && (map == NULL || !ww_view_shows (map->view, WW_LAYER_GRID)))
    ww_viewer_deselect (self);
  if (self->selection->len == 0 || map == self->checked)
    return;

  g_autoptr (GArray) rest = ww_entity_set_new ();

  WW_FOR_EACH_REF (ref, self->selection)
    if (is_still_there (self, map, *ref))
      g_array_append_val (rest, *ref);
  if (rest->len < self->selection->len)
    ww_viewer_select_all (self, rest);
  else
    set_selection (self, rest);
}

/* This runs before the handlers of whatever uses the viewer, because it was connected first. */
static void
on_shown (WwViewer *self)
{
  /* Nothing is told yet when an undo goes to another map. A page would commit what is being typed
   * into it to the wrong one. */
  if (self->selection_map != get_map_id (self))
    set_selection (self, NULL);
  else
    drop_what_is_gone (self);
}

void
ww_viewer_report_fogged (WwViewer *self)
{
  g_return_if_fail (WW_IS_VIEWER (self));

  const WwMap *map = ww_session_get_map (self->session);
  gboolean is_fogged = FALSE;

  WW_FOR_EACH_REF (ref, self->selection) {
    const WwLocation *place =
        ref->table == WW_TABLE_LOCATIONS ? ww_map_find_entity (map, *ref) : NULL;

    is_fogged |= place != NULL && place->known && !place->unplaced &&
                 ww_fog_get_at (map->fog, ww_map_get_bounds (map), ww_location_point (place)) !=
                     WW_CELL_EXPLORED;
  }
  if (is_fogged)
    ww_session_notify (self->session, _ ("The players will see this place once they go there, or "
                                         "once you reveal it with the Fog tool"));
}

static void
follow_session (WwViewer *self)
{
  if (self->pinned_map == WW_NONE)
    ww_viewer_deselect (self);
}

WwViewer *
ww_viewer_new (WwSession *session)
{
  g_return_val_if_fail (WW_IS_SESSION (session), NULL);

  WwViewer *self = g_object_new (WW_TYPE_VIEWER, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "shown", G_CALLBACK (on_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "leaving", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "replaced", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
ww_viewer_finalize (GObject *object)
{
  WwViewer *self = WW_VIEWER (object);

  if (self->for_players)
    ww_session_release_players_copy (self->session);
  g_array_unref (self->selection);
  g_clear_pointer (&self->frozen, ww_snapshot_unref);
  g_clear_pointer (&self->checked, ww_map_unref);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (ww_viewer_parent_class)->finalize (object);
}

static void
ww_viewer_class_init (WwViewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_viewer_finalize;
  signals[AUDIENCE_CHANGED] = g_signal_new ("audience-changed", G_TYPE_FROM_CLASS (klass),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[REDIRECTED] = g_signal_new ("redirected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SELECTED] = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ww_viewer_init (WwViewer *self)
{
  self->pinned_map = WW_NONE;
  self->selection = ww_entity_set_new ();
}

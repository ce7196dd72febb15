/* What one canvas shows of a session: for whom, which map, and what is selected on it. Each canvas
 * has its own, and the tools and pages that go with that canvas share it.
 *
 * Signals:
 *   audience-changed   Players' View was turned on or off; drop what was shown before
 *   redirected         it was pinned, frozen or thawed, so its map may be another
 *   selected           the selection has changed */

#pragma once

#include "app/session/ww-session.h"
#include "model/ww-entity-set.h"

#define WW_TYPE_VIEWER (ww_viewer_get_type ())
G_DECLARE_FINAL_TYPE (WwViewer, ww_viewer, WW, VIEWER, GObject)

WwViewer *ww_viewer_new (WwSession *session);
WwSession *ww_viewer_get_session (WwViewer *self);

/* Whether Players' View is on. */
gboolean ww_viewer_is_for_players (WwViewer *self);
void ww_viewer_set_for_players (WwViewer *self, gboolean for_players);
/* Stays on the map with that id. With WW_NONE, as at first, it follows the map being edited. */
void ww_viewer_pin_map (WwViewer *self, int id);
gboolean ww_viewer_is_pinned (WwViewer *self);
/* From now on it shows only what is committed, and no stroke that may yet be cancelled. */
void ww_viewer_skip_previews (WwViewer *self);
/* While it is frozen, it keeps the snapshot that it had. */
void ww_viewer_set_frozen (WwViewer *self, gboolean frozen);

/* What may be shown: the document, or in Players' View ww_session_get_players_copy(). */
const WwSnapshot *ww_viewer_get_snapshot (WwViewer *self);
/* Its map in that snapshot, or NULL. */
const WwMap *ww_viewer_get_map (WwViewer *self);
/* The session's preview if there is one of its map, or else NULL. It is not redacted. */
const WwMap *ww_viewer_get_preview (WwViewer *self);
/* Whether it shows a players' copy that has yet to catch up with the document. */
gboolean ww_viewer_is_redacting (WwViewer *self);
/* Whether its map is not shown because the players do not know it. */
gboolean ww_viewer_is_map_withheld (WwViewer *self);
/* The title for the screen. A file is often named after its seed, so the players get the map's. */
char *ww_viewer_dup_title (WwViewer *self);

/* The selection is a set of entities of ww_viewer_get_map(), or else one grid cell. The set is
 * valid until the selection or the map next changes. */
const GArray *ww_viewer_get_selection_set (WwViewer *self);
gboolean ww_viewer_has_selection (WwViewer *self);
/* These give the id WW_NONE, or NULL, unless exactly one entity is selected. */
WwEntityRef ww_viewer_get_selection (WwViewer *self);
gconstpointer ww_viewer_get_selected (WwViewer *self);
/* Likewise NULL if that entity is of another table. */
gconstpointer ww_viewer_get_selected_in (WwViewer *self, WwTableKind table);
/* @refs is an array of WwEntityRef, in any order. */
void ww_viewer_select_all (WwViewer *self, const GArray *refs);
void ww_viewer_select (WwViewer *self, WwTableKind table, int id);
/* Deselecting commits any text that is being typed, so do it before leaving the map. */
void ww_viewer_deselect (WwViewer *self);
/* Selects the grid cell that holds @p, instead of an entity. */
void ww_viewer_select_cell (WwViewer *self, WwPoint p);
/* FALSE unless a cell is selected, and @grid, which may be NULL, has one there. */
gboolean ww_viewer_get_cell (WwViewer *self, const WwGrid *grid, WwGridCell *cell);
gboolean ww_viewer_has_cell (WwViewer *self);
/* Tells the user if a selected place is known to the players, but the fog keeps it from them. */
void ww_viewer_report_fogged (WwViewer *self);

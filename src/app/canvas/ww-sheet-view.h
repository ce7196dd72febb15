/* Shows a map's page as it will print, and lets the user move and size what is on it.
 *
 * Signals:
 *   edited (page, name, gesture)   the user wants this WwPageSetup, as a step for the history
 *   label-moved (move)             the user has dragged a name, as this WwLabelMove says
 *   dismissed (layer)              the user wants that piece hidden
 *   drawn                          there is a new picture, or a new reason why there is none */
#pragma once

#include <adwaita.h>

#include "app/session/ww-viewer.h"
#include "export/pictures/ww-layout.h"

#define WW_SHEET_SURROUND 18.f /* widget units around the sheet */

#define WW_TYPE_SHEET_VIEW (ww_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (WwSheetView, ww_sheet_view, WW, SHEET_VIEW, GtkWidget)

typedef struct {
  const WwLabel *label;
  float zoom;              /* that it was placed for */
  WwPoint shift;           /* in the map's units */
  const WwPageSetup *page; /* that holds everything else where it was */
} WwLabelMove;

/* Call this once. A click then selects in @viewer, and the page shows that selection. */
void ww_sheet_view_set_viewer (WwSheetView *self, WwViewer *viewer);
/* @map must have a page. It is drawn on a worker, and the newest wins. */
void ww_sheet_view_show (WwSheetView *self, const WwMap *map, gboolean editable);
/* Drops the picture at once. */
void ww_sheet_view_clear (WwSheetView *self);
/* That of the picture, or NULL. */
const WwLayout *ww_sheet_view_get_layout (WwSheetView *self);
/* What is wrong with the page, or left off it; or NULL. */
const char *ww_sheet_view_get_problem (WwSheetView *self);
/* Whether the picture has yet to catch up. */
gboolean ww_sheet_view_is_busy (WwSheetView *self);

/* Sizes the piece that has the focus, or else the map. */
void ww_sheet_view_zoom_by (WwSheetView *self, double factor);
/* Has the page show all the land. */
void ww_sheet_view_fit (WwSheetView *self);

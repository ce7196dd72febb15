#pragma once

#include "app/canvas/ww-sheet-view.h"

#define WW_SHEET_KNOB 4.f /* widget units from the middle of a corner's knob to its edge */

typedef enum {
  WW_SHEET_DRAG_NONE,
  WW_SHEET_DRAG_MAP,
  WW_SHEET_DRAG_PIECE,
  WW_SHEET_DRAG_CORNER,
  WW_SHEET_DRAG_NAME,
} WwSheetDrag;

struct _WwSheetView {
  GtkWidget parent_instance;

  GtkWidget *handles[WW_N_PIECES]; /* They lie over the pieces, and take the focus for them. */
  WwViewer *viewer;
  WwMap *map;
  gboolean editable;

  WwLayout *layout;
  GdkTexture *texture;
  char *problem;
  GCancellable *running;
  gboolean is_stale; /* Something has changed since the last drawing began. */
  int drawn_width, drawn_height;

  WwPoint pointer;
  int hovered; /* a piece, or WW_NONE */
  WwSheetDrag drag;
  int dragged;             /* a piece, or WW_NONE */
  WwLayout *dragging;      /* the layout in which the drag began */
  const WwLabel *name;     /* that is dragged, in that layout; or NULL */
  WwPageSetup *trial;      /* what the drag has made of the page so far, or NULL */
  WwRect grasped, outline; /* where what is dragged was in the widget, and where it is now */
};

void ww_sheet_view_init_input (WwSheetView *self);
void ww_sheet_view_end_drag (WwSheetView *self);
void ww_sheet_view_redraw (WwSheetView *self);

/* Where a rectangle of the map is in the widget, if that shows @layout. */
WwRect ww_sheet_view_locate (WwSheetView *self, const WwLayout *layout, WwRect rect);
/* NULL unless @layout, which may be NULL, has the piece of that @kind. */
const WwDecoration *ww_sheet_find_piece (const WwLayout *layout, int kind);
/* Where it is in the widget; empty if it is not on the page. */
WwRect ww_sheet_view_locate_piece (WwSheetView *self, int kind);
/* The piece that has the focus, or WW_NONE. */
int ww_sheet_view_get_focused (WwSheetView *self);

#pragma once

#include "app/canvas/ww-tool.h"
#include "app/sidebar/ww-index-page.h"
#include "app/sidebar/ww-inspector-page.h"
#include "app/start/ww-start-page.h"
#include "app/util/ww-preferences.h"
#include "app/view3d/ww-view-3d.h"
#include "app/window/ww-window.h"

struct _WwWindow {
  AdwApplicationWindow parent_instance;

  GtkStack *screens; /* the editor, or the start page */
  WwStartPage *start;
  GtkWidget *leave_start;
  AdwWindowTitle *title;
  GtkWidget *undo, *redo;
  GMenu *history_menu;
  AdwToastOverlay *toasts;
  GtkRevealer *alarm;
  GtkLabel *alarm_text;
  GtkWidget *reload;
  GtkBox *tool_rail, *page_rail;
  GtkStack *tools;
  GtkLabel *view_hint;
  GtkStack *views;
  WwCanvas *canvas;
  WwView3d *view_3d;
  GtkWidget *withheld; /* covers the views while the players do not know the map */
  GtkGrid *tooltip;
  GtkWidget *busy;
  GtkProgressBar *progress;
  GtkWidget *centre; /* the views, with the bars above and below them */
  WwPage *breadcrumb;
  AdwFlap *flap;
  GtkStack *pages;
  WwIndexPage *index;
  WwInspectorPage *inspector;

  WwSession *session;
  WwViewer *viewer;
  GFile *opening;      /* until that is over */
  WwBookmark bookmark; /* to go to, if it has a zoom, when the canvas is ready */
  GArray *visited;     /* a WwBookmark for each map that was left, the last at the end */
  WwBookmark leaving;  /* of the map that is showing, with a zoom while it is being left */
  GtkWidget *page_before_details;
  GtkWidget *context_menu; /* the last one, or NULL */
  WwPoint menu_point;      /* on the map */
  gboolean is_exporting;   /* again, with no dialog */
  gboolean may_close;
};

void ww_window_init_actions (WwWindow *self);
/* Brings the actions' states and whether they are enabled into line with the session. */
void ww_window_update_actions (WwWindow *self);
GSimpleAction *ww_window_get_action (WwWindow *self, const char *name);
/* Makes a tool the current one, and changes nothing else. */
void ww_window_set_tool (WwWindow *self, const char *name);
void ww_window_init_edits (WwWindow *self);
void ww_window_init_snap (WwWindow *self);
/* Brings the switch, and the brush's paint, into line with the map. */
void ww_window_update_snap (WwWindow *self);

void ww_window_init_selection (WwWindow *self);
void ww_window_init_clipboard (WwWindow *self);
/* Whether the clipboard can take anything of the selection. */
gboolean ww_window_can_copy_selection (WwWindow *self);
/* Where on the map the pointer is, or else the middle of the view. */
WwPoint ww_window_get_target_point (WwWindow *self);
void ww_window_init_menu (WwWindow *self);

void ww_window_init_details (WwWindow *self);
/* Whether an entity of the map has land of which a detail map can be made. */
gboolean ww_window_may_detail (WwWindow *self, WwEntityRef ref);

void ww_window_init_plans (WwWindow *self);

/* Adds the actions that stock the map, and that for its random tables. */
void ww_window_init_stock (WwWindow *self);

void ww_window_init_sidebar (WwWindow *self);
/* Has the rail show which page is in sight. */
void ww_window_update_sidebar (WwWindow *self);
void ww_window_show_page (WwWindow *self, const char *name);

void ww_window_init_navigation (WwWindow *self);
/* Whether there is a map to go back to. */
gboolean ww_window_can_go_back (WwWindow *self);

void ww_window_init_frame (WwWindow *self);
void ww_window_init_export (WwWindow *self);

/* Enables the actions that can be used now, and disables the others. */
void ww_window_offer_actions (WwWindow *self);
/* Updates the actions, and offers the tools and pages that suit the map and who is looking. */
void ww_window_update_offers (WwWindow *self);

void ww_window_init_files (WwWindow *self);
void ww_window_init_write_back (WwWindow *self);
void ww_window_init_drop (WwWindow *self);
/* A new, empty window, on the screen. */
WwWindow *ww_window_open_another (WwWindow *self);
/* This one, or a new one if this has unsaved work. */
WwWindow *ww_window_find_free (WwWindow *self);
/* Keeps the user from editing the old document until the one that was asked for is there. */
void ww_window_await_replacement (WwWindow *self);
/* Likewise for a @file, and shows the start page if it fails to open and there is no other. */
void ww_window_await_opening (WwWindow *self, GFile *file);

void ww_window_init_start (WwWindow *self);
/* Takes up the lasso for land, once the blank sea that is being made is there. */
void ww_window_await_sea (WwWindow *self);
/* @taken is as for ww_start_page_reset(). */
void ww_window_show_start (WwWindow *self, const char *taken);
void ww_window_show_editor (WwWindow *self);
gboolean ww_window_shows_start (WwWindow *self);
WwBookmark ww_window_get_bookmark (WwWindow *self);
/* Moves the view to the bookmark once the requested document has opened. */
void ww_window_return_to (WwWindow *self, WwBookmark bookmark);

void ww_window_init_tooltip (WwWindow *self);
void ww_window_init_recovery (WwWindow *self);

void ww_window_init_pictures (WwWindow *self);
/* If @file is a picture, asks what to make of it. */
gboolean ww_window_open_picture (WwWindow *self, GFile *file);

void ww_window_init_tiles (WwWindow *self);
void ww_window_copy_tiles (WwWindow *self);
void ww_window_paste_tiles (WwWindow *self);
/* Takes @toast. It replaces the last one. */
void ww_window_show_toast (WwWindow *self, AdwToast *toast);
/* Text that is still being typed into a field belongs to what is saved or exported. */
void ww_window_finish_typing (WwWindow *self);

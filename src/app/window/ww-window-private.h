#pragma once

#include "app/canvas/ww-tool.h"
#include "app/sidebar/ww-page.h"
#include "app/sidebar/ww-places-page.h"
#include "app/tools/ww-brush-tool.h"
#include "app/util/ww-preferences.h"
#include "app/view3d/ww-view-3d.h"
#include "app/window/ww-window.h"

struct _WwWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *undo, *redo;
  GMenu *history_menu;
  AdwToastOverlay *toasts;
  GtkRevealer *alarm;
  GtkLabel *alarm_text;
  GtkWidget *reload;
  GtkWidget *tool_strip;
  GtkStack *tools;
  WwBrushTool *owners;
  GtkLabel *view_hint;
  GtkStack *views;
  WwCanvas *canvas;
  WwView3d *view_3d;
  GtkWidget *withheld; /* covers the views while the players do not know the map */
  GtkGrid *tooltip;
  GtkWidget *busy;
  GtkProgressBar *progress;
  GtkWidget *sidebar;
  GtkWidget *browser; /* the pages, with their switcher */
  GtkStack *inspector;
  GtkStack *pages;
  GtkLabel *page_title;
  WwPlacesPage *places;
  WwPage *details, *cell;

  WwSession *session;
  WwViewer *viewer;
  GFile *opening;      /* until that is over */
  WwBookmark bookmark; /* to go to, if it has a zoom, when the canvas is ready */
  gboolean may_close;
};

void ww_window_init_actions (WwWindow *self);
/* Brings the actions' states and whether they are enabled into line with the session. */
void ww_window_update_actions (WwWindow *self);
GSimpleAction *ww_window_get_action (WwWindow *self, const char *name);
/* Makes a tool the current one, and changes nothing else. */
void ww_window_set_tool (WwWindow *self, const char *name);
void ww_window_init_edits (WwWindow *self);

/* Enables the actions that can be used now, and disables the others. */
void ww_window_offer_actions (WwWindow *self);
/* Updates the actions, and offers the tools and pages that suit the map and who is looking. */
void ww_window_update_offers (WwWindow *self);

void ww_window_init_files (WwWindow *self);
/* A new, empty window, on the screen. */
WwWindow *ww_window_open_another (WwWindow *self);
/* This one, or a new one if this has unsaved work. */
WwWindow *ww_window_find_free (WwWindow *self);
/* Keeps the user from editing the old document until the one that was asked for is there. */
void ww_window_await_replacement (WwWindow *self);
/* Likewise for a @file, and generates a world if it fails to open and there is no other. */
void ww_window_await_opening (WwWindow *self, GFile *file);

void ww_window_init_start (WwWindow *self);
/* Generates the world of the settings that were used last, in place of @unopened, which may be
 * NULL. */
void ww_window_generate_first (WwWindow *self, GFile *unopened);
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
/* Takes @toast. It replaces the last one. */
void ww_window_show_toast (WwWindow *self, AdwToast *toast);
/* Text that is still being typed into a field belongs to what is saved or exported. */
void ww_window_finish_typing (WwWindow *self);

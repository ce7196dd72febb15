#pragma once

#include <adwaita.h>

#include "app/canvas/ww-canvas.h"

#define WW_TYPE_WINDOW (ww_window_get_type ())
G_DECLARE_FINAL_TYPE (WwWindow, ww_window, WW, WINDOW, AdwApplicationWindow)

/* It is empty until it is told to open or generate something. */
WwWindow *ww_window_new (GtkApplication *application);
WwSession *ww_window_get_session (WwWindow *self);
/* That of the window's canvas. */
WwViewer *ww_window_get_viewer (WwWindow *self);
WwCanvas *ww_window_get_canvas (WwWindow *self);

/* Here, or in a new window if this one has unsaved work. */
void ww_window_open (WwWindow *self, GFile *file);
/* Reopens the last document, or shows the start page. */
void ww_window_start (WwWindow *self);
/* If a crash has left unsaved work behind, asks what to do with it. */
void ww_window_offer_drafts (WwWindow *self);
/* The window that has @file open, or is opening it; or NULL. */
WwWindow *ww_window_find_for_file (GtkApplication *application, GFile *file);

/* Whether the work that was asked for is done, and the map and the lists show it. */
gboolean ww_window_is_settled (WwWindow *self);

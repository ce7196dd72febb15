/* Drives the real window, in this process, with the X server's own pointer and keys. */
#pragma once

#include "app/window/ww-window.h"
#include "ww-test.h"

/* Runs the main loop until @condition holds, and fails the test if it never does. */
#define WW_WAIT_FOR(condition)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 since = g_get_monotonic_time ();                                                        \
                                                                                                   \
    while (!(condition))                                                                           \
      ww_driver_spin (since, #condition);                                                          \
  }                                                                                                \
  G_STMT_END

void ww_driver_spin (gint64 since, const char *condition);

void ww_driver_init (int *argc, char ***argv);
/* They are off unless a test calls this. */
void ww_driver_enable_animations (void);
/* Starts as `worldwright [FILE]` does, and waits for the picture. With no file, it chooses a small
 * world on the start page. */
WwWindow *ww_driver_launch (const char *path);
/* Starts with the settings as the last run left them, and chooses nothing. @file may be NULL. */
WwWindow *ww_driver_start (GFile *file);
/* The window that was last launched or used, or NULL if it has closed. */
WwWindow *ww_driver_window (void);
void ww_driver_close (void);
const WwMap *ww_driver_map (void);
/* Waits until all input is handled, all work is done and the picture is complete. */
void ww_driver_settle (void);

/* Runs xdotool, and does not wait for the window to catch up. */
void ww_driver_send (const char *words);
/* Likewise, but returns whether xdotool succeeded. */
gboolean ww_driver_try_send (const char *words);
/* The words with which xdotool moves the pointer to a point of @widget. */
char *ww_driver_describe_move (GtkWidget *widget, double x, double y);
/* Runs xdotool, and settles. */
void ww_driver_do (const char *format, ...) G_GNUC_PRINTF (1, 2);
void ww_driver_keys (const char *keys);
void ww_driver_point_at (WwPoint p);
void ww_driver_point_at_widget (GtkWidget *widget);
void ww_driver_click_map (WwPoint p);
void ww_driver_drag (WwPoint from, WwPoint to);
void ww_driver_lasso (WwRect rect);

/* A showing widget of any window, with that accessible name or label; or NULL. */
GtkWidget *ww_driver_find (const char *name);
GtkWidget *ww_driver_find_type (const char *type_name);
/* These wait for the widget. */
void ww_driver_click (const char *name);
void ww_driver_enter (const char *name, const char *text);
void ww_driver_choose (const char *name, const char *item);
/* For what is no control, such as a menu's item or a row of a list. */
void ww_driver_click_text (const char *text);
gboolean ww_driver_has_focus (const char *name);
void ww_driver_resize (int width, int height);
/* Whether a showing label holds @part. */
gboolean ww_driver_sees (const char *part);
/* All that can be read in a window, one text to a line: its title, and the labels, fields, tooltips
 * and drop-down items of the widgets that are showing. */
char *ww_driver_dup_texts (GtkWindow *root);
/* Whether it is a button, a field or the like. */
gboolean ww_driver_is_control (GtkWidget *widget);
/* Answers the file chooser that is opening, with a name in the scratch folder. */
void ww_driver_choose_file (const char *name);

WwViewer *ww_driver_viewer (void);

/* The colour that the canvas shows around @p. */
guint32 ww_driver_color_at (WwPoint p);
/* Every control of every window must have a name for a screen reader. */
void ww_assert_controls_are_named (void);
/* Tab must lead to every control of the newest window. */
void ww_assert_controls_are_reachable (void);

/* Which keys do what. ui/shortcuts.ui tells the user the same. */
#pragma once

#include <gtk/gtk.h>

/* Adds the shortcuts that work wherever the focus is. */
void ww_shortcuts_add_to_application (GtkApplication *application);
/* Adds the shortcuts that a text field may take for itself, and the action that lists them all. */
void ww_shortcuts_add_to_window (GtkApplicationWindow *window);
/* The key of a detailed action name as the user is told it, or NULL unless it has just one. */
char *ww_shortcuts_dup_label (const char *action);

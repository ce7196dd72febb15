/* A column of named buttons, one for each page of a stack. */
#pragma once

#include <gtk/gtk.h>

/* Each button has its page's icon and title, shows while that page is visible, and gives @action
 * the page's name. Its tooltip tells the key for that name of @keyed_action. */
void ww_rail_fill (GtkBox *rail, GtkStack *stack, const char *action, const char *keyed_action);

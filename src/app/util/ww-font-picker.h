/* A drop-down list of the installed font families, each in its own letters, which can be searched.
 * It notifies "selected" when the choice changes. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *ww_font_picker_new (void);
/* NULL stands for “Automatic”. A family that is not installed is added to the list. */
void ww_font_picker_set_family (GtkDropDown *picker, const char *family);
const char *ww_font_picker_get_family (GtkDropDown *picker);

/* Every number that the user types in the window goes into a spin button that is set up here.
 *
 * It reads values as the command line does. Text that is empty or unreadable gives way to the value
 * that the field had. Ctrl+Z takes back what is being typed, and otherwise undoes the document's
 * last change. */
#pragma once

#include <gtk/gtk.h>

#include "model/ww-units.h"

/* @button has its range and its usual number of decimals already. */
void ww_number_field_set_up (GtkSpinButton *button, gboolean whole);
/* Has it show a length in @unit, and accept one in any other. @scale is the kilometres in a map
 * unit, or 0 if those are not accepted. */
void ww_number_field_set_unit (GtkSpinButton *button, WwLengthUnit unit, double scale);
/* Has it show the unit after the number. Call it again when the unit has changed. */
void ww_number_field_show_unit (GtkSpinButton *button);
/* For a handler of "value-changed": the unit that was typed, or else the one that shows. */
WwLengthUnit ww_number_field_get_typed_unit (GtkSpinButton *button);
/* Has it show @text, which must last, in place of its value; or the value again for NULL. */
void ww_number_field_set_placeholder (GtkSpinButton *button, const char *text);
/* Miles or kilometres. */
WwLengthUnit ww_get_distance_unit (WwUnits units);

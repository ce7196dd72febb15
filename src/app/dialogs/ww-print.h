#pragma once

#include <gtk/gtk.h>

#include "export/pictures/ww-layout.h"

/* Asks for a printer, and prints the pages that a PDF with @options would have. If the printer's
 * paper is another, they are scaled to fit it. */
void ww_print (GtkWindow *parent, const WwLayout *layout, const WwExportOptions *options);

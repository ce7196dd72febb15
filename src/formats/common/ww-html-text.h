#pragma once

#include <glib.h>

/* What a reader would see of @html, which is UTF-8 or NULL, with a line for each block. A link is
 * followed by its address. */
char *ww_html_to_text (const char *html);

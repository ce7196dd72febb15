/* Forgiving reading of HTML and SVG. GMarkup would refuse a whole text for one stray "&". */
#pragma once

#include <glib.h>

/* Begin with its end at the start of the text. */
typedef struct {
  const char *start, *end; /* at its "<", and after its ">" */
  gboolean empty;          /* it closes itself */
} WwTag;

/* Moves on to the next tag. FALSE if there is none. */
gboolean ww_tag_next (WwTag *tag);
/* @name begins with "/" for a closing tag. */
gboolean ww_tag_is (const WwTag *tag, const char *name);
/* As it stands between its double quotes, or NULL. */
char *ww_tag_dup_attribute (const WwTag *tag, const char *name);

/* What a reader would see of @html, which is UTF-8 or NULL, with a line for each block. */
char *ww_markup_to_text (const char *html);

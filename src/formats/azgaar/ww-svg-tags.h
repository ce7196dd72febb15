/* Steps through the tags of an SVG that a browser wrote. It need not be well-formed XML. */
#pragma once

#include <glib.h>

/* To start, set its end to the start of the text. */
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

#pragma once

#include "export/key/ww-manuscript.h"

/* As CommonMark, with GitHub's tables. Whatever its texts hold reads as itself, never as markup.
 * The caller frees it. */
char *ww_manuscript_to_markdown (const WwManuscript *manuscript);
/* Appends one line of @text, so that none of it is taken for markup. */
void ww_markdown_append (GString *out, const char *text);

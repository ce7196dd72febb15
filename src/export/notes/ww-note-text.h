/* An article as a note in Obsidian's Markdown. */
#pragma once

#include "export/notes/ww-compendium.h"
#include "export/notes/ww-note-merge.h"

#define WW_VAULT_PICTURE_EXTENSION ".jpg"

/* @names has the name of each article's note, by its index. The picture of a map has the name of
 * its note. */
WwNoteText ww_article_to_note (const WwArticle *article, char *const *names);

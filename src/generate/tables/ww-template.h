/* A template is what a roll gives: a text in which the facts of the map are still {names}, so that
 * it can be filled in again when they change. A backslash makes the next character plain. */
#pragma once

#include <glib.h>

/* Returns the words for a fact, or NULL if it has none. */
typedef const char *(*WwFactFunc) (const char *fact, gconstpointer data);

/* Returns NULL if a fact is missing. Any text is accepted as a template. */
char *ww_template_fill (const char *template, WwFactFunc func, gconstpointer data);

/* Appends plain @text, and leaves out a space at the start of a line or after another. */
void ww_template_append (GString *template, const char *text);
/* Suits the words that were put in from @start on to those before them: a sentence gets its
 * capital, and “a” becomes “an” before a vowel. */
void ww_template_join_at (GString *template, gsize start);

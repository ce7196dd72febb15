/* A fixed list of named things: landforms, layers, tilings, formats and so on.
 * Each is a table whose rows start with a WwChoice, and whose row number is its enum value. */
#pragma once

#include <glib.h>

typedef struct {
  const char *id;    /* in files and on the command line; never changes */
  const char *label; /* for people; marked with N_() */
} WwChoice;

typedef struct {
  const void *rows;
  gsize row_size;
  int count;
} WwChoices;

#define WW_CHOICES(table)                                                                          \
  {                                                                                                \
    (table), sizeof ((table)[0]), G_N_ELEMENTS (table)                                             \
  }

const char *ww_choices_id (const WwChoices *choices, int index);
/* Translated. */
const char *ww_choices_label (const WwChoices *choices, int index);
/* The row with this id, in any letter case, or -1. */
int ww_choices_find (const WwChoices *choices, const char *id);
/* As ww_choices_find(), for what a user typed: a space, a hyphen and an underscore are alike. Fails
 * with a WW_ERROR_USAGE that lists the ids. */
int ww_choices_parse (const WwChoices *choices, const char *id, GError **error);
/* All ids, with commas between. The caller frees it. */
char *ww_choices_join (const WwChoices *choices);
